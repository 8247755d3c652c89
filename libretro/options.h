/* Offers the core options in whichever form the frontend takes, and reads them back. */
#ifndef OUTLANE_LIBRETRO_OPTIONS_H
#define OUTLANE_LIBRETRO_OPTIONS_H

#include "outlane.h"

/* Values from the Settings page that the frontend would not take, by each option's index. One lasts
   until the frontend's own value, which it hides, is changed. All zero is none. */
typedef struct Overrides {
    const OutlaneChoice *values[OUTLANE_OPTION_COUNT], *hidden[OUTLANE_OPTION_COUNT];
} Overrides;

/* The newest form of options that the frontend takes: 0, 1, or 2 and above. */
unsigned options_version(void);
void options_declare(void);
/* An option that the frontend does not answer, or answers with nonsense, keeps its default. */
OutlaneOptions options_read(Overrides *overrides);
bool options_can_be_written(void);
/* Changes the frontend's own option, or failing that overrides it. */
void options_write(Overrides *overrides, const OutlaneOption *option, const OutlaneChoice *value);
/* Has the frontend hide the options of cabinet modes that are not in use. `hidden` has a flag for
   each option. Returns whether any changed. */
bool options_show_relevant(const OutlaneOptions *options, bool *hidden);
/* Whether the user has changed any since the last call. */
bool options_changed(void);

#endif
