/* How a table describes sounds and tunes. arranger.c turns their text into notes. */
#include "table/piece.h"

#include "format/reader.h"
#include "load/sound/records.h"

/* Notes can be parsed only once every instrument is known, so their nodes are kept until then. */
static bool keep_word(Reader *reader, const Node *node, void *out)
{
    if (node->type != NODE_TEXT) {
        return reader_error(reader, node->place, "expected text");
    }
    return reader_keep_node(reader, node, out);
}

static bool check_lines(Reader *reader, const Node *node)
{
    const Node *line = node->type == NODE_LIST ? node->first : node;
    while (node->type == NODE_LIST && line && line->type == NODE_TEXT && line->next) {
        line = line->next;
    }
    return (line && line->type == NODE_TEXT) ||
           reader_error(reader, (line ? line : node)->place, "expected text, or a list of lines");
}

static bool keep_lines(Reader *reader, const Node *node, void *out)
{
    return check_lines(reader, node) && reader_keep_node(reader, node, out);
}

static bool keep_phrases(Reader *reader, const Node *node, void *out)
{
    if (node->type != NODE_OBJECT || node->count > MAX_ORDER) {
        return reader_error(reader, node->place, "expected an object of at most %d phrases",
                            MAX_ORDER);
    }
    for (const Node *phrase = node->first; phrase; phrase = phrase->next) {
        if (node_is_remark(phrase)) {
            continue;
        }
        /* Beside the parts there may be chords and a comment. */
        if (phrase->type != NODE_OBJECT || phrase->count > MAX_PARTS + 2) {
            return reader_error(reader, phrase->place,
                                "expected an object of chords, and notes for at most %d parts",
                                MAX_PARTS);
        }
        for (const Node *lines = phrase->first; lines; lines = lines->next) {
            if (!node_is_remark(lines) && !check_lines(reader, lines)) {
                return false;
            }
        }
    }
    return reader_keep_node(reader, node, out);
}

#define LINES_SCHEMA                                                                               \
    "{\"type\": [\"string\", \"array\"], \"items\": {\"type\": \"string\"}, \"minItems\": 1}"

static const CustomType word_type = {"text", "{\"type\": \"string\"}", sizeof(Node *), keep_word};
static const CustomType lines_type = {"text or lines", LINES_SCHEMA, sizeof(Node *), keep_lines};
static const CustomType phrases_type = {
    "phrases by name",
    "{\"type\": \"object\", \"additionalProperties\": "
    "{\"type\": \"object\", \"additionalProperties\": " LINES_SCHEMA "}}",
    sizeof(Node *), keep_phrases};

#define DEFAULT_STEPS 2
#define DEFAULT_GATE 0.9f

static const Field part_fields[] = {
    {"name", FIELD_TEXT, offsetof(Part, name),
     "What a tune's phrases and the rules call this part.", .max = 32},
    {"instrument", FIELD_CUSTOM, offsetof(Part, instrument),
     "The instrument that plays its notes; a part made only of drums needs none.",
     .custom = &word_type},
    {"notes", FIELD_CUSTOM, offsetof(Part, written),
     "What it plays; in a tune, this repeats through each phrase that gives it nothing else.",
     .custom = &lines_type},
    {"recording", FIELD_CUSTOM, offsetof(Part, recording_name),
     "A recording to play in place of notes.", .custom = &word_type},
    {"steps", FIELD_INTEGER, offsetof(Part, steps), "How many of its notes make a beat.",
     .fallback = DEFAULT_STEPS, .min = 1, .max = 6},
    {"lowest", FIELD_CUSTOM, offsetof(Part, lowest),
     "The lowest note that a chord or its root may take; C4 if left out.", .custom = &word_type},
    {"transpose", FIELD_INTEGER, offsetof(Part, transpose), "Semitones added to its notes.",
     .min = -36, .max = 36},
    {"level", FIELD_NUMBER, offsetof(Part, level), "Its loudness in decibels.", .min = -60,
     .max = 12},
    {"pan", FIELD_NUMBER, offsetof(Part, pan), "From -1 on the left to 1 on the right.", .min = -1,
     .max = 1},
    {"gate", FIELD_NUMBER, offsetof(Part, gate),
     "The share of each note's time for which it is held; less is more clipped.",
     .fallback = (double)DEFAULT_GATE, .min = 0.1, .max = 1},
    {"echo", FIELD_NUMBER, offsetof(Part, echo),
     "The strength of an echo from the other side, as a share of the note's.", .max = 0.8},
    {"muted", FIELD_FLAG, offsetof(Part, muted),
     "In a tune: during a game it is heard only while a rule unmutes it."},
    {NULL},
};

