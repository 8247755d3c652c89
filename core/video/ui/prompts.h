/* Prompts that show a button by its position on the pad, since pads label them differently. */
#ifndef OUTLANE_VIDEO_UI_PROMPTS_H
#define OUTLANE_VIDEO_UI_PROMPTS_H

#include "api/samples.h"
#include "video/ui/skin.h"

#define DPAD_ACROSS (OUTLANE_LEFT | OUTLANE_RIGHT)
#define DPAD_UP_DOWN (OUTLANE_UP | OUTLANE_DOWN)

typedef struct Prompt {
    int buttons; /* OutlaneButton bits */
    const char *label;
    bool untouched; /* left out on a touch screen, where a finger does this by other means */
} Prompt;

/* Buttons' pictures fill a height, and are as wide as this. */
int buttons_width(const Skin *skin, int buttons, int height);
void buttons_draw(Skin *skin, Surface surface, int buttons, int x, int y, int height);
/* A centred row, in which each takes a tap. Where it is too narrow even for small lettering, the
 * last are left out. */
void prompts_draw(Skin *skin, Surface surface, Rect row, const Prompt *prompts, int count);
/* One below another, leaving out those that have no button. */
void prompts_list(Skin *skin, Surface surface, Rect area, const Prompt *prompts, int count);

#endif
