/* Fits touches to the picture: undoes its rotation, and finds what in a menu was tapped. */
#include "engine/engine.h"

/* As a share of the picture's shorter side. A row of prompts is thinner than a fingertip. */
#define NEAR_MISS 0.025f

static Vec2 upright_point(OutlaneTouch touch, int rotation)
{
    Vec2 centred = pad_turn(vec(touch.x, touch.y), 360 - rotation);
    return vec_along(vec(0.5f, 0.5f), centred, 0.5f / AXIS_RANGE);
}

static Vec2 upright_size(int width, int height, int rotation)
{
    Vec2 size = vec((float)maxi(width, 1), (float)maxi(height, 1));
    return rotation % 180 != 0 ? vec(size.y, size.x) : size;
}

static TouchFrame describe(const Outlane *outlane, const OutlaneSamples *samples, int phases)
{
    const State *state = outlane->state;
    const PhysicsState *physics = &state->machine.physics;
    const OutlaneViewOptions *view = &outlane->options.view;
    Vec2 size = upright_size(view->width, view->height, view->rotation);
    TouchFrame frame = {.count = clampi(samples->touch_count, 0, OUTLANE_MAX_TOUCHES),
                        .shape = vec_scale(size, 1 / minf(size.x, size.y)),
                        .seconds = (float)phases / PHASES_PER_SECOND,
                        .buttons_down = samples->pads[0].buttons || samples->keys,
                        .playing = shell_is_live(&state->shell)};
    for (int i = 0; i < frame.count; i++) {
        frame.points[i] = upright_point(samples->touches[i], view->rotation);
    }
    if (frame.playing) {
        frame.ball_waiting = physics_ball_waiting(physics, engine_table(outlane));
        frame.multiball = physics_balls_in_play(physics) > 1;
        frame.offers_action =
            game_offers_action(&state->machine.game, engine_table(outlane), physics);
    }
    return frame;
}

/* A menu's layout is known only by drawing it. The frontend may have skipped the last picture, so
   it is drawn here; that costs little if it has not changed. */
static MenuTap find_tap(Outlane *outlane, Vec2 point)
{
    if (shell_is_live(&outlane->state->shell)) {
        return (MenuTap){point.y < TOUCH_TOP_STRIP ? TAP_ELSEWHERE : TAP_NONE};
    }
    OutlanePicture picture = outlane_draw(outlane);
    if (!picture.pixels || !outlane->caches.screen) {
        return (MenuTap){TAP_ELSEWHERE};
    }
    Vec2 size = upright_size(picture.width, picture.height, outlane->options.view.rotation);
    return hotspots_find(screen_hotspots(outlane->caches.screen),
                         vec(point.x * size.x, point.y * size.y), NEAR_MISS * minf(size.x, size.y));
}

/* The list scrolls with a swipe up or down, and a setting moves the way that the finger does. */
static uint16_t page_swipes(const State *state, uint16_t buttons)
{
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        const Finger *finger = &state->touch.fingers[i];
        uint16_t swipe = finger->role == FINGER_SWIPING ? finger->swipe : 0;
        if (state->shell.page == PAGE_LIST && (swipe & (OUTLANE_UP | OUTLANE_DOWN))) {
            return swipe == OUTLANE_UP ? OUTLANE_Y : OUTLANE_X;
        }
        if (state->shell.page == PAGE_SETTINGS && swipe) {
            return swipe;
        }
    }
    return buttons;
}

Gestures engine_read_touch(Outlane *outlane, const OutlaneSamples *samples, int phases)
{
    State *state = outlane->state;
    Gestures gestures = {0};
    if (outlane->netplay) {
        /* A finger in the host's state would tap something else on each peer's screen. */
        state->touch = (TouchState){0};
    } else if (samples->touch_count > 0 || !touch_is_idle(&state->touch)) {
        TouchFrame frame = describe(outlane, samples, phases);
        gestures = touch_step(&state->touch, &frame);
        gestures.buttons = page_swipes(state, gestures.buttons);
    }
    if (gestures.tapped) {
        state->tap = find_tap(outlane, gestures.tap);
    }
    state->machine.input.nudge.touched = state->touch.in_use;
    return gestures;
}
