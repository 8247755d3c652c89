/* Finds the user's tables, under outlane/tables in the frontend's system directory. */
#ifndef OUTLANE_LIBRETRO_LIBRARY_H
#define OUTLANE_LIBRETRO_LIBRARY_H

#include "content.h"

typedef struct NameList {
    char **items;
    int count, capacity;
    bool incomplete;
} NameList;

/* All zero is empty. It holds only the files' names. */
typedef struct Library {
    char folder[PATH_SIZE]; /* empty if the frontend has no system directory */
    NameList files, beside_content;
    bool scanned;
} Library;

/* Lists the files, without opening any, and gives them to the engine if they have changed. Content
   that is among them is given the name that it has there. */
void library_scan(Library *library, Content *content, Outlane *outlane);
void library_free(Library *library);

#endif
