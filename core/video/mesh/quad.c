/* Covers the pixels of a four-sided face exactly, for the picture and for the shadow map. */
#include "video/mesh/mesh.h"

#include <stdlib.h>

/* A smaller face, in square pixels, would not show. */
#define LEAST_AREA 0.004f
/* What a row and a face cost, in pixels visited. */
#define VISITS_PER_ROW 8
#define VISITS_PER_QUAD 40
#define STEEPEST (256.0f * HEIGHT_STEPS)

/* Coverage is counted in whole numbers: this many to a pixel's side. */
#define SIDE_BITS 8
#define SIDE (1 << SIDE_BITS)

/* A face in pixels from the corner of the area that it touches. */
typedef struct Quad {
    Rect area;
    F32x4 tops, bottoms, starts, slopes, windings; /* of its edges; a start is an x at a top */
    Vec2 middle;
    /* The change of a value for each pixel is these, times its differences along the diagonals. */
    Vec2 per_first, per_second;
} Quad;

static inline F32x4 rotated(F32x4 a) { return (F32x4){a[1], a[2], a[3], a[0]}; }

static inline F32x4 all_least(F32x4 a)
{
    a = f32x4_min(a, rotated(a));
    return f32x4_min(a, rotated(rotated(a)));
}

/* False if there is nothing to draw. */
static bool quad_prepare(Quad *quad, const Vec2 corners[4], Rect window)
{
    Vec2 first = vec_sub(corners[2], corners[0]);
    Vec2 second = vec_sub(corners[3], corners[1]);
    float twice_area = vec_cross(first, second);
    F32x4 x = {corners[0].x, corners[1].x, corners[2].x, corners[3].x};
    F32x4 y = {corners[0].y, corners[1].y, corners[2].y, corners[3].y};
    if (!(fabsf(twice_area) > 2 * LEAST_AREA) ||
        i32x4_any(f32x4_abs(x) + f32x4_abs(y) > FAR_PIXELS)) {
        return false;
    }
    Box box = {{all_least(x)[0], all_least(y)[0]}, {-all_least(-x)[0], -all_least(-y)[0]}};
    quad->area = rect_overlap(rect_covering(box), window);
    x -= (float)quad->area.x;
    y -= (float)quad->area.y;
    quad->per_first = vec_scale(vec(second.y, -second.x), 1 / twice_area);
    quad->per_second = vec_scale(vec(-first.y, first.x), 1 / twice_area);
    quad->middle = vec((x[0] + x[1] + x[2] + x[3]) / 4, (y[0] + y[1] + y[2] + y[3]) / 4);
    F32x4 fall = rotated(y) - y;
    I32x4 down = fall > 0;
    quad->tops = f32x4_min(y, rotated(y));
    quad->bottoms = f32x4_max(y, rotated(y));
    quad->starts = f32x4_select(down, x, rotated(x));
    quad->slopes = (rotated(x) - x) / f32x4_select(f32x4_abs(fall) > 1e-4f, fall, f32x4_of(1));
    quad->windings = f32x4_select(down, f32x4_of(1), f32x4_of(-1));
    return !rect_empty(quad->area);
}

/* Each cell gets the change in coverage from the pixel before it, in SIDE squared to a pixel. */
static inline void add_crossing(int32_t *cells, int left, int right, int rise)
{
    int x = left >> SIDE_BITS;
    int last = right >> SIDE_BITS;
    float rate = x < last ? (float)rise / (float)(right - left) : 0;
    int start = left;
    for (int risen = 0; x < last; x++) {
        int end = (x + 1) << SIDE_BITS;
        int part = (int)(rate * (float)(end - start)) - risen;
        int here = part * (end - left) / 2;
        cells[x] += here;
        cells[x + 1] += part * SIDE - here;
        risen += part;
        rise -= part;
        left = end;
    }
    int beyond = rise * ((left + right) / 2 - x * SIDE);
    cells[x] += rise * SIDE - beyond;
    cells[x + 1] += beyond;
}

/* Fills the cells of a row from *first up to the result. The caller must zero them again, and the
   one after. */
