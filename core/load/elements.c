/* Expands the list of elements, and gives each device and lamp its slot. */
#include "load/elements.h"

#include <string.h>

#include "base/maths.h"
#include "format/reader_internal.h"
#include "load/assemblies/assemblies.h"
#include "load/sections.h"
#include "physics/element.h"
#include "table/physics_spec.h"
#include "table/table.h"
#include "table/theme.h"

#define MAX_NESTING 12
#define MAX_REPEAT 512

static const NameSpace group_names = {"group", true};

/* A linked list, so that elements do not move while references still point into them. */
typedef struct PendingElement PendingElement;
struct PendingElement {
    Element element;
    PendingElement *next;
};

typedef struct NamedGroup {
    const char *name;
    const Node *elements;
} NamedGroup;

/* The keys that a group hands down to its elements. */
static const char *const inherited_keys[] = {"layer", "material", "look"};

struct Expansion {
    PendingElement *first, **end;
    int count, depth;
    LIST_OF(NamedGroup) groups;
    const Node *inherited[COUNT_OF(inherited_keys)];
};

typedef struct Repeat {
    int count, first;
    Vec2 step, about;
    float turn;
} Repeat;

typedef struct Group {
    const Node *elements;
    int group;
    const char *mark;
    Vec2 at;
    float rotate;
} Group;

static const Field repeat_fields[] = {
    {"count", FIELD_INTEGER, offsetof(Repeat, count), "How many there are in all.",
     .required = true, .fallback = 1, .min = 1, .max = MAX_REPEAT},
    {"step", FIELD_PAIR, offsetof(Repeat, step), "How far each copy lies from the one before."},
    {"turn", FIELD_NUMBER, offsetof(Repeat, turn),
     "Degrees that each copy is turned clockwise from the one before.", .min = -360, .max = 360},
    {"about", FIELD_PAIR, offsetof(Repeat, about), "The centre of that turn."},
    {"first", FIELD_INTEGER, offsetof(Repeat, first),
     "The number that # stands for in the first one's name.", .fallback = 1, .max = 9999},
    {0},
};

static const Record repeat_record = {
    "element_repeat", "Copies in a row or a ring. A # in a name becomes each copy's number.",
    sizeof(Repeat), repeat_fields};

#define MIRROR_FIELD                                                                               \
    {                                                                                              \
        "mirror", FIELD_FLAG, 0,                                                                   \
            "Adds a mirror image about the table's centre, with left and right swapped in its "    \
            "names.",                                                                              \
            .elsewhere = true                                                                      \
    }
#define REPEAT_FIELD                                                                               \
    {                                                                                              \
        "repeat", FIELD_RECORD, 0, "Makes several.", .elsewhere = true, .record = &repeat_record   \
    }
#define INHERITED_FIELDS(read_elsewhere)                                                           \
    {"layer",                                                                                      \
     FIELD_REFERENCE,                                                                              \
     offsetof(Element, layer),                                                                     \
     "The platform or ramp that it stands on, if not the floor.",                                  \
     .elsewhere = read_elsewhere,                                                                  \
     .inherits = true,                                                                             \
     .names = &element_names},                                                                     \
        {"material",                                                                               \
         FIELD_REFERENCE,                                                                          \
         offsetof(Element, material),                                                              \
         "What it is made of, which decides its bounce, sound and default look.",                  \
         .elsewhere = read_elsewhere,                                                              \
         .inherits = true,                                                                         \
         .names = &material_names},                                                                \
    {                                                                                              \
        "look", FIELD_CUSTOM, offsetof(Element, look),                                             \
            "How it looks: the name of one of the theme's looks, or one written here.",            \
            .elsewhere = read_elsewhere, .inherits = true, .record = &look_record,                 \
            .custom = &look_type                                                                   \
    }

static const Field element_fields[] = {
    INHERITED_FIELDS(false),
    {"name", FIELD_TEXT, 0, "What rules and other elements call it.", .elsewhere = true},
    {"active", FIELD_FLAG, offsetof(Element, active),
     "Whether it starts a game switched on: standing, up, armed or moving.", .inherits = true},
    MIRROR_FIELD,
    REPEAT_FIELD,
    {0},
};

