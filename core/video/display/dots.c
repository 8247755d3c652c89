/* The dot-matrix display: 32 rows of dots, and as many columns as the window holds. */
#include <string.h>

#include "base/memory.h"
#include "video/display/animation.h"
#include "video/display/display.h"
#include "video/text/dot_font.h"

#define LEVELS 8
#define HALOS 4
#define MAX_PITCH 16
/* Loops over this many dots, a fixed number, are ones that compilers turn into SIMD. */
#define RUN 16
/* Pictures change at 30 frames a second, like a real display's. */
#define FRAMES_PER_PICTURE 2
/* Frames that a message's words take to open out from their middle row. */
#define OPENING_FRAMES 6
#define PICTURE_COLUMNS 32
#define HEADLINE_SIZE 13
#define LONE_HEADLINE_SIZE 17
#define LEAST_NARROW_SIZE 11
/* A meter is a label over its pips or its number, in a cell of at least this many dots. */
#define METER_COLUMNS 47
#define METER_ROWS 16
#define LABEL_LEVEL 185
#define UNLIT_PIP_LEVEL 100

/* With a border of one dot, so that every dot has neighbours. */
typedef struct Grid {
    uint8_t dots[STAGE_HEIGHT + 2][MAX_DOT_COLUMNS + 2];
} Grid;

typedef struct DotDisplay {
    const DisplaySpec *spec;
    Skin *skin;
    Animator *animator;
    int pitch, columns;
    Grid picture, shown;
    bool drawn;
    /* The words are set once for each message, not for each picture. */
    Readout worded;
    Grid words, halo;
    uint16_t cells[MAX_PITCH][LEVELS * HALOS][MAX_PITCH]; /* by row of pixels, then cell */
} DotDisplay;

static Stencil stencil_of(const DotDisplay *display, Grid *grid)
{
    Rect area = {(STAGE_WIDTH - display->columns) / 2, 0, display->columns, STAGE_HEIGHT};
    return (Stencil){&grid->dots[1][1], area, MAX_DOT_COLUMNS + 2};
}

/* How much of one pixel of a cell the lamp covers. */
static float lamp_cover(int pitch, int x, int y)
{
    if (pitch <= 3) {
        const float between = pitch == 2 ? 0.68f : 0.4f;
        return (x == pitch - 1 && x > 0 ? between : 1) * (y == pitch - 1 && y > 0 ? between : 1);
    }
    float middle = (float)(pitch - 1) / 2;
    float distance = vec_length(vec((float)x - middle, (float)y - middle));
    return clampf(0.42f * (float)pitch - distance + 0.5f, 0, 1);
}

static void bake_cells(DotDisplay *display)
{
    const float unlit = display->pitch > 1 ? 20 : 8;
    for (int cell = 0; cell < LEVELS * HALOS; cell++) {
        int level = cell / HALOS;
        float lamp = lerpf(unlit, display->pitch > 1 ? 255 : 235, (float)level / (LEVELS - 1));
        float halo = 14.0f * (float)(cell % HALOS);
        for (int y = 0; y < display->pitch; y++) {
            for (int x = 0; x < display->pitch; x++) {
                float light =
                    lerpf(halo, maxf(lamp, halo + unlit), lamp_cover(display->pitch, x, y));
                display->cells[y][cell][x] =
                    colour_565(display_light(display->skin->glow, roundi(light)));
            }
        }
    }
}

static void destroy(void *made)
{
    DotDisplay *display = made;
    if (display) {
        animator_free(display->animator);
    }
    memory_free(display);
}

static void *create(const Table *table, Skin *skin, int width, int height)
{
    DotDisplay *display = memory_zeroed(1, sizeof *display);
    if (!display) {
        return NULL;
    }
    display->spec = table->display;
    display->skin = skin;
    display->pitch = clampi(mini(width / STAGE_SAFE_WIDTH, height / STAGE_HEIGHT), 1, MAX_PITCH);
    display->columns = clampi(width / display->pitch, 2, MAX_DOT_COLUMNS) & ~1;
    display->worded.age = NONE;
    display->animator = animator_create(table->display, skin->calm);
    if (!display->animator) {
        destroy(display);
        return NULL;
    }
    bake_cells(display);
    skin_prepare(skin, (Font){FACE_BOLD, LONE_HEADLINE_SIZE}, HEADLINE_SIZE * 3 / 4,
                 COMMON_LETTERS);
    skin_prepare(skin, (Font){FACE_CONDENSED, LONE_HEADLINE_SIZE}, LEAST_NARROW_SIZE,
                 COMMON_LETTERS);
    return display;
}

