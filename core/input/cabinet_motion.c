/* Simulates the cabinet swaying on its legs, and passes its motion to the balls and tilt bob. */
#include "input/cabinet_motion.h"

#include "base/maths.h"
#include "input/pad.h"

#define STEP_TIME (1.0f / STEPS_PER_SECOND)
/* A button's push is a raised cosine of 25 ms that peaks at half a g, as in Visual Pinball. */
#define PUSH_STEPS 24
#define PUSH_PEAK (0.5f * STANDARD_GRAVITY)
#define BUTTON_SPEED 52.0f /* mm/s: the cabinet's speed from that push */
/* Where a button's push only shakes the picture, it is made large enough to see. */
#define SHOWN_PUSH 3.0f
#define COOLDOWN_STEPS 128
/* The share of a stick's or handheld's motion that reaches the bob. Neither has a cabinet's weight
   to restrain the player, so at full share every flick or change of grip would be a warning. */
#define LIGHT_SHARE 0.2f
/* Stick movement below this, in full travels a frame, is tremor and does not count toward tilt. */
#define STICK_TREMOR 0.04f
#define FARTHEST 12.0f  /* mm */
#define FASTEST 1000.0f /* mm/s */
#define AT_REST 0.002f  /* mm */
#define SLOWEST 0.1f    /* mm/s */
#define TRAVEL_KEPT 0.85f
#define PEAK_SPEED_KEPT 0.98f
#define GENTLEST_NUDGE 25.0f /* mm/s */
#define PEAK_SPEED_LIMIT 1e5f

typedef struct LegSpring {
    float frequency; /* radians a second */
    float damping;   /* ratio */
} LegSpring;

static const LegSpring sideways = {2 * PI * 9.3f, 0.052f};
static const LegSpring forward = {2 * PI * 5.8f, 0.055f};

static const Vec2 push_directions[] = {
    [SHOVE_LEFT] = {-1, 0}, [SHOVE_RIGHT] = {1, 0}, [SHOVE_UP] = {0, -1}};

/* The classic model's kick, in mm/s. It goes the way that a wall would knock the ball: enough to
   move a falling ball by its own radius in an eighth of a second, or to hop it off a flipper. */
static const Vec2 classic_kicks[] = {
    [SHOVE_LEFT] = {-100, -70}, [SHOVE_RIGHT] = {100, -70}, [SHOVE_UP] = {0, -160}};

static float restoring(LegSpring legs, float stretch, float velocity)
{
    return -legs.frequency * (legs.frequency * stretch + 2 * legs.damping * velocity);
}

/* Advances the spring by one step, and returns its change of velocity. */
static Vec2 spring_step(Spring *spring, Vec2 push)
{
    Vec2 before = spring->velocity;
    Vec2 spring_force = vec(restoring(sideways, spring->stretch.x, before.x),
                            restoring(forward, spring->stretch.y, before.y));
    Vec2 velocity = vec_along(before, vec_add(spring_force, push), STEP_TIME);
    Vec2 stretch = vec_along(spring->stretch, velocity, STEP_TIME);
    if (vec_dot(stretch, stretch) < AT_REST * AT_REST &&
        vec_dot(velocity, velocity) < SLOWEST * SLOWEST) {
        *spring = (Spring){0};
    } else {
        spring->velocity = vec_bounded(velocity, 1e-9f, FASTEST);
        spring->stretch = vec_bounded(stretch, 1e-9f, FARTHEST);
    }
    return vec_sub(spring->velocity, before);
}

/* The button's acceleration in the coming step. */
static Vec2 next_push(CabinetMotion *cabinet, float strength)
{
    int age = COOLDOWN_STEPS - cabinet->cooldown;
    cabinet->cooldown = (uint8_t)maxi(cabinet->cooldown - 1, 0);
    if (age >= PUSH_STEPS) {
        return vec(0, 0);
    }
    float shape = 0.5f - 0.5f * cos_deg(360 * ((float)age + 0.5f) / PUSH_STEPS);
    return vec_scale(push_directions[cabinet->shove], strength * PUSH_PEAK * shape);
}

static void press_button(CabinetMotion *cabinet, Tilt *tilt, const OutlanePlayOptions *options,
                         Shove shove, Events *events)
{
    cabinet->shove = (uint8_t)shove;
    cabinet->cooldown = COOLDOWN_STEPS;
    tilt_fill(tilt, options, percent(options->button_nudge));
    events_signal(events, EVENT_NUDGE, 1);
}

/* Goes by the stick's movement over the whole tick, so that more readings add no more tremor. */
static void count_stick_toward_tilt(Tilt *tilt, const OutlanePlayOptions *options,
                                    const NudgeTick *nudge)
{
    Vec2 change = nudge->changes[0].lean;
    for (int i = 1; i < nudge->spans->count; i++) {
        change = vec_add(change, nudge->changes[i].lean);
    }
    /* Halved, because moving the stick out and back counts as one nudge. */
    tilt_fill(tilt, options, (vec_length(change) / FULL_LEAN - STICK_TREMOR) / 2);
}

