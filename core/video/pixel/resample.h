/* Scales pixel art by a fraction. A pixel that lies across the edge between two of the art's mixes
 * them, and all others are sharp. */
#ifndef OUTLANE_VIDEO_PIXEL_RESAMPLE_H
#define OUTLANE_VIDEO_PIXEL_RESAMPLE_H

#include "base/arena.h"
#include "video/canvas/surface.h"

/* Where a column or a row of the scaled picture comes from. */
typedef struct Tap {
    uint16_t first;
    uint16_t next_share; /* in 32nds, of the one after that */
} Tap;

typedef struct Resampler {
    Tap *taps;         /* they serve both columns and rows */
    uint16_t *rows[2]; /* scaled across, by the parity of the art's row */
    int period; /* what two of the art's pixels become at 1.5 or 2.5, which are quicker; else 0 */
} Resampler;

/* Whole numbers have a quicker way, and below a half two taps would skip pixels. */
static inline bool resampler_suits(float scale) { return scale > 0.5f && scale != floorf(scale); }
/* For pictures of that one's size. False if memory runs out. */
bool resampler_create(Resampler *resampler, float scale, Surface picture, Arena *arena);
/* Fills out, which shows the scaled picture from (x, y) on and lies within it. */
void resample(Resampler *resampler, Surface picture, Surface out, int x, int y);

#endif
