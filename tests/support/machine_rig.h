/* A whole machine, played through a pad with real physics, with a tally of its events. */
#ifndef OUTLANE_TESTS_MACHINE_RIG_H
#define OUTLANE_TESTS_MACHINE_RIG_H

#include "game/machine.h"

typedef struct MachineRig {
    Table *table;
    Machine machine;
    OutlanePad pad;
    Events events; /* of the last frame */
    int seen[EVENT_TYPE_COUNT];
} MachineRig;

/* Each starts a game, with the ball at the plunger. The rig owns the table. */
MachineRig *machine_rig_on(Table *table, uint32_t seed);
/* On one of release 1's tables, such as "tidepool". */
MachineRig *machine_rig_release_1(const char *name);
/* On the usual cabinet and lower playfield, with more elements, each after a comma. A backtick
   stands for a double quote. */
MachineRig *machine_rig(const char *elements, const char *rules);
void machine_rig_free(MachineRig *rig);

void machine_rig_step(MachineRig *rig);
void machine_rig_wait(MachineRig *rig, float seconds);
/* Returns the seconds until the next such event, and fails if it takes more than `most`. */
float machine_rig_await(MachineRig *rig, EventType type, float most);
/* Draws the plunger for that many frames, and lets go. */
void machine_rig_plunge(MachineRig *rig, int frames);
/* Puts the ball that waits at the plunger there, or else one more. */
Ball *machine_rig_place(MachineRig *rig, Vec2 at, Vec2 velocity);
/* Nudges from side to side until the machine tilts. */
void machine_rig_tilt(MachineRig *rig);

int64_t machine_rig_value(const MachineRig *rig, const char *name);
Device *machine_rig_device(MachineRig *rig, const char *name);

#endif
