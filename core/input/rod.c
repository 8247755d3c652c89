/* Detects the strikes of an analog plunger. A release is too fast to measure from the change in
 * position between frames, so its strength comes from the pull or from the spring's energy. */
#include "input/rod.h"

#include "base/events.h"

#define REST_ZONE 0.04f
#define LEAST_PULL 0.08f
#define POSITION_NOISE 0.01f
/* A full release is 20,000 counts in 10 ms, which is this many full pulls a second. */
#define FULL_RELEASE 61.0f
/* Slower than this, the rod only comes to rest against the ball. */
#define SOFTEST_STRIKE 0.05f
/* A released spring covers these shares of any pull in two or three ticks. A hand that takes more
   than an eighth of a second does not, even when one report is 10 ms older than the next. */
#define FALL_IN_TWO 0.45f
#define FALL_IN_THREE 0.6f
/* The impact may fall between reports, so a released rod counts once it is seen this near rest. */
#define ARRIVED 0.25f
/* A released rod that has not arrived after this many ticks was caught by the hand. */
#define LONGEST_FLIGHT 12
#define LOCKOUT_FRAMES 18
/* The least speed that counts as movement: just above the speed axis's noise. */
#define MOVING 0.025f
/* Until the rod has covered this share of the pull, position noise swamps the energy estimate. */
#define LEAST_FALL 0.008f
/* The stiffest plausible spring, which would cross its range in 17 ms. */
#define STIFFEST 1.5f
/* At this speed, as a share of the pull, even the stiffest spring has covered LEAST_FALL. */
#define SURELY_FALLEN 0.19f
/* A report this near rest says nothing of the stroke: the rod may have struck already. */
#define AT_REST 0.002f
#define WELL_APART 0.1f
/* A first report below this share of the last one's speed is too noisy to prove a shove. */
#define UNDER_WAY 0.4f
/* The share of its speed that a whole stroke loses, at a damping ratio of 0.01. */
#define USUAL_LOSS 0.015f
/* A greater loss or gain means that the rod was pushed by hand: even a damping ratio of 0.2 loses
   less, and a preloaded spring gains less. */
#define MOST_LOSS 0.4f
/* Weights in the running mean of the loss. One release weighs about 0.06, so USUAL_LOSS counts as
   two releases and about twenty are remembered. */
#define USUAL_EVIDENCE 0.12f
#define MOST_EVIDENCE 1.2f
#define START_SMOOTHING 0.15f

static void start_stroke(Stroke *stroke, float position)
{
    bool held = fabsf(position - stroke->start) < POSITION_NOISE / 2;
    float start = held ? lerpf(stroke->start, position, START_SMOOTHING) : position;
    *stroke = (Stroke){.start = fabsf(start) < REST_ZONE ? 0 : start};
}

static bool has_fallen(const Stroke *stroke, RodReport report)
{
    return report.position < stroke->start * (1 - LEAST_FALL);
}

/* A Pinscape's `plunger.z` stays at the pull while the rod flies, and then jumps. Its positions do
   not go with its speeds, so such a report is kept as the stroke's last, and the pull decides. */
static bool is_frozen(const Stroke *stroke, RodReport report)
{
    return stroke->start > 0 && !has_fallen(stroke, report) &&
           report.speed > SURELY_FALLEN * stroke->start;
}

static void watch_stroke(Stroke *stroke, RodReport report, bool in_flight)
{
    bool caught = stroke->last.speed > 0;
    bool forward = report.speed > MOVING;
    if (stroke->over && in_flight) {
        return;
    }
    if (!forward && !in_flight && report.position > REST_ZONE) {
        start_stroke(stroke, report.position);
    } else if (!forward || report.position < AT_REST || is_frozen(stroke, stroke->last) ||
               (caught && report.position > stroke->last.position + POSITION_NOISE)) {
        stroke->over = true;
    } else {
        stroke->first = caught ? stroke->first : report;
        stroke->last = report;
        stroke->over = false;
    }
}

