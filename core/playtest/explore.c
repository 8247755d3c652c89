/* Drops balls all over the reachable playfield, and reports traps, loops and leaks. */
#include "playtest/explore.h"

#include <stdlib.h>

#include "base/maths.h"
#include "playtest/leak.h"
#include "table/physics_spec.h"

#define MAX_DROP_POINTS 6000
#define SQUARE_SLOTS 16384 /* a power of two, well above MAX_DROP_POINTS */
#define SQUARE_RADII 1.6f

/* A ball that stays within its own radius of one place for this long has stopped. */
#define REST_FRAMES (3 * FRAMES_PER_SECOND)
/* Most drops stop after this long if the ball is still moving, since other drops cover its path. */
#define SHORT_FRAMES 100
#define UNDER_WAY_FRAMES 10
/* One drop in this many is followed until the ball drains, to find loops. */
#define LONG_DROP_ODDS 12
#define LOOP_FRAMES (90 * FRAMES_PER_SECOND)
#define HOLD_FRAMES 20
/* Long enough for a slow moving part to come round. */
#define FREEING_FRAMES (20 * FRAMES_PER_SECOND)
#define FREEING_RADII 4.0f
#define PLUNGES 8

typedef struct Drop {
    PhysicsState physics;
    int slot;
    Ball start;
    Ball last_inside; /* as it was when last seen within the table's bounds */
    Trail trail;
    Vec2 rest_at;
    int frame, rest_frames;
} Drop;

/* Marks the grid square that the ball is in. Returns true if it was not marked before. */
static bool claim_square(Explorer *explorer, const Ball *ball)
{
    uint32_t column = (uint32_t)floori(ball->at.x / explorer->side) & 511;
    uint32_t row = (uint32_t)floori(ball->at.y / explorer->side) & 511;
    uint32_t key = 1 + (column | row << 9 | (uint32_t)(ball->layer + 1) << 18);
    uint32_t slot = random_scramble(key) % SQUARE_SLOTS;
    while (explorer->squares[slot] && explorer->squares[slot] != key) {
        slot = (slot + 1) % SQUARE_SLOTS;
    }
    bool fresh = !explorer->squares[slot];
    explorer->squares[slot] = key;
    return fresh;
}

static void note_drop_point(Explorer *explorer, const PhysicsState *physics, int slot)
{
    const Table *table = explorer->study->table;
    const Ball *ball = &physics->balls[slot];
    if (explorer->count == MAX_DROP_POINTS || ball->status != BALL_FREE || ball->fall_speed != 0 ||
        ball->ignored_hole != NONE || !box_holds((Box){.max = table->size}, ball->at)) {
        return;
    }
    if (claim_square(explorer, ball)) {
        explorer->drop_points[explorer->count++] = (DropPoint){*physics, slot, 0};
    }
}

static void report(Explorer *explorer, const Drop *drop, OutlaneMishap mishap)
{
    const Table *table = explorer->study->table;
    if (!explorer->incidents) {
        return;
    }
    /* A ball that started outside the walls cannot locate the hole, so only the first counts. */
    Vec2 at = drop->last_inside.at;
    if (mishap == OUTLANE_LEAK && !trail_find_hole(&drop->trail, table, &at) && explorer->leaky) {
        return;
    }
    explorer->leaky |= mishap == OUTLANE_LEAK;
    char script[SCRIPT_SIZE];
    text_copy(script, sizeof script, explorer->script);
    const float values[] = {drop->start.at.x, drop->start.at.y, drop->start.velocity.x,
                            drop->start.velocity.y};
    text_append(script, sizeof script, "place");
    for (int i = 0; i < COUNT_OF(values); i++) {
        char number[LABEL_SIZE];
        text_append(script, sizeof script, " %s",
                    text_number(number, sizeof number, (double)values[i], 3));
    }
    if (drop->start.layer != NONE) {
        text_append(script, sizeof script, " %s", table->elements.items[drop->start.layer].name);
    }
    text_append(script, sizeof script, "; wait %d", drop->frame + 1);
    OutlaneIncident incident = {mishap, point_of(at), .script = script};
    incident_add(explorer->study, explorer->incidents, incident, drop->last_inside.layer);
}

