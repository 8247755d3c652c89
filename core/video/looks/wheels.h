/* What the painters of roto-targets, vari-targets and discs share with builders and the bake. */
#ifndef OUTLANE_VIDEO_LOOKS_WHEELS_H
#define OUTLANE_VIDEO_LOOKS_WHEELS_H

#include "video/looks/painter.h"

/* How much darker the faces that do not show are. */
#define ROTO_UNLIT 0.42f

int roto_face_shown(const Element *roto, float turns);
Colour roto_face_colour(const Element *roto, int face);
/* The heading toward which a face looks when the wheel has gone through that share of a turn. */
float roto_face_heading(const Element *roto, int face, float turns);
/* Its top in perspective: the faces' colours, round a wide hub that names the one on show. */
void paint_roto_cap(PaintContext context, const PaintedPart *subject, float turns);

/* The vari-target as a plain target that stands where it has been driven to. */
Element vari_lever(const Element *vari, float depth);

/* All that turns with a disc, as it is before it has turned. */
void paint_disc_face(PaintContext context, const PaintedPart *subject);

#endif
