/* Locked balls. Each player has their own, and finds the locks as they left them. */
#include "game/locks.h"

#include <string.h>

#include "physics/trough.h"

/* A lock's place among the table's locks, from 1. Unlike an element's index, it survives edits to
   the other parts. */
static int lock_number(const Table *table, int lock)
{
    int number = 0;
    for (int i = 0; i <= lock; i++) {
        number += table->elements.items[i].type == ELEMENT_LOCK;
    }
    return number;
}

/* NONE if the table has no such lock. */
static int numbered_lock(const Table *table, int number)
{
    for (int i = 0; i < table->elements.count && number > 0; i++) {
        if (table->elements.items[i].type == ELEMENT_LOCK && --number == 0) {
            return i;
        }
    }
    return NONE;
}

void locks_put_away(Run *run)
{
    uint8_t *noted = run->game->locked[run->game->player];
    int count = 0;
    for (Ball *ball = run->physics->balls; ball < run->physics->balls + MAX_BALLS; ball++) {
        if (ball->status != BALL_LOCKED) {
            continue;
        }
        if (count < COUNT_OF(run->game->locked[0])) {
            noted[count++] = (uint8_t)lock_number(run->table, ball->holder);
        }
        trough_take(ball);
    }
}

void locks_bring_back(Run *run)
{
    uint8_t *noted = run->game->locked[run->game->player];
    for (int i = 0; i < COUNT_OF(run->game->locked[0]); i++) {
        int lock = numbered_lock(run->table, noted[i]);
        if (lock != NONE) {
            physics_fill_lock(run->physics, run->table, lock);
        }
        noted[i] = 0;
    }
}

void locks_release(Run *run)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &run->physics->balls[i];
        if (ball->status == BALL_LOCKED) {
            physics_command(run->physics, run->table, ball->holder, COMMAND_FIRE, run->events);
        }
    }
}

static int longest_new_wait(const Wait *before, const Wait *after)
{
    int longest = 0;
    for (int i = 0; i < MAX_WAITS; i++) {
        longest = before[i].left == 0 ? maxi(longest, after[i].left) : longest;
    }
    return longest;
}

static bool has_locked_ball(const PhysicsState *physics, int lock)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (physics->balls[i].status == BALL_LOCKED && physics->balls[i].holder == lock) {
            return true;
        }
    }
    return false;
}

void locks_report_hit(Run *run, Event hit)
{
    bool was_active = run->physics->devices[run->table->elements.items[hit.subject].slot].active;
    Wait before[MAX_WAITS];
    memcpy(before, run->game->rules.waits, sizeof before);
    run_signal(run, element_signal(hit.subject, EVENT_HIT));
    int wait = mini(longest_new_wait(before, run->game->rules.waits), LONGEST_LOCK_WAIT);
    Ball *ball = hit.ball == NONE ? NULL : &run->physics->balls[hit.ball];
    /* A lock that the rules have just fired has no locked ball left. */
    if (was_active && wait > 0 && ball && ball->status == BALL_HELD &&
        has_locked_ball(run->physics, hit.subject)) {
        /* Standing rules may now switch the lock off, which would cut the ball's time short. */
        outputs_refresh(run);
        ball->timer = (uint16_t)maxi(ball->timer, wait + STEPS_PER_FRAME);
    }
}
