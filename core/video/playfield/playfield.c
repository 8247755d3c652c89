/* Chooses the renderer for a table's playfield, and passes each call on to it. */
#include "video/playfield/playfield.h"

#include "base/memory.h"
#include "table/mask_spec.h"
#include "table/pixel_art.h"
#include "video/composite/brush.h"
#include "video/composite/renderer.h"
#include "video/pixel/enlarge.h"

/* The most pixels that a flat view is baked at, which bounds its memory. The first is two screens
   of 1920x1080. A mask table has no detail finer than its own pixels, so it needs fewer. */
#define MOST_BAKED_PIXELS (1 << 22)
#define MOST_BAKED_MASK_PIXELS (MASK_MAX_SIDE * MASK_MAX_SIDE)
/* Rooms and levels let the view be any small part of the table, so there the screen sets the limit:
   this many times its pixels, but at least the mask model's and at most that of three large
   screens. */
#define MOST_BAKED_SCREENS 4.0f
#define MOST_BAKED_ROOM_PIXELS (3 << 21)

struct Playfield {
    const Renderer *renderer;
    bool redraws_all;
    int enlargement;    /* from the baked picture to the one that is shown */
    Surface unenlarged; /* the part in view, if that is more than 1 */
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
    playfield->enlargement = 1;
    playfield->redraws_all = renderer->update == NULL || options->show_shapes;
    /* A job of its own, since the command's pictures of a bare table are in no other. */
    memory_begin_job();
    bool baked = renderer->bake(playfield->self, table, projection, options);
    if (!memory_end_job() || !baked) {
        memory_fail_job();
        playfield_free(playfield);
        return NULL;
    }
    return playfield;
}

static float most_baked_pixels(const Table *table, int screen_pixels)
{
    if (table_model(table)->whole_pixels) {
        return MOST_BAKED_MASK_PIXELS;
    }
    return table->levels.count == 1 ? MOST_BAKED_PIXELS
                                    : clampf(MOST_BAKED_SCREENS * (float)screen_pixels,
                                             MOST_BAKED_MASK_PIXELS, MOST_BAKED_ROOM_PIXELS);
}

/* The pixel renderer bakes at the table's own size, and a perspective at the screen's. */
int playfield_enlargement(const Table *table, const Projection *projection, int screen_pixels)
{
    if (projection->perspective || pixel_art_present(table)) {
        return 1;
    }
    Vec2 size = projection_size(projection, table->size);
    float most = most_baked_pixels(table, screen_pixels);
    float excess = maxf(sqrtf(size.x * size.y / most), maxf(size.x, size.y) / CANVAS_MAX_SIDE);
    return maxi(ceili(excess), 1);
}

Playfield *playfield_bake_for_screen(const Table *table, const Projection *projection,
                                     const OutlaneViewOptions *options, int width, int height)
{
    int enlargement = playfield_enlargement(table, projection, width * height);
    if (enlargement == 1) {
        return playfield_bake_view(table, projection, options);
    }
    Playfield *playfield = playfield_bake(table, projection->focal / (float)enlargement, options);
    if (playfield == NULL) {
        return NULL;
    }
    playfield->redraws_all = true;
    playfield->enlargement = enlargement;
    /* The view may cut through a baked pixel at either end. */
    playfield->unenlarged = surface_create(width / enlargement + 2, height / enlargement + 2);
    if (playfield->unenlarged.pixels == NULL) {
        playfield_free(playfield);
        return NULL;
    }
    return playfield;
}

void playfield_free(Playfield *playfield)
{
    if (playfield != NULL) {
        playfield->renderer->release(playfield->self);
        surface_free(&playfield->unenlarged);
        memory_free(playfield);
    }
}

void playfield_take_over(Playfield *next, Playfield *last)
{
    if (next->renderer->take_over != NULL) {
        next->renderer->take_over(next->self, last->self);
    }
}

void playfield_draw(Playfield *playfield, const State *state, Surface out, int x, int y)
{
    int times = playfield->enlargement;
    if (times == 1) {
        playfield->renderer->draw(playfield->self, state, out, x, y);
        return;
    }
    int left = floori((float)x / (float)times);
    int top = floori((float)y / (float)times);
    Rect needed = {0, 0, out.width / times + 2, out.height / times + 2};
    Surface part = surface_part(playfield->unenlarged, needed);
    playfield->renderer->draw(playfield->self, state, part, left, top);
    enlarge(part, times, out, x - left * times, y - top * times);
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
