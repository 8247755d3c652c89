/* Slides: unseen carriages that move flippers and targets. */
#include "physics/kinds/slide.h"

#include "physics/kinds/common.h"

/* In ball radii a second. With a flipper's own stride and the ball's, a step stays under a radius.
 */
#define FASTEST_SLIDE 75.0f

bool finish_mount(Reader *reader, const Node *node, Element *part)
{
    part->mount.slides = node_member(node, "slide") != NULL;
    part->mount.shift = transform_vector(reader_transform(reader), part->mount.shift);
    return part->mount.slides == (node_member(node, "shift") != NULL) ||
           reader_error(reader, reader_place(node, part->mount.slides ? "slide" : "shift"),
                        "expected both a \"slide\" and a \"shift\", or neither");
}

bool prepare_mount(Builder *builder)
{
    const Element *part = builder->element;
    if (!part->mount.slides) {
        return true;
    }
    const Element *slide = &builder->table->elements.items[part->mount.slide];
    if (slide->type != ELEMENT_SLIDE) {
        return reader_error(builder->reader, part->place,
                            "expected \"slide\" to name a slide, but \"%s\" is a %s", slide->name,
                            element_type_name(slide->type));
    }
    float limit = FASTEST_SLIDE * builder->table->physics->ball.radius;
    return vec_length(part->mount.shift) <= limit * slide->motion.period ||
           reader_error(builder->reader, part->place,
                        "expected a shorter \"shift\", or more \"seconds\" in \"%s\": this would "
                        "move faster than %d a second",
                        slide->name, (int)limit);
}

void build_mounted_bounds(Builder *builder, Vec2 a, Vec2 b, float radius)
{
    Vec2 half = vec_scale(builder->element->mount.shift, 0.5f);
    builder->kind = COLLIDER_MOVING;
    build_edge(builder, vec_add(a, half), vec_add(b, half), radius + vec_length(half));
}

/* Its radius is only for an editor to pick it by. */
static bool finish_slide(Reader *reader, const Node *node, void *out)
{
    finish_part(reader, node, out);
    ((Element *)out)->radius = reader_table(reader)->physics->ball.radius / 2;
    return true;
}

static void reset_slide(Device *device) { device->position = device->active ? 1 : 0; }

/* Its timer runs while it backs away from a ball. */
static bool move_slide(const Step *step, int element)
{
    Device *device = step_device(step, element);
    bool backing = device->timer > 0;
    float before = device->position;
    device->timer = (uint16_t)(device->timer - backing);
    device_ease(device, device->active != backing ? 1 : 0, step->seconds,
                step_element(step, element)->motion.period);
    device->speed = (device->position - before) / step->seconds;
    return backing || device->speed != 0;
}

static void command_slide(const Step *step, int element, Command command)
{
    (void)command;
    step_device(step, element)->timer = 0;
}

static const Field slide_fields[] = {
    AT_FIELD("Where its sound comes from."),
    NUMBER_FIELD("seconds", motion.period, 0.25, 0.05, 60, "The time that it takes each way."),
    {NULL},
};

const Record slide_record = {
    "slide",
    "An unseen carriage. While it is active, each flipper and target that names it is shifted.",
    sizeof(Element),
    slide_fields,
    .begin = begin_inactive,
    .finish = finish_slide};

const Kind slide_kind = {
    .traits = {.steers = true, .travels = true, .move_sound = CUE_DIVERTER},
    .events = BIT(EVENT_MOVE),
    .commands = SWITCH_COMMANDS,
    .most = MAX_MOVING_PARTS / 4,
    .reset = reset_slide,
    .move = move_slide,
    .obey = command_slide,
};
