/* A table on the screen through one camera: its layout, baked pictures and panels. */
#ifndef OUTLANE_VIDEO_SCREEN_TABLE_VIEW_H
#define OUTLANE_VIDEO_SCREEN_TABLE_VIEW_H

#include "game/progress/standing.h"
#include "stage/state.h"
#include "video/composite/damage.h"
#include "video/effects/letters.h"
#include "video/panels/layout.h"
#include "video/ui/skin.h"

typedef struct TableView TableView;

/* The picture and the card buffer are of one size, and may be shared with another view, as may the
   letters. They, the skin and the options must outlive the view. NULL if memory runs out. */
TableView *table_view_create(const Table *table, const Layout *layout, Skin *skin,
                             const OutlaneViewOptions *options, Surface picture,
                             Surface card_buffer, Letters *letters);
void table_view_free(TableView *view);
/* Call this on changing from one view of a table to another, since they share memory. */
void table_view_take_over(TableView *next, TableView *last);
/* For the draws that follow, which it must outlive. NULL is a player who has done nothing. */
void table_view_show_progress(TableView *view, const TableProgress *progress);
/* Unless afresh is set, the picture must be as the last call left it. Returns the areas drawn,
   which are valid until the next call. */
const Damage *table_view_draw(TableView *view, const State *state, bool afresh);

#endif