static bool has_message(const Readout *readout)
{
    return readout->headline[0] || readout->detail[0] || readout->animation != NONE;
}

static void round_age(const void *made, Readout *readout)
{
    (void)made;
    readout->age -= readout->age % FRAMES_PER_PICTURE;
    if (readout->animation == NONE) {
        readout->age = has_message(readout) ? mini(readout->age, OPENING_FRAMES) : 0;
    }
}

/* Edges are sharpened, since a dot at half brightness reads as a smudge. */
static void write_words(DotDisplay *display, const char *text, TextFit fit, Rect box, int level)
{
    Stencil words = stencil_of(display, &display->words);
    SetText set;
    skin_set(display->skin, text, fit, box, &set);
    for (int i = 0; i < set.count; i++) {
        SetCharacter character = set.characters[i];
        Stencil mask = stencil_moved(glyphs_mask(display->skin->glyphs, set.font, character.code),
                                     character.x, character.y);
        Rect area = rect_overlap(mask.area, words.area);
        for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
            const uint8_t *cover = stencil_at(mask, area.x, y);
            uint8_t *dots = stencil_at(words, area.x, y);
            for (int x = 0; x < area.width; x++) {
                dots[x] = (uint8_t)clampi((cover[x] - 64) * 2, dots[x], maxi(level, dots[x]));
            }
        }
    }
}

/* The broad face where it is tall enough, else the narrow one, else the dot font. */
static Font font_for(const DotDisplay *display, const char *text, int size, int width)
{
    Glyphs *glyphs = display->skin->glyphs;
    for (Font font = {FACE_BOLD, size}; font.size >= size * 3 / 4; font.size--) {
        if (typeset_width(glyphs, font, text) <= width) {
            return font;
        }
    }
    Font narrow = {FACE_CONDENSED, LEAST_NARROW_SIZE};
    if (typeset_width(glyphs, narrow, text) <= width) {
        return (Font){FACE_CONDENSED, size};
    }
    return (Font){FACE_BOLD_DOTS, DOT_CAPITAL};
}

static void fill_dots(DotDisplay *display, Rect area, int level)
{
    stencil_clear(stencil_part(stencil_of(display, &display->words), area), (uint8_t)level);
}

static void write_pips(DotDisplay *display, const Meter *meter, Rect box)
{
    int count = (int)meter->most;
    int step = mini((box.width + 1) / count, 7);
    Rect row = rect_centred(box, count * step - 1, 5);
    for (int i = 0; i < count; i++) {
        Rect pip = cut_left(&row, step);
        pip.width = step > 5 ? 5 : step - 1;
        int level = i < meter->value ? 255 : UNLIT_PIP_LEVEL;
        fill_dots(display, rect_inset(pip, 1, 0), level);
        fill_dots(display, rect_inset(pip, 0, 1), level);
        fill_dots(display, rect_inset(pip, 1, 1), i < meter->value ? level : 0);
    }
}

static void write_meter(DotDisplay *display, const Meter *meter, Rect cell)
{
    const Font small = {FACE_DOTS, DOT_CAPITAL};
    write_words(display, meter->label, (TextFit){small}, cut_top(&cell, DOT_CAPITAL + 1),
                LABEL_LEVEL);
    if (meter_has_pips(meter)) {
        write_pips(display, meter, rect_inset(cell, 3, 0));
        return;
    }
    char number[METER_TEXT_SIZE];
    if (typeset_width(display->skin->glyphs, small, meter_text(number, meter)) > cell.width) {
        skin_score_text(display->skin, number, meter->value, cell.width);
    }
    write_words(display, number, (TextFit){small}, cell, 255);
}

