/* Finds each change that the Settings page asks for, once, whatever the frontend does with states.
 */
#ifndef OUTLANE_LIBRETRO_SETTINGS_H
#define OUTLANE_LIBRETRO_SETTINGS_H

#include "outlane.h"

/* All zero suits a game that has just been loaded. */
typedef struct Settings {
    uint8_t number; /* of the last change that was seen */
    uint32_t clock; /* after the last real frame */
    bool jumped;    /* the game's time has jumped, and no tick has ended since */
} Settings;

/* Call after each real frame: not a guess, nor one that a rollback plays again. The option is NULL
   unless there is a new change. */
OutlaneSetting settings_take(Settings *settings, const Outlane *outlane);
/* The same for run-ahead's second instance, after each state that it loads. */
OutlaneSetting settings_follow(Settings *settings, const Outlane *outlane);

#endif
