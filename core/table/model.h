/* What differs between the physics models outside their solvers. Code asks here, and does not test
   for the mask model, whose unit is a pixel where the others have a millimetre. */
#ifndef OUTLANE_TABLE_MODEL_H
#define OUTLANE_TABLE_MODEL_H

#include "base/vec.h"

typedef enum Model { MODEL_CLASSIC, MODEL_MODERN, MODEL_MASK } Model;

/* How the following camera frames the ball. */
typedef struct CameraStyle {
    float span;           /* the window's least height, as a share of the table's width */
    float headroom;       /* kept above the ball while it is away from the flippers, in spans */
    float edge_margin;    /* between the ball and the window's edge, in ball radii */
    float below_flippers; /* shown while the window is at rest, likewise */
    bool shows_targets;   /* an inset shows the lit shot, if that is above the resting window */
} CameraStyle;

typedef struct ModelTraits {
    Vec2 size;           /* of a table that gives none */
    float thinnest_wall; /* that stops a ball at top speed; 0 if any does */
    float shooter_lane;  /* its width; 0 to work it out from the ball's */
    float hard_speed;    /* of a hard shot, which sound and rumble measure others against */
    bool in_millimetres; /* so speeds can be shown in m/s */
    bool whole_pixels;   /* pictures are scaled and moved only by whole table units */
    bool loose_contact;  /* a ball may lie a little way inside what it touches */
    bool coarse_impacts; /* reported for every touch: felt as one knock, and silent on flippers */
    CameraStyle camera;
} ModelTraits;

/* Both are indexed by Model, and the names end with NULL. */
extern const char *const model_names[];
extern const ModelTraits model_traits[];

#endif
