/* The flipping strategies that need no forecast: the demo player's and the blind ones. */
#include "autoplay/flipping.h"

/* The demo flips for where the ball will be in this many seconds. */
#define REFLEX_LEAD (1.5f / FRAMES_PER_SECOND)
/* A ball within this many bat lengths of the bat's face counts as on it. */
#define STRIKE_HEIGHT 0.3f
/* In bat lengths a second. A ball that falls faster would bounce away, so it is flipped at once. */
#define FALLING_SPEED 4.0f
#define EARLIEST_POINT 0.4f
#define LATEST_POINT 0.85f

/* In frames. The masher presses about five times a second, which a person can keep up. */
#define SHORTEST_BEAT 5
#define BEAT_SPREAD 4

static bool should_flip(const Player *player, const Bat *bat, const Ball *ball)
{
    if (!bat_faces(bat, ball)) {
        return false;
    }
    Vec2 soon = vec_along(ball->at, ball->velocity, REFLEX_LEAD);
    float height = vec_dot(vec_sub(soon, bat->pivot), bat->face) - bat->clearance;
    float fall = -vec_dot(ball->velocity, bat->face) / bat->length;
    if (height > STRIKE_HEIGHT * bat->length || fall < -FALLING_SPEED) {
        return false;
    }
    return fall > FALLING_SPEED || bat_along(bat, soon) > player->flip_point;
}

void flip_by_reflex(Player *player, const Observation *observation)
{
    for (int i = 0; i < observation->bats.count; i++) {
        const Bat *bat = &observation->bats.items[i];
        bool lowered = observation->machine->physics.devices[bat->slot].position < 0.5f;
        for (int ball = 0; ball < MAX_BALLS && lowered && !player->presses[bat->side]; ball++) {
            if (should_flip(player, bat, &observation->machine->physics.balls[ball])) {
                player_press(player, bat->side, 0, FLIP_FRAMES);
                player->flip_point = random_between(&player->random, EARLIEST_POINT, LATEST_POINT);
            }
        }
    }
}

void flip_blindly(Player *player, const Observation *observation)
{
    (void)observation;
    if (!player->presses[SIDE_LEFT]) {
        int up = SHORTEST_BEAT + random_below(&player->random, BEAT_SPREAD);
        int down = SHORTEST_BEAT + random_below(&player->random, BEAT_SPREAD);
        player_press(player, SIDE_LEFT, up, down);
        player_press(player, SIDE_RIGHT, up, down);
    }
}

void flip_to_rhythm(Player *player, const Observation *observation)
{
    (void)observation;
    int period = player->beat_up + player->beat_down;
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        int lag = player->style == PLAYER_SEESAW ? side * period / 2 : 0;
        player_press(player, side, 0, (player->beat_frame + lag) % period < player->beat_up);
    }
    player->beat_frame = (player->beat_frame + 1) % period;
}
