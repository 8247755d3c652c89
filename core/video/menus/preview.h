/* A small picture of a table with its lamps lit, for the list. */
#ifndef OUTLANE_VIDEO_MENUS_PREVIEW_H
#define OUTLANE_VIDEO_MENUS_PREVIEW_H

#include "api/options.h"
#include "table/table.h"
#include "video/canvas/surface.h"

/* As large as fits that size. Free it with surface_free. Its pixels are NULL if memory runs out. */
Surface preview_create(const Table *table, const OutlaneViewOptions *options, int width,
                       int height);

#endif
