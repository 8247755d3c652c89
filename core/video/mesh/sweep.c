/* Solids that are made by carrying a cross-section along a line, and plain blocks. */
#include "video/mesh/solids.h"

/* Cosines. A profile's corner that is gentler than the first is shaded as a curve, and an outline's
   that is gentler than the second needs no fan of faces. */
#define SMOOTH_PROFILE 0.55f
#define SMOOTH_OUTLINE 0.95f
/* A long side is cut into faces of this length, since light varies along it. */
#define LONGEST_FACE 28.0f
#define MOST_CUTS 64
#define FEWEST_SIDES 8
#define MOST_SIDES 48
#define VISITS_PER_VERTEX 20

Profile profile_side(float out, float bottom, float top)
{
    return PROFILE({out, bottom}, {out, top});
}

Profile profile_band(float out, float depth, float bottom, float top)
{
    float thick = top - bottom;
    return PROFILE({out - 0.6f * depth, bottom}, {out, bottom + 0.28f * thick},
                   {out, top - 0.3f * thick}, {out - 0.35f * depth, top - 0.07f * thick},
                   {out - depth, top});
}

static Vec2 segment_normal(const Profile *profile, int segment)
{
    segment = clampi(segment, 0, profile->count - 2);
    Vec2 along = vec_unit(vec_sub(profile->points[segment + 1], profile->points[segment]));
    return vec(along.y, -along.x);
}

void sweep_start(Sweep *sweep, const MeshContext *mesh, Profile profile, Solid material)
{
    *sweep = (Sweep){mesh, material, profile};
    for (int end = 0; end < 2 * (profile.count - 1); end++) {
        Vec2 own = segment_normal(&profile, end / 2);
        Vec2 other = segment_normal(&profile, end / 2 + (end & 1 ? 1 : -1));
        sweep->normals[end] =
            vec_dot(own, other) > SMOOTH_PROFILE ? vec_unit(vec_add(own, other)) : own;
    }
}

static Vec3 normal_in_space(Vec2 normal, Vec2 outward)
{
    return vec3_at(vec_scale(outward, normal.x), normal.y);
}

void sweep_to(Sweep *sweep, Vec3 at, Vec2 outward)
{
    const MeshContext *mesh = sweep->mesh;
    int ends = 2 * (sweep->profile.count - 1);
    mesh->bake->budget -= ends * VISITS_PER_VERTEX;
    if (mesh->bake->budget <= 0) {
        return;
    }
    Vertex ring[2 * MOST_PROFILE_POINTS];
    for (int end = 0; end < ends; end++) {
        Vec2 place = sweep->profile.points[(end + 1) / 2];
        Vec2 normal = sweep->normals[end];
        bool shared = end > 0 && end % 2 == 0 && normal.x == sweep->normals[end - 1].x &&
                      normal.y == sweep->normals[end - 1].y;
        Vec3 point =
            vec3_at(vec_along(vec3_plan(at), outward, place.x), mesh->base + at.z + place.y);
        ring[end] =
            shared ? ring[end - 1]
                   : mesh_vertex(mesh, point, normal_in_space(normal, outward), &sweep->material);
    }
    Vec2 facing = vec_lerp(outward, sweep->started ? sweep->last_outward : outward, 0.5f);
    for (int end = 0; sweep->started && end < ends; end += 2) {
        Vec2 along = vec_sub(sweep->profile.points[end / 2 + 1], sweep->profile.points[end / 2]);
        const Vertex *corners[] = {&sweep->last[end], &ring[end], &ring[end + 1],
                                   &sweep->last[end + 1]};
        mesh_face(mesh, corners, normal_in_space(vec(along.y, -along.x), facing), &sweep->material);
    }
    memcpy(sweep->last, ring, (size_t)ends * sizeof *ring);
    sweep->last_outward = outward;
    sweep->started = true;
}

/* The faces that a full circle needs to look round, at a radius beyond the profile's own. */
static int sides_for(const Sweep *sweep, Vec2 at, float radius)
{
    float widest = 0;
    for (int i = 0; i < sweep->profile.count; i++) {
        widest = maxf(widest, sweep->profile.points[i].x);
    }
    float pixels = maxf(radius + widest, 0) * projection_scale(sweep->mesh->projection, at, 0);
    return (int)clampf(5 * sqrtf(pixels), FEWEST_SIDES, MOST_SIDES);
}

/* Goes round a centre from one heading, clockwise if the angle is positive. */
static void sweep_arc(Sweep *sweep, Vec2 centre, float radius, float heading, float angle)
{
    int steps = maxi(ceili(fabsf(angle) / 360 * (float)sides_for(sweep, centre, radius)), 1);
    for (int step = 0; step <= steps; step++) {
        Vec2 outward = heading_vector(heading + angle * (float)step / (float)steps);
        sweep_to(sweep, vec3_at(vec_along(centre, outward, radius), 0), outward);
    }
}

void mesh_lathe(const MeshContext *mesh, Vec2 at, Profile profile, Solid material)
{
    Sweep sweep;
    sweep_start(&sweep, mesh, profile, material);
    sweep_arc(&sweep, at, 0, 0, 360);
}

