/* Defaults and small behaviours that several kinds of element share. */
#include "physics/kinds/common.h"

#include "physics/contact.h"

/* Seconds for a switch or a kicker to return. */
#define SPRING_BACK_TIME 0.12f
/* In mm/s. A gentler touch closes no leaf switch. */
#define FIRM_HIT 60.0f

void begin_inactive(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    (void)node;
    ((Element *)out)->active = false;
}

static void scale_default(const Node *node, const char *key, float *value, float scale)
{
    if (!node_member(node, key)) {
        *value *= scale;
    }
}

bool finish_part(Reader *reader, const Node *node, void *out)
{
    Element *element = out;
    const PhysicsSpec *spec = reader_table(reader)->physics;
    float size = spec->size_scale > 0 ? spec->size_scale : 1;
    float speed = spec->speed_scale;
    scale_default(node, "radius", &element->radius, size);
    scale_default(node, "width", &element->width, size);
    scale_default(node, "length", &element->length, size);
    scale_default(node, "height", &element->height, size);
    scale_default(node, "tip_radius", &element->bat.tip_radius, size);
    scale_default(node, "speed", &element->speed, speed);
    scale_default(node, "catch_speed", &element->catch_speed, speed);
    scale_default(node, "pull", &element->pull, speed * speed / size);
    if (!node_member(node, "material")) {
        element->material = kinds[element->type]->material;
    }
    return true;
}

bool finish_outlined_part(Reader *reader, const Node *node, void *out)
{
    Element *element = out;
    if (element->path.count == 0) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected a path with a line in it");
    }
    element->at = vec_lerp(element->path.bounds.min, element->path.bounds.max, 0.5f);
    return finish_part(reader, node, out);
}

const Element *builder_exit(const Builder *builder)
{
    int exit = builder->element->exit;
    return exit == NONE ? NULL : &builder->table->elements.items[exit];
}

void device_ease(Device *device, float goal, float seconds, float stroke_time)
{
    float stride = seconds / stroke_time;
    device->position = clampf(goal, device->position - stride, device->position + stride);
}

void device_spring_back(const Step *step, int element)
{
    device_ease(step_device(step, element), 0, step_frame_seconds(step), SPRING_BACK_TIME);
}

void device_start_engaged(Device *device) { device->engaged = device->active; }

void device_engage_when_clear(const Step *step, int element)
{
    Device *device = step_device(step, element);
    device->engaged = device->active && (device->engaged || !contact_blocks(step, element));
}

void device_engage_on_command(const Step *step, int element, Command command)
{
    (void)command;
    device_engage_when_clear(step, element);
}

void device_report_hit(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    if (speed > FIRM_HIT * step->spec->speed_scale && step_settled(step, contact->element)) {
        step_trip(step, EVENT_HIT, contact->element, ball, speed);
    }
}
