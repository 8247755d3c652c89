/* A table, a State and a baked playfield, for tests that look at pictures of the table. */
#ifndef OUTLANE_TESTS_FIELD_RIG_H
#define OUTLANE_TESTS_FIELD_RIG_H

#include "video/playfield/playfield.h"

typedef struct FieldRig {
    Table *table;
    State *state;
    Playfield *playfield;
    Projection projection;
} FieldRig;

/* Takes the table. The physics and the scene are reset. The options may be NULL. */
FieldRig field_rig_open(Table *table, float scale, const OutlaneViewOptions *options);
/* The same in the player's view, which fills a picture of that size. */
FieldRig field_rig_open_view(Table *table, int width, int height,
                             const OutlaneViewOptions *options);
/* A plain table of 200 by 200 with a theme's members and elements, at one pixel for each unit. */
FieldRig field_rig_small(const char *theme, const char *elements);
void field_rig_close(FieldRig *rig);
/* Puts the first ball at rest on a layer. */
void field_rig_ball(FieldRig *rig, Vec2 at, int layer);

/* The caller frees the pixels. */
Surface field_rig_view(const FieldRig *rig, Rect area);
Surface field_rig_picture(const FieldRig *rig);
/* 0 to 255, averaged over an area. */
float picture_brightness(Surface picture, Rect area);
/* How many pixels of an area differ. */
int pictures_differ(Surface a, Surface b, Rect area);

#endif
