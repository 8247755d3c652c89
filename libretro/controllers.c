/* Declares the controller types and the input descriptors. */
#include "controllers.h"

#include "base/vec.h"
#include "host.h"

#define CABINET_VELOCITY RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 0)
#define CABINET_ACCELERATION RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 1)
#define BUTTON_COUNT 16
#define AXIS_COUNT 4
#define BUTTON(name) [RETRO_DEVICE_ID_JOYPAD_##name]

/* MinUI and NextUI save each binding under its name, so no name may move to another button when an
   option changes, and changing a name loses the user's binding. */
static const char *const button_names[][BUTTON_COUNT] = {
    [OUTLANE_LAYOUT_SHOULDERS] =
        {
            BUTTON(L) = "Left Flipper",
            BUTTON(R) = "Right Flipper",
            BUTTON(L2) = "Left Flipper (Trigger)",
            BUTTON(R2) = "Right Flipper (Trigger)",
            BUTTON(B) = "Pull Plunger / Confirm",
            BUTTON(A) = "Launch / Back",
            BUTTON(LEFT) = "Nudge Left",
            BUTTON(RIGHT) = "Nudge Right",
            BUTTON(UP) = "Nudge Up",
            BUTTON(DOWN) = "Menu Down",
            BUTTON(START) = "Start / Add Player / Pause",
            BUTTON(SELECT) = "Pause Menu",
            BUTTON(X) = "Change Camera",
            BUTTON(Y) = "Rules Card",
        },
    [OUTLANE_LAYOUT_THUMBS] =
        {
            BUTTON(LEFT) = "Left Flipper (D-Pad)",
            BUTTON(A) = "Right Flipper / Back",
            BUTTON(B) = "Pull Plunger / Confirm",
            BUTTON(L) = "Nudge Left (Shoulder)",
            BUTTON(R) = "Nudge Right (Shoulder)",
            BUTTON(L2) = "Nudge Up (Left Trigger)",
            BUTTON(R2) = "Nudge Up (Right Trigger)",
            BUTTON(UP) = "Menu Up",
            BUTTON(DOWN) = "Menu Down",
            BUTTON(RIGHT) = "Menu Right",
            BUTTON(START) = "Start / Add Player / Pause",
            BUTTON(SELECT) = "Pause Menu",
            BUTTON(X) = "Change Camera",
            BUTTON(Y) = "Rules Card",
        },
};

/* X then Y. An axis that a mode ignores keeps a name, so that it can be bound beforehand. */
static const char *const nudge_names[][2] = {
    [OUTLANE_NUDGE_STICK] = {"Nudge X", "Nudge Y"},
    [OUTLANE_NUDGE_VELOCITY] = {"Nudge Velocity X", "Nudge Velocity Y"},
    [OUTLANE_NUDGE_ACCELERATION] = {"Nudge Acceleration X", "Nudge Acceleration Y"},
    [OUTLANE_NUDGE_OFF] = {"Nudge X (Off)", "Nudge Y (Off)"},
};

static const char *const plunger_names[][2] = {
    [OUTLANE_PLUNGER_STICK] = {"Plunger Speed (Off)", "Pull Plunger"},
    [OUTLANE_PLUNGER_POSITION] = {"Plunger Speed (Off)", "Plunger Position"},
    [OUTLANE_PLUNGER_POSITION_SPEED] = {"Plunger Speed", "Plunger Position"},
};

void controllers_declare(void)
{
    static const struct retro_controller_description types[] = {
        {"Gamepad", RETRO_DEVICE_JOYPAD},
        {"Gamepad with Sticks in Netplay", RETRO_DEVICE_ANALOG},
        {"Cabinet: Velocity, Plunger with Speed", CABINET_VELOCITY},
        {"Cabinet: Acceleration, Plunger", CABINET_ACCELERATION},
    };
    static struct retro_controller_info ports[OUTLANE_MAX_PLAYERS + 1];
    for (int port = 0; port < OUTLANE_MAX_PLAYERS; port++) {
        /* All ports share the input modes, so only the first offers the types that set them. */
        ports[port] = (struct retro_controller_info){types, port == 0 ? COUNT_OF(types) : 2};
    }
    host_call(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, ports);
}

void controllers_imply(unsigned device, OutlanePlayOptions *options)
{
    if (device != CABINET_VELOCITY && device != CABINET_ACCELERATION) {
        return;
    }
    bool modern = device == CABINET_VELOCITY;
    if (options->nudge_input == OUTLANE_NUDGE_STICK) {
        options->nudge_input = modern ? OUTLANE_NUDGE_VELOCITY : OUTLANE_NUDGE_ACCELERATION;
    }
    if (options->plunger_input == OUTLANE_PLUNGER_STICK) {
        options->plunger_input = modern ? OUTLANE_PLUNGER_POSITION_SPEED : OUTLANE_PLUNGER_POSITION;
    }
}

static const char *button_name(const OutlanePlayOptions *options, unsigned id)
{
    if (id == RETRO_DEVICE_ID_JOYPAD_L3 && options->tilt_bob == OUTLANE_BOB_L3) {
        return "Tilt Bob (L3)";
    }
    if (id == RETRO_DEVICE_ID_JOYPAD_R3 && options->tilt_bob == OUTLANE_BOB_R3) {
        return "Tilt Bob";
    }
    return button_names[options->layout][id];
}

void controllers_describe(const OutlanePlayOptions *options)
{
    static struct retro_input_descriptor all[OUTLANE_MAX_PLAYERS * (BUTTON_COUNT + AXIS_COUNT) + 1];
    struct retro_input_descriptor *next = all;
    for (unsigned port = 0; port < OUTLANE_MAX_PLAYERS; port++) {
        for (unsigned id = 0; id < BUTTON_COUNT; id++) {
            const char *name = button_name(options, id);
            if (name) {
                *next++ = (struct retro_input_descriptor){port, RETRO_DEVICE_JOYPAD, 0, id, name};
            }
        }
        for (unsigned axis = RETRO_DEVICE_ID_ANALOG_X; axis <= RETRO_DEVICE_ID_ANALOG_Y; axis++) {
            *next++ = (struct retro_input_descriptor){port, RETRO_DEVICE_ANALOG,
                                                      RETRO_DEVICE_INDEX_ANALOG_LEFT, axis,
                                                      nudge_names[options->nudge_input][axis]};
            *next++ = (struct retro_input_descriptor){port, RETRO_DEVICE_ANALOG,
                                                      RETRO_DEVICE_INDEX_ANALOG_RIGHT, axis,
                                                      plunger_names[options->plunger_input][axis]};
        }
    }
    *next = (struct retro_input_descriptor){0};
    host_call(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, all);
}
