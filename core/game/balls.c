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

bool balls_add_extra(GameState *game)
{
    if (game->extra_balls >= MAX_EXTRA_BALLS || game->tilted) {
        return false;
    }
    if (game->kind == KIND_TIMED) {
        game->time_left = mini(game->time_left + TIMED_EXTRA_SECONDS * STEPS_PER_SECOND, MAX_STEPS);
    } else {
        game->extra_balls++;
    }
    return true;
}

void balls_award_extra(Run *run)
{
    if (balls_add_extra(run->game)) {
        events_signal(run->events, EVENT_EXTRA_BALL, 1);
        message_post_builtin(&run->game->rules, PHRASE_EXTRA_BALL, DISPLAY_FIREWORKS);
        moment_begin(run, MOMENT_MEDIUM, (FormattedText){PHRASE_EXTRA_BALL});
    }
}

/* In practice the last ball always comes back. */
static bool practises_on(Run *run)
{
    return run->game->kind == KIND_PRACTICE && physics_balls_in_play(run->physics) == 0 &&
           physics_serve(run->physics, run->table, false);
}

/* Rules hear of it at the next run_settle. */
static bool save_ball(Run *run)
{
    GameState *game = run->game;
    if (game->save_left == 0 || !physics_serve(run->physics, run->table, true)) {
        return false;
    }
    if (!game->multiball) {
        game->save_left = game->kind == KIND_RELAXED ? game->save_left : 0;
        message_post_builtin(&game->rules, PHRASE_BALL_SAVED, DISPLAY_RINGS);
    }
    run->changed = true;
    events_signal(run->events, EVENT_BALL_SAVED, 1);
    run_raise(run, SIGNAL_BALL_SAVED);
    return true;
}

bool balls_drained(Run *run)
{
    bool saved = practises_on(run) || save_ball(run);
    run_settle(run);
    return saved;
}

static void take_ball(Run *run, int slot)
{
    Ball *ball = &run->physics->balls[slot];
    events_add(run->events, (Event){EVENT_BALL_TAKEN, ball->holder, slot, 1, ball->at});
    trough_take(ball);
}

static void notice_taken(Run *run)
{
    run->changed = run->game->ball_taken = true;
    run->context.work += MAX_BALLS;
    if (!practises_on(run) && physics_balls_in_play(run->physics) == 0) {
        run->hears_ball_end = true;
    }
}

void balls_take_all(Run *run)
{
    if (!game_is_live(run->game)) {
        return;
    }
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        int status = run->physics->balls[slot].status;
        if (status != BALL_IN_TROUGH && status != BALL_LOCKED) {
            take_ball(run, slot);
        }
    }
    balls_clear(run);
    run->game->plunged = false;
    notice_taken(run);
}

void balls_swallow(Run *run, int hole)
{
    for (int slot = 0; slot < MAX_BALLS && game_is_live(run->game); slot++) {
        if (run->physics->balls[slot].holder == hole) {
            take_ball(run, slot);
            if (run->game->kind == KIND_RELAXED) {
                save_ball(run);
            }
            notice_taken(run);
        }
    }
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
    drained |= game->ball_taken;
    game->ball_taken = false;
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
