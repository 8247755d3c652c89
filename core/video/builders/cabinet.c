/* The cabinet: side walls with steel rails on top, a back panel, and a bar across the front. */
#include "video/builders/builder.h"

#include "video/projection/player_view.h"

#define WALL_STEPS 24
#define RAIL_DEPTH 5.0f
#define SHOULDER_WIDTH 20.0f
#define BEAD_RADIUS 2.0f
#define RAIL_COLOUR 0x4c5260ff
/* The bar reaches past the picture's edge even from the highest eye. */
#define BAR_DEPTH 60.0f
#define STRIPE_BOTTOM 0.72f
#define STRIPE_TOP 0.78f
#define BACK_BULBS 9
#define BULB_HEIGHT 50.0f
#define BULB_REACH 30.0f
#define BULB_COLOUR 0xffd890ff
#define FILAMENT_COLOUR 0xfffcf0ff

static float wall_height(const Table *table, float y)
{
    return lerpf(CABINET_BACK_HEIGHT, CABINET_FRONT_HEIGHT, y / table->size.y);
}

static Colour lining_of(const Table *table)
{
    const Theme *theme = table->theme;
    return colour_lighter(colour_mix(theme->cabinet, theme->floor, 0.14f), 0.06f) | 255;
}

/* A strip of a wall, between two shares of its height, from one corner of the floor to another. */
static void build_strip(const MeshContext *mesh, Vec2 from, Vec2 to, Vec2 shares, Solid material)
{
    const Table *table = mesh->bake->table;
    Vec3 inward = vec3_at(vec_right(vec_unit(vec_sub(to, from))), 0);
    Vertex last[2];
    for (int step = 0; step <= WALL_STEPS; step++) {
        Vec2 at = vec_lerp(from, to, (float)step / WALL_STEPS);
        float height = wall_height(table, at.y);
        Vertex next[] = {mesh_vertex(mesh, vec3_at(at, shares.x * height), inward, &material),
                         mesh_vertex(mesh, vec3_at(at, shares.y * height), inward, &material)};
        const Vertex *corners[] = {&last[0], &next[0], &next[1], &last[1]};
        if (step > 0) {
            mesh_draw_quad(mesh, corners, &material);
        }
        memcpy(last, next, sizeof last);
    }
}

/* The lining is glossy, so it shows the floor dimly. */
static void build_wall(const MeshContext *mesh, Vec2 from, Vec2 to)
{
    const Table *table = mesh->bake->table;
    Solid lining = {FINISH_CHROME, lining_of(table)};
    build_strip(mesh, from, to, vec(0, STRIPE_BOTTOM / 2), lining);
    build_strip(mesh, from, to, vec(STRIPE_BOTTOM / 2, STRIPE_BOTTOM), lining);
    build_strip(mesh, from, to, vec(STRIPE_BOTTOM, STRIPE_TOP),
                (Solid){FINISH_PAINT, table->theme->accent | 255});
    build_strip(mesh, from, to, vec(STRIPE_TOP, 0.97f), (Solid){FINISH_PAINT, lining.colour});
}

/* A row of bulbs on the back panel, each in its own pool of light. */
static void build_back_lights(const MeshContext *mesh)
{
    float width = mesh->bake->table->size.x;
    Facet panel = {{0, 0, BULB_HEIGHT}, {1, 0, 0}, {0, 0, -1}};
    PaintContext print = print_begin(mesh, panel, (Box){{0, -BULB_REACH}, {width, BULB_REACH}});
    for (int i = 0; i < BACK_BULBS; i++) {
        Vec2 at = vec(width * ((float)i + 0.5f) / BACK_BULBS, 0);
        const Stop glow[] = {{0, FILAMENT_COLOUR},
                             {0.13f, FILAMENT_COLOUR},
                             {0.18f, colour_fade(BULB_COLOUR, 0.8f)},
                             {0.45f, colour_fade(BULB_COLOUR, 0.25f)},
                             {1, colour_fade(BULB_COLOUR, 0)}};
        context_paint(print, shape_circle(at, BULB_REACH),
                      paint_stops(paint_radial(at, BULB_REACH, 0, 0), glow, COUNT_OF(glow)));
    }
    print_finish(mesh, print, panel);
}

