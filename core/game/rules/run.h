/* The parts of the machine that runs a table's rules. */
#ifndef OUTLANE_GAME_RULES_RUN_H
#define OUTLANE_GAME_RULES_RUN_H

#include "game/game.h"

/* The signals that one event may set off, directly or not. */
#define MAX_SIGNALS 256

#define NO_MESSAGE ((Message){.formatted.phrase = NONE, .animation = NONE})

/* All that an expression can see. */
typedef struct EvalContext {
    const GameState *game;
    const Table *table;
    const PhysicsState *physics;
    Random *random;      /* only actions use it */
    const Term *divided; /* the last that divided by zero, or NULL */
    int work;            /* terms, actions and listeners so far in this frame */
} EvalContext;

/* One frame's work on a game. */
typedef struct Run {
    GameState *game;
    const Table *table;
    const Rules *rules;
    PhysicsState *physics;
    Events *events;
    EvalContext context;
    bool changed;    /* the outputs may be out of date */
    bool faulted;    /* in a new way */
    bool overworked; /* it has done all the work that it may */
    int depth;       /* of awards drawn by awards */
    Place doing;     /* the latest action */
    Event
        cause; /* the latest of an element's events in this frame; its subject is NONE before one */
    Message message; /* said and not yet posted, so that "animate" can join it */
    /* What is said in answer to a drain or to the ball's end, which outlasts the ball. */
    bool hears_ball_end;
    int parting_count;
    Message parting[MAX_MESSAGES];
    int signal_count;
    int *signals; /* MAX_SIGNALS of them, raised and not yet forgotten */
} Run;

static inline int64_t saturating_add(int64_t a, int64_t b)
{
    int64_t sum;
    return __builtin_add_overflow(a, b, &sum) ? (b > 0 ? INT64_MAX : INT64_MIN) : sum;
}

static inline int64_t saturating_subtract(int64_t a, int64_t b)
{
    int64_t rest;
    return __builtin_sub_overflow(a, b, &rest) ? (b < 0 ? INT64_MAX : INT64_MIN) : rest;
}

static inline int64_t saturating_multiply(int64_t a, int64_t b)
{
    int64_t product;
    bool positive = (a > 0) == (b > 0);
    return __builtin_mul_overflow(a, b, &product) ? (positive ? INT64_MAX : INT64_MIN) : product;
}

