/* Loading untrusted input and playing on from it. */
#include "support/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/maths.h"
#include "engine/engine.h"
#include "engine/snapshot.h"
#include "support/press.h"
#include "support/tables.h"
#include "table/physics_spec.h"

#define MAX_ENGINES 8
/* One table in this many is also played for some seconds. */
#define LONG_PLAY_ODDS 64
#define MOMENTS 8
/* The last moments are release 1's own states, on the tables that it had. */
#define PLAYED_MOMENTS 6

static void insist(bool condition, const char *promise)
{
    if (!condition) {
        fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static OutlaneOptions small_options(void)
{
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = 240;
    return options;
}

static Outlane *small_engine(const OutlaneFile *tables, int count)
{
    OutlaneOptions options = small_options();
    Outlane *outlane = outlane_create(tables, count, &options);
    insist(outlane, "there is memory");
    return outlane;
}

static void mash(Outlane *outlane, Random *random, int presses)
{
    const uint16_t playing = OUTLANE_L | OUTLANE_R | OUTLANE_A | OUTLANE_B;
    for (int i = 0; i < presses; i++) {
        press(outlane, (uint16_t)(random_next(random) & playing), 10);
    }
}

static void output(Outlane *outlane)
{
    static int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
    uint8_t status[OUTLANE_STATUS_SIZE];
    uint16_t motors[2];
    insist(outlane_draw(outlane).pixels, "there is a picture");
    outlane_mix(outlane, sound);
    outlane_rumble(outlane, motors);
    outlane_status(outlane, status);
    outlane_next_notice(outlane);
}

static void reload(Outlane *outlane)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    outlane_save(outlane, state);
    insist(outlane_load(outlane, state, sizeof state, OUTLANE_LOAD_ROLLBACK), "a state loads back");
}

static Outlane *open_untrusted(const uint8_t *data, size_t size, const OutlaneOptions *options)
{
    Outlane *outlane = outlane_create(NULL, 0, options);
    insist(outlane, "there is memory");
    bool opened = outlane_open(outlane, (OutlaneFile){"fuzz", data, size});
    insist(opened == (outlane_diagnostics(outlane)->errors == 0), "a refusal says why");
    if (!opened) {
        outlane_destroy(outlane);
    }
    return opened ? outlane : NULL;
}

/* A plunged ball would take seconds to meet a part, so this throws one straight at it. */
static void throw_at_a_part(Outlane *outlane, Random *random)
{
    const Table *table = engine_table(outlane);
    int slot = random_below(random, table->devices.count);
    const Element *part = &table->elements.items[table->devices.items[slot]];
    Vec2 way = heading_vector(random_between(random, 0, 360));
    Vec2 at = vec_along(part->at, way, -part->radius - 2 * physics_ball_radius(table));
    way = vec_scale(way, random_between(random, 0.1f, 0.5f) * table->physics->ball.max_speed);
    outlane_probe_place(outlane, (OutlanePoint){at.x, at.y}, (OutlanePoint){way.x, way.y},
                        part->layer == NONE ? NULL : table->elements.items[part->layer].name);
}

/* Gives the rules what would take minutes of play: many switches, and time running out. */
static void hurry_rules(Outlane *outlane, Random *random, int switches)
{
    const Table *table = engine_table(outlane);
    Machine *machine = &engine_state(outlane)->machine;
    for (int i = 0; i < switches; i++) {
        int element = table->devices.items[random_below(random, table->devices.count)];
        EventType usual = element_usual_event(&table->elements.items[element]);
        Events events = {0};
        game_trip(&machine->game, table, &machine->physics, element, usual, &events);
        game_skip(&machine->game, table, &machine->physics, i % 8 ? 0 : FRAMES_PER_SECOND, &events);
    }
}

static void play_briefly(Outlane *outlane, Random *random)
{
    throw_at_a_part(outlane, random);
    hurry_rules(outlane, random, 12);
    press(outlane, (uint16_t)(random_next(random) & (OUTLANE_L | OUTLANE_R | OUTLANE_UP)), 6);
}

int fuzz_table(const uint8_t *data, size_t size)
{
    OutlaneOptions options = small_options();
    Outlane *outlane = open_untrusted(data, size, &options);
    if (!outlane) {
        return false;
    }
    Random random = random_seeded((uint32_t)size);
    insist(outlane_probe_start(outlane, (uint32_t)size), "a game starts");
    for (int i = 0; i < 3; i++) {
        play_briefly(outlane, &random);
    }
    reload(outlane);
    if (size % LONG_PLAY_ODDS == 0) {
        mash(outlane, &random, 40);
        reload(outlane);
    }
    char display[200];
    uint8_t status[OUTLANE_STATUS_SIZE];
    outlane_probe_display(outlane, display, sizeof display);
    outlane_status(outlane, status);
    outlane_destroy(outlane);
    return true;
}

int fuzz_bake(const uint8_t *data, size_t size)
{
    const int cameras[] = {OUTLANE_CAMERA_FOLLOW, OUTLANE_CAMERA_WHOLE, OUTLANE_CAMERA_PLAYER};
    OutlaneOptions options = small_options();
    options.view.camera = cameras[size % COUNT_OF(cameras)];
    Outlane *outlane = open_untrusted(data, size, &options);
    if (!outlane) {
        return false;
    }
    Random random = random_seeded((uint32_t)size);
    output(outlane);
    insist(outlane_probe_start(outlane, (uint32_t)size), "a game starts");
    for (int i = 0; i < 4; i++) {
        play_briefly(outlane, &random);
        output(outlane);
    }
    reload(outlane);
    press(outlane, OUTLANE_Y, 2);
    output(outlane);
    outlane_destroy(outlane);
    return true;
}

static void apply_edits(uint8_t *bytes, size_t length, const uint8_t *edits, size_t size)
{
    for (size_t at = 0; at + 3 < size;) {
        size_t offset = (size_t)bytes_get(edits + at, 2) % length;
        size_t count = 1 + edits[at + 2] % 4U;
        for (at += 3; count > 0 && at < size && offset < length; count--) {
            bytes[offset++] = edits[at++];
        }
    }
}

static struct {
    Outlane *outlane;
    Outlane *edited; /* the same table with another part, variable and mode */
    uint8_t moments[MOMENTS][OUTLANE_STATE_SIZE];
} engines[MAX_ENGINES];

/* Puts text after the first occurrence of a marker that follows `from`. The buffer has room. */
static void insert_after(char *text, const char *from, const char *marker, const char *inserted)
{
    char *at = strstr(text, from) ? strstr(strstr(text, from), marker) : NULL;
    insist(at, "a shipped table has elements, variables and modes");
    at += strlen(marker);
    size_t length = strlen(inserted);
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++) {
        at[i] = inserted[i];
    }
}

