/* Reads art items, and turns text, stars and ellipses into paths. */
#include "load/art/records.h"

#include "base/maths.h"
#include "format/reader.h"
#include "table/table.h"

#define ELLIPSE_POINTS 96
#define LEAST_SIZE 0.001f

#define ITEM(member) offsetof(ArtItem, member)

void *art_read_allocated(Reader *reader, const Node *node, const Record *record)
{
    void *value = reader_take(reader, 1, record->size);
    return value && reader_record(reader, node, record, value) ? value : NULL;
}

static bool polygon(Reader *reader, const Vec2 *points, int count, bool closed, Path *out)
{
    Contour *contour = reader_take(reader, 1, sizeof *contour);
    const bool *smooth = reader_take(reader, count, sizeof *smooth);
    if (!contour || !smooth) {
        return false;
    }
    *contour = (Contour){points, smooth, count, closed};
    *out = (Path){contour, 1, shape_box_around(shape_points(points, count, closed))};
    return true;
}

static bool check_rect(Reader *reader, Place place, Numbers rect)
{
    if (rect.count != 4 || rect.items[2] < LEAST_SIZE || rect.items[3] < LEAST_SIZE) {
        return reader_error(reader, place, "expected [x, y, width, height], with a size above 0");
    }
    return true;
}

static bool read_rect_path(Reader *reader, const Node *node, Path *out)
{
    static const Field field = {.type = FIELD_NUMBER, .shape = FIELD_LIST, .most = 4};
    Numbers rect = {0};
    Vec2 *corners = reader_take(reader, 4, sizeof *corners);
    if (!corners || !reader_field(reader, node, &field, &rect) ||
        !check_rect(reader, node->place, rect)) {
        return false;
    }
    corners[0] = vec(rect.items[0], rect.items[1]);
    corners[2] = vec_add(corners[0], vec(rect.items[2], rect.items[3]));
    corners[1] = vec(corners[2].x, corners[0].y);
    corners[3] = vec(corners[0].x, corners[2].y);
    return polygon(reader, corners, 4, true, out);
}

static bool read_path(Reader *reader, const Node *node, void *out)
{
    static const Field field = {"path", FIELD_PATH};
    Path *path = out;
    double number = 0;
    if (node->type == NODE_LIST && node->first && node_number(node->first, &number)) {
        return read_rect_path(reader, node, path);
    }
    Transform outer = reader_swap_transform(reader, TRANSFORM_IDENTITY);
    bool read = reader_field(reader, node, &field, path);
    reader_swap_transform(reader, outer);
    return read && (path->count > 0 ||
                    reader_error(reader, node->place, "expected a path that draws something"));
}

const CustomType art_path_type = {
    "path, or [x, y, width, height]",
    "{\"type\": [\"string\", \"array\"], \"items\": {\"type\": [\"number\", \"string\"]}}",
    sizeof(Path), read_path};

static bool read_one_or_two(Reader *reader, const Node *node, double least, Vec2 *out)
{
    Field field = {
        .type = FIELD_NUMBER, .min = least, .max = 100000, .shape = FIELD_LIST, .most = 2};
    Numbers numbers = {0};
    if (!reader_field(reader, node, &field, &numbers)) {
        return false;
    }
    if (numbers.count == 0) {
        return reader_error(reader, node->place, "expected one number or two");
    }
    *out = vec(numbers.items[0], numbers.items[numbers.count - 1]);
    return true;
}

static bool read_size(Reader *reader, const Node *node, void *out)
{
    return read_one_or_two(reader, node, 0.001, out);
}

static bool read_scale(Reader *reader, const Node *node, void *out)
{
    return read_one_or_two(reader, node, -100000, out);
}

#define ONE_OR_TWO "{\"type\": [\"number\", \"array\"], \"items\": {\"type\": \"number\"}}"
const CustomType art_size_type = {"number or pair", ONE_OR_TWO, sizeof(Vec2), read_size};
static const CustomType scale_type = {"number or pair", ONE_OR_TWO, sizeof(Vec2), read_scale};

static bool read_mirror(Reader *reader, const Node *node, void *out)
{
    static const Field line = {"mirror", FIELD_NUMBER};
    ArtMirror *mirror = out;
    double number = 0;
    if (!node_number(node, &number) && node_flag(node, &mirror->on)) {
        mirror->x = reader_table(reader)->mirror_x;
        return true;
    }
    mirror->on = true;
    return reader_field(reader, node, &line, &mirror->x);
}

