/* Matches saved bindings to the core's buttons by name. */
#include "support/frontend_minarch.h"

#include <string.h>

#include "base/text.h"
#include "support/frontend.h"

MinarchBindings minarch_bind(const MinarchBindings *saved)
{
    MinarchBindings bindings = {0};
    for (const struct retro_input_descriptor *input = frontend.descriptors; input->description;
         input++) {
        if (input->port != 0 || input->device != RETRO_DEVICE_JOYPAD) {
            continue;
        }
        text_copy(bindings.names[input->id], sizeof bindings.names[0], input->description);
        bindings.physical[input->id] = 1U << input->id;
        for (int i = 0; i < MINARCH_BUTTONS; i++) {
            if (strcmp(saved->names[i], input->description) == 0) {
                bindings.physical[input->id] = saved->physical[i];
            }
        }
    }
    return bindings;
}

unsigned minarch_press(const MinarchBindings *bindings, unsigned physical)
{
    unsigned buttons = 0;
    for (int id = 0; id < MINARCH_BUTTONS; id++) {
        buttons |= (bindings->physical[id] & physical) ? 1U << id : 0;
    }
    return buttons;
}
