/* The "effects" section: what happens on the playfield when the ball hits and the rules celebrate.
 * None of it changes play. docs/effects.md describes it. */
#ifndef OUTLANE_TABLE_EFFECTS_SPEC_H
#define OUTLANE_TABLE_EFFECTS_SPEC_H

#include "table/art.h"
#include "table/table.h"

#define MAX_MOODS 16
/* Rules ask for scenes and toys with a bit for each. */
#define MAX_FLOOR_SCENES 16
#define MAX_TOYS 16
#define MAX_TOY_POSES 32
/* In perspective, a toy that travels is baked at up to this many sizes. */
#define MAX_TOY_SIZES 6

/* The light that falls on the whole table. */
typedef struct Mood {
    const char *name;
    Colour colour;
    float level;  /* 1 for the usual brightness */
    float haze;   /* light that shows even on black */
    float fade;   /* seconds to come, and to go */
    float strobe; /* flashes a second, or 0 */
} Mood;

/* Art that fades in over the floor's own. */
typedef struct FloorScene {
    const char *name;
    ArtList art;
    int sprite; /* of the pixel art, in place of the art; or NONE */
    Vec2 at;
    float fade; /* seconds */
} FloorScene;

/* Art that moves. Its run goes from position 0 to 1. */
typedef struct Toy {
    const char *name;
    ArtList art; /* under every frame */
    LIST_OF(ArtList) frames;
    int sprite; /* of the pixel art, in place of both; or NONE */
    Vec2 at;
    Path path; /* that it travels, in place of standing at one point */
    float seconds;
    float turn, grow; /* degrees and scale, by its last pose */
    float height;
    int poses;  /* different pictures */
    int cycles; /* times that it goes through them in one run */
    bool upright, loop, hidden;
    float pose_cost; /* as an ArtList's */
    float length;    /* of its path */
    Box bounds;      /* of all its poses, about its origin */
} Toy;

struct EffectsSpec {
    bool points, sparks, shake;
    Colour spark_colour, banner_colour;
    LIST_OF(Mood) moods;
    LIST_OF(FloorScene) scenes;
    LIST_OF(Toy) toys;
};

static inline bool toy_travels(const Toy *toy) { return toy->path.count > 0; }

#endif
