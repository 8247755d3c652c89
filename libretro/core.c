/* libretro's entry points. Every one is safe to call when no game is loaded. */
#include <string.h>

#include "base/bytes.h"
#include "content.h"
#include "controllers.h"
#include "devices.h"
#include "host.h"
#include "keyboard.h"
#include "leds.h"
#include "library.h"
#include "options.h"
#include "output.h"
#include "reload.h"
#include "rollback.h"
#include "saves.h"
#include "settings.h"

/* GET_AUDIO_VIDEO_ENABLE's bits, which older headers do not name. */
enum { WANT_VIDEO = 1, WANT_AUDIO = 2, FAST_STATES = 4, NEVER_AUDIO = 8 };

/* In the status block. */
enum { PHASE_AT = 8, LIST_PHASE = 0 };

/* A memory descriptor's length must be a power of two. */
#define MAPPED_SIZE 256
_Static_assert(OUTLANE_STATUS_SIZE <= MAPPED_SIZE, "the map holds the status block");

extern const OutlaneFile embedded_tables[];
extern const int embedded_tables_count;

typedef struct Core {
    Outlane *outlane; /* NULL unless a game is loaded */
    OutlaneOptions options;
    Overrides overrides; /* they outlast the game, until retro_deinit */
    bool hidden_options[OUTLANE_OPTION_COUNT];
    Settings settings;
    Library library;
    unsigned device; /* on the first port */
    Content content;
    Reload reload;
    Devices devices;
    Leds leds;
    Output output;
    Saves saves;
    uint8_t status[MAPPED_SIZE];
    uint32_t frames;
    int refused_rate; /* a netplay session's frame rate that the frontend would not change to */
    Rollback rollback;
} Core;

static Core core;

static void publish(void)
{
    outlane_status(core.outlane, core.status);
    for (const char *notice; (notice = outlane_next_notice(core.outlane));) {
        host_tell("%s", notice);
    }
}

static OutlaneOptions current_options(void)
{
    OutlaneOptions options = options_read(&core.overrides);
    controllers_imply(core.device, &options.play);
    if (options.view.frame_rate == OUTLANE_FRAME_RATE_AUTO) {
        options.view.frame_rate = output_display_rate();
    }
    if (options.host.motors == OUTLANE_MOTORS_AUTO) {
        /* No call names the frontend, but of those with motors only MinUI lacks v2 options. */
        options.host.motors =
            options_version() < 2 ? OUTLANE_MOTORS_ON_OFF : OUTLANE_MOTORS_VARIABLE;
    }
    options.view.key_prompts |= options.host.keyboard;
    return options;
}

/* RetroArch calls this as its menu changes an option, while no frames run. */
static bool show_relevant_options(void)
{
    OutlaneOptions options = current_options();
    return options_show_relevant(&options, core.hidden_options);
}

static void apply_options(void)
{
    OutlaneOptions options = current_options();
    if (memcmp(&options.play, &core.options.play, sizeof options.play) != 0) {
        controllers_describe(&options.play);
        rollback_note_local_change(&core.rollback, core.outlane);
    }
    if (options.view.frame_rate != core.options.view.frame_rate) {
        rollback_note_local_change(&core.rollback, core.outlane);
    }
    if (options.host.keyboard && !core.options.host.keyboard) {
        keyboard_claim();
    }
    core.options = options;
    options_show_relevant(&options, core.hidden_options);
    outlane_set_options(core.outlane, &options);
    devices_want_sensor(&core.devices, options.play.sensor);
}

unsigned retro_api_version(void) { return RETRO_API_VERSION; }
unsigned retro_get_region(void) { return RETRO_REGION_NTSC; }

void retro_set_environment(retro_environment_t callback)
{
    bool without_content = true;
    host.environment = callback;
    host_call(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &without_content);
    files_connect();
    options_declare();
    host_call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_UPDATE_DISPLAY_CALLBACK,
              &(struct retro_core_options_update_display_callback){show_relevant_options});
    controllers_declare();
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){.library_name = "Outlane",
                                       .library_version = OUTLANE_VERSION,
                                       .valid_extensions = "pinball|json"};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    OutlaneViewOptions view = outlane_default_options().view;
    Output unopened = {view.width, view.height, view.width, view.height};
    *info = output_av_info(core.outlane ? &core.output : &unopened, host_frames_in(1));
}

void retro_init(void) {}

void retro_deinit(void)
{
    retro_unload_game();
    memset(&core, 0, sizeof core);
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    if (port == 0 && device != core.device) {
        core.device = device;
        if (core.outlane) {
            apply_options();
        }
    }
}

static void map_memory(void)
{
    static struct retro_memory_descriptor status = {
        .flags = RETRO_MEMDESC_SYSTEM_RAM, .ptr = core.status, .len = sizeof core.status};
    static struct retro_memory_map map = {&status, 1};
    bool achievements = true;
    host_call(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, &map);
    host_call(RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS, &achievements);
}

