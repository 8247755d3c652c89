/* Moves, turns and reflects parts by rewriting the numbers of their entries. All the copies of an
 * entry move together, and its mirror image moves the opposite way. */
#ifndef OUTLANE_EDIT_MOTION_H
#define OUTLANE_EDIT_MOTION_H

#include "edit/document.h"

void edit_move(const Document *document, Selection selection, Vec2 by, Change *change);
/* Clockwise. */
void edit_turn(const Document *document, Selection selection, float degrees, Vec2 about,
               Change *change);
/* Reflects in the upright line at x. */
void edit_flip(const Document *document, Selection selection, float x, Change *change);

typedef struct Entries {
    const Instance **items;
    int count;
} Entries;

/* The distinct entries of the selected parts, which last as long as the change. An assembly is left
   out unless all its parts are selected. With `groups`, a wholly selected use, or group with an
   "at", stands for its elements. */
Entries selection_entries(const Document *document, Selection selection, bool groups,
                          Change *change);
/* Whether the entry is a ready-made assembly. */
bool entry_is_assembly(const Document *document, const Instance *entry);
/* The refusal for a part that an assembly made. Returns false. */
bool refuse_generated(const Instance *assembly, Change *change);
void entry_move(const Document *document, const Instance *entry, Vec2 by, Change *change);

/* Of a transform that keeps lengths. */
Transform transform_invert(Transform transform);
/* What to write for a heading on the table, in coordinates that the transform places. */
double heading_to_write(Transform transform, float heading);

#endif