static bool finish_part(Reader *reader, const Node *node, void *out)
{
    return !text_same(((Part *)out)->name, "chords") ||
           reader_error(reader, reader_place(node, "name"),
                        "expected another name, since phrases keep their harmony under \"chords\"");
}

static const Record part_record = {
    .name = "part",
    .help = "One player's share of a sound or tune.",
    .size = sizeof(Part),
    .fields = part_fields,
    .finish = finish_part,
};

/* Makes a list of one part from the keys that the piece has in its place. */
static bool adopt_solo(Reader *reader, Piece *piece)
{
    Part *part = reader_take(reader, 1, sizeof *part);
    if (part) {
        *part = piece->solo;
        part->name = "";
        part->steps = DEFAULT_STEPS;
        part->gate = DEFAULT_GATE;
        piece->solo = (Part){0};
        piece->parts.items = part;
        piece->parts.count = 1;
    }
    return part != NULL;
}

static bool finish_effect(Reader *reader, const Node *node, void *out)
{
    Piece *sound = out;
    sound->place = reader_place(node, "notes");
    sound->swing = 0.5f;
    sound->beats = 1;
    bool solo = sound->solo.written || sound->solo.recording_name;
    if (solo == (sound->parts.count > 0)) {
        return reader_error(reader, sound->place,
                            "expected either \"notes\" or \"parts\", or else a \"recording\"");
    }
    return !solo || adopt_solo(reader, sound);
}

static const Field effect_fields[] = {
    {"notes", FIELD_CUSTOM, offsetof(Piece, solo.written),
     "What a sound of one part plays; empty for silence.", .custom = &lines_type},
    {"instrument", FIELD_CUSTOM, offsetof(Piece, solo.instrument),
     "The instrument for those notes.", .custom = &word_type},
    {"recording", FIELD_CUSTOM, offsetof(Piece, solo.recording_name),
     "A recording to play in place of notes.", .custom = &word_type},
    {"echo", FIELD_NUMBER, offsetof(Piece, solo.echo), "The strength of their echo.", .max = 0.8},
    {"parts", FIELD_RECORD, offsetof(Piece, parts),
     "In place of notes: parts that start together and play once.", .shape = FIELD_LIST,
     .most = MAX_PARTS, .record = &part_record},
    {"tempo", FIELD_NUMBER, offsetof(Piece, tempo),
     "Beats a minute; at 300, each note lasts a tenth of a second.", .fallback = 300, .min = 30,
     .max = 1200},
    {"echo_beats", FIELD_NUMBER, offsetof(Piece, echo_beats), "How late an echo comes.",
     .fallback = 0.75, .min = 0.1, .max = 4},
    {"level", FIELD_NUMBER, offsetof(Piece, level), "Its loudness in decibels.", .min = -60,
     .max = 12},
    {"duck", FIELD_FLAG, offsetof(Piece, duck),
     "Whether the music dips under it when a rule or the course of the game plays it.",
     .fallback = 1},
    {"vary", FIELD_NUMBER, offsetof(Piece, vary),
     "Cents by which its pitch may differ each time, so that it does not sound mechanical.",
     .max = 600},
    {"shifts", FIELD_INTEGER, offsetof(Piece, shifts),
     "Semitones to transpose it by, of which one is picked each time.", .min = -24, .max = 24,
     .shape = FIELD_LIST, .most = 16},
    {NULL},
};

