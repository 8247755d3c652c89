/* Carries out actions, and keeps those that wait. */
#include "game/rules/run.h"

#include "game/balls.h"
#include "game/special.h"
#include "game/turns.h"
#include "physics/creatures.h"

#define MAX_DRAW_DEPTH 4

void actions_score(Run *run, int64_t points, int mode)
{
    GameState *game = run->game;
    if (game->tilted) {
        return;
    }
    int64_t *builtin = game->rules.cells;
    points = saturating_multiply(points, builtin[VARIABLE_SCORING]);
    builtin[VARIABLE_POINTS] = points;
    int64_t *score = &game->scores[game->player];
    *score = clamp_wide(saturating_add(*score, points), 0, INT64_MAX);
    if (mode != NONE) {
        int64_t *total = &object_cells(game, run->rules->objects.items[mode])[CELL_POINTS];
        *total = saturating_add(*total, points);
    }
    if (points > 0) {
        events_add(run->events, run_event_here(run, EVENT_POINTS, (float)points));
    }
}

static bool add_wait(Run *run, int64_t steps, int action, int element)
{
    Wait *free_slot = NULL;
    for (int i = MAX_WAITS - 1; i >= 0; i--) {
        Wait *wait = &run->game->rules.waits[i];
        if (wait->left > 0 && element != NONE && wait->element == element) {
            wait->left = clamp_to_int(steps, wait->left, MAX_STEPS);
            return true;
        }
        free_slot = wait->left == 0 ? wait : free_slot;
    }
    if (!free_slot) {
        run_fault(run, FAULT_WAITS, run->doing);
        return false;
    }
    *free_slot = (Wait){clamp_to_int(steps, 1, MAX_STEPS), (int16_t)action, (int16_t)element};
    return true;
}

static void command(Run *run, int element, Command what)
{
    physics_command(run->physics, run->table, element, what, run->events);
}

void hold_begin(Run *run, int element, int64_t steps)
{
    if (add_wait(run, steps, NONE, element)) {
        command(run, element, COMMAND_ACTIVATE);
    }
}

static int find_hold(const GameState *game, int element)
{
    for (int i = 0; i < MAX_WAITS; i++) {
        if (game->rules.waits[i].left > 0 && game->rules.waits[i].element == element) {
            return i;
        }
    }
    return NONE;
}

void hold_end(GameState *game, int element)
{
    int hold = find_hold(game, element);
    if (hold != NONE) {
        game->rules.waits[hold].left = 1;
    }
}

bool hold_is_on(const GameState *game, int element) { return find_hold(game, element) != NONE; }

static void let_go(Run *run, int element)
{
    command(run, element, COMMAND_DEACTIVATE);
    /* A magnet drops its ball when it is switched off. Firing would throw it. */
    if (physics_balls_in(run->physics, element) > 0 &&
        run->table->elements.items[element].type != ELEMENT_MAGNET) {
        command(run, element, COMMAND_FIRE);
    }
}

void waits_step(Run *run, int steps)
{
    /* Due waits are taken off the list before they run, so a wait that they start is not shortened
     * by this frame. */
    Wait due[MAX_WAITS];
    int count = 0;
    for (int i = 0; i < MAX_WAITS; i++) {
        Wait *wait = &run->game->rules.waits[i];
        if (wait->left > steps) {
            wait->left -= steps;
        } else if (wait->left > 0) {
            due[count++] = *wait;
            *wait = (Wait){0};
        }
    }
    for (int i = 0; i < count; i++) {
        run->changed = true;
        if (due[i].element != NONE) {
            let_go(run, due[i].element);
        }
        actions_run(run, due[i].action);
        run_settle(run);
    }
}

void waits_clear(Run *run)
{
    for (int i = 0; i < MAX_WAITS; i++) {
        Wait *wait = &run->game->rules.waits[i];
        if (wait->left > 0 && wait->element != NONE) {
            let_go(run, wait->element);
        }
        *wait = (Wait){0};
    }
}

