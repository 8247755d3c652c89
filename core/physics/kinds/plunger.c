/* The plunger: a seat for the waiting ball, the rod that strikes it, and the auto-launcher. */
#include "physics/kinds/plunger.h"

#include "physics/kinds/common.h"

/* In ball radii from the seat: a ball within these is struck. */
#define SEAT_LENGTH 0.6f
#define SEAT_HALF_WIDTH 1.5f
/* The balls of a pile are no further apart than this, in radii, and each leaves this much faster
   than the one below so that they string out. */
#define PILE_SPACING 2.4f
#define PILE_GAIN 1.03f
/* In mm/s. A faster ball is still bouncing on the seat. */
#define SETTLED 120.0f
/* The share of its distance from the lane's centre that a waiting ball keeps after a frame. */
#define CENTRING 0.7f
#define CENTRED 0.01f
/* Seconds from a ball settling to its automatic launch: long enough for the player to see it. */
#define LAUNCH_WAIT 0.4f
/* An automatic launch is weaker than a full one by up to this share, so that launches vary. */
#define LAUNCH_SPREAD 0.06f

/* The nearest ball in the lane that is between two distances from the seat, or NONE. */
static int ball_in_lane(const PhysicsState *physics, const Table *table, const Element *plunger,
                        float *distance, float furthest)
{
    Vec2 forward = heading_vector(plunger->heading);
    float nearest = *distance;
    int found = NONE;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &physics->balls[i];
        Vec2 offset = vec_sub(ball->at, plunger->at);
        float along = vec_dot(offset, forward);
        if (ball->status == BALL_FREE && ball->layer == plunger->layer && along > nearest &&
            along < furthest &&
            fabsf(vec_cross(forward, offset)) < SEAT_HALF_WIDTH * table->physics->ball.radius) {
            found = i;
            furthest = *distance = along;
        }
    }
    return found;
}

static int seated_ball(const PhysicsState *physics, const Table *table, const Element *plunger)
{
    float radius = table->physics->ball.radius;
    Box seat = box_around(plunger->at, 2 * radius);
    for (int i = 0; i < MAX_BALLS; i++) {
        if (physics->balls[i].status == BALL_FREE && box_holds(seat, physics->balls[i].at)) {
            float distance = -radius;
            return ball_in_lane(physics, table, plunger, &distance, SEAT_LENGTH * radius);
        }
    }
    return NONE;
}

static bool has_settled(const Table *table, const Ball *ball)
{
    return vec_length(ball->velocity) < SETTLED * table->physics->speed_scale;
}

/* A bit for each ball that waits at some plunger. */
static unsigned waiting_balls(const PhysicsState *physics, const Table *table)
{
    unsigned waiting = 0;
    const ElementList *ticking = &table->world->ticking;
    for (int i = 0; i < ticking->count; i++) {
        const Element *element = &table->elements.items[ticking->items[i]];
        int ball = element->type == ELEMENT_PLUNGER ? seated_ball(physics, table, element) : NONE;
        if (ball != NONE && has_settled(table, &physics->balls[ball])) {
            waiting |= BIT(ball);
        }
    }
    return waiting;
}

bool physics_ball_waiting(const PhysicsState *physics, const Table *table)
{
    return waiting_balls(physics, table) != 0;
}

bool physics_ball_at_plunger(const PhysicsState *physics, const Table *table, int ball)
{
    return (waiting_balls(physics, table) & BIT(ball)) != 0;
}

static void launch(const Step *step, int element, Ball *ball, float strength)
{
    const Element *plunger = step_element(step, element);
    Vec2 forward = heading_vector(plunger->heading);
    float speed = minf(strength * plunger->speed, step->spec->ball.max_speed);
    float distance = vec_dot(vec_sub(ball->at, plunger->at), forward);
    step->physics->launch_due = false;
    step_trip(step, EVENT_LAUNCH, element, ball, speed);
    for (int count = 0; count < MAX_BALLS; count++) {
        ball->velocity = vec_scale(forward, speed);
        ball->spin = (Vec3){0, 0, 0};
        ball->resting = false;
        speed *= PILE_GAIN;
        int next = ball_in_lane(step->physics, step->table, plunger, &distance,
                                distance + PILE_SPACING * step->spec->ball.radius);
        if (next == NONE) {
            return;
        }
        ball = &step->physics->balls[next];
    }
}

