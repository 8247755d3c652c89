/* The list of element kinds, and what the rest of the engine may ask about one. */
#include "physics/kind.h"

static const Kind lamp_kind = {0};
static const Kind plastic_kind = {0};

#define KIND_ADDRESS(NAME, name) &name##_kind,
const Kind *const kinds[ELEMENT_TYPE_COUNT] = {ELEMENT_KINDS(KIND_ADDRESS)};

bool element_is_device(const Element *element)
{
    const Kind *kind = kinds[element->type];
    if (kind->scenery) {
        return (element->name && element->name[0] != '\0') || !element->active;
    }
    return kind->build || kind->tick || kind->move;
}

uint32_t element_events(const Element *element)
{
    return kinds[element->type]->events | (element->mount.hides ? BIT(EVENT_MOVE) : 0);
}

uint32_t element_commands(const Element *element)
{
    return kinds[element->type]->commands | (element->mount.hides ? SWITCH_COMMANDS : 0);
}

bool element_has_value(const Element *element) { return kinds[element->type]->value != NULL; }

bool element_turns(const Element *element) { return kinds[element->type]->turn != NULL; }

EventType element_usual_event(const Element *element)
{
    static const EventType likeliest[] = {EVENT_HIT,    EVENT_MADE, EVENT_ENTER, EVENT_DRAIN,
                                          EVENT_LAUNCH, EVENT_FLIP, EVENT_EJECT, EVENT_MOVE};
    for (int i = 0; i < COUNT_OF(likeliest); i++) {
        if (element_events(element) & BIT(likeliest[i])) {
            return likeliest[i];
        }
    }
    return EVENT_TYPE_COUNT;
}

const KindTraits *element_traits(const Element *element) { return &kinds[element->type]->traits; }
