/* Flips on every frame of every feed, to find each shot's windows and where it returns the ball. */
#include <string.h>

#include "playtest/feeds.h"
#include "playtest/trial.h"

#define MAX_FEEDS 1000
/* Where targets move, cradles and inlanes are swept at this many moments of their cycle. */
#define PHASES 8
#define FEED_FRAMES (5 * FRAMES_PER_SECOND)
#define PULL_FRAMES (4 * FRAMES_PER_SECOND)
/* A ball that no bat has faced for this long after one did has gone by. */
#define GONE_FRAMES 3
/* Windows are timed by flipping this many times in each frame, as at 240 frames a second. */
#define FLIPS_PER_FRAME 4

typedef struct Feed {
    Bench bench;
    int bat; /* NONE for the plunger */
    const char *name;
    bool standard; /* a cradle or an inlane */
    bool traced;   /* whether the shot map also shows its misses */
} Feed;

/* A shot's unbroken run of frames so far. */
typedef struct Streak {
    int first, frames;
} Streak;

typedef struct Sweep {
    OutlaneStudy *study;
    OutlaneShotReport *report;
    Feed feeds[MAX_FEEDS];
    int feed_count;
    Trial trial;
    Streak streaks[MAX_SHOTS];
    /* For each shot, in this feed: the finely timed flips that have made it in a row, and the most.
     */
    int fine_runs[MAX_SHOTS], longest_fine_runs[MAX_SHOTS];
} Sweep;

static void add_feed(Sweep *sweep, const Bench *bench, Feed feed)
{
    for (int i = 0; i < sweep->feed_count; i++) {
        const Feed *known = &sweep->feeds[i];
        /* A return to a lower flipper is swept only once, not again in each setup. */
        bool again = feed.standard ||
                     (known->bench.setup != bench->setup &&
                      (feed.bat == NONE ||
                       !bat_is_paired(&sweep->study->bats, &sweep->study->bats.items[feed.bat])));
        if (known->bat == feed.bat && strcmp(known->name, feed.name) == 0 && !again) {
            return;
        }
    }
    if (sweep->feed_count < MAX_FEEDS) {
        feed.bench = *bench;
        feed.name = playtest_keep(sweep->study, feed.name);
        sweep->feeds[sweep->feed_count++] = feed;
    }
}

static void add_standard_feeds(Sweep *sweep, const Bench *bench, bool traced)
{
    const OutlaneStudy *study = sweep->study;
    for (int bat = 0; bat < study->bats.count; bat++) {
        Bench fed = *bench;
        if (feed_from_cradle(&fed.machine, study, &study->bats.items[bat])) {
            add_feed(sweep, &fed, (Feed){.bat = bat, "cradle", true, traced});
        }
        fed = *bench;
        if (feed_from_inlane(&fed.machine, study, &study->bats.items[bat])) {
            add_feed(sweep, &fed, (Feed){.bat = bat, "inlane", true, traced});
        }
    }
}

static void add_first_feeds(Sweep *sweep, BenchSetup setup)
{
    Bench bench;
    if (!bench_prepare(sweep->study, setup, &bench)) {
        return;
    }
    add_standard_feeds(sweep, &bench, true);
    add_feed(sweep, &bench, (Feed){.bat = NONE, "pull"});
    int cycle = movers_cycle(sweep->study->table, &bench.machine.physics);
    for (int phase = 1; phase < PHASES && cycle > 0; phase++) {
        bench_wait(sweep->study, &bench, cycle / PHASES);
        add_standard_feeds(sweep, &bench, false);
    }
}

static const char *launcher_label(char out[LABEL_SIZE], const Sweep *sweep, const Feed *feed)
{
    if (feed->bat == NONE) {
        return "plunger";
    }
    return element_label(out, sweep->study->table, sweep->study->bats.items[feed->bat].element);
}

/* Keeps the widest window of each flipper and feed, and the list in order of width. */
static void offer_window(Sweep *sweep, const Feed *feed, OutlaneShot *shot, Streak streak)
{
    char label[LABEL_SIZE];
    const char *flipper = launcher_label(label, sweep, feed);
    int at = 0;
    while (at < shot->window_count && (strcmp(shot->windows[at].flipper, flipper) != 0 ||
                                       strcmp(shot->windows[at].feed, feed->name) != 0)) {
        at++;
    }
    if (at == shot->window_count) {
        OutlaneWindow *windows = playtest_grow(sweep->study, shot->windows, at, sizeof *windows);
        if (!windows) {
            return;
        }
        shot->windows = windows;
        shot->windows[shot->window_count++].milliseconds = 0;
    } else if (shot->windows[at].frames >= streak.frames) {
        return;
    }
    float milliseconds = shot->windows[at].milliseconds;
    for (; at > 0 && shot->windows[at - 1].frames < streak.frames; at--) {
        shot->windows[at] = shot->windows[at - 1];
    }
    shot->windows[at] = (OutlaneWindow){playtest_keep(sweep->study, flipper),
                                        feed->name,
                                        setup_label(feed->bench.setup),
                                        streak.first,
                                        streak.frames,
                                        milliseconds};
}

