/* Hands each signal to its listeners, within a limit on the work that a frame may do. */
#include "game/rules/run.h"

/* The most listeners that can respond to one signal. */
#define MAX_ANSWERS 128

typedef struct Answer {
    const Listener *listener;
    bool otherwise; /* the rule's "if" failed */
} Answer;

Run run_begin(GameState *game, const Table *table, PhysicsState *physics, Events *events,
              int signals[MAX_SIGNALS])
{
    return (Run){game,
                 table,
                 table->rules,
                 physics,
                 events,
                 .context = {game, table, physics, &game->random},
                 .doing = {1, 1},
                 .cause = {.subject = NONE},
                 .message = NO_MESSAGE,
                 .signals = signals};
}

Event run_event_here(const Run *run, EventType type, float strength)
{
    if (run->cause.subject != NONE) {
        return (Event){type, NONE, run->cause.ball, strength, run->cause.at};
    }
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        const Ball *ball = &run->physics->balls[slot];
        if (ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED) {
            return (Event){type, NONE, slot, strength, ball->at};
        }
    }
    return (Event){type, NONE, NONE, strength, vec(run->table->mirror_x, run->table->size.y / 2)};
}

void run_fault(Run *run, Fault fault, Place place)
{
    RulesState *state = &run->game->rules;
    if (state->fault != fault || state->fault_place.line != place.line ||
        state->fault_place.column != place.column) {
        state->fault = (uint8_t)fault;
        state->fault_place = place;
        run->faulted = true;
    }
}

void run_end(Run *run)
{
    run_settle(run);
    if (run->changed) {
        earning_review(run);
        outputs_refresh(run);
    }
    earning_announce(run);
    if (run->context.divided) {
        run_fault(run, FAULT_DIVISION, run->context.divided->place);
    }
    if (run->faulted) {
        events_signal(run->events, EVENT_RULE_FAULT, 0);
    }
}

bool run_overworked(Run *run)
{
    if (++run->context.work <= MAX_FRAME_WORK) {
        return false;
    }
    /* Only the place where the work ran out is of use, and not each that was skipped after it. */
    if (!run->overworked) {
        run_fault(run, FAULT_WORK, run->doing);
    }
    run->overworked = true;
    return true;
}

void run_raise(Run *run, int signal)
{
    if (!run->rules->listeners[signal]) {
        return;
    }
    if (run->signal_count == MAX_SIGNALS) {
        run_fault(run, FAULT_SIGNALS, run->doing);
        return;
    }
    run->signals[run->signal_count++] = signal;
}

/* A mode's rules listen while it runs, and also to its own stop and timeout. */
static bool mode_hears(const Run *run, int mode, int signal)
{
    return clock_started(run->game, run->rules, mode) || signal == object_signal(mode, ON_STOP) ||
           signal == object_signal(mode, ON_TIMEOUT);
}

static bool object_answers(Run *run, const Listener *listener, int signal)
{
    const RuleObject *object = run->rules->objects.items[listener->subject];
    if (!mode_hears(run, object->mode, signal) || listener->kind == LISTEN_CANCEL) {
        return listener->kind == LISTEN_CANCEL;
    }
    /* A timed sequence's first step starts it afresh. */
    bool restarts = listener->detail == 0 && object->steps > 0;
    return (restarts || progress_wants(run->game, object, listener->detail)) &&
           holds(&run->context, object->condition);
}

static bool rule_answers(Run *run, Answer *answer, int signal)
{
    const Listener *listener = answer->listener;
    const Rule *rule = run->rules->rules.items[listener->subject];
    if (!mode_hears(run, rule->mode, signal) || !holds(&run->context, rule->standing) ||
        (listener->detail != NONE &&
         !aim_is_lit(&run->context, rule, &rule->aims.items[listener->detail]))) {
        return false;
    }
    answer->otherwise = !holds(&run->context, rule->condition);
    return !answer->otherwise || rule->otherwise.first != NONE;
}

/* Tests every listener's conditions before any of them acts, so that one's actions cannot change
 * whether another responds. */
static int find_answers(Run *run, int signal, Answer answers[MAX_ANSWERS])
{
    int count = 0;
    for (const Listener *listener = run->rules->listeners[signal]; listener && !run_overworked(run);
         listener = listener->next) {
        if (listener_only_watches(listener)) {
            continue;
        }
        Answer answer = {listener};
        bool is_rule = listener->kind == LISTEN_RULE;
        run->doing = is_rule ? run->rules->rules.items[listener->subject]->place : run->doing;
        if (listener->kind != LISTEN_SHOT && !(is_rule ? rule_answers(run, &answer, signal)
                                                       : object_answers(run, listener, signal))) {
            continue;
        }
        /* An object or rule responds only once, by its last listener. For a sequence that is its
         * furthest step, which also wins over its "cancel". */
        const Listener *last = count ? answers[count - 1].listener : NULL;
        bool same_kind = last && (last->kind == listener->kind ||
                                  (last->kind == LISTEN_CANCEL && listener->kind == LISTEN_MEMBER));
        bool another = !same_kind || last->subject != listener->subject;
        if (another && count == MAX_ANSWERS) {
            run_fault(run, FAULT_ANSWERS, run->doing);
            break;
        }
        count += another;
        answers[count - 1] = answer;
        if (is_rule && !answer.otherwise && run->rules->rules.items[listener->subject]->block) {
            break;
        }
    }
    return count;
}

static void fire_rule(Run *run, Answer answer, int signal)
{
    GameState *game = run->game;
    const Rule *rule = run->rules->rules.items[answer.listener->subject];
    if (!mode_hears(run, rule->mode, signal)) {
        return;
    }
    if (game->traced_count < MAX_TRACED) {
        game->traced[game->traced_count++] = (uint16_t)answer.listener->subject;
    }
    actions_run(run, answer.otherwise ? rule->otherwise.first : rule->script.first);
}

static void deliver(Run *run, int signal)
{
    Answer answers[MAX_ANSWERS];
    int count = find_answers(run, signal, answers);
    earning_hear(run, signal);
    for (int i = 0; i < count; i++) {
        const Listener *listener = answers[i].listener;
        run->changed = true;
        if (listener->kind == LISTEN_RULE) {
            fire_rule(run, answers[i], signal);
        } else if (listener->kind == LISTEN_SHOT) {
            shot_made(run, listener->subject);
        } else if (listener->kind == LISTEN_MEMBER) {
            run->doing = run->rules->objects.items[listener->subject]->place;
            progress_take(run, listener->subject, listener->detail);
        } else {
            progress_cancel(run->game, run->rules->objects.items[listener->subject]);
        }
    }
}

void run_settle(Run *run)
{
    for (int i = 0; i < run->signal_count; i++) {
        deliver(run, run->signals[i]);
    }
    run->signal_count = 0;
}

void run_signal(Run *run, int signal)
{
    run_raise(run, signal);
    run_settle(run);
}
