/* Draws a table's animations and pictures, and the built-in animations, on a grid of dots. */
#ifndef OUTLANE_VIDEO_DISPLAY_ANIMATION_H
#define OUTLANE_VIDEO_DISPLAY_ANIMATION_H

#include "game/prompts.h"
#include "video/display/effects.h"

typedef struct Animator Animator;

/* A layer's place, size, rotation and brightness at one time. */
typedef struct LayerPose {
    Vec2 at;
    float scale, turn;
    int brightness; /* 0 to 256 */
    float seconds;  /* since the layer appeared */
    int frame;
    int copies; /* of a tiled layer; NONE to fill the display */
} LayerPose;

/* Bakes the drawings of the table's pictures, and perhaps of its animations. NULL if memory runs
   out. */
Animator *animator_create(const DisplaySpec *spec, bool calm, bool animations);
void animator_free(Animator *animator);
/* The dots lie on the stage's plane, STAGE_HEIGHT high and at most MAX_DOT_COLUMNS wide. An index
   that names no animation draws nothing. */
void animator_draw(const Animator *animator, int animation, int age, Stencil dots);
/* For one layer of a picture. False if it is not to be seen. */
bool animator_pose_layer(const Animator *animator, const PictureValues *values, int layer,
                         LayerPose *pose);
/* Any but a layer of text. */
void animator_draw_layer(const Animator *animator, const PictureValues *values, int layer,
                         LayerPose pose, Stencil dots);

#endif