static void note_return(Sweep *sweep, OutlaneShot *shot)
{
    const Table *table = sweep->study->table;
    int next = sweep->trial.next;
    int type = next == NONE ? NONE : table->elements.items[next].type;
    char label[LABEL_SIZE] = "kept";
    if (type == ELEMENT_BUMPER || type == ELEMENT_DRAIN) {
        text_copy(label, sizeof label, type == ELEMENT_BUMPER ? "bumpers" : "drain");
    } else if (type == ELEMENT_RAMP) {
        char ramp[LABEL_SIZE];
        text_format(label, sizeof label, "back down %s", element_label(ramp, table, next));
    } else if (next != NONE) {
        element_label(label, table, next);
    }
    tally_add(sweep->study, &shot->returns, label, 1);
    shot->clean_returns += type == ELEMENT_FLIPPER;
}

/* The last of the trial's direct shots, or NONE. */
static int main_shot(const Trial *trial)
{
    for (int i = trial->run.count - 1; i >= 0; i--) {
        if (trial->direct >> trial->run.shots[i] & 1) {
            return trial->run.shots[i];
        }
    }
    return NONE;
}

static void keep_trace(Sweep *sweep)
{
    OutlaneStudy *study = sweep->study;
    const Trial *trial = &sweep->trial;
    Trace *traces = playtest_grow(study, study->traces.items, study->traces.count, sizeof *traces);
    int count = mini(trial->direct_points + 1, trial->point_count);
    Vec2 *points = playtest_take(study, (size_t)count, sizeof *points);
    if (traces && points) {
        memcpy(points, trial->points, (size_t)count * sizeof *points);
        traces[study->traces.count++] = (Trace){points, count, main_shot(trial), trial->drained};
        study->traces.items = traces;
    }
}

/* Adds the ball's return to a flipper as a new feed, if it followed a clean shot or reached an
   upper flipper. */
static void keep_feed(Sweep *sweep, const Feed *from)
{
    const Trial *trial = &sweep->trial;
    if (trial->arrival == NONE) {
        return;
    }
    const Bats *bats = &sweep->study->bats;
    bool clean = trial->direct_points == trial->point_count;
    int shot = main_shot(trial);
    const char *cause = from->bat == NONE ? "the plunge" : "a stray ball";
    if (from->bat != NONE && shot != NONE) {
        cause = sweep->report->shots[shot].name;
    }
    if ((shot != NONE && clean) || !bat_is_paired(bats, &bats->items[trial->arrival])) {
        char name[LABEL_SIZE];
        text_format(name, sizeof name, "after %s", cause);
        add_feed(sweep, &trial->bench, (Feed){.bat = trial->arrival, name, false});
    }
}

static void note_trial(Sweep *sweep, const Feed *feed, int frame)
{
    const Trial *trial = &sweep->trial;
    sweep->report->flips++;
    for (int i = 0; i < sweep->report->shot_count; i++) {
        OutlaneShot *shot = &sweep->report->shots[i];
        Streak *streak = &sweep->streaks[i];
        if (!(trial->direct >> i & 1)) {
            shot->flukes += (int)(trial->made >> i & 1);
            continue;
        }
        if (streak->first + streak->frames != frame) {
            *streak = (Streak){frame, 0};
        }
        streak->frames++;
        offer_window(sweep, feed, shot, *streak);
        if (feed->bat != NONE) {
            note_return(sweep, shot);
        }
    }
    if (feed->traced || (feed->bat != NONE && main_shot(trial) != NONE)) {
        keep_trace(sweep);
    }
    keep_feed(sweep, feed);
}

/* Each trial gets its own random seed, so that one lucky kick cannot look like a window. */
static void begin_trial(Sweep *sweep, const Bench *bench)
{
    sweep->trial.bench = *bench;
    sweep->trial.bench.machine.physics.random = random_seeded((uint32_t)sweep->report->flips);
}

static void note_fine_flip(Sweep *sweep)
{
    for (int i = 0; i < sweep->report->shot_count; i++) {
        bool made = sweep->trial.struck && (sweep->trial.direct >> i & 1);
        sweep->fine_runs[i] = made ? sweep->fine_runs[i] + 1 : 0;
        sweep->longest_fine_runs[i] = maxi(sweep->longest_fine_runs[i], sweep->fine_runs[i]);
    }
}

/* Flips later in the frame whose first step has just been tried. */
static void flip_within_frame(Sweep *sweep, const Bench *bench, const Bat *bat)
{
    Trial *trial = &sweep->trial;
    note_fine_flip(sweep);
    trial->brief = true;
    for (int flip = 1; flip < FLIPS_PER_FRAME; flip++) {
        trial->late = flip * STEPS_PER_FRAME / FLIPS_PER_FRAME;
        begin_trial(sweep, bench);
        trial_flip(trial, sweep->study, bat);
        note_fine_flip(sweep);
    }
    trial->brief = false;
    trial->late = 0;
}

