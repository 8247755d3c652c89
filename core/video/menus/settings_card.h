/* The card of the Settings page. */
#ifndef OUTLANE_VIDEO_MENUS_SETTINGS_CARD_H
#define OUTLANE_VIDEO_MENUS_SETTINGS_CARD_H

#include "video/menus/card.h"
#include "video/ui/local_options.h"

void settings_card_draw(Card *card, const FrameInputs *inputs, const LocalOptions *options);
/* Changes whenever the card would. */
uint64_t settings_card_key(const LocalOptions *options);

#endif
