/* Headings, times, paragraphs and controls, for the cards and the panels. */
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

void block_time_text(char out[TEXT_SCORE_SIZE], int64_t seconds)
{
    int time = seconds < 0 ? 0 : seconds > INT32_MAX ? INT32_MAX : (int)seconds;
    if (time < 3600) {
        text_format(out, TEXT_SCORE_SIZE, "%d:%02d", time / 60, time % 60);
    } else {
        text_format(out, TEXT_SCORE_SIZE, "%d:%02d:%02d", time / 3600, time / 60 % 60, time % 60);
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

void block_controls(Skin *skin, Surface surface, Rect area, ButtonMap buttons, bool action)
{
    const Prompt controls[] = {
        {buttons.flipper[SIDE_LEFT] | buttons.flipper[SIDE_RIGHT], "Flippers"},
        {buttons.pull, "Hold to pull, let go to plunge"},
        {buttons.launch, "Launch at full strength"},
        {action ? buttons.pull : 0, "Action button, in play"},
        {buttons.nudge_left | buttons.nudge_right | buttons.nudge_up, "Nudge, but don't tilt"},
        {OUTLANE_X, "Change the camera"},
        {OUTLANE_Y, "Read the rules"},
        {OUTLANE_SELECT, "Pause"}};
    prompts_list(skin, surface, area, controls, COUNT_OF(controls));
}
