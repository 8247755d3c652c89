/* The flow of a game: whose turn it is, and passing the machine's events on to the rules. */
#include "game/game.h"

#include <string.h>

#include "game/balls.h"
#include "game/bonus.h"
#include "game/locks.h"
#include "game/plunge.h"
#include "game/search.h"
#include "table/display_spec.h"

/* Standing rules can depend on time and on devices, so they are checked this often even without an
 * event. */
#define REFRESH_STEPS (4 * STEPS_PER_FRAME)
/* Time for the ball to get clear of a drop bank before it rises. */
#define BANK_RISES_AFTER (STEPS_PER_SECOND * 8 / 10)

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
        if (device->active != active && !run->rules->is_driven[slot]) {
            physics_command(run->physics, run->table, element,
                            active ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE, run->events);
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
    if (!(game->begun >> game->player & 1)) {
        game->begun |= (uint8_t)(1U << game->player);
        run_signal(run, SIGNAL_GAME_START);
    }
    clocks_auto_start(run, NONE);
    run_signal(run, SIGNAL_BALL_START);
}

void game_start(GameState *game, const Table *table, PhysicsState *physics, uint32_t seed,
                Events *events)
{
    uint32_t serial = game->serial;
    game_reset(game, table);
    physics_reset(physics, table, seed);
    game->serial = serial;
    game->random = random_seeded(~seed);
    game->players = game->ball = 1;
    events_signal(events, EVENT_GAME_START, 1);
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    begin_ball(&run);
    run_end(&run);
}

bool game_can_add_player(const GameState *game)
{
    return game->phase == GAME_BALL && !game->launched && game->players < OUTLANE_MAX_PLAYERS;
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

static void tilt(Run *run)
{
    run->game->tilted = true;
    run_signal(run, SIGNAL_TILT);
    stop_ball_activity(run);
}

/* The last messages are shown over the bonus count. They never delay it, since words must not
   change play. */
static void end_ball(Run *run)
{
    run->game->phase = GAME_BONUS;
    run->game->launched = true;
    run->hears_ball_end = true;
    run_signal(run, SIGNAL_BALL_END);
    run->hears_ball_end = false;
    stop_ball_activity(run);
    for (int i = 0; i < run->parting_count && !run->game->tilted; i++) {
        message_post(&run->game->rules, run->parting[i]);
    }
    bonus_begin(run);
}

static void end_game(Run *run)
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

static void next_ball(Run *run)
{
    GameState *game = run->game;
    bool round_ends = game->player + 1 >= game->players;
    game->tilted = false;
    if (game->extra_balls > 0) {
        game->extra_balls--;
        message_post_builtin(&game->rules, PHRASE_SHOOT_AGAIN, DISPLAY_CHASE);
    } else if (round_ends && game->ball >= run->rules->balls) {
        (run->rules->match ? match_begin : end_game)(run);
        return;
    } else {
        change_player(run, round_ends ? 0 : game->player + 1);
        game->ball = (uint8_t)(game->ball + round_ends);
    }
    begin_ball(run);
}

static void notice_launch(Run *run)
{
    if (!run->game->ball_launched) {
        run->game->ball_launched = true;
        run->changed = true;
        run_signal(run, SIGNAL_LAUNCH);
    }
}

static void handle_element_event(Run *run, Event event)
{
    const Element *element = &run->table->elements.items[event.subject];
    bool is_switch = is_scoring_switch(element, event.type);
    run->cause = event;
    if (is_switch) {
        notice_launch(run);
        int64_t *builtin = run->game->rules.cells;
        int64_t points =
            (int64_t)run->rules->default_points[event.subject] * run->rules->switch_points;
        builtin[VARIABLE_SWITCHES] = saturating_add(builtin[VARIABLE_SWITCHES], 1);
        run->changed = true;
        if (points > 0) {
            actions_score(run, points, NONE);
        }
        if (run->rules->rules.count == 0) {
            builtin[VARIABLE_BONUS] = saturating_add(builtin[VARIABLE_BONUS], points / 100 * 10);
        }
    }
    if (is_switch && element->type == ELEMENT_LOCK) {
        locks_report_hit(run, event);
    } else {
        run_signal(run, element_signal(event.subject, event.type));
    }
    if (is_switch) {
        run_signal(run, SIGNAL_SWITCH);
    }
}

/* Returns true if a ball drained and was not saved. */
static bool handle_event(Run *run, Event event)
{
    if (run->game->tilted) {
        return event.type == EVENT_DRAIN;
    }
    if ((int)event.type < ELEMENT_SIGNAL_COUNT && event.subject != NONE) {
        bool lost = event.type == EVENT_DRAIN && !balls_drained(run);
        run->hears_ball_end = lost;
        handle_element_event(run, event);
        run->hears_ball_end = false;
        return lost;
    }
    if (event.type == EVENT_LOST) {
        physics_serve(run->physics, run->table, true);
    } else if (event.type == EVENT_NUDGE) {
        run_signal(run, SIGNAL_NUDGE);
    } else if (event.type == EVENT_TILT_WARNING) {
        message_post_builtin(&run->game->rules, PHRASE_DANGER, DISPLAY_STRIPES);
        run_signal(run, SIGNAL_TILT_WARNING);
    } else if (event.type == EVENT_TILT) {
        tilt(run);
    }
    return false;
}

static void handle_button(Run *run, Side side)
{
    for (int i = 0; i < run->rules->lane_sets.count; i++) {
        progress_rotate(run, (Indices){&run->rules->lane_sets.items[i], 1}, side == SIDE_LEFT);
    }
    run->changed = true;
    run_signal(run, side == SIDE_LEFT ? SIGNAL_LEFT_BUTTON : SIGNAL_RIGHT_BUTTON);
}

static bool bank_is_due(const Run *run, Indices bank)
{
    for (int i = 0; i < bank.count; i++) {
        const Device *target =
            &run->physics->devices[run->table->elements.items[bank.items[i]].slot];
        if (target->active || run->physics->clock - target->struck_at < BANK_RISES_AFTER) {
            return false;
        }
    }
    return true;
}

static void raise_banks(Run *run)
{
    for (int i = 0; i < run->rules->banks.count; i++) {
        Indices bank = run->rules->banks.items[i];
        bool due = bank_is_due(run, bank);
        for (int t = 0; t < bank.count && due; t++) {
            physics_command(run->physics, run->table, bank.items[t], COMMAND_ACTIVATE, run->events);
        }
    }
}

static void handle_events(Run *run, int steps, int steps_played)
{
    /* Rules that command devices add events to the list, and this loop handles those as well. */
    bool drained = false;
    for (int i = 0; i < run->events->count; i++) {
        drained |= handle_event(run, run->events->items[i]);
    }
    if (!balls_step(run, steps, steps_played, drained)) {
        end_ball(run);
    }
}

static void play(Run *run, int steps, unsigned pressed)
{
    GameState *game = run->game;
    PlayTime played = plunge_step(run, steps);
    /* Counted first, so that time in the lane does not shorten a save that the launch begins. */
    game->save_left = maxi(0, game->save_left - played.lane_steps);
    if (!game->tilted) {
        waits_step(run, steps);
        clocks_step(run, steps, played.steps + played.lane_steps);
        if (played.left_lane) {
            game->launched = true;
            notice_launch(run);
        }
        for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            if (pressed >> side & 1) {
                handle_button(run, (Side)side);
            }
        }
    }
    raise_banks(run);
    search_step(run, steps);
    handle_events(run, steps, played.steps);
}

