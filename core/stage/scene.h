/* What the playfield's picture remembers between frames: bulbs' glow, balls' trails and turning. */
#ifndef OUTLANE_STAGE_SCENE_H
#define OUTLANE_STAGE_SCENE_H

#include "game/machine.h"

#define TRAIL_FRAMES 3

typedef struct BallScene {
    Vec2 trail[TRAIL_FRAMES]; /* where it is, then where it was on the frames before */
    uint8_t trail_length;     /* 0 while it is out of sight */
    Vec3 pole, meridian;      /* two directions fixed in the ball, at right angles */
} BallScene;

typedef struct SceneState {
    uint8_t glow[MAX_LAMPS];      /* by slot */
    uint8_t calm_glow[MAX_LAMPS]; /* the same, for players who ask for less flashing */
    BallScene balls[MAX_BALLS];
} SceneState;

void scene_reset(SceneState *scene, const Table *table);
/* Once a frame while the machine moves. */
void scene_step(SceneState *scene, const Table *table, const Machine *machine,
                const Events *events);
/* A scenery lamp can choose the whole floor, so its calm glow changes only when this is called. */
void scene_show_calm_scenery(SceneState *scene, const Table *table);
void scene_sync(Archive *archive, SceneState *scene, const Table *table);

static inline bool ball_in_sight(const Ball *ball)
{
    return ball->status != BALL_IN_TROUGH && ball->status != BALL_HIDDEN;
}

#endif
