/* Blends each pixel's fragments from the front, in the shadows that fall on them. */
#include "video/mesh/flatten.h"

/* What is lower than this lies in the floor, and hides nothing. */
#define LOWEST_OCCLUDER (2 * HEIGHT_STEPS)
/* A moving part is in front of fixed solids that are up to this much higher at the same pixel. */
#define PART_LIFT (HEIGHT_STEPS / 2)
/* Beside the theme's own darkness: of shadows on the floor, and on solids. */
#define FLOOR_SHADOW 1.12f
#define SOLID_SHADOW 0.8f

typedef struct Occluder {
    int height, opacity;
} Occluder;

/* What one pixel comes to, so far. */
typedef struct Stack {
    Pixel colour;
    int open; /* the share of what lies behind that still shows, of 256 */
    int translucence;
    int count;
    Occluder occluders[3]; /* the last is spare */
} Stack;

static int strength_of(const MeshContext *mesh, float share)
{
    return (int)(256 * minf(mesh->bake->table->theme->shadows * share, 1));
}

static Pixel darkened(Pixel pixel, int darkness)
{
    return (pixel_scaled(pixel, (uint32_t)(256 - darkness)) & ~255U) | (pixel & 255);
}

static int open_behind(int open, Pixel pixel)
{
    return colour_alpha(pixel) >= OPAQUE_ALPHA ? 0 : open * (255 - colour_alpha(pixel)) >> 8;
}

/* The point at a height on the line from the eye to a point of the floor. */
static Vec3 point_on_ray(Vec3 eye, Vec2 floor, int height)
{
    float z = (float)height * (1.0f / HEIGHT_STEPS);
    return vec3_at(vec_lerp(floor, vec3_plan(eye), z / eye.z), z);
}

static Occluder occluders_joined(Occluder upper, Occluder lower)
{
    int behind = (255 - upper.opacity) * lower.opacity / 255;
    return (Occluder){upper.opacity >= behind ? upper.height : lower.height,
                      upper.opacity + behind};
}

/* How wrongly something between the two would be drawn if they were joined. */
static int joining_error(Occluder upper, Occluder lower)
{
    int behind = (255 - upper.opacity) * lower.opacity / 255;
    return (upper.height - lower.height) * mini(upper.opacity, behind);
}

/* Only two are kept, so a third joins the pair that it harms least to join. */
static void add_occluder(Stack *stack, Occluder occluder)
{
    Occluder *list = stack->occluders;
    list[stack->count++] = occluder;
    if (stack->count < 3) {
        return;
    }
    stack->count = 2;
    if (joining_error(list[0], list[1]) * 255 <
        joining_error(list[1], list[2]) * (255 - list[0].opacity)) {
        list[0] = occluders_joined(list[0], list[1]);
        list[1] = list[2];
    } else {
        list[1] = occluders_joined(list[1], list[2]);
    }
}

static void stack_fragments(Stack *stack, const MeshContext *mesh, int32_t first, Vec2 floor,
                            int strength)
{
    const Fragment *items = mesh->fragments->items;
    for (int32_t at = first; at != 0 && stack->open > 0; at = items[at].next) {
        const Fragment *fragment = &items[at];
        Vec3 point = point_on_ray(mesh->projection->eye, floor, fragment->height);
        int darkness = shadow_map_read(mesh->shadows, point) * strength >> 8;
        int open = open_behind(stack->open, fragment->colour);
        stack->colour += pixel_scaled(darkened(fragment->colour, darkness), (uint32_t)stack->open);
        stack->translucence += fragment->translucence * (stack->open - open);
        stack->open = open;
        if (fragment->height >= LOWEST_OCCLUDER) {
            add_occluder(stack, (Occluder){fragment->height / HEIGHT_STEPS,
                                           open > 0 ? colour_alpha(fragment->colour) : 255});
        }
    }
}

static void store_planes(BakeContext *bake, int index, const Stack *stack)
{
    bake->translucence[index] = (uint8_t)(stack->translucence >> 8);
    for (int layer = 0; layer < stack->count; layer++) {
        bake->occlusion.heights[layer][index] = (uint8_t)stack->occluders[layer].height;
        bake->occlusion.opacities[layer][index] = (uint8_t)stack->occluders[layer].opacity;
    }
}

