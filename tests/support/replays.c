/* Records the hashes of a straight run, and holds the other runs to them. */
#include "support/replays.h"

#include "base/hash.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/tables.h"

#define EVERYTHING (FRONTEND_VIDEO | FRONTEND_AUDIO)

typedef struct Frame {
    OutlanePad pad;
    uint64_t picture, sound, status;
} Frame;

typedef struct Recording {
    int table;
    uint8_t start[OUTLANE_STATE_SIZE];
    int count;
    Frame *frames;
} Recording;

OutlanePad replays_pad(Random *random, OutlanePad last)
{
    static const struct {
        uint16_t button;
        int frames_up, frames_down; /* on average */
    } habits[] = {{OUTLANE_L, 25, 10},  {OUTLANE_R, 25, 10},    {OUTLANE_A, 40, 3},
                  {OUTLANE_B, 200, 40}, {OUTLANE_LEFT, 600, 3}, {OUTLANE_UP, 600, 3},
                  {OUTLANE_X, 2000, 3}};
    OutlanePad pad = {0};
    for (int i = 0; i < COUNT_OF(habits); i++) {
        bool down = last.buttons & habits[i].button;
        bool changes =
            random_below(random, down ? habits[i].frames_down : habits[i].frames_up) == 0;
        pad.buttons |= down != changes ? habits[i].button : 0;
    }
    pad.left_x = (int16_t)(random_below(random, 400) == 0 ? 20000 : last.left_x / 2);
    pad.right_y = (int16_t)(random_below(random, 30) == 0 ? 0 : mini(last.right_y + 500, 32767));
    return pad;
}

static Frame run_frame(OutlanePad pad, int output)
{
    frontend.pads[0] = pad;
    frontend.output = output;
    frontend_run(1);
    return (Frame){
        pad, frontend_picture_hash(), hash_bytes(frontend.sound, sizeof frontend.sound, 0),
        hash_bytes(retro_get_memory_data(RETRO_MEMORY_SYSTEM_RAM), OUTLANE_STATUS_SIZE, 0)};
}

static void replay_frame(const Recording *recording, int index, int output, const char *how)
{
    const Frame *expected = &recording->frames[index];
    Frame frame = run_frame(expected->pad, output);
    const char *differs = NULL;
    if (frame.status != expected->status) {
        differs = "status";
    } else if ((output & FRONTEND_VIDEO) && frame.picture != expected->picture) {
        differs = "picture";
    } else if ((output & FRONTEND_AUDIO) && frame.sound != expected->sound) {
        differs = "sound";
    }
    if (differs) {
        check_fail("%s: the %s differs in frame %d %s", embedded_tables[recording->table].name,
                   differs, index, how);
    }
}

/* Starts another game when one ends, and now and then opens the pause menu or the rules. */
static OutlanePad next_pad(Random *random, OutlanePad last)
{
    OutlanePad pad = replays_pad(random, last);
    bool playing = frontend_status().phase == STATUS_PLAYING;
    if (random_below(random, playing ? 1500 : 60) == 0) {
        pad.buttons |= playing && random_below(random, 2) ? OUTLANE_Y : OUTLANE_START;
    }
    if (frontend_status().phase == STATUS_PAUSED) {
        pad.buttons &= (uint16_t)~OUTLANE_B;
    }
    return pad;
}

static void record(Recording *recording, int lead_in, Random *random)
{
    frontend.output = 0;
    frontend_load_shipped(recording->table);
    frontend_start_game();
    OutlanePad pad = {0};
    for (int i = 0; i < lead_in; i++) {
        pad = replays_pad(random, pad);
        frontend.pads[0] = pad;
        frontend_run(1);
    }
    frontend_save(recording->start);
    for (int i = 0; i < recording->count; i++) {
        pad = next_pad(random, pad);
        recording->frames[i] = run_frame(pad, EVERYTHING);
    }
}

/* Each true frame follows a wrong guess that was seen and heard. */
static void replay_with_rollbacks(const Recording *recording, Random *random)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    for (int i = 0; i < recording->count; i++) {
        frontend_save(state);
        OutlanePad guess = {.buttons = (uint16_t)random_next(random)};
        run_frame(guess, 0);
        run_frame(guess, EVERYTHING);
        frontend_restore(state);
        replay_frame(recording, i, EVERYTHING, "after a rollback");
    }
}

static void replay_with_skips(const Recording *recording, Random *random)
{
    int output = EVERYTHING;
    for (int i = 0; i < recording->count; i++) {
        replay_frame(recording, i, output, "on a fresh core that skips some output");
        output = random_below(random, 3) ? output : random_below(random, EVERYTHING + 1);
    }
}

static void restart(const Recording *recording)
{
    frontend_load_shipped(recording->table);
    frontend_restore(recording->start);
}

void replays_check(int table, const char *resolution, int lead_in, int frames, uint32_t seed)
{
    static Recording recording;
    Random random = random_seeded(seed);
    recording = (Recording){
        .table = table, .count = frames, .frames = calloc((size_t)frames, sizeof(Frame))};
    require(recording.frames);
    frontend_init();
    frontend_option("outlane_resolution", resolution);
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    record(&recording, lead_in, &random);
    restart(&recording);
    replay_with_rollbacks(&recording, &random);
    restart(&recording);
    replay_with_skips(&recording, &random);
    free(recording.frames);
}
