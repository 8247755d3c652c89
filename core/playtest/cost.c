/* Estimates what a table will cost on a handheld, by baking it and playing a short game, and warns
 * if that is too much or if a bake leaves parts out. */
#include "base/memory.h"
#include "engine/inspect.h"
#include "playtest/losses.h"
#include "playtest/playtest.h"
#include "playtest/warning.h"
#include "playtest/work.h"
#include "table/pixel_art.h"
#include "video/bake/bake.h"
#include "video/panels/layout.h"
#include "video/playfield/playfield.h"
#include "video/projection/player_view.h"

/* The handheld: a 1.2 GHz Cortex-A7 at two cycles an instruction, with a screen of this size. */
#define INSTRUCTIONS_PER_SECOND 6e8
#define SCREEN_WIDTH 640
#define SCREEN_HEIGHT 480
#define MEGABYTE 1e6
/* The code and fonts, and the screen's own surfaces and panels. */
#define FIXED_MEGABYTES 7.0
#define PANEL_MEGABYTES 0.7 /* for each camera */

/* Warnings come above these. The frontend needs the other half of a frame. */
#define SLOW_LOAD_SECONDS 5
#define SLOW_FRAME_SHARE 0.5
#define MUCH_MEGABYTES 64

#define START_FRAME 5
#define PLAY_FRAMES 1800
#define MULTIBALL_FRAMES 900
#define MULTIBALL_BALLS 6
/* A table is too slow if it is for this long. */
#define STRETCH_FRAMES 30
/* A game ends early once it has cost this many instructions. */
#define MOST_PLAY_WORK 1.5e9

static const struct {
    int camera;
    const char *name;
} cameras[] = {{OUTLANE_CAMERA_PLAYER, "player"},
               {OUTLANE_CAMERA_FOLLOW, "follow"},
               {OUTLANE_CAMERA_WHOLE, "whole"}};

typedef struct Trial {
    const Table *table;
    Outlane *engine;
    OutlaneDiagnostics *diagnostics;
    Projection projection; /* of the usual camera */
    Picture picture;       /* likewise; unused for pixel art */
    Work busiest;          /* stretch of play */
    size_t held, peak;     /* bytes that a player would have in use now, and at most */
} Trial;

/* Presses the flippers at random, and plunges now and then. */
static OutlanePad mashing(int frame)
{
    uint32_t dice = random_scramble((uint32_t)frame / 8);
    int buttons = frame == START_FRAME ? OUTLANE_START : 0;
    buttons |= frame % 200 >= 60 && frame % 200 < 130 ? OUTLANE_B : 0;
    buttons |= (dice % 5 < 2 ? OUTLANE_L : 0) | (dice / 5 % 5 < 2 ? OUTLANE_R : 0);
    return (OutlanePad){.buttons = (uint16_t)buttons};
}

/* Plays a new game, and returns the mean instructions of a frame. With more than one ball, another
   is served whenever one drains. */
static double play(Trial *trial, int frames, int balls)
{
    outlane_reset(trial->engine);
    const Table *table = trial->table;
    State *state = engine_state(trial->engine);
    PhysicsState *physics = &state->machine.physics;
    Picture *picture = pixel_art_present(table) ? NULL : &trial->picture;
    Work stretch = {0};
    double spent = 0;
    int frame = 0;
    while (frame < frames && spent + work_instructions(&stretch) < MOST_PLAY_WORK) {
        if (balls > 1 && state->machine.game.phase == GAME_BALL &&
            physics_balls_in_play(physics) < balls) {
            physics_serve(physics, table, true);
        }
        outlane_step(trial->engine, &(OutlaneSamples){.pads = {mashing(frame++)}});
        work_count_frame(&stretch, table, state, &trial->projection, picture);
        if (work_instructions(&stretch) > work_instructions(&trial->busiest)) {
            trial->busiest = stretch;
        }
        if (frame % STRETCH_FRAMES == 0) {
            spent += work_instructions(&stretch);
            stretch = (Work){0};
        }
    }
    return (spent + work_instructions(&stretch)) / frame;
}

static bool bake(Trial *trial, Picture *picture, const Projection *projection)
{
    const Table *table = trial->table;
    Vec2 size = projection_size(projection, table->size);
    size_t before = memory_held();
    memory_take_peak();
    memory_begin_job();
    bool baked = picture_create(picture, maxi(roundi(size.x), 1), maxi(roundi(size.y), 1), table) &&
                 bake_picture(picture, table, projection);
    size_t peak = trial->held + (memory_take_peak() - before);
    trial->peak = peak > trial->peak ? peak : trial->peak;
    trial->held += memory_held() - before + (size_t)(PANEL_MEGABYTES * MEGABYTE);
    return memory_end_job() && baked;
}

