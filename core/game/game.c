/* One frame of a game: passing the machine's events on to the rules. */
#include "game/game.h"

#include <string.h>

#include "game/balls.h"
#include "game/beat.h"
#include "game/bonus.h"
#include "game/locks.h"
#include "game/plunge.h"
#include "game/search.h"
#include "game/turns.h"
#include "table/display_spec.h"

/* Standing rules can depend on time and on devices, so they are checked this often even without an
 * event. */
#define REFRESH_STEPS (4 * STEPS_PER_FRAME)
/* Time for the ball to get clear of a drop bank before it rises. */
#define BANK_RISES_AFTER (STEPS_PER_SECOND * 8 / 10)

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
        turn_tilt(run);
    }
    return false;
}

static void handle_button(Run *run, Side side)
{
    bool steers = game_awaits_buttons(run->game, run->table, run->physics);
    for (int i = 0; i < run->rules->lane_sets.count && !steers; i++) {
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
        turn_end_ball(run);
    }
}

bool game_offers_action(const GameState *game, const Table *table, const PhysicsState *physics)
{
    if (!table->rules->uses.action_button || !game_is_live(game) || !game->ball_launched) {
        return false;
    }
    /* In a multiball the machine launches a ball by itself, and the others need the player. */
    bool others = physics_balls_in_play(physics) > 1;
    return !game->plunged &&
           (!physics_ball_waiting(physics, table) || (others && physics->launch_due));
}

bool game_awaits_buttons(const GameState *game, const Table *table, const PhysicsState *physics)
{
    bool held = false;
    for (int slot = 0; slot < MAX_BALLS && table->rules->uses.holds; slot++) {
        if (physics->balls[slot].status == BALL_FREE) {
            return false;
        }
        held |= clocks_hold_ball(game, table->rules, &physics->balls[slot]);
    }
    return held;
}

static void play(Run *run, int steps, unsigned pressed, bool acted)
{
    GameState *game = run->game;
    PlayTime played = plunge_step(run, steps);
    /* Counted first, so that time in the lane does not shorten a save that the launch begins. */
    game->save_left = maxi(0, game->save_left - played.lane_steps);
    if (run->rules->uses.beat) {
        beat_step(run);
    }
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
        if (acted) {
            run_signal(run, SIGNAL_ACTION_BUTTON);
        }
    }
    raise_banks(run);
    search_step(run, steps);
    bool awaits = game_awaits_buttons(game, run->table, run->physics);
    turn_pass_time(run, awaits ? steps : played.steps + played.lane_steps);
    handle_events(run, steps, played.steps);
}

void game_step(GameState *game, const Table *table, PhysicsState *physics, const Controls *controls,
               Events *events)
{
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    int steps = controls->steps;
    unsigned pressed = controls_flipper_presses(controls, &game->buttons);
    bool action_changed = game->action_button != controls->action;
    game->action_button = controls->action;
    game->traced_count = 0;
    game->shots_made = 0;
    game->clock += (uint32_t)steps;
    messages_step(&game->rules, match_has_display(game) ? 0 : steps,
                  game->phase == GAME_BONUS && game->bonus_total > 0);
    shows_step(&game->rules, table->rules, steps);
    moment_step(&game->moment);
    if (game->phase == GAME_BALL) {
        run.changed = action_changed || game->clock % REFRESH_STEPS < (uint32_t)steps;
        play(&run, steps, pressed, controls->action_pressed);
    } else if (game->phase == GAME_BONUS && !bonus_step(&run, steps)) {
        turn_next_ball(&run);
    } else if (game->phase == GAME_MATCH && !match_step(&run, steps)) {
        turn_end_game(&run);
    }
    run_end(&run);
    if (table->rules->uses.beat) {
        beat_follow_tune(game, table);
    }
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

int game_place_ball(GameState *game, const Table *table, PhysicsState *physics, Vec2 at,
                    Vec2 velocity, int layer, Events *events)
{
    if (!game_is_live(game)) {
        return NONE;
    }
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    balls_clear(&run);
    search_reset(game);
    int slot = physics_place(physics, table, at, velocity, layer);
    game->launched = true;
    game->plunged = false;
    game->lane_steps = 0;
    notice_launch(&run);
    run_end(&run);
    return slot;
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