void flatten_fixed(const MeshContext *fixed)
{
    BakeContext *bake = fixed->bake;
    const ShadowMap *map = fixed->shadows;
    Rect area = fixed->fragments->area;
    int on_floor = strength_of(fixed, FLOOR_SHADOW);
    int on_solids = strength_of(fixed, SOLID_SHADOW);
    for (int y = 0; y < area.height; y++) {
        Vec2 start = unproject(fixed->projection, vec(0.5f, (float)y + 0.5f), 0);
        float step = 1 / projection_scale(fixed->projection, start, 0);
        const int32_t *heads = fragments_head(fixed->fragments, 0, y);
        Pixel *pixels = canvas_at(bake->picture, 0, y);
        for (int x = 0; x < area.width; x++) {
            Vec2 floor = vec(start.x + step * (float)x, start.y);
            Pixel under = pixels[x];
            Pixel over = 0;
            int open = 256;
            if (heads[x] != 0) {
                Stack stack = {.open = 256};
                stack_fragments(&stack, fixed, heads[x], floor, on_solids);
                store_planes(bake, bake_pixel_index(bake, x, y), &stack);
                over = stack.colour;
                open = stack.open;
            }
            if (open > 0 && box_holds(fixed->bounds, floor)) {
                int shadow = shadow_plane_read(&map->planes[0], vec_scale(floor, map->scale));
                open = open * (256 - (shadow * on_floor >> 8)) >> 8;
            }
            pixels[x] = (over + pixel_scaled(under, (uint32_t)open)) | 255;
        }
    }
}

Rect flatten_part_area(const MeshContext *part)
{
    const ShadowMap *map = part->shadows;
    Rect area = part->fragments->touched;
    Rect texels = map->touched;
    if (rect_empty(texels) || rect_empty(area)) {
        return area;
    }
    Vec2 shift = shadow_map_texel(map, (Vec3){0, 0, part->base});
    Vec2 least = vec_sub(vec((float)texels.x, (float)texels.y), shift);
    Vec2 most = vec_add(least, vec((float)texels.width, (float)texels.height));
    Box box = {vec_scale(least, 1 / map->scale), vec_scale(most, 1 / map->scale)};
    Rect shaded = mesh_area(part->projection, box, part->base, part->base);
    return rect_overlap(rect_empty(shaded) ? area : rect_around(area, shaded),
                        part->fragments->area);
}

/* How much darker a part makes the layer that it stands on, where other shadows may lie already. */
static int added_darkness(const MeshContext *part, const MeshContext *fixed, Vec3 point,
                          int strength)
{
    Vec2 texel = shadow_map_texel(part->shadows, point);
    int shadow = shadow_plane_read(&part->shadows->planes[0], texel);
    if (shadow == 0) {
        return 0;
    }
    int before = part->base > 0 ? shadow_map_read(fixed->shadows, point)
                                : shadow_plane_read(&fixed->shadows->planes[0], texel);
    return shadow * (255 - before) / 255 * strength >> 8;
}

void flatten_part(const MeshContext *part, const MeshContext *fixed, Canvas out, Stencil heights)
{
    const Fragment *items = part->fragments->items;
    int on_floor = strength_of(fixed, FLOOR_SHADOW);
    int base = fragment_height(part->base);
    for (int y = out.area.y; y < out.area.y + out.area.height; y++) {
        Vec2 start = unproject(part->projection, vec(0.5f, (float)y + 0.5f), part->base);
        float step = 1 / projection_scale(part->projection, start, part->base);
        for (int x = out.area.x; x < out.area.x + out.area.width; x++) {
            int32_t first = *fragments_head(part->fragments, x, y);
            int32_t cover = *fragments_head(fixed->fragments, x, y);
            Pixel colour = 0;
            int open = 256;
            for (int32_t at = first; at != 0 && open > 0; at = items[at].next) {
                int seen =
                    fragments_visibility(fixed->fragments, cover, items[at].height + PART_LIFT);
                colour += pixel_scaled(items[at].colour, (uint32_t)(open * seen >> 8));
                open = open_behind(open, items[at].colour);
            }
            Vec3 point = {start.x + step * (float)x, start.y, part->base};
            int darkness = open > 0 && box_holds(part->bounds, vec3_plan(point))
                               ? added_darkness(part, fixed, point, on_floor)
                               : 0;
            if (darkness > 0) {
                int seen = fragments_visibility(fixed->fragments, cover, base + LOWEST_OCCLUDER);
                colour += (Pixel)mini(darkness * open * seen >> 16, 255 - colour_alpha(colour));
            }
            *canvas_at(out, x, y) = colour;
            *stencil_at(heights, x, y) = (uint8_t)(first ? items[first].height / HEIGHT_STEPS : 0);
        }
    }
}

void flatten_plain(const Fragments *fragments, Canvas out)
{
    Rect area = rect_overlap(out.area, fragments->touched);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Pixel colour = 0;
            int open = 256;
            for (int32_t at = *fragments_head(fragments, x, y); at != 0 && open > 0;
                 at = fragments->items[at].next) {
                colour += pixel_scaled(fragments->items[at].colour, (uint32_t)open);
                open = open_behind(open, fragments->items[at].colour);
            }
            *canvas_at(out, x, y) = colour;
        }
    }
}
