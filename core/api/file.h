/* A file that is already in memory. */
#ifndef OUTLANE_API_FILE_H
#define OUTLANE_API_FILE_H

#include <stddef.h>

/* Its bytes, which need no terminator, and the name that errors give it. */
typedef struct OutlaneFile {
    const char *name;
    const void *bytes;
    size_t size;
} OutlaneFile;

#endif
