/* The card of each page that lies over a table. */
#ifndef OUTLANE_VIDEO_MENUS_PAGES_H
#define OUTLANE_VIDEO_MENUS_PAGES_H

#include "video/menus/card.h"

/* In units. */
#define TITLE_BACKGLASS_WIDTH 300

/* 1 or 0, as the page blinks. It is a card's only use of the page's age, so it can be cached. */
int page_blink_phase(const ShellState *shell, bool calm);
/* Whether a player on a touch screen has yet to launch the first ball, and is shown the gestures.
 */
bool page_teaches_touch(const FrameInputs *inputs);
/* Opens no card if the page has none. */
void page_draw(Card *card, const FrameInputs *inputs);
void page_draw_rule(Card *card, const FrameInputs *inputs, const Prompt *prompts, int count);
void page_draw_input_test(Card *card, const FrameInputs *inputs);

#endif
