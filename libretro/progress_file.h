/* Keeps progress in one file of the save directory. */
#ifndef OUTLANE_LIBRETRO_PROGRESS_FILE_H
#define OUTLANE_LIBRETRO_PROGRESS_FILE_H

#include "files.h"
#include "outlane.h"

#define PROGRESS_FILE_NAME "outlane.progress"

/* All zero if there is no file to write. */
typedef struct ProgressFile {
    char path[PATH_SIZE];
    uint32_t revision; /* when it was last read or written */
    bool write_failed;
} ProgressFile;

void progress_file_open(ProgressFile *file, Outlane *outlane, const char *directory);
/* Merges the file and writes it back, unless that would change nothing. A failure is reported only
   if the last write worked, and `quietly` is false. */
void progress_file_save(ProgressFile *file, Outlane *outlane, bool quietly);
/* Keeps a copy of a damaged file, this one or the scores', since more of it may be recoverable. */
int keep_damaged_file(const char *path, const void *bytes, size_t size);

#endif
