/* Bumpers and slings: the parts that kick and flash. */
#include "video/builders/builder.h"

#include "base/maths.h"

#define CAP_THICKNESS 6.0f
#define USUAL_CAP_TOP 34.0f
#define HIGHEST_CAP_TOP 58.0f
#define CAP_RISE_STEP 4.0f
/* A cap overhangs its body, so it is larger than in the flat picture. */
#define CAP_GROWTH 1.2f
#define RING_HEIGHT 19.0f
#define RING_STROKE 10.0f
#define RING_COLOUR 0x9ca6b8ff
#define SLING_POST_RADIUS 3.9f
/* The plastic floats above the rubber. Any higher, and it would hide the side that kicks. */
#define SLING_RUBBER_BOTTOM 8.0f
#define SLING_RUBBER_TOP 14.0f
#define SLING_COVER_HEIGHT 23.0f
#define SLING_POST_HEIGHT 25.0f

/* A cap that a ramp would hide stands higher, so that the eye sees it over the ramp. */
static float cap_top(const MeshContext *mesh, const Element *bumper)
{
    float top = USUAL_CAP_TOP;
    while (top < HIGHEST_CAP_TOP && ramp_hides(mesh, vec3_at(bumper->at, mesh->base + top))) {
        top += CAP_RISE_STEP;
    }
    return top;
}

static void build_cap(const MeshContext *mesh, const PaintedPart *subject, bool lit)
{
    const Element *bumper = subject->element;
    float radius = CAP_GROWTH * CAP_RADIUS * bumper->radius;
    float height = cap_top(mesh, bumper);
    float bottom = height - CAP_THICKNESS;
    Solid rim = body_of(subject, FINISH_PLASTIC, 0);
    rim.colour = lit ? colour_lighter(colour_vivid(rim.colour), 0.3f) : rim.colour;
    rim.glows = lit;
    rim.translucence = 1;
    mesh_lathe(mesh, bumper->at,
               PROFILE({1.05f * radius, bottom}, {1.05f * radius, bottom + 3.5f},
                       {0.96f * radius, height - 0.5f}),
               rim);
    PaintContext top = sheet_begin(mesh, box_around(bumper->at, radius + 1), height);
    Transform larger = transform_place(vec_scale(bumper->at, 1 - CAP_GROWTH), 0, CAP_GROWTH);
    paint_cap(context_moved(top, larger), subject, lit);
    sheet_finish(mesh, top, height, 1);
}

static void build_bumper(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *bumper = subject->element;
    float radius = bumper->radius;
    mesh_lathe(mesh, bumper->at, PROFILE({radius, 0}, {radius, 2}, {0.6f * radius, 7}),
               (Solid){FINISH_PLASTIC, trim_of(subject, IVORY), .translucence = 0.6f});
    mesh_lathe(mesh, bumper->at,
               profile_side(0.6f * radius, 7, cap_top(mesh, bumper) - CAP_THICKNESS),
               (Solid){FINISH_PLASTIC,
                       colour_mix(IVORY, body_of(subject, FINISH_PLASTIC, 0).colour, 0.25f),
                       .translucence = 1});
    build_cap(mesh, subject, false);
}

/* The ring that is pulled down on the ball, and the two rods that pull it. */
static void move_ring(const MeshContext *mesh, const PaintedPart *subject, float down)
{
    const Element *bumper = subject->element;
    float radius = bumper->radius;
    float height = RING_HEIGHT - RING_STROKE * down;
    Solid chrome = {FINISH_CHROME, RING_COLOUR};
    mesh_lathe(mesh, bumper->at,
               PROFILE({0.66f * radius, height - 5}, {0.95f * radius, height - 2},
                       {0.95f * radius, height}, {0.88f * radius, height + 1},
                       {0.66f * radius, height + 1}),
               chrome);
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec2 at = vec_along(bumper->at, vec(0.9f, 0.44f), 0.78f * radius * (float)hand);
        mesh_rod(mesh, vec3_at(at, 3), vec3_at(at, height), 1.1f, chrome);
    }
}

static void light_cap(const MeshContext *mesh, const PaintedPart *subject)
{
    build_cap(mesh, subject, true);
}

const Builder bumper_builder = {build_bumper, move_ring, light_cap};

static void build_sling(const MeshContext *mesh, const PaintedPart *subject)
{
    const Contour *band = sling_band(subject->element);
    if (band == NULL) {
        return;
    }
    Solid post = {FINISH_GLASS, accent_of(subject)};
    for (int i = 0; i < mini(band->count, MOST_SLING_POINTS); i++) {
        if (!band->smooth[i]) {
            build_post(mesh, band->points[i], SLING_POST_RADIUS, SLING_POST_HEIGHT, post);
        }
    }
    mesh_next_solid(mesh, band->points[0]);
    build_top(mesh, subject, paint_sling_cover, SLING_COVER_HEIGHT, 1);
}

static void move_sling(const MeshContext *mesh, const PaintedPart *subject, float kick)
{
    const Element *sling = subject->element;
    if (sling_band(sling) != NULL) {
        Vec2 points[MOST_SLING_POINTS + 1];
        float half = maxf(sling->width, THINNEST_BAND) / 2;
        mesh_round_points(mesh, sling_kicked(sling, kick, points),
                          profile_band(half, minf(half, 4), SLING_RUBBER_BOTTOM, SLING_RUBBER_TOP),
                          (Solid){FINISH_RUBBER, trim_of(subject, IVORY)});
    }
}

const Builder sling_builder = {build_sling, move_sling};
