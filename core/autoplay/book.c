/* What practice has taught a player: which shots follow from which flips and plunges. */
#include "autoplay/book.h"

#include "base/maths.h"

/* Bearings are taken where most shots begin: this many bat lengths from the flipper. */
#define SHOT_RANGE 5.0f
/* Lessons count for less as they differ from a flight, and for nothing at these differences. */
#define BEARING_SPAN 2.5f
#define HEADING_SPAN 8.0f
#define SPEED_SPAN 0.4f /* as a share of the flight's speed */
/* The weight of an imagined miss, so that one lucky lesson promises little. */
#define DOUBT 0.5f

#define WORTH_LESSER_LAMP 0.35f
#define WORTH_UNLIT 0.06f
/* For a shot that feeds a bat which makes the wanted one so many times as readily. */
#define WORTH_SETTING_UP 0.45f
#define BETTER_BAT 3.0f

static float degrees_from(Vec2 aim, Vec2 v)
{
    return atan2_deg(vec_cross(aim, v), vec_dot(aim, v));
}

Flight flight_from(const Bat *bat, const Ball *ball)
{
    Vec2 start = vec_sub(ball->at, vec_along(bat->pivot, bat->axis, bat->length / 2));
    Vec2 direction = vec_unit(ball->velocity);
    float onward = SHOT_RANGE * bat->length - vec_dot(start, direction);
    return (Flight){.bearing = degrees_from(bat->aim, vec_along(start, direction, onward)),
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

Wishes wishes_of(const Player *player, const ShotBook *book, const Table *table,
                 const GameState *game)
{
    int top_urgency = 0;
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        top_urgency = maxi(top_urgency, game_shot_urgency(game, shot));
    }
    Wishes wishes = {0};
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        if (player->only_shot == NONE) {
            wishes.worth[shot] = lamp_worth(game_shot_urgency(game, shot), top_urgency);
        } else if (shot == player->only_shot) {
            wishes.worth[shot] = 1;
        }
        for (int bat = 0; bat < MAX_BATS && wishes.worth[shot] == 1; bat++) {
            wishes.promise[bat] += book->odds[bat][shot];
        }
    }
    return wishes;
}

static float run_worth(const Wishes *wishes, const ShotRun *run)
{
    float worth = 0;
    for (int i = 0; i < run->count; i++) {
        worth = maxf(worth, wishes->worth[run->shots[i]]);
    }
    return worth;
}

static float lesson_worth(const Wishes *wishes, const Lesson *lesson, int bat)
{
    bool sets_up = lesson->arrival != NONE &&
                   wishes->promise[lesson->arrival] > BETTER_BAT * wishes->promise[bat];
    return maxf(run_worth(wishes, &lesson->made), sets_up ? WORTH_SETTING_UP : 0);
}

static float closeness(float difference, float span)
{
    return maxf(0, 1 - fabsf(difference) / span);
}

static int first_lesson_from(const Lesson *lessons, int count, float bearing)
{
    int low = 0;
    while (low < count) {
        int middle = (low + count) / 2;
        if (lessons[middle].flight.bearing < bearing) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

float book_flight_worth(const ShotBook *book, int bat, Flight flight, const Wishes *wishes)
{
    const Lesson *lessons = book->lessons[bat].items;
    int count = book->lessons[bat].count;
    float worth = 0;
    float weights = DOUBT;
    for (int i = first_lesson_from(lessons, count, flight.bearing - BEARING_SPAN);
         i < count && lessons[i].flight.bearing < flight.bearing + BEARING_SPAN; i++) {
        Flight known = lessons[i].flight;
        float weight = closeness(known.bearing - flight.bearing, BEARING_SPAN) *
                       closeness(known.heading - flight.heading, HEADING_SPAN) *
                       closeness(known.speed - flight.speed, SPEED_SPAN * flight.speed);
        if (weight > 0) {
            worth += weight * lesson_worth(wishes, &lessons[i], bat);
            weights += weight;
        }
    }
    return worth / weights;
}

float book_best_pull(const ShotBook *book, const Wishes *wishes)
{
    float best_pull = 0;
    float best_worth = 2 * WORTH_LESSER_LAMP;
    for (int i = 0; i < BOOK_PLUNGES; i++) {
        /* With its neighbours, since the hand is not exact. */
        float worth = 2 * run_worth(wishes, &book->plunges[i]) +
                      run_worth(wishes, &book->plunges[maxi(i - 1, 0)]) +
                      run_worth(wishes, &book->plunges[mini(i + 1, BOOK_PLUNGES - 1)]);
        if (worth > best_worth) {
            best_worth = worth;
            best_pull = book_pull(i);
        }
    }
    return best_pull;
}
