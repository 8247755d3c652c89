/* Rasterises a mask table's shapes. A pixel is solid if its centre is in one. */
#include "base/maths.h"
#include "physics/mask/mask.h"
#include "physics/mask/world.h"
#include "physics/mount.h"

#define PIXELS_PER_WORK 64
#define MAX_PART_PIXELS (1 << 20)
/* The least radius of a line, which keeps its pixels unbroken. */
#define THINNEST_RADIUS 0.5f
/* Makes a pixel centre exactly on an edge count as inside, so that mirrored shapes match. */
#define EDGE_TOLERANCE 0.01f
/* In pixels: the pad under a plunger's ball is thick enough to stop any ball. */
#define SEAT_RADIUS 4.0f

/* Where one element's pixels go. */
typedef struct RasterTarget {
    Reader *reader;
    MaskWorld *world;
    MaskPart *part; /* NULL for the fixed walls */
    int owner;
    Place place;
    int16_t *windings; /* one for each pixel of the table, and zero between uses */
} RasterTarget;

static MaskArea area_of(const MaskWorld *world, Box box)
{
    int left = floori(clampf(box.min.x - EDGE_TOLERANCE, 0, (float)world->width));
    int top = floori(clampf(box.min.y - EDGE_TOLERANCE, 0, (float)world->height));
    int right = ceili(clampf(box.max.x + EDGE_TOLERANCE, 0, (float)world->width));
    int bottom = ceili(clampf(box.max.y + EDGE_TOLERANCE, 0, (float)world->height));
    return (MaskArea){left, top, right - left, bottom - top};
}

static bool spend_on_area(const RasterTarget *target, MaskArea area)
{
    return reader_spend(target->reader, target->place,
                        (size_t)area.width * area.height / PIXELS_PER_WORK);
}

/* Where a wall and a device overlap, the pixel is the wall's: a hit there should not score. */
static void set_pixel(const RasterTarget *target, int x, int y)
{
    MaskPart *part = target->part;
    if (part) {
        part->solid[(y - part->area.y) * part->area.width + x - part->area.x] = 1;
        return;
    }
    int16_t *owner = &target->world->owners[y * target->world->width + x];
    if (*owner == MASK_CLEAR || target->owner == MASK_PLAIN ||
        reader_table(target->reader)->elements.items[target->owner].slot == NONE) {
        *owner = (int16_t)target->owner;
    }
}

static Box capsule_box(Vec2 a, Vec2 b, float radius)
{
    return box_join(box_around(a, radius), box_around(b, radius));
}

static bool draw_capsule(const RasterTarget *target, Vec2 a, Vec2 b, float radius)
{
    MaskArea area = area_of(target->world, capsule_box(a, b, radius));
    if (!spend_on_area(target, area)) {
        return false;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Vec2 centre = vec((float)x + 0.5f, (float)y + 0.5f);
            if (vec_distance(centre, vec_nearest_on(centre, a, b)) <= radius + EDGE_TOLERANCE) {
                set_pixel(target, x, y);
            }
        }
    }
    return true;
}

/* Notes, in each row, the pixel at which the edge changes the winding number. */
static void wind_edge(const RasterTarget *target, MaskArea area, Vec2 from, Vec2 to)
{
    float low = (float)area.y;
    float high = (float)(area.y + area.height);
    int first = ceili(clampf(minf(from.y, to.y), low, high) - 0.5f);
    int end = ceili(clampf(maxf(from.y, to.y), low, high) - 0.5f);
    for (int y = first; y < end; y++) {
        float crossing = lerpf(from.x, to.x, ((float)y + 0.5f - from.y) / (to.y - from.y));
        int x = ceili(clampf(crossing, (float)area.x, (float)(area.x + area.width)) - 0.5f);
        if (x < area.x + area.width) {
            int16_t *winding = &target->windings[y * target->world->width + x];
            *winding = (int16_t)(*winding + (to.y > from.y ? 1 : -1));
        }
    }
}

static bool fill_path(const RasterTarget *target, const Path *path)
{
    MaskArea area = area_of(target->world, path->bounds);
    if (!spend_on_area(target, area)) {
        return false;
    }
    for (const Contour *contour = path->contours; contour < path->contours + path->count;
         contour++) {
        for (int edge = 0; edge < contour->count; edge++) {
            wind_edge(target, area, contour->points[edge], contour_edge_end(contour, edge));
        }
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        int16_t *windings = &target->windings[y * target->world->width];
        int winding = 0;
        for (int x = area.x; x < area.x + area.width; x++) {
            winding += windings[x];
            windings[x] = 0;
            if (winding != 0) {
                set_pixel(target, x, y);
            }
        }
    }
    return true;
}

