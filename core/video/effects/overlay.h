/* Draws hits and moments over the table, and then puts every ball back in front of them. */
#ifndef OUTLANE_VIDEO_EFFECTS_OVERLAY_H
#define OUTLANE_VIDEO_EFFECTS_OVERLAY_H

#include "video/effects/letters.h"
#include "video/panels/field.h"

typedef struct Overlay Overlay;

/* The letters must outlive it. NULL if memory runs out. */
Overlay *overlay_create(const Table *table, const FieldView *view, Letters *letters);
void overlay_free(Overlay *overlay);
/* Straight after field_draw. It adds what it draws to the view's `overlaid`. */
void overlay_draw(Overlay *overlay, FieldView *view, const FrameInputs *inputs);

#endif
