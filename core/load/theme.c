/* Reads the "theme" section and looks. */
#include "table/theme.h"

#include "format/reader.h"
#include "load/sections.h"

#define MAX_LOOKS 256

static const NameSpace look_names = {"look", true};

static const char *const finish_keywords[] = {"auto",   "chrome", "steel", "brass",
                                              "copper", "iron",   "paint", "plastic",
                                              "rubber", "wood",   "glass", NULL};
static const char *const style_keywords[] = {"auto",    "hidden", "plain", "band",  "wire",
                                             "railway", "apron",  "star",  "round", NULL};

static const Field look_fields[] = {
    {"like", FIELD_REFERENCE, offsetof(Look, like),
     "A named look that gives whatever this one leaves out.", .names = &look_names},
    {"style", FIELD_KEYWORD, offsetof(Look, style),
     "Another way to build the part, where its kind has one; any part can be hidden.",
     .keywords = style_keywords},
    {"finish", FIELD_KEYWORD, offsetof(Look, finish), "What the body of the part is made of.",
     .keywords = finish_keywords},
    {"colour", FIELD_COLOUR, offsetof(Look, colour), "The colour of its body."},
    {"trim", FIELD_COLOUR, offsetof(Look, trim),
     "Its second colour: a flipper's rubber, a bumper's skirt, a block's edge, a track's ties."},
    {"label", FIELD_TEXT, offsetof(Look, label), "Words printed on it.", .max = 60},
    {"ink", FIELD_COLOUR, offsetof(Look, ink),
     "The label's colour; black or white, whichever shows better, if left out."},
    ART_LIST_FIELD("art", offsetof(Look, art),
                   "A picture printed on it: in the same coordinates as its path if it has one, "
                   "or else with the origin at its `at`."),
    {"opacity", FIELD_NUMBER, offsetof(Look, opacity),
     "How much a ramp, platform or plastic hides of what is under it; the usual amount for its "
     "kind if left out or 0.",
     .varies = true, .max = 1},
    {NULL},
};

const Record look_record = {"look", "How a part is drawn. It changes nothing about how it plays.",
                            sizeof(Look), look_fields};

static int keyword_index(const char *const *keywords, const char *word, Nearest *nearest)
{
    for (int i = 1; keywords[i] != NULL; i++) {
        if (text_same(keywords[i], word)) {
            return i;
        }
        nearest_offer(nearest, keywords[i]);
    }
    return 0;
}

/* One word stands for a named look, a finish, a style or a colour, tried in that order. */
static bool read_word(Reader *reader, const Node *node, Look *look)
{
    static const Field colour = {"look", FIELD_COLOUR};
    look->like = reader_find(reader, &look_names, node->text);
    if (look->like != NONE) {
        return true;
    }
    if (node->text[0] == '#') {
        return reader_field(reader, node, &colour, &look->colour);
    }
    Nearest nearest = {.word = node->text};
    look->finish = keyword_index(finish_keywords, node->text, &nearest);
    look->style = keyword_index(style_keywords, node->text, &nearest);
    if (look->finish != FINISH_AUTO || look->style != STYLE_AUTO) {
        return true;
    }
    const Table *table = reader_table(reader);
    if (reader_excuse(reader, &look_names) ||
        !reader_spend(reader, node->place, (size_t)table->colours.count)) {
        return false;
    }
    for (int i = 0; i < table->colours.count; i++) {
        const char *name = table->colours.items[i].name;
        if (text_same(name, node->text)) {
            return reader_error(reader, node->place,
                                "expected a look, not a colour's name: write {\"colour\": \"%s\"}",
                                name);
        }
    }
    reader_suggest(reader, &look_names, &nearest);
    return reader_unknown(reader, node->place, "look", &nearest,
                          "write a colour as \"#rrggbb\", a finish such as \"chrome\", a style "
                          "such as \"hidden\", or a name from the theme's \"looks\"");
}

