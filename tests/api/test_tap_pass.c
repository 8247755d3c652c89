/* A tap pass with a plain button, which needs a press shorter than a frame at 60. It prints each
 * window for docs/frame-rates.md. */
#include <string.h>

#include "engine/inspect.h"
#include "support/check.h"
#include "support/tables.h"

static const char table_text[] = "{\"format\":1,\"model\":\"modern\",\"elements\":"
                                 "[{\"type\":\"cabinet\"},{\"type\":\"lower_playfield\"}]}";

static Vec2 left_pivot(const Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    return table->elements.items[table_element(table, "left_flipper")].at;
}

static void hold(Outlane *outlane, uint16_t buttons, int frames)
{
    for (int i = 0; i < frames; i++) {
        outlane_step(outlane, &(OutlaneSamples){.pads[0].buttons = buttons});
    }
}

/* A game whose only ball lies cradled on the left flipper. */
static Outlane *open_cradled(int rate)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane_open(outlane, (OutlaneFile){"tap", table_text, strlen(table_text)}));
    require(outlane_probe_start(outlane, 1));
    hold(outlane, OUTLANE_L, OUTLANE_FRAME_RATE);
    Vec2 at = vec_add(left_pivot(outlane), vec(4, -30));
    require(outlane_probe_place(outlane, (OutlanePoint){at.x, at.y}, (OutlanePoint){0, 0}, NULL));
    hold(outlane, OUTLANE_L, 2 * OUTLANE_FRAME_RATE);
    require(
        physics_ball_cradled(&engine_state(outlane)->machine.physics, engine_table(outlane), 0));
    options.view.frame_rate = rate;
    outlane_set_options(outlane, &options);
    return outlane;
}

/* Lets the ball roll for `wait` frames and taps, with the right flipper up. It is a pass if the
   ball stays low, clear of the slingshots, and ends cradled on the right. */
static bool passes(Outlane *outlane, int wait, int tap)
{
    const Table *table = engine_table(outlane);
    const PhysicsState *physics = &engine_state(outlane)->machine.physics;
    const Ball *ball = &physics->balls[0];
    int sling = table_element(table, "left_sling");
    float too_high = left_pivot(outlane).y - 120;
    hold(outlane, OUTLANE_R, wait);
    hold(outlane, OUTLANE_L | OUTLANE_R, tap);
    for (int frame = 0; frame < 4 * outlane_frame_rate(outlane); frame++) {
        hold(outlane, OUTLANE_R, 1);
        const Events *events = engine_events(outlane);
        for (int i = 0; i < events->count; i++) {
            if (events->items[i].subject == sling) {
                return false;
            }
        }
        if (ball->status != BALL_FREE || ball->at.y < too_high) {
            return false;
        }
    }
    return ball->at.x > table->mirror_x && physics_ball_cradled(physics, table, 0);
}

/* The longest run of moments at which a tap of that many frames passes, in milliseconds. */
static int window(int rate, int tap)
{
    static uint8_t cradled[OUTLANE_STATE_SIZE];
    Outlane *outlane = open_cradled(rate);
    outlane_save(outlane, cradled);
    int run = 0;
    int longest = 0;
    int end = 0;
    for (int wait = rate / 12; wait < rate; wait++) {
        require(outlane_load(outlane, cradled, sizeof cradled, OUTLANE_LOAD_ROLLBACK));
        run = passes(outlane, wait, tap) ? run + 1 : 0;
        end = run > longest ? wait + 1 : end;
        longest = maxi(longest, run);
    }
    outlane_destroy(outlane);
    print_message("%d a second, a tap of %.1f ms: a window of %d ms, from %d ms after letting go\n",
                  rate, 1000.0 * tap / rate, 1000 * longest / rate, 1000 * (end - longest) / rate);
    return 1000 * longest / rate;
}

/* Three frames at 60: a window that a player can learn. */
#define PLAYABLE 50

TEST(a_button_gives_a_tap_pass_at_240) { assert_between(window(240, 3), PLAYABLE, 500); }

TEST(slower_rates_have_no_press_of_the_right_length)
{
    static const int taps[][2] = {{60, 1}, {90, 1}, {120, 1}, {144, 1}, {144, 2}};
    for (int i = 0; i < COUNT_OF(taps); i++) {
        assert_between(window(taps[i][0], taps[i][1]), 0, PLAYABLE - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_gives_a_tap_pass_at_240),
        cmocka_unit_test(slower_rates_have_no_press_of_the_right_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
