/* The mask model: a ball of sixteen points against one-bit walls, in one integer step a frame.
 *
 * Between frames a ball is in the Ball that every model uses, whose floats hold its 256ths of a
 * pixel exactly. Its spin.z is the model's signed byte.
 */
#ifndef OUTLANE_PHYSICS_MASK_MASK_H
#define OUTLANE_PHYSICS_MASK_MASK_H

#include "physics/step.h"

/* Rasterises the elements, and warns of walls that are too thin. The place is that of their list.
 */
bool mask_prepare(Reader *reader, Place place);

/* Whether the pixel is solid now, flippers and gates included. Pixels off the table are solid. */
bool mask_solid(const Table *table, const PhysicsState *physics, int x, int y);
/* Whether a ball there would touch nothing but, perhaps, a flipper or a gate. */
bool mask_ball_fits(const Table *table, const PhysicsState *physics, Vec2 at);
/* Where to draw a ball. A frame can end with it partly inside a wall, so this pushes it out. */
Vec2 mask_ball_shown(const Table *table, const PhysicsState *physics, const Ball *ball);

#endif
