/* Sizes the large picture, frames it, and lays it over the field. */
#include "video/panels/large_picture.h"

#include "video/display/dots.h"

#define RIM 5 /* units */

static bool has_large_picture(const DisplaySpec *spec)
{
    bool any = false;
    for (int i = 0; i < spec->pictures.count; i++) {
        any |= spec->pictures.items[i].large;
    }
    return any;
}

/* The largest dots that show the middle of the stage. */
static int pitch_within(Rect room, int rim)
{
    room = rect_inset(room, rim, rim);
    return mini(mini(room.width / STAGE_SAFE_WIDTH, room.height / STAGE_HEIGHT), MAX_DOT_PITCH);
}

/* Beside or below the score, the display and the goal with its timer, which a player needs in
   order to choose or to steer. The dots leave most of the screen's height. */
static Rect plan_place(const Layout *layout, Rect screen, int rim)
{
    Rect panes = rect_around(layout->score_box,
                             rect_around(layout->panes[PANE_DISPLAY], layout->panes[PANE_GOAL]));
    Rect beside = rect_overlap(screen, (Rect){0, 0, panes.x, screen.height});
    Rect below = screen;
    cut_top(&below, panes.y + panes.height + layout->bezel);
    int most = maxi((layout->field.y + layout->field.height) * 2 / 5 / STAGE_HEIGHT, 1);
    Rect room = mini(pitch_within(below, rim), most) > pitch_within(beside, rim) ? below : beside;
    room = pitch_within(room, rim) > 0 ? room : screen;
    int pitch = clampi(pitch_within(room, rim), 1, most);
    int dots = mini((room.width - 2 * rim) / pitch, STAGE_WIDTH) & ~1;
    return rect_centred(room, dots * pitch + 2 * rim, STAGE_HEIGHT * pitch + 2 * rim);
}

bool large_picture_create(LargePicture *large, const Table *table, const FieldView *view,
                          Rect screen)
{
    Skin *skin = view->skin;
    int rim = skin_px(skin, RIM);
    if (!has_large_picture(table->display)) {
        return true;
    }
    large->place = plan_place(view->layout, screen, rim);
    Rect outer = {0, 0, large->place.width, large->place.height};
    large->window = rect_inset(outer, rim, rim);
    large->framed = surface_create(outer.width, outer.height);
    large->display =
        dots_create_for_pictures(table, skin, large->window.width, large->window.height);
    if (!large->framed.pixels || !large->display) {
        return false;
    }
    brush_shaded(large->framed, rect_inset(outer, 1, 1), rim, skin->trim,
                 colour_mix(skin->trim, BLACK, 0.55f));
    brush_fill(large->framed, rect_inset(large->window, -rim / 3, -rim / 3), BLACK);
    return true;
}

void large_picture_free(LargePicture *large)
{
    dot_display.destroy(large->display);
    surface_free(&large->framed);
}

bool large_picture_is_due(const LargePicture *large, const FrameInputs *inputs)
{
    const PhysicsState *physics = &inputs->state->machine.physics;
    bool due =
        large->display && inputs->table->display->pictures.items[inputs->picture->picture].large;
    for (int slot = 0; slot < MAX_BALLS && due; slot++) {
        due = physics->balls[slot].status != BALL_FREE ||
              physics_ball_at_plunger(physics, inputs->table, slot);
    }
    return due;
}

void large_picture_draw(LargePicture *large, const FrameInputs *inputs, Surface screen)
{
    dots_draw_picture(large->display, inputs->picture, surface_part(large->framed, large->window));
    brush_copy(screen, large->framed, large->place.x, large->place.y, large->window.x);
}
