/* A file that is already in memory. */
#ifndef OUTLANE_API_FILE_H
#define OUTLANE_API_FILE_H

#include <stddef.h>

/* The bytes need no terminator. The name is used in error messages. */
typedef struct OutlaneFile {
    const char *name;
    const void *bytes;
    size_t size;
} OutlaneFile;

#endif
