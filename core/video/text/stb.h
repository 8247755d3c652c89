/* The memory that the stb libraries work in. */
#ifndef OUTLANE_VIDEO_TEXT_STB_H
#define OUTLANE_VIDEO_TEXT_STB_H

#include <stddef.h>

/* Set as a font's userdata, it serves stb_truetype in place of malloc, whose result stb_truetype
   does not always check. It takes up to 56 kB for its list of edges, and a few more for a glyph. */
typedef struct GlyphScratch {
    _Alignas(16) unsigned char bytes[96 * 1024];
    size_t used;
} GlyphScratch;

#endif
