/* Where a player should look for a part or a shot. */
#include "table/shot_place.h"

#include "base/maths.h"

Box element_place(const Element *element)
{
    if (element->type == ELEMENT_RAMP) {
        return box_around(element->path.contours[0].points[0], element->width / 2);
    }
    if (element->path.count > 0) {
        return box_grow(element->path.bounds,
                        element->type == ELEMENT_CREATURE ? element->radius : 0);
    }
    if (element->type == ELEMENT_FLIPPER || element->type == ELEMENT_DIVERTER) {
        Vec2 tip = vec_along(element->at, heading_vector(element->heading), element->length);
        return box_join(box_around(element->at, element->radius),
                        box_around(tip, element->bat.tip_radius));
    }
    float length = element->type == ELEMENT_LAMP ? element->length : 0;
    return box_around(element->at, maxf(element->radius, maxf(element->width, length) / 2));
}

ShotRoute shot_route(const Table *table, const Shot *shot)
{
    const RuleObject *object =
        shot->object == NONE ? NULL : table->rules->objects.items[shot->object];
    return object && object->member_count > 0 ? (ShotRoute){object->members, object->member_count}
                                              : (ShotRoute){shot->ends, 1};
}

static const Element *switch_of(const Table *table, ShotRoute route, int index)
{
    return &table->elements.items[signal_element(route.switches.items[index].signal)];
}

bool shot_is_unseen(const Table *table, const Shot *shot)
{
    return switch_of(table, shot_route(table, shot), 0)->type == ELEMENT_SENSOR;
}

Box shot_place(const Table *table, const Shot *shot)
{
    if (shot->lamp != NONE && shot_is_unseen(table, shot)) {
        return element_place(&table->elements.items[shot->lamp]);
    }
    ShotRoute route = shot_route(table, shot);
    Box place = element_place(switch_of(table, route, 0));
    for (int i = 1; i < route.switches.count && route_step(route, i) == 0; i++) {
        place = box_join(place, element_place(switch_of(table, route, i)));
    }
    return place;
}
