/* Finds the reachable playfield by dropping balls wherever a ball has been, and so finds its traps
 * and leaks. It uses only the physics, so it works for every model, ramp and hidden passage. */
#include <stdlib.h>

#include "base/maths.h"
#include "physics/world.h"
#include "playtest/bench.h"
#include "playtest/leak.h"
#include "playtest/reproduce.h"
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
#define HOLD_FRAMES 20
/* Long enough for a slow moving part to come round. */
#define FREEING_FRAMES (20 * FRAMES_PER_SECOND)
#define FREEING_RADII 4.0f
#define PLUNGES 8
/* After this many findings at one place that no replay showed, more are not tried. */
#define MOST_DOUBTS_IN_A_PLACE 3
#define MAX_DOUBTS 256

/* The first ball to come to one square of one layer, and the table as it was then. */
typedef struct DropPoint {
    PhysicsState physics;
    int ball;
    int drops;
} DropPoint;

typedef struct Explorer {
    OutlaneStudy *study;
    Random random;
    DropPoint *drop_points;
    int count;
    uint32_t *squares; /* a hash set of the squares that have a drop point */
    float side;
    const Setting *setting;
    uint32_t first_clock;       /* of the physics, on reaching the setting */
    Finding doubts[MAX_DOUBTS]; /* what no replay showed */
    int doubt_count;
    OutlaneIncidents *incidents;
} Explorer;

typedef struct Drop {
    PhysicsState physics;
    int slot;
    Ball last_inside; /* as it was when last seen within the table's bounds */
    Trail trail;
    Vec2 rest_at;
    int frame, rest_frames;
    int mishap; /* an OutlaneMishap, or NONE */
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
            drop->mishap = OUTLANE_LEAK;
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
    drop->mishap = NONE;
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
                drop->mishap = OUTLANE_TRAP;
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
    drop->mishap = OUTLANE_LOOP;
}

static bool is_worth_reproducing(const Explorer *explorer, Finding finding)
{
    /* A ball that started outside the walls cannot locate the hole, so it counts only as the first
       leak. */
    for (int i = 0; i < explorer->incidents->count; i++) {
        if (finding.mishap == OUTLANE_LEAK && !finding.has_hole &&
            explorer->incidents->items[i].mishap == OUTLANE_LEAK) {
            return false;
        }
    }
    int doubts = 0;
    for (const Finding *old = explorer->doubts; old < explorer->doubts + explorer->doubt_count;
         old++) {
        doubts += old->mishap == finding.mishap &&
                  is_same_place(explorer->study, finding.mishap, old->at, finding.at);
    }
    return !incident_recount(explorer->study, explorer->incidents, finding.mishap, finding.at) &&
           doubts < MOST_DOUBTS_IN_A_PLACE && explorer->doubt_count < MAX_DOUBTS;
}

/* A replay has other random numbers, and places a ball without spin, so it may take another path.
   This makes the drop again, and tries a replay from ever later moments of it. */
static void report(Explorer *explorer, Drop *again, float strike, const Drop *ended)
{
    Finding finding = {(OutlaneMishap)ended->mishap, ended->last_inside.at,
                       ended->last_inside.layer};
    finding.has_hole = finding.mishap == OUTLANE_LEAK &&
                       trail_find_hole(&ended->trail, explorer->study->table, &finding.at);
    if (!is_worth_reproducing(explorer, finding)) {
        return;
    }
    const Ball *ball = &again->physics.balls[again->slot];
    int arrival = ended->frame - (finding.mishap == OUTLANE_TRAP ? ended->rest_frames : 0);
    again->rest_at = ball->at;
    for (int frame = 0, next_try = 0; frame <= ended->frame; frame++) {
        if (frame >= next_try && ball->status == BALL_FREE && ball->fall_speed == 0) {
            int age = (int)((again->physics.clock - explorer->first_clock) / STEPS_PER_FRAME);
            if (reproduce(explorer->study, explorer->setting, &again->physics, again->slot, age,
                          finding, explorer->incidents)) {
                return;
            }
            next_try = frame < arrival ? (frame + arrival + 1) / 2 : ended->frame;
        }
        advance(explorer, again, frame == 0 ? strike : 0);
    }
    explorer->doubts[explorer->doubt_count++] = finding;
}

