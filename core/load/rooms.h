/* Reads the "rooms" section. */
#ifndef OUTLANE_LOAD_ROOMS_H
#define OUTLANE_LOAD_ROOMS_H

#include "table/rooms.h"

extern const Record room_record;

/* Reads "rooms" as that field says, or else "mask"'s "fields". Without either, or after an error,
   the whole table is one room. */
void rooms_load(Reader *reader, const Node *root, const Field *field);

#endif
