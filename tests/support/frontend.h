/* A libretro frontend inside the test program, for whole games through the libretro API.
 *
 *     frontend_init();
 *     frontend_option("outlane_tilt", "off");
 *     frontend_load_file("tests/tables/classic.pinball");
 *     frontend_start_game();
 *     frontend_hold(OUTLANE_A, 1);
 *     assert_true(frontend_status().balls[0].velocity.y < 0);
 *
 * The core is a singleton, and so is this. Set the fields under "Asked" and "Given" directly.
 */
#ifndef OUTLANE_TESTS_FRONTEND_H
#define OUTLANE_TESTS_FRONTEND_H

#include <libretro.h>

#include "base/vec.h"
#include "outlane.h"
#include "support/status.h"

#define FRONTEND_MAX_OPTIONS 48
#define FRONTEND_MAX_REFUSALS 8
#define FRONTEND_VIDEO 1
#define FRONTEND_AUDIO 2
#define FRONTEND_NEVER_AUDIO 8
#define FRONTEND_VFS_ROOT "saf://card"

typedef struct FrontendVfs {
    const char *folder;  /* what FRONTEND_VFS_ROOT stands for; NULL at first: there is no VFS */
    bool never_replaces; /* as on Windows, rename fails if the new name is taken */
    bool reads_fail;
} FrontendVfs;

typedef struct FrontendOption {
    char key[48];
    char values[256];  /* as the core declared them, joined by '|' */
    char fallback[24]; /* its default */
    char value[24];    /* empty until the test or the core sets one */
    bool hidden;
} FrontendOption;

typedef struct Frontend {
    /* Asked of the frontend. */
    unsigned options_version;                 /* 2 at first */
    bool refuse_optional;                     /* every call but SET_PIXEL_FORMAT */
    unsigned refusals[FRONTEND_MAX_REFUSALS]; /* particular environment calls */
    const char *save_directory;               /* NULL at first: no score file */
    const char *system_directory;             /* NULL at first: no library */
    bool ignores_set_variable;                /* it answers yes, and does nothing */
    int output;                               /* FRONTEND_ bits; 0 runs far faster */
    int context;                              /* retro_savestate_context */
    float display_rate;                       /* in hertz; 0 at first: the frontend does not say */
    size_t resampled_rate; /* as NextUI: the audio call returns the count at this rate */
    FrontendVfs vfs;

    /* Given to the core in each frame. */
    OutlanePad pads[OUTLANE_MAX_PLAYERS];
    OutlaneSensor sensor; /* present: the frontend has one */
    int touch_count;
    OutlaneTouch touches[OUTLANE_MAX_TOUCHES];
    bool keys[RETROK_LAST];
    unsigned throttle; /* a RETRO_THROTTLE_ mode */

    /* Heard from the core. */
    OutlanePicture picture; /* of the last frame; its pixels are the core's, or NULL */
    int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
    int sound_frames; /* in the last frame */
    uint16_t rumble[OUTLANE_MAX_PLAYERS][2];
    uint16_t last_rumble; /* of either motor */
    bool leds[OUTLANE_SOLENOID_COUNT];
    int led_firings[OUTLANE_SOLENOID_COUNT];
    bool sensor_enabled, keyboard_claimed;
    int input_reads, trigger_reads; /* in the last frame */
    int messages;
    char message[1024]; /* the last */
    char log[4096];     /* all that fits */
    struct retro_game_geometry geometry;
    struct retro_system_timing timing;
    unsigned sensor_rate;
    const struct retro_input_descriptor *descriptors;
    const struct retro_controller_info *controllers;
    struct retro_memory_descriptor memory;
    int declared_version; /* of the options */
    int option_count;
    FrontendOption options[FRONTEND_MAX_OPTIONS];
    bool options_changed;
    int variables_set; /* by the core */
    retro_core_options_update_display_callback_t update_display;
} Frontend;

extern Frontend frontend;

/* Closes any core, and starts again with default settings. */
void frontend_init(void);
/* Unloads the game and ends the core, but keeps the settings. The loads begin with this. */
void frontend_close(void);
/* Before or after a load. */
void frontend_option(const char *key, const char *value);
const FrontendOption *frontend_find_option(const char *key);

/* Each starts a fresh core. The content is passed without a terminator and freed at once. */
void frontend_load(const char *path, const void *bytes, size_t size);
void frontend_load_file(const char *path);
/* A backtick stands for a double quote. */
void frontend_load_text(const char *json);
void frontend_load_shipped(int index);
void frontend_load_nothing(void);

/* The frames in a second, as the core last told the frontend. */
int frontend_rate(void);
void frontend_run(int frames);
/* Holds buttons on the first pad for that many frames, then lets go without running. */
void frontend_hold(unsigned buttons, int frames);
/* One frame down and one up. */
void frontend_tap(unsigned buttons);
/* Fails the test unless the phase comes within that many frames. */
void frontend_await_phase(StatusPhase phase, int frames);
/* Presses Start, and runs until the first ball lies still at the plunger. */
void frontend_start_game(void);
/* One frame of a player who launches every ball and flips at any that comes near. */
void frontend_play_frame(void);
/* Launches every ball and never flips, until the game is over. Returns the last player's score. */
uint64_t frontend_finish_game(void);

Status frontend_status(void);
uint64_t frontend_picture_hash(void);
/* Of the last frame's picture, sound and status block; skipped output counts as empty. */
uint64_t frontend_frame_hash(void);
/* Both fail the test if the core refuses. */
void frontend_save(uint8_t state[OUTLANE_STATE_SIZE]);
void frontend_restore(const uint8_t state[OUTLANE_STATE_SIZE]);

/* The environment callback, for tests that call libretro's entry points themselves. */
bool frontend_environment(unsigned command, void *data);
bool frontend_offer_vfs(struct retro_vfs_interface_info *info);

#endif
