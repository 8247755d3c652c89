/* Files that a table holds as base64: one text, or a list of pieces. */
#ifndef OUTLANE_LOAD_EMBEDDED_H
#define OUTLANE_LOAD_EMBEDDED_H

#include "format/reader.h"

/* The CustomType of a field that holds one. */
#define EMBEDDED_TYPE(Type, read)                                                                  \
    {                                                                                              \
        "base64 text, or a list of pieces of it",                                                  \
            "{\"type\": [\"string\", \"array\"], \"items\": {\"type\": \"string\"}}",              \
            sizeof(Type), read, .is_media = true                                                   \
    }

/* At least the file's size. */
size_t embedded_room(const Node *node);
bool embedded_read(Reader *reader, const Node *node, uint8_t *bytes, size_t *size);
/* For a record's finish: the object must have exactly one of the two keys. */
bool embedded_check_keys(Reader *reader, const Node *object, const char *first, const char *second);

#endif
