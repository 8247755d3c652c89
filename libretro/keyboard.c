/* Maps each key to its button. The prompts in core/video/ui/prompts.c name the same keys. */
#include "keyboard.h"

#include "base/vec.h"
#include "host.h"

static const struct {
    enum retro_key key;
    uint16_t button;
    /* RetroArch's own bindings press this on the first pad too, unless Game Focus is on. */
    uint16_t echo;
} keys[] = {
    {RETROK_LSHIFT, OUTLANE_L},
    {RETROK_RSHIFT, OUTLANE_R, OUTLANE_SELECT},
    {RETROK_RETURN, OUTLANE_B, OUTLANE_START},
    {RETROK_KP_ENTER, OUTLANE_B},
    {RETROK_BACKSPACE, OUTLANE_A},
    {RETROK_z, OUTLANE_LEFT, OUTLANE_B},
    {RETROK_SLASH, OUTLANE_RIGHT},
    {RETROK_SPACE, OUTLANE_UP},
    {RETROK_1, OUTLANE_START},
    {RETROK_p, OUTLANE_SELECT},
    {RETROK_c, OUTLANE_X},
    {RETROK_r, OUTLANE_Y},
    {RETROK_LEFT, OUTLANE_LEFT, OUTLANE_LEFT},
    {RETROK_RIGHT, OUTLANE_RIGHT, OUTLANE_RIGHT},
    {RETROK_UP, OUTLANE_UP, OUTLANE_UP},
    {RETROK_DOWN, OUTLANE_DOWN, OUTLANE_DOWN},
};

/* Keys are polled instead, because replays and run-ahead record polls and not events. */
static void ignore_event(bool down, unsigned key, uint32_t character, uint16_t modifiers)
{
    (void)down;
    (void)key;
    (void)character;
    (void)modifiers;
}

void keyboard_claim(void)
{
    struct retro_keyboard_callback callback = {ignore_event};
    host_call(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, &callback);
}

void keyboard_read(OutlaneSamples *samples)
{
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (host.input_state(0, RETRO_DEVICE_KEYBOARD, 0, keys[i].key)) {
            samples->keys |= keys[i].button;
            samples->pads[0].buttons &= (uint16_t)~keys[i].echo;
        }
    }
}
