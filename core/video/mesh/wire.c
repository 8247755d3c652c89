/* Wires: only the half that faces the eye is built, and it is lit as the flat picture lights one,
 * so that its highlight runs unbroken. */
#include "video/mesh/solids.h"

/* In pixels. A thinner wire would fade away. */
#define LEAST_RADIUS 0.58f
/* Below this a highlight would break into dots, so the wire is one evenly lit strip. */
#define ROUND_RADIUS 1.15f
#define THIN_SHADING ((Shading){0.95f, 0.05f})
/* The cosine of the sharpest bend that one joint can make. */
#define SHARPEST_JOINT 0.8f
#define VISITS_PER_JOINT 100
/* Softening leaves little of so thin a shadow, so it starts this much darker. */
#define WIRE_SHADOW 1.6f

/* Across the wire, and toward the eye, in radii. */
static const Vec2 section[WIRE_POINTS] = {{-1, 0}, {-0.48f, 0.88f}, {0, 1}, {0.48f, 0.88f}, {1, 0}};

static Shading shading_across(const Wire *wire, Vec2 normal)
{
    const float half = SHADING_MAP_SIDE / 2.0f;
    const BakeContext *bake = wire->mesh->bake;
    const ShadingMap *map = &bake->finishes.maps[finish_specs[wire->material.finish].shader];
    return map->at[(int)(half + 0.95f * half * normal.y)][(int)(half + 0.95f * half * normal.x)];
}

static Vertex wire_vertex(const Wire *wire, Vec3 point, Shading shading)
{
    shading.body *= part_light(wire->mesh->bake->table);
    return mesh_vertex_shaded(wire->mesh, point, wire->material.colour,
                              wire->material.glows ? (Shading){1, 0} : shading);
}

/* Draws the length from the last joint, in one strip or in all of them. */
static void join_rings(const Wire *wire, const Vertex ring[WIRE_POINTS], bool thin)
{
    const Vertex *whole[] = {&wire->last[0], &ring[0], &ring[WIRE_POINTS - 1],
                             &wire->last[WIRE_POINTS - 1]};
    if (thin) {
        mesh_draw_quad(wire->mesh, whole, &wire->material);
    }
    for (int i = 0; !thin && i < WIRE_POINTS - 1; i++) {
        const Vertex *strip[] = {&wire->last[i], &ring[i], &ring[i + 1], &wire->last[i + 1]};
        mesh_draw_quad(wire->mesh, strip, &wire->material);
    }
    mesh_cast_quad(wire->mesh, whole, WIRE_SHADOW);
}

void wire_to(Wire *wire, Vec3 at, Vec3 direction)
{
    const MeshContext *mesh = wire->mesh;
    mesh->bake->budget -= VISITS_PER_JOINT;
    at.z += mesh->base;
    float scale = projection_scale(mesh->projection, vec3_plan(at), at.z);
    float radius = maxf(wire->radius, minf(LEAST_RADIUS / scale, 3 * wire->radius));
    bool thin = radius * scale < ROUND_RADIUS;
    Vec3 to_eye = vec3_unit(vec3_sub(mesh->projection->eye, at));
    Vec3 across = vec3_unit(vec3_cross(direction, to_eye));
    Vec2 on_screen = vec_unit(vec(across.x, across.y * to_eye.z - across.z * to_eye.y));
    Vertex ring[WIRE_POINTS];
    for (int i = 0; i < WIRE_POINTS; i++) {
        Vec3 point = vec3_along(at, across, radius * section[i].x);
        point = vec3_along(point, to_eye, radius * (thin ? 0.8f : section[i].y));
        ring[i] = wire_vertex(wire, point,
                              thin ? THIN_SHADING
                                   : shading_across(wire, vec_scale(on_screen, section[i].x)));
    }
    if (wire->started) {
        join_rings(wire, ring, thin);
    }
    memcpy(wire->last, ring, sizeof ring);
    wire->started = true;
}

void mesh_rod(const MeshContext *mesh, Vec3 from, Vec3 to, float radius, Solid material)
{
    Wire wire = {mesh, material, radius};
    wire_to(&wire, from, vec3_sub(to, from));
    wire_to(&wire, to, vec3_sub(to, from));
}

void mesh_wire(const MeshContext *mesh, const Contour *line, float height, float radius,
               Solid material)
{
    Wire wire = {mesh, material, radius};
    int edges = contour_edges(line);
    for (int i = 0; edges > 0 && i <= edges && mesh->bake->budget > 0; i++) {
        int before = line->closed ? (i + edges - 1) % edges : maxi(i - 1, 0);
        int after = line->closed ? i % edges : mini(i, edges - 1);
        Vec2 in = vec_unit(vec_sub(contour_edge_end(line, before), line->points[before]));
        Vec2 out = vec_unit(vec_sub(contour_edge_end(line, after), line->points[after]));
        Vec3 at = vec3_at(line->points[i % line->count], height);
        if (vec_dot(in, out) > SHARPEST_JOINT) {
            wire_to(&wire, at, vec3_at(vec_add(in, out), 0));
        } else {
            wire_to(&wire, at, vec3_at(in, 0));
            wire_to(&wire, at, vec3_at(out, 0));
        }
    }
}
