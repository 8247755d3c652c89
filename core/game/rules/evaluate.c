/* Evaluates expressions. Arithmetic saturates, and dividing by zero gives zero. */
#include "game/rules/run.h"

#include "game/balls.h"
#include "game/beat.h"
#include "physics/creatures.h"

static int64_t hurry_up_value(EvalContext *context, const RuleObject *object)
{
    int64_t first = evaluate_or(context, object->value, 0);
    int64_t last = evaluate_or(context, object->last_value, 0);
    int left = mini(clock_left(context->game, object), object->steps);
    if (left == object->steps) {
        return first;
    }
    int64_t span = saturating_subtract(first, last);
    int64_t above = span / object->steps * left + span % object->steps * left / object->steps;
    /* Scores end in a zero, unless the whole span is too small for that. */
    return saturating_add(last, span >= 1000 ? above - above % 10 : above);
}

int64_t object_property(EvalContext *context, const RuleObject *object, Property property)
{
    const GameState *game = context->game;
    const int64_t *cells = object_reading(game, object);
    int done;
    switch (object->kind) {
    case OBJECT_VARIABLE:
    case OBJECT_SHOT:
        return *cells;
    case OBJECT_FORMULA:
        return evaluate_or(context, object->value, 0);
    case OBJECT_COUNTER:
        return property == PROPERTY_LEFT
                   ? saturating_subtract(evaluate_or(context, object->value, 0), *cells)
                   : *cells;
    case OBJECT_SET:
    case OBJECT_SEQUENCE:
        done = object->kind == OBJECT_SET ? __builtin_popcount(set_members(game, object))
                                          : sequence_step(game, object);
        return property == PROPERTY_LEFT ? object->member_count - done : done;
    case OBJECT_TIMER:
    case OBJECT_MODE:
        return property == PROPERTY_LEFT    ? whole_seconds(clock_left(game, object))
               : property == PROPERTY_VALUE ? hurry_up_value(context, object)
               : property == PROPERTY_ELAPSED
                   ? (int64_t)clock_elapsed(game, object) * 1000 / STEPS_PER_SECOND
               : property == PROPERTY_POINTS ? cells[CELL_POINTS]
                                             : *cells != CLOCK_STOPPED;
    case OBJECT_RECORD:
        return record_value(game, context->table->rules, object);
    case OBJECT_COLLECTION:
        done = __builtin_popcountll(collection_found(game, object));
        return property == PROPERTY_LEFT ? collection_of(object)->members.count - done : done;
    default:
        return 0;
    }
}

/* From 0 to 100. A captive's position is a distance, and a rod's is negative as it overshoots. */
static int percent_of_travel(const Element *element, const Device *device)
{
    float travel = element->type == ELEMENT_CAPTIVE ? element->length : 1;
    return roundi(clampf(device->position / travel, 0, 1) * 100);
}

static int64_t element_property(const EvalContext *context, int index, Property property)
{
    const Element *element = &context->table->elements.items[index];
    const Device *device = &context->physics->devices[element->slot];
    if (property == PROPERTY_HEALTH || property == PROPERTY_ALIVE) {
        int alive = creature_is_alive(device);
        return property == PROPERTY_ALIVE ? alive : alive * device->creature.health;
    }
    return property == PROPERTY_ACTIVE  ? device->active
           : property == PROPERTY_VALUE ? physics_value(context->physics, element)
           : property == PROPERTY_BALLS ? physics_balls_at(context->physics, context->table, index)
                                        : percent_of_travel(element, device);
}

