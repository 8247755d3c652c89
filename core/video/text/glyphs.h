/* A cache of characters' masks, filled as they are needed, in memory taken beforehand. */
#ifndef OUTLANE_VIDEO_TEXT_GLYPHS_H
#define OUTLANE_VIDEO_TEXT_GLYPHS_H

#include "video/text/font.h"

/* The dot font joins the embedded faces. Its sizes are multiples of DOT_CAPITAL. */
enum { FACE_DOTS = FACE_COUNT, FACE_BOLD_DOTS };

typedef struct Font {
    int face;
    int size; /* a capital's height in pixels */
} Font;

typedef struct Glyphs Glyphs;

/* NULL if memory runs out. */
Glyphs *glyphs_create(int largest_size);
void glyphs_free(Glyphs *glyphs);
int glyphs_largest_size(const Glyphs *glyphs);
/* The pixels that a character covers, relative to the pen on the baseline. */
Rect glyphs_area(Glyphs *glyphs, Font font, uint32_t code);
/* How far the pen moves before the next character, which may be 0. */
float glyphs_advance(Glyphs *glyphs, Font font, uint32_t code, uint32_t next);
/* It may be wider than the area, and is clear there. Valid until the next call on the cache. */
Stencil glyphs_mask(Glyphs *glyphs, Font font, uint32_t code);

#endif
