/* The list of element kinds, and what the rest of the engine may ask about one. */
#include "physics/kind.h"
#include "table/decor.h"

static const Kind lamp_kind = {0};
static const Kind plastic_kind = {0};

#define KIND_ADDRESS(NAME, name) &name##_kind,
#define RECORD_ADDRESS(NAME, name) &name##_record,
const Kind *const kinds[ELEMENT_TYPE_COUNT] = {ELEMENT_KINDS(KIND_ADDRESS)};
const Record *const element_records[] = {ELEMENT_KINDS(RECORD_ADDRESS) NULL};

bool element_is_device(const Element *element)
{
    const Kind *kind = kinds[element->type];
    if (kind->scenery) {
        return (element->name && element->name[0] != '\0') || !element->active;
    }
    return kind->build != NULL;
}

uint32_t element_events(const Element *element) { return kinds[element->type]->events; }

uint32_t element_commands(const Element *element) { return kinds[element->type]->commands; }
