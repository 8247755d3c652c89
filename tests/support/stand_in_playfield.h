/* A playfield that costs nothing to bake. One file of a test program includes it, and its functions
 * then take the place of the real ones. */
#ifndef OUTLANE_TESTS_STAND_IN_PLAYFIELD_H
#define OUTLANE_TESTS_STAND_IN_PLAYFIELD_H

#include <stdlib.h>
#include <string.h>

#include "video/playfield/playfield.h"

/* What the field was last drawn with. */
static struct {
    const State *state;
    int x, y;
    bool white; /* draw nothing but white */
} stand_in;

Playfield *playfield_bake_view(const Table *table, const Projection *projection,
                               const OutlaneViewOptions *options)
{
    (void)table;
    (void)projection;
    (void)options;
    return malloc(1);
}

Playfield *playfield_bake_for_screen(const Table *table, const Projection *projection,
                                     const OutlaneViewOptions *options, int width, int height)
{
    (void)width;
    (void)height;
    return playfield_bake_view(table, projection, options);
}

void playfield_free(Playfield *playfield) { free(playfield); }

void playfield_take_over(Playfield *next, Playfield *last)
{
    (void)next;
    (void)last;
}

void playfield_draw(Playfield *playfield, const State *state, Surface out, int x, int y)
{
    (void)playfield;
    for (int row = 0; row < out.height; row++) {
        int shade = (int)((state->machine.physics.clock + x + y + row) % 64);
        memset(surface_row(out, row), stand_in.white ? 0xff : shade,
               out.width * sizeof *out.pixels);
    }
}

void playfield_update(Playfield *playfield, const State *state, Surface out, int x, int y,
                      Damage *damage)
{
    stand_in.state = state;
    stand_in.x = x;
    stand_in.y = y;
    playfield_draw(playfield, state, out, x, y);
    damage_all(damage, out);
}

#endif
