/* Bakes the letters of segment tubes, and lights them behind the glass. */
#include "video/display/tubes.h"

#include <string.h>

#include "video/display/display.h"
#include "video/display/segment_font.h"
#include "video/text/dot_font.h"

#define FIRST_LETTER ' '
/* Shares of a cell's width. */
#define DIGIT_THICKNESS 0.16f
#define LETTER_THICKNESS 0.14f
#define UNLIT 16
/* Loops over this many pixels, a fixed number, are ones that compilers turn into SIMD. */
#define RUN 8

static inline void lighten_run(uint8_t *restrict to, const uint8_t *restrict from, int count,
                               uint16_t strength)
{
    for (int x = 0; x < count; x++) {
        uint8_t level = (uint8_t)((uint16_t)(from[x] * strength) / FULL_STRENGTH);
        to[x] = to[x] > level ? to[x] : level;
    }
}

static void lighten(Stencil light, Stencil source, int strength)
{
    Rect area = rect_overlap(light.area, source.area);
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        uint8_t *to = stencil_at(light, area.x, y);
        const uint8_t *from = stencil_at(source, area.x, y);
        if (area.width < RUN) {
            lighten_run(to, from, area.width, (uint16_t)strength);
            continue;
        }
        /* The last run overlaps the one before, which changes nothing. */
        for (int x = 0; x < area.width; x += RUN) {
            int at = mini(x, area.width - RUN);
            lighten_run(to + at, from + at, RUN, (uint16_t)strength);
        }
    }
}

static void draw_dotted_letter(Stencil stencil, char letter)
{
    DotGlyph glyph;
    dot_glyph((uint32_t)letter, false, &glyph);
    int left = (DOT_CELL - glyph.width) / 2;
    for (int y = 0; y <= DOT_CAPITAL; y++) {
        for (int x = 0; x < glyph.width; x++) {
            *stencil_at(stencil, left + x, y) = glyph.rows[DOT_ACCENT_ROWS + y] >> x & 1 ? 235 : 0;
        }
    }
}

static bool add_glow(Stencil letter, float reach)
{
    Stencil glow;
    if (!stencil_create(&glow, letter.area)) {
        return false;
    }
    lighten(glow, letter, FULL_STRENGTH);
    stencil_blur(glow, reach);
    lighten(letter, glow, 190);
    stencil_free(&glow);
    return true;
}

bool tube_bake(Tube *tube, bool digits)
{
    int reach = maxi(tube->cell / 4, 2);
    Rect area = {-reach, -reach, tube->cell + 2 * reach, tube->area.height + 3 * reach};
    Vec2 cell = vec((float)tube->cell, (float)tube->area.height);
    for (int i = 1; i < TUBE_LETTERS; i++) {
        char letter = (char)(FIRST_LETTER + i);
        if (digits && !strchr("0123456789,", letter)) {
            continue;
        }
        if (!stencil_create(&tube->letters[i], area)) {
            return false;
        }
        if (!digits && tube->cell == DOT_CELL) {
            draw_dotted_letter(tube->letters[i], letter);
            continue;
        }
        segment_draw(tube->letters[i], letter, cell, digits ? DIGIT_THICKNESS : LETTER_THICKNESS);
        if (!add_glow(tube->letters[i], (float)reach)) {
            return false;
        }
    }
    if (!stencil_create(&tube->unlit, area)) {
        return false;
    }
    if (digits || tube->cell != DOT_CELL) {
        segment_draw(tube->unlit, digits ? SEVEN_SEGMENTS : ALL_SEGMENTS, cell,
                     digits ? DIGIT_THICKNESS : LETTER_THICKNESS);
    }
    return true;
}

void tube_free(Tube *tube)
{
    for (int i = 0; i < TUBE_LETTERS; i++) {
        stencil_free(&tube->letters[i]);
    }
    stencil_free(&tube->unlit);
}

