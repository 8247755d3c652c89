/* The overlay that shows table authors what the ball really meets. */
#ifndef OUTLANE_VIDEO_COMPOSITE_HULLS_H
#define OUTLANE_VIDEO_COMPOSITE_HULLS_H

#include "physics/physics.h"
#include "video/composite/sprite.h"
#include "video/projection/projection.h"

/* Dims the view, then outlines every collision shape and ball on it. */
void hulls_draw(const DrawTarget *view, const Table *table, const PhysicsState *physics,
                const Projection *projection);

#endif
