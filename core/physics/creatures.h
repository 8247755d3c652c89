/* Creatures: where they are, how they live and die, and what a ball that meets one does. */
#ifndef OUTLANE_PHYSICS_CREATURES_H
#define OUTLANE_PHYSICS_CREATURES_H

#include "physics/hulls.h"
#include "physics/step.h"
#include "table/species.h"

/* Its device's timer counts down the stages that end by themselves. */
typedef enum Life {
    LIFE_ABSENT,
    LIFE_LEAVING, /* fading out */
    LIFE_DEAD,    /* since struck_at, and until the timer brings it back */
    /* From here on it is alive. */
    LIFE_DUE,      /* unseen until no ball is in its way */
    LIFE_ARRIVING, /* fading in */
    LIFE_PRESENT,
    LIFE_ATTACKING,
} Life;

static inline bool creature_is_alive(const Device *device)
{
    return device->creature.life >= LIFE_DUE;
}

static inline const Species *creature_species(const Table *table, const Device *device)
{
    return &table->species.items[device->creature.species];
}

/* The steps in which it fades in or out. One that is sent like a missile has no time to lose. */
static inline int creature_fade_steps(const Element *creature)
{
    return STEPS_PER_SECOND / (creature->creature.once ? 12 : 3);
}

/* creature_walk.c */

typedef struct CreatureSpot {
    Vec2 at;
    Vec2 direction; /* in which it walks; zero if it stands */
} CreatureSpot;

/* At that share of its round trip, or of its one way if it goes only once. */
CreatureSpot creature_spot_at(const Element *creature, float share);
/* Where it is now or, if it is dead, where it died. */
CreatureSpot creature_spot(const Element *creature, const PhysicsState *physics);
void creatures_visit_hulls(const Table *table, const PhysicsState *physics, HullVisitor *visit,
                           void *context);

/* creature_life.c */

void creature_begin(const Table *table, const Element *creature, Device *device);
void creature_tick(const Step *step, int element);
void creature_obey(const Step *step, int element, Command command);
/* Reports a hit, and takes its health unless it is armoured. The ball may be NULL. */
void creature_hit(const Step *step, int element, const Ball *ball, float speed);
/* Kills it at 0. Ignored unless it is alive. */
void creature_set_health(const Step *step, int element, int health);
/* Gives it that species and its full health, and brings it back if it is active. */
void creature_morph(const Step *step, int element, int species);
/* Readies it for a new ball. */
void creature_restore(const Step *step, int element);

/* creature_contact.c */

/* The creatures that some ball could reach within a frame. */
typedef struct NearCreatures {
    int count;
    struct NearCreature {
        Vec2 at, velocity;
        float reach;    /* between its centre and that of a ball that touches it */
        unsigned balls; /* a bit for each that is near */
        int element;
    } items[MAX_CREATURES];
} NearCreatures;

void creatures_find_near(const Step *step, NearCreatures *near);
/* Lets the balls meet them, then moves them on by step->seconds. True if a velocity changed. */
bool creatures_meet(const Step *step, NearCreatures *near);

/* creature_sync.c */

/* What a state holds of creatures beyond their devices. The names are those it was saved with. */
void creatures_sync(Archive *archive, PhysicsState *physics, const Table *table,
                    const StateNames *names);
/* Makes a device that came from a state fit a creature that may have been edited since. */
void creature_carry_over(const Table *table, const Element *creature, Device *device);

#endif
