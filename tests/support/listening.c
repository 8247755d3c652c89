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

Studio *studio_open(const Table *table)
{
    Studio *studio = calloc(1, sizeof *studio);
    require(studio);
    studio->table = table;
    studio->mixer = mixer_create(table);
    require(studio->mixer);
    studio->options = outlane_default_options().view;
    if (table) {
        machine_init(&studio->machine, table);
    }
    studio_clear(studio);
    return studio;
}

static char *bare_table(const char *section)
{
    size_t size = strlen(section) + sizeof BARE_TABLE;
    char *json = malloc(size);
    require(json);
    text_format(json, size, BARE_TABLE, section);
    return json;
}

Studio *studio_with_sound(const char *section)
{
    char *json = bare_table(section);
    Table *table = table_from_text(json);
    free(json);
    Studio *studio = studio_open(table);
    studio->own_table = table;
    return studio;
}

OutlaneDiagnostic sound_error(const char *section)
{
    char *json = bare_table(section);
    OutlaneDiagnostic error = table_error(json);
    free(json);
    return error;
}

void studio_close(Studio *studio)
{
    mixer_free(studio->mixer);
    table_free(studio->own_table);
    free(studio->tape);
    free(studio);
}

void studio_clear(Studio *studio)
{
    audio_reset(&studio->audio);
    studio->length = 0;
}

void studio_record(Studio *studio)
{
    if (studio->length == studio->capacity) {
        studio->capacity = 2 * studio->capacity + AUDIO_FRAME_SAMPLES;
        int16_t *longer = realloc(studio->tape, 2 * sizeof *longer * (size_t)studio->capacity);
        require(longer);
        studio->tape = longer;
    }
    mixer_render(studio->mixer, &studio->audio, &studio->options,
                 studio->tape + 2 * studio->length);
    studio->length += AUDIO_FRAME_SAMPLES;
    studio->events.count = 0;
}

void studio_run(Studio *studio, int frames)
{
    for (int i = 0; i < frames; i++) {
        audio_step(&studio->audio, studio->table, &studio->machine, &studio->events,
                   studio->hearing);
        studio_record(studio);
    }
}

void studio_play_tune(Studio *studio, int tune, int frames)
{
    for (int i = 0; i < frames; i++) {
        Programme programme = {.tune = tune, .hearing = studio->hearing};
        audio_perform(&studio->audio, studio->table, programme, &studio->events);
        studio_record(studio);
    }
}

void studio_play_game(Studio *studio, uint32_t seed, int frames)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Player player;
    player_reset(&player, PLAYER_REFERENCE, seed);
    machine_start(&studio->machine, studio->table, seed, &studio->events);
    for (int i = 0; i < frames && studio->machine.game.phase != GAME_OVER; i++) {
        OutlanePad pad = player_step(&player, studio->table, &studio->machine);
        machine_step(&studio->machine, studio->table, &options, pad, (OutlaneSensor){0}, MOTION_ALL,
                     &studio->events);
        studio_run(studio, 1);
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

void studio_ask(Studio *studio, const char *sound)
{
    const SoundBank *bank = bank_of(studio->table);
    int index = piece_named(bank->sounds.items, bank->sounds.count, sound);
    events_add(&studio->events, (Event){.type = EVENT_SOUND, .subject = index, .ball = NONE});
}

int studio_tune(const Studio *studio, const char *name)
{
    return piece_named(studio->table->sound->tunes.items, studio->table->sound->tunes.count, name);
}

static double sample_at(const Studio *studio, Channel channel, int at)
{
    const int16_t *pair = studio->tape + 2 * at;
    return (channel == CHANNEL_MONO ? (pair[0] + pair[1]) / 2.0 : pair[channel]) / FULL_SCALE;
}

static int index_at(const Studio *studio, double seconds)
{
    int at = (int)(seconds * AUDIO_RATE);
    require(at <= studio->length);
    return at;
}

static double decibels(double power) { return 10 * log10(power + 1e-15); }

double tape_peak(const Studio *studio)
{
    int peak = 0;
    for (int i = 0; i < 2 * studio->length; i++) {
        peak = maxi(peak, abs(studio->tape[i]));
    }
    return decibels(pow(peak / FULL_SCALE, 2));
}

double tape_level(const Studio *studio, Channel channel, double from, double to)
{
    int first = index_at(studio, from);
    int last = index_at(studio, to);
    double sum = 0;
    for (int i = first; i < last; i++) {
        double sample = sample_at(studio, channel, i);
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
static double speaker_power(const Studio *studio, int stretch)
{
    HighPass first = high_pass(0.5412);
    HighPass second = high_pass(1.3066);
    double *sums = calloc((size_t)studio->length + 1, sizeof *sums);
    require(sums);
    double most = 0;
    for (int i = 0; i < studio->length; i++) {
        double sample = filtered(&second, filtered(&first, sample_at(studio, CHANNEL_MONO, i)));
        sums[i + 1] = sums[i] + sample * sample;
        double sum = sums[i + 1] - sums[maxi(i + 1 - stretch, 0)];
        most = sum > most ? sum : most;
    }
    free(sums);
    return most / stretch;
}

double tape_speaker_level(const Studio *studio)
{
    return decibels(speaker_power(studio, studio->length));
}

double tape_speaker_burst(const Studio *studio)
{
    return decibels(speaker_power(studio, BURST_SAMPLES));
}

double tape_tone(const Studio *studio, double hz, double from, double to)
{
    int first = index_at(studio, from);
    int count = index_at(studio, to) - first;
    double turning = 2 * cos(TURN * hz / AUDIO_RATE);
    double last = 0;
    double before = 0;
    double weights = 0;
    for (int i = 0; i < count; i++) {
        /* The Blackman-Harris window as a polynomial in one cosine, into Goertzel's recurrence. */
        double c = cos(TURN * i / count);
        double weight = 0.21747 + c * (-0.45325 + c * (0.28256 - c * 0.04672));
        double next = weight * sample_at(studio, CHANNEL_MONO, first + i) + turning * last - before;
        before = last;
        last = next;
        weights += weight;
    }
    double power = last * last + before * before - turning * last * before;
    return decibels(2 * power / (weights * weights));
}

double tape_pitch(const Studio *studio, double from, double to)
{
    double first = 0;
    double last = 0;
    int crossings = 0;
    for (int i = index_at(studio, from) + 1; i < index_at(studio, to); i++) {
        double before = sample_at(studio, CHANNEL_MONO, i - 1);
        double after = sample_at(studio, CHANNEL_MONO, i);
        if (before < 0 && after >= 0) {
            last = i - after / (after - before);
            first = crossings++ == 0 ? last : first;
        }
    }
    require(crossings > 1);
    return (crossings - 1) * AUDIO_RATE / (last - first);
}

double tape_roughness(const Studio *studio, double from, double to)
{
    double most = 0;
    for (int i = index_at(studio, from) + 2; i < index_at(studio, to); i++) {
        double bend = sample_at(studio, CHANNEL_MONO, i) -
                      2 * sample_at(studio, CHANNEL_MONO, i - 1) +
                      sample_at(studio, CHANNEL_MONO, i - 2);
        most = fmax(most, fabs(bend));
    }
    return most;
}
