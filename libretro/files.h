/* Whole files, by UTF-8 path. Each int is 0, or an errno value. */
#ifndef OUTLANE_LIBRETRO_FILES_H
#define OUTLANE_LIBRETRO_FILES_H

#include <stddef.h>

#define PATH_SIZE 4096

typedef void FileVisitor(const char *name, const void *context);

/* Chooses between the frontend's VFS and the operating system. Call it before the others. */
void files_connect(void);
/* Reads at most that many bytes. */
int files_read(const char *path, void *bytes, size_t most, size_t *size);
int files_read_at(const char *path, size_t offset, void *bytes, size_t most, size_t *size);
/* Visits each name in a folder, and none if it is no folder. */
void files_list(const char *folder, FileVisitor *visit, const void *context);
/* As files_read, into new memory that the caller frees. */
int files_load(const char *path, size_t most, void **bytes, size_t *size);
/* Replaces a file atomically: after any failure or power cut, it is wholly old or wholly new. */
int files_replace(const char *path, const void *bytes, size_t size);
/* Clears up after any files_replace that was cut short, of a file whose name begins so. */
void files_recover(const char *folder, const char *prefix);

#endif
