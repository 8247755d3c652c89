/* Collision queries on a mask table's pixels, parts and bats. */
#include "physics/mask/world.h"

#include <stdlib.h>

#include "physics/mask/mask.h"
#include "physics/mount.h"

MaskVec mask_place(Vec2 at)
{
    const float furthest = 2 * MASK_MAX_SIDE;
    return (MaskVec){roundi(clampf(at.x, -furthest, furthest) * MASK_ONE),
                     roundi(clampf(at.y, -furthest, furthest) * MASK_ONE)};
}

bool mask_part_moves(const Element *element)
{
    return element->type == ELEMENT_MOVER || element->type == ELEMENT_CAPTIVE ||
           element->type == ELEMENT_VARI_TARGET;
}

Vec2 mask_part_travel(const Element *element, float position)
{
    Vec2 moved =
        vec_sub(transform_point(element_pose(element, position), element->at), element->at);
    return vec(floorf(moved.x + 0.5f), floorf(moved.y + 0.5f));
}

Transform mask_part_frame(const Element *element, float position)
{
    Transform pose = element_pose(element, position);
    Vec2 centre = vec_add(element->at, mask_part_travel(element, position));
    Transform back = {{pose.x.x, pose.y.x}, {pose.x.y, pose.y.y}};
    back.origin = vec_sub(element->at, transform_vector(back, centre));
    return back;
}

static bool part_holds(const MaskPart *part, int x, int y)
{
    x -= part->area.x;
    y -= part->area.y;
    return x >= 0 && y >= 0 && x < part->area.width && y < part->area.height &&
           part->solid[y * part->area.width + x];
}

bool mask_part_holds(const MaskPart *part, Transform frame, int x, int y)
{
    Vec2 p = transform_point(frame, vec((float)x + 0.5f, (float)y + 0.5f));
    return part_holds(part, floori(p.x), floori(p.y));
}

/* False if the part is not there now. */
static bool find_part(const Table *table, const PhysicsState *physics, const MaskPart *part,
                      Transform *frame)
{
    const Element *element = &table->elements.items[part->element];
    const Device *device = &physics->devices[element->slot];
    if (mount_is_used(element)) {
        *frame = (Transform){{1, 0}, {0, 1}, vec_scale(mount_shift(table, physics, element), -1)};
        return !mount_is_hidden(element, physics);
    }
    bool moves = mask_part_moves(element);
    *frame = moves ? mask_part_frame(element, device->position) : TRANSFORM_IDENTITY;
    return moves || device->engaged;
}

static bool is_near(const MaskPart *part, Transform frame, int x, int y)
{
    const float reach = MASK_RADIUS + 2;
    Vec2 p = transform_point(frame, vec((float)x, (float)y));
    Vec2 corner = vec((float)part->area.x, (float)part->area.y);
    Box box = {corner, vec_add(corner, vec((float)part->area.width, (float)part->area.height))};
    return box_holds(box_grow(box, reach), p);
}

MaskFeel mask_feel_fixed(const MaskWorld *world, MaskVec at)
{
    int x = mask_floor(at.x, MASK_ONE);
    int y = mask_floor(at.y, MASK_ONE);
    MaskFeel feel = {0};
    for (int i = 0; i < MASK_POINTS; i++) {
        feel.owners[i] = mask_fixed_owner(world, x + mask_points[i].x, y + mask_points[i].y);
        feel.touching |= (unsigned)(feel.owners[i] != MASK_CLEAR) << i;
    }
    return feel;
}

MaskFeel mask_feel(const Table *table, const PhysicsState *physics, MaskVec at)
{
    const MaskWorld *world = table->mask->world;
    int x = mask_floor(at.x, MASK_ONE);
    int y = mask_floor(at.y, MASK_ONE);
    MaskFeel feel = mask_feel_fixed(world, at);
    for (const MaskPart *part = world->parts.items; part < world->parts.items + world->parts.count;
         part++) {
        Transform frame;
        if (!find_part(table, physics, part, &frame) || !is_near(part, frame, x, y)) {
            continue;
        }
        for (int i = 0; i < MASK_POINTS; i++) {
            if (mask_part_holds(part, frame, x + mask_points[i].x, y + mask_points[i].y)) {
                feel.owners[i] = part->element;
                feel.touching |= 1U << i;
            }
        }
    }
    return feel;
}

