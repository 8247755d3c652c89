/* Predicts a ball's path, and the result of each possible flip, on a copy of the physics. */
#include "autoplay/forecast.h"

#include "base/maths.h"
#include "physics/trough.h"

/* A rebound changes the velocity in one frame by more than both of these. Gravity and the curve of
   an orbit change it by less. */
#define REBOUND_RADII_A_SECOND 12.0f
#define REBOUND_SHARE 0.4f
/* Standard deviations of a guess at a rebound's direction and strength. */
#define GUESS_DEGREES 10.0f
#define GUESS_SHARE 0.15f
#define CONFIDENCE_AFTER_GUESS 0.7f

/* Extra frames to simulate, so that the forecast need not be redone in every frame. */
#define SPARE_FRAMES 10
/* In bat lengths a second: a flip that adds less has missed. */
#define LEAST_STRIKE 2.0f
/* A share of the bat's length. A still ball further out is about to roll back, not cradled. */
#define CRADLE_REACH 0.25f
#define CATCH_FRAMES 130
#define CATCH_GUESSES 2
/* A player who judges speed by eye tries a catch only if it would work this much faster and slower.
 */
#define CATCH_MARGIN 0.1f
#define CATCH_RANGE 1.2f /* in bat lengths */

typedef struct Simulation {
    PhysicsState physics;
    Ball *ball;
    int frame;
    float confidence;
} Simulation;

bool is_rebound(Vec2 before, Vec2 after, float ball_radius)
{
    float change = vec_distance(before, after);
    return change > REBOUND_RADII_A_SECOND * ball_radius &&
           change > REBOUND_SHARE * vec_length(before);
}

static void simulation_begin(Simulation *simulation, Player *player, const Observation *observation,
                             int ball)
{
    simulation->physics = observation->machine->physics;
    simulation->physics.random = random_seeded(random_next(&player->random));
    for (int other = 0; other < MAX_BALLS; other++) {
        if (other != ball && simulation->physics.balls[other].status == BALL_FREE) {
            trough_take(&simulation->physics.balls[other]);
        }
    }
    simulation->physics.queued = simulation->physics.queued_launches = 0;
    simulation->ball = &simulation->physics.balls[ball];
    simulation->frame = 0;
    simulation->confidence = 1;
}

/* Simulates one frame with the presses already decided. After the player's delay it also holds the
   flipper on held_side, unless that is NONE. */
static void simulation_step(Simulation *simulation, Player *player, const Table *table,
                            int held_side)
{
    bool down[2];
    for (int side = 0; side < 2; side++) {
        bool decided = simulation->frame < 64 && (player->presses[side] >> simulation->frame & 1);
        down[side] = decided || (side == held_side && simulation->frame >= player->delay);
    }
    Vec2 before = simulation->ball->velocity;
    physics_step_silently(&simulation->physics, table, down[SIDE_LEFT], down[SIDE_RIGHT]);
    simulation->frame++;

    Ball *ball = simulation->ball;
    if (ball->status == BALL_FREE &&
        is_rebound(before, ball->velocity, physics_ball_radius(table))) {
        float turn = GUESS_DEGREES * random_normal(&player->random);
        float strength = 1 + GUESS_SHARE * random_normal(&player->random);
        ball->velocity = vec_scale(vec_turn(ball->velocity, turn), strength);
        simulation->confidence *= CONFIDENCE_AFTER_GUESS;
    }
}

static void try_flip(Forecast *forecast, const Simulation *simulation,
                     const Observation *observation, int index)
{
    const Bat *bat = &observation->bats.items[index];
    PhysicsState flipped = simulation->physics;
    bat_swing(bat, &flipped, observation->table);

    const Ball *ball = &flipped.balls[simulation->ball - simulation->physics.balls];
    float lift = vec_dot(ball->velocity, bat->aim) / bat->length;
    float unaided = maxf(0, vec_dot(simulation->ball->velocity, bat->aim) / bat->length);
    if (ball->status == BALL_FREE && lift > unaided + LEAST_STRIKE &&
        forecast->option_count < COUNT_OF(forecast->options)) {
        forecast->options[forecast->option_count++] = (FlipOption){
            simulation->frame, index, departure_from(bat, ball), lift, simulation->confidence};
    }
}

void forecast_ball(Forecast *forecast, Player *player, const Observation *observation, int ball,
                   Vec2 trail[PLAYER_FORESIGHT])
{
    Simulation simulation;
    simulation_begin(&simulation, player, observation, ball);
    forecast->arrival = NONE;
    forecast->option_count = 0;
    int decision = player->delay + DECISION_LEAD;
    while (simulation.frame < PLAYER_FORESIGHT && simulation.ball->status == BALL_FREE) {
        trail[simulation.frame] = simulation.ball->at;
        bool faced = simulation.frame >= player->delay &&
                     bats_facing(&observation->bats, simulation.ball) != NONE;
        if (faced && forecast->arrival == NONE) {
            forecast->arrival = simulation.frame;
        }
        bool passed =
            !faced && (forecast->option_count > 0 || simulation.frame > decision + SPARE_FRAMES);
        if (passed || forecast->arrival > decision) {
            break;
        }
        for (int i = 0; faced && i < observation->bats.count; i++) {
            if (bat_faces(&observation->bats.items[i], simulation.ball)) {
                try_flip(forecast, &simulation, observation, i);
            }
        }
        simulation_step(&simulation, player, observation->table, player->held_side);
    }
    forecast->frames = simulation.frame;
}

bool is_cradled(const PhysicsState *physics, const Table *table, int ball, const Bat *bat)
{
    Vec2 at = physics->balls[ball].at;
    return bat_is_near(bat, at, CATCH_RANGE) && bat_along(bat, at) < CRADLE_REACH &&
           physics_ball_cradled(physics, table, ball);
}

static bool simulate_catch(Player *player, const Observation *observation, int ball, const Bat *bat,
                           float pace)
{
    Simulation simulation;
    simulation_begin(&simulation, player, observation, ball);
    simulation.ball->velocity = vec_scale(simulation.ball->velocity, pace);
    int settled_in = player->delay + 2 * DECISION_LEAD;
    while (simulation.frame < CATCH_FRAMES) {
        simulation_step(&simulation, player, observation->table, bat->side);
        bool strayed =
            simulation.frame > settled_in && !bat_is_near(bat, simulation.ball->at, CATCH_RANGE);
        if (strayed || simulation.ball->status != BALL_FREE) {
            return false;
        }
        if (is_cradled(&simulation.physics, observation->table, ball, bat)) {
            break;
        }
    }
    /* A ball that is still rocking above the raised bat also counts as caught. */
    return vec_dot(vec_sub(simulation.ball->at, bat->pivot), bat->raised_face) > 0;
}

/* Rebounds are guessed at random, so the catch must succeed in every simulation. */
bool forecast_catch(Player *player, const Observation *observation, int ball, const Bat *bat)
{
    bool caught = true;
    for (int i = 0; i < CATCH_GUESSES && caught; i++) {
        float margin = player_uses_sight(player) ? CATCH_MARGIN : 0;
        caught = simulate_catch(player, observation, ball, bat, i % 2 ? 1 - margin : 1 + margin);
    }
    return caught;
}
