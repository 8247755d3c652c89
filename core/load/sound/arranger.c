/* Lays phrases end to end in their order, repeats short lines, and turns ticks into samples. */
#include "load/sound/arranger.h"

#include <string.h>

#include "load/sound/music_parser.h"
#include "load/sound/records.h"

#define MAX_NOTES 60000
#define DEFAULT_LOWEST 60
#define MOST_TRANSPOSITION 24

/* One place in a tune's order. */
typedef struct Entry {
    const Node *phrase;
    int transpose;
    int start, ticks;
} Entry;

typedef struct Order {
    Entry entries[MAX_ORDER];
    int count;
} Order;

static int32_t samples_at(const Piece *piece, int tick)
{
    int whole = tick / TICKS_PER_BEAT;
    double within = (double)(tick % TICKS_PER_BEAT) / TICKS_PER_BEAT;
    double swing = (double)piece->swing;
    double swung = within < 0.5 ? 2 * within * swing : 1 - 2 * (1 - within) * (1 - swing);
    double samples = (whole + swung) * 60 * AUDIO_RATE / (double)piece->tempo;
    double bounded = samples < 2.0 * MAX_PIECE_SAMPLES ? samples : 2.0 * MAX_PIECE_SAMPLES;
    return AUDIO_GRAIN * (int32_t)(bounded / AUDIO_GRAIN);
}

static bool begin_part(MusicParser *parser, const Part *part)
{
    parser->part = part;
    parser->count = 0;
    parser->instrument = NONE;
    parser->lowest = DEFAULT_LOWEST;
    if (part->lowest && !notation_key(part->lowest->text, &parser->lowest)) {
        return reader_error(parser->reader, part->lowest->place, "expected a note such as C4");
    }
    if (!part->instrument) {
        return true;
    }
    parser->instrument = reader_lookup(parser->reader, part->instrument->place, &instrument_names,
                                       part->instrument->text);
    return parser->instrument != NONE;
}

static bool keep_part(MusicParser *parser, Part *part)
{
    parser->notes_kept += parser->count;
    if (parser->notes_kept > MAX_NOTES) {
        return reader_error(parser->reader, parser->piece->place,
                            "expected at most %d notes in all, counting repeats", MAX_NOTES);
    }
    Note *notes = reader_take(parser->reader, (size_t)maxi(parser->count, 1), sizeof *notes);
    if (!notes) {
        return false;
    }
    for (int i = 0; i < parser->count; i++) {
        Note note = parser->notes[i];
        int32_t end = samples_at(parser->piece, note.start + note.length);
        note.start = samples_at(parser->piece, note.start);
        float held = part->gate * (float)mini(end - note.start, MAX_NOTE_SAMPLES);
        note.length = samples_of_seconds(held / AUDIO_RATE);
        notes[i] = note;
    }
    part->notes.items = notes;
    part->notes.count = parser->count;
    part->instrument = part->written = part->lowest = NULL;
    return true;
}

static bool set_length(MusicParser *parser, Piece *piece, int ticks)
{
    /* It may have the length of its recordings already. */
    piece->length = maxi(piece->length, samples_at(piece, ticks));
    piece->echo_delay =
        mini(samples_of_seconds(piece->echo_beats * 60 / piece->tempo), MAX_ECHO_SAMPLES);
    piece->solo = (Part){0};
    return piece->length <= MAX_PIECE_SAMPLES ||
           reader_error(parser->reader, piece->place, "expected at most %d seconds of music",
                        MAX_PIECE_SAMPLES / AUDIO_RATE);
}

static bool arrange_sound(MusicParser *parser, Piece *sound)
{
    int longest = 0;
    parser->piece = sound;
    parser->harmony.count = parser->phrase_start = parser->transpose = 0;
    for (int i = 0; i < sound->parts.count; i++) {
        Part *part = &sound->parts.items[i];
        int tick = 0;
        if (part->muted) {
            return reader_error(parser->reader, sound->place,
                                "expected \"muted\" only in the parts of a tune");
        }
        if (part->recording) {
            continue;
        }
        if (!part->written) {
            return reader_error(parser->reader, sound->place,
                                "expected \"notes\" or a \"recording\" in every part");
        }
        if (!begin_part(parser, part) || !music_read_notes(parser, part->written, &tick) ||
            !keep_part(parser, part)) {
            return false;
        }
        longest = maxi(longest, tick);
    }
    return set_length(parser, sound, longest);
}

