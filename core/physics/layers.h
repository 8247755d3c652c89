/* Height: which surface a ball is on, and how it rides a ramp, leaves an edge and lands. */
#ifndef OUTLANE_PHYSICS_LAYERS_H
#define OUTLANE_PHYSICS_LAYERS_H

#include "physics/step.h"

#define ANY_HEIGHT (-1.0f)
/* In ball radii. A ball rolls on to a surface that is this little above or below it. */
#define STEP_UP 0.25f

/* Where a ball is on a ramp. */
typedef struct TrackPoint {
    Vec2 tangent;
    float sideways; /* from the centre line, to the right */
    float height;
    float gradient; /* height gained for each unit that the ball moves along the tangent */
    int beyond;     /* -1 before the entrance, 1 past the end, else 0 */
} TrackPoint;

static inline bool element_is_layer(const Element *element)
{
    return element->type == ELEMENT_RAMP || element->type == ELEMENT_PLATFORM;
}

/* NULL unless the layer is a ramp. */
static inline const Track *layer_track(const Table *table, int layer)
{
    if (layer == NONE || table->elements.items[layer].type != ELEMENT_RAMP) {
        return NULL;
    }
    return &table->world->tracks[table->elements.items[layer].slot];
}

/* The station that begins the stretch nearest to a point, of the whole ramp. The height tells
   apart stretches that cross, and may be ANY_HEIGHT. */
uint16_t track_nearest(const Track *track, Vec2 at, float height);
/* Searches outward from *station and updates it, so a ramp may cross itself. */
TrackPoint track_locate(const Track *track, Vec2 at, uint16_t *station);

/* Sets the ball down on a layer, as near as can be to its place and height. */
void layer_enter(const Table *table, Ball *ball, int layer);
/* Likewise, with EVENT_ENTER unless the layer is the floor. */
void layer_arrive(const Step *step, Ball *ball, int layer);
/* Lets the ball fall toward the highest platform under it, or else the floor. */
void layer_drop(const Step *step, Ball *ball);
/* Whether a ball that is on no ramp has yet to land. */
static inline bool ball_is_falling(const Ball *ball) { return ball->fall_speed != 0; }
/* After each step of a ball that is above the floor: its height, and any change of layer. */
void layers_follow(const Step *step, Ball *ball);

#endif
