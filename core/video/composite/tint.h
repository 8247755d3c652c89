/* Changes the light on pixels that have been drawn already, and the hue of a lamp's. */
#ifndef OUTLANE_VIDEO_COMPOSITE_TINT_H
#define OUTLANE_VIDEO_COMPOSITE_TINT_H

#include <string.h>

#include "stage/effects/lighting.h"
#include "video/composite/blend.h"

static inline bool tint_is_none(Tint tint) { return memcmp(&tint, &NO_TINT, sizeof tint) == 0; }

/* How strongly lamps light each pixel of a tile, up to FULL_GAIN. A tint spares it that much. */
typedef struct TileGlow {
    int16_t levels[TILE_SIDE][TILE_SIDE];
} TileGlow;

void tint_measure_glow(TileGlow *glow, const uint16_t *lit, const uint16_t *unlit, int pitch);
/* Dithered. The glow is NULL if no lamp lights the tile. The two may be the same pixels. */
void tint_tile(uint16_t *out, const uint16_t *from, int pitch, Tint tint, const TileGlow *glow);
/* Not dithered, for pixel art. */
void tint_row(uint16_t *row, int count, Tint tint);
Colour tint_colour(Colour colour, Tint tint);

/* Keeps the least and the greatest of three channels, and gives them the hue of a colour. */
void channels_take_hue(int channels[3], Colour hue);

#endif