bool retro_load_game(const struct retro_game_info *game)
{
    retro_unload_game();
    core.options = current_options();
    host.frame_rate = core.options.view.frame_rate;
    if (output_open(&core.output, &core.options.view)) {
        core.outlane = outlane_create(embedded_tables, embedded_tables_count, &core.options);
    }
    if (!core.outlane) {
        host_tell("There is not enough memory to start Outlane.");
        output_close(&core.output);
        return false;
    }
    if (host.frame_rate != OUTLANE_FRAME_RATE) {
        host_log(RETRO_LOG_INFO, "Running at %d frames a second", host.frame_rate);
    }
    controllers_describe(&core.options.play);
    if (core.options.host.keyboard) {
        keyboard_claim();
    }
    leds_open(&core.leds);
    devices_open(&core.devices);
    devices_want_sensor(&core.devices, core.options.play.sensor);
    saves_open(&core.saves, core.outlane);
    options_show_relevant(&core.options, core.hidden_options);
    content_locate(&core.content, game);
    library_scan(&core.library, &core.content, core.outlane);
    content_open(&core.content, core.outlane, game);
    map_memory();
    publish();
    return true;
}

bool retro_load_game_special(unsigned type, const struct retro_game_info *games, size_t count)
{
    (void)type;
    (void)games;
    (void)count;
    return false;
}

void retro_unload_game(void)
{
    if (!core.outlane) {
        return;
    }
    /* The scores, the sensor and the motors belong to the first instance. */
    if (!core.rollback.second_instance) {
        saves_close(&core.saves, core.outlane);
        devices_close(&core.devices);
    }
    leds_close(&core.leds);
    reload_forget(&core.reload);
    output_close(&core.output);
    outlane_destroy(core.outlane);
    library_free(&core.library);
    core.outlane = NULL;
    core.settings = (Settings){0};
    core.frames = 0;
    core.refused_rate = host.frame_rate = 0;
    core.rollback = (Rollback){0};
}

void retro_reset(void)
{
    if (!core.outlane) {
        return;
    }
    saves_notice_ram(&core.saves, core.outlane);
    rollback_note_local_change(&core.rollback, core.outlane);
    reload_forget(&core.reload);
    library_scan(&core.library, &core.content, core.outlane);
    if (!content_reopen(&core.content, core.outlane)) {
        outlane_reset(core.outlane);
    }
    publish();
}

static int wanted_output(void)
{
    int flags = 0;
    return host_call(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &flags) ? flags
                                                                       : WANT_VIDEO | WANT_AUDIO;
}

static void rumble(void)
{
    uint16_t levels[2];
    if (core.options.host.motors == OUTLANE_MOTORS_ON_OFF) {
        levels[0] = levels[1] = outlane_rumble_switch(core.outlane) ? UINT16_MAX : 0;
    } else {
        outlane_rumble(core.outlane, levels);
    }
    /* In netplay the ports belong to different peers, so always rumble the local pad on port 0. */
    bool own_port = core.options.play.own_ports && !core.rollback.netplay;
    devices_rumble(&core.devices, own_port ? (unsigned)outlane_player(core.outlane) : 0, levels);
}

/* A frontend that will not change its rate would run the game too slowly or too fast. So the engine
   goes back to the frontend's rate, unless it has netplay's peers to keep in step with. */
static void follow_frame_rate(void)
{
    int rate = outlane_frame_rate(core.outlane);
    if (rate == host.frame_rate || (core.rollback.netplay && rate == core.refused_rate)) {
        return;
    }
    if (output_retime(&core.output, rate)) {
        devices_want_sensor(&core.devices, core.options.play.sensor);
    } else if (core.rollback.netplay) {
        core.refused_rate = rate;
        host_tell("Set Frame Rate to the host's %d, and load the game again.", rate);
    } else {
        host_tell("The new frame rate applies when the game is next loaded.");
        core.options.view.frame_rate = host.frame_rate;
        outlane_set_options(core.outlane, &core.options);
    }
}

static void follow_resolution(void)
{
    if (!output_resize(&core.output, &core.options.view)) {
        host_tell("The new resolution applies when the game is next loaded.");
        core.options.view.width = core.output.width;
        core.options.view.height = core.output.height;
        outlane_set_options(core.outlane, &core.options);
    }
}

static void take_setting(void)
{
    OutlaneSetting setting = settings_take(&core.settings, core.outlane);
    if (setting.option) {
        options_write(&core.overrides, setting.option, setting.value);
        apply_options();
    }
}

