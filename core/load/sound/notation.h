/* The words in which music is written: notes, drums, degrees, chords and their lengths. */
#ifndef OUTLANE_LOAD_SOUND_NOTATION_H
#define OUTLANE_LOAD_SOUND_NOTATION_H

#include "table/instrument.h"

/* Divides evenly into every number of steps, and their halves, thirds and quarters. */
#define TICKS_PER_BEAT 720
#define WORD_SIZE 64
#define MAX_CHORD_TONES 5

typedef struct Word {
    char text[WORD_SIZE]; /* without its length */
    Place place;
    float length; /* what follows a colon; 0 if there is none */
    bool malformed;
} Word;

/* A place in a text, or in a list of lines. */
typedef struct Words {
    const Node *line;
    const char *at;
    bool listed;
} Words;

typedef struct Chord {
    int root;                   /* semitones above C */
    int tones[MAX_CHORD_TONES]; /* above the root, from 0 */
    int count;
    int third, fifth, seventh;
} Chord;

Words words_of(const Node *lines);
/* False at the end. */
bool words_next(Words *words, Word *word);
/* What reading them costs, in bytes. */
size_t words_size(const Node *lines);

/* Removes a closing ! or ? from a text, and returns what it means in decibels. */
int notation_take_accent(char *text);
/* Each of these reads the whole of a text, or returns false. */
bool notation_key(const char *text, int *key);
bool notation_chord(const char *text, Chord *chord);
/* A degree such as 5 or b7, as semitones above the chord's root. */
bool notation_degree(const char *text, const Chord *chord, int *semitones);

#endif
