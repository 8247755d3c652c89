/* The top level of a table file, and the order in which its sections are read. */
#include "load/table.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "format/reader_internal.h"
#include "load/assemblies/assemblies.h"
#include "load/elements.h"
#include "load/ignored.h"
#include "load/lettering.h"
#include "load/play_hash.h"
#include "load/rooms.h"
#include "load/sections.h"
#include "load/species.h"
#include "physics/aim_assist.h"
#include "physics/physics.h"

#define MAX_AIMS 32

static bool finish_colour(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    (void)node;
    ((NamedColour *)out)->defined = true;
    return true;
}

static const Field colour_fields[] = {
    {"colour", FIELD_COLOUR, offsetof(NamedColour, colour), "The colour.", .required = true},
    {0},
};

static const Record colour_record = {"named_colour",        "A colour with a name.",
                                     sizeof(NamedColour),   colour_fields,
                                     .shorthand = "colour", .finish = finish_colour};

#define SECTION(member, help)                                                                      \
    {                                                                                              \
#member, FIELD_RECORD, offsetof(Table, member), help, .elsewhere = true,                   \
                                                              .record = &member##_record           \
    }

static const Field table_fields[] = {
    {"format", FIELD_INTEGER, 0,
     "The version of this format. 2 has the better defaults for physics and `lower_playfield`.",
     .required = true, .elsewhere = true, .min = 1, .max = TABLE_FORMAT},
    {"name", FIELD_TEXT, offsetof(Table, name), "The title that players see.", .max = 60},
    {"id", FIELD_TEXT, offsetof(Table, id),
     "What high scores are kept under, so never change it. Without one, the name is used.",
     .max = 60},
    {"author", FIELD_TEXT, offsetof(Table, author), "Who made it.", .max = 100},
    {"version", FIELD_TEXT, offsetof(Table, version),
     "Which version this is, such as \"1.2\". Files with one id and name share their scores if "
     "their versions differ.",
     .max = 20},
    {"licence", FIELD_TEXT, offsetof(Table, licence),
     "The terms on which others may use it, such as \"CC BY 4.0\".", .max = 60},
    {"description", FIELD_TEXT, offsetof(Table, description), "A line for the list of tables."},
    {"model", FIELD_KEYWORD, offsetof(Table, model),
     "The physics: classic for about 1980, modern for spin and ramps, mask for pixels.",
     .keywords = model_names},
    {"size", FIELD_PAIR, offsetof(Table, size),
     "Width and height, in millimetres or for mask in pixels: 514 by 860, or 160 by 288, if left "
     "out. They enclose every place where a ball can be.",
     .inherits = true, .min = 64, .max = 4000},
    {"centre", FIELD_NUMBER, offsetof(Table, mirror_x),
     "The x midway between the flippers, which mirror images reflect in. If left out, it allows "
     "for a shooter lane on the right.",
     .inherits = true, .min = 1, .max = 4000},
    {"colours", FIELD_RECORD, offsetof(Table, colours), "Names for colours.", .shape = FIELD_MAP,
     .names = &colour_names, .record = &colour_record},
    {"rooms", FIELD_RECORD, offsetof(Table, rooms),
     "The parts of the table that are shown on their own, the main one first.", .elsewhere = true,
     .shape = FIELD_MAP, .most = MAX_ROOMS, .record = &room_record},
    SECTION(physics, "Changes to the model's parameters and materials."),
    SECTION(art, "What is painted on the floor, and symbols to use elsewhere."),
    SECTION(theme, "Light, cabinet and the looks of parts."),
    {"species", FIELD_RECORD, offsetof(Table, species), "The bodies and art of creatures, by name.",
     .elsewhere = true, .shape = FIELD_MAP, .most = MAX_SPECIES, .names = &species_names,
     .record = &species_record},
    {"groups", FIELD_RECORD, 0, "Named groups of elements.", .elsewhere = true, .shape = FIELD_MAP,
     .record = &named_group_record},
    {"elements", FIELD_RECORD, 0, "The parts on the playfield.", .required = true,
     .elsewhere = true, .shape = FIELD_LIST, .record = &element_record},
    {"aim_assist", FIELD_RECORD, offsetof(Table, aims),
     "An assist: points toward which flippers' near misses are turned.", .elsewhere = true,
     .shape = FIELD_LIST, .most = MAX_AIMS, .record = &aim_record},
    SECTION(mask, "Walls as rows of pixels, for the mask model."),
    SECTION(pixel_art, "Palettes, tiles and sprites."),
    SECTION(sound, "Instruments, effects and tunes."),
    SECTION(display, "The score display and its animations."),
    SECTION(effects, "Sparks, moods of light, scenes and toys."),
    SECTION(rules, "What scores, and what happens next."),
    {0},
};

const Record table_record = {"table", "An Outlane pinball table.", sizeof(Table), table_fields};