/* A ball is not trapped if a flip frees it, or if switching off a pop-up post or magnet does. */
static bool can_be_freed(const Table *table, const Drop *drop)
{
    PhysicsState physics = drop->physics;
    for (int slot = 0; slot < table->devices.count; slot++) {
        int index = table->devices.items[slot];
        int type = table->elements.items[index].type;
        if ((type == ELEMENT_POPUP || type == ELEMENT_MAGNET) && game_commands(table, index)) {
            Events ignored = {0};
            physics_command(&physics, table, index, COMMAND_DEACTIVATE, &ignored);
        }
    }
    const Ball *ball = &physics.balls[drop->slot];
    for (int frame = 0; frame < FREEING_FRAMES; frame++) {
        physics_step_silently(&physics, table, frame < FLIP_FRAMES, frame < FLIP_FRAMES);
        if (vec_distance(ball->at, drop->rest_at) > FREEING_RADII * physics_ball_radius(table)) {
            return true;
        }
    }
    return false;
}

/* False once the ball has left the table. */
static bool advance(Explorer *explorer, Drop *drop, float strike)
{
    const Table *table = explorer->study->table;
    const Ball *ball = &drop->physics.balls[drop->slot];
    Controls controls = {.steps = STEPS_PER_FRAME, .strike = strike};
    Events events;
    events.count = 0;
    if (ball->status != BALL_FREE && ball->holder != NONE && drop->rest_frames == HOLD_FRAMES) {
        physics_command(&drop->physics, table, ball->holder, COMMAND_FIRE, &events);
    }
    trail_add(&drop->trail, ball->at);
    physics_step(&drop->physics, table, &controls, &events);
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_LOST) {
            report(explorer, drop, OUTLANE_LEAK);
            return false;
        }
    }
    if (ball->status == BALL_IN_TROUGH) {
        return false;
    }
    if (box_holds((Box){.max = table->size}, ball->at)) {
        drop->last_inside = *ball;
    }
    drop->rest_frames++;
    if (vec_distance(ball->at, drop->rest_at) > physics_ball_radius(table)) {
        drop->rest_at = ball->at;
        drop->rest_frames = 0;
    }
    note_drop_point(explorer, &drop->physics, drop->slot);
    return true;
}

static void follow(Explorer *explorer, Drop *drop, float strike, bool to_the_end)
{
    const Table *table = explorer->study->table;
    const Ball *ball = &drop->physics.balls[drop->slot];
    drop->start = *ball;
    drop->last_inside = *ball;
    drop->rest_at = ball->at;
    drop->rest_frames = 0;
    for (drop->frame = 0; drop->frame < LOOP_FRAMES; drop->frame++) {
        if (!advance(explorer, drop, drop->frame == 0 ? strike : 0)) {
            return;
        }
        if (drop->rest_frames > HOLD_FRAMES && physics_ball_waiting(&drop->physics, table)) {
            return;
        }
        if (drop->rest_frames > REST_FRAMES) {
            if (ball->status == BALL_FREE && !can_be_freed(table, drop)) {
                report(explorer, drop, OUTLANE_TRAP);
            }
            return;
        }
        /* A hole may kick the ball back into itself, and a dip in a ramp may rock it for long. */
        to_the_end |= ball->status != BALL_FREE || ball->layer != NONE;
        if (!to_the_end && drop->frame > SHORT_FRAMES && drop->rest_frames == 0 &&
            vec_length(ball->velocity) * UNDER_WAY_FRAMES >
                2 * physics_ball_radius(table) * FRAMES_PER_SECOND) {
            return;
        }
    }
    report(explorer, drop, OUTLANE_LOOP);
}

/* Each drop point cycles through three speeds: moderate to reach new places, nearly still to find
   traps, and up to top speed to find leaks. */
static Vec2 drop_velocity(Explorer *explorer, int earlier_drops)
{
    static const struct {
        float slowest, fastest, widest_heading;
    } kinds[] = {{0.15f, 0.6f, 100}, {0, 0.01f, 180}, {0.3f, 1, 180}};
    int kind = earlier_drops % COUNT_OF(kinds);
    float share = random_between(&explorer->random, kinds[kind].slowest, kinds[kind].fastest);
    float heading = kinds[kind].widest_heading * random_between(&explorer->random, -1, 1);
    return vec_scale(heading_vector(heading),
                     share * explorer->study->table->physics->ball.max_speed);
}

