/* The usual pinball keys, read from the frontend's keyboard device. */
#ifndef OUTLANE_LIBRETRO_KEYBOARD_H
#define OUTLANE_LIBRETRO_KEYBOARD_H

#include "outlane.h"

/* Tells the frontend that the core wants the keyboard, which can turn on RetroArch's Game Focus. */
void keyboard_claim(void);
/* Sets the samples' keys. The first pad must have been read. */
void keyboard_read(OutlaneSamples *samples);

#endif
