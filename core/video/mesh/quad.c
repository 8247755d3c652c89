/* Covers the pixels of a four-sided face exactly, for the picture and for the shadow map. */
#include "video/mesh/mesh.h"

/* A smaller face, in square pixels, would not show. */
#define LEAST_AREA 0.004f
/* What a row and a face cost, in pixels visited. */
#define VISITS_PER_ROW 8
#define VISITS_PER_QUAD 40

typedef struct QuadEdge {
    float top, bottom, x, slope, winding;
} QuadEdge;

/* A face in pixels from the corner of the area that it touches. */
typedef struct Quad {
    Rect area;
    QuadEdge edges[4];
    int edge_count;
    Vec2 middle;
    /* The change of a value for each pixel is these, times its differences along the diagonals. */
    Vec2 per_first, per_second;
} Quad;

/* False if there is nothing to draw. */
static bool quad_prepare(Quad *quad, const Vec2 corners[4], Rect window)
{
    Vec2 first = vec_sub(corners[2], corners[0]);
    Vec2 second = vec_sub(corners[3], corners[1]);
    float twice_area = vec_cross(first, second);
    Box box = {corners[0], corners[0]};
    for (int i = 1; i < 4; i++) {
        box = box_join(box, (Box){corners[i], corners[i]});
    }
    Box far = box_around(vec(0, 0), FAR_PIXELS);
    if (!(fabsf(twice_area) > 2 * LEAST_AREA) || !box_holds(far, box.min) ||
        !box_holds(far, box.max)) {
        return false;
    }
    quad->area = rect_overlap(rect_covering(box), window);
    Vec2 origin = vec((float)quad->area.x, (float)quad->area.y);
    quad->per_first = vec_scale(vec(second.y, -second.x), 1 / twice_area);
    quad->per_second = vec_scale(vec(-first.y, first.x), 1 / twice_area);
    quad->middle = vec(0, 0);
    quad->edge_count = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 a = vec_sub(corners[i], origin);
        Vec2 b = vec_sub(corners[(i + 1) & 3], origin);
        quad->middle = vec_along(quad->middle, a, 0.25f);
        if (fabsf(a.y - b.y) > 1e-4f) {
            float slope = (b.x - a.x) / (b.y - a.y);
            quad->edges[quad->edge_count++] = a.y < b.y ? (QuadEdge){a.y, b.y, a.x, slope, 1}
                                                        : (QuadEdge){b.y, a.y, b.x, slope, -1};
        }
    }
    return !rect_empty(quad->area);
}

/* Each cell gets the change in coverage from the pixel before it. */
static void add_crossing(float *cells, float left, float right, float rise)
{
    int x = (int)left;
    int last = (int)right;
    float rate = x < last ? rise / (right - left) : 0;
    for (; x < last; x++) {
        float width = (float)(x + 1) - left;
        float part = rate * width;
        cells[x] += part * width / 2;
        cells[x + 1] += part - part * width / 2;
        rise -= part;
        left = (float)(x + 1);
    }
    float middle = (left + right) / 2 - (float)x;
    cells[x] += rise - rise * middle;
    cells[x + 1] += rise * middle;
}

/* Fills the cells of a row from *first up to the result. The caller must zero them again, and the
   one after. */
static int quad_cover_row(const Quad *quad, int row, float *cells, int *first)
{
    float width = (float)quad->area.width - 0.001f;
    float least = width;
    float most = -1;
    for (int i = 0; i < quad->edge_count; i++) {
        const QuadEdge *edge = &quad->edges[i];
        float top = maxf(edge->top, (float)row);
        float bottom = minf(edge->bottom, (float)(row + 1));
        if (top < bottom) {
            float a = edge->x + (top - edge->top) * edge->slope;
            float b = edge->x + (bottom - edge->top) * edge->slope;
            float left = clampf(minf(a, b), 0, width);
            float right = clampf(maxf(a, b), 0, width);
            add_crossing(cells, left, right, (bottom - top) * edge->winding);
            least = minf(least, left);
            most = maxf(most, right);
        }
    }
    *first = (int)least;
    return (int)(most + 1);
}

