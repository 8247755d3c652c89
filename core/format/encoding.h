/* Converts a table file to UTF-8 from whichever encoding an editor saved it in. */
#ifndef OUTLANE_FORMAT_ENCODING_H
#define OUTLANE_FORMAT_ENCODING_H

#include <stddef.h>
#include <stdint.h>

typedef enum Encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

/* From the first two bytes, which do not tell Windows-1252 from UTF-8. */
Encoding encoding_of_start(const uint8_t *bytes, size_t size);
/* Takes UTF-8 and UTF-16, with or without a byte-order mark, and else Windows-1252. Lines end in
   \n, and a NUL inside the text becomes \x01. Terminated and for memory_free; NULL if
   memory runs out. */
char *encoding_to_utf8(const void *bytes, size_t size, size_t *length);
/* Maps an offset in encoding_to_utf8's result back to an offset in the file's bytes. */
size_t encoding_file_offset(const void *bytes, size_t size, size_t offset);

#endif
