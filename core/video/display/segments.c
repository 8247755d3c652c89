/* A gas-discharge display of 1980: the score in seven segments, and two rows of fourteen. */
#include <stdlib.h>
#include <string.h>

#include "video/display/display.h"
#include "video/display/segment_font.h"
#include "video/text/dot_font.h"

#define FIRST_LETTER ' '
#define LETTERS 64
/* Shares of a cell's width. */
#define DIGIT_THICKNESS 0.16f
#define LETTER_THICKNESS 0.14f
#define TEXT_COLUMNS 14
#define MAX_COLUMNS 32
/* Fourteen segments run together in a cell narrower than this, so dots stand in. */
#define LEAST_SEGMENT_CELL 10
#define DOT_CELL 6
#define ROWS 3
/* Strengths of light. */
#define FULL 256
#define DIMMED 90
#define UNLIT 16
/* Loops over this many pixels, a fixed number, are ones that compilers turn into SIMD. */
#define RUN 8

/* Long text waits, then steps a cell at a time, and waits again. */
#define SCROLL_WAIT 5
#define SCROLL_FRAMES 6
#define BLINK_FRAMES 6
#define BLINKS 2

/* A score takes the fewest of these cells that hold it. */
static const int digit_counts[] = {7, 10, 13};

/* A row of equal cells. Each letter is baked with its glow, relative to a cell's top left. */
typedef struct Tube {
    Rect area;
    int columns, cell;
    Stencil letters[LETTERS], unlit;
} Tube;

/* What a tube shows. A letter or mark of 0 is blank. */
typedef struct Row {
    const Tube *tube;
    int y, strength;
    char letters[MAX_COLUMNS], marks[MAX_COLUMNS];
} Row;

typedef struct SegmentDisplay {
    Row rows[ROWS]; /* as last drawn */
    bool calm;
    Tube digits[COUNT_OF(digit_counts)];
    Tube text;
    int text_leading;
    Stencil light;
    uint16_t colours[256];
} SegmentDisplay;

