/* Reads the "species" section, and works out which of its pictures the table's creatures need. */
#include "load/species.h"

#include <string.h>

#include "load/art/records.h"
#include "load/sections.h"
#include "table/physics_spec.h"
#include "table/pixel_art.h"
#include "table/rules.h"
#include "video/projection/player_view.h"

/* The poses of all species may cover the table this many times. */
#define MOST_COVER 3.0f
#define HURT_SECONDS 0.4f
/* In perspective a species is baked at one more size for each such share of the table's length over
   which it walks. */
#define SIZE_SPAN 0.12f

/* Both are drawn for a radius of 10. The first is for a species that has no art. */
#define PLAIN_ART                                                                                  \
    "{\"scale\": %s, \"group\": [{\"circle\": 9.5, \"fill\": [\"#b8f070\", \"#2f8040\"], "         \
    "\"outline\": \"#10200c\", \"width\": 1}, {\"circle\": [2.4, 3], \"at\": [-1, -2], \"fill\": " \
    "\"#fff\", \"repeat\": {\"count\": 2, \"step\": [6, 0]}}, {\"circle\": 1.3, \"at\": [0, "      \
    "-1.6], \"fill\": \"#10200c\", \"repeat\": {\"count\": 2, \"step\": [6, 0]}}]}"
#define SHADOW_ART                                                                                 \
    "{\"scale\": %s, \"circle\": 11.5, \"fill\": {\"radial\": 1, \"colours\": [\"#0009\", "        \
    "\"#0007\", \"#0000\"]}}"

static bool keep_name(Reader *reader, const Node *node, void *out)
{
    return node->type == NODE_TEXT
               ? reader_keep_node(reader, node, out)
               : reader_error(reader, node->place, "expected a sound's name in quotes");
}

/* Sounds are read later than species, so their names are looked up last. */
static const CustomType sound_name_type = {"name of a sound", "{\"type\": \"string\"}",
                                           sizeof(const Node *), keep_name};

static bool finish_species(Reader *reader, const Node *node, void *out)
{
    Species *species = out;
    float scale = reader_table(reader)->physics->size_scale;
    if (!node_member(node, "radius") && scale > 0) {
        species->radius *= scale;
    }
    species->place = reader_place(node, "walk");
    species->cycles[CYCLE_HURT].seconds = HURT_SECONDS;
    return true;
}

#define AT(member) offsetof(Species, member)
#define FRAMES_FIELD(key, cycle, help)                                                             \
    {                                                                                              \
        key, FIELD_CUSTOM, AT(cycles[cycle].frames), help,                                         \
            .shape = FIELD_LIST, .most = MAX_CYCLE_FRAMES, .custom = &art_list_type,               \
            .record = &art_item_record                                                             \
    }
#define SECONDS_FIELD(key, cycle, usual, help)                                                     \
    {                                                                                              \
        key, FIELD_NUMBER, AT(cycles[cycle].seconds), help, .fallback = (usual), .min = 0.05,      \
                                                            .max = 20                              \
    }

