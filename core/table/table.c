/* The names of elements and of their types. */
#include "table/table.h"

#include "table/species.h"

/* Few elements would fit any one place, so an error does not list them all. */
const NameSpace element_names = {"element", .placed = true,
                                 .advice = "no element has that \"name\""};

const NameSpace species_names = {"species", true};

int table_find(const Table *table, const char *name)
{
    for (int i = 0; *name && i < table->elements.count; i++) {
        if (text_same(table->elements.items[i].name, name)) {
            return i;
        }
    }
    return NONE;
}

const char *element_type_name(int type)
{
#define TYPE_NAME(NAME, name) #name,
    static const char *const names[ELEMENT_TYPE_COUNT] = {ELEMENT_KINDS(TYPE_NAME)};
    return names[type];
}
