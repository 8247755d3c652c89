/* Settings: positions of a table's parts that its own rules have been seen to reach. */
#ifndef OUTLANE_PLAYTEST_SETTINGS_H
#define OUTLANE_PLAYTEST_SETTINGS_H

#include "playtest/rehearsal.h"

#define MAX_SETTINGS 12
#define MAX_ROUTES 3

/* Moves that bring a new game to a setting. */
typedef struct Route {
    const Move *moves;
    int count;
} Route;

/* It keeps several routes, since the rules may soon undo what one of them did. */
struct Setting {
    Route routes[MAX_ROUTES];
    int route_count;
};

/* Fills in the study's settings after the first, which is as a game starts. Lists the parts that
   the rules can switch but are switched in none of them. */
void settings_find(OutlaneStudy *study, uint32_t seed, OutlaneTallies *unmoved);
/* Setting 0 needs no search. */
const Setting *setting_at(const OutlaneStudy *study, int index);

#endif
