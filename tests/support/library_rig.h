/* A system directory with a library and a save directory, for tests through the libretro API. */
#ifndef OUTLANE_TESTS_LIBRARY_RIG_H
#define OUTLANE_TESTS_LIBRARY_RIG_H

#include "support/frontend.h"
#include "support/library_files.h"

typedef struct LibraryRig {
    Scratch home;   /* both directories */
    Scratch tables; /* outlane/tables in it */
} LibraryRig;

extern LibraryRig library_rig;

/* Starts the frontend afresh, without picture or sound, on an empty library. */
void library_rig_begin(void);
/* For cmocka's teardown. */
int library_rig_end(void **fixture);
/* As library_write_quick. */
void library_rig_add(const char *file, const char *heading, int height);
void library_rig_remove(const char *file);
/* From the top of the list, chooses the library's file at that place, counted from 0. */
void library_rig_choose(int place);
/* Starts a fresh core without content, and opens that file. */
void library_rig_open(int place);
/* Plays a whole game, and returns its score. */
uint64_t library_rig_play(void);
/* Opens an item of the pause menu, from a game or attract mode. It takes a MenuItem, and returns
   the presses of Down that led to it. */
int library_rig_use_menu(int item);

#endif
