/* Blends each pixel's fragments from the front, in the shadows that fall on them. */
#include "video/mesh/flatten.h"

/* What is lower than this lies in the floor, and hides nothing. */
#define LOWEST_OCCLUDER (2 * HEIGHT_STEPS)
/* A moving part is in front of fixed solids that are up to this much higher at the same pixel. */
#define PART_LIFT (HEIGHT_STEPS / 2)
/* Beside the theme's own darkness: of shadows on the floor, and on solids. */
#define FLOOR_SHADOW 0.95f
#define SOLID_SHADOW 0.5f
/* On a dark table, white solids at the far end lose this share of their light, so that the small
   ball is the brightest thing there. */
#define FAR_DIMMING 0.12f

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

/* A line of sight in the shadow map: its texel at the floor, and the change for each step up. */
typedef struct Ray {
    Vec2 texel, per_step;
} Ray;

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

static void stack_fragments(Stack *stack, const MeshContext *mesh, int32_t first, Ray ray,
                            int strength)
{
    const Fragment *items = mesh->fragments->items;
    for (int32_t at = first; at != 0 && stack->open > 0; at = items[at].next) {
        const Fragment *fragment = &items[at];
        Vec2 texel = vec_along(ray.texel, ray.per_step, (float)fragment->height);
        int shadow = shadow_map_read(mesh->shadows, texel, fragment->height);
        Pixel colour =
            shadow > 0 ? darkened(fragment->colour, shadow * strength >> 8) : fragment->colour;
        int open = open_behind(stack->open, fragment->colour);
        stack->colour += stack->open < 256 ? pixel_scaled(colour, (uint32_t)stack->open) : colour;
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

/* What one row of the picture shows of a level plane. */
typedef struct PlaneRow {
    Vec3 start;     /* the point at pixel 0 */
    float step;     /* to the right, for each pixel */
    int first, end; /* the pixels that are within the table */
} PlaneRow;

static PlaneRow plane_row(const MeshContext *mesh, int y, float height)
{
    Vec2 start = unproject(mesh->projection, vec(0.5f, (float)y + 0.5f), height);
    float scale = projection_scale(mesh->projection, start, height);
    PlaneRow row = {vec3_at(start, height), 1 / scale};
    if (start.y >= mesh->bounds.min.y) {
        row.first = (int)clampf((mesh->bounds.min.x - start.x) * scale, 0, CANVAS_MAX_SIDE);
        row.end = (int)clampf((mesh->bounds.max.x - start.x) * scale + 1, 0, CANVAS_MAX_SIDE);
    }
    return row;
}

static int whiteness(Pixel pixel)
{
    return mini(mini(colour_red(pixel), colour_green(pixel)), colour_blue(pixel));
}

/* Of 256, for what is white. Dark and strong colours lose less. */
static int dimming_at(const Table *table, float y)
{
    float distance = smooth_step(0.9f, 0.35f, y / table->size.y);
    return (int)(256 * FAR_DIMMING * distance * (1 - floor_paleness(table)));
}

void flatten_fixed(const MeshContext *fixed)
{
    BakeContext *bake = fixed->bake;
    Rect area = fixed->fragments->area;
    int on_floor = strength_of(fixed, FLOOR_SHADOW);
    int on_solids = strength_of(fixed, SOLID_SHADOW);
    Vec2 eye = shadow_map_texel(fixed->shadows, fixed->projection->eye);
    float per_step = 1 / (fixed->projection->eye.z * HEIGHT_STEPS);
    for (int y = 0; y < area.height; y++) {
        PlaneRow row = plane_row(fixed, y, 0);
        ShadowLine shadows = shadow_line(fixed->shadows, 0, row.start, row.step);
        Vec2 start = shadow_map_texel(fixed->shadows, row.start);
        float across = row.step * fixed->shadows->scale;
        int dimming = dimming_at(bake->table, row.start.y);
        const int32_t *heads = fragments_head(fixed->fragments, 0, y);
        Pixel *pixels = canvas_at(bake->picture, 0, y);
        for (int x = 0; x < area.width; x++) {
            Pixel over = 0;
            int open = 256;
            if (heads[x] != 0) {
                /* Its occluders are left unset, since clearing them costs more than the rest. */
                Stack stack;
                stack.colour = 0;
                stack.open = 256;
                stack.translucence = stack.count = 0;
                Vec2 texel = vec(start.x + across * (float)x, start.y);
                Ray ray = {texel, vec_scale(vec_sub(eye, texel), per_step)};
                stack_fragments(&stack, fixed, heads[x], ray, on_solids);
                store_planes(bake, bake_pixel_index(bake, x, y), &stack);
                over = darkened(stack.colour, whiteness(stack.colour) * dimming >> 8);
                open = stack.open;
            }
            if (open > 0 && x >= row.first && x < row.end) {
                open = open * (256 - (shadow_line_read(&shadows, x) * on_floor >> 8)) >> 8;
            }
            if (open < 256) {
                /* The alpha says how much of the floor's own art is covered: see bake/scene.c. */
                int bare = (255 - colour_alpha(pixels[x])) * open >> 8;
                Pixel floor = open > 0 ? pixel_scaled(pixels[x], (uint32_t)open) : 0;
                pixels[x] = ((over + floor) | 255) - (Pixel)bare;
            }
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

/* The part's own colour at a pixel, as far as the fixed solids leave it to be seen. */
static Pixel part_colour(const MeshContext *part, int32_t first, const Fragments *fixed,
                         int32_t cover, int *open)
{
    Pixel colour = 0;
    const Fragment *items = part->fragments->items;
    for (int32_t at = first; at != 0 && *open > 0; at = items[at].next) {
        const Fragment *fragment = &items[at];
        int seen =
            cover != 0 ? fragments_visibility(fixed, cover, fragment->height + PART_LIFT) : 256;
        colour +=
            pixel_scaled(fragment->colour, (uint32_t)(*open * maxi(seen, part->least_seen) >> 8));
        *open = open_behind(*open, fragment->colour);
    }
    return colour;
}

static void flatten_part_row(const MeshContext *part, const MeshContext *fixed, Canvas out,
                             Stencil heights, int y)
{
    int strength = strength_of(fixed, FLOOR_SHADOW);
    int ground = fragment_height(part->base) + LOWEST_OCCLUDER;
    PlaneRow row = plane_row(part, y, part->base);
    ShadowLine own = shadow_line(part->shadows, 0, row.start, row.step);
    /* Where other shadows lie already, the part's adds less. */
    ShadowLine others =
        part->base > 0 ? (ShadowLine){0} : shadow_line(fixed->shadows, 0, row.start, row.step);
    const int32_t *heads = fragments_head(part->fragments, out.area.x, y);
    const int32_t *covers = fragments_head(fixed->fragments, out.area.x, y);
    Pixel *pixels = canvas_at(out, out.area.x, y);
    uint8_t *tops = stencil_at(heights, out.area.x, y);
    for (int i = 0; i < out.area.width; i++) {
        int x = out.area.x + i;
        int open = 256;
        if (heads[i] != 0) {
            pixels[i] = part_colour(part, heads[i], fixed->fragments, covers[i], &open);
            tops[i] = (uint8_t)(part->fragments->items[heads[i]].height / HEIGHT_STEPS);
        }
        int shadow = open > 0 && x >= row.first && x < row.end ? shadow_line_read(&own, x) : 0;
        if (shadow > 0) {
            int darkness = shadow * (256 - shadow_line_read(&others, x)) * strength >> 16;
            int seen =
                covers[i] != 0 ? fragments_visibility(fixed->fragments, covers[i], ground) : 256;
            pixels[i] += (Pixel)mini(darkness * open * seen >> 16, 255 - colour_alpha(pixels[i]));
        }
    }
}

void flatten_part(const MeshContext *part, const MeshContext *fixed, Canvas out, Stencil heights)
{
    for (int y = out.area.y; y < out.area.y + out.area.height; y++) {
        flatten_part_row(part, fixed, out, heights, y);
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
