/* Projects and lights the corners of faces. The main light is the one that the flat picture has;
 * two weaker ones on the player's side light the faces that the player sees. */
#include "video/mesh/mesh.h"

#define KEY_LIGHT ((Vec3){-0.36f, -0.48f, 0.8f})
#define LEFT_FILL ((Vec3){-0.45f, 0.76f, 0.47f})
#define RIGHT_FILL ((Vec3){0.85f, 0.3f, 0.43f})
/* A side is darker within this height of what it stands on. */
#define FOOT_HEIGHT 16.0f
#define FOOT_LIGHT 0.62f
/* In pixels, and then in units: see Fragments.merge_gap. */
#define MERGE_PIXELS 2.5f
#define MERGE_UNITS 1.5f

/* A soft spot of light where a normal is near a direction. */
static float highlight(Vec3 normal, Vec3 direction, float radius)
{
    Vec3 away = vec3_sub(normal, direction);
    float inside = maxf(1 - vec3_dot(away, away) / (radius * radius), 0);
    return inside * inside;
}

static Shading shading_of(const FinishSpec *spec, Vec3 normal, Vec3 point)
{
    float diffuse = 0.36f + 0.26f * maxf(vec3_dot(normal, KEY_LIGHT), 0) +
                    0.54f * maxf(vec3_dot(normal, LEFT_FILL), 0) +
                    0.36f * maxf(vec3_dot(normal, RIGHT_FILL), 0);
    /* One highlight runs down upright curves, and one lies on shoulders. */
    float glare = maxf(0.75f * highlight(normal, (Vec3){-0.5f, 0.86f, 0.1f}, 0.42f),
                       highlight(normal, (Vec3){-0.3f, 0.56f, 0.77f}, 0.45f));
    float wave = noise_at(0.021f * point.x + 0.016f * point.y);
    if (spec->shader <= SHADER_SATIN) {
        float bands = highlight(normal, (Vec3){-0.5f, 0.84f, 0.2f}, 0.9f) +
                      0.7f * highlight(normal, (Vec3){0.9f, 0.4f, 0.15f}, 0.7f) +
                      0.4f * highlight(normal, (Vec3){-1, 0, 0}, 0.5f);
        float body = 0.42f + 0.52f * normal.z * fabsf(normal.z) + 0.5f * bands;
        return (Shading){body * (1 + 0.5f * spec->waviness * wave), 0.6f * glare};
    }
    float gloss = spec->shader == SHADER_MATT ? 0.08f : spec->shader == SHADER_GLASS ? 0.7f : 0.42f;
    return (Shading){diffuse * (1 + (0.2f * spec->waviness + spec->grain) * wave), gloss * glare};
}

Vertex mesh_vertex_shaded(const MeshContext *mesh, Vec3 point, Colour colour, Shading shading)
{
    point.x = clampf(point.x, mesh->bounds.min.x, mesh->bounds.max.x);
    point.y = clampf(point.y, mesh->bounds.min.y, mesh->bounds.max.y);
    point.z = clampf(point.z, 0, 255);
    Rgb rgb = rgb_of(colour);
    float alpha = (float)colour_alpha(colour);
    float specular = minf(shading.specular, 1);
    F32x4 body = (F32x4){rgb.red, rgb.green, rgb.blue, 0} * (shading.body * alpha * (1.0f / 255));
    body[3] = alpha;
    return (Vertex){point, project(mesh->projection, vec3_plan(point), point.z),
                    f32x4_min(body, f32x4_of(alpha)) * (1 - specular) + 255 * specular};
}

/* The colour of the floor that an upright mirror shows at a point. */
static Colour mirrored_floor(const MeshContext *mesh, Vec3 point, Vec2 facing)
{
    Vec3 eye = mesh->projection->eye;
    float above = point.z - mesh->base;
    Vec2 beyond =
        vec_scale(vec_sub(vec3_plan(point), vec3_plan(eye)), above / maxf(eye.z - point.z, 1));
    Vec2 seen = vec_along(beyond, facing, 4 - 2 * vec_dot(beyond, facing));
    Vec2 pixel = project(mesh->projection, vec_add(vec3_plan(point), seen), 0);
    Canvas floor = mesh->bake->picture;
    return *canvas_at(floor, (int)clampf(pixel.x, 0, (float)floor.area.width - 1),
                      (int)clampf(pixel.y, 0, (float)floor.area.height - 1));
}

Vertex mesh_vertex(const MeshContext *mesh, Vec3 point, Vec3 normal, const Solid *material)
{
    const FinishSpec *spec = &finish_specs[material->finish];
    if (material->glows) {
        return mesh_vertex_shaded(mesh, point, material->colour, (Shading){1, 0});
    }
    float upright = 1 - fabsf(normal.z);
    float foot = upright * (1 - clampf((point.z - mesh->base) * (1 / FOOT_HEIGHT), 0, 1));
    Shading shading = shading_of(spec, normal, point);
    shading.body *= part_light(mesh->bake->table) * lerpf(1, FOOT_LIGHT, foot);
    Vertex vertex = mesh_vertex_shaded(mesh, point, material->colour, shading);
    float mirror = upright * spec->waviness * 0.6f * (1 - shading.specular);
    if (mirror > 0.05f) {
        Rgb floor = rgb_of(mirrored_floor(mesh, vertex.point, vec3_plan(normal)));
        F32x4 seen = (F32x4){floor.red, floor.green, floor.blue, 255} * (vertex.colour[3] / 255);
        vertex.colour += (seen - vertex.colour) * mirror;
    }
    return vertex;
}

void mesh_next_solid(const MeshContext *mesh, Vec2 near)
{
    float scale = projection_scale(mesh->projection, near, mesh->base);
    mesh->fragments->solid++;
    mesh->fragments->merge_gap = fragment_height(MERGE_PIXELS / scale + MERGE_UNITS);
}

Rect mesh_area(const Projection *projection, Box box, float low, float high)
{
    Box pixels = {{FAR_PIXELS, FAR_PIXELS}, {-FAR_PIXELS, -FAR_PIXELS}};
    for (int i = 0; i < 8; i++) {
        Vec2 corner = vec(i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y);
        Vec2 pixel = project(projection, corner, i & 4 ? high : low);
        pixels = box_join(pixels, box_around(pixel_held(pixel), 1));
    }
    return rect_overlap(rect_covering(pixels), (Rect){0, 0, projection->width, projection->height});
}
