/* The frontend's pads, touch screen, accelerometer and rumble motors. */
#ifndef OUTLANE_LIBRETRO_DEVICES_H
#define OUTLANE_LIBRETRO_DEVICES_H

#include <libretro.h>

#include "outlane.h"

typedef struct Devices {
    bool bitmasks;
    struct retro_sensor_interface sensor;
    bool sensor_wanted, sensor_on;
    unsigned sensor_rate; /* the readings a second that it was asked for */
    int silent_frames;    /* frames of only zeros or NaN; -1 once that is no longer counted */
    bool was_slow;        /* the frontend reported slow motion in the last frame */
    struct retro_rumble_interface rumble;
    unsigned rumble_port;
    uint16_t rumble_levels[2];
} Devices;

void devices_open(Devices *devices);
/* Switches the sensor off and stops the motors. */
void devices_close(Devices *devices);
/* Switches the sensor on or off, and tells the player if the frontend has none. */
void devices_want_sensor(Devices *devices, bool wanted);
/* Netplay carries only buttons and sticks, so under it the rest is left out. */
OutlaneSamples devices_read(Devices *devices, const OutlaneHostOptions *options, bool netplay);
/* Sets the strong and the weak motor of one port, and stops the previous port's. */
void devices_rumble(Devices *devices, unsigned port, const uint16_t levels[2]);

#endif
