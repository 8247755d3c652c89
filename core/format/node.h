/* A parsed JSON value, with its position in the file. */
#ifndef OUTLANE_FORMAT_NODE_H
#define OUTLANE_FORMAT_NODE_H

#include <stdbool.h>
#include <stdint.h>

/* From 1; columns count characters. */
typedef struct Place {
    int line, column;
} Place;

/* Byte offsets into the UTF-8 text that was scanned; encoding_file_offset maps them to the file. */
typedef struct TextSpan {
    int key_start;  /* the opening quote of the value's key; equal to start if it has no key */
    int start, end; /* end is one past the last byte */
    bool has_comma; /* a comma follows the value, perhaps after comments */
} TextSpan;

typedef enum NodeType {
    NODE_NULL,
    NODE_FLAG,
    NODE_NUMBER,
    NODE_TEXT,
    NODE_LIST,
    NODE_OBJECT
} NodeType;

typedef struct Node Node;
struct Node {
    NodeType type;
    int count; /* of children */
    const Node *first, *next;
    const char *key;   /* in an object; lower case unless it is one character long */
    const char *label; /* for errors: the key written before it, or before the list that it is in */
    const char *text;  /* of NODE_TEXT */
    double number;     /* of NODE_NUMBER, or 0 and 1 for NODE_FLAG */
    Place place, key_place;
    TextSpan span;
};

/* An object's member, or NULL if it has none of that key or is not an object. */
const Node *node_member(const Node *object, const char *key);
/* Whether the key is "comment" or "$schema", which the engine ignores. */
bool node_is_remark(const Node *member);
/* Whether the author wrote the member's key: a shorthand or the engine's own JSON has none. */
static inline bool node_key_is_written(const Node *member)
{
    return member->key_place.line != member->place.line ||
           member->key_place.column != member->place.column;
}
/* These also accept the value in quotes. They report nothing. */
bool node_number(const Node *node, double *out);
bool node_flag(const Node *node, bool *out);
/* Hashes a tree, ignoring layout, remarks, letter case and quotes around numbers. */
uint64_t node_fingerprint(const Node *node, uint64_t hash);

#endif
