/* Keeps the high scores in save RAM and in one file of the save directory, and progress in another.
 */
#ifndef OUTLANE_LIBRETRO_SAVES_H
#define OUTLANE_LIBRETRO_SAVES_H

#include "progress_file.h"

#define SCORE_FILE_NAME "outlane.scores"

typedef struct Saves {
    uint8_t ram[OUTLANE_SCORES_SIZE];  /* the frontend reads and writes this at will */
    uint8_t seen[OUTLANE_SCORES_SIZE]; /* a copy of ram from when the core last read or wrote it */
    bool ram_is_read_only;             /* it holds scores that this core could not read */
    uint32_t ram_revision;
    uint32_t glances;
    char path[PATH_SIZE]; /* empty if there is no file to write */
    uint32_t file_revision;
    bool write_failed; /* the last write of the file failed, so retry on closing */
    ProgressFile progress;
} Saves;

/* Reads both files. Save RAM starts empty, because the frontend fills it later. */
void saves_open(Saves *saves, Outlane *outlane);
/* Merges any scores that the frontend has put in save RAM. */
void saves_notice_ram(Saves *saves, Outlane *outlane);
/* The same for calling often. It looks at part of save RAM, except the first time. */
void saves_glance_at_ram(Saves *saves, Outlane *outlane);
/* Writes save RAM and each file if what it holds has changed. */
void saves_update(Saves *saves, Outlane *outlane);
/* As saves_update, but also stores a pending score and retries a failed write. */
void saves_close(Saves *saves, Outlane *outlane);

#endif
