/* File and path helpers. Any failure ends the command with the system's error message. */
#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#endif

/* Far above any table, script or picture, so that a wrong file cannot fill the memory. */
#define LARGEST_FILE ((size_t)64 << 20)
#define FIRST_READ ((size_t)64 << 10)

static _Noreturn void stop_at(const char *doing, const char *path)
{
    stop(STATUS_UNABLE, "cannot %s %s: %s", doing, path, strerror(errno));
}

Bytes file_load(const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) {
        stop_at("read", path);
    }
    Bytes bytes = {0};
    for (size_t room = FIRST_READ; bytes.size == room / 2 || !bytes.data; room *= 2) {
        if (room > LARGEST_FILE) {
            stop(STATUS_UNABLE, "%s is larger than %d MB", path, (int)(LARGEST_FILE >> 20));
        }
        bytes.data = checked_alloc(realloc(bytes.data, room + 1));
        bytes.size += fread(bytes.data + bytes.size, 1, room - bytes.size, file);
    }
    if (ferror(file)) {
        stop_at("read", path);
    }
    fclose(file);
    bytes.data[bytes.size] = '\0';
    return bytes;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

FILE *file_create(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        stop_at("write", path);
    }
    return file;
}

void file_close(FILE *file, const char *path)
{
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        stop_at("write", path);
    }
}

static bool move_over(const char *from, const char *to)
{
#ifdef _WIN32
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
#else
    return rename(from, to) == 0;
#endif
}

void file_replace(const char *path, const void *data, size_t size)
{
    char temporary[PATH_SIZE];
    snprintf(temporary, sizeof temporary, "%s.outlane-draft", path);
    FILE *file = fopen(temporary, "wb");
    if (!file) {
        stop_at("write", path);
    }
    bool written = fwrite(data, 1, size, file) == size;
    if (fclose(file) != 0 || !written || !move_over(temporary, path)) {
        int reason = errno;
        remove(temporary);
        errno = reason;
        stop_at("write", path);
    }
}

const char *path_quote(const char *path) { return strpbrk(path, " '()&;") ? "\"" : ""; }

void path_stem(char out[PATH_SIZE], const char *path)
{
    const char *name = path;
    for (const char *c = path; *c; c++) {
        if (*c == '/' || *c == '\\') {
            name = c + 1;
        }
    }
    const char *dot = strrchr(name, '.');
    snprintf(out, PATH_SIZE, "%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)),
             name);
}