static bool is_outlined(const Element *element)
{
    return element->path.count > 0 && element_traits(element)->body == BODY_OUTLINE;
}

static bool draw_outline(const RasterTarget *target, const Element *element)
{
    const Path *path = &element->path;
    bool block = true;
    for (int i = 0; i < path->count; i++) {
        block = block && path->contours[i].closed;
    }
    float radius = maxf(element->width / 2, block ? 0 : THINNEST_RADIUS);
    for (const Contour *contour = path->contours; contour < path->contours + path->count;
         contour++) {
        for (int edge = 0; edge < maxi(contour_edges(contour), 1); edge++) {
            if (!draw_capsule(target, contour->points[edge], contour_edge_end(contour, edge),
                              radius)) {
                return false;
            }
        }
    }
    return !block || fill_path(target, path);
}

typedef struct Capsule {
    Vec2 a, b;
    float radius;
} Capsule;

/* The shape of an element that has no outline; its radius is 0 if it has none at all. */
static Capsule capsule_of(const Element *element)
{
    Vec2 forward = heading_vector(element->heading);
    Capsule capsule = {element->at, element->at, maxf(element->radius, THINNEST_RADIUS)};
    switch (element_traits(element)->body) {
    case BODY_BAR:
        capsule.radius = maxf(minf(element->length, element->width) / 2, THINNEST_RADIUS);
        capsule.a = vec_along(element->at, vec_right(forward), element->width / 2 - capsule.radius);
        capsule.b = vec_along(element->at, vec_right(forward), capsule.radius - element->width / 2);
        return capsule;
    case BODY_SEAT: {
        Vec2 seat = vec_along(element->at, forward, -(MASK_RADIUS + 0.5f + SEAT_RADIUS));
        return (Capsule){vec_along(seat, vec_right(forward), SEAT_RADIUS),
                         vec_along(seat, vec_right(forward), -SEAT_RADIUS), SEAT_RADIUS};
    }
    case BODY_DISC:
    case BODY_OUTLINE:
        return capsule;
    default:
        return (Capsule){0};
    }
}

static bool is_solid(const Element *element)
{
    return is_outlined(element) || capsule_of(element).radius > 0;
}

static bool has_own_mask(const Element *element)
{
    return (element_traits(element)->retracts && element->slot != NONE) ||
           mask_part_moves(element) || mount_is_used(element);
}

static Box block_box(const MaskBlock *block)
{
    Vec2 corner = vec((float)roundi(block->at.x), (float)roundi(block->at.y));
    return (Box){corner, vec_add(corner, vec((float)block->width, (float)block->height))};
}

static void draw_blocks(const RasterTarget *target)
{
    const MaskSpec *spec = reader_table(target->reader)->mask;
    for (const MaskBlock *block = spec->blocks.items;
         block && block < spec->blocks.items + spec->blocks.count; block++) {
        int left = roundi(block->at.x);
        int top = roundi(block->at.y);
        for (int y = 0; block->element == target->owner &&
                        y < mini(block->height, target->world->height - top);
             y++) {
            for (int x = 0; x < mini(block->width, target->world->width - left); x++) {
                if (block->solid[y * block->width + x]) {
                    set_pixel(target, left + x, top + y);
                }
            }
        }
    }
}

static bool add_part(RasterTarget *target, const Element *element, int *pixels)
{
    const MaskSpec *spec = reader_table(target->reader)->mask;
    Capsule capsule = capsule_of(element);
    Box box = is_outlined(element)
                  ? box_grow(element->path.bounds, maxf(element->width / 2, THINNEST_RADIUS))
                  : capsule_box(capsule.a, capsule.b, capsule.radius);
    for (int i = 0; i < spec->blocks.count; i++) {
        box = spec->blocks.items[i].element == target->owner
                  ? box_join(box, block_box(&spec->blocks.items[i]))
                  : box;
    }
    Box allowed = box_around(element->at, MASK_LONGEST_PART);
    if (mask_part_moves(element) && !(box_holds(allowed, box.min) && box_holds(allowed, box.max))) {
        return reader_error(target->reader, element->place,
                            "expected a moving part to stay within %d pixels of its centre",
                            MASK_LONGEST_PART);
    }
    /* The margin keeps rounding in the shapes' own bounds from reaching outside. */
    MaskArea area = area_of(target->world, box_grow(box, 1));
    *pixels += area.width * area.height;
    if (*pixels > MAX_PART_PIXELS) {
        return reader_error(
            target->reader, element->place,
            "expected fewer or smaller named walls and moving parts: they span over %d pixels",
            MAX_PART_PIXELS);
    }
    target->part = &target->world->parts.items[target->world->parts.count++];
    *target->part = (MaskPart){target->owner, area,
                               reader_take(target->reader, area.width * area.height + 1, 1)};
    return target->part->solid != NULL;
}

