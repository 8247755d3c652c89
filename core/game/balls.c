/* The balls in play: serving, saving, multiball and the ball search. */
#include "game/balls.h"

#include "physics/trough.h"
#include "table/display_spec.h"

/* A locked ball's replacement waits this long at most for rules that may yet start a multiball. */
#define LONGEST_LOCK_WAIT (6 * STEPS_PER_SECOND)
#define SEARCH_AFTER (8 * STEPS_PER_SECOND)
#define SEARCH_AFTER_TILT STEPS_PER_SECOND
/* Rules may hold a ball for a long while on purpose. */
#define SEARCH_AFTER_HOLD (30 * STEPS_PER_SECOND)
#define SEARCH_EVERY (3 * STEPS_PER_SECOND)
/* In ball radii: a ball that stays within this is stuck, even if it trembles. */
#define RESTING_REACH 3

void balls_recall(Run *run)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (run->physics->balls[i].status != BALL_LOCKED) {
            trough_take(&run->physics->balls[i]);
        }
    }
}

static void release_locks(Run *run)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &run->physics->balls[i];
        if (ball->status == BALL_LOCKED) {
            physics_command(run->physics, run->table, ball->holder, COMMAND_FIRE, run->events);
        }
    }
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
    if (!run->game->multiball && physics_balls_in_play(run->physics) > 1) {
        run->game->multiball = true;
        run->changed = true;
        run_raise(run, SIGNAL_MULTIBALL_START);
    }
}

void balls_multiball(Run *run, int count)
{
    if (game_is_live(run->game)) {
        release_locks(run);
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
        run->game->extra_balls++;
        events_signal(run->events, EVENT_EXTRA_BALL, 1);
        message_post_builtin(&run->game->rules, PHRASE_EXTRA_BALL, DISPLAY_FIREWORKS);
    }
}

bool balls_drained(Run *run)
{
    GameState *game = run->game;
    if (game->save_left == 0 || !physics_serve(run->physics, run->table, true)) {
        return false;
    }
    if (!game->multiball) {
        game->save_left = 0;
        message_post_builtin(&game->rules, PHRASE_BALL_SAVED, DISPLAY_RINGS);
    }
    run->changed = true;
    events_signal(run->events, EVENT_BALL_SAVED, 1);
    run_signal(run, SIGNAL_BALL_SAVED);
    return true;
}

static int count_balls(const PhysicsState *physics, BallStatus status)
{
    int count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        count += physics->balls[i].status == status;
    }
    return count;
}

bool balls_idle(const Run *run)
{
    int loose = count_balls(run->physics, BALL_FREE);
    return !run->game->ball_launched || loose == 0 ||
           (loose == 1 && physics_ball_waiting(run->physics, run->table));
}

/* Called when no ball is in play and none has drained, which means that the last went into a lock.
 */
static void replace_locked_ball(Run *run)
{
    if (waits_pending(run->game) && run->game->resting < LONGEST_LOCK_WAIT) {
        return;
    }
    if (!physics_serve(run->physics, run->table, false)) {
        release_locks(run);
    }
}

bool balls_step(Run *run, int steps, bool idle, bool drained)
{
    GameState *game = run->game;
    if (!idle) {
        game->save_left = maxi(0, game->save_left - steps);
    }
    int in_play = physics_balls_in_play(run->physics);
    if (in_play > 1) {
        notice_multiball(run);
    } else if (game->multiball) {
        game->multiball = false;
        run->changed = true;
        run_raise(run, SIGNAL_MULTIBALL_END);
    }
    if (!game->multiball) {
        clocks_end_multiball(run);
    }
    run_settle(run);
    if (physics_balls_in_play(run->physics) > 0) {
        return true;
    }
    if (drained || game->tilted) {
        return false;
    }
    replace_locked_ball(run);
    return true;
}

/* A cradled ball, or one at the plunger, is still on purpose and must not start a ball search. */
static bool player_has_a_ball(const Run *run)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (run->physics->balls[i].status == BALL_FREE &&
            physics_ball_cradled(run->physics, run->table, i)) {
            return true;
        }
    }
    return physics_ball_waiting(run->physics, run->table);
}

static bool balls_have_moved(Run *run)
{
    Vec2 sum = {0, 0};
    for (int i = 0; i < MAX_BALLS; i++) {
        if (run->physics->balls[i].status != BALL_IN_TROUGH) {
            sum = vec_add(sum, run->physics->balls[i].at);
        }
    }
    if (vec_distance(sum, run->game->rest_at) < RESTING_REACH * physics_ball_radius(run->table)) {
        return false;
    }
    run->game->rest_at = sum;
    return true;
}

static void release_held_balls(Run *run)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &run->physics->balls[i];
        if (ball->status == BALL_HELD || ball->status == BALL_HIDDEN) {
            physics_command(run->physics, run->table, ball->holder, COMMAND_FIRE, run->events);
        }
    }
}

void balls_search(Run *run, int steps)
{
    GameState *game = run->game;
    int before = game->resting;
    game->resting = mini(before + steps, MAX_STEPS);
    /* Whether the player has a ball is costly to ask, and only matters after a while. */
    if (balls_have_moved(run) || (before > STEPS_PER_SECOND && player_has_a_ball(run))) {
        game->resting = 0;
        game->searches = 0;
        return;
    }
    bool all_held = count_balls(run->physics, BALL_FREE) == 0;
    if (game->tilted && before / SEARCH_AFTER_TILT != game->resting / SEARCH_AFTER_TILT) {
        release_held_balls(run);
    }
    int due = (all_held ? SEARCH_AFTER_HOLD : SEARCH_AFTER) + game->searches * SEARCH_EVERY;
    if (game->resting >= due) {
        events_signal(run->events, EVENT_BALL_SEARCH, game->searches);
        message_post_builtin(&game->rules, PHRASE_SEARCH, NONE);
        physics_search(run->physics, run->table, game->searches, run->events);
        game->searches = (uint8_t)(game->searches + 1);
    }
}
