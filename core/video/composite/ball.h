/* The ball: a mirror for the table round it, with a shadow, scuffs that turn and a trail. */
#ifndef OUTLANE_VIDEO_COMPOSITE_BALL_H
#define OUTLANE_VIDEO_COMPOSITE_BALL_H

#include "stage/scene.h"
#include "video/composite/picture.h"

#define BALL_SIZES 7
/* A ball is placed to half a pixel each way. */
#define BALL_PHASES 2

/* One size of ball at one position within a pixel. Areas are relative to that pixel. */
typedef struct BallImage {
    Sprite room;             /* its reflection of the room; alphas weigh that against the table's */
    uint8_t *cover;          /* its outline */
    int32_t *mirror_offsets; /* for each pixel, the offset in the picture of what it mirrors */
} BallImage;

typedef struct BallSprites {
    float scale, radius; /* the radius is in table units */
    bool high_contrast;  /* the high-contrast ball */
    float paleness;      /* of the floor */
    int mirror_reach;    /* in pixels */
    int sizes;           /* that are baked: a flat table needs one */
    BallImage images[BALL_SIZES][BALL_PHASES * BALL_PHASES];
    Sprite shadow, smear;
    uint16_t *colours; /* scratch space for composing one image */
} BallSprites;

typedef struct BallPlacement {
    Vec2 at;
    float height, ground; /* of its underside, and of the surface under it */
    const BallScene *scene;
} BallPlacement;

/* Takes its memory from the picture's arena. */
bool ball_sprites_bake(BallSprites *sprites, Picture *picture, const Table *table, float scale,
                       bool high_contrast);
/* The radius of one of the sizes, in pixels. */
float ball_sprites_radius(const BallSprites *sprites, int size);
void ball_draw(const DrawTarget *view, BallSprites *sprites, Picture *picture,
               BallPlacement placement);

#endif
