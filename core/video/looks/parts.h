/* What the painters know about each kind of part that the builders of its solids need too. */
#ifndef OUTLANE_VIDEO_LOOKS_PARTS_H
#define OUTLANE_VIDEO_LOOKS_PARTS_H

#include "video/looks/painter.h"

/* An open wall this wide is a beam with a flat top, and not a rail. */
#define BEAM_WIDTH 7.0f
#define BAND_WIDTH 4.5f
#define WIRE_HEIGHT 15.0f
#define LEG_SPACING 110.0f
#define MOST_FITTINGS 48

typedef enum WallForm { WALL_APRON, WALL_BLOCK, WALL_BAND, WALL_WIRE, WALL_RAIL } WallForm;

WallForm wall_form(const PaintedPart *subject);
/* Of an open wall, as it is drawn. */
float wall_width(const PaintedPart *subject);
Solid wall_body(const PaintedPart *subject);
Solid block_body(const PaintedPart *subject);
/* The strip round a block. Its band is the strip's width, or 0 if there is none. */
Solid block_edging(const PaintedPart *subject);
/* A post with a rubber ring round it; otherwise it is a bare pin, of the material given. */
bool post_is_ringed(const PaintedPart *subject);
Solid pin_body(const PaintedPart *subject);
Solid apron_body(const PaintedPart *subject);

#define MOST_SCREWS 12
/* Finds places for screws in a plastic's corners, and returns how many. */
int plastic_screws(PaintContext context, const Path *path, Vec2 screws[MOST_SCREWS]);
/* The plastic, with what it says of itself in place of its look's. */
PaintedPart plastic_subject(const PaintedPart *subject);

#define BAT_HEIGHT 22.0f
/* The rubber's thickness, as a share of the radius at the pivot. */
#define RUBBER_SHARE 0.27f
Shape bat_shape(const Element *bat, float inset);
/* The top of a flipper at rest, inside its rubber. */
void paint_bat(PaintContext context, const PaintedPart *subject);

/* As a share of a bumper's radius. */
#define CAP_RADIUS 0.76f
void paint_cap(PaintContext context, const PaintedPart *subject, bool lit);

#define MOST_SLING_POINTS 256
#define THINNEST_BAND 4.0f
/* NULL if its path is too short to make a band. */
const Contour *sling_band(const Element *sling);
/* The plastic over it, if it has one. */
void paint_sling_cover(PaintContext context, const PaintedPart *subject);
/* The band with its second point thrown out by a kick of 0 to 1. */
Contour sling_kicked(const Element *sling, float kick, Vec2 points[MOST_SLING_POINTS + 1]);

#define DROP_TARGET_COLOUR 0xf5c518ffU

/* The radius that a hole is drawn with, and that of a scoop's hood. */
float hole_radius(const PaintedPart *subject);
float hood_radius(const PaintedPart *subject);

/* The colour of a bulb's or flasher's glass, from its middle (0) to its edge (1). */
Colour lens_colour(const PaintedPart *subject, bool lit, float outward);

#define TROUGH_COLOUR 0x38b8f0ff
#define TIMBER_COLOUR 0x9c6838ff
/* In ball radii, from the middle to each rail that the ball runs on. */
#define WIRE_GAUGE 0.52f
#define RAILWAY_GAUGE 0.72f
/* A ramp that is lower than this needs nothing to hold it up. */
#define LOWEST_PROPPED 16.0f
/* At a share of its length. */
float ramp_height_at(const Element *ramp, float share);
float ramp_bed_opacity(const PaintedPart *subject);

#endif
