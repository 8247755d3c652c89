/* Writes a Game Boy cartridge, and runs it in Gambatte's libretro core. */
#define _POSIX_C_SOURCE 200809L
#include "support/game_boy.h"

#include <dlfcn.h>
#include <glob.h>
#include <libretro.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define CARTRIDGE_SIZE 32768
#define VBLANK_AT 0x40
#define ENTRY_AT 0x100
#define PROGRAM_AT 0x150

/* A frame is 70,224 cycles. The loop's 730 turns of 48 take half of them. */
static const uint8_t program[] = {
    0xf3, 0x31, 0xfe, 0xff,             /* di; ld sp, $fffe */
    0xaf, 0xe0, 0x40,                   /* screen off */
    0x21, 0x00, 0x80,                   /* ld hl, $8000 */
    0x7d, 0xac, 0x22,                   /* fill: tiles and map get l ^ h */
    0x7c, 0xfe, 0xa0, 0x20, 0xf8,       /* until h is $a0 */
    0x3e, 0x80, 0xe0, 0x26,             /* sound on */
    0x3e, 0xf0, 0xe0, 0x12,             /* a steady note... */
    0x3e, 0x86, 0xe0, 0x14,             /* ...on the first channel */
    0x3e, 0x91, 0xe0, 0x40,             /* screen and background on */
    0x3e, 0x01, 0xe0, 0xff, 0xfb,       /* allow the vertical blank's interrupt */
    0x76, 0x00,                         /* frame: halt */
    0xf0, 0x42, 0x3c, 0xe0, 0x42,       /* scroll down a line */
    0x21, 0x00, 0xc0, 0x01, 0xda, 0x02, /* ld hl, $c000; ld bc, 730 */
    0x34, 0x23, 0x0b, 0x78, 0xb1,       /* busy: inc (hl); inc hl; dec bc; test bc */
    0x20, 0xf9,                         /* jr nz, busy */
    0x18, 0xea,                         /* jr frame */
};

static void (*run)(void);
static bool watching;
static uint64_t picture_hash;

static bool environment(unsigned command, void *data)
{
    if (command == RETRO_ENVIRONMENT_GET_CAN_DUPE) {
        *(bool *)data = true;
    }
    return command == RETRO_ENVIRONMENT_GET_CAN_DUPE ||
           command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
}

static void video(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    (void)width;
    if (watching && pixels != NULL) {
        picture_hash = hash_bytes(pixels, height * pitch, 0);
    }
}

static size_t audio(const int16_t *samples, size_t count)
{
    (void)samples;
    return count;
}

static void poll_input(void) {}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    (void)(port + device + index + id);
    return 0;
}

static void *open_core(void)
{
    if (getenv("GAMBATTE") != NULL) {
        return dlopen(getenv("GAMBATTE"), RTLD_NOW | RTLD_LOCAL);
    }
    glob_t found = {0};
    glob("/usr/lib/*/libretro/gambatte_libretro.so", 0, NULL, &found);
    glob("/usr/lib*/libretro/gambatte_libretro.so", GLOB_APPEND, NULL, &found);
    void *core = found.gl_pathc > 0 ? dlopen(found.gl_pathv[0], RTLD_NOW | RTLD_LOCAL) : NULL;
    globfree(&found);
    return core;
}

typedef void Function(void);

static Function *find(void *core, const char *name)
{
    void *address = dlsym(core, name);
    Function *function;
    memcpy(&function, &address, sizeof function);
    return function;
}

#define CALL(core, name, ...) ((__typeof__(name) *)find(core, #name))(__VA_ARGS__)

bool game_boy_start(void)
{
    static uint8_t cartridge[CARTRIDGE_SIZE];
    static const uint8_t entry[] = {0x00, 0xc3, PROGRAM_AT & 255, PROGRAM_AT >> 8};
    cartridge[VBLANK_AT] = 0xd9; /* reti */
    memcpy(cartridge + ENTRY_AT, entry, sizeof entry);
    memcpy(cartridge + PROGRAM_AT, program, sizeof program);
    void *core = open_core();
    if (core == NULL) {
        return false;
    }
    CALL(core, retro_set_environment, environment);
    CALL(core, retro_set_video_refresh, video);
    CALL(core, retro_set_audio_sample_batch, audio);
    CALL(core, retro_set_input_poll, poll_input);
    CALL(core, retro_set_input_state, input);
    find(core, "retro_init")();
    struct retro_game_info game = {"half-busy.gb", cartridge, sizeof cartridge, NULL};
    if (!CALL(core, retro_load_game, &game)) {
        return false;
    }
    run = find(core, "retro_run");
    watching = true;
    uint64_t before = 0;
    for (int frame = 0; frame < 30; frame++) {
        before = picture_hash;
        run();
    }
    watching = false;
    return picture_hash != before;
}

void game_boy_frame(void) { run(); }