bool waits_pending(const GameState *game)
{
    for (int i = 0; i < MAX_WAITS; i++) {
        if (game->rules.waits[i].left > 0) {
            return true;
        }
    }
    return false;
}

static void draw_award(Run *run, const RuleObject *award)
{
    if (run->depth == MAX_DRAW_DEPTH) {
        run_fault(run, FAULT_DRAWS, run->doing);
        return;
    }
    const Choice *choice = award_draw(run, award);
    run->depth++;
    actions_run(run, choice ? choice->script.first : NONE);
    run->depth--;
}

static void act_on_object(Run *run, Verb verb, int index, int64_t value)
{
    GameState *game = run->game;
    const RuleObject *object = run->rules->objects.items[index];
    switch (verb) {
    case VERB_SET:
        object_assign(game, object, value);
        break;
    case VERB_ADD:
        if (object->kind == OBJECT_RECORD) {
            earning_add(run, object, value);
        } else {
            object_assign(game, object, saturating_add(*object_cells(game, object), value));
        }
        break;
    case VERB_SUBTRACT:
        object_assign(game, object, saturating_subtract(*object_cells(game, object), value));
        break;
    case VERB_START:
        clock_start(run, index);
        break;
    case VERB_STOP:
        clock_stop(run, index);
        break;
    case VERB_PAUSE:
    case VERB_RESUME:
        clock_pause(run, index, verb == VERB_PAUSE);
        break;
    case VERB_EXTEND:
        clock_extend(run, index, value);
        break;
    case VERB_RESET:
        object_reset(game, object);
        break;
    case VERB_ADVANCE:
        progress_advance(run, index);
        break;
    case VERB_COLLECT:
        earning_collect(run, index, value);
        break;
    case VERB_RAISE:
        run_raise(run, object_signal(index, ON_DONE));
        break;
    default:
        draw_award(run, object);
    }
}

static void act_on_device(Run *run, Verb verb, int element, int64_t steps)
{
    if (verb != VERB_HOLD) {
        command(run, element, (Command)(COMMAND_ACTIVATE + (verb - VERB_ACTIVATE)));
    } else {
        hold_begin(run, element, steps);
    }
}

static void act_on_creatures(Run *run, const Action *action, int64_t value)
{
    Step step = step_begin(run->physics, run->table, NULL, run->events);
    int amount = clamp_to_int(value, -MAX_HEALTH, MAX_HEALTH);
    for (int i = 0; i < action->subjects.count && !run_overworked(run); i++) {
        int creature = action->subjects.items[i];
        int health = step_device(&step, creature)->creature.health;
        if (action->verb == VERB_MORPH) {
            creature_morph(&step, creature, action->index);
        } else {
            creature_set_health(&step, creature,
                                action->index == VERB_SET   ? amount
                                : action->index == VERB_ADD ? health + amount
                                                            : health - amount);
        }
        /* A death looks through the family. */
        run->context.work += run->table->world->creatures.count / 8;
    }
}

static void post_message(Run *run)
{
    Message *message = &run->message;
    if (message->formatted.phrase != NONE || message->animation != NONE) {
        message_post(&run->game->rules, *message);
        if (run->hears_ball_end && run->parting_count < MAX_MESSAGES) {
            run->parting[run->parting_count++] = *message;
        }
    }
    *message = NO_MESSAGE;
}

static void say(Run *run, const Action *action)
{
    Message *message = &run->message;
    if (message->formatted.phrase != NONE) {
        post_message(run);
    }
    message->formatted = format_phrase(&run->context, action->index);
    message->important = action->verb == VERB_ANNOUNCE || action->size > MOMENT_SMALL;
    if (action->verb == VERB_CELEBRATE) {
        moment_begin(run, (MomentSize)action->size, message->formatted);
        earnings_note_moment(&run->game->earnings, (MomentSize)action->size, action->index);
    }
}