static Outlane *open_edited(OutlaneFile file)
{
    char *text = calloc(file.size + 1000, 1);
    insist(text, "there is memory");
    memcpy(text, file.bytes, file.size);
    insert_after(text, "\n\"elements\"", "[",
                 "{\"type\": \"saucer\", \"name\": \"fuzz\", \"at\": [80, 150]},");
    insert_after(text, "\n\"variables\"", "{", "\"fuzz_count\": 3,");
    insert_after(text, "\n\"modes\"", "{", "\"fuzz_mode\": {\"auto_start\": true},");
    Outlane *outlane = small_engine(NULL, 0);
    insist(outlane_open(outlane, (OutlaneFile){"edited", text, strlen(text)}), "an edit opens");
    free(text);
    return outlane;
}

static void read_released_moment(int index, int moment)
{
    char path[200];
    text_format(path, sizeof path, "tests/fixtures/release-1/%.*s-%s.state",
                (int)strcspn(embedded_tables[index].name, "."), embedded_tables[index].name,
                moment % 2 ? "initials" : "mid-ball");
    FILE *file = fopen(path, "rb");
    if (file) {
        insist(fread(engines[index].moments[moment], OUTLANE_STATE_SIZE, 1, file) == 1,
               "a fixture is whole");
        fclose(file);
    }
}

