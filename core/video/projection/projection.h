/* Where a point of the table, at a height above the floor, lies in the picture. */
#ifndef OUTLANE_VIDEO_PROJECTION_PROJECTION_H
#define OUTLANE_VIDEO_PROJECTION_PROJECTION_H

#include "base/vec.h"

/* A quantity that changes evenly along the table and with height. */
typedef struct Gradient {
    float start, per_y, per_height;
} Gradient;

/* A camera that looks straight up the table, so each row of the picture shows one y of any level
   plane. A flat camera is the case whose depth is 1 everywhere. */
typedef struct Projection {
    bool perspective;
    Vec3 eye;          /* zero for a flat camera */
    Gradient depth;    /* along the line of sight */
    Gradient down;     /* square to it, down the picture */
    float focal;       /* pixels for each unit, at a depth of 1 */
    Vec2 centre;       /* the pixel on the line of sight */
    int width, height; /* of the picture in perspective; a flat one is as large as the table */
} Projection;

static inline Projection projection_flat(float scale)
{
    return (Projection){.depth = {1, 0, 0}, .down = {0, 1, 0}, .focal = scale};
}

static inline float gradient_at(Gradient gradient, float y, float height)
{
    return gradient.start + gradient.per_y * y + gradient.per_height * height;
}

/* Pixels for each unit across the table. What is behind the eye counts as just in front of it. */
static inline float projection_scale(const Projection *projection, Vec2 at, float height)
{
    return projection->focal / maxf(gradient_at(projection->depth, at.y, height), 1);
}

/* How much taller than wide the picture shows a square that faces the camera. */
static inline float projection_stretch(const Projection *projection)
{
    return vec_length(vec(projection->down.per_y, projection->down.per_height));
}

static inline Vec2 project(const Projection *projection, Vec2 at, float height)
{
    Vec2 offset = vec(at.x - projection->eye.x, gradient_at(projection->down, at.y, height));
    return vec_along(projection->centre, offset, projection_scale(projection, at, height));
}

/* Of the whole picture of a table, in pixels. */
static inline Vec2 projection_size(const Projection *projection, Vec2 table)
{
    return projection->perspective ? vec((float)projection->width, (float)projection->height)
                                   : project(projection, table, 0);
}

/* The point of a level plane that a pixel shows. The pixel must lie below the horizon. */
static inline Vec2 unproject(const Projection *projection, Vec2 pixel, float height)
{
    Gradient depth = projection->depth;
    Gradient down = projection->down;
    Vec2 slope = vec_scale(vec_sub(pixel, projection->centre), 1 / projection->focal);
    float y = (slope.y * gradient_at(depth, 0, height) - gradient_at(down, 0, height)) /
              maxf(down.per_y - slope.y * depth.per_y, 1e-3f);
    return vec(projection->eye.x + slope.x * gradient_at(depth, y, height), y);
}

#endif
