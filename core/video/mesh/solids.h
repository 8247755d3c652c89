/* The solids that parts are built from. Heights are above the context's base. */
#ifndef OUTLANE_VIDEO_MESH_SOLIDS_H
#define OUTLANE_VIDEO_MESH_SOLIDS_H

#include "video/mesh/mesh.h"

#define MOST_PROFILE_POINTS 10

/* A cross-section, as distances out from a line (x) and heights (y). Walking from the first point
   to the last, up the outside and in over the top, the open air is on the right. Gentle corners
   are shaded as curves. */
typedef struct Profile {
    int count;
    Vec2 points[MOST_PROFILE_POINTS];
} Profile;

#define PROFILE(...) ((Profile){COUNT_OF(((Vec2[]){__VA_ARGS__})), {__VA_ARGS__}})

/* An upright side. */
Profile profile_side(float out, float bottom, float top);
/* The outside of a ring or band: half an ellipse, whose furthest point is that far out. */
Profile profile_band(float out, float depth, float bottom, float top);

/* A profile on its way along a line. */
typedef struct Sweep {
    const MeshContext *mesh;
    Solid material;
    Profile profile;
    Vec2 normals[2 * MOST_PROFILE_POINTS]; /* at both ends of each segment */
    Vertex last[2 * MOST_PROFILE_POINTS];
    Vec2 last_outward;
    bool started;
} Sweep;

void sweep_start(Sweep *sweep, const MeshContext *mesh, Profile profile, Solid material);
/* Carries the profile on to a place, where its x runs along the unit vector `outward`. */
void sweep_to(Sweep *sweep, Vec3 at, Vec2 outward);

/* These carry a profile all the way round a point, a flipper's shape, or each contour of a path.
   An open contour is followed along both sides. */
void mesh_lathe(const MeshContext *mesh, Vec2 at, Profile profile, Solid material);
void mesh_round_capsule(const MeshContext *mesh, Shape capsule, Profile profile, Solid material);
void mesh_round_path(const MeshContext *mesh, const Path *path, Profile profile, Solid material);
/* Likewise for bare points, which if closed may run either way round. */
void mesh_round_points(const MeshContext *mesh, Contour points, Profile profile, Solid material);

/* A block, from its middle and the vectors from there to the middles of three faces. */
void mesh_block(const MeshContext *mesh, Vec3 middle, const Vec3 halves[3], Solid material);

#define WIRE_POINTS 5

/* A thin round wire on its way. Start one as (Wire){mesh, material, radius}. */
typedef struct Wire {
    const MeshContext *mesh;
    Solid material;
    float radius;
    Vertex last[WIRE_POINTS];
    bool started;
} Wire;

void wire_to(Wire *wire, Vec3 at, Vec3 direction);
void mesh_rod(const MeshContext *mesh, Vec3 from, Vec3 to, float radius, Solid material);
void mesh_wire(const MeshContext *mesh, const Contour *line, float height, float radius,
               Solid material);

#endif
