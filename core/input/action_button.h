/* The action button: the plunger's buttons and its rod, while there is no ball to launch. */
#ifndef OUTLANE_INPUT_ACTION_BUTTON_H
#define OUTLANE_INPUT_ACTION_BUTTON_H

#include "api/options.h"
#include "input/readings.h"

/* A press belongs to the plunger or to the rules from its beginning to its end. */
typedef enum PressUse { PRESS_NONE, PRESS_PLUNGES, PRESS_ACTS } PressUse;

/* All zero is at rest. */
typedef struct ActionButton {
    uint8_t buttons, rod; /* PressUse */
} ActionButton;

static inline bool action_button_is_held(ActionButton button)
{
    return button.buttons == PRESS_ACTS || button.rod == PRESS_ACTS;
}

/* Follows one tick, and returns whether the action button went down in it. A press acts only if it
   begins while the button is `offered`. It is then taken out of the readings, so that it does not
   also work the plunger. */
bool action_button_read(ActionButton *button, const OutlanePlayOptions *options, bool offered,
                        Readings *readings);
void action_button_sync(Archive *archive, ActionButton *button);

#endif
