/* The ball search, which watches each ball by itself, and the end of a tilted ball. */
#include "game/search.h"

#include <string.h>

#include "physics/trough.h"

#define SEARCH_AFTER (8 * STEPS_PER_SECOND)
#define SEARCH_EVERY (3 * STEPS_PER_SECOND)
/* Between searches for different balls, so that two never leave one hole together. */
#define SEARCH_SPACING (STEPS_PER_SECOND / 2)
/* In ball radii: a ball that stays within this is stuck, even if it trembles. */
#define RESTING_REACH 3
/* Whether the player has a ball is costly to ask, and only matters after this long. */
#define ASK_AFTER STEPS_PER_SECOND
/* A flipper gives way this often to a ball that is lodged against its end. */
#define PINCH_EVERY (3 * STEPS_PER_SECOND)
/* After a tilt: how long a ball stays in a hole, and how long it may lie still anywhere else. */
#define TILTED_HOLD STEPS_PER_SECOND
#define TILTED_REST (2 * STEPS_PER_SECOND)

void search_reset(GameState *game)
{
    memset(game->watches, 0, sizeof game->watches);
    game->search_memory = game->tilt_age = 0;
}

static int wrapped_distance(uint8_t a, uint8_t b)
{
    return mini((uint8_t)(a - b), (uint8_t)(b - a));
}

static void follow(BallWatch *watch, const Ball *ball, float radius, int steps)
{
    uint8_t x = (uint8_t)floori(ball->at.x / radius);
    uint8_t y = (uint8_t)floori(ball->at.y / radius);
    if (maxi(wrapped_distance(x, watch->x), wrapped_distance(y, watch->y)) >= RESTING_REACH) {
        *watch = (BallWatch){x, y, .attempts = watch->attempts};
    } else {
        watch->still = (uint16_t)mini(watch->still + steps, SEARCH_AFTER_HOLD);
    }
}

/* Nobody can play a tilted ball, so one that does not drain by itself is taken off the table. */
static void clear_tilted_ball(Run *run, int slot)
{
    GameState *game = run->game;
    Ball *ball = &run->physics->balls[slot];
    BallWatch *watch = &game->watches[slot];
    bool held = ball->holder != NONE;
    int still = mini(watch->still, game->tilt_age);
    if (game->tilt_age >= LONGEST_TILT || (!held && still >= TILTED_REST)) {
        trough_take(ball);
    } else if (held && still >= TILTED_HOLD &&
               game->search_memory <= SEARCH_MEMORY - SEARCH_SPACING) {
        physics_search(run->physics, run->table, slot, 0, run->events);
        game->search_memory = SEARCH_MEMORY;
        watch->still = 0;
    }
}

static void search_if_stuck(Run *run, int slot)
{
    GameState *game = run->game;
    const Ball *ball = &run->physics->balls[slot];
    BallWatch *watch = &game->watches[slot];
    if (clocks_hold_ball(game, run->rules, ball)) {
        watch->still = 0;
    }
    if (watch->still > ASK_AFTER && (physics_ball_at_plunger(run->physics, run->table, slot) ||
                                     physics_ball_cradled(run->physics, run->table, slot))) {
        watch->still = watch->attempts = 0;
    }
    /* A free ball's timer runs for a moment after a hole has let it go. */
    bool held = ball->holder != NONE || ball->timer > 0;
    if (watch->still < (held ? SEARCH_AFTER_HOLD : SEARCH_AFTER) ||
        game->search_memory > SEARCH_MEMORY - SEARCH_SPACING) {
        return;
    }
    events_add(run->events, (Event){EVENT_BALL_SEARCH, NONE, slot, watch->attempts, ball->at});
    message_post_builtin(&game->rules, PHRASE_SEARCH, NONE);
    physics_search(run->physics, run->table, slot, watch->attempts++, run->events);
    game->search_memory = SEARCH_MEMORY;
    watch->still = SEARCH_AFTER - SEARCH_EVERY;
    if (ball->status == BALL_IN_TROUGH) {
        *watch = (BallWatch){0};
    }
}

void search_step(Run *run, int steps)
{
    GameState *game = run->game;
    game->search_memory = (uint16_t)maxi(0, game->search_memory - steps);
    if (game->tilted) {
        game->tilt_age = (uint16_t)mini(game->tilt_age + steps, LONGEST_TILT);
        run->physics->queued = run->physics->queued_launches = 0;
    }
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        const Ball *ball = &run->physics->balls[slot];
        BallWatch *watch = &game->watches[slot];
        if (ball->status == BALL_IN_TROUGH || ball->status == BALL_LOCKED) {
            *watch = (BallWatch){0};
            continue;
        }
        watch->attempts = game->search_memory > 0 ? watch->attempts : 0;
        follow(watch, ball, physics_ball_radius(run->table), steps);
        if (game->tilted) {
            clear_tilted_ball(run, slot);
        } else {
            if (watch->still >= PINCH_EVERY && watch->still % PINCH_EVERY < steps) {
                physics_free_if_pinched(run->physics, run->table, slot);
            }
            search_if_stuck(run, slot);
        }
    }
}
