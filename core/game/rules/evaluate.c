/* Evaluates expressions. Arithmetic saturates, and dividing by zero gives zero. */
#include "game/rules/run.h"

#include "game/balls.h"

static int64_t hurry_up_value(View *view, const Thing *thing)
{
    int64_t first = evaluate_or(view, thing->value, 0);
    int64_t last = evaluate_or(view, thing->last_value, 0);
    int left = mini(clock_left(view->game, thing), thing->steps);
    if (left == thing->steps) {
        return first;
    }
    int64_t span = saturating_subtract(first, last);
    int64_t above = span / thing->steps * left + span % thing->steps * left / thing->steps;
    /* Scores end in a zero, unless the whole span is too small for that. */
    return saturating_add(last, span >= 1000 ? above - above % 10 : above);
}

int64_t thing_property(View *view, const Thing *thing, Property property)
{
    const GameState *game = view->game;
    const int64_t *cells = thing_reading(game, thing);
    int done;
    switch (thing->kind) {
    case THING_VARIABLE:
    case THING_SHOT:
        return *cells;
    case THING_FORMULA:
        return evaluate_or(view, thing->value, 0);
    case THING_COUNTER:
        return property == PROPERTY_LEFT
                   ? saturating_subtract(evaluate_or(view, thing->value, 0), *cells)
                   : *cells;
    case THING_SET:
    case THING_SEQUENCE:
        done = thing->kind == THING_SET ? __builtin_popcount(set_members(game, thing))
                                        : sequence_step(game, thing);
        return property == PROPERTY_LEFT ? thing->member_count - done : done;
    case THING_TIMER:
    case THING_MODE:
        return property == PROPERTY_LEFT     ? whole_seconds(clock_left(game, thing))
               : property == PROPERTY_VALUE  ? hurry_up_value(view, thing)
               : property == PROPERTY_POINTS ? cells[CELL_POINTS]
                                             : *cells != CLOCK_STOPPED;
    default:
        return 0;
    }
}

static int64_t element_property(const View *view, int element, Property property)
{
    const Device *device = &view->physics->devices[view->table->elements.items[element].slot];
    return property == PROPERTY_ACTIVE  ? device->active
           : property == PROPERTY_BALLS ? physics_balls_in(view->physics, element)
                                        : roundi(clampf(device->position, -1e4f, 1e4f) * 100);
}

static int64_t gauge_value(const View *view, Gauge gauge)
{
    const GameState *game = view->game;
    switch (gauge) {
    case GAUGE_SCORE:
        return game->scores[game->player];
    case GAUGE_BALL:
        return game->ball;
    case GAUGE_PLAYER:
        return game->player + 1;
    case GAUGE_PLAYERS:
        return game->players;
    case GAUGE_BALLS_IN_PLAY:
        return physics_balls_in_play(view->physics);
    case GAUGE_MULTIBALL:
        return game->multiball;
    case GAUGE_BALL_SAVE:
        return whole_seconds(balls_save_shown(game, view->table->rules));
    case GAUGE_EXTRA_BALLS:
        return game->extra_balls;
    case GAUGE_AT_PLUNGER:
        return !game->ball_launched || physics_ball_waiting(view->physics, view->table);
    default:
        return (game->buttons >> (gauge == GAUGE_LEFT_BUTTON ? SIDE_LEFT : SIDE_RIGHT)) & 1;
    }
}

static int64_t divide(View *view, const Term *term, int64_t a, int64_t b)
{
    if (b == 0) {
        view->divided = term;
        return 0;
    }
    if (b == -1) {
        return term->op == OP_DIVIDE ? saturating_subtract(0, a) : 0;
    }
    return term->op == OP_DIVIDE ? a / b : a % b;
}

static int64_t apply(View *view, const Term *term, int64_t a, int64_t b)
{
    switch (term->op) {
    case OP_ADD:
        return saturating_add(a, b);
    case OP_SUBTRACT:
        return saturating_subtract(a, b);
    case OP_MULTIPLY:
        return saturating_multiply(a, b);
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a > b ? a : b;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_LESS:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_MORE:
        return a > b;
    case OP_AT_LEAST:
        return a >= b;
    default:
        return divide(view, term, a, b);
    }
}

int64_t evaluate(View *view, const Term *term)
{
    view->work++;
    switch (term->op) {
    case OP_NUMBER:
        return term->number;
    case OP_THING:
        return thing_property(view, view->table->rules->things.items[term->subject],
                              (Property)term->property);
    case OP_ELEMENT:
        return element_property(view, term->subject, (Property)term->property);
    case OP_GAUGE:
        return gauge_value(view, (Gauge)term->subject);
    default:
        break;
    }
    int64_t first = evaluate(view, term->operands[0]);
    switch (term->op) {
    case OP_MADE:
        return first >= 0 && first < MAX_MEMBERS &&
               set_members(view->game, view->table->rules->things.items[term->subject]) >> first &
                   1;
    case OP_RANDOM:
        return random_below(view->random, clamp_to_int(first, 1, INT32_MAX));
    case OP_NOT:
        return !first;
    case OP_AND:
        return first && evaluate(view, term->operands[1]);
    case OP_OR:
        return first || evaluate(view, term->operands[1]);
    case OP_IF:
        return evaluate(view, term->operands[first ? 1 : 2]);
    default:
        return apply(view, term, first, evaluate(view, term->operands[1]));
    }
}

int64_t evaluate_or(View *view, Expression expression, int64_t absent)
{
    return expression.term ? evaluate(view, expression.term) : absent;
}

Saying saying_of(View *view, int phrase)
{
    const Phrase *words = &view->table->rules->phrases.items[phrase];
    Saying saying = {.phrase = (int16_t)phrase};
    for (int i = 0; i < words->value_count; i++) {
        saying.values[i] = evaluate(view, words->values[i]);
    }
    return saying;
}
