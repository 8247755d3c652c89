/* The card of each page that lies over a table. */
#ifndef OUTLANE_VIDEO_MENUS_PAGES_H
#define OUTLANE_VIDEO_MENUS_PAGES_H

#include "video/menus/card.h"

/* In units. */
#define TITLE_BACKGLASS_WIDTH 300
/* The story's card is redrawn this often while it unfolds. */
#define STORY_PHASE_TICKS 5

/* Changes as the page blinks or unfolds. It is a card's only use of the page's age, so that the
   card can be cached. */
int page_phase(const FrameInputs *inputs, bool calm);
/* Opens no card if the page has none. */
void page_draw(Card *card, const FrameInputs *inputs);

/* The pages that have files of their own. */
void page_draw_album(Card *card, Rect space, const FrameInputs *inputs);
void page_draw_attract(Card *card, const FrameInputs *inputs);
void page_draw_controls(Card *card, Rect space, const FrameInputs *inputs);
void page_draw_games(Card *card, const FrameInputs *inputs);
void page_draw_initials(Card *card, const FrameInputs *inputs);
void page_draw_input_test(Card *card, const FrameInputs *inputs);
void page_draw_lesson(Card *card, const FrameInputs *inputs);
void page_draw_lesson_end(Card *card);
void page_draw_logbook(Card *card, const FrameInputs *inputs);
void page_draw_practice(Card *card, const FrameInputs *inputs);
void page_draw_rule(Card *card, const FrameInputs *inputs, const Prompt *prompts, int count);
void page_draw_story(Card *card, const FrameInputs *inputs);

#endif
