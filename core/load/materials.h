/* Merges a table's own materials with the built-in ones. */
#ifndef OUTLANE_LOAD_MATERIALS_H
#define OUTLANE_LOAD_MATERIALS_H

#include "table/physics_spec.h"

extern const Record material_record;
/* The keys of "materials", which may repeat a built-in name in order to change it. */
extern const NameSpace own_material_names;

/* Fills spec->materials and declares every name in material_names. */
bool materials_gather(Reader *reader, Place place, PhysicsSpec *spec);

#endif
