/* Nudging as a player uses it: to save a ball from the outlane, at the risk of a tilt. */
#include <stdio.h>
#include "support/check.h"
#include "support/devices.h"
#include "support/frontend.h"

/* On the test tables' standard lower playfield. */
#define CENTRE 238.0f
#define OUTLANE_BEYOND 185.0f /* from the centre */
#define OUTLANE_FROM 620.0f
#define OUTLANE_TO 700.0f
#define LOOK_BACK 24
#define DOOMED_BALLS 4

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

/* Plays a ball without flipping. If it takes an outlane, `past` holds the moments before. */
static bool is_doomed(int pull_frames)
{
    frontend_hold(OUTLANE_B, pull_frames);
    for (int frame = 0; frame < 1200 && fate() == UNDECIDED; frame++) {
        frontend_run(1);
        if (frame % 2 == 0) {
            frontend_save(past[frame / 2 % LOOK_BACK]);
        }
    }
    return fate() == OUTLANE;
}

static Fate nudge(Means means, int direction)
{
    Pinscape device = pinscape_open(1, 40, 0);
    for (int frame = 0; frame < 300 && fate() == UNDECIDED; frame++) {
        pinscape_advance(&device, shake_knock, (frame + 1) / 60.0);
        int axis = means == CABINET ? device.velocity : 32767 * (means == STICK && frame < 6);
        bool pressed = means == BUTTON && frame == 0;
        frontend.pads[0].left_x = (int16_t)(direction * axis);
        frontend_hold(pressed ? (direction < 0 ? OUTLANE_LEFT : OUTLANE_RIGHT) : 0, 1);
    }
    frontend.pads[0].left_x = 0;
    return frontend_status().tilted ? OUTLANE : fate();
}

static bool can_be_saved(Means means)
{
    for (int moment = 0; moment < 2 * LOOK_BACK; moment++) {
        frontend_restore(past[moment / 2]);
        if (nudge(means, moment % 2 ? 1 : -1) == FLIPPERS) {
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
    uint8_t start[OUTLANE_STATE_SIZE];
    for (int trial = 0; trial < COUNT_OF(tables) * 3; trial++) {
        Means means = (Means)(trial % 3);
        begin(tables[trial / 3], means);
        frontend_save(start);
        bool saved = false;
        for (int pull = 75, doomed = 0; pull > 35 && doomed < DOOMED_BALLS && !saved; pull--) {
            frontend_restore(start);
            if (is_doomed(pull)) {
                doomed++;printf("doomed %d\n",pull);
                saved = can_be_saved(means);
            }
        }
printf("t %d saved %d\n",trial,saved);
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