static bool quad_spend(const MeshContext *mesh, const Quad *quad)
{
    mesh->bake->budget -= VISITS_PER_QUAD + (quad->area.width + VISITS_PER_ROW) * quad->area.height;
    return mesh->bake->budget > 0;
}

/* A value that changes evenly over a face, and stays within what its corners have. */
typedef struct Slope4 {
    F32x4 origin, per_x, per_y, least, most;
} Slope4;

static Slope4 slope_of(const Quad *quad, F32x4 a, F32x4 b, F32x4 c, F32x4 d)
{
    Slope4 slope = {.per_x = (c - a) * quad->per_first.x + (d - b) * quad->per_second.x,
                    .per_y = (c - a) * quad->per_first.y + (d - b) * quad->per_second.y,
                    .least = f32x4_min(f32x4_min(a, b), f32x4_min(c, d)),
                    .most = f32x4_max(f32x4_max(a, b), f32x4_max(c, d))};
    slope.origin = (a + b + c + d) * 0.25f + slope.per_x * (0.5f - quad->middle.x) +
                   slope.per_y * (0.5f - quad->middle.y);
    return slope;
}

static inline F32x4 slope_at(const Slope4 *slope, F32x4 row_start, int x)
{
    return f32x4_min(f32x4_max(row_start + slope->per_x * (float)x, slope->least), slope->most);
}

static Slope4 height_slope(const Quad *quad, const Vertex *const corners[4], float steps)
{
    F32x4 heights[4];
    for (int i = 0; i < 4; i++) {
        heights[i] = f32x4_of(clampf(corners[i]->point.z, 0, 255) * steps);
    }
    return slope_of(quad, heights[0], heights[1], heights[2], heights[3]);
}

static inline Pixel covered_pixel(F32x4 colour, float cover)
{
    U32x4 bits = (U32x4)f32x4_to_i32(f32x4_min(colour, f32x4_of(colour[3])) * cover + 0.5f);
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
    Slope4 colours = slope_of(&quad, corners[0]->colour, corners[1]->colour, corners[2]->colour,
                              corners[3]->colour);
    Slope4 heights = height_slope(&quad, corners, HEIGHT_STEPS);
    fragments_touch(fragments, quad.area);
    fragments->translucence = (uint8_t)(255 * material->translucence);
    float *cells = mesh->cells;
    for (int row = 0; row < quad.area.height; row++) {
        int x;
        int end = quad_cover_row(&quad, row, cells, &x);
        int32_t *heads = fragments_head(fragments, quad.area.x, quad.area.y + row);
        F32x4 colour = colours.origin + colours.per_y * (float)row;
        F32x4 height = heights.origin + heights.per_y * (float)row;
        for (float cover = 0; x < end; x++) {
            cover += cells[x];
            cells[x] = 0;
            Pixel pixel = covered_pixel(slope_at(&colours, colour, x), minf(fabsf(cover), 1));
            if (pixel != 0) {
                fragments_add(fragments, heads + x, pixel, (int)slope_at(&heights, height, x)[0]);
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
    Slope4 heights = height_slope(&quad, corners, 1);
    shadow_map_touch(map, quad.area);
    float opacity = strength * corners[0]->colour[3];
    float *cells = mesh->cells;
    for (int row = 0; row < quad.area.height; row++) {
        int x;
        int end = quad_cover_row(&quad, row, cells, &x);
        F32x4 height = heights.origin + heights.per_y * (float)row;
        for (float cover = 0; x < end; x++) {
            cover += cells[x];
            cells[x] = 0;
            shadow_map_add(map, quad.area.x + x, quad.area.y + row,
                           slope_at(&heights, height, x)[0], (int)(fabsf(cover) * opacity + 0.5f));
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
