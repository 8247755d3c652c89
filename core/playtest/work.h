/* Counts the things that loading a table and playing a frame are made of, and prices them in ARMv7
 * instructions. Nothing is timed, so an estimate is the same on every computer. */
#ifndef OUTLANE_PLAYTEST_WORK_H
#define OUTLANE_PLAYTEST_WORK_H

#include "stage/state.h"
#include "video/composite/picture.h"
#include "video/projection/projection.h"

typedef enum WorkKind {
    /* In a load. Lengths and areas are in pixels. */
    WORK_PERSPECTIVE_LOAD,
    WORK_TEXT_BYTE,
    WORK_MEDIA_BYTE, /* of the text, in base64 */
    WORK_IMAGE_PIXEL,
    WORK_INDEXED_EDGE, /* once for each cell of the spatial index that it is in */
    WORK_MASK_PIXEL,
    WORK_FLOOR_PIXEL, /* of pixel art, once for each layer in each of the floor's pictures */
    WORK_ART,         /* a nanosecond of ArtList.cost */
    WORK_PART,
    WORK_OUTLINE,
    WORK_TOP, /* the area of a fixed part */
    WORK_GLOW,
    WORK_SPRITE_PIXEL,
    WORK_SPRITE_OUTLINE,
    WORK_SCENE_PIXEL, /* of a scene, or of a toy's or a species' pose */
    WORK_SOUND_LAYER,
    WORK_VORBIS_SAMPLE, /* decoded, in a load or in a frame */
    WORK_WHOLE_BAKE, /* one that runs to its limit on work, in place of all that it would count */
    /* In a frame. */
    WORK_FRAME,
    WORK_SCROLLED_FRAME,
    WORK_PIXEL_FRAME,
    WORK_BALL,
    WORK_CONTACT,
    WORK_NEAR_EDGE,     /* in the spatial index, by a ball */
    WORK_SEARCHED_EDGE, /* of a mover or platform, all of whose edges are tested */
    WORK_NEAR_SENSOR,
    WORK_TILE,  /* put together again */
    WORK_PATCH, /* of light, on such a tile */
    WORK_TILE_SPRITE,
    WORK_TILE_DISC,
    WORK_ACTOR_PIXEL,
    WORK_CREATURE,
    WORK_SEEN_CREATURE,
    WORK_CREATURE_PIXEL,
    WORK_VOICE_LAYER,
    WORK_CLIP,
    WORK_LAMP,
    WORK_STANDING_RULE,
    WORK_KIND_COUNT
} WorkKind;

typedef struct Work {
    double counts[WORK_KIND_COUNT];
} Work;

double work_instructions(const Work *work);
/* Plain words for what takes the most instructions: "lamps' light". */
const char *work_chief_cause(const Work *work);

/* All of a load but the bake. */
void work_count_reading(Work *work, const Table *table, size_t text_size);
/* The bake that made the picture, which is NULL for pixel art. */
void work_count_bake(Work *work, const Table *table, const Projection *projection,
                     const Picture *picture);
/* The solver's part of the next frame, judged from where the balls are. */
void work_count_balls(Work *work, const Table *table, const PhysicsState *physics);
/* All of a frame. It brings the picture's lights and parts up to date, but draws nothing. */
void work_count_frame(Work *work, const Table *table, const State *state,
                      const Projection *projection, Picture *picture);

#endif
