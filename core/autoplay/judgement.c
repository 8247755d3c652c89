/* Flipping as a person does: foresee the ball, choose a moment, and be a little early or late. */
#include "autoplay/flipping.h"

#include "base/maths.h"

/* A ball this many radii from where it was expected is looked at afresh. */
#define SURPRISE_RADII 0.2f
/* Within this many bat lengths a ball is watched whichever way it goes. */
#define WATCH_RANGE 2.2f

/* A flip with this share of the best lift is as good as the best. */
#define GOOD_LIFT 0.7f
/* With nothing to aim at, each flip leans a little toward a bearing drawn within this range. */
#define WHIM_DEGREES 35.0f
#define WHIM_WORTH 0.3f
/* The most wanted shot, beside 1 for any firm flip. */
#define AIM_WORTH 6.0f
/* A player who expects more than this from a moving ball does not stop to catch it. */
#define WORTH_SHOOTING (1 + 0.5f * AIM_WORTH)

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
    return player->style == PLAYER_AIMING && observation->book;
}

/* What each chance would be worth if it were timed perfectly. */
static void weigh_chances(Player *player, const Observation *observation, const Forecast *forecast,
                          float *worths)
{
    float best_lift = 0;
    for (int i = 0; i < forecast->chance_count; i++) {
        best_lift = maxf(best_lift, forecast->chances[i].lift);
    }
    float whim = random_between(&player->random, -WHIM_DEGREES, WHIM_DEGREES);
    bool aiming = aims(player, observation);
    ShotPriorities priorities = aiming
                                    ? shot_priorities(player, observation->book, observation->table,
                                                      &observation->machine->game)
                                    : (ShotPriorities){0};
    for (int i = 0; i < forecast->chance_count; i++) {
        const Chance *chance = &forecast->chances[i];
        float firmness = minf(1, chance->lift / (GOOD_LIFT * best_lift));
        float astray = minf(1, fabsf(chance->departure.bearing - whim) / (2 * WHIM_DEGREES));
        float worth = firmness * (1 - WHIM_WORTH * astray);
        if (aiming) {
            worth += AIM_WORTH * book_departure_worth(observation->book, chance->bat,
                                                      chance->departure, &priorities);
        }
        worths[i] = worth * chance->trust;
    }
}

/* The normal curve, scaled to 1 at its peak. */
static float likelihood(int slip, float error)
{
    float deviations = (float)slip / maxf(error, 0.1f);
    return power_of_two(-0.7213f * deviations * deviations);
}

/* The chance that is worth most, given that the player knows how far off its timing tends to be. */
static const Chance *best_chance(Player *player, const Observation *observation,
                                 const Forecast *forecast, float *expected)
{
    float worths[COUNT_OF(forecast->chances)];
    weigh_chances(player, observation, forecast, worths);
    float odds[DECISION_LEAD + 1];
    float all_odds = -1; /* the peak is met twice */
    for (int slip = 0; slip <= DECISION_LEAD; slip++) {
        odds[slip] = likelihood(slip, player->error);
        all_odds += 2 * odds[slip];
    }

    const Chance *best = NULL;
    *expected = 0;
    for (int i = 0; i < forecast->chance_count; i++) {
        const Chance *meant = &forecast->chances[i];
        float worth = 0;
        for (int j = 0; j < forecast->chance_count; j++) {
            const Chance *taken = &forecast->chances[j];
            int slip = maxi(taken->frame - meant->frame, meant->frame - taken->frame);
            if (taken->bat == meant->bat && slip <= DECISION_LEAD) {
                worth += worths[j] * odds[slip] / all_odds;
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
    return aims(player, observation) && !player->must_shoot &&
           physics_balls_in_play(&observation->machine->physics) == 1;
}

static void make_plan(Player *player, const Observation *observation, int ball)
{
    BallPlan *plan = &player->plans[ball];
    Forecast forecast;
    forecast_ball(&forecast, player, observation, ball, plan->trail);
    plan->age = 0;
    plan->flip_at = NONE;

    float expected = 0;
    const Chance *chance =
        forecast.chance_count > 0 ? best_chance(player, observation, &forecast, &expected) : NULL;
    if (!chance) {
        plan->span = maxi(1, forecast.frames - player->delay - DECISION_LEAD);
        return;
    }
    const Bat *bat = &observation->bats.items[chance->bat];
    if (expected < WORTH_SHOOTING && may_catch(player, observation) &&
        forecast_catch(player, observation, ball, bat)) {
        player->held_side = bat->side;
        player->held_frames = 0;
        plan->span = 0;
        return;
    }
    plan->side = bat->side;
    plan->flip_at = maxi(player->delay, chance->frame + player_slip(player));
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
    float tolerance = SURPRISE_RADII * physics_ball_radius(observation->table);
    if (plan->age >= plan->span || vec_distance(ball->at, plan->trail[plan->age]) > tolerance) {
        plan->age = 0;
        plan->span = 0;
        if (!is_coming(player, &observation->bats, ball)) {
            return;
        }
        make_plan(player, observation, index);
    }
    if (plan->flip_at == plan->age + player->delay) {
        player_press(player, plan->side, player->delay, FLIP_FRAMES);
        player->must_shoot = false;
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
                cradled |= is_cradled(physics, observation->table, ball, bat);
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
    for (int ball = 0; ball < MAX_BALLS && player->held_side == NONE; ball++) {
        watch_ball(player, observation, ball);
    }
    if (player->held_side != NONE) {
        player_press(player, player->held_side, player->delay, 1);
    }
}
