/* The promises under "The flow of a game" in docs/rules.md, with the figures given there. */
#include "support/referee.h"

#include <string.h>

#include "game/rules/run.h"

#define SECONDS(count) ((count)*FRAMES_PER_SECOND)
#define TILT_LIMIT SECONDS(15)
/* A second more than the manual's 8 and 30, since balls are searched for one at a time. */
#define REST_LIMIT SECONDS(9)
#define HOLD_LIMIT SECONDS(31)

static bool happened(const MachineRig *rig, EventType type)
{
    for (int i = 0; i < rig->events.count; i++) {
        if (rig->events.items[i].type == type) {
            return true;
        }
    }
    return false;
}

static int count_balls(const PhysicsState *physics, BallStatus status)
{
    int count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        count += physics->balls[i].status == status;
    }
    return count;
}

static const char *check_tilt(Referee *referee, const MachineRig *rig)
{
    const GameState *game = &rig->machine.game;
    bool tilted = game->tilted && referee->last.tilted;
    referee->tilt_age = tilted && game->phase == GAME_BALL ? referee->tilt_age + 1 : 0;
    if (tilted && game->scores[game->player] != referee->last.scores[game->player]) {
        return "a tilted ball scored";
    }
    return referee->tilt_age > TILT_LIMIT ? "a tilted ball did not end" : NULL;
}

static bool progress_is_same(const GameState *a, const GameState *b, const Rules *rules, int player)
{
    bool same = a->scores[player] == b->scores[player];
    for (int i = 0; i < rules->objects.count && same; i++) {
        const RuleObject *object = rules->objects.items[i];
        int cell = object->cell + player * object->size;
        same = object->per != PER_PLAYER || memcmp(&a->rules.cells[cell], &b->rules.cells[cell],
                                                   (size_t)object->size * sizeof(int64_t)) == 0;
    }
    return same;
}

static const char *check_waiting_players(Referee *referee, const MachineRig *rig)
{
    const GameState *game = &rig->machine.game;
    for (int player = 0; player < game->players; player++) {
        if (player != game->player &&
            !progress_is_same(game, &referee->last, rig->table->rules, player)) {
            return "a waiting player's score or progress changed";
        }
    }
    return NULL;
}

static bool leaves_something_pending(const GameState *game)
{
    /* Without a bonus, what was said as the ball ended has its usual time. */
    bool parting = game->bonus_total == 0 && game->rules.message_age <= game->stage_age;
    bool pending = (game->rules.message_count > 0 && !parting) || game->save_left > 0;
    for (int i = 0; i < MAX_WAITS; i++) {
        pending |= game->rules.waits[i].left > 0;
    }
    return pending;
}

static const char *check_turn(Referee *referee, const MachineRig *rig)
{
    const GameState *game = &rig->machine.game;
    const PhysicsState *physics = &rig->machine.physics;
    int locked = count_balls(physics, BALL_LOCKED);
    if (game->serial != referee->last.serial) {
        referee->touched = referee->in_lane = false;
        referee->turns++;
        referee->locks_returned += locked > 0 && game->player != referee->last.player;
        if (locked != referee->locked[game->player]) {
            return "a player found the locks not as they had left them";
        }
        if (leaves_something_pending(&referee->last)) {
            return "a wait, a message or a ball save outlasted its ball";
        }
    }
    referee->locked[game->player] = locked;
    return NULL;
}

static const char *check_untouched_ball(Referee *referee, const MachineRig *rig)
{
    const GameState *game = &rig->machine.game;
    const PhysicsState *physics = &rig->machine.physics;
    /* In the frame that a ball begins, the pad and the events are still the last player's. */
    if (game->serial != referee->last.serial) {
        return NULL;
    }
    referee->touched |= (rig->pad.buttons & ~(OUTLANE_L | OUTLANE_R)) != 0 || rig->pad.left_x != 0;
    if (referee->touched || game->phase != GAME_BALL) {
        return NULL;
    }
    if (happened(rig, EVENT_TILT_WARNING) || happened(rig, EVENT_TILT)) {
        return "a player who had touched nothing was warned";
    }
    if (happened(rig, EVENT_LAUNCH) || happened(rig, EVENT_POINTS) ||
        physics_balls_in_play(physics) != 1) {
        return "a ball was played for a player who had touched nothing";
    }
    return NULL;
}

static const char *check_plunge(Referee *referee, const MachineRig *rig)
{
    const GameState *game = &rig->machine.game;
    if (happened(rig, EVENT_LAUNCH) && !referee->in_lane) {
        referee->in_lane = true;
        referee->save_before = referee->last.save_left;
        referee->could_add_player = !referee->last.launched;
    }
    if (happened(rig, EVENT_HIT) || happened(rig, EVENT_DRAIN) || game->tilted ||
        physics_balls_in_play(&rig->machine.physics) != 1) {
        referee->in_lane = false;
    }
    if (!referee->in_lane || !physics_ball_waiting(&rig->machine.physics, rig->table)) {
        return NULL;
    }
    referee->in_lane = false;
    referee->short_plunges++;
    bool counted =
        game->save_left < referee->save_before || (referee->could_add_player && game->launched);
    return counted ? "a plunge that rolled back counted" : NULL;
}

static bool was_searched_for(const MachineRig *rig, int slot)
{
    for (int i = 0; i < rig->events.count; i++) {
        if (rig->events.items[i].type == EVENT_BALL_SEARCH && rig->events.items[i].ball == slot) {
            return true;
        }
    }
    return false;
}

static const char *check_balls(Referee *referee, const MachineRig *rig)
{
    const PhysicsState *physics = &rig->machine.physics;
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        const Ball *ball = &physics->balls[slot];
        bool in_play = ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED &&
                       rig->machine.game.phase == GAME_BALL;
        if (!in_play || was_searched_for(rig, slot) ||
            vec_distance(ball->at, referee->rest_at[slot]) > physics_ball_radius(rig->table) / 4 ||
            physics_ball_at_plunger(physics, rig->table, slot) ||
            clocks_hold_ball(&rig->machine.game, rig->table->rules, ball) ||
            physics_ball_cradled(physics, rig->table, slot)) {
            referee->rest_at[slot] = ball->at;
            referee->still[slot] = referee->free_and_still[slot] = 0;
        }
        referee->free_and_still[slot] += ball->status == BALL_FREE;
        if (++referee->still[slot] > HOLD_LIMIT || referee->free_and_still[slot] > REST_LIMIT) {
            return "a stuck ball was not searched for";
        }
    }
    return NULL;
}

void referee_begin(Referee *referee, const MachineRig *rig)
{
    memset(referee, 0, sizeof *referee);
    referee->last = rig->machine.game;
}

const char *referee_check(Referee *referee, const MachineRig *rig)
{
    static const char *(*const checks[])(Referee *, const MachineRig *) = {
        check_tilt,           check_waiting_players, check_turn,
        check_untouched_ball, check_plunge,          check_balls};
    const char *fault = NULL;
    for (int i = 0; i < COUNT_OF(checks) && !fault; i++) {
        fault = checks[i](referee, rig);
    }
    referee->last = rig->machine.game;
    return fault;
}
