/* Reads and replaces whole files, through the frontend's VFS if it has one. */
#define _POSIX_C_SOURCE 200809L

#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "file_system.h"

/* Enough for most tables in one read. */
#define FIRST_CAPACITY (256U << 10)
#define TEMPORARY_SUFFIX ".tmp"
#define OLD_SUFFIX ".replaced"
/* Room for the longer of those, with a process id. */
#define LONGEST_SUFFIX 24

static const FileSystem *files = &native_files;

void files_connect(void)
{
    const FileSystem *offered = frontend_files();
    files = offered ? offered : &native_files;
}

int files_read_at(const char *path, size_t offset, void *bytes, size_t most, size_t *size)
{
    *size = 0;
    return files->read(path, offset, bytes, most, size);
}

int files_read(const char *path, void *bytes, size_t most, size_t *size)
{
    return files_read_at(path, 0, bytes, most, size);
}

void files_list(const char *folder, FileVisitor *visit, const void *context)
{
    files->list(folder, visit, context);
}

int files_load(const char *path, size_t most, void **bytes, size_t *size)
{
    for (size_t capacity = FIRST_CAPACITY;; capacity *= 2) {
        capacity = capacity < most ? capacity : most;
        *bytes = malloc(capacity);
        int error = *bytes ? files_read(path, *bytes, capacity, size) : ENOMEM;
        if (error || *size < capacity || capacity == most) {
            return error;
        }
        free(*bytes);
    }
}

/* For a file system that cannot rename over a file. If this is cut short, files_recover finds the
   old one. */
static int swap_in(const char *temporary, const char *path)
{
    char old[PATH_SIZE];
    text_format(old, sizeof old, "%s" OLD_SUFFIX, path);
    files->remove(old);
    int error = files->rename(path, old);
    if (error) {
        return error;
    }
    error = files->rename(temporary, path);
    if (error) {
        files->rename(old, path);
    } else {
        files->remove(old);
    }
    return error;
}

int files_replace(const char *path, const void *bytes, size_t size)
{
    if (strlen(path) >= PATH_SIZE - LONGEST_SUFFIX) {
        return ENAMETOOLONG;
    }
    /* With the process id, two copies of the core never write into one temporary file. */
    char temporary[PATH_SIZE];
    text_format(temporary, sizeof temporary, "%s.%u" TEMPORARY_SUFFIX, path, (unsigned)getpid());
    int error = files->write(temporary, bytes, size);
    error = error ? error : files->rename(temporary, path);
    error = error == EEXIST ? swap_in(temporary, path) : error;
    if (error) {
        files->remove(temporary);
    }
    return error;
}

typedef struct Family {
    const char *folder, *prefix;
} Family;

static bool is_temporary(const char *name)
{
    const char *suffix = strrchr(name, '.');
    if (!suffix || strcmp(suffix, TEMPORARY_SUFFIX) != 0) {
        return false;
    }
    const char *id = suffix;
    while (id > name && text_is_digit(id[-1])) {
        id--;
    }
    return id < suffix && id > name && id[-1] == '.';
}

static void recover_file(const char *name, const void *context)
{
    const Family *family = context;
    if (strncmp(name, family->prefix, strlen(family->prefix)) != 0) {
        return;
    }
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", family->folder, name);
    const char *suffix = strrchr(path, '.');
    if (is_temporary(name)) {
        files->remove(path);
    } else if (suffix && strcmp(suffix, OLD_SUFFIX) == 0) {
        char original[PATH_SIZE];
        char first = 0;
        size_t size = 0;
        text_copy(original, (size_t)(suffix - path) + 1, path);
        int error = files_read(original, &first, 1, &size);
        if (error == ENOENT) {
            files->rename(path, original);
        } else if (!error) {
            files->remove(path);
        }
    }
}

void files_recover(const char *folder, const char *prefix)
{
    files->list(folder, recover_file, &(Family){folder, prefix});
}
