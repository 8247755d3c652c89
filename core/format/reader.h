/* Turns nodes into the structs that Records describe, and collects every diagnostic on the way.
 *
 * A function that returns false, NULL or NONE has already said why. Nodes last only until the
 * table is loaded: keep a Place, or a copy from reader_keep.
 */
#ifndef OUTLANE_FORMAT_READER_H
#define OUTLANE_FORMAT_READER_H

#include "base/arena.h"
#include "base/text.h"
#include "base/vec.h"
#include "format/field.h"

/* What is being filled. So that one run reports every error, reading goes on after one: an earlier
   section may then hold zeroed entries, though never a NULL name. */
void *reader_document(Reader *reader);

/* Says what was expected, in lower case without a full stop. Returns false. */
bool reader_error(Reader *reader, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_warn(Reader *reader, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Reports `unknown NOUN "word"`, with the nearest match or else the advice. Returns false. */
bool reader_unknown(Reader *reader, Place place, const char *noun, const Nearest *nearest,
                    const char *advice);
/* Where a member's value stands, or else the object itself; the object may be NULL. */
Place reader_place(const Node *object, const char *key);

/* Zeroed memory that lasts as long as the table. */
void *reader_take(Reader *reader, size_t count, size_t size);
const char *reader_keep(Reader *reader, const char *text);
/* A custom reader for a value that is understood later: out is a `const Node **`. */
bool reader_keep_node(Reader *reader, const Node *node, void *out);
/* Zeroed memory that lasts until loading ends. */
void *reader_scratch(Reader *reader, size_t count, size_t size);
/* The table's own memory, for path_parse and the like. */
Arena *reader_arena(Reader *reader);

/* A NULL node gives the defaults. */
bool reader_record(Reader *reader, const Node *node, const Record *record, void *out);
/* Reads as the field says, straight into out: the field's offset is ignored. */
bool reader_field(Reader *reader, const Node *node, const Field *field, void *out);
/* Parses JSON made by the engine. Its nodes all claim to stand at place. */
const Node *reader_generated(Reader *reader, const char *json, Place place);
/* What the enclosing groups, mirrors and repeats do to the element being read. */
Transform reader_transform(const Reader *reader);
/* Replaces it, and returns the old one for the caller to put back. */
Transform reader_swap_transform(Reader *reader, Transform transform);
/* Counts work that a short file can multiply; a unit is about one value read. */
bool reader_spend(Reader *reader, Place place, size_t work);
int reader_error_count(const Reader *reader);

/* Names are letters, digits and underscores in any case, and are kept in lower case. */
const char *reader_declare(Reader *reader, Place place, const NameSpace *space, const char *name,
                           int index);
/* Silent: NONE if it is not declared yet. Counts as a use. */
int reader_find(Reader *reader, const NameSpace *space, const char *name);
/* As reader_find, but an unknown name is an error with a suggestion. */
int reader_lookup(Reader *reader, Place place, const NameSpace *space, const char *name);
/* True if an earlier error has cost the space some names. The caller should then fail without a
   word, since a name that it cannot find may be one of them. */
bool reader_excuse(Reader *reader, const NameSpace *space);
/* Offers every name of a space. */
void reader_suggest(Reader *reader, const NameSpace *space, Nearest *nearest);
/* Fills *index when the current section ends. index must point into reader_take's memory or the
   document. FIELD_REFERENCE does this for a name not yet declared, so the same holds for its
   record.
 */
void reader_refer(Reader *reader, Place place, const NameSpace *space, const char *name,
                  int *index);

#endif