static bool keep_elements(Reader *reader, const Node *node, void *out)
{
    return node->type == NODE_LIST ? reader_keep_node(reader, node, out)
                                   : reader_expected(reader, node, "a list of elements");
}

static const CustomType unread_elements = {
    "list of elements", "{\"type\": \"array\", \"items\": {\"$ref\": \"#/$defs/element\"}}",
    sizeof(const Node *), keep_elements};

static bool finish_group(Reader *reader, const Node *node, void *out)
{
    const Group *group = out;
    const Node *elements = group->elements;
    if (!elements) {
        int index = reader_lookup(reader, reader_place(node, "group"), &group_names,
                                  node_member(node, "group")->text);
        elements = index == NONE ? NULL : reader->expansion->groups.items[index].elements;
    }
    Placement *placement = &reader->placement;
    placement->transform =
        transform_nest(placement->transform, transform_place(group->at, group->rotate, 1));
    placement->mark = group->mark && *group->mark ? group->mark : placement->mark;
    return elements && elements_read(reader, elements);
}

#define PLACEMENT_FIELDS                                                                           \
    {"at", FIELD_PAIR, offsetof(Group, at), "Where its elements' origin goes."},                   \
    {                                                                                              \
        "rotate", FIELD_NUMBER, offsetof(Group, rotate), "Degrees clockwise about that origin.",   \
            .min = -360, .max = 360                                                                \
    }

static const Field group_fields[] = {
    {"elements", FIELD_CUSTOM, offsetof(Group, elements), "Its elements.", .required = true,
     .custom = &unread_elements},
    PLACEMENT_FIELDS,
    {0},
};

static const Field use_fields[] = {
    {"group", FIELD_REFERENCE, offsetof(Group, group), "One of the table's groups.",
     .required = true, .names = &group_names},
    {"as", FIELD_TEXT, offsetof(Group, mark), "What # stands for in its elements' names.",
     .max = MAX_NAME_LENGTH},
    PLACEMENT_FIELDS,
    {0},
};

static const Record group_record = {"group",
                                    "Elements that are placed, mirrored or repeated together. They "
                                    "take its layer, material and look unless they have their own.",
                                    sizeof(Group), group_fields, .finish = finish_group};
static const Record use_record = {"use", "A copy of one of the table's groups.", sizeof(Group),
                                  use_fields, .finish = finish_group};

static const Field assembly_fields[] = {INHERITED_FIELDS(true), MIRROR_FIELD, REPEAT_FIELD, {0}};
static const Record *const assembly_variants[] = {&group_record, &use_record,
                                                  &lower_playfield_record, &cabinet_record, NULL};
static const Record assembly_record = {"assembly",
                                       "Several elements written as one.",
                                       0,
                                       assembly_fields,
                                       .variants = assembly_variants,
                                       .tag_key = "type",
                                       .tag_offset = TAG_NOT_STORED};

/* Gives the element what its groups hand down, unless it has its own. */
static bool finish_element(Reader *reader, const Node *node, void *out)
{
    bool read = true;
    for (int i = 0; i < COUNT_OF(inherited_keys); i++) {
        const Node *handed_down = reader->expansion->inherited[i];
        if (handed_down && !node_member(node, inherited_keys[i])) {
            read &= reader_field(reader, handed_down, &element_fields[i],
                                 (char *)out + element_fields[i].offset);
        }
    }
    return read;
}

#define DECLARE_RECORD(NAME, name) extern const Record name##_record;
ELEMENT_KINDS(DECLARE_RECORD)
#define RECORD_ADDRESS(NAME, name) &name##_record,
static const Record *const element_records[] = {ELEMENT_KINDS(RECORD_ADDRESS) NULL};

const Record element_record = {"element",
                               "A part of the table.",
                               sizeof(Element),
                               element_fields,
                               .variants = element_records,
                               .tag_key = "type",
                               .tag_offset = offsetof(Element, type),
                               .sibling = &assembly_record,
                               .finish = finish_element};

