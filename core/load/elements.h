/* The "elements" section, with its groups, mirrors and repeats expanded. */
#ifndef OUTLANE_LOAD_ELEMENTS_H
#define OUTLANE_LOAD_ELEMENTS_H

#include "format/reader.h"

/* One entry of the list; its sibling covers groups and ready-made assemblies. */
extern const Record element_record;
/* One entry of "groups". */
extern const Record named_group_record;

/* Fills the table's elements, devices and lamps. Either node may be NULL. */
void elements_load(Reader *reader, const Node *groups, const Node *list);
/* The same in steps, with elements_read between them. Go on only if no error stopped the first. */
void elements_begin(Reader *reader, const Node *groups);
void elements_end(Reader *reader);
/* Warns of each element that lies wholly off the table. */
void elements_warn_astray(Reader *reader);
/* Adds a list of elements in the current placement: for an assembly's finish hook. */
bool elements_read(Reader *reader, const Node *list);

#endif
