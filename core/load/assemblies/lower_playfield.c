/* The "lower_playfield" assembly: flippers, slings, inlanes, outlanes, apron and drain.
 *
 * The left half is written and then mirrored. Lengths here are those of a full-size table, measured
 * from the point midway between the flippers' pivots.
 */
#include "base/maths.h"
#include "load/assemblies/assemblies.h"
#include "load/assemblies/element_writer.h"
#include "load/assemblies/pieces.h"

/* The same as a flipper's own defaults. */
#define PIVOT_RADIUS 11.1f
#define TIP_RADIUS 6.35f
#define REST_ANGLE 31.0f
/* The guide between inlane and outlane. It ends only GUIDE_LIP above the flipper, so that a ball
   rolls on without a hop. */
#define GUIDE_WIDTH 5.0f
#define GUIDE_LIP 0.3f
#define GUIDE_FOOT 15.0f
#define GUIDE_POST 4.5f
/* The post is this far below the top of the sling, which shields it. */
#define POST_DROP 8.0f
/* The shoulder is where the side wall curls in above an outlane. Its face starts LENGTH times its
   depth up the wall and ends at a slope of RAKE to one, so that a ball hugging the wall clears the
   guide's post at any speed. */
#define SHOULDER_LENGTH 3.2f
#define SHOULDER_RAKE 2.0f
#define SLING_POST 5.5f
#define SLING_BACK 79.0f
/* The sling's lowest post stands this far outside the pivot, which leaves room for a cradle. */
#define SLING_SETBACK 2.0f
/* The width beyond each pivot that the lanes and a sling of the usual size take. */
#define USUAL_WING 137.0f
#define APRON_ANGLE 27.0f
#define DRAIN_HALF_WIDTH 24.0f
/* In ball diameters: the widest gap between zipped flippers that surely stops a ball. */
#define WIDEST_ZIPPED 0.85f

/* Format 2 is made for trapping. A tight bend takes the speed off an inlane ball, and a flipper
   that rises 30° above level holds what is left. A classic flipper already rises further. */
static const struct {
    float bend;
    float sweeps[3]; /* by Model */
    const char *guide_material;
} format_defaults[TABLE_FORMAT + 1] = {
    [1] = {66, {66, 51, 51}, "metal"},
    [2] = {18, {66, 61, 61}, "inlane"},
};

typedef struct LowerPlan {
    float y, spacing, flipper_length, width, inlane, outlane, shoulder, opening, post_rise;
    float bend, sweep, x, span, zipper;
    PieceChanges changes;
    bool centre_post, kickback;
    const char *side_look, *guide_look, *sling_look, *flipper_look, *apron_look;
} LowerPlan;

typedef struct Layout {
    LowerPlan plan; /* at full size */
    Vec2 origin;
    float scale;
    Vec2 pivot;
    Vec2 down_guide, off_guide; /* along the slope that feeds the flipper, and up out of it */
    float far_left;             /* x of the edge of the assembly area */
    float side;                 /* x of the cabinet's wall */
    float outer, guide;         /* x of the outlane's outer side, and the inlane's */
    float guide_width, guide_foot, sling_post;
    float sling_top;
    const char *guide_material;
} Layout;

static Vec2 placed(const Layout *layout, float x, float y)
{
    return vec_along(layout->origin, vec(x, y), layout->scale);
}

static Vec2 placed_at(const Layout *layout, Vec2 p) { return placed(layout, p.x, p.y); }

static Vec2 sized(const Layout *layout, float length)
{
    return vec(length * layout->scale, length * layout->scale);
}

/* The point at x of the line that runs this far above the guide's slope. */
static Vec2 above_slope(const Layout *layout, float x, float height)
{
    Vec2 on = vec_along(layout->pivot, layout->off_guide, PIVOT_RADIUS + GUIDE_LIP + height);
    return vec_along(on, layout->down_guide, (x - on.x) / layout->down_guide.x);
}

static Vec2 guide_post(const Layout *layout)
{
    return vec(layout->guide - layout->guide_width / 2,
               layout->sling_top + POST_DROP - layout->plan.post_rise);
}

/* How far each flipper goes to close the gap. It stays in line with its guide, since a step up from
   the guide to the pivot would hold a ball. */
static Vec2 zipper_shift(const Layout *layout)
{
    float tip = layout->pivot.x + layout->plan.flipper_length * cos_deg(REST_ANGLE) + TIP_RADIUS;
    return vec_scale(layout->down_guide, (-layout->plan.zipper / 2 - tip) / layout->down_guide.x);
}

