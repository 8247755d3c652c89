/* Draws the score: in seven-segment tubes for that style of display, and otherwise in lettering. */
#include "video/display/score_window.h"

#include "base/memory.h"
#include "table/display_spec.h"
#include "video/display/display.h"
#include "video/display/tubes.h"
#include "video/pixel/sprite.h"

/* In pixels. Seven segments run together in a narrower cell, so lettering stands in. */
#define LEAST_DIGIT_CELL 9
/* Lettering is as large as this fits, so that it keeps one size for most of a game. */
#define USUAL_SCORE "88,888,888"

/* A score takes the fewest of these cells that hold it. */
static const int digit_counts[] = {7, 10, 13};

struct ScoreWindow {
    Skin *skin;
    Rect inside;
    Font font;
    Colour ink, background;
    Glass glass;
    Tube tubes[COUNT_OF(digit_counts)];
    int tube_count;
    int64_t shown;
    bool drawn;
};

static bool bake_tubes(ScoreWindow *window, int width, int height)
{
    Rect inside = window->inside;
    for (int i = 0; i < COUNT_OF(digit_counts); i++) {
        Tube *tube = &window->tubes[i];
        tube->columns = digit_counts[i];
        tube->cell = mini(inside.width / tube->columns, inside.height * 3 / 4);
        if (tube->cell < LEAST_DIGIT_CELL) {
            break;
        }
        tube->area = rect_centred(inside, tube->columns * tube->cell,
                                  mini(inside.height * 7 / 8, tube->cell * 8 / 5));
        window->tube_count++;
        if (!tube_bake(tube, true)) {
            return false;
        }
    }
    return glass_create(&window->glass, window->skin->glow, width, height);
}

static void choose_lettering(ScoreWindow *window, bool pixels)
{
    Skin *skin = window->skin;
    int size = window->inside.height * 7 / 10;
    Font font = typeset_font(skin->glyphs, (Font){pixels ? FACE_BOLD_DOTS : FACE_CONDENSED, size});
    for (bool smaller = !pixels; smaller;) {
        smaller = typeset_width(skin->glyphs, font, USUAL_SCORE) > window->inside.width &&
                  typeset_shrink(&font);
    }
    window->font = font;
    window->ink = pixels ? skin->glow : display_light(skin->glow, 255);
    window->background = pixels ? skin->backing : display_light(skin->glow, 0);
}

ScoreWindow *score_window_create(const Table *table, Skin *skin, int width, int height)
{
    ScoreWindow *window = memory_zeroed(1, sizeof *window);
    if (!window) {
        return NULL;
    }
    window->skin = skin;
    window->inside = rect_inset((Rect){0, 0, width, height}, maxi(width / 48, 1), height / 16);
    choose_lettering(window, table->display->style == DISPLAY_PIXELS);
    if (table->display->style == DISPLAY_SEGMENTS && !bake_tubes(window, width, height)) {
        score_window_free(window);
        return NULL;
    }
    if (window->tube_count == 0) {
        skin_prepare(skin, window->font, window->font.size, SCORE_LETTERS);
    }
    return window;
}

void score_window_free(ScoreWindow *window)
{
    if (!window) {
        return;
    }
    for (int i = 0; i < window->tube_count; i++) {
        tube_free(&window->tubes[i]);
    }
    glass_free(&window->glass);
    memory_free(window);
}

/* False if no tube has cells enough. */
static bool draw_in_tube(ScoreWindow *window, const char *text, Surface surface)
{
    Cells cells = cells_of(text, true);
    for (const Tube *tube = window->tubes; tube < window->tubes + window->tube_count; tube++) {
        if (cells.count <= tube->columns) {
            TubeRow row =
                tube_row(tube, tube->area.y, &cells, cells.count - tube->columns, FULL_STRENGTH);
            glass_show(&window->glass, &row, 1, surface);
            return true;
        }
    }
    return false;
}

/* False if the table has no font of its own that shows the text at twice its size or more. */
static bool draw_in_table_font(const ScoreWindow *window, const char *text, Surface surface)
{
    const PixelArt *art = window->skin->art;
    if (art->font.height == 0 || !pixel_font_covers(&art->font, text)) {
        return false;
    }
    int width = maxi(pixel_text_width(&art->font, text), 1);
    int scale = mini(window->inside.width / width, window->inside.height / art->font.height);
    if (scale < 2) {
        return false;
    }
    Rect at = rect_centred(window->inside, width * scale, art->font.height * scale);
    const Colour colours[] = {window->ink, art->panel.outline | BLACK, WHITE};
    pixel_text_draw(surface, &art->font, text, colours, (PixelSpot){at.x, at.y, scale});
    return true;
}

bool score_window_draw(ScoreWindow *window, int64_t score, Surface surface)
{
    if (window->drawn && score == window->shown) {
        return false;
    }
    window->drawn = true;
    window->shown = score;
    char text[TEXT_SCORE_SIZE] = "00";
    if (draw_in_tube(window, score > 0 ? text_score(text, score) : text, surface)) {
        return true;
    }
    if (score != 0) {
        skin_score_text(window->skin, text, score, window->inside.width);
    }
    glass_forget(&window->glass);
    brush_fill(surface, surface_rect(surface), window->background);
    if (!draw_in_table_font(window, text, surface)) {
        skin_write(window->skin, surface, window->inside, text, (TextFit){window->font},
                   window->ink);
    }
    return true;
}
