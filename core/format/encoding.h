/* A file's bytes, however an editor saved them, as UTF-8. */
#ifndef OUTLANE_FORMAT_ENCODING_H
#define OUTLANE_FORMAT_ENCODING_H

#include <stddef.h>

/* Takes UTF-8 and UTF-16, with or without a byte-order mark, and else Windows-1252. Lines end in
   \n, and a NUL inside the text becomes \x01. Terminated and for the caller to free; NULL if
   memory runs out. */
char *encoding_to_utf8(const void *bytes, size_t size, size_t *length);
/* Where in the file's bytes the character stands that encoding_to_utf8 puts at this offset. */
size_t encoding_file_offset(const void *bytes, size_t size, size_t offset);

#endif
