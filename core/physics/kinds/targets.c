/* Things to shoot at: stand-up targets, drop targets and the captive ball. */
#include "physics/contact.h"
#include "physics/kinds/common.h"
#include "physics/kinds/slide.h"
#include "physics/mount.h"

/* The cosine of the most glancing hit that counts as on a target's face. */
#define ON_FACE 0.3f
/* In mm/s into the face. */
#define FIRM_HIT 40.0f
#define DROP_TIME 0.07f
/* A longer row of drop targets is split into several banks, to bound the work in a frame. */
#define LARGEST_BANK 16
/* The unseen stop that keeps a ball out of a captive's channel, in ball radii. */
#define CHANNEL_STOP 0.6f
/* A captive's rebound from the ends of its channel, and the speed in mm/s below which it stops. */
#define END_BOUNCE 0.25f
#define DEAD_END 60.0f

static bool finish_target(Reader *reader, const Node *node, void *out)
{
    return finish_part(reader, node, out) && finish_mount(reader, node, out);
}

static Hull plate_of(const Element *target, Hull hull)
{
    float radius = minf(target->length, target->width) / 2;
    Vec2 half = vec_scale(vec_right(heading_vector(target->heading)), target->width / 2 - radius);
    hull.a = vec_sub(target->at, half);
    hull.b = vec_add(target->at, half);
    hull.radius_a = hull.radius_b = radius;
    return hull;
}

static void build_target(Builder *builder)
{
    const Element *target = builder->element;
    Hull plate = plate_of(target, (Hull){0});
    builder->kind = target->type == ELEMENT_DROP_TARGET ? COLLIDER_SWITCHED : COLLIDER_FIXED;
    (mount_is_used(target) ? build_mounted_bounds : build_edge)(builder, plate.a, plate.b,
                                                                plate.radius_a);
}

/* This and the next serve only a target that slides or hides. */
static void touch_target(const Table *table, const Element *target, const Device *device, Vec2 at,
                         Contact *contact)
{
    (void)device;
    Hull plate = plate_of(target, (Hull){0});
    *contact = contact_at_offset(vec_sub(at, vec_nearest_on(at, plate.a, plate.b)),
                                 plate.radius_a + table->physics->ball.radius);
}

static void outline_target(const Table *table, const Element *target, float position, Hull hull,
                           HullVisitor *visit, void *context)
{
    (void)table;
    (void)position;
    hull = plate_of(target, hull);
    visit(context, &hull);
}

static bool hits_face(const Step *step, const Contact *contact, float speed)
{
    Vec2 facing = heading_vector(step_element(step, contact->element)->heading);
    return vec_dot(contact->normal, facing) > ON_FACE && speed > FIRM_HIT * step->spec->speed_scale;
}

static void strike_target(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    if (hits_face(step, contact, speed) && step_settled(step, contact->element)) {
        step_device(step, contact->element)->position = 1;
        step_trip(step, EVENT_HIT, contact->element, ball, speed);
    }
}

static void reset_drop_target(Device *device)
{
    device->engaged = device->active;
    device->position = device->active ? 0 : 1;
}

static void strike_drop_target(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    Device *device = step_device(step, contact->element);
    if (device->engaged && hits_face(step, contact, speed)) {
        device->active = device->engaged = false;
        step_trip(step, EVENT_HIT, contact->element, ball, speed);
    }
}

static int *bank_link(const Table *table, const World *world, int target)
{
    return &world->next_in_bank[table->elements.items[target].slot];
}

/* The size of a target's bank, or LARGEST_BANK if `other` is in it already. */
static int bank_size_without(const Builder *builder, int target, int other)
{
    int size = 0;
    int member = target;
    do {
        if (member == other) {
            return LARGEST_BANK;
        }
        size++;
        member = *bank_link(builder->table, builder->world, member);
    } while (member != target);
    return size;
}

