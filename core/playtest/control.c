/* Tries holding the flipper for each inlane ball, and every nudge for each outlane ball. */
#include "playtest/control.h"

#include <string.h>

#include "base/maths.h"
#include "playtest/bench.h"

#define TRAP_FRAMES (8 * FRAMES_PER_SECOND)
/* A ball that only pauses on its way over the tip is not trapped, so it must stay this long. */
#define TRAPPED_FRAMES FRAMES_PER_SECOND
/* In bat lengths from the bat's middle. A ball that gets further away has escaped. */
#define TRAP_RANGE 4.0f
/* A nudged ball is followed until this long after it would have reached the outlane's switch. */
#define SAVE_FRAMES 120
/* The standard deviation of a nudge's timing, in frames, and how far either way it is summed. */
#define NUDGE_ERROR 1.5f
#define ERROR_REACH 5

#define NUDGE_BUTTONS (OUTLANE_LEFT | OUTLANE_RIGHT | OUTLANE_UP)

static const uint16_t nudges[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};

/* The side of the lane whose switch this event closes, or NONE. The lane is "inlane" or "outlane".
 */
static int lane_side(const Table *table, const Event *event, const char *lane)
{
    static const char *const sides[] = {[SIDE_LEFT] = "left_", [SIDE_RIGHT] = "right_"};
    if (event->type != EVENT_HIT || event->ball == NONE) {
        return NONE;
    }
    const char *name = table->elements.items[event->subject].name;
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        size_t length = strlen(sides[side]);
        if (strncmp(name, sides[side], length) == 0 &&
            strncmp(name + length, lane, strlen(lane)) == 0) {
            return side;
        }
    }
    return NONE;
}

static void step(const OutlaneStudy *study, Machine *machine, OutlanePad pad, Events *events)
{
    events->count = 0;
    machine_step(machine, study->table, &study->options, pad, (OutlaneSensor){0}, MOTION_ALL,
                 events);
}

static bool is_trapped(const OutlaneStudy *study, Machine machine, int slot, int side)
{
    const Ball *ball = &machine.physics.balls[slot];
    OutlanePad pad = {.buttons = side == SIDE_LEFT ? OUTLANE_L : OUTLANE_R};
    bool near = true;
    int cradled = 0;
    for (int frame = 0; frame < TRAP_FRAMES && near && ball->status == BALL_FREE; frame++) {
        Events events;
        step(study, &machine, pad, &events);
        cradled = physics_ball_cradled(&machine.physics, study->table, slot) ? cradled + 1 : 0;
        if (cradled == TRAPPED_FRAMES) {
            return true;
        }
        near = false;
        for (int i = 0; i < study->bats.count; i++) {
            near |= study->bats.items[i].side == side &&
                    bat_is_near(&study->bats.items[i], ball->at, TRAP_RANGE);
        }
    }
    return false;
}

/* Plays again from so many frames back, with a nudge in the first of them. The ball is saved if it
   comes within a flipper's reach, or stays out of both outlanes and the drain, without a tilt. */
static bool is_saved(const ControlWatch *watch, const OutlaneStudy *study, int slot, int back,
                     uint16_t nudge)
{
    Machine machine = watch->past[(watch->frames - back) % NUDGE_FRAMES].machine;
    for (int frame = 0; frame < back + SAVE_FRAMES; frame++) {
        OutlanePad pad = {0};
        if (frame < back) {
            pad = watch->past[(watch->frames - back + frame) % NUDGE_FRAMES].pad;
        }
        pad.buttons = (uint16_t)((pad.buttons & ~NUDGE_BUTTONS) | (frame == 0 ? nudge : 0));
        Events events;
        step(study, &machine, pad, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            if (event->type == EVENT_DRAIN || event->type == EVENT_TILT ||
                lane_side(study->table, event, "outlane") != NONE) {
                return false;
            }
        }
        if (frame >= back && bats_facing(&study->bats, &machine.physics.balls[slot]) != NONE) {
            break;
        }
    }
    return true;
}

/* The share of nudges that save the ball, when they are meant for one frame and mistimed. */
static double mistimed_share(const bool saved[NUDGE_FRAMES], int meant)
{
    double share = 0;
    double total = 0;
    for (int error = -ERROR_REACH; error <= ERROR_REACH; error++) {
        float deviations = (float)error / NUDGE_ERROR;
        double odds = (double)power_of_two(-0.7213f * deviations * deviations);
        int frame = meant + error;
        share += frame >= 0 && frame < NUDGE_FRAMES && saved[frame] ? odds : 0;
        total += odds;
    }
    return share / total;
}

static void try_nudges(const ControlWatch *watch, const OutlaneStudy *study, int slot,
                       OutlaneControl *control)
{
    double best = 0;
    int saves = 0;
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        bool saved[NUDGE_FRAMES];
        for (int frame = 0; frame < NUDGE_FRAMES; frame++) {
            saved[frame] = is_saved(watch, study, slot, frame + 1, nudges[i]);
            saves += saved[frame];
        }
        for (int frame = 0; frame < NUDGE_FRAMES; frame++) {
            double share = mistimed_share(saved, frame);
            best = share > best ? share : best;
        }
    }
    control->outlane_balls++;
    control->saved_by_best += best;
    control->saved_by_random += (double)saves / (NUDGE_FRAMES * COUNT_OF(nudges));
}

void control_before(ControlWatch *watch, const Machine *machine, OutlanePad pad)
{
    PastFrame *frame = &watch->past[watch->frames++ % NUDGE_FRAMES];
    frame->machine = *machine;
    frame->pad = pad;
}

void control_after(ControlWatch *watch, const OutlaneStudy *study, const Machine *machine,
                   const Events *events, OutlaneControl *control)
{
    if (physics_balls_in_play(&machine->physics) != 1 || machine->game.tilted) {
        watch->frames = 0;
        return;
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        int inlane = lane_side(study->table, event, "inlane");
        bool outlane = lane_side(study->table, event, "outlane") != NONE;
        if ((inlane == NONE && !outlane) || machine->physics.balls[event->ball].velocity.y <= 0) {
            continue;
        }
        if (inlane != NONE) {
            control->inlane_balls++;
            control->trapped += is_trapped(study, *machine, event->ball, inlane);
        } else if (watch->frames >= NUDGE_FRAMES) {
            try_nudges(watch, study, event->ball, control);
            watch->frames = 0;
        }
    }
}
