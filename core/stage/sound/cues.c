/* The sound of each event, by the kind and material of the element that raised it. */
#include "stage/sound/cues.h"

#include "physics/element.h"
#include "table/physics_spec.h"
#include "table/rooms.h"
#include "table/rules.h"
#include "table/species.h"

/* A ball that rests or rolls against something taps it more softly than this. */
#define LEAST_FORCE 0.025f
/* Wider than this is tiring in headphones, and loses too much in a single speaker. */
#define TABLE_PAN 0.6f
/* A hard knock rings higher than a tap. */
#define FORCE_CENTS 300
#define MEDIUM_POINTS 1000
#define LARGE_POINTS 10000
/* A switch is heard even when a ball only creeps on to it. */
#define SOFTEST_SWITCH 0.45f
/* A build-up's beats grow louder, and rise by an octave. */
#define SOFTEST_BEAT 0.55f
#define BUILD_UP_CENTS 1200
/* A reel's pawl is a smaller coil than a flipper's. */
#define REEL_CENTS 700
#define REEL_GAIN 1.3f

static const Cue material_cues[BASE_MATERIAL_COUNT] = {
    [MATERIAL_METAL] = CUE_HIT_METAL,     [MATERIAL_WOOD] = CUE_HIT_WOOD,
    [MATERIAL_PLASTIC] = CUE_HIT_PLASTIC, [MATERIAL_RUBBER] = CUE_HIT_RUBBER,
    [MATERIAL_TARGET] = CUE_HIT_PLASTIC,  [MATERIAL_FLIPPER] = CUE_HIT_RUBBER,
};

static const struct {
    Source source;
    CueResponse response;
} event_responses[EVENT_TYPE_COUNT] = {
    [EVENT_ENTER] = {SOURCE_MACHINE, {CUE_RAMP_ENTER, LOUDNESS_SWITCH}},
    [EVENT_EJECT] = {SOURCE_MACHINE, {CUE_EJECT}},
    [EVENT_FLIP] = {SOURCE_MACHINE, {CUE_FLIPPER}},
    [EVENT_RELEASE] = {SOURCE_MACHINE, {CUE_FLIPPER_DOWN}},
    [EVENT_SERVE] = {SOURCE_MACHINE, {CUE_SERVE}},
    [EVENT_LAUNCH] = {SOURCE_MACHINE, {CUE_LAUNCH, LOUDNESS_SWITCH}},
    [EVENT_DRAIN] = {SOURCE_MACHINE, {CUE_DRAIN}},
    [EVENT_DIE] = {SOURCE_MACHINE, {CUE_CREATURE_DEATH}},
    [EVENT_IMPACT] = {SOURCE_MACHINE, {CUE_HIT_BALL, LOUDNESS_KNOCK}},
    [EVENT_LAND] = {SOURCE_MACHINE, {CUE_LAND, LOUDNESS_SWITCH}},
    [EVENT_NUDGE] = {SOURCE_MACHINE, {CUE_NUDGE, LOUDNESS_STRENGTH}},
    [EVENT_ROD] = {SOURCE_MACHINE, {CUE_PLUNGER, LOUDNESS_STRENGTH}},
    [EVENT_BALL_SEARCH] = {SOURCE_MACHINE, {CUE_EJECT}},
    [EVENT_POINTS] = {SOURCE_MACHINE, {CUE_SCORE_SMALL}},
    [EVENT_TILT_WARNING] = {SOURCE_GAME, {CUE_TILT_WARNING}},
    [EVENT_TILT] = {SOURCE_GAME, {CUE_TILT}},
    [EVENT_SOUND] = {SOURCE_GAME},
    [EVENT_GAME_START] = {SOURCE_GAME, {CUE_GAME_START}},
    [EVENT_PLAYER_ADDED] = {SOURCE_GAME, {CUE_PLAYER_ADDED}},
    [EVENT_BALL_SAVED] = {SOURCE_GAME, {CUE_BALL_SAVED}},
    [EVENT_EXTRA_BALL] = {SOURCE_GAME, {CUE_EXTRA_BALL}},
    [EVENT_SPECIAL] = {SOURCE_GAME, {CUE_KNOCKER}},
    [EVENT_BALL_TAKEN] = {SOURCE_MACHINE, {CUE_DRAIN}},
    [EVENT_REEL] = {SOURCE_MACHINE, {CUE_FLIPPER_DOWN}},
    [EVENT_BONUS_COUNT] = {SOURCE_GAME, {CUE_BONUS_COUNT}},
    [EVENT_MATCH] = {SOURCE_GAME, {CUE_MATCH}},
    [EVENT_GAME_OVER] = {SOURCE_GAME, {CUE_GAME_OVER}},
    [EVENT_MOMENT] = {SOURCE_GAME},
    [EVENT_BUILD_UP_BEAT] = {SOURCE_GAME, {CUE_BUILD_UP_BEAT}},
    [EVENT_BUILD_UP_OVER] = {SOURCE_GAME, {CUE_BUILD_UP_OVER}},
    [EVENT_MENU_MOVE] = {SOURCE_MENU, {CUE_MENU_MOVE}},
    [EVENT_MENU_CONFIRM] = {SOURCE_MENU, {CUE_MENU_CONFIRM}},
    [EVENT_MENU_BACK] = {SOURCE_MENU, {CUE_MENU_BACK}},
    [EVENT_COUNTDOWN] = {SOURCE_MENU, {CUE_COUNTDOWN}},
    [EVENT_HIGH_SCORE] = {SOURCE_MENU, {CUE_HIGH_SCORE}},
};

