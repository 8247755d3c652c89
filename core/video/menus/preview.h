/* Small pictures of a table with its lamps lit, and of its backglass, for the list. */
#ifndef OUTLANE_VIDEO_MENUS_PREVIEW_H
#define OUTLANE_VIDEO_MENUS_PREVIEW_H

#include "api/options.h"
#include "table/table.h"
#include "video/canvas/surface.h"

/* Only the widths and heights count. */
typedef struct PreviewSizes {
    Rect preview, backglass;
} PreviewSizes;

/* Free these with surface_free. Their pixels are NULL if memory runs out. The first is as large as
   fits the room. */
Surface preview_create(const Table *whole, const OutlaneViewOptions *options, Rect room);
Surface preview_backglass(const Table *table, Rect room);

#endif
