/* Devices that take a ball and give it back: saucers, scoops, upkickers, subways, locks and
 * magnets. */
#include "physics/kinds/holders.h"

#include "physics/kinds/common.h"
#include "physics/layers.h"
#include "physics/rest.h"

/* Seconds: between balls out of one holder, for an upkicker's lift, and until a hole takes back a
   ball that it failed to clear. */
#define EJECT_INTERVAL 0.5f
#define LIFT_TIME 0.15f
#define IGNORE_HOLE_TIME 1.0f
/* The share of the way to its seat that a taken ball goes in a frame. */
#define SEATING 0.5f
#define SEATED 0.05f
/* Kicks differ in speed by up to this share either way. */
#define SPEED_SPREAD 0.03f
/* A magnet's pull is greatest at this many ball radii, and within them it can grab the ball. */
#define MAGNET_CORE 0.5f
/* The share of its speed that eddy currents take from a ball in a second. */
#define MAGNET_DRAG 14.0f

static bool has_room(const Step *step, int element)
{
    int type = step_element(step, element)->type;
    bool takes_many = type == ELEMENT_SCOOP || type == ELEMENT_SUBWAY || type == ELEMENT_LOCK;
    return takes_many || physics_balls_in(step->physics, element) == 0;
}

static void take(const Step *step, int element, Ball *ball)
{
    const Element *holder = step_element(step, element);
    bool active = step_device(step, element)->active;
    bool hides = holder->type == ELEMENT_SCOOP || holder->type == ELEMENT_SUBWAY;
    bool keeps = holder->type == ELEMENT_MAGNET ? holder->delay == 0
                                                : active && holder->type != ELEMENT_SUBWAY;
    BallStatus status = hides ? BALL_HIDDEN : BALL_HELD;
    if (holder->type == ELEMENT_LOCK) {
        keeps = keeps && physics_balls_in(step->physics, element) < holder->capacity;
        status = keeps ? BALL_LOCKED : BALL_HELD;
    }
    float speed = vec_length(ball->velocity);
    ball_put(step, ball, ball->at, vec(0, 0), holder->layer);
    ball->status = (uint8_t)status;
    ball->holder = (int16_t)element;
    ball->timer = keeps ? 0 : steps_in(holder->delay);
    step_trip(step, EVENT_HIT, element, ball, speed);
}

static void let_go(const Step *step, Ball *ball, Vec2 at, Vec2 velocity)
{
    int element = ball->holder;
    ball_put(step, ball, at, velocity, step_element(step, element)->layer);
    ball->ignored_hole = (int16_t)element;
    ball->timer = steps_in(IGNORE_HOLE_TIME);
    for (int i = 0; i < MAX_BALLS; i++) {
        Ball *next = &step->physics->balls[i];
        if (next->holder == element && next->timer > 0) {
            next->timer = (uint16_t)maxi(next->timer, steps_in(EJECT_INTERVAL));
        }
    }
}

static void kick_out(const Step *step, Ball *ball, Vec2 at, Vec2 direction)
{
    int element = ball->holder;
    const Element *holder = step_element(step, element);
    float speed =
        holder->speed * random_between(&step->physics->random, 1 - SPEED_SPREAD, 1 + SPEED_SPREAD);
    let_go(step, ball, at, vec_scale(step_aim(step, direction, holder->scatter), speed));
    step_device(step, element)->position = 1;
    step_trip(step, EVENT_EJECT, element, ball, speed);
}

/* Where an upkicker puts its ball, and which way the ball leaves. */
static Station lift_top(const Step *step, const Element *upkicker)
{
    const Track *track = layer_track(step->table, upkicker->exit);
    if (track) {
        return track->stations[track_nearest(track, upkicker->at, ANY_HEIGHT)];
    }
    return (Station){upkicker->at, heading_vector(upkicker->heading),
                     step_element(step, upkicker->exit)->height};
}

static void leave_subway(const Step *step, Ball *ball, const Element *subway)
{
    if (!has_room(step, subway->exit)) {
        holder_hurry(ball);
        return;
    }
    ball->at = step_element(step, subway->exit)->at;
    take(step, subway->exit, ball);
}

