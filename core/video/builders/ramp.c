/* Ramps: tinted plastic troughs, wire tracks, and railway track on trestles. */
#include "video/builders/builder.h"

#include "base/maths.h"

/* The lengths between one cross-section and the next, and between fittings. */
#define STEP_LENGTH 8.0f
#define MOST_STEPS 2048
#define HOOP_SPACING 46.0f
#define TIE_SPACING 21.0f
#define TRESTLE_SPACING 120.0f
#define PROP_SPACING 130.0f
#define CHEVRON_SPACING 42.0f
#define MOST_CHEVRONS 3
/* Low enough for a track to cross above a trough. */
#define SIDE_HEIGHT 14.0f
#define SIDE_WIDTH 2.6f
/* How far a bed goes from its own opacity toward solid, on the floor and once it is clear of the
   walls. Seen through a low bed, their edges would look like steps in the ramp. */
#define LOW_CLOUDING 0.9f
#define HIGH_CLOUDING 0.4f
#define CLEAR_HEIGHT 40.0f
/* Along a trough, from one band of reflected light to the next. */
#define SHEEN_SPACING 150.0f
#define WIRE_RADIUS 1.45f
#define GUARD_HEIGHT 12.0f
#define FLAP_LENGTH 16.0f
#define GIRDER_RADIUS 2.3f
#define TIE_OVERHANG 4.0f
/* In pixels for each unit. Below it, ties and guard wires would be only noise. */
#define DETAIL_SCALE 0.45f

typedef struct Track {
    const MeshContext *mesh;
    const PaintedPart *subject;
    const Contour *line;
    float length, half;
} Track;

/* A line across the ramp, on its bed. */
typedef struct CrossSection {
    Vec3 at, ahead;
    Vec2 right;
} CrossSection;

static Vec3 track_point(const Track *track, float along)
{
    track->mesh->bake->budget -= track->line->count;
    return vec3_at(contour_at(track->line, along, NULL),
                   ramp_height_at(track->subject->element, along / track->length));
}

static CrossSection section_at(const Track *track, float along)
{
    Vec3 ahead = vec3_unit(vec3_sub(track_point(track, along + STEP_LENGTH / 2),
                                    track_point(track, along - STEP_LENGTH / 2)));
    return (CrossSection){track_point(track, along), ahead, vec_right(vec_unit(vec3_plan(ahead)))};
}

static Vec3 section_point(CrossSection section, float across, float above)
{
    return vec3_at(vec_along(vec3_plan(section.at), section.right, across), section.at.z + above);
}

/* How many equal spans of about that length the track has. None once the budget is spent. */
static int spans_of(const Track *track, float spacing)
{
    return track->mesh->bake->budget > 0
               ? (int)clampf(track->length / spacing + 0.5f, 1, MOST_STEPS)
               : 0;
}

static CrossSection section_in(const Track *track, float span, int spans)
{
    return section_at(track, track->length * span / (float)spans);
}

/* Runs a wire along each side, that far from the middle and above the bed. */
static void run_wires(const Track *track, float across, float above, float radius, Solid material)
{
    Wire wires[] = {{track->mesh, material, radius}, {track->mesh, material, radius}};
    int steps = spans_of(track, STEP_LENGTH);
    for (int step = 0; steps > 0 && step <= steps; step++) {
        CrossSection section = section_in(track, (float)step, steps);
        wire_to(&wires[0], section_point(section, -across, above), section.ahead);
        wire_to(&wires[1], section_point(section, across, above), section.ahead);
    }
}

/* A trough is dark at the floor and grows lighter and clearer as it climbs, which shows its slope.
 */
static Colour trough_colour(const Track *track, Colour colour, float along, float height)
{
    float climb = smooth_step(0, CLEAR_HEIGHT, height);
    float wave = sin_deg(360 * along / SHEEN_SPACING - 120);
    Colour lit = colour_lighter(colour_darker(colour, 0.42f * (1 - climb)),
                                0.3f * smooth_step(0.6f, 1, wave));
    float clouding = lerpf(LOW_CLOUDING, HIGH_CLOUDING, climb);
    return colour_fade(lit, lerpf(ramp_bed_opacity(track->subject), 1, clouding));
}

