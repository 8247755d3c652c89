/* Stands a toy's sprite among the solids of the picture. */
#include "video/composite/toys.h"

#include "video/composite/figure.h"

void toy_draw_travelling(const DrawTarget *view, const ToySprites *toy, const Table *table,
                         const Projection *projection)
{
    if (toy->shown.pose == NONE || !toy_travels(toy->toy)) {
        return;
    }
    Vec2 at = toy->shown.at;
    int size = figure_size(toy->toy->path.bounds, at, toy->sizes);
    Vec2 pixel = pixel_held(project(projection, at, toy->toy->height));
    Sprite sprite = sprite_moved(toy->sprites[size * toy->toy->poses + toy->shown.pose],
                                 roundi(pixel.x), roundi(pixel.y));
    FigureStance stance =
        figure_stance(projection, at, toy->toy->height, toy->toy->upright, sprite);
    /* It comes out of one side wall and goes into the other. */
    int left = roundi(pixel_held(project(projection, vec(0, at.y), toy->toy->height)).x);
    int right =
        roundi(pixel_held(project(projection, vec(table->size.x, at.y), toy->toy->height)).x);
    DrawTarget between = *view;
    between.seen =
        rect_overlap(view->seen, (Rect){left, view->seen.y, right - left, view->seen.height});
    sprite_draw_upright(&between, sprite, stance.height, stance.fall, 256);
}
