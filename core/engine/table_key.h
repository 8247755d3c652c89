/* Chooses what a table's scores and progress are stored under, when its id may not be its alone. */
#ifndef OUTLANE_ENGINE_TABLE_KEY_H
#define OUTLANE_ENGINE_TABLE_KEY_H

#include "engine/catalogue.h"

/* Reads the built-in tables' headings, which table_key needs. False if memory runs out. */
bool table_key_prepare(Catalogue *catalogue);
/* For the table at that index of the catalogue. */
uint64_t table_key(const Outlane *outlane, int index, const Heading *heading);
/* Sets a table's id_hash. */
void table_key_assign(Outlane *outlane, int index, Table *table);
/* Call before a game is stored for the open table. It notes which file those records are from. */
void table_key_claim(Outlane *outlane);

#endif
