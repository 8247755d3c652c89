/* Edits a table's text in place, so that its comments and layout stay as the author left them.
 *
 * A value is named by the first `depth` steps of a path. An edit does nothing if its place cannot
 * be found, as when an earlier edit took the text past a size limit: load the result to check it.
 */
#ifndef OUTLANE_TOOLS_SPLICE_H
#define OUTLANE_TOOLS_SPLICE_H

#include "files.h"

bool splice_find(const Bytes *text, const OutlanePathStep *path, int depth, OutlaneLocation *found);
/* Adds a missing member to its object with this value. Returns whether it was there already. */
bool splice_ensure(Bytes *text, const OutlanePathStep *path, int depth, const char *value);
void splice_replace(Bytes *text, const OutlanePathStep *path, int depth, const char *value);
/* Adds an item at the end of a list. A bare value becomes a list first. */
void splice_append(Bytes *text, const OutlanePathStep *path, int depth, const char *item);

#endif