static int meter_room(const void *made)
{
    const DotDisplay *display = made;
    return 2 * clampi(display->columns / METER_COLUMNS, 1, MAX_METERS / 2);
}

/* In one row if they fit, else in two. */
static void write_meters(DotDisplay *display, const Readout *readout)
{
    int count = readout->meter_count;
    int rows = count > meter_room(display) / 2 ? 2 : 1;
    Rect area = stencil_of(display, &display->words).area;
    area = rect_centred(area, area.width, rows * METER_ROWS);
    for (int first = 0; first < count; first += (count + rows - 1) / rows) {
        int across = mini((count + rows - 1) / rows, count - first);
        Rect row = cut_top(&area, METER_ROWS);
        for (int i = 0; i < across; i++) {
            write_meter(display, &readout->meters[first + i],
                        cut_left(&row, display->columns / across));
        }
    }
}

static void write_message(DotDisplay *display, const Readout *readout, Rect box)
{
    const Font small = {FACE_DOTS, DOT_CAPITAL};
    bool long_detail = typeset_width(display->skin->glyphs, small, readout->detail) > box.width;
    if (readout->detail[0]) {
        int height = long_detail ? 19 : DOT_ROWS;
        Rect below = readout->headline[0] ? cut_bottom(&box, height) : box;
        write_words(display, readout->detail, (TextFit){{FACE_BOLD_DOTS, DOT_CAPITAL}, .lines = 3},
                    below, 220);
    }
    int size = readout->detail[0] ? HEADLINE_SIZE : LONE_HEADLINE_SIZE;
    Font font = font_for(display, readout->headline, size, box.width);
    write_words(display, readout->headline,
                (TextFit){font, .lines = font.face >= FACE_DOTS ? 3 : 1}, box, 255);
}

static const Animation *own_animation(const DotDisplay *display, const Readout *readout)
{
    bool own = readout->animation >= 0 && readout->animation < display->spec->animations.count;
    return own ? &display->spec->animations.items[readout->animation] : NULL;
}

static Rect words_box(DotDisplay *display, const Readout *readout)
{
    const Animation *animation = own_animation(display, readout);
    Rect box = rect_inset(stencil_of(display, &display->words).area, 2, 1);
    int safe_margin = (STAGE_WIDTH - STAGE_SAFE_WIDTH) / 2;
    if (animation && animation->words == WORDS_RIGHT) {
        cut_left(&box, safe_margin + PICTURE_COLUMNS - box.x);
    } else if (animation && animation->words == WORDS_LEFT) {
        cut_right(&box, box.x + box.width - (STAGE_WIDTH - safe_margin - PICTURE_COLUMNS));
    }
    return box;
}

/* Marks the dots next to the words, which are put out so that words stand clear of a picture. */
static void find_halo(DotDisplay *display)
{
    for (int y = 1; y <= STAGE_HEIGHT; y++) {
        uint8_t(*rows)[MAX_DOT_COLUMNS + 2] = &display->words.dots[y - 1];
        uint8_t column[MAX_DOT_COLUMNS + 2] = {0};
        for (int x = 1; x <= MAX_DOT_COLUMNS; x++) {
            column[x] = rows[0][x] | rows[1][x] | rows[2][x];
        }
        for (int x = 1; x <= MAX_DOT_COLUMNS; x++) {
            display->halo.dots[y][x] = (column[x - 1] | column[x] | column[x + 1]) ? 255 : 0;
        }
    }
}

static void set_words(DotDisplay *display, const Readout *readout)
{
    Readout ageless;
    memcpy(&ageless, readout, sizeof ageless);
    ageless.age = 0;
    if (!keep_if_changed(&display->worded, &ageless, sizeof ageless)) {
        return;
    }
    memset(&display->words, 0, sizeof display->words);
    if (has_message(readout)) {
        write_message(display, readout, words_box(display, readout));
        find_halo(display);
    } else {
        write_meters(display, readout);
    }
}