/* Checked first, because a file in a newer format would give many misleading errors. */
static bool check_format(Reader *reader, const Node *root)
{
    const Node *node = node_member(root, "format");
    double format = 0;
    if (!node) {
        return reader_error(reader, root->place,
                            "expected an Outlane table, which starts {\"format\": %d",
                            TABLE_FORMAT);
    }
    if (node_number(node, &format) && format >= TABLE_FORMAT + 1) {
        return reader_error(reader, node->place,
                            "this table needs a newer Outlane: this one reads format %d",
                            TABLE_FORMAT);
    }
    return reader_field(reader, node, &table_fields[0], &reader_table(reader)->format);
}

static const Field *table_field(const char *key)
{
    const Field *field = table_fields;
    while (strcmp(field->key, key) != 0) {
        field++;
    }
    return field;
}

/* Puts the section in the table before reading it, so that its own hooks can reach it. It stays
   NULL only when reading has stopped. */
static void read_section(Reader *reader, const Node *root, const char *key)
{
    const Field *field = table_field(key);
    const Record *record = field->record;
    const Node *node = node_member(root, key);
    void *section = reader->stopped ? NULL : reader_take(reader, 1, record->size);
    if (section) {
        memcpy((char *)reader_table(reader) + field->offset, &section, sizeof section);
        /* Later sections rely on this one's defaults, even if it is of the wrong type. */
        bool usable = !node || node->type == NODE_OBJECT || record->shorthand;
        if (!usable) {
            reader_expected(reader, node, "an object in { }");
        }
        reader_record(reader, usable ? node : NULL, record, section);
        names_resolve(reader);
    }
}

static void read_heading(Reader *reader, const Node *root)
{
    Table *table = reader_table(reader);
    table->name = table->id = "";
    reader_record(reader, root, &table_record, table);
    if (table->size.x == 0) {
        table->size = table_model(table)->size;
    }
    table->anonymous = !*table->name && !*table->id;
    table->name = *table->name ? table->name : "Untitled";
    table->id = *table->id ? table->id : table->name;
    table->id_hash = hash_any_case(table->id, 0);
    table->fingerprint = node_fingerprint(root, 0);
}

bool table_read_before_elements(Reader *reader, const Node *root)
{
    if (!check_format(reader, root)) {
        return false;
    }
    reader->root = root;
    read_heading(reader, root);
    rooms_load(reader, root, table_field("rooms"));
    read_section(reader, root, "physics");
    if (!reader->stopped) {
        assemblies_place(reader, root);
    }
    read_section(reader, root, "art");
    read_section(reader, root, "theme");
    if (!reader->stopped) {
        species_read(reader, node_member(root, "species"), table_field("species"));
    }
    return true;
}

static void read_table(Reader *reader, const Node *root)
{
    Table *table = reader_table(reader);
    reader->review = ignored_review;
    if (!table_read_before_elements(reader, root)) {
        return;
    }
    elements_load(reader, node_member(root, "groups"), node_member(root, "elements"));
    reader_field(reader, reader->stopped ? NULL : node_member(root, "aim_assist"),
                 table_field("aim_assist"), &table->aims);
    names_resolve(reader);
    read_section(reader, root, "mask");
    if (reader->errors == 0) {
        physics_prepare(reader, node_member(root, "elements"));
    }
    read_section(reader, root, "pixel_art");
    read_section(reader, root, "sound");
    read_section(reader, root, "display");
    read_section(reader, root, "effects");
    read_section(reader, root, "rules");
    if (reader->errors == 0) {
        species_complete(reader);
    }
    if (reader->errors == 0) {
        elements_warn_astray(reader);
        ignored_warn_of_table(reader, root);
        lettering_warn(reader, root);
        names_warn_unused(reader);
        state_names_build(reader);
    }
}

static Table *read_text(const void *text, size_t size, OutlaneDiagnostics *diagnostics)
{
    diagnostics->count = diagnostics->errors = 0;
    Table *table = memory_zeroed(1, sizeof *table);
    Reader reader = {
        .document = table,
        .diagnostics = diagnostics,
        .scratch = {.limit = MAX_SCRATCH_MEGABYTES * MEGABYTE},
        .placement = {.transform = TRANSFORM_IDENTITY},
    };
    if (!table) {
        return NULL;
    }
    reader.arena = &table->arena;
    reader.colours = &table->colours;
    table->arena.limit = MAX_TABLE_MEGABYTES * MEGABYTE;
    reader.buckets = reader_scratch(&reader, NAME_BUCKETS, sizeof(void *));
    const Node *root = reader.buckets ? reader_parse(&reader, text, size) : NULL;
    if (root) {
        read_table(&reader, root);
    }
    reader_sort(&reader);
    arena_free(&reader.scratch);
    if (reader.errors > 0) {
        table_free(table);
        return NULL;
    }
    return table;
}

Table *table_load(const void *text, size_t size, OutlaneDiagnostics *diagnostics)
{
    memory_begin_job();
    Table *table = read_text(text, size, diagnostics);
    if (memory_end_job()) {
        return table;
    }
    /* Whatever else was reported may be only a consequence. */
    table_free(table);
    diagnostics->count = diagnostics->errors = 0;
    reader_error(&(Reader){.diagnostics = diagnostics}, (Place){1, 1},
                 "there is not enough memory");
    return NULL;
}

void table_free(Table *table)
{
    if (table) {
        arena_free(&table->arena);
        memory_free(table);
    }
}
