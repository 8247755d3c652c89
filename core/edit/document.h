/* One version of a table's text, opened for editing: its values' places, and each part's origin.
 * Offsets count the bytes of Document.text. The libretro core links nothing in this folder. */
#ifndef OUTLANE_EDIT_DOCUMENT_H
#define OUTLANE_EDIT_DOCUMENT_H

#include "api/locate.h"
#include "edit/change.h"
#include "format/reader_internal.h"
#include "table/table.h"

/* One reading of an entry of the text. A mirror or a repeat gives an entry several. */
typedef struct Instance {
    const Node *node;
    int parent;          /* the instance of the group, use or assembly round it, or NONE */
    int first, count;    /* of the elements that it comes to */
    int copy;            /* in its repeat, from 0 */
    bool mirrored;       /* by its own "mirror" */
    bool generated;      /* an assembly wrote it, so its node's span is not in the text */
    Transform transform; /* of a part's coordinates, or of those of a group's elements */
} Instance;

/* A table that has been read only as far as its elements. */
typedef struct Layout {
    Table table;
    Reader reader;
    LIST_OF(Instance) instances; /* each follows all that it holds */
    int *instance_of;            /* for each element */
    int part_count;              /* 0 if the elements have an error */
} Layout;

typedef struct Document {
    char *text; /* UTF-8, with lines that end in \n */
    int size;
    const Node *root; /* NULL if the text does not parse */
    Layout layout;
    Table *table; /* NULL if the text has an error */
    OutlaneDiagnostics diagnostics;
    Layout before_elements; /* what each reading of the elements starts from */
    bool has_sections;      /* whether it got that far */
} Document;

typedef struct Range {
    int from, to;
} Range;

typedef struct ValuePath {
    OutlanePathStep steps[MAX_DEPTH + 1];
    int depth;
} ValuePath;

/* Parts, as indices of elements. Where two share an entry, the earlier one leads. */
typedef struct Selection {
    const int *parts;
    int count;
} Selection;

/* NULL only if memory runs out. */
Document *document_open(const void *bytes, size_t size);
void document_close(Document *document);

/* Reads the elements as they would be after a change to them, and nothing else, so it is quick
   enough for each frame of a drag. The spans of its nodes are not the document's. */
void document_preview(const Document *document, Change *change, Layout *out);
void layout_free(Layout *layout);

/* The text after the change, which lasts as long as the change does. */
const char *document_after(const Document *document, Change *change);
/* The first error in a text, or "". It lasts as long as the change. */
const char *first_error(Change *change, const char *text);

static inline const Element *document_part(const Document *document, int part)
{
    return &document->layout.table.elements.items[part];
}

/* The innermost instance of a part that stands in the text. */
const Instance *document_entry(const Document *document, int part);
/* NULL for an entry of the top list. */
const Instance *document_parent(const Document *document, const Instance *instance);
/* Places an entry's coordinates on the table, leaving out its own repeat. */
Transform document_frame(const Document *document, const Instance *instance);
/* Refuses if any is not a part. */
bool document_check(const Document *document, Selection selection, Change *change);
bool selection_covers(Selection selection, const Instance *instance);

/* The innermost value whose key or text holds the offset, or NULL. The path may be NULL. */
const Node *document_node_at(const Document *document, int offset, ValuePath *path);
/* The object or list that holds a value. */
const Node *document_holder(const Document *document, const Node *node);
/* NULL if there is no such value. */
const Node *node_step(const Node *parent, OutlanePathStep step);
const Node *document_find(const Document *document, const ValuePath *path);
/* The offset of a line and column. */
int text_offset(const char *text, int line, int column);
/* The word, key or value that a diagnostic points at. */
Range document_problem_range(const Document *document, const OutlaneDiagnostic *diagnostic);

#endif