/* Extrapolates two reports to the speed at the rest position. The square of speed is linear in the
   square of position, both for a spring of any stiffness and for a steady push. */
static float speed_at_rest(RodReport far, RodReport near)
{
    float remaining = near.position * near.position;
    float squared = near.speed * near.speed;
    float span = maxf(far.position * far.position - remaining, 1e-6f);
    float stiffness = minf((squared - far.speed * far.speed) / span, STIFFEST * STIFFEST + squared);
    return sqrtf(maxf(squared + stiffness * remaining, MOVING * MOVING));
}

/* The speed at the rest position of a frictionless spring that passed through this report. */
static float ideal_speed(const Stroke *stroke, RodReport report)
{
    return speed_at_rest((RodReport){.position = stroke->start}, report);
}

/* The share of the stroke that is still to come. */
static float share_left(const Stroke *stroke, RodReport report)
{
    return minf(report.position / maxf(stroke->start, REST_ZONE), 1);
}

static float share_between(const Stroke *stroke)
{
    return share_left(stroke, stroke->first) - share_left(stroke, stroke->last);
}

/* The share of speed lost over a whole stroke, judged from its first and last reports. */
static float measured_loss(const Stroke *stroke)
{
    float ratio = ideal_speed(stroke, stroke->first) / ideal_speed(stroke, stroke->last);
    return (ratio - 1) / share_between(stroke);
}

/* A running mean, in which reports count for more if they are far apart and the first is fast. */
static void learn_loss(Friction *friction, const Stroke *stroke)
{
    float lever = share_between(stroke) * minf(stroke->first.speed / stroke->last.speed, 1);
    float weight = lever * lever;
    friction->evidence = minf(friction->evidence + weight, MOST_EVIDENCE);
    friction->excess = lerpf(friction->excess, measured_loss(stroke) - USUAL_LOSS,
                             weight / (friction->evidence + USUAL_EVIDENCE));
}

/* The stroke's speed at the rest position, or 0 if no report was made during it. */
static float stroke_speed(Friction *friction, const Stroke *stroke)
{
    RodReport last = stroke->last;
    if (last.speed <= 0 || !has_fallen(stroke, last)) {
        return 0;
    }
    /* Use the loss from earlier strokes, since this stroke's own measurement is too noisy. */
    float loss = USUAL_LOSS + friction->excess;
    /* Extrapolate from the standing start, unless two reports show a hand pushing the rod. */
    if (share_between(stroke) > WELL_APART) {
        if (fabsf(measured_loss(stroke)) < MOST_LOSS) {
            learn_loss(friction, stroke);
        } else if (stroke->first.speed > UNDER_WAY * last.speed) {
            return speed_at_rest(stroke->first, last);
        }
    }
    return ideal_speed(stroke, last) / (1 + loss * share_left(stroke, last));
}

static float furthest_pull(const Rod *rod)
{
    float pull = 0;
    for (int i = 0; i < ROD_HISTORY; i++) {
        pull = maxf(pull, rod->history[i]);
    }
    return pull;
}

static void watch_release(Rod *rod)
{
    const float *past = rod->history;
    float pull = furthest_pull(rod);
    float now = maxf(past[0], 0);
    if (pull > LEAST_PULL &&
        (past[2] - now > FALL_IN_TWO * pull || past[3] - now > FALL_IN_THREE * pull)) {
        rod->released = pull;
        rod->flight = 0;
    }
}

/* A rebound is over once the whole history shows the rod at rest or being drawn steadily back. */
static bool rebound_over(const Rod *rod)
{
    bool resting = true;
    bool drawn = true;
    for (int i = 0; i < ROD_HISTORY; i++) {
        float older = rod->history[mini(i + 1, ROD_HISTORY - 1)];
        resting = resting && rod->history[i] < LEAST_PULL;
        drawn =
            drawn && rod->history[i] > REST_ZONE && rod->history[i] > older - 2 * POSITION_NOISE;
    }
    return rod->lockout == 0 && (resting || drawn);
}

