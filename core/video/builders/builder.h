/* How each kind of element is built in perspective, and the pieces that the kinds share.
 *
 * A kind's Painter still paints what lies in the floor, and gives its readings and its light. What
 * else a Builder leaves out is taken from the Painter too, and laid flat at a height.
 */
#ifndef OUTLANE_VIDEO_BUILDERS_BUILDER_H
#define OUTLANE_VIDEO_BUILDERS_BUILDER_H

#include "video/looks/parts.h"
#include "video/mesh/sheet.h"
#include "video/mesh/solids.h"

typedef void BuildFn(const MeshContext *mesh, const PaintedPart *subject);

/* Any member may be left out. */
typedef struct Builder {
    BuildFn *fixed; /* in place of the Painter's `stand` and `roof` */
    void (*move)(const MeshContext *mesh, const PaintedPart *subject, float reading);
    BuildFn *lit; /* what shines, in place of what the Painter's `light` paints */
} Builder;

extern const Builder wall_builder, post_builder, popup_builder, flipper_builder, diverter_builder,
    mover_builder, plunger_builder, bumper_builder, sling_builder, target_builder,
    drop_target_builder, spinner_builder, gate_builder, scoop_builder, drain_builder,
    plastic_builder, platform_builder, lamp_builder, roto_target_builder, vari_target_builder,
    ramp_builder;

/* No part of a kind but a ramp or a sheet stands higher than this above its layer. */
#define TALLEST_PART 64.0f

/* These build an element of any kind. */
void build_fixed(const MeshContext *mesh, const PaintedPart *subject);
void build_moving(const MeshContext *mesh, const PaintedPart *subject, float reading);
void build_lit(const MeshContext *mesh, const PaintedPart *subject, Glow glow);

/* Cuts away whatever has been built so far that would stand up through a ramp's bed. */
void cut_for_ramp(const MeshContext *mesh, const PaintedPart *subject);

/* Whether a ramp lies between the eye and a point, whose height is above the main floor. */
bool ramp_hides(const MeshContext *mesh, Vec3 point);

/* The side walls, the back panel and the bar across the front. */
void build_cabinet(const MeshContext *inside);

/* Lays what a painter paints flat at a height. */
void build_top(const MeshContext *mesh, const PaintedPart *subject, PaintFn *paint, float height,
               float translucence);
/* A plastic post with a waist for a rubber, and a nut on top. */
void build_post(const MeshContext *mesh, Vec2 at, float radius, float height, Solid body);
/* A rod from the base up to a point, unless it would stand in a plunger's lane. */
void build_support(const MeshContext *mesh, Vec3 head, float radius, Solid material);
/* A domed nut that sits at that height. */
void build_nut(const MeshContext *mesh, Vec2 at, float radius, float height);
/* The rubber that a ball meets: a band whose outside is that far from a line. */
Profile rubber_profile(float out, float thickness);

#endif
