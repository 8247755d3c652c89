/* The least table that can hold an "art" section. */
#ifndef OUTLANE_TESTS_ART_TABLE_H
#define OUTLANE_TESTS_ART_TABLE_H

/* Backticks stand for quotes, as in support/tables.h. It is 514 by 860, and mirrors in x = 250. */
#define ART_TABLE_START                                                                            \
    "{`format`: 1, `centre`: 250, `elements`: [{`type`: `plunger`, `at`: [490, 800]},"             \
    "{`type`: `drain`, `path`: `M 0 840 H 470 V 860 H 0 Z`}], "
#define ART_TABLE(section) ART_TABLE_START "`art`: {" section "}}"
#define FLOOR_TABLE(items) ART_TABLE("`floor`: [" items "]")

#endif
