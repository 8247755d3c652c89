/* The balls in play: serving, saving and multiball. */
#include "game/balls.h"

#include "game/locks.h"
#include "physics/trough.h"
#include "table/display_spec.h"

void balls_recall(Run *run)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (run->physics->balls[i].status != BALL_LOCKED) {
            trough_take(&run->physics->balls[i]);
        }
    }
}

void balls_clear(Run *run)
{
    balls_recall(run);
    run->physics->queued = run->physics->queued_launches = 0;
    run->physics->launch_due = false;
}

static void serve_up_to(Run *run, int count)
{
    int missing = count - physics_balls_in_play(run->physics);
    while (missing > 0 && physics_serve(run->physics, run->table, true)) {
        missing--;
    }
    run->context.work += MAX_BALLS;
}

static void notice_multiball(Run *run)
{
    if (physics_balls_in_play(run->physics) < 2) {
        return;
    }
    run->game->multiball_grace = 0;
    if (!run->game->multiball) {
        run->game->multiball = true;
        earnings_note_multiball(&run->game->earnings);
        run->changed = true;
        run_raise(run, SIGNAL_MULTIBALL_START);
    }
}

void balls_multiball(Run *run, int count)
{
    if (game_is_live(run->game)) {
        locks_release(run);
        serve_up_to(run, count);
        notice_multiball(run);
    }
}

void balls_add(Run *run)
{
    if (game_is_live(run->game)) {
        serve_up_to(run, physics_balls_in_play(run->physics) + 1);
        notice_multiball(run);
    }
}

static int grace_steps(const Rules *rules) { return roundi(rules->grace * STEPS_PER_SECOND); }

void balls_save(Run *run, int steps)
{
    if (steps > 0 && game_is_live(run->game)) {
        run->game->save_left = maxi(run->game->save_left, steps + grace_steps(run->rules));
    }
}

int balls_save_shown(const GameState *game, const Rules *rules)
{
    return maxi(0, game->save_left - grace_steps(rules));
}

void balls_award_extra(Run *run)
{
    if (run->game->extra_balls < MAX_EXTRA_BALLS && !run->game->tilted) {
        if (run->game->kind == KIND_TIMED) {
            int extra = TIMED_EXTRA_SECONDS * STEPS_PER_SECOND;
            run->game->time_left = mini(run->game->time_left + extra, MAX_STEPS);
        } else {
            run->game->extra_balls++;
        }
        events_signal(run->events, EVENT_EXTRA_BALL, 1);
        message_post_builtin(&run->game->rules, PHRASE_EXTRA_BALL, DISPLAY_FIREWORKS);
        moment_begin(run, MOMENT_MEDIUM, (FormattedText){PHRASE_EXTRA_BALL});
    }
}

bool balls_drained(Run *run)
{
    GameState *game = run->game;
    if (game->kind == KIND_PRACTICE && physics_balls_in_play(run->physics) == 0) {
        return physics_serve(run->physics, run->table, false);
    }
    if (game->save_left == 0 || !physics_serve(run->physics, run->table, true)) {
        return false;
    }
    if (!game->multiball) {
        game->save_left = game->kind == KIND_RELAXED ? game->save_left : 0;
        message_post_builtin(&game->rules, PHRASE_BALL_SAVED, DISPLAY_RINGS);
    }
    run->changed = true;
    events_signal(run->events, EVENT_BALL_SAVED, 1);
    run_signal(run, SIGNAL_BALL_SAVED);
    return true;
}

/* Called when no ball is in play and none has drained, which means that the last went into a lock.
 */
static void replace_locked_ball(Run *run, int steps)
{
    if (waits_pending(run->game) && run->game->lock_wait < LONGEST_LOCK_WAIT) {
        run->game->lock_wait += steps;
    } else if (!physics_serve(run->physics, run->table, false)) {
        locks_release(run);
    }
}

void balls_end_multiball(Run *run)
{
    run->game->multiball = false;
    run->game->multiball_grace = 0;
    run->changed = true;
    run_raise(run, SIGNAL_MULTIBALL_END);
    clocks_stop_multiballs(run);
}

/* A multiball mode with one ball left goes on through the grace, in case another is added. */
static bool grace_goes_on(Run *run, int steps)
{
    GameState *game = run->game;
    game->multiball_grace =
        game->multiball_grace > 0 ? game->multiball_grace - steps : grace_steps(run->rules);
    return game->multiball_grace > 0 && clocks_run_multiball(run);
}

bool balls_step(Run *run, int steps, int steps_played, bool drained)
{
    GameState *game = run->game;
    game->save_left = maxi(0, game->save_left - steps_played);
    int in_play = physics_balls_in_play(run->physics);
    if (in_play > 1) {
        notice_multiball(run);
    } else if (!game->multiball) {
        clocks_stop_multiballs(run);
    } else if (in_play == 0 || !grace_goes_on(run, steps)) {
        balls_end_multiball(run);
    }
    run_settle(run);
    if (physics_balls_in_play(run->physics) > 0) {
        game->lock_wait = 0;
        return true;
    }
    if (drained || game->tilted) {
        return false;
    }
    replace_locked_ball(run, steps);
    return true;
}
