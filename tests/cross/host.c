/* A small frontend that builds for every platform. It loads a core as a library, plays a table
 * with seeded input, and prints hashes of the state, the last picture and the sound.
 *
 * Usage: host CORE TABLE FIRST_FRAME END_FRAME SHOWN_FRAMES [STATE_TO_LOAD|- [STATE_TO_SAVE]]
 * Only the last SHOWN_FRAMES have picture and sound, since emulation is slow. A TABLE that ends in
 * a slash is a system directory: there is then no content, and the input browses the list.
 * The core keeps its files in the folder that HOST_SAVES names, if that is set. The hash of the
 * sound is of the last frame, or of the last HOST_HEARD, which then have sound even if not shown.
 */
#include <libretro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/browsing.h"

#ifdef _WIN32
#include <windows.h>
#define library_open(path) ((void *)LoadLibraryA(path))
#define library_find(library, name) GetProcAddress((HMODULE)(library), name)
typedef FARPROC Symbol;
#else
#include <dlfcn.h>
#define library_open(path) dlopen(path, RTLD_NOW)
#define library_find(library, name) dlsym(library, name)
typedef void *Symbol;
#endif

#define FILE_SIZE (4 << 20)

static void *core;
static const char *system_directory;
static int frame, first_shown, first_heard, last_frame;
static uint32_t picture_hash, sound_hash;

static void stop(const char *what, const char *name)
{
    fprintf(stderr, "cannot %s %s\n", what, name);
    exit(1);
}

static void find(const char *name, void *pointer)
{
    Symbol symbol = library_find(core, name);
    if (!symbol) {
        stop("find", name);
    }
    memcpy(pointer, &symbol, sizeof symbol);
}

/* Declares a pointer, `name`, to the core's retro_name. */
#define IMPORT(name)                                                                               \
    __typeof__(retro_##name) *name;                                                                \
    find("retro_" #name, &name)

static uint32_t hash(uint32_t sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * 16777619U;
    }
    return sum;
}

static bool on_environment(unsigned command, void *data)
{
    if (command == RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE) {
        bool heard_unseen = first_heard < last_frame && frame >= first_heard;
        *(int *)data = frame >= first_shown ? 3 : heard_unseen ? 2 : 0;
        return true;
    }
    if (command == RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY) {
        *(const char **)data = system_directory;
        return true;
    }
    if (command == RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY) {
        *(const char **)data = getenv("HOST_SAVES");
        return true;
    }
    return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
}

static void on_video(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    for (size_t y = 0; pixels && frame == last_frame && y < height; y++) {
        picture_hash = hash(picture_hash, (const char *)pixels + y * pitch, (size_t)width * 2);
    }
}

static size_t on_audio(const int16_t *samples, size_t count)
{
    if (frame >= first_heard) {
        sound_hash = hash(sound_hash, samples, count * 4);
    }
    return count;
}

static void on_poll(void) {}

/* A function of the frame alone, so that a run can be taken up anywhere. */
static int16_t on_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    uint32_t dice = random_scramble((uint32_t)frame / 8 * 64 + device * 8 + index + id * 977);
    if (port > 0) {
        return 0;
    }
    if (system_directory) {
        return (int16_t)(device == RETRO_DEVICE_JOYPAD && browsing_buttons(frame) >> id & 1);
    }
    if (device == RETRO_DEVICE_ANALOG) {
        return (int16_t)(index == RETRO_DEVICE_INDEX_ANALOG_LEFT && dice % 40 == 0 ? 12000 : 0);
    }
    switch (id) {
    case RETRO_DEVICE_ID_JOYPAD_START:
        return (int16_t)(frame == 5);
    case RETRO_DEVICE_ID_JOYPAD_B:
        return (int16_t)(frame % 200 >= 60 && frame % 200 < 130);
    case RETRO_DEVICE_ID_JOYPAD_L:
    case RETRO_DEVICE_ID_JOYPAD_R:
        return (int16_t)(dice % 5 < 2);
    default:
        return 0;
    }
}

static size_t read_file(const char *path, void *bytes)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        stop("read", path);
    }
    size_t size = fread(bytes, 1, FILE_SIZE, file);
    fclose(file);
    return size;
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        stop("write", path);
    }
}

/* count_instructions.c finds the start of each frame by this name. */
__attribute__((noinline)) static void frame_starts(void) { __asm__ volatile(""); }

static void start_core(const char *table, void *bytes)
{
    IMPORT(set_environment);
    IMPORT(set_video_refresh);
    IMPORT(set_audio_sample_batch);
    IMPORT(set_input_poll);
    IMPORT(set_input_state);
    IMPORT(init);
    IMPORT(load_game);
    set_environment(on_environment);
    set_video_refresh(on_video);
    set_audio_sample_batch(on_audio);
    set_input_poll(on_poll);
    set_input_state(on_input);
    init();
    system_directory = table[strlen(table) - 1] == '/' ? table : NULL;
    struct retro_game_info game = {table, bytes, system_directory ? 0 : read_file(table, bytes)};
    if (!load_game(system_directory ? NULL : &game)) {
        stop("load", table);
    }
}

int main(int argc, char **argv)
{
    static uint8_t bytes[FILE_SIZE];
    core = argc > 5 ? library_open(argv[1]) : NULL;
    if (!core) {
        stop("open", argc > 5 ? argv[1] : "a core without arguments");
    }
    start_core(argv[2], bytes);
    IMPORT(run);
    IMPORT(serialize);
    IMPORT(serialize_size);
    IMPORT(unserialize);
    IMPORT(get_memory_data);
    if (argc > 6 && strcmp(argv[6], "-") != 0 && !unserialize(bytes, read_file(argv[6], bytes))) {
        stop("continue from", argv[6]);
    }
    last_frame = (int)strtol(argv[4], NULL, 10) - 1;
    first_shown = last_frame + 1 - (int)strtol(argv[5], NULL, 10);
    const char *heard = getenv("HOST_HEARD");
    first_heard = last_frame + 1 - (heard ? (int)strtol(heard, NULL, 10) : 1);
    for (frame = (int)strtol(argv[3], NULL, 10); frame <= last_frame; frame++) {
        frame_starts();
        run();
    }
    serialize(bytes, serialize_size());
    if (argc > 7) {
        write_file(argv[7], bytes, serialize_size());
    }
    uint32_t score = 0;
    memcpy(&score, (const char *)get_memory_data(RETRO_MEMORY_SYSTEM_RAM) + 24, sizeof score);
    printf("state %08x picture %08x sound %08x score %u\n",
           (unsigned)hash(0, bytes, serialize_size()), (unsigned)picture_hash, (unsigned)sound_hash,
           (unsigned)score);
    return 0;
}
