/* How the table answers a hit: a burst of sparks, points that rise, and a shake for the hardest. */
#ifndef OUTLANE_STAGE_EFFECTS_HITS_H
#define OUTLANE_STAGE_EFFECTS_HITS_H

#include "game/machine.h"

#define MAX_BURSTS 6
#define MAX_RISING_POINTS 4
#define BURST_FRAMES 16
#define RISING_FRAMES 42

typedef struct Burst {
    uint8_t left;  /* frames; 0 for a free slot */
    uint8_t force; /* 255 for the hardest */
    uint8_t height;
    Vec2 at;
} Burst;

typedef struct RisingPoints {
    uint8_t left; /* as in a Burst */
    uint8_t height;
    Vec2 at;
    float points;
} RisingPoints;

typedef struct Hits {
    Burst bursts[MAX_BURSTS];
    RisingPoints points[MAX_RISING_POINTS];
    uint8_t shake_left; /* frames */
} Hits;

void hits_step(Hits *hits, const Table *table, const Machine *machine, const Events *events);
/* How far the picture is thrown, in millimetres of a full-size table. */
Vec2 hits_shake(const Hits *hits);
void hits_sync(Archive *archive, Hits *hits);

#endif
