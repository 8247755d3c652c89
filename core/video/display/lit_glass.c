/* The "reels" display style's words: messages and meters on lit glass. */
#include "video/display/lit_glass.h"

#include <string.h>

#include "base/memory.h"
#include "video/display/display.h"
#include "video/text/dot_font.h"

#define HALO_RINGS 4
#define LEAST_NUMBER_CELL 7
#define BLINK_FRAMES 10
#define BLINKS 2
#define METER_ROWS 2
#define TILT_RED 0xff4a30ffU

typedef struct LitDisplay {
    Skin *skin;
} LitDisplay;

static Colour glass_colour(const Skin *skin)
{
    return colour_mix(skin->backing, skin->panel, 0.3f);
}
static Colour unlit_colour(const Skin *skin)
{
    return colour_mix(glass_colour(skin), skin->glow, 0.2f);
}

void lit_glass_fill(const Skin *skin, Surface surface, Rect area)
{
    brush_fill(surface, area, glass_colour(skin));
}

void lit_glass_write(Skin *skin, Surface surface, Rect box, const char *text, TextFit fit,
                     Colour lamp)
{
    box = rect_overlap(box, surface_rect(surface));
    if (!*text || rect_empty(box)) {
        return;
    }
    if (lamp == LAMP_OFF) {
        skin_write(skin, surface, box, text, fit, unlit_colour(skin));
        return;
    }
    SetText set;
    typeset(skin->glyphs, text, fit, box, &set);
    int step = maxi(set.font.size / 7, 1);
    Rect ink = rect_moved(set.ink, -box.x, -box.y);
    for (int ring = 0; ring < HALO_RINGS; ring++) {
        Rect halo = rect_inset(ink, -ring * step, (1 - ring) * step);
        brush_round(surface_part(surface, box), halo,
                    mini(mini(halo.width, halo.height) / 2, set.font.size),
                    colour_fade(lamp, 0.065f));
    }
    skin_write(skin, surface, box, text, fit, colour_mix(lamp, WHITE, 0.45f));
}

bool lit_glass_numbers(Skin *skin, Surface surface, Rect row, int first, int count, int lit)
{
    int cell = mini(row.width / count, row.height * 6 / 5);
    if (cell < LEAST_NUMBER_CELL) {
        return false;
    }
    row = rect_centred(row, cell * count, row.height);
    TextFit fit = {{FACE_BOLD, mini(cell, row.height) * 5 / 8}, ALIGN_CENTRE};
    for (int number = first; number < first + count; number++) {
        Rect box = cut_left(&row, cell);
        Rect lamp = rect_centred(box, cell, mini(box.height, maxi(cell, DOT_CAPITAL + 2)));
        if (number == lit) {
            brush_shaded(surface, lamp, cell > DOT_ROWS ? mini(cell, lamp.height) / 2 : 2,
                         colour_mix(skin->glow, WHITE, 0.6f), skin->glow);
        }
        skin_write(skin, surface, lamp, (char[]){(char)('0' + number), '\0'}, fit,
                   number == lit ? skin->backing
                                 : colour_mix(unlit_colour(skin), skin->glow, 0.15f));
    }
    return true;
}

static void *create(const Table *table, Skin *skin, int width, int height)
{
    (void)table;
    (void)width;
    (void)height;
    LitDisplay *display = memory_zeroed(1, sizeof *display);
    if (display) {
        display->skin = skin;
    }
    return display;
}

static int meter_room(const void *made)
{
    (void)made;
    return METER_ROWS;
}

static void round_age(const void *made, Readout *readout)
{
    const LitDisplay *display = made;
    bool blinks = readout->animation != NONE && !display->skin->calm &&
                  readout->age < 2 * BLINKS * BLINK_FRAMES;
    readout->age = blinks ? readout->age - readout->age % BLINK_FRAMES : 0;
}

/* The headline's size, for a window that is lettered across. */
static int largest_size(Rect inside) { return mini(inside.height * 2 / 5, inside.width / 5); }

static void draw_pips(const Skin *skin, Surface surface, Rect row, const Meter *meter)
{
    int cell = maxi(mini(row.width / (int)meter->most, row.height), 1);
    row = rect_centred(row, cell * (int)meter->most, row.height);
    for (int i = 0; i < meter->most; i++) {
        Vec2 middle = rect_middle(cut_left(&row, cell));
        bool lit = i < meter->value;
        brush_ring(surface, middle, 0, 0.5f * (float)cell,
                   colour_fade(skin->glow, lit ? 0.25f : 0));
        brush_ring(surface, middle, 0, 0.36f * (float)cell,
                   lit ? colour_mix(skin->glow, WHITE, 0.45f) : unlit_colour(skin));
    }
}

