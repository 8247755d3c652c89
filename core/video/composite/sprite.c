/* Blends sprites on to the view, hidden by any occluders above them. */
#include "video/composite/sprite.h"

#include "video/composite/blend.h"
#include "video/composite/dirty_tiles.h"

Blit sprite_blit(const Sprite *sprite, Rect part, Surface out)
{
    int from = (part.y - sprite->area.y) * sprite->area.width + (part.x - sprite->area.x);
    return (Blit){.out = out,
                  .colours = sprite->colours != NULL ? sprite->colours + from : NULL,
                  .alphas = sprite->alphas + from,
                  .pitch = sprite->area.width,
                  .tint = sprite->tint,
                  .opacity = 256};
}

void sprite_draw_uncovered(Surface picture, const Sprite *sprite, Rect area)
{
    Rect part = rect_overlap(sprite->area, area);
    if (!rect_empty(part)) {
        Blit blit = sprite_blit(sprite, part, surface_part(picture, part));
        blend_blit(&blit);
    }
}

static bool has_occlusion(const DrawTarget *view, Rect part, int height)
{
    int columns = view->occluder_pitch / TILE_SIDE;
    for (int row = part.y / TILE_SIDE; row * TILE_SIDE < part.y + part.height; row++) {
        for (int column = part.x / TILE_SIDE; column * TILE_SIDE < part.x + part.width; column++) {
            if (view->max_heights[row * columns + column] > height) {
                return true;
            }
        }
    }
    return false;
}

/* The height and its fall are in 256ths. */
static void draw_occluded(const DrawTarget *view, Sprite sprite, int height, int fall, int opacity)
{
    Rect part = rect_overlap(sprite.area, view->seen);
    if (rect_empty(part)) {
        return;
    }
    if (view->marks) {
        dirty_tiles_mark(view, part);
    }
    Rect place = rect_moved(part, -view->x, -view->y);
    Blit blit = sprite_blit(&sprite, part, surface_part(view->out, place));
    blit.opacity = opacity;
    blit.height = height - fall * (part.y - sprite.area.y);
    blit.fall = fall;
    blit.occluded = has_occlusion(view, part, blit_height(&blit, part.height - 1));
    blit.occlusion = occlusion_from(view->occlusion, part.y * view->occluder_pitch + part.x);
    blit.occluder_pitch = view->occluder_pitch;
    blend_blit(&blit);
}

void sprite_draw(const DrawTarget *view, Sprite sprite, int height, int opacity)
{
    draw_occluded(view, sprite, height * 256, 0, opacity);
}

void sprite_draw_upright(const DrawTarget *view, Sprite sprite, float height, float fall,
                         int opacity)
{
    draw_occluded(view, sprite, (int)(height * 256), (int)(fall * 256), opacity);
}
