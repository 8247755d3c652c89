/* The table file that the frontend was asked to open. */
#ifndef OUTLANE_LIBRETRO_CONTENT_H
#define OUTLANE_LIBRETRO_CONTENT_H

#include <libretro.h>

#include "files.h"
#include "outlane.h"

typedef struct Content {
    char path[PATH_SIZE]; /* empty if there is no file to read again */
} Content;

/* Without content, which is NULL or empty, the engine stays on its list of tables. */
void content_open(Content *content, Outlane *outlane, const struct retro_game_info *game);
/* Reloads the file from disk. Returns false if there is none, as with a zipped table. */
bool content_reopen(const Content *content, Outlane *outlane);

#endif
