/* Checks the coach against real flips: one at every moment at which it draws a line. */
#include "support/coach_trial.h"

#include "autoplay/flip_line.h"
#include "support/check.h"

#define MOST_MOMENTS 200
#define PATIENCE (20 * FRAMES_PER_SECOND)

typedef struct Outcome {
    Verdict verdict;
    int late;
} Outcome;

static bool find_line(const Pupil *pupil, FlipLine *line)
{
    return flip_line_find(line, &pupil->state->practice, pupil->table, &pupil->state->machine,
                          &pupil->state->options);
}

/* The button is down for as long as the coach supposes, in the game's own time. */
static Outcome flip(Pupil *pupil, const FlipLine *line, CoachTally *tally)
{
    const Drill *drill = &pupil->state->practice.drill;
    const PhysicsState *physics = &pupil->state->machine.physics;
    int button = pupil_flipper_button(pupil);
    uint32_t start = physics->clock;
    for (int tick = 0; tick < PATIENCE; tick++) {
        pupil_hold(pupil, physics->clock - start < FLIP_FRAMES * STEPS_PER_FRAME ? button : 0, 1);
        uint32_t steps = physics->clock - start;
        Vec2 at = physics->balls[0].at;
        if (drill->stage == DRILL_READY) {
            break;
        }
        if (steps <= (uint32_t)line->steps && steps % STEPS_PER_FRAME == 0) {
            float error = vec_distance(at, line->points[steps / STEPS_PER_FRAME]);
            tally->line_error = maxf(tally->line_error, error / physics_ball_radius(pupil->table));
        }
    }
    require(drill->stage == DRILL_READY);
    return (Outcome){(Verdict)drill->verdict, drill->late};
}

static bool reach_first_line(Pupil *pupil, bool trap)
{
    const Drill *drill = &pupil->state->practice.drill;
    const PhysicsState *physics = &pupil->state->machine.physics;
    while (drill->stage == DRILL_READY) {
        pupil_hold(pupil, trap ? pupil_flipper_button(pupil) : 0, 1);
    }
    for (int tick = 0; trap && !physics_ball_cradled(physics, pupil->table, 0); tick++) {
        pupil_hold(pupil, pupil_flipper_button(pupil), 1);
        if (drill->stage == DRILL_JUDGED || tick == PATIENCE) {
            return false;
        }
    }
    FlipLine line;
    while (drill->stage == DRILL_ROLLING && !find_line(pupil, &line)) {
        pupil_hold(pupil, 0, 1);
    }
    return true;
}

static void judge(const Outcome *outcomes, int count, CoachTally *tally)
{
    int made = 0;
    int despair = 0;
    for (int i = 0; i < count; i++) {
        made += outcomes[i].verdict == VERDICT_MADE;
        despair += outcomes[i].verdict == VERDICT_OUT_OF_REACH;
        if (outcomes[i].verdict == VERDICT_TIMING) {
            int advised = i - roundi((float)outcomes[i].late * FRAMES_PER_SECOND / 1000);
            tally->verdicts++;
            tally->false_timings +=
                advised < 0 || advised >= count || outcomes[advised].verdict != VERDICT_MADE;
        }
    }
    tally->flips += count;
    tally->made += made;
    tally->false_despair += made > 0 ? despair : 0;
}

void coach_trial(Pupil *pupil, PracticePlan plan, bool trap, CoachTally *tally)
{
    static State before;
    Outcome outcomes[MOST_MOMENTS];
    int count = 0;
    pupil_practise(pupil, plan);
    if (!reach_first_line(pupil, trap)) {
        return;
    }
    FlipLine line;
    for (; count < MOST_MOMENTS && find_line(pupil, &line); count++) {
        before = *pupil->state;
        outcomes[count] = flip(pupil, &line, tally);
        tally->false_greens += line.makes && outcomes[count].verdict != VERDICT_MADE;
        *pupil->state = before;
        pupil_hold(pupil, 0, 1);
    }
    judge(outcomes, count, tally);
}
