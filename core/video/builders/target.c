/* Targets, spinners and gates: the switches that stand up or hang. */
#include "video/builders/builder.h"

#include "base/maths.h"
#include "physics/mount.h"
#include "video/looks/wheels.h"

#define TARGET_HEIGHT 27.0f
#define DROP_TARGET_HEIGHT 29.0f
#define TARGET_THICKNESS 4.0f
/* Degrees. A target leans back, so that the eye sees its face even from the side. */
#define TARGET_LEAN 14.0f
#define RECOIL_LEAN 12.0f
#define AXLE_HEIGHT 30.0f
/* From its axle. */
#define SPINNER_ABOVE 7.0f
#define SPINNER_BELOW 19.0f
/* Between the plate and each leg. */
#define SPINNER_GAP 4.0f
#define GATE_DROP 20.0f

/* A plate with a face on it, whose half size is in the face's own units. */
typedef struct Plate {
    Facet face;
    Vec2 half;
    float thickness;
} Plate;

static void build_plate(const MeshContext *mesh, Plate plate, Solid body)
{
    Vec3 back = vec3_scale(vec3_cross(plate.face.right, plate.face.down), -plate.thickness / 2);
    Vec3 halves[] = {vec3_scale(plate.face.right, plate.half.x),
                     vec3_scale(plate.face.down, plate.half.y), back};
    mesh_block(mesh, vec3_along(plate.face.origin, back, 1), halves, body);
}

/* The look's art and label; or, without either, a mark in that colour unless the style is plain. */
static void print_plate(const MeshContext *mesh, const PaintedPart *subject, Plate plate,
                        Colour ground, Colour mark)
{
    const Look *look = &subject->look;
    Box box = {vec_scale(plate.half, -1), plate.half};
    PaintContext print = print_begin(mesh, plate.face, box);
    float size = minf(plate.half.x, plate.half.y);
    print_art(context_moved(print, transform_place(vec_scale(subject->element->at, -1), 0, 1)),
              subject);
    print_words(print, look->label, vec(1.7f * plate.half.x, 1.1f * plate.half.y),
                ink_on(subject, ground));
    if (look->art.count == 0 && look->label[0] == '\0' && look->style != STYLE_PLAIN) {
        Vec2 points[10];
        if (subject->element->type == ELEMENT_SPINNER) {
            context_paint(print, shape_star(points, 5, 0.85f * size, 0.36f * size),
                          paint_solid(mark));
        } else {
            context_paint(print, shape_stroked(shape_circle(vec(0, 0), 0.6f * size), 0.2f * size),
                          paint_solid(mark));
            context_paint(print, shape_circle(vec(0, 0), 0.24f * size), paint_solid(mark));
        }
    }
    print_finish(mesh, print, plate.face);
}

/* The part of a target's face between two heights. */
static Plate target_plate(const Element *target, float bottom, float top, float lean)
{
    Vec2 ahead = heading_vector(target->heading);
    Vec3 down = vec3_at(vec_scale(ahead, sin_deg(lean)), -cos_deg(lean));
    Vec3 foot = vec3_at(vec_along(target->at, ahead, target->length / 2), 0);
    return (Plate){{vec3_along(foot, down, -(bottom + top) / 2),
                    vec3_at(vec_scale(vec_right(ahead), -1), 0), down},
                   {maxf(target->width / 2 - 0.8f, 0.5f), (top - bottom) / 2},
                   maxf(target->length, TARGET_THICKNESS)};
}

static void build_bracket(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *target = subject->element;
    if (mount_is_used(target)) {
        return;
    }
    Plate plate = target_plate(target, 0, 12, 0);
    plate.face.origin =
        vec3_along(plate.face.origin, vec3_at(heading_vector(target->heading), 0), -3);
    plate.half.x *= 0.35f;
    plate.thickness = 2;
    build_plate(mesh, plate, metal(FINISH_STEEL, 0, 0));
}

