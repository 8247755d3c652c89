/* What tests and authors' tools may see inside the Outlane handle. */
#ifndef OUTLANE_ENGINE_INSPECT_H
#define OUTLANE_ENGINE_INSPECT_H

#include "outlane.h"
#include "stage/state.h"

/* The open table, or NULL on the list and error screens. */
const Table *engine_table(const Outlane *outlane);
State *engine_state(Outlane *outlane);
/* What the picture and the status block show: State, or between ticks a preview of it. */
const State *engine_shown(const Outlane *outlane);
/* Of the last frame; none unless it completed a tick. */
const Events *engine_events(const Outlane *outlane);

#endif