static void act(Run *run, const Action *action, int64_t value)
{
    Verb verb = (Verb)action->verb;
    switch (verb) {
    case VERB_SCORE:
        actions_score(run, value, action->mode);
        break;
    case VERB_ROTATE_LEFT:
    case VERB_ROTATE_RIGHT:
        run->context.work += action->subjects.count;
        progress_rotate(run, action->subjects, verb == VERB_ROTATE_LEFT);
        break;
    case VERB_SAY:
    case VERB_ANNOUNCE:
    case VERB_CELEBRATE:
        say(run, action);
        break;
    case VERB_MOOD:
    case VERB_PLAY:
        events_add(run->events, (Event){verb == VERB_MOOD ? EVENT_MOOD : EVENT_TOY, action->index,
                                        NONE, (float)clamp_to_int(value, 0, MAX_STEPS)});
        break;
    case VERB_MORPH:
    case VERB_HEALTH:
        act_on_creatures(run, action, value);
        break;
    case VERB_ANIMATE:
        run->message.animation = (int16_t)action->index;
        break;
    case VERB_SOUND:
        events_add(run->events, (Event){EVENT_SOUND, action->index, .ball = NONE, .strength = 1});
        break;
    case VERB_SHOW:
    case VERB_PULSE:
        show_start(&run->game->rules, action->index);
        break;
    case VERB_MULTIBALL:
        balls_multiball(run, clamp_to_int(value, 0, MAX_BALLS));
        break;
    case VERB_ADD_BALL:
        balls_add(run);
        break;
    case VERB_BALL_SAVE:
        balls_save(run, clamp_to_int(value, 0, MAX_STEPS));
        break;
    case VERB_EXTRA_BALL:
        balls_award_extra(run);
        break;
    case VERB_END_BALL:
        balls_take_all(run);
        break;
    case VERB_END_GAME:
        turn_retire(run);
        break;
    case VERB_SWALLOW:
        for (int i = 0; i < action->subjects.count && !run_overworked(run); i++) {
            balls_swallow(run, action->subjects.items[i]);
        }
        break;
    case VERB_TURN:
        for (int i = 0; i < action->subjects.count && !run_overworked(run); i++) {
            physics_turn(run->physics, run->table, action->subjects.items[i],
                         clamp_to_int(value, INT16_MIN, INT16_MAX));
        }
        break;
    case VERB_SPECIAL:
        special_award(run, action);
        break;
    default:
        for (int i = 0; i < action->subjects.count && !run_overworked(run); i++) {
            bool on_device = verb >= VERB_ACTIVATE && verb <= VERB_HOLD;
            (on_device ? act_on_device : act_on_object)(run, verb, action->subjects.items[i],
                                                        value);
        }
    }
}

/* By the match the scores are final and the table is still, so most actions are skipped. */
static bool is_allowed(const GameState *game, int verb)
{
    return game->phase != GAME_MATCH || verb <= VERB_SUBTRACT || verb_presents(verb) ||
           verb == VERB_RAISE || verb == VERB_DRAW || verb == VERB_COLLECT;
}

void actions_run(Run *run, int first)
{
    for (int next = first; next != NONE && !run_overworked(run);) {
        const Action *action = &run->rules->actions.items[next++];
        int64_t value = action->value ? evaluate(&run->context, action->value) : 0;
        if (action->verb == VERB_END) {
            break;
        }
        run->doing = action->place;
        if (!is_allowed(run->game, action->verb)) {
            continue;
        }
        if (action->verb == VERB_WAIT) {
            add_wait(run, value, next, NONE);
            break;
        }
        if (action->verb == VERB_JUMP || action->verb == VERB_JUMP_UNLESS) {
            next = value ? next : action->index;
        } else {
            act(run, action, value);
        }
    }
    if (run->depth == 0) {
        post_message(run);
    }
}
