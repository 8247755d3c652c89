/* Turns fragments into what the compositor uses: the fixed picture, and sprites. */
#ifndef OUTLANE_VIDEO_MESH_FLATTEN_H
#define OUTLANE_VIDEO_MESH_FLATTEN_H

#include "video/mesh/mesh.h"

/* Shades the floor that is in the bake's picture, lays the fragments over it, and records their
   occlusion and translucence. */
void flatten_fixed(const MeshContext *fixed);
/* The pixels that a moving part and its shadow touch. */
Rect flatten_part_area(const MeshContext *part);
/* Writes a moving part and its shadow, as far as they show among the fixed solids, to a clear
   canvas that lies within the part's fragments. Heights has the same area, and keeps its 0 where
   there is only shadow. */
void flatten_part(const MeshContext *part, const MeshContext *fixed, Canvas out, Stencil heights);
/* Writes the fragments alone. */
void flatten_plain(const Fragments *fragments, Canvas out);

#endif
