/* What a player must get, through the libretro API, whichever allocation fails. */
#ifndef OUTLANE_TESTS_SHORT_MEMORY_H
#define OUTLANE_TESTS_SHORT_MEMORY_H

#include "outlane.h"
#include "support/failing_memory.h"

/* The depth is failing_begin's. Each returns the number of allocations that it failed. */
int fail_while_loading(OutlaneFile table, int depth);
/* A file with no bytes stands for the list of tables. */
int fail_in_first_picture(OutlaneFile table, int depth);
/* These happen during a game. */
int fail_in_first_sound(OutlaneFile table, int depth);
int fail_in_change_of_size(OutlaneFile table, int depth);
int fail_in_change_of_camera(OutlaneFile table, int depth);

#endif
