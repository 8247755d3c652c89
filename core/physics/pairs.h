/* Collisions between balls. */
#ifndef OUTLANE_PHYSICS_PAIRS_H
#define OUTLANE_PHYSICS_PAIRS_H

#include "physics/step.h"

/* In mm/s: how much faster than it was a ball may go before its neighbours are found again. */
#define NEIGHBOUR_MARGIN 150.0f

/* The pairs, among a list of balls, that could meet within a frame. */
typedef struct Neighbours {
    uint8_t pairs[MAX_BALLS * (MAX_BALLS - 1) / 2][2];
    int count;
    float speeds[MAX_BALLS]; /* each ball's top speed before the list is out of date */
} Neighbours;

void neighbours_find(const Step *step, Neighbours *neighbours, Ball *const *balls, int count);

static inline bool neighbours_outrun(const Neighbours *neighbours, int index, const Ball *ball)
{
    return vec_dot(ball->velocity, ball->velocity) >
           neighbours->speeds[index] * neighbours->speeds[index];
}

/* Bounces the pairs that overlap; a held ball does not give way. Returns a bit for each ball that
   met another, and gives those the shove that would part them. */
unsigned neighbours_collide(const Step *step, const Neighbours *neighbours, Ball *const *balls,
                            Vec2 shoves[MAX_BALLS]);

#endif
