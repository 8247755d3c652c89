/* The shadows that solids cast, as they would lie on the floor if nothing else caught them. */
#ifndef OUTLANE_VIDEO_MESH_SHADOW_MAP_H
#define OUTLANE_VIDEO_MESH_SHADOW_MAP_H

#include "video/composite/shadow.h"
#include "video/mesh/fragments.h"
#include "video/mesh/vec3.h"

#define SHADOW_PLANES 4

/* Each plane holds the shadows of all that is above its level, so that a ramp shades the plastic
   under it and the plastic does not shade itself. */
typedef struct ShadowMap {
    float scale; /* texels for each unit */
    int count;
    int levels[SHADOW_PLANES]; /* like every height here that is an int, as a fragment's */
    Stencil planes[SHADOW_PLANES];
    Rect touched;
} ShadowMap;

/* For shadows within a box of the floor, with the lowest plane just above that height. Free it even
   if this fails. */
bool shadow_map_create(ShadowMap *map, Box box, float scale, float base, int planes);
void shadow_map_free(ShadowMap *map);
void shadow_map_clear(ShadowMap *map);
void shadow_map_touch(ShadowMap *map, Rect texels);
/* Blurs what has been cast. Call it once, before reading. */
void shadow_map_soften(ShadowMap *map);
/* Darkens the lowest plane all round whatever stands on it. False if memory runs out. */
bool shadow_map_darken_corners(ShadowMap *map);

static inline Vec2 shadow_map_texel(const ShadowMap *map, Vec3 point)
{
    return vec_scale(vec_along(vec3_plan(point), SHADOW_DIRECTION, point.z * RAISED_SHADOW_LENGTH),
                     map->scale);
}

/* The texel must lie within the map. */
static inline void shadow_map_add(ShadowMap *map, int x, int y, int height, int opacity)
{
    for (int plane = 0; plane < map->count && height > map->levels[plane]; plane++) {
        uint8_t *cover = stencil_at(map->planes[plane], x, y);
        *cover = (uint8_t)mini(*cover + opacity, 255);
    }
}

/* A level line of evenly spaced points across a plane, for reading many quickly. */
typedef struct ShadowLine {
    const uint8_t *above, *below;
    int down;        /* from the one row to the other, in 256ths */
    int start, step; /* in 65536ths of a texel */
    unsigned end;    /* 0 if the line misses the plane */
} ShadowLine;

/* The line of a plane that starts at a point and takes steps of that many units to the right. */
ShadowLine shadow_line(const ShadowMap *map, int plane, Vec3 start, float step);

static inline int shadow_line_read(const ShadowLine *line, int index)
{
    unsigned x = (unsigned)line->start + (unsigned)line->step * (unsigned)index;
    if (x >= line->end) {
        return 0;
    }
    const uint8_t *above = line->above + (x >> 16);
    const uint8_t *below = line->below + (x >> 16);
    if ((above[0] | below[1]) == 0) {
        return 0;
    }
    int left = above[0] * 256 + (below[0] - above[0]) * line->down;
    int right = above[1] * 256 + (below[1] - above[1]) * line->down;
    return (left * 256 + (right - left) * (int)(x >> 8 & 255)) >> 16;
}

/* The shadow on a solid at that texel and height, from what is well above it. */
int shadow_map_read(const ShadowMap *map, Vec2 texel, int height);

#endif
