/* Playtests for tests: each fails the test if it cannot be done. */
#ifndef OUTLANE_TESTS_PLAYTEST_H
#define OUTLANE_TESTS_PLAYTEST_H

#include "outlane.h"

OutlaneStudy *study_of(OutlaneFile file);
OutlaneStudy *study_of_file(const char *path);
/* A backtick stands for a double quote. */
OutlaneStudy *study_of_text(const char *json);

/* From seed 1. The names to watch, if any, end with NULL. */
const OutlaneGamesReport *games_of(OutlaneStudy *study, const char *player, int games,
                                   const char *const *reached);
const OutlaneDropReport *drops_of(OutlaneStudy *study, int drops);
const OutlaneShotReport *shots_of(OutlaneStudy *study);

/* Of a name that must be there. */
int tally_of(const OutlaneTallies *tallies, const char *name);
const OutlaneShot *shot_named(const OutlaneShotReport *report, const char *name);
/* The frames of a shot's widest window from that feed, or from any flipper's if it is NULL. */
int window_of(const OutlaneShot *shot, const char *feed);
/* Fails with the place of each, and a script that shows it. */
void assert_no_incidents(const OutlaneIncidents *incidents);

#endif
