/* Takes up a change to the table's file, and keeps the game. */
#ifndef OUTLANE_LIBRETRO_RELOAD_H
#define OUTLANE_LIBRETRO_RELOAD_H

#include "content.h"

typedef struct Reload {
    int frames_left; /* until the file is next read */
    bool holds_game; /* the file has errors, and this game waits for it to be mended */
    uint8_t game[OUTLANE_STATE_SIZE];
} Reload;

/* Call before each frame. */
void reload_step(Reload *reload, Content *content, Outlane *outlane);
/* Drops any game that is waiting. */
void reload_forget(Reload *reload);

#endif
