/* Reads lamps and plastics. */
#include "table/lamp_spec.h"

#include "format/reader.h"
#include "load/sections.h"

#define MAX_SCREWS 32

static const char *const shape_keywords[] = {"round", "arrow",   "triangle", "bar",
                                             "star",  "diamond", "chevron",  NULL};
static const char *const style_keywords[] = {"insert", "bulb", "flasher", "general", NULL};

/* For each LampShape: its usual width, and its length as a share of that. */
static const struct {
    float width, proportion;
} shape_sizes[] = {{20, 1}, {22, 1.8f}, {22, 1.15f}, {46, 0.35f}, {26, 1}, {20, 1.4f}, {24, 0.8f}};

/* For each LampStyle: its colour, its width if it is round, and the reach of its glow. */
static const struct {
    Colour colour;
    float width, reach;
} style_defaults[] = {
    {0xffb020ff, 20, 21}, {0xffd070ff, 9, 20}, {0xff3020ff, 26, 75}, {0xffd9a0ff, 8, 55}};

/* The LampSpec of the element being read, given the address of its pointer. */
static LampSpec *lamp_spec_at(void *pointer) { return *(LampSpec **)pointer; }

/* Declares NAME_type, which reads as the given Field does, into that member of the LampSpec. */
#define LAMP_SPEC_TYPE(name, noun, schema, ...)                                                    \
    static bool read_##name(Reader *reader, const Node *node, void *out)                           \
    {                                                                                              \
        static const Field field = {#name, __VA_ARGS__};                                           \
        return node == NULL || (lamp_spec_at(out) != NULL &&                                       \
                                reader_field(reader, node, &field, &lamp_spec_at(out)->name));     \
    }                                                                                              \
    static const CustomType name##_type = {noun, schema, 0, read_##name}

#define LAMP_SPEC_FIELD(name, help)                                                                \
    {                                                                                              \
#name, FIELD_CUSTOM, offsetof(Element, lamp_spec), help, .custom = &name##_type            \
    }

LAMP_SPEC_TYPE(shape, "round, arrow, triangle, bar, star, diamond or chevron",
               "{\"enum\": [\"round\", \"arrow\", \"triangle\", \"bar\", \"star\", \"diamond\", "
               "\"chevron\"]}",
               FIELD_KEYWORD, .keywords = shape_keywords);
LAMP_SPEC_TYPE(style, "insert, bulb, flasher or general",
               "{\"enum\": [\"insert\", \"bulb\", \"flasher\", \"general\"]}", FIELD_KEYWORD,
               .keywords = style_keywords);
LAMP_SPEC_TYPE(colour, "colour", "{\"type\": \"string\"}", FIELD_COLOUR);
LAMP_SPEC_TYPE(label, "text", "{\"type\": \"string\"}", FIELD_TEXT, .max = 60);
LAMP_SPEC_TYPE(reach, "number, 1 to 200",
               "{\"type\": \"number\", \"minimum\": 1, \"maximum\": 200}", FIELD_NUMBER, .min = 1,
               .max = 200);
LAMP_SPEC_TYPE(steady, "true or false", "{\"type\": \"boolean\"}", FIELD_FLAG);
LAMP_SPEC_TYPE(scenery, "true or false", "{\"type\": \"boolean\"}", FIELD_FLAG);
LAMP_SPEC_TYPE(follows, "element's name", "{\"type\": \"string\"}", FIELD_REFERENCE,
               .names = &element_names);
LAMP_SPEC_TYPE(art, "list of art items", "{\"type\": [\"array\", \"object\"]}", FIELD_CUSTOM,
               .custom = &art_list_type, .record = &art_item_record);
LAMP_SPEC_TYPE(screws, "list of points",
               "{\"type\": \"array\", \"items\": {\"type\": [\"array\", \"number\"]}}", FIELD_POINT,
               .shape = FIELD_LIST, .most = MAX_SCREWS);

static void begin_lamp_spec(Reader *reader, const Node *node, void *out)
{
    LampSpec *lamp_spec = reader_take(reader, 1, sizeof *lamp_spec);
    if (lamp_spec != NULL) {
        *lamp_spec = (LampSpec){.label = "",
                                .follows = NONE,
                                .placement = reader_transform(reader),
                                .own_screws = node_member(node, "screws") != NULL};
    }
    ((Element *)out)->lamp_spec = lamp_spec;
}

static void size_lamp(Element *lamp, const LampSpec *lamp_spec)
{
    if (lamp->path.count > 0) {
        Box box = lamp->path.bounds;
        lamp->at = vec_lerp(box.min, box.max, 0.5f);
        lamp->width = box.max.x - box.min.x;
        lamp->length = box.max.y - box.min.y;
    } else {
        float usual = lamp_spec->shape == LAMP_ROUND ? style_defaults[lamp_spec->style].width
                                                     : shape_sizes[lamp_spec->shape].width;
        if (lamp->width <= 0) {
            lamp->width = lamp->radius > 0 ? 2 * lamp->radius : usual;
        }
        if (lamp->length <= 0) {
            lamp->length = lamp->width * shape_sizes[lamp_spec->shape].proportion;
        }
    }
    lamp->radius = minf(lamp->width, lamp->length) / 2;
}

static bool finish_lamp(Reader *reader, const Node *node, void *out)
{
    Element *lamp = out;
    LampSpec *lamp_spec = lamp_spec_at(&lamp->lamp_spec);
    if (lamp_spec == NULL) {
        return false;
    }
    if (node_member(node, "at") == NULL && lamp->path.count == 0) {
        return reader_error(reader, reader_place(node, "at"), "a lamp needs \"at\" or \"path\"");
    }
    size_lamp(lamp, lamp_spec);
    if (lamp_spec->colour == 0) {
        lamp_spec->colour = style_defaults[lamp_spec->style].colour;
    }
    if (lamp_spec->reach <= 0) {
        lamp_spec->reach = style_defaults[lamp_spec->style].reach;
    }
    if (node_member(node, "steady") == NULL) {
        lamp_spec->steady = lamp_spec->style == LAMP_GENERAL && node_member(node, "name") == NULL &&
                            node_member(node, "follows") == NULL;
    }
    return true;
}

static const Field lamp_fields[] = {
    {"at", FIELD_POINT, offsetof(Element, at), "Its centre."},
    LAMP_SPEC_FIELD(style,
                    "An insert (the usual) is a lens in the floor, a bulb stands on top of things, "
                    "a flasher is a dome that lights a wide area, and general illumination is "
                    "seen only by its light."),
    LAMP_SPEC_FIELD(shape, "An insert's outline; round if left out."),
    {"path", FIELD_PATH, offsetof(Element, path),
     "Any other outline, in place of `at` and `shape`."},
    {"heading", FIELD_HEADING, offsetof(Element, heading), "The way that it points."},
    {"radius", FIELD_NUMBER, offsetof(Element, radius), "Half of its width, in place of `width`.",
     .varies = true, .max = 200},
    {"width", FIELD_NUMBER, offsetof(Element, width),
     "Its size across its heading; its shape's usual size if left out.", .varies = true,
     .max = 400},
    {"length", FIELD_NUMBER, offsetof(Element, length),
     "Its size along its heading; in its shape's proportions if left out.", .varies = true,
     .max = 400},
    LAMP_SPEC_FIELD(colour, "The colour of its light."),
    LAMP_SPEC_FIELD(label, "Words printed on an insert, shrunk to fit; \\n starts a new line."),
    LAMP_SPEC_FIELD(reach, "How far its glow spreads beyond its edge."),
    LAMP_SPEC_FIELD(steady, "Keeps it lit whatever the rules say, except after a tilt. General "
                            "illumination without a name is steady unless this says otherwise."),
    LAMP_SPEC_FIELD(scenery,
                    "For a lamp that only chooses a picture in pixel art. It switches at once, "
                    "never blinks, takes no part in shows, and stays as it is between two balls."),
    LAMP_SPEC_FIELD(follows, "An element that flashes it when hit, with no need of a rule."),
    {NULL},
};

const Record lamp_record = {"lamp",
                            "A light for the rules to switch. The ball does not touch it.",
                            sizeof(Element),
                            lamp_fields,
                            .begin = begin_lamp_spec,
                            .finish = finish_lamp};

static const Field plastic_fields[] = {
    {"path", FIELD_PATH, offsetof(Element, path), "Its outline.", .required = true},
    {"height", FIELD_NUMBER, offsetof(Element, height),
     "How far it is above its layer. It covers whatever is lower.", .fallback = 32, .min = 1,
     .max = 200},
    LAMP_SPEC_FIELD(colour, "The colour that it is printed in."),
    LAMP_SPEC_FIELD(label, "Words printed in its middle."),
    LAMP_SPEC_FIELD(art, "A picture printed on it, in the same coordinates as its path."),
    LAMP_SPEC_FIELD(screws, "Where it is screwed down; in its corners if left out."),
    {NULL},
};

const Record plastic_record = {"plastic",
                               "A printed, translucent sheet on posts. The ball passes under it.",
                               sizeof(Element), plastic_fields, .begin = begin_lamp_spec};
