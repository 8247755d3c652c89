/* Movers: a disc or any outline that slides, swings or revolves, and reports hits. */
#include "physics/contact.h"
#include "physics/kinds/common.h"
#include "physics/pose.h"

/* Limited because every edge is tested while a ball is near. */
#define MAX_MOVER_POINTS 512
/* In mm/s. */
#define FASTEST_MOVER 2000.0f
/* Steps for which it backs away from a ball that it has pinned. */
#define BACK_OFF 300

/* From its centre to its furthest point. */
static float mover_reach(const Element *mover)
{
    float reach = 0;
    for (int i = 0; i < mover->path.count; i++) {
        const Contour *contour = &mover->path.contours[i];
        for (int point = 0; point < contour->count; point++) {
            reach = maxf(reach, vec_distance(contour->points[point], mover->at));
        }
    }
    return mover->path.count > 0 ? reach + mover->width / 2 : mover->radius;
}

static bool finish_mover(Reader *reader, const Node *node, void *out)
{
    Element *mover = out;
    finish_part(reader, node, out);
    if (!node_member(node, "to")) {
        mover->motion.to = mover->at;
    }
    if (transform_mirrors(reader_transform(reader))) {
        mover->motion.turn = -mover->motion.turn;
    }
    if (path_point_count(&mover->path) > MAX_MOVER_POINTS) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected a simpler outline: at most %d points", MAX_MOVER_POINTS);
    }
    float reach = mover_reach(mover);
    float turning = vec_length(mover_velocity(mover, 0.25f, vec(reach, 0))) +
                    vec_length(mover_velocity(mover, 0.25f, vec(0, reach)));
    float limit = FASTEST_MOVER * reader_table(reader)->physics->speed_scale;
    return turning / 2 / mover->motion.period <= limit ||
           reader_error(reader, reader_place(node, "period"),
                        "expected a longer period: this would move faster than %d a second",
                        (int)limit);
}

static void build_mover(Builder *builder)
{
    const Element *mover = builder->element;
    builder->kind = COLLIDER_MOVING;
    build_edge(builder, mover->at, mover->motion.to, mover_reach(mover));
}

static Vec2 offset_from_outline(const Path *path, Vec2 at)
{
    Vec2 nearest = vec(0, 0);
    float least = INFINITY;
    for (int i = 0; i < path->count; i++) {
        const Contour *contour = &path->contours[i];
        for (int edge = 0; edge < maxi(contour_edges(contour), 1); edge++) {
            Vec2 on = vec_nearest_on(at, contour->points[edge], contour_edge_end(contour, edge));
            Vec2 offset = vec_sub(at, on);
            if (vec_dot(offset, offset) < least) {
                least = vec_dot(offset, offset);
                nearest = offset;
            }
        }
    }
    return nearest;
}

static void touch_mover(const Table *table, const Element *mover, const Device *device, Vec2 at,
                        Contact *contact)
{
    float radius = table->physics->ball.radius;
    Transform pose = element_pose(mover, device->position);
    Vec2 arm = vec_sub(at, transform_point(pose, mover->at));
    if (mover->path.count == 0) {
        *contact = contact_at_offset(arm, mover->radius + radius);
    } else {
        Vec2 unmoved = vec_add(mover->at, vec(vec_dot(arm, pose.x), vec_dot(arm, pose.y)));
        Vec2 offset = transform_vector(pose, offset_from_outline(&mover->path, unmoved));
        *contact = contact_at_offset(offset, mover->width / 2 + radius);
    }
    Vec2 point = vec_along(arm, contact->normal, contact->depth - radius);
    contact->surface = vec_scale(mover_velocity(mover, device->position, point), device->speed);
}

static void outline_mover(const Table *table, const Element *mover, float position, Hull hull,
                          HullVisitor *visit, void *context)
{
    (void)table;
    Transform pose = element_pose(mover, position);
    if (mover->path.count == 0) {
        hull.a = hull.b = transform_point(pose, mover->at);
        visit(context, &hull);
    }
    hull.radius_a = hull.radius_b = mover->width / 2;
    for (int i = 0; i < mover->path.count; i++) {
        const Contour *contour = &mover->path.contours[i];
        for (int edge = 0; edge < contour_edges(contour); edge++) {
            hull.a = transform_point(pose, contour->points[edge]);
            hull.b = transform_point(pose, contour_edge_end(contour, edge));
            visit(context, &hull);
        }
    }
}

/* A mover's device is `engaged` while it returns to its start after being fired. */
static bool move_mover(const Step *step, int element)
{
    Device *device = step_device(step, element);
    float speed = 1 / step_element(step, element)->motion.period;
    device->speed = device->active || device->engaged ? speed : 0;
    if (device->timer > 0) {
        device->timer--;
        device->speed = -speed;
    }
    float position = device->position + device->speed * step->seconds;
    device->position = position - (float)floori(position);
    if (position >= 1 && device->engaged) {
        device->engaged = false;
        device->position = device->active ? device->position : 0;
    }
    return device->speed != 0;
}

static void back_off(Device *device) { device->timer = device->timer > 0 ? 0 : BACK_OFF; }

static void command_mover(const Step *step, int element, Command command)
{
    Device *device = step_device(step, element);
    device->engaged = command == COMMAND_FIRE;
    device->active = command == COMMAND_ACTIVATE;
}

static const Field mover_fields[] = {
    AT_FIELD("Its centre, about which it turns."),
    {"path", FIELD_PATH, offsetof(Element, path),
     "Its outline or lines, where they are at the start. Without one it is a disc."},
    SIZE_FIELD(radius, 14, "The radius of the disc."),
    NUMBER_FIELD("width", width, 4, 0, LARGEST_PART, "The thickness of the path's line."),
    {"to", FIELD_POINT, offsetof(Element, motion.to), "Where its centre slides to and back from."},
    NUMBER_FIELD(
        "turn", motion.turn, 0, -360, 360,
        "Degrees clockwise that it swings to and back from. With 360 or -360 it revolves."),
    NUMBER_FIELD("period", motion.period, 4, 0.1, 600, "Seconds until it is back where it began."),
    {NULL},
};

const Record mover_record = {
    "mover",
    "A target that moves while it is active. Firing it makes it go on to its start and stop.",
    sizeof(Element), mover_fields, .finish = finish_mover};

const Kind mover_kind = {
    .traits = {.body = BODY_OUTLINE,
               .steers = true,
               .travels = true,
               .worth = 100,
               .shot = SHOT_MAJOR,
               .hit_sound = {CUE_TARGET, LOUDNESS_SWITCH}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = ALL_COMMANDS,
    .material = MATERIAL_TARGET,
    .most = MAX_MOVING_PARTS / 4,
    .build = build_mover,
    .move = move_mover,
    .touch = touch_mover,
    .outline = outline_mover,
    .stalled = back_off,
    .struck = device_report_hit,
    .obey = command_mover,
};
