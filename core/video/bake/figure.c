/* Bakes a figure: art that is small enough for perspective to be even over it, such as a toy's pose
 * or a creature's frame. */
#include "video/bake/bake.h"

#include "base/maths.h"
#include "video/art/art.h"

#define MOST_SIDE 2048.0f

Transform bake_figure_placement(const Projection *projection, Vec2 at, float height, bool upright)
{
    Vec2 origin = project(projection, at, height);
    float scale = projection_scale(projection, at, height);
    Vec2 down = upright ? vec(0, scale * projection_stretch(projection))
                        : vec_sub(project(projection, vec(at.x, at.y + 1), height), origin);
    return (Transform){{scale, 0}, down, pixel_held(origin)};
}

/* In pixels about its origin. */
static Box figure_box(Figure figure, Transform placement)
{
    Box bounds = box_around(vec(0, 0), 0);
    for (int i = 0; i < COUNT_OF(figure.layers); i++) {
        if (figure.layers[i] && figure.layers[i]->count > 0) {
            bounds = box_join(bounds, figure.layers[i]->bounds);
        }
    }
    placement.origin = vec(0, 0);
    return box_within(box_transformed(bounds, placement), box_around(vec(0, 0), MOST_SIDE));
}

static Sprite bake_within(Picture *picture, Figure figure, Transform placement, Rect area)
{
    Canvas canvas = {0};
    Sprite sprite = {0};
    if (!rect_empty(area) && canvas_create(&canvas, bake_sprite_area(area))) {
        for (int i = 0; i < COUNT_OF(figure.layers); i++) {
            if (figure.layers[i] && figure.layers[i]->count > 0) {
                art_draw(canvas, placement, figure.layers[i], NULL);
            }
        }
        sprite = bake_sprite(picture, canvas, area, NONE);
    }
    canvas_free(&canvas);
    return sprite;
}

static Rect area_at(Box box, Vec2 origin)
{
    return rect_covering((Box){vec_add(box.min, origin), vec_add(box.max, origin)});
}

Sprite bake_fixed_figure(Picture *picture, Figure figure, Transform placement)
{
    Rect area = area_at(figure_box(figure, placement), placement.origin);
    return bake_within(picture, figure, placement, rect_overlap(area, picture->area));
}

Sprite bake_moving_figure(Picture *picture, Figure figure, Transform placement)
{
    Box box = figure_box(figure, placement);
    /* A sprite's area may not be negative while it is baked. This also starts its rows at the left
       edge of its art, so that they have the least padding. */
    int x = ceili(-box.min.x);
    int y = ceili(-box.min.y);
    placement.origin = vec((float)x, (float)y);
    Sprite sprite = bake_within(picture, figure, placement, area_at(box, placement.origin));
    return sprite_moved(sprite, -x, -y);
}
