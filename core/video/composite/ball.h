/* The ball: a mirror for the table round it, with a shadow, scuffs that turn and a trail. */
#ifndef OUTLANE_VIDEO_COMPOSITE_BALL_H
#define OUTLANE_VIDEO_COMPOSITE_BALL_H

#include "stage/scene.h"
#include "video/composite/picture.h"
#include "video/projection/projection.h"

#define MOST_BALL_SIZES 28
/* A ball is placed to half a pixel each way. */
#define BALL_PHASES 2

/* One size of ball at one position within a pixel. Areas are relative to that pixel. */
typedef struct BallImage {
    Sprite room;             /* its reflection of the room; alphas weigh that against the table's */
    uint8_t *cover;          /* its outline */
    int32_t *mirror_offsets; /* for each pixel, the offset in the picture of what it mirrors */
} BallImage;

typedef struct BallSize {
    BallImage images[BALL_PHASES * BALL_PHASES];
    Sprite shadow, smear; /* in a flat picture, only the first size has these */
    Sprite halo;          /* the dark ground for a far or hidden ball, in perspective */
} BallSize;

typedef struct BallSprites {
    Projection projection;
    float radius;         /* in table units */
    float smallest, step; /* the first size's radius in pixels, and the share that each next adds */
    bool high_contrast;   /* the high-contrast ball */
    float paleness;       /* of the floor */
    int mirror_reach;     /* in pixels */
    int size_count;       /* a flat picture of a table with one layer needs one */
    BallSize sizes[MOST_BALL_SIZES];
    uint16_t *colours; /* scratch space for composing one image */
    uint8_t *alphas;   /* likewise, for any one of the sprites */
} BallSprites;

typedef struct BallPlacement {
    Vec2 at;
    float height, ground;   /* of its underside, and of the surface under it */
    const BallScene *scene; /* NULL for a captive ball */
    Vec2 velocity;
    bool in_play; /* neither captive nor locked */
    bool on_ramp;
} BallPlacement;

/* Takes its memory from the picture's arena. */
bool ball_sprites_bake(BallSprites *sprites, Picture *picture, const Table *table,
                       const Projection *projection, bool high_contrast);
/* The radius of one of the sizes, in pixels. */
float ball_sprites_radius(const BallSprites *sprites, int size);
/* In a flat picture, and in perspective. */
void ball_draw(const DrawTarget *view, BallSprites *sprites, Picture *picture,
               BallPlacement placement);
void ball_draw_raised(const DrawTarget *view, BallSprites *sprites, Picture *picture,
                      BallPlacement placement);

/* The rest is what those two share. */

/* The ball itself, centred on a point of the picture. It lasts until the next call, and is empty if
   it is out of view. */
Sprite ball_compose(const DrawTarget *view, BallSprites *sprites, Picture *picture, Vec2 pixel,
                    int size, const BallScene *scene);

#define MOST_SMEARS 6

typedef struct Smear {
    Vec2 at;
    int opacity;
} Smear;

/* Lists the trail along the ball's path over the last frame and a half, faintest first. */
int ball_trail(const BallSprites *sprites, const BallScene *scene, Smear smears[MOST_SMEARS]);

#endif
