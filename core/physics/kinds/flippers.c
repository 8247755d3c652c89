/* Flippers and diverters: bats that taper from pivot to tip, and swing between two stops. */
#include "physics/kinds/flippers.h"

#include "physics/aim_assist.h"
#include "physics/contact.h"
#include "physics/kinds/common.h"
#include "physics/kinds/slide.h"
#include "physics/layers.h"
#include "physics/model.h"
#include "physics/mount.h"
#include "physics/rest.h"

/* The heading of a left flipper at rest: 31° below level. */
#define LEFT_HEADING 121
/* A ball slides outward along a bat that has no grip, so a classic one must swing further to send
   it up the middle of the table. */
#define CLASSIC_SWEEP 66
/* Sweeps a second. A modern bat that meets a stop more slowly stays there. */
#define DEAD_STOP 6.0f
/* A flipper must drop below this share of its sweep before it can make another live catch. */
#define LOWERED 0.5f
/* A live catch takes a ball that lands faster than this many mm/s, and leaves it this share of its
   speed along the bat. */
#define CATCHABLE 250.0f
#define CAUGHT_KEEPS 0.25f
#define DIVERTER_STROKE 0.08f
/* In ball radii: how deep a bat may go into a ball that is standing still. */
#define GRAZE 0.02f

static bool finish_bat(Reader *reader, const Node *node, void *out)
{
    Element *bat = out;
    finish_part(reader, node, out);
    if (fabsf(bat->bat.sweep) < 1) {
        return reader_error(reader, reader_place(node, "sweep"),
                            "expected a sweep of at least 1 degree either way");
    }
    if (bat->length <= fabsf(bat->radius - bat->bat.tip_radius)) {
        return reader_error(reader, reader_place(node, "length"),
                            "expected a length greater than the difference between its radii");
    }
    if (transform_mirrors(reader_transform(reader))) {
        bat->bat.sweep = -bat->bat.sweep;
    }
    return true;
}

static bool finish_flipper(Reader *reader, const Node *node, void *out)
{
    Element *flipper = out;
    Transform placement = reader_transform(reader);
    bool left = flipper->bat.side == SIDE_LEFT;
    if (!node_member(node, "heading")) {
        Vec2 usual = heading_vector(left ? LEFT_HEADING : -LEFT_HEADING);
        flipper->heading = vector_heading(transform_vector(placement, usual));
    }
    if (!node_member(node, "sweep") && reader_table(reader)->model == MODEL_CLASSIC) {
        flipper->bat.sweep = CLASSIC_SWEEP;
    }
    flipper->bat.sweep *= left ? -1 : 1;
    flipper->bat.side = left != transform_mirrors(placement) ? SIDE_LEFT : SIDE_RIGHT;
    return finish_bat(reader, node, out) && finish_mount(reader, node, flipper);
}

static float bat_reach(const Element *bat)
{
    return maxf(bat->radius, bat->length + bat->bat.tip_radius);
}

static bool prepare_bat(Builder *builder)
{
    const Element *element = builder->element;
    BatShape *bat = &builder->world->bats[element->slot];
    bat->stops[0] = heading_vector(element->heading);
    bat->stops[1] = heading_vector(element->heading + element->bat.sweep);
    bat->taper = (element->radius - element->bat.tip_radius) / element->length;
    bat->upright = sqrtf(1 - bat->taper * bat->taper);
    bat->lowered = (Collider){.from = element->at,
                              .direction = bat->stops[0],
                              .length = element->mount.slides ? 0 : element->length,
                              .radius = maxf(element->radius, element->bat.tip_radius),
                              .layer = (int16_t)element->layer};
    return prepare_mount(builder);
}

static Vec2 bat_axis(const Table *table, const Element *bat, float position)
{
    if (position == 0 || position == 1) {
        return table->world->bats[bat->slot].stops[position == 1];
    }
    return heading_vector(bat->heading + bat->bat.sweep * position);
}

/* The collider only bounds the bat: it is a thick line along the middle of the sweep. */
static void build_bat(Builder *builder)
{
    const Element *bat = builder->element;
    float half = fabsf(bat->bat.sweep) / 2;
    Vec2 middle = heading_vector(bat->heading + bat->bat.sweep / 2);
    build_mounted_bounds(builder, bat->at, vec_along(bat->at, middle, bat->length * cos_deg(half)),
                         maxf(bat->radius, bat->length * sin_deg(half) + bat->bat.tip_radius));
}

