/* Stores the frontend's callbacks, and sends it log lines and on-screen messages. */
#include "host.h"

#include <stdarg.h>
#include <stdio.h>

#include "outlane.h"

#define LINE_SIZE 1024
#define MESSAGE_SECONDS 6

Host host;

void retro_set_video_refresh(retro_video_refresh_t callback) { host.video = callback; }
void retro_set_audio_sample(retro_audio_sample_t callback) { host.audio_sample = callback; }
void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback)
{
    host.audio_batch = callback;
}
void retro_set_input_poll(retro_input_poll_t callback) { host.input_poll = callback; }
void retro_set_input_state(retro_input_state_t callback) { host.input_state = callback; }

int host_frames_in(int seconds)
{
    return seconds * (host.frame_rate > 0 ? host.frame_rate : OUTLANE_FRAME_RATE);
}

bool host_call(unsigned command, void *data)
{
    return host.environment && host.environment(command, data);
}

static void log_line(enum retro_log_level level, const char *line)
{
    struct retro_log_callback logger = {0};
    if (host_call(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) && logger.log) {
        logger.log(level, "[Outlane] %s\n", line);
    }
}

void host_log(enum retro_log_level level, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    log_line(level, line);
}

void host_tell(const char *format, ...)
{
    /* Static, because some frontends keep the pointer for as long as they show it. */
    static char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    log_line(RETRO_LOG_ERROR, line);

    unsigned version = 0;
    struct retro_message_ext extended = {.msg = line,
                                         .duration = MESSAGE_SECONDS * 1000,
                                         .priority = 2,
                                         .level = RETRO_LOG_WARN,
                                         .target = RETRO_MESSAGE_TARGET_OSD,
                                         .type = RETRO_MESSAGE_TYPE_NOTIFICATION,
                                         .progress = -1};
    if (host_call(RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION, &version) && version >= 1 &&
        host_call(RETRO_ENVIRONMENT_SET_MESSAGE_EXT, &extended)) {
        return;
    }
    struct retro_message plain = {line, (unsigned)host_frames_in(MESSAGE_SECONDS)};
    host_call(RETRO_ENVIRONMENT_SET_MESSAGE, &plain);
}
