/* The built-in animations of a dot-matrix display. */
#ifndef OUTLANE_VIDEO_DISPLAY_EFFECTS_H
#define OUTLANE_VIDEO_DISPLAY_EFFECTS_H

#include "table/display_spec.h"
#include "video/canvas/canvas.h"

#define MAX_DOT_COLUMNS 192
/* Wide enough that an effect centred on any dot of the widest display still fills it. */
#define POLAR_WIDTH (2 * MAX_DOT_COLUMNS)
#define POLAR_HEIGHT (2 * STAGE_HEIGHT)

/* Each dot's bearing, in 256ths of a turn, and distance, from the middle. */
typedef struct Polar {
    uint8_t bearing[POLAR_HEIGHT][POLAR_WIDTH];
    uint8_t distance[POLAR_HEIGHT][POLAR_WIDTH];
} Polar;

typedef struct EffectPlay {
    const Polar *polar;
    Stencil dots; /* on the stage's plane */
    int x, y;     /* the centre */
    int frame;
    int brightness; /* 0 to 256 */
    bool calm;
} EffectPlay;

void polar_fill(Polar *polar);
/* Only ever brightens dots. */
void effect_draw(DisplayEffect effect, EffectPlay play);

#endif
