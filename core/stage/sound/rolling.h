/* The sound of balls rolling: one unending voice for each kind of ground. */
#ifndef OUTLANE_STAGE_SOUND_ROLLING_H
#define OUTLANE_STAGE_SOUND_ROLLING_H

#include "physics/physics.h"
#include "stage/sound/voices.h"

/* The rate at which a rolling instrument sounds as it does at C5. */
#define NATURAL_RATE 64
#define FASTEST_RATE (2 * NATURAL_RATE)

typedef struct Roll {
    uint32_t travel;   /* the sum of the rate over every earlier sample */
    uint16_t gains[2]; /* as the frame begins, and as it ends */
    int16_t pan;
    uint8_t rate;
} Roll;

/* There are MAX_BALLS balls, or NULL for silence. */
void rolling_step(Roll rolls[GROUND_COUNT], const Table *table, const Ball *balls, float gain);
void rolling_sync(Archive *archive, Roll rolls[GROUND_COUNT]);

#endif
