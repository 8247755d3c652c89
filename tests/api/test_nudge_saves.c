/* Nudging as a player uses it: to save a ball from the outlane, at the risk of a tilt. */
#include "support/check.h"
#include "support/devices.h"
#include "support/frontend.h"

/* On the test tables' standard lower playfield. */
#define CENTRE 238.0f
#define OUTLANE_BEYOND 185.0f /* from the centre */
#define OUTLANE_FROM 620.0f
#define OUTLANE_TO 700.0f
#define LOOK_BACK 24
#define DOOMED_BALLS 12

typedef enum Means { BUTTON, STICK, CABINET } Means;
typedef enum Fate { UNDECIDED, OUTLANE, FLIPPERS } Fate;

static const char *const tables[] = {"tests/tables/classic.pinball", "tests/tables/modern.pinball"};
static uint8_t past[LOOK_BACK][OUTLANE_STATE_SIZE];

static Fate fate(void)
{
    Status status = frontend_status();
    Vec2 at = status.balls[0].at;
    bool shooter_lane = at.x > 2 * CENTRE;
    if (shooter_lane || at.y < OUTLANE_FROM) {
        return UNDECIDED;
    }
    if (fabsf(at.x - CENTRE) > OUTLANE_BEYOND) {
        return OUTLANE;
    }
    return at.y > OUTLANE_TO ? FLIPPERS : UNDECIDED;
}

/* Plays on until another ball takes an outlane. `past` then holds the moments before. */
static void play_until_outlane(Random *random)
{
    for (int frame = 0; frame < 2 * LOOK_BACK || fate() != OUTLANE; frame++) {
        require(frame < 30 * 60 * OUTLANE_FRAME_RATE);
        if (frontend_status().phase != STATUS_PLAYING) {
            frontend_tap(OUTLANE_START);
        } else if (frontend_status().waiting) {
            frontend_hold(OUTLANE_B, 40 + random_below(random, 35));
            frontend_run(10);
        }
        frontend_play_frame();
        if (frame % 2 == 0) {
            frontend_save(past[frame / 2 % LOOK_BACK]);
        }
    }
    frontend.pads[0].buttons = 0;
}

/* Direction is -1, 1, or 0 to leave the ball alone. */
static Fate nudge(Means means, int direction)
{
    Pinscape device = pinscape_open(1, 40, 0);
    for (int frame = 0; frame < 300 && fate() == UNDECIDED; frame++) {
        pinscape_advance(&device, shake_knock, (frame + 1) / 60.0);
        int axis = means == CABINET ? device.velocity : 32767 * (means == STICK && frame < 6);
        bool pressed = means == BUTTON && frame == 0 && direction != 0;
        frontend.pads[0].left_x = (int16_t)(direction * axis);
        frontend_hold(pressed ? (direction < 0 ? OUTLANE_LEFT : OUTLANE_RIGHT) : 0, 1);
    }
    frontend.pads[0].left_x = 0;
    return frontend_status().tilted ? OUTLANE : fate();
}

static Fate nudge_at(int moment, Means means, int direction)
{
    frontend_restore(past[moment]);
    return nudge(means, direction);
}

static bool can_be_saved(Means means)
{
    for (int moment = 0; moment < LOOK_BACK; moment++) {
        if (nudge_at(moment, means, 0) == OUTLANE &&
            (nudge_at(moment, means, -1) == FLIPPERS || nudge_at(moment, means, 1) == FLIPPERS)) {
            return true;
        }
    }
    return false;
}

static void begin(const char *table, Means means)
{
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_nudge_input", means == CABINET ? "velocity" : "stick");
    frontend_load_file(table);
    frontend_start_game();
}

TEST(a_nudge_can_save_a_ball_from_the_outlane)
{
    for (int trial = 0; trial < COUNT_OF(tables) * 3; trial++) {
        Means means = (Means)(trial % 3);
        Random random = random_seeded(1);
        begin(tables[trial / 3], means);
        bool saved = false;
        for (int ball = 0; ball < DOOMED_BALLS && !saved; ball++) {
            play_until_outlane(&random);
            saved = can_be_saved(means);
            frontend_run(2 * OUTLANE_FRAME_RATE);
        }
        assert_true(saved);
    }
}

TEST(repeated_nudges_tilt_and_kill_the_flippers)
{
    for (int trial = 0; trial < COUNT_OF(tables) * 3; trial++) {
        Means means = (Means)(trial % 3);
        begin(tables[trial / 3], means);
        frontend_hold(OUTLANE_A, 1);
        int nudges = 0;
        for (; nudges < 10 && !frontend_status().tilted; nudges++) {
            frontend.pads[0].left_x =
                (int16_t)(means == BUTTON ? 0 : 32767 / (means == STICK ? 1 : 4));
            frontend_hold(means == BUTTON ? OUTLANE_UP : 0, 3);
            frontend.pads[0].left_x = 0;
            frontend_run(22);
        }
        assert_between(nudges, 3, 7);
        frontend_hold(OUTLANE_L, 2);
        assert_false(frontend_status().left_flipper);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nudge_can_save_a_ball_from_the_outlane),
        cmocka_unit_test(repeated_nudges_tilt_and_kill_the_flippers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