/* Drop targets that stand too close for a ball to pass between them are one bank. */
static bool join_bank(Builder *builder)
{
    const Table *table = builder->table;
    const Element *target = builder->element;
    int *link = bank_link(table, builder->world, builder->index);
    *link = builder->index;
    for (int i = 0; i < builder->index; i++) {
        const Element *other = &table->elements.items[i];
        float gap = vec_distance(target->at, other->at) - (target->width + other->width) / 2;
        if (other->type != ELEMENT_DROP_TARGET || other->layer != target->layer ||
            gap >= 2 * table->physics->ball.radius) {
            continue;
        }
        int joined_size = bank_size_without(builder, builder->index, i) +
                          bank_size_without(builder, i, builder->index);
        if (joined_size <= LARGEST_BANK) {
            /* Exchanging one link of each ring makes them one ring. */
            int *other_link = bank_link(table, builder->world, i);
            int next = *link;
            *link = *other_link;
            *other_link = next;
        }
    }
    return true;
}

static bool ball_is_over_bank(const Step *step, int target)
{
    int member = target;
    do {
        if (!step_device(step, member)->engaged && contact_blocks(step, member)) {
            return true;
        }
        member = *bank_link(step->table, step->world, member);
    } while (member != target);
    return false;
}

/* A target waits for its whole bank to be clear. If it rose beside a ball, it could trap it. */
static void raise_when_clear(const Step *step, int element)
{
    Device *device = step_device(step, element);
    device->engaged = device->active && (device->engaged || !ball_is_over_bank(step, element));
}

static void command_drop_target(const Step *step, int element, Command command)
{
    (void)command;
    raise_when_clear(step, element);
}

static void tick_drop_target(const Step *step, int element)
{
    Device *device = step_device(step, element);
    raise_when_clear(step, element);
    device_ease(device, device->engaged ? 0 : 1, step_frame_seconds(step), DROP_TIME);
}

static bool finish_captive(Reader *reader, const Node *node, void *out)
{
    finish_part(reader, node, out);
    ((Element *)out)->radius = reader_table(reader)->physics->ball.radius;
    return true;
}

static Vec2 captive_centre(const Element *captive, float position)
{
    return vec_along(captive->at, heading_vector(captive->heading), position);
}

static void build_captive(Builder *builder)
{
    const Element *captive = builder->element;
    build_edge(builder, captive->at, captive->at, CHANNEL_STOP * captive->radius);
    builder->kind = COLLIDER_MOVING;
    build_edge(builder, captive->at, captive_centre(captive, captive->length), captive->radius);
}

/* Only the part of an impulse that lies along the channel moves the captive. */
static void touch_captive(const Table *table, const Element *captive, const Device *device, Vec2 at,
                          Contact *contact)
{
    (void)table;
    Vec2 channel = heading_vector(captive->heading);
    Vec2 centre = vec_along(captive->at, channel, device->position);
    *contact = contact_at_offset(vec_sub(at, centre), 2 * captive->radius);
    contact->surface = vec_scale(channel, device->speed);
    float lever = vec_dot(contact->normal, channel);
    bool into_stop = lever > 0 ? device->position <= 0 : device->position >= captive->length;
    contact->recoil = into_stop ? 0 : lever;
    contact->give = contact->recoil * lever;
}

static void outline_captive(const Table *table, const Element *captive, float position, Hull hull,
                            HullVisitor *visit, void *context)
{
    (void)table;
    hull.a = hull.b = captive_centre(captive, position);
    visit(context, &hull);
}