/* Finds a member, ignoring case. Other keys are collected as spelling suggestions. */
static const Node *member_named(const Node *object, Nearest *name)
{
    for (const Node *member = object->first; member; member = member->next) {
        if (!node_is_remark(member) && text_same(member->key, name->word)) {
            return member;
        }
        nearest_offer(name, member->key);
    }
    return NULL;
}

static const Node *lines_for(const Node *phrase, const Part *part)
{
    for (const Node *lines = phrase->first; lines; lines = lines->next) {
        if (!node_is_remark(lines) && text_same(lines->key, part->name)) {
            return lines;
        }
    }
    return part->written;
}

static bool check_part_names(MusicParser *parser, const Node *phrase)
{
    for (const Node *lines = phrase->first; lines; lines = lines->next) {
        bool known = text_same(lines->key, "chords") || node_is_remark(lines);
        Nearest nearest = {.word = lines->key};
        nearest_offer(&nearest, "chords");
        for (int i = 0; i < parser->piece->parts.count; i++) {
            known = known || text_same(lines->key, parser->piece->parts.items[i].name);
            nearest_offer(&nearest, parser->piece->parts.items[i].name);
        }
        if (!known) {
            return reader_unknown(parser->reader, lines->key_place, "part", &nearest,
                                  "give one of the tune's \"parts\" that \"name\"");
        }
    }
    return true;
}

static bool begin_phrase(MusicParser *parser, const Entry *entry)
{
    parser->phrase_start = entry->start;
    parser->transpose = entry->transpose;
    return music_read_chords(parser, node_member(entry->phrase, "chords"));
}

/* A phrase lasts as long as its chords or its longest line. */
static bool measure_phrase(MusicParser *parser, Entry *entry)
{
    if (!check_part_names(parser, entry->phrase) || !begin_phrase(parser, entry)) {
        return false;
    }
    entry->ticks = parser->harmony.count ? parser->harmony.ends[parser->harmony.count - 1] : 0;
    for (int i = 0; i < parser->piece->parts.count; i++) {
        const Part *part = &parser->piece->parts.items[i];
        const Node *lines = lines_for(entry->phrase, part);
        int tick = 0;
        if (lines && !(begin_part(parser, part) && music_read_notes(parser, lines, &tick))) {
            return false;
        }
        entry->ticks = maxi(entry->ticks, tick);
    }
    int bar = parser->piece->beats * TICKS_PER_BEAT;
    return (entry->ticks > 0 && entry->ticks % bar == 0) ||
           reader_error(parser->reader, entry->phrase->key_place,
                        "expected the phrase's longest line to fill whole bars of %d beats",
                        parser->piece->beats);
}

static bool read_entry(MusicParser *parser, Word *word, Entry *entry)
{
    char *sign = strpbrk(word->text, "+-");
    const char *rest = sign ? sign : "";
    double semitones = 0;
    bool plain = !word->malformed && word->length == 0;
    if (!plain || (sign && !text_read_number(&rest, &semitones)) || *rest ||
        fabs(semitones) > MOST_TRANSPOSITION || semitones != (int)semitones) {
        return reader_error(parser->reader, word->place,
                            "expected a phrase's name, perhaps with up to %d semitones: verse+2",
                            MOST_TRANSPOSITION);
    }
    if (sign) {
        *sign = '\0';
    }
    Nearest name = {.word = word->text};
    entry->phrase = member_named(parser->piece->phrases, &name);
    entry->transpose = (int)semitones;
    if (!entry->phrase) {
        return reader_unknown(parser->reader, word->place, "phrase", &name,
                              "write it under the tune's \"phrases\"");
    }
    return measure_phrase(parser, entry);
}

