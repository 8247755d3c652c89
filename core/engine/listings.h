/* What the list of tables shows. It holds the built-in tables' pictures and one page of the
 * library, so its memory does not depend on the number of files. */
#ifndef OUTLANE_ENGINE_LISTINGS_H
#define OUTLANE_ENGINE_LISTINGS_H

#include "engine/catalogue.h"
#include "video/menus/content.h"

/* Call within a memory job, for each picture of the list. The first call bakes the built-in tables'
   previews. Later ones do a little of the library's reading. NULL if memory runs out. */
const ListPage *listings_update(Outlane *outlane, const OutlaneViewOptions *options);
/* For these the listings may be NULL. The first two drop what came from those files. */
void listings_forget_library(Listings *listings);
void listings_forget_content(Listings *listings, int built_in_count);
void listings_free(Listings *listings);

#endif
