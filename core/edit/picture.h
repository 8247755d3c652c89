/* Draws any region of a table from above, at any scale. */
#ifndef OUTLANE_EDIT_PICTURE_H
#define OUTLANE_EDIT_PICTURE_H

#include "playtest/playtest.h"

typedef struct RegionPicture {
    Box region; /* what it shows: what was asked for, cut to the table and to whole pixels */
    int width, height;
    uint8_t *rgba; /* for memory_free; NULL if the region is empty or memory runs out */
} RegionPicture;

typedef struct PicturePlan {
    Box region;
    /* Pixels to a unit. It is lowered if the picture would be too large, and pixel art is drawn at
       its own size. */
    float scale;
    OutlaneLamps lamps; /* but for pixel art, OUTLANE_LAMPS_GAME is taken as OUTLANE_LAMPS_OFF */
    /* Unless it is empty, only this much of the region is drawn, as a patch for the whole. Gloss
       and grain count from a region's corner, so a smaller region would not match. */
    Box only;
} PicturePlan;

RegionPicture picture_of_region(OutlaneStudy *study, PicturePlan plan);
/* All of the picture that a part's being there can change. */
Box picture_reach(const Table *table, const Element *part);

#endif
