/* Declares the "physics" section, with each model's defaults. */
#include "table/physics_spec.h"

#include "base/maths.h"
#include "format/reader.h"
#include "load/materials.h"
#include "load/sections.h"

#define MAX_OWN_MATERIALS 64
/* Real balls lie between these radii, and share one set of default sizes. */
#define SMALLEST_REAL_RADIUS 12.5f
#define FULL_SIZE_RADIUS 13.5f

/* A parameter whose default depends on the model. */
#define PARAMETER(Type, key, least, most, help)                                                    \
    {                                                                                              \
#key, FIELD_NUMBER, offsetof(Type, key), help, .inherits = true, .min = (least),           \
                                                       .max = (most)                               \
    }

static const FlipperSpec default_flippers = {
    .rise_time = 0.04f,
    .spin_up = 0.35f, /* a bat that starts at full speed sends every ball the same way */
    .fall_time = 0.075f,
    .swing_bounce = 0.55f,
    .torque = 0.72f,
    .mass = 80,
    .ramp_time = 0.025f,
    .release_time = 0.014f,
    .hold = 0.4f,
    .hold_angle = 6,
    .spring = 0.055f,
    .stop_bounce = 0.3f,
    .live_catch = 0.025f,
};

static const PhysicsSpec model_defaults[] = {
    [MODEL_CLASSIC] =
        {
            .slope = 6.7321f, /* 1,150 mm/s² */
            .gravity = 9810,
            .ball = {.radius = 12.5f, .max_speed = 2800, .damping = 0.08f},
            .bumpers = {.kick = 590, .kick_spread = 30, .scatter = 1},
            .slings = {.kick = 590, .kick_spread = 30, .threshold = 100, .scatter = 1},
        },
    [MODEL_MODERN] =
        {
            .slope = 6.5f,
            .gravity = 9810,
            .floor_friction = 0.075f,
            .ball = {.radius = 13.5f, .max_speed = 8000, .damping = 0.02f, .spin_damping = 1},
            .bumpers = {.kick = 810, .threshold = 54, .delay = 0.004f, .scatter = 1},
            .slings = {.kick = 970, .threshold = 160, .delay = 0.004f, .scatter = 1},
        },
    /* In pixels. The mask solver has its own constants; these match them for the devices. */
    [MODEL_MASK] =
        {
            .slope = 6.5f,
            .gravity = 1366.5f, /* 11/256 of a pixel per frame² along the table */
            .ball = {.radius = 4, .max_speed = 680},
            .bumpers = {.kick = 120},
            .slings = {.kick = 120},
        },
};

/* A button moves a modern cabinet as far as a firm real nudge does, and counts toward a tilt by the
   meter alone. A classic kick is weaker, so that it has to be timed. */
static void use_format_2(PhysicsSpec *spec, int model)
{
    if (model == MODEL_MODERN) {
        spec->slings.kick = 1020;
        spec->nudge.strength = 3;
        spec->nudge.bob = 0;
    } else if (model == MODEL_CLASSIC) {
        spec->nudge.strength = 0.25f;
    }
}

static void begin_physics(Reader *reader, const Node *node, void *out)
{
    (void)node;
    PhysicsSpec *spec = out;
    *spec = model_defaults[reader_table(reader)->model];
    spec->flippers = default_flippers;
    spec->nudge = (NudgeSpec){reader_table(reader)->model, .strength = 1, .bob = 0.5f};
    spec->ball.mass = 80;
    spec->ball.bounce = 0.8f;
    spec->ball.rest_speed = 5;
    spec->ball.unbalance = 8;
    if (reader_table(reader)->format >= 2) {
        use_format_2(spec, reader_table(reader)->model);
    }
}

static bool finish_physics(Reader *reader, const Node *node, void *out)
{
    PhysicsSpec *spec = out;
    const PhysicsSpec *usual = &model_defaults[reader_table(reader)->model];
    float radius = spec->ball.radius;
    bool real_size = radius >= SMALLEST_REAL_RADIUS && radius <= FULL_SIZE_RADIUS;
    spec->downhill = spec->gravity * sin_deg(spec->slope);
    spec->downward = spec->gravity * cos_deg(spec->slope);
    spec->size_scale = real_size ? 1 : radius / FULL_SIZE_RADIUS;
    /* Scales a speed so that it carries a ball the same number of radii uphill. */
    spec->speed_scale =
        sqrtf(spec->size_scale * usual->gravity / model_defaults[MODEL_MODERN].gravity);
    return materials_gather(reader, reader_place(node, "materials"), spec);
}

static const Field ball_fields[] = {
    PARAMETER(BallSpec, radius, 4, 50, "The ball's radius: 12.5 classic, 13.5 modern, 4 mask."),
    PARAMETER(BallSpec, mass, 10, 500, "Grams, which a modern flipper must move: 80."),
    PARAMETER(BallSpec, max_speed, 100, 10000, "The speed cap: 2800 classic, 8000 modern."),
    PARAMETER(BallSpec, damping, 0, 10,
              "The share of its speed lost in a second: 0.08 classic, 0.02 modern."),
    PARAMETER(BallSpec, spin_damping, 0, 50,
              "The share of its spin about the upright axis lost in a second: 1. Modern only."),
    PARAMETER(BallSpec, bounce, 0, 1, "The restitution of one ball on another: 0.8."),
    PARAMETER(BallSpec, rest_speed, 2, 50, "A contact slower than this does not bounce: 5."),
    PARAMETER(BallSpec, unbalance, 0, 100,
              "The speed of the random push that topples a ball balanced on an edge: 8."),
    {NULL},
};

