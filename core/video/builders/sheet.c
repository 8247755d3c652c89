/* What is held above the floor: plastics, upper playfields, hoods, and lamps' domes. */
#include "video/builders/builder.h"

#include "table/lamp_spec.h"

#define PLASTIC_THICKNESS 2.5f
#define DECK_THICKNESS 8.0f
#define SPACER_RADIUS 2.2f
#define HOOD_HEIGHT (ROOF_HEIGHT - 2)
/* A dome stands on top of walls and plastics. */
#define DOME_FOOT (ROOF_HEIGHT + 1)
#define COLLAR_HEIGHT 3.0f
#define TALLEST_DOME 24.0f
#define DOME_RINGS 5

static void build_spacer(const MeshContext *mesh, Vec2 at, float height)
{
    build_support(mesh, vec3_at(at, height - PLASTIC_THICKNESS), SPACER_RADIUS,
                  metal(FINISH_CHROME, 0, 0));
    build_nut(mesh, at, 2.6f, height);
}

static void build_plastic(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *plastic = subject->element;
    const LampSpec *spec = plastic->lamp_spec;
    PaintedPart own = plastic_subject(subject);
    float height = plastic->height;
    if (plastic->path.count == 0) {
        return;
    }
    if (own.look.style == STYLE_APRON) {
        mesh_round_path(mesh, &plastic->path, profile_side(0, maxf(height - 4, 0), height),
                        apron_body(&own));
        build_top(mesh, subject, plastic_painter.roof, height, 0);
        return;
    }
    build_top(mesh, subject, plastic_painter.roof, height, 1);
    mesh_round_path(mesh, &plastic->path, profile_side(0, height - PLASTIC_THICKNESS, height),
                    (Solid){FINISH_GLASS, 0xe4f0f8e0, .translucence = 1, .glows = true});
    mesh_next_solid(mesh, plastic->path.bounds.min);
    for (int i = 0; i < spec->screws.count; i++) {
        build_spacer(mesh, spec->screws.items[i], height);
    }
    Vec2 screws[MOST_SCREWS];
    PaintContext context = {.bake = mesh->bake};
    int count = spec->own_screws ? 0 : plastic_screws(context, &plastic->path, screws);
    for (int i = 0; i < count; i++) {
        build_spacer(mesh, screws[i], height);
    }
}

const Builder plastic_builder = {build_plastic};

static void build_platform(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *platform = subject->element;
    float height = platform->height;
    mesh_round_path(mesh, &platform->path,
                    profile_side(0, maxf(height - DECK_THICKNESS, 0), height),
                    (Solid){FINISH_STEEL, trim_of(subject, finish_specs[FINISH_STEEL].colour)});
    build_top(mesh, subject, platform_painter.roof, height, 0);
    Vec2 legs[MOST_SCREWS];
    PaintContext context = {.bake = mesh->bake};
    int count = platform->path.count > 0 ? plastic_screws(context, &platform->path, legs) : 0;
    for (int i = 0; i < count; i++) {
        build_support(mesh, vec3_at(legs[i], maxf(height - DECK_THICKNESS, 0)), SPACER_RADIUS,
                      metal(FINISH_CHROME, 0, 0));
    }
}

const Builder platform_builder = {build_platform};

static void build_drain(const MeshContext *mesh, const PaintedPart *subject)
{
    if (subject->look.style == STYLE_APRON) {
        mesh_round_path(mesh, &subject->element->path,
                        profile_side(subject->ball, ROOF_HEIGHT - 4, ROOF_HEIGHT),
                        apron_body(subject));
        build_top(mesh, subject, drain_painter.roof, ROOF_HEIGHT, 0);
    }
}

const Builder drain_builder = {build_drain};

/* The hood's roof stands on a wall round the back of the hole. */
static void build_scoop(const MeshContext *mesh, const PaintedPart *subject)
{
    if (subject->look.style == STYLE_PLAIN) {
        return;
    }
    const Element *scoop = subject->element;
    Transform place = transform_place(scoop->at, scoop->heading, hood_radius(subject));
    Vec2 points[] = {{1, -0.25f}, {1, 0.62f}, {0.62f, 1}, {-0.62f, 1}, {-1, 0.62f}, {-1, -0.25f}};
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = transform_point(place, points[i]);
    }
    mesh_round_points(mesh, (Contour){points, NULL, COUNT_OF(points), false},
                      profile_side(1.4f, 0, HOOD_HEIGHT), body_of(subject, FINISH_PAINT, 0));
    PaintContext top =
        sheet_begin(mesh, box_around(scoop->at, 1.5f * hood_radius(subject)), HOOD_HEIGHT);
    scoop_painter.roof(top, subject);
    sheet_finish(mesh, top, HOOD_HEIGHT, 0);
}

