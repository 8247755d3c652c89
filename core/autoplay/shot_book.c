/* Rates flips and plunges by the shots that similar ones made in practice. */
#include "autoplay/shot_book.h"

#include <string.h>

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
/* The worth of sending the ball to a level that is nearer to the most wanted shots. */
#define WORTH_APPROACHING 0.8f
/* The share of a bat's flips that must reach a level, for that to count as a way there. */
#define LEAST_WAY 0.01f

static void note_results(ShotBook *book, int bat)
{
    int count = book->practice_flips[bat].count;
    int reached[MAX_LEVELS] = {0};
    for (int i = 0; i < count; i++) {
        const PracticeFlip *flip = &book->practice_flips[bat].items[i];
        for (int shot = 0; shot < flip->made.count; shot++) {
            book->odds[bat][flip->made.shots[shot]] += 1 / (float)count;
        }
        if (flip->level != NONE && (float)++reached[flip->level] >= LEAST_WAY * (float)count) {
            book->journeys[book->bat_levels[bat]][flip->level] = 1;
        }
    }
}

void book_finish(ShotBook *book, const Table *table)
{
    memset(book->journeys, MAX_LEVELS, sizeof book->journeys);
    for (int bat = 0; bat < MAX_BATS; bat++) {
        note_results(book, bat);
    }
    int count = table->levels.count;
    for (int level = 0; level < count; level++) {
        book->journeys[level][level] = 0;
        if (level > room_first_level(table, table->levels.items[level].room)) {
            book->journeys[level][level - 1] = 1; /* by falling */
        }
    }
    for (int via = 0; via < count; via++) {
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                book->journeys[from][to] = (uint8_t)mini(
                    book->journeys[from][to], book->journeys[from][via] + book->journeys[via][to]);
            }
        }
    }
}

static float degrees_from(Vec2 aim, Vec2 v)
{
    return atan2_deg(vec_cross(aim, v), vec_dot(aim, v));
}

Departure departure_from(const Bat *bat, const Ball *ball)
{
    Vec2 start = vec_sub(ball->at, vec_along(bat->home, bat->axis, bat->length / 2));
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

/* The most wanted shots count as being on each level whose bats are about the best for them. */
static void measure_distances(ShotPriorities *priorities, const ShotBook *book, int level_count)
{
    float best = 0;
    for (int bat = 0; bat < MAX_BATS; bat++) {
        best = maxf(best, priorities->bat_odds[bat]);
    }
    memset(priorities->distances, MAX_LEVELS, sizeof priorities->distances);
    for (int bat = 0; bat < MAX_BATS; bat++) {
        for (int level = 0; level < level_count && BETTER_BAT * priorities->bat_odds[bat] > best;
             level++) {
            priorities->distances[level] = (uint8_t)mini(
                priorities->distances[level], book->journeys[level][book->bat_levels[bat]]);
        }
    }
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
    measure_distances(&priorities, book, table->levels.count);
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

static float practice_flip_worth(const ShotBook *book, const ShotPriorities *priorities,
                                 const PracticeFlip *practice_flip, int bat)
{
    bool sets_up = practice_flip->arrival != NONE && priorities->bat_odds[practice_flip->arrival] >
                                                         BETTER_BAT * priorities->bat_odds[bat];
    bool approaches =
        practice_flip->level != NONE &&
        priorities->distances[practice_flip->level] < priorities->distances[book->bat_levels[bat]];
    float worth = maxf(sets_up ? WORTH_SETTING_UP : 0, approaches ? WORTH_APPROACHING : 0);
    return maxf(run_worth(priorities, &practice_flip->made), worth);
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
            worth += weight * practice_flip_worth(book, priorities, &practice_flips[i], bat);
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