static void write_flipper(ElementWriter *writer, const Layout *layout)
{
    bool zips = layout->plan.zipper > 0;
    if (zips) {
        writer->piece = "zipper";
        WRITE_ELEMENT(writer, "'type':'slide','name':'zipper','at':[@]", layout->origin);
    }
    char pattern[160];
    text_format(
        pattern, sizeof pattern, "%s%s",
        "'type':'flipper','name':'left_flipper','mirror':true,'at':[@],'length':$,'sweep':$",
        zips ? ",'slide':'zipper','shift':[@]" : "");
    writer->piece = "flipper";
    writer->look = layout->plan.flipper_look;
    WRITE_ELEMENT(writer, pattern, placed_at(layout, layout->pivot),
                  sized(layout, layout->plan.flipper_length), vec(layout->plan.sweep, 0),
                  vec_scale(zipper_shift(layout), layout->scale));
}

/* The outline runs down the inlane's side, round the bend, along the slope, round the flipper's
   pivot, and back up the outlane's side. */
static void write_guide(ElementWriter *writer, const Layout *layout)
{
    float x = layout->guide;
    float back = x - layout->guide_width;
    float top = guide_post(layout).y;
    Vec2 bend_centre = above_slope(layout, x + layout->plan.bend, layout->plan.bend);
    Vec2 bend_end = vec_along(bend_centre, layout->off_guide, -layout->plan.bend);
    float foot_bend = layout->plan.bend + layout->guide_width;
    Vec2 foot_centre = above_slope(layout, back + foot_bend, foot_bend - layout->guide_foot);
    Vec2 foot_end = vec_along(foot_centre, layout->off_guide, -foot_bend);
    float socket = PIVOT_RADIUS + 2 * GUIDE_LIP;
    Vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        float out = PIVOT_RADIUS + GUIDE_LIP - (float)i * layout->guide_foot;
        Vec2 beside = vec_along(layout->pivot, layout->off_guide, out);
        ends[i] =
            vec_along(beside, layout->down_guide, -sqrtf(maxf(socket * socket - out * out, 0)));
    }
    writer->piece = "guide";
    writer->look = layout->plan.guide_look;
    char pattern[160];
    text_format(pattern, sizeof pattern,
                "'type':'wall','mirror':true,'material':'%s',"
                "'path':'M@ L@ A@ 0 0 0 @ L@ A@ 0 0 0 @ L@ A@ 0 0 1 @ L@ Z'",
                layout->guide_material);
    WRITE_ELEMENT(writer, pattern, placed(layout, x, top), placed(layout, x, bend_centre.y),
                  sized(layout, layout->plan.bend), placed_at(layout, bend_end),
                  placed_at(layout, ends[0]), sized(layout, socket), placed_at(layout, ends[1]),
                  placed_at(layout, foot_end), sized(layout, foot_bend),
                  placed(layout, back, foot_centre.y), placed(layout, back, top));
    writer->piece = "post";
    WRITE_ELEMENT(writer, "'type':'post','mirror':true,'at':[@],'radius':$",
                  placed_at(layout, guide_post(layout)),
                  sized(layout, maxf(GUIDE_POST, layout->guide_width / 2)));
}

static Vec2 sling_heel(const Layout *layout)
{
    return above_slope(layout, layout->guide + layout->plan.inlane + layout->sling_post,
                       layout->plan.inlane + layout->sling_post + 3);
}

static void write_sling(ElementWriter *writer, const Layout *layout)
{
    Vec2 heel = sling_heel(layout);
    Vec2 toe = above_slope(layout, layout->pivot.x - SLING_SETBACK,
                           layout->plan.inlane + layout->sling_post);
    writer->piece = "sling";
    writer->look = layout->plan.sling_look;
    WRITE_ELEMENT(writer,
                  "'type':'sling','name':'left_sling','mirror':true,'width':$,'path':'M@ L@ L@ Z'",
                  sized(layout, 2 * layout->sling_post), placed(layout, heel.x, layout->sling_top),
                  placed_at(layout, toe), placed_at(layout, heel));
}

