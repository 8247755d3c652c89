/* The screens of the contract, and the tables that the shell's tests run on. */
#ifndef OUTLANE_TESTS_SCREENS_H
#define OUTLANE_TESTS_SCREENS_H

#include "api/options.h"
#include "table/table.h"

/* Each size, upright and then turned. */
#define SCREEN_SHAPES 30

OutlaneViewOptions screen_shape(int index);
/* Its size before any turn. */
int upright_width(OutlaneViewOptions options);
int upright_height(OutlaneViewOptions options);

/* The test tables, then the shipped ones. The caller frees it. NULL after the last. */
Table *playable_table(int index);

#endif
