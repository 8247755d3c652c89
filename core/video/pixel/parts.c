/* Sprites for flippers and other parts that a table gives none: their masks, outlined and lit. */
#include "video/pixel/actors.h"

#include "physics/mount.h"

/* One pose of a bat or of a part. */
typedef struct Silhouette {
    const MaskBat *bat;
    const MaskPart *part;
    int pose;
    Transform frame;
    Rect area;
} Silhouette;

static bool holds(const Silhouette *shape, int x, int y)
{
    return shape->bat ? mask_bat_holds(shape->bat, shape->pose, x, y)
                      : mask_part_holds(shape->part, shape->frame, x, y);
}

static int index_at(const uint8_t *indices, Rect area, int x, int y)
{
    return x >= 0 && y >= 0 && x < area.width && y < area.height ? indices[y * area.width + x]
                                                                 : PIXEL_CLEAR;
}

/* Gives a new index to each pixel of the body that has one of an old index at a step from it. */
static void mark(uint8_t *indices, Rect area, int step_x, int step_y, int neighbour, int index)
{
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            if (indices[y * area.width + x] == PART_BODY &&
                index_at(indices, area, x + step_x, y + step_y) == neighbour) {
                indices[y * area.width + x] = (uint8_t)index;
            }
        }
    }
}

static bool bake_pose(MaskSpritePose *pose, const Silhouette *shape, Arena *arena)
{
    Rect area = shape->area;
    uint8_t *indices = arena_take(arena, (size_t)area.width * area.height + 1, 1);
    if (!indices) {
        return false;
    }
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            indices[y * area.width + x] =
                holds(shape, area.x + x, area.y + y) ? PART_BODY : PIXEL_CLEAR;
        }
    }
    for (int step = -1; step <= 1; step += 2) {
        mark(indices, area, step, 0, PIXEL_CLEAR, PART_OUTLINE);
        mark(indices, area, 0, step, PIXEL_CLEAR, PART_OUTLINE);
    }
    mark(indices, area, 0, -1, PART_OUTLINE, PART_HIGHLIGHT);
    mark(indices, area, 0, 1, PART_OUTLINE, PART_SHADE);
    *pose = (MaskSpritePose){{indices, area.width, area.height}, area.x, area.y};
    return true;
}

static bool bake_bat(MaskSprite *sprite, const MaskBat *bat, Arena *arena)
{
    sprite->count = sprite->element->type == ELEMENT_GATE ? 1 : MASK_POSES;
    Vec2 pivot = vec_scale(vec((float)bat->pivot.x, (float)bat->pivot.y), 1.0f / MASK_ONE);
    float radius = (float)maxi(bat->radius, bat->tip_radius) / MASK_ONE;
    bool baked = true;
    for (int i = 0; baked && i < sprite->count; i++) {
        Vec2 axis = vec((float)bat->poses[i].axis.x, (float)bat->poses[i].axis.y);
        Vec2 tip = vec_along(pivot, axis, (float)bat->length / (MASK_ONE * MASK_AXIS_ONE));
        Silhouette shape = {
            bat, .pose = i,
            .area = rect_covering(box_join(box_around(pivot, radius), box_around(tip, radius)))};
        baked = bake_pose(&sprite->poses[i], &shape, arena);
    }
    return baked;
}

/* A mover's poses only turn: its travel is added when it is drawn. */
static bool bake_part(MaskSprite *sprite, const MaskPart *part, Arena *arena)
{
    const Element *element = sprite->element;
    bool turns = element->type == ELEMENT_MOVER && element->motion.turn != 0;
    Silhouette shape = {.part = part,
                        .frame = TRANSFORM_IDENTITY,
                        .area = {part->area.x, part->area.y, part->area.width, part->area.height}};
    sprite->count = turns ? MASK_POSES : 1;
    if (turns) {
        Vec2 corner = vec((float)part->area.x, (float)part->area.y);
        Vec2 other = vec_add(corner, vec((float)part->area.width, (float)part->area.height));
        Vec2 furthest = vec(maxf(element->at.x - corner.x, other.x - element->at.x),
                            maxf(element->at.y - corner.y, other.y - element->at.y));
        shape.area = rect_covering(
            box_around(element->at, minf(vec_length(furthest), 2 * MASK_LONGEST_PART)));
    }
    bool baked = true;
    for (int i = 0; baked && i < sprite->count; i++) {
        if (turns) {
            float position = (float)i / MASK_POSES;
            Transform travel = {{1, 0}, {0, 1}, mask_part_travel(element, position)};
            shape.frame = transform_nest(mask_part_frame(element, position), travel);
        }
        baked = bake_pose(&sprite->poses[i], &shape, arena);
    }
    return baked;
}

bool mask_sprites_bake(MaskSprites *parts, const Table *table, const bool *has_actor, Arena *arena)
{
    static const Colour usual[PART_COLOURS] = {0x181828ff, 0xa0a8b8ff, 0xe0e0e8ff, 0xffffffff};
    const MaskWorld *world = table->mask->world;
    const Colours *own = &table->pixel_art->part_colours;
    *parts = (MaskSprites){
        arena_take(arena, world->parts.count + world->bats.count + 1, sizeof(MaskSprite))};
    for (int i = 0; i < PART_COLOURS; i++) {
        parts->colours[i] = own->count > 0 ? own->items[i] : usual[i];
    }
    bool baked = parts->items != NULL;
    for (int i = 0; baked && i < world->parts.count + world->bats.count; i++) {
        const MaskPart *part = i < world->parts.count ? &world->parts.items[i] : NULL;
        const MaskBat *bat = part ? NULL : &world->bats.items[i - world->parts.count];
        int element = part ? part->element : bat->element;
        if (!has_actor[element]) {
            MaskSprite *sprite = &parts->items[parts->count++];
            sprite->element = &table->elements.items[element];
            baked = part ? bake_part(sprite, part, arena) : bake_bat(sprite, bat, arena);
        }
    }
    return baked;
}

/* NONE if the part is out of sight. */
static int pose_shown(const MaskSprite *part, const Device *device)
{
    switch (part->element->type) {
    case ELEMENT_FLIPPER:
    case ELEMENT_DIVERTER:
        return mask_pose_of(part->element, device);
    case ELEMENT_MOVER:
        return roundi(device->position * (float)part->count) % part->count;
    case ELEMENT_CAPTIVE:
    case ELEMENT_TARGET:
    case ELEMENT_VARI_TARGET:
        return 0;
    case ELEMENT_GATE:
        return device->position < 0.5f ? 0 : NONE;
    default:
        return device->engaged ? 0 : NONE;
    }
}

void mask_sprites_draw(const PixelView *view, const MaskSprites *parts)
{
    const PhysicsState *physics = &view->state->machine.physics;
    for (const MaskSprite *part = parts->items; part < parts->items + parts->count; part++) {
        int shown = pose_shown(part, &physics->devices[part->element->slot]);
        if (shown != NONE && !mount_is_hidden(part->element, physics)) {
            const MaskSpritePose *pose = &part->poses[shown];
            Vec2 travel = pixel_travel(view, part->element);
            Colour lit[PALETTE_SIZE + 1];
            pixel_grid_draw(view->out, &pose->grid,
                            pixel_palette_lit(view, part->element, parts->colours, lit),
                            (PixelSpot){view->x + pose->x + roundi(travel.x),
                                        view->y + pose->y + roundi(travel.y), 1});
        }
    }
}
