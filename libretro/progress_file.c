/* Reads and writes progress. It merges before writing, and never overwrites unreadable data. */
#include "progress_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

typedef struct Contents {
    void *bytes; /* the caller frees them */
    size_t size;
    int error;
    OutlaneScores found;
} Contents;

static Contents merge_file(ProgressFile *file, Outlane *outlane)
{
    Contents old = {.found = OUTLANE_SCORES_BLANK};
    /* One byte more than a file may have shows that it has too many. */
    old.error = files_load(file->path, OUTLANE_PROGRESS_MOST_SIZE + 1, &old.bytes, &old.size);
    if (old.error == ENOENT) {
        old.error = 0;
    } else if (!old.error) {
        old.found = outlane_read_progress(outlane, old.bytes, old.size);
    }
    if (old.found == OUTLANE_SCORES_NEWER) {
        host_tell("%s is from a newer Outlane, and is left as it is.", PROGRESS_FILE_NAME);
        file->path[0] = '\0';
    } else if (old.found == OUTLANE_SCORES_CROWDED) {
        host_tell("%s holds more than there is room for, and is left as it is.",
                  PROGRESS_FILE_NAME);
        file->path[0] = '\0';
    }
    return old;
}

void progress_file_open(ProgressFile *file, Outlane *outlane, const char *directory)
{
    text_format(file->path, sizeof file->path, "%s/%s", directory, PROGRESS_FILE_NAME);
    files_recover(directory, PROGRESS_FILE_NAME);
    Contents old = merge_file(file, outlane);
    if (old.error) {
        host_tell("Cannot read progress (%s): %s", strerror(old.error), file->path);
    } else if (old.found == OUTLANE_SCORES_DAMAGED) {
        host_tell("%s is damaged. The progress that is still sound has been kept.",
                  PROGRESS_FILE_NAME);
    }
    free(old.bytes);
    file->revision = outlane_progress_revision(outlane);
}

int keep_damaged_file(const char *path, const void *bytes, size_t size)
{
    char copy[PATH_SIZE];
    text_format(copy, sizeof copy, "%s.damaged", path);
    return files_replace(copy, bytes, size);
}

static int replace(const ProgressFile *file, const Outlane *outlane, const Contents *old)
{
    size_t size = outlane_write_progress(outlane, NULL, 0);
    void *bytes = malloc(size);
    if (!bytes) {
        return ENOMEM;
    }
    outlane_write_progress(outlane, bytes, size);
    int error = 0;
    if (size != old->size || memcmp(bytes, old->bytes, size) != 0) {
        error = old->found == OUTLANE_SCORES_DAMAGED
                    ? keep_damaged_file(file->path, old->bytes, old->size)
                    : 0;
        error = error ? error : files_replace(file->path, bytes, size);
    }
    free(bytes);
    return error;
}

void progress_file_save(ProgressFile *file, Outlane *outlane, bool quietly)
{
    if (*file->path && outlane_write_progress(outlane, NULL, 0) > 0) {
        Contents old = merge_file(file, outlane);
        int error = old.error || !*file->path ? old.error : replace(file, outlane, &old);
        free(old.bytes);
        if (error && !file->write_failed && !quietly) {
            host_tell("Cannot save progress (%s): %s", strerror(error), file->path);
        }
        file->write_failed = error != 0;
    }
    file->revision = outlane_progress_revision(outlane);
}