static const Field species_fields[] = {
    {"radius", FIELD_NUMBER, AT(radius), "The radius that the ball meets.", .fallback = 12,
     .min = 1, .max = 200},
    {"health", FIELD_INTEGER, AT(health), "The hits that kill it.", .fallback = 1, .min = 1,
     .max = MAX_HEALTH},
    {"armoured", FIELD_FLAG, AT(armoured), "Rules hear its hits, but they do not hurt it."},
    {"safe", FIELD_NUMBER, AT(safe), "Seconds after a hit in which it takes no other.",
     .fallback = 0.25, .min = 0.05, .max = 10},
    {"solid", FIELD_FLAG, AT(solid), "The ball bounces off it; otherwise it ploughs through."},
    {"drag", FIELD_NUMBER, AT(drag),
     "The share of its speed that a ball loses in ploughing through.", .fallback = 0.15,
     .max = 0.9},
    {"kick", FIELD_NUMBER, AT(kick), "The speed that each hit adds to the ball, away from it.",
     .max = 5000},
    ART_LIST_FIELD("art", AT(art),
                   "Drawn round the middle of its body, under every frame but those of `death`."),
    FRAMES_FIELD("walk", CYCLE_WALK, "The frames that it goes through as it walks or stands."),
    SECONDS_FIELD("seconds", CYCLE_WALK, 0.5, "The time that the frames of `walk` take."),
    FRAMES_FIELD("hurt", CYCLE_HURT, "Frames for the 0.4 s after a hit."),
    FRAMES_FIELD("attack", CYCLE_ATTACK, "Frames that play once when it is fired."),
    SECONDS_FIELD("attack_seconds", CYCLE_ATTACK, 0.6, "The time that its attack takes."),
    FRAMES_FIELD("death", CYCLE_DEATH, "Frames that play as it dies. Without them it bursts."),
    SECONDS_FIELD("death_seconds", CYCLE_DEATH, 0.5, "The time that its death takes."),
    {"facing", FIELD_KEYWORD, AT(facing),
     "Its art faces right and is flipped to walk left; never changes; or is seen from above, "
     "heading up the table, and turns.",
     .keywords = (const char *const[]){"mirror", "fixed", "turn", NULL}},
    {"height", FIELD_NUMBER, AT(height), "How far above the floor it is drawn.", .max = 100},
    {"shadow", FIELD_FLAG, AT(shadow), "It casts a shadow.", .fallback = 1},
    {"bar", FIELD_FLAG, AT(bar), "A bar over it shows its health."},
    {"hit_sound", FIELD_CUSTOM, AT(hit_sound.name), "Played in place of `creature_hit`.",
     .custom = &sound_name_type},
    {"death_sound", FIELD_CUSTOM, AT(death_sound.name), "Played in place of `creature_death`.",
     .custom = &sound_name_type},
    {0},
};

const Record species_record = {"species",
                               "A body and its art, which any number of creatures share.",
                               sizeof(Species), species_fields, .finish = finish_species};

void species_read(Reader *reader, const Node *node, const Field *field)
{
    Table *table = reader_table(reader);
    reader_field(reader, node, field, &table->species);
    int count = table->species.count;
    Species *all = reader_take(reader, (size_t)count + 1, sizeof *all);
    if (!all) {
        return;
    }
    if (count > 0) {
        memcpy(all, table->species.items, (size_t)count * sizeof *all);
    }
    reader_record(reader, NULL, &species_record, &all[count]);
    all[count].name = "";
    table->species.items = all;
    table->species.count++;
}

static void note_creature(Species *species, const Element *creature)
{
    static const int facings[] = {
        [FACING_MIRROR] = 2, [FACING_FIXED] = 1, [FACING_TURN] = TURNED_FACINGS};
    bool walks = creature->path.count > 0;
    Box range = walks ? creature->path.bounds : box_around(creature->at, 0);
    species->range = species->facings > 0 ? box_join(species->range, range) : range;
    species->facings = maxi(species->facings, walks ? facings[species->facing] : 1);
    species->place = *species->name ? species->place : creature->place;
}

/* Gives a range and facings to each species that a creature starts as, or is changed to. */
static void find_ranges(const Table *table)
{
    const Element *elements = table->elements.items;
    for (int i = 0; i < table->elements.count; i++) {
        if (elements[i].type == ELEMENT_CREATURE) {
            note_creature(&table->species.items[elements[i].creature.species], &elements[i]);
        }
    }
    for (int i = 0; i < table->rules->actions.count; i++) {
        const Action *action = &table->rules->actions.items[i];
        for (int n = 0; action->verb == VERB_MORPH && n < action->subjects.count; n++) {
            note_creature(&table->species.items[action->index],
                          &elements[action->subjects.items[n]]);
        }
    }
}

