/* Looks into the high scores that the core has stored. */
#ifndef OUTLANE_TESTS_STORED_H
#define OUTLANE_TESTS_STORED_H

#include "game/scores.h"
#include "support/scratch.h"

/* A game of one ball, over in a few seconds. */
#define QUICK_TABLE "tests/tables/quick.pinball"
#define SCORE_FILE "outlane.scores"

/* The list for the table in that file. It is empty if there is no image or no score file. */
ScoreList stored_in_image(const void *image, size_t size, const char *table_path);
ScoreList stored_in_file(const Scratch *save_directory, const char *table_path);

#endif