static const CustomType mirror_type = {"true, or a number", "{\"type\": [\"boolean\", \"number\"]}",
                                       sizeof(ArtMirror), read_mirror};

static bool read_clip(Reader *reader, const Node *node, void *out)
{
    static const Field items = {"clip", FIELD_RECORD, .shape = FIELD_LIST,
                                .record = &art_item_record};
    ArtClip *clip = reader_take(reader, 1, sizeof *clip);
    *(const ArtClip **)out = clip;
    if (!clip) {
        return false;
    }
    const Node *first = node->type == NODE_LIST ? node->first : node;
    return first && first->type == NODE_OBJECT ? reader_field(reader, node, &items, &clip->items)
                                               : read_path(reader, node, &clip->path);
}

static const CustomType clip_type = {"path, [x, y, width, height] or art items",
                                     "{\"type\": [\"string\", \"array\", \"object\"]}",
                                     sizeof(ArtClip *), read_clip};

static const Record halo_record = {
    "halo", "A blurred copy of an item's shape, in one colour, behind it.", sizeof(Halo),
    (const Field[]){
        {"colour", FIELD_COLOUR, offsetof(Halo, colour), "Its colour.", .fallback = 0x00000099},
        {"blur", FIELD_NUMBER, offsetof(Halo, blur), "How far it spreads.", .fallback = 5,
         .max = 1000},
        {"offset", FIELD_PAIR, offsetof(Halo, offset),
         "How far it is moved. Turning or mirroring the item leaves this direction alone."},
        {"strength", FIELD_INTEGER, offsetof(Halo, strength), "How many times it is laid on.",
         .fallback = 1, .min = 1, .max = 4},
        {0}},
    .shorthand = "colour"};

static bool read_halo(Reader *reader, const Node *node, void *out)
{
    const Halo *halo = art_read_allocated(reader, node, &halo_record);
    *(const Halo **)out = halo;
    return halo != NULL;
}

static const CustomType halo_type = {"halo", NULL, sizeof(Halo *), read_halo};

/* A polygon round the origin, from the top, whose points alternate between two ellipses. */
static bool ring_of_points(Reader *reader, int count, Vec2 even, Vec2 odd, Path *out)
{
    Vec2 *points = reader_take(reader, count, sizeof *points);
    for (int i = 0; points && i < count; i++) {
        Vec2 direction = heading_vector(360 * (float)i / (float)count);
        Vec2 radii = i % 2 == 0 ? even : odd;
        points[i] = vec(direction.x * radii.x, direction.y * radii.y);
    }
    return points && polygon(reader, points, count, true, out);
}

static bool finish_star(Reader *reader, const Node *node, void *out)
{
    (void)node;
    ArtItem *item = out;
    Vec2 outer = vec(item->size.x, item->size.x);
    Vec2 inner = vec(item->size.y, item->size.y);
    return ring_of_points(reader, item->points * (inner.x == outer.x ? 1 : 2), outer, inner,
                          &item->path);
}

static bool finish_circle(Reader *reader, const Node *node, void *out)
{
    (void)node;
    ArtItem *item = out;
    return item->size.x == item->size.y ||
           ring_of_points(reader, ELLIPSE_POINTS, item->size, item->size, &item->path);
}

static bool finish_rect(Reader *reader, const Node *node, void *out)
{
    return check_rect(reader, reader_place(node, "rect"), ((ArtItem *)out)->rect);
}

static const Record symbol_record = {
    "symbol", "The items of a symbol, as a group.", sizeof(ArtItem),
    (const Field[]){{"symbol", FIELD_REFERENCE, ITEM(symbol), "Its name among the art's symbols.",
                     .required = true, .names = &art_symbol_names},
                    {0}}};

static const Record image_record = {
    "image", "An embedded picture, with its top left corner at the item's origin.", sizeof(ArtItem),
    (const Field[]){{"image", FIELD_REFERENCE, ITEM(image), "Its name among the art's images.",
                     .required = true, .names = &art_image_names},
                    {"size", FIELD_PAIR, ITEM(size),
                     "Its width and height; a unit a pixel without this.", .max = 100000},
                    {0}}};

static const Record star_record = {
    "star", "A star or a regular polygon, centred on the item's origin and pointing up.",
    sizeof(ArtItem),
    (const Field[]){{"star", FIELD_CUSTOM, ITEM(size),
                     "The radii of its points and of its notches; one radius makes a polygon.",
                     .required = true, .custom = &art_size_type},
                    {"points", FIELD_INTEGER, ITEM(points), "How many points it has.",
                     .fallback = 5, .min = 3, .max = 180},
                    {0}},
    .finish = finish_star};