void retro_run(void)
{
    if (!core.outlane) {
        return;
    }
    if (options_changed()) {
        apply_options();
    }
    follow_resolution();
    if (core.frames++ % (uint32_t)host_frames_in(1) == 0) {
        saves_glance_at_ram(&core.saves, core.outlane);
    }
    int wanted = wanted_output();
    rollback_begin_frame(&core.rollback, core.outlane, wanted & NEVER_AUDIO);
    follow_frame_rate();
    if (core.options.host.reload && !core.rollback.netplay &&
        !rollback_is_guessing(&core.rollback)) {
        reload_step(&core.reload, &core.content, core.outlane);
    }
    OutlaneSamples samples = devices_read(&core.devices, &core.options.host, core.rollback.netplay);
    outlane_step(core.outlane, &samples);
    publish();

    output_video(&core.output, core.outlane, wanted & WANT_VIDEO);
    if ((wanted & WANT_AUDIO) && !(wanted & NEVER_AUDIO)) {
        output_audio(core.outlane);
    }
    if (core.rollback.second_instance) {
        return;
    }
    bool shown = wanted & (WANT_VIDEO | WANT_AUDIO);
    if (shown) {
        rumble();
    }
    if (rollback_end_frame(&core.rollback, core.outlane, shown)) {
        leds_update(&core.leds, core.outlane);
        take_setting();
    }
    /* With no state to roll back to, a new score need not wait. */
    if (core.rollback.state_frames_left == 0) {
        outlane_settle_scores(core.outlane);
    }
    saves_update(&core.saves, core.outlane);
}

/* Save RAM arrives after the game is loaded, and a state may be wanted before the first frame. */
static void notice_early_ram(void)
{
    if (core.frames == 0) {
        saves_notice_ram(&core.saves, core.outlane);
    }
}

size_t retro_serialize_size(void) { return OUTLANE_STATE_SIZE; }

bool retro_serialize(void *data, size_t size)
{
    if (!core.outlane || !data || size < OUTLANE_STATE_SIZE) {
        return false;
    }
    notice_early_ram();
    rollback_before_save(&core.rollback, core.outlane);
    outlane_save(core.outlane, data);
    return true;
}

/* Reads the files again in run-ahead's second instance, and retries the state. That instance is not
   told of a Reset, which may have loaded an edited table. */
static bool catch_up(const void *state, size_t size)
{
    static uint8_t before[OUTLANE_STATE_SIZE];
    outlane_save(core.outlane, before);
    library_scan(&core.library, &core.content, core.outlane);
    if (!content_reopen(&core.content, core.outlane)) {
        outlane_reset(core.outlane);
    }
    while (outlane_next_notice(core.outlane)) {
        /* The first instance has told the player of the table's errors. */
    }
    if (outlane_load(core.outlane, state, size, OUTLANE_LOAD_ROLLBACK)) {
        return true;
    }
    outlane_load(core.outlane, before, sizeof before, OUTLANE_LOAD_ROLLBACK);
    return false;
}

/* The second instance draws the picture, but does not share the first one's overrides. The states
   that it is given are of real frames, so it finds each change in them. */
static void follow_setting(void)
{
    OutlaneSetting setting = settings_follow(&core.settings, core.outlane);
    if (setting.option && !options_can_be_written()) {
        options_write(&core.overrides, setting.option, setting.value);
        apply_options();
    }
}

bool retro_unserialize(const void *data, size_t size)
{
    if (!core.outlane || !data) {
        return false;
    }
    notice_early_ram();
    OutlaneLoad kind =
        rollback_before_load(&core.rollback, core.outlane, wanted_output() & FAST_STATES);
    if (core.rollback.second_instance && bytes_get(core.status + PHASE_AT, 4) == LIST_PHASE) {
        /* It must draw the same list as the first instance, which a Reset may have changed. */
        library_scan(&core.library, &core.content, core.outlane);
    }
    bool loaded = outlane_load(core.outlane, data, size, kind);
    if (!loaded && kind == OUTLANE_LOAD_ROLLBACK && core.rollback.second_instance) {
        loaded = catch_up(data, size);
    }
    if (core.rollback.second_instance) {
        follow_setting();
    }
    publish();
    return loaded;
}

void retro_cheat_reset(void) {}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
    (void)index;
    (void)enabled;
    (void)code;
}

void *retro_get_memory_data(unsigned id)
{
    if (id == RETRO_MEMORY_SAVE_RAM) {
        return core.saves.ram;
    }
    return id == RETRO_MEMORY_SYSTEM_RAM ? core.status : NULL;
}

/* RetroArch sends save RAM as a netplay guest joins, and never finishes if it is given every page.
   So it then gets the first, or nothing if more are in use: a part would overwrite the whole. */
static size_t save_ram_size(void)
{
    const size_t page = OUTLANE_SCORE_PAGE_SIZE;
    if (!core.rollback.netplay) {
        return sizeof core.saves.ram;
    }
    return bytes_all(core.saves.ram + page, sizeof core.saves.ram - page, 0) ? page : 0;
}

size_t retro_get_memory_size(unsigned id)
{
    if (id == RETRO_MEMORY_SAVE_RAM) {
        return save_ram_size();
    }
    return id == RETRO_MEMORY_SYSTEM_RAM ? OUTLANE_STATUS_SIZE : 0;
}
