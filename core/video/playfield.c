/* Pictures of the table itself: a plain floor, until the parts are baked. */
#include "video/playfield.h"

#include <stdlib.h>

#include "video/theme.h"

struct Playfield {
    uint16_t floor;
};

Playfield *playfield_bake(const Table *table, float scale, const OutlaneViewOptions *options)
{
    (void)scale;
    (void)options;
    Playfield *playfield = malloc(sizeof *playfield);
    if (playfield != NULL) {
        playfield->floor = colour_565(table->theme->floor);
    }
    return playfield;
}

void playfield_free(Playfield *playfield) { free(playfield); }

void playfield_draw(Playfield *playfield, const State *state, Surface out, int x, int y)
{
    (void)state;
    (void)x;
    (void)y;
    for (int row = 0; row < out.height; row++) {
        for (int column = 0; column < out.width; column++) {
            surface_row(out, row)[column] = playfield->floor;
        }
    }
}
