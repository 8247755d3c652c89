/* Flight, a ball's integer position and motion during one mask frame, and its collisions. */
#ifndef OUTLANE_PHYSICS_MASK_FLIGHT_H
#define OUTLANE_PHYSICS_MASK_FLIGHT_H

#include "physics/mask/world.h"
#include "physics/step.h"

/* Converts a speed in 256ths of a pixel a frame to pixels a second. */
#define MASK_SPEED_UNIT ((float)FRAMES_PER_SECOND / MASK_ONE)

/* The poses that a bat passes through in this frame. */
typedef struct Swing {
    int from, to;
    int power; /* in 256ths of a full flip; 0 unless it is a rising flipper */
} Swing;

typedef struct Flight {
    const Step *step;
    Ball *ball;
    MaskVec at;
    MaskVec before; /* where it was, before the last frame's move */
    MaskMotion motion;
    MaskVec shove; /* what a nudge adds to the velocity, as far as a surface passes it on */
    bool bounced;
} Flight;

/* Writes the flight's place and motion back to its Ball. */
void flight_store(const Flight *flight);
/* Runs the hit hook of that element, which may be NONE, and bounces the ball off the surface. */
void flight_bounce(Flight *flight, int index, MaskSurface surface);
/* Collides the ball with the walls, and with the parts that have masks. */
void flight_meet_walls(Flight *flight);
void flight_move(Flight *flight, MaskVec move);

/* Moves a flipper on by one frame, and returns the poses that any bat went through. */
Swing mask_bat_swing(const Step *step, const MaskBat *bat, int pose_before);
void mask_bat_meet(Flight *flight, const MaskBat *bat, Swing swing);
/* After all of a ball's contacts: makes a bat that is sliding back away if it pins the ball. */
void mask_bat_spare(const Flight *flight, const MaskBat *bat, Swing swing);
/* Whether a slow ball lies cradled between a raised flipper and a wall. */
bool mask_bat_cradles(const Flight *flight, const MaskBat *bat, Swing swing);

#endif
