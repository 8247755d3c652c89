/* The RetroArch test of practice. */
#ifndef OUTLANE_TESTS_RETROARCH_PRACTICE_H
#define OUTLANE_TESTS_RETROARCH_PRACTICE_H

void a_drill_feeds_balls_without_a_plunge_under_run_ahead(void **fixture);

#endif