/* The contact with the pivot's circle, the tip's circle, or the straight side between them. */
static Contact tapered_contact(const Table *table, const Element *bat, Vec2 axis, Vec2 arm)
{
    float ball_radius = table->physics->ball.radius;
    float taper = table->world->bats[bat->slot].taper;
    float upright = table->world->bats[bat->slot].upright;
    float along = vec_dot(arm, axis);
    float across = vec_cross(axis, arm);
    float down_side = along * upright - fabsf(across) * taper;
    if (down_side <= 0) {
        return contact_at_offset(arm, bat->radius + ball_radius);
    }
    if (down_side >= upright * bat->length) {
        return contact_at_offset(vec_along(arm, axis, -bat->length),
                                 bat->bat.tip_radius + ball_radius);
    }
    Vec2 side = vec_scale(vec_right(axis), across > 0 ? upright : -upright);
    Vec2 normal = vec_along(side, axis, taper);
    return (Contact){.normal = normal, .depth = bat->radius + ball_radius - vec_dot(arm, normal)};
}

static void touch_bat(const Table *table, const Element *bat, const Device *device, Vec2 at,
                      Contact *contact)
{
    float radius = table->physics->ball.radius;
    Vec2 arm = vec_sub(at, bat->at);
    *contact = tapered_contact(table, bat, bat_axis(table, bat, device->position), arm);
    if (contact->depth < -RESTING_GAP * radius) {
        return;
    }
    float sweep = bat->bat.sweep * RADIANS_PER_DEGREE;
    Vec2 point = vec_along(arm, contact->normal, contact->depth - radius);
    contact->surface = vec_scale(vec_right(point), device->speed * sweep);
    if (table->model != MODEL_MODERN || bat->type != ELEMENT_FLIPPER) {
        return;
    }
    float lever = vec_cross(arm, contact->normal);
    bool into_stop = lever * sweep > 0 ? device->position <= 0 : device->position >= 1;
    if (!into_stop) {
        float inertia = modern_flipper_inertia(table->physics, bat);
        contact->give = lever * lever / inertia;
        contact->recoil = lever / (inertia * sweep);
    }
}

static void outline_bat(const Table *table, const Element *bat, float position, Hull hull,
                        HullVisitor *visit, void *context)
{
    hull.b = vec_along(bat->at, bat_axis(table, bat, position), bat->length);
    hull.radius_a = bat->radius;
    hull.radius_b = bat->bat.tip_radius;
    visit(context, &hull);
}

/* In sweeps a second: any faster, and its tip could pass a ball's centre in one step. */
static float top_speed(const Step *step, const Element *bat)
{
    float tip_path = fabsf(bat->bat.sweep) * RADIANS_PER_DEGREE * bat_reach(bat);
    return minf(LONGEST_PART_STRIDE * step->spec->ball.radius / tip_path, 1) * STEPS_PER_SECOND;
}

float flipper_switch(const Step *step, int element)
{
    Device *device = step_device(step, element);
    const float *drives = step->change ? step->change->flipper : step->controls->flipper;
    const Element *flipper = step_element(step, element);
    float drive = drives[flipper->bat.side];
    bool on = drive > 0 && step->physics->powered && device->active &&
              !mount_is_hidden(flipper, step->physics) && !flipper_must_give_way(step, element);
    if (on != device->engaged) {
        device->engaged = on;
        step_trip(step, on ? EVENT_FLIP : EVENT_RELEASE, element, NULL, on ? drive : 1);
    }
    return on ? minf(drive, 1) : 0;
}

/* The timer is 0 until the bat tops out, then counts the live catch's window down to 1. */
static void time_live_catch(const Step *step, Device *device)
{
    if (!device->engaged || device->position < LOWERED) {
        device->timer = 0;
    } else if (device->timer > 1) {
        device->timer--;
    } else if (device->timer == 0 && device->position >= 1) {
        device->timer = steps_in(step->spec->flippers.live_catch);
    }
}

/* Assists a live catch. A real bat gives as it tops out and absorbs the ball's speed, but only for
   a millisecond or two, which is too brief to time with input read once a frame. */
