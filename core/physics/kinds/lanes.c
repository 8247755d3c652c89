/* What a ball passes through or over: gates, rollovers, sensors, spinners and drains. */
#include "physics/kinds/common.h"
#include "physics/trough.h"

#define GATE_RADIUS 0.07f /* in ball radii */
#define GATE_FALL_TIME 0.25f
/* Seconds for which a rollover looks pressed after the ball has gone. */
#define ROLLOVER_HOLD 0.05f
/* A ball turns a spinner once for each this many mm/s, and keeps this share of its speed. */
#define SPEED_PER_TURN 55.0f
#define SPINNER_KEEPS 0.94f
/* In turns a second. A spinner is slowed by drag and by steady friction, and then finishes its turn
   at SLOWEST_SPIN. Even at FASTEST_SPIN no two turns fall in the same frame. */
#define SPINNER_DRAG 1.0f
#define SPINNER_FRICTION 3.0f
#define SLOWEST_SPIN 1.5f
#define FASTEST_SPIN 45.0f
#define MAX_DRAIN_POINTS 256

static void build_across(Builder *builder)
{
    const Element *element = builder->element;
    build_sensor_across(builder, element->at, heading_vector(element->heading), element->width);
}

static void build_gate(Builder *builder)
{
    const Element *gate = builder->element;
    Vec2 half = vec_scale(vec_right(heading_vector(gate->heading)), gate->width / 2);
    builder->kind = COLLIDER_ONE_WAY;
    build_edge(builder, vec_sub(gate->at, half), vec_add(gate->at, half),
               GATE_RADIUS * builder->table->physics->ball.radius);
    build_across(builder);
}

static void tick_gate(const Step *step, int element)
{
    Device *device = step_device(step, element);
    device_ease(device, device->active ? 0 : 1, step_frame_seconds(step), GATE_FALL_TIME);
}

static void cross_line(const Step *step, Ball *ball, Passage passage)
{
    step_trip(step, passage.forward ? EVENT_HIT : EVENT_REVERSE, passage.sensor->element, ball,
              vec_length(ball->velocity));
}

static void pass_gate(const Step *step, Ball *ball, Passage passage)
{
    step_device(step, passage.sensor->element)->position = 1;
    cross_line(step, ball, passage);
}

static void roll_over(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    Device *device = step_device(step, element);
    device->position = 1;
    device->timer = steps_in(ROLLOVER_HOLD);
    if (!passage.was_in) {
        step_trip(step, EVENT_HIT, element, ball, vec_length(ball->velocity));
    }
    if (!passage.now_in) {
        step_report(step, EVENT_LEAVE, element, ball, vec_length(ball->velocity));
    }
}

static void settle_rollover(const Step *step, int element)
{
    Device *device = step_device(step, element);
    if (device->timer == 0 || step_count_down(step, &device->timer)) {
        device->position = 0;
    }
}

static void spin(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    float through = vec_dot(ball->velocity, heading_vector(step_element(step, element)->heading));
    float turns = fabsf(through) / (SPEED_PER_TURN * step->spec->speed_scale);
    turns = clampf(turns, SLOWEST_SPIN, FASTEST_SPIN);
    step_device(step, element)->speed = passage.forward ? turns : -turns;
    ball->velocity = vec_scale(ball->velocity, SPINNER_KEEPS);
}

/* Its switch closes as the plate goes over the top, half a turn from hanging. */
static void settle_spinner(const Step *step, int element)
{
    Device *device = step_device(step, element);
    float seconds = step_frame_seconds(step);
    float way = device->speed > 0 ? 1 : -1;
    float pace = minf(fabsf(device->speed), FASTEST_SPIN);
    float before = way > 0 || device->position == 0 ? device->position : 1 - device->position;
    float after = before + pace * seconds;
    if (floori(after + 0.5f) > floori(before + 0.5f)) {
        step_trip(step, EVENT_HIT, element, NULL, pace * SPEED_PER_TURN * step->spec->speed_scale);
    }
    if (after >= 1 && pace <= SLOWEST_SPIN) {
        device->position = device->speed = 0;
        return;
    }
    after -= (float)floori(after);
    device->position = way > 0 ? after : 1 - after;
    pace -= (SPINNER_DRAG * pace + SPINNER_FRICTION) * seconds;
    device->speed = way * maxf(pace, SLOWEST_SPIN);
}

static bool finish_drain(Reader *reader, const Node *node, void *out)
{
    const Path *path = &((const Element *)out)->path;
    if (path->count != 1 || path->contours[0].count > MAX_DRAIN_POINTS) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected one line or outline of at most %d points", MAX_DRAIN_POINTS);
    }
    return finish_outlined_part(reader, node, out);
}

