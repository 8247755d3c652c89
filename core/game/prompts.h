/* What the rules that hold show to the player and ask of them. None of it affects play, so it is
 * not kept in State: it is worked out when it is wanted, and so is never a frame late. */
#ifndef OUTLANE_GAME_PROMPTS_H
#define OUTLANE_GAME_PROMPTS_H

#include "game/machine.h"
#include "table/display_spec.h"

/* What a picture's expressions come to for one of its layers. */
typedef struct LayerValues {
    bool shown;
    int16_t x, y;         /* from where the layer would otherwise be */
    int16_t frame, count; /* NONE where the layer has no such expression */
    char text[GAME_TEXT_SIZE];
} LayerValues;

/* Its padding is zero, so equal bytes mean an equal picture. */
typedef struct PictureValues {
    int picture;
    int age; /* in frames; 0 if nothing in the picture moves by itself */
    LayerValues layers[MAX_PICTURE_LAYERS];
} PictureValues;

/* False, with nothing filled in, if no rule asks for a picture. */
bool prompts_picture(const Machine *machine, const Table *table, PictureValues *out);
/* What the action button would do now, or NULL. */
const char *prompts_action(const Machine *machine, const Table *table);
/* The next rule that holds and has a "press", or NULL. Start with *next at 0. */
const Rule *prompts_next_press(const Machine *machine, const Table *table, int *next);

#endif
