/* Converts a table file to UTF-8 from whichever encoding an editor saved it in. */
#ifndef OUTLANE_FORMAT_ENCODING_H
#define OUTLANE_FORMAT_ENCODING_H

#include <stddef.h>

/* Takes UTF-8 and UTF-16, with or without a byte-order mark, and else Windows-1252. Lines end in
   \n, and a NUL inside the text becomes \x01. Terminated and for memory_free; NULL if
   memory runs out. */
char *encoding_to_utf8(const void *bytes, size_t size, size_t *length);
/* Maps an offset in encoding_to_utf8's result back to an offset in the file's bytes. */
size_t encoding_file_offset(const void *bytes, size_t size, size_t offset);

#endif
