/* Splits written music into words, and reads the names of notes, chords and degrees. */
#include "load/sound/notation.h"

#include <string.h>

#include "base/text.h"
#include "base/vec.h"

#define SPACES " \t\r\n"
#define LOUD_ACCENT 3
#define SOFT_ACCENT (-7)
#define SHORTEST_LENGTH 0.1
#define LONGEST_LENGTH 256

Words words_of(const Node *lines)
{
    bool listed = lines->type == NODE_LIST;
    const Node *line = listed ? lines->first : lines;
    return (Words){.line = line, .at = line->text, .listed = listed};
}

size_t words_size(const Node *lines)
{
    if (lines->type != NODE_LIST) {
        return strlen(lines->text) + 1;
    }
    size_t size = 0;
    for (const Node *line = lines->first; line; line = line->next) {
        size += words_size(line);
    }
    return size;
}

/* A number, or a fraction such as 2/3. Returns 0 for anything else. */
static float read_length(const char *text)
{
    double length = 0;
    double divisor = 1;
    if (!text_read_number(&text, &length)) {
        return 0;
    }
    if (*text == '/') {
        text++;
        if (!text_read_number(&text, &divisor) || divisor < 1) {
            return 0;
        }
    }
    length /= divisor;
    return !*text && length >= SHORTEST_LENGTH && length <= LONGEST_LENGTH ? (float)length : 0;
}

static void take_length(Word *word)
{
    char *colon = strchr(word->text, ':');
    if (colon) {
        word->length = read_length(colon + 1);
        word->malformed = word->length == 0;
        *colon = word->malformed ? ':' : '\0';
    }
}

int notation_take_accent(char *text)
{
    char *mark = strpbrk(text, "!?");
    if (!mark || mark[1]) {
        return 0;
    }
    int accent = *mark == '!' ? LOUD_ACCENT : SOFT_ACCENT;
    *mark = '\0';
    return accent;
}

bool words_next(Words *words, Word *word)
{
    words->at += strspn(words->at, SPACES);
    while (!*words->at) {
        if (!words->listed || !words->line->next) {
            return false;
        }
        words->line = words->line->next;
        words->at = words->line->text + strspn(words->line->text, SPACES);
    }
    size_t size = strcspn(words->at, SPACES);
    *word = (Word){.place = words->line->place, .malformed = size >= WORD_SIZE};
    word->place.column += 1 + (int)(words->at - words->line->text);
    if (word->malformed) {
        text_copy(word->text, sizeof word->text, words->at);
    } else {
        memcpy(word->text, words->at, size);
        take_length(word);
    }
    words->at += size;
    return true;
}

static int read_accidental(const char **text)
{
    int shift = (**text == '#') - (**text == 'b');
    *text += shift != 0;
    return shift;
}

static bool read_letter(const char **text, int *semitones)
{
    static const int above_c[] = {9, 11, 0, 2, 4, 5, 7};
    if (**text < 'A' || **text > 'G') {
        return false;
    }
    *semitones = above_c[**text - 'A'];
    ++*text;
    *semitones += read_accidental(text);
    return true;
}

bool notation_key(const char *text, int *key)
{
    if (!read_letter(&text, key) || !text_is_digit(text[0]) || text[1]) {
        return false;
    }
    *key += 12 * (text[0] - '0' + 1);
    return true;
}

static const struct {
    const char *suffix;
    Chord chord;
} chord_kinds[] = {
    {"", {0, {0, 4, 7}, 3, 4, 7, 10}},         {"m", {0, {0, 3, 7}, 3, 3, 7, 10}},
    {"5", {0, {0, 7}, 2, 7, 7, 10}},           {"6", {0, {0, 4, 7, 9}, 4, 4, 7, 9}},
    {"m6", {0, {0, 3, 7, 9}, 4, 3, 7, 9}},     {"7", {0, {0, 4, 7, 10}, 4, 4, 7, 10}},
    {"m7", {0, {0, 3, 7, 10}, 4, 3, 7, 10}},   {"maj7", {0, {0, 4, 7, 11}, 4, 4, 7, 11}},
    {"9", {0, {0, 2, 4, 7, 10}, 5, 4, 7, 10}}, {"m9", {0, {0, 2, 3, 7, 10}, 5, 3, 7, 10}},
    {"add9", {0, {0, 2, 4, 7}, 4, 4, 7, 11}},  {"sus2", {0, {0, 2, 7}, 3, 2, 7, 10}},
    {"sus4", {0, {0, 5, 7}, 3, 5, 7, 10}},     {"dim", {0, {0, 3, 6}, 3, 3, 6, 9}},
    {"m7b5", {0, {0, 3, 6, 10}, 4, 3, 6, 10}}, {"aug", {0, {0, 4, 8}, 3, 4, 8, 10}},
};

bool notation_chord(const char *text, Chord *chord)
{
    int root = 0;
    if (!read_letter(&text, &root)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(chord_kinds); i++) {
        if (strcmp(text, chord_kinds[i].suffix) == 0) {
            *chord = chord_kinds[i].chord;
            chord->root = root;
            return true;
        }
    }
    return false;
}

bool notation_degree(const char *text, const Chord *chord, int *semitones)
{
    int shift = read_accidental(&text);
    int degree = 0;
    for (int digits = 0; digits < 2 && text_is_digit(*text); digits++, text++) {
        degree = 10 * degree + (*text - '0');
    }
    if (*text || degree < 1) {
        return false;
    }
    const int of_chord[] = {0, 2, chord->third, 5, chord->fifth, 9, chord->seventh};
    /* A sharp or flat counts from the major scale, so that b7 means the same over any chord. */
    static const int of_major[] = {0, 2, 4, 5, 7, 9, 11};
    const int *scale = shift ? of_major : of_chord;
    *semitones = 12 * ((degree - 1) / 7) + scale[(degree - 1) % 7] + shift;
    return true;
}
