/* Parts that kick a passing ball: bumpers, slings and kickbacks. */
#include "physics/kinds/common.h"

/* The share of a sling's face at each end that is post, and closes no switch. */
#define SLING_POST 0.06f
/* The cosine of the most that a contact's normal may differ from the face's. */
#define ON_FACE 0.8f

static void fire_coil(const Step *step, Ball *ball, const Contact *contact, const CoilSpec *coil,
                      float speed, float share)
{
    Device *device = step_device(step, contact->element);
    if (speed < coil->threshold || !step->physics->powered || !device->active ||
        ball->kick_due > 0) {
        return;
    }
    float spread = random_between(&step->physics->random, -coil->kick_spread, coil->kick_spread);
    float strength = step_element(step, contact->element)->bat.strength * share;
    Vec2 direction = step_aim(step, contact->normal, coil->scatter);
    ball->kick = vec_scale(direction, maxf(coil->kick + spread, 0) * strength);
    ball->kick_due = (uint8_t)steps_in(coil->delay);
    device->position = 1;
    step_trip(step, EVENT_HIT, contact->element, ball, speed);
}

static void build_bumper(Builder *builder)
{
    build_edge(builder, builder->element->at, builder->element->at, builder->element->radius);
}

static void strike_bumper(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    fire_coil(step, ball, contact, &step->spec->bumpers, speed, 1);
}

static bool finish_sling(Reader *reader, const Node *node, void *out)
{
    Element *sling = out;
    if (sling->path.count != 1 || sling->path.contours[0].count < 2) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected one line through the sling's posts");
    }
    finish_outlined_part(reader, node, out);
    sling->radius = sling->width / 2;
    return true;
}

static void build_sling(Builder *builder)
{
    build_path(builder, &builder->element->path, builder->element->width / 2);
}

static void strike_sling(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    const Element *sling = step_element(step, contact->element);
    const Contour *band = &sling->path.contours[0];
    Vec2 face = vec_sub(band->points[1], band->points[0]);
    Vec2 offset = vec_sub(ball->at, band->points[0]);
    float along = vec_dot(offset, face) / maxf(vec_dot(face, face), 1);
    Vec2 outward = vec_unit(vec_along(offset, face, -along));
    Vec2 inward = vec_sub(band->points[band->count - 1], band->points[0]);
    bool on_face = along > SLING_POST && along < 1 - SLING_POST &&
                   vec_dot(outward, contact->normal) > ON_FACE &&
                   (band->count == 2 || vec_dot(outward, inward) <= 0);
    if (on_face) {
        /* The arm pushes the middle of the band, which hardly moves near its posts. */
        float share = step->table->model == MODEL_MODERN ? 4 * along * (1 - along) : 1;
        fire_coil(step, ball, contact, &step->spec->slings, speed, share);
    }
}

static void kick_back(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    const Element *kickback = step_element(step, element);
    Device *device = step_device(step, element);
    Vec2 forward = heading_vector(kickback->heading);
    if (!device->active || !step->physics->powered || vec_dot(ball->velocity, forward) > 0) {
        return;
    }
    step_trip(step, EVENT_HIT, element, ball, vec_length(ball->velocity));
    step_report(step, EVENT_EJECT, element, ball, kickback->speed);
    ball->velocity = vec_scale(step_aim(step, forward, kickback->scatter), kickback->speed);
    ball->spin = (Vec3){0, 0, 0};
    device->position = 1;
}

#define STRENGTH_FIELD NUMBER_FIELD("strength", bat.strength, 1, 0, 3, "Multiplies its kick.")

static const Field bumper_fields[] = {
    AT_FIELD("Its centre."),
    SIZE_FIELD(radius, 26, "The radius that the ball meets."),
    STRENGTH_FIELD,
    {NULL},
};

static const Field sling_fields[] = {
    PATH_FIELD("Through the centres of its posts, usually three and closed. The first edge kicks."),
    SIZE_FIELD(width, 11, "The thickness of a post with the band round it."),
    STRENGTH_FIELD,
    {NULL},
};

static const Field kickback_fields[] = {
    AT_FIELD("Where it meets the ball."),
    SIZE_FIELD(radius, 14, "It fires once the ball's centre is this near."),
    HEADING_FIELD(0, "The way that it sends the ball."),
    SPEED_FIELD(speed, 2000, "The speed that it gives the ball."),
    NUMBER_FIELD("scatter", scatter, 1, 0, 90, "Degrees by which a kick may stray either way."),
    {NULL},
};

const Record bumper_record = {"bumper", "A pop bumper. It kicks while it is active.",
                              sizeof(Element), bumper_fields, .finish = finish_part};
const Record sling_record = {"sling", "A slingshot. It kicks while it is active.", sizeof(Element),
                             sling_fields, .finish = finish_sling};
const Record kickback_record = {"kickback",
                                "Kicks a ball back up a lane while it is active. It starts off.",
                                sizeof(Element),
                                kickback_fields,
                                .begin = begin_inactive,
                                .finish = finish_part};

const Kind bumper_kind = {
    .traits = {.body = BODY_DISC,
               .worth = 10,
               .hit_sound = {CUE_BUMPER},
               .hit_rumble = {0.55f, 0.5f}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_PLASTIC,
    .build = build_bumper,
    .settle = device_spring_back,
    .struck = strike_bumper,
};

const Kind sling_kind = {
    .traits = {.body = BODY_OUTLINE,
               .worth = 1,
               .hit_sound = {CUE_SLING},
               .hit_rumble = {0.4f, 0.5f}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_IMPACT),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_RUBBER,
    .build = build_sling,
    .settle = device_spring_back,
    .struck = strike_sling,
};

const Kind kickback_kind = {
    .events = BIT(EVENT_HIT) | BIT(EVENT_EJECT),
    .commands = SWITCH_COMMANDS,
    .build = build_own_disc,
    .settle = device_spring_back,
    .sensed = kick_back,
};
