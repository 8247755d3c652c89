/* Collects a tick's readings, fits them to its steps, and saves them. */
#include "input/readings.h"

#include <string.h>

#include "input/accelerometer.h"

static bool repeats(const InputReading *last, OutlanePad pad, OutlaneSensor sensor)
{
    return memcmp(&last->pad, &pad, sizeof pad) == 0 && last->sensor.present == sensor.present &&
           last->sensor.x == sensor.x && last->sensor.y == sensor.y && last->sensor.z == sensor.z;
}

void readings_add(Readings *readings, int step, OutlanePad pad, OutlaneSensor sensor)
{
    sensor = accelerometer_usable(sensor) ? sensor : (OutlaneSensor){0};
    if (readings->count == 0) {
        readings_hold(readings, pad, sensor);
        return;
    }
    InputReading *last = &readings->items[readings->count - 1];
    if (repeats(last, pad, sensor)) {
        return;
    }
    if (step > last->step && readings->count < MAX_READINGS) {
        last = &readings->items[readings->count++];
        last->step = (uint8_t)step;
    }
    last->pad = pad;
    last->sensor = sensor;
}

void readings_to_spans(const Readings *readings, int steps, uint16_t held, Spans *spans)
{
    int first = 0;
    spans->count = readings->count;
    for (int i = 0; i < readings->count; i++) {
        const InputReading *reading = &readings->items[i];
        int later = readings->count - 1 - i;
        /* In a slowed game two readings can fall on one step. Each is given a step of its own. */
        int end = later == 0
                      ? steps
                      : clampi(reading[1].step * steps / STEPS_PER_FRAME, first + 1, steps - later);
        spans->items[i] = (Span){reading, first, end, reading->pad.buttons & (uint16_t)~held};
        held = reading->pad.buttons;
        first = end;
    }
}

void samples_sync(Archive *archive, OutlanePad *pad, OutlaneSensor *sensor)
{
    int16_t *axes[] = {&pad->left_x,  &pad->left_y,     &pad->right_x,
                       &pad->right_y, &pad->trigger[0], &pad->trigger[1]};
    float *values[] = {&sensor->x, &sensor->y, &sensor->z};
    archive_u16(archive, &pad->buttons, UINT16_MAX);
    for (int i = 0; i < COUNT_OF(axes); i++) {
        archive_i16(archive, axes[i], INT16_MIN, INT16_MAX);
    }
    archive_bool(archive, &sensor->present);
    for (int i = 0; i < COUNT_OF(values); i++) {
        archive_float(archive, values[i], -WILDEST_READING, WILDEST_READING);
    }
}

void readings_sync(Archive *archive, Readings *readings)
{
    archive_u8(archive, &readings->count, MAX_READINGS);
    for (int i = 0; i < readings->count; i++) {
        InputReading *reading = &readings->items[i];
        archive_u8(archive, &reading->step, i == 0 ? 0 : STEPS_PER_FRAME - 1);
        archive_require(archive, i == 0 || reading->step > reading[-1].step);
        samples_sync(archive, &reading->pad, &reading->sensor);
    }
}