/* A figure that is too long for its cell, such as a waiting player's score, is shortened. */
static void draw_figure(Skin *skin, Surface surface, Rect cell, const Meter *meter)
{
    char number[METER_TEXT_SIZE];
    if (skin_width(skin, meter_text(number, meter), FACE_DOTS, 0) > cell.width) {
        skin_score_text(skin, number, meter->value, cell.width);
    }
    lit_glass_write(skin, surface, cell, number,
                    (TextFit){{FACE_BOLD, cell.height * 3 / 5}, ALIGN_CENTRE}, skin->glow);
}

static void draw_meter(Skin *skin, Surface surface, Rect cell, const Meter *meter, bool in_line)
{
    Rect label = in_line ? cut_left(&cell, cell.width * 5 / 8)
                         : cut_top(&cell, maxi(cell.height * 2 / 5, DOT_CAPITAL + 1));
    int size = in_line ? mini(label.height / 2, label.width / 8) : label.height * 3 / 5;
    skin_write(skin, surface, label, meter->label,
               (TextFit){{FACE_BOLD, size}, in_line ? ALIGN_LEFT : ALIGN_CENTRE},
               colour_mix(unlit_colour(skin), skin->glow, 0.8f));
    if (meter_has_pips(meter)) {
        draw_pips(skin, surface, cell, meter);
    } else {
        draw_figure(skin, surface, cell, meter);
    }
}

/* A row each: the label over its value if there is height for that, and otherwise beside it. */
static void draw_meters(Skin *skin, Surface surface, Rect inside, const Readout *readout)
{
    int height = mini(inside.height / readout->meter_count, maxi(inside.width / 3, 2 * DOT_ROWS));
    bool in_line = readout->meter_count > 1 && 4 * height < inside.width;
    inside = rect_centred(inside, inside.width, height * readout->meter_count);
    for (int i = 0; i < readout->meter_count; i++) {
        draw_meter(skin, surface, cut_top(&inside, height), &readout->meters[i], in_line);
    }
}

/* A detail that is only a score is shortened if need be, since it cannot wrap. */
static const char *fitted_detail(const Skin *skin, const char *detail, int width,
                                 char number[TEXT_SCORE_SIZE])
{
    int64_t score = 0;
    for (const char *c = detail; *c; c++) {
        if (*c >= '0' && *c <= '9' && score < INT64_MAX / 10) {
            score = 10 * score + (*c - '0');
        }
    }
    if (strcmp(text_score(number, score), detail) != 0) {
        return detail;
    }
    skin_score_text(skin, number, score, width);
    return number;
}

static void draw_message(Skin *skin, Surface surface, Rect inside, const Readout *readout)
{
    int size = largest_size(inside);
    bool dark = readout->age / BLINK_FRAMES % 2;
    if (readout->detail[0]) {
        Rect below = readout->headline[0] ? cut_bottom(&inside, inside.height * 9 / 20) : inside;
        char number[TEXT_SCORE_SIZE];
        lit_glass_write(
            skin, surface, below, fitted_detail(skin, readout->detail, below.width, number),
            (TextFit){{FACE_BOLD, mini(size * 5 / 8, inside.width / 10)}, ALIGN_CENTRE, 2},
            skin->glow);
    }
    Colour lamp = readout->tilted ? TILT_RED
                  : dark          ? colour_mix(skin->glow, BLACK, 0.6f)
                                  : skin->glow;
    lit_glass_write(skin, surface, inside, readout->headline,
                    (TextFit){{FACE_BOLD, readout->tilted ? size * 4 / 3 : size},
                              ALIGN_CENTRE,
                              readout->detail[0] ? 2 : 3},
                    lamp);
}

static void draw(void *made, const Readout *readout, Surface window)
{
    Skin *skin = ((LitDisplay *)made)->skin;
    Rect inside = rect_inset(surface_rect(window), maxi(window.width / 48, 1), window.height / 24);
    lit_glass_fill(skin, window, surface_rect(window));
    if (readout->meter_count > 0) {
        draw_meters(skin, window, inside, readout);
    } else {
        draw_message(skin, window, inside, readout);
    }
}

const DisplayDriver lit_display = {create, memory_free, meter_room, round_age, draw};
