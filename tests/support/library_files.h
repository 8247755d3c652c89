/* Writes libraries of tables for tests and benchmarks. */
#ifndef OUTLANE_TESTS_LIBRARY_FILES_H
#define OUTLANE_TESTS_LIBRARY_FILES_H

#include "support/scratch.h"

/* Makes outlane/tables in a system directory, and gives it as a Scratch to write to. */
Scratch library_folder(const char *system_directory);
/* A game of one ball that is over in a few seconds. The heading is the members that follow
   "format", each with its comma and with backticks for quotes. Its height tells it from others. */
void library_write_quick(const Scratch *folder, const char *file, const char *heading, int height);
/* Copies of the shipped tables under ids and names of their own. One in ten begins with 3 MB of
   embedded media, one is cut short, and one has as many parts as a table may. */
void library_write_many(const Scratch *folder, int count);

#endif
