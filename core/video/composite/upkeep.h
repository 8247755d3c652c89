/* Keeps a copy of part of the picture up to date, by copying only the tiles that differ from it. */
#ifndef OUTLANE_VIDEO_COMPOSITE_UPKEEP_H
#define OUTLANE_VIDEO_COMPOSITE_UPKEEP_H

#include "video/composite/damage.h"
#include "video/composite/sprite.h"

/* What a tile's mark can say of the copy. */
enum {
    TILE_DIFFERS = 1, /* the picture has changed there, or the copy has been drawn over */
    TILE_COPIED = 2,  /* in this frame */
};

/* The view must have marks. Areas are in the picture. */
void upkeep_mark(const View *view, Rect area);
void upkeep_copy_all(const View *view, Surface picture);
/* Returns true if it copied everything, which it does when so much differs that that is quicker. */
bool upkeep_copy_changes(const View *view, Surface picture);
/* Ends a frame. Adds, in the copy's own pixels, what was copied or drawn over. */
void upkeep_report(const View *view, Damage *damage);

#endif
