/* The core's only contact with the file system. */
#define _POSIX_C_SOURCE 200809L

#include "files.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

typedef struct WidePath {
    wchar_t text[PATH_SIZE];
} WidePath;

static WidePath widen(const char *path)
{
    WidePath wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, PATH_SIZE - 1);
    return wide;
}

static FILE *open_file(const char *path, bool writing)
{
    return _wfopen(widen(path).text, writing ? L"wb" : L"rb");
}

static bool flush_to_disk(FILE *file) { return _commit(_fileno(file)) == 0; }
static void remove_file(const char *path) { _wremove(widen(path).text); }
static unsigned process_id(void) { return (unsigned)GetCurrentProcessId(); }

static bool move_file(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExW(widen(from).text, widen(to).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}
#else
#include <unistd.h>

static FILE *open_file(const char *path, bool writing)
{
    return fopen(path, writing ? "wb" : "rb");
}
/* EINVAL means that the file system cannot sync, which must not stop scores from being saved. */
static bool flush_to_disk(FILE *file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
static void remove_file(const char *path) { (void)remove(path); }
static unsigned process_id(void) { return (unsigned)getpid(); }
static bool move_file(const char *from, const char *to) { return rename(from, to) == 0; }
#endif

static int last_error(void) { return errno ? errno : EIO; }

static int read_and_close(FILE *file, void *bytes, size_t most, size_t *size)
{
    *size = fread(bytes, 1, most, file);
    int error = ferror(file) ? last_error() : 0;
    (void)fclose(file);
    return error;
}

int files_read(const char *path, void *bytes, size_t most, size_t *size)
{
    FILE *file = open_file(path, false);
    *size = 0;
    return file ? read_and_close(file, bytes, most, size) : last_error();
}

int files_load(const char *path, size_t most, void **bytes, size_t *size)
{
    /* Pages that the file does not reach are never touched, so they cost no memory. */
    *bytes = malloc(most);
    return *bytes ? files_read(path, *bytes, most, size) : ENOMEM;
}

static int write_and_close(FILE *file, const void *bytes, size_t size)
{
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && flush_to_disk(file);
    int error = written ? 0 : last_error();
    if (fclose(file) != 0 && !error) {
        error = last_error();
    }
    return error;
}

int files_replace(const char *path, const void *bytes, size_t size)
{
    char temporary[PATH_SIZE];
    int length = snprintf(temporary, sizeof temporary, "%s.%u.tmp", path, process_id());
    if (length < 0 || length >= PATH_SIZE) {
        return ENAMETOOLONG;
    }
    FILE *file = open_file(temporary, true);
    if (!file) {
        return last_error();
    }
    int error = write_and_close(file, bytes, size);
    if (!error && !move_file(temporary, path)) {
        error = last_error();
    }
    if (error) {
        remove_file(temporary);
    }
    return error;
}
