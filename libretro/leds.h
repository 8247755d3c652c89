/* A cabinet's solenoids, as the frontend's LEDs. An LED's number is its OutlaneSolenoid. */
#ifndef OUTLANE_LIBRETRO_LEDS_H
#define OUTLANE_LIBRETRO_LEDS_H

#include <libretro.h>

#include "outlane.h"

typedef struct Leds {
    struct retro_led_interface frontend;
    int frames_left[OUTLANE_SOLENOID_COUNT]; /* above 0 while it is on */
} Leds;

void leds_open(Leds *leds);
/* Call once for each frame of the game, and not for one that is guessed or replayed. */
void leds_update(Leds *leds, const Outlane *outlane);
/* Switches them all off. */
void leds_close(Leds *leds);

#endif
