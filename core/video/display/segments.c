/* A gas-discharge display of 1980: the score in seven segments, and two rows of fourteen. */
#include <stdlib.h>
#include <string.h>

#include "video/display/display.h"
#include "video/display/dot_font.h"
#include "video/display/segment_font.h"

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
#define GHOST 16

/* Long text waits, then steps a cell at a time, and waits again. */
#define SCROLL_WAIT 5
#define SCROLL_FRAMES 6
#define BLINK_FRAMES 6
#define BLINKS 2

/* A score takes the fewest of these cells that hold it. */
static const int digit_counts[] = {7, 10, 13};

/* A row of like cells. Each letter is baked with its glow, about a cell's top left corner. */
typedef struct Tube {
    Rect area;
    int columns, cell;
    Stencil letters[LETTERS], ghost;
} Tube;

typedef struct SegmentDisplay {
    bool calm;
    Tube digits[COUNT_OF(digit_counts)];
    Tube text;
    int text_leading;
    Stencil light;
    uint16_t colours[256];
} SegmentDisplay;

static void lighten(Stencil light, Stencil source, int strength)
{
    Rect area = rect_overlap(light.area, source.area);
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        uint8_t *to = stencil_at(light, area.x, y);
        const uint8_t *from = stencil_at(source, area.x, y);
        for (int x = 0; x < area.width; x++) {
            to[x] = (uint8_t)maxi(to[x], from[x] * strength >> 8);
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
    lighten(glow, letter, 256);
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
    if (!stencil_create(&tube->ghost, area)) {
        return false;
    }
    if (digits || tube->cell != DOT_CELL) {
        segment_draw(tube->ghost, digits ? SEVEN_SEGMENTS : ALL_SEGMENTS, cell,
                     digits ? DIGIT_THICKNESS : LETTER_THICKNESS);
    }
    return true;
}

static void free_tube(Tube *tube)
{
    for (int i = 0; i < LETTERS; i++) {
        stencil_free(&tube->letters[i]);
    }
    stencil_free(&tube->ghost);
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

static void settle(const void *made, Readout *readout)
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
static void light_row(SegmentDisplay *display, const Tube *tube, int y, const Cells *cells,
                      int first, int strength)
{
    for (int column = 0; column < tube->columns; column++) {
        int x = tube->area.x + column * tube->cell;
        int cell = first + column;
        lighten(display->light, stencil_moved(tube->ghost, x, y), GHOST);
        if (cell < 0 || cell >= cells->count) {
            continue;
        }
        lighten(display->light,
                stencil_moved(tube->letters[cells->letters[cell] - FIRST_LETTER], x, y), strength);
        if (cells->marks[cell]) {
            lighten(display->light,
                    stencil_moved(tube->letters[cells->marks[cell] - FIRST_LETTER], x, y),
                    strength);
        }
    }
}

/* A score too long for every tube rolls over, as it would have in 1980. */
static void light_score(SegmentDisplay *display, int64_t score)
{
    char text[TEXT_SCORE_SIZE] = "00";
    Cells cells = cells_of(score > 0 ? text_score(text, score) : text, true);
    const Tube *tube = &display->digits[0];
    for (int i = 1; i < COUNT_OF(digit_counts) && cells.count > tube->columns; i++) {
        tube = &display->digits[i];
    }
    light_row(display, tube, tube->area.y, &cells, cells.count - tube->columns, 256);
}

static void light_text(SegmentDisplay *display, int row, const char *text, int age, int strength)
{
    const Tube *tube = &display->text;
    Cells cells = text_cells(display, text);
    light_row(display, tube, tube->area.y + row * display->text_leading, &cells,
              scrolled(cells.count - tube->columns, age), strength);
}

static void draw(void *made, const Readout *readout, Surface window)
{
    const int steady = 225;
    SegmentDisplay *display = made;
    stencil_clear(display->light, 0);
    light_score(display, readout->score);
    if (readout->headline[0] || readout->detail[0]) {
        int blink = readout->age / BLINK_FRAMES;
        bool dimmed =
            !display->calm && readout->animation != NONE && blink < 2 * BLINKS && blink % 2;
        light_text(display, 0, readout->headline, readout->age, dimmed ? 90 : 256);
        light_text(display, 1, readout->detail, readout->age, steady);
    } else {
        light_text(display, 0, readout->left, 0, steady);
        light_text(display, 1, readout->right, 0, steady);
    }
    for (int y = 0; y < window.height; y++) {
        const uint8_t *light = stencil_at(display->light, 0, y);
        uint16_t *row = surface_row(window, y);
        for (int x = 0; x < window.width; x++) {
            row[x] = display->colours[light[x]];
        }
    }
}

const DisplayMaker segment_display = {create, destroy, settle, draw};