float cue_force(const Table *table, float speed)
{
    float hard = model_traits[table ? table->model : MODEL_CLASSIC].hard_speed;
    return clampf(speed / hard, 0, 1);
}

float cue_pan(const Table *table, Vec2 at)
{
    float middle = maxf(table->mirror_x, 1);
    float centre = room_centre(table, maxi(room_at(table, at), 0));
    return TABLE_PAN * clampf((at.x - centre) / middle, -1, 1);
}

static const Element *subject_of(const Table *table, const Event *event)
{
    bool from_element = table && event->type <= EVENT_LOST && event->subject != NONE;
    return from_element ? &table->elements.items[event->subject] : NULL;
}

/* Entering a zone makes no sound, and nor does meeting a flipper in the mask model. */
static bool is_silent(const Table *table, const Element *element, EventType type)
{
    if (type == EVENT_ENTER) {
        return element_traits(element)->body != BODY_LAYER;
    }
    return type == EVENT_IMPACT && element->type == ELEMENT_FLIPPER &&
           table_model(table)->coarse_impacts;
}

static CueResponse response_to(const Table *table, const Event *event)
{
    CueResponse response = event_responses[event->type].response;
    const Element *element = subject_of(table, event);
    if (element && event->type == EVENT_HIT) {
        response = element_traits(element)->hit_sound;
    } else if (element && event->type == EVENT_MOVE) {
        response.cue = element_traits(element)->move_sound;
    } else if (element && is_silent(table, element, event->type)) {
        response.cue = CUE_SILENCE;
    } else if (element && event->type == EVENT_MADE && element->type == ELEMENT_CAPTIVE) {
        response.cue = CUE_TARGET;
    } else if (element && event->type == EVENT_IMPACT && element->type != ELEMENT_CAPTIVE) {
        response.cue = material_cues[table->physics->materials.items[element->material].like];
    } else if (event->type == EVENT_POINTS && event->strength >= MEDIUM_POINTS) {
        response.cue = event->strength >= LARGE_POINTS ? CUE_SCORE_LARGE : CUE_SCORE_MEDIUM;
    } else if (event->type == EVENT_MOMENT) {
        response.cue = (Cue)(CUE_MOMENT_SMALL + (int)event->strength - MOMENT_SMALL);
    } else if (event->type == EVENT_MATCH && event->strength > 0) {
        response.cue = CUE_KNOCKER;
    }
    return response;
}

static void scale_by_strength(SoundRequest *request, const Table *table, CueLoudness loudness,
                              float strength)
{
    float force = cue_force(table, strength);
    /* force^0.75: between linear and a square root, which keeps light taps audible. */
    float knock = sqrtf(force * sqrtf(force));
    if (loudness == LOUDNESS_SWITCH) {
        request->gain = lerpf(SOFTEST_SWITCH, 1, sqrtf(force));
    } else if (loudness == LOUDNESS_STRENGTH) {
        request->gain = clampf(strength, 0, 1);
    } else if (loudness == LOUDNESS_KNOCK) {
        request->gain = knock;
        request->cents = roundi(FORCE_CENTS * (knock - 0.5f));
        request->sound = force < LEAST_FORCE ? NULL : request->sound;
    }
}

/* The index of the sound that a creature's species has for the event, or NONE. */
static int species_sound(const Table *table, const Event *event)
{
    const Element *element = subject_of(table, event);
    if (!element || element->type != ELEMENT_CREATURE) {
        return NONE;
    }
    const Species *species = &table->species.items[event->species];
    return event->type == EVENT_HIT   ? species->hit_sound.index
           : event->type == EVENT_DIE ? species->death_sound.index
                                      : NONE;
}

SoundRequest cue_for_event(const Table *table, const Event *event)
{
    const SoundBank *bank = bank_of(table);
    CueResponse response = response_to(table, event);
    SoundRequest request = {bank->cues[response.cue], event_responses[event->type].source,
                            .gain = 1};
    bool names_sound = event->type == EVENT_SOUND || event->type == EVENT_REEL;
    if (names_sound && event->subject >= 0 && event->subject < bank->sounds.count) {
        request.sound = &bank->sounds.items[event->subject];
    } else if (event->type == EVENT_REEL) {
        request.cents = REEL_CENTS;
        request.gain = REEL_GAIN;
    }
    if (species_sound(table, event) != NONE) {
        request.sound = &bank->sounds.items[species_sound(table, event)];
    }
    if (table && event->type <= EVENT_LOST) {
        request.pan = cue_pan(table, event->at);
    }
    if (event->type == EVENT_BUILD_UP_BEAT) {
        request.gain = lerpf(SOFTEST_BEAT, 1, event->strength);
        request.cents = roundi(BUILD_UP_CENTS * event->strength);
    }
    scale_by_strength(&request, table, response.loudness, event->strength);
    return request;
}
