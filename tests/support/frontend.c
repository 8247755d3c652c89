/* The test frontend: loads the core, runs its frames and keeps what comes out. */
#include "support/frontend.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "support/check.h"
#include "support/tables.h"

#define LONGEST_GAME (20 * 60) /* seconds */

Frontend frontend;

static void take_video(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    require(width <= frontend.geometry.max_width && height <= frontend.geometry.max_height);
    frontend.picture = (OutlanePicture){pixels, (int)width, (int)height, (int)(pitch / 2)};
}

static size_t take_audio(const int16_t *stereo, size_t frames)
{
    require(frontend.sound_frames + (int)frames <= OUTLANE_FRAME_SAMPLES);
    memcpy(frontend.sound + 2 * frontend.sound_frames, stereo, frames * 2 * sizeof *stereo);
    frontend.sound_frames += (int)frames;
    return frontend.resampled_rate ? frames * frontend.resampled_rate / OUTLANE_SAMPLE_RATE
                                   : frames;
}

static void poll_input(void) {}

static int16_t read_pointer(unsigned index, unsigned id)
{
    require(id <= RETRO_DEVICE_ID_POINTER_PRESSED);
    if ((int)index >= frontend.touch_count) {
        return 0;
    }
    const int16_t values[] = {frontend.touches[index].x, frontend.touches[index].y, 1};
    return values[id];
}

static int16_t read_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    require(port < OUTLANE_MAX_PLAYERS);
    const OutlanePad *pad = &frontend.pads[port];
    frontend.input_reads++;
    if (device == RETRO_DEVICE_JOYPAD) {
        return (int16_t)(id == RETRO_DEVICE_ID_JOYPAD_MASK ? pad->buttons : pad->buttons >> id & 1);
    }
    if (device == RETRO_DEVICE_POINTER) {
        return read_pointer(index, id);
    }
    if (device == RETRO_DEVICE_KEYBOARD) {
        require(id < RETROK_LAST);
        return frontend.keys[id];
    }
    if (index == RETRO_DEVICE_INDEX_ANALOG_BUTTON) {
        frontend.trigger_reads++;
        return pad->trigger[id == RETRO_DEVICE_ID_JOYPAD_R2];
    }
    const int16_t axes[2][2] = {{pad->left_x, pad->left_y}, {pad->right_x, pad->right_y}};
    require(device == RETRO_DEVICE_ANALOG && index < 2 && id < 2);
    return axes[index][id];
}

void frontend_close(void)
{
    retro_unload_game();
    retro_deinit();
    frontend.picture.pixels = NULL;
}

void frontend_init(void)
{
    /* A failed test may have left a core open, and its save directory gone. */
    frontend_close();
    frontend = (Frontend){.options_version = 2, .output = FRONTEND_VIDEO | FRONTEND_AUDIO};
}

static void start_core(const struct retro_game_info *game)
{
    frontend_close();
    retro_set_environment(frontend_environment);
    retro_init();
    retro_set_video_refresh(take_video);
    retro_set_audio_sample_batch(take_audio);
    retro_set_input_poll(poll_input);
    retro_set_input_state(read_input);
    require(retro_load_game(game));
    struct retro_system_av_info info;
    retro_get_system_av_info(&info);
    frontend.geometry = info.geometry;
    frontend.timing = info.timing;
}

void frontend_load(const char *path, const void *bytes, size_t size)
{
    void *exact = malloc(size ? size : 1);
    require(exact);
    memcpy(exact, bytes, size);
    start_core(&(struct retro_game_info){path, exact, size, NULL});
    free(exact);
}

void frontend_load_file(const char *path)
{
    size_t size = 0;
    char *text = file_read(path, &size);
    frontend_load(path, text, size);
    free(text);
}

void frontend_load_text(const char *json)
{
    size_t size = strlen(json);
    char *text = malloc(size + 1);
    require(text);
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(json[i] == '`' ? '"' : json[i]);
    }
    frontend_load(NULL, text, size);
    free(text);
}