static void release(const Step *step, Ball *ball)
{
    int element = ball->holder;
    const Element *holder = step_element(step, element);
    if (holder->type == ELEMENT_SUBWAY && holder->exit != NONE) {
        leave_subway(step, ball, holder);
    } else if (holder->type == ELEMENT_SUBWAY) {
        let_go(step, ball, holder->at, vec(0, 0));
        layer_drop(step, ball);
    } else if (holder->type == ELEMENT_MAGNET) {
        let_go(step, ball, holder->at, vec(0, 0));
        step_trip(step, EVENT_LEAVE, element, ball, 0);
    } else if (holder->type == ELEMENT_UPKICKER) {
        Station top = lift_top(step, holder);
        kick_out(step, ball, top.at, top.tangent);
        ball->height = top.height;
        layer_arrive(step, ball, holder->exit);
    } else {
        kick_out(step, ball, holder->at, heading_vector(holder->heading));
    }
}

void holder_evict(const Step *step, Ball *ball)
{
    release(step, ball);
    ball->rescue = ball->status == BALL_FREE ? RESCUE_EVICTED : RESCUE_NONE;
}

/* A lock's balls line up behind it, and a subway's head for its exit. */
static Vec2 seat_of(const Step *step, const Ball *ball, const Element *holder)
{
    if (holder->type == ELEMENT_SUBWAY && holder->exit != NONE) {
        return step_element(step, holder->exit)->at;
    }
    if (holder->type != ELEMENT_LOCK) {
        return holder->at;
    }
    int place = ball->status == BALL_LOCKED;
    for (const Ball *other = step->physics->balls; other < ball; other++) {
        place += other->holder == ball->holder && other->status == ball->status;
    }
    Vec2 seat = vec_along(holder->at, heading_vector(holder->heading),
                          -2 * step->spec->ball.radius * (float)place);
    return vec(clampf(seat.x, 0, step->table->size.x), clampf(seat.y, 0, step->table->size.y));
}

static void carry(const Step *step, Ball *ball)
{
    const Element *holder = step_element(step, ball->holder);
    float seconds_left = (float)ball->timer * STEP_SECONDS;
    Vec2 seat = seat_of(step, ball, holder);
    float share = SEATING;
    if (holder->type == ELEMENT_UPKICKER && ball->timer > 0 && seconds_left < LIFT_TIME) {
        Station top = lift_top(step, holder);
        share = minf(step_frame_seconds(step) / seconds_left, 1);
        seat = top.at;
        ball->height = lerpf(ball->height, top.height, share);
    } else if (holder->type == ELEMENT_SUBWAY && ball->timer > 0) {
        share = minf(step_frame_seconds(step) / seconds_left, 1);
    }
    ball->at = vec_distance(ball->at, seat) > SEATED ? vec_lerp(ball->at, seat, share) : seat;
}

/* A free ball's timer ends a pinched ball's rescue, and the time for which a hole is ignored. */
static void tick_free_ball(const Step *step, Ball *ball, bool due)
{
    if (ball->rescue == RESCUE_EVICTED) {
        if (!ball_is_at_a_flipper(step->table, ball)) {
            return;
        }
        ball->rescue = RESCUE_NONE;
        due = ball->timer == 0;
    }
    if (due) {
        ball->rescue = RESCUE_NONE;
        ball->ignored_hole = NONE;
    }
}

void holders_tick(const Step *step)
{
    Ball *balls = step->physics->balls;
    for (Ball *ball = balls; ball < balls + MAX_BALLS; ball++) {
        if (ball->status == BALL_IN_TROUGH) {
            continue;
        }
        bool due = step_count_down(step, &ball->timer);
        if (ball->holder == NONE) {
            tick_free_ball(step, ball, due);
        } else if (due) {
            release(step, ball);
        } else {
            carry(step, ball);
        }
    }
}

/* Whether the holder can take a ball over its disc. It ignores one that it has just released. */
static bool is_within_reach(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    if (ball->ignored_hole == element) {
        bool still_ignored = passage.now_in || ball->rescue == RESCUE_EVICTED;
        ball->ignored_hole = (int16_t)(still_ignored ? element : NONE);
        return false;
    }
    return !ball_is_falling(ball) && has_room(step, element);
}

