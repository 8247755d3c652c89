/* The renderer for pixel-art tables: composes the visible part at the table's own size, then
 * enlarges it. */
#include <string.h>

#include "physics/mask/mask.h"
#include "video/composite/brush.h"
#include "video/composite/renderer.h"
#include "video/composite/tint.h"
#include "video/pixel/actors.h"
#include "video/pixel/enlarge.h"
#include "video/pixel/floor.h"
#include "video/pixel/resample.h"

#define MEMORY_LIMIT ((size_t)64 << 20)
#define LEAST_SCALE (1.0f / 64)
#define MOST_SCALE 256
#define SOLID_TINT 0xff00c0a0U
#define CLEAR_TINT 0x00000070U

typedef struct PixelField {
    const Table *table;
    float scale;
    bool calm, high_contrast, show_shapes;
    Surface floors[MAX_SCENES * MAX_PHASES];
    Surface composed; /* of the table's size; only the part in view is up to date */
    MaskSprites parts;
    Resampler resampler; /* for a scale that is not a whole number */
    Arena arena;
} PixelField;

static bool take_surface(PixelField *field, Surface *surface)
{
    const MaskWorld *world = field->table->mask->world;
    *surface =
        (Surface){arena_take(&field->arena, (size_t)world->width * world->height, sizeof(uint16_t)),
                  world->width, world->height, world->width};
    return surface->pixels != NULL;
}

static bool bake(void *self, const Table *table, const Projection *projection,
                 const OutlaneViewOptions *options)
{
    PixelField *field = self;
    *field = (PixelField){table,
                          clampf(projection->focal, LEAST_SCALE, MOST_SCALE),
                          options->reduce_flashing != 0,
                          options->contrast_ball != 0,
                          options->show_shapes != 0,
                          .arena = {.limit = MEMORY_LIMIT}};
    const PixelArt *art = table->pixel_art;
    bool *has_actor = arena_take(&field->arena, table->elements.count, sizeof *has_actor);
    bool baked = has_actor && take_surface(field, &field->composed);
    for (int i = 0; baked && i < pixel_floor_pictures(art); i++) {
        baked = take_surface(field, &field->floors[i]);
    }
    for (int i = 0; baked && i < art->actors.count; i++) {
        const PixelActor *actor = &art->actors.items[i];
        for (int n = 0; actor->sprite != NONE && n < actor->elements.count; n++) {
            has_actor[actor->elements.items[n]] = true;
        }
    }
    if (baked && resampler_suits(field->scale)) {
        baked = resampler_create(&field->resampler, field->scale, field->composed, &field->arena);
    }
    return baked && pixel_floor_bake(table, has_actor, field->floors) &&
           mask_sprites_bake(&field->parts, table, has_actor, &field->arena);
}

static void release(void *self) { arena_free(&((PixelField *)self)->arena); }

static void tint_shapes(const PixelView *view)
{
    for (int y = 0; y < view->out.height; y++) {
        uint16_t *row = surface_row(view->out, y);
        for (int x = 0; x < view->out.width; x++) {
            bool solid =
                mask_solid(view->table, &view->state->machine.physics, x - view->x, y - view->y);
            row[x] = pixel_tinted(row[x], solid ? SOLID_TINT : CLEAR_TINT);
        }
    }
}

static void compose(const PixelField *field, const State *state, Rect seen)
{
    const PixelArt *art = field->table->pixel_art;
    Tint tint = effects_tint(&state->effects, field->table, &state->machine, field->calm);
    PixelView view = {
        surface_part(field->composed, seen), -seen.x, -seen.y, field->table, state, field->calm,
        tint_is_none(tint) ? NULL : &tint};
    int scene = 0;
    for (int i = 0; i < art->scene_lamps.count; i++) {
        scene += pixel_is_on(&view, &field->table->elements.items[art->scene_lamps.items[i]]);
    }
    uint32_t phase = pixel_time(state) / (uint32_t)art->tile_time % (uint32_t)art->phases;
    Surface floor = field->floors[scene * art->phases + (int)phase];
    for (int y = 0; y < seen.height; y++) {
        memcpy(surface_row(view.out, y), surface_row(floor, seen.y + y) + seen.x,
               seen.width * sizeof(uint16_t));
    }
    pixel_scenes_draw(&view);
    for (int y = 0; view.tint && y < seen.height; y++) {
        tint_row(surface_row(view.out, y), seen.width, tint);
    }
    pixel_toys_draw(&view, false);
    pixel_actors_draw(&view, false);
    mask_sprites_draw(&view, &field->parts);
    pixel_toys_draw(&view, true);
    pixel_balls_draw(&view, field->high_contrast);
    pixel_actors_draw(&view, true);
    /* During a build-up, a ball shows through whatever it has stopped under. */
    if (moment_holds_play(&state->machine.game.moment)) {
        pixel_balls_draw(&view, field->high_contrast);
    }
    if (field->show_shapes) {
        tint_shapes(&view);
    }
}

static uint16_t mean_of(Surface picture, Rect area)
{
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint16_t pixel = surface_row(picture, y)[x];
            red += pixel >> 11;
            green += pixel >> 5 & 63;
            blue += pixel & 31;
        }
    }
    int count = maxi(area.width * area.height, 1);
    return (uint16_t)((red + count / 2) / count << 11 | (green + count / 2) / count << 5 |
                      (blue + count / 2) / count);
}

/* The table's pixels that a rectangle of the scaled picture draws on. */
static Rect source_of(const PixelField *field, Rect scaled)
{
    int left = floori((float)scaled.x / field->scale);
    int top = floori((float)scaled.y / field->scale);
    int right = ceili((float)(scaled.x + scaled.width) / field->scale);
    int bottom = ceili((float)(scaled.y + scaled.height) / field->scale);
    return rect_overlap(surface_rect(field->composed),
                        (Rect){left, top, right - left, bottom - top});
}

static void draw(void *self, const State *state, Surface out, int x, int y)
{
    PixelField *field = self;
    Surface picture = field->composed;
    Rect whole = {0, 0, roundi((float)picture.width * field->scale),
                  roundi((float)picture.height * field->scale)};
    Rect seen = rect_overlap(whole, (Rect){x, y, out.width, out.height});
    Rect inner = rect_moved(seen, -x, -y);
    brush_surround(out, inner, field->table->pixel_art->panel.paper | BLACK);
    if (rect_empty(seen) || rect_empty(source_of(field, seen))) {
        return;
    }
    compose(field, state, source_of(field, rect_widened(seen, resampler_suits(field->scale))));
    out = surface_part(out, inner);
    if (field->scale == floorf(field->scale)) {
        enlarge(picture, (int)field->scale, out, seen.x, seen.y);
        return;
    }
    if (resampler_suits(field->scale)) {
        resample(&field->resampler, picture, out, seen.x, seen.y);
        return;
    }
    for (int row = 0; row < out.height; row++) {
        for (int column = 0; column < out.width; column++) {
            surface_row(out, row)[column] =
                mean_of(picture, source_of(field, (Rect){seen.x + column, seen.y + row, 1, 1}));
        }
    }
}

const Renderer pixel_renderer = {sizeof(PixelField), bake, release, draw};