/* Carries a profile along the top of a wall. Its x is toward the table. */
static void run_along_wall(const MeshContext *mesh, Vec2 from, Vec2 to, Profile profile,
                           Solid material)
{
    Vec2 inward = vec_right(vec_unit(vec_sub(to, from)));
    Sweep sweep;
    sweep_start(&sweep, mesh, profile, material);
    for (int step = 0; step <= WALL_STEPS; step++) {
        Vec2 at = vec_lerp(from, to, (float)step / WALL_STEPS);
        sweep_to(&sweep, vec3_at(at, wall_height(mesh->bake->table, at.y)), inward);
    }
}

/* A steel moulding along the top of a wall, which reaches that far out from the table. A bright
 * bead runs along its inner edge. */
static void build_rail(const MeshContext *mesh, Vec2 from, Vec2 to, float width)
{
    float crown = minf(width, CABINET_WALL_WIDTH);
    run_along_wall(mesh, from, to,
                   PROFILE({1, -RAIL_DEPTH}, {1, -1}, {-0.06f * crown, 1.2f},
                           {-0.25f * crown, 2.4f}, {0.45f * crown - width, 2},
                           {0.15f * crown - width, 0}, {-width, -4}),
                   (Solid){FINISH_CHROME, RAIL_COLOUR});
    mesh_next_solid(mesh, from);
    mesh_rod(mesh, vec3_at(from, wall_height(mesh->bake->table, from.y) + 1),
             vec3_at(to, wall_height(mesh->bake->table, to.y) + 1), BEAD_RADIUS,
             metal(FINISH_CHROME, 0, 0));
    mesh_next_solid(mesh, from);
}

/* The painted shoulder outside a side rail, with a line of the accent colour along its edge. */
static void build_shoulder(const MeshContext *mesh, Vec2 from, Vec2 to)
{
    const Theme *theme = mesh->bake->table->theme;
    Colour paint = colour_mix(colour_vivid(theme->cabinet), theme->cabinet, 0.62f) | 255;
    float inner = -CABINET_WALL_WIDTH + 1;
    float outer = inner - SHOULDER_WIDTH;
    run_along_wall(mesh, from, to, PROFILE({inner, -4}, {outer + 4, -6}),
                   (Solid){FINISH_PAINT, paint});
    run_along_wall(mesh, from, to, PROFILE({outer + 4, -6}, {outer, -7}),
                   (Solid){FINISH_PAINT, theme->accent | 255});
    mesh_next_solid(mesh, from);
}

void build_cabinet(const MeshContext *inside)
{
    Vec2 size = inside->bake->table->size;
    MeshContext mesh = *inside;
    mesh.shadows = NULL;
    mesh.bounds = box_grow(mesh.bounds, BAR_DEPTH + CABINET_WALL_WIDTH);
    mesh_next_solid(&mesh, vec(0, 0));
    build_wall(&mesh, vec(0, size.y), vec(0, 0));
    build_wall(&mesh, vec(0, 0), vec(size.x, 0));
    build_wall(&mesh, vec(size.x, 0), size);
    build_back_lights(&mesh);
    mesh_next_solid(&mesh, vec(0, 0));
    build_shoulder(&mesh, vec(0, size.y + BAR_DEPTH), vec(0, 0));
    build_shoulder(&mesh, vec(size.x, 0), vec(size.x, size.y + BAR_DEPTH));
    float beyond = CABINET_WALL_WIDTH;
    build_rail(&mesh, vec(0, size.y + BAR_DEPTH), vec(0, 0), beyond);
    build_rail(&mesh, vec(size.x, 0), vec(size.x, size.y + BAR_DEPTH), beyond);
    build_rail(&mesh, vec(0, 0), vec(size.x, 0), 8);
    build_rail(&mesh, vec(size.x, size.y + 2 * BEAD_RADIUS), vec(0, size.y + 2 * BEAD_RADIUS),
               BAR_DEPTH);
}
