/* Draws the ring and lists where. */
#include "video/panels/ball_ring.h"

static Vec2 draw_ring(FieldView *view, const Table *table, const Ball *ball, float left, bool edged)
{
    float height = ball->height + physics_ball_radius(table);
    Vec2 at = field_point(view, ball->at, height);
    float radius = physics_ball_radius(table) * (1.5f + 1.5f * left) *
                   projection_scale(&view->layout->projection, ball->at, height);
    float line = (float)skin_px(view->skin, 2);
    if (edged) {
        brush_ring(view->surface, at, radius - line, radius + 2 * line, colour_fade(BLACK, 0.6f));
    }
    brush_ring(view->surface, at, radius, radius + line, WHITE);
    damage_add(&view->overlaid, rect_covering(box_around(pixel_held(at), radius + 2 * line + 1)));
    return at;
}

Vec2 ball_ring_draw(FieldView *view, const Table *table, const Ball *ball, float left)
{
    return draw_ring(view, table, ball, left, true);
}

void ball_ring_draw_in_dark(FieldView *view, const Table *table, const Ball *ball, float left)
{
    draw_ring(view, table, ball, left, false);
}