void frontend_load_shipped(int index)
{
    frontend_load(NULL, embedded_tables[index].bytes, embedded_tables[index].size);
}

void frontend_load_nothing(void) { start_core(NULL); }

int frontend_rate(void) { return (int)frontend.timing.fps; }

void frontend_run(int frames)
{
    for (int i = 0; i < frames; i++) {
        frontend.sound_frames = 0;
        frontend.input_reads = 0;
        frontend.trigger_reads = 0;
        retro_run();
    }
}

void frontend_hold(unsigned buttons, int frames)
{
    frontend.pads[0].buttons |= (uint16_t)buttons;
    frontend_run(frames);
    frontend.pads[0].buttons &= (uint16_t)~buttons;
}

void frontend_tap(unsigned buttons)
{
    frontend_hold(buttons, 1);
    frontend_run(1);
}

Status frontend_status(void)
{
    Status status = status_decode(retro_get_memory_data(RETRO_MEMORY_SYSTEM_RAM));
    require(status.valid);
    return status;
}

void frontend_await_phase(StatusPhase phase, int frames)
{
    for (int i = 0; i < frames && frontend_status().phase != phase; i++) {
        frontend_run(1);
    }
    assert_int_equal(frontend_status().phase, phase);
}

void frontend_start_game(void)
{
    frontend_run(1);
    frontend_tap(OUTLANE_START);
    frontend_await_phase(STATUS_PLAYING, frontend_rate());
    for (int i = 0; i < 10 * frontend_rate(); i++) {
        Status status = frontend_status();
        if (status.waiting && vec_length(status.balls[0].velocity) < 1) {
            return;
        }
        frontend_run(1);
    }
    check_fail("no ball came to rest at the plunger");
}

/* Lets go in every other frame, so that each is a new press. */
static unsigned launch_button(Status status)
{
    return status.waiting && !(frontend.pads[0].buttons & OUTLANE_A) ? OUTLANE_A : 0;
}

void frontend_play_frame(void)
{
    Status status = frontend_status();
    unsigned buttons = launch_button(status);
    for (int i = 0; i < status.ball_count; i++) {
        bool low = status.balls[i].at.y > 0.85f * status.size.y;
        if (low && status.balls[i].velocity.y > 0.05f * status.size.y) {
            buttons |= OUTLANE_L | OUTLANE_R;
        }
    }
    frontend.pads[0].buttons = (uint16_t)(status.phase == STATUS_PLAYING ? buttons : 0);
    frontend_run(1);
}

uint64_t frontend_finish_game(void)
{
    uint64_t score = 0;
    for (int i = 0; frontend_status().phase == STATUS_PLAYING; i++) {
        require(i < LONGEST_GAME * frontend_rate());
        score = frontend_status().score;
        frontend.pads[0].buttons = (uint16_t)launch_button(frontend_status());
        frontend_run(1);
    }
    frontend.pads[0].buttons = 0;
    return score;
}

uint64_t frontend_picture_hash(void)
{
    const OutlanePicture *picture = &frontend.picture;
    uint64_t hash = 0;
    for (int y = 0; picture->pixels && y < picture->height; y++) {
        hash = hash_bytes(picture->pixels + y * picture->pitch, (size_t)picture->width * 2, hash);
    }
    return hash;
}

uint64_t frontend_frame_hash(void)
{
    uint64_t hash = hash_bytes(retro_get_memory_data(RETRO_MEMORY_SYSTEM_RAM), OUTLANE_STATUS_SIZE,
                               frontend_picture_hash());
    return hash_bytes(frontend.sound, (size_t)frontend.sound_frames * 4, hash);
}

void frontend_save(uint8_t state[OUTLANE_STATE_SIZE])
{
    require(retro_serialize(state, OUTLANE_STATE_SIZE));
}

void frontend_restore(const uint8_t state[OUTLANE_STATE_SIZE])
{
    if (!retro_unserialize(state, OUTLANE_STATE_SIZE)) {
        check_fail("the state was refused: %s", frontend.message);
    }
}