static const Record circle_record = {
    "circle", "A circle or an ellipse, centred on the item's origin.", sizeof(ArtItem),
    (const Field[]){{"circle", FIELD_CUSTOM, ITEM(size), "Its radius, or [rx, ry].",
                     .required = true, .custom = &art_size_type},
                    {0}},
    .finish = finish_circle};

static const Record rect_record = {
    "rect", "A rectangle.", sizeof(ArtItem),
    (const Field[]){
        {"rect", FIELD_NUMBER, ITEM(rect), "[x, y, width, height].", .required = true,
         .shape = FIELD_LIST, .most = 4},
        {"corner", FIELD_NUMBER, ITEM(corner), "The radius of its corners.", .max = 100000},
        {0}},
    .finish = finish_rect};

static const char *const fill_rule_keywords[] = {"nonzero", "evenodd", NULL};

static const Record path_record = {
    "path", "Any outline.", sizeof(ArtItem),
    (const Field[]){{"path", FIELD_CUSTOM, ITEM(path), "SVG path data.", .required = true,
                     .custom = &art_path_type},
                    {"fill_rule", FIELD_KEYWORD, ITEM(fill_rule),
                     "As in SVG. By nonzero a hole must run the other way round from its shape; "
                     "by evenodd any outline inside another is a hole.",
                     .keywords = fill_rule_keywords},
                    {0}}};

static void begin_item(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    (void)node;
    ((ArtItem *)out)->scale = vec(1, 1);
}

static const char *const cap_keywords[] = {"round", "butt", "square", NULL};
static const char *const blend_keywords[] = {"normal", "add", "multiply", NULL};

const Record art_item_record = {
    "art_item",
    "Something to draw. With no fill or stroke of its own, it takes its group's.",
    sizeof(ArtItem),
    (const Field[]){
        {"at", FIELD_PAIR, ITEM(at), "Where the item's origin goes."},
        {"turn", FIELD_NUMBER, ITEM(turn), "Degrees clockwise about its origin."},
        {"scale", FIELD_CUSTOM, ITEM(scale), "Its scale, or [x, y]; a negative one flips it.",
         .inherits = true, .custom = &scale_type},
        {"mirror", FIELD_CUSTOM, ITEM(mirror),
         "Draws its mirror image too: in the table's mirror line if true, or in the line at this "
         "x.",
         .custom = &mirror_type},
        {"repeat", FIELD_CUSTOM, ITEM(repeat), "Draws many copies.", .custom = &art_repeat_type,
         .record = &art_repeat_record},
        ART_INK_FIELD("fill", ITEM(fill), "What covers its inside."),
        ART_INK_FIELD("stroke", ITEM(stroke), "A line centred on its edge, over the fill."),
        ART_INK_FIELD("outline", ITEM(outline), "A line just outside its edge, under the fill."),
        {"width", FIELD_NUMBER, ITEM(width),
         "Of the stroke and the outline. Without it, the group's, and in the end 2.",
         .varies = true, .max = 10000},
        {"cap", FIELD_KEYWORD, ITEM(cap), "The ends of an open stroke and of dashes.",
         .keywords = cap_keywords},
        {"dash", FIELD_PAIR, ITEM(dash), "The lengths of the stroke's dashes and gaps.",
         .max = 100000},
        {"opacity", FIELD_NUMBER, ITEM(opacity), "From 0, unseen, to 1.", .fallback = 1, .max = 1},
        {"blend", FIELD_KEYWORD, ITEM(blend), "Add lightens what lies under it; multiply tints it.",
         .keywords = blend_keywords},
        {"blur", FIELD_NUMBER, ITEM(blur), "How far its edges spread.", .max = 1000},
        {"glow", FIELD_CUSTOM, ITEM(glow), "Light added round it.", .custom = &halo_type,
         .record = &halo_record},
        {"shadow", FIELD_CUSTOM, ITEM(shadow), "A shadow under it.", .custom = &halo_type,
         .record = &halo_record},
        {"clip", FIELD_CUSTOM, ITEM(clip),
         "It and its copies show only within this, which is not moved by at, turn or scale.",
         .custom = &clip_type},
        {0}},
    .variants =
        (const Record *const[]){&art_group_record, &symbol_record, &art_text_record, &image_record,
                                &star_record, &circle_record, &rect_record, &path_record, NULL},
    .tag_offset = ITEM(kind),
    .begin = begin_item};