static bool read_look(Reader *reader, const Node *node, void *out)
{
    if (node == NULL) {
        return true;
    }
    Look *look = reader_take(reader, 1, sizeof *look);
    if (look == NULL) {
        return false;
    }
    bool read = node->type == NODE_TEXT ? read_word(reader, node, look)
                                        : reader_record(reader, node, &look_record, look);
    look->placement = reader_transform(reader);
    *(const Look **)out = look;
    return read;
}

const CustomType look_type = {"look, or one word: a look's name, a finish, a style or a #colour",
                              "{\"anyOf\": [{\"type\": \"string\"}, {\"$ref\": \"#/$defs/look\"}]}",
                              sizeof(const Look *), read_look};

#define LOOK_FIELD(key, member, help)                                                              \
    {                                                                                              \
        key, FIELD_CUSTOM, offsetof(KindLooks, member), help, .custom = &look_type,                \
                                                              .record = &look_record               \
    }
#define KIND_FIELD(NAME, name)                                                                     \
    LOOK_FIELD(#name, of[ELEMENT_##NAME], "The look that every " #name " starts from."),

static const Field kind_fields[] = {
    LOOK_FIELD("rail", rail, "The look of open metal walls, in place of `wall`."),
    LOOK_FIELD("guide", guide, "The look of closed metal walls, in place of `wall`."),
    LOOK_FIELD("band", band, "The look of rubber walls, in place of `wall`."),
    ELEMENT_KINDS(KIND_FIELD){NULL},
};

static const Record kinds_record = {"kinds", "A look for each type of element.", sizeof(KindLooks),
                                    kind_fields};

static const Field eye_fields[] = {
    {"behind", FIELD_NUMBER, offsetof(Eye, behind),
     "How far it is behind the table's near edge; 0.48 of the table's length if left out or 0.",
     .varies = true, .max = 10000},
    {"above", FIELD_NUMBER, offsetof(Eye, above),
     "How far it is above the floor, of which less than 300 counts as 300; 0.66 of the table's "
     "length if left out or 0.",
     .varies = true, .max = 10000},
    {NULL},
};

static const Record eye_record = {"eye", "Where the player's view is seen from.", sizeof(Eye),
                                  eye_fields};

static const Field theme_fields[] = {
    {"floor", FIELD_COLOUR, offsetof(Theme, floor),
     "The floor's colour under its art. A table with no floor art gets a pattern in this colour.",
     .fallback = 0x1d4f8cff},
    {"cabinet", FIELD_COLOUR, offsetof(Theme, cabinet), "The colour of all that is off the table.",
     .fallback = 0x14121aff},
    {"accent", FIELD_COLOUR, offsetof(Theme, accent),
     "The colour of painted parts that have no colour of their own.", .fallback = 0xd8302aff},
    {"ambient", FIELD_NUMBER, offsetof(Theme, ambient),
     "The light in the room. Less makes the floor darker and the lamps more striking.",
     .fallback = 0.95, .min = 0.2, .max = 1},
    {"shadows", FIELD_NUMBER, offsetof(Theme, shadows), "How dark shadows are.", .fallback = 0.55,
     .max = 1},
    {"bloom", FIELD_NUMBER, offsetof(Theme, bloom), "How strongly lamps light what is round them.",
     .fallback = 1, .max = 2},
    {"eye", FIELD_RECORD, offsetof(Theme, eye), "Where the player's view is seen from.",
     .record = &eye_record},
    {"looks", FIELD_RECORD, offsetof(Theme, looks), "Looks that elements can ask for by name.",
     .shape = FIELD_MAP, .most = MAX_LOOKS, .names = &look_names, .record = &look_record},
    {"kinds", FIELD_RECORD, offsetof(Theme, kinds),
     "The look that each type of element starts from.", .record = &kinds_record},
    {NULL},
};

const Record theme_record = {"theme", "The table's light, its colours and the looks of its parts.",
                             sizeof(Theme), theme_fields};
