/* Bakes the frames of moving parts in perspective: sprites with a height for each pixel. */
#include "video/bake/bake.h"

#include <stdlib.h>

#include "video/builders/builder.h"
#include "video/mesh/flatten.h"

/* Room beyond an element's own size, for its shadow, a mover's art or a rod. */
#define PART_MARGIN 48.0f
/* A mover has a frame for each this many pixels that its furthest point travels. */
#define PIXELS_PER_FRAME 2.2f
#define MOST_MOVER_FRAMES 97
/* But fewer if they would come to more pixels than this share of the picture. */
#define MOVER_SHARE 1.0f
#define FEWEST_MOVER_FRAMES 9

/* Of 256. What the player must see shows through whatever is in front of it. */
static const uint8_t least_seen[ELEMENT_TYPE_COUNT] = {[ELEMENT_FLIPPER] = 216,
                                                       [ELEMENT_TARGET] = 150,
                                                       [ELEMENT_DROP_TARGET] = 190,
                                                       [ELEMENT_VARI_TARGET] = 150,
                                                       [ELEMENT_ROTO_TARGET] = 150};

static Box travel_box(const Element *element)
{
    Box box = element_box(element);
    if (element->type == ELEMENT_MOVER) {
        Vec2 slide = vec_sub(element->motion.to, element->at);
        box = box_join(box, (Box){vec_add(box.min, slide), vec_add(box.max, slide)});
    }
    return box;
}

static int frames_for(const MeshContext *mesh, const Element *element)
{
    int usual = painter_frames(element);
    if (element->type != ELEMENT_MOVER) {
        return usual;
    }
    Box box = element_box(element);
    float scale = projection_scale(mesh->projection, element->at, mesh->base);
    float side = (box.max.x - box.min.x) * scale;
    float turns = fabsf(element->motion.turn) / 360;
    float slide = vec_distance(element->at, element->motion.to) * scale / PIXELS_PER_FRAME;
    float wanted = 1 + slide + minf(turns * PI * side / PIXELS_PER_FRAME, (float)usual - 1);
    float pixels = (float)(mesh->projection->width * mesh->projection->height);
    float affordable = maxf(MOVER_SHARE * pixels / maxf(side * side, 1), FEWEST_MOVER_FRAMES);
    return ceili(minf(minf(wanted, affordable), MOST_MOVER_FRAMES));
}

static Sprite cut_frame(Picture *picture, const MeshContext *mesh, const MeshContext *fixed)
{
    shadow_map_soften(mesh->shadows);
    Rect area = flatten_part_area(mesh);
    Canvas canvas = {0};
    Stencil heights = {0};
    Sprite sprite = {0};
    mesh->bake->budget -= 2 * (int64_t)area.width * area.height;
    if (!rect_empty(area) && canvas_create(&canvas, bake_sprite_area(area)) &&
        stencil_create(&heights, area)) {
        flatten_part(mesh, fixed, canvas_part(canvas, area), heights);
        sprite = bake_sprite(picture, canvas, area, NONE);
    }
    area = sprite.area;
    sprite.heights = arena_take(&picture->arena, (size_t)area.width * (size_t)area.height, 1);
    Rect known = sprite.heights != NULL ? rect_overlap(area, heights.area) : (Rect){0};
    for (int y = known.y; y < known.y + known.height; y++) {
        memcpy(sprite.heights + (y - area.y) * area.width + (known.x - area.x),
               stencil_at(heights, known.x, y), (size_t)known.width);
    }
    canvas_free(&canvas);
    stencil_free(&heights);
    return sprite.heights != NULL ? sprite : (Sprite){0};
}

static void bake_frames(Picture *picture, const MeshContext *mesh, const MeshContext *fixed,
                        const PaintedPart *subject)
{
    MovingPart part = {.element = subject->element,
                       .reading = painters[subject->element->type]->reading};
    float scale = projection_scale(mesh->projection, subject->element->at, mesh->base);
    if (!bake_take_frames(picture, &part, frames_for(mesh, subject->element), scale)) {
        return;
    }
    for (int frame = 0; frame < part.poses * part.stages && mesh->bake->budget > 0; frame++) {
        float reading;
        Element shown = bake_frame_element(&part, frame, &reading);
        PaintedPart moved = *subject;
        moved.element = &shown;
        build_moving(mesh, &moved, reading);
        part.frames[frame] = cut_frame(picture, mesh, fixed);
        fragments_clear(mesh->fragments);
        shadow_map_clear(mesh->shadows);
    }
    picture->parts.items[picture->parts.count++] = part;
    picture_place_part(picture);
}

static void bake_raised_part(Picture *picture, const MeshContext *fixed, int index)
{
    const Table *table = fixed->bake->table;
    PaintedPart subject = subject_of(table, index);
    const Painter *painter = painters[subject.element->type];
    if (painter->move == NULL || subject.element->type == ELEMENT_DISC ||
        subject.look.style == STYLE_HIDDEN) {
        return;
    }
    Fragments fragments = {0};
    ShadowMap shadows = {0};
    MeshContext mesh = *fixed;
    mesh.fragments = &fragments;
    mesh.shadows = &shadows;
    mesh.base = element_base(table, subject.element);
    mesh.least_seen = least_seen[subject.element->type];
    Box box = box_within(box_grow(travel_box(subject.element), PART_MARGIN), fixed->bounds);
    Rect area = mesh_area(mesh.projection, box, mesh.base, mesh.base + TALLEST_PART);
    Box shaded = box_grow(box, RAISED_SHADOW_LENGTH * minf(mesh.base + TALLEST_PART, 255));
    mesh.bake->budget -= (int64_t)area.width * area.height / 4;
    if (fragments_create(&fragments, area) &&
        shadow_map_create(&shadows, shaded, fixed->shadows->scale, mesh.base, 1)) {
        bake_frames(picture, &mesh, fixed, &subject);
    }
    fragments_free(&fragments);
    shadow_map_free(&shadows);
}

/* The part that is added last is drawn first, so the nearest are baked first. */
void bake_raised_parts(Picture *picture, const MeshContext *fixed)
{
    const Table *table = fixed->bake->table;
    int order[MAX_DEVICES];
    float nearness[MAX_DEVICES];
    int count = table->devices.count;
    for (int i = 0; i < count; i++) {
        const Element *element = &table->elements.items[table->devices.items[i]];
        Box box = element_box(element);
        float near = (box.min.y + box.max.y) / 2 + element_base(table, element);
        int at = i;
        for (; at > 0 && nearness[at - 1] < near; at--) {
            order[at] = order[at - 1];
            nearness[at] = nearness[at - 1];
        }
        order[at] = table->devices.items[i];
        nearness[at] = near;
    }
    for (int i = 0; i < count && fixed->bake->budget > 0; i++) {
        bake_raised_part(picture, fixed, order[i]);
    }
}