static void follow_and_report(Explorer *explorer, Drop *drop, float strike, bool to_the_end)
{
    Drop again = *drop;
    follow(explorer, drop, strike, to_the_end);
    if (drop->mishap != NONE) {
        report(explorer, &again, strike, drop);
    }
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
    follow_and_report(explorer, &drop, 0, random_below(&explorer->random, LONG_DROP_ODDS) == 0);
}

/* Starts from the plunger, and from each flipper in case only a rule can bring a ball there. */
static void find_first_drop_points(Explorer *explorer, PhysicsState *served)
{
    const Table *table = explorer->study->table;
    const Ball *waiting = bench_ball(served);
    for (int i = 1; i <= PLUNGES && waiting; i++) {
        Drop drop = {.physics = *served, .slot = (int)(waiting - served->balls)};
        follow_and_report(explorer, &drop, (float)i / PLUNGES, true);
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

/* Leaves the parts at rest in the setting, and one ball at the plunger. */
static void reach_setting(Explorer *explorer, PhysicsState *physics)
{
    const Table *table = explorer->study->table;
    const Element *plunger = &table->elements.items[table->world->plunger];
    Route route = explorer->setting->routes[0];
    Rehearsal rehearsal;
    rehearsal_begin(&rehearsal, explorer->study, route.moves, route.count, NULL);
    *physics = rehearsal.machine.physics;
    explorer->first_clock = physics->clock;
    physics->queued = physics->queued_launches = 0;
    physics->launch_due = false;
    bench_place(physics, table, plunger->at, vec(0, 0), plunger->layer);
    for (int frame = 0; frame < SETTLE_FRAMES; frame++) {
        physics_step_silently(physics, table, false, false);
    }
}

/* Returns false if memory runs out. Either way, call explorer_free. */
static bool explorer_run(Explorer *explorer, OutlaneStudy *study, int setting, int drops,
                         uint32_t seed, OutlaneIncidents *incidents)
{
    *explorer = (Explorer){.study = study,
                           .random = random_seeded(seed + (uint32_t)setting),
                           .drop_points = malloc(MAX_DROP_POINTS * sizeof(DropPoint)),
                           .squares = calloc(SQUARE_SLOTS, sizeof(uint32_t)),
                           .side = SQUARE_RADII * physics_ball_radius(study->table),
                           .setting = setting_at(study, setting),
                           .incidents = incidents};
    if (!explorer->drop_points || !explorer->squares) {
        return false;
    }
    PhysicsState physics;
    reach_setting(explorer, &physics);
    find_first_drop_points(explorer, &physics);
    char task[LABEL_SIZE] = "dropping balls";
    if (setting > 0) {
        text_append(task, sizeof task, ", setting %d of %d", setting + 1,
                    study->later_setting_count + 1);
    }
    for (int i = 0; i < drops && explorer->count > 0; i++) {
        drop_once(explorer);
        playtest_progress(study, task, i + 1, drops);
    }
    return true;
}

static void explorer_free(Explorer *explorer)
{
    free(explorer->drop_points);
    free(explorer->squares);
}

const OutlaneDropReport *outlane_study_drops(OutlaneStudy *study, int drops, uint32_t seed)
{
    OutlaneDropReport *result = playtest_take(study, 1, sizeof *result);
    if (!result) {
        return NULL;
    }
    settings_find(study, seed, &result->unmoved);
    for (int setting = 0; setting <= study->later_setting_count; setting++) {
        Explorer explorer;
        study->out_of_memory |=
            !explorer_run(&explorer, study, setting, drops, seed, &result->incidents);
        result->drops += explorer.count > 0 ? drops : 0;
        result->places = maxi(result->places, explorer.count);
        explorer_free(&explorer);
    }
    return study->out_of_memory ? NULL : result;
}
