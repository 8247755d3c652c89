/* The notes that are sounding now. */
#ifndef OUTLANE_STAGE_SOUND_VOICES_H
#define OUTLANE_STAGE_SOUND_VOICES_H

#include "base/archive.h"
#include "table/sound_bank.h"

#define MAX_VOICES 52
/* A voice that is cut short takes this long to fade. */
#define FADE_FRAMES 3
/* Gains in State are fixed-point numbers, in which this is 1. */
#define UNIT_GAIN 8192
/* Pans run from minus this on the left to this on the right. */
#define FULL_PAN 1000

typedef enum Bus { BUS_MUSIC, BUS_EFFECTS, BUS_COUNT } Bus;

typedef struct Voice {
    int32_t age;    /* in samples, as the frame begins; negative if it starts within the frame */
    int32_t length; /* the age at which it is let go */
    int16_t cents, from_cents; /* its pitch, and where it slides from */
    int16_t pan;
    uint16_t gain;
    uint8_t instrument;
    uint8_t bus;  /* Bus */
    uint8_t fade; /* which frame of its fading this is, from 1; 0 if it is not fading */
    uint8_t seed; /* where its noise starts */
} Voice;

typedef struct Voices {
    uint8_t count;
    uint8_t serial;
    Voice items[MAX_VOICES];
} Voices;

/* What changes a piece's notes as they become voices. */
typedef struct NoteStyle {
    Bus bus;
    float gain;
    float pan;
    int cents;
} NoteStyle;

/* Moves on by a frame, and forgets the voices that have ended. */
void voices_advance(Voices *voices, const SoundBank *bank);
/* Starts a note after a delay of less than a frame. On a crowded bus the quietest voice fades. */
void voices_start(Voices *voices, const SoundBank *bank, const Note *note, NoteStyle style,
                  int32_t delay);
void voices_fade(Voices *voices, Bus bus);
/* An estimate of the greatest sample that a bus will make in this frame. */
float voices_peak(const Voices *voices, const SoundBank *bank, Bus bus);
void voices_sync(Archive *archive, Voices *voices, const SoundBank *bank);

/* From 0 up to nearly 8. */
uint16_t gain_to_fixed(float gain);
static inline float gain_from_fixed(uint16_t gain) { return (float)gain / UNIT_GAIN; }
int16_t pan_to_fixed(float pan);
static inline float pan_from_fixed(int16_t pan) { return (float)pan / FULL_PAN; }

#endif
