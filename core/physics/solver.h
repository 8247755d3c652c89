/* What moves the balls: the 960 Hz solver of the classic and modern models, or the mask solver. */
#ifndef OUTLANE_PHYSICS_SOLVER_H
#define OUTLANE_PHYSICS_SOLVER_H

#include "physics/step.h"

typedef struct Solver {
    /* Builds any data that it needs besides the World. Errors go to `place`. May be NULL. */
    bool (*prepare)(Reader *reader, Place place);
    void (*frame)(Step *step);
    /* A frame in which only the flippers move. */
    void (*flippers)(Step *step);
    /* Whether a ball there would be clear of walls that are not in the World. May be NULL. */
    bool (*ball_fits)(const Table *table, const PhysicsState *physics, Vec2 at);
} Solver;

extern const Solver float_solver, mask_solver;

static inline const Solver *solver_of(const Table *table)
{
    return table->model == MODEL_MASK ? &mask_solver : &float_solver;
}

#endif
