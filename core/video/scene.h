/* What the playfield's picture remembers between frames: bulbs' glow, balls' trails and turning. */
#ifndef OUTLANE_VIDEO_SCENE_H
#define OUTLANE_VIDEO_SCENE_H

#include "game/machine.h"

typedef struct SceneState {
    uint8_t glow[MAX_LAMPS]; /* by slot */
} SceneState;

void scene_reset(SceneState *scene, const Table *table);
/* Once a frame while the machine moves. */
void scene_step(SceneState *scene, const Table *table, const Machine *machine,
                const Events *events);
void scene_sync(Archive *archive, SceneState *scene, const Table *table);

#endif
