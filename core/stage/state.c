/* Resetting, saving and loading State, module by module. */
#include "stage/state.h"

#include <string.h>

void state_reset(State *state, const Table *table, ShellPhase phase, int chosen)
{
    uint32_t frame = state->frame;
    OutlanePlayOptions options = state->options;
    InputState input = state->machine.input;
    memset(state, 0, sizeof *state);
    state->frame = frame;
    state->options = options;
    state->machine.input = input;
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

void state_sync(Archive *archive, State *state, const Table *table, int catalogue_count)
{
    CHUNK("MAIN", sync_own_fields(archive, state));
    CHUNK("OPTS", input_options_sync(archive, &state->options));
    CHUNK("BEST", scores_sync(archive, &state->scores));
    CHUNK("MENU", shell_sync(archive, &state->shell, table, catalogue_count));
    CHUNK("INPT", input_sync(archive, &state->machine.input));
    CHUNK("SOND", audio_sync(archive, &state->audio, table));
    CHUNK("RMBL", rumble_sync(archive, &state->rumble));
    if (table) {
        CHUNK("PHYS", physics_sync(archive, &state->machine.physics, table));
        CHUNK("GAME", game_sync(archive, &state->machine.game, table));
        CHUNK("DEMO", player_sync(archive, &state->demo));
        CHUNK("CAMR", camera_sync(archive, &state->camera, table));
        CHUNK("SCEN", scene_sync(archive, &state->scene, table));
    }
    ShellPhase phase = shell_phase(&state->shell);
    archive_require(archive, (phase == PHASE_LIST || phase == PHASE_ERROR) == !table);
}
