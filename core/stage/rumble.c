/* Each motor holds an energy that events add to and that dies away, so pulses run together. */
#include "stage/rumble.h"

#include "physics/element.h"
#include "stage/sound/cues.h"

#define FULL 65535
/* What is left after a frame: a pulse lasts 50 to 100 ms, enough for a motor to spin up. */
#define STRONG_KEPT 0.72f
#define WEAK_KEPT 0.62f
/* Below this a motor stops, in place of buzzing on. */
#define LEAST_ENERGY 0.1f
/* Some pads ignore levels under 0.3, so even the faintest pulse starts from there. */
#define LEAST_LEVEL 0.3f
/* A motor that is only on or off needs this much energy at full strength: more than a flip's. */
#define SWITCH_ENERGY 0.48f
/* Only hits harder than this share of a hard shot are felt. */
#define FELT_FORCE 0.3f
#define SOFTEST_BEAT 0.55f

static const RumblePulse event_pulses[EVENT_TYPE_COUNT] = {
    [EVENT_FLIP] = {0.15f, 0.45f},       [EVENT_EJECT] = {0.5f, 0.3f},
    [EVENT_LAUNCH] = {0.55f, 0.4f},      [EVENT_SERVE] = {0, 0.3f},
    [EVENT_DRAIN] = {0.4f, 0},           [EVENT_LAND] = {0.25f, 0.25f},
    [EVENT_DIE] = {0.4f, 0.3f},          [EVENT_IMPACT] = {0.5f, 0.7f},
    [EVENT_NUDGE] = {0.8f, 0.2f},        [EVENT_TILT] = {1, 1},
    [EVENT_EXTRA_BALL] = {1, 0.6f},      [EVENT_SPECIAL] = {1, 0.6f},
    [EVENT_TILT_WARNING] = {0.6f, 0.6f}, [EVENT_BUILD_UP_BEAT] = {0.9f, 0.6f},
};

static RumblePulse pulse_of(const Table *table, const Event *event)
{
    if (table && event->type == EVENT_HIT && event->subject != NONE) {
        return element_traits(&table->elements.items[event->subject])->hit_rumble;
    }
    float share = 1;
    if (event->type == EVENT_IMPACT) {
        float force = cue_force(table, event->strength);
        share = force > FELT_FORCE ? force : 0;
    } else if (event->type == EVENT_BUILD_UP_BEAT) {
        share = lerpf(SOFTEST_BEAT, 1, event->strength);
    } else if (event->type == EVENT_NUDGE) {
        share = clampf(event->strength, 0, 1);
    }
    RumblePulse pulse = event_pulses[event->type];
    return (RumblePulse){pulse.strong * share, pulse.weak * share};
}

/* A small moment is two light taps, and a medium one three heavy ones. A large one begins and ends
   with a long shudder, and has its build-up's beats between. */
static RumblePulse moment_pulse(const Moment *moment)
{
    int age = moment->age;
    if (moment->size == MOMENT_SMALL && age % 8 < 2 && age < 16) {
        return (RumblePulse){0, 0.6f};
    }
    if (moment->size == MOMENT_MEDIUM && age % 14 < 4 && age < 42) {
        return (RumblePulse){0.8f, 0.4f};
    }
    bool shudders = age < 12 || (age >= BUILD_UP_FRAMES && age < BUILD_UP_FRAMES + 36);
    return moment->size == MOMENT_LARGE && shudders ? (RumblePulse){1, 1} : (RumblePulse){0};
}

/* Combines two levels into one that is above both but never above 1. */
static float add_pulse(float energy, float pulse) { return energy + pulse * (1 - energy); }

static uint16_t to_fixed(float energy)
{
    return (uint16_t)(energy < LEAST_ENERGY ? 0 : minf(energy, 1) * FULL);
}

void rumble_step(RumbleState *rumble, const Table *table, const Events *events,
                 const Moment *moment)
{
    RumblePulse held = moment ? moment_pulse(moment) : (RumblePulse){0};
    float strong = add_pulse(STRONG_KEPT * (float)rumble->strong / FULL, held.strong);
    float weak = add_pulse(WEAK_KEPT * (float)rumble->weak / FULL, held.weak);
    bool knock = false;
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type == EVENT_IMPACT && table && table_model(table)->coarse_impacts) {
            knock = true;
            continue;
        }
        RumblePulse pulse = pulse_of(table, &events->items[i]);
        strong = add_pulse(strong, pulse.strong);
        weak = add_pulse(weak, pulse.weak);
    }
    *rumble = (RumbleState){to_fixed(strong), to_fixed(weak), knock};
}

static uint16_t level_of(uint16_t energy, int strength)
{
    if (energy == 0 || strength <= 0) {
        return 0;
    }
    float share = minf((float)energy / FULL * (float)strength / 100, 1);
    return (uint16_t)(lerpf(LEAST_LEVEL, 1, share) * FULL);
}

void rumble_levels(const RumbleState *rumble, int strength, uint16_t levels[2])
{
    levels[0] = level_of(rumble->strong, strength);
    levels[1] = level_of(rumble->knock ? FULL : rumble->weak, strength);
}

/* Such a motor cannot run more softly, so a lower strength leaves out more pulses and shortens the
   rest. */
bool rumble_switch(const RumbleState *rumble, int strength)
{
    float energy = (float)(rumble->knock ? FULL : maxi(rumble->strong, rumble->weak)) / FULL;
    return energy > lerpf(1, SWITCH_ENERGY, (float)strength / 100);
}

void rumble_sync(Archive *archive, RumbleState *rumble)
{
    archive_u16(archive, &rumble->strong, FULL);
    archive_u16(archive, &rumble->weak, FULL);
    archive_bool(archive, &rumble->knock);
}
