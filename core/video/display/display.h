/* The score display, in whichever style the table chose. */
#ifndef OUTLANE_VIDEO_DISPLAY_DISPLAY_H
#define OUTLANE_VIDEO_DISPLAY_DISPLAY_H

#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

#define READOUT_LABEL_SIZE 16

/* All that a display shows. Its padding is zero, so equal bytes mean an equal picture. */
typedef struct Readout {
    int64_t score;
    int animation; /* NONE for none */
    int age;       /* of the message, in frames; held at 0 while nothing moves */
    char headline[GAME_TEXT_SIZE], detail[GAME_TEXT_SIZE];
    char mode[GAME_TEXT_SIZE];
    /* Below the score when there is no message: player or mode's time, and ball. */
    char left[READOUT_LABEL_SIZE], right[READOUT_LABEL_SIZE];
} Readout;

void readout_fill(Readout *readout, const State *state, const Table *table,
                  const DisplayText *display_text);

/* What each style provides. */
typedef struct DisplayDriver {
    /* For a window of that size. NULL if memory runs out. */
    void *(*create)(const Table *table, Skin *skin, int width, int height);
    void (*destroy)(void *display);
    /* Rounds the age down as far as gives the same picture, to avoid needless redraws. */
    void (*round_age)(const void *display, Readout *readout);
    /* The window is always the same one, and holds what was last drawn in it. */
    void (*draw)(void *display, const Readout *readout, Surface window);
} DisplayDriver;

extern const DisplayDriver segment_display, dot_display, pixel_display;

const DisplayDriver *display_driver(const Table *table);
/* A dot's or segment's colour: dark glass at 0, then the glow's colour, and near white at 255. */
Colour display_light(Colour glow, int intensity);

#endif
