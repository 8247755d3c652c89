/* Flips as a person does: predicts the ball, chooses a frame, and adds a random timing error. */
#include "autoplay/flipping.h"

#include "base/maths.h"

/* A ball this many radii from its predicted position gets a new forecast. */
#define REPLAN_RADII 0.2f
/* The same for a player who sees the ball only to a pixel. */
#define SEEN_REPLAN_RADII 0.45f
/* Such a player takes a ball to be cradled once it has stayed on one pixel for this many frames. */
#define SEEN_CRADLE_FRAMES 12
/* Within this many bat lengths a ball is watched whichever way it goes. */
#define WATCH_RANGE 2.2f

/* A flip with this share of the best lift is as good as the best. */
#define GOOD_LIFT 0.7f
/* So that unaimed flips vary, each slightly favours a random bearing within this range. */
#define RANDOM_AIM_DEGREES 35.0f
#define RANDOM_AIM_WORTH 0.3f
/* The worth of making the most wanted shot, where any firm flip is worth 1. */
#define AIM_WORTH 6.0f
/* A player who expects more than this from a moving ball does not stop to catch it. */
#define WORTH_SHOOTING (1 + 0.5f * AIM_WORTH)

/* A player who knows how often it mistimes adds this to any flip that keeps the ball. */
#define SAFETY_WORTH 5.0f
/* It also flips at a ball that it expects to miss, if that passes within this many bat lengths of
   a tip, and does so this many frames before the ball is there. */
#define NEAR_MISS 0.7f
#define NEAR_MISS_LEAD 3

#define LONGEST_CATCH (4 * FRAMES_PER_SECOND)
#define CATCH_LOST_RANGE 1.5f /* in bat lengths */

static bool is_coming(const Player *player, const Bats *bats, const Ball *ball)
{
    float seconds = (float)(player->delay + DECISION_LEAD) / FRAMES_PER_SECOND;
    float travel = vec_length(ball->velocity) * seconds;
    for (int i = 0; i < bats->count; i++) {
        const Bat *bat = &bats->items[i];
        bool closing = vec_dot(ball->velocity, vec_sub(bat->pivot, ball->at)) > 0;
        if (bat_is_near(bat, ball->at, WATCH_RANGE + (closing ? travel / bat->length : 0))) {
            return true;
        }
    }
    return false;
}

static bool aims(const Player *player, const Observation *observation)
{
    return player_aims(player) && observation->book;
}

/* Works out what each flip option would be worth if it were timed perfectly. */
static void weigh_options(Player *player, const Observation *observation, const Forecast *forecast,
                          float *worths)
{
    float best_lift = 0;
    for (int i = 0; i < forecast->option_count; i++) {
        best_lift = maxf(best_lift, forecast->options[i].lift);
    }
    float random_bearing = random_between(&player->random, -RANDOM_AIM_DEGREES, RANDOM_AIM_DEGREES);
    bool aiming = aims(player, observation);
    ShotPriorities priorities = aiming
                                    ? shot_priorities(player, observation->book, observation->table,
                                                      &observation->machine->game)
                                    : (ShotPriorities){0};
    for (int i = 0; i < forecast->option_count; i++) {
        const FlipOption *option = &forecast->options[i];
        float firmness = minf(1, option->lift / (GOOD_LIFT * best_lift));
        float off_aim =
            minf(1, fabsf(option->departure.bearing - random_bearing) / (2 * RANDOM_AIM_DEGREES));
        float worth = firmness * (1 - RANDOM_AIM_WORTH * off_aim);
        worth += player_uses_sight(player) ? SAFETY_WORTH * minf(1, 2 * firmness) : 0;
        if (aiming) {
            worth += AIM_WORTH * book_departure_worth(observation->book, option->bat,
                                                      option->departure, &priorities);
        }
        worths[i] = worth * option->confidence;
    }
}

/* The normal curve, scaled to 1 at its peak. */
static float likelihood(int timing_error, float error)
{
    float deviations = (float)timing_error / maxf(error, 0.1f);
    return power_of_two(-0.7213f * deviations * deviations);
}

/* The option with the highest expected worth, allowing for the player's timing error. */
static const FlipOption *best_option(Player *player, const Observation *observation,
                                     const Forecast *forecast, float *expected)
{
    float worths[COUNT_OF(forecast->options)];
    weigh_options(player, observation, forecast, worths);
    float odds[DECISION_LEAD + 1];
    float all_odds = -1; /* the loop counts an error of 0 twice */
    for (int timing_error = 0; timing_error <= DECISION_LEAD; timing_error++) {
        odds[timing_error] = likelihood(timing_error, player->error);
        all_odds += 2 * odds[timing_error];
    }

    const FlipOption *best = NULL;
    *expected = 0;
    for (int i = 0; i < forecast->option_count; i++) {
        const FlipOption *meant = &forecast->options[i];
        float worth = 0;
        for (int j = 0; j < forecast->option_count; j++) {
            const FlipOption *taken = &forecast->options[j];
            int timing_error = maxi(taken->frame - meant->frame, meant->frame - taken->frame);
            if (taken->bat == meant->bat && timing_error <= DECISION_LEAD) {
                worth += worths[j] * odds[timing_error] / all_odds;
            }
        }
        if (worth > *expected) {
            *expected = worth;
            best = meant;
        }
    }
    return best;
}

