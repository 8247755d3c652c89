/* How a table describes an instrument. */
#include "table/instrument.h"

#include "base/maths.h"
#include "format/reader.h"
#include "load/sound/records.h"

/* The shortest release that does not click. */
#define LEAST_RELEASE 0.02f

const NameSpace instrument_names = {.noun = "instrument"};

static bool finish_layer(Reader *reader, const Node *node, void *out)
{
    Layer *layer = out;
    if ((layer->wave == WAVE_ORGAN) != (layer->harmonics.count > 0)) {
        return reader_error(reader, reader_place(node, "harmonics"),
                            "expected \"harmonics\" and the wave \"organ\" together");
    }
    if (layer->sustain > 0 || layer->release > 0) {
        layer->release = maxf(layer->release, LEAST_RELEASE);
    }
    float detuning = power_of_two(layer->detune / (12 * CENTS_PER_KEY));
    layer->frequency = layer->hz * layer->ratio * detuning;
    layer->gain = gain_of_decibels(layer->level);
    layer->overshoot = power_of_two(layer->bend / 12) - 1;
    return true;
}

static const char *const wave_keywords[] = {"sine", "triangle", "saw",   "pulse", "pluck",
                                            "fm",   "organ",    "noise", NULL};

static const Field layer_fields[] = {
    {"wave", FIELD_KEYWORD, offsetof(Layer, wave), "What the layer plays.",
     .keywords = wave_keywords},
    {"ratio", FIELD_NUMBER, offsetof(Layer, ratio), "Its frequency as a multiple of the note's.",
     .fallback = 1, .min = 0.125, .max = 32},
    {"hz", FIELD_NUMBER, offsetof(Layer, hz),
     "For drums: its frequency, or the middle of its band of noise, when the note is C5.",
     .fallback = (double)NATURAL_HZ, .min = 20, .max = 16000},
    {"detune", FIELD_NUMBER, offsetof(Layer, detune),
     "Cents sharp; a few make it shimmer against another layer.", .min = -100, .max = 100},
    {"level", FIELD_NUMBER, offsetof(Layer, level), "Its loudness in decibels.", .min = -60,
     .max = 12},
    {"width", FIELD_NUMBER, offsetof(Layer, width),
     "A pulse's duty, or how far along its string a pluck is; less is thinner.", .fallback = 0.5,
     .min = 0.05, .max = 0.5},
    {"cutoff", FIELD_NUMBER, offsetof(Layer, cutoff),
     "The harmonic above which a low-pass filter dulls the wave.", .fallback = 128, .min = 1,
     .max = 128},
    {"resonance", FIELD_NUMBER, offsetof(Layer, resonance),
     "The filter's Q: more makes the cutoff ring, or a band of noise narrow.", .fallback = 0.7,
     .min = 0.3, .max = 30},
    {"modulator", FIELD_INTEGER, offsetof(Layer, modulator),
     "The harmonic that modulates an fm wave.", .fallback = 1, .min = 1, .max = 14},
    {"depth", FIELD_NUMBER, offsetof(Layer, depth),
     "An fm wave's modulation index; more is brighter.", .fallback = 2, .max = 8},
    {"harmonics", FIELD_NUMBER, offsetof(Layer, harmonics),
     "The strength of each harmonic of an organ wave, from the first.", .max = 1,
     .shape = FIELD_LIST, .most = 32},
    {"attack", FIELD_NUMBER, offsetof(Layer, attack), "Seconds to reach full strength.",
     .fallback = 0.002, .min = 0.0002, .max = 5},
    {"decay", FIELD_NUMBER, offsetof(Layer, decay), "Seconds to fall from there to the sustain.",
     .fallback = 0.5, .min = 0.004, .max = 10},
    {"sustain", FIELD_NUMBER, offsetof(Layer, sustain),
     "The share of its strength that lasts while the note is held.", .max = 1},
    {"release", FIELD_NUMBER, offsetof(Layer, release),
     "Seconds to die away after the note; with neither this nor sustain, it rings on.", .max = 5},
    {"bend", FIELD_NUMBER, offsetof(Layer, bend),
     "Semitones above its pitch at which it starts, as a drum does; negative scoops up.",
     .min = -36, .max = 36},
    {"bend_time", FIELD_NUMBER, offsetof(Layer, bend_time), "Seconds in which the bend halves.",
     .fallback = 0.02, .min = 0.002, .max = 2},
    {NULL},
};

static const Record layer_record = {
    .name = "layer",
    .help = "One wave of an instrument, with its own pitch and envelope.",
    .size = sizeof(Layer),
    .fields = layer_fields,
    .finish = finish_layer,
};

static bool finish_instrument(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    (void)node;
    Instrument *instrument = out;
    for (int i = 0; i < instrument->layers.count; i++) {
        instrument->layers.items[i].gain *= gain_of_decibels(instrument->level);
    }
    return true;
}

static const Field instrument_fields[] = {
    {"layers", FIELD_RECORD, offsetof(Instrument, layers), "The waves that sound together.",
     .required = true, .shape = FIELD_LIST, .most = MAX_LAYERS, .record = &layer_record},
    {"level", FIELD_NUMBER, offsetof(Instrument, level), "Decibels added to every layer.",
     .min = -60, .max = 12},
    {"glide", FIELD_NUMBER, offsetof(Instrument, glide),
     "Seconds that a slide such as C5>E5 takes, if the note is that long.", .fallback = 0.08,
     .min = 0.01, .max = 10},
    {"vibrato", FIELD_NUMBER, offsetof(Instrument, vibrato), "Cents by which its pitch wavers.",
     .max = 300},
    {"vibrato_rate", FIELD_NUMBER, offsetof(Instrument, vibrato_rate), "Wavers in a second.",
     .fallback = 5.5, .min = 0.2, .max = 30},
    {"vibrato_delay", FIELD_NUMBER, offsetof(Instrument, vibrato_delay),
     "Seconds over which the vibrato grows.", .fallback = 0.3, .min = 0.01, .max = 5},
    {NULL},
};

const Record instrument_record = {
    .name = "instrument",
    .help = "A voice for notes to be played in.",
    .size = sizeof(Instrument),
    .fields = instrument_fields,
    .finish = finish_instrument,
};
