/* Each drum is a strip of ten digits, seen wrapped round a cylinder through a hole in the glass. */
#include "video/display/reel_window.h"

#include <string.h>

#include "base/memory.h"
#include "video/composite/damage.h"
#include "video/display/lit_glass.h"

#define IVORY 0xf6eedcffU
#define PRINTERS_BLACK 0x1a1410ffU
#define INKS 16
#define TALLEST_DRUM 256
/* The lit numeral's width, as a share of a drum's. */
#define NUMERAL_SHARE 0.62f
/* How much more of the strip a row shows at the drum's edge than at its middle. */
#define CURVE 0.2f
/* In sixteenths of a step, by the frames that are left: the pawl throws the drum a little too far,
   and it drops back. */
static const int step_shares[REEL_STEP_FRAMES + 1] = {16, 16, 17, 12, 5};

struct ReelWindow {
    const ReelSpec *spec;
    Skin *skin;
    Rect first, numeral; /* the leftmost drum, and the place of the lit numeral */
    int pitch;           /* from one drum to the next */
    int digit_rows;      /* of the strip, for each digit */
    Stencil strip;
    /* By row of a drum: the row of the strip, from a digit's middle; and each strength of ink. */
    int16_t wrapped[TALLEST_DRUM];
    uint16_t colours[TALLEST_DRUM][INKS];
    int turned[MAX_REELS];   /* as drawn, in rows of the strip */
    int64_t beyond, written; /* the numeral, and any lettering, as drawn */
    bool drawn, lettered;
};

static void plan(ReelWindow *window, Rect inside)
{
    int count = window->spec->digits + window->spec->zeros;
    window->pitch = maxi(
        mini((int)((float)inside.width / ((float)count + NUMERAL_SHARE)), inside.height * 5 / 6),
        3);
    int gap = maxi(window->pitch / 8, 1);
    int height = clampi(mini(inside.height, window->pitch * 17 / 10), 1, TALLEST_DRUM);
    int spare = maxi(inside.width - count * window->pitch, 0);
    /* The drums are in the middle if that leaves room for the numeral. */
    int left = mini(maxi(spare / 2, roundi(NUMERAL_SHARE * (float)window->pitch)), spare);
    Rect row = rect_centred(inside, inside.width, height);
    window->numeral = cut_left(&row, left);
    window->first = (Rect){row.x + (gap + 1) / 2, row.y, window->pitch - gap, height};
    window->digit_rows = height * 9 / 8;
}

static void print_digit(ReelWindow *window, int digit)
{
    Rect cell = {0, digit * window->digit_rows, window->first.width, window->digit_rows};
    Glyphs *glyphs = window->skin->glyphs;
    Font font = typeset_font(
        glyphs, (Font){FACE_CONDENSED, mini(window->first.height * 7 / 10, cell.width * 3 / 2)});
    uint32_t code = (uint32_t)('0' + digit);
    Rect ink = glyphs_area(glyphs, font, code);
    Stencil mask =
        stencil_moved(glyphs_mask(glyphs, font, code), (cell.width - ink.width + 1) / 2 - ink.x,
                      cell.y + (cell.height + font.size) / 2);
    Rect area = rect_overlap(mask.area, cell);
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        memcpy(stencil_at(window->strip, area.x, y), stencil_at(mask, area.x, y),
               (size_t)area.width);
    }
}

/* The lamp is above and in front, and the hole's upper edge throws a shadow. */
static void shade_rows(ReelWindow *window)
{
    Colour face = window->spec->face ? window->spec->face : IVORY;
    Colour ink = window->spec->ink ? window->spec->ink : PRINTERS_BLACK;
    float half = (float)window->first.height / 2;
    for (int y = 0; y < window->first.height; y++) {
        float down = ((float)y + 0.5f - half) / half;
        float edge = down * down * down * down;
        float shade = 0.2f * (down + 0.2f) * (down + 0.2f) + (down < 0 ? 0.55f : 0.3f) * edge;
        window->wrapped[y] = (int16_t)floori(half * down * (1 + CURVE * edge));
        for (int level = 0; level < INKS; level++) {
            Colour printed = colour_mix(face, ink, (float)level / (INKS - 1));
            window->colours[y][level] = colour_565(colour_mix(printed, 0x201408ffU, shade));
        }
    }
}

ReelWindow *reel_window_create(const ReelSpec *spec, Skin *skin, int width, int height)
{
    ReelWindow *window = memory_zeroed(1, sizeof *window);
    if (!window) {
        return NULL;
    }
    window->spec = spec;
    window->skin = skin;
    plan(window,
         rect_inset((Rect){0, 0, width, height}, maxi(width / 64, 1), maxi(height / 12, 1)));
    if (!stencil_create(&window->strip,
                        (Rect){0, 0, window->first.width, 10 * window->digit_rows})) {
        reel_window_free(window);
        return NULL;
    }
    stencil_clear(window->strip, 0);
    for (int digit = 0; digit < 10; digit++) {
        print_digit(window, digit);
    }
    shade_rows(window);
    return window;
}

void reel_window_free(ReelWindow *window)
{
    if (window) {
        stencil_free(&window->strip);
    }
    memory_free(window);
}

