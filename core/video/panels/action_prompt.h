/* The prompt that says what the action button would do. */
#ifndef OUTLANE_VIDEO_PANELS_ACTION_PROMPT_H
#define OUTLANE_VIDEO_PANELS_ACTION_PROMPT_H

#include "video/panels/field.h"

/* All zero on a table that has no such prompt. */
typedef struct ActionPrompt {
    Surface picture;
    struct {
        const char *label;
        int buttons; /* 0 for a finger */
        bool held;
    } shown;
} ActionPrompt;

/* False if memory runs out. */
bool action_prompt_create(ActionPrompt *prompt, const Table *table, const FieldView *view);
void action_prompt_free(ActionPrompt *prompt);
/* The row of the screen above which the prompt never comes. */
int action_prompt_top(const ActionPrompt *prompt, const FieldView *view);
void action_prompt_draw(ActionPrompt *prompt, FieldView *view, const FrameInputs *inputs);

#endif
