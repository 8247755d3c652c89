/* A sound or a tune: what the table wrote, and the timed notes that it comes to. */
#ifndef OUTLANE_TABLE_PIECE_H
#define OUTLANE_TABLE_PIECE_H

#include "table/instrument.h"

#define MAX_PARTS 8
#define MAX_ORDER 64
#define MAX_PIECE_SAMPLES (600 * AUDIO_RATE)
#define MAX_NOTE_SAMPLES (30 * AUDIO_RATE)
#define MAX_ECHO_SAMPLES (2 * AUDIO_RATE)

#define MAX_RECORDED_PARTS 4

typedef struct Recording Recording;

typedef struct Note {
    int32_t start, length; /* in samples */
    uint8_t instrument;
    uint8_t key, from_key; /* it slides from one to the other if they differ */
    int8_t accent;         /* in decibels */
} Note;

/* One instrument's line in a piece; see load/sound/piece.c. Nodes are valid only while loading. */
typedef struct Part {
    const char *name;
    const Node *instrument, *written, *lowest, *recording_name;
    int steps, transpose;
    float level, pan, gate, echo;
    bool muted;

    int name_index; /* among the names of all tunes' parts, or NONE if rules cannot name it */
    LIST_OF(const Note) notes;  /* in order of start */
    const Recording *recording; /* in place of notes, or NULL */
} Part;

typedef struct Piece {
    const char *name;
    Place place;
    LIST_OF(Part) parts;
    float tempo, swing, level, echo_beats;
    int beats;
    /* Of a sound. */
    Part solo;
    bool duck;
    float vary;
    LIST_OF(int) shifts;
    /* Of a tune. */
    const Node *phrases, *intro, *order;
    float loop_from;
    bool recorded; /* every part is a recording */

    /* In samples. A tune goes back to loop_start when it reaches its length. */
    int32_t length, loop_start, echo_delay;
    LIST_OF(int32_t) phrase_starts;
} Piece;

/* The place in a tune that a position comes to, which may lie past its end. */
static inline int32_t tune_fold(const Piece *tune, int32_t position)
{
    if (position < tune->length) {
        return position;
    }
    return tune->loop_start + (position - tune->loop_start) % (tune->length - tune->loop_start);
}

#endif
