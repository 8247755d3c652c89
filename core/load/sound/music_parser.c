/* Gives each word of a line its time, and each note, drum or degree its key. */
#include "load/sound/music_parser.h"

#include <string.h>

#include "load/sound/records.h"

#define MAX_BYTES_READ 600000
#define MAX_PHRASE_BEATS 1024

bool music_parser_open(MusicParser *parser, const Node *lines, Words *words)
{
    *words = words_of(lines);
    parser->bytes_read += words_size(lines);
    return parser->bytes_read <= MAX_BYTES_READ ||
           reader_error(parser->reader, lines->place,
                        "expected at most %d characters of music, counting repeats",
                        MAX_BYTES_READ);
}

static bool is(const Word *word, const char *text) { return strcmp(word->text, text) == 0; }

static bool check_bar(const MusicParser *parser, const Word *word, int tick)
{
    int over = tick % (parser->piece->beats * TICKS_PER_BEAT);
    char beats[16];
    return over == 0 ||
           reader_error(parser->reader, word->place,
                        "expected whole bars of %d beats before this bar line, not %s beats over",
                        parser->piece->beats,
                        text_number(beats, sizeof beats, (double)over / TICKS_PER_BEAT, 2));
}

/* Moves *tick past a word, whose length counts units of that many ticks. */
static bool advance(const MusicParser *parser, const Word *word, int unit, int fallback, int *tick)
{
    if (word->malformed) {
        return reader_error(parser->reader, word->place,
                            "expected a short word with a length such as :2 or :2/3, not \"%s\"",
                            word->text);
    }
    *tick += word->length > 0 ? roundi(word->length * (float)unit) : fallback * unit;
    return *tick <= MAX_PHRASE_BEATS * TICKS_PER_BEAT ||
           reader_error(parser->reader, word->place, "expected a phrase of at most %d beats",
                        MAX_PHRASE_BEATS);
}

static bool add_chord(MusicParser *parser, const Word *word, int *tick)
{
    Harmony *harmony = &parser->harmony;
    if (harmony->count == MAX_CHORDS) {
        return reader_error(parser->reader, word->place, "expected at most %d chords", MAX_CHORDS);
    }
    if (!advance(parser, word, TICKS_PER_BEAT, parser->piece->beats, tick)) {
        return false;
    }
    if (!notation_chord(word->text, &harmony->chords[harmony->count])) {
        return reader_error(parser->reader, word->place,
                            "expected a chord such as C, F#m or Bb7, not \"%s\"", word->text);
    }
    harmony->ends[harmony->count++] = *tick;
    return true;
}

bool music_read_chords(MusicParser *parser, const Node *lines)
{
    parser->harmony.count = 0;
    if (!lines) {
        return true;
    }
    Words words;
    Word word;
    int tick = 0;
    bool ok = music_parser_open(parser, lines, &words);
    while (ok && words_next(&words, &word)) {
        ok = is(&word, "|") ? check_bar(parser, &word, tick) : add_chord(parser, &word, &tick);
    }
    return ok;
}

/* NULL if the phrase has no chords. */
static const Chord *chord_at(const Harmony *harmony, int tick)
{
    if (harmony->count == 0) {
        return NULL;
    }
    int index = 0;
    tick %= harmony->ends[harmony->count - 1];
    while (harmony->ends[index] <= tick) {
        index++;
    }
    return &harmony->chords[index];
}

/* The first key from the part's lowest that is this many semitones above some C. The phrase's
   transposition is applied first, so that accompaniments stay in their register. */
static int place_in_register(const MusicParser *parser, int semitones)
{
    int above = (semitones + parser->transpose - parser->lowest) % 12;
    return parser->lowest + (above + 12) % 12;
}

static bool add_note(MusicParser *parser, const Word *word, Note note)
{
    if (parser->count == MAX_PART_NOTES) {
        return reader_error(parser->reader, word->place, "expected at most %d notes in a part",
                            MAX_PART_NOTES);
    }
    parser->notes[parser->count++] = note;
    return true;
}

