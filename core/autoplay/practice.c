/* Runs a practice game: a drill, a mode that starts again and again, free play or the lesson. */
#include "autoplay/practice.h"

#include "autoplay/feed.h"

#define MODE_WAIT (3 * FRAMES_PER_SECOND)
/* In bat lengths from a flipper's middle. */
#define SLOW_REACH 1.1f

/* The coach begins with the flipper that faces the shot, and returns to it if none will do. */
static int drilled_flipper(const PracticeState *practice, const Table *table)
{
    const PracticePlan *plan = &practice->plan;
    int tried = practice_flipper_for(table, plan->shot) + practice->rejected;
    return practice_flipper(table, plan->shot,
                            plan->flipper > 0 ? plan->flipper - 1
                                              : tried % practice_flipper_count(table, plan->shot));
}

bool practice_drills(const PracticeState *practice, const Table *table, DrillSetup *setup)
{
    const PracticePlan *plan = &practice->plan;
    if (plan->kind == PRACTICE_SHOT) {
        int shot = practice_shot(table, plan->shot);
        *setup = (DrillSetup){target_of(table, drilled_flipper(practice, table), shot), shot,
                              FEED_HEIGHT};
        return true;
    }
    if (plan->kind == PRACTICE_LESSON && practice->lesson.step != LESSON_PLUNGE) {
        *setup = lesson_setup(&practice->lesson, &practice->drill, table);
        return true;
    }
    return false;
}

static void feed_if_drilling(PracticeState *practice, const Table *table, Machine *machine)
{
    DrillSetup setup;
    if (practice_drills(practice, table, &setup)) {
        drill_feed(&practice->drill, &setup, machine);
    }
}

void practice_begin(PracticeState *practice, const PracticePlan *plan, const Table *table,
                    Machine *machine)
{
    *practice = (PracticeState){0};
    if (plan) {
        practice->plan = *plan;
        feed_if_drilling(practice, table, machine);
    }
}

/* Whether the only ball is coming down on to a flipper that has yet to be flipped. */
static bool is_at_flipper(const Table *table, const PhysicsState *physics)
{
    Bats bats;
    bats_find(&bats, table);
    bats_follow(&bats, table, physics);
    for (const Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        for (int i = 0; i < bats.count && ball->status == BALL_FREE; i++) {
            const Bat *bat = &bats.items[i];
            if (ball->layer == bat->layer && bat_is_near(bat, ball->at, SLOW_REACH) &&
                ball->velocity.y > -bat->length && !physics->devices[bat->slot].engaged &&
                vec_dot(vec_sub(ball->at, bat->pivot), bat->face) > 0) {
                return physics_balls_in_play(physics) == 1;
            }
        }
    }
    return false;
}

OutlanePlayOptions practice_options(const PracticeState *practice, const Table *table,
                                    const Machine *machine, OutlanePlayOptions options)
{
    bool lesson = practice->plan.kind == PRACTICE_LESSON;
    bool slows = lesson
                     ? practice->lesson.step == LESSON_AIM || practice->lesson.step == LESSON_NUDGE
                     : practice->plan.slow;
    bool drilling = lesson || practice->plan.kind == PRACTICE_SHOT;
    if (slows && (!drilling || practice->drill.stage == DRILL_ROLLING) &&
        is_at_flipper(table, &machine->physics)) {
        options.speed = PRACTICE_SLOW_SPEED;
    }
    return options;
}

/* The first ball is held until the coach has found a flipper from which it can make the shot. */
static void choose_flipper(PracticeState *practice, const Table *table, Machine *machine)
{
    Drill *drill = &practice->drill;
    if (practice->plan.flipper > 0 || drill->stage != DRILL_READY || drill->tries > 0 ||
        drill->coach.makes ||
        practice->rejected == practice_flipper_count(table, practice->plan.shot)) {
        return;
    }
    drill->age = 0;
    if (!drill->coach.searching) {
        practice->rejected++;
        feed_if_drilling(practice, table, machine);
    }
}

/* It starts as the ball is launched, and again a little after it ends. */
static void keep_mode_running(PracticeState *practice, Machine *machine, const Table *table,
                              Events *events)
{
    GameState *game = &machine->game;
    int mode = practice->plan.mode;
    if (game_mode_running(game, table, mode)) {
        practice->mode_wait = MODE_WAIT;
    } else if (practice->mode_wait > 0) {
        practice->mode_wait--;
    } else if (game->ball_launched && physics_balls_in_play(&machine->physics) == 1 &&
               !physics_ball_waiting(&machine->physics, table) &&
               !moment_holds_play(&game->moment)) {
        game_start_mode(game, table, &machine->physics, game_mode_name(table, mode), events);
        practice->mode_wait = MODE_WAIT;
    }
}

void practice_run(PracticeState *practice, Machine *machine, const Table *table,
                  const OutlanePlayOptions *options, const Readings *readings, Motion motion,
                  Events *events)
{
    PracticeKind kind = practice_is_on(practice, machine) ? practice->plan.kind : PRACTICE_NONE;
    DrillSetup setup;
    if (kind == PRACTICE_LESSON) {
        lesson_run(&practice->lesson, &practice->drill, machine, table, options, readings, motion,
                   events);
    } else if (kind == PRACTICE_SHOT && practice_drills(practice, table, &setup)) {
        drill_run(&practice->drill, &setup, machine, options, readings, motion, events);
    } else {
        machine_run(machine, table, options, readings, motion, events);
    }
    if (kind == PRACTICE_MODE && motion == MOTION_ALL) {
        keep_mode_running(practice, machine, table, events);
    } else if (kind == PRACTICE_SHOT && motion == MOTION_ALL) {
        choose_flipper(practice, table, machine);
    }
}

void practice_sync(Archive *archive, PracticeState *practice, const Table *table)
{
    practice_plan_sync(archive, &practice->plan, table);
    PracticeKind kind = practice->plan.kind;
    if (kind == PRACTICE_MODE) {
        archive_u8(archive, &practice->mode_wait, MODE_WAIT);
    }
    if (kind == PRACTICE_SHOT) {
        archive_u8(archive, &practice->rejected,
                   practice_flipper_count(table, practice->plan.shot));
    }
    if (kind == PRACTICE_LESSON) {
        lesson_sync(archive, &practice->lesson, table);
    }
    if (kind == PRACTICE_LESSON || kind == PRACTICE_SHOT) {
        drill_sync(archive, &practice->drill, table);
    }
}

void practice_carry_over(Archive chunk, PracticeState *practice, const Table *table,
                         Machine *machine, bool edited)
{
    practice_sync(&chunk, practice, table);
    if (chunk.failed || edited) {
        PracticePlan plan = practice->plan;
        int step = practice->lesson.step;
        *practice = (PracticeState){plan};
        /* Aiming needs the shot that is found during the steps before it. */
        practice->lesson.step = (uint8_t)(step == LESSON_AIM ? LESSON_TRAP : step);
        if (practice_is_on(practice, machine)) {
            feed_if_drilling(practice, table, machine);
        }
    }
}
