/* Embeds a recording, and writes the sound or tune that plays it at the engine's usual loudness. */
#include <string.h>

#include "base/bytes.h"
#include "base/maths.h"
#include "edit/embed.h"
#include "media/vorbis.h"
#include "table/sound_bank.h"

#define LONGEST_USUAL_SOUND 20
/* In dBFS, near the shipped tables' own: a tune's mean, and the loudest 50 ms of a sound. */
#define MUSIC_LEVEL (-31)
#define SOUND_LEVEL (-14)
#define HIGHEST_PEAK (-4)
#define MOST_BOOST 12
#define MOST_CUT 60
#define BURSTS_PER_SECOND 20
#define DECIBELS_PER_DOUBLED_POWER 3.0103f
#define WAV_HEADER_SIZE 44
/* Of the filter that lowers a rate, on each side, in frames of the result. */
#define FILTER_REACH 16
#define MOST_DIVISION (HIGHEST_RECORDING_RATE / AUDIO_RATE)

/* Mean squares of samples, where a full-scale square wave is 1. */
typedef struct Loudness {
    double mean, burst, peak;
} Loudness;

static void add_burst(Loudness *loudness, const int16_t *samples, int count, int whole_count)
{
    int64_t sum = 0;
    int peak = 0;
    for (int i = 0; i < count; i++) {
        int square = samples[i] * samples[i];
        sum += square;
        peak = maxi(peak, square);
    }
    const double full = 32768.0 * 32768;
    loudness->mean += (double)sum / full;
    loudness->burst = fmax(loudness->burst, (double)sum / full / whole_count);
    loudness->peak = fmax(loudness->peak, peak / full);
}

static Loudness measure(Embedder *embedder, const Recording *recording)
{
    Loudness loudness = {0};
    int burst = recording->rate / BURSTS_PER_SECOND;
    int channels = recording->channels;
    int16_t *decoded = change_take(embedder->change, (size_t)burst * channels, sizeof *decoded);
    VorbisStream *stream = recording->samples ? NULL : vorbis_stream_open(recording->vorbis);
    for (int32_t at = 0; decoded && (stream || recording->samples) && at < recording->frames;
         at += burst) {
        int count = mini(burst, recording->frames - at);
        if (stream) {
            vorbis_stream_read(stream, at, count, decoded);
        }
        add_burst(&loudness, stream ? decoded : recording->samples + (size_t)at * channels,
                  count * channels, burst * channels);
    }
    vorbis_stream_close(stream);
    loudness.mean /= (double)recording->frames * channels;
    return loudness;
}

static float decibels_of(double power)
{
    return DECIBELS_PER_DOUBLED_POWER * log_base_two((float)fmax(power, 1e-12));
}

static int usual_level(Loudness loudness, bool is_music)
{
    float level = is_music ? MUSIC_LEVEL - decibels_of(loudness.mean)
                           : SOUND_LEVEL - decibels_of(loudness.burst);
    return clampi(roundi(minf(level, HIGHEST_PEAK - decibels_of(loudness.peak))), -MOST_CUT,
                  MOST_BOOST);
}

/* Keeps what lies below half of the lower rate. Music wraps round, so that its loop stays smooth.
 */
static void divide_rate(const Recording *recording, int division, bool loops, uint8_t *out)
{
    float weights[2 * FILTER_REACH * MOST_DIVISION];
    int reach = FILTER_REACH * division;
    for (int i = 0; i < 2 * reach; i++) {
        float x = (float)(i - reach) / (float)division;
        weights[i] = (x == 0 ? 1 : sin_deg(180 * x) / (PI * x)) *
                     (1 + cos_deg(180 * x / FILTER_REACH)) / (2 * 32768.0f * (float)division);
    }
    int32_t frames = recording->frames;
    for (int32_t centre = 0; centre < frames; centre += division) {
        for (int channel = 0; channel < recording->channels; channel++, out += 2) {
            float sum = 0;
            for (int i = 0; i < 2 * reach; i++) {
                int32_t frame = centre + i - reach;
                bool inside = frame >= 0 && frame < frames;
                frame = inside ? frame : (frame % frames + frames) % frames;
                sum += inside || loops
                           ? weights[i] *
                                 (float)recording->samples[frame * recording->channels + channel]
                           : 0;
            }
            bytes_put(out, 2, (uint16_t)sample_of_float(sum));
        }
    }
}

static void put_wav_header(uint8_t *out, int channels, int rate, size_t data_size)
{
    const struct {
        int at, size;
        size_t value;
    } fields[] = {{4, 4, WAV_HEADER_SIZE - 8 + data_size},
                  {16, 4, 16},
                  {20, 2, 1},
                  {22, 2, channels},
                  {24, 4, rate},
                  {28, 4, (size_t)2 * channels * rate},
                  {32, 2, (size_t)2 * channels},
                  {34, 2, 16},
                  {40, 4, data_size}};
    static const char tags[WAV_HEADER_SIZE] = "RIFF....WAVEfmt ....................data";
    memcpy(out, tags, sizeof tags);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        bytes_put(out + fields[i].at, fields[i].size, fields[i].value);
    }
}

