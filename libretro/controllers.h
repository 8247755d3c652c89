/* Controller types, and the names that the frontend's remap menu gives each input. */
#ifndef OUTLANE_LIBRETRO_CONTROLLERS_H
#define OUTLANE_LIBRETRO_CONTROLLERS_H

#include "outlane.h"

void controllers_declare(void);
/* A cabinet type on the first port sets the input modes that the options leave at `stick`. */
void controllers_imply(unsigned device, OutlanePlayOptions *options);
/* Names every input that does something under these options. */
void controllers_describe(const OutlanePlayOptions *options);

#endif
