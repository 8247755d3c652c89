/* Lays sprites on the view, through the veils. */
#include "video/composite/sprite.h"

#include "video/composite/blend.h"

#define LONGEST_RUN 256

void sprite_draw(const View *view, Sprite sprite, int height, int opacity)
{
    Rect part = rect_overlap(sprite.area, view->seen);
    for (int x = part.x; x < part.x + part.width; x += LONGEST_RUN) {
        int count = mini(LONGEST_RUN, part.x + part.width - x);
        for (int y = part.y; y < part.y + part.height; y++) {
            uint8_t alphas[LONGEST_RUN];
            int from = (y - sprite.area.y) * sprite.area.width + (x - sprite.area.x);
            Veils veils = veils_from(view->veils, (size_t)(y * view->veil_pitch + x));
            blend_veil(alphas, sprite.alphas + from, veils, height, opacity, count);
            uint16_t *out = surface_row(view->out, y - view->y) + (x - view->x);
            if (sprite.colours != NULL) {
                blend_over(out, sprite.colours + from, alphas, count);
            } else {
                blend_tint(out, sprite.tint, alphas, count);
            }
        }
    }
}
