/* The flow of a game: whose turn it is, and how each ball and each kind of game begins and ends. */
#include "game/turns.h"

#include <string.h>

#include "game/balls.h"
#include "game/bonus.h"
#include "game/locks.h"
#include "game/search.h"
#include "physics/creatures.h"
#include "table/display_spec.h"

/* A timed game beeps each of its last seconds. */
#define COUNTED_SECONDS 5

void game_reset(GameState *game, const Table *table)
{
    memset(game, 0, sizeof *game);
    const Rules *rules = table->rules;
    RulesState *state = &game->rules;
    shows_stop(state);
    for (int i = 0; i < rules->objects.count; i++) {
        const RuleObject *object = rules->objects.items[i];
        int copies = object->per == PER_PLAYER ? OUTLANE_MAX_PLAYERS : 1;
        for (int player = 0; player < copies && object->kind == OBJECT_VARIABLE; player++) {
            state->cells[object->cell + player] = object->start;
        }
    }
    outputs_clear(&state->outputs, rules);
}

void game_abandon(GameState *game, const Table *table)
{
    Achieved achieved = game_achieved(game, table);
    game_reset(game, table);
    game->earnings.before = achieved;
}

/* Puts each device back as the table starts it. A lock keeps the balls that it has. */
static void restore_devices(Run *run)
{
    for (int slot = 0; slot < run->table->devices.count; slot++) {
        int element = run->table->devices.items[slot];
        bool active = run->table->elements.items[element].active;
        Device *device = &run->physics->devices[slot];
        /* A spinner or a captive ball can outlast the bonus count, and score for the next ball. */
        int type = run->table->elements.items[element].type;
        if (type == ELEMENT_SPINNER || type == ELEMENT_CAPTIVE) {
            device->position = device->speed = 0;
        }
        if (type == ELEMENT_VARI_TARGET) {
            *device = (Device){.active = device->active};
        } else if (type == ELEMENT_DISC) {
            physics_turn(run->physics, run->table, element, 100);
        }
        if (device->active != active && !run->rules->is_driven[slot]) {
            physics_command(run->physics, run->table, element,
                            active ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE, run->events);
        }
        if (type == ELEMENT_CREATURE) {
            Step step = step_begin(run->physics, run->table, NULL, run->events);
            creature_restore(&step, element);
        }
    }
}

static void begin_ball(Run *run)
{
    GameState *game = run->game;
    game->phase = GAME_BALL;
    game->serial++;
    game->tilted = game->ball_launched = game->multiball = game->plunged = false;
    game->multiball_grace = game->lock_wait = game->lane_steps = 0;
    game->ball_taken = false;
    game->beat = (Beat){0};
    search_reset(game);
    for (int i = 0; i < run->rules->objects.count; i++) {
        if (run->rules->objects.items[i]->per == PER_BALL) {
            object_reset(game, run->rules->objects.items[i]);
        }
    }
    balls_recall(run);
    restore_devices(run);
    run->physics->powered = true;
    run->changed = true;
    physics_serve(run->physics, run->table, false);
    balls_save(run, roundi(run->rules->ball_save * STEPS_PER_SECOND));
    balls_save(run, game->kind == KIND_RELAXED ? RELAXED_SAVE_SECONDS * STEPS_PER_SECOND : 0);
    if (!(game->begun >> game->player & 1)) {
        game->begun |= (uint8_t)(1U << game->player);
        run_signal(run, SIGNAL_GAME_START);
    }
    clocks_auto_start(run, NONE);
    run_signal(run, SIGNAL_BALL_START);
}

static void wind_clock(GameState *game)
{
    game->time_left = game->kind == KIND_TIMED ? TIMED_SECONDS * STEPS_PER_SECOND : 0;
}

void game_start(GameState *game, const Table *table, PhysicsState *physics, GameSetup setup,
                Events *events)
{
    uint32_t serial = game->serial;
    game_abandon(game, table);
    physics_reset(physics, table, setup.seed);
    game->serial = serial;
    game->random = random_seeded(~setup.seed);
    game->kind = (uint8_t)setup.kind;
    game->earnings.counts_at_all = !setup.is_demo && setup.kind != KIND_PRACTICE;
    wind_clock(game);
    game->players = game->ball = 1;
    events_signal(events, EVENT_GAME_START, 1);
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    begin_ball(&run);
    run_end(&run);
}

bool game_can_add_player(const GameState *game)
{
    return game->phase == GAME_BALL && !game->launched && game->players < OUTLANE_MAX_PLAYERS &&
           game->kind != KIND_PRACTICE;
}

bool game_add_player(GameState *game, Events *events)
{
    if (!game_can_add_player(game)) {
        return false;
    }
    game->players++;
    events_signal(events, EVENT_PLAYER_ADDED, game->players);
    return true;
}

/* Stops this ball's timers and modes, then drops its waits and messages, including any that
 * stopping began. */
