/* Chooses and rotates the active player's pad, and reads its flipper buttons and triggers. */
#include "input/pad.h"

#include "input/input.h"

/* Shares of a trigger's travel. The gap between the first two stops a resting finger chattering. */
#define TRIGGER_ON 0.12f
#define TRIGGER_OFF 0.07f
#define TRIGGER_FULL 0.9f
/* The least drive that still lifts a bat with a ball on it. */
#define SOFTEST_FLIP 0.25f

static const ButtonMap layouts[] = {
    [OUTLANE_LAYOUT_SHOULDERS] = {.flipper = {OUTLANE_L | OUTLANE_L2, OUTLANE_R | OUTLANE_R2},
                                  .nudge_left = OUTLANE_LEFT,
                                  .nudge_right = OUTLANE_RIGHT,
                                  .nudge_up = OUTLANE_UP,
                                  .pull = OUTLANE_B,
                                  .launch = OUTLANE_A},
    [OUTLANE_LAYOUT_THUMBS] = {.flipper = {OUTLANE_LEFT, OUTLANE_A},
                               .nudge_left = OUTLANE_L,
                               .nudge_right = OUTLANE_R,
                               .nudge_up = OUTLANE_L2 | OUTLANE_R2,
                               .pull = OUTLANE_B},
};

ButtonMap pad_buttons(const OutlanePlayOptions *options)
{
    static const uint16_t bobs[] = {[OUTLANE_BOB_L3] = OUTLANE_L3, [OUTLANE_BOB_R3] = OUTLANE_R3};
    ButtonMap map = layouts[options->layout];
    map.tilt_bob = bobs[options->tilt_bob];
    return map;
}

uint16_t pad_from_shoulders(const OutlanePlayOptions *options, uint16_t buttons)
{
    const ButtonMap *map = &layouts[options->layout];
    const uint16_t pairs[][2] = {{OUTLANE_L, map->flipper[SIDE_LEFT]},
                                 {OUTLANE_R, map->flipper[SIDE_RIGHT]},
                                 {OUTLANE_LEFT, map->nudge_left},
                                 {OUTLANE_RIGHT, map->nudge_right},
                                 {OUTLANE_UP, map->nudge_up},
                                 {OUTLANE_B, map->pull},
                                 {OUTLANE_A, map->launch}};
    uint16_t moved = buttons & (OUTLANE_START | OUTLANE_SELECT | OUTLANE_X | OUTLANE_Y);
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        /* Only the first of an action's buttons, since a trigger's would be read as analog. */
        uint16_t first = pairs[i][1] & (uint16_t)-pairs[i][1];
        moved |= (buttons & pairs[i][0]) ? first : 0;
    }
    return moved;
}

float pad_flipper_drive(OutlanePad pad, const OutlanePlayOptions *options, int side, bool held)
{
    uint16_t buttons = pad_buttons(options).flipper[side];
    uint16_t trigger = side == SIDE_LEFT ? OUTLANE_L2 : OUTLANE_R2;
    if (!(buttons & trigger) || pad.trigger[side] <= 0) {
        return (pad.buttons & buttons) ? 1.0f : 0.0f;
    }
    if (pad.buttons & buttons & ~trigger) {
        return 1;
    }
    float travel = (float)pad.trigger[side] / AXIS_RANGE;
    if (travel < (held ? TRIGGER_OFF : TRIGGER_ON) && !(pad.buttons & trigger)) {
        return 0;
    }
    float share = clampf((travel - TRIGGER_ON) / (TRIGGER_FULL - TRIGGER_ON), 0, 1);
    return options->soft_flips ? lerpf(SOFTEST_FLIP, 1, share) : 1;
}

Vec2 pad_turn(Vec2 v, int degrees)
{
    for (int turns = (degrees / 90) & 3; turns > 0; turns--) {
        v = vec_right(v);
    }
    return v;
}

static void turn_stick(int16_t *x, int16_t *y, int degrees)
{
    Vec2 turned = pad_turn(vec(*x, *y), degrees);
    *x = (int16_t)minf(turned.x, AXIS_RANGE);
    *y = (int16_t)minf(turned.y, AXIS_RANGE);
}

static uint16_t turn_d_pad(uint16_t buttons, int degrees)
{
    static const uint16_t clockwise[] = {OUTLANE_UP, OUTLANE_RIGHT, OUTLANE_DOWN, OUTLANE_LEFT};
    uint16_t turned =
        buttons & ~(OUTLANE_UP | OUTLANE_RIGHT | OUTLANE_DOWN | OUTLANE_LEFT) & 0xffff;
    for (int i = 0; i < COUNT_OF(clockwise); i++) {
        if (buttons & clockwise[i]) {
            turned |= clockwise[(i + degrees / 90) & 3];
        }
    }
    return turned;
}

OutlanePad input_choose_pad(const OutlaneSamples *samples, const OutlanePlayOptions *options,
                            int player)
{
    OutlanePad pad = samples->pads[0];
    if (options->own_ports) {
        pad = samples->pads[clampi(player, 0, OUTLANE_MAX_PLAYERS - 1)];
        /* Anyone may join in or pause, so that an absent player cannot hold the game up. */
        for (int port = 0; port < OUTLANE_MAX_PLAYERS; port++) {
            pad.buttons |= samples->pads[port].buttons & (OUTLANE_START | OUTLANE_SELECT);
        }
    }
    /* The player turns the device against the picture's rotation. */
    int turn = 360 - options->control_rotation;
    pad.buttons = turn_d_pad(pad.buttons, turn);
    if (options->nudge_input == OUTLANE_NUDGE_STICK) {
        turn_stick(&pad.left_x, &pad.left_y, turn);
    }
    if (options->plunger_input == OUTLANE_PLUNGER_STICK) {
        turn_stick(&pad.right_x, &pad.right_y, turn);
    }
    return pad;
}