static void write_lanes(ElementWriter *writer, const Layout *layout)
{
    const LowerPlan *plan = &layout->plan;
    float y = layout->sling_top + 58;
    float outlane = layout->outer + plan->outlane / 2;
    writer->piece = "inlane";
    WRITE_ELEMENT(writer, "'type':'rollover','name':'left_inlane','mirror':true,'at':[@]",
                  placed(layout, layout->guide + plan->inlane / 2, y));
    writer->piece = "outlane";
    WRITE_ELEMENT(writer, "'type':'rollover','name':'left_outlane','mirror':true,'at':[@]",
                  placed(layout, outlane, y));
    if (plan->kickback) {
        writer->piece = "kickback";
        WRITE_ELEMENT(writer, "'type':'kickback','name':'kickback','at':[@]",
                      placed(layout, outlane, y + 60));
    }
}

/* The outlane's outer wall curls in round the guide's post, and so hides the lane from a ball that
   a sling has thrown across the table. Its upper face turns balls toward the inlane. */
static void write_side(ElementWriter *writer, const Layout *layout, float bottom)
{
    Vec2 post = guide_post(layout);
    float curl = post.x - layout->outer;
    float inward = curl - minf(layout->plan.shoulder, curl * 0.9f);
    Vec2 toward = vec(-inward / curl, -sqrtf(1 - inward * inward / (curl * curl)));
    float gap = layout->plan.opening > 0 ? minf(layout->plan.opening + GUIDE_POST, curl) : curl;
    Vec2 crest = vec_along(post, toward, gap);
    float reach = crest.x - layout->side;
    if (reach < 1) {
        return;
    }
    writer->piece = "shoulder";
    writer->look = layout->plan.side_look;
    WRITE_ELEMENT(writer, "'type':'wall','mirror':true,'path':'M@ Q@ @ A@ 0 0 0 @ L@ L@ Z'",
                  placed(layout, layout->side, crest.y - SHOULDER_LENGTH * reach),
                  placed(layout, layout->side, crest.y - SHOULDER_RAKE * reach),
                  placed_at(layout, crest), sized(layout, curl),
                  placed(layout, layout->outer, post.y), placed(layout, layout->outer, bottom),
                  placed(layout, layout->side - 1, bottom));
}

/* Walls funnel the ball to the drain, and it rolls out of sight under the apron. */
static void write_apron(ElementWriter *writer, const Layout *layout, float bottom)
{
    float steepness = sin_deg(APRON_ANGLE) / cos_deg(APRON_ANGLE);
    Vec2 tip =
        vec_along(layout->pivot, heading_vector(90 + REST_ANGLE), layout->plan.flipper_length);
    Vec2 lip = vec(-DRAIN_HALF_WIDTH, tip.y + 48 + (-DRAIN_HALF_WIDTH - tip.x) * steepness);
    Vec2 corner = vec(layout->side, lip.y + (layout->side - lip.x) * steepness);
    Vec2 brow = vec(lip.x - 22, lip.y - 22 * steepness);
    /* The drain also takes a ball that comes down beside an off-centre lower playfield. */
    float far_left = layout->far_left;
    float mouth = minf(lip.y + 6, bottom - 8);
    writer->piece = "funnel";
    WRITE_ELEMENT(writer, "'type':'wall','mirror':true,'material':'metal','path':'M@ L@ L@ L@ Z'",
                  placed_at(layout, corner), placed_at(layout, lip), placed(layout, lip.x, bottom),
                  placed(layout, corner.x, bottom));
    writer->piece = "apron";
    writer->look = *layout->plan.apron_look ? layout->plan.apron_look : "apron";
    WRITE_ELEMENT(writer, "'type':'plastic','path':'M@ L@ L@ L@ L@ L@ Z'",
                  placed_at(layout, corner), placed_at(layout, brow),
                  placed(layout, -brow.x, brow.y), placed(layout, -corner.x, corner.y),
                  placed(layout, -corner.x, bottom), placed(layout, corner.x, bottom));
    writer->piece = "drain";
    WRITE_ELEMENT(writer, "'type':'drain','name':'drain','path':'M@ L@ L@ L@ Z'",
                  placed(layout, far_left, mouth), placed(layout, -corner.x, mouth),
                  placed(layout, -corner.x, bottom), placed(layout, far_left, bottom));
    if (layout->plan.centre_post) {
        writer->piece = "centre_post";
        WRITE_ELEMENT(writer, "'type':'post','name':'centre_post','at':[@],'radius':$",
                      placed(layout, 0, tip.y + 24), sized(layout, 3));
    }
}

/* Converts a length that the table gives to full size. A default is at full size already. */
static float full_size(const Node *node, const char *key, float value, float scale)
{
    return node_member(node, key) ? value / scale : value;
}

