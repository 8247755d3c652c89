/* A disc's face, kept once and turned as it is drawn.
 *
 * The fixed picture is black under it, apart from its sheen and whatever lies over it, so the face
 * is added to the picture, as far as each pixel shows it. Lamps' light is likewise added.
 */
#ifndef OUTLANE_VIDEO_COMPOSITE_TURNTABLE_H
#define OUTLANE_VIDEO_COMPOSITE_TURNTABLE_H

#include "video/composite/sprite.h"

/* A weight that shows all of the face. */
#define TURNTABLE_FULL 32

/* One row of the picture, in texels from the face's centre before it is turned. */
typedef struct TurntableRow {
    Vec2 first;   /* where its first pixel lies */
    float stride; /* across, from each pixel to the next */
} TurntableRow;

typedef struct Turntable {
    Rect area;
    const TurntableRow *rows;
    /* For each pixel of the area. Where one is not 0, the pixel lies over a texel from the edge. */
    const uint8_t *weights;
    const uint32_t *texels; /* as turntable_texel makes them */
    int side;
    bool fast;   /* too fast for the eye to miss smoothing, which takes most of the time */
    float turns; /* as last drawn */
    Vec2 across; /* the same, as the direction on the face of the picture's rows */
} Turntable;

/* RGB565 with its green moved up, which leaves each channel room to be multiplied by 32. */
static inline uint32_t turntable_texel(uint16_t pixel)
{
    return (pixel | (uint32_t)pixel << 16) & 0x07e0f81fU;
}

/* Returns whether that changes its picture. */
bool turntable_turn(Turntable *turntable, float turns, float turns_a_second);
/* Adds the face to an area of the picture. */
void turntable_draw(Surface picture, const Turntable *turntable, Rect area);

#endif