static void move_target(const MeshContext *mesh, const PaintedPart *subject, float recoil)
{
    Plate plate =
        target_plate(subject->element, 4, TARGET_HEIGHT, TARGET_LEAN + RECOIL_LEAN * recoil);
    Solid body = body_of(subject, FINISH_PLASTIC, 0);
    body.colour = colour_lighter(body.colour, 0.55f * recoil);
    build_plate(mesh, plate, body);
    print_plate(mesh, subject, plate, body.colour, trim_of(subject, ink_on(subject, body.colour)));
}

const Builder target_builder = {build_bracket, move_target};

static void move_vari_target(const MeshContext *mesh, const PaintedPart *subject, float depth)
{
    Element lever = vari_lever(subject->element, depth);
    PaintedPart target = *subject;
    target.element = &lever;
    move_target(mesh, &target, 0);
}

const Builder vari_target_builder = {.move = move_vari_target};

static void build_roto_face(const MeshContext *mesh, const PaintedPart *subject, int face,
                            float turns, Vec2 corner)
{
    const Element *roto = subject->element;
    Element plate_place = {.at = roto->at,
                           .heading = roto_face_heading(roto, face, turns),
                           .width = 2 * corner.x,
                           .length = 2 * corner.y};
    Plate plate = target_plate(&plate_place, 2, TARGET_HEIGHT - 1, 0);
    bool shows = face == roto_face_shown(roto, turns);
    Solid body = {FINISH_PLASTIC,
                  colour_darker(roto_face_colour(roto, face), shows ? 0 : ROTO_UNLIT),
                  .glows = shows};
    PaintedPart printed = *subject;
    /* The cap names the face on show. */
    printed.look.label = shows ? "" : roto->faces.items[face].label;
    printed.look.style = STYLE_PLAIN;
    plate.thickness = 1.5f;
    if (facet_shows(mesh, plate.face)) {
        build_plate(mesh, plate, body);
        print_plate(mesh, &printed, plate, body.colour, ink_on(subject, body.colour));
    }
}

/* Its faces stand round a dark drum, with their corners on its outline, under its cap. */
static void move_roto_target(const MeshContext *mesh, const PaintedPart *subject, float turns)
{
    const Element *roto = subject->element;
    float sine =
        minf(sin_deg(minf(180 / (float)roto->faces.count, 40)), roto->width / 2 / roto->radius);
    Vec2 corner = vec_scale(vec(sine, sqrtf(1 - sine * sine)), roto->radius);
    mesh_lathe(mesh, roto->at, PROFILE({roto->radius, 0}, {roto->radius, 2}, {0.9f * corner.y, 2}),
               body_of(subject, FINISH_CHROME, 0));
    mesh_lathe(mesh, roto->at, profile_side(0.9f * corner.y, 2, TARGET_HEIGHT),
               (Solid){FINISH_RUBBER, SOOT});
    for (int face = 0; face < roto->faces.count; face++) {
        build_roto_face(mesh, subject, face, turns, corner);
    }
    PaintContext top = sheet_begin(mesh, box_around(roto->at, roto->radius + 2), TARGET_HEIGHT);
    paint_roto_cap(top, subject, turns);
    sheet_finish(mesh, top, TARGET_HEIGHT, 0);
}

const Builder roto_target_builder = {.move = move_roto_target};

static void move_drop_target(const MeshContext *mesh, const PaintedPart *subject, float down)
{
    float top = lerpf(DROP_TARGET_HEIGHT, 1.8f, down);
    Plate plate = target_plate(subject->element, 0, top, TARGET_LEAN * (1 - down));
    Solid body = body_of(subject, FINISH_PLASTIC, DROP_TARGET_COLOUR);
    body.colour = colour_darker(body.colour, 0.6f * down);
    build_plate(mesh, plate, body);
    if (down < 0.5f) {
        plate = target_plate(subject->element, maxf(top - 24, 0), top, TARGET_LEAN * (1 - down));
        print_plate(mesh, subject, plate, body.colour,
                    trim_of(subject, ink_on(subject, body.colour)));
    }
}

