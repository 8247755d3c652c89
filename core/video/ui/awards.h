/* Small pictures of what a player earns: medals, stars and collectibles. */
#ifndef OUTLANE_VIDEO_UI_AWARDS_H
#define OUTLANE_VIDEO_UI_AWARDS_H

#include "game/progress/standing.h"
#include "video/ui/skin.h"

#define GOOD_NEWS 0x62e88cffU
#define BAD_NEWS 0xff7a5cffU

Colour medal_colour(Medal medal);
/* Each is as large as fits the box. A medal is on its ribbon, or is an empty ring for none. */
void award_medal(Surface out, Rect box, Medal medal, Colour empty);
void award_star(Surface out, Rect box, Colour colour);
/* Its sprite at a whole scale, or a star if it has none. One that is not found is a silhouette. */
void award_collectible(const Skin *skin, Surface out, Rect box, const Table *table, int index,
                       bool found);

/* The score for a medal. Only a standard game wins one; for another kind this is the same pace. */
int64_t medal_score(const Table *table, GameKind kind, Medal medal);
Medal medal_reached(const Table *table, GameKind kind, int64_t score);

#endif