static bool may_catch(const Player *player, const Observation *observation)
{
    return aims(player, observation) && !player->must_shoot && player->held_side == NONE &&
           physics_balls_in_play(&observation->machine->physics) == 1;
}

/* Plans a flip for a ball that is expected just out of reach, since the expectation may be wrong.
 */
static void plan_near_miss(const Player *player, const Bats *bats, int frames, BallPlan *plan)
{
    float nearest = NEAR_MISS;
    for (const Bat *bat = bats->items; bat < bats->items + bats->count; bat++) {
        Vec2 tip = vec_along(bat->pivot, bat->axis, bat->length);
        for (int frame = player->delay; frame < frames; frame++) {
            float distance = vec_distance(plan->trail[frame], tip) / bat->length;
            if (distance < nearest && plan->trail[frame].y > plan->trail[maxi(frame - 1, 0)].y) {
                nearest = distance;
                plan->side = bat->side;
                plan->flip_at = maxi(player->delay, frame - NEAR_MISS_LEAD + player->next_error);
            }
        }
    }
}

static void make_plan(Player *player, const Observation *observation, int ball)
{
    BallPlan *plan = &player->plans[ball];
    Forecast forecast;
    forecast_ball(&forecast, player, observation, ball, plan->trail);
    plan->age = 0;
    plan->flip_at = NONE;

    float expected = 0;
    const FlipOption *option =
        forecast.option_count > 0 ? best_option(player, observation, &forecast, &expected) : NULL;
    if (!option) {
        plan->span = maxi(1, forecast.frames - player->delay - DECISION_LEAD);
        if (player_uses_sight(player) && forecast.arrival == NONE) {
            plan_near_miss(player, &observation->bats, forecast.frames, plan);
        }
        return;
    }
    const Bat *bat = &observation->bats.items[option->bat];
    if (expected < WORTH_SHOOTING + (player_uses_sight(player) ? SAFETY_WORTH : 0) &&
        may_catch(player, observation) && forecast_catch(player, observation, ball, bat)) {
        player->held_side = bat->side;
        player->held_frames = 0;
        plan->span = 0;
        return;
    }
    plan->side = bat->side;
    /* One that sees imperfectly plans again often. A new error each time would make it early. */
    int error = player_uses_sight(player) ? player->next_error : player_timing_error(player);
    plan->flip_at = maxi(player->delay, option->frame + error);
    plan->span = forecast.frames;
}

static void watch_ball(Player *player, const Observation *observation, int index)
{
    const Ball *ball = &observation->machine->physics.balls[index];
    BallPlan *plan = &player->plans[index];
    if (ball->status != BALL_FREE) {
        plan->span = 0;
        return;
    }
    plan->age++;
    float tolerance = (player_uses_sight(player) ? SEEN_REPLAN_RADII : REPLAN_RADII) *
                      physics_ball_radius(observation->table);
    if (plan->age >= plan->span || vec_distance(ball->at, plan->trail[plan->age]) > tolerance) {
        plan->age = 0;
        plan->span = 0;
        if (!is_coming(player, &observation->bats, ball)) {
            return;
        }
        make_plan(player, observation, index);
    }
    if (plan->flip_at == plan->age + player->delay && plan->side != player->held_side) {
        player_press(player, plan->side, player->delay, FLIP_FRAMES);
        player->must_shoot = false;
        player->next_error = player_uses_sight(player) ? player_timing_error(player) : 0;
    }
}

/* Keeps a flipper up until the ball is seen to lie still on it, or to have got away. */
static void hold_catch(Player *player, const Observation *observation)
{
    const PhysicsState *physics = &observation->machine->physics;
    bool cradled = false;
    bool near = player->held_frames < player->delay + 2 * DECISION_LEAD;
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        if (physics->balls[ball].status != BALL_FREE) {
            continue;
        }
        for (int i = 0; i < observation->bats.count; i++) {
            const Bat *bat = &observation->bats.items[i];
            if (bat->side == player->held_side) {
                cradled |= player_uses_sight(player)
                               ? player->sight.still >= SEEN_CRADLE_FRAMES
                               : is_cradled(physics, observation->table, ball, bat);
                near |= bat_is_near(bat, physics->balls[ball].at, CATCH_LOST_RANGE);
            }
        }
    }
    if (cradled || !near || ++player->held_frames > LONGEST_CATCH ||
        physics_balls_in_play(physics) != 1) {
        player->must_shoot = near;
        player->held_side = NONE;
    }
}

void flip_by_judgement(Player *player, const Observation *observation)
{
    if (player->held_side != NONE) {
        hold_catch(player, observation);
    }
    /* A player who watches the ball is ready with the other flipper if a catch goes wrong. */
    for (int ball = 0; ball < MAX_BALLS && (player->held_side == NONE || player_uses_sight(player));
         ball++) {
        watch_ball(player, observation, ball);
    }
    if (player->held_side != NONE) {
        player_press(player, player->held_side, player->delay, 1);
    }
}
