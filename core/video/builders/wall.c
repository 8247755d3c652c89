/* Walls and posts: rails, wire guides, rubber bands and blocks. */
#include "video/builders/builder.h"

/* Walls are lower than a real machine's, so that they hide less of the ball. */
#define RAIL_HEIGHT 17.0f
#define BLOCK_HEIGHT 24.0f
/* A block under a plastic is lower still, to leave a gap in which the plastic's posts show. It is
   under one if this many points round it are, or nearly. */
#define COVERED_HEIGHT 11.0f
#define COVER_SAMPLES 8
#define COVER_SLACK 4.0f
#define POST_HEIGHT 25.0f
#define EDGING_HEIGHT 3.5f
#define POPUP_HEIGHT 24.0f

static bool is_under(const Contour *outline, const Path *cover)
{
    float length = contour_length(outline);
    for (int i = 0; i < COVER_SAMPLES; i++) {
        Vec2 at = contour_at(outline, length * (float)i / COVER_SAMPLES, NULL);
        if (!path_contains(cover, at) && path_distance(cover, at) > COVER_SLACK) {
            return false;
        }
    }
    return true;
}

static bool is_under_plastic(const MeshContext *mesh, const Element *wall)
{
    const Table *table = mesh->bake->table;
    PaintContext context = {.bake = mesh->bake};
    context_spend(context, table->elements.count);
    for (int i = 0; i < table->elements.count && wall->path.count > 0; i++) {
        const Element *other = &table->elements.items[i];
        if (other->type == ELEMENT_PLASTIC && other->layer == wall->layer &&
            context_spend_path(context, &other->path, COVER_SAMPLES) &&
            context_spend_path(context, &wall->path, COVER_SAMPLES) &&
            is_under(wall->path.contours, &other->path)) {
            return true;
        }
    }
    return false;
}

static void build_block(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *wall = subject->element;
    Solid body = block_body(subject);
    Solid edge = block_edging(subject);
    float out = wall->width / 2;
    /* A metal guide is as low as a rail. */
    float height = finish_is_metal(body.finish) ? RAIL_HEIGHT : BLOCK_HEIGHT;
    height = is_under_plastic(mesh, wall) ? COVERED_HEIGHT : height;
    float side = height;
    if (edge.band > 0 && edge.finish == FINISH_RUBBER) {
        mesh_round_path(mesh, &wall->path, rubber_profile(out + 1, 2), edge);
    } else if (edge.band > 0) {
        side -= EDGING_HEIGHT;
        mesh_round_path(mesh, &wall->path, profile_side(out, side, height), edge);
    }
    mesh_round_path(mesh, &wall->path, profile_side(out, 0, side), body);
    build_top(mesh, subject, wall_painter.stand, height, 0);
}

static void build_band(const MeshContext *mesh, const PaintedPart *subject)
{
    const Path *path = &subject->element->path;
    float half = wall_width(subject) / 2;
    Solid post = {FINISH_GLASS, trim_of(subject, accent_of(subject))};
    mesh_round_path(mesh, path, rubber_profile(half, half), body_of(subject, FINISH_RUBBER, IVORY));
    int left = MOST_FITTINGS;
    for (int i = 0; i < mini(path->count, MOST_FITTINGS); i++) {
        const Contour *contour = &path->contours[i];
        for (int point = 0; point < contour->count && left > 0; point++) {
            if (!contour->smooth[point]) {
                build_post(mesh, contour->points[point], maxf(half - 0.6f, 3.2f), POST_HEIGHT,
                           post);
                left--;
            }
        }
    }
}

static void build_wire_guide(const MeshContext *mesh, const PaintedPart *subject)
{
    const Path *path = &subject->element->path;
    float radius = wall_width(subject) / 2;
    Solid body = wall_body(subject);
    int left = MOST_FITTINGS;
    for (int i = 0; i < path->count; i++) {
        const Contour *contour = &path->contours[i];
        mesh_wire(mesh, contour, WIRE_HEIGHT, radius, body);
        float length = contour_length(contour);
        int spans = 1 + (int)(length / LEG_SPACING);
        for (int leg = 0; leg <= spans && left-- > 0; leg++) {
            Vec2 at = contour_at(contour, length * (float)leg / (float)spans, NULL);
            mesh_rod(mesh, vec3_at(at, 0), vec3_at(at, WIRE_HEIGHT), minf(radius, 2), body);
        }
    }
}

