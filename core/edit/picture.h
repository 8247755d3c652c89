/* Draws any region of a table from above, at any scale. */
#ifndef OUTLANE_EDIT_PICTURE_H
#define OUTLANE_EDIT_PICTURE_H

#include "playtest/playtest.h"

typedef struct RegionPicture {
    Box region; /* what it shows: what was asked for, cut to the table and to whole pixels */
    int width, height;
    uint8_t *rgba; /* for memory_free; NULL if the region is empty or memory runs out */
} RegionPicture;

/* The scale is in pixels to a unit. It is lowered if the picture would be too large, and pixel art
   is drawn at its own size. OUTLANE_LAMPS_GAME is taken as OUTLANE_LAMPS_OFF for other art. */
RegionPicture picture_of_region(OutlaneStudy *study, Box region, float scale, OutlaneLamps lamps);

#endif
