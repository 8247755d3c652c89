/* Flips a copy of the physics, and notes where the ball goes. */
#include "autoplay/flip_line.h"

#include "autoplay/forecast.h"
#include "physics/trough.h"

/* In bat lengths: a ball that gets no further than this from the bat has not been struck. */
#define STRUCK_REACH 1.0f

/* The other balls are left out, which keeps a multiball's line as cheap as any other. */
static bool trace(FlipLine *line, const Target *target, const PhysicsState *physics, int slot)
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
        bat_step(bat, &copy, target->table, frame < FLIP_FRAMES, &events);
        step = target_follow(target, step, &events);
        line->makes = step == target->route.steps;
        if (ball->status != BALL_FREE) {
            break;
        }
        line->points[line->count] = ball->at;
        line->heights[line->count++] = ball->height;
        bool weak = frame == FLIP_FRAMES && ball->velocity.y > 0;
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
    if (setup->shot == NONE || drill->stage != DRILL_ROLLING ||
        !can_strike(&setup->target.bat, physics, 0) || !trace(line, &setup->target, physics, 0)) {
        return false;
    }
    line->makes |= coach_would_make(&drill->coach, physics->clock);
    return true;
}

bool flip_line_find(FlipLine *line, const PracticeState *practice, const Table *table,
                    const Machine *machine)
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
    for (int slot = 0; slot < MAX_BALLS && practice->plan.kind != PRACTICE_LESSON; slot++) {
        for (const Bat *bat = bats.items; bat < bats.items + bats.count; bat++) {
            if (can_strike(bat, physics, slot)) {
                Target target = target_of(table, bat->element, NONE);
                return trace(line, &target, physics, slot);
            }
        }
    }
    return false;
}
