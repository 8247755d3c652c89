/* Edits a table's text in place, so that its comments and layout stay as the author left them.
 *
 * The text must be one that loads. A value is known by the offset of its first byte.
 */
#ifndef OUTLANE_TOOLS_SPLICE_H
#define OUTLANE_TOOLS_SPLICE_H

#include "files.h"

size_t splice_root(const Bytes *text);
/* The value of an object's member, or 0 if it has none of that key. */
size_t splice_find(const Bytes *text, size_t object, const char *key);
/* The same, but a member that is missing is added first with that value. */
size_t splice_member(Bytes *text, size_t object, const char *key, const char *value, int depth);
void splice_replace(Bytes *text, size_t value, const char *replacement);
/* Adds an item after the last. A bare value becomes a list. */
void splice_append(Bytes *text, size_t list, const char *item, int depth);

#endif
