/* What the following camera looks at, in table units, whatever the size of the screen.
 *
 * State holds a window as high as the least that any screen shows. A taller view contains that
 * window and travels in proportion, so whatever holds for the window holds on every screen.
 */
#ifndef OUTLANE_STAGE_CAMERA_H
#define OUTLANE_STAGE_CAMERA_H

#include "game/machine.h"
#include "table/rooms.h"

/* The greatest change of speed in a frame, in spans a frame, unless a ball jumps. */
#define CAMERA_MOST_ACCELERATION 0.045f

/* The camera's measurements that depend only on the table and the level. */
typedef struct CameraRig {
    float span;     /* the window's height, which is the same everywhere */
    float flippers; /* the lowest that the level's flippers reach */
    float rest;     /* the window's top while the ball is near them */
    float upstairs; /* a ball above this has arrived on the next level up */
    float lost;     /* a ball below this has passed the room's last flippers */
} CameraRig;

typedef struct CameraState {
    CameraRig rig; /* not saved: it follows from the level */
    uint8_t room;
    uint8_t level; /* whose flippers the ball will come to next */
    float top;     /* of the window */
    float speed;   /* in units a frame */
    float drift;   /* the ball's speed down the table, smoothed, likewise */
    float anchor; /* follows the ball with a little slack, so that flipping screens never flicker */
    float across; /* the ball's x; nothing reads it, but release 1's states hold it */
    uint16_t tour; /* frames into attract mode's journey up and down the table */
} CameraState;

/* For the main flippers' level. */
CameraRig camera_rig(const Table *table);
/* All that the lowest flippers of the main room sweep through. */
Box camera_main_flippers(const Table *table);

void camera_reset(CameraState *camera, const Table *table);
/* Cuts to the lowest flippers of a room. */
void camera_show_room(CameraState *camera, const Table *table, int room);
/* Once a frame while the machine moves. */
void camera_step(CameraState *camera, const Table *table, const Machine *machine);
/* The top of a view of that height: scrolling, or flipping from screen to screen. */
float camera_view_top(const CameraState *camera, const Table *table, float height, bool flipping);
/* The left of a view of that width. */
float camera_view_left(const CameraState *camera, const Table *table, float width);
void camera_sync(Archive *archive, CameraState *camera, const Table *table);

#endif