const Builder drop_target_builder = {.move = move_drop_target};

/* The wire that a spinner or gate hangs from, on a leg at each end. It runs in that far from each.
 */
static void build_axle(const MeshContext *mesh, const Element *element, float length)
{
    Vec2 right = vec_right(heading_vector(element->heading));
    Solid chrome = metal(FINISH_CHROME, 0, 0);
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec2 end = vec_along(element->at, right, (float)hand * element->width / 2);
        Vec3 top = vec3_at(end, AXLE_HEIGHT);
        mesh_rod(mesh, top, vec3_along(top, vec3_at(right, 0), (float)-hand * length), 1.2f,
                 chrome);
        mesh_rod(mesh, vec3_at(end, 0), top, 1.6f, chrome);
        build_nut(mesh, end, 2.4f, AXLE_HEIGHT - 1.5f);
    }
}

/* Its axle stops at the plate, or it would show through the lettering. */
static void build_spinner(const MeshContext *mesh, const PaintedPart *subject)
{
    build_axle(mesh, subject->element, SPINNER_GAP);
}

static void move_spinner(const MeshContext *mesh, const PaintedPart *subject, float turns)
{
    const Element *spinner = subject->element;
    Vec2 ahead = heading_vector(spinner->heading);
    Vec3 hang = vec3_at(vec_scale(ahead, sin_deg(360 * turns)), -cos_deg(360 * turns));
    Vec3 middle =
        vec3_along(vec3_at(spinner->at, AXLE_HEIGHT), hang, (SPINNER_BELOW - SPINNER_ABOVE) / 2);
    Vec2 right = vec_right(heading_vector(readable_heading(spinner->heading)));
    Plate plate = {{middle, vec3_at(right, 0), hang},
                   {maxf(spinner->width / 2 - SPINNER_GAP, 2), (SPINNER_ABOVE + SPINNER_BELOW) / 2},
                   1.6f};
    Solid body = body_of(subject, FINISH_PAINT, IVORY);
    Colour mark = trim_of(subject, accent_of(subject));
    if (!facet_shows(mesh, plate.face)) {
        Colour front = body.colour;
        body.colour = mark;
        mark = front;
        plate.face.down = vec3_scale(hang, -1);
    }
    /* It is lit as if by the lamps round it, or its face would be the dullest thing in its lane. */
    body.colour = colour_lighter(body.colour, 0.1f);
    build_plate(mesh, plate, body);
    print_plate(mesh, subject, plate, body.colour, mark);
}

const Builder spinner_builder = {build_spinner, move_spinner};

static void build_gate(const MeshContext *mesh, const PaintedPart *subject)
{
    build_axle(mesh, subject->element, subject->element->width / 2);
}

/* A loop of wire, which the ball swings up toward the way through. */
static void move_gate(const MeshContext *mesh, const PaintedPart *subject, float open)
{
    const Element *gate = subject->element;
    Vec2 ahead = heading_vector(gate->heading);
    Vec3 across = vec3_at(vec_scale(vec_right(ahead), maxf(gate->width / 2 - 4, 2)), 0);
    float swing = lerpf(15, 85, open);
    Vec3 axle = vec3_at(gate->at, AXLE_HEIGHT);
    Vec3 low =
        vec3_along(axle, vec3_at(vec_scale(ahead, sin_deg(swing)), -cos_deg(swing)), GATE_DROP);
    Vec3 loop[] = {vec3_along(axle, across, -1), vec3_along(low, across, -0.7f),
                   vec3_along(low, across, 0.7f), vec3_along(axle, across, 1)};
    for (int i = 1; i < COUNT_OF(loop); i++) {
        mesh_rod(mesh, loop[i - 1], loop[i], 1.15f, body_of(subject, FINISH_CHROME, 0));
    }
}

const Builder gate_builder = {build_gate, move_gate};