static bool add_pitched(MusicParser *parser, const Word *word, Note note, int from_key, int key)
{
    from_key += parser->part->transpose;
    key += parser->part->transpose;
    if (parser->instrument == NONE) {
        return reader_error(parser->reader, word->place,
                            "expected an \"instrument\" to play this note on");
    }
    if (mini(key, from_key) < 0 || maxi(key, from_key) > HIGHEST_KEY) {
        return reader_error(parser->reader, word->place,
                            "expected a note no higher than G9, and "
                            "no lower than an octave below C0");
    }
    note.instrument = (uint8_t)parser->instrument;
    note.key = (uint8_t)key;
    note.from_key = (uint8_t)from_key;
    return add_note(parser, word, note);
}

static bool read_key(const MusicParser *parser, const char *text, const Chord *chord, int *key)
{
    if (notation_key(text, key)) {
        *key += parser->transpose;
        return true;
    }
    if (chord && notation_degree(text, chord, key)) {
        *key += place_in_register(parser, chord->root);
        return true;
    }
    return false;
}

static bool add_whole_chord(MusicParser *parser, const Word *word, Note note, const Chord *chord)
{
    for (int i = 0; i < chord->count; i++) {
        int key = place_in_register(parser, chord->root + chord->tones[i]);
        if (!add_pitched(parser, word, note, key, key)) {
            return false;
        }
    }
    return true;
}

static bool add_drum(MusicParser *parser, const Word *word, Note note, const char *name)
{
    int instrument = reader_lookup(parser->reader, word->place, &instrument_names, name);
    note.instrument = (uint8_t)instrument;
    note.key = note.from_key = NATURAL_KEY;
    return instrument != NONE && add_note(parser, word, note);
}

/* One of the things that a word joins with plus signs. */
static bool add_item(MusicParser *parser, const Word *word, Note note, char *item)
{
    const Chord *chord = chord_at(&parser->harmony, note.start - parser->phrase_start);
    if (chord && strcmp(item, "*") == 0) {
        return add_whole_chord(parser, word, note, chord);
    }
    char *arrow = strchr(item, '>');
    if (arrow) {
        *arrow = '\0';
    }
    int from_key = 0;
    int key = 0;
    if (read_key(parser, item, chord, &from_key) &&
        read_key(parser, arrow ? arrow + 1 : item, chord, &key)) {
        return add_pitched(parser, word, note, from_key, key);
    }
    if (!arrow && item[0] >= 'a' && item[0] <= 'z') {
        return add_drum(parser, word, note, item);
    }
    return reader_error(parser->reader, word->place,
                        "expected a note such as F#5, a drum, or a degree of the phrase's "
                        "\"chords\", not \"%s\"",
                        word->text);
}

static bool add_items(MusicParser *parser, const Word *word, int start, int end)
{
    Note note = {.start = parser->phrase_start + start, .length = end - start};
    char items[WORD_SIZE];
    memcpy(items, word->text, sizeof items);
    for (char *item = items; item;) {
        char *plus = strchr(item, '+');
        if (plus) {
            *plus = '\0';
        }
        note.accent = (int8_t)notation_take_accent(item);
        if (!add_item(parser, word, note, item)) {
            return false;
        }
        item = plus ? plus + 1 : NULL;
    }
    return true;
}

/* The notes from *held on are those that a tie would lengthen. */
static bool read_step(MusicParser *parser, const Word *word, int *tick, int *held)
{
    int start = *tick;
    if (!advance(parser, word, TICKS_PER_BEAT / parser->part->steps, 1, tick)) {
        return false;
    }
    if (is(word, "-")) {
        for (int i = *held; i < parser->count; i++) {
            parser->notes[i].length += *tick - start;
        }
        return true;
    }
    *held = parser->count;
    return is(word, ".") || add_items(parser, word, start, *tick);
}

bool music_read_notes(MusicParser *parser, const Node *lines, int *tick)
{
    Words words;
    Word word;
    int start = *tick;
    int held = parser->count;
    bool ok = music_parser_open(parser, lines, &words);
    while (ok && words_next(&words, &word)) {
        ok = is(&word, "|") ? check_bar(parser, &word, *tick - start)
                            : read_step(parser, &word, tick, &held);
    }
    return ok;
}
