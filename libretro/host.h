/* The frontend's callbacks. Any may be missing: run-ahead loads its second core before it has them.
 */
#ifndef OUTLANE_LIBRETRO_HOST_H
#define OUTLANE_LIBRETRO_HOST_H

#include <libretro.h>

#include "base/text.h"

typedef struct Host {
    retro_environment_t environment;
    retro_video_refresh_t video;
    retro_audio_sample_t audio_sample;
    retro_audio_sample_batch_t audio_batch;
    retro_input_poll_t input_poll;
    retro_input_state_t input_state;
    int frame_rate; /* at which it calls retro_run; 0 until a game is loaded */
} Host;

extern Host host;

/* The frames that take that long. */
int host_frames_in(int seconds);
/* An environment call. False if it is refused. */
bool host_call(unsigned command, void *data);
void host_log(enum retro_log_level level, const char *format, ...) PRINTF_LIKE(2, 3);
/* Logs a message and shows it to the player. */
void host_tell(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
