/* Reads one frame's samples, making the same calls in every frame, and drives the motors. */
#include "devices.h"

#include <math.h>

#include "host.h"
#include "keyboard.h"

#define BUTTON_COUNT 16
/* The time to wait for a reading, since some frontends claim to enable a sensor that is not there.
 */
#define SENSOR_TIMEOUT_SECONDS 5

static const uint16_t still[2] = {0, 0};

void devices_open(Devices *devices)
{
    *devices = (Devices){0};
    bool ignored = false;
    devices->bitmasks = host_call(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, &ignored);
    if (!host_call(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &devices->rumble)) {
        devices->rumble.set_rumble_state = NULL;
    }
}

void devices_close(Devices *devices)
{
    devices_rumble(devices, devices->rumble_port, still);
    devices_want_sensor(devices, false);
}

static void tell_of_no_sensor(void)
{
    host_tell("No motion sensor was found. Nudge with the buttons or the stick.");
}

void devices_want_sensor(Devices *devices, bool wanted)
{
    struct retro_sensor_interface *sensor = &devices->sensor;
    unsigned rate = (unsigned)host_frames_in(1);
    if (wanted == devices->sensor_wanted && (!devices->sensor_on || rate == devices->sensor_rate)) {
        return;
    }
    devices->sensor_rate = rate;
    devices->sensor_wanted = wanted;
    if (devices->sensor_on) {
        sensor->set_sensor_state(0, RETRO_SENSOR_ACCELEROMETER_DISABLE, rate);
    }
    devices->silent_frames = 0;
    devices->sensor_on = wanted && host_call(RETRO_ENVIRONMENT_GET_SENSOR_INTERFACE, sensor) &&
                         sensor->set_sensor_state && sensor->get_sensor_input &&
                         sensor->set_sensor_state(0, RETRO_SENSOR_ACCELEROMETER_ENABLE, rate);
    if (wanted && !devices->sensor_on) {
        tell_of_no_sensor();
    }
}

static OutlaneSensor read_sensor(Devices *devices)
{
    OutlaneSensor sensor = {.present = true};
    sensor.x = devices->sensor.get_sensor_input(0, RETRO_SENSOR_ACCELEROMETER_X);
    sensor.y = devices->sensor.get_sensor_input(0, RETRO_SENSOR_ACCELEROMETER_Y);
    sensor.z = devices->sensor.get_sensor_input(0, RETRO_SENSOR_ACCELEROMETER_Z);
    if (fabsf(sensor.x) + fabsf(sensor.y) + fabsf(sensor.z) > 0) {
        devices->silent_frames = -1;
    } else if (devices->silent_frames >= 0 &&
               ++devices->silent_frames >= host_frames_in(SENSOR_TIMEOUT_SECONDS)) {
        devices->silent_frames = -1;
        tell_of_no_sensor();
    }
    return sensor;
}

static uint16_t read_buttons(const Devices *devices, unsigned port)
{
    if (devices->bitmasks) {
        return (uint16_t)host.input_state(port, RETRO_DEVICE_JOYPAD, 0,
                                          RETRO_DEVICE_ID_JOYPAD_MASK);
    }
    uint16_t buttons = 0;
    for (unsigned id = 0; id < BUTTON_COUNT; id++) {
        if (host.input_state(port, RETRO_DEVICE_JOYPAD, 0, id)) {
            buttons |= (uint16_t)(1U << id);
        }
    }
    return buttons;
}

static int16_t read_analog(unsigned port, unsigned index, unsigned id)
{
    return host.input_state(port, RETRO_DEVICE_ANALOG, index, id);
}

static OutlanePad read_pad(const Devices *devices, unsigned port, bool triggers)
{
    OutlanePad pad = {.buttons = read_buttons(devices, port)};
    pad.left_x = read_analog(port, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X);
    pad.left_y = read_analog(port, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y);
    pad.right_x = read_analog(port, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X);
    pad.right_y = read_analog(port, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y);
    if (triggers) {
        pad.trigger[0] =
            read_analog(port, RETRO_DEVICE_INDEX_ANALOG_BUTTON, RETRO_DEVICE_ID_JOYPAD_L2);
        pad.trigger[1] =
            read_analog(port, RETRO_DEVICE_INDEX_ANALOG_BUTTON, RETRO_DEVICE_ID_JOYPAD_R2);
    }
    return pad;
}

static int16_t read_pointer(unsigned index, unsigned id)
{
    return host.input_state(0, RETRO_DEVICE_POINTER, index, id);
}

static void read_touches(OutlaneSamples *samples)
{
    for (unsigned index = 0; index < OUTLANE_MAX_TOUCHES; index++) {
        OutlaneTouch touch;
        touch.x = read_pointer(index, RETRO_DEVICE_ID_POINTER_X);
        touch.y = read_pointer(index, RETRO_DEVICE_ID_POINTER_Y);
        /* The lowest value means a touch outside the picture. */
        if (read_pointer(index, RETRO_DEVICE_ID_POINTER_PRESSED) && touch.x != INT16_MIN &&
            touch.y != INT16_MIN) {
            samples->touches[samples->touch_count++] = touch;
        }
    }
}

/* RetroArch reports it only in frames that are heard, which under run-ahead are the guessed ones.
   So a report counts for the next frame too, which is real. */
static bool in_slow_motion(Devices *devices)
{
    struct retro_throttle_state throttle = {RETRO_THROTTLE_NONE, 0};
    bool was_slow = devices->was_slow;
    devices->was_slow = host_call(RETRO_ENVIRONMENT_GET_THROTTLE_STATE, &throttle) &&
                        throttle.mode == RETRO_THROTTLE_SLOW_MOTION;
    return was_slow || devices->was_slow;
}

OutlaneSamples devices_read(Devices *devices, const OutlaneHostOptions *options, bool netplay)
{
    OutlaneSamples samples = {0};
    if (host.input_poll) {
        host.input_poll();
    }
    for (unsigned port = 0; host.input_state && port < OUTLANE_MAX_PLAYERS; port++) {
        samples.pads[port] = read_pad(devices, port, !netplay);
    }
    if (netplay) {
        return samples;
    }
    if (host.input_state && options->touch) {
        read_touches(&samples);
    }
    if (host.input_state && options->keyboard) {
        keyboard_read(&samples);
    }
    if (devices->sensor_on) {
        samples.sensor = read_sensor(devices);
    }
    samples.slow_motion = in_slow_motion(devices);
    return samples;
}

static void set_motors(Devices *devices, const uint16_t levels[2])
{
    static const enum retro_rumble_effect motors[] = {RETRO_RUMBLE_STRONG, RETRO_RUMBLE_WEAK};
    if (levels[0] == devices->rumble_levels[0] && levels[1] == devices->rumble_levels[1]) {
        return;
    }
    /* Set the higher level last, because MinUI has one motor and obeys the last call. */
    int last = levels[1] > levels[0];
    devices->rumble.set_rumble_state(devices->rumble_port, motors[!last], levels[!last]);
    devices->rumble.set_rumble_state(devices->rumble_port, motors[last], levels[last]);
    devices->rumble_levels[0] = levels[0];
    devices->rumble_levels[1] = levels[1];
}

void devices_rumble(Devices *devices, unsigned port, const uint16_t levels[2])
{
    if (!devices->rumble.set_rumble_state) {
        return;
    }
    if (port != devices->rumble_port) {
        set_motors(devices, still);
        devices->rumble_port = port;
    }
    set_motors(devices, levels);
}
