/* Stands a toy's sprite among the solids of the picture. */
#include "video/composite/toys.h"

/* Whatever lies in the floor at its foot is behind it. */
#define TOY_LIFT 2.0f
#define MOST_FALL 16.0f

ToyStance toy_stance(const Toy *toy, const Projection *projection, Vec2 at, Sprite sprite)
{
    float foot = project(projection, at, toy->height).y;
    float rise = foot - project(projection, at, toy->height + 1).y;
    float fall = toy->upright && projection->perspective ? 1 / maxf(rise, 1 / MOST_FALL) : 0;
    float rows = clampf(foot - (float)sprite.area.y, 0, (float)sprite.area.height);
    return (ToyStance){toy->height + TOY_LIFT + rows * fall, fall};
}

void toy_draw_travelling(const DrawTarget *view, const ToySprites *toy, const Table *table,
                         const Projection *projection)
{
    if (toy->shown.pose == NONE || !toy_travels(toy->toy)) {
        return;
    }
    Vec2 at = toy->shown.at;
    Box line = toy->toy->path.bounds;
    float nearness = (at.y - line.min.y) / maxf(line.max.y - line.min.y, 1);
    int size = (int)clampf(nearness * (float)toy->sizes, 0, (float)toy->sizes - 1);
    Vec2 pixel = pixel_held(project(projection, at, toy->toy->height));
    Sprite sprite = sprite_moved(toy->sprites[size * toy->toy->poses + toy->shown.pose],
                                 roundi(pixel.x), roundi(pixel.y));
    ToyStance stance = toy_stance(toy->toy, projection, at, sprite);
    /* It comes out of one side wall and goes into the other. */
    int left = roundi(pixel_held(project(projection, vec(0, at.y), toy->toy->height)).x);
    int right =
        roundi(pixel_held(project(projection, vec(table->size.x, at.y), toy->toy->height)).x);
    DrawTarget between = *view;
    between.seen =
        rect_overlap(view->seen, (Rect){left, view->seen.y, right - left, view->seen.height});
    sprite_draw_upright(&between, sprite, stance.height, stance.fall, 256);
}
