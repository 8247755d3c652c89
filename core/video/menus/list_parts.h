/* The layout of the list of tables, and the parts that it is drawn from. */
#ifndef OUTLANE_VIDEO_MENUS_LIST_PARTS_H
#define OUTLANE_VIDEO_MENUS_LIST_PARTS_H

#include "video/menus/content.h"
#include "video/ui/skin.h"

/* Sizes of lettering, in units. */
#define LIST_NAME_TEXT 14
#define LIST_BODY_TEXT 11
#define LIST_SMALL_TEXT 10

typedef struct ListLayout {
    Rect logo, rank, rows, scroll_bar, pane, prompts;
    Rect preview, backglass, facts, description; /* inside the pane */
} ListLayout;

ListLayout list_layout(int width, int height);

/* The table's name, or else its file's. */
const char *listing_title(const Listing *listing);
void list_draw_row(Skin *skin, Surface out, Rect row, const Listing *listing, bool chosen);
void list_draw_rank(Skin *skin, Surface out, Rect area, Rank rank);
void list_draw_pane(Skin *skin, Surface out, const ListLayout *layout, const Listing *listing);

#endif