static void stop_ball_activity(Run *run)
{
    run->game->save_left = 0;
    run->physics->powered = false;
    run->changed = true;
    clocks_end_ball(run);
    waits_clear(run);
    run->game->rules.message_count = 0;
    run->game->rules.message_age = run->game->rules.message_lead = 0;
    memset(run->game->rules.messages, 0, sizeof run->game->rules.messages);
}

void turn_tilt(Run *run)
{
    run->game->tilted = true;
    run_signal(run, SIGNAL_TILT);
    stop_ball_activity(run);
}

void turn_retire(Run *run)
{
    if (!game_kind_is_endless(run->game->kind)) {
        run->game->retired |= (uint8_t)(1U << run->game->player);
    }
    balls_take_all(run);
}

/* The last messages are shown over the bonus count. They never delay it, since words must not
   change play. */
void turn_end_ball(Run *run)
{
    run->game->phase = GAME_BONUS;
    run->game->launched = true;
    run->game->tilted = game_shows_tilt(run->game);
    earnings_end_ball(&run->game->earnings);
    run->hears_ball_end = true;
    run_signal(run, SIGNAL_BALL_END);
    run->hears_ball_end = false;
    stop_ball_activity(run);
    for (int i = 0; i < run->parting_count && !run->game->tilted; i++) {
        message_post(&run->game->rules, run->parting[i]);
    }
    bonus_begin(run);
}

void turn_end_game(Run *run)
{
    run->game->phase = GAME_OVER;
    run->changed = true;
    events_signal(run->events, EVENT_GAME_OVER, 1);
}

/* A mover that actions start and stop would stay wherever the last player left it. */
static void return_movers(Run *run)
{
    for (int slot = 0; slot < run->table->devices.count; slot++) {
        const Element *element = &run->table->elements.items[run->table->devices.items[slot]];
        if (element->type == ELEMENT_MOVER && run->rules->is_switched[slot] &&
            !run->rules->is_driven[slot]) {
            run->physics->devices[slot] = (Device){.active = element->active};
        }
    }
}

static void change_player(Run *run, int player)
{
    if (player != run->game->player) {
        balls_recall(run);
        locks_put_away(run);
        run->game->player = (uint8_t)player;
        locks_bring_back(run);
        return_movers(run);
        shows_stop(&run->game->rules);
    }
}

/* NONE if all have retired. */
static int next_player(const GameState *game)
{
    for (int i = 1; i <= game->players; i++) {
        int player = (game->player + i) % game->players;
        if (!(game->retired >> player & 1)) {
            return player;
        }
    }
    return NONE;
}

static bool is_last_turn(const Run *run, int next)
{
    const GameState *game = run->game;
    return next == NONE || (next <= game->player && !game_kind_is_endless(game->kind) &&
                            game->ball >= game_kind_balls(run->table, game->kind));
}

void turn_next_ball(Run *run)
{
    GameState *game = run->game;
    int next = next_player(game);
    bool round_ends = next <= game->player;
    if (game->retired >> game->player & 1) {
        game->extra_balls = 0;
        game->time_left = 0;
    }
    /* The bonus has only just been scored, and the next ball may be another player's. */
    earning_review(run);
    game->tilted = false;
    if (game->extra_balls > 0) {
        game->extra_balls--;
        message_post_builtin(&game->rules, PHRASE_SHOOT_AGAIN, DISPLAY_CHASE);
    } else if (game->time_left == 0 && is_last_turn(run, next)) {
        game->earnings.finished = true;
        (run->rules->match ? match_begin : turn_end_game)(run);
        return;
    } else if (game->time_left == 0) {
        change_player(run, next);
        game->ball = (uint8_t)(game->ball + (round_ends && !game_kind_is_endless(game->kind)));
        wind_clock(game);
    }
    begin_ball(run);
}

void game_finish(GameState *game, const Table *table, PhysicsState *physics, Events *events)
{
    if (game->phase == GAME_OVER) {
        return;
    }
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    if (game->phase == GAME_BALL && game->ball_launched) {
        earnings_end_ball(&game->earnings);
    }
    game->earnings.finished = game->launched;
    game->phase = GAME_OVER;
    game->tilted = game->multiball = false;
    stop_ball_activity(&run);
    balls_clear(&run);
    earning_review(&run);
    game->moment = (Moment){0};
    turn_end_game(&run);
    run_end(&run);
}

int game_seconds_left(const GameState *game)
{
    return game->kind == KIND_TIMED ? whole_seconds(game->time_left) : NONE;
}

void turn_pass_time(Run *run, int steps)
{
    GameState *game = run->game;
    if (game->tilted) {
        return;
    }
    earnings_pass_time(&game->earnings, steps);
    int before = game_seconds_left(game);
    game->time_left = maxi(0, game->time_left - steps);
    if (game_time_is_up(game)) {
        game->tilted = true;
        stop_ball_activity(run);
    } else if (game_seconds_left(game) != before && before <= COUNTED_SECONDS + 1) {
        events_signal(run->events, EVENT_COUNTDOWN, 1);
    }
}