static void compose(DotDisplay *display, const Readout *readout)
{
    if (!has_message(readout)) {
        display->picture = display->words;
        return;
    }
    memset(&display->picture, 0, sizeof display->picture);
    animator_draw(display->animator, readout->animation, readout->age,
                  stencil_of(display, &display->picture));
    const Animation *animation = own_animation(display, readout);
    if (animation && animation->words == WORDS_NONE) {
        return;
    }
    int shown = readout->age - (animation ? roundi(animation->words_start * FRAMES_PER_SECOND) : 0);
    int reach = clampi((shown + FRAMES_PER_PICTURE) * (STAGE_HEIGHT / 2) / OPENING_FRAMES, 0,
                       STAGE_HEIGHT / 2);
    for (int y = 1 + STAGE_HEIGHT / 2 - reach; y <= STAGE_HEIGHT / 2 + reach; y++) {
        for (int x = 1; x <= MAX_DOT_COLUMNS; x++) {
            uint8_t *dot = &display->picture.dots[y][x];
            *dot = (uint8_t)((*dot & ~display->halo.dots[y][x]) | display->words.dots[y][x]);
        }
    }
}

/* The pitch is a constant at each call, so that the copies become single moves. */
static inline void show_row(const DotDisplay *display, const uint8_t *cells, uint16_t *out,
                            int out_pitch, int pitch)
{
    for (int line = 0; line < pitch; line++, out += out_pitch) {
        const uint16_t(*pixels)[MAX_PITCH] = display->cells[line];
        for (int x = 0, columns = display->columns; x < columns; x += 2) {
            memcpy(out + x * pitch, pixels[cells[x]], pitch * sizeof *out);
            memcpy(out + (x + 1) * pitch, pixels[cells[x + 1]], pitch * sizeof *out);
        }
    }
}

/* Each dot's cell: by its own level, and the halo that its neighbours give it. */
static void choose_cells(const DotDisplay *display, int y, uint8_t *restrict cells)
{
    const uint8_t(*rows)[MAX_DOT_COLUMNS + 2] = &display->picture.dots[y];
    for (int first = 0; first < display->columns; first += RUN) {
        const uint8_t *above = &rows[0][first + 1];
        const uint8_t *row = &rows[1][first + 1];
        const uint8_t *below = &rows[2][first + 1];
        for (int x = 0; x < RUN; x++) {
            uint8_t around =
                (uint8_t)(row[x - 1] / 4 + row[x + 1] / 4 + above[x] / 4 + below[x] / 4);
            cells[first + x] = (uint8_t)(row[x] / (256 / LEVELS) * HALOS + around / (256 / HALOS));
        }
    }
}

static void draw(void *made, const Readout *readout, Surface window)
{
    DotDisplay *display = made;
    int pitch = display->pitch;
    Rect area = rect_centred(surface_rect(window), display->columns * pitch, STAGE_HEIGHT * pitch);
    if (!display->drawn) {
        brush_fill(window, surface_rect(window), display_light(display->skin->glow, 0));
    }
    if (area.width > window.width || area.height > window.height) {
        return;
    }
    set_words(display, readout);
    compose(display, readout);
    bool changed[STAGE_HEIGHT + 2];
    for (int y = 0; y < COUNT_OF(changed); y++) {
        changed[y] = keep_if_changed(display->shown.dots[y], display->picture.dots[y],
                                     sizeof display->shown.dots[y]);
    }
    for (int y = 0; y < STAGE_HEIGHT; y++) {
        /* A dot's halo reaches the rows above and below. */
        if (display->drawn && !changed[y] && !changed[y + 1] && !changed[y + 2]) {
            continue;
        }
        uint8_t cells[MAX_DOT_COLUMNS];
        uint16_t *out = surface_row(window, area.y + y * pitch) + area.x;
        choose_cells(display, y, cells);
        if (pitch == 2) {
            show_row(display, cells, out, window.pitch, 2);
        } else if (pitch == 3) {
            show_row(display, cells, out, window.pitch, 3);
        } else {
            show_row(display, cells, out, window.pitch, pitch);
        }
    }
    display->drawn = true;
}

const DisplayDriver dot_display = {create, destroy, meter_room, round_age, draw};