/* A real lane has a groove, so that the same plunge always takes the same line. */
static void centre_in_groove(const Element *plunger, Ball *ball)
{
    Vec2 right = vec_right(heading_vector(plunger->heading));
    float aside = vec_dot(vec_sub(ball->at, plunger->at), right);
    float correction = fabsf(aside) > CENTRED ? aside * (1 - CENTRING) : aside;
    ball->at = vec_along(ball->at, right, -correction);
    ball->velocity = vec_along(ball->velocity, right, -vec_dot(ball->velocity, right));
    ball->spin = (Vec3){0, 0, 0};
}

/* Launches are also automatic in multiball, when the player is busy with the flippers. */
static bool auto_launches(const PhysicsState *physics)
{
    int free = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        free += physics->balls[i].status == BALL_FREE;
    }
    return physics->launch_due || physics->queued > 0 || free > 1;
}

static void tick_plunger(const Step *step, int element)
{
    const Element *plunger = step_element(step, element);
    Device *device = step_device(step, element);
    int seated = seated_ball(step->physics, step->table, plunger);
    Ball *ball = seated == NONE ? NULL : &step->physics->balls[seated];
    device->position = clampf(step->controls->rod, -1, 1);
    if (ball && has_settled(step->table, ball)) {
        centre_in_groove(plunger, ball);
    }
    if (ball && step->controls->strike > 0) {
        launch(step, element, ball, step->controls->strike);
    } else if (!ball || device->timer == 0 || !auto_launches(step->physics)) {
        device->timer = steps_in(LAUNCH_WAIT);
    } else if (step_count_down(step, &device->timer)) {
        launch(step, element, ball, random_between(&step->physics->random, 1 - LAUNCH_SPREAD, 1));
    }
}

void plungers_strike(const Step *step, float strength)
{
    const ElementList *ticking = &step->world->ticking;
    for (int i = 0; i < ticking->count; i++) {
        const Element *element = step_element(step, ticking->items[i]);
        int seated = element->type == ELEMENT_PLUNGER
                         ? seated_ball(step->physics, step->table, element)
                         : NONE;
        if (seated != NONE) {
            launch(step, ticking->items[i], &step->physics->balls[seated], strength);
        }
    }
}

static void build_plunger(Builder *builder)
{
    float radius = builder->table->physics->ball.radius;
    Vec2 forward = heading_vector(builder->element->heading);
    Vec2 seat = vec_along(builder->element->at, forward, -radius);
    Vec2 half = vec_scale(vec_right(forward), radius);
    build_edge(builder, vec_sub(seat, half), vec_add(seat, half), 0);
}

/* Serving a ball sets launch_due afresh, so one that is still in the trough is marked there. */
static void fire_plunger(const Step *step, int element, Command command)
{
    (void)command;
    PhysicsState *physics = step->physics;
    if (element == step->world->plunger && physics->queued > 0 && physics->queued_launches == 0 &&
        !physics_ball_waiting(physics, step->table)) {
        physics->queued_launches = 1;
    }
    physics->launch_due = true;
}

static const Field plunger_fields[] = {
    AT_FIELD("The centre of the ball that waits on it."),
    HEADING_FIELD(0, "The way that it shoots."),
    SIZE_FIELD(length, 40, "How far the rod is drawn back by a full pull."),
    SPEED_FIELD(speed, 2500, "The ball's speed after a full plunge."),
    {NULL},
};

const Record plunger_record = {"plunger",
                               "Launches the ball. The trough serves a table's first plunger.",
                               sizeof(Element), plunger_fields, .finish = finish_part};

const Kind plunger_kind = {
    .traits = {.body = BODY_SEAT},
    .events = BIT(EVENT_SERVE) | BIT(EVENT_LAUNCH) | BIT(EVENT_IMPACT),
    .commands = BIT(COMMAND_FIRE),
    .material = MATERIAL_METAL,
    .most = 8,

    .build = build_plunger,
    .tick = tick_plunger,
    .obey = fire_plunger,
};