/* Raises one EVENT_NUDGE for an analog nudge, however long the cabinet keeps swaying. */
static void report_analog_nudge(CabinetMotion *cabinet, Vec2 velocity, Events *events)
{
    float speed = minf(vec_length(velocity), PEAK_SPEED_LIMIT);
    if (speed > GENTLEST_NUDGE && speed > 2 * cabinet->peak_speed) {
        events_signal(events, EVENT_NUDGE, minf(speed / BUTTON_SPEED, 2));
    }
    float fading = cabinet->peak_speed > 1 ? cabinet->peak_speed * PEAK_SPEED_KEPT : 0;
    cabinet->peak_speed = speed > GENTLEST_NUDGE ? maxf(speed, fading) : fading;
}

static bool is_zero(Vec2 v) { return v.x == 0 && v.y == 0; }

/* Whether a span would leave everything at rest, as most do. */
static bool stays_still(const CabinetMotion *cabinet, const Tilt *tilt, NudgeReport change)
{
    return cabinet->cooldown == 0 && is_zero(change.lean) && is_zero(change.cabinet) &&
           is_zero(change.handheld) && is_zero(cabinet->stick.stretch) &&
           is_zero(cabinet->stick.velocity) && is_zero(cabinet->button.stretch) &&
           is_zero(cabinet->button.velocity) && is_zero(tilt->bob) && is_zero(tilt->bob_velocity);
}

/* Runs a span's steps, and spreads the sources' change evenly over them. */
static void sway(CabinetMotion *cabinet, Tilt *tilt, const NudgeSpec *spec,
                 const OutlanePlayOptions *options, Span span, NudgeReport change, Vec2 *jolts)
{
    bool sprung_buttons = spec->model == MODEL_MODERN;
    float strength = sprung_buttons ? spec->strength * percent(options->button_nudge) : SHOWN_PUSH;
    float share = 1 / (float)(span.end - span.first);
    cabinet->stick.stretch = vec_bounded(vec_sub(cabinet->stick.stretch, change.lean), 0, FARTHEST);
    for (int step = span.first; step < span.end; step++) {
        Vec2 button = spring_step(&cabinet->button, next_push(cabinet, strength));
        button = sprung_buttons ? button : vec(0, 0);
        Vec2 real = vec_scale(change.cabinet, share);
        Vec2 light = vec_along(spring_step(&cabinet->stick, vec(0, 0)), change.handheld, share);
        jolts[step] = vec_sub(vec(0, 0), vec_add(vec_add(real, button), light));
        if (options->tilt_bob == OUTLANE_BOB_SIMULATED) {
            tilt_swing(tilt, options,
                       vec_along(vec_along(real, button, spec->bob), light, LIGHT_SHARE));
        }
    }
}

void cabinet_step(CabinetMotion *cabinet, Tilt *tilt, const NudgeSpec *spec,
                  const OutlanePlayOptions *options, const NudgeTick *nudge, Controls *controls,
                  Events *events)
{
    int shove_step = 0;
    for (int i = 0; i < nudge->spans->count; i++) {
        Span span = nudge->spans->items[i];
        if (nudge->pressed[i] != SHOVE_NONE && cabinet->cooldown == 0) {
            press_button(cabinet, tilt, options, nudge->pressed[i], events);
            controls->shove = nudge->pressed[i];
            shove_step = span.first;
        }
        if (!stays_still(cabinet, tilt, nudge->changes[i])) {
            sway(cabinet, tilt, spec, options, span, nudge->changes[i], controls->jolt);
        }
    }
    count_stick_toward_tilt(tilt, options, nudge);
    if (spec->model == MODEL_CLASSIC && !tilt->tilted) {
        controls->jolt[shove_step] =
            vec_along(controls->jolt[shove_step], classic_kicks[controls->shove],
                      spec->strength * percent(options->button_nudge));
    }

    Vec2 travel = vec_along(vec_scale(cabinet->travel, TRAVEL_KEPT), nudge->velocity,
                            1.0f / FRAMES_PER_SECOND);
    cabinet->travel = vec_bounded(travel, AT_REST, FARTHEST / 2);
    report_analog_nudge(cabinet, vec_add(nudge->velocity, cabinet->stick.velocity), events);
}

Vec2 cabinet_offset(const CabinetMotion *cabinet, const Nudge *nudge)
{
    Vec2 sprung = vec_add(cabinet->stick.stretch, cabinet->button.stretch);
    return vec_bounded(vec_add(vec_add(nudge->report.lean, cabinet->travel), sprung), 0, FARTHEST);
}

Vec2 cabinet_velocity(const CabinetMotion *cabinet, const Nudge *nudge)
{
    Vec2 sprung = vec_add(cabinet->stick.velocity, cabinet->button.velocity);
    return vec_add(vec_add(nudge->report.cabinet, nudge->report.handheld), sprung);
}

static void sync_spring(Archive *archive, Spring *spring)
{
    archive_vec(archive, &spring->stretch, 2 * FARTHEST);
    archive_vec(archive, &spring->velocity, 2 * FASTEST);
}

void cabinet_sync(Archive *archive, CabinetMotion *cabinet)
{
    sync_spring(archive, &cabinet->stick);
    sync_spring(archive, &cabinet->button);
    archive_u8(archive, &cabinet->shove, SHOVE_UP);
    archive_u8(archive, &cabinet->cooldown, COOLDOWN_STEPS);
    archive_vec(archive, &cabinet->travel, FARTHEST);
    archive_float(archive, &cabinet->peak_speed, 0, PEAK_SPEED_LIMIT);
}
