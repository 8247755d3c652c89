/* The roto-target: a wheel of faces inside a round guard, which is open at the front. */
#include "physics/kinds/common.h"

#define FEWEST_FACES 2
#define MOST_FACES 12
#define MOST_QUEUED_FACES 240
/* In faces: a position this near one is at it. */
#define ROUNDING 0.001f
/* The wheel slows over this many faces before it stops. */
#define SLOWING_FACES 3

static bool finish_roto(Reader *reader, const Node *node, void *out)
{
    finish_part(reader, node, out);
    return ((const Element *)out)->faces.count >= FEWEST_FACES ||
           reader_error(reader, reader_place(node, "faces"), "expected at least %d faces",
                        FEWEST_FACES);
}

static void build_roto(Builder *builder)
{
    build_edge(builder, builder->element->at, builder->element->at, builder->element->radius);
}

static int face_showing(const Element *roto, const Device *device)
{
    return roundi(device->position * (float)roto->faces.count) % roto->faces.count;
}

static int face_passed(const Element *roto, const Device *device)
{
    return floori(device->position * (float)roto->faces.count + ROUNDING);
}

/* Its timer counts the faces that it must still come to, and its speed is in turns a second. */
static void tick_roto(const Step *step, int element)
{
    const Element *roto = step_element(step, element);
    Device *device = step_device(step, element);
    if (device->active) {
        device->timer = (uint16_t)maxi(device->timer, 1);
    }
    if (device->timer == 0) {
        return;
    }
    float faces = (float)roto->faces.count;
    float pace = device->active ? 1 : minf((float)(device->timer + 1) / (SLOWING_FACES + 1), 1);
    int next = face_passed(roto, device) + 1;
    device->speed = pace * roto->wheel.rate / faces;
    device->position += device->speed * step_frame_seconds(step);
    if (face_passed(roto, device) < next) {
        return;
    }
    device->position = (float)(next % roto->faces.count) / faces;
    device->timer--;
    step_report(step, EVENT_MOVE, element, NULL, 0);
    if (device->timer == 0 && !device->active) {
        device->speed = 0;
        step_report(step, EVENT_MADE, element, NULL, 0);
    }
}

static void strike_roto(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    const Element *roto = step_element(step, contact->element);
    Vec2 facing = heading_vector(roto->heading);
    float aside = fabsf(vec_cross(facing, contact->normal)) * roto->radius;
    if (vec_dot(facing, contact->normal) > 0 && aside <= roto->width / 2) {
        device_report_hit(step, ball, contact, speed);
    }
}

static void command_roto(const Step *step, int element, Command command)
{
    Device *device = step_device(step, element);
    if (command == COMMAND_FIRE) {
        device->timer = (uint16_t)mini(device->timer + 1, MOST_QUEUED_FACES);
    } else if (command == COMMAND_DEACTIVATE && device->speed != 0) {
        device->timer = (uint16_t)maxi(device->timer, 1);
    }
}

static void turn_roto(const Element *roto, Device *device, int face)
{
    int count = roto->faces.count;
    int ahead = (face % count - face_passed(roto, device) + 2 * count) % count;
    device->timer = (uint16_t)(count + ahead);
}

static const Field face_fields[] = {
    {"label", FIELD_TEXT, offsetof(RotoFace, label), "Words printed on it.", .max = 24},
    {"colour", FIELD_COLOUR, offsetof(RotoFace, colour),
     "Its colour; the next of a bright series if left out."},
    {NULL},
};

static const Record face_record = {"roto_face", "One face of a roto-target.", sizeof(RotoFace),
                                   face_fields, .shorthand = "label"};

static const Field roto_fields[] = {
    AT_FIELD("The centre of its wheel."),
    SIZE_FIELD(radius, 30, "The radius of its guard, which is solid all round."),
    HEADING_FIELD(180, "The way that the face on show looks."),
    SIZE_FIELD(width, 34, "Across the opening in the guard. Only a hit there scores."),
    {"faces", FIELD_RECORD, offsetof(Element, faces), "In the order in which they come up.",
     .required = true, .shape = FIELD_LIST, .most = MOST_FACES, .record = &face_record},
    NUMBER_FIELD("rate", wheel.rate, 10, 0.5, 30, "Faces a second while it spins."),
    {NULL},
};

const Record roto_target_record = {
    "roto_target",
    "A wheel of target faces, of which one shows. It spins while active, and steps when fired.",
    sizeof(Element),
    roto_fields,
    .begin = begin_inactive,
    .finish = finish_roto};

const Kind roto_target_kind = {
    .traits = {.body = BODY_DISC,
               .travels = true,
               .worth = 100,
               .shot = SHOT_MAJOR,
               .hit_sound = {CUE_TARGET, LOUDNESS_SWITCH},
               .move_sound = CUE_SPINNER},
    .events = BIT(EVENT_HIT) | BIT(EVENT_MOVE) | BIT(EVENT_MADE) | BIT(EVENT_IMPACT),
    .commands = ALL_COMMANDS,
    .material = MATERIAL_TARGET,
    .most = MAX_WHEELS,
    .build = build_roto,
    .tick = tick_roto,
    .struck = strike_roto,
    .obey = command_roto,
    .value = face_showing,
    .turn = turn_roto,
};
