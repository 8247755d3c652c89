/* Carries over the flow of a game, its waits and its balls. */
#include "game/carry_over.h"

#include <string.h>

#include "game/balls.h"
#include "physics/kinds/holders.h"
#include "physics/trough.h"

/* The least ball save for a ball that an edit took off the table. */
#define DISPLACED_SAVE_SECONDS 10.0f

static void reset_rules_state(GameState *game, const Table *table, bool keep_display)
{
    GameState fresh;
    game_reset(&fresh, table);
    if (keep_display) {
        memcpy(game->rules.cells, fresh.rules.cells, sizeof game->rules.cells);
    } else {
        game->rules = fresh.rules;
    }
}

/* False if some wait has no place in the rules any more. */
static bool carry_waits(RulesState *state, const Wait *old, const StateNames *saved,
                        const StateNames *now)
{
    bool complete = true;
    for (int i = 0; i < MAX_WAITS; i++) {
        Wait wait = {old[i].left, (int16_t)names_map_index(saved->waits, now->waits, old[i].action),
                     (int16_t)names_map_index(saved->elements, now->elements, old[i].element)};
        bool kept = wait.left > 0 && (wait.action != NONE || wait.element != NONE);
        state->waits[i] = kept ? wait : (Wait){0};
        complete = complete && (kept || wait.left == 0);
    }
    return complete;
}

/* A wait that was lost may have been the one that would fire them. */
static void release_waiting_balls(PhysicsState *physics)
{
    for (Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        if ((ball->status == BALL_HELD || ball->status == BALL_HIDDEN) && ball->timer == 0) {
            holder_hurry(ball);
        }
    }
}

/* A ball that has not been launched belongs at the plunger, which may have moved. Returns how many
   were taken back. */
static int recall_unlaunched(const Run *run)
{
    int count = 0;
    if (!run->game->ball_launched && !run->game->plunged &&
        !physics_ball_waiting(run->physics, run->table)) {
        for (Ball *ball = run->physics->balls; ball < run->physics->balls + MAX_BALLS; ball++) {
            if (ball->status == BALL_FREE) {
                trough_take(ball);
                count++;
            }
        }
    }
    return count;
}

/* The player plunges a single ball. In a multiball the hands are busy, so the machine does. */
static void serve_again(Run *run, int count)
{
    bool auto_launch = run->game->multiball || run->game->tilted;
    for (int i = 0; i < count; i++) {
        physics_serve(run->physics, run->table, auto_launch);
    }
    if (run->game->ball_launched) {
        balls_save(run,
                   roundi(maxf(run->rules->ball_save, DISPLACED_SAVE_SECONDS) * STEPS_PER_SECOND));
    }
    /* Served at once, so that the player sees the ball during the pause. */
    Step step = step_begin(run->physics, run->table, NULL, run->events);
    trough_tick(&step);
}

void machine_carry_over(Machine *machine, const Table *table, const Machine *old,
                        const StateNames *saved, bool has_display)
{
    bool edited = saved->play_hash != table->names->play_hash;
    GameState *game = &machine->game;
    *game = old->game;
    reset_rules_state(game, table, has_display);
    cells_carry_over(game, table, old->game.rules.cells, saved);
    int displaced = physics_carry_over(&machine->physics, table, &old->physics, saved);
    if (!carry_waits(&game->rules, old->game.rules.waits, saved, table->names)) {
        release_waiting_balls(&machine->physics);
    }

    Events ignored = {0};
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, &machine->physics, &ignored, signals);
    if (game->phase == GAME_BALL) {
        displaced += edited ? recall_unlaunched(&run) : 0;
        if (displaced > 0) {
            serve_again(&run, displaced);
        }
    }
    if (edited || !has_display) {
        outputs_rebuild(&run);
    }
}
