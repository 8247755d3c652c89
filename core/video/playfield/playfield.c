/* Chooses the renderer for a table's playfield, and passes each call on to it. */
#include "video/playfield/playfield.h"

#include "base/memory.h"
#include "table/pixel_art.h"
#include "video/composite/renderer.h"

struct Playfield {
    const Renderer *renderer;
    bool redraws_all;
    max_align_t self[]; /* the renderer's own struct */
};

Playfield *playfield_bake_view(const Table *table, const Projection *projection,
                               const OutlaneViewOptions *options)
{
    const Renderer *renderer = pixel_art_present(table) ? &pixel_renderer : &vector_renderer;
    Playfield *playfield =
        projection->focal > 0 ? memory_zeroed(1, sizeof *playfield + renderer->size) : NULL;
    if (playfield == NULL) {
        return NULL;
    }
    playfield->renderer = renderer;
    playfield->redraws_all = renderer->update == NULL || options->show_shapes;
    if (!renderer->bake(playfield->self, table, projection, options)) {
        playfield_free(playfield);
        return NULL;
    }
    return playfield;
}

void playfield_free(Playfield *playfield)
{
    if (playfield != NULL) {
        playfield->renderer->release(playfield->self);
        memory_free(playfield);
    }
}

void playfield_draw(Playfield *playfield, const State *state, Surface out, int x, int y)
{
    playfield->renderer->draw(playfield->self, state, out, x, y);
}

void playfield_update(Playfield *playfield, const State *state, Surface out, int x, int y,
                      Damage *damage)
{
    if (playfield->redraws_all) {
        playfield_draw(playfield, state, out, x, y);
        damage_all(damage, out);
    } else {
        playfield->renderer->update(playfield->self, state, out, x, y, damage);
    }
}
