/* A drum only ever turns forward. 500 points are five steps of the hundreds drum, and a drum that
 * passes 9 takes the next one with it. */
#include "stage/reels.h"

/* So that no step can overflow. */
#define MOST_SHOWN INT64_C(99999999999999999)

static int64_t power_of_ten(int exponent)
{
    return exponent == 0 ? 1 : 10 * power_of_ten(exponent - 1);
}

int64_t reels_range(const ReelSpec *spec) { return power_of_ten(spec->digits); }

Reels reels_at_rest(const ReelSpec *spec, const GameState *game, int player)
{
    int64_t units = game->scores[player] / power_of_ten(spec->zeros);
    units = units < MOST_SHOWN ? units : MOST_SHOWN;
    return (Reels){units, units, 0, (uint8_t)player};
}

/* Every drum that is owed something steps at once, so any score is reached in nine steps. */
static int64_t step_up(int64_t shown, int64_t target)
{
    for (int64_t owed = target - shown, place = 1; owed > 0; owed /= 10, place *= 10) {
        shown += owed % 10 > 0 ? place : 0;
    }
    return shown;
}

/* As for a new game: each drum goes on round to its digit, without carrying. */
static int64_t step_round(int64_t shown, int64_t target, int64_t range)
{
    int64_t next = target - target % range;
    for (int64_t place = 1; place < range; place *= 10) {
        int64_t digit = shown / place % 10;
        next += (digit + (digit != target / place % 10)) % 10 * place;
    }
    return next;
}

void reels_step(Reels *reels, const ReelSpec *spec, const GameState *game, Events *events)
{
    Reels wanted = reels_at_rest(spec, game, game->player);
    if (reels->player != wanted.player) {
        *reels = wanted;
    }
    if (reels->left > 0 && --reels->left > 0) {
        return;
    }
    reels->before = reels->shown;
    if (reels->shown != wanted.shown) {
        reels->shown = reels->shown < wanted.shown
                           ? step_up(reels->shown, wanted.shown)
                           : step_round(reels->shown, wanted.shown, reels_range(spec));
        reels->left = REEL_STEP_FRAMES;
        events_add(events, (Event){EVENT_REEL, spec->sound, .ball = NONE, .strength = 1});
    }
}

void reels_sync(Archive *archive, Reels *reels)
{
    archive_i64(archive, &reels->shown, 0, MOST_SHOWN);
    archive_i64(archive, &reels->before, 0, MOST_SHOWN);
    archive_u8(archive, &reels->left, REEL_STEP_FRAMES);
    archive_u8(archive, &reels->player, OUTLANE_MAX_PLAYERS - 1);
}
