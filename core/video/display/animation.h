/* Plays a table's animations, and the built-in ones, on a grid of dots. */
#ifndef OUTLANE_VIDEO_DISPLAY_ANIMATION_H
#define OUTLANE_VIDEO_DISPLAY_ANIMATION_H

#include "video/display/effects.h"

typedef struct Animator Animator;

/* Bakes the table's drawings. NULL if memory runs out. */
Animator *animator_create(const DisplaySpec *spec, bool calm);
void animator_free(Animator *animator);
/* The dots lie on the stage's plane, STAGE_HEIGHT high and at most MAX_DOT_COLUMNS wide. An index
   that names no animation draws nothing. */
void animator_draw(const Animator *animator, int animation, int age, Stencil dots);

#endif
