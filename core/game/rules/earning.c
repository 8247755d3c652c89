/* What goals, medals, records and collections do in play. Goals and medals only watch: with or
 * without them, the ball and the score are the same. */
#include "game/rules/run.h"

#include "table/display_spec.h"

static const int rarity_weights[RARITY_COUNT] = {6, 3, 1};

static int record_index(const Rules *rules, const RuleObject *record)
{
    return (int)(kept_value_of(record) - rules_lasting(rules)->records.items);
}

int64_t record_value(const GameState *game, const Rules *rules, const RuleObject *record)
{
    int64_t before = game->earnings.before.records[record_index(rules, record)];
    int64_t now = game->earnings.now.records[record_index(rules, record)];
    if (kept_is_best(kept_value_of(record))) {
        return now > before ? now : before;
    }
    return saturating_add(before, now);
}

void earning_add(Run *run, const RuleObject *total, int64_t amount)
{
    int64_t *now = &run->game->earnings.now.records[record_index(run->rules, total)];
    *now = saturating_add(*now, amount > 0 ? amount : 0);
}

uint64_t collection_found(const GameState *game, const RuleObject *collection)
{
    uint64_t found = game->earnings.before.found | game->earnings.now.found;
    return (found & collection_bits(collection_of(collection))) >> collection_of(collection)->first;
}

int collection_choose(EvalContext *context, const RuleObject *collection)
{
    const Collection *from = collection_of(collection);
    int running_totals[MAX_COLLECTIBLES];
    int total = 0;
    for (int i = 0; i < from->members.count; i++) {
        const Collectible *member = &from->members.items[i];
        total += holds(context, member->condition) ? rarity_weights[member->rarity] : 0;
        running_totals[i] = total;
    }
    context->work += from->members.count;
    int drawn = total > 0 ? random_below(context->random, total) : 0;
    for (int i = 0; i < from->members.count; i++) {
        if (drawn < running_totals[i]) {
            return i;
        }
    }
    return NONE;
}

void earning_collect(Run *run, int collection, int64_t member)
{
    const RuleObject *object = run->rules->objects.items[collection];
    const Collection *into = collection_of(object);
    if (member < 0 || member >= into->members.count) {
        return;
    }
    bool is_new = !(collection_found(run->game, object) >> member & 1);
    run->game->earnings.now.found |= (uint64_t)1 << (into->first + member);
    if (is_new) {
        run_raise(run, object_signal(collection, ON_STEP));
    }
    if (is_new && object_property(&run->context, object, PROPERTY_LEFT) == 0) {
        run_raise(run, object_signal(collection, ON_DONE));
    }
}

static bool goal_is_open(const GameState *game, int index)
{
    return game_earns_goals(game) && !(game->earnings.now.goals >> index & 1);
}

static void reach(Earnings *earnings, const Goal *goal, int index, int64_t value)
{
    earnings->reached[index] = clamp_to_int(value, earnings->reached[index], goal->to);
    if (earnings->reached[index] == goal->to) {
        earnings->now.goals |= 1U << index;
    }
}

static void goal_hears(Run *run, EvalContext *context, int index)
{
    Earnings *earnings = &run->game->earnings;
    const Goal *goal = &rules_lasting(run->rules)->goals.items[index];
    if (goal_is_open(run->game, index) && holds(context, goal->condition)) {
        uint8_t *count = &earnings->counts[index][run->game->player];
        if (goal_counts_events(goal) && *count < MOST_GOAL_COUNT) {
            ++*count;
        }
        reach(earnings, goal, index, goal_counts_events(goal) ? *count : goal->to);
    }
}

void earning_hear(Run *run, int signal)
{
    if (run->overworked) {
        return;
    }
    for (const Listener *listener = run->rules->listeners[signal]; listener;
         listener = listener->next) {
        if (listener->kind == LISTEN_GOAL) {
            goal_hears(run, &run->context, listener->subject);
        } else if (listener->kind == LISTEN_TOTAL) {
            const RuleObject *total =
                &rules_lasting(run->rules)->records.items[listener->subject].object;
            earning_add(run, total, holds(&run->context, total->condition));
        }
    }
}

/* With "on", a value only shows how near the goal is, and its "if" is for the event. */
static void review_goal(Run *run, const Goal *goal, int index)
{
    if (goal_counts_events(goal) || !goal_is_open(run->game, index) ||
        (!goal->on && !holds(&run->context, goal->condition))) {
        return;
    }
    int64_t value = evaluate_or(&run->context, goal->value, goal->to);
    reach(&run->game->earnings, goal, index, goal->on && value >= goal->to ? goal->to - 1 : value);
}

void earning_review(Run *run)
{
    GameState *game = run->game;
    const Lasting *lasting = rules_lasting(run->rules);
    Achieved *now = &game->earnings.now;
    for (int i = 0; i < lasting->records.count; i++) {
        const RuleObject *record = &lasting->records.items[i].object;
        if (record->value.term && holds(&run->context, record->condition)) {
            now->records[i] =
                clamp_wide(evaluate(&run->context, record->value.term), now->records[i], INT64_MAX);
        }
    }
    for (int i = 0; i < lasting->goals.count; i++) {
        review_goal(run, &lasting->goals.items[i], i);
    }
    if (game->kind == KIND_STANDARD && game_earns_goals(game)) {
        now->score = clamp_wide(game->scores[game->player], now->score, INT64_MAX);
    }
}

/* The phrase for the next goal or medal that has not been announced, or NONE. */
static int take_news(Earnings *earnings, const Lasting *lasting)
{
    uint32_t goals = earnings->now.goals & ~earnings->before.goals & ~earnings->announced_goals;
    if (goals) {
        int index = __builtin_ctz(goals);
        earnings->announced_goals |= 1U << index;
        return lasting->goals.items[index].phrase;
    }
    Medal medal = medal_for_score(lasting, earnings->now.score);
    if (medal <= earnings->announced_medal ||
        medal <= medal_for_score(lasting, earnings->before.score)) {
        return NONE;
    }
    earnings->announced_medal = (uint8_t)medal;
    return lasting->medal_phrases[medal];
}

/* A goal is often met by a jackpot, whose own words come first. */
void earning_announce(Run *run)
{
    GameState *game = run->game;
    if (game->phase == GAME_OVER || game->tilted || game->moment.size > MOMENT_SMALL) {
        return;
    }
    int phrase = take_news(&game->earnings, rules_lasting(run->rules));
    if (phrase != NONE) {
        message_post_builtin(&game->rules, phrase, DISPLAY_FIREWORKS);
        moment_begin(run, MOMENT_MEDIUM, (FormattedText){(int16_t)phrase});
    }
}
