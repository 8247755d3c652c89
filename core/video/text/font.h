/* Lettering from the embedded faces, as shapes. It allocates: not for a frame. */
#ifndef OUTLANE_VIDEO_TEXT_FONT_H
#define OUTLANE_VIDEO_TEXT_FONT_H

#include "video/canvas/canvas.h"

typedef enum Face { FACE_BOLD, FACE_MEDIUM, FACE_CONDENSED, FACE_SEGMENTS, FACE_COUNT } Face;
typedef enum Align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

/* For FIELD_KEYWORD. */
extern const char *const face_keywords[];
extern const char *const align_keywords[];

/* Text is UTF-8, and "\n" starts a new line. A character that the face lacks comes from FACE_BOLD,
   or else is a question mark. */
typedef struct Lettering {
    Face face;
    float size;    /* the height of a capital */
    Align align;   /* about the anchor, which is level with the middle of the block of capitals */
    float spacing; /* added between letters, as a share of size */
    float fit;     /* if above 0, wider text is narrowed a little, then shrunk, to this width */
    float leading; /* from line to line, as a share of size; 0 for 1.45 */
    float slant;   /* how far a capital's top leans right, as a share of size */
} Lettering;

/* Of the widest line, after fitting. */
float font_width(const char *text, Lettering lettering);
/* The outlines, to fill or stroke. False if the arena is full. */
bool font_path(const char *text, Lettering lettering, Vec2 anchor, Arena *arena, Path *out);
/* One line centred on a contour, at its start, middle or end according to the alignment. */
bool font_path_along(const char *text, Lettering lettering, const Contour *guide, Arena *arena,
                     Path *out);

void font_draw(Canvas canvas, Transform transform, const char *text, Lettering lettering,
               Vec2 anchor, Paint paint);
/* Strokes the outlines so that they show by that width round letters drawn afterwards. */
void font_draw_outline(Canvas canvas, Transform transform, const char *text, Lettering lettering,
                       Vec2 anchor, float width, Paint paint);

#endif
