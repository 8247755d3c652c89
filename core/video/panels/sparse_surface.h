/* A large picture of which only a few rectangles are stored. */
#ifndef OUTLANE_VIDEO_PANELS_SPARSE_SURFACE_H
#define OUTLANE_VIDEO_PANELS_SPARSE_SURFACE_H

#include "video/canvas/surface.h"

#define MAX_SPARSE_AREAS 24

typedef struct SparseSurface {
    int count;
    Rect areas[MAX_SPARSE_AREAS]; /* none overlaps another */
    Surface pieces[MAX_SPARSE_AREAS];
} SparseSurface;

/* Copies those areas of a picture; they may be empty or overlap. Free it even if this fails. */
bool sparse_surface_create(SparseSurface *sparse, Surface whole, const Rect *areas, int count);
void sparse_surface_free(SparseSurface *sparse);
/* The area must be empty, or lie within one of those that it was created with. */
Surface sparse_surface_part(const SparseSurface *sparse, Rect area);

#endif
