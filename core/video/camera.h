/* What the following camera looks at, in table units, whatever the size of the screen. */
#ifndef OUTLANE_VIDEO_CAMERA_H
#define OUTLANE_VIDEO_CAMERA_H

#include "game/machine.h"

typedef struct CameraState {
    Vec2 focus;
} CameraState;

void camera_reset(CameraState *camera, const Table *table);
/* Once a frame while the machine moves. */
void camera_step(CameraState *camera, const Table *table, const Machine *machine);
void camera_sync(Archive *archive, CameraState *camera, const Table *table);

#endif
