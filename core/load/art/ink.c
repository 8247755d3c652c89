/* Reads fills and strokes: colours, gradients, noise and patterns. */
#include "base/random.h"
#include "format/reader.h"
#include "load/art/records.h"
#include "video/canvas/blend.h"

#define MAX_STOPS 32
#define MAX_DETAIL 4
/* Layered noise seldom strays far from its mean, so it is stretched to reach the end colours. */
#define NOISE_CONTRAST 1.7f

#define PAINT(member) offsetof(ArtPaint, member)

const NameSpace art_paint_names = {"paint", true};

static bool make_stops(Reader *reader, const Node *node, ArtPaint *paint)
{
    int count = paint->colours.count;
    const float *positions = paint->positions.items;
    if (count < 2) {
        return reader_error(reader, reader_place(node, "colours"), "expected two colours or more");
    }
    if (paint->positions.count != 0 && paint->positions.count != count) {
        return reader_error(reader, reader_place(node, "stops"),
                            "expected one stop for each of the %d colours", count);
    }
    paint->stops = reader_take(reader, count, sizeof(Stop));
    for (int i = 0; paint->stops && i < count; i++) {
        float at = paint->positions.count > 0 ? positions[i] : (float)i / (float)(count - 1);
        if (i > 0 && at < paint->stops[i - 1].at) {
            return reader_error(reader, reader_place(node, "stops"),
                                "expected stops in rising order");
        }
        paint->stops[i] = (Stop){at, paint->colours.items[i]};
    }
    return paint->stops != NULL;
}

static float lattice(uint32_t seed, int x, int y, int cells)
{
    Random random = {seed + (uint32_t)((y & (cells - 1)) * cells + (x & (cells - 1)))};
    return random_between(&random, -0.5f, 0.5f);
}

static float eased(int offset, int span)
{
    float t = (float)offset / (float)span;
    return t * t * (3 - 2 * t);
}

/* Adds one layer of value noise, which wraps round the tile, to a row. */
static void add_noise(float *row, int y, int cells, uint32_t seed, float weight)
{
    int span = NOISE_SIDE / cells;
    float down = eased(y % span, span);
    float right =
        lerpf(lattice(seed, 0, y / span, cells), lattice(seed, 0, y / span + 1, cells), down);
    for (int cell = 0; cell < cells; cell++) {
        float left = right;
        right = lerpf(lattice(seed, cell + 1, y / span, cells),
                      lattice(seed, cell + 1, y / span + 1, cells), down);
        for (int x = 0; x < span; x++) {
            row[cell * span + x] += weight * lerpf(left, right, eased(x, span));
        }
    }
}

static bool make_noise(Reader *reader, ArtPaint *paint)
{
    Pixel *pixels = reader_take(reader, (size_t)NOISE_SIDE * NOISE_SIDE, sizeof(Pixel));
    if (!pixels) {
        return false;
    }
    Pixel ramp[RAMP_SIZE];
    Paint colours = paint_stops(paint_solid(0), paint->stops, paint->colours.count);
    paint_ramp(&colours, ramp);
    for (int y = 0; y < NOISE_SIDE; y++) {
        float row[NOISE_SIDE] = {0};
        for (int layer = 0; layer < paint->detail; layer++) {
            uint32_t seed = random_scramble((uint32_t)(paint->seed * MAX_DETAIL + layer));
            add_noise(row, y, NOISE_CELLS << layer, seed, NOISE_CONTRAST / (float)(2 << layer));
        }
        for (int x = 0; x < NOISE_SIDE; x++) {
            pixels[y * NOISE_SIDE + x] = ramp[cover_of(row[x] + 0.5f)];
        }
    }
    paint->noise = (Canvas){pixels, {0, 0, NOISE_SIDE, NOISE_SIDE}, NOISE_SIDE};
    return true;
}

static bool finish_linear(Reader *reader, const Node *node, void *out)
{
    ArtPaint *paint = out;
    if (paint->geometry.count != 1 && paint->geometry.count != 4) {
        return reader_error(reader, reader_place(node, "linear"),
                            "expected a heading or [x1, y1, x2, y2]");
    }
    return make_stops(reader, node, paint);
}

static bool finish_radial(Reader *reader, const Node *node, void *out)
{
    ArtPaint *paint = out;
    if (paint->geometry.count == 0 || paint->geometry.count == 2) {
        return reader_error(reader, reader_place(node, "radial"),
                            "expected a share of the shape, [x, y, radius] or [x, y, rx, ry]");
    }
    return make_stops(reader, node, paint);
}

static bool finish_noise(Reader *reader, const Node *node, void *out)
{
    return make_stops(reader, node, out) && make_noise(reader, out);
}