/* Three frames at 240, each with other buttons. */
static void stop_in_mid_tick(Outlane *outlane)
{
    OutlaneOptions options = small_options();
    options.view.frame_rate = OUTLANE_FASTEST_FRAME_RATE;
    outlane_set_options(outlane, &options);
    press(outlane, OUTLANE_L, 1);
    press(outlane, OUTLANE_R | OUTLANE_UP, 1);
    press(outlane, OUTLANE_A, 1);
    options = small_options();
    outlane_set_options(outlane, &options);
}

/* Attract mode, the demo, a game as it goes, and the pause menu. */
static void record_moments(int index)
{
    Outlane *outlane = engines[index].outlane = small_engine(NULL, 0);
    insist(outlane_open(outlane, embedded_tables[index]), "a shipped table opens");
    engines[index].edited = open_edited(embedded_tables[index]);
    Random random = random_seeded(1);
    for (int moment = 0; moment < MOMENTS; moment++) {
        if (moment < 2) {
            press(outlane, 0, moment == 0 ? 10 : 2400);
            outlane_save(outlane, engines[index].moments[moment]);
            press(outlane, moment == 0 ? 0 : OUTLANE_START, 1);
            continue;
        }
        press(outlane, 0, 1);
        press(outlane, moment == 2 ? OUTLANE_START : 0, 1);
        mash(outlane, &random, 30);
        press(outlane, moment == PLAYED_MOMENTS - 1 ? OUTLANE_SELECT : 0, 1);
        if (moment == PLAYED_MOMENTS - 2) {
            stop_in_mid_tick(outlane);
        }
        outlane_save(outlane, engines[index].moments[moment]);
        if (moment >= PLAYED_MOMENTS) {
            read_released_moment(index, moment);
        }
    }
}

int fuzz_state(const uint8_t *data, size_t size)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    if (size == 0) {
        return false;
    }
    int index = (data[0] & ~FUZZ_EDITED) / MOMENTS % mini(embedded_tables_count, MAX_ENGINES);
    if (!engines[index].outlane) {
        record_moments(index);
    }
    bool edited = data[0] & FUZZ_EDITED;
    Outlane *outlane = edited ? engines[index].edited : engines[index].outlane;
    /* The shipped tables have been edited since release 1's states were saved. */
    bool carried = edited || data[0] % MOMENTS >= PLAYED_MOMENTS;
    memcpy(state, engines[index].moments[data[0] % MOMENTS], sizeof state);
    size_t length = (size_t)bytes_get(state + SNAPSHOT_LENGTH_AT, 8);
    apply_edits(state + SNAPSHOT_CHUNKS_AT, length - SNAPSHOT_CHUNKS_AT, data + 1, size - 1);
    snapshot_seal(state);
    outlane_set_netplay(outlane, false);
    uint64_t before = outlane_state_hash(outlane);
    if (!outlane_load(outlane, state, sizeof state,
                      carried ? OUTLANE_LOAD_ORDINARY : OUTLANE_LOAD_ROLLBACK)) {
        insist(outlane_next_notice(outlane), "a refusal says why");
        insist(outlane_state_hash(outlane) == before, "a refusal changes nothing");
        return false;
    }
    /* Local options would hide the edited ones, which stand under netplay. */
    outlane_set_netplay(outlane, size % 2);
    Random random = random_seeded((uint32_t)size);
    output(outlane);
    if (carried) {
        /* What was carried over must pass every check itself. Then it resumes from its pause. */
        reload(outlane);
        press(outlane, 0, 1);
        press(outlane, OUTLANE_B, COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES + 1);
    }
    mash(outlane, &random, 4);
    output(outlane);
    return true;
}

static Outlane *progress_engine;

void fuzz_finish(void)
{
    outlane_destroy(progress_engine);
    progress_engine = NULL;
    for (int i = 0; i < MAX_ENGINES; i++) {
        outlane_destroy(engines[i].outlane);
        outlane_destroy(engines[i].edited);
        engines[i].outlane = engines[i].edited = NULL;
    }
}

static void write_real_image(const Table *table, uint8_t *image)
{
    static ScoreStore store;
    store = (ScoreStore){0};
    ScoreList list = {0};
    for (int i = 1; i <= MAX_SCORES; i++) {
        scores_enter(&list,
                     (Score){.points = (int64_t)1000 * i, .game = (uint32_t)i, .initials = "ABC"});
        score_store_add(&store, table->id_hash + (uint64_t)(MAX_SCORES - i), &list);
    }
    score_store_write(&store, image);
}

