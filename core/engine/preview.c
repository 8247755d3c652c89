/* What is shown between two ticks: a copy of State, moved on by the steps that are due.
 *
 * It is worked out from State alone and never feeds back into it. Rules, lamps, menus and sound
 * wait for the tick.
 */
#include "engine/engine.h"

/* Takes the camera back to that share of a tick's move, unless it has cut to another room. */
static void blend_camera(CameraState *camera, const CameraState *before, float share)
{
    if (camera->room == before->room) {
        camera->top = lerpf(before->top, camera->top, share);
    }
}

/* A trail's points are a whole tick apart, so those behind the ball move up by the same share. */
static void blend_trail(BallScene *ball, const BallScene *before, float share)
{
    ball->trail_length = (uint8_t)mini(ball->trail_length, maxi(before->trail_length, 1));
    for (int i = 1; i < ball->trail_length; i++) {
        ball->trail[i] = vec_lerp(before->trail[i], before->trail[i - 1], share);
    }
}

static void move_stage(State *preview, const State *state, const Table *table, float share)
{
    static const Events no_events;
    camera_step(&preview->camera, table, &preview->machine);
    blend_camera(&preview->camera, &state->camera, share);
    SceneState scene = state->scene;
    scene_step(&scene, table, &preview->machine, &no_events);
    for (int i = 0; i < MAX_BALLS; i++) {
        preview->scene.balls[i] = scene.balls[i];
        blend_trail(&preview->scene.balls[i], &state->scene.balls[i], share);
    }
}

void preview_update(Outlane *outlane)
{
    const State *state = outlane->state;
    const Table *table = engine_table(outlane);
    State *preview = outlane->preview;
    if (state->partial.phase == 0) {
        return;
    }
    *preview = *state;
    Motion motion = shell_motion(&state->shell, table);
    if (motion == MOTION_NONE) {
        return;
    }
    Readings readings = state->partial.readings;
    int due = phase_to_steps(state->partial.phase);
    OutlanePlayOptions options =
        engine_machine_input(preview, table, motion, shell_swallowed(&state->shell), &readings);
    machine_preview(&preview->machine, table, &options, &readings, motion, due);
    if (motion == MOTION_ALL) {
        move_stage(preview, state, table, (float)due / STEPS_PER_FRAME);
    }
}

const State *engine_shown(const Outlane *outlane)
{
    return outlane->state->partial.phase > 0 ? outlane->preview : outlane->state;
}
