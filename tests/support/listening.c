/* A tape recorder and meters for the sound tests. The meters use libm, not the engine's maths. */
#include "support/listening.h"

#include <string.h>

#include "autoplay/player.h"
#include "base/text.h"
#include "load/sound/builtin.h"
#include "support/check.h"
#include "support/tables.h"

#define BARE_TABLE                                                                                 \
    "{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}], `sound`:\n%s}"
#define TURN 6.283185307179586
#define FULL_SCALE 32768.0
#define SPEAKER_HZ 400
#define BURST_SAMPLES (AUDIO_RATE / 20)

SoundRig *sound_rig_open(const Table *table)
{
    SoundRig *rig = calloc(1, sizeof *rig);
    require(rig);
    rig->table = table;
    rig->mixer = mixer_create(table);
    require(rig->mixer);
    rig->options = outlane_default_options().view;
    if (table) {
        machine_init(&rig->machine, table);
    }
    sound_rig_clear(rig);
    return rig;
}

static char *bare_table(const char *section)
{
    size_t size = strlen(section) + sizeof BARE_TABLE;
    char *json = malloc(size);
    require(json);
    text_format(json, size, BARE_TABLE, section);
    return json;
}

SoundRig *sound_rig_with_sound(const char *section)
{
    char *json = bare_table(section);
    Table *table = table_from_text(json);
    free(json);
    SoundRig *rig = sound_rig_open(table);
    rig->own_table = table;
    return rig;
}

OutlaneDiagnostic sound_error(const char *section)
{
    char *json = bare_table(section);
    OutlaneDiagnostic error = table_error(json);
    free(json);
    return error;
}

void sound_rig_close(SoundRig *rig)
{
    mixer_free(rig->mixer);
    table_free(rig->own_table);
    free(rig->tape);
    free(rig);
}

void sound_rig_clear(SoundRig *rig)
{
    audio_reset(&rig->audio);
    rig->length = 0;
}

void sound_rig_record(SoundRig *rig)
{
    if (rig->length == rig->capacity) {
        rig->capacity = 2 * rig->capacity + AUDIO_FRAME_SAMPLES;
        int16_t *longer = realloc(rig->tape, 2 * sizeof *longer * (size_t)rig->capacity);
        require(longer);
        rig->tape = longer;
    }
    mixer_render(rig->mixer, &rig->audio, &rig->options, rig->tape + 2 * rig->length);
    rig->length += AUDIO_FRAME_SAMPLES;
    rig->events.count = 0;
}

void sound_rig_run(SoundRig *rig, int frames)
{
    for (int i = 0; i < frames; i++) {
        audio_step(&rig->audio, rig->table, &rig->machine, &rig->events, rig->mode);
        sound_rig_record(rig);
    }
}

void sound_rig_play_tune(SoundRig *rig, int tune, int frames)
{
    for (int i = 0; i < frames; i++) {
        AudioInputs inputs = {.tune = tune, .mode = rig->mode};
        audio_perform(&rig->audio, rig->table, inputs, &rig->events);
        sound_rig_record(rig);
    }
}

void sound_rig_play_game(SoundRig *rig, uint32_t seed, int frames)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Player player;
    player_reset(&player, PLAYER_REFERENCE, seed);
    machine_start(&rig->machine, rig->table, seed, &rig->events);
    for (int i = 0; i < frames && rig->machine.game.phase != GAME_OVER; i++) {
        OutlanePad pad = player_step(&player, rig->table, &rig->machine);
        machine_step(&rig->machine, rig->table, &options, pad, (OutlaneSensor){0}, MOTION_ALL,
                     &rig->events);
        sound_rig_run(rig, 1);
    }
}

static int piece_named(const Piece *pieces, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(pieces[i].name, name) == 0) {
            return i;
        }
    }
    check_fail("there is no sound or tune called %s", name);
}

void sound_rig_ask(SoundRig *rig, const char *sound)
{
    const SoundBank *bank = bank_of(rig->table);
    int index = piece_named(bank->sounds.items, bank->sounds.count, sound);
    events_add(&rig->events, (Event){.type = EVENT_SOUND, .subject = index, .ball = NONE});
}

int sound_rig_tune(const SoundRig *rig, const char *name)
{
    return piece_named(rig->table->sound->tunes.items, rig->table->sound->tunes.count, name);
}

static double sample_at(const SoundRig *rig, Channel channel, int at)
{
    const int16_t *pair = rig->tape + 2 * at;
    return (channel == CHANNEL_MONO ? (pair[0] + pair[1]) / 2.0 : pair[channel]) / FULL_SCALE;
}

