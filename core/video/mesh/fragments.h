/* For each pixel, a list of the pieces of surface that it shows, nearest first.
 *
 * The eye is above everything, so along any line of sight the higher is the nearer, and height
 * serves as depth. Solids can therefore be drawn in any order, even translucent ones.
 */
#ifndef OUTLANE_VIDEO_MESH_FRAGMENTS_H
#define OUTLANE_VIDEO_MESH_FRAGMENTS_H

#include "video/canvas/canvas.h"

#define HEIGHT_STEPS 64
/* From this alpha up, a fragment hides all behind it. */
#define OPAQUE_ALPHA 251

typedef struct Fragment {
    Pixel colour;   /* its alpha includes the share of the pixel that it covers */
    int32_t next;   /* 0 ends the list */
    int16_t height; /* in HEIGHT_STEPS to a unit */
    uint8_t solid;
    uint8_t translucence; /* how brightly a bulb under it makes it shine */
} Fragment;

typedef struct Fragments {
    Rect area;
    Rect touched;
    int32_t *heads;
    Fragment *items; /* the first is unused */
    int count, capacity;
    bool failed; /* memory ran out */
    /* What is being drawn. Pieces of one solid that share a pixel, within merge_gap steps of
       height, add their coverage, so that no seam shows between them. */
    uint8_t solid, translucence;
    int merge_gap;
} Fragments;

/* Free it even if this fails. */
bool fragments_create(Fragments *fragments, Rect area);
void fragments_free(Fragments *fragments);
void fragments_clear(Fragments *fragments);
/* Notes an area that fragments are about to be added in. */
void fragments_touch(Fragments *fragments, Rect area);
/* Head is a pixel's list. The fragment is dropped if it is hidden, or if there are far too many. */
void fragments_add(Fragments *fragments, int32_t *head, Pixel colour, int height);
/* How much of something at that height shows through the list, from 0 to 256. */
int fragments_visibility(const Fragments *fragments, int32_t first, int height);

static inline int32_t *fragments_head(const Fragments *fragments, int x, int y)
{
    Rect area = fragments->area;
    return fragments->heads + (ptrdiff_t)(y - area.y) * area.width + (x - area.x);
}

static inline int fragment_height(float height)
{
    return (int)(clampf(height, 0, 255) * HEIGHT_STEPS);
}

/* All four channels times a share of 256. */
static inline Pixel pixel_scaled(Pixel pixel, uint32_t share)
{
    const uint32_t alternate = 0x00ff00ffU;
    return ((pixel & alternate) * share >> 8 & alternate) |
           ((pixel >> 8 & alternate) * share & ~alternate);
}

#endif
