/* The test frontend's answers to environment calls. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"

static FrontendOption *find_option(const char *key)
{
    for (int i = 0; i < frontend.option_count; i++) {
        if (strcmp(frontend.options[i].key, key) == 0) {
            return &frontend.options[i];
        }
    }
    require(frontend.option_count < FRONTEND_MAX_OPTIONS);
    FrontendOption *option = &frontend.options[frontend.option_count++];
    text_copy(option->key, sizeof option->key, key);
    return option;
}

void frontend_option(const char *key, const char *value)
{
    FrontendOption *option = find_option(key);
    text_copy(option->value, sizeof option->value, value);
    frontend.options_changed = true;
}

const FrontendOption *frontend_find_option(const char *key) { return find_option(key); }

/* NULL asks whether the call is offered. */
static bool set_variable(const struct retro_variable *variable)
{
    if (variable && !frontend.ignores_set_variable) {
        frontend_option(variable->key, variable->value);
        frontend.variables_set++;
    }
    return true;
}

static void declare(const char *key, const struct retro_core_option_value *values,
                    const char *fallback)
{
    FrontendOption *option = find_option(key);
    text_copy(option->fallback, sizeof option->fallback, fallback);
    option->values[0] = '\0';
    for (int i = 0; values[i].value; i++) {
        text_append(option->values, sizeof option->values, "%s%s", i ? "|" : "", values[i].value);
    }
}

static void declare_v0(const struct retro_variable *variable)
{
    FrontendOption *option = find_option(variable->key);
    const char *list = strstr(variable->value, "; ");
    require(list);
    text_copy(option->values, sizeof option->values, list + 2);
    text_copy(option->fallback, strcspn(option->values, "|") + 1, option->values);
}

static bool answer_options(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION:
        *(unsigned *)data = frontend.options_version;
        return true;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2:
        for (const struct retro_core_option_v2_definition *option =
                 ((struct retro_core_options_v2 *)data)->definitions;
             option->key; option++) {
            declare(option->key, option->values, option->default_value);
        }
        frontend.declared_version = 2;
        return true;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS:
        for (const struct retro_core_option_definition *option = data; option->key; option++) {
            declare(option->key, option->values, option->default_value);
        }
        frontend.declared_version = 1;
        return true;
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        for (const struct retro_variable *variable = data; variable->key; variable++) {
            declare_v0(variable);
        }
        frontend.declared_version = 0;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        struct retro_variable *variable = data;
        const FrontendOption *option = find_option(variable->key);
        variable->value = *option->value ? option->value : option->fallback;
        return *variable->value;
    }
    case RETRO_ENVIRONMENT_SET_VARIABLE:
        return set_variable(data);
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_DISPLAY: {
        const struct retro_core_option_display *display = data;
        find_option(display->key)->hidden = !display->visible;
        return true;
    }
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS_UPDATE_DISPLAY_CALLBACK:
        frontend.update_display =
            ((struct retro_core_options_update_display_callback *)data)->callback;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = frontend.options_changed;
        frontend.options_changed = false;
        return true;
    default:
        return false;
    }
}

PRINTF_LIKE(2, 3) static void take_log(enum retro_log_level level, const char *format, ...)
{
    (void)level;
    size_t used = strlen(frontend.log);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(frontend.log + used, sizeof frontend.log - used, format, arguments);
    va_end(arguments);
}

static bool take_rumble(unsigned port, enum retro_rumble_effect motor, uint16_t level)
{
    require(port < OUTLANE_MAX_PLAYERS);
    frontend.rumble[port][motor == RETRO_RUMBLE_WEAK] = level;
    frontend.last_rumble = level;
    return true;
}

static bool switch_sensor(unsigned port, enum retro_sensor_action action, unsigned rate)
{
    frontend.sensor_rate = rate;
    frontend.sensor_enabled =
        port == 0 && frontend.sensor.present && action == RETRO_SENSOR_ACCELEROMETER_ENABLE;
    return frontend.sensor.present;
}

static float read_sensor(unsigned port, unsigned id)
{
    const float axes[] = {frontend.sensor.x, frontend.sensor.y, frontend.sensor.z};
    require(port == 0 && id <= RETRO_SENSOR_ACCELEROMETER_Z && frontend.sensor_enabled);
    return axes[id];
}

static bool take_message(const char *text)
{
    text_copy(frontend.message, sizeof frontend.message, text);
    frontend.messages++;
    return true;
}

/* This call cannot change the maximum. */
static bool take_geometry(struct retro_game_geometry geometry)
{
    geometry.max_width = frontend.geometry.max_width;
    geometry.max_height = frontend.geometry.max_height;
    frontend.geometry = geometry;
    return true;
}

static void take_led(int led, int on)
{
    require(led >= 0 && led < OUTLANE_SOLENOID_COUNT);
    frontend.led_firings[led] += on && !frontend.leds[led];
    frontend.leds[led] = on;
}

/* Calls that not every frontend offers. */
static bool answer_extras(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_GET_VFS_INTERFACE:
        return frontend_offer_vfs(data);
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        *(const char **)data = frontend.system_directory;
        return true;
    case RETRO_ENVIRONMENT_GET_LED_INTERFACE:
        ((struct retro_led_interface *)data)->set_led_state = take_led;
        return true;
    case RETRO_ENVIRONMENT_GET_THROTTLE_STATE:
        *(struct retro_throttle_state *)data = (struct retro_throttle_state){frontend.throttle};
        return true;
    case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK:
        frontend.keyboard_claimed = true;
        return true;
    default:
        return answer_options(command, data);
    }
}

static bool answer(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS:
        return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_RGB565;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = take_log;
        return true;
    case RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION:
        *(unsigned *)data = 1;
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        return take_message(((struct retro_message *)data)->msg);
    case RETRO_ENVIRONMENT_SET_MESSAGE_EXT:
        return take_message(((struct retro_message_ext *)data)->msg);
    case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
        ((struct retro_rumble_interface *)data)->set_rumble_state = take_rumble;
        return true;
    case RETRO_ENVIRONMENT_GET_SENSOR_INTERFACE:
        *(struct retro_sensor_interface *)data =
            (struct retro_sensor_interface){switch_sensor, read_sensor};
        return true;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
        *(const char **)data = frontend.save_directory;
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = frontend.output;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = frontend.context;
        return true;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        return take_geometry(*(struct retro_game_geometry *)data);
    case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
        frontend.geometry = ((struct retro_system_av_info *)data)->geometry;
        frontend.timing = ((struct retro_system_av_info *)data)->timing;
        return true;
    case RETRO_ENVIRONMENT_GET_TARGET_REFRESH_RATE:
        *(float *)data = frontend.display_rate;
        return frontend.display_rate != 0;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        frontend.descriptors = data;
        return true;
    case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO:
        frontend.controllers = data;
        return true;
    case RETRO_ENVIRONMENT_SET_MEMORY_MAPS:
        frontend.memory = ((struct retro_memory_map *)data)->descriptors[0];
        return true;
    default:
        return answer_extras(command, data);
    }
}

bool frontend_environment(unsigned command, void *data)
{
    for (int i = 0; i < FRONTEND_MAX_REFUSALS; i++) {
        if (frontend.refusals[i] == command) {
            return false;
        }
    }
    bool optional = command != RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    return !(optional && frontend.refuse_optional) && answer(command, data);
}
