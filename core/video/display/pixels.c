/* The "pixels" display style: the dot font on a flat background, like a handheld game's. */
#include "video/display/display.h"

#define BLINK_FRAMES 6
#define BLINKS 3
#define SCORE_SIZE 26
#define WORDS_SIZE 12

/* This display needs nothing but the skin, so the skin stands for it. */
static void *create(const Table *table, Skin *skin, int width, int height)
{
    (void)table;
    (void)width;
    (void)height;
    return skin;
}

static void destroy(void *made) { (void)made; }

static void round_age(const void *made, Readout *readout)
{
    const Skin *skin = made;
    int blink = readout->age / BLINK_FRAMES;
    bool blinking = !skin->calm && readout->animation != NONE && blink < 2 * BLINKS;
    readout->age = blinking ? blink % 2 * BLINK_FRAMES : 0;
}

static void draw(void *made, const Readout *readout, Surface window)
{
    Skin *skin = made;
    Rect inside = rect_inset(surface_rect(window), skin_px(skin, 4), skin_px(skin, 2));
    bool message = readout->headline[0] || readout->detail[0];
    const char *first = message ? readout->headline : readout->left;
    const char *second = message ? readout->detail : readout->right;
    int line = typeset_leading(skin_font(skin, FACE_MEDIUM, WORDS_SIZE));
    bool two_rows = inside.height >= 7 * line / 2;
    Rect words = cut_bottom(&inside, two_rows ? maxi(inside.height / 2, 2 * line) : line);
    brush_fill(window, surface_rect(window), skin->backing);
    skin_score(skin, window, inside, readout->score,
               (TextStyle){FACE_BOLD, SCORE_SIZE, skin->glow});

    TextStyle style = {FACE_BOLD, WORDS_SIZE, readout->age ? skin->text : skin->trim, .lines = 2};
    if (!message) {
        style = (TextStyle){FACE_MEDIUM, WORDS_SIZE, skin->faint};
    }
    if (two_rows && *second) {
        skin_text(skin, window, cut_top(&words, words.height / 2), first, style);
        skin_text(skin, window, words, second,
                  (TextStyle){FACE_MEDIUM, WORDS_SIZE, skin->text, .lines = 2});
    } else {
        char both[2 * GAME_TEXT_SIZE + 2];
        text_format(both, sizeof both, "%s%s%s", first, *first && *second ? "  " : "", second);
        /* Where both will not fit, the headline matters more. */
        bool fits = skin_width(skin, both, FACE_DOTS, 0) <= words.width;
        skin_text(skin, window, words, fits || !*first ? both : first, style);
    }
}

const DisplayDriver pixel_display = {create, destroy, round_age, draw};
