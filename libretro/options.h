/* Offers the core options in whichever form the frontend takes, and reads them back. */
#ifndef OUTLANE_LIBRETRO_OPTIONS_H
#define OUTLANE_LIBRETRO_OPTIONS_H

#include "outlane.h"

/* The newest form of options that the frontend takes: 0, 1, or 2 and above. */
unsigned options_version(void);
void options_declare(void);
/* An option that the frontend does not answer, or answers with nonsense, keeps its default. */
OutlaneOptions options_read(void);
/* Whether the user has changed any since the last call. */
bool options_changed(void);

#endif
