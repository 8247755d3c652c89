/* The "sound" section: a table's own entries, then each built-in one that it did not replace. */
#include "table/sound_bank.h"

#include <string.h>

#include "format/reader.h"
#include "load/sound/arranger.h"
#include "load/sound/builtin.h"
#include "load/sound/recordings.h"
#include "load/sound/records.h"

/* These bound the memory and time that baking takes; built-in instruments count. */
#define MAX_BAKED_LAYERS 192
#define MAX_LASTING_NOISES 24

const NameSpace sound_names = {.noun = "sound"};
const NameSpace tune_names = {.noun = "tune"};
const NameSpace tune_part_names = {.noun = "part"};

#define CUE_NAME(NAME, name) [CUE_##NAME] = #name,
static const char *const cue_names[CUE_COUNT] = {CUES(CUE_NAME)};
static const char *const rolling_names[GROUND_COUNT] = {"roll", "roll_ramp", "roll_wire"};

typedef struct BuiltinList {
    const char *json;
    const Record *record;
    const NameSpace *names;
} BuiltinList;

/* A longer copy of a map's entries, with the built-in ones added. NULL on an error. */
static void *add_builtins(Reader *reader, Place place, BuiltinList list, const void *own,
                          int *count)
{
    const Node *builtins = reader_generated(reader, list.json, place);
    size_t size = list.record->size;
    int most = builtins ? *count + builtins->count : 0;
    char *entries = builtins ? reader_take(reader, (size_t)most, size) : NULL;
    if (!entries) {
        return NULL;
    }
    if (*count > 0) {
        memcpy(entries, own, (size_t)*count * size);
    }
    for (const Node *node = builtins->first; node; node = node->next) {
        if (reader_find(reader, list.names, node->key) != NONE) {
            continue;
        }
        void *entry = entries + (size_t)*count * size;
        const char *name = reader_declare(reader, (Place){0}, list.names, node->key, *count);
        if (!name || !reader_record(reader, node, list.record, entry)) {
            return NULL;
        }
        *(const char **)entry = name;
        ++*count;
    }
    return entries;
}

static bool check_baking(Reader *reader, Place place, const SoundBank *bank)
{
    int baked = 0;
    int lasting = 0;
    for (int i = 0; i < bank->instruments.count; i++) {
        const Instrument *instrument = &bank->instruments.items[i];
        for (int j = 0; j < instrument->layers.count; j++) {
            baked += instrument->layers.items[j].wave != WAVE_SINE;
            lasting += layer_is_lasting_noise(&instrument->layers.items[j]);
        }
    }
    if (baked > MAX_BAKED_LAYERS) {
        return reader_error(reader, place, "expected %d fewer layers that are not sines",
                            baked - MAX_BAKED_LAYERS);
    }
    return lasting <= MAX_LASTING_NOISES ||
           reader_error(reader, place, "expected %d fewer layers of long or sustained noise",
                        lasting - MAX_LASTING_NOISES);
}

/* A part's name is free text, and rules can name only some. */
static bool is_plain_name(const char *name)
{
    const char *c = name;
    while (*c == '_' || (*c >= '0' && *c <= '9') ||
           (text_lower(*c) >= 'a' && text_lower(*c) <= 'z')) {
        c++;
    }
    return c > name && *c == '\0';
}

/* Parts of one name share its index, in whichever tunes they are. */
static void declare_part_names(Reader *reader, const Piece *tune, int *count)
{
    for (int i = 0; i < tune->parts.count; i++) {
        Part *part = &tune->parts.items[i];
        part->name_index = reader_find(reader, &tune_part_names, part->name);
        if (part->name_index == NONE && is_plain_name(part->name)) {
            part->name_index = (*count)++;
            reader_declare(reader, (Place){0}, &tune_part_names, part->name, part->name_index);
        }
        if (part->muted && part->name_index == NONE) {
            reader_error(reader, tune->place,
                         "expected a muted part to have a \"name\" of letters, digits and "
                         "underscores, for rules to unmute");
        }
    }
}

