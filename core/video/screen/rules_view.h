/* The table as a page of the rules, or the choice of practice, shows it: at rest, with the page's
 * parts lit and in view. */
#ifndef OUTLANE_VIDEO_SCREEN_RULES_VIEW_H
#define OUTLANE_VIDEO_SCREEN_RULES_VIEW_H

#include "video/panels/spotlight.h"

typedef struct RulesView {
    State posed;                /* the table is drawn from this, and not from the game's */
    uint8_t scenery[MAX_LAMPS]; /* the game's glow of each lamp that chooses scenery */
    Spots spots;
    int page;   /* stands for what those show; 0 for nothing yet */
    int bob, y; /* as they were last drawn */
} RulesView;

/* Whether the shell is on a page of the rules that has an entry of the card, or on PAGE_PRACTICE.
 */
bool rules_view_is_shown(const ShellState *shell, const Table *table);
/* Points the field so that the page's parts are clear of the card, which is on the screen. Where
   they do not all fit, it travels to and fro. Returns whether the picture will have changed. */
bool rules_view_aim(RulesView *view, FieldView *field, const FrameInputs *inputs, Rect card);
/* Redraws the whole field. */
void rules_view_draw(const RulesView *view, FieldView *field, const FrameInputs *inputs);

#endif
