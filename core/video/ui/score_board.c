/* A list of best scores, with the table's medals among them as scores to beat. */
#include "video/ui/score_board.h"

#include "video/ui/awards.h"

/* In units. */
#define ROW_SIZE 14
#define TALLEST_ROW 36
#define KEY_SIZE 10

const char *score_marks_text(int marks)
{
    static const char *const texts[] = {"", "*", "+", "*+"};
    return texts[marks & (SCORE_SLOWED | SCORE_TILT_FREE)];
}

static void draw_note(Skin *skin, Surface surface, Rect *area, const char *note)
{
    if (*note) {
        skin_text(skin, surface, cut_bottom(area, skin_line(skin, KEY_SIZE)), note,
                  (TextStyle){FACE_MEDIUM, KEY_SIZE, skin->faint});
    }
}

void score_marks_key(Skin *skin, Surface surface, Rect *area, int marks)
{
    static const char *const keys[] = {"", "* slowed game", "+ tilt not checked",
                                       "* slowed  + no tilt"};
    draw_note(skin, surface, area, keys[marks & (SCORE_SLOWED | SCORE_TILT_FREE)]);
}

static int number_width(const Skin *skin)
{
    return skin_font(skin, FACE_BOLD, ROW_SIZE).size * 3 / 2;
}

static void draw_name_and_points(Skin *skin, Surface surface, Rect row, const char *name,
                                 int64_t points, TextStyle style)
{
    cut_left(&row, skin_px(skin, 4));
    int width = mini(skin_width(skin, name, style.face, style.size), row.width / 2);
    style.align = ALIGN_LEFT;
    skin_text(skin, surface, cut_left(&row, width), name, style);
    cut_left(&row, skin_px(skin, 6));
    style.align = ALIGN_RIGHT;
    skin_score(skin, surface, row, points, style);
}

static void draw_score(Skin *skin, Surface surface, Rect row, const ScoreList *scores, int rank)
{
    char text[16];
    text_format(text, sizeof text, "%d", rank + 1);
    skin_text(skin, surface, cut_left(&row, number_width(skin)), text,
              (TextStyle){FACE_BOLD, ROW_SIZE, skin->faint});
    if (rank >= scores->count) {
        brush_fill(surface, rect_centred(row, row.width, 1), colour_fade(skin->faint, 0.25f));
        return;
    }
    const Score *score = &scores->entries[rank];
    text_format(text, sizeof text, "%s%s", score->initials, score_marks_text(score->marks));
    draw_name_and_points(skin, surface, row, text, score->points,
                         (TextStyle){FACE_BOLD, ROW_SIZE, rank == 0 ? skin->trim : skin->text});
}

static void draw_medal(Skin *skin, Surface surface, Rect row, const Table *table, GameKind kind,
                       Medal medal)
{
    char name[32];
    text_format(name, sizeof name, kind == KIND_STANDARD ? "%s" : "%s pace", medal_title(medal));
    award_medal(surface, cut_left(&row, number_width(skin)), medal, 0);
    Colour ink = colour_mix(medal_colour(medal), skin->text, 0.2f);
    draw_name_and_points(skin, surface, row, name, medal_score(table, kind, medal),
                         (TextStyle){FACE_MEDIUM, ROW_SIZE - 2, ink});
}

void score_board_draw(Skin *skin, Surface surface, Rect area, const Table *table, GameKind kind,
                      const ScoreList *scores)
{
    int medal = medal_score(table, kind, MEDAL_GOLD) > 0 ? MEDAL_GOLD : MEDAL_NONE;
    int marks = 0;
    for (int i = 0; i < scores->count; i++) {
        marks |= scores->entries[i].marks;
    }
    score_marks_key(skin, surface, &area, marks);
    draw_note(skin, surface, &area, scores->count || medal ? "" : "No scores yet. Be the first!");
    int rows = MAX_SCORES + medal;
    int height = mini(area.height / rows, skin_px(skin, TALLEST_ROW));
    for (int rank = 0; rows > 0; rows--) {
        Rect row = cut_top(&area, height);
        if (medal > MEDAL_NONE && (rank >= scores->count || scores->entries[rank].points <
                                                                medal_score(table, kind, medal))) {
            draw_medal(skin, surface, row, table, kind, (Medal)medal--);
        } else {
            draw_score(skin, surface, row, scores, rank++);
        }
    }
}
