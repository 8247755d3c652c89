/* Integrates one acceleration sample a frame to a velocity that cannot drift. */
#ifndef OUTLANE_INPUT_ACCELEROMETER_H
#define OUTLANE_INPUT_ACCELEROMETER_H

#include "api/samples.h"
#include "base/archive.h"

#define STANDARD_GRAVITY 9806.65f /* mm/s² */
/* A sensor reading beyond this is garbage in any units. */
#define WILDEST_READING 200.0f

/* All zero is the state before the first reading. */
typedef struct Accelerometer {
    Vec2 level;             /* gravity and bias, in the device's units */
    Vec2 trend;             /* the level's change in a frame, while the device turns */
    Vec2 velocity;          /* mm/s, along the device's axes */
    float size;             /* a sensor's mean magnitude, which tells its units */
    uint8_t warm_up_frames; /* counts up to WARM_UP_FRAMES */
    uint8_t missed;
} Accelerometer;

/* A cabinet controller's axes, in counts. */
void accelerometer_read_axes(Accelerometer *meter, Vec2 counts);
/* The frontend's sensor, in g or m/s², with or without gravity. */
void accelerometer_read_sensor(Accelerometer *meter, OutlaneSensor sensor);
/* Reads the sensor's Z axis into `depth`. Returns the velocity that this adds to the Y of `plane`,
   which must have had the same reading. */
float accelerometer_read_depth(Accelerometer *depth, const Accelerometer *plane,
                               OutlaneSensor sensor);
/* Whether the sensor is there and its numbers make sense. */
bool accelerometer_usable(OutlaneSensor sensor);
void accelerometer_sync(Archive *archive, Accelerometer *meter);

#endif
