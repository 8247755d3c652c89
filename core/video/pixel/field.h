/* Pictures of a pixel-art table. The first three functions are as video/playfield/playfield.h's. */
#ifndef OUTLANE_VIDEO_PIXEL_FIELD_H
#define OUTLANE_VIDEO_PIXEL_FIELD_H

#include "stage/state.h"
#include "table/pixel_art.h"
#include "video/canvas/surface.h"

typedef struct PixelField PixelField;

/* At a whole scale every pixel is a sharp square. Any other scale is for previews, and slower. */
PixelField *pixel_field_bake(const Table *table, float scale, const OutlaneViewOptions *options);
void pixel_field_free(PixelField *field);
void pixel_field_draw(PixelField *field, const State *state, Surface out, int x, int y);

/* Draws one of the panel's badges as it is now, with its middle at (x, y). */
void pixel_badge_draw(Surface out, const Table *table, const State *state, int index, int x, int y,
                      int scale);

#endif