static void build_drain(Builder *builder)
{
    const Contour *outline = &builder->element->path.contours[0];
    for (int edge = 0; edge < contour_edges(outline); edge++) {
        build_sensor_line(builder, outline->points[edge], contour_edge_end(outline, edge));
    }
}

static void drain_ball(const Step *step, int element, Ball *ball)
{
    step_trip(step, EVENT_DRAIN, element, ball, vec_length(ball->velocity));
    trough_take(ball);
}

static void cross_into_drain(const Step *step, Ball *ball, Passage passage)
{
    drain_ball(step, passage.sensor->element, ball);
}

/* Drains a ball that crossed no edge, because it fell in from above or was placed there. */
static void tick_drain(const Step *step, int element)
{
    const Element *drain = step_element(step, element);
    Ball *balls = step->physics->balls;
    for (Ball *ball = balls; ball < balls + MAX_BALLS; ball++) {
        if (ball->status == BALL_FREE && box_holds(drain->path.bounds, ball->at) &&
            ball->layer == drain->layer && path_contains(&drain->path, ball->at)) {
            drain_ball(step, element, ball);
        }
    }
}

static const Field gate_fields[] = {
    AT_FIELD("The middle of its flap."),
    HEADING_FIELD(0, "The way through. Slant it, so that no ball can rest on the flap."),
    SIZE_FIELD(width, 36, "From side to side of the lane."),
    {NULL},
};

static const Field rollover_fields[] = {
    AT_FIELD("Its centre."),
    SIZE_FIELD(radius, 12, "It closes once the ball's centre is this near."),
    HEADING_FIELD(0, "The way that its wire lies."),
    {NULL},
};

static const Field sensor_fields[] = {
    AT_FIELD("The middle of its line."),
    HEADING_FIELD(0, "The way across it that counts as a hit; the other way is a reverse."),
    SIZE_FIELD(width, 44, "The length of the line."),
    {NULL},
};

static const Field spinner_fields[] = {
    AT_FIELD("The middle of its axle."),
    HEADING_FIELD(0, "The way that the lane runs."),
    SIZE_FIELD(width, 36, "The length of the axle."),
    {NULL},
};

static const Field drain_fields[] = {
    PATH_FIELD("The line, or the outline of the area, that takes a ball whose centre reaches it."),
    {NULL},
};

const Record gate_record = {"gate", "A flap that is one-way while active, and otherwise open.",
                            sizeof(Element), gate_fields, .finish = finish_part};
const Record rollover_record = {"rollover", "A switch in the floor.", sizeof(Element),
                                rollover_fields, .finish = finish_part};
const Record sensor_record = {"sensor", "An unseen line that knows which way a ball crossed it.",
                              sizeof(Element), sensor_fields, .finish = finish_part};
const Record spinner_record = {"spinner",
                               "A plate that the ball sets spinning. Each turn is a hit.",
                               sizeof(Element), spinner_fields, .finish = finish_part};
const Record drain_record = {"drain", "Where a ball is lost.", sizeof(Element), drain_fields,
                             .finish = finish_drain};

const Kind gate_kind = {
    .traits = {.body = BODY_BAT,
               .steers = true,
               .hit_sound = {CUE_GATE, LOUDNESS_SWITCH},
               .move_sound = CUE_GATE},
    .events = BIT(EVENT_HIT) | BIT(EVENT_REVERSE) | BIT(EVENT_IMPACT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .material = MATERIAL_METAL,
    .build = build_gate,
    .tick = tick_gate,
    .sensed = pass_gate,
};

const Kind rollover_kind = {
    .traits = {.worth = 50, .hit_sound = {CUE_ROLLOVER, LOUDNESS_SWITCH}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_LEAVE),
    .build = build_own_disc,
    .settle = settle_rollover,
    .sensed = roll_over,
};

const Kind sensor_kind = {
    .events = BIT(EVENT_HIT) | BIT(EVENT_REVERSE),
    .build = build_across,
    .sensed = cross_line,
};

const Kind spinner_kind = {
    .traits = {.worth = 10, .shot = SHOT_MAJOR, .hit_sound = {CUE_SPINNER}},
    .events = BIT(EVENT_HIT),
    .build = build_across,
    .settle = settle_spinner,
    .sensed = spin,
};

const Kind drain_kind = {
    .events = BIT(EVENT_DRAIN),
    .build = build_drain,
    .tick = tick_drain,
    .sensed = cross_into_drain,
};