void mesh_round_capsule(const MeshContext *mesh, Shape capsule, Profile profile, Solid material)
{
    Vec2 axis = vec_sub(capsule.to, capsule.from);
    float heading = vector_heading(axis);
    float taper = atan2_deg(capsule.radius - capsule.to_radius, vec_length(axis));
    Sweep sweep;
    sweep_start(&sweep, mesh, profile, material);
    sweep_arc(&sweep, capsule.to, capsule.to_radius, heading - 90 + taper, 180 - 2 * taper);
    sweep_arc(&sweep, capsule.from, capsule.radius, heading + 90 - taper, 180 + 2 * taper);
    Vec2 outward = heading_vector(heading - 90 + taper);
    sweep_to(&sweep, vec3_at(vec_along(capsule.to, outward, capsule.to_radius), 0), outward);
}

/* The points of the walk round a contour, which for an open one goes there and back. */
static Vec2 walk_point(const Contour *contour, int step)
{
    int length = contour->closed ? contour->count : 2 * contour->count - 2;
    step = (step + length) % length;
    return contour->points[step < contour->count ? step : length - step];
}

/* Hand is 1 if the open air is to the right of the walk, and -1 if it is to the left. */
static void sweep_corner(Sweep *sweep, Vec2 at, Vec2 before, Vec2 after, float hand)
{
    Vec2 from = vec_scale(vec_right(before), hand);
    Vec2 to = vec_scale(vec_right(after), hand);
    if (vec_dot(from, to) > SMOOTH_OUTLINE) {
        sweep_to(sweep, vec3_at(at, 0), vec_unit(vec_add(from, to)));
        return;
    }
    float turn = atan2_deg(vec_cross(from, to), vec_dot(from, to));
    turn = fabsf(turn) > 179 ? -180 * hand : turn;
    if (turn * hand < 0) {
        sweep_arc(sweep, at, 0, vector_heading(from), turn);
        return;
    }
    sweep_to(sweep, vec3_at(at, 0), from);
    sweep->started = false;
    sweep_to(sweep, vec3_at(at, 0), to);
}

static void sweep_contour(Sweep *sweep, const Contour *contour, float hand)
{
    int length = contour->closed ? contour->count : 2 * contour->count - 2;
    sweep->started = false;
    for (int step = 0; length > 1 && sweep->mesh->bake->budget > 0; step++) {
        Vec2 at = walk_point(contour, step);
        Vec2 ahead = vec_sub(walk_point(contour, step + 1), at);
        Vec2 behind = vec_unit(vec_sub(at, walk_point(contour, step - 1)));
        Vec2 direction = vec_unit(ahead);
        if (step == length && vec_dot(behind, direction) <= SMOOTH_OUTLINE) {
            sweep_to(sweep, vec3_at(at, 0), vec_scale(vec_right(behind), hand));
            return;
        }
        sweep_corner(sweep, at, behind, direction, hand);
        if (step == length) {
            return;
        }
        int cuts = 1 + (int)minf(vec_length(ahead) / LONGEST_FACE, MOST_CUTS);
        for (int cut = 1; cut < cuts; cut++) {
            sweep_to(sweep, vec3_at(vec_along(at, ahead, (float)cut / (float)cuts), 0),
                     vec_scale(vec_right(direction), hand));
        }
    }
}

static float hand_by_area(const Contour *contour)
{
    float area = 0;
    for (int i = 0; contour->closed && i < contour->count; i++) {
        area += vec_cross(contour->points[i], contour_edge_end(contour, i));
    }
    return area > 0 ? -1 : 1;
}

void mesh_round_points(const MeshContext *mesh, Contour points, Profile profile, Solid material)
{
    Sweep sweep;
    sweep_start(&sweep, mesh, profile, material);
    sweep_contour(&sweep, &points, hand_by_area(&points));
}

/* A hole has the open air inside it. */
static bool is_hole(const MeshContext *mesh, const Path *path, const Contour *contour, float hand)
{
    if (path->count == 1 || !contour->closed || contour->count < 3) {
        return false;
    }
    for (int i = 0; i < path->count; i++) {
        mesh->bake->budget -= path->contours[i].count;
    }
    Vec2 along = vec_unit(vec_sub(contour->points[1], contour->points[0]));
    Vec2 middle = vec_lerp(contour->points[0], contour->points[1], 0.5f);
    return !path_contains(path, vec_along(middle, vec_right(along), -0.05f * hand));
}

void mesh_round_path(const MeshContext *mesh, const Path *path, Profile profile, Solid material)
{
    Sweep sweep;
    sweep_start(&sweep, mesh, profile, material);
    for (int i = 0; i < path->count && mesh->bake->budget > 0; i++) {
        const Contour *contour = &path->contours[i];
        float hand = hand_by_area(contour);
        sweep_contour(&sweep, contour, is_hole(mesh, path, contour, hand) ? -hand : hand);
    }
}

void mesh_block(const MeshContext *mesh, Vec3 middle, const Vec3 halves[3], Solid material)
{
    static const Vec2 signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    middle.z += mesh->base;
    for (int face = 0; face < 6; face++) {
        Vec3 out = vec3_scale(halves[face / 2], face & 1 ? -1 : 1);
        Vec3 normal = vec3_unit(out);
        Vertex vertices[4];
        for (int i = 0; i < 4; i++) {
            Vec3 corner = vec3_along(middle, out, 1);
            corner = vec3_along(corner, halves[(face / 2 + 1) % 3], signs[i].x);
            corner = vec3_along(corner, halves[(face / 2 + 2) % 3], signs[i].y);
            vertices[i] = mesh_vertex(mesh, corner, normal, &material);
        }
        const Vertex *corners[] = {&vertices[0], &vertices[1], &vertices[2], &vertices[3]};
        mesh_face(mesh, corners, normal, &material);
    }
}
