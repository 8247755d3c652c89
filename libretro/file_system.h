/* The two ways to reach files: the operating system's, and the frontend's VFS. */
#ifndef OUTLANE_LIBRETRO_FILE_SYSTEM_H
#define OUTLANE_LIBRETRO_FILE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

#include "files.h"

/* Paths are UTF-8. A function that returns an int returns 0, or an errno value. */
typedef struct FileSystem {
    /* Reads from an offset, until the file ends or there are that many bytes. */
    int (*read)(const char *path, size_t offset, void *bytes, size_t most, size_t *size);
    /* Returns once the bytes are on the disk. */
    int (*write)(const char *path, const void *bytes, size_t size);
    /* EEXIST means that it cannot replace a file that is already there. */
    int (*rename)(const char *from, const char *to);
    void (*remove)(const char *path);
    /* Visits each name in a folder. The visitor may remove that file. */
    void (*list)(const char *folder, FileVisitor *visit, const void *context);
} FileSystem;

extern const FileSystem native_files;
/* Waits until a file that was written by other means is on the disk. A path that the operating
   system does not know is no error. */
int native_files_sync(const char *path);

/* NULL if the frontend has no VFS. */
const FileSystem *frontend_files(void);

#endif