/* Carries a profile along the right half, and its mirror image along the left. */
static void run_profile(const Track *track, Profile profile, Solid material)
{
    Sweep halves[2];
    sweep_start(&halves[0], track->mesh, profile, material);
    sweep_start(&halves[1], track->mesh, profile, material);
    int steps = spans_of(track, STEP_LENGTH);
    for (int step = 0; steps > 0 && step <= steps; step++) {
        CrossSection section = section_in(track, (float)step, steps);
        float along = track->length * (float)step / (float)steps;
        halves[0].material.colour = halves[1].material.colour =
            trough_colour(track, material.colour, along, section.at.z);
        sweep_to(&halves[0], section.at, section.right);
        sweep_to(&halves[1], section.at, vec_scale(section.right, -1));
    }
}

static bool shows_detail(const Track *track)
{
    Vec3 middle = track_point(track, track->length / 2);
    return projection_scale(track->mesh->projection, vec3_plan(middle), middle.z) >= DETAIL_SCALE;
}

static void next_solid(const Track *track) { mesh_next_solid(track->mesh, track->line->points[0]); }

/* A block that lies across the ramp, with its top that far above the bed. */
static void build_crosspiece(const Track *track, CrossSection section, Vec3 half, float top,
                             Solid material)
{
    Vec3 halves[] = {vec3_at(vec_scale(section.right, half.x), 0),
                     vec3_scale(section.ahead, half.y),
                     {0, 0, half.z}};
    mesh_block(track->mesh, section_point(section, 0, top - half.z), halves, material);
}

/* A leg from a point of the track down to the floor, unless it would stand on another ramp. */
static void build_leg(const Track *track, Vec3 head, float radius, Solid material)
{
    const Table *table = track->subject->table;
    PaintContext context = {.bake = track->mesh->bake};
    context_spend(context, table->elements.count);
    for (int i = 0; i < table->elements.count; i++) {
        const Element *other = &table->elements.items[i];
        if (other->type == ELEMENT_RAMP && other != track->subject->element &&
            (!context_spend_path(context, &other->path, 1) ||
             path_distance(&other->path, vec3_plan(head)) < other->width / 2)) {
            return;
        }
    }
    build_support(track->mesh, head, radius, material);
}

/* A leg on each side, that far from the middle and reaching that far above the bed. */
static void build_legs(const Track *track, CrossSection section, Vec2 head, Solid material)
{
    for (int hand = -1; hand <= 1 && section.at.z > LOWEST_PROPPED; hand += 2) {
        build_leg(track, section_point(section, (float)hand * head.x, head.y), 1.7f, material);
    }
}

static void build_props(const Track *track, Vec2 head, Solid material)
{
    int spans = spans_of(track, PROP_SPACING);
    for (int span = 0; span < spans; span++) {
        build_legs(track, section_in(track, (float)span + 0.7f, spans), head, material);
    }
}

static void build_chevrons(const Track *track)
{
    Solid ink = {FINISH_RUBBER, ink_on(track->subject, SOOT), .glows = true};
    MeshContext unshadowed = *track->mesh;
    unshadowed.shadows = NULL;
    float half = track->half;
    for (int i = 1; i <= MOST_CHEVRONS && CHEVRON_SPACING * (float)i + half < track->length; i++) {
        float along = CHEVRON_SPACING * (float)i;
        Vec3 tip = section_point(section_at(track, along + 0.45f * half), 0, 1.5f);
        for (int hand = -1; hand <= 1; hand += 2) {
            Vec3 end = section_point(section_at(track, along), 0.45f * half * (float)hand, 1.5f);
            mesh_rod(&unshadowed, end, tip, 1.6f, ink);
        }
    }
}

