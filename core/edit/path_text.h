/* A path's commands and numbers where they stand in the text, so that it can be reshaped without
 * being written afresh. Points are in the path's own coordinates. */
#ifndef OUTLANE_EDIT_PATH_TEXT_H
#define OUTLANE_EDIT_PATH_TEXT_H

#include "edit/document.h"

#define MOST_ARGUMENTS 7
#define ARC_TILT 2
#define ARC_SWEEP 4

/* In doubles, since a written decimal must survive being moved and moved back. */
typedef struct Exact {
    double x, y;
} Exact;

typedef struct Segment {
    char letter;  /* in the case that is written, or implied by the last command */
    int start;    /* of the letter, or of the first number if the letter is implied */
    bool implied; /* its letter */
    int argument_count, point_count;
    Range ranges[MOST_ARGUMENTS];
    double written[MOST_ARGUMENTS];
    /* What to write. The points are absolute: any control points, and then its end. */
    double arguments[MOST_ARGUMENTS];
    Exact points[3];
    bool removed;
} Segment;

typedef LIST_OF(Segment) PathText;

/* The node is a path's string, or its list of strings; or NULL, for no segments. The result lasts
   as long as the change. */
PathText path_text_read(const Document *document, const Node *node, Change *change);
/* Edits the numbers that differ. An H or V that no longer fits becomes an L. */
void path_text_write(const Document *document, PathText path, Change *change);
/* Splits a segment in two that meet at the point. A line gives lines, and a curve gives curves. */
void path_text_insert(const Document *document, PathText path, int index, Exact point,
                      Change *change);
/* Removes a segment's end, so that the next one starts where it did. */
void path_text_remove(const Document *document, PathText path, int index, Change *change);

static inline char segment_command(const Segment *segment) { return text_lower(segment->letter); }
static inline Vec2 exact_to_vec(Exact point) { return vec((float)point.x, (float)point.y); }
static inline Exact exact_rounded(Vec2 point)
{
    return (Exact){round_fine((double)point.x), round_fine((double)point.y)};
}

#endif
