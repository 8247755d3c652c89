/* The two ways to draw the playfield. video/playfield/playfield.h describes the functions. */
#ifndef OUTLANE_VIDEO_COMPOSITE_RENDERER_H
#define OUTLANE_VIDEO_COMPOSITE_RENDERER_H

#include "stage/state.h"
#include "video/composite/damage.h"
#include "video/projection/projection.h"

typedef struct Renderer {
    size_t size; /* of the struct that the functions work on, which starts zeroed */
    bool (*bake)(void *self, const Table *table, const Projection *projection,
                 const OutlaneViewOptions *options);
    void (*release)(void *self); /* also called after bake fails */
    void (*draw)(void *self, const State *state, Surface out, int x, int y);
    /* NULL if the renderer cannot redraw only what has changed. */
    void (*update)(void *self, const State *state, Surface out, int x, int y, Damage *damage);
    /* NULL if its pictures share nothing. */
    void (*take_over)(void *self, void *last);
} Renderer;

extern const Renderer vector_renderer, pixel_renderer;

#endif