static Layout lay_out(const Table *table, const Node *node, LowerPlan plan)
{
    float scale = table->physics->size_scale;
    plan.spacing = full_size(node, "spacing", plan.spacing, scale);
    plan.flipper_length = full_size(node, "flipper_length", plan.flipper_length, scale);
    plan.inlane = full_size(node, "inlane", plan.inlane, scale);
    plan.outlane = full_size(node, "outlane", plan.outlane, scale);
    plan.opening /= scale;
    plan.zipper /= scale;
    plan.changes.has_centre = node_member(node, "x") != NULL;
    plan.changes.centre = plan.changes.has_centre ? plan.x : table->mirror_x;
    plan.post_rise /= scale;
    plan.shoulder = full_size(node, "shoulder", plan.shoulder, scale);
    plan.bend = plan.bend > 0 ? plan.bend / scale : format_defaults[table->format].bend;
    plan.sweep = plan.sweep > 0 ? plan.sweep : format_defaults[table->format].sweeps[table->model];
    float y = plan.y > 0 ? plan.y : table->assembly_area.max.y - BELOW_FLIPPERS * scale;
    Layout layout = {.plan = plan, .origin = vec(plan.changes.centre, y), .scale = scale};
    /* A slanting wall must be √2 times as thick as an upright one to stop the ball. */
    float thinnest = 1.42f * table_model(table)->thinnest_wall / scale;
    layout.guide_material = format_defaults[table->format].guide_material;
    layout.guide_width = maxf(GUIDE_WIDTH, thinnest);
    layout.sling_post = maxf(SLING_POST, thinnest / 2);
    layout.guide_foot = maxf(GUIDE_FOOT, thinnest);
    layout.pivot = vec(-plan.spacing / 2, 0);
    layout.side = -(plan.span > 0 ? plan.span / 2 : playfield_half_width(table)) / scale;
    layout.far_left = plan.changes.has_centre || plan.span > 0
                          ? layout.side
                          : (table->assembly_area.min.x - layout.origin.x) / scale;
    float half_width = plan.width > 0 ? plan.width / 2 / scale : plan.spacing / 2 + USUAL_WING;
    layout.outer = maxf(-half_width, layout.side);
    layout.guide = layout.outer + plan.outlane + layout.guide_width;
    /* The guide is in line with the top of the flipper, which its taper makes a little steeper. */
    float taper = (PIVOT_RADIUS - TIP_RADIUS) / maxf(plan.flipper_length, PIVOT_RADIUS);
    layout.down_guide =
        heading_vector(90 + REST_ANGLE + atan2_deg(taper, sqrtf(1 - taper * taper)));
    layout.off_guide = vec_scale(vec_right(layout.down_guide), -1);
    layout.sling_top = sling_heel(&layout).y - SLING_BACK;
    return layout;
}

/* Rounded up, so that the figure shown is enough. */
static const char *least_text(char out[32], float length)
{
    return text_number(out, 32, (double)ceilf(10 * length) / 10, 1);
}

static bool finish_lower_playfield(Reader *reader, const Node *node, void *out)
{
    const Table *table = reader_table(reader);
    Layout layout = lay_out(table, node, *(const LowerPlan *)out);
    float bottom =
        minf((table->assembly_area.max.y - layout.origin.y) / layout.scale, 1.25f * BELOW_FLIPPERS);
    float ball = 2 * table->physics->ball.radius / layout.scale;
    float opening = layout.plan.opening > 0 ? layout.plan.opening : layout.plan.outlane;
    if (minf(layout.plan.inlane, layout.plan.outlane) < ball + 3 || opening < ball + 1) {
        char least[2][32];
        return reader_error(reader, node->place,
                            "expected room for the ball: an \"inlane\" and \"outlane\" of at least "
                            "%s, and an \"opening\" of at least %s",
                            least_text(least[0], (ball + 3) * layout.scale),
                            least_text(least[1], (ball + 1) * layout.scale));
    }
    if (sling_heel(&layout).x > layout.pivot.x - ball / 2 || bottom < 0.8f * BELOW_FLIPPERS) {
        return reader_error(
            reader, node->place,
            "expected room for the slings and the drain: make the table or \"width\" "
            "larger, or the ball, \"spacing\", \"inlane\", \"outlane\" or \"y\" smaller");
    }
    if (layout.plan.zipper > WIDEST_ZIPPED * ball ||
        (layout.plan.zipper > 0 && zipper_shift(&layout).x <= 0)) {
        char most[32];
        return reader_error(
            reader, reader_place(node, "zipper"),
            "expected a gap of less than %s, and less than the flippers leave when apart",
            least_text(most, WIDEST_ZIPPED * ball * layout.scale));
    }
    ElementWriter writer = {""};
    write_side(&writer, &layout, bottom);
    write_apron(&writer, &layout, bottom);
    write_guide(&writer, &layout);
    write_sling(&writer, &layout);
    write_lanes(&writer, &layout);
    write_flipper(&writer, &layout);
    return pieces_read(reader, writer_elements(reader, &writer, node), layout.plan.changes);
}

