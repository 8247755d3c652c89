/* Picks out places on the table: a frame round each, an arrow at the chief ones, and the rest dim.
 */
#ifndef OUTLANE_VIDEO_PANELS_SPOTLIGHT_H
#define OUTLANE_VIDEO_PANELS_SPOTLIGHT_H

#include "video/panels/field.h"

#define MAX_SPOTS 96

typedef struct Spot {
    Rect area; /* in the whole table's picture */
    bool pointed;
} Spot;

typedef struct Spots {
    int count;
    Spot items[MAX_SPOTS];
} Spots;

/* For a place on the table, at the height of the layer that it stands on. It joins a spot that is
   close by, so that a bank of targets has one frame. */
void spots_add(Spots *spots, const FieldView *view, const Table *table, Box place, int layer,
               bool pointed);
/* The same for what to aim at, given an index among the rules' shots. */
void spots_add_shot(Spots *spots, const FieldView *view, const Table *table, int shot);
/* Round all of them and their arrows. There must be at least one. */
Rect spots_bounds(const Spots *spots, const Skin *skin);
void spots_dim_the_rest(const Spots *spots, FieldView *view);
/* The arrows bob with the tick. */
void spots_draw(const Spots *spots, FieldView *view, int tick);
/* How far the arrows stand off at that tick, in pixels. */
int spots_bob(const Skin *skin, int tick);

#endif