/* A thin rail's top is a wire, which keeps its highlight at any size. */
static void build_rail(const MeshContext *mesh, const PaintedPart *subject)
{
    const Path *path = &subject->element->path;
    float half = wall_width(subject) / 2;
    Solid body = wall_body(subject);
    if (2 * half >= BEAM_WIDTH) {
        float top = RAIL_HEIGHT;
        mesh_round_path(mesh, path,
                        PROFILE({half, 0}, {half, top - 2.4f}, {half - 0.7f, top - 0.7f},
                                {half - 2.4f, top}, {0, top}),
                        body);
        return;
    }
    mesh_round_path(mesh, path, profile_side(half, 0, RAIL_HEIGHT - half), body);
    for (int i = 0; i < path->count; i++) {
        const Contour *contour = &path->contours[i];
        mesh_wire(mesh, contour, RAIL_HEIGHT - half, half, body);
        for (int end = 0; end < 2 && !contour->closed; end++) {
            float top = RAIL_HEIGHT;
            mesh_lathe(mesh, contour->points[end * (contour->count - 1)],
                       PROFILE({half, top - half}, {0.7f * half, top - 0.3f * half}, {0, top}),
                       body);
        }
    }
}

static void build_apron(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *wall = subject->element;
    float height = STANDING_HEIGHT + 2;
    mesh_round_path(mesh, &wall->path, profile_side(wall->width / 2, 0, height),
                    apron_body(subject));
    build_top(mesh, subject, wall_painter.stand, height, 0);
}

static void build_wall(const MeshContext *mesh, const PaintedPart *subject)
{
    static BuildFn *const forms[] = {[WALL_APRON] = build_apron,
                                     [WALL_BLOCK] = build_block,
                                     [WALL_BAND] = build_band,
                                     [WALL_WIRE] = build_wire_guide,
                                     [WALL_RAIL] = build_rail};
    forms[wall_form(subject)](mesh, subject);
}

const Builder wall_builder = {build_wall};

static void build_lone_post(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *post = subject->element;
    float radius = maxf(post->radius, 1.5f);
    if (!post_is_ringed(subject)) {
        float bevel = minf(0.6f * radius, 3);
        float top = BLOCK_HEIGHT;
        mesh_lathe(mesh, post->at,
                   PROFILE({radius, 0}, {radius, top - bevel},
                           {radius - 0.3f * bevel, top - 0.3f * bevel}, {radius - bevel, top},
                           {0, top}),
                   pin_body(subject));
        return;
    }
    float ring = minf(0.4f * radius, 5);
    mesh_lathe(mesh, post->at, rubber_profile(radius, ring + 0.5f),
               (Solid){FINISH_RUBBER, trim_of(subject, IVORY)});
    build_post(mesh, post->at, radius - ring, POST_HEIGHT, body_of(subject, FINISH_GLASS, 0));
}

const Builder post_builder = {build_lone_post};

static void move_popup(const MeshContext *mesh, const PaintedPart *subject, float up)
{
    const Element *popup = subject->element;
    float radius = popup->radius;
    float top = lerpf(1.8f, POPUP_HEIGHT, up);
    Solid cap = body_of(subject, FINISH_PLASTIC, 0);
    cap.colour = colour_darker(cap.colour, 0.55f * (1 - up));
    mesh_lathe(
        mesh, popup->at,
        PROFILE({0.88f * radius, 0}, {0.88f * radius, top - 1.5f}, {0.7f * radius, top}, {0, top}),
        cap);
    if (top > 14) {
        mesh_lathe(mesh, popup->at, profile_band(radius + 0.5f, 0.2f * radius, top - 14, top - 5),
                   (Solid){FINISH_RUBBER, trim_of(subject, IVORY)});
    }
}

const Builder popup_builder = {.move = move_popup};
