/* The points by which a part is reshaped. */
#ifndef OUTLANE_EDIT_HANDLES_H
#define OUTLANE_EDIT_HANDLES_H

#include "edit/document.h"

/* The last five are also the keys that they set. */
#define HANDLE_KINDS(X)                                                                            \
    X(POINT, point)                                                                                \
    X(CONTROL, control)                                                                            \
    X(HEIGHT, height)                                                                              \
    X(RADIUS, radius) X(WIDTH, width) X(LENGTH, length) X(HEADING, heading) X(TO, to)

#define HANDLE_ENUM(NAME, name) HANDLE_##NAME,
typedef enum HandleKind { HANDLE_KINDS(HANDLE_ENUM) } HandleKind;

typedef struct Handle {
    HandleKind kind;
    Vec2 at, anchor;  /* on the table. A height's handle lies that far up it from its anchor */
    float value;      /* of a height, a size or a heading */
    int index, point; /* which height, or which segment of the path and which of its points */
} Handle;

typedef LIST_OF(Handle) Handles;

const char *handle_kind_name(HandleKind kind);
/* They last as long as the change. A part that an assembly made has none. */
Handles part_handles(const Document *document, int part, Change *change);

void edit_drag(const Document *document, int part, int handle, Vec2 to, Change *change);
/* Adds a corner to the part's path, in the stretch that is nearest. */
void edit_add_point(const Document *document, int part, Vec2 at, Change *change);
/* Removes a point of a path, or one of a ramp's heights. */
void edit_remove_point(const Document *document, int part, int handle, Change *change);

#endif
