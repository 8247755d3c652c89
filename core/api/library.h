/* The user's table files, which the list shows after the built-in ones. */
#ifndef OUTLANE_API_LIBRARY_H
#define OUTLANE_API_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

#define OUTLANE_MAX_LIBRARY 30000

typedef struct OutlaneNames {
    const char *const *items;
    int count;
} OutlaneNames;

/* The engine reads a file only when it is shown or opened, and keeps nothing for the others. */
typedef struct OutlaneLibrary {
    OutlaneNames files; /* in the list's order, and without the content */
    /* Reads from an offset until the file ends or there are that many bytes. False on an error. */
    bool (*read)(void *context, const char *name, size_t offset, void *bytes, size_t most,
                 size_t *size);
    void *context;
    /* Where the content is. These help to tell it from another table with the same id. */
    bool holds_content;
    OutlaneNames beside_content;
} OutlaneLibrary;

#endif
