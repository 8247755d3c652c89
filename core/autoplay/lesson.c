/* The first lesson. Each step is passed by doing what it teaches. */
#include "autoplay/lesson.h"

#include "autoplay/feed.h"
#include "game/practice_plan.h"

/* In ticks. */
#define PRAISE_TICKS 240 /* to read a sentence */
#define TRAP_TICKS 30
/* In bat lengths: a flip counts once it has sent the ball this far above the flipper. */
#define FLIPPED_HEIGHT 2.5f
/* A ball to be trapped starts lower after each that got away, down to this share of the height. */
#define TRAP_LOWERING 0.2f
#define LOWEST_TRAP_FEED 0.4f
/* In bat lengths: a ball this near the flipper is about to land on it. */
#define NUDGE_GAP 0.6f

int lesson_repeats(LessonStep step) { return step == LESSON_FLIP ? 2 : 1; }

static int main_flipper(const Table *table, int side)
{
    return practice_flipper(table, NONE, practice_lowest_flipper(table, NONE, side));
}

static DrillSetup aiming_setup(const Table *table, int index)
{
    int shot = practice_shot(table, index);
    int flipper = practice_flipper(table, index, practice_flipper_for(table, index));
    return (DrillSetup){target_of(table, flipper, shot), shot, FEED_HEIGHT};
}

DrillSetup lesson_setup(const Lesson *lesson, const Drill *drill, const Table *table)
{
    if (lesson->step == LESSON_AIM && lesson->window > 0) {
        return aiming_setup(table, lesson->easiest);
    }
    bool second = lesson->step == LESSON_FLIP && lesson->done > 0;
    DrillSetup setup = {
        target_of(table, main_flipper(table, second ? SIDE_RIGHT : SIDE_LEFT), NONE), NONE,
        FEED_HEIGHT, lesson->step >= LESSON_NUDGE};
    if (lesson->step == LESSON_TRAP) {
        setup.feed_height *= maxf(1 - TRAP_LOWERING * (float)(drill->tries + 1), LOWEST_TRAP_FEED);
    }
    return setup;
}

/* Gives the coach the next shot whenever it has finished with one. Returns whether there are more.
 */
static bool survey(Lesson *lesson, Coach *coach, const Table *table, const PhysicsState *real)
{
    int count = practice_main_shot_count(table);
    if (lesson->surveyed == count) {
        return false;
    }
    DrillSetup setup = aiming_setup(table, lesson->surveyed);
    if (!coach->searching) {
        PhysicsState fed = *real;
        feed_ball(&fed, &setup.target, setup.feed_height);
        fed.devices[setup.target.bat.slot] = (Device){0};
        coach_begin(coach, &setup.target, &fed, &fed.balls[0]);
        return true;
    }
    coach_step(coach, &setup.target, real);
    if (!coach->searching) {
        if (coach_window(coach) > lesson->window) {
            lesson->window = (uint8_t)coach_window(coach);
            lesson->easiest = lesson->surveyed;
        }
        lesson->surveyed++;
    }
    return true;
}

/* The next ball is for the other flipper, so this one has had its turn. */
static bool has_flipped(Drill *drill, const Bat *bat, const Ball *ball)
{
    if (drill->speed == 0 || ball->status != BALL_FREE ||
        ball->at.y > bat->pivot.y - FLIPPED_HEIGHT * bat->length) {
        return false;
    }
    *drill = (Drill){DRILL_JUDGED, .coach = drill->coach};
    return true;
}

static bool has_trapped(Lesson *lesson, const Table *table, const PhysicsState *physics)
{
    lesson->timer = physics_ball_cradled(physics, table, 0) ? (uint8_t)(lesson->timer + 1) : 0;
    return lesson->timer >= TRAP_TICKS;
}

/* A nudge moves only a ball that touches something while the cabinet is still moving. */
static bool has_nudged(const Drill *drill, const Bat *bat, const Ball *ball, const Events *events)
{
    float gap = vec_dot(vec_sub(ball->at, bat->pivot), bat->face) - bat->clearance;
    return drill->stage == DRILL_ROLLING && events_have(events, EVENT_NUDGE) &&
           ball->velocity.y > 0 && bat_along(bat, ball->at) < 1 &&
           fabsf(gap) < NUDGE_GAP * bat->length;
}

