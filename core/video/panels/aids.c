/* Draws the markers, the tilt meter and the countdown, and calls on the other aids. */
#include "video/panels/aids.h"

#include "video/panels/ball_ring.h"
#include "video/panels/coaching.h"
#include "video/panels/inset.h"
#include "video/ui/blocks.h"

/* Below this share of a warning, the tilt meter stays out of sight. */
#define TILT_SHOWN_FROM 0.3f
#define HURRY_SECONDS 10
#define DANGER 0xff5040ffU

static float marker_size(const Skin *skin) { return (float)maxi(skin_px(skin, 8), 5); }

static bool bake_marker(Marker *marker, float size, float inward)
{
    const float edge = 1.5f;
    const Vec2 corners[] = {{0, inward * 2 * edge},
                            {size, inward * (size + 2 * edge)},
                            {-size, inward * (size + 2 * edge)}};
    Shape arrow = shape_points(corners, COUNT_OF(corners), true);
    Shape ball = shape_circle(vec(0, inward * (1.9f * size + 3 * edge)), 0.7f * size);
    int reach = ceili(3 * size + 4 * edge);
    Rect area = {-reach / 2, inward > 0 ? 0 : -reach, reach, reach};
    if (!stencil_create(&marker->outline, area) ||
        !stencil_of_shape(&marker->arrow, area, TRANSFORM_IDENTITY, arrow, 0) ||
        !stencil_of_shape(&marker->ball, area, TRANSFORM_IDENTITY, ball, 0)) {
        return false;
    }
    stencil_draw(marker->outline, TRANSFORM_IDENTITY, shape_stroked(arrow, 2 * edge));
    stencil_draw(marker->outline, TRANSFORM_IDENTITY, shape_stroked(ball, 2 * edge));
    return true;
}

bool aids_create(Aids *aids, Skin *skin)
{
    float size = marker_size(skin);
    return bake_marker(&aids->markers[0], size, 1) && bake_marker(&aids->markers[1], size, -1) &&
           gauge_create(&aids->gauge, skin);
}

void aids_free(Aids *aids)
{
    for (int i = 0; i < COUNT_OF(aids->markers); i++) {
        stencil_free(&aids->markers[i].outline);
        stencil_free(&aids->markers[i].arrow);
        stencil_free(&aids->markers[i].ball);
    }
    gauge_free(&aids->gauge);
}

static void draw_marker(const Aids *aids, FieldView *view, Vec2 at)
{
    const Marker *marker = &aids->markers[at.y > 0];
    Rect area = surface_rect(view->surface);
    float size = marker_size(view->skin);
    int x = roundi(clampf(at.x, size, (float)area.width - size));
    int y = at.y > 0 ? area.y + area.height : area.y;
    damage_add(&view->overlaid, rect_moved(marker->outline.area, x, y));
    brush_stencil(view->surface, stencil_moved(marker->outline, x, y), BLACK);
    brush_stencil(view->surface, stencil_moved(marker->arrow, x, y), view->skin->trim);
    brush_stencil(view->surface, stencil_moved(marker->ball, x, y), WHITE);
}

static void draw_markers(const Aids *aids, FieldView *view, const FrameInputs *inputs)
{
    Box field = room_box(inputs->table, inputs->state->camera.room);
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &inputs->state->machine.physics.balls[i];
        if (ball_is_solid(ball) && box_holds(field, ball->at)) {
            Vec2 at = field_point(view, ball->at, 0);
            if (at.y < 0 || at.y > (float)view->surface.height) {
                draw_marker(aids, view, at);
            }
        }
    }
}

/* At the top of the field, on the side of what it shows. */
static void draw_inset(FieldView *view, const FrameInputs *inputs)
{
    Inset inset = inset_choose(view, inputs);
    if (!inset.label || !inset.urgent) {
        return;
    }
    int margin = skin_px(view->skin, 4);
    Rect area = rect_inset(surface_rect(view->surface), margin, margin);
    int width = area.width * 9 / 20;
    int x = roundi(field_point(view, inset.place, 0).x) - width / 2;
    Rect tag = {clampi(x, area.x, area.x + area.width - width), area.y, width,
                area.height * 3 / 10};
    if (!rect_empty(tag)) {
        Surface surface = surface_part(view->surface, tag);
        inset_draw_frame(&inset, view->skin, surface);
        inset_draw_window(&inset, view, inputs, view->skin, surface);
        damage_add(&view->overlaid, tag);
    }
}

