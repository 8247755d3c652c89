/* Makes, softens and reads shadow maps. */
#include "video/mesh/shadow_map.h"

/* In table units. */
#define SOFTNESS 3.0f
#define CORNER_REACH 13.0f
#define CORNER_OFFSET 6.0f
/* A point takes a plane's shadows in full if it is this far below its level, and none at it. */
#define LEVEL_FADE (6 * HEIGHT_STEPS)
#define CORNER_SHARE 200

bool shadow_map_create(ShadowMap *map, Box box, float scale, float base, int planes)
{
    /* For the floor, then for what is at about the height of plastics, of decks and of ramps. */
    static const float levels[SHADOW_PLANES] = {1.5f, 39, 52, 74};
    *map = (ShadowMap){.scale = scale, .count = planes};
    Rect area = rect_covering((Box){vec_scale(box.min, scale), vec_scale(box.max, scale)});
    bool made = true;
    for (int plane = 0; plane < planes; plane++) {
        map->levels[plane] = fragment_height(base + levels[plane]);
        made = stencil_create(&map->planes[plane], area) && made;
    }
    return made;
}

void shadow_map_free(ShadowMap *map)
{
    for (int plane = 0; plane < map->count; plane++) {
        stencil_free(&map->planes[plane]);
    }
}

void shadow_map_clear(ShadowMap *map)
{
    for (int plane = 0; plane < map->count; plane++) {
        stencil_clear(stencil_part(map->planes[plane], map->touched), 0);
    }
    map->touched = (Rect){0};
}

void shadow_map_touch(ShadowMap *map, Rect texels)
{
    if (!rect_empty(texels)) {
        map->touched = rect_empty(map->touched) ? texels : rect_around(map->touched, texels);
    }
}

void shadow_map_soften(ShadowMap *map)
{
    if (rect_empty(map->touched)) {
        return;
    }
    float reach = maxf(SOFTNESS * map->scale, 1.5f);
    map->touched = rect_widened(map->touched, blur_margin(reach));
    for (int plane = 0; plane < map->count; plane++) {
        stencil_blur(stencil_part(map->planes[plane], map->touched), reach);
    }
}

/* A wide blur of the shadows, moved back under what casts them. */
bool shadow_map_darken_corners(ShadowMap *map)
{
    Stencil floor = map->planes[0];
    Stencil wide;
    if (!stencil_create(&wide, floor.area)) {
        return false;
    }
    Vec2 shift = vec_scale(SHADOW_DIRECTION, CORNER_OFFSET * map->scale);
    Stencil moved = stencil_moved(floor, -roundi(shift.x), -roundi(shift.y));
    stencil_clear(wide, 255);
    stencil_intersect(wide, moved);
    stencil_blur(wide, CORNER_REACH * map->scale);
    for (int i = 0; i < floor.area.width * floor.area.height; i++) {
        int lit = (255 - floor.cover[i] * 7 / 8) * (255 - wide.cover[i] * CORNER_SHARE / 256);
        floor.cover[i] = (uint8_t)(255 - lit / 255);
    }
    stencil_free(&wide);
    return true;
}

ShadowLine shadow_line(const ShadowMap *map, int plane, Vec3 start, float step)
{
    Stencil stencil = map->planes[plane];
    Vec2 texel = vec_sub(shadow_map_texel(map, start),
                         vec((float)stencil.area.x + 0.5f, (float)stencil.area.y + 0.5f));
    if (!(texel.y >= 0 && texel.y < (float)stencil.area.height - 1 &&
          fabsf(texel.x) < 2 * CANVAS_MAX_SIDE)) {
        return (ShadowLine){0};
    }
    const uint8_t *above = stencil.cover + (ptrdiff_t)texel.y * stencil.pitch;
    return (ShadowLine){above,
                        above + stencil.pitch,
                        (int)(texel.y * 256) & 255,
                        (int)(texel.x * 65536),
                        (int)(minf(step * map->scale, CANVAS_MAX_SIDE) * 65536),
                        (unsigned)(stencil.area.width - 1) << 16};
}

/* From 0 to 255, interpolated between texels. */
static ALWAYS_INLINE int shadow_plane_read(const Stencil *plane, Vec2 texel)
{
    int x = (int)(texel.x * 256) - 128 - plane->area.x * 256;
    int y = (int)(texel.y * 256) - 128 - plane->area.y * 256;
    if (x < 0 || y < 0 || x >> 8 >= plane->area.width - 1 || y >> 8 >= plane->area.height - 1) {
        return 0;
    }
    const uint8_t *above = plane->cover + (ptrdiff_t)(y >> 8) * plane->pitch + (x >> 8);
    const uint8_t *below = above + plane->pitch;
    if ((above[0] | below[1]) == 0) {
        return 0;
    }
    int top = above[0] * 256 + (above[1] - above[0]) * (x & 255);
    int bottom = below[0] * 256 + (below[1] - below[0]) * (x & 255);
    return (top * 256 + (bottom - top) * (y & 255)) >> 16;
}

int shadow_map_read(const ShadowMap *map, Vec2 texel, int height)
{
    int plane = 1;
    while (plane < map->count && height >= map->levels[plane]) {
        plane++;
    }
    int shadow = plane < map->count ? shadow_plane_read(&map->planes[plane], texel) : 0;
    if (shadow == 0 || map->levels[plane] - height >= LEVEL_FADE) {
        return shadow;
    }
    int higher = plane + 1 < map->count ? shadow_plane_read(&map->planes[plane + 1], texel) : 0;
    return higher + (shadow - higher) * (map->levels[plane] - height) / LEVEL_FADE;
}
