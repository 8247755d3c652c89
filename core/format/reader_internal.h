/* The inside of a Reader, shared by the files of format/ and by the loader. */
#ifndef OUTLANE_FORMAT_READER_INTERNAL_H
#define OUTLANE_FORMAT_READER_INTERNAL_H

#include "api/diagnostics.h"
#include "format/limits.h"
#include "format/reader.h"

#define NAME_BUCKETS 8192

typedef struct Name Name;
typedef struct Pending Pending;
typedef struct IncompleteSpace IncompleteSpace;
typedef struct Expansion Expansion;

/* What the enclosing groups, mirrors and repeats do to an element. */
typedef struct Placement {
    Transform transform;
    bool swaps_sides; /* left and right change places in elements' names */
    const char *mark; /* what # stands for in them, or NULL */
    int copy, copies; /* in the innermost repeat, counting from 0; both 0 outside any */
} Placement;

/* An error message that ends in a list of valid words. Initialise text with its opening. */
typedef struct Choices {
    char text[sizeof((OutlaneDiagnostic){0}.message)];
    int count;
    bool full;
} Choices;

struct Reader {
    void *document;
    Arena *arena; /* the document's memory */
    const NamedColours *colours;
    OutlaneDiagnostics *diagnostics;
    int errors;   /* includes duplicates, which diagnostics leaves out */
    bool stopped; /* a limit was passed, and nothing more is read */
    Place place;  /* of the value being read */
    size_t work;
    bool prices_paths; /* their curves and points count as work, and not just their text */
    Arena scratch;
    Placement placement;
    Expansion *expansion; /* the loader's own, while it expands groups */
    const Node *root;
    /* Optional: sees each object that was read without an error, once for its record and once for
       each variant that it chose. */
    void (*review)(Reader *reader, const Record *record, const Node *object, const void *out);
    Name **buckets;
    Name *first_name, *last_name;
    Pending *pending;
    IncompleteSpace *incomplete_spaces;
};

extern const NameSpace colour_names;

/* A whole file. Duplicate keys are reported, but still give a tree. */
const Node *reader_parse(Reader *reader, const void *bytes, size_t size);
/* Reports `expected WHAT for "key", but found ...`, with the key that the author wrote. Returns
 * false. */
bool reader_expected(Reader *reader, const Node *node, const char *what);
/* Adds a whole word or, when there is no more room, "...". */
void choices_add(Choices *choices, const char *word);
/* Puts the diagnostics in their final order. */
void reader_sort(Reader *reader);

/* The index of the variant that an object chooses, or NONE. Reports nothing. */
int record_variant(const Node *node, const Record *record);
/* Reads one value of a type other than a record or a custom one; a NULL node gives the fallback. */
bool value_read(Reader *reader, const Node *node, const Field *field, void *out);
size_t value_size(FieldType type);

/* Notes that an error has kept some of the space's names from being declared. */
void names_lose(Reader *reader, const NameSpace *space);
/* Resolves the references that reader_refer deferred. */
void names_resolve(Reader *reader);
void names_warn_unused(Reader *reader);

#endif
