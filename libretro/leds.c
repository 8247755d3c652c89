/* Holds a flipper's LED while it is up, and turns each other firing into a pulse. */
#include "leds.h"

#include "base/vec.h"
#include "host.h"

/* 50 ms, which is long enough for a solenoid to strike. */
#define PULSES_A_SECOND 20

void leds_open(Leds *leds)
{
    *leds = (Leds){0};
    if (!host_call(RETRO_ENVIRONMENT_GET_LED_INTERFACE, &leds->frontend)) {
        leds->frontend.set_led_state = NULL;
    }
}

static void set_time(Leds *leds, int led, int frames)
{
    if ((frames > 0) != (leds->frames_left[led] > 0)) {
        leds->frontend.set_led_state(led, frames > 0);
    }
    leds->frames_left[led] = frames;
}

void leds_update(Leds *leds, const Outlane *outlane)
{
    if (!leds->frontend.set_led_state) {
        return;
    }
    unsigned solenoids = outlane_solenoids(outlane);
    for (int led = 0; led < OUTLANE_SOLENOID_COUNT; led++) {
        int length = led <= OUTLANE_RIGHT_FLIPPER ? 1 : host_frames_in(1) / PULSES_A_SECOND;
        set_time(leds, led, solenoids >> led & 1 ? length : maxi(leds->frames_left[led] - 1, 0));
    }
}

void leds_close(Leds *leds)
{
    for (int led = 0; led < OUTLANE_SOLENOID_COUNT; led++) {
        set_time(leds, led, 0);
    }
}