static bool move_captive(const Step *step, int element)
{
    Device *device = step_device(step, element);
    const Element *captive = step_element(step, element);
    bool calm = step->jolt.x == 0 && step->jolt.y == 0;
    if (device->position == 0 && device->speed == 0 && calm) {
        return false;
    }
    const BallSpec *ball = &step->spec->ball;
    Vec2 pull = vec(step->jolt.x, step->jolt.y + step->spec->downhill * step->seconds);
    float speed = device->speed * (1 - ball->damping * step->seconds) +
                  vec_dot(pull, heading_vector(captive->heading));
    float fastest = minf(ball->max_speed, LONGEST_PART_STRIDE * ball->radius * STEPS_PER_SECOND);
    device->speed = clampf(speed, -fastest, fastest);
    float position = device->position + device->speed * step->seconds;
    if (position >= captive->length && device->position < captive->length &&
        step_settled(step, element)) {
        step_trip(step, EVENT_MADE, element, NULL, device->speed);
    }
    device->position = clampf(position, 0, captive->length);
    if (position != device->position) {
        bool rebounds = fabsf(device->speed) > DEAD_END * step->spec->speed_scale;
        device->speed = rebounds ? -END_BOUNCE * device->speed : 0;
    }
    return true;
}

static void strike_captive(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    Device *device = step_device(step, contact->element);
    if (contact->movable && speed > DEAD_END * step->spec->speed_scale && device->speed >= 0) {
        step_report(step, EVENT_HIT, contact->element, ball, speed);
    }
}

#define PLATE_FIELDS                                                                               \
    AT_FIELD("Its centre."), HEADING_FIELD(180, "The way that it faces. Only its face scores."),   \
        SIZE_FIELD(width, 24, "Across its face."), SIZE_FIELD(length, 6, "Its thickness.")

static const Field target_fields[] = {PLATE_FIELDS, MOUNT_FIELDS, {NULL}};
static const Field drop_target_fields[] = {PLATE_FIELDS, {NULL}};

static const Field captive_fields[] = {
    AT_FIELD("Its centre at rest."),
    HEADING_FIELD(0, "The way that its channel runs, which should be uphill."),
    SIZE_FIELD(length, 80, "How far it can travel."),
    {NULL},
};

const Record target_record = {"target", "A stand-up target.", sizeof(Element), target_fields,
                              .finish = finish_target};
const Record drop_target_record = {
    "drop_target", "A target that stands while it is active, and drops when it is hit.",
    sizeof(Element), drop_target_fields, .finish = finish_part};
const Record captive_record = {
    "captive", "A ball that stays in its channel. It is made when it reaches the far end.",
    sizeof(Element), captive_fields, .finish = finish_captive};

const Kind target_kind = {
    .traits = {.body = BODY_BAR,
               .worth = 50,
               .shot = SHOT_MINOR,
               .hit_sound = {CUE_TARGET, LOUDNESS_SWITCH}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT),
    .material = MATERIAL_TARGET,
    .prepare = prepare_mount,
    .build = build_target,
    .touch = touch_target,
    .outline = outline_target,
    .settle = device_spring_back,
    .struck = strike_target,
};

const Kind drop_target_kind = {
    .traits = {.body = BODY_BAR,
               .retracts = true,
               .worth = 50,
               .shot = SHOT_MINOR,
               .hit_sound = {CUE_TARGET_DROP, LOUDNESS_SWITCH},
               .move_sound = CUE_TARGET_RESET,
               .hit_rumble = {0, 0.35f}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_TARGET,
    .prepare = join_bank,
    .build = build_target,
    .reset = reset_drop_target,
    .tick = tick_drop_target,
    .struck = strike_drop_target,
    .obey = command_drop_target,
};

const Kind captive_kind = {
    .traits = {.body = BODY_DISC,
               .worth = 50,
               .shot = SHOT_MAJOR,
               .hit_sound = {CUE_HIT_BALL, LOUDNESS_KNOCK}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_MADE) | BIT(EVENT_IMPACT),
    .material = MATERIAL_METAL,
    .most = MAX_MOVING_PARTS / 4,
    .build = build_captive,
    .move = move_captive,
    .touch = touch_captive,
    .outline = outline_captive,
    .struck = strike_captive,
};
