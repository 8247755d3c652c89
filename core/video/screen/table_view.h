/* A table on the screen through one camera: its layout, baked pictures and panels. */
#ifndef OUTLANE_VIDEO_SCREEN_TABLE_VIEW_H
#define OUTLANE_VIDEO_SCREEN_TABLE_VIEW_H

#include "stage/state.h"
#include "video/composite/damage.h"
#include "video/panels/layout.h"
#include "video/ui/skin.h"

typedef struct TableView TableView;

/* The picture and the store for cards are of one size, and may be shared with another view. They,
   the skin and the options must outlive it. NULL if memory runs out. */
TableView *table_view_create(const Table *table, const Layout *layout, Skin *skin,
                             const OutlaneViewOptions *options, Surface picture,
                             Surface card_buffer);
void table_view_free(TableView *view);
/* Unless told to start afresh, it takes the picture to be as it left it. Returns where it drew,
 * which is valid until the next call. */
const Damage *table_view_draw(TableView *view, const State *state, bool afresh);

#endif
