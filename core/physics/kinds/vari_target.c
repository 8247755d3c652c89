/* The vari-target: a lever that the ball drives back against a steady force, and a ratchet holds.
 *
 * Its device's timer runs from a blow until the hit is reported, and it is engaged from when it is
 * told to return until it is home.
 */
#include "physics/contact.h"
#include "physics/kinds/common.h"

/* In ball masses. */
#define LEVER_MASS 0.5f
/* Steps for which it must lie still, so that the ball has done pushing. */
#define SETTLE_STEPS 48
#define RETURN_TIME 0.35f
/* A slanting wall must be √2 times as thick as an upright one to stop the ball. */
#define SLANT_ALLOWANCE 1.42f
/* The cosine of the most glancing hit that counts, and the gentlest in mm/s. */
#define ON_FACE 0.3f
#define FIRM_HIT 60.0f

static bool finish_vari(Reader *reader, const Node *node, void *out)
{
    Element *vari = out;
    const Table *table = reader_table(reader);
    finish_part(reader, node, out);
    if (!node_member(node, "travel")) {
        vari->travel *= table->physics->size_scale;
    }
    if (!node_member(node, "length")) {
        vari->length = maxf(vari->length, SLANT_ALLOWANCE * table_model(table)->thinnest_wall);
    }
    return true;
}

static bool is_returning(const Device *device) { return device->engaged && device->timer == 0; }

/* The speed, in travels a second, from which the lever alone would coast the whole way. Ball and
   lever together keep 1 / (1 + LEVER_MASS) of the ball's energy, and the force uses that up. */
static float coasting_speed(const Element *vari)
{
    return vari->speed / (vari->travel * sqrtf(LEVER_MASS * (1 + LEVER_MASS)));
}

static Hull lever_at(const Element *vari, float position, Hull hull)
{
    Vec2 facing = heading_vector(vari->heading);
    Vec2 middle = vec_along(vari->at, facing, -vari->travel * position);
    hull.radius_a = hull.radius_b = minf(vari->length, vari->width) / 2;
    hull.a = vec_along(middle, vec_right(facing), hull.radius_a - vari->width / 2);
    hull.b = vec_along(middle, vec_right(facing), vari->width / 2 - hull.radius_a);
    return hull;
}

static void build_vari(Builder *builder)
{
    const Element *vari = builder->element;
    builder->kind = COLLIDER_MOVING;
    build_edge(builder, vari->at, vec_along(vari->at, heading_vector(vari->heading), -vari->travel),
               vari->width / 2);
}

static void outline_vari(const Table *table, const Element *vari, float position, Hull hull,
                         HullVisitor *visit, void *context)
{
    (void)table;
    hull = lever_at(vari, position, hull);
    visit(context, &hull);
}

static void touch_vari(const Table *table, const Element *vari, const Device *device, Vec2 at,
                       Contact *contact)
{
    Hull lever = lever_at(vari, device->position, (Hull){0});
    Vec2 inward = vec_scale(heading_vector(vari->heading), -1);
    *contact = contact_at_offset(vec_sub(at, vec_nearest_on(at, lever.a, lever.b)),
                                 lever.radius_a + table->physics->ball.radius);
    contact->surface = vec_scale(inward, device->speed * vari->travel);
    float along = vec_dot(contact->normal, inward);
    if (along < -ON_FACE && device->position < 1 && !is_returning(device)) {
        contact->give = along * along / LEVER_MASS;
        contact->recoil = along / (LEVER_MASS * vari->travel);
    }
}

static void strike_vari(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    (void)ball;
    const Element *vari = step_element(step, contact->element);
    Device *device = step_device(step, contact->element);
    float squareness = vec_dot(contact->normal, heading_vector(vari->heading));
    if (squareness <= ON_FACE || is_returning(device) ||
        speed < FIRM_HIT * step->spec->speed_scale) {
        return;
    }
    device->timer = SETTLE_STEPS;
    /* The mask model's ball rebounds at once, so one blow must do all the work. */
    if (step->table->model == MODEL_MASK) {
        float blow = coasting_speed(vari) * squareness * speed / vari->speed;
        device->speed = clampf(blow, device->speed, FASTEST);
    }
}

static void coast(const Step *step, const Element *vari, Device *device)
{
    float fastest = LONGEST_PART_STRIDE * step->spec->ball.radius / vari->travel / step->seconds;
    float slowing = coasting_speed(vari) * coasting_speed(vari) / 2;
    float speed = clampf(device->speed, 0, fastest);
    device->position = minf(device->position + speed * step->seconds, 1);
    device->speed = device->position < 1 ? maxf(speed - slowing * step->seconds, 0) : 0;
}

static void report_depth(const Step *step, int element, Device *device)
{
    float speed = step_element(step, element)->speed * sqrtf(device->position);
    step_trip(step, EVENT_HIT, element, NULL, speed);
    if (device->position >= 1) {
        step_report(step, EVENT_MADE, element, NULL, speed);
    }
    device->engaged |= !device->active;
}

static bool move_vari(const Step *step, int element)
{
    Device *device = step_device(step, element);
    if (is_returning(device)) {
        /* It waits after a hit, so that rules read the depth which that reached. */
        float before = device->position;
        device_ease(device, 0, step_settled(step, element) ? step->seconds : 0, RETURN_TIME);
        device->speed = (device->position - before) / step->seconds;
        device->engaged = before > 0;
    } else if (device->speed != 0) {
        coast(step, step_element(step, element), device);
    } else if (device->timer == 0) {
        return false;
    } else if (--device->timer == 0) {
        report_depth(step, element, device);
    }
    return true;
}

static void command_vari(const Step *step, int element, Command command)
{
    Device *device = step_device(step, element);
    if (command != COMMAND_ACTIVATE && device->position > 0) {
        device->engaged = true;
    }
}

static int steps_driven(const Element *vari, const Device *device)
{
    return ceili(device->position * (float)vari->capacity);
}

static const Field vari_fields[] = {
    AT_FIELD("The centre of its face when it is home."),
    HEADING_FIELD(180, "The way that it faces."),
    SIZE_FIELD(width, 30, "Across its face."),
    VARYING_FIELD("length", length, 8, 0.25, LARGEST_PART,
                  "Its thickness: 8, or 7.1 pixels on a mask table, if left out."),
    NUMBER_FIELD("travel", travel, 60, 2, 300, "How far back it can go."),
    NUMBER_FIELD("speed", speed, 1800, 10, 10000,
                 "The speed of a square hit that just drives it all the way."),
    {"steps", FIELD_INTEGER, offsetof(Element, capacity),
     "Its value when it is in the last part of its travel.", .fallback = 5, .min = 1, .max = 20},
    {NULL},
};

const Record vari_target_record = {
    "vari_target",
    "A lever that a harder hit drives further back. While active it stays there until fired.",
    sizeof(Element), vari_fields, .finish = finish_vari};

const Kind vari_target_kind = {
    .traits = {.body = BODY_BAR,
               .travels = true,
               .worth = 100,
               .shot = SHOT_MAJOR,
               .hit_sound = {CUE_TARGET_DROP, LOUDNESS_SWITCH},
               .hit_rumble = {0, 0.35f}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_MADE) | BIT(EVENT_IMPACT),
    .commands = ALL_COMMANDS,
    .material = MATERIAL_TARGET,
    .most = MAX_MOVING_PARTS / 4,
    .build = build_vari,
    .move = move_vari,
    .touch = touch_vari,
    .outline = outline_vari,
    .struck = strike_vari,
    .obey = command_vari,
    .value = steps_driven,
};
