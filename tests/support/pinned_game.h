/* The scripted two-player game whose hashes tests/api/test_pinned_games.c pins. A change to the
   script changes every one of them. */
#ifndef OUTLANE_TESTS_PINNED_GAME_H
#define OUTLANE_TESTS_PINNED_GAME_H

#include <stddef.h>

#include "base/random.h"
#include "outlane.h"

#define PINNED_TABLE_COUNT 4

typedef struct PinnedTable {
    const char *name;
    uint32_t seed;
    int frames; /* until both players have entered their initials */
} PinnedTable;

extern const PinnedTable pinned_tables[PINNED_TABLE_COUNT];

/* Runs that frame of the game, counted from 0, on the test frontend. The buttons depend only on
   the seed, the frame and the status block, so the game can be taken up from any saved state. */
void pinned_game_run_frame(uint32_t seed, int frame);
/* The path of release 1's text of the table. */
void pinned_table_path(const PinnedTable *table, char *out, size_t size);
/* Reads one of the states that release 1 saved on it, such as "mid-ball". */
void pinned_state_read(const PinnedTable *table, const char *name,
                       uint8_t state[OUTLANE_STATE_SIZE]);

#endif
