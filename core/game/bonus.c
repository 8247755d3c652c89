/* The counting between balls and after the game: the bonus and the match. */
#include "game/bonus.h"

#include "base/text.h"
#include "table/display_spec.h"

#define ITEM_STEPS (STEPS_PER_SECOND * 3 / 4)
#define TOTAL_STEPS (STEPS_PER_SECOND * 5 / 4)
#define PAUSE_STEPS (STEPS_PER_SECOND / 4)
#define TILT_PAUSE_STEPS STEPS_PER_SECOND
#define MATCH_STEPS (STEPS_PER_SECOND * 3 / 2)
#define MATCH_SPIN_STEPS (STEPS_PER_SECOND / 10)
/* Rules that hear the result have this much longer, for what they say of it. */
#define MATCH_ANSWER_STEPS (STEPS_PER_SECOND * 3 / 2)
/* Holding both flipper buttons hurries the count this many times. */
#define HURRY 5
#define BOTH_BUTTONS 3

/* Sets the stage's two figures. Returns how long to show them, or 0 if there is nothing to show. */
static int count_stage(Run *run)
{
    GameState *game = run->game;
    const int64_t *builtin = game->rules.cells;
    game->stage_count = 1;
    game->stage_points = game->stage == STAGE_PLAIN_BONUS ? builtin[VARIABLE_BONUS] : 0;
    if (game->stage < run->rules->bonus.count) {
        const BonusItem *item = &run->rules->bonus.items[game->stage];
        game->stage_count = evaluate_or(&run->context, item->count, 1);
        game->stage_points = evaluate_or(&run->context, item->points, 0);
    }
    int64_t worth = saturating_multiply(game->stage_count, game->stage_points);
    if (worth > 0) {
        game->bonus_total = saturating_add(game->bonus_total, worth);
        return ITEM_STEPS;
    }
    if (game->stage == STAGE_MULTIPLIER && game->bonus_total > 0 &&
        builtin[VARIABLE_MULTIPLIER] > 1) {
        game->stage_count = builtin[VARIABLE_MULTIPLIER];
        game->stage_points = game->bonus_total;
        game->bonus_total = saturating_multiply(game->bonus_total, game->stage_count);
        return ITEM_STEPS;
    }
    if (game->stage == STAGE_TOTAL && game->bonus_total > 0) {
        int64_t *score = &game->scores[game->player];
        *score = saturating_add(*score, game->bonus_total);
        return TOTAL_STEPS;
    }
    return game->stage == STAGE_PAUSE ? PAUSE_STEPS : 0;
}

static void enter_stage(Run *run, int stage)
{
    GameState *game = run->game;
    game->stage_age = 0;
    for (game->stage = (uint8_t)stage; (game->stage_steps = count_stage(run)) == 0;) {
        game->stage++;
    }
    if (game->stage != STAGE_PAUSE) {
        events_signal(run->events, EVENT_BONUS_COUNT, game->stage == STAGE_TOTAL ? 1.0f : 0.0f);
    }
}

void bonus_begin(Run *run)
{
    GameState *game = run->game;
    game->phase = GAME_BONUS;
    game->bonus_total = 0;
    enter_stage(run, game->tilted ? STAGE_PAUSE : 0);
    game->stage_steps = game->tilted ? TILT_PAUSE_STEPS : game->stage_steps;
}

static bool stage_is_over(GameState *game, int steps)
{
    game->stage_age += steps * (game->buttons == BOTH_BUTTONS ? HURRY : 1);
    return game->stage_age >= game->stage_steps;
}

bool bonus_step(Run *run, int steps)
{
    if (!stage_is_over(run->game, steps)) {
        return true;
    }
    if (run->game->stage == STAGE_PAUSE) {
        return false;
    }
    enter_stage(run, run->game->stage + 1);
    return true;
}

void match_begin(Run *run)
{
    GameState *game = run->game;
    game->phase = GAME_MATCH;
    game->stage = STAGE_MATCH_SPINS;
    game->stage_age = 0;
    game->stage_steps = MATCH_STEPS;
    game->stage_count = random_below(&game->random, 10);
}

static int match_digit(const Rules *rules, int64_t score)
{
    return (int)(score / (rules->match_digits == 1 ? 1 : 10) % 10);
}

static bool match_is_won(const GameState *game, const Rules *rules)
{
    bool won = false;
    for (int i = 0; i < game->players; i++) {
        won |= match_digit(rules, game->scores[i]) == game->stage_count;
    }
    return won;
}

bool match_step(Run *run, int steps)
{
    GameState *game = run->game;
    if (!stage_is_over(game, steps)) {
        return true;
    }
    if (game->stage != STAGE_MATCH_SPINS) {
        return false;
    }
    game->stage = STAGE_MATCH_SHOWN;
    game->stage_age = 0;
    bool won = match_is_won(game, run->rules);
    int signal = won ? SIGNAL_MATCH_WON : SIGNAL_MATCH_LOST;
    game->stage_steps += run->rules->listeners[signal] ? MATCH_ANSWER_STEPS : 0;
    events_signal(run->events, EVENT_MATCH, won);
    run_signal(run, signal);
    return true;
}

static void match_display_text(const GameState *game, const Rules *rules, DisplayText *out)
{
    bool shown = game->stage != STAGE_MATCH_SPINS;
    /* Stepping by seven visits every digit, in an order that looks random. */
    int digit =
        shown ? clamp_to_int(game->stage_count, 0, 9) : game->stage_age / MATCH_SPIN_STEPS * 7 % 10;
    bool won = shown && match_is_won(game, rules);
    const char *zero = rules->match_digits == 1 ? "" : "0";
    text_format(out->headline, GAME_TEXT_SIZE, "MATCH %d%s%s", digit, zero, won ? "!" : "");
    for (int i = 0; i < game->players; i++) {
        text_append(out->detail, GAME_TEXT_SIZE, "%s%d%s", i ? "  " : "",
                    match_digit(rules, game->scores[i]), zero);
    }
    out->animation = won ? DISPLAY_FIREWORKS : NONE;
}

static void bonus_display_text(const GameState *game, const Rules *rules, DisplayText *out)
{
    char count[TEXT_SCORE_SIZE];
    char points[TEXT_SCORE_SIZE];
    text_score(count, game->stage_count);
    text_score(points, game->stage == STAGE_TOTAL ? game->bonus_total : game->stage_points);
    bool is_item = game->stage < rules->bonus.count;
    bool counted = is_item ? rules->bonus.items[game->stage].count.term != NULL
                           : game->stage == STAGE_MULTIPLIER;
    text_copy(out->headline, GAME_TEXT_SIZE,
              is_item                           ? rules->bonus.items[game->stage].label
              : game->stage == STAGE_MULTIPLIER ? "MULTIPLIER"
              : game->stage == STAGE_TOTAL      ? "TOTAL BONUS"
                                                : "BONUS");
    text_format(out->detail, GAME_TEXT_SIZE, "%s%s%s", counted ? count : "", counted ? " X " : "",
                points);
}

void bonus_stage_text(const GameState *game, const Table *table, DisplayText *out)
{
    out->age = game->stage_age / STEPS_PER_FRAME;
    if (game->phase == GAME_MATCH) {
        match_display_text(game, table->rules, out);
    } else if (game->stage != STAGE_PAUSE) {
        bonus_display_text(game, table->rules, out);
    }
}
