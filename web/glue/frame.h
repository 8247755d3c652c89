/* The engine's picture as a canvas wants it, in RGBA, with the areas that have changed. */
#ifndef OUTLANE_WEB_FRAME_H
#define OUTLANE_WEB_FRAME_H

#include "outlane.h"

/* Changes are found in this many bands of rows, so that a ball and a score far from it do not
   make the browser copy all that lies between them. */
#define FRAME_BANDS 16

typedef struct FrameArea {
    int32_t x, y, width, height;
} FrameArea;

typedef struct Frame {
    int width, height;
    uint32_t *rgba;
    uint16_t *last; /* the picture that rgba was made from */
    FrameArea changes[FRAME_BANDS];
    int change_count;
} Frame;

/* If memory runs out, the frame is left with no pixels and no changes. */
void frame_update(Frame *frame, OutlanePicture picture);
void frame_free(Frame *frame);

#endif
