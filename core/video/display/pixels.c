/* The display of a pixel-art table: chunky lettering on a flat ground, like a handheld game's. */
#include <stdlib.h>

#include "video/display/display.h"
#include "video/display/dot_font.h"

#define BLINK_FRAMES 6
#define BLINKS 3

typedef struct PixelDisplay {
    Skin *skin;
} PixelDisplay;

static void *create(const Table *table, Skin *skin, int width, int height)
{
    (void)table;
    (void)width;
    (void)height;
    PixelDisplay *display = malloc(sizeof *display);
    if (display) {
        display->skin = skin;
    }
    return display;
}

static void settle(const void *made, Readout *readout)
{
    const PixelDisplay *display = made;
    int blink = readout->age / BLINK_FRAMES;
    bool blinking = !display->skin->calm && readout->animation != NONE && blink < 2 * BLINKS;
    readout->age = blinking ? blink % 2 * BLINK_FRAMES : 0;
}

static void draw(void *made, const Readout *readout, Surface window)
{
    Skin *skin = ((PixelDisplay *)made)->skin;
    Rect inside = rect_inset(surface_rect(window), skin_px(skin, 4), skin_px(skin, 2));
    bool message = readout->headline[0] || readout->detail[0];
    brush_fill(window, surface_rect(window), skin->well);

    Rect words = cut_bottom(&inside, maxi(inside.height / 2, 2 * (DOT_CAPITAL + 2)));
    skin_score(skin, window, inside, readout->score, (TextStyle){FACE_BOLD, 26, skin->glow});
    TextStyle style = {FACE_BOLD, 14, readout->age ? skin->text : skin->trim, .lines = 2};
    if (message && !readout->detail[0]) {
        skin_text(skin, window, words, readout->headline, style);
        return;
    }
    style.colour = message ? style.colour : skin->faint;
    style.face = message ? FACE_BOLD : FACE_MEDIUM;
    skin_text(skin, window, cut_top(&words, words.height / 2),
              message ? readout->headline : readout->left, style);
    skin_text(skin, window, words, message ? readout->detail : readout->right,
              (TextStyle){FACE_MEDIUM, 14, skin->text, .lines = 2});
}

const DisplayMaker pixel_display = {create, free, settle, draw};
