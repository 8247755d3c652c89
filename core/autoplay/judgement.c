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

static bool aims(const Player *player, const Outlook *outlook)
{
    return player->style == PLAYER_AIMING && outlook->book;
}

/* What each chance would be worth if it were timed perfectly. */
static void weigh_chances(Player *player, const Outlook *outlook, const Forecast *forecast,
                          float *worths)
{
    float best_lift = 0;
    for (int i = 0; i < forecast->chance_count; i++) {
        best_lift = maxf(best_lift, forecast->chances[i].lift);
    }
    float whim = random_between(&player->random, -WHIM_DEGREES, WHIM_DEGREES);
    bool aiming = aims(player, outlook);
    Wishes wishes = aiming
                        ? wishes_of(player, outlook->book, outlook->table, &outlook->machine->game)
                        : (Wishes){0};
    for (int i = 0; i < forecast->chance_count; i++) {
        const Chance *chance = &forecast->chances[i];
        float firmness = minf(1, chance->lift / (GOOD_LIFT * best_lift));
        float astray = minf(1, fabsf(chance->flight.bearing - whim) / (2 * WHIM_DEGREES));
        float worth = firmness * (1 - WHIM_WORTH * astray);
        if (aiming) {
            worth +=
                AIM_WORTH * book_flight_worth(outlook->book, chance->bat, chance->flight, &wishes);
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
static const Chance *best_chance(Player *player, const Outlook *outlook, const Forecast *forecast,
                                 float *expected)
{
    float worths[COUNT_OF(forecast->chances)];
    weigh_chances(player, outlook, forecast, worths);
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

static bool may_catch(const Player *player, const Outlook *outlook)
{
    return aims(player, outlook) && !player->must_shoot &&
           physics_balls_in_play(&outlook->machine->physics) == 1;
}

static void plan(Player *player, const Outlook *outlook, int ball)
{
    Watch *watch = &player->watches[ball];
    Forecast forecast;
    forecast_ball(&forecast, player, outlook, ball, watch->trail);
    watch->age = 0;
    watch->flip_at = NONE;

    float expected = 0;
    const Chance *chance =
        forecast.chance_count > 0 ? best_chance(player, outlook, &forecast, &expected) : NULL;
    if (!chance) {
        watch->span = maxi(1, forecast.frames - player->delay - DECISION_LEAD);
        return;
    }
    const Bat *bat = &outlook->bats.items[chance->bat];
    if (expected < WORTH_SHOOTING && may_catch(player, outlook) &&
        forecast_catch(player, outlook, ball, bat)) {
        player->held_side = bat->side;
        player->held_frames = 0;
        watch->span = 0;
        return;
    }
    watch->side = bat->side;
    watch->flip_at = maxi(player->delay, chance->frame + player_slip(player));
    watch->span = forecast.frames;
}

static void watch_ball(Player *player, const Outlook *outlook, int index)
{
    const Ball *ball = &outlook->machine->physics.balls[index];
    Watch *watch = &player->watches[index];
    if (ball->status != BALL_FREE) {
        watch->span = 0;
        return;
    }
    watch->age++;
    float tolerance = SURPRISE_RADII * physics_ball_radius(outlook->table);
    if (watch->age >= watch->span || vec_distance(ball->at, watch->trail[watch->age]) > tolerance) {
        watch->age = 0;
        watch->span = 0;
        if (!is_coming(player, &outlook->bats, ball)) {
            return;
        }
        plan(player, outlook, index);
    }
    if (watch->flip_at == watch->age + player->delay) {
        player_press(player, watch->side, player->delay, FLIP_FRAMES);
        player->must_shoot = false;
    }
}

/* Keeps a flipper up until the ball is seen to lie still on it, or to have got away. */
static void hold_catch(Player *player, const Outlook *outlook)
{
    const PhysicsState *physics = &outlook->machine->physics;
    bool cradled = false;
    bool near = player->held_frames < player->delay + 2 * DECISION_LEAD;
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        if (physics->balls[ball].status != BALL_FREE) {
            continue;
        }
        for (int i = 0; i < outlook->bats.count; i++) {
            const Bat *bat = &outlook->bats.items[i];
            if (bat->side == player->held_side) {
                cradled |= is_cradled(physics, outlook->table, ball, bat);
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

void flip_by_judgement(Player *player, const Outlook *outlook)
{
    if (player->held_side != NONE) {
        hold_catch(player, outlook);
    }
    for (int ball = 0; ball < MAX_BALLS && player->held_side == NONE; ball++) {
        watch_ball(player, outlook, ball);
    }
    if (player->held_side != NONE) {
        player_press(player, player->held_side, player->delay, 1);
    }
}