static const Field named_group_fields[] = {
    {"elements", FIELD_CUSTOM, offsetof(NamedGroup, elements),
     "Its elements, round an origin of their own.", .required = true, .custom = &unread_elements},
    {0},
};

const Record named_group_record = {"named_group",
                                   "Elements that \"use\" can place any number of times.",
                                   sizeof(NamedGroup), named_group_fields, .shorthand = "elements"};

static void read_part(Reader *reader, const Node *node)
{
    Expansion *expansion = reader->expansion;
    if (expansion->count == MAX_ELEMENTS) {
        reader_error(reader, node->place, "the table has more than %d elements", MAX_ELEMENTS);
        reader->stopped = true;
        return;
    }
    PendingElement *pending = reader_scratch(reader, 1, sizeof *pending);
    if (!pending) {
        return;
    }
    Element *element = &pending->element;
    *element = (Element){.name = "",
                         .place = node->place,
                         .layer = NONE,
                         .material = NONE,
                         .slot = NONE,
                         .active = true,
                         .exit = NONE};
    const Node *name = node_member(node, "name");
    if (name && !name->text) {
        reader_expected(reader, name, "a name in quotes");
        names_lose(reader, &element_names);
    } else if (name) {
        const char *kept =
            reader_declare(reader, name->place, &element_names, name->text, expansion->count);
        element->name = kept ? kept : "";
    }
    *expansion->end = pending;
    expansion->end = &pending->next;
    expansion->count++;
    reader_record(reader, node, &element_record, element);
    /* An unknown type may be a misspelt assembly, whose names would then be missing. */
    if (record_variant(node, &element_record) == NONE) {
        names_lose(reader, &element_names);
    }
}

static void read_assembly(Reader *reader, const Node *node, const Record *variant)
{
    Expansion *expansion = reader->expansion;
    const Node *outer[COUNT_OF(inherited_keys)];
    memcpy(outer, expansion->inherited, sizeof outer);
    for (int i = 0; i < COUNT_OF(inherited_keys); i++) {
        const Node *own = node_member(node, inherited_keys[i]);
        expansion->inherited[i] = own ? own : outer[i];
    }
    void *parameters = reader_scratch(reader, 1, variant->size);
    int before = expansion->count;
    if (parameters && !reader_record(reader, node, &assembly_record, parameters) &&
        expansion->count == before) {
        names_lose(reader, &element_names);
    }
    memcpy(expansion->inherited, outer, sizeof outer);
}

static Transform repeat_transform(const Repeat *repeat, int copy)
{
    Transform turned = transform_place(vec_along(repeat->about, repeat->step, (float)copy),
                                       repeat->turn * (float)copy, 1);
    turned.origin = transform_point(turned, vec_scale(repeat->about, -1));
    return turned;
}

static void read_copies(Reader *reader, const Node *node, const Repeat *repeat, Placement placement)
{
    int assembly = record_variant(node, &assembly_record);
    for (int copy = 0;
         copy < repeat->count && reader_spend(reader, node->place, (size_t)node->count + 1);
         copy++) {
        char number[16];
        text_format(number, sizeof number, "%d", repeat->first + copy);
        reader->placement = placement;
        if (node_member(node, "repeat")) {
            reader->placement.transform =
                transform_nest(placement.transform, repeat_transform(repeat, copy));
            reader->placement.mark = number;
            reader->placement.copy = copy;
            reader->placement.copies = repeat->count;
        }
        if (assembly == NONE) {
            read_part(reader, node);
        } else {
            read_assembly(reader, node, assembly_variants[assembly]);
        }
        reader->placement = placement;
    }
}