static int quad_cover_row(const Quad *quad, int row, int32_t *cells, int *first)
{
    float width = (float)(quad->area.width * SIDE - 1);
    F32x4 top = f32x4_clamp(quad->tops - (float)row, 0, 1);
    F32x4 bottom = f32x4_clamp(quad->bottoms - (float)row, 0, 1);
    F32x4 enters = quad->starts + (top + (float)row - quad->tops) * quad->slopes;
    F32x4 leaves = enters + (bottom - top) * quad->slopes;
    F32x4 steps =
        f32x4_from_i32(f32x4_to_i32(bottom * SIDE + 0.5f) - f32x4_to_i32(top * SIDE + 0.5f));
    I32x4 crossings[] = {f32x4_to_i32(f32x4_clamp(f32x4_min(enters, leaves) * SIDE, 0, width)),
                         f32x4_to_i32(f32x4_clamp(f32x4_max(enters, leaves) * SIDE, 0, width)),
                         f32x4_to_i32(steps * quad->windings)};
    int least = INT32_MAX;
    int most = -SIDE;
    for (int i = 0; i < 4; i++) {
        if (crossings[2][i] != 0) {
            add_crossing(cells, crossings[0][i], crossings[1][i], crossings[2][i]);
            least = mini(least, crossings[0][i]);
            most = maxi(most, crossings[1][i]);
        }
    }
    *first = least >> SIDE_BITS;
    return (most + SIDE) >> SIDE_BITS;
}

/* From 0 to 256, given the sum of the cells so far. */
static inline int cover_from(int32_t sum) { return mini((abs(sum) + SIDE / 2) >> SIDE_BITS, 256); }

static bool quad_spend(const MeshContext *mesh, const Quad *quad)
{
    mesh->bake->budget -= VISITS_PER_QUAD + (quad->area.width + VISITS_PER_ROW) * quad->area.height;
    return mesh->bake->budget > 0;
}

/* A colour that changes evenly over a face, and stays within what its corners have. */
typedef struct ColourSlope {
    F32x4 origin, per_x, per_y, least, most;
} ColourSlope;

static ColourSlope colour_slope(const Quad *quad, const Vertex *const corners[4])
{
    F32x4 a = corners[0]->colour;
    F32x4 b = corners[1]->colour;
    F32x4 c = corners[2]->colour;
    F32x4 d = corners[3]->colour;
    F32x4 per_x = (c - a) * quad->per_first.x + (d - b) * quad->per_second.x;
    F32x4 per_y = (c - a) * quad->per_first.y + (d - b) * quad->per_second.y;
    return (ColourSlope){(a + b + c + d) * 0.25f + per_x * (0.5f - quad->middle.x) +
                             per_y * (0.5f - quad->middle.y),
                         per_x, per_y, f32x4_min(f32x4_min(a, b), f32x4_min(c, d)),
                         f32x4_max(f32x4_max(a, b), f32x4_max(c, d))};
}

/* Likewise for a height, in HEIGHT_STEPS to a unit. */
typedef struct HeightSlope {
    float origin, per_x, per_y;
    int least, most;
} HeightSlope;

static HeightSlope height_slope(const Quad *quad, const Vertex *const corners[4])
{
    F32x4 z = (F32x4){corners[0]->point.z, corners[1]->point.z, corners[2]->point.z,
                      corners[3]->point.z} *
              HEIGHT_STEPS;
    Vec2 per = vec_along(vec_scale(quad->per_first, z[2] - z[0]), quad->per_second, z[3] - z[1]);
    /* A face that is nearly edge on could be steep enough to overflow an int. */
    per = vec(clampf(per.x, -STEEPEST, STEEPEST), clampf(per.y, -STEEPEST, STEEPEST));
    Vec2 from_middle = vec(clampf(0.5f - quad->middle.x, -CANVAS_MAX_SIDE, CANVAS_MAX_SIDE),
                           clampf(0.5f - quad->middle.y, -CANVAS_MAX_SIDE, CANVAS_MAX_SIDE));
    return (HeightSlope){(z[0] + z[1] + z[2] + z[3]) / 4 + vec_dot(per, from_middle), per.x, per.y,
                         (int)all_least(z)[0], (int)-all_least(-z)[0]};
}

