/* Finds the chunks of a save state, as an outside program would. */
#ifndef OUTLANE_TESTS_SAVED_STATE_H
#define OUTLANE_TESTS_SAVED_STATE_H

#include "outlane.h"

#define RELEASE_1_CHUNKS                                                                           \
    "MAIN", "OPTS", "BEST", "MENU", "INPT", "SOND", "RMBL", "PHYS", "GAME", "DEMO", "CAMR", "SCEN"

/* A chunk's contents, without its tag and length. */
typedef struct SavedChunk {
    size_t at, size;
} SavedChunk;

/* Fails the test if the state has no chunk with that tag. */
SavedChunk saved_chunk(const uint8_t state[OUTLANE_STATE_SIZE], const char *tag);
/* Where the last chunk ends. */
size_t saved_length(const uint8_t state[OUTLANE_STATE_SIZE]);

#endif