static void build_trough(const Track *track)
{
    const PaintedPart *subject = track->subject;
    float half = track->half;
    Solid body = body_of(subject, FINISH_GLASS, TROUGH_COLOUR);
    bool is_glass = body.finish == FINISH_GLASS;
    body.translucence = is_glass ? 0.7f : 0;
    run_profile(track, PROFILE({half, 5}, {0.88f * half, 1.8f}, {0.6f * half, 0.3f}, {0, 0.3f}),
                body);
    Solid side = body;
    side.colour = colour_fade(colour_lighter(body.colour, 0.3f), is_glass ? 0.75f : 1);
    run_profile(track,
                PROFILE({half + SIDE_WIDTH, -1.5f}, {half + SIDE_WIDTH, SIDE_HEIGHT},
                        {half, SIDE_HEIGHT}, {half, 5}),
                side);
    next_solid(track);
    Solid lip = {body.finish, trim_of(subject, colour_lighter(body.colour, 0.45f)),
                 .translucence = body.translucence, .glows = is_glass};
    run_wires(track, half + SIDE_WIDTH / 2, SIDE_HEIGHT, 1.4f, lip);
    /* The two lines that balls have polished along the bed. */
    run_wires(track, 0.62f * half, 0.8f, 0.6f,
              (Solid){FINISH_GLASS, colour_lighter(body.colour, 0.55f), .glows = true});
    Solid steel = metal(FINISH_STEEL, 0, 0);
    build_props(track, vec(half + SIDE_WIDTH + 1.5f, SIDE_HEIGHT - 2), steel);
    if (track_point(track, 0).z < LOWEST_PROPPED) {
        next_solid(track);
        build_crosspiece(track, section_at(track, FLAP_LENGTH / 2 - 2),
                         (Vec3){0.86f * half, FLAP_LENGTH / 2, 0.5f}, 2.4f, steel);
    }
    if (subject->look.style != STYLE_PLAIN) {
        next_solid(track);
        build_chevrons(track);
    }
}

/* A cradle that joins the wires from below, and rises to that height. */
static void build_hoop(const Track *track, CrossSection section, Vec2 rim, float gauge,
                       Solid material)
{
    const Vec2 points[] = {{-rim.x, rim.y}, {-0.92f * rim.x, 1}, {-gauge, -2.4f},
                           {gauge, -2.4f},  {0.92f * rim.x, 1},  rim};
    Wire wire = {track->mesh, material, 0.85f * WIRE_RADIUS};
    for (int i = 0; i < COUNT_OF(points); i++) {
        Vec2 along = vec_sub(points[mini(i + 1, COUNT_OF(points) - 1)], points[maxi(i - 1, 0)]);
        along = vec_unit(along);
        wire_to(&wire, section_point(section, points[i].x, points[i].y),
                vec3_at(vec_scale(section.right, along.x), along.y));
    }
}

/* Four wires, or in a small picture two. */
static void build_wires(const Track *track)
{
    Solid body = body_of(track->subject, FINISH_CHROME, 0);
    Solid hoop = {body.finish, trim_of(track->subject, colour_darker(body.colour, 0.15f))};
    float gauge = minf(WIRE_GAUGE * track->subject->ball, track->half);
    bool detailed = shows_detail(track);
    Vec2 rim = detailed ? vec(track->half, GUARD_HEIGHT) : vec(lerpf(gauge, track->half, 0.5f), 4);
    int spans = spans_of(track, detailed ? HOOP_SPACING : 1.5f * HOOP_SPACING);
    for (int span = 0; spans > 0 && span <= spans; span++) {
        build_hoop(track, section_in(track, (float)span, spans), rim, gauge, hoop);
    }
    build_legs(track, section_at(track, track->length), vec(0.92f * rim.x, 1), body);
    next_solid(track);
    run_wires(track, rim.x, rim.y, WIRE_RADIUS, body);
    if (detailed) {
        run_wires(track, gauge, 0, WIRE_RADIUS,
                  (Solid){body.finish, colour_darker(body.colour, 0.25f)});
    }
}

static void build_ties(const Track *track, float reach, Colour colour)
{
    int spans = spans_of(track, TIE_SPACING);
    for (int span = 0; span < spans; span++) {
        /* Varies the shade from tie to tie, as weathering would. */
        Solid wood = {FINISH_WOOD, colour_darker(colour, 0.04f * (float)(span * 7 % 5))};
        build_crosspiece(track, section_in(track, (float)span + 0.5f, spans),
                         (Vec3){reach, 3.2f, 0.8f}, -0.4f, wood);
    }
}

/* Open enough to see the table through. A girder of the ties' colour under each rail tells one
   railway from another, even where there are no ties. */