#define COLOUR_FIELDS                                                                              \
    {"colours",        FIELD_COLOUR,        PAINT(colours),   "The colours, from first to last.",  \
     .required = true, .shape = FIELD_LIST, .most = MAX_STOPS},                                    \
    {                                                                                              \
        "stops", FIELD_NUMBER, PAINT(positions),                                                   \
            "Where each colour lies, from 0 to 1. They are evenly spaced without this.",           \
            .max = 1, .shape = FIELD_LIST, .most = MAX_STOPS                                       \
    }

static const Record linear_record = {
    "linear", "Colours that change along a line.", sizeof(ArtPaint),
    (const Field[]){
        {"linear", FIELD_NUMBER, PAINT(geometry),
         "The heading in which it crosses the shape (180 is downward), or [x1, y1, x2, y2].",
         .required = true, .shape = FIELD_LIST, .most = 4},
        COLOUR_FIELDS,
        {0}},
    .finish = finish_linear};

static const Record radial_record = {
    "radial", "Colours that change outward from a point.", sizeof(ArtPaint),
    (const Field[]){
        {"radial", FIELD_NUMBER, PAINT(geometry),
         "Its reach from the shape's middle (1 touches the sides), or [x, y, radius], or "
         "[x, y, rx, ry].",
         .required = true, .shape = FIELD_LIST, .most = 4},
        COLOUR_FIELDS,
        {0}},
    .finish = finish_radial};

static const Record noise_record = {
    "noise", "Mottled colours: cloud, stone, paper or, when stretched, wood and brushed metal.",
    sizeof(ArtPaint),
    (const Field[]){
        {"noise", FIELD_CUSTOM, PAINT(size),
         "The size of its blotches, or [width, height]. It repeats after eight of them.",
         .required = true, .custom = &art_size_type},
        COLOUR_FIELDS,
        {"detail", FIELD_INTEGER, PAINT(detail), "1 is smooth, and more is rougher.",
         .fallback = MAX_DETAIL, .min = 1, .max = MAX_DETAIL},
        {"seed", FIELD_INTEGER, PAINT(seed), "Another number gives other blotches."},
        {"turn", FIELD_NUMBER, PAINT(turn), "Degrees clockwise."},
        {0}},
    .finish = finish_noise};

static const Record pattern_record = {
    "pattern", "A tile of art, repeated in every direction.", sizeof(ArtPaint),
    (const Field[]){{"pattern", FIELD_RECORD, PAINT(tile),
                     "The tile's items. What crosses one edge comes in at the other.",
                     .required = true, .shape = FIELD_LIST, .record = &art_item_record},
                    {"size", FIELD_CUSTOM, PAINT(size), "The tile's side, or [width, height].",
                     .required = true, .custom = &art_size_type},
                    {"turn", FIELD_NUMBER, PAINT(turn), "Degrees clockwise."},
                    {0}}};

static const Record *const paint_variants[] = {&linear_record, &radial_record, &noise_record,
                                               &pattern_record, NULL};

const Record art_paint_record = {"paint", "A gradient, noise or pattern.", sizeof(ArtPaint),
                                 .variants = paint_variants, .tag_offset = PAINT(kind)};

/* A list of colours stands for a gradient down the shape. */
static bool read_paint(Reader *reader, const Node *node, void *out)
{
    static const Field colours = {"colours", FIELD_COLOUR, .shape = FIELD_LIST, .most = MAX_STOPS};
    ArtPaint *paint = out;
    if (node->type != NODE_LIST) {
        return reader_record(reader, node, &art_paint_record, paint);
    }
    float *heading = reader_take(reader, 1, sizeof *heading);
    if (!heading || !reader_field(reader, node, &colours, &paint->colours)) {
        return false;
    }
    *heading = 180;
    paint->geometry = (Numbers){heading, 1};
    return make_stops(reader, node, paint);
}

const CustomType art_named_paint_type = {
    "paint, or list of colours",
    "{\"anyOf\": [{\"type\": \"array\"}, {\"$ref\": \"#/$defs/paint\"}]}", sizeof(ArtPaint),
    read_paint};

static bool read_ink(Reader *reader, const Node *node, void *out)
{
    static const Field colour = {"colour", FIELD_COLOUR};
    Ink *ink = out;
    *ink = (Ink){.given = true};
    if (node->type == NODE_OBJECT || node->type == NODE_LIST) {
        ArtPaint *paint = reader_take(reader, 1, sizeof *paint);
        ink->paint = paint;
        return paint && read_paint(reader, node, paint);
    }
    if (node->type == NODE_TEXT && text_same(node->text, "none")) {
        return true;
    }
    if (node->type == NODE_TEXT && node->text[0] != '#') {
        ink->named = reader_find(reader, &art_paint_names, node->text) + 1;
    }
    return ink->named > 0 || reader_field(reader, node, &colour, &ink->colour);
}

const CustomType art_ink_type = {"colour, list of colours, paint's name, paint or \"none\"",
                                 "{\"type\": [\"string\", \"array\", \"object\"]}", sizeof(Ink),
                                 read_ink};
