/* Feeds: the standard ways in which a ball comes to a flipper. */
#ifndef OUTLANE_PLAYTEST_FEEDS_H
#define OUTLANE_PLAYTEST_FEEDS_H

#include "playtest/bench.h"

/* Each leaves the machine at the start of the feed, or returns false if that bat has none. */

/* The ball lies still on the raised bat, which is about to be let go. */
bool feed_from_cradle(Machine *machine, const OutlaneStudy *study, const Bat *bat);
/* The ball is at rest high in the lane that leads to the bat. */
bool feed_from_inlane(Machine *machine, const OutlaneStudy *study, const Bat *bat);
/* Whether the bat is one of a left and right pair, unlike an upper flipper. */
bool bat_is_paired(const Bats *bats, const Bat *bat);

#endif