int fuzz_scores(const uint8_t *data, size_t size)
{
    static uint8_t image[OUTLANE_SCORES_SIZE];
    const size_t edited = 1024;
    if (!engines[0].outlane) {
        record_moments(0);
    }
    Outlane *outlane = engines[0].outlane;
    write_real_image(engine_table(outlane), image);
    apply_edits(image, edited, data, size);
    for (size_t at = SCORE_SLOT_SIZE; at < edited; at += SCORE_SLOT_SIZE) {
        score_slot_seal(image + at);
    }
    if (size % 2) {
        memcpy(image + OUTLANE_SCORE_PAGE_SIZE / 2, image, edited);
    }
    outlane->store = (ScoreStore){0};
    OutlaneScores result = outlane_read_scores(outlane, image, size % 7 == 6 ? size : sizeof image);
    outlane_reset(outlane);
    for (int page = 0; page < 4; page++) {
        press(outlane, 0, 200);
        output(outlane);
    }
    reload(outlane);
    outlane_write_scores(outlane, image);
    insist(outlane_read_scores(outlane, image, sizeof image) == OUTLANE_SCORES_READ,
           "what is written is read");
    return result == OUTLANE_SCORES_READ;
}

static uint8_t *written_progress(const Outlane *outlane, size_t *size)
{
    *size = outlane_write_progress(outlane, NULL, 0);
    uint8_t *file = malloc(*size + 1);
    insist(file && outlane_write_progress(outlane, file, *size) == *size, "the size is as told");
    return file;
}

/* What is written is read whole, and merging it again changes nothing. */
static void check_round_trip(Outlane *outlane)
{
    size_t size = 0;
    size_t size_again = 0;
    uint8_t *file = written_progress(outlane, &size);
    progress_store_free(&outlane->progress.store);
    for (int times = 0; times < 2 && size > 0; times++) {
        insist(outlane_read_progress(outlane, file, size) == OUTLANE_SCORES_READ,
               "what is written is read");
    }
    uint8_t *again = written_progress(outlane, &size_again);
    insist(size == size_again && memcmp(file, again, size) == 0, "nothing is lost or doubled");
    free(file);
    free(again);
}

static Outlane *lasting_engine(void)
{
    if (!progress_engine) {
        char text[4096];
        FILE *file = fopen("tests/fixtures/progress-1/lasting.pinball", "rb");
        insist(file, "the fixture is there");
        size_t size = fread(text, 1, sizeof text, file);
        fclose(file);
        progress_engine = small_engine(NULL, 0);
        insist(outlane_open(progress_engine, (OutlaneFile){"lasting", text, size}), "it opens");
    }
    outlane_reset(progress_engine);
    progress_store_free(&progress_engine->progress.store);
    progress_engine->progress = (ProgressKeeper){0};
    return progress_engine;
}

int fuzz_progress(const uint8_t *data, size_t size)
{
    Outlane *outlane = lasting_engine();
    outlane_read_progress(outlane, data, size);
    uint8_t *sealed = malloc(size + 1);
    insist(sealed, "there is memory");
    memcpy(sealed, data, size);
    for (size_t at = 0; at + PROGRESS_BLOCK_SIZE <= size; at += PROGRESS_BLOCK_SIZE) {
        progress_block_seal(sealed + at);
    }
    OutlaneScores result = outlane_read_progress(outlane, sealed, size);
    free(sealed);
    /* A game is begun on whatever was read, and now and then goes on long enough to add to it. */
    bool plays = hash_bytes(data, size, 0) % LONG_PLAY_ODDS == 0;
    press(outlane, OUTLANE_START, plays ? 60 : 1);
    press(outlane, OUTLANE_A, plays ? 10 : 0);
    outlane_settle_scores(outlane);
    reload(outlane);
    const TableProgress *shown = progress_shown(outlane);
    insist(shown->standing.goals_done <= shown->standing.goals && progress_rank(outlane).stars >= 0,
           "the standing makes sense");
    check_round_trip(outlane);
    return result == OUTLANE_SCORES_READ;
}