static Rect drum_area(const ReelWindow *window, int drum)
{
    return rect_moved(window->first, drum * window->pitch, 0);
}

static void draw_drum(const ReelWindow *window, int drum, int turned, Surface surface)
{
    Rect place = drum_area(window, drum);
    Rect area = rect_overlap(place, surface_rect(surface));
    int length = window->strip.area.height;
    for (int y = 0; y < area.height; y++) {
        int row = (turned + window->digit_rows / 2 + window->wrapped[y] + length) % length;
        const uint8_t *inks = stencil_at(window->strip, 0, maxi(row, 0));
        uint16_t *out = surface_row(surface, area.y + y) + area.x;
        for (int x = 0; x < area.width; x++) {
            out[x] = window->colours[y][inks[x] / (256 / INKS)];
        }
    }
    /* The hole's sides shade the drum too. */
    int side = maxi(place.width / 16, 1);
    brush_fill(surface, cut_left(&place, side), colour_fade(BLACK, 0.22f));
    brush_fill(surface, cut_right(&place, side), colour_fade(BLACK, 0.22f));
}

static void draw_glass(const ReelWindow *window, Surface surface)
{
    int count = window->spec->digits + window->spec->zeros;
    int rim = maxi(window->pitch / 16, 1);
    Rect all = rect_around(window->first, drum_area(window, count - 1));
    lit_glass_fill(window->skin, surface, surface_rect(surface));
    if (window->pitch >= 16) {
        brush_round(surface, rect_inset(all, -2 * rim, -2 * rim), 3 * rim, window->skin->trim);
    }
    brush_round(surface, rect_inset(all, -rim, -rim), 2 * rim, BLACK);
    for (int drum = window->spec->digits; drum < count; drum++) {
        draw_drum(window, drum, 0, surface);
    }
}

static Rect numeral_area(const ReelWindow *window)
{
    Rect area = window->numeral;
    cut_right(&area, window->pitch >= 16 ? window->pitch / 12 : 0);
    return cut_right(&area, 2 * window->pitch);
}

/* A dark 1 until the drums have gone round. False, with nothing drawn, if the number is too long.
 */
static bool draw_numeral(const ReelWindow *window, int64_t beyond, Surface surface)
{
    char text[TEXT_SCORE_SIZE];
    Rect area = numeral_area(window);
    TextFit fit = {{FACE_CONDENSED, window->first.height * 2 / 3}, ALIGN_CENTRE};
    SetText set;
    typeset(window->skin->glyphs, text_score(text, beyond > 0 ? beyond : 1), fit, area, &set);
    if (!set.cut && set.count > 0) {
        lit_glass_write(window->skin, surface, area, text, fit,
                        beyond > 0 ? window->skin->glow : LAMP_OFF);
    }
    return beyond == 0 || (!set.cut && set.count > 0);
}

/* For a score that has outgrown the numeral too. */
static void draw_lettering(const ReelWindow *window, int64_t units, Surface surface)
{
    char text[TEXT_SCORE_SIZE];
    for (int i = 0; i < window->spec->zeros; i++) {
        units = units < INT64_MAX / 10 ? units * 10 : INT64_MAX;
    }
    skin_score_text(window->skin, text, units, surface.width);
    lit_glass_fill(window->skin, surface, surface_rect(surface));
    lit_glass_write(window->skin, surface, surface_rect(surface), text,
                    (TextFit){{FACE_CONDENSED, surface.height * 3 / 5}, ALIGN_CENTRE},
                    window->skin->glow);
}

/* In rows of the strip. */
static int drum_turn(const ReelWindow *window, const Reels *reels, int64_t place)
{
    int from = (int)(reels->before / place % 10);
    int steps = ((int)(reels->shown / place % 10) - from + 10) % 10;
    return from * window->digit_rows + steps * window->digit_rows * step_shares[reels->left] / 16;
}

static Rect draw_drums(ReelWindow *window, const Reels *reels, bool afresh, Surface surface)
{
    Rect changed = {0};
    int64_t place = 1;
    for (int drum = window->spec->digits - 1; drum >= 0; drum--, place *= 10) {
        int turned = drum_turn(window, reels, place) % window->strip.area.height;
        if (afresh || turned != window->turned[drum]) {
            Rect area = drum_area(window, drum);
            window->turned[drum] = turned;
            draw_drum(window, drum, turned, surface);
            changed = rect_empty(changed) ? area : rect_around(changed, area);
        }
    }
    return rect_overlap(changed, surface_rect(surface));
}

Rect reel_window_draw(ReelWindow *window, const Reels *reels, Surface surface)
{
    int64_t beyond = reels->shown / reels_range(window->spec);
    bool afresh = !window->drawn || beyond != window->beyond;
    if (afresh) {
        draw_glass(window, surface);
        window->lettered = !draw_numeral(window, beyond, surface);
        window->beyond = beyond;
        window->drawn = true;
    }
    bool stepped = keep_if_changed(&window->written, &reels->shown, sizeof reels->shown);
    if (window->lettered && (stepped || afresh)) {
        draw_lettering(window, reels->shown, surface);
        return surface_rect(surface);
    }
    Rect changed = window->lettered ? (Rect){0} : draw_drums(window, reels, afresh, surface);
    return afresh ? surface_rect(surface) : changed;
}
