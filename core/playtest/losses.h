/* Warns of lights and moving parts that a picture lacks. */
#ifndef OUTLANE_PLAYTEST_LOSSES_H
#define OUTLANE_PLAYTEST_LOSSES_H

#include "api/diagnostics.h"
#include "video/composite/picture.h"

/* How many the bake never came to. The first such element goes in *first, unless that is NULL. */
int losses_count(const Table *table, const Picture *picture, int *first);
/* Returns whether it warned. The camera's name is for the message. */
bool losses_warn(const Table *table, const Picture *picture, const char *camera,
                 OutlaneDiagnostics *diagnostics);

#endif
