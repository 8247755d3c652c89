/* The built-in materials of each model, and a table's changes and additions to them. */
#include "load/materials.h"

#include <string.h>

#include "format/reader.h"
#include "load/sections.h"

#define UNSET (-1.0f)
#define MOST_BUILT_IN (BASE_MATERIAL_COUNT + 1)

const NameSpace material_names = {"material"};
const NameSpace own_material_names = {"material"};

static const char *const base_names[] = {"metal",  "wood",    "plastic", "rubber",
                                         "target", "flipper", NULL};

/* Everything bounces alike, but for a resting flipper. More friction on it than this makes the
   ball stick at the pivot. */
static const Material classic_materials[BASE_MATERIAL_COUNT] = {
    {"metal", MATERIAL_METAL, 0.42f, 0, 0},     {"wood", MATERIAL_WOOD, 0.42f, 0, 0},
    {"plastic", MATERIAL_PLASTIC, 0.42f, 0, 0}, {"rubber", MATERIAL_RUBBER, 0.42f, 0, 0},
    {"target", MATERIAL_TARGET, 0.42f, 0, 0},   {"flipper", MATERIAL_FLIPPER, 0.25f, 0, 0.03f},
};

/* Within the ranges that Visual Pinball tables use. Plastic is slippery, for ramps. */
static const Material modern_materials[BASE_MATERIAL_COUNT] = {
    {"metal", MATERIAL_METAL, 0.3f, 0, 0.15f},
    {"wood", MATERIAL_WOOD, 0.4f, 0, 0.2f},
    {"plastic", MATERIAL_PLASTIC, 0.3f, 0, 0.06f},
    {"rubber", MATERIAL_RUBBER, 0.8f, 0.3f, 0.6f},
    {"target", MATERIAL_TARGET, 0.35f, 0.5f, 0.2f},
    {"flipper", MATERIAL_FLIPPER, 0.8f, 0.43f, 0.6f},
};

/* Format 2's livelier rubber is that of tables tuned to play like machines of the 1990s. */
static const Material format_2_rubber = {"rubber", MATERIAL_RUBBER, 0.97f, 0.14f, 0.6f};
static const Material format_2_flipper = {"flipper", MATERIAL_FLIPPER, 0.85f, 0.3f, 0.9f};
/* For the guides of "lower_playfield". It is polished, because a guide with grip gives the ball a
   spin that carries it up a raised flipper and over the tip. */
static const Material format_2_inlane = {"inlane", MATERIAL_METAL, 0.3f, 0, 0.04f};

static void begin_material(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    (void)node;
    Material *material = out;
    material->like = NONE;
    material->bounce = material->falloff = material->friction = UNSET;
}

static const Field material_fields[] = {
    {"like", FIELD_KEYWORD, offsetof(Material, like),
     "The built-in material whose look, sound and other figures it takes; metal if left out.",
     .inherits = true, .keywords = base_names},
    {"bounce", FIELD_NUMBER, offsetof(Material, bounce),
     "The share of its speed into the surface that a slow ball gets back.", .inherits = true,
     .max = 1},
    {"falloff", FIELD_NUMBER, offsetof(Material, falloff),
     "How bounce fades with speed: it is divided by 1 + falloff x metres a second. Modern only.",
     .inherits = true, .max = 10},
    {"friction", FIELD_NUMBER, offsetof(Material, friction),
     "Grip along the surface, as a share of the push into it.", .inherits = true, .max = 2},
    {NULL},
};

const Record material_record = {
    .name = "material",
    .help = "How a surface answers the ball. A built-in material's name changes that material.",
    .size = sizeof(Material),
    .fields = material_fields,
    .begin = begin_material,
};

static int find_material(const Material *materials, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (text_same(name, materials[i].name)) {
            return i;
        }
    }
    return NONE;
}

/* Returns how many there are. */
static int built_in_materials(const Table *table, Material out[MOST_BUILT_IN])
{
    bool modern = table->model == MODEL_MODERN;
    memcpy(out, modern ? modern_materials : classic_materials, sizeof modern_materials);
    if (table->format == 1) {
        return BASE_MATERIAL_COUNT;
    }
    if (modern) {
        out[MATERIAL_RUBBER] = format_2_rubber;
        out[MATERIAL_FLIPPER] = format_2_flipper;
    }
    out[BASE_MATERIAL_COUNT] = format_2_inlane;
    return MOST_BUILT_IN;
}

static Material completed(Material own, Material like)
{
    return (Material){
        .name = own.name,
        .like = like.like,
        .bounce = own.bounce >= 0 ? own.bounce : like.bounce,
        .falloff = own.falloff >= 0 ? own.falloff : like.falloff,
        .friction = own.friction >= 0 ? own.friction : like.friction,
    };
}

bool materials_gather(Reader *reader, Place place, PhysicsSpec *spec)
{
    Material built_in[MOST_BUILT_IN];
    int built_in_count = built_in_materials(reader_table(reader), built_in);
    Material *all = reader_take(reader, built_in_count + spec->own_materials.count, sizeof *all);
    if (!all) {
        return false;
    }
    int count = built_in_count;
    memcpy(all, built_in, (size_t)count * sizeof *all);
    for (int i = 0; i < spec->own_materials.count; i++) {
        Material own = spec->own_materials.items[i];
        int replaced = find_material(built_in, built_in_count, own.name);
        int like = own.like != NONE ? own.like : maxi(replaced, MATERIAL_METAL);
        all[replaced != NONE ? replaced : count++] = completed(own, built_in[like]);
    }
    spec->materials.items = all;
    spec->materials.count = count;
    for (int i = 0; i < count; i++) {
        if (!reader_declare(reader, place, &material_names, all[i].name, i)) {
            return false;
        }
    }
    return true;
}
