/* Measures the following camera over automatic games. */
#include "support/camera_trial.h"

#include <stdlib.h>

#include "support/check.h"

#define WARNING_FRAMES 15
#define GRACE_FRAMES 3
#define SLOW_MM_A_SECOND 1500.0f
#define FULL_SIZE_WIDTH 514.0f
#define JITTER_FRAMES 6
#define TRAPPED_FRAMES (90 * FRAMES_PER_SECOND)
/* In spans: one pixel of 480. */
#define VISIBLE (1.0f / 480)

/* The lowest of a level. */
typedef struct Flippers {
    Box pivots;
    float tips;
    int seen;                  /* for this many frames */
    int unseen_for[MAX_BALLS]; /* of the last WARNING_FRAMES, by bit: they fitted but were not */
} Flippers;

typedef struct Trial {
    const Table *table;
    Machine machine;
    CameraState camera;
    Ball before[MAX_BALLS];
    CameraFigures figures;
    Flippers flippers[MAX_LEVELS];
    float top, move;
    int settled; /* frames since a cut */
    float turned_at, heading;
    int turned_frame, approached_frame;
} Trial;

static Flippers find_flippers(const Table *table, int level)
{
    Bats bats;
    bats_find(&bats, table);
    Flippers flippers = {{table->size, {0, 0}}};
    for (const Bat *bat = bats.items; bat < bats.items + bats.count; bat++) {
        float tip = vec_along(bat->pivot, bat->axis, bat->length).y +
                    table->elements.items[bat->element].bat.tip_radius;
        flippers.tips = bat->level == level ? maxf(flippers.tips, tip) : flippers.tips;
    }
    for (const Bat *bat = bats.items; bat < bats.items + bats.count; bat++) {
        if (bat->level == level && bat->pivot.y > flippers.tips - bat->length) {
            flippers.pivots = box_join(flippers.pivots, box_around(bat->pivot, 0));
        }
    }
    return flippers;
}

static void watch_approach(Trial *trial, int slot, int level)
{
    const Ball *ball = &trial->machine.physics.balls[slot];
    const Ball *before = &trial->before[slot];
    Flippers *flippers = &trial->flippers[level];
    float radius = physics_ball_radius(trial->table);
    bool both_fit = flippers->tips - (ball->at.y - 2 * radius) <= trial->camera.rig.span;
    flippers->unseen_for[slot] = (flippers->unseen_for[slot] << 1 | (both_fit && !flippers->seen)) &
                                 ((1 << WARNING_FRAMES) - 1);
    float line = flippers->pivots.min.y - 2 * radius;
    if (before->status != BALL_FREE || before->at.y >= line || ball->at.y < line ||
        ball->at.x < flippers->pivots.min.x - radius ||
        ball->at.x > flippers->pivots.max.x + radius) {
        return;
    }
    trial->figures.elsewhere += level > 0;
    trial->approached_frame = trial->figures.frames;
    Box main = room_box(trial->table, 0);
    float scale =
        trial->table->model == MODEL_MASK ? FULL_SIZE_WIDTH / (main.max.x - main.min.x) : 1;
    if (vec_length(before->velocity) * scale < SLOW_MM_A_SECOND) {
        trial->figures.slow++;
        trial->figures.slow_late += flippers->seen < WARNING_FRAMES;
    } else {
        trial->figures.fast++;
        trial->figures.fast_late += __builtin_popcount(flippers->unseen_for[slot]) > GRACE_FRAMES;
    }
}

/* Whether a ball appeared, vanished or went further than its speed could take it. */
static bool ball_jumped(const Trial *trial)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *now = &trial->machine.physics.balls[i];
        const Ball *before = &trial->before[i];
        float reach = maxf(vec_length(now->velocity), vec_length(before->velocity)) / 30 +
                      4 * physics_ball_radius(trial->table);
        bool gone = now->status == BALL_IN_TROUGH || now->status == BALL_LOCKED;
        if (ball_is_solid(now) != ball_is_solid(before) ||
            (!gone && vec_distance(now->at, before->at) > reach)) {
            return true;
        }
    }
    return false;
}

