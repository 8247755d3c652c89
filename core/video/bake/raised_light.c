/* Bakes a light in perspective. Its glow is measured on the table, from above, and each pixel takes
 * what falls on the point that it shows, be that on the floor, a wall or a plastic. */
#include "base/memory.h"
#include "video/bake/bake.h"

#include "table/lamp_spec.h"
#include "video/builders/builder.h"
#include "video/mesh/flatten.h"
#include "video/paint/colours.h"

/* A glow is smooth, so its distances are measured with only this many pixels to a unit. */
#define GLOW_SCALE 0.4f
/* A light reaches no higher than this above itself. */
#define GLOW_HEIGHT 46.0f

/* The height of what four pixels show, as a mean of the layers that can be seen there. */
static F32x4 seen_heights(Occlusion occlusion)
{
    F32x4 upper = f32x4_load_u8(occlusion.opacities[0]) * (1.0f / 255);
    F32x4 lower = f32x4_load_u8(occlusion.opacities[1]) * (1.0f / 255) * (1 - upper);
    return f32x4_load_u8(occlusion.heights[0]) * upper +
           f32x4_load_u8(occlusion.heights[1]) * lower;
}

/* Interpolates the distances at four points, which are in pixels from the outline's first. */
static F32x4 distances_at(const Outline *outline, F32x4 x, F32x4 y)
{
    x = f32x4_clamp(x, 0, (float)outline->area.width - 1.001f);
    y = f32x4_clamp(y, 0, (float)outline->area.height - 1.001f);
    I32x4 column = f32x4_to_i32(x);
    I32x4 row = f32x4_to_i32(y);
    const float *a = outline->distances + row[0] * outline->pitch + column[0];
    const float *b = outline->distances + row[1] * outline->pitch + column[1];
    const float *c = outline->distances + row[2] * outline->pitch + column[2];
    const float *d = outline->distances + row[3] * outline->pitch + column[3];
    int down = outline->pitch;
#define GATHER(offset) ((F32x4){a[offset], b[offset], c[offset], d[offset]})
    F32x4 across = x - f32x4_from_i32(column);
    F32x4 top = GATHER(0) + (GATHER(1) - GATHER(0)) * across;
    F32x4 bottom = GATHER(down) + (GATHER(down + 1) - GATHER(down)) * across;
#undef GATHER
    return top + (bottom - top) * (y - f32x4_from_i32(row));
}

/* Fills the picture's distances from those that the painter has traced on the table. */
static void project_distances(const MeshContext *mesh, Outline *seen, float scale)
{
    const BakeContext *bake = mesh->bake;
    const Outline *traced = &bake->outline;
    Vec3 eye = mesh->projection->eye;
    Box table = box_grow(mesh->bounds, 2);
    Vec2 half = vec((float)(traced->area.width - 1) / 2, (float)(traced->area.height - 1) / 2);
    Vec2 first = vec((float)traced->area.x + 0.5f, (float)traced->area.y + 0.5f);
    for (int y = seen->area.y; y < seen->area.y + seen->area.height; y++) {
        Vec2 start = unproject(mesh->projection, vec(0.5f, (float)y + 0.5f), 0);
        float step = 1 / projection_scale(mesh->projection, start, 0);
        for (int x = seen->area.x; x < seen->area.x + seen->area.width; x += LANES_32) {
            Occlusion occlusion = occlusion_from(bake->occlusion, bake_pixel_index(bake, x, y));
            F32x4 share = seen_heights(occlusion) * (1 / eye.z);
            F32x4 floor_x = start.x + ((float)x + F32X4_INDICES) * step;
            F32x4 at_x = floor_x + (eye.x - floor_x) * share;
            F32x4 at_y = start.y + (eye.y - start.y) * share;
            I32x4 in_room =
                (share == 0) & ((at_x < table.min.x) | (at_x > table.max.x) | (at_y < table.min.y));
            F32x4 column = at_x * scale - first.x;
            F32x4 row = at_y * scale - first.y;
            I32x4 near = (f32x4_abs(column - half.x) <= half.x) &
                         (f32x4_abs(row - half.y) <= half.y) & ~in_room;
            F32x4 distances = f32x4_of(traced->reach);
            if (i32x4_any(near)) {
                distances = f32x4_select(near, distances_at(traced, column, row), distances);
            }
            f32x4_store(seen->distances + outline_index(seen, x, y), distances);
        }
    }
}

/* What shines, on a new canvas. The light is in reach wherever that is, and is hidden only by what
   is above all of it. */
static Canvas lit_face(const MeshContext *shared, const PaintedPart *subject, Glow *glow,
                       Outline *seen)
{
    Fragments fragments;
    Canvas face = {0};
    MeshContext mesh = *shared;
    mesh.fragments = &fragments;
    if (fragments_create(&fragments, seen->area) && canvas_create(&face, seen->area)) {
        build_lit(&mesh, subject, *glow);
        glow->height += mesh.base;
        for (int i = 1; i < fragments.count; i++) {
            glow->height = maxf(glow->height, (float)fragments.items[i].height / HEIGHT_STEPS + 1);
        }
        flatten_plain(&fragments, face);
        Rect area = fragments.touched;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                float *distance = seen->distances + outline_index(seen, x, y);
                *distance = *canvas_at(face, x, y) != 0 ? minf(*distance, 1) : *distance;
            }
        }
    }
    fragments_free(&fragments);
    return face;
}

void bake_raised_light(Picture *picture, const MeshContext *mesh, const PaintedPart *subject)
{
    BakeContext *bake = mesh->bake;
    const Element *element = subject->element;
    Box box = box_grow(element_box(element), bake_light_margin(element));
    PaintContext plan = sheet_at_scale(mesh, box, GLOW_SCALE);
    float scale = context_scale(plan);
    plan.traces_only = true;
    Glow glow = painters[element->type]->light(plan, subject);
    canvas_free(&plan.canvas);
    Rect traced = bake->outline.area;
    if (glow.reach <= 0 || traced.width < 2 || traced.height < 2) {
        return;
    }
    Box reached = {
        vec((float)traced.x / scale, (float)traced.y / scale),
        vec((float)(traced.x + traced.width) / scale, (float)(traced.y + traced.height) / scale)};
    float top = mesh->base + minf(glow.height + GLOW_HEIGHT, TALLEST_PART);
    Rect area = bake_sprite_area(mesh_area(mesh->projection, reached, mesh->base, top));
    Outline seen = {.area = area, .pitch = area.width};
    seen.reach = minf(glow.reach * scale + 0.5f, bake->outline.reach);
    seen.distances = memory_alloc(((size_t)area.width * (size_t)area.height + 1) * sizeof(float));
    if (seen.distances != NULL && context_spend(plan, 3 * (int64_t)area.width * area.height)) {
        project_distances(mesh, &seen, scale);
        Canvas face = lit_face(mesh, subject, &glow, &seen);
        if (face.pixels != NULL) {
            bake_light_patches(picture, bake, element, glow, face, &seen);
        }
        canvas_free(&face);
    }
    memory_free(seen.distances);
}