bool glass_create(Glass *glass, Colour glow, int width, int height)
{
    for (int i = 0; i < COUNT_OF(glass->colours); i++) {
        glass->colours[i] = colour_565(display_light(glow, i));
    }
    return stencil_create(&glass->light, (Rect){0, 0, width, height});
}

void glass_free(Glass *glass) { stencil_free(&glass->light); }

Cells cells_of(const char *text, bool shared_marks)
{
    Cells cells = {0};
    while (*text && cells.count < MAX_TUBE_CELLS) {
        char letter = plain_capital(next_letter(&text));
        bool known = letter - FIRST_LETTER < TUBE_LETTERS && letter != ALL_SEGMENTS;
        bool mark = shared_marks && (letter == ',' || letter == '.');
        if (mark && cells.count > 0 && !cells.marks[cells.count - 1]) {
            cells.marks[cells.count - 1] = letter;
        } else {
            cells.letters[cells.count++] = (char)(known ? letter : '?');
        }
    }
    return cells;
}

TubeRow tube_row(const Tube *tube, int y, const Cells *cells, int first, int strength)
{
    TubeRow row = {tube, y, strength};
    for (int column = maxi(-first, 0); column < mini(tube->columns, cells->count - first);
         column++) {
        row.letters[column] = cells->letters[first + column];
        row.marks[column] = cells->marks[first + column];
    }
    return row;
}

/* The pixels that a run of columns may light. */
static Rect reach_of(const TubeRow *row, int first, int count)
{
    const Tube *tube = row->tube;
    Rect area = tube->unlit.area;
    return (Rect){area.x + tube->area.x + first * tube->cell, area.y + row->y,
                  area.width + (count - 1) * tube->cell, area.height};
}

static void light_row(Stencil light, const TubeRow *row)
{
    const Tube *tube = row->tube;
    for (int column = 0; column < tube->columns; column++) {
        int x = tube->area.x + column * tube->cell;
        if (rect_empty(rect_overlap(light.area, reach_of(row, column, 1)))) {
            continue;
        }
        lighten(light, stencil_moved(tube->unlit, x, row->y), UNLIT);
        const char lit[] = {row->letters[column], row->marks[column]};
        for (int i = 0; i < COUNT_OF(lit); i++) {
            if (lit[i]) {
                Stencil letter = tube->letters[lit[i] - FIRST_LETTER];
                lighten(light, stencil_moved(letter, x, row->y), row->strength);
            }
        }
    }
}

static void repaint(Glass *glass, Surface window, Rect area)
{
    Stencil light = stencil_part(glass->light, area);
    area = light.area;
    stencil_clear(light, 0);
    for (int i = 0; i < glass->row_count; i++) {
        light_row(light, &glass->rows[i]);
    }
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        const uint8_t *levels = stencil_at(light, area.x, y);
        uint16_t *out = surface_row(window, y) + area.x;
#pragma GCC unroll 4
        for (int x = 0; x < area.width; x++) {
            out[x] = glass->colours[levels[x]];
        }
    }
}

/* Repaints from the first cell that differs to the last. */
static void repaint_changes(Glass *glass, Surface window, const TubeRow *before, const TubeRow *now)
{
    int first = now->tube->columns;
    int last = -1;
    for (int column = 0; column < now->tube->columns; column++) {
        if (before->strength != now->strength || before->letters[column] != now->letters[column] ||
            before->marks[column] != now->marks[column]) {
            first = mini(first, column);
            last = column;
        }
    }
    if (last >= first) {
        repaint(glass, window, reach_of(now, first, last - first + 1));
    }
}

void glass_show(Glass *glass, const TubeRow *rows, int count, Surface window)
{
    TubeRow before[MAX_TUBE_ROWS];
    memcpy(before, glass->rows, sizeof before);
    memcpy(glass->rows, rows, (size_t)count * sizeof *rows);
    glass->row_count = count;
    if (before[0].tube != rows[0].tube) {
        repaint(glass, window, surface_rect(window));
        return;
    }
    for (int i = 0; i < count; i++) {
        repaint_changes(glass, window, &before[i], &rows[i]);
    }
}
