/* Reads an assembly's elements with the changes that the table asks for in single pieces. */
#ifndef OUTLANE_LOAD_ASSEMBLIES_PIECES_H
#define OUTLANE_LOAD_ASSEMBLIES_PIECES_H

#include "format/reader.h"

typedef struct PieceChanges {
    const Node *pieces; /* by piece: false, or keys that replace its own; may be NULL */
    const char *prefix; /* for every name that the assembly gives */
    /* If it has a centre of its own, it is mirrored in that and then placed by its groups. */
    bool has_centre;
    float centre;
} PieceChanges;

/* Fills a `const Node *`. */
extern const CustomType pieces_type;

/* Each entry of the list names its piece in its "comment". A mirrored one is a left piece. */
bool pieces_read(Reader *reader, const Node *list, PieceChanges changes);

#endif
