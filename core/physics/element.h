/* What the rest of the engine may ask about a kind of element. */
#ifndef OUTLANE_PHYSICS_ELEMENT_H
#define OUTLANE_PHYSICS_ELEMENT_H

#include "base/events.h"
#include "table/kind_traits.h"

/* Whether the element needs a slot in PhysicsState.devices. */
bool element_is_device(const Element *element);
/* Bit 1 << EventType for each event that it can raise, and likewise for Commands it takes. */
uint32_t element_events(const Element *element);
uint32_t element_commands(const Element *element);
/* The event that the element's name alone means in rules; EVENT_TYPE_COUNT if it raises none. */
EventType element_usual_event(const Element *element);
/* Whether physics_value and physics_turn apply to it. */
bool element_has_value(const Element *element);
bool element_turns(const Element *element);
const KindTraits *element_traits(const Element *element);

#endif
