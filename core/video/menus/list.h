/* The list of tables: a page of rows with the player's standing, and the chosen table beside it. */
#ifndef OUTLANE_VIDEO_MENUS_LIST_H
#define OUTLANE_VIDEO_MENUS_LIST_H

#include "video/menus/content.h"
#include "video/menus/preview.h"
#include "video/ui/skin.h"

typedef struct TableList TableList;

/* The room that the list has for a Listing's pictures, under those options. */
PreviewSizes table_list_preview_sizes(const OutlaneViewOptions *options);
/* NULL if memory runs out. */
TableList *table_list_create(Skin *skin, int width, int height);
void table_list_free(TableList *list);
/* Draws only what has changed, and says whether anything had. */
bool table_list_draw(TableList *list, const ListPage *page, int chosen, Surface out);

#endif