static void build_railway(const Track *track)
{
    Colour timber = trim_of(track->subject, TIMBER_COLOUR);
    Solid girder = {FINISH_RUBBER, colour_darker(timber, 0.18f)};
    float gauge = minf(RAILWAY_GAUGE * track->subject->ball, track->half);
    int spans = spans_of(track, TRESTLE_SPACING);
    for (int span = 0; span < spans; span++) {
        build_legs(track, section_in(track, (float)span + 0.5f, spans), vec(gauge, -2),
                   (Solid){FINISH_WOOD, colour_darker(timber, 0.45f)});
    }
    run_wires(track, gauge, -1.5f, GIRDER_RADIUS, girder);
    if (shows_detail(track)) {
        next_solid(track);
        build_ties(track, minf(gauge + TIE_OVERHANG, track->half), timber);
    }
    next_solid(track);
    run_wires(track, gauge, 2.4f, 0.9f, body_of(track->subject, FINISH_CHROME, 0));
}

static Track track_of(const MeshContext *mesh, const PaintedPart *subject)
{
    const Element *ramp = subject->element;
    return (Track){mesh, subject, ramp->path.contours, maxf(contour_length(ramp->path.contours), 1),
                   maxf(ramp->width, 1) / 2};
}

/* Unlinks those of a pixel's fragments that stand on one step of the bed. */
static void cut_pixel(const Track *track, CrossSection section, int x, int y)
{
    const MeshContext *mesh = track->mesh;
    int32_t *link = fragments_head(mesh->fragments, x, y);
    while (*link != 0) {
        Fragment *fragment = &mesh->fragments->items[*link];
        float height = (float)fragment->height / HEIGHT_STEPS;
        Vec2 at = unproject(mesh->projection, vec((float)x + 0.5f, (float)y + 0.5f), height);
        Vec2 offset = vec_sub(at, vec3_plan(section.at));
        if (height < ROOF_HEIGHT && fabsf(vec_dot(offset, section.right)) < track->half &&
            fabsf(vec_cross(offset, section.right)) < STEP_LENGTH) {
            *link = fragment->next;
        } else {
            link = &fragment->next;
        }
    }
}

void cut_for_ramp(const MeshContext *mesh, const PaintedPart *subject)
{
    int style = subject->look.style;
    if (ramp_slice_count(subject->element) == 0 || style == STYLE_WIRE || style == STYLE_RAILWAY ||
        style == STYLE_HIDDEN) {
        return;
    }
    Track track = track_of(mesh, subject);
    int steps = spans_of(&track, STEP_LENGTH);
    for (int step = 1; step < steps && mesh->bake->budget > 0; step++) {
        CrossSection section = section_in(&track, (float)step, steps);
        if (section.at.z >= STANDING_HEIGHT) {
            continue;
        }
        Box box = box_around(vec3_plan(section.at), track.half + STEP_LENGTH);
        Rect area =
            rect_overlap(mesh_area(mesh->projection, box, 0, ROOF_HEIGHT), mesh->fragments->area);
        mesh->bake->budget -= area.width * area.height;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                cut_pixel(&track, section, x, y);
            }
        }
    }
}

static bool track_hides(const Track *track, Vec3 point)
{
    Vec3 eye = track->mesh->projection->eye;
    int steps = spans_of(track, 2 * STEP_LENGTH);
    for (int step = 0; steps > 0 && step <= steps; step++) {
        Vec3 bed = track_point(track, track->length * (float)step / (float)steps);
        Vec2 sight =
            vec_lerp(vec3_plan(point), vec3_plan(eye), (bed.z - point.z) / (eye.z - point.z));
        if (bed.z > point.z && vec_length(vec_sub(sight, vec3_plan(bed))) < 1.5f * track->half) {
            return true;
        }
    }
    return false;
}

bool ramp_hides(const MeshContext *mesh, Vec3 point)
{
    const Table *table = mesh->bake->table;
    mesh->bake->budget -= table->elements.count;
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        if (element->type != ELEMENT_RAMP || ramp_slice_count(element) == 0) {
            continue;
        }
        PaintedPart subject = subject_of(table, i);
        Track track = track_of(mesh, &subject);
        if (subject.look.style != STYLE_HIDDEN && track_hides(&track, point)) {
            return true;
        }
    }
    return false;
}

static void build_ramp(const MeshContext *mesh, const PaintedPart *subject)
{
    if (ramp_slice_count(subject->element) == 0) {
        return;
    }
    Track track = track_of(mesh, subject);
    if (subject->look.style == STYLE_WIRE) {
        build_wires(&track);
    } else if (subject->look.style == STYLE_RAILWAY) {
        build_railway(&track);
    } else {
        build_trough(&track);
    }
}

const Builder ramp_builder = {build_ramp};
