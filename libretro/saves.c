/* Reads and writes high scores. It merges before writing, and never overwrites unreadable data. */
#include "saves.h"

#include <errno.h>
#include <string.h>

#include "base/bytes.h"
#include "host.h"

typedef struct ScoreFile {
    uint8_t image[OUTLANE_SCORES_SIZE];
    size_t size;
    int error;
    OutlaneScores found;
} ScoreFile;

/* Too large for the stack. */
static ScoreFile last_read;

/* Returns true, and tells the player, if overwriting the image would lose unread scores. */
static bool must_not_overwrite(OutlaneScores found, const char *name)
{
    if (found == OUTLANE_SCORES_NEWER) {
        host_tell("%s is from a newer Outlane, and is left as it is.", name);
    } else if (found == OUTLANE_SCORES_CROWDED) {
        host_tell("%s has more tables than there is room for, and is left as it is.", name);
    }
    return found == OUTLANE_SCORES_NEWER || found == OUTLANE_SCORES_CROWDED;
}

static void merge_file(Saves *saves, Outlane *outlane, ScoreFile *file)
{
    file->found = OUTLANE_SCORES_BLANK;
    file->error = files_read(saves->path, file->image, sizeof file->image, &file->size);
    if (file->error == ENOENT) {
        file->error = 0;
    } else if (!file->error) {
        file->found = outlane_read_scores(outlane, file->image, file->size);
    }
    if (must_not_overwrite(file->found, SCORE_FILE_NAME)) {
        saves->path[0] = '\0';
    }
}

static size_t used_size(const uint8_t image[OUTLANE_SCORES_SIZE])
{
    size_t size = OUTLANE_SCORE_PAGE_SIZE;
    while (size < OUTLANE_SCORES_SIZE && !bytes_all(image + size, OUTLANE_SCORE_PAGE_SIZE, 0)) {
        size += OUTLANE_SCORE_PAGE_SIZE;
    }
    return size;
}

static int write_file(Saves *saves, Outlane *outlane)
{
    static uint8_t image[OUTLANE_SCORES_SIZE];
    ScoreFile *file = &last_read;
    merge_file(saves, outlane, file);
    if (file->error || !*saves->path) {
        return file->error;
    }
    outlane_write_scores(outlane, image);
    size_t size = used_size(image);
    if (file->size == size && memcmp(image, file->image, size) == 0) {
        return 0;
    }
    int error = file->found == OUTLANE_SCORES_DAMAGED
                    ? keep_damaged_file(saves->path, file->image, file->size)
                    : 0;
    return error ? error : files_replace(saves->path, image, size);
}

static void update_file(Saves *saves, Outlane *outlane)
{
    int error = *saves->path ? write_file(saves, outlane) : 0;
    if (error && !saves->write_failed) {
        host_tell("Cannot save high scores (%s): %s", strerror(error), saves->path);
    }
    saves->write_failed = error != 0;
    saves->file_revision = outlane_scores_revision(outlane);
}

void saves_open(Saves *saves, Outlane *outlane)
{
    ScoreFile *file = &last_read;
    const char *directory = NULL;
    memset(saves, 0, sizeof *saves);
    saves->ram_revision = outlane_scores_revision(outlane);
    if (host_call(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &directory) && directory && *directory &&
        strlen(directory) < PATH_SIZE - 64) {
        text_format(saves->path, sizeof saves->path, "%s/%s", directory, SCORE_FILE_NAME);
        files_recover(directory, SCORE_FILE_NAME);
        merge_file(saves, outlane, file);
        if (file->error) {
            host_tell("Cannot read high scores (%s): %s", strerror(file->error), saves->path);
        } else if (file->found == OUTLANE_SCORES_DAMAGED) {
            host_tell("%s is damaged. The scores that are still sound have been kept.",
                      SCORE_FILE_NAME);
        }
        progress_file_open(&saves->progress, outlane, directory);
    }
    saves->file_revision = outlane_scores_revision(outlane);
}

void saves_notice_ram(Saves *saves, Outlane *outlane)
{
    if (memcmp(saves->ram, saves->seen, sizeof saves->ram) == 0) {
        return;
    }
    memcpy(saves->seen, saves->ram, sizeof saves->ram);
    OutlaneScores found = outlane_read_scores(outlane, saves->ram, sizeof saves->ram);
    saves->ram_is_read_only = must_not_overwrite(found, "This save RAM");
    /* Force a rewrite of save RAM, which may lack scores that the file has or need repair. */
    saves->ram_revision = outlane_scores_revision(outlane) - 1;
    if (found == OUTLANE_SCORES_DAMAGED) {
        host_tell("The save RAM is damaged. The scores that are still sound have been kept.");
    }
}

/* Each half of a page holds all of that page, and nearly every image has only the first. */
void saves_glance_at_ram(Saves *saves, Outlane *outlane)
{
    const size_t half = OUTLANE_SCORE_PAGE_SIZE / 2;
    size_t other = (1 + saves->glances % (sizeof saves->ram / half - 1)) * half;
    if (saves->glances++ == 0 || memcmp(saves->ram, saves->seen, half) != 0 ||
        memcmp(saves->ram + other, saves->seen + other, half) != 0) {
        saves_notice_ram(saves, outlane);
    }
}

static void update_scores(Saves *saves, Outlane *outlane)
{
    uint32_t revision = outlane_scores_revision(outlane);
    if (revision == saves->ram_revision && revision == saves->file_revision) {
        return;
    }
    saves_notice_ram(saves, outlane);
    if (outlane_scores_revision(outlane) != saves->file_revision) {
        update_file(saves, outlane);
    }
    if (!saves->ram_is_read_only) {
        outlane_write_scores(outlane, saves->ram);
        memcpy(saves->seen, saves->ram, sizeof saves->ram);
    }
    saves->ram_revision = outlane_scores_revision(outlane);
}

/* A card that has just refused the scores needs no second message. */
void saves_update(Saves *saves, Outlane *outlane)
{
    update_scores(saves, outlane);
    if (outlane_progress_revision(outlane) != saves->progress.revision) {
        progress_file_save(&saves->progress, outlane, saves->write_failed);
    }
}

void saves_close(Saves *saves, Outlane *outlane)
{
    saves_notice_ram(saves, outlane);
    outlane_settle_scores(outlane);
    if (saves->write_failed) {
        update_file(saves, outlane);
    }
    update_scores(saves, outlane);
    progress_file_save(&saves->progress, outlane, saves->write_failed);
}