static void roll_into_hole(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    const Element *hole = step_element(step, element);
    bool open = hole->type != ELEMENT_SUBWAY || step_device(step, element)->active;
    bool slow = hole->catch_speed == 0 || vec_length(ball->velocity) < hole->catch_speed;
    if (is_within_reach(step, ball, passage) && open && slow) {
        take(step, element, ball);
    }
}

static void attract(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    const Element *magnet = step_element(step, element);
    if (!is_within_reach(step, ball, passage) || !step_device(step, element)->active) {
        return;
    }
    float core = MAGNET_CORE * step->spec->ball.radius;
    Vec2 toward = vec_sub(magnet->at, ball->at);
    float distance = vec_length(toward);
    if (distance < core && vec_length(ball->velocity) < magnet->catch_speed) {
        take(step, element, ball);
        return;
    }
    Vec2 slowed = vec_scale(ball->velocity, 1 - MAGNET_DRAG * step->seconds);
    ball->velocity = vec_along(slowed, toward, magnet->pull * step->seconds / maxf(distance, core));
}

/* Firing ejects every ball. Deactivating releases held balls, but not a lock's locked ones. */
static void command_holder(const Step *step, int element, Command command)
{
    const Element *holder = step_element(step, element);
    for (int i = 0; i < MAX_BALLS; i++) {
        Ball *ball = &step->physics->balls[i];
        if (ball->holder != element) {
            continue;
        }
        if (command == COMMAND_ACTIVATE) {
            /* A rule that reacts to the hit can still keep the ball, unless it has been fired. */
            bool keeps = holder->type != ELEMENT_LOCK && holder->type != ELEMENT_MAGNET &&
                         ball->timer > steps_in(LIFT_TIME);
            ball->timer = keeps ? 0 : ball->timer;
        } else if (command == COMMAND_FIRE && holder->type == ELEMENT_MAGNET) {
            kick_out(step, ball, holder->at, heading_vector(holder->heading));
        } else if (command == COMMAND_FIRE || ball->status != BALL_LOCKED) {
            ball->status = ball->status == BALL_LOCKED ? BALL_HELD : ball->status;
            ball->timer = holder->type == ELEMENT_UPKICKER ? steps_in(LIFT_TIME) : 1;
        }
    }
}

static bool prepare_upkicker(Builder *builder)
{
    const Element *upkicker = builder->element;
    const Element *exit = builder_exit(builder);
    if (!exit || !element_is_layer(exit)) {
        return reader_error(builder->reader, upkicker->place,
                            "expected an \"exit\" that names the ramp or platform above it");
    }
    bool under = exit->type == ELEMENT_PLATFORM
                     ? path_contains(&exit->path, upkicker->at)
                     : path_distance(&exit->path, upkicker->at) < exit->width;
    return under || reader_error(builder->reader, upkicker->place,
                                 "expected this upkicker to be under \"%s\"", exit->name);
}

static bool prepare_subway(Builder *builder)
{
    const Element *exit = builder_exit(builder);
    bool leads_on = exit ? element_traits(exit)->holds_balls && exit->type != ELEMENT_SUBWAY &&
                               exit->type != ELEMENT_MAGNET
                         : builder->element->layer != NONE;
    return leads_on ||
           reader_error(builder->reader, builder->element->place,
                        "expected an \"exit\" that names a saucer, scoop, upkicker or lock");
}

#define HOLE_FIELDS(usual_catch_speed)                                                             \
    AT_FIELD("Its centre."), SIZE_FIELD(radius, 15, "It takes a ball whose centre is this near."), \
        SPEED_FIELD(catch_speed, usual_catch_speed,                                                \
                    "A faster ball rolls over it. With 0 it takes any ball.")
#define KICK_FIELDS(usual_speed)                                                                   \
    HEADING_FIELD(180, "The way that it sends the ball."),                                         \
        SPEED_FIELD(speed, usual_speed, "The speed that it gives the ball."),                      \
        NUMBER_FIELD("scatter", scatter, 1, 0, 90,                                                 \
                     "Degrees by which a kick may stray either way.")
#define DELAY_FIELD(usual, help) NUMBER_FIELD("delay", delay, usual, 0, 60, help)
#define HOLD_FIELD DELAY_FIELD(0.8, "Seconds for which it holds a ball while it is not active.")

