/* A sound's recording is decoded at load, since several may start in any frame. A tune's Vorbis
 * file stays as it is, and the mixer decodes it as it plays. */
#include "load/sound/recordings.h"

#include "load/embedded.h"
#include "media/recording.h"

/* Of the Vorbis files that are decoded at load. */
#define MAX_DECODED_MEGABYTES 12
/* Each has a decoder of its own. */
#define MAX_STREAMS 16
#define SHORTEST_LOOP (AUDIO_RATE / 4)
/* A tune's recordings may differ in length by one part in this many. */
#define LENGTH_TOLERANCE 2000
#define PHRASE_BARS 4

const NameSpace recording_names = {"recording", true};

static bool read_recording(Reader *reader, const Node *node, void *out)
{
    size_t size = 0;
    uint8_t *bytes = reader_take(reader, embedded_room(node), 1);
    if (!bytes || !embedded_read(reader, node, bytes, &size)) {
        return false;
    }
    const char *problem = recording_read(out, bytes, size, reader_arena(reader));
    return !problem || reader_error(reader, node->place, "%s", problem);
}

static bool finish_recording(Reader *reader, const Node *node, void *out)
{
    (void)out;
    return embedded_check_keys(reader, node, "wav", "ogg");
}

static const CustomType recording_type = EMBEDDED_TYPE(Recording, read_recording);

const Record recording_record = {
    "recording", "A sound file held in the table file, as `outlane embed` writes it.",
    sizeof(Recording),
    (const Field[]){
        {"wav", FIELD_CUSTOM, 0, "A WAV file, mono or stereo.", .custom = &recording_type},
        {"ogg", FIELD_CUSTOM, 0, "Or an Ogg Vorbis file.", .custom = &recording_type},
        {0}},
    .finish = finish_recording};

/* To the nearest AUDIO_GRAIN. */
static int32_t duration_of(const Recording *recording)
{
    int64_t grains =
        ((int64_t)recording->frames * (AUDIO_RATE / AUDIO_GRAIN) + recording->rate / 2) /
        recording->rate;
    return AUDIO_GRAIN * (int32_t)grains;
}

static Recording *attach(Reader *reader, SoundBank *bank, Part *part)
{
    const Node *name = part->recording_name;
    int index = reader_lookup(reader, name->place, &recording_names, name->text);
    if (part->written || part->instrument || part->echo > 0 || part->transpose != 0) {
        reader_error(
            reader, name->place,
            "expected no \"notes\", \"instrument\", \"echo\" or \"transpose\" with a recording");
        return NULL;
    }
    Recording *recording = index == NONE ? NULL : &bank->recordings.items[index];
    part->recording = recording;
    part->recording_name = NULL;
    return recording;
}

static bool attach_to_sound(Reader *reader, SoundBank *bank, Piece *sound, int64_t *decoded)
{
    for (Part *part = sound->parts.items; part < sound->parts.items + sound->parts.count; part++) {
        if (!part->recording_name) {
            continue;
        }
        Place place = part->recording_name->place;
        Recording *recording = attach(reader, bank, part);
        if (!recording) {
            return false;
        }
        *decoded += recording->samples ? 0 : (int64_t)recording->frames * recording->channels * 2;
        if (*decoded > MAX_DECODED_MEGABYTES << 20) {
            return reader_error(reader, place,
                                "expected at most %d MB of Ogg sounds once decoded, a minute of "
                                "stereo or two of mono; only tunes are decoded as they play",
                                MAX_DECODED_MEGABYTES);
        }
        const char *problem = recording_decode(recording, reader_arena(reader));
        if (problem) {
            return reader_error(reader, place, "%s", problem);
        }
        sound->length = maxi(sound->length, mini(duration_of(recording), MAX_PIECE_SAMPLES));
    }
    return true;
}

/* A recording has no phrases, so a tune that is left goes on from one of these even places. */
static bool mark_phrases(Reader *reader, Piece *tune)
{
    double phrase = PHRASE_BARS * tune->beats * 60.0 * AUDIO_RATE / (double)tune->tempo;
    phrase *= 1 + floor(tune->length / phrase / MAX_ORDER);
    int32_t *starts = tune->phrase_starts.items = reader_take(reader, MAX_ORDER, sizeof *starts);
    for (int i = 0; starts && i < MAX_ORDER && i * phrase < tune->length; i++) {
        starts[tune->phrase_starts.count++] = AUDIO_GRAIN * (int32_t)(i * phrase / AUDIO_GRAIN);
    }
    return starts != NULL;
}

static bool attach_to_tune(Reader *reader, SoundBank *bank, Piece *tune, int *streams)
{
    for (Part *part = tune->parts.items; part < tune->parts.items + tune->parts.count; part++) {
        Place place = part->recording_name->place;
        Recording *recording = attach(reader, bank, part);
        if (!recording) {
            return false;
        }
        int32_t length = mini(duration_of(recording), MAX_PIECE_SAMPLES);
        tune->length = part == tune->parts.items ? length : tune->length;
        if (maxi(length, tune->length) - mini(length, tune->length) > length / LENGTH_TOLERANCE) {
            return reader_error(reader, place, "expected a recording as long as the first part's");
        }
        *streams += !recording->samples && !recording->streamed;
        recording->streamed = !recording->samples;
        if (*streams > MAX_STREAMS) {
            return reader_error(reader, place, "expected at most %d Ogg files in tunes",
                                MAX_STREAMS);
        }
    }
    tune->loop_start = samples_of_seconds(tune->loop_from);
    if (tune->length - tune->loop_start < SHORTEST_LOOP) {
        return reader_error(reader, tune->place,
                            "expected at least a quarter of a second of the recording to repeat");
    }
    return mark_phrases(reader, tune);
}

bool recordings_attach(Reader *reader, SoundBank *bank)
{
    int64_t decoded = 0;
    int streams = 0;
    bool good = true;
    for (int i = 0; good && i < bank->sounds.count; i++) {
        good = attach_to_sound(reader, bank, &bank->sounds.items[i], &decoded);
    }
    for (int i = 0; good && i < bank->tunes.count; i++) {
        Piece *tune = &bank->tunes.items[i];
        good = !tune->recorded || attach_to_tune(reader, bank, tune, &streams);
    }
    return good;
}
