/* Headings, score lists, paragraphs and controls, for the cards and the panels. */
#include "video/ui/blocks.h"

#include "video/ui/prompts.h"

#define MOST_LINES 48

void block_heading(Skin *skin, Surface surface, Rect *area, const char *text)
{
    Rect row = cut_top(area, skin_line(skin, BLOCK_HEADING_SIZE));
    Rect ink = skin_text(skin, surface, row, text,
                         (TextStyle){FACE_BOLD, BLOCK_HEADING_SIZE, skin->trim, ALIGN_LEFT});
    cut_left(&row, ink.width + skin_px(skin, 6));
    brush_fill(surface, rect_centred(row, row.width, skin_px(skin, 1)),
               colour_fade(skin->trim, 0.35f));
}

static const char *marks_text(int marks)
{
    static const char *const texts[] = {"", "*", "+", "*+"};
    return texts[marks & (SCORE_SLOWED | SCORE_TILT_FREE)];
}

const char *block_score_key(const ScoreList *scores)
{
    static const char *const keys[] = {"", "* slowed game", "+ tilt not checked",
                                       "* slowed    + tilt not checked"};
    int marks = 0;
    for (int i = 0; i < scores->count; i++) {
        marks |= scores->entries[i].marks;
    }
    return keys[marks & (SCORE_SLOWED | SCORE_TILT_FREE)];
}

static void draw_score_row(Skin *skin, Surface surface, Rect row, const Score *score, int rank,
                           TextStyle style)
{
    char text[16];
    int letter = skin_font(skin, FACE_BOLD, style.size).size;
    Colour ink = style.colour;
    text_format(text, sizeof text, "%d", rank + 1);
    style.align = ALIGN_LEFT;
    style.colour = ink == skin->backing ? ink : skin->faint;
    skin_text(skin, surface, cut_left(&row, letter * 4 / 3), text, style);
    if (!score) {
        brush_fill(surface, rect_centred(row, row.width, 1), colour_fade(skin->faint, 0.25f));
        return;
    }
    style.colour = ink;
    text_format(text, sizeof text, "%s%s", score->initials, marks_text(score->marks));
    int name = mini(skin_width(skin, text, style.face, style.size), row.width / 2);
    skin_text(skin, surface, cut_left(&row, name), text, style);
    cut_left(&row, letter / 2);
    style.align = ALIGN_RIGHT;
    skin_score(skin, surface, row, score->points, style);
}

void block_scores(Skin *skin, Surface surface, Rect area, const ScoreList *scores, ScoreRows rows)
{
    int height = mini(area.height / rows.count, 2 * skin_line(skin, rows.size));
    for (int rank = 0; rank < rows.count; rank++) {
        Rect row = cut_top(&area, height);
        TextStyle style = {FACE_BOLD, rows.size, rank == 0 ? skin->trim : skin->text};
        if (rows.picked >> rank & 1) {
            skin_plate(skin, surface, rect_inset(row, 0, 1), skin->trim);
            style.colour = skin->backing;
        }
        draw_score_row(skin, surface, rect_inset(row, rows.picked ? skin_px(skin, 8) : 0, 0),
                       rank < scores->count ? &scores->entries[rank] : NULL, rank, style);
    }
}

int block_paragraph_height(const Skin *skin, const char *text, int face, float size, int width)
{
    const int endless = 10000;
    SetText set;
    TextFit fit = {skin_font(skin, face, size), ALIGN_LEFT, MOST_LINES, true};
    typeset(skin->glyphs, text, fit, (Rect){0, 0, width, endless}, &set);
    return set.lines ? (set.lines - 1) * typeset_leading(set.font) + skin_line(skin, size) : 0;
}

void block_paragraph(Skin *skin, Surface surface, Rect *area, const char *text, TextStyle style)
{
    int height = block_paragraph_height(skin, text, style.face, style.size, area->width);
    style.align = ALIGN_LEFT;
    style.lines = MOST_LINES;
    skin_text(skin, surface, cut_top(area, height), text, style);
}

void block_controls(Skin *skin, Surface surface, Rect area, ButtonMap buttons)
{
    const Prompt controls[] = {
        {buttons.flipper[SIDE_LEFT] | buttons.flipper[SIDE_RIGHT], "Flippers"},
        {buttons.pull, "Hold to pull, let go to plunge"},
        {buttons.launch, "Launch at full strength"},
        {buttons.nudge_left | buttons.nudge_right | buttons.nudge_up, "Nudge, but don't tilt"},
        {OUTLANE_X, "Change the camera"},
        {OUTLANE_Y, "Read the rules"},
        {OUTLANE_SELECT, "Pause"}};
    prompts_list(skin, surface, area, controls, COUNT_OF(controls));
}
