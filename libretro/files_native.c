/* Files through the operating system. */
#define _POSIX_C_SOURCE 200809L
/* Without this, a 32-bit system cannot list a folder whose entries have 64-bit numbers. */
#define _FILE_OFFSET_BITS 64

#include <dirent.h>
#include <errno.h>
#include <stdio.h>

#include "file_system.h"
#include "files.h"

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

static FILE *open_file(const char *path, const char *mode)
{
    return _wfopen(widen(path).text, widen(mode).text);
}

static bool flush_to_disk(FILE *file) { return _commit(_fileno(file)) == 0; }
static void remove_file(const char *path) { _wremove(widen(path).text); }

static int rename_file(const char *from, const char *to)
{
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return MoveFileExW(widen(from).text, widen(to).text, flags) ? 0 : EACCES;
}

static void list_folder(const char *folder, FileVisitor *visit, const void *context)
{
    _WDIR *entries = _wopendir(widen(folder).text);
    if (!entries) {
        return;
    }
    for (const struct _wdirent *entry; (entry = _wreaddir(entries));) {
        char name[PATH_SIZE];
        if (WideCharToMultiByte(CP_UTF8, 0, entry->d_name, -1, name, sizeof name, NULL, NULL)) {
            visit(name, context);
        }
    }
    _wclosedir(entries);
}
#else
#include <unistd.h>

static FILE *open_file(const char *path, const char *mode) { return fopen(path, mode); }
/* EINVAL means that the file system cannot sync, which must not stop scores from being saved. */
static bool flush_to_disk(FILE *file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
static void remove_file(const char *path) { (void)remove(path); }
static int rename_file(const char *from, const char *to) { return rename(from, to) ? errno : 0; }

static void list_folder(const char *folder, FileVisitor *visit, const void *context)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        visit(entry->d_name, context);
    }
    closedir(entries);
}
#endif

static int last_error(void) { return errno ? errno : EIO; }

static int read_file(const char *path, size_t offset, void *bytes, size_t most, size_t *size)
{
    FILE *file = open_file(path, "rb");
    if (!file) {
        return last_error();
    }
    bool placed = offset == 0 || fseek(file, (long)offset, SEEK_SET) == 0;
    *size = placed ? fread(bytes, 1, most, file) : 0;
    int error = !placed || ferror(file) ? last_error() : 0;
    (void)fclose(file);
    return error;
}

static int sync_and_close(FILE *file, bool written)
{
    int error = written && flush_to_disk(file) ? 0 : last_error();
    if (fclose(file) != 0 && !error) {
        error = last_error();
    }
    return error;
}

static int write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = open_file(path, "wb");
    if (!file) {
        return last_error();
    }
    return sync_and_close(file, fwrite(bytes, 1, size, file) == size && fflush(file) == 0);
}

int native_files_sync(const char *path)
{
    FILE *file = open_file(path, "r+b");
    return file ? sync_and_close(file, true) : 0;
}

const FileSystem native_files = {read_file, write_file, rename_file, remove_file, list_folder};
