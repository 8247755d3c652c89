/* Fades from mood to mood, and lays a moment's light over the result. */
#include "stage/effects/lighting.h"

#include "stage/effects/pace.h"
#include "table/effects_spec.h"

#define MOST_FADE_FRAMES (10 * FRAMES_PER_SECOND + FADE_STEP_FRAMES)
#define STROBE_FRAMES 3

/* The light from one frame of a moment on. */
typedef struct LightCue {
    int from;
    float level; /* below 1, the most that the table has; from 1 up, the least */
    float haze;  /* of the banners' colour */
} LightCue;

/* Each cue redraws the whole table, so there are few. Both lists end with the usual light. */
static const LightCue medium_cues[] = {{0, 1.25f, 0.2f}, {5, 0.58f, 0}, {74, 0.8f, 0}, {82}};
static const LightCue large_cues[] = {{0, 1.3f, 0.3f},
                                      {4, 0.26f, 0},
                                      {BUILD_UP_FRAMES - RELEASE_FRAMES / 2, 0.6f, 0},
                                      {BUILD_UP_FRAMES, 1.4f, 0.22f},
                                      {BUILD_UP_FRAMES + 7}};

static int channel_of(Colour colour, int channel)
{
    return (int)(colour >> (24 - 8 * channel) & 255);
}

static const Mood *mood_of(const Table *table, int number)
{
    return &table->effects->moods.items[number - 1];
}

static Tint tint_of(const Table *table, int number)
{
    Tint tint = NO_TINT;
    for (int i = 0; number > 0 && i < 3; i++) {
        const Mood *mood = mood_of(table, number);
        float channel = (float)channel_of(mood->colour, i);
        tint.boost[i] = (int8_t)(roundi(mood->level * channel * FULL_GAIN / 255) - FULL_GAIN);
        tint.lift[i] = (uint8_t)roundi(mood->haze * channel);
    }
    return tint;
}

/* One step of a fade that has that many to go. */
static Tint faded(Tint from, Tint to, int steps)
{
    for (int i = 0; i < 3; i++) {
        from.boost[i] = (int8_t)(from.boost[i] + (to.boost[i] - from.boost[i]) / steps);
        from.lift[i] = (uint8_t)(from.lift[i] + (to.lift[i] - from.lift[i]) / steps);
    }
    return from;
}

/* Its level is 0 if the moment leaves the light alone. */
static LightCue moment_cue(const Moment *moment)
{
    if (moment->size < MOMENT_MEDIUM) {
        return (LightCue){0};
    }
    bool large = moment->size == MOMENT_LARGE;
    const LightCue *cue = large ? large_cues : medium_cues;
    const LightCue *last = cue + (large ? COUNT_OF(large_cues) : COUNT_OF(medium_cues)) - 1;
    while (cue < last && cue[1].from <= moment->age) {
        cue++;
    }
    return *cue;
}

static Tint under_cue(Tint tint, LightCue cue, Colour colour)
{
    int level = roundi(cue.level * FULL_GAIN);
    int brightest =
        maxi(maxi(tint_gain(tint, 0), tint_gain(tint, 1)), maxi(tint_gain(tint, 2), level));
    for (int i = 0; i < 3 && level > 0; i++) {
        int gain = level < FULL_GAIN ? tint_gain(tint, i) * level / brightest
                                     : maxi(tint_gain(tint, i), level);
        int lift = tint.lift[i] * level / brightest;
        tint.boost[i] = (int8_t)(gain - FULL_GAIN);
        tint.lift[i] = (uint8_t)maxi(lift, roundi(cue.haze * (float)channel_of(colour, i)));
    }
    return tint;
}

static int wanted_mood(Lighting *lighting, const GameState *game, const Events *events)
{
    lighting->timed_left = maxi(lighting->timed_left - STEPS_PER_FRAME, 0);
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type == EVENT_MOOD) {
            lighting->timed_mood = (uint8_t)(events->items[i].subject + 1);
            lighting->timed_left = (int32_t)events->items[i].strength;
        }
    }
    if (lighting->timed_left == 0 || game->phase != GAME_BALL) {
        lighting->timed_mood = 0;
        lighting->timed_left = 0;
    }
    return lighting->timed_mood > 0 ? lighting->timed_mood : game->rules.outputs.mood + 1;
}

/* The calm light has a moment's dimming but not its flashes. */
static void step_calm(Lighting *lighting, const Moment *moment, int clock)
{
    if (clock % CALM_FRAMES == 0) {
        LightCue cue = moment_cue(moment);
        cue = (LightCue){.level = cue.level < 1 ? cue.level : 0};
        lighting->calm_target = under_cue(lighting->tint, cue, 0);
    }
    int steps = (CALM_FRAMES - clock % CALM_FRAMES) / FADE_STEP_FRAMES;
    lighting->calm = faded(lighting->calm, lighting->calm_target, steps);
}

void lighting_step(Lighting *lighting, const Table *table, const GameState *game,
                   const Events *events, int clock)
{
    int mood = wanted_mood(lighting, game, events);
    if (mood != lighting->mood) {
        float seconds = mood_of(table, mood > 0 ? mood : lighting->mood)->fade;
        lighting->fade_left = (uint16_t)maxi(roundi(seconds * FRAMES_PER_SECOND), 1);
        lighting->mood = (uint8_t)mood;
    }
    if (clock % FADE_STEP_FRAMES != 0) {
        return;
    }
    if (lighting->fade_left > 0) {
        int steps = (lighting->fade_left + FADE_STEP_FRAMES - 1) / FADE_STEP_FRAMES;
        lighting->tint = faded(lighting->tint, tint_of(table, mood), steps);
        lighting->fade_left = (uint16_t)maxi(lighting->fade_left - FADE_STEP_FRAMES, 0);
    }
    step_calm(lighting, &game->moment, clock);
}

static bool strobe_is_on(const Lighting *lighting, const Table *table, int clock)
{
    float rate = lighting->mood > 0 ? mood_of(table, lighting->mood)->strobe : 0;
    return rate > 0 && clock % roundi(FRAMES_PER_SECOND / maxf(rate, 0.1f)) < STROBE_FRAMES;
}

Tint lighting_tint(const Lighting *lighting, const Table *table, const GameState *game, int clock,
                   bool calm)
{
    if (calm) {
        return lighting->calm;
    }
    LightCue cue = moment_cue(&game->moment);
    bool flashes = cue.level == 0 && strobe_is_on(lighting, table, clock);
    return flashes ? NO_TINT : under_cue(lighting->tint, cue, table->effects->banner_colour);
}

void lighting_sync(Archive *archive, Lighting *lighting, const Table *table)
{
    int last = table->effects->moods.count;
    archive_u8(archive, &lighting->timed_mood, last);
    archive_i32(archive, &lighting->timed_left, 0, MAX_STEPS);
    archive_u8(archive, &lighting->mood, last);
    archive_u16(archive, &lighting->fade_left, MOST_FADE_FRAMES);
    archive_bytes(archive, &lighting->tint, sizeof(Tint));
    archive_bytes(archive, &lighting->calm, sizeof(Tint));
    archive_bytes(archive, &lighting->calm_target, sizeof(Tint));
}