static int order_ticks(const Order *order)
{
    if (order->count == 0) {
        return 0;
    }
    const Entry *last = &order->entries[order->count - 1];
    return last->start + last->ticks;
}

static bool read_order(MusicParser *parser, const Node *lines, Order *order)
{
    Words words;
    Word word;
    int before = order->count;
    if (!music_parser_open(parser, lines, &words)) {
        return false;
    }
    while (words_next(&words, &word)) {
        if (order->count == MAX_ORDER) {
            return reader_error(parser->reader, word.place, "expected at most %d phrases in order",
                                MAX_ORDER);
        }
        Entry *entry = &order->entries[order->count];
        entry->start = order_ticks(order);
        if (!read_entry(parser, &word, entry)) {
            return false;
        }
        order->count++;
    }
    return order->count > before ||
           reader_error(parser->reader, lines->place, "expected the name of a phrase");
}

static bool fill_phrase(MusicParser *parser, const Entry *entry)
{
    const Node *lines = lines_for(entry->phrase, parser->part);
    if (!lines) {
        return true;
    }
    if (!begin_phrase(parser, entry)) {
        return false;
    }
    int tick = 0;
    do {
        if (!music_read_notes(parser, lines, &tick)) {
            return false;
        }
    } while (tick > 0 && tick < entry->ticks);
    return tick <= entry->ticks ||
           reader_error(parser->reader, lines->place,
                        "expected a line that fits evenly into the %d beats of phrase \"%s\"",
                        entry->ticks / TICKS_PER_BEAT, entry->phrase->key);
}

static bool arrange_part(MusicParser *parser, Part *part, const Order *order)
{
    bool ok = begin_part(parser, part);
    for (int i = 0; ok && i < order->count; i++) {
        ok = fill_phrase(parser, &order->entries[i]);
    }
    return ok && keep_part(parser, part);
}

static void warn_of_unplayed_phrases(MusicParser *parser, const Order *order)
{
    for (const Node *phrase = parser->piece->phrases->first; phrase; phrase = phrase->next) {
        bool played = node_is_remark(phrase);
        for (int i = 0; i < order->count; i++) {
            played = played || order->entries[i].phrase == phrase;
        }
        if (!played) {
            reader_warn(parser->reader, phrase->key_place, "phrase \"%s\" is not in the order",
                        phrase->key);
        }
    }
}

static bool arrange_tune(MusicParser *parser, Piece *tune)
{
    Order order = {0};
    parser->piece = tune;
    if (tune->intro && !read_order(parser, tune->intro, &order)) {
        return false;
    }
    tune->loop_start = samples_at(tune, order_ticks(&order));
    if (!read_order(parser, tune->order, &order) ||
        !set_length(parser, tune, order_ticks(&order))) {
        return false;
    }
    for (int i = 0; i < tune->parts.count; i++) {
        if (!arrange_part(parser, &tune->parts.items[i], &order)) {
            return false;
        }
    }
    warn_of_unplayed_phrases(parser, &order);
    tune->phrases = tune->intro = tune->order = NULL;
    tune->phrase_starts.items = reader_take(parser->reader, MAX_ORDER, sizeof(int32_t));
    if (!tune->phrase_starts.items) {
        return false;
    }
    tune->phrase_starts.count = order.count;
    for (int i = 0; i < order.count; i++) {
        tune->phrase_starts.items[i] = samples_at(tune, order.entries[i].start);
    }
    return true;
}

bool arrange_bank(Reader *reader, SoundBank *bank)
{
    MusicParser *parser = reader_scratch(reader, 1, sizeof *parser);
    if (!parser) {
        return false;
    }
    parser->reader = reader;
    bool ok = true;
    for (int i = 0; ok && i < bank->sounds.count; i++) {
        ok = arrange_sound(parser, &bank->sounds.items[i]);
    }
    for (int i = 0; ok && i < bank->tunes.count; i++) {
        ok = bank->tunes.items[i].recorded || arrange_tune(parser, &bank->tunes.items[i]);
    }
    return ok;
}
