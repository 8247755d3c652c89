/* Discs: turntables in the floor. A device's position is its angle and its speed the rate of that,
 * in turns clockwise. */
#include "physics/kinds/disc.h"

#include "physics/kinds/common.h"
#include "physics/layers.h"
#include "physics/model.h"

/* Of its rpm. */
#define MOST_PERCENT 300
/* A ball that rolls on a level turntable circles at this share of the turntable's rate. */
#define ROLLING_SHARE (2.0f / 7)
/* Where balls have no spin: the share of the surface's velocity that a friction of 1 adds in a
   second. */
#define DRAG 7.0f
/* In pixels a second. Rounding could otherwise keep a ball where the drag just cancels the slope.
 */
#define MASK_UNBALANCE 0.25f

/* The speed that rules ask for is kept in the timer, as the difference from 100%. */
static int percent_asked(const Device *device)
{
    int difference = device->timer > INT16_MAX ? device->timer - UINT16_MAX - 1 : device->timer;
    return clampi(100 + difference, -MOST_PERCENT, MOST_PERCENT);
}

static void turn_disc(const Element *disc, Device *device, int percent)
{
    (void)disc;
    device->timer = (uint16_t)(clampi(percent, -MOST_PERCENT, MOST_PERCENT) - 100);
}

static float full_speed(const Element *disc) { return disc->wheel.rate / 60; }

static int percent_now(const Element *disc, const Device *device)
{
    return roundi(clampf(100 * device->speed / full_speed(disc), -MOST_PERCENT, MOST_PERCENT));
}

static bool is_on(const Element *disc, const Ball *ball)
{
    Vec2 arm = vec_sub(ball->at, disc->at);
    return vec_dot(arm, arm) < disc->radius * disc->radius && ball->layer == disc->layer &&
           !ball_is_falling(ball);
}

static Vec2 surface_velocity(const Step *step, int element, Vec2 at)
{
    Vec2 arm = vec_sub(at, step_element(step, element)->at);
    return vec_scale(vec_right(arm), 2 * PI * step_device(step, element)->speed);
}

bool discs_are_near(const Step *step)
{
    float furthest = step->spec->ball.max_speed / FRAMES_PER_SECOND + step->spec->ball.radius;
    for (int i = 0; i < step->world->discs.count; i++) {
        const Element *disc = step_element(step, step->world->discs.items[i]);
        for (int slot = 0; slot < MAX_BALLS; slot++) {
            const Ball *ball = &step->physics->balls[slot];
            if (ball_is_solid(ball) && vec_distance(ball->at, disc->at) < disc->radius + furthest) {
                return true;
            }
        }
    }
    return false;
}

bool discs_roll(const Step *step, Ball *ball, float load)
{
    for (int i = 0; i < step->world->discs.count; i++) {
        int element = step->world->discs.items[i];
        const Element *disc = step_element(step, element);
        if (is_on(disc, ball)) {
            Vec2 surface = surface_velocity(step, element, ball->at);
            ball->velocity = vec_sub(ball->velocity, surface);
            modern_grip(step->spec, ball, disc->wheel.friction * load);
            ball->velocity = vec_add(ball->velocity, surface);
            return true;
        }
    }
    return false;
}

/* For a ball without spin: it curves as a rolling one would, and is dragged along with the surface.
   Neither can hold it on the disc, and a disc that stands still does nothing. */
static void throw_ball(const Step *step, int element, Ball *ball, float seconds)
{
    float friction = step_element(step, element)->wheel.friction;
    float degrees = ROLLING_SHARE * 360 * step_device(step, element)->speed * seconds;
    ball->velocity =
        vec_along(vec_turn(ball->velocity, minf(friction, 1) * degrees),
                  surface_velocity(step, element, ball->at), DRAG * friction * seconds);
    ball_cap_speed(ball, FASTEST / 2);
}

static void cross_disc(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    if (!passage.was_in) {
        step_trip(step, EVENT_ENTER, element, ball, vec_length(ball->velocity));
    }
    if (!passage.now_in) {
        step_report(step, EVENT_LEAVE, element, ball, vec_length(ball->velocity));
    }
    if (step->table->model == MODEL_CLASSIC && is_on(step_element(step, element), ball)) {
        throw_ball(step, element, ball, step->seconds);
    }
}

/* The motor gives a steady torque, and a disc that is too fast runs down by steady friction. */
static void drive_disc(const Element *disc, Device *device, float seconds)
{
    float goal = device->active ? full_speed(disc) * (float)percent_asked(device) / 100 : 0;
    bool coasts = goal * device->speed >= 0 && fabsf(goal) < fabsf(device->speed);
    float gain =
        fabsf(full_speed(disc)) * seconds / (coasts ? disc->wheel.run_down : disc->wheel.spin_up);
    device->speed = clampf(goal, device->speed - gain, device->speed + gain);
    float angle = device->position + device->speed * seconds;
    device->position = angle - (float)floori(angle);
}

static void tick_disc(const Step *step, int element)
{
    const Element *disc = step_element(step, element);
    drive_disc(disc, step_device(step, element), step_frame_seconds(step));
    /* The mask model may sweep a ball several times in its one step, so it is thrown here. */
    for (int i = 0; i < MAX_BALLS && step->table->model == MODEL_MASK; i++) {
        Ball *ball = &step->physics->balls[i];
        if (ball->status == BALL_FREE && is_on(disc, ball) &&
            step_device(step, element)->speed != 0) {
            throw_ball(step, element, ball, step_frame_seconds(step));
            ball->velocity.x +=
                random_between(&step->physics->random, -MASK_UNBALANCE, MASK_UNBALANCE);
        }
    }
}

static void command_disc(const Step *step, int element, Command command)
{
    Device *device = step_device(step, element);
    if (command == COMMAND_FIRE) {
        turn_disc(step_element(step, element), device, -percent_asked(device));
    }
}

static bool finish_disc(Reader *reader, const Node *node, void *out)
{
    Element *disc = out;
    finish_part(reader, node, out);
    if (transform_mirrors(reader_transform(reader))) {
        disc->wheel.rate = -disc->wheel.rate;
    }
    return fabsf(disc->wheel.rate) >= 1 ||
           reader_error(reader, reader_place(node, "rpm"),
                        "expected at least 1 rpm either way; \"active\": false stops a disc");
}

static const Field disc_fields[] = {
    AT_FIELD("Its centre."),
    NUMBER_FIELD("radius", radius, 55, 2, 250, "Its radius."),
    NUMBER_FIELD("rpm", wheel.rate, 240, -900, 900, "Turns a minute, clockwise if positive."),
    NUMBER_FIELD("spin_up", wheel.spin_up, 0.6, 0.01, 60, "Seconds from rest to that speed."),
    NUMBER_FIELD("run_down", wheel.run_down, 1.5, 0.01, 60, "Seconds from that speed to rest."),
    NUMBER_FIELD("friction", wheel.friction, 0.9, 0, 3, "Of its mat; a modern floor has 0.075."),
    {NULL},
};

const Record disc_record = {
    "disc", "A turntable in the floor. It turns while it is active, and firing reverses it.",
    sizeof(Element), disc_fields, .finish = finish_disc};

const Kind disc_kind = {
    .traits = {.steers = true, .travels = true},
    .events = BIT(EVENT_ENTER) | BIT(EVENT_LEAVE) | BIT(EVENT_MOVE),
    .commands = ALL_COMMANDS,
    .most = MAX_WHEELS,
    .build = build_own_disc,
    .tick = tick_disc,
    .sensed = cross_disc,
    .obey = command_disc,
    .value = percent_now,
    .turn = turn_disc,
};
