/* Flips a copy of the physics, and notes where the ball goes. */
#include "autoplay/flip_line.h"

#include "autoplay/forecast.h"
#include "physics/trough.h"

/* In bat lengths: a ball that gets no further than this from the bat has not been struck. */
#define STRUCK_REACH 1.0f

/* How the coming frames will be cut short, which alters the path on a mask table. */
typedef struct Pace {
    int first, later; /* speeds, in percent */
    int carry;        /* as InputState.step_carry */
} Pace;

static const Pace full_pace = {100, 100};

static int next_steps(Pace *pace)
{
    int hundredths = STEPS_PER_FRAME * pace->first + pace->carry;
    *pace = (Pace){pace->later, pace->later, hundredths % 100};
    return hundredths / 100;
}

/* The other balls are left out, which keeps a multiball's line as cheap as any other. */
static bool trace(FlipLine *line, const Target *target, const PhysicsState *physics, int slot,
                  Pace pace)
{
    const Bat *bat = &target->bat;
    PhysicsState copy = *physics;
    for (int other = 0; other < MAX_BALLS; other++) {
        if (other != slot && copy.balls[other].status == BALL_FREE) {
            trough_take(&copy.balls[other]);
        }
    }
    const Ball *ball = &copy.balls[slot];
    *line = (FlipLine){1, {ball->at}, {ball->height}};
    Events events;
    int step = 0;
    for (int frame = 0; frame < FLIP_LINE_FRAMES; frame++) {
        Vec2 before = ball->velocity;
        bool clear = !bat_is_near(bat, ball->at, STRUCK_REACH);
        bool down = line->steps < FLIP_FRAMES * STEPS_PER_FRAME;
        int steps = next_steps(&pace);
        bat_step(bat, &copy, target->table, down, steps, &events);
        step = target_follow(target, step, &events);
        line->makes = step == target->route.steps;
        if (ball->status != BALL_FREE) {
            break;
        }
        line->steps += steps;
        line->points[line->count] = ball->at;
        line->heights[line->count++] = ball->height;
        bool weak = !down && !clear && ball->velocity.y > 0;
        if (line->makes || weak ||
            (clear && is_rebound(before, ball->velocity, physics_ball_radius(target->table)))) {
            break;
        }
    }
    return line->count > 1;
}

static bool can_strike(const Bat *bat, const PhysicsState *physics, int slot)
{
    const Device *flipper = &physics->devices[bat->slot];
    return flipper->active && !flipper->engaged && bat_faces(bat, &physics->balls[slot]);
}

static bool find_in_drill(FlipLine *line, const Drill *drill, const DrillSetup *setup,
                          const PhysicsState *physics)
{
    Bat bat = bat_slid(&setup->target.bat, setup->target.table, physics);
    if (setup->shot == NONE || drill->stage != DRILL_ROLLING || !can_strike(&bat, physics, 0) ||
        !trace(line, &setup->target, physics, 0, full_pace)) {
        return false;
    }
    line->makes |= coach_would_make(&drill->coach, physics->clock);
    return true;
}

bool flip_line_find(FlipLine *line, const PracticeState *practice, const Table *table,
                    const Machine *machine, const OutlanePlayOptions *options)
{
    const PhysicsState *physics = &machine->physics;
    if (!practice_is_on(practice, machine) || !physics->powered) {
        return false;
    }
    DrillSetup setup;
    if (practice_drills(practice, table, &setup)) {
        return find_in_drill(line, &practice->drill, &setup, physics);
    }
    Bats bats;
    bats_find(&bats, table);
    bats_follow(&bats, table, physics);
    for (int slot = 0; slot < MAX_BALLS && practice->plan.kind != PRACTICE_LESSON; slot++) {
        for (const Bat *bat = bats.items; bat < bats.items + bats.count; bat++) {
            if (can_strike(bat, physics, slot)) {
                Target target = target_of(table, bat->element, NONE);
                Pace pace = {practice_options(practice, table, machine, *options).speed,
                             options->speed, machine->input.step_carry};
                return trace(line, &target, physics, slot,
                             table_model(table)->whole_pixels ? pace : full_pace);
            }
        }
    }
    return false;
}