static void read_entry(Reader *reader, const Node *node)
{
    static const Field mirror_field = MIRROR_FIELD;
    Repeat repeat = {0};
    bool mirror = false;
    bool read = reader_record(reader, node_member(node, "repeat"), &repeat_record, &repeat);
    read &= reader_field(reader, node_member(node, "mirror"), &mirror_field, &mirror);
    if (!read) {
        names_lose(reader, &element_names);
    }
    Placement outer = reader->placement;
    read_copies(reader, node, &repeat, outer);
    if (mirror) {
        Transform reflection = {{-1, 0}, {0, 1}, {2 * reader_table(reader)->mirror_x, 0}};
        read_copies(reader, node, &repeat,
                    (Placement){transform_nest(reflection, outer.transform), !outer.swaps_sides,
                                outer.mark, outer.copy, outer.copies});
    }
    reader->placement = outer;
}

bool elements_read(Reader *reader, const Node *list)
{
    if (!list) {
        return false;
    }
    if (list->type != NODE_LIST) {
        return reader_expected(reader, list, "a list");
    }
    if (reader->expansion->depth == MAX_NESTING) {
        reader_error(reader, list->place, "groups nest more than %d deep; does one use itself?",
                     MAX_NESTING);
        reader->stopped = true;
        return false;
    }
    int errors = reader->errors;
    reader->expansion->depth++;
    for (const Node *node = list->first; node && !reader->stopped; node = node->next) {
        read_entry(reader, node);
    }
    reader->expansion->depth--;
    return reader->errors == errors;
}

/* Past the limit the element keeps the last slot, so that later sections can still be checked. */
static void assign_slot(Reader *reader, Element *element, int index)
{
    Table *table = reader_table(reader);
    bool lamp = element->type == ELEMENT_LAMP;
    if (!lamp && !element_is_device(element)) {
        return;
    }
    int *count = lamp ? &table->lamps.count : &table->devices.count;
    int most = lamp ? MAX_LAMPS : MAX_DEVICES;
    if (*count == most) {
        reader_error(reader, element->place, "the table has more than %d %s", most,
                     lamp ? "lamps" : "switches and moving parts");
        (*count)--;
    }
    element->slot = (*count)++;
    (lamp ? table->lamps.items : table->devices.items)[element->slot] = index;
}

void elements_warn_astray(Reader *reader)
{
    const Table *table = reader_table(reader);
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        Box box = element->path.count > 0 ? element->path.bounds : box_around(element->at, 0);
        box = box_grow(box, maxf(element->radius, maxf(element->width, element->length)));
        if (box.max.x < 0 || box.max.y < 0 || box.min.x > table->size.x ||
            box.min.y > table->size.y) {
            reader_warn(reader, element->place, "this %s is off the table, which is %d by %d",
                        element_records[element->type]->name, (int)table->size.x,
                        (int)table->size.y);
        }
    }
}

void elements_begin(Reader *reader, const Node *groups)
{
    static const Field groups_field = {"groups", FIELD_RECORD, .shape = FIELD_MAP,
                                       .names = &group_names, .record = &named_group_record};
    Expansion *expansion = reader->expansion = reader_scratch(reader, 1, sizeof *expansion);
    if (expansion) {
        expansion->end = &expansion->first;
        reader_field(reader, groups, &groups_field, &expansion->groups);
    }
}

void elements_end(Reader *reader)
{
    Expansion expansion = *reader->expansion;
    names_resolve(reader);
    reader->expansion = NULL;

    Table *table = reader_table(reader);
    table->elements.items = reader_take(reader, (size_t)expansion.count, sizeof(Element));
    table->devices.items = reader_take(reader, MAX_DEVICES, sizeof(int));
    table->lamps.items = reader_take(reader, MAX_LAMPS, sizeof(int));
    for (const PendingElement *pending = expansion.first; pending && !reader->stopped;
         pending = pending->next) {
        Element *element = &table->elements.items[table->elements.count];
        *element = pending->element;
        assign_slot(reader, element, table->elements.count++);
    }
}

void elements_load(Reader *reader, const Node *groups, const Node *list)
{
    elements_begin(reader, groups);
    if (!reader->expansion) {
        return;
    }
    if (!elements_read(reader, list) && reader->expansion->count == 0) {
        names_lose(reader, &element_names);
    }
    elements_end(reader);
}
