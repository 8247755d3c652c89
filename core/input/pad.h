/* What the RetroPad's buttons and axes mean under the options. */
#ifndef OUTLANE_INPUT_PAD_H
#define OUTLANE_INPUT_PAD_H

#include "api/options.h"
#include "api/samples.h"
#include "base/vec.h"

#define AXIS_RANGE 32767.0f

/* The OutlaneButton bits of each action; 0 where the layout has none. */
typedef struct ButtonMap {
    uint16_t flipper[2]; /* by Side */
    uint16_t nudge_left, nudge_right, nudge_up;
    uint16_t pull, launch;
    uint16_t tilt_bob;
} ButtonMap;

ButtonMap pad_buttons(const OutlanePlayOptions *options);
/* The buttons that do in play, under these options, what those do in the shoulders layout. */
uint16_t pad_from_shoulders(const OutlanePlayOptions *options, uint16_t buttons);
/* A flipper's coil drive, 0 to 1. A trigger that is already `held` has a lower threshold. */
float pad_flipper_drive(OutlanePad pad, const OutlanePlayOptions *options, int side, bool held);
/* Turns a vector clockwise on screen by a multiple of 90 degrees, exactly. */
Vec2 pad_turn(Vec2 v, int degrees);

static inline float percent(int32_t value) { return (float)value / 100; }

/* Returns zero if v is shorter than `least`, so that decay ends, and caps its length at `most`. */
static inline Vec2 vec_bounded(Vec2 v, float least, float most)
{
    float length = vec_length(v);
    if (length < least) {
        return vec(0, 0);
    }
    return length > most ? vec_scale(v, most / length) : v;
}

#endif
