/* The list of tables: a row of machines to choose from. */
#ifndef OUTLANE_VIDEO_MENUS_LIST_H
#define OUTLANE_VIDEO_MENUS_LIST_H

#include "stage/state.h"
#include "video/menus/content.h"
#include "video/ui/skin.h"

typedef struct TableList TableList;

/* Bakes the previews. NULL if memory runs out. */
TableList *table_list_create(const ScreenContent *content, Skin *skin,
                             const OutlaneViewOptions *options, int width, int height);
void table_list_free(TableList *list);
/* Draws only if something has changed, and says whether it did. */
bool table_list_draw(TableList *list, const ScreenContent *content, int chosen, Surface out);

#endif
