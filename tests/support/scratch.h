/* A temporary directory for a test's files. */
#ifndef OUTLANE_TESTS_SCRATCH_H
#define OUTLANE_TESTS_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Scratch {
    char path[256]; /* empty once removed */
} Scratch;

typedef struct ScratchPath {
    char text[512];
} ScratchPath;

Scratch scratch_create(void);
/* With everything in it. */
void scratch_remove(Scratch *scratch);
ScratchPath scratch_path(const Scratch *scratch, const char *name);
void scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size);
bool scratch_has(const Scratch *scratch, const char *name);
/* Its files and directories, not counting what those hold. */
int scratch_count(const Scratch *scratch);

#endif
