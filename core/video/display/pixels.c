/* The "pixels" display style: the dot font on a flat background, like a handheld game's. */

#include "base/memory.h"
#include "video/display/display.h"
#include "video/text/dot_font.h"

#define BLINK_FRAMES 6
#define BLINKS 3
#define WORDS_SIZE 12
#define METER_SIZE 11

typedef struct PixelDisplay {
    Skin *skin;
    Rect inside;
} PixelDisplay;

static void *create(const Table *table, Skin *skin, int width, int height)
{
    (void)table;
    PixelDisplay *display = memory_zeroed(1, sizeof *display);
    if (display) {
        *display =
            (PixelDisplay){skin, rect_inset((Rect){0, 0, width, height}, skin_px(skin, 3), 0)};
    }
    return display;
}

static void destroy(void *made) { memory_free(made); }

static int meter_room(const void *made)
{
    const PixelDisplay *display = made;
    return clampi(display->inside.height / skin_line(display->skin, METER_SIZE), 1, MAX_METERS);
}

static void round_age(const void *made, Readout *readout)
{
    const PixelDisplay *display = made;
    int blink = readout->age / BLINK_FRAMES;
    bool blinking = !display->skin->calm && readout->animation != NONE && blink < 2 * BLINKS;
    readout->age = blinking ? blink % 2 * BLINK_FRAMES : 0;
}

static void draw_pips(const Skin *skin, Surface window, Rect area, const Meter *meter)
{
    int count = (int)meter->most;
    int dot = skin_font(skin, FACE_MEDIUM, METER_SIZE).size / DOT_CAPITAL;
    int step = mini(area.width / count, 6 * dot);
    for (int i = count - 1; i >= 0; i--) {
        Rect cell = cut_right(&area, step);
        brush_fill(window, rect_centred(cell, step - dot, 5 * dot),
                   i < meter->value ? skin->trim : colour_mix(skin->backing, skin->text, 0.22f));
    }
}

static void draw_meter(Skin *skin, Surface window, Rect row, const Meter *meter)
{
    int width = mini(skin_width(skin, meter->label, FACE_MEDIUM, METER_SIZE), row.width * 2 / 3);
    skin_text(skin, window, cut_left(&row, width), meter->label,
              (TextStyle){FACE_MEDIUM, METER_SIZE, skin->faint, ALIGN_LEFT});
    cut_left(&row, skin_px(skin, 2));
    TextStyle style = {FACE_MEDIUM, METER_SIZE, skin->text, ALIGN_RIGHT};
    char number[METER_TEXT_SIZE];
    if (meter_has_pips(meter) && row.width >= 3 * meter->most) {
        draw_pips(skin, window, row, meter);
    } else if (skin_width(skin, meter_text(number, meter), FACE_DOTS, 0) <= row.width) {
        skin_text(skin, window, row, number, style);
    } else {
        skin_score(skin, window, row, meter->value, style);
    }
}

static void draw_message(Skin *skin, Surface window, Rect area, const Readout *readout)
{
    if (readout->detail[0]) {
        bool wraps = skin_width(skin, readout->detail, FACE_MEDIUM, WORDS_SIZE) > area.width;
        int height = wraps ? area.height * 2 / 3 : area.height / 2;
        Rect below = readout->headline[0] ? cut_bottom(&area, height) : area;
        skin_text(skin, window, below, readout->detail,
                  (TextStyle){FACE_MEDIUM, WORDS_SIZE, skin->text, .lines = 2});
    }
    skin_text(
        skin, window, area, readout->headline,
        (TextStyle){FACE_BOLD, WORDS_SIZE, readout->age ? skin->text : skin->trim, .lines = 2});
}

static void draw(void *made, const Readout *readout, Surface window)
{
    PixelDisplay *display = made;
    Skin *skin = display->skin;
    brush_fill(window, surface_rect(window), skin->backing);
    draw_message(skin, window, display->inside, readout);
    int height = mini(skin_line(skin, METER_SIZE), display->inside.height);
    Rect rows = rect_centred(display->inside, display->inside.width, readout->meter_count * height);
    for (int i = 0; i < readout->meter_count; i++) {
        draw_meter(skin, window, cut_top(&rows, height), &readout->meters[i]);
    }
}

const DisplayDriver pixel_display = {create, destroy, meter_room, round_age, draw};
