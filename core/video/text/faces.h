/* The embedded faces, one character at a time. Nothing here allocates. */
#ifndef OUTLANE_VIDEO_TEXT_FACES_H
#define OUTLANE_VIDEO_TEXT_FACES_H

#include <stb_truetype.h>

#include "video/text/font.h"

typedef struct OpenFace {
    stbtt_fontinfo info;
    float unit; /* one font unit, in capitals' heights; 0 until the face is opened */
} OpenFace;

/* Looking up a pair's kerning is slow, and setting a line asks for each pair several times. */
#define KEPT_ADVANCES 64
typedef struct KeptAdvance {
    uint32_t code, next; /* a code of 0 marks an empty place */
    Face face;
    float advance;
} KeptAdvance;

/* Start with all zero. A face is opened when first needed, which costs as much as drawing a letter,
   so keep one of these for as long as there is lettering to do. */
typedef struct Faces {
    OpenFace open[FACE_COUNT];
    KeptAdvance advances[KEPT_ADVANCES];
} Faces;

typedef struct Character {
    const OpenFace *face;
    int index;
} Character;

/* A character that the face lacks comes from FACE_BOLD, or else is a question mark. */
Character faces_find(Faces *faces, Face face, uint32_t code);
/* How far the pen moves, in capitals' heights. With a next character, and not 0, it is kerned. */
float faces_advance(Faces *faces, Face face, uint32_t code, uint32_t next);

/* In its face's own units. */
int character_kerning(Character character, Character next);
/* Likewise, from the pen on the baseline, with y down. */
Box character_bounds(Character character);
/* The pixels that those bounds cover, which may be none, at that height of a capital. A whole size
   puts the tops and feet of capitals on pixel edges. */
Rect character_area(Character character, Box bounds, float size);
/* Fills a stencil of that area's size, wherever it lies. */
void character_draw(Character character, float size, Stencil stencil);

#endif
