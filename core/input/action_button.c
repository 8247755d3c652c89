/* Tells a press of the action button from a pull of the plunger. */
#include "input/action_button.h"

#include "input/pad.h"
#include "input/plunger_input.h"

/* Shares of the rod's travel. The gap keeps a trembling hand from pressing twice. */
#define ROD_DOWN 0.3f
#define ROD_UP 0.15f

static uint8_t follow(uint8_t use, bool down, bool offered)
{
    PressUse begun = offered ? PRESS_ACTS : PRESS_PLUNGES;
    return !down ? PRESS_NONE : use == PRESS_NONE ? (uint8_t)begun : use;
}

bool action_button_read(ActionButton *button, const OutlanePlayOptions *options, bool offered,
                        Readings *readings)
{
    ButtonMap map = pad_buttons(options);
    uint16_t buttons = map.pull | map.launch;
    bool pressed = false;
    for (int i = 0; i < readings->count; i++) {
        OutlanePad *pad = &readings->items[i].pad;
        bool was_held = action_button_is_held(*button);
        float threshold = button->rod == PRESS_NONE ? ROD_DOWN : ROD_UP;
        button->rod =
            follow(button->rod, plunger_input_position(options, *pad) > threshold, offered);
        button->buttons = follow(button->buttons, pad->buttons & buttons, offered);
        pressed |= !was_held && action_button_is_held(*button);
        if (button->buttons == PRESS_ACTS) {
            pad->buttons &= (uint16_t)~buttons;
        }
    }
    return pressed;
}

void action_button_sync(Archive *archive, ActionButton *button)
{
    archive_u8(archive, &button->buttons, PRESS_ACTS);
    archive_u8(archive, &button->rod, PRESS_ACTS);
}
