/* Draws the part of the table that the camera sees, shaken by nudges and hard hits. */
#include "video/panels/field.h"

#include "table/pixel_art.h"

/* A real cabinet moves only a few millimetres, which would hardly show. */
#define SHAKE_GAIN 1.6f
#define MOST_SHAKE_MM 9.0f
#define FULL_SIZE_WIDTH_MM 514.0f

static int shake_pixels(const FieldView *view, const Table *table, float offset)
{
    Box main = room_box(table, 0);
    float units = clampf(offset * SHAKE_GAIN, -MOST_SHAKE_MM, MOST_SHAKE_MM) *
                  (main.max.x - main.min.x) / FULL_SIZE_WIDTH_MM;
    float steps = view->layout->steps_per_unit;
    return roundi((float)roundi(units * steps) * (view->layout->scale / steps));
}

/* A room may be smaller than the view, and its neighbours must not show round it. */
static void hide_neighbours(const FieldView *view, Box room)
{
    int left = roundi(room.min.x * view->layout->scale) - view->x;
    int top = roundi(room.min.y * view->layout->scale) - view->y;
    int right = roundi(room.max.x * view->layout->scale) - view->x;
    int bottom = roundi(room.max.y * view->layout->scale) - view->y;
    brush_surround(view->surface, (Rect){left, top, right - left, bottom - top},
                   view->skin->art->panel.outline | BLACK);
}

void field_aim(FieldView *view, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    const Table *table = inputs->table;
    float top =
        camera_view_top(&state->camera, table, (float)view->surface.height / view->layout->scale,
                        view->layout->can_flip && view->options->flip_screens);
    float left =
        camera_view_left(&state->camera, table, (float)view->surface.width / view->layout->scale);
    bool scrolls = !view->layout->projection.perspective;
    view->x = scrolls ? roundi(left * view->layout->scale) : 0;
    view->y = scrolls ? roundi(top * view->layout->scale) : 0;
    if (!view->options->reduce_shake) {
        Vec2 offset = input_readout(&state->machine.input).cabinet_offset;
        if (shell_motion(&state->shell, table) == MOTION_ALL) {
            offset = vec_along(offset, hits_shake(&state->effects.hits), 1 / SHAKE_GAIN);
        }
        view->x -= shake_pixels(view, table, offset.x);
        view->y -= shake_pixels(view, table, offset.y);
    }
}

void field_draw(FieldView *view, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    playfield_update(view->playfield, state, view->surface, view->x, view->y, &view->overlaid);
    if (view->layout->clips_to_room) {
        hide_neighbours(view, room_box(inputs->table, state->camera.room));
    }
}
