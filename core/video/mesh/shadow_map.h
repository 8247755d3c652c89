/* The shadows that solids cast, as they would lie on the floor if nothing else caught them. */
#ifndef OUTLANE_VIDEO_MESH_SHADOW_MAP_H
#define OUTLANE_VIDEO_MESH_SHADOW_MAP_H

#include "video/canvas/canvas.h"
#include "video/composite/shadow.h"
#include "video/mesh/vec3.h"

#define SHADOW_PLANES 4

/* Each plane holds the shadows of all that is above its level, so that a ramp shades the plastic
   under it and the plastic does not shade itself. */
typedef struct ShadowMap {
    float scale; /* texels for each unit */
    int count;
    float levels[SHADOW_PLANES];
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
static inline void shadow_map_add(ShadowMap *map, int x, int y, float height, int opacity)
{
    for (int plane = 0; plane < map->count && height > map->levels[plane]; plane++) {
        uint8_t *cover = stencil_at(map->planes[plane], x, y);
        *cover = (uint8_t)mini(*cover + opacity, 255);
    }
}

/* From 0 to 255, interpolated between texels. */
static inline int shadow_plane_read(const Stencil *plane, Vec2 texel)
{
    int x = (int)(texel.x * 256) - 128 - plane->area.x * 256;
    int y = (int)(texel.y * 256) - 128 - plane->area.y * 256;
    if (x < 0 || y < 0 || x >> 8 >= plane->area.width - 1 || y >> 8 >= plane->area.height - 1) {
        return 0;
    }
    const uint8_t *above = plane->cover + (ptrdiff_t)(y >> 8) * plane->pitch + (x >> 8);
    const uint8_t *below = above + plane->pitch;
    int top = above[0] * 256 + (above[1] - above[0]) * (x & 255);
    int bottom = below[0] * 256 + (below[1] - below[0]) * (x & 255);
    return (top * 256 + (bottom - top) * (y & 255)) >> 16;
}

/* The shadow on a point of a solid, from what is well above it. */
int shadow_map_read(const ShadowMap *map, Vec3 point);

#endif