static void draw_tilt_meter(FieldView *view, const FrameInputs *inputs)
{
    Skin *skin = view->skin;
    InputReadout input = input_readout(&inputs->state->machine.input);
    if (input.tilted || (input.tilt < TILT_SHOWN_FROM && input.warnings == 0)) {
        return;
    }
    Rect area = rect_inset(surface_rect(view->surface), skin_px(skin, 4), skin_px(skin, 4));
    Rect tag = cut_bottom(&area, skin_line(skin, 9) + maxi(skin_px(skin, 14), 10));
    tag = cut_left(&tag, skin_width(skin, "DANGER !!", FACE_BOLD, 9) + skin_px(skin, 18));
    Rect flippers = field_flippers(view);
    if (!rect_empty(rect_overlap(tag, flippers))) {
        tag.y = flippers.y - tag.height;
    }
    skin_plain_box(skin, view->surface, tag);
    damage_add(&view->overlaid, tag);
    Rect space = rect_inset(tag, skin_px(skin, 6), skin_px(skin, 3));
    char label[16];
    text_format(label, sizeof label, "%s %.*s", input.warnings ? "DANGER" : "CAREFUL",
                clampi(input.warnings, 0, 2), "!!");
    skin_text(skin, view->surface, cut_top(&space, skin_line(skin, 9)), label,
              (TextStyle){FACE_BOLD, 9, input.warnings ? DANGER : skin->text});
    skin_bar(skin, view->surface, rect_inset(space, 0, skin_px(skin, 1)), input.tilt, DANGER);
}

/* At the left, above the flippers and the tilt meter, where it is seen without looking away. */
static void draw_clock(FieldView *view, int seconds)
{
    Skin *skin = view->skin;
    char time[TEXT_SCORE_SIZE];
    block_time_text(time, seconds);
    Rect tag = {skin_px(skin, 4), 0, skin_width(skin, "0:00", FACE_BOLD, 16) + skin_px(skin, 16),
                skin_line(skin, 16) + skin_px(skin, 6)};
    tag.y = field_flippers(view).y - tag.height - skin_px(skin, 34);
    tag = rect_overlap(tag, surface_rect(view->surface));
    skin_plain_box(skin, view->surface, tag);
    skin_text(skin, view->surface, tag, time,
              (TextStyle){FACE_BOLD, 16, seconds <= HURRY_SECONDS ? DANGER : skin->text});
    damage_add(&view->overlaid, tag);
}

/* Rings close on the balls, to show where play will go on, and the number keeps out of the way. */
static void draw_countdown(FieldView *view, const FrameInputs *inputs)
{
    Skin *skin = view->skin;
    int age = mini(inputs->state->shell.age, COUNTDOWN_BEATS * COUNTDOWN_BEAT_FRAMES - 1);
    float left = 1 - (float)(age % COUNTDOWN_BEAT_FRAMES) / COUNTDOWN_BEAT_FRAMES;
    int side = mini(skin_px(skin, 84), mini(view->surface.width, view->surface.height) / 2);
    Rect tag = rect_centred(surface_rect(view->surface), side, side);
    Box middle = box_grow(rect_box(tag), (float)side / 2);
    damage_all(&view->overlaid, view->surface);
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &inputs->state->machine.physics.balls[i];
        if (!ball_is_solid(ball)) {
            continue;
        }
        Vec2 at = ball_ring_draw(view, inputs->table, ball, left);
        if (box_holds(middle, at)) {
            tag.y = view->layout->backbox.y + view->layout->backbox.height + skin_px(skin, 8);
        }
    }
    char number[] = {(char)('0' + COUNTDOWN_BEATS - age / COUNTDOWN_BEAT_FRAMES), 0};
    int radius = mini(side / 2, skin->style.most_radius);
    brush_round(view->surface, tag, radius, colour_fade(skin->backing, 0.9f));
    brush_frame(view->surface, tag, radius, skin_px(skin, 3), skin->trim);
    skin_text(skin, view->surface, rect_inset(tag, side / 6, side / 6), number,
              (TextStyle){FACE_BOLD, 42, skin->text});
}

void aids_draw(Aids *aids, FieldView *view, const FrameInputs *inputs)
{
    Page page = (Page)inputs->state->shell.page;
    const Machine *machine = &inputs->state->machine;
    if (practice_is_on(&inputs->state->practice, machine)) {
        coaching_draw(view, inputs);
    } else if (machine->game.kind == KIND_TIMED && machine->game.phase == GAME_BALL) {
        draw_clock(view, game_seconds_left(&machine->game));
    }
    if (view->layout->scrolls) {
        draw_markers(aids, view, inputs);
    }
    if (page == PAGE_COUNTDOWN) {
        draw_countdown(view, inputs);
    }
    if (rect_empty(view->layout->panes[PANE_INSET])) {
        draw_inset(view, inputs);
    }
    if (inputs->plunging) {
        gauge_draw(&aids->gauge, view, inputs);
    }
    if (page == PAGE_PLAYING) {
        draw_tilt_meter(view, inputs);
    }
}
