/* Checks that two versions of a table differ in nothing but names. */
#ifndef OUTLANE_EDIT_SAME_PLAY_H
#define OUTLANE_EDIT_SAME_PLAY_H

#include "edit/document.h"

/* Compares what refers to what, and then trips every switch of both in step. Returns the first
   difference as a phrase that lasts as long as the change, or NULL if there is none. */
const char *play_difference(const Table *before, const Table *after, Change *change);

#endif