/* A default of 0 means that the value is computed, so the reference shows no default. */
#define PLAN_FIELD(key, usual, help)                                                               \
    {                                                                                              \
#key, FIELD_NUMBER, offsetof(LowerPlan, key), help, .inherits = (usual) == 0,              \
                                                            .fallback = (usual), .max = 4000       \
    }

static const Field lower_playfield_fields[] = {
    PLAN_FIELD(y, 0, "Of the flippers' pivots: 108 above the bottom of the table if left out."),
    PLAN_FIELD(spacing, 166, "Between the pivots. The gap between the tips is 122 less."),
    {"flipper_length", FIELD_NUMBER, offsetof(LowerPlan, flipper_length),
     "From a pivot to the centre of the tip.", .fallback = 63.5, .min = 2, .max = 300},
    PLAN_FIELD(width, 0,
               "From one outlane's outer side to the other's: spacing + 274 if left out, or as "
               "much as fits. More makes the slings wider."),
    PLAN_FIELD(inlane, 34, "The width of an inlane."),
    PLAN_FIELD(outlane, 34, "The width of an outlane."),
    PLAN_FIELD(
        shoulder, 24,
        "How far the side wall curls in over an outlane, up to 32. More is kinder; 0 is none."),
    PLAN_FIELD(opening, 0,
               "The gap between the shoulder and the guide's post, if less than an outlane's. Less "
               "is kinder."),
    {"post_rise", FIELD_NUMBER, offsetof(LowerPlan, post_rise),
     "Raises the top of each guide, and the shoulder with it.", .min = -20, .max = 150},
    {"bend", FIELD_NUMBER, offsetof(LowerPlan, bend),
     "The radius of the bend at an inlane's foot: 18, or 66 in format 1. A tight one slows the "
     "ball.",
     .inherits = true, .min = 1, .max = 80},
    {"sweep", FIELD_NUMBER, offsetof(LowerPlan, sweep),
     "Degrees that the flippers swing: 61, or 51 in format 1, or 66 on a classic table. More traps "
     "more balls.",
     .inherits = true, .min = 30, .max = 80},
    LOOK_FIELD(LowerPlan, side_look, "The name of a look for the side walls."),
    LOOK_FIELD(LowerPlan, guide_look, "The name of a look for the inlane guides."),
    LOOK_FIELD(LowerPlan, sling_look, "The name of a look for the slings."),
    LOOK_FIELD(LowerPlan, flipper_look, "The name of a look for the flippers."),
    LOOK_FIELD(LowerPlan, apron_look, "The name of a look for the apron."),
    {"centre_post", FIELD_FLAG, offsetof(LowerPlan, centre_post),
     "Adds centre_post, below the gap between the flippers."},
    {"kickback", FIELD_FLAG, offsetof(LowerPlan, kickback),
     "Adds kickback, in the left outlane. It is off until a rule activates it."},
    PLAN_FIELD(zipper, 0,
               "Adds the slide zipper, which closes the gap between the flippers' tips to this."),
    PLAN_FIELD(x, 0, "Of its centre line, if that is not the table's."),
    PLAN_FIELD(span, 0, "Between the side walls that it fills, if those are not the cabinet's."),
    {"prefix", FIELD_TEXT, offsetof(LowerPlan, changes.prefix),
     "Goes before each name that it gives, so that a table can have several.", .max = 20},
    {"pieces", FIELD_CUSTOM, offsetof(LowerPlan, changes.pieces),
     "For any piece, such as flipper or left_post: false to leave it out, or keys of its own and "
     "an `offset`, written as for the left side.",
     .custom = &pieces_type},
    {NULL},
};

const Record lower_playfield_record = {
    "lower_playfield",
    "The usual bottom of a table. It names drain and, for left and right, left_flipper, "
    "left_sling, left_inlane and left_outlane.",
    sizeof(LowerPlan), lower_playfield_fields, .finish = finish_lower_playfield};
