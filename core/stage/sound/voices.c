/* Starts, ages and steals voices. None is ever cut off: it ends in silence, or it fades. */
#include "stage/sound/voices.h"

#include "base/vec.h"

/* Each bus's share; the rest of MAX_VOICES is room for stolen voices to fade in. */
#define BUS_VOICES 22
#define HIGHEST_CENTS (HIGHEST_KEY * CENTS_PER_KEY)
#define OLDEST_VOICE (2 * MAX_NOTE_SAMPLES)
/* Unrelated waves seldom peak together: their sum stays under this times their root sum square. */
#define CREST 1.5f

uint16_t gain_to_fixed(float gain) { return (uint16_t)clampf(gain * UNIT_GAIN, 0, UINT16_MAX); }

int16_t pan_to_fixed(float pan) { return (int16_t)(clampf(pan, -1, 1) * FULL_PAN); }

static bool has_ended(const Voice *voice, const SoundBank *bank)
{
    const Instrument *instrument = &bank->instruments.items[voice->instrument];
    for (int i = 0; i < instrument->layers.count; i++) {
        if (voice->age < layer_life(&instrument->layers.items[i], voice->length)) {
            return voice->fade > FADE_FRAMES;
        }
    }
    return true;
}

void voices_advance(Voices *voices, const SoundBank *bank)
{
    int kept = 0;
    for (int i = 0; i < voices->count; i++) {
        Voice voice = voices->items[i];
        voice.age += AUDIO_FRAME_SAMPLES;
        voice.fade = (uint8_t)(voice.fade ? voice.fade + 1 : 0);
        if (!has_ended(&voice, bank)) {
            voices->items[kept++] = voice;
        }
    }
    for (int i = kept; i < voices->count; i++) {
        voices->items[i] = (Voice){0};
    }
    voices->count = (uint8_t)kept;
}

/* The greatest amplitude that the voice will reach from now on. */
static float voice_peak(const Voice *voice, const SoundBank *bank)
{
    const Instrument *instrument = &bank->instruments.items[voice->instrument];
    float sum = 0;
    for (int i = 0; i < instrument->layers.count; i++) {
        const Layer *layer = &instrument->layers.items[i];
        sum += layer_envelope(layer, maxi(voice->age, layer_attack(layer)), voice->length);
    }
    return sum * gain_from_fixed(voice->gain);
}

static bool is_playing_on(const Voice *voice, Bus bus) { return voice->bus == bus && !voice->fade; }

static void make_room(Voices *voices, const SoundBank *bank, Bus bus)
{
    int playing = 0;
    for (int i = 0; i < voices->count; i++) {
        playing += is_playing_on(&voices->items[i], bus);
    }
    Voice *quietest = NULL;
    float least = 0;
    for (int i = 0; playing >= BUS_VOICES && i < voices->count; i++) {
        if (is_playing_on(&voices->items[i], bus)) {
            float peak = voice_peak(&voices->items[i], bank);
            if (!quietest || peak < least) {
                quietest = &voices->items[i];
                least = peak;
            }
        }
    }
    if (quietest) {
        quietest->fade = 1;
    }
}

static int16_t cents_of(int key, int shift)
{
    return (int16_t)clampi(key * CENTS_PER_KEY + shift, 0, HIGHEST_CENTS);
}

void voices_start(Voices *voices, const SoundBank *bank, const Note *note, NoteStyle style,
                  int32_t delay)
{
    if (voices->count == MAX_VOICES) {
        return;
    }
    make_room(voices, bank, style.bus);
    voices->serial++;
    voices->items[voices->count++] = (Voice){
        .age = -delay,
        .length = note->length,
        .cents = cents_of(note->key, style.cents),
        .from_cents = cents_of(note->from_key, style.cents),
        .pan = pan_to_fixed(style.pan),
        .gain = gain_to_fixed(style.gain * gain_of_decibels(note->accent)),
        .instrument = note->instrument,
        .bus = (uint8_t)style.bus,
        .seed = voices->serial,
    };
}

void voices_fade(Voices *voices, Bus bus)
{
    for (int i = 0; i < voices->count; i++) {
        if (is_playing_on(&voices->items[i], bus)) {
            voices->items[i].fade = 1;
        }
    }
}

float voices_peak(const Voices *voices, const SoundBank *bank, Bus bus)
{
    float sum = 0;
    float squares = 0;
    for (int i = 0; i < voices->count; i++) {
        if (voices->items[i].bus == bus) {
            float peak = voice_peak(&voices->items[i], bank);
            sum += peak;
            squares += peak * peak;
        }
    }
    return minf(sum, CREST * sqrtf(squares));
}

void voices_sync(Archive *archive, Voices *voices, const SoundBank *bank)
{
    archive_u8(archive, &voices->serial, UINT8_MAX);
    archive_u8(archive, &voices->count, MAX_VOICES);
    for (int i = 0; i < voices->count; i++) {
        Voice *voice = &voices->items[i];
        archive_i32(archive, &voice->age, -AUDIO_FRAME_SAMPLES, OLDEST_VOICE);
        archive_i32(archive, &voice->length, 0, MAX_NOTE_SAMPLES);
        archive_require(archive, voice->age % AUDIO_GRAIN == 0 && voice->length % AUDIO_GRAIN == 0);
        archive_i16(archive, &voice->cents, 0, HIGHEST_CENTS);
        archive_i16(archive, &voice->from_cents, 0, HIGHEST_CENTS);
        archive_i16(archive, &voice->pan, -FULL_PAN, FULL_PAN);
        archive_u16(archive, &voice->gain, UINT16_MAX);
        archive_u8(archive, &voice->instrument, bank->instruments.count - 1);
        archive_u8(archive, &voice->bus, BUS_COUNT - 1);
        archive_u8(archive, &voice->fade, FADE_FRAMES);
        archive_u8(archive, &voice->seed, UINT8_MAX);
    }
}
