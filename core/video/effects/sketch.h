/* Streaks and glows, drawn straight on to the field within a frame: smooth, or in pixel art's
 * blocks. */
#ifndef OUTLANE_VIDEO_EFFECTS_SKETCH_H
#define OUTLANE_VIDEO_EFFECTS_SKETCH_H

#include "video/composite/sprite.h"
#include "video/panels/field.h"

typedef struct Sketch {
    FieldView *view;
    const Table *table;
    const State *state;
    Rect room;  /* of the view's surface, which nothing is drawn outside */
    int block;  /* the side of one pixel of the table's pixel art; 0 if it has none */
    float unit; /* pixels for each of a 640 by 480 screen's */
    bool calm;
    Rect touched; /* since the last sketch_report */
} Sketch;

/* A ball's radius in pixels, there. */
float sketch_ball_radius(const Sketch *sketch, Vec2 at, float height);
/* The nearest corner of a block, or of a pixel. */
Vec2 sketch_snap(const Sketch *sketch, Vec2 pixel);

/* It has the colour's own opacity at the head, and fades away to the tail. */
void sketch_streak(Sketch *sketch, Vec2 head, Vec2 tail, float head_width, float tail_width,
                   Colour colour);
/* A soft disc, or in pixel art a star of four points. */
void sketch_glow(Sketch *sketch, Vec2 centre, float radius, Colour colour);
/* With round corners, except in pixel art. */
void sketch_plate(Sketch *sketch, Rect area, int radius, Colour colour);
/* Opacity is up to 256. */
void sketch_sprite(Sketch *sketch, Sprite sprite, int opacity);
/* Lists all that has been touched as one area to redraw, so call it after each cluster of marks. */
void sketch_report(Sketch *sketch);

#endif