static void watch_motion(Trial *trial, float top)
{
    CameraFigures *figures = &trial->figures;
    float move = (top - trial->top) / trial->camera.rig.span;
    float acceleration = fabsf(move - trial->move);
    if (acceleration > CAMERA_MOST_ACCELERATION && ball_jumped(trial)) {
        figures->cuts++;
        trial->settled = 0;
    } else if (trial->settled++ > 0) {
        figures->acceleration = maxf(figures->acceleration, acceleration);
    }
    if (move * trial->heading < 0) {
        bool visible = fabsf(trial->top - trial->turned_at) > VISIBLE * trial->camera.rig.span;
        figures->jitters += visible && figures->frames - trial->turned_frame < JITTER_FRAMES;
        trial->turned_at = trial->top;
        trial->turned_frame = figures->frames;
    }
    trial->heading = move != 0 ? move : trial->heading;
    trial->top = top;
    trial->move = move;
}

static void watch(Trial *trial)
{
    CameraRig rig = trial->camera.rig;
    const PhysicsState *physics = &trial->machine.physics;
    float top = camera_view_top(&trial->camera, trial->table, rig.span, false);
    /* A ball is drawn a little beyond a room's edge when it drains. */
    Box field = room_box(trial->table, trial->camera.room);
    float radius = physics_ball_radius(trial->table) - 0.01f;
    for (int level = 0; level < trial->table->levels.count; level++) {
        Flippers *flippers = &trial->flippers[level];
        bool seen = trial->table->levels.items[level].room == trial->camera.room &&
                    top <= flippers->pivots.min.y && top + rig.span >= flippers->tips;
        flippers->seen = seen ? flippers->seen + 1 : 0;
    }
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &physics->balls[i];
        if (ball_is_solid(ball) && physics_balls_in_play(physics) == 1) {
            trial->figures.unseen +=
                maxf(ball->at.y - radius, field.min.y) < top - 0.01f ||
                minf(ball->at.y + radius, field.max.y) > top + rig.span + 0.01f;
        }
        /* In multiball only the main flippers are sure to be shown. */
        int level = physics_balls_in_play(physics) == 1 ? level_at(trial->table, ball->at) : 0;
        if (ball->status == BALL_FREE && level != NONE) {
            watch_approach(trial, i, level);
        }
    }
    watch_motion(trial, top);
    for (int i = 0; i < MAX_BALLS; i++) {
        trial->before[i] = physics->balls[i];
    }
}

CameraFigures camera_trial(const Table *table, PlayerStyle style, int frames)
{
    Trial *trial = calloc(1, sizeof *trial);
    require(trial);
    OutlanePlayOptions options = outlane_default_options().play;
    Player player;
    trial->table = table;
    machine_init(&trial->machine, table);
    camera_reset(&trial->camera, table);
    trial->top = trial->camera.top;
    for (int level = 0; level < table->levels.count; level++) {
        trial->flippers[level] = find_flippers(table, level);
    }
    for (int frame = 0; frame < frames; frame++) {
        Events events = {0};
        /* A ball that is trapped says nothing about the camera, and other tests look for traps. */
        bool trapped = trial->figures.frames - trial->approached_frame > TRAPPED_FRAMES;
        if (trial->machine.game.phase == GAME_OVER || trapped) {
            trial->approached_frame = frame;
            player_reset(&player, style, (uint32_t)frame);
            machine_start(&trial->machine, table, (uint32_t)frame, &events);
        }
        machine_step(&trial->machine, table, &options, player_step(&player, table, &trial->machine),
                     (OutlaneSensor){0}, MOTION_ALL, &events);
        camera_step(&trial->camera, table, &trial->machine);
        trial->figures.frames++;
        watch(trial);
    }
    CameraFigures figures = trial->figures;
    free(trial);
    return figures;
}
