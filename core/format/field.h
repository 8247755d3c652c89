/* Declarations of the table format. Parsing, the JSON Schema and the reference follow from them. */
#ifndef OUTLANE_FORMAT_FIELD_H
#define OUTLANE_FORMAT_FIELD_H

#include <stddef.h>

#include "base/colour.h"
#include "format/node.h"

typedef struct Reader Reader;
typedef struct Record Record;

/* An index that refers to nothing. */
#define NONE (-1)

#define TAG_NOT_STORED ((size_t)-1)

/* What a FIELD_LIST or FIELD_MAP fills. */
#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count;                                                                                 \
    }

/* Each with the C type that it fills. */
typedef enum FieldType {
    FIELD_NUMBER,  /* float */
    FIELD_INTEGER, /* int */
    FIELD_SCORE,   /* int64_t, 0 or more */
    FIELD_FLAG,    /* bool */
    FIELD_TEXT,    /* const char *, "" when absent; max limits its bytes (200 if 0) */
    FIELD_KEYWORD, /* int: an index into keywords */
    FIELD_COLOUR,  /* Colour: "#rgb" or "#rrggbb" with optional alpha, or a name; "ink/40" is 40% */
    FIELD_PAIR,    /* Vec2: two numbers, as written; the fallback fills both */
    FIELD_POINT,   /* Vec2, moved by the enclosing groups, mirrors and repeats */
    FIELD_HEADING, /* float, turned likewise */
    FIELD_PATH,    /* Path, moved likewise; a FIELD_ONE may be split into a list of strings */
    FIELD_REFERENCE, /* int: the index of a name in names, which may come later; NONE when absent */
    FIELD_RECORD,    /* the record's struct; it gets its defaults when absent */
    FIELD_CUSTOM,    /* whatever custom reads */
} FieldType;

typedef enum FieldShape {
    FIELD_ONE,
    FIELD_LIST, /* LIST_OF the type; one bare value is a list of one */
    /* LIST_OF a record whose first member is `const char *name`, written as an object. Every key
       is declared in names before any value is read. */
    FIELD_MAP,
} FieldShape;

typedef struct NamedColour {
    const char *name;
    Colour colour;
    bool defined; /* false until its own entry has been read */
} NamedColour;

typedef LIST_OF(NamedColour) NamedColours;

/* A set of names, such as a table's sounds. Name spaces are compared by address. */
typedef struct NameSpace {
    const char *noun; /* "sound" */
    bool warn_unused;
    bool placed;        /* mirrors and repeats change its names */
    const char *advice; /* for an unknown name, in place of a list of the known ones; may be NULL */
} NameSpace;

typedef struct CustomType {
    const char *noun;   /* for the reference: "expression" */
    const char *schema; /* a JSON Schema; NULL to use the field's record */
    size_t size;
    bool (*read)(Reader *reader, const Node *node, void *out);
    bool is_media; /* nothing copies it, so only the file's size limits the length of its text */
} CustomType;

/* Write as {"key", FIELD_NUMBER, offsetof(...), "One sentence for authors.", .max = 9}. */
typedef struct Field {
    const char *key;
    FieldType type;
    size_t offset;
    const char *help;
    bool required;
    bool elsewhere;  /* reader_record accepts the key, and leaves its reading to the caller */
    bool inherits;   /* if absent or an invalid number, the struct keeps its current value */
    bool varies;     /* the value when absent is not always the fallback: help says what it is */
    double fallback; /* for numbers, flags, keywords, colours, pairs and headings */
    double min, max; /* both 0: within ±100,000 */
    FieldShape shape;
    int most;                    /* entries in a list or map; 0 for no limit of its own */
    const char *const *keywords; /* ends with NULL */
    const NameSpace *names;
    const Record *record;
    const CustomType *custom;
} Field;

/* A JSON object. Any may also hold a "comment", which is ignored. */
struct Record {
    const char *name; /* unique in the format; for a variant, its tag */
    const char *help;
    size_t size;
    const Field *fields; /* read in this order; ends with a NULL key; may be NULL */
    /* The key of the field that a bare value, in place of the object, stands for. */
    const char *shorthand;
    /* Alternatives that add fields to the same struct; ends with NULL. The member named tag_key
       chooses one; without a tag_key, the first whose name is among the object's keys does. Its
       index is stored in the int at tag_offset. */
    const Record *const *variants;
    const char *tag_key;
    size_t tag_offset;     /* or TAG_NOT_STORED */
    const Record *sibling; /* another record that a custom reader accepts in the same place */
    /* Optional. begin runs before any field is read, and finish after all were read without an
       error; node is NULL when the whole record is absent. */
    void (*begin)(Reader *reader, const Node *node, void *out);
    bool (*finish)(Reader *reader, const Node *node, void *out);
    bool always_finish; /* even after an error, since later sections need what it works out */
};

#endif