/* The engine plays 16 bits at 48 kHz, so the table holds no more. */
static void embed_wav(Embedder *embedder, KeyPath path, const Recording *recording)
{
    int division = (recording->rate + AUDIO_RATE - 1) / AUDIO_RATE;
    size_t count = (size_t)((recording->frames + division - 1) / division) * recording->channels;
    size_t size = WAV_HEADER_SIZE + 2 * count;
    if (division == 1 && size >= embedder->media->size) {
        embed_file(embedder, path, "wav", embedder->media->bytes, embedder->media->size);
        return;
    }
    uint8_t *bytes = change_take(embedder->change, size, 1);
    if (!bytes) {
        return;
    }
    bool loops = embedder->out->use == OUTLANE_AS_MUSIC ||
                 embed_find(embedder, KEYS("sound", "tunes", embedder->out->name));
    put_wav_header(bytes, recording->channels, recording->rate / division, 2 * count);
    for (size_t i = 0; division == 1 && i < count; i++) {
        bytes_put(bytes + WAV_HEADER_SIZE + 2 * i, 2, (uint16_t)recording->samples[i]);
    }
    /* A file that cannot fit is refused by its size alone. */
    if (division > 1 && size < MAX_FILE_MEGABYTES * MEGABYTE) {
        divide_rate(recording, division, loops, bytes + WAV_HEADER_SIZE);
    }
    embed_file(embedder, path, "wav", bytes, size);
}

/* A table that has chosen no music of its own gets this. */
static void choose_tune(Embedder *embedder)
{
    const char *name = embedder->out->name;
    if (text_same(name, "main") || embed_find(embedder, KEYS("sound", "tunes", name))) {
        return;
    }
    if (embed_find(embedder, KEYS("rules", "music")) ||
        embed_find(embedder, KEYS("sound", "tunes", "main"))) {
        embed_note(embedder, "It plays where the rules or a mode say \"music\": \"%s\".", name);
    } else {
        draft_set(&embedder->draft, KEYS("rules", "music"),
                  change_format(embedder->change, "\"%s\"", name));
        embed_note(embedder, "It is now the table's music.");
    }
}

static bool has_sound(const Table *table, const char *name)
{
    for (int i = 0; i < table->sound->sounds.count; i++) {
        if (text_same(table->sound->sounds.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

/* One that plays the recording already is left as the author has set it. */
static void write_piece(Embedder *embedder, const Recording *recording)
{
    const char *name = embedder->out->name;
    bool is_music = embedder->out->use == OUTLANE_AS_MUSIC;
    KeyPath path = KEYS("sound", is_music ? "tunes" : "sounds", name);
    const Node *old = embed_find(embedder, path);
    if (old && embed_find(embedder, KEYS("sound", "recordings", name))) {
        return;
    }
    int level = usual_level(measure(embedder, recording), is_music);
    draft_set(
        &embedder->draft, path,
        change_format(embedder->change, "{\"recording\": \"%s\", \"level\": %d}", name, level));
    if (is_music) {
        choose_tune(embedder);
    }
    if (old || (!is_music && has_sound(embedder->document->table, name))) {
        embed_note(embedder, "It takes the place of the synthesised one.");
    } else if (!is_music) {
        embed_note(embedder, "A rule plays it with \"do\": \"sound %s\".", name);
    }
}

/* A recording that is there already keeps its use. */
static OutlaneMediaUse usual_use(const Embedder *embedder, const Recording *recording)
{
    const char *name = embedder->out->name;
    if (embed_find(embedder, KEYS("sound", "recordings", name))) {
        return OUTLANE_AS_RECORDING;
    }
    bool is_long = recording->frames > LONGEST_USUAL_SOUND * recording->rate;
    return is_long || text_same(name, "main") ? OUTLANE_AS_MUSIC : OUTLANE_AS_SOUND;
}

static void embed_read(Embedder *embedder, const Recording *recording)
{
    OutlaneEmbedding *out = embedder->out;
    if (out->use == OUTLANE_AS_USUAL) {
        out->use = usual_use(embedder, recording);
    }
    KeyPath path = KEYS("sound", "recordings", out->name);
    if (out->use != OUTLANE_AS_RECORDING) {
        write_piece(embedder, recording);
    }
    if (recording->vorbis) {
        embed_file(embedder, path, "ogg", embedder->media->bytes, embedder->media->size);
    } else {
        embed_wav(embedder, path, recording);
    }
}

void embed_recording(Embedder *embedder)
{
    const OutlaneMedia *media = embedder->media;
    Recording recording = {0};
    Arena arena = {.limit = SIZE_MAX};
    uint8_t *copy = arena_take(&arena, media->size, 1);
    const char *problem = copy ? recording_read(&recording, memcpy(copy, media->bytes, media->size),
                                                media->size, &arena)
                               : RECORDING_TOO_LARGE;
    if (problem) {
        embed_refuse(embedder, problem);
    } else {
        embed_read(embedder, &recording);
    }
    arena_free(&arena);
}
