/* What is shown between ticks must lie on the way from one tick to the next. */
#include "autoplay/player.h"
#include "engine/inspect.h"
#include "support/check.h"
#include "support/tables.h"

#define FRAMES_IN_TICK 4
#define TICKS (40 * FRAMES_PER_SECOND)

typedef struct Strays {
    float camera; /* the furthest from an even move, in window heights */
    float ball;   /* the furthest beyond the distance that its speed allows, in radii */
    int camera_moves;
} Strays;

static Outlane *start_at_240(const char *path)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    size_t size = 0;
    char *text = file_read(path, &size);
    require(outlane && outlane_open(outlane, (OutlaneFile){path, text, size}));
    free(text);
    require(outlane_probe_start(outlane, 1));
    options.view.frame_rate = 240;
    outlane_set_options(outlane, &options);
    return outlane;
}

static void watch_tick(Outlane *outlane, OutlanePad pad, Strays *strays)
{
    const Table *table = engine_table(outlane);
    float tops[FRAMES_IN_TICK + 1] = {engine_shown(outlane)->camera.top};
    for (int frame = 1; frame <= FRAMES_IN_TICK; frame++) {
        Ball before = engine_shown(outlane)->machine.physics.balls[0];
        outlane_step(outlane, &(OutlaneSamples){.pads = {pad}});
        Ball after = engine_shown(outlane)->machine.physics.balls[0];
        tops[frame] = engine_shown(outlane)->camera.top;
        /* The solver itself shifts a ball that passes from one ramp to another. */
        if (before.status == BALL_FREE && after.status == BALL_FREE &&
            before.layer == after.layer) {
            float speed = maxf(vec_length(before.velocity), vec_length(after.velocity));
            float excess = vec_distance(before.at, after.at) - speed / 240;
            strays->ball = maxf(strays->ball, excess / physics_ball_radius(table));
        }
    }
    const CameraState *camera = &engine_shown(outlane)->camera;
    /* A faster move is a cut. */
    bool glides = fabsf(tops[FRAMES_IN_TICK] - tops[0] - camera->speed) < 0.01f;
    for (int frame = 1; frame < FRAMES_IN_TICK && glides; frame++) {
        float even = lerpf(tops[0], tops[FRAMES_IN_TICK], (float)frame / FRAMES_IN_TICK);
        strays->camera = maxf(strays->camera, fabsf(tops[frame] - even) / camera->rig.span);
        strays->camera_moves += tops[frame] != tops[frame - 1];
    }
}

static void check_table(const char *path)
{
    Outlane *outlane = start_at_240(path);
    Player player;
    Strays strays = {0};
    player_reset(&player, PLAYER_DEMO, 1);
    for (int tick = 0; tick < TICKS; tick++) {
        OutlanePad pad =
            player_step(&player, engine_table(outlane), &engine_state(outlane)->machine);
        watch_tick(outlane, pad, &strays);
    }
    assert_true(strays.camera_moves > TICKS / 4);
    /* No further than the camera's own hardest change of speed would put it in a tick. */
    assert_between(strays.camera, 0, CAMERA_MOST_ACCELERATION);
    assert_between(strays.ball, 0, 0.5);
    outlane_destroy(outlane);
}

TEST(ball_and_camera_move_evenly_on_a_modern_table)
{
    check_table("tests/fixtures/release-1/night-freight.pinball");
}

TEST(ball_and_camera_move_evenly_on_a_mask_table)
{
    check_table("tests/fixtures/release-1/tidepool.pinball");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ball_and_camera_move_evenly_on_a_modern_table),
        cmocka_unit_test(ball_and_camera_move_evenly_on_a_mask_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