/* Before the section is read, so that the rules' uses of these are good even if it has an error. */
static void begin_bank(Reader *reader, const Node *node, void *out)
{
    (void)out;
    if (!node_member(node_member(node, "tunes"), "silence")) {
        reader_declare(reader, (Place){0}, &tune_names, "silence", TUNE_SILENCE);
    }
}

static bool has_creatures(const Table *table)
{
    for (int i = 0; i < table->elements.count; i++) {
        if (table->elements.items[i].type == ELEMENT_CREATURE) {
            return true;
        }
    }
    return false;
}

static bool finish_bank(Reader *reader, const Node *node, void *out)
{
    SoundBank *bank = out;
    Place place = reader_place(node, "instruments");
    BuiltinList instruments = {builtin_instruments, &instrument_record, &instrument_names};
    BuiltinList sounds = {builtin_sounds, &effect_record, &sound_names};
    BuiltinList tunes = {builtin_tunes, &tune_record, &tune_names};
    bank->instruments.items =
        add_builtins(reader, place, instruments, bank->instruments.items, &bank->instruments.count);
    bank->sounds.items =
        add_builtins(reader, place, sounds, bank->sounds.items, &bank->sounds.count);
    if (bank->sounds.items && has_creatures(reader_table(reader))) {
        sounds.json = builtin_creature_sounds;
        bank->sounds.items =
            add_builtins(reader, place, sounds, bank->sounds.items, &bank->sounds.count);
    }
    bank->tunes.items = add_builtins(reader, place, tunes, bank->tunes.items, &bank->tunes.count);
    if (!bank->instruments.items || !bank->sounds.items || !bank->tunes.items) {
        return false;
    }
    for (int cue = CUE_SILENCE + 1; cue < CUE_COUNT; cue++) {
        int sound = reader_find(reader, &sound_names, cue_names[cue]);
        bank->cues[cue] = sound == NONE ? NULL : &bank->sounds.items[sound];
    }
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        int index = reader_find(reader, &instrument_names, rolling_names[ground]);
        bank->rolling[ground] = &bank->instruments.items[index];
    }
    for (int i = 0, names = 0; i < bank->tunes.count; i++) {
        declare_part_names(reader, &bank->tunes.items[i], &names);
    }
    return check_baking(reader, place, bank) && recordings_attach(reader, bank) &&
           arrange_bank(reader, bank);
}

static const Field bank_fields[] = {
    {"music_level", FIELD_NUMBER, offsetof(SoundBank, music_level), "Decibels added to every tune.",
     .min = -60, .max = 12},
    {"instruments", FIELD_RECORD, offsetof(SoundBank, instruments),
     "Instruments by name; one with a built-in name replaces that one.", .shape = FIELD_MAP,
     .most = MAX_OWN_INSTRUMENTS, .names = &instrument_names, .record = &instrument_record},
    {"recordings", FIELD_RECORD, offsetof(SoundBank, recordings),
     "Embedded WAV and Ogg Vorbis files, for sounds and tunes to play.", .shape = FIELD_MAP,
     .most = MAX_RECORDINGS, .names = &recording_names, .record = &recording_record},
    {"sounds", FIELD_RECORD, offsetof(SoundBank, sounds),
     "Sounds for rules to play; one with a built-in name, such as bumper, replaces that one.",
     .shape = FIELD_MAP, .most = MAX_OWN_SOUNDS, .names = &sound_names, .record = &effect_record},
    {"tunes", FIELD_RECORD, offsetof(SoundBank, tunes),
     "Music for rules to choose; one called main replaces the built-in tune.", .shape = FIELD_MAP,
     .most = MAX_OWN_TUNES, .names = &tune_names, .record = &tune_record},
    {NULL},
};

const Record sound_record = {
    .name = "sound",
    .help = "The table's own instruments, recordings, sounds and tunes. All are optional.",
    .size = sizeof(SoundBank),
    .fields = bank_fields,
    .begin = begin_bank,
    .finish = finish_bank,
};
