/* The input of one tick of 1/60 s: what the pad and the sensor report during each of its steps.
 *
 * A reading that repeats the one before it is not kept. So the list depends only on what the player
 * did and when, and not on the frame rate at which that was seen.
 */
#ifndef OUTLANE_INPUT_READINGS_H
#define OUTLANE_INPUT_READINGS_H

#include "api/samples.h"
#include "base/archive.h"
#include "base/controls.h"

#define MAX_READINGS (MAX_CONTROL_CHANGES + 1)

typedef struct InputReading {
    OutlanePad pad;
    OutlaneSensor sensor;
    uint8_t step; /* from which it holds, of the tick's 16; 0 for the first reading */
} InputReading;

typedef struct Readings {
    uint8_t count;
    InputReading items[MAX_READINGS];
} Readings;

/* A reading, and the steps that it lasts once the game's speed is allowed for. */
typedef struct Span {
    const InputReading *reading;
    int first, end;
    uint16_t pressed; /* the buttons that go down as it begins */
} Span;

/* Together they cover the tick, and none is empty. */
typedef struct Spans {
    int count;
    Span items[MAX_READINGS];
} Spans;

/* Makes the list one reading that holds for the whole tick. */
static inline void readings_hold(Readings *readings, OutlanePad pad, OutlaneSensor sensor)
{
    readings->count = 1;
    readings->items[0].pad = pad;
    readings->items[0].sensor = sensor;
    readings->items[0].step = 0;
}

/* The buttons that are down at any time in the tick. */
static inline uint16_t readings_buttons(const Readings *readings)
{
    uint16_t buttons = 0;
    for (int i = 0; i < readings->count; i++) {
        buttons |= readings->items[i].pad.buttons;
    }
    return buttons;
}

/* Adds a reading that holds from that step on. Steps must not go back. */
void readings_add(Readings *readings, int step, OutlanePad pad, OutlaneSensor sensor);
/* Fits the readings to a tick of that many steps. `held` has the buttons down before it. */
void readings_to_spans(const Readings *readings, int steps, uint16_t held, Spans *spans);
void readings_sync(Archive *archive, Readings *readings);
void samples_sync(Archive *archive, OutlanePad *pad, OutlaneSensor *sensor);

#endif