static MaskPose pose_at(float heading)
{
    Vec2 axis = vec_scale(heading_vector(heading), MASK_AXIS_ONE);
    MaskVec whole = {roundi(axis.x), roundi(axis.y)};
    return (MaskPose){mask_angle(whole), whole};
}

static bool add_bat(const RasterTarget *target, const Element *element)
{
    MaskWorld *world = target->world;
    bool gate = element->type == ELEMENT_GATE;
    float length = gate ? element->width : element->length;
    float radius = gate ? THINNEST_RADIUS : element->radius;
    float tip_radius = gate ? THINNEST_RADIUS : element->bat.tip_radius;
    if (world->bats.count == MASK_MAX_BATS ||
        length + maxf(radius, tip_radius) > MASK_LONGEST_PART) {
        return reader_error(
            target->reader, element->place,
            "expected at most %d flippers, diverters and gates, of at most %d pixels",
            MASK_MAX_BATS, MASK_LONGEST_PART);
    }
    float heading = element->heading + (gate ? 90.0f : 0);
    MaskBat *bat = &world->bats.items[world->bats.count++];
    *bat = (MaskBat){
        target->owner,
        mask_place(vec_along(element->at, heading_vector(heading), gate ? -length / 2 : 0)),
        maxi(roundi(length * MASK_ONE), 1),
        roundi(radius * MASK_ONE),
        roundi(tip_radius * MASK_ONE),
        element->bat.sweep > 0 ? 1 : -1};
    for (int pose = 0; pose < MASK_POSES; pose++) {
        bat->poses[pose] = pose_at(heading + element->bat.sweep * (float)pose / (MASK_POSES - 1));
    }
    return true;
}

static bool add_element(RasterTarget target, const Element *element, int *part_pixels)
{
    Body body = element_traits(element)->body;
    if (body == BODY_LAYER) {
        return reader_error(
            target.reader, element->place,
            "expected no ramp or platform, since the mask model has one level: try a \"subway\"");
    }
    if (body == BODY_BAT) {
        return add_bat(&target, element);
    }
    if (!is_solid(element)) {
        return true;
    }
    if (has_own_mask(element) && !add_part(&target, element, part_pixels)) {
        return false;
    }
    draw_blocks(&target);
    Capsule capsule = capsule_of(element);
    return is_outlined(element) ? draw_outline(&target, element)
                                : draw_capsule(&target, capsule.a, capsule.b, capsule.radius);
}

static bool check_table(Reader *reader, const Table *table, Place place)
{
    if (table->size.x > MASK_MAX_SIDE || table->size.y > MASK_MAX_SIDE) {
        return reader_error(reader, place, "expected a mask table of at most %d pixels a side",
                            MASK_MAX_SIDE);
    }
    if (physics_ball_radius(table) != MASK_RADIUS) {
        return reader_error(reader, place, "expected no ball radius but %d on a mask table",
                            MASK_RADIUS);
    }
    for (int i = 0; i < table->mask->blocks.count; i++) {
        const MaskBlock *block = &table->mask->blocks.items[i];
        if (block->element != NONE && !is_solid(&table->elements.items[block->element])) {
            return reader_error(
                reader, block->place,
                "expected \"element\" to name a wall, post, bumper, sling, target or mover");
        }
    }
    return true;
}

bool mask_prepare(Reader *reader, Place place)
{
    const Table *table = reader_table(reader);
    if (!check_table(reader, table, place)) {
        return false;
    }
    MaskWorld *world = table->mask->world;
    world->width = ceili(table->size.x);
    world->height = ceili(table->size.y);
    size_t pixels = (size_t)world->width * world->height;
    world->owners = reader_take(reader, pixels, sizeof *world->owners);
    world->parts.items = reader_take(reader, table->devices.count + 1, sizeof(MaskPart));
    world->bats.items = reader_take(reader, MASK_MAX_BATS, sizeof(MaskBat));
    RasterTarget target = {reader,     world, NULL,
                           MASK_PLAIN, place, reader_scratch(reader, pixels, sizeof(int16_t))};
    if (!world->owners || !world->parts.items || !world->bats.items || !target.windings) {
        return false;
    }
    for (size_t i = 0; i < pixels; i++) {
        world->owners[i] = MASK_CLEAR;
    }
    draw_blocks(&target);
    int part_pixels = 0;
    for (target.owner = 0; target.owner < table->elements.count; target.owner++) {
        const Element *element = &table->elements.items[target.owner];
        target.place = element->place;
        if (!add_element(target, element, &part_pixels)) {
            return false;
        }
    }
    mask_warn_of_thin_walls(reader, place);
    return true;
}
