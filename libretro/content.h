/* The table file that the frontend was asked to open. */
#ifndef OUTLANE_LIBRETRO_CONTENT_H
#define OUTLANE_LIBRETRO_CONTENT_H

#include <libretro.h>

#include "files.h"
#include "outlane.h"

typedef struct Content {
    char path[PATH_SIZE]; /* empty if there is no file to read again */
    char name[256];       /* without its folder, or else as the library knows it */
    uint64_t hash;        /* of the bytes that were last opened */
} Content;

/* Call this first. The game may be NULL. */
void content_locate(Content *content, const struct retro_game_info *game);
/* Without content, which is NULL or empty, the engine stays on its list of tables. */
void content_open(Content *content, Outlane *outlane, const struct retro_game_info *game);
/* Reloads the file from disk. Returns false if there is none, as with a zipped table. */
bool content_reopen(Content *content, Outlane *outlane);
/* Whether the file differs from what was opened. An editor may remove or empty it for a moment as
   it saves, so neither counts. */
bool content_has_changed(const Content *content);

#endif