static int64_t game_value(const EvalContext *context, GameValue which)
{
    const GameState *game = context->game;
    switch (which) {
    case GAME_VALUE_SCORE:
        return game->scores[game->player];
    case GAME_VALUE_BALL:
        return game->ball;
    case GAME_VALUE_PLAYER:
        return game->player + 1;
    case GAME_VALUE_PLAYERS:
        return game->players;
    case GAME_VALUE_BALLS_IN_PLAY:
        return physics_balls_in_play(context->physics);
    case GAME_VALUE_MULTIBALL:
        return game->multiball;
    case GAME_VALUE_BALL_SAVE:
        return whole_seconds(balls_save_shown(game, context->table->rules));
    case GAME_VALUE_EXTRA_BALLS:
        return game->extra_balls;
    case GAME_VALUE_AT_PLUNGER:
        return !game->ball_launched || physics_ball_waiting(context->physics, context->table);
    case GAME_VALUE_ACTION_BUTTON:
        return game->action_button;
    case GAME_VALUE_SPECIALS:
        return game->specials[game->player];
    case GAME_VALUE_BEAT:
    case GAME_VALUE_BEAT_PHASE:
    case GAME_VALUE_OFF_BEAT:
    case GAME_VALUE_ON_BEAT:
        return beat_value(&game->beat, context->table->rules, which);
    default:
        return (game->buttons >> (which == GAME_VALUE_LEFT_BUTTON ? SIDE_LEFT : SIDE_RIGHT)) & 1;
    }
}

static int64_t divide(EvalContext *context, const Term *term, int64_t a, int64_t b)
{
    if (b == 0) {
        context->divided = term;
        return 0;
    }
    if (b == -1) {
        return term->op == OP_DIVIDE ? saturating_subtract(0, a) : 0;
    }
    return term->op == OP_DIVIDE ? a / b : a % b;
}

static int64_t apply(EvalContext *context, const Term *term, int64_t a, int64_t b)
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
        return divide(context, term, a, b);
    }
}

static int64_t look_up_member(const EvalContext *context, const Term *term, int64_t member)
{
    const RuleObject *object = context->table->rules->objects.items[term->subject];
    bool exists = member >= 0 && member < collection_of(object)->members.count;
    if (term->op == OP_FOUND) {
        return exists && collection_found(context->game, object) >> member & 1;
    }
    return exists ? collection_of(object)->first + member : NONE;
}

int64_t evaluate(EvalContext *context, const Term *term)
{
    context->work++;
    switch (term->op) {
    case OP_NUMBER:
        return term->number;
    case OP_OBJECT:
        return object_property(context, context->table->rules->objects.items[term->subject],
                               (Property)term->property);
    case OP_ELEMENT:
        return element_property(context, term->subject, (Property)term->property);
    case OP_GAME_VALUE:
        return game_value(context, (GameValue)term->subject);
    case OP_CHOOSE:
        return collection_choose(context, context->table->rules->objects.items[term->subject]);
    default:
        break;
    }
    int64_t first = evaluate(context, term->operands[0]);
    switch (term->op) {
    case OP_MADE:
        return first >= 0 && first < MAX_MEMBERS &&
               set_members(context->game, context->table->rules->objects.items[term->subject]) >>
                       first &
                   1;
    case OP_FOUND:
    case OP_COLLECTIBLE:
        return look_up_member(context, term, first);
    case OP_RANDOM:
        return random_below(context->random, clamp_to_int(first, 1, INT32_MAX));
    case OP_NOT:
        return !first;
    case OP_AND:
        return first && evaluate(context, term->operands[1]);
    case OP_OR:
        return first || evaluate(context, term->operands[1]);
    case OP_IF:
        return evaluate(context, term->operands[first ? 1 : 2]);
    default:
        return apply(context, term, first, evaluate(context, term->operands[1]));
    }
}

int64_t evaluate_or(EvalContext *context, Expression expression, int64_t absent)
{
    return expression.term ? evaluate(context, expression.term) : absent;
}

FormattedText format_phrase(EvalContext *context, int phrase)
{
    const Phrase *words = &context->table->rules->phrases.items[phrase];
    FormattedText formatted = {.phrase = (int16_t)phrase};
    for (int i = 0; i < words->value_count; i++) {
        formatted.values[i] = evaluate(context, words->values[i]);
    }
    return formatted;
}