static const Field saucer_fields[] = {HOLE_FIELDS(1300), KICK_FIELDS(600), HOLD_FIELD, {NULL}};
static const Field scoop_fields[] = {HOLE_FIELDS(0), KICK_FIELDS(900), HOLD_FIELD, {NULL}};

static const Field upkicker_fields[] = {
    HOLE_FIELDS(0),
    KICK_FIELDS(700),
    HOLD_FIELD,
    EXIT_FIELD("The platform or ramp above it. On a ramp the ball follows the track."),
    {NULL},
};

static const Field subway_fields[] = {
    HOLE_FIELDS(0),
    DELAY_FIELD(0.8, "Seconds that the journey takes."),
    EXIT_FIELD("The saucer, scoop, upkicker or lock that it leads to. Without one, a hole in a "
               "platform or a ramp drops the ball straight through."),
    {NULL},
};

static const Field lock_fields[] = {
    HOLE_FIELDS(0),
    KICK_FIELDS(600),
    DELAY_FIELD(0.6, "Seconds for which it holds a ball that it does not lock."),
    {"capacity", FIELD_INTEGER, offsetof(Element, capacity),
     "How many balls it can lock. They line up behind it.", .fallback = 3, .min = 1,
     .max = MAX_BALLS - 1},
    {NULL},
};

static const Field magnet_fields[] = {
    AT_FIELD("Its centre."),
    SIZE_FIELD(radius, 45, "How far it reaches."),
    NUMBER_FIELD("pull", pull, 9000, 0, 50000, "Its acceleration; the slope's is about 1100."),
    SPEED_FIELD(catch_speed, 400,
                "It grabs a ball that is slower than this at its centre. With 0 it only pulls."),
    KICK_FIELDS(1200),
    DELAY_FIELD(0, "Seconds for which it holds a ball. With 0, until it is switched off or fired."),
    {NULL},
};

#define HOLDER_RECORD(name, help)                                                                  \
    const Record name##_record = {#name,                                                           \
                                  help,                                                            \
                                  sizeof(Element),                                                 \
                                  name##_fields,                                                   \
                                  .begin = begin_inactive,                                         \
                                  .finish = finish_part}

HOLDER_RECORD(saucer,
              "A dish that kicks the ball out after a moment or, while active, when fired.");
HOLDER_RECORD(scoop, "As a saucer, but it takes any number of balls out of sight.");
HOLDER_RECORD(upkicker, "As a saucer, but it lifts the ball to a ramp or a platform.");
HOLDER_RECORD(lock, "While active it keeps balls out of play. Firing it sends them all out.");
HOLDER_RECORD(magnet, "While active it pulls at balls and grabs a slow one. Firing throws that.");
const Record subway_record = {"subway", "A hole that leads elsewhere. It is open while active.",
                              sizeof(Element), subway_fields, .finish = finish_part};

#define HOLE_TRAITS                                                                                \
    .holds_balls = true, .worth = 200, .shot = SHOT_MAJOR, .hit_sound = {CUE_HOLE, LOUDNESS_SWITCH}
#define HOLE_KIND                                                                                  \
    .traits = {HOLE_TRAITS}, .events = BIT(EVENT_HIT) | BIT(EVENT_EJECT),                          \
    .commands = ALL_COMMANDS, .build = build_own_disc, .settle = device_spring_back,               \
    .sensed = roll_into_hole, .obey = command_holder

const Kind saucer_kind = {HOLE_KIND};
const Kind scoop_kind = {HOLE_KIND};
const Kind lock_kind = {HOLE_KIND};
const Kind upkicker_kind = {HOLE_KIND, .prepare = prepare_upkicker};

const Kind subway_kind = {
    .traits = {HOLE_TRAITS, .steers = true},
    .events = BIT(EVENT_HIT) | BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .prepare = prepare_subway,
    .build = build_own_disc,
    .sensed = roll_into_hole,
};

const Kind magnet_kind = {
    .traits = {.holds_balls = true, .hit_sound = {CUE_MAGNET}, .move_sound = CUE_MAGNET},
    .events = BIT(EVENT_HIT) | BIT(EVENT_LEAVE) | BIT(EVENT_EJECT),
    .commands = ALL_COMMANDS,
    .build = build_own_disc,
    .settle = device_spring_back,
    .sensed = attract,
    .obey = command_holder,
};