static void catch_live(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    Device *device = step_device(step, contact->element);
    if (step->table->model != MODEL_MODERN || device->timer <= 1 ||
        speed < CATCHABLE * step->spec->speed_scale) {
        return;
    }
    Vec2 tangent = vec_right(contact->normal);
    ball->velocity = vec_scale(tangent, CAUGHT_KEEPS * vec_dot(ball->velocity, tangent));
    ball->spin = (Vec3){0, 0, 0};
    device->position = 1;
    device->speed = 0;
}

static bool move_flipper(const Step *step, int element)
{
    Device *device = step_device(step, element);
    float drive = flipper_switch(step, element);
    bool settled = drive > 0 ? device->position == 1 && device->timer == 1 : device->position == 0;
    if (settled && device->speed == 0 && device->drive == drive) {
        return false;
    }
    const Element *flipper = step_element(step, element);
    bool modern = step->table->model == MODEL_MODERN;
    (modern ? modern_drive_flipper : classic_drive_flipper)(step, flipper, device, drive);
    float fastest = top_speed(step, flipper);
    device->speed = clampf(device->speed, -fastest, fastest);
    float position = device->position + device->speed * step->seconds;
    bool was_at_stop = device->position <= 0 || device->position >= 1;
    device->position = clampf(position, 0, 1);
    if (position != device->position) {
        bool rebounds = modern && !was_at_stop && fabsf(device->speed) > DEAD_STOP;
        device->speed = rebounds ? -step->spec->flippers.stop_bounce * device->speed : 0;
    }
    if (device->engaged && device->timer == 0 && device->position >= 1) {
        aim_assist(step, element);
    }
    time_live_catch(step, device);
    return true;
}

static float deepest_in_ball(const Step *step, const Element *flipper, const Device *device)
{
    float deepest = GRAZE * step->spec->ball.radius;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &step->physics->balls[i];
        if (ball->status == BALL_FREE && ball->layer == flipper->layer) {
            Contact contact;
            Vec2 at = vec_sub(ball->at, mount_shift(step->table, step->physics, flipper));
            touch_bat(step->table, flipper, device, at, &contact);
            deepest = maxf(deepest, contact.depth);
        }
    }
    return deepest;
}

void flipper_move_alone(const Step *step, int element)
{
    const Element *flipper = step_element(step, element);
    Device *device = step_device(step, element);
    const Controls *controls = step->controls;
    Step now = *step;
    int changes = 0;
    for (int i = 0; i < controls->steps - controls->steps_not_due; i++) {
        if (changes < controls->change_count && controls->changes[changes].step == i) {
            now.change = &controls->changes[changes++];
        }
        float position = device->position;
        float depth = deepest_in_ball(step, flipper, device);
        move_flipper(&now, element);
        if (deepest_in_ball(step, flipper, device) > depth) {
            device->position = position;
            device->speed = 0;
        }
    }
}

/* A diverter with an exit switches the ball between two ramps. Its blade is only for show. */
static bool prepare_diverter(Builder *builder)
{
    const Element *diverter = builder->element;
    const Element *branch = builder_exit(builder);
    prepare_bat(builder);
    if (!branch) {
        return true;
    }
    if (branch->type != ELEMENT_RAMP || !layer_track(builder->table, diverter->layer) ||
        diverter->exit == diverter->layer) {
        return reader_error(builder->reader, diverter->place,
                            "expected a diverter with an \"exit\" to have one ramp as its "
                            "\"layer\" and another as its \"exit\"");
    }
    builder->world->tracks[branch->slot].feeder = diverter->layer;
    const Element *trunk = &builder->table->elements.items[diverter->layer];
    return path_distance(&trunk->path, branch->at) < trunk->width / 4 ||
           reader_error(builder->reader, branch->place,
                        "expected this ramp to start on the centre line of \"%s\", where it forks",
                        trunk->name);
}

static void build_diverter(Builder *builder)
{
    const Element *branch = builder_exit(builder);
    if (branch) {
        float width = builder->table->elements.items[builder->layer].width;
        build_sensor_disc(builder, branch->at, width * 0.75f);
    } else {
        build_bat(builder);
    }
}

static void reset_diverter(Device *device) { device->position = device->active ? 1 : 0; }