static int index_at(const SoundRig *rig, double seconds)
{
    int at = (int)(seconds * AUDIO_RATE);
    require(at <= rig->length);
    return at;
}

static double decibels(double power) { return 10 * log10(power + 1e-15); }

double tape_peak(const SoundRig *rig)
{
    int peak = 0;
    for (int i = 0; i < 2 * rig->length; i++) {
        peak = maxi(peak, abs(rig->tape[i]));
    }
    return decibels(pow(peak / FULL_SCALE, 2));
}

double tape_level(const SoundRig *rig, Channel channel, double from, double to)
{
    int first = index_at(rig, from);
    int last = index_at(rig, to);
    double sum = 0;
    for (int i = first; i < last; i++) {
        double sample = sample_at(rig, channel, i);
        sum += sample * sample;
    }
    return decibels(sum / (last - first));
}

typedef struct HighPass {
    double gain, feedback, loss;
    double last, before;
} HighPass;

static HighPass high_pass(double q)
{
    double angle = TURN * SPEAKER_HZ / AUDIO_RATE;
    double damping = sin(angle) / (2 * q);
    return (HighPass){(1 + cos(angle)) / 2 / (1 + damping), 2 * cos(angle) / (1 + damping),
                      (1 - damping) / (1 + damping)};
}

static double filtered(HighPass *filter, double sample)
{
    /* The offset, which the filter removes, keeps silence from decaying into slow denormals. */
    double next = sample + 1e-9 + filter->feedback * filter->last - filter->loss * filter->before;
    double out = filter->gain * (next - 2 * filter->last + filter->before);
    filter->before = filter->last;
    filter->last = next;
    return out;
}

/* The most power in any stretch that long, after a fourth-order Butterworth filter. */
static double speaker_power(const SoundRig *rig, int stretch)
{
    HighPass first = high_pass(0.5412);
    HighPass second = high_pass(1.3066);
    double *sums = calloc((size_t)rig->length + 1, sizeof *sums);
    require(sums);
    double most = 0;
    for (int i = 0; i < rig->length; i++) {
        double sample = filtered(&second, filtered(&first, sample_at(rig, CHANNEL_MONO, i)));
        sums[i + 1] = sums[i] + sample * sample;
        double sum = sums[i + 1] - sums[maxi(i + 1 - stretch, 0)];
        most = sum > most ? sum : most;
    }
    free(sums);
    return most / stretch;
}

double tape_speaker_level(const SoundRig *rig) { return decibels(speaker_power(rig, rig->length)); }

double tape_speaker_burst(const SoundRig *rig)
{
    return decibels(speaker_power(rig, BURST_SAMPLES));
}

double tape_tone(const SoundRig *rig, double hz, double from, double to)
{
    int first = index_at(rig, from);
    int count = index_at(rig, to) - first;
    double turning = 2 * cos(TURN * hz / AUDIO_RATE);
    double last = 0;
    double before = 0;
    double weights = 0;
    for (int i = 0; i < count; i++) {
        /* The Blackman-Harris window as a polynomial in one cosine, into Goertzel's recurrence. */
        double c = cos(TURN * i / count);
        double weight = 0.21747 + c * (-0.45325 + c * (0.28256 - c * 0.04672));
        double next = weight * sample_at(rig, CHANNEL_MONO, first + i) + turning * last - before;
        before = last;
        last = next;
        weights += weight;
    }
    double power = last * last + before * before - turning * last * before;
    return decibels(2 * power / (weights * weights));
}

double tape_pitch(const SoundRig *rig, double from, double to)
{
    double first = 0;
    double last = 0;
    int crossings = 0;
    for (int i = index_at(rig, from) + 1; i < index_at(rig, to); i++) {
        double before = sample_at(rig, CHANNEL_MONO, i - 1);
        double after = sample_at(rig, CHANNEL_MONO, i);
        if (before < 0 && after >= 0) {
            last = i - after / (after - before);
            first = crossings++ == 0 ? last : first;
        }
    }
    require(crossings > 1);
    return (crossings - 1) * AUDIO_RATE / (last - first);
}

double tape_roughness(const SoundRig *rig, double from, double to)
{
    double most = 0;
    for (int i = index_at(rig, from) + 2; i < index_at(rig, to); i++) {
        double bend = sample_at(rig, CHANNEL_MONO, i) - 2 * sample_at(rig, CHANNEL_MONO, i - 1) +
                      sample_at(rig, CHANNEL_MONO, i - 2);
        most = fmax(most, fabs(bend));
    }
    return most;
}
