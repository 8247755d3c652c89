/* Resetting, saving and loading State, module by module. */
#include "stage/state.h"

#include <string.h>

#include "autoplay/hints.h"
#include "game/carry_over.h"
#include "physics/creatures.h"

/* Long enough for the camera to cross a table, and for any lamp to fade. */
#define SETTLING_FRAMES 60

void state_reset(State *state, const Table *table, ShellPhase phase, int chosen)
{
    uint32_t frame = state->frame;
    OutlanePlayOptions options = state->options;
    InputState input = state->machine.input;
    TouchState touch = state->touch;
    memset(state, 0, sizeof *state);
    state->frame = frame;
    state->options = options;
    state->machine.input = input;
    state->touch = touch;
    state->score_age = UINT16_MAX;
    shell_reset(&state->shell, phase, chosen);
    audio_reset(&state->audio);
    player_reset(&state->demo, PLAYER_DEMO, 0);
    if (table) {
        machine_reset(&state->machine, table);
        camera_reset(&state->camera, table);
        scene_reset(&state->scene, table);
    }
}

#define CHUNK(tag, call) (archive_begin(archive, tag), (call), archive_end(archive))

static void sync_own_fields(Archive *archive, State *state)
{
    archive_u32(archive, &state->frame);
    archive_u8(archive, &state->owner, OWNER_DEMO);
    archive_u32(archive, &state->game_id);
    archive_u8(archive, &state->marks, UINT8_MAX);
    archive_u16(archive, &state->score_age, UINT16_MAX);
}

static void sync_partial_tick(Archive *archive, PartialTick *partial)
{
    archive_u8(archive, &partial->phase, PHASES_PER_TICK - 1);
    readings_sync(archive, &partial->readings);
    archive_require(archive, (partial->phase > 0) == (partial->readings.count > 0));
}

static void sync_touch(Archive *archive, State *state)
{
    touch_sync(archive, &state->touch);
    archive_u8(archive, &state->tap.kind, TAP_MOVE);
    archive_i16(archive, &state->tap.value, INT16_MIN, INT16_MAX);
}

static void sync_sensor_depth(Archive *archive, State *state)
{
    nudge_sync_depth(archive, &state->machine.input.nudge);
    if (state->shell.page == PAGE_INPUT_TEST) {
        nudge_sync_depth(archive, &state->shell.probe.nudge);
    }
}

static void sync_extras(Archive *archive, State *state)
{
    game_sync_extras(archive, &state->machine.game);
    action_button_sync(archive, &state->machine.input.action);
    hints_sync(archive, &state->demo.hints);
}

/* The chunks that hold no index into the table. */
static void sync_common(Archive *archive, State *state, const Table *table, int catalogue_count)
{
    CHUNK("MAIN", sync_own_fields(archive, state));
    CHUNK("OPTS", input_options_sync(archive, &state->options));
    CHUNK("BEST", scores_sync(archive, &state->scores));
    if (archive->in || state->machine.game.kind != KIND_STANDARD) {
        CHUNK("BST2", scores_sync(archive, &state->other_scores));
    }
    CHUNK("MENU", shell_sync(archive, &state->shell, table, catalogue_count));
    CHUNK("INPT", input_sync(archive, &state->machine.input));
    CHUNK("RMBL", rumble_sync(archive, &state->rumble));
    if (archive->in || state->partial.phase > 0) {
        CHUNK("TICK", sync_partial_tick(archive, &state->partial));
    }
    if (archive->in || !touch_is_idle(&state->touch) || state->tap.kind != TAP_NONE) {
        CHUNK("TUCH", sync_touch(archive, state));
    }
    if (archive->in || state->options.sensor) {
        CHUNK("DPTH", sync_sensor_depth(archive, state));
    }
    if (table) {
        CHUNK("DEMO", player_sync(archive, &state->demo));
    }
    if (table && game_has_extras(table)) {
        CHUNK("XTRA", sync_extras(archive, state));
    }
    if (table && table->display->style == DISPLAY_REELS) {
        CHUNK("REEL", reels_sync(archive, &state->reels));
    }
    ShellPhase phase = shell_phase(&state->shell);
    archive_require(archive, (phase == PHASE_LIST || phase == PHASE_ERROR) == !table);
}

static void sync_effects(Archive *archive, State *state, const Table *table)
{
    game_sync_effects(archive, &state->machine.game, table);
    effects_sync(archive, &state->effects, table);
}