static inline int height_at(const HeightSlope *slope, float row_start, int x)
{
    return clampi((int)(row_start + slope->per_x * (float)x), slope->least, slope->most);
}

static inline Pixel colour_at(const ColourSlope *slope, F32x4 row_start, int x, int cover)
{
    F32x4 colour =
        f32x4_min(f32x4_max(row_start + slope->per_x * (float)x, slope->least), slope->most);
    U32x4 bits =
        (U32x4)f32x4_to_i32(f32x4_min(colour, f32x4_of(colour[3])) * ((float)cover / 256) + 0.5f);
    return bits[0] << 24 | bits[1] << 16 | bits[2] << 8 | bits[3];
}

void mesh_draw_quad(const MeshContext *mesh, const Vertex *const corners[4], const Solid *material)
{
    Fragments *fragments = mesh->fragments;
    Vec2 pixels[4] = {corners[0]->pixel, corners[1]->pixel, corners[2]->pixel, corners[3]->pixel};
    Quad quad;
    if (!quad_prepare(&quad, pixels, fragments->area) || !quad_spend(mesh, &quad)) {
        return;
    }
    ColourSlope colours = colour_slope(&quad, corners);
    HeightSlope heights = height_slope(&quad, corners);
    fragments_touch(fragments, quad.area);
    fragments->translucence = (uint8_t)(255 * material->translucence);
    int32_t *cells = mesh->cells;
    for (int row = 0; row < quad.area.height; row++) {
        int x;
        int end = quad_cover_row(&quad, row, cells, &x);
        int32_t *heads = fragments_head(fragments, quad.area.x, quad.area.y + row);
        F32x4 colour = colours.origin + colours.per_y * (float)row;
        float height = heights.origin + heights.per_y * (float)row;
        for (int32_t sum = 0; x < end; x++) {
            sum += cells[x];
            cells[x] = 0;
            int cover = cover_from(sum);
            if (cover > 0) {
                fragments_add(fragments, heads + x, colour_at(&colours, colour, x, cover),
                              height_at(&heights, height, x));
            }
        }
        cells[end] = 0;
    }
}

void mesh_cast_quad(const MeshContext *mesh, const Vertex *const corners[4], float strength)
{
    ShadowMap *map = mesh->shadows;
    if (map == NULL) {
        return;
    }
    Vec2 texels[4];
    for (int i = 0; i < 4; i++) {
        texels[i] = shadow_map_texel(map, corners[i]->point);
    }
    Quad quad;
    if (!quad_prepare(&quad, texels, map->planes[0].area) || !quad_spend(mesh, &quad)) {
        return;
    }
    HeightSlope heights = height_slope(&quad, corners);
    shadow_map_touch(map, quad.area);
    int opacity = (int)(strength * corners[0]->colour[3]);
    int32_t *cells = mesh->cells;
    for (int row = 0; row < quad.area.height; row++) {
        int x;
        int end = quad_cover_row(&quad, row, cells, &x);
        float height = heights.origin + heights.per_y * (float)row;
        for (int32_t sum = 0; x < end; x++) {
            sum += cells[x];
            cells[x] = 0;
            shadow_map_add(map, quad.area.x + x, quad.area.y + row, height_at(&heights, height, x),
                           (cover_from(sum) * opacity + 128) >> 8);
        }
        cells[end] = 0;
    }
}

void mesh_face(const MeshContext *mesh, const Vertex *const corners[4], Vec3 normal,
               const Solid *material)
{
    Vec3 to_light = vec3_at(vec_scale(SHADOW_DIRECTION, -RAISED_SHADOW_LENGTH), 1);
    if (vec3_dot(normal, vec3_sub(mesh->projection->eye, corners[0]->point)) > 0) {
        mesh_draw_quad(mesh, corners, material);
    }
    if (vec3_dot(normal, to_light) > 0) {
        mesh_cast_quad(mesh, corners, 1);
    }
}
