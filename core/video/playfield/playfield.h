/* Pictures of the table itself, baked at one scale. They are caches: State decides every pixel. */
#ifndef OUTLANE_VIDEO_PLAYFIELD_PLAYFIELD_H
#define OUTLANE_VIDEO_PLAYFIELD_PLAYFIELD_H

#include "stage/state.h"
#include "video/composite/damage.h"
#include "video/projection/projection.h"

typedef struct Playfield Playfield;

/* The scale to draw a preview at. If it differs from the wanted one, the caller resamples. */
static inline float playfield_preview_scale(const Table *table, float wanted)
{
    return table_model(table)->whole_pixels ? 1 : wanted;
}
/* NULL if memory runs out. */
Playfield *playfield_bake_view(const Table *table, const Projection *projection,
                               const OutlaneViewOptions *options);
/* The same from above. Scale is pixels for each table unit. Pixel-art tables, which video/pixel/
   draws, take whole scales, or less than 1 for a preview. */
static inline Playfield *playfield_bake(const Table *table, float scale,
                                        const OutlaneViewOptions *options)
{
    Projection flat = projection_flat(scale);
    return playfield_bake_view(table, &flat, options);
}
/* A picture that would take too much memory is baked this many times smaller, and enlarged as it
   is drawn. */
int playfield_enlargement(const Table *table, const Projection *projection, int screen_pixels);
/* As playfield_bake_view, with that enlargement, for drawing on a screen of that size. */
Playfield *playfield_bake_for_screen(const Table *table, const Projection *projection,
                                     const OutlaneViewOptions *options, int width, int height);
void playfield_free(Playfield *playfield);
/* For two of one table that are shown in turn: they then share memory, and `last` cannot be drawn
   until it takes over again. */
void playfield_take_over(Playfield *next, Playfield *last);
/* Fills all of out. Its top left pixel shows pixel (x, y) of the whole table's picture. What lies
   outside the table has the theme's "cabinet" colour, or the pixel art's "paper". */
void playfield_draw(Playfield *playfield, const State *state, Surface out, int x, int y);
/* The same, but out is the same surface in every call, and only changes are drawn. On entry, damage
   lists the areas that others have drawn over; on return, all that has changed. */
void playfield_update(Playfield *playfield, const State *state, Surface out, int x, int y,
                      Damage *damage);

#endif
