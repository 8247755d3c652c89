/* Reads one line of written music into timed notes. */
#ifndef OUTLANE_LOAD_SOUND_MUSIC_PARSER_H
#define OUTLANE_LOAD_SOUND_MUSIC_PARSER_H

#include "format/reader.h"
#include "load/sound/notation.h"
#include "table/piece.h"

#define MAX_CHORDS 128
#define MAX_PART_NOTES 4096

/* A phrase's chords, which repeat if the phrase outlasts them. */
typedef struct Harmony {
    Chord chords[MAX_CHORDS];
    int ends[MAX_CHORDS]; /* in ticks */
    int count;
} Harmony;

/* The state of parsing a table's music, which is done one part at a time. */
typedef struct MusicParser {
    Reader *reader;
    size_t bytes_read; /* repeats included, to bound the time that loading takes */
    int notes_kept;

    const Piece *piece;
    const Part *part;
    int instrument, lowest;
    /* The current phrase. */
    Harmony harmony;
    int phrase_start, transpose;
    /* The part so far. Starts and lengths are still in ticks. */
    Note notes[MAX_PART_NOTES];
    int count;
} MusicParser;

/* Charges a text to the limit on bytes read, and starts splitting it into words. */
bool music_parser_open(MusicParser *parser, const Node *lines, Words *words);
/* Fills parser->harmony; lines may be NULL. */
bool music_read_chords(MusicParser *parser, const Node *lines);
/* Adds the notes from *tick, which counts from the start of the phrase, and moves it past them. */
bool music_read_notes(MusicParser *parser, const Node *lines, int *tick);

#endif
