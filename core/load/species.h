/* The two stages of reading the "species" section. */
#ifndef OUTLANE_LOAD_SPECIES_H
#define OUTLANE_LOAD_SPECIES_H

#include "table/species.h"

extern const Record species_record;

/* Before the elements. The field is the section's, and the node may be NULL. */
void species_read(Reader *reader, const Node *node, const Field *field);
/* After all other sections, if none had an error: finds its sounds, and plans and bounds the bake.
 */
void species_complete(Reader *reader);

#endif