/* The speed of a rod that was let go or whose stroke the speed axis caught; otherwise 0. */
static float known_speed(Rod *rod, RodReport report)
{
    float measured = stroke_speed(&rod->friction, &rod->stroke);
    /* A rod past its rest position can only have slowed, so its speed is a lower bound. */
    return measured > 0 ? maxf(measured, report.speed) : rod->released;
}

/* The mean speed over three ticks, which holds only for a tick's last report. */
static float pushed_speed(const Rod *rod)
{
    return (rod->history[3] - rod->history[0]) * FRAMES_PER_SECOND / 3 / FULL_RELEASE;
}

void rod_follow(Rod *rod, float position)
{
    *rod =
        (Rod){.friction = rod->friction, .stroke.start = position, .pulled = position > LEAST_PULL};
    for (int i = 0; i < ROD_HISTORY; i++) {
        rod->history[i] = position;
    }
}

void rod_begin_tick(Rod *rod)
{
    for (int i = ROD_HISTORY - 1; i > 0; i--) {
        rod->history[i] = rod->history[i - 1];
    }
    if (rod->rebounding) {
        rod->lockout = (uint8_t)maxi(rod->lockout - 1, 0);
    } else if (rod->released > 0 && rod->flight < LONGEST_FLIGHT) {
        rod->flight++;
    }
}

static void note_position(Rod *rod, float position)
{
    /* A pull that peaks in the middle of a tick is kept as the last tick's, so that it counts. */
    if (!rod->rebounding && position < rod->history[0]) {
        rod->history[1] = maxf(rod->history[1], rod->history[0]);
    }
    rod->history[0] = position;
}

float rod_read(Rod *rod, RodReport report, bool ends_tick)
{
    note_position(rod, report.position);
    if (rod->rebounding) {
        if (ends_tick && rebound_over(rod)) {
            rod_follow(rod, report.position);
        }
        return 0;
    }
    rod->pulled = rod->pulled || report.position > LEAST_PULL;
    if (rod->released <= 0) {
        watch_release(rod);
    } else if (rod->flight >= LONGEST_FLIGHT) {
        rod->released = 0;
    }
    watch_stroke(&rod->stroke, report, rod->released > 0);
    if (!rod->pulled || report.position > maxf(REST_ZONE, ARRIVED * rod->released)) {
        return 0;
    }
    float known = known_speed(rod, report);
    if (known <= 0 && !ends_tick) {
        return 0;
    }
    float speed = minf(known > 0 ? known : pushed_speed(rod), ROD_FASTEST);
    if (speed < SOFTEST_STRIKE) {
        rod_follow(rod, minf(report.position, REST_ZONE));
        return 0;
    }
    rod->rebounding = true;
    rod->lockout = LOCKOUT_FRAMES;
    return speed;
}

static void sync_position(Archive *archive, float *position)
{
    archive_float(archive, position, ROD_FARTHEST_FORWARD - 1, ROD_FARTHEST_BACK + 1);
}

static void sync_report(Archive *archive, RodReport *report)
{
    sync_position(archive, &report->position);
    archive_float(archive, &report->speed, 0, ROD_FASTEST);
}

void rod_sync(Archive *archive, Rod *rod)
{
    for (int i = 0; i < ROD_HISTORY; i++) {
        sync_position(archive, &rod->history[i]);
    }
    sync_position(archive, &rod->stroke.start);
    sync_report(archive, &rod->stroke.first);
    sync_report(archive, &rod->stroke.last);
    archive_bool(archive, &rod->stroke.over);
    sync_position(archive, &rod->released);
    archive_u8(archive, &rod->flight, LONGEST_FLIGHT);
    archive_bool(archive, &rod->pulled);
    archive_bool(archive, &rod->rebounding);
    archive_u8(archive, &rod->lockout, LOCKOUT_FRAMES);
    archive_float(archive, &rod->friction.excess, -2 * MOST_LOSS, 2 * MOST_LOSS);
    archive_float(archive, &rod->friction.evidence, 0, MOST_EVIDENCE);
}