static void drop_once(Explorer *explorer)
{
    DropPoint *from = &explorer->drop_points[0];
    for (int i = 1; i < explorer->count; i++) {
        if (explorer->drop_points[i].drops <= from->drops) {
            from = &explorer->drop_points[i];
        }
    }
    Drop drop = {.physics = from->physics, .slot = from->ball};
    drop.physics.random = random_seeded(random_next(&explorer->random));
    Ball *ball = &drop.physics.balls[drop.slot];
    ball->velocity = drop_velocity(explorer, from->drops++);
    ball->spin = (Vec3){0};
    ball->kick_due = 0;
    ball->resting = false;
    follow(explorer, &drop, 0, random_below(&explorer->random, LONG_DROP_ODDS) == 0);
}

/* Starts from the plunger, and from each flipper in case only a rule can bring a ball there. */
static void find_first_drop_points(Explorer *explorer, PhysicsState *served)
{
    const Table *table = explorer->study->table;
    const Ball *waiting = bench_ball(served);
    for (int i = 1; i <= PLUNGES && waiting; i++) {
        Drop drop = {.physics = *served, .slot = (int)(waiting - served->balls)};
        follow(explorer, &drop, (float)i / PLUNGES, true);
    }
    for (int i = 0; i < explorer->study->bats.count; i++) {
        const Bat *bat = &explorer->study->bats.items[i];
        Vec2 middle = vec_along(bat->pivot, bat->axis, bat->length / 2);
        Drop drop = {.physics = *served};
        const Ball *ball =
            bench_place(&drop.physics, table, vec_along(middle, bat->face, bat->clearance),
                        vec(0, 0), bat->layer);
        if (ball) {
            drop.slot = (int)(ball - drop.physics.balls);
            follow(explorer, &drop, 0, false);
        }
    }
}

bool explorer_run(Explorer *explorer, OutlaneStudy *study, BenchSetup setup, int drops,
                  uint32_t seed, OutlaneIncidents *incidents)
{
    *explorer = (Explorer){.study = study,
                           .random = random_seeded(seed + (uint32_t)setup),
                           .drop_points = malloc(MAX_DROP_POINTS * sizeof(DropPoint)),
                           .squares = calloc(SQUARE_SLOTS, sizeof(uint32_t)),
                           .side = SQUARE_RADII * physics_ball_radius(study->table)};
    if (!explorer->drop_points || !explorer->squares) {
        return false;
    }
    Bench bench;
    if (bench_prepare(study, setup, &bench)) {
        find_first_drop_points(explorer, &bench.machine.physics);
    }
    /* Incidents are recorded only from here on, since a script cannot reproduce the first drops. */
    explorer->incidents = incidents;
    bench_script(study, &bench, explorer->script, sizeof explorer->script);
    char task[LABEL_SIZE];
    text_format(task, sizeof task, "dropping balls%s%s", setup == SETUP_START ? "" : ", ",
                setup_label(setup));
    for (int i = 0; i < drops && explorer->count > 0; i++) {
        drop_once(explorer);
        playtest_progress(study, task, i + 1, drops);
    }
    return true;
}

void explorer_free(Explorer *explorer)
{
    free(explorer->drop_points);
    free(explorer->squares);
}

const OutlaneDropReport *outlane_study_drops(OutlaneStudy *study, int drops, uint32_t seed)
{
    OutlaneDropReport *result = playtest_take(study, 1, sizeof *result);
    for (int setup = 0; result && setup < SETUP_COUNT; setup++) {
        Explorer explorer;
        study->out_of_memory |=
            !explorer_run(&explorer, study, (BenchSetup)setup, drops, seed, &result->incidents);
        result->drops += explorer.count > 0 ? drops : 0;
        result->places = maxi(result->places, explorer.count);
        explorer_free(&explorer);
    }
    return study->out_of_memory ? NULL : result;
}
