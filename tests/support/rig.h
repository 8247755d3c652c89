/* A table's physics on its own, driven a frame at a time, with a tally of its events. */
#ifndef OUTLANE_TESTS_RIG_H
#define OUTLANE_TESTS_RIG_H

#include "physics/physics.h"
#include "table/physics_spec.h"

#define RIG_ELEMENTS 96
#define PRESS_LEFT 1
#define PRESS_RIGHT 2
/* For rig_open: the usual cabinet and lower playfield. */
#define RIG_MACHINE "{`type`:`cabinet`},{`type`:`lower_playfield`}"
/* For rig_open: the least that a table needs, out of the way in a corner. */
#define RIG_BARE "{`type`:`plunger`,`at`:[2,20]},{`type`:`drain`,`path`:`M0 2 H2`}"

/* A copy shares the table, and plays on by itself. */
typedef struct Rig {
    Table *table;
    PhysicsState physics;
    Controls controls;                             /* strike and jolt last for one frame */
    uint16_t tally[RIG_ELEMENTS + 1][EVENT_NUDGE]; /* by subject + 1 and type */
} Rig;

/* Heading holds top-level keys, such as "`model`:`modern`". A backtick stands for a double quote.
   The power is on. */
void rig_open(Rig *rig, const char *heading, const char *elements);
/* The same in any format, where rig_open uses format 1. */
void rig_open_format(Rig *rig, int format, const char *heading, const char *elements);
void rig_open_file(Rig *rig, const char *path);
void rig_close(Rig *rig);
void rig_reset(Rig *rig, uint32_t seed);

Ball *rig_place(Rig *rig, Vec2 at, Vec2 velocity);
/* With the spin of a ball that rolls, if the model has spin. */
Ball *rig_roll(Rig *rig, Vec2 at, Vec2 velocity);
/* One frame, with the controls as they are. */
void rig_step(Rig *rig);
void rig_run(Rig *rig, int frames, int buttons);
void rig_command(Rig *rig, const char *name, Command command);
/* Raises the left flipper of a lower playfield, and lets a ball come to rest on it. */
Ball *rig_cradle(Rig *rig);

/* Since the reset. A NULL name counts events without a subject. */
int rig_count(const Rig *rig, const char *name, EventType type);
const Element *rig_element(const Rig *rig, const char *name);
Device *rig_device(Rig *rig, const char *name);
/* Of every free ball, for each unit of mass: motion, spin, and height above the table's bottom. */
float rig_energy(const Rig *rig);

#endif
