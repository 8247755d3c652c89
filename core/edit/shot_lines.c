/* A sweep of flips that is short enough for its lines to follow an edit. */
#include <string.h>

#include "edit/analysis.h"
#include "playtest/feeds.h"
#include "playtest/trial.h"

#define FEED_FRAMES (5 * FRAMES_PER_SECOND)
#define MOST_FRAMES 96
/* A ball that the flipper has not faced for this long has gone by. */
#define GONE_FRAMES 3
/* The thorough figure is that of playtest/sweep.c, so that the windows agree. */
#define THOROUGH_FLIPS_PER_FRAME 4
#define QUICK_FLIPS_PER_FRAME 2
#define RAMP_FRAMES (6 * FRAMES_PER_SECOND)
#define MOST_BARE_RAMPS 64
#define MOST_TARGETS (MAX_SHOTS + MOST_BARE_RAMPS)

/* Bits for the rules' shots, and for the ramps that are no shot yet. */
typedef struct Made {
    uint64_t shots, ramps;
} Made;

typedef struct QuickSweep {
    OutlaneStudy *study;
    const Bat *bat;
    ShotLines lines;
    int shot_count, ramp_count;
    int ramps[MOST_BARE_RAMPS];
    bool settled[MOST_TARGETS]; /* by an earlier setup of the parts */
    Trial trial;
    int flips_per_frame, frame_count;
    Bench moments[MOST_FRAMES]; /* the feed, in each frame in which a flip can reach the ball */
    Made made[MOST_FRAMES * THOROUGH_FLIPS_PER_FRAME];
} QuickSweep;

/* A ramp that rises from the floor, and that the rules do not aim at. */
static bool is_bare_ramp(const Table *table, int index)
{
    const Element *element = &table->elements.items[index];
    bool bare = element->type == ELEMENT_RAMP &&
                element->heights.items[0] < physics_ball_radius(table) && element->layer == NONE;
    for (int shot = 0; bare && shot < game_shot_count(table); shot++) {
        bare = game_shot(table, shot).element != index;
    }
    return bare;
}

static int list_bare_ramps(const Table *table, int ramps[MOST_BARE_RAMPS])
{
    int count = 0;
    for (int i = 0; i < table->elements.count && count < MOST_BARE_RAMPS; i++) {
        if (is_bare_ramp(table, i)) {
            ramps[count++] = i;
        }
    }
    return count;
}

int analysis_shot_count(const Table *table)
{
    int ramps[MOST_BARE_RAMPS];
    return game_shot_count(table) + list_bare_ramps(table, ramps);
}

const char *analysis_shot_name(OutlaneStudy *study, int shot)
{
    int ramps[MOST_BARE_RAMPS] = {0};
    char label[LABEL_SIZE];
    int count = game_shot_count(study->table);
    if (shot < count) {
        return game_shot(study->table, shot).name;
    }
    list_bare_ramps(study->table, ramps);
    return playtest_keep(study, element_label(label, study->table, ramps[shot - count]));
}

static bool passes_mouth(const Trial *trial, const Element *ramp)
{
    Vec2 mouth = ramp->path.contours[0].points[0];
    for (int i = 1; i < mini(trial->direct_points + 1, trial->point_count); i++) {
        Vec2 nearest = vec_nearest_on(mouth, trial->points[i - 1], trial->points[i]);
        if (vec_distance(nearest, mouth) < ramp->width / 2) {
            return true;
        }
    }
    return false;
}

/* A Trial hears only of the rules' shots, so the flip is made again to hear of the ramp. */
static bool makes_ramp(const QuickSweep *sweep, const Bench *start, int ramp)
{
    Bench bench = *start;
    for (int frame = 0; frame < RAMP_FRAMES; frame++) {
        Events events;
        bench_press_late(sweep->study, &bench, frame < FLIP_FRAMES ? bat_button(sweep->bat) : 0,
                         frame == 0 ? sweep->trial.late : 0, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            if ((event->type == EVENT_MADE || event->type == EVENT_ROLLBACK) &&
                event->subject == ramp) {
                return event->type == EVENT_MADE;
            }
        }
    }
    return false;
}

/* The moment counts in fractions of a frame. */
static Made flip_at(QuickSweep *sweep, int moment)
{
    Trial *trial = &sweep->trial;
    const Bench *start = &sweep->moments[moment / sweep->flips_per_frame];
    trial->bench = *start;
    trial->brief = true;
    trial->late = moment % sweep->flips_per_frame * STEPS_PER_FRAME / sweep->flips_per_frame;
    trial_flip(trial, sweep->study, sweep->bat);
    Made made = {trial->struck ? trial->direct : 0};
    for (int i = 0; trial->struck && i < sweep->ramp_count; i++) {
        int ramp = sweep->ramps[i];
        if (passes_mouth(trial, &sweep->study->table->elements.items[ramp]) &&
            makes_ramp(sweep, start, ramp)) {
            made.ramps |= UINT64_C(1) << i;
        }
    }
    return made;
}

