/* The display of messages, animations and meters, in whichever style the table chose. */
#ifndef OUTLANE_VIDEO_DISPLAY_DISPLAY_H
#define OUTLANE_VIDEO_DISPLAY_DISPLAY_H

#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

#define METER_TEXT_SIZE (2 * TEXT_SCORE_SIZE)
#define MOST_PIPS 8

/* All that a display shows: a message, or else meters. Its padding is zero, so equal bytes mean an
   equal picture. */
typedef struct Readout {
    int animation; /* NONE for none */
    int age;       /* of the message, in frames; held at 0 while nothing moves */
    char headline[GAME_TEXT_SIZE], detail[GAME_TEXT_SIZE];
    bool tilted;
    int meter_count;
    Meter meters[MAX_METERS];
} Readout;

/* Meters take turns when there are more than `room`. The waiting players' scores take a turn too,
   with `list_players`. */
void readout_fill(Readout *readout, const FrameInputs *inputs, int room, bool list_players);

static inline bool meter_has_pips(const Meter *meter)
{
    return meter->most > 0 && meter->most <= MOST_PIPS;
}

/* The scores of those whose turn it is not. Returns how many. */
int waiting_players(const GameState *game, Meter rows[OUTLANE_MAX_PLAYERS]);
/* "1,200", or "3/20". Returns out. */
const char *meter_text(char out[METER_TEXT_SIZE], const Meter *meter);

/* What each style provides. */
typedef struct DisplayDriver {
    /* For a window of that size. NULL if memory runs out. */
    void *(*create)(const Table *table, Skin *skin, int width, int height);
    void (*destroy)(void *display);
    /* How many meters it shows at once, from 1 to MAX_METERS. */
    int (*meter_room)(const void *display);
    /* Rounds the age down as far as gives the same picture, to avoid needless redraws. */
    void (*round_age)(const void *display, Readout *readout);
    /* The window is always the same one, and holds what was last drawn in it. */
    void (*draw)(void *display, const Readout *readout, Surface window);
} DisplayDriver;

extern const DisplayDriver segment_display, dot_display, pixel_display, lit_display;

const DisplayDriver *display_driver(const Table *table);
/* A dot's or segment's colour: dark glass at 0, then the glow's colour, and near white at 255. */
Colour display_light(Colour glow, int intensity);

#endif