/* Gives this feed's windows their lengths. A plunge is timed only by frames. */
static void time_windows(Sweep *sweep, const Feed *feed)
{
    char label[LABEL_SIZE];
    const char *flipper = launcher_label(label, sweep, feed);
    for (int i = 0; i < sweep->report->shot_count; i++) {
        const OutlaneShot *shot = &sweep->report->shots[i];
        for (OutlaneWindow *window = shot->windows; window < shot->windows + shot->window_count;
             window++) {
            float frames = feed->bat == NONE ? (float)window->frames
                                             : (float)sweep->longest_fine_runs[i] / FLIPS_PER_FRAME;
            if (strcmp(window->flipper, flipper) == 0 && strcmp(window->feed, feed->name) == 0) {
                window->milliseconds =
                    maxf(window->milliseconds, frames * 1000 / FRAMES_PER_SECOND);
            }
        }
    }
}

/* Returns the number of frames in which a flip strikes the ball. */
static int sweep_flips(Sweep *sweep, const Feed *feed)
{
    const Bat *bat = &sweep->study->bats.items[feed->bat];
    Bench bench = feed->bench;
    Bat slid = bat_slid(bat, sweep->study->table, &bench.machine.physics);
    const Ball *ball = bench_ball(&bench.machine.physics);
    int strikes = 0;
    int last_faced = FEED_FRAMES;
    for (int frame = 0; ball && frame < FEED_FRAMES && frame <= last_faced + GONE_FRAMES; frame++) {
        if (bat_faces(&slid, ball)) {
            last_faced = frame;
            begin_trial(sweep, &bench);
            trial_flip(&sweep->trial, sweep->study, bat);
            if (sweep->trial.struck) {
                strikes++;
                note_trial(sweep, feed, frame);
            }
            flip_within_frame(sweep, &bench, bat);
        }
        Events events;
        bench_step(sweep->study, &bench, 0, &events);
    }
    return strikes;
}

static int sweep_plunges(Sweep *sweep, const Feed *feed)
{
    Bench bench = feed->bench;
    int frame = 0;
    while (frame < PULL_FRAMES && input_readout(&bench.machine.input).rod < 1) {
        Events events;
        bench_step(sweep->study, &bench, OUTLANE_B, &events);
        begin_trial(sweep, &bench);
        trial_plunge(&sweep->trial, sweep->study);
        note_trial(sweep, feed, ++frame);
    }
    return frame;
}

static void sweep_feed(Sweep *sweep, const Feed *feed)
{
    memset(sweep->streaks, 0, sizeof sweep->streaks);
    memset(sweep->fine_runs, 0, sizeof sweep->fine_runs);
    memset(sweep->longest_fine_runs, 0, sizeof sweep->longest_fine_runs);
    int frames = feed->bat == NONE ? sweep_plunges(sweep, feed) : sweep_flips(sweep, feed);
    time_windows(sweep, feed);
    char label[LABEL_SIZE];
    char name[2 * LABEL_SIZE];
    text_format(name, sizeof name, "%s, %s", launcher_label(label, sweep, feed), feed->name);
    OutlaneTallies *feeds = &sweep->report->feeds;
    int index = tally_add(sweep->study, feeds, name, 0);
    if (index != NONE && feeds->items[index].count == 0) {
        tally_add(sweep->study, feeds, name, frames);
    }
}

OutlaneShot outlane_study_shot(const OutlaneStudy *study, int shot)
{
    ShotInfo info = game_shot(study->table, shot);
    return (OutlaneShot){.name = info.name, .major = info.major};
}

const OutlaneShotReport *outlane_study_shots(OutlaneStudy *study)
{
    int count = game_shot_count(study->table);
    OutlaneShotReport *report = playtest_take(study, 1, sizeof *report);
    OutlaneShot *shots = playtest_take(study, (size_t)count, sizeof *shots);
    Sweep *sweep = playtest_take(study, 1, sizeof *sweep);
    if (!report || !shots || !sweep) {
        return NULL;
    }
    *report = (OutlaneShotReport){.shots = shots, .shot_count = count};
    for (int i = 0; i < count; i++) {
        shots[i] = outlane_study_shot(study, i);
    }
    sweep->study = study;
    sweep->report = report;
    study->traces.count = 0;
    for (int setup = 0; setup < SETUP_COUNT; setup++) {
        add_first_feeds(sweep, (BenchSetup)setup);
    }
    /* Sweeping a feed may add more feeds to the list. */
    for (int i = 0; i < sweep->feed_count; i++) {
        sweep_feed(sweep, &sweep->feeds[i]);
        playtest_progress(study, "sweeping shots", i + 1, sweep->feed_count);
    }
    for (int i = 0; i < count; i++) {
        tallies_sort(&shots[i].returns);
    }
    return study->out_of_memory ? NULL : report;
}