static bool move_diverter(const Step *step, int element)
{
    Device *device = step_device(step, element);
    float goal = device->active ? 1 : 0;
    float before = device->position;
    if (before != goal) {
        float stroke = maxf(DIVERTER_STROKE, 1 / top_speed(step, step_element(step, element)));
        device_ease(device, goal, step->seconds, stroke);
    }
    device->speed = (device->position - before) / step->seconds;
    return before != goal;
}

static void take_branch(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    int branch = step_element(step, element)->exit;
    const Station *entrance = &layer_track(step->table, branch)->stations[0];
    float past = vec_dot(vec_sub(ball->at, entrance->at), entrance->tangent);
    /* Switch slightly early, in case the fork is at the very end of the main ramp. */
    float stride = step->spec->ball.radius / 2;
    if (step_device(step, element)->position > 0.5f && fabsf(past) < stride &&
        vec_dot(ball->velocity, entrance->tangent) > 0 &&
        fabsf(ball->height - entrance->height) < 2 * step->spec->ball.radius) {
        step_trip(step, EVENT_HIT, element, ball, vec_length(ball->velocity));
        layer_arrive(step, ball, branch);
    }
}

static const char *const sides[] = {"left", "right", NULL};

static const Field flipper_fields[] = {
    AT_FIELD("Its pivot."),
    {"side", FIELD_KEYWORD, offsetof(Element, bat.side),
     "The button that drives it. A left flipper swings anticlockwise.", .keywords = sides},
    {"heading", FIELD_HEADING, offsetof(Element, heading),
     "From pivot to tip at rest: 121 for a left flipper and 239 for a right one if left out.",
     .varies = true},
    VARYING_FIELD("sweep", bat.sweep, 51, -180, 180,
                  "Degrees that it swings: 66 on a classic table and otherwise 51 if left out. "
                  "Negative goes the other way."),
    NUMBER_FIELD("length", length, 63.5, 2, 300, "From the pivot to the centre of the tip."),
    SIZE_FIELD(radius, 11.1, "Its radius at the pivot, rubber included."),
    NUMBER_FIELD("tip_radius", bat.tip_radius, 6.35, 0.25, 100, "Its radius at the tip."),
    NUMBER_FIELD("strength", bat.strength, 1, 0.1, 3,
                 "Multiplies a modern flipper's torque, or a classic one's speed."),
    MOUNT_FIELDS,
    {NULL},
};

static const Field diverter_fields[] = {
    AT_FIELD("Its pivot."),
    HEADING_FIELD(0, "From pivot to tip while it is not active."),
    NUMBER_FIELD("sweep", bat.sweep, 35, -180, 180, "Degrees clockwise that it swings."),
    NUMBER_FIELD("length", length, 50, 2, 300, "From the pivot to the centre of the tip."),
    SIZE_FIELD(radius, 3, "Its radius at the pivot."),
    NUMBER_FIELD("tip_radius", bat.tip_radius, 1.5, 0.25, 100, "Its radius at the tip."),
    EXIT_FIELD("On a ramp: the branch that balls take while it is active. The branch starts on "
               "that ramp's centre line, and the blade is then only for show."),
    {NULL},
};

const Record flipper_record = {"flipper", "A flipper. It works while it is active.",
                               sizeof(Element), flipper_fields, .finish = finish_flipper};
const Record diverter_record = {
    "diverter",
    "A blade that swings across a lane or a ramp while it is active. It starts at rest.",
    sizeof(Element),
    diverter_fields,
    .begin = begin_inactive,
    .finish = finish_bat};

const Kind flipper_kind = {
    .traits = {.body = BODY_BAT, .travels = true},
    .events = BIT(EVENT_FLIP) | BIT(EVENT_RELEASE) | BIT(EVENT_IMPACT),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_FLIPPER,
    .most = MAX_MOVING_PARTS / 4,
    .prepare = prepare_bat,
    .build = build_bat,
    .move = move_flipper,
    .struck = catch_live,
    .touch = touch_bat,
    .outline = outline_bat,
};

const Kind diverter_kind = {
    .traits = {.body = BODY_BAT, .steers = true, .travels = true, .move_sound = CUE_DIVERTER},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_METAL,
    .most = MAX_MOVING_PARTS / 4,
    .prepare = prepare_diverter,
    .build = build_diverter,
    .reset = reset_diverter,
    .move = move_diverter,
    .touch = touch_bat,
    .outline = outline_bat,
    .struck = device_report_hit,
    .sensed = take_branch,
};
