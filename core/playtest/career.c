/* Counts the games that met each goal, won each medal and found each collectible. */
#include "playtest/career.h"

#include "game/progress/standing.h"

static bool make_feats(OutlaneStudy *study, OutlaneFeats *feats, int count)
{
    *feats = (OutlaneFeats){playtest_take(study, (size_t)count + 1, sizeof *feats->items), count};
    return feats->items != NULL;
}

bool career_begin(OutlaneStudy *study, OutlaneCareer *career)
{
    static const char *const medal_names[] = {"bronze", "silver", "gold"};
    const Lasting *lasting = table_lasting(study->table);
    if (!make_feats(study, &career->goals, lasting->goals.count) ||
        !make_feats(study, &career->medals,
                    lasting->medals[MEDAL_GOLD] ? COUNT_OF(medal_names) : 0) ||
        !make_feats(study, &career->finds, lasting->collectibles.count) ||
        !make_feats(study, &career->records, lasting->records.count)) {
        return false;
    }
    for (int i = 0; i < career->goals.count; i++) {
        const Goal *goal = &lasting->goals.items[i];
        career->goals.items[i] = (OutlaneFeat){goal->name, goal->to};
    }
    for (int i = 0; i < career->medals.count; i++) {
        career->medals.items[i] = (OutlaneFeat){medal_names[i], lasting->medals[MEDAL_BRONZE + i]};
    }
    for (int i = 0; i < career->finds.count; i++) {
        career->finds.items[i] = (OutlaneFeat){lasting->collectibles.items[i]->name, 1};
    }
    for (int i = 0; i < career->records.count; i++) {
        career->records.items[i] = (OutlaneFeat){lasting->records.items[i].object.name};
    }
    return true;
}

void career_watch(CareerWatch *watch, const DrainWatch *drains, const Machine *machine,
                  const Events *events)
{
    const GameState *game = &machine->game;
    watch->plunging |= game->phase == GAME_BALL && !game->ball_launched;
    for (int i = 0; i < events->count; i++) {
        watch->plunging |= events->items[i].type == EVENT_SERVE;
    }
    watch->plunging &= !drains->touching && !game->multiball;
    watch->plunge_points += watch->plunging ? game->scores[0] - watch->score : 0;
    watch->score = game->scores[0];
    watch->plunging &= game->phase == GAME_BALL;
}

static void note_feat(OutlaneFeat *feat, int64_t value, int game)
{
    feat->best = value > feat->best ? value : feat->best;
    if (feat->target > 0 && value >= feat->target && feat->games++ == 0) {
        feat->first_game = game;
    }
}

void career_end_game(CareerWatch *watch, OutlaneStudy *study, const GameState *game,
                     OutlaneCareer *career)
{
    const Earnings *earnings = &game->earnings;
    Achieved achieved = game_achieved(game, study->table);
    int number = ++watch->games;
    for (int i = 0; i < career->goals.count; i++) {
        note_feat(&career->goals.items[i], earnings->reached[i], number);
    }
    for (int i = 0; i < career->medals.count; i++) {
        note_feat(&career->medals.items[i], earnings->now.score, number);
    }
    for (int i = 0; i < career->finds.count; i++) {
        note_feat(&career->finds.items[i], (int64_t)(earnings->now.found >> i & 1), number);
    }
    for (int i = 0; i < career->records.count; i++) {
        note_feat(&career->records.items[i], achieved.records[i], number);
    }
    samples_add(study, &watch->plunges, (double)watch->plunge_points);
    watch->score = watch->plunge_points = 0;
}

void career_finish(const CareerWatch *watch, Samples scores, OutlaneCareer *career)
{
    static const int percents[OUTLANE_QUANTILES] = {10, 25, 50, 75, 90, 95, 99};
    career->plunge_points = samples_spread(watch->plunges);
    for (int i = 0; i < OUTLANE_QUANTILES && scores.count > 0; i++) {
        career->quantiles[i] =
            (OutlaneQuantile){percents[i], samples_percentile(scores, percents[i])};
    }
}