static const Field flipper_fields[] = {
    PARAMETER(FlipperSpec, rise_time, 0.015, 1, "Classic: seconds to rise, 0.04."),
    PARAMETER(FlipperSpec, fall_time, 0.015, 1, "Classic: seconds to fall, 0.075."),
    PARAMETER(FlipperSpec, spin_up, 0.01, 1,
              "Classic: the share of the rise spent gathering speed, 0.35. More widens the aim."),
    PARAMETER(FlipperSpec, swing_bounce, 0, 1,
              "Classic: restitution while it swings, 0.55. At rest its material decides."),
    PARAMETER(FlipperSpec, torque, 0.01, 5, "Modern: the coil's full torque in N m, 0.72."),
    PARAMETER(FlipperSpec, mass, 10, 1000, "Modern: the bat's moving mass in grams, 80."),
    PARAMETER(FlipperSpec, ramp_time, 0.001, 0.5,
              "Modern: seconds for the coil to reach full torque, 0.025."),
    PARAMETER(FlipperSpec, release_time, 0.001, 0.5,
              "Modern: seconds for full torque to die away, 0.014."),
    PARAMETER(FlipperSpec, hold, 0.05, 1,
              "Modern: the share of the torque left at the end of the stroke, 0.4."),
    PARAMETER(FlipperSpec, hold_angle, 0, 45,
              "Modern: the last degrees of the stroke, over which the torque weakens, 6."),
    PARAMETER(FlipperSpec, spring, 0.005, 0.5,
              "Modern: the return spring, as a share of the torque, 0.055."),
    PARAMETER(FlipperSpec, stop_bounce, 0, 0.8, "Modern: the bat's rebound from its stops, 0.3."),
    PARAMETER(FlipperSpec, live_catch, 0, 0.1,
              "Modern, an assist: a ball that lands within this many seconds of the bat topping "
              "out is deadened, 0.025. 0 turns it off."),
    {NULL},
};

static const Field coil_fields[] = {
    PARAMETER(CoilSpec, kick, 0, 5000,
              "The speed that it adds: 590 classic; 810 for modern bumpers, 1020 for slings, or "
              "970 in format 1."),
    PARAMETER(CoilSpec, kick_spread, 0, 1000,
              "How far a kick may differ from that either way: 30 classic, 0 modern."),
    PARAMETER(CoilSpec, threshold, 0, 5000,
              "The least speed into it that fires it: for bumpers 0 classic and 54 modern, for "
              "slings 100 and 160."),
    PARAMETER(CoilSpec, delay, 0, 0.05, "Seconds from touch to kick: 0 classic, 0.004 modern."),
    PARAMETER(CoilSpec, scatter, 0, 45, "Degrees by which a kick may stray either way: 1."),
    {NULL},
};

/* The fallbacks are format 1's values, which keeps them out of its tables' play hashes. */
static const Field nudge_fields[] = {
    {"strength", FIELD_NUMBER, offsetof(NudgeSpec, strength),
     "Multiplies a button's push: 0.25 classic, 3 modern, 1 in format 1. Not for the mask model.",
     .inherits = true, .fallback = 1, .max = 5},
    {"bob", FIELD_NUMBER, offsetof(NudgeSpec, bob),
     "Modern: the share of that push that swings the tilt bob: 0, or 0.5 in format 1.",
     .inherits = true, .fallback = 0.5, .max = 1},
    {NULL},
};

static const Record nudge_record = {"nudge_physics", "What a nudge button does.", sizeof(NudgeSpec),
                                    nudge_fields};
static const Record ball_record = {"ball_physics", "The ball.", sizeof(BallSpec), ball_fields};
static const Record flippers_record = {"flipper_physics", "How every flipper moves.",
                                       sizeof(FlipperSpec), flipper_fields};
static const Record coil_record = {"coil_physics", "How bumpers or slings kick.", sizeof(CoilSpec),
                                   coil_fields};

static const Field physics_fields[] = {
    PARAMETER(PhysicsSpec, slope, 0, 30,
              "Degrees by which the table leans toward the player: 6.73 classic, 6.5 modern."),
    PARAMETER(PhysicsSpec, gravity, 100, 30000, "In units a second squared: 9810."),
    PARAMETER(PhysicsSpec, floor_friction, 0, 1,
              "The floor's grip, which turns sliding into rolling: 0.075. Modern only."),
    {"ball", FIELD_RECORD, offsetof(PhysicsSpec, ball), "The ball.", .inherits = true,
     .record = &ball_record},
    {"flippers", FIELD_RECORD, offsetof(PhysicsSpec, flippers), "How flippers move.",
     .inherits = true, .record = &flippers_record},
    {"bumpers", FIELD_RECORD, offsetof(PhysicsSpec, bumpers), "How bumpers kick.", .inherits = true,
     .record = &coil_record},
    {"slings", FIELD_RECORD, offsetof(PhysicsSpec, slings), "How slings kick.", .inherits = true,
     .record = &coil_record},
    {"nudge", FIELD_RECORD, offsetof(PhysicsSpec, nudge), "What a nudge button does.",
     .inherits = true, .record = &nudge_record},
    {"materials", FIELD_RECORD, offsetof(PhysicsSpec, own_materials),
     "New materials, and changes to metal, wood, plastic, rubber, target and flipper, by name.",
     .shape = FIELD_MAP, .most = MAX_OWN_MATERIALS, .names = &own_material_names,
     .record = &material_record},
    {NULL},
};

const Record physics_record = {
    .name = "physics",
    .help = "Changes to the model's figures. Whatever is left out keeps the model's own value.",
    .size = sizeof(PhysicsSpec),
    .fields = physics_fields,
    .begin = begin_physics,
    .finish = finish_physics,
    .always_finish = true,
};