static bool has_made(const QuickSweep *sweep, Made made, int shot)
{
    return (shot < sweep->shot_count ? made.shots >> shot
                                     : made.ramps >> (shot - sweep->shot_count)) &
           1;
}

/* The shot's line from this flipper, which is added if it is new. */
static ShotLine *line_for(QuickSweep *sweep, int shot)
{
    char label[LABEL_SIZE];
    ShotLines *lines = &sweep->lines;
    element_label(label, sweep->study->table, sweep->bat->element);
    for (int i = 0; i < lines->count; i++) {
        if (lines->items[i].shot == shot && strcmp(lines->items[i].flipper, label) == 0) {
            return &lines->items[i];
        }
    }
    ShotLine *items = playtest_grow(sweep->study, lines->items, lines->count, sizeof *items);
    if (!items) {
        return NULL;
    }
    lines->items = items;
    items[lines->count] = (ShotLine){shot, playtest_keep(sweep->study, label)};
    return &items[lines->count++];
}

static void offer_window(QuickSweep *sweep, int shot, const char *feed)
{
    int best_end = 0;
    int best_length = 0;
    for (int moment = 0, length = 0; moment < sweep->frame_count * sweep->flips_per_frame;
         moment++) {
        length = has_made(sweep, sweep->made[moment], shot) ? length + 1 : 0;
        best_end = length > best_length ? moment : best_end;
        best_length = maxi(length, best_length);
    }
    float milliseconds =
        1000.0f * (float)best_length / (float)(FRAMES_PER_SECOND * sweep->flips_per_frame);
    ShotLine *line = best_length > 0 ? line_for(sweep, shot) : NULL;
    if (!line || milliseconds <= line->milliseconds) {
        return;
    }
    flip_at(sweep, best_end - best_length / 2);
    int count = mini(sweep->trial.direct_points + 1, sweep->trial.point_count);
    Vec2 *points = playtest_take(sweep->study, (size_t)count, sizeof *points);
    if (points) {
        memcpy(points, sweep->trial.points, (size_t)count * sizeof *points);
    }
    *line = (ShotLine){shot, line->flipper, feed, milliseconds, {points, points ? count : 0}};
}

static void sweep_feed(QuickSweep *sweep, Bench *bench, const char *feed)
{
    const Ball *ball = bench_ball(&bench->machine.physics);
    int last_faced = FEED_FRAMES;
    sweep->frame_count = 0;
    for (int frame = 0; ball && frame < FEED_FRAMES && frame <= last_faced + GONE_FRAMES &&
                        sweep->frame_count < MOST_FRAMES;
         frame++) {
        if (bat_faces(sweep->bat, ball)) {
            last_faced = frame;
            sweep->moments[sweep->frame_count++] = *bench;
        }
        Events events;
        bench_step(sweep->study, bench, 0, &events);
    }
    for (int moment = 0; moment < sweep->frame_count * sweep->flips_per_frame; moment++) {
        sweep->made[moment] = flip_at(sweep, moment);
    }
    for (int shot = 0; shot < sweep->shot_count + sweep->ramp_count; shot++) {
        if (!sweep->settled[shot]) {
            offer_window(sweep, shot, feed);
        }
    }
}

static void sweep_setup(QuickSweep *sweep, const Bench *bench)
{
    const Bats *bats = &sweep->study->bats;
    for (sweep->bat = bats->items; sweep->bat < bats->items + bats->count; sweep->bat++) {
        Bench fed = *bench;
        if (feed_from_cradle(&fed.machine, sweep->study, sweep->bat)) {
            sweep_feed(sweep, &fed, "cradle");
        }
        fed = *bench;
        if (feed_from_inlane(&fed.machine, sweep->study, sweep->bat)) {
            sweep_feed(sweep, &fed, "inlane");
        }
    }
    for (int i = 0; i < sweep->lines.count; i++) {
        sweep->settled[sweep->lines.items[i].shot] = true;
    }
}

ShotLines analysis_shots(OutlaneStudy *study, bool thorough)
{
    QuickSweep *sweep = playtest_take(study, 1, sizeof *sweep);
    if (!sweep) {
        return (ShotLines){0};
    }
    sweep->study = study;
    sweep->flips_per_frame = thorough ? THOROUGH_FLIPS_PER_FRAME : QUICK_FLIPS_PER_FRAME;
    sweep->shot_count = game_shot_count(study->table);
    sweep->ramp_count = list_bare_ramps(study->table, sweep->ramps);
    for (int setup = 0; setup < (thorough ? SETUP_COUNT : 1); setup++) {
        Bench bench;
        if (bench_prepare(study, (BenchSetup)setup, &bench)) {
            sweep_setup(sweep, &bench);
        }
    }
    return sweep->lines;
}
