/* A goal, as the pages offer it. */
#include "video/ui/goal_line.h"

#include "video/ui/awards.h"
#include "video/ui/blocks.h"

/* In units. */
#define TITLE_SIZE 12
#define TEXT_SIZE 11
#define BAR_WIDTH 110
#define GAP 2

bool goal_line_next(GoalLine *line, const Table *table, const TableProgress *progress)
{
    const Lasting *lasting = table_lasting(table);
    int next = progress->next_goal;
    if (next == NONE || next >= lasting->goals.count) {
        return false;
    }
    *line = (GoalLine){"NEXT GOAL", &lasting->goals.items[next], progress->nearest[next]};
    return true;
}

static bool has_bar(GoalLine line) { return line.goal->to > 1 && line.reached > 0; }

int goal_line_height(const Skin *skin, GoalLine line, int width)
{
    return skin_line(skin, BLOCK_HEADING_SIZE) + skin_line(skin, TITLE_SIZE) +
           2 * skin_px(skin, GAP) +
           block_paragraph_height(skin, line.goal->text, FACE_MEDIUM, TEXT_SIZE, width);
}

void goal_bar_draw(Skin *skin, Surface surface, Rect area, int64_t reached, int64_t to, Colour ink)
{
    char count[2 * TEXT_SCORE_SIZE];
    float share = (float)reached / (float)to;
    if (to < 1000) {
        text_format(count, sizeof count, "%d/%d", (int)reached, (int)to);
    } else {
        text_format(count, sizeof count, "%d%%", (int)(100 * clampf(share, 0, 1)));
    }
    Rect label = cut_right(&area, skin_width(skin, count, FACE_BOLD, 10) + skin_px(skin, 5));
    skin_text(skin, surface, label, count, (TextStyle){FACE_BOLD, 10, ink, ALIGN_RIGHT});
    Rect bar = rect_centred(area, area.width, mini(skin_px(skin, 7), area.height));
    brush_round(surface, bar, skin_radius(skin, 2), colour_fade(ink, 0.25f));
    bar.width = roundi((float)bar.width * clampf(share, 0, 1));
    brush_round(surface, bar, skin_radius(skin, 2), ink);
}

void goal_line_draw(Skin *skin, Surface surface, Rect *area, GoalLine line)
{
    Rect heading = cut_top(area, skin_line(skin, BLOCK_HEADING_SIZE));
    if (has_bar(line)) {
        Rect bar = cut_right(&heading, mini(skin_px(skin, BAR_WIDTH), heading.width / 2));
        cut_right(&heading, skin_px(skin, 6));
        goal_bar_draw(skin, surface, bar, line.reached, line.goal->to, skin->trim);
    }
    block_heading(skin, surface, &heading, line.heading);
    cut_top(area, skin_px(skin, GAP));
    Rect title = cut_top(area, skin_line(skin, TITLE_SIZE));
    award_star(surface, cut_left(&title, title.height), skin->trim);
    cut_left(&title, skin_px(skin, 4));
    skin_text(skin, surface, title, line.goal->title,
              (TextStyle){FACE_BOLD, TITLE_SIZE, skin->text, ALIGN_LEFT});
    cut_top(area, skin_px(skin, GAP));
    block_paragraph(skin, surface, area, line.goal->text,
                    (TextStyle){FACE_MEDIUM, TEXT_SIZE, colour_mix(skin->faint, skin->text, 0.5f)});
}