void state_sync(Archive *archive, State *state, const Table *table, int catalogue_count)
{
    sync_common(archive, state, table, catalogue_count);
    CHUNK("SOND", audio_sync(archive, &state->audio, table));
    if (table) {
        CHUNK("PHYS", physics_sync(archive, &state->machine.physics, table));
        if (table->world->creatures.count > 0) {
            CHUNK("CRTR", creatures_sync(archive, &state->machine.physics, table, table->names));
        }
        archive_begin(archive, "GAME");
        game_sync_play(archive, &state->machine.game, table->names);
        game_sync_display(archive, &state->machine.game, table);
        archive_end(archive);
        CHUNK("BALL", game_sync_balls(archive, &state->machine.game, &state->machine.physics));
        CHUNK("MESG", game_sync_message(archive, &state->machine.game));
        CHUNK("EARN", game_sync_earnings(archive, &state->machine.game, table, true));
        CHUNK("CAMR", camera_sync(archive, &state->camera, table));
        CHUNK("SCEN", scene_sync(archive, &state->scene, table));
        CHUNK("MOMT", moment_sync(archive, &state->machine.game.moment, table->rules, true));
        CHUNK("EFCT", sync_effects(archive, state, table));
        uint8_t *muted_parts = &state->machine.game.rules.outputs.muted_parts;
        if (archive->in || *muted_parts != 0) {
            CHUNK("MUTE", archive_u8(archive, muted_parts, UINT8_MAX));
        }
        if (archive->in || state->audio.clips.count > 0) {
            CHUNK("CLIP", clips_sync(archive, &state->audio.clips, table->sound));
        }
        if (archive->in || state->practice.plan.kind != PRACTICE_NONE) {
            CHUNK("PRAC", practice_sync(archive, &state->practice, table));
        }
    }
}

static void carry_over_machine(Archive *archive, State *state, const Table *table,
                               const StateNames *saved)
{
    Machine old = state->machine;
    CHUNK("PHYS", physics_sync_named(archive, &old.physics, saved));
    CHUNK("CRTR", creatures_sync(archive, &old.physics, table, saved));
    CHUNK("BALL", game_sync_balls(archive, &old.game, &old.physics));
    CHUNK("MESG", game_sync_message(archive, &old.game));
    CHUNK("GAME", game_sync_play(archive, &old.game, saved));
    Archive rest = *archive;
    bool same_layout = saved->layout == table->names->layout;
    CHUNK("EARN", game_sync_earnings(archive, &old.game, table, same_layout));
    CHUNK("MOMT", moment_sync(archive, &old.game.moment, table->rules, same_layout));
    if (same_layout) {
        game_sync_display(&rest, &old.game, table);
    }
    if (!archive->failed) {
        machine_carry_over(&state->machine, table, &old, saved, same_layout && !rest.failed);
    }
}

/* A reader of one chunk, whose failure does not refuse the whole state. */
static Archive optional_chunk(const Archive *archive, const char *tag)
{
    Archive chunk = *archive;
    archive_begin(&chunk, tag);
    return chunk;
}

static void carry_over_sound(const Archive *archive, State *state, const Table *table,
                             const StateNames *saved)
{
    Archive chunk = optional_chunk(archive, "SOND");
    audio_sync(&chunk, &state->audio, table);
    if (chunk.failed || saved->sound_layout != table->names->sound_layout) {
        audio_reset(&state->audio);
    }
}

/* What starts afresh is run until it has settled, so that the first picture shows the game. */
static void carry_over_picture(const Archive *archive, State *state, const Table *table,
                               const StateNames *saved)
{
    static const Events no_events;
    bool edited = saved->play_hash != table->names->play_hash;
    Archive camera = optional_chunk(archive, "CAMR");
    camera_sync(&camera, &state->camera, table);
    if (camera.failed || edited) {
        camera_reset(&state->camera, table);
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            camera_step(&state->camera, table, &state->machine);
        }
    }
    Archive scene = optional_chunk(archive, "SCEN");
    scene_sync(&scene, &state->scene, table);
    if (scene.failed || edited || saved->layout != table->names->layout) {
        scene_reset(&state->scene, table);
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            scene_step(&state->scene, table, &state->machine, &no_events);
        }
    }
}

/* Otherwise the standing rules ask for their effects again within a few frames. */
static void carry_over_effects(const Archive *archive, State *state, const Table *table,
                               const StateNames *saved)
{
    Outputs outputs = state->machine.game.rules.outputs;
    Archive chunk = optional_chunk(archive, "EFCT");
    sync_effects(&chunk, state, table);
    if (chunk.failed || saved->play_hash != table->names->play_hash ||
        saved->layout != table->names->layout) {
        state->machine.game.rules.outputs = outputs;
        memset(&state->effects, 0, sizeof state->effects);
    }
}

void state_carry_over(Archive *archive, State *state, const Table *table, int catalogue_count,
                      const StateNames *saved)
{
    sync_common(archive, state, table, catalogue_count);
    carry_over_machine(archive, state, table, saved);
    if (archive->failed) {
        return;
    }
    bool edited = saved->play_hash != table->names->play_hash;
    if (edited && state->shell.in_game) {
        shell_pause(&state->shell, PAUSED_BY_EDIT);
    } else if (edited && state->shell.page == PAGE_DEMO) {
        state->owner = OWNER_NOBODY;
        shell_reset(&state->shell, PHASE_ATTRACT, 0);
        machine_reset(&state->machine, table);
    }
    practice_carry_over(optional_chunk(archive, "PRAC"), &state->practice, table, &state->machine,
                        edited);
    carry_over_sound(archive, state, table, saved);
    carry_over_picture(archive, state, table, saved);
    carry_over_effects(archive, state, table, saved);
}