static void generate_art(Reader *reader, const Species *species, bool is_shadow, ArtList *out)
{
    static const Field field = ART_LIST_FIELD("art", 0, "");
    char scale[24];
    char json[512];
    text_number(scale, sizeof scale, (double)species->radius / 10, 3);
    if (is_shadow) {
        text_format(json, sizeof json, SHADOW_ART, scale);
    } else {
        text_format(json, sizeof json, PLAIN_ART, scale);
    }
    reader_field(reader, reader_generated(reader, json, species->place), &field, out);
}

/* Numbers its poses, and charges for drawing them. Returns the area that they cover. */
static float plan_poses(Reader *reader, Species *species)
{
    const Table *table = reader_table(reader);
    if (species->art.count + species->cycles[CYCLE_WALK].frames.count == 0) {
        generate_art(reader, species, false, &species->art);
    }
    if (species->shadow) {
        generate_art(reader, species, true, &species->shadow_art);
    }
    species->bounds = species->art.bounds;
    species->pose_cost = species->art.cost;
    float frames_cost = 0;
    for (Cycle *cycle = species->cycles; cycle < species->cycles + CYCLE_COUNT; cycle++) {
        cycle->first_pose = species->poses;
        species->poses = maxi(species->poses + cycle->frames.count, 1);
        for (int i = 0; i < cycle->frames.count; i++) {
            species->bounds = box_join(species->bounds, cycle->frames.items[i].bounds);
            frames_cost += cycle->frames.items[i].cost;
        }
    }
    species->pose_cost += frames_cost / (float)species->poses;
    float span = (species->range.max.y - species->range.min.y) / table->size.y;
    species->sizes = player_view_suits(table) ? 1 + (int)(minf(span, 1) / SIZE_SPAN) : 1;
    float pictures = (float)(species->poses * species->facings);
    art_charge(reader, species->place,
               species->pose_cost * (pictures * (float)species->sizes - (float)species->poses));
    Vec2 size = vec_sub(species->bounds.max, species->bounds.min);
    return size.x * size.y * pictures;
}

static void find_sound(Reader *reader, SpeciesSound *sound)
{
    const Node *name = sound->name;
    sound->index = name ? reader_lookup(reader, name->place, &sound_names, name->text) : NONE;
    sound->name = NULL;
}

static bool has_actor(const PixelArt *art, int element)
{
    for (int i = 0; i < art->actors.count; i++) {
        const PixelActor *actor = &art->actors.items[i];
        for (int n = 0; n < actor->elements.count; n++) {
            if (actor->elements.items[n] == element) {
                return true;
            }
        }
    }
    return false;
}

static void warn_of_unseen_creatures(Reader *reader)
{
    const Table *table = reader_table(reader);
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        if (element->type == ELEMENT_CREATURE && !has_actor(table->pixel_art, i)) {
            reader_warn(reader, element->place,
                        "this creature is unseen: name it as the \"element\" of one of the "
                        "\"actors\"");
        }
    }
}

void species_complete(Reader *reader)
{
    const Table *table = reader_table(reader);
    bool pixels = pixel_art_present(table);
    if (pixels) {
        warn_of_unseen_creatures(reader);
    }
    find_ranges(table);
    float cover = 0;
    for (int i = 0; i < table->species.count && reader_error_count(reader) == 0; i++) {
        Species *species = &table->species.items[i];
        find_sound(reader, &species->hit_sound);
        find_sound(reader, &species->death_sound);
        if (!pixels && species->facings > 0) {
            cover += plan_poses(reader, species) / (table->size.x * table->size.y);
        }
        if (cover > MOST_COVER) {
            reader_error(reader, species->place,
                         "expected the frames of all species, in each way that they face, to cover "
                         "the table at most %d times, not %.1f",
                         (int)MOST_COVER, (double)cover);
        }
    }
}
