/* Temporary directories, under TMPDIR. */
#define _XOPEN_SOURCE 700

#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "support/check.h"

Scratch scratch_create(void)
{
    Scratch scratch;
    const char *parent = getenv("TMPDIR");
    text_format(scratch.path, sizeof scratch.path, "%s/outlane-XXXXXX",
                parent && *parent ? parent : "/tmp");
    require(mkdtemp(scratch.path));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_remove(Scratch *scratch)
{
    if (*scratch->path) {
        nftw(scratch->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
    scratch->path[0] = '\0';
}

ScratchPath scratch_path(const Scratch *scratch, const char *name)
{
    ScratchPath path;
    text_format(path.text, sizeof path.text, "%s/%s", scratch->path, name);
    return path;
}

void scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(scratch_path(scratch, name).text, "wb");
    require(file);
    bool written = fwrite(bytes, 1, size, file) == size;
    require(fclose(file) == 0 && written);
}

bool scratch_has(const Scratch *scratch, const char *name)
{
    return access(scratch_path(scratch, name).text, F_OK) == 0;
}

int scratch_count(const Scratch *scratch)
{
    DIR *directory = opendir(scratch->path);
    require(directory);
    int count = 0;
    while (readdir(directory)) {
        count++;
    }
    closedir(directory);
    return count - 2;
}
