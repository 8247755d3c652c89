/* How the skilled player nudges: only for a ball that it expects to lose, and never to a tilt. */
#include "autoplay/flipping.h"

#include "table/rooms.h"

/* Frames. One nudge in this long never brings a warning. */
#define NUDGE_REST 130
#define THINK_EVERY 3
#define HORIZON 55
/* It tries this many moments for each button, this many frames apart, from the soonest. */
#define MOMENTS 5
#define MOMENT_GAP 2
/* In bat lengths from the lowest flippers: higher balls are not yet a worry; lower ones are gone.
 */
#define WORRY_HEIGHT 6.0f
#define LOST_DEPTH 0.3f

static const uint16_t buttons[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};

/* The lowest bat of the ball's level that it has yet to pass, if that is near. May be NULL. */
static const Bat *last_bat(const Table *table, const Bats *bats, Vec2 at)
{
    int level = level_at(table, at);
    const Bat *lowest = NULL;
    for (const Bat *bat = bats->items; bat < bats->items + bats->count; bat++) {
        float height = (bat->pivot.y - at.y) / bat->length;
        if (bat->level == level && height > 0 && height < WORRY_HEIGHT &&
            (!lowest || bat->pivot.y > lowest->pivot.y)) {
            lowest = bat;
        }
    }
    return lowest;
}

/* Whether the ball, as it is seen, would pass the bats without coming within reach of one. */
static bool would_be_lost(const Observation *observation, int slot, const Bat *last,
                          uint16_t button, int moment)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Machine machine = *observation->machine;
    const Ball *ball = &machine.physics.balls[slot];
    for (int frame = 0; frame < HORIZON && ball->status == BALL_FREE; frame++) {
        Events events;
        events.count = 0;
        OutlanePad pad = {.buttons = frame == moment ? button : 0};
        machine_step(&machine, observation->table, &options, pad, (OutlaneSensor){0}, MOTION_ALL,
                     &events);
        if (bats_facing(&observation->bats, ball) != NONE) {
            return false;
        }
        if (ball->at.y > last->pivot.y + LOST_DEPTH * last->length) {
            return true;
        }
    }
    return false;
}

/* Chooses the button and moment that save the ball best, counting the moments on either side
   because its timing is not exact. It commits itself only when that moment is the soonest. */
static void plan_nudge(Player *player, const Observation *observation, const Bat *last)
{
    int best = 0;
    int best_moment = 0;
    uint16_t best_button = 0;
    for (int b = 0; b < COUNT_OF(buttons); b++) {
        int saves[MOMENTS + 1] = {0};
        for (int i = 0; i < MOMENTS; i++) {
            saves[i] = !would_be_lost(observation, player->sight.ball, last, buttons[b],
                                      player->delay + i * MOMENT_GAP);
        }
        for (int i = 0; i < MOMENTS; i++) {
            int worth = saves[i] * (2 + saves[maxi(i - 1, 0)] + saves[i + 1]);
            if (worth > best) {
                best = worth;
                best_moment = i * MOMENT_GAP;
                best_button = buttons[b];
            }
        }
    }
    if (best > 0 && best_moment < THINK_EVERY) {
        player->nudge_button = best_button;
        player->nudge_in = maxi(player->delay + best_moment + player_timing_error(player), 0);
        player->nudge_rest = NUDGE_REST;
    }
}

uint16_t nudge_if_lost(Player *player, const Observation *observation)
{
    const Sight *sight = &player->sight;
    player->nudge_rest = maxi(player->nudge_rest - 1, 0);
    if (player->nudge_rest == 0 && sight->ball != NONE && sight->watched % THINK_EVERY == 0) {
        const Ball *ball = &observation->machine->physics.balls[sight->ball];
        const Bat *last = last_bat(observation->table, &observation->bats, ball->at);
        if (last && ball->status == BALL_FREE && observation->machine->game.ball_launched &&
            player->held_side == NONE && would_be_lost(observation, sight->ball, last, 0, 0)) {
            plan_nudge(player, observation, last);
        }
    }
    return player->nudge_in >= 0 && player->nudge_in-- == 0 ? player->nudge_button : 0;
}
