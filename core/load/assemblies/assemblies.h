/* Ready-made groups of elements. Each record's finish hook adds ordinary elements to the table. */
#ifndef OUTLANE_LOAD_ASSEMBLIES_ASSEMBLIES_H
#define OUTLANE_LOAD_ASSEMBLIES_ASSEMBLIES_H

#include "format/field.h"

/* The outer walls and arch, with the shooter lane, its gate and the plunger on the right. */
extern const Record cabinet_record;
/* Flippers, slings, inlanes, outlanes, apron and drain. */
extern const Record lower_playfield_record;

/* Sets the table's assembly_area and, if it gives none, its centre. Call it after "physics". */
void assemblies_place(Reader *reader, const Node *root);

#endif