static bool has_done_it(Lesson *lesson, Drill *drill, const DrillSetup *setup,
                        const Machine *machine, const Events *events)
{
    const Ball *ball = &machine->physics.balls[0];
    Bat bat = bat_slid(&setup->target.bat, setup->target.table, &machine->physics);
    switch (lesson->step) {
    case LESSON_FLIP:
        return has_flipped(drill, &bat, ball);
    case LESSON_TRAP:
        return has_trapped(lesson, setup->target.table, &machine->physics);
    case LESSON_AIM:
        return drill->made > 0;
    case LESSON_NUDGE:
        return has_nudged(drill, &bat, ball, events);
    default:
        return events_have(events, EVENT_TILT_WARNING) || events_have(events, EVENT_TILT);
    }
}

static void count_success(Lesson *lesson, Events *events)
{
    bool passed = ++lesson->done >= lesson_repeats((LessonStep)lesson->step);
    lesson->praise = passed ? PRAISE_TICKS : 0;
    events_signal(events, passed ? EVENT_HIGH_SCORE : EVENT_MENU_CONFIRM, 1);
}

/* A table with no shot to aim at, or a game with no tilt, leaves that step out. */
static void next_step(Lesson *lesson, Drill *drill, Machine *machine, const Table *table,
                      const OutlanePlayOptions *options, Events *events)
{
    int step = lesson->step + 1;
    step += step == LESSON_AIM && lesson->window == 0;
    step += step == LESSON_TILT && options->tilt == OUTLANE_TILT_OFF;
    if (step == LESSON_STEP_COUNT) {
        game_finish(&machine->game, table, &machine->physics, events);
        return;
    }
    lesson->step = (uint8_t)step;
    lesson->done = lesson->timer = 0;
    input_settle(&machine->input);
    *drill = (Drill){.coach = drill->coach};
    DrillSetup setup = lesson_setup(lesson, drill, table);
    drill_feed(drill, &setup, machine);
}

/* Returns whether the player did what the step asks. */
static bool run_step(Lesson *lesson, Drill *drill, Machine *machine, const Table *table,
                     const OutlanePlayOptions *options, const Readings *readings, Motion motion,
                     Events *events)
{
    if (lesson->step == LESSON_PLUNGE) {
        machine_run(machine, table, options, readings, motion, events);
        return machine->game.launched;
    }
    DrillSetup setup = lesson_setup(lesson, drill, table);
    /* The ball is left to run while a step is praised, and the next step feeds another. */
    drill->age = lesson->praise > 0 && drill->stage == DRILL_JUDGED ? 0 : drill->age;
    drill_run(drill, &setup, machine, options, readings, motion, events);
    return motion == MOTION_ALL && lesson->praise == 0 &&
           has_done_it(lesson, drill, &setup, machine, events);
}

void lesson_run(Lesson *lesson, Drill *drill, Machine *machine, const Table *table,
                const OutlanePlayOptions *options, const Readings *readings, Motion motion,
                Events *events)
{
    bool did = run_step(lesson, drill, machine, table, options, readings, motion, events);
    if (motion != MOTION_ALL) {
        return;
    }
    bool surveying = lesson->step > LESSON_PLUNGE && lesson->step < LESSON_AIM &&
                     survey(lesson, &drill->coach, table, &machine->physics);
    if (lesson->praise == 0) {
        if (did) {
            count_success(lesson, events);
        }
    } else if (lesson->praise > 1) {
        lesson->praise--;
    } else if (lesson->step != LESSON_TRAP || lesson->window > 0 || !surveying) {
        lesson->praise = 0;
        next_step(lesson, drill, machine, table, options, events);
    }
}

void lesson_skip(Lesson *lesson) { lesson->praise = 1; }

void lesson_sync(Archive *archive, Lesson *lesson, const Table *table)
{
    int shots = practice_main_shot_count(table);
    archive_u8(archive, &lesson->step, LESSON_STEP_COUNT - 1);
    archive_u8(archive, &lesson->done, UINT8_MAX);
    archive_u8(archive, &lesson->timer, UINT8_MAX);
    archive_u8(archive, &lesson->praise, PRAISE_TICKS);
    archive_u8(archive, &lesson->surveyed, shots);
    archive_u8(archive, &lesson->easiest, maxi(shots - 1, 0));
    archive_u8(archive, &lesson->window, shots > 0 ? COACH_MOMENTS : 0);
}
