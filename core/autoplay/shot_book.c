/* Rates flips and plunges by the shots that similar ones made in practice. */
#include "autoplay/shot_book.h"

#include "base/maths.h"

/* A bearing is measured this many bat lengths from the flipper, where most shots begin. */
#define SHOT_RANGE 5.0f
/* A practice flip's weight falls as it differs from the flip being rated, to 0 at these spans. */
#define BEARING_SPAN 2.5f
#define HEADING_SPAN 8.0f
#define SPEED_SPAN 0.4f /* as a share of the rated flip's speed */
/* The weight of one assumed miss, so that a single lucky practice flip counts for little. */
#define PRIOR_MISS_WEIGHT 0.5f

#define WORTH_LESSER_LAMP 0.35f
#define WORTH_UNLIT 0.06f
/* The worth of passing the ball to a bat that is BETTER_BAT times as likely to make the shot. */
#define WORTH_SETTING_UP 0.45f
#define BETTER_BAT 3.0f

static float degrees_from(Vec2 aim, Vec2 v)
{
    return atan2_deg(vec_cross(aim, v), vec_dot(aim, v));
}

Departure departure_from(const Bat *bat, const Ball *ball)
{
    Vec2 start = vec_sub(ball->at, vec_along(bat->pivot, bat->axis, bat->length / 2));
    Vec2 direction = vec_unit(ball->velocity);
    float onward = SHOT_RANGE * bat->length - vec_dot(start, direction);
    return (Departure){.bearing = degrees_from(bat->aim, vec_along(start, direction, onward)),
                       .heading = degrees_from(bat->aim, direction),
                       .speed = vec_length(ball->velocity) / bat->length};
}

static float lamp_worth(int urgency, int top_urgency)
{
    if (urgency <= 0) {
        return WORTH_UNLIT;
    }
    return urgency == top_urgency ? 1 : WORTH_LESSER_LAMP;
}

ShotPriorities shot_priorities(const Player *player, const ShotBook *book, const Table *table,
                               const GameState *game)
{
    int top_urgency = 0;
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        top_urgency = maxi(top_urgency, game_shot_urgency(game, shot));
    }
    ShotPriorities priorities = {0};
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        if (player->only_shot == NONE) {
            priorities.worth[shot] = lamp_worth(game_shot_urgency(game, shot), top_urgency);
        } else if (shot == player->only_shot) {
            priorities.worth[shot] = 1;
        }
        for (int bat = 0; bat < MAX_BATS && priorities.worth[shot] == 1; bat++) {
            priorities.bat_odds[bat] += book->odds[bat][shot];
        }
    }
    return priorities;
}

static float run_worth(const ShotPriorities *priorities, const ShotRun *run)
{
    float worth = 0;
    for (int i = 0; i < run->count; i++) {
        worth = maxf(worth, priorities->worth[run->shots[i]]);
    }
    return worth;
}

static float practice_flip_worth(const ShotPriorities *priorities,
                                 const PracticeFlip *practice_flip, int bat)
{
    bool sets_up = practice_flip->arrival != NONE && priorities->bat_odds[practice_flip->arrival] >
                                                         BETTER_BAT * priorities->bat_odds[bat];
    return maxf(run_worth(priorities, &practice_flip->made), sets_up ? WORTH_SETTING_UP : 0);
}

static float closeness(float difference, float span)
{
    return maxf(0, 1 - fabsf(difference) / span);
}

static int first_flip_from(const PracticeFlip *practice_flips, int count, float bearing)
{
    int low = 0;
    while (low < count) {
        int middle = (low + count) / 2;
        if (practice_flips[middle].departure.bearing < bearing) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

float book_departure_worth(const ShotBook *book, int bat, Departure departure,
                           const ShotPriorities *priorities)
{
    const PracticeFlip *practice_flips = book->practice_flips[bat].items;
    int count = book->practice_flips[bat].count;
    float worth = 0;
    float weights = PRIOR_MISS_WEIGHT;
    for (int i = first_flip_from(practice_flips, count, departure.bearing - BEARING_SPAN);
         i < count && practice_flips[i].departure.bearing < departure.bearing + BEARING_SPAN; i++) {
        Departure known = practice_flips[i].departure;
        float weight = closeness(known.bearing - departure.bearing, BEARING_SPAN) *
                       closeness(known.heading - departure.heading, HEADING_SPAN) *
                       closeness(known.speed - departure.speed, SPEED_SPAN * departure.speed);
        if (weight > 0) {
            worth += weight * practice_flip_worth(priorities, &practice_flips[i], bat);
            weights += weight;
        }
    }
    return worth / weights;
}

float book_best_pull(const ShotBook *book, const ShotPriorities *priorities)
{
    float best_pull = 0;
    float best_worth = 2 * WORTH_LESSER_LAMP;
    for (int i = 0; i < BOOK_PLUNGES; i++) {
        /* Neighbouring pulls count too, because the player's timing is not exact. */
        float worth = 2 * run_worth(priorities, &book->plunges[i]) +
                      run_worth(priorities, &book->plunges[maxi(i - 1, 0)]) +
                      run_worth(priorities, &book->plunges[mini(i + 1, BOOK_PLUNGES - 1)]);
        if (worth > best_worth) {
            best_worth = worth;
            best_pull = book_pull(i);
        }
    }
    return best_pull;
}
