/* The "species" section: the bodies and the art that creatures share. See docs/creatures.md. */
#ifndef OUTLANE_TABLE_SPECIES_H
#define OUTLANE_TABLE_SPECIES_H

#include "table/art.h"
#include "table/table.h"

#define MAX_SPECIES 32
#define MAX_CREATURES 128
#define MAX_HEALTH 250
#define MAX_CYCLE_FRAMES 8
#define TURNED_FACINGS 16

typedef enum Facing {
    FACING_MIRROR, /* drawn facing right, and flipped to walk left */
    FACING_FIXED,
    FACING_TURN, /* drawn from above, heading up the table */
} Facing;

typedef enum CycleKind { CYCLE_WALK, CYCLE_HURT, CYCLE_ATTACK, CYCLE_DEATH, CYCLE_COUNT } CycleKind;

/* One of a species' animations. */
typedef struct Cycle {
    LIST_OF(ArtList) frames;
    float seconds;
    int first_pose; /* among all of the species' */
} Cycle;

typedef struct SpeciesSound {
    const Node *name; /* lasts only while the table loads */
    int index;        /* in the sound bank, or NONE for the usual one */
} SpeciesSound;

struct Species {
    const char *name; /* "" for the last, which serves creatures that name none */
    Place place;
    float radius;
    int health;
    bool solid, armoured;
    float safe; /* seconds after a hit in which it takes no other */
    float drag, kick;

    ArtList art; /* under every frame but those of its death */
    Cycle cycles[CYCLE_COUNT];
    int facing; /* Facing */
    float height;
    bool shadow, bar;
    SpeciesSound hit_sound, death_sound;

    /* These are worked out from the creatures that can be of this species. */
    ArtList shadow_art;
    Box bounds; /* of all its frames, about its origin */
    Box range;  /* where it can be */
    int poses;  /* 0 if no creature needs its pictures */
    int facings;
    int sizes;       /* at which each pose is baked in perspective */
    float pose_cost; /* as an ArtList's */
};

extern const NameSpace species_names;

#endif
