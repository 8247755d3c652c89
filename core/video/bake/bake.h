/* Turns a table into a Picture: the fixed parts, each light's patches and each part's frames. */
#ifndef OUTLANE_VIDEO_BAKE_BAKE_H
#define OUTLANE_VIDEO_BAKE_BAKE_H

#include "video/looks/painter.h"

/* Fills a picture that was made at the table's size. False if memory runs out. */
bool bake_picture(Picture *picture, const Table *table, float scale);

/* Steps of bake_picture, which run after the fixed parts have been painted. */
void bake_light(Picture *picture, PaintContext context, const PaintedPart *subject,
                const Painter *painter);
void bake_part(Picture *picture, PaintContext context, const PaintedPart *subject,
               const Painter *painter);
/* A context on a new clear canvas that is large enough for all that an element's painter draws. */
PaintContext bake_patch_context(PaintContext context, const Element *element, float margin);

#endif
