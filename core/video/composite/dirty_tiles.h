/* Keeps a copy of part of the picture up to date, by copying only the tiles that differ from it. */
#ifndef OUTLANE_VIDEO_COMPOSITE_DIRTY_TILES_H
#define OUTLANE_VIDEO_COMPOSITE_DIRTY_TILES_H

#include "video/composite/damage.h"
#include "video/composite/sprite.h"

/* What a tile's mark can say of the copy. */
enum {
    TILE_DIFFERS = 1, /* the picture has changed there, or the copy has been drawn over */
    TILE_COPIED = 2,  /* in this frame */
};

/* The view must have marks. Areas are in the picture. */
void dirty_tiles_mark(const DrawTarget *view, Rect area);
void dirty_tiles_copy_all(const DrawTarget *view, Surface picture);
void dirty_tiles_copy_changes(const DrawTarget *view, Surface picture);
/* Ends a frame. Adds, in the copy's own pixels, what was copied or drawn over. */
void dirty_tiles_report(const DrawTarget *view, Damage *damage);

#endif
