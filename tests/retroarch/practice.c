/* Practice, chosen by keys, in RetroArch with run-ahead loading a state in every frame. */
#include "practice.h"

#include "steps.h"
#include "support/check.h"

void a_drill_feeds_balls_without_a_plunge_under_run_ahead(void **fixture)
{
    static const char *const keys[] = {KEY_B, "Up", "Up", KEY_B, KEY_B};
    (void)fixture;
    session_prepare(host, RUN_AHEAD "\"false\"\n");
    session_start(host, ARGUMENTS(first_table().text));
    session_focus(host);
    AWAIT(host, host->status.phase == STATUS_ATTRACT);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        session_tap(host, keys[i]);
    }
    AWAIT(host, host->status.phase == STATUS_PLAYING);
    for (int feed = 0; feed < 2; feed++) {
        AWAIT(host, host->status.balls[0].velocity.y > 0);
        AWAIT(host, host->status.balls[0].velocity.y == 0 && host->status.ball_count == 1);
        assert_false(host->status.waiting);
    }
    check_flipper(host, KEY_L, true);
    assert_int_equal(host->status.score, 0);
}