const MaskBat *mask_bat_now(const Table *table, const PhysicsState *physics, const MaskBat *bat,
                            MaskBat *moved)
{
    const Element *element = &table->elements.items[bat->element];
    if (!mount_is_used(element)) {
        return bat;
    }
    MaskVec shift = mask_place(mount_shift(table, physics, element));
    *moved = *bat;
    moved->pivot = (MaskVec){bat->pivot.x + shift.x, bat->pivot.y + shift.y};
    return mount_is_hidden(element, physics) ? NULL : moved;
}

int mask_pose_of(const Element *element, const Device *device)
{
    return element->type == ELEMENT_GATE ? 0 : roundi(device->position * (MASK_POSES - 1));
}

static int whole_root(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = 1 << 21; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return (int)root;
}

static int over_axis(int64_t value) { return (int)(value / MASK_AXIS_ONE); }

BatTouch mask_bat_touch(const MaskBat *bat, int pose, MaskVec at, int side)
{
    MaskVec axis = bat->poses[pose].axis;
    MaskVec arm = {at.x - bat->pivot.x, at.y - bat->pivot.y};
    int along = over_axis((int64_t)arm.x * axis.x + (int64_t)arm.y * axis.y);
    int across = over_axis((int64_t)arm.y * axis.x - (int64_t)arm.x * axis.y);
    BatTouch touch = {.distance = clampi(along, 0, bat->length), .side = across < 0 ? -1 : 1};
    int taper = bat->radius - bat->tip_radius;
    int reach = bat->radius - taper * touch.distance / bat->length + MASK_RADIUS * MASK_ONE;
    int beyond = along - touch.distance;
    touch.depth = reach - abs(beyond);
    if (touch.depth < -MASK_ONE) {
        return touch;
    }
    if (side != 0 && side != touch.side) {
        touch.side = side;
        beyond = 0;
    }
    /* In the bat's own axes its tip is up, and the taper tilts each side toward it. */
    MaskVec outward = {touch.side * bat->length, -taper};
    touch.depth = reach - across * touch.side;
    if (beyond != 0) {
        outward = (MaskVec){across, -beyond};
        touch.depth = reach - whole_root((int64_t)across * across + (int64_t)beyond * beyond);
    }
    touch.normal = touch.depth < -MASK_ONE ? 0 : bat->poses[pose].angle + mask_angle(outward);
    return touch;
}

bool mask_bat_holds(const MaskBat *bat, int pose, int x, int y)
{
    MaskVec centre = {x * MASK_ONE + MASK_ONE / 2, y * MASK_ONE + MASK_ONE / 2};
    return mask_bat_touch(bat, pose, centre, 0).depth >= MASK_RADIUS * MASK_ONE;
}

bool mask_walled(const Table *table, const PhysicsState *physics, int x, int y)
{
    const MaskWorld *world = table->mask->world;
    bool solid = mask_fixed_owner(world, x, y) != MASK_CLEAR;
    for (int i = 0; i < world->parts.count && !solid; i++) {
        Transform frame;
        const MaskPart *part = &world->parts.items[i];
        solid = find_part(table, physics, part, &frame) && mask_part_holds(part, frame, x, y);
    }
    return solid;
}

bool mask_solid(const Table *table, const PhysicsState *physics, int x, int y)
{
    const MaskWorld *world = table->mask->world;
    bool solid = mask_walled(table, physics, x, y);
    for (int i = 0; i < world->bats.count && !solid; i++) {
        const Element *element = &table->elements.items[world->bats.items[i].element];
        MaskBat moved;
        const MaskBat *bat = mask_bat_now(table, physics, &world->bats.items[i], &moved);
        solid = bat &&
                mask_bat_holds(bat, mask_pose_of(element, &physics->devices[element->slot]), x, y);
    }
    return solid;
}

bool mask_ball_fits(const Table *table, const PhysicsState *physics, Vec2 at)
{
    return mask_feel(table, physics, mask_place(at)).touching == 0;
}

Vec2 mask_ball_shown(const Table *table, const PhysicsState *physics, const Ball *ball)
{
    unsigned touching = mask_feel(table, physics, mask_place(ball->at)).touching;
    if (ball->status != BALL_FREE || touching == 0 || touching == MASK_ALL_POINTS) {
        return ball->at;
    }
    MaskVec push = mask_push_out(mask_longest_run(touching));
    return vec_along(ball->at, vec((float)push.x, (float)push.y), 1.0f / MASK_ONE);
}