static inline void lighten_run(uint8_t *restrict to, const uint8_t *restrict from, int count,
                               uint16_t strength)
{
    for (int x = 0; x < count; x++) {
        uint8_t level = (uint8_t)((uint16_t)(from[x] * strength) / FULL);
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
    lighten(glow, letter, FULL);
    stencil_blur(glow, reach);
    lighten(letter, glow, 190);
    stencil_free(&glow);
    return true;
}

static bool bake_tube(Tube *tube, bool digits)
{
    int reach = maxi(tube->cell / 4, 2);
    Rect area = {-reach, -reach, tube->cell + 2 * reach, tube->area.height + 3 * reach};
    Vec2 cell = vec((float)tube->cell, (float)tube->area.height);
    for (int i = 1; i < LETTERS; i++) {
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

static void free_tube(Tube *tube)
{
    for (int i = 0; i < LETTERS; i++) {
        stencil_free(&tube->letters[i]);
    }
    stencil_free(&tube->unlit);
}

static void destroy(void *made)
{
    SegmentDisplay *display = made;
    for (int i = 0; display && i < COUNT_OF(digit_counts); i++) {
        free_tube(&display->digits[i]);
    }
    if (display) {
        free_tube(&display->text);
        stencil_free(&display->light);
    }
    free(display);
}

static void plan_text(SegmentDisplay *display, Rect *inside)
{
    Tube *text = &display->text;
    text->cell = mini(inside->width / TEXT_COLUMNS, inside->height * 2 / 11);
    bool dotted = text->cell < LEAST_SEGMENT_CELL;
    text->cell = dotted ? DOT_CELL : text->cell;
    text->columns = clampi(inside->width / text->cell, 1, MAX_COLUMNS);
    int height = dotted ? DOT_CAPITAL : text->cell * 5 / 4;
    display->text_leading = height + maxi(height / 4, 2);
    Rect rows = cut_bottom(inside, display->text_leading + height);
    cut_bottom(inside, maxi(height * 2 / 5, 3));
    text->area = rect_centred(cut_top(&rows, height), text->columns * text->cell, height);
}

static void *create(const Table *table, Skin *skin, int width, int height)
{
    (void)table;
    SegmentDisplay *display = calloc(1, sizeof *display);
    if (!display) {
        return NULL;
    }
    Rect inside =
        rect_inset((Rect){0, 0, width, height}, maxi(width / 48, 1), maxi(height / 14, 1));
    display->calm = skin->calm;
    plan_text(display, &inside);
    bool baked = stencil_create(&display->light, (Rect){0, 0, width, height}) &&
                 bake_tube(&display->text, false);
    for (int i = 0; i < COUNT_OF(digit_counts); i++) {
        Tube *tube = &display->digits[i];
        tube->columns = digit_counts[i];
        tube->cell = maxi(mini(inside.width / tube->columns, inside.height), 1);
        tube->area = rect_centred(inside, tube->columns * tube->cell,
                                  maxi(mini(inside.height, tube->cell * 8 / 5), 2));
        baked = baked && bake_tube(tube, true);
    }
    for (int i = 0; i < COUNT_OF(display->colours); i++) {
        display->colours[i] = colour_565(display_light(skin->glow, i));
    }
    if (!baked) {
        destroy(display);
        return NULL;
    }
    return display;
}

/* Text as cells. A comma or a full stop shares the cell before it, as on a real display. */
typedef struct Cells {
    int count;
    char letters[GAME_TEXT_SIZE], marks[GAME_TEXT_SIZE];
} Cells;

static Cells cells_of(const char *text, bool shared_marks)
{
    Cells cells = {0};
    while (*text && cells.count < GAME_TEXT_SIZE) {
        char letter = plain_capital(text_next(&text));
        bool known = letter - FIRST_LETTER < LETTERS && letter != ALL_SEGMENTS;
        bool mark = shared_marks && (letter == ',' || letter == '.');
        if (mark && cells.count > 0 && !cells.marks[cells.count - 1]) {
            cells.marks[cells.count - 1] = letter;
        } else {
            cells.letters[cells.count++] = (char)(known ? letter : '?');
        }
    }
    return cells;
}

static Cells text_cells(const SegmentDisplay *display, const char *text)
{
    return cells_of(text, display->text.cell != DOT_CELL);
}

static int scrolled(int overflow, int age)
{
    if (overflow <= 0) {
        return overflow / 2;
    }
    return clampi(age / SCROLL_FRAMES % (overflow + 3 * SCROLL_WAIT) - SCROLL_WAIT, 0, overflow);
}

static void round_age(const void *made, Readout *readout)
{
    const SegmentDisplay *display = made;
    int longest = maxi(text_cells(display, readout->headline).count,
                       text_cells(display, readout->detail).count);
    readout->age -= readout->age % SCROLL_FRAMES;
    if (longest <= display->text.columns) {
        readout->age = longest ? mini(readout->age, 2 * BLINKS * BLINK_FRAMES) : 0;
    }
}

/* The first is the index of the cell that falls in the leftmost column. */
static Row row_of(const Tube *tube, int y, const Cells *cells, int first, int strength)
{
    Row row = {tube, y, strength};
    for (int column = maxi(-first, 0); column < mini(tube->columns, cells->count - first);
         column++) {
        row.letters[column] = cells->letters[first + column];
        row.marks[column] = cells->marks[first + column];
    }
    return row;
}

/* The pixels that a run of columns may light. */
static Rect reach_of(const Row *row, int first, int count)
{
    const Tube *tube = row->tube;
    Rect area = tube->unlit.area;
    return (Rect){area.x + tube->area.x + first * tube->cell, area.y + row->y,
                  area.width + (count - 1) * tube->cell, area.height};
}

static void light_row(Stencil light, const Row *row)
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

static void repaint(SegmentDisplay *display, Surface window, Rect area)
{
    Stencil light = stencil_part(display->light, area);
    area = light.area;
    stencil_clear(light, 0);
    for (int i = 0; i < ROWS; i++) {
        light_row(light, &display->rows[i]);
    }
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        const uint8_t *levels = stencil_at(light, area.x, y);
        uint16_t *out = surface_row(window, y) + area.x;
#pragma GCC unroll 4
        for (int x = 0; x < area.width; x++) {
            out[x] = display->colours[levels[x]];
        }
    }
}

/* Repaints from the first cell that differs to the last. */
static void repaint_changes(SegmentDisplay *display, Surface window, const Row *before,
                            const Row *now)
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
        repaint(display, window, reach_of(now, first, last - first + 1));
    }
}

/* A score too long for every tube rolls over, as it would have in 1980. */
static Row score_row(const SegmentDisplay *display, int64_t score)
{
    char text[TEXT_SCORE_SIZE] = "00";
    Cells cells = cells_of(score > 0 ? text_score(text, score) : text, true);
    const Tube *tube = &display->digits[0];
    for (int i = 1; i < COUNT_OF(digit_counts) && cells.count > tube->columns; i++) {
        tube = &display->digits[i];
    }
    return row_of(tube, tube->area.y, &cells, cells.count - tube->columns, FULL);
}

static Row text_row(const SegmentDisplay *display, int row, const char *text, int age, int strength)
{
    const Tube *tube = &display->text;
    Cells cells = text_cells(display, text);
    return row_of(tube, tube->area.y + row * display->text_leading, &cells,
                  scrolled(cells.count - tube->columns, age), strength);
}

static void draw(void *made, const Readout *readout, Surface window)
{
    SegmentDisplay *display = made;
    bool message = readout->headline[0] || readout->detail[0];
    int blink = readout->age / BLINK_FRAMES;
    bool dimmed = !display->calm && readout->animation != NONE && blink < 2 * BLINKS && blink % 2;
    Row before[ROWS];
    memcpy(before, display->rows, sizeof before);
    display->rows[0] = score_row(display, readout->score);
    display->rows[1] = text_row(display, 0, message ? readout->headline : readout->left,
                                readout->age, dimmed ? DIMMED : FULL);
    display->rows[2] =
        text_row(display, 1, message ? readout->detail : readout->right, readout->age, FULL);
    if (before[0].tube != display->rows[0].tube) {
        repaint(display, window, surface_rect(window));
        return;
    }
    for (int i = 0; i < ROWS; i++) {
        repaint_changes(display, window, &before[i], &display->rows[i]);
    }
}

const DisplayDriver segment_display = {create, destroy, round_age, draw};