const Record effect_record = {
    .name = "sound_effect",
    .help = "A short phrase or a recording that plays once.",
    .size = sizeof(Piece),
    .fields = effect_fields,
    .shorthand = "notes",
    .finish = finish_effect,
};

static bool finish_recorded_tune(Reader *reader, const Node *node, Piece *tune, int recordings)
{
    tune->place = reader_place(node, "loop_from");
    tune->recorded = true;
    if (recordings < tune->parts.count || recordings > MAX_RECORDED_PARTS) {
        return reader_error(reader, reader_place(node, "parts"),
                            "expected a \"recording\" in each of at most %d parts, or in none",
                            MAX_RECORDED_PARTS);
    }
    const Node *written = tune->phrases ? tune->phrases : tune->order ? tune->order : tune->intro;
    return !written || reader_error(reader, written->key_place,
                                    "expected no \"%s\" in a recorded tune", written->key);
}

static bool finish_tune(Reader *reader, const Node *node, void *out)
{
    Piece *tune = out;
    if ((tune->solo.recording_name != NULL) == (node_member(node, "parts") != NULL)) {
        return reader_error(reader, node->place,
                            "expected \"parts\" in this tune, or else a \"recording\"");
    }
    if (tune->solo.recording_name && !adopt_solo(reader, tune)) {
        return false;
    }
    int recordings = 0;
    for (int i = 0; i < tune->parts.count; i++) {
        recordings += tune->parts.items[i].recording_name != NULL;
    }
    if (recordings > 0) {
        return finish_recorded_tune(reader, node, tune, recordings);
    }
    tune->place = reader_place(node, "order");
    if (tune->loop_from > 0) {
        return reader_error(reader, reader_place(node, "loop_from"),
                            "expected \"intro\", since \"loop_from\" is for a recording");
    }
    return (tune->phrases && tune->order) ||
           reader_error(reader, node->place, "expected \"%s\" in this tune",
                        tune->phrases ? "order" : "phrases");
}

static const Field tune_fields[] = {
    {"tempo", FIELD_NUMBER, offsetof(Piece, tempo), "Beats a minute.", .fallback = 120, .min = 30,
     .max = 400},
    {"beats", FIELD_INTEGER, offsetof(Piece, beats), "Beats in a bar.", .fallback = 4, .min = 1,
     .max = 12},
    {"swing", FIELD_NUMBER, offsetof(Piece, swing),
     "The share of a beat that its first half takes: 0.5 is straight and 0.67 a shuffle.",
     .fallback = 0.5, .min = 0.5, .max = 0.75},
    {"echo_beats", FIELD_NUMBER, offsetof(Piece, echo_beats), "How late a part's echo comes.",
     .fallback = 0.75, .min = 0.1, .max = 4},
    {"level", FIELD_NUMBER, offsetof(Piece, level), "Its loudness in decibels.", .min = -60,
     .max = 12},
    {"parts", FIELD_RECORD, offsetof(Piece, parts), "The band.", .shape = FIELD_LIST,
     .most = MAX_PARTS, .record = &part_record},
    {"phrases", FIELD_CUSTOM, offsetof(Piece, phrases),
     "Stretches of music by name, each with \"chords\" and notes under the names of parts.",
     .custom = &phrases_type},
    {"intro", FIELD_CUSTOM, offsetof(Piece, intro), "Phrases that play once, at the start.",
     .custom = &lines_type},
    {"order", FIELD_CUSTOM, offsetof(Piece, order),
     "The phrases that then repeat, such as \"verse verse+2 bridge\", where +2 transposes.",
     .custom = &lines_type},
    {"recording", FIELD_CUSTOM, offsetof(Piece, solo.recording_name),
     "In place of parts, phrases and order: a recording that repeats.", .custom = &word_type},
    {"loop_from", FIELD_NUMBER, offsetof(Piece, loop_from),
     "The second of its recordings that it goes back to; what comes before plays once.",
     .max = 600},
    {NULL},
};

const Record tune_record = {
    .name = "tune",
    .help = "Music that repeats until the rules ask for other music.",
    .size = sizeof(Piece),
    .fields = tune_fields,
    .finish = finish_tune,
};
