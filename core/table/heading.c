/* Copies a table's heading. */
#include "table/heading.h"

#include "table/lasting.h"

#define COPY(member) text_copy(heading.member, sizeof heading.member, table->member)

Heading heading_of(const Table *table)
{
    Heading heading = {0};
    if (!table->anonymous) {
        COPY(id);
        COPY(name);
    }
    COPY(author);
    COPY(version);
    COPY(licence);
    COPY(description);
    heading.goals = table_lasting(table)->goals.count;
    return heading;
}

const char *heading_id(const Heading *heading)
{
    return *heading->id ? heading->id : *heading->name ? heading->name : "Untitled";
}
