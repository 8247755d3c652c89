/* The devices, switches and trough, as every solver drives them.
 *
 * A frame is devices_tick, then any number of times: each moving part's move, the balls' own motion
 * with devices_strike for each bounce, and switches_sweep for each ball. The solver keeps the
 * clock.
 */
#ifndef OUTLANE_PHYSICS_DEVICES_H
#define OUTLANE_PHYSICS_DEVICES_H

#include "physics/step.h"

/* Once a frame: trough, plunger, holders, spinners, and targets that rise and fall. */
void devices_tick(const Step *step);

/* Tells a contact's element that a ball has bounced off it, having come at that speed along the
   normal. A coil leaves its kick in Ball.kick. */
void devices_strike(const Step *step, Ball *ball, const Contact *contact, float speed);
/* Trips every sensor between from and where the ball now is, however far that is. A device may
   take the ball, and one that has left the table is lost. */
void switches_sweep(const Step *step, Ball *ball, Vec2 from);

#endif
