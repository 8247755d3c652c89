/* What answers a hit where it happens: a flash, sparks and rising points. */
#ifndef OUTLANE_VIDEO_EFFECTS_SPARKS_H
#define OUTLANE_VIDEO_EFFECTS_SPARKS_H

#include "video/effects/letters.h"
#include "video/effects/sketch.h"

/* Sparks that fly out from a pixel, slow down and fall. */
typedef struct Spray {
    Vec2 from;
    float reach, width; /* in pixels */
    float progress;     /* 0 to 1 */
    int count;
    uint32_t seed;
    Colour colour;
    bool festive; /* each has a colour of its own */
} Spray;

void spray_draw(Sketch *sketch, Spray spray);
void bursts_draw(Sketch *sketch);
/* Any that would overlap a moment's words are left out. */
void rising_points_draw(Sketch *sketch, Letters *letters, Rect words);
/* Makes the figures now, so that the first hit is no slower than later ones. */
void rising_points_prepare(Letters *letters, const Skin *skin, const Table *table);

#endif