static inline int64_t clamp_wide(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int clamp_to_int(int64_t value, int low, int high)
{
    return (int)clamp_wide(value, low, high);
}

/* Whether a ball is being played and has not been tilted. */
static inline bool game_is_live(const GameState *game)
{
    return game->phase == GAME_BALL && !game->tilted;
}

/* Whether the event is one of those that score by default, and that rules hear as "switch". */
static inline bool is_scoring_switch(const Element *element, EventType type)
{
    return element_traits(element)->worth > 0 && type == element_usual_event(element);
}

/* Where an object's cells are for the player who is up. */
static inline int object_cell(const GameState *game, const RuleObject *object)
{
    return object->cell + (object->per == PER_PLAYER ? game->player * object->size : 0);
}

static inline const int64_t *object_reading(const GameState *game, const RuleObject *object)
{
    return &game->rules.cells[object_cell(game, object)];
}

static inline int64_t *object_cells(GameState *game, const RuleObject *object)
{
    return &game->rules.cells[object_cell(game, object)];
}

/* Whether a timer or mode is started, paused or not. NONE, the mode of "always", always is. */
static inline bool clock_started(const GameState *game, const Rules *rules, int object)
{
    return object == NONE || *object_reading(game, rules->objects.items[object]) != CLOCK_STOPPED;
}

static inline int whole_seconds(int steps)
{
    return (steps + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND;
}

/* evaluate.c */

int64_t evaluate(EvalContext *context, const Term *term);
int64_t evaluate_or(EvalContext *context, Expression expression, int64_t absent);
static inline bool holds(EvalContext *context, Expression condition)
{
    return !condition.term || evaluate(context, condition.term) != 0;
}
int64_t object_property(EvalContext *context, const RuleObject *object, Property property);
FormattedText format_phrase(EvalContext *context, int phrase);

/* dispatch.c */

Run run_begin(GameState *game, const Table *table, PhysicsState *physics, Events *events,
              int signals[MAX_SIGNALS]);
/* Brings the outputs up to date and reports any fault. */
void run_end(Run *run);
/* Queues a signal, to be heard at the next run_settle. */
void run_raise(Run *run, int signal);
void run_settle(Run *run);
void run_signal(Run *run, int signal);
/* An event at the place of the cause, or without one where a ball is. */
Event run_event_here(const Run *run, EventType type, float strength);
void run_fault(Run *run, Fault fault, Place place);
/* Whether this frame has done all the work it may, which is a fault. */
bool run_overworked(Run *run);

/* actions.c */

void actions_run(Run *run, int first);
void actions_score(Run *run, int64_t points, int mode);
void waits_step(Run *run, int steps);
/* As the action "hold". A hold that is under way is never shortened. */
void hold_begin(Run *run, int element, int64_t steps);
/* Lets go in the next frame, unless something holds it again by then. */
void hold_end(GameState *game, int element);
bool hold_is_on(const GameState *game, int element);
/* Forgets every wait, and lets go of every ball that is being held. */
void waits_clear(Run *run);
bool waits_pending(const GameState *game);

/* progress.c: variables, shots, counters, sets, sequences and awards. */

void object_reset(GameState *game, const RuleObject *object);
void object_assign(GameState *game, const RuleObject *object, int64_t value);
uint32_t set_members(const GameState *game, const RuleObject *set);
int sequence_step(const GameState *game, const RuleObject *sequence);
/* Whether making that member now would count. */
bool progress_wants(const GameState *game, const RuleObject *object, int member);
void progress_take(Run *run, int object, int member);
void progress_advance(Run *run, int object);
void progress_cancel(GameState *game, const RuleObject *object);
/* Moves each member of a set, or the states of several shots, one place. */
void progress_rotate(Run *run, Indices objects, bool leftward);
void shot_made(Run *run, int shot);
/* The choice that comes up, or NULL if none can. */
const Choice *award_draw(Run *run, const RuleObject *award);

/* clocks.c: timers and modes. */

void clock_start(Run *run, int object);
void clock_stop(Run *run, int object);
void clock_pause(Run *run, int object, bool paused);
void clock_extend(Run *run, int object, int64_t steps);
int clock_left(const GameState *game, const RuleObject *object);
/* The steps of its own length that have gone. */
int clock_elapsed(const GameState *game, const RuleObject *object);
/* Whether a mode holds that ball. */
bool clocks_hold_ball(const GameState *game, const Rules *rules, const Ball *ball);
/* Those that pause count only the steps in which a ball was being played. */
void clocks_step(Run *run, int steps, int steps_played);
/* Starts those of a mode, or of the table if NONE, that start by themselves. */
void clocks_auto_start(Run *run, int mode);
/* Stops those that last only for a ball. */
void clocks_end_ball(Run *run);
/* Stops the modes that end with a multiball. Rules hear of it at the next run_settle. */
void clocks_stop_multiballs(Run *run);
/* Whether any such mode is started. */
bool clocks_run_multiball(const Run *run);

/* earning.c: goals, medals, records and collections. */

/* Lets goals and totals hear a signal. */
void earning_hear(Run *run, int signal);
/* Looks at the values that goals, records and medals follow. */
void earning_review(Run *run);
/* Announces one goal or medal that is new, unless something else is being celebrated. */
void earning_announce(Run *run);
void earning_add(Run *run, const RuleObject *total, int64_t amount);
void earning_collect(Run *run, int collection, int64_t member);
/* These two count earlier games as well as this one. */
int64_t record_value(const GameState *game, const Rules *rules, const RuleObject *record);
/* A bit for each member that has been found, from bit 0. */
uint64_t collection_found(const GameState *game, const RuleObject *collection);
/* A member whose "if" holds, by its rarity; or NONE. */
int collection_choose(EvalContext *context, const RuleObject *collection);

/* outputs.c */

bool aim_is_lit(EvalContext *context, const Rule *rule, const Aim *aim);
void outputs_clear(Outputs *outputs, const Rules *rules);
/* Works out the outputs, and switches the devices that standing rules drive. */
void outputs_refresh(Run *run);
/* The same without switching any device, so that it cannot change the course of a game. */
void outputs_rebuild(Run *run);

/* messages.c */

void message_post(RulesState *state, Message message);
void message_post_builtin(RulesState *state, int phrase, int animation);
/* A message is shown for less time if another waits, or if it is in the way of something else. */
void messages_step(RulesState *state, int steps, bool in_the_way);
/* The detail may be NULL. */
void formatted_text_write(const FormattedText *formatted, const Rules *rules,
                          char headline[GAME_TEXT_SIZE], char detail[GAME_TEXT_SIZE]);
void formatted_text_sync(Archive *archive, FormattedText *formatted, const Rules *rules);

/* game/moment.c */

/* Shows the words on the playfield, unless a larger moment is there. */
void moment_begin(Run *run, MomentSize size, FormattedText text);

/* shows.c */

void show_start(RulesState *state, int show);
void shows_stop(RulesState *state);
void shows_step(RulesState *state, const Rules *rules, int steps);

#endif