/* As in playfield_bake_for_screen, a flat picture that would be very large is baked smaller. */
static Projection projection_for(const Table *table, int camera)
{
    Projection projection = layout_plan(table, SCREEN_WIDTH, SCREEN_HEIGHT, camera).projection;
    int enlargement = playfield_enlargement(table, &projection, SCREEN_WIDTH * SCREEN_HEIGHT);
    return enlargement > 1 ? projection_flat(projection.focal / (float)enlargement) : projection;
}

/* Bakes the usual camera, and then the others unless the table has been found wanting already. */
static bool bake_cameras(Trial *trial, Work *load)
{
    const Table *table = trial->table;
    int usual = player_view_suits(table) ? 0 : 1;
    trial->projection = projection_for(table, cameras[usual].camera);
    if (pixel_art_present(table)) {
        int pictures = pixel_floor_pictures(table->pixel_art) + 2;
        trial->held +=
            (size_t)(table->size.x * table->size.y) * sizeof(uint16_t) * (size_t)pictures;
        trial->held += (size_t)((COUNT_OF(cameras) - usual) * PANEL_MEGABYTES * MEGABYTE);
        work_count_bake(load, table, &trial->projection, NULL);
        return true;
    }
    if (!bake(trial, &trial->picture, &trial->projection)) {
        return false;
    }
    work_count_bake(load, table, &trial->projection, &trial->picture);
    bool wanting = losses_warn(table, &trial->picture, cameras[usual].name, trial->diagnostics) ||
                   work_instructions(load) > SLOW_LOAD_SECONDS * INSTRUCTIONS_PER_SECOND;
    bool baked = true;
    for (int i = usual + 1; i < COUNT_OF(cameras) && baked && !wanting; i++) {
        Projection projection = projection_for(table, cameras[i].camera);
        Picture picture;
        baked = bake(trial, &picture, &projection);
        wanting = baked && losses_warn(table, &picture, cameras[i].name, trial->diagnostics);
        picture_free(&picture);
    }
    return baked;
}

static void warn_of_cost(const Trial *trial, const OutlaneCost *cost, const Work *load)
{
    char number[LABEL_SIZE];
    if (cost->load_seconds > SLOW_LOAD_SECONDS) {
        warning_add(trial->diagnostics, WHOLE_TABLE,
                    "this table is slow to open on a handheld: about %s s, chiefly for %s",
                    text_number(number, sizeof number, cost->load_seconds, 0),
                    work_chief_cause(load));
    }
    if (cost->busiest_share > SLOW_FRAME_SHARE) {
        warning_add(trial->diagnostics, WHOLE_TABLE,
                    "this table is too slow for a handheld: play can take about %s%% of its CPU, "
                    "chiefly for %s",
                    text_number(number, sizeof number, 100 * cost->busiest_share, 0),
                    work_chief_cause(&trial->busiest));
    }
    if (cost->megabytes > MUCH_MEGABYTES) {
        warning_add(trial->diagnostics, WHOLE_TABLE,
                    "this table needs about %s MB of memory, which a handheld may not have",
                    text_number(number, sizeof number, cost->megabytes, 0));
    }
}

static bool open_engine(Trial *trial, OutlaneFile file)
{
    OutlaneOptions options = outlane_default_options();
    int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
    size_t before = memory_held();
    memory_take_peak();
    trial->engine = outlane_create(NULL, 0, &options);
    if (!trial->engine || !outlane_open(trial->engine, file)) {
        return false;
    }
    /* This bakes the sounds. */
    outlane_step(trial->engine, &(OutlaneSamples){0});
    outlane_mix(trial->engine, sound);
    trial->table = engine_table(trial->engine);
    /* The frontend holds the file too. */
    trial->peak = memory_take_peak() - before + file.size;
    trial->held = memory_held() - before + file.size;
    /* While the text is parsed there are two more copies, and cJSON's is not counted above. */
    trial->peak = trial->peak > 3 * file.size ? trial->peak : 3 * file.size;
    return true;
}

bool outlane_cost(OutlaneFile file, OutlaneCost *cost, OutlaneDiagnostics *diagnostics)
{
    Trial trial = {.diagnostics = diagnostics};
    Work load = {0};
    bool whole = open_engine(&trial, file) && bake_cameras(&trial, &load);
    if (whole) {
        work_count_reading(&load, trial.table, file.size);
        const double per_frame = INSTRUCTIONS_PER_SECOND / FRAMES_PER_SECOND;
        size_t bytes = trial.peak > trial.held ? trial.peak : trial.held;
        cost->load_seconds = work_instructions(&load) / INSTRUCTIONS_PER_SECOND;
        cost->play_share = play(&trial, PLAY_FRAMES, 1) / per_frame;
        cost->multiball_share = play(&trial, MULTIBALL_FRAMES, MULTIBALL_BALLS) / per_frame;
        cost->busiest_share = work_instructions(&trial.busiest) / STRETCH_FRAMES / per_frame;
        cost->megabytes = FIXED_MEGABYTES + (double)bytes / MEGABYTE;
        warn_of_cost(&trial, cost, &load);
    }
    picture_free(&trial.picture);
    outlane_destroy(trial.engine);
    return whole;
}
