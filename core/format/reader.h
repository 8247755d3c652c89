/* Turns nodes into the structs that Records describe, and collects every diagnostic on the way.
 *
 * A function that returns false, NULL or NONE has already reported the error. Nodes last only until
 * the table is loaded: keep a Place, or a copy from reader_keep.
 */
#ifndef OUTLANE_FORMAT_READER_H
#define OUTLANE_FORMAT_READER_H

#include "base/arena.h"
#include "base/text.h"
#include "base/vec.h"
#include "format/field.h"

/* The struct being filled. Reading continues after an error so that one run reports them all, so an
   earlier section may hold zeroed entries, though never a NULL name. */
void *reader_document(Reader *reader);

/* The message should say what was expected, in lower case without a full stop. Returns false. */
bool reader_error(Reader *reader, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_warn(Reader *reader, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Reports `unknown NOUN "word"`, with the nearest match or else the advice. Returns false. */
bool reader_unknown(Reader *reader, Place place, const char *noun, const Nearest *nearest,
                    const char *advice);
/* The position of a member's value, or of the object (which may be NULL) if the key is absent. */
Place reader_place(const Node *object, const char *key);

/* Zeroed memory that lasts as long as the table. */
void *reader_take(Reader *reader, size_t count, size_t size);
const char *reader_keep(Reader *reader, const char *text);
/* A custom reader that only stores the node, to be read later: out is a `const Node **`. */
bool reader_keep_node(Reader *reader, const Node *node, void *out);
/* Zeroed memory that lasts until loading ends. */
void *reader_scratch(Reader *reader, size_t count, size_t size);
/* The table's own memory, for path_parse and the like. */
Arena *reader_arena(Reader *reader);

/* A NULL node gives the defaults. */
bool reader_record(Reader *reader, const Node *node, const Record *record, void *out);
/* Reads as the field says, straight into out: the field's offset is ignored. */
bool reader_field(Reader *reader, const Node *node, const Field *field, void *out);
/* Parses JSON that the engine generated. All its nodes get `place` as their position. */
const Node *reader_generated(Reader *reader, const char *json, Place place);
/* What the enclosing groups, mirrors and repeats do to the element being read. */
Transform reader_transform(const Reader *reader);
/* Replaces that transform, and returns the old one for the caller to restore. */
Transform reader_swap_transform(Reader *reader, Transform transform);
/* Charges work against MAX_WORK, and fails once that is used up. A unit is about one value read. */
bool reader_spend(Reader *reader, Place place, size_t work);
int reader_error_count(const Reader *reader);

/* Names are letters, digits and underscores in any case, and are kept in lower case. */
const char *reader_declare(Reader *reader, Place place, const NameSpace *space, const char *name,
                           int index);
/* Returns the name's index and marks it used; NONE, with no error, if it is not declared yet. */
int reader_find(Reader *reader, const NameSpace *space, const char *name);
/* As reader_find, but an unknown name is an error with a suggestion. */
int reader_lookup(Reader *reader, Place place, const NameSpace *space, const char *name);
/* True if an earlier error kept some of the space's names from being declared. The caller should
   then fail without a message, since the name that it cannot find may be one of them. */
bool reader_excuse(Reader *reader, const NameSpace *space);
/* Passes the space's names to nearest_offer. */
void reader_suggest(Reader *reader, const NameSpace *space, Nearest *nearest);
/* Fills *index when the current section ends, so index must point into reader_take's memory or the
   document. FIELD_REFERENCE calls this, so the same holds for any record with such a field. */
void reader_refer(Reader *reader, Place place, const NameSpace *space, const char *name,
                  int *index);

#endif
