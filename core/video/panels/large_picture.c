/* Sizes the large picture, frames it, and lays it over the field and the panels. */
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

/* The largest dots that show the middle of the stage and leave most of the screen's height. */
static Rect plan_window(Rect screen, int rim)
{
    int width = screen.width - 2 * rim;
    int pitch = clampi(mini(width / STAGE_SAFE_WIDTH, screen.height * 2 / 5 / STAGE_HEIGHT), 1,
                       MAX_DOT_PITCH);
    return (Rect){rim, rim, (mini(width / pitch, STAGE_WIDTH) & ~1) * pitch, STAGE_HEIGHT * pitch};
}

bool large_picture_create(LargePicture *large, const Table *table, const FieldView *view,
                          Rect screen)
{
    Skin *skin = view->skin;
    int rim = skin_px(skin, RIM);
    if (!has_large_picture(table->display)) {
        return true;
    }
    large->window = plan_window(screen, rim);
    Rect outer = rect_inset(large->window, -rim, -rim);
    /* A little low, where the player was looking, and clear of the panels along the top. */
    cut_top(&screen, screen.height / 8);
    large->place = rect_centred(screen, outer.width, outer.height);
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