const Builder scoop_builder = {build_scoop};

static bool is_raised(const Element *lamp)
{
    return lamp->lamp_spec->style == LAMP_BULB || lamp->lamp_spec->style == LAMP_FLASHER;
}

/* A raised lamp of another shape, or with anything printed on it, is a flat lens. */
static bool is_dome(const PaintedPart *subject)
{
    const Element *lamp = subject->element;
    return is_raised(lamp) && lamp->path.count == 0 && lamp->lamp_spec->shape == LAMP_ROUND &&
           lamp->lamp_spec->label[0] == '\0' && subject->look.art.count == 0;
}

/* Each ring has a colour of its own, which gives the dome its ribs and its hot top. */
static void build_dome(const MeshContext *mesh, const PaintedPart *subject, bool lit)
{
    static const Vec2 rings[DOME_RINGS + 1] = {{1, 0},       {1, 0.28f},     {0.96f, 0.55f},
                                               {0.8f, 0.8f}, {0.48f, 0.95f}, {0, 1}};
    const Element *lamp = subject->element;
    float tall = minf(1.5f * lamp->radius, TALLEST_DOME);
    Profile profile = {DOME_RINGS + 1};
    for (int i = 0; i <= DOME_RINGS; i++) {
        profile.points[i] =
            vec(rings[i].x * lamp->radius, DOME_FOOT + COLLAR_HEIGHT + rings[i].y * tall);
    }
    if (!lit) {
        Colour glass = colour_mix(lens_colour(subject, false, 0), lamp->lamp_spec->colour, 0.35f);
        mesh_lathe(mesh, lamp->at, profile, (Solid){FINISH_GLASS, glass});
    }
    for (int i = 0; lit && i < DOME_RINGS; i++) {
        Colour colour = lens_colour(subject, true, 1 - (float)i / DOME_RINGS);
        mesh_lathe(mesh, lamp->at, PROFILE(profile.points[i], profile.points[i + 1]),
                   (Solid){FINISH_GLASS, colour, .glows = true});
    }
}

static void build_lamp(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *lamp = subject->element;
    if (!is_raised(lamp)) {
        return;
    }
    Solid chrome = metal(FINISH_CHROME, 0, 0);
    mesh_rod(mesh, vec3_at(lamp->at, 0), vec3_at(lamp->at, DOME_FOOT), SPACER_RADIUS, chrome);
    if (!is_dome(subject)) {
        build_top(mesh, subject, lamp_painter.roof, DOME_FOOT + COLLAR_HEIGHT, 0);
        return;
    }
    float collar = lamp->radius + minf(0.25f * lamp->radius, 2.4f);
    float top = DOME_FOOT + COLLAR_HEIGHT;
    mesh_lathe(mesh, lamp->at,
               PROFILE({collar, DOME_FOOT - 1}, {collar, top - 1}, {lamp->radius, top}), chrome);
    build_dome(mesh, subject, false);
}

static void light_lamp(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *lamp = subject->element;
    if (is_dome(subject)) {
        build_dome(mesh, subject, true);
    } else if (lamp->lamp_spec->style != LAMP_GENERAL) {
        float height = is_raised(lamp) ? DOME_FOOT + COLLAR_HEIGHT : 0;
        Vec2 half = vec(lamp->width / 2, lamp->length / 2);
        /* An arrow's name plate reaches past its corners. */
        float reach = vec_length(half) * (lamp->lamp_spec->shape == LAMP_ARROW ? 1.5f : 1);
        Box box = lamp->path.count > 0 ? lamp->path.bounds : box_around(lamp->at, reach);
        PaintContext sheet = sheet_begin(mesh, box_grow(box, 3), height);
        lamp_painter.light(sheet, subject);
        sheet_finish(mesh, sheet, height, 0);
    }
}

const Builder lamp_builder = {build_lamp, .lit = light_lamp};