void game_step(GameState *game, const Table *table, PhysicsState *physics, const Controls *controls,
               Events *events)
{
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    int steps = controls->steps;
    unsigned pressed = controls_flipper_presses(controls, &game->buttons);
    game->traced_count = 0;
    game->shots_made = 0;
    game->clock += (uint32_t)steps;
    messages_step(&game->rules, steps, game->phase == GAME_BONUS && game->bonus_total > 0);
    shows_step(&game->rules, table->rules, steps);
    moment_step(&game->moment);
    if (game->phase == GAME_BALL) {
        run.changed = game->clock % REFRESH_STEPS < (uint32_t)steps;
        play(&run, steps, pressed);
    } else if (game->phase == GAME_BONUS && !bonus_step(&run, steps)) {
        next_ball(&run);
    } else if (game->phase == GAME_MATCH && !match_step(&run, steps)) {
        end_game(&run);
    }
    run_end(&run);
}

bool game_trip(GameState *game, const Table *table, PhysicsState *physics, int element,
               EventType type, Events *events)
{
    const Element *part = &table->elements.items[element];
    if (!game_is_live(game) || part->slot == NONE || (int)type >= ELEMENT_SIGNAL_COUNT ||
        !(element_events(part) >> type & 1)) {
        return false;
    }
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    events->count = game->traced_count = 0;
    game->shots_made = 0;
    physics_trip(physics, table, element, type, events);
    handle_events(&run, 0, 0);
    run.changed = true;
    run_end(&run);
    return true;
}

void game_skip(GameState *game, const Table *table, PhysicsState *physics, int frames,
               Events *events)
{
    for (int frame = 0; frame < frames && game_is_live(game); frame++) {
        int signals[MAX_SIGNALS];
        Run run = run_begin(game, table, physics, events, signals);
        events->count = 0;
        game->clock += STEPS_PER_FRAME;
        run.changed = frame == frames - 1;
        waits_step(&run, STEPS_PER_FRAME);
        clocks_step(&run, STEPS_PER_FRAME, STEPS_PER_FRAME);
        handle_events(&run, STEPS_PER_FRAME, STEPS_PER_FRAME);
        run_end(&run);
    }
}
