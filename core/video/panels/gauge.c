/* Draws the plunger's gauge beside the shooter lane, with its hint on top. */
#include "video/panels/gauge.h"

#include "table/display_spec.h"
#include "video/ui/prompts.h"

#define GAUGE_TICKS 20
#define FULL_PULL 0xff5040ffU
/* In units. */
#define GAUGE_HEIGHT 176
#define WIDEST_GAUGE 120 /* beyond the least, for the names of keys */
#define HINT_SIZE 9
#define HINT_PADDING 6

static const char *const hint_lines[] = {"PLUNGER", "Hold, then let go", "in the white box"};

static int least_width(const Skin *skin) { return maxi(skin_px(skin, 34), 23); }
static int button_height(const Skin *skin) { return maxi(skin_px(skin, 22), 11); }

static int gauge_width(const Skin *skin, int buttons)
{
    return maxi(least_width(skin),
                buttons_width(skin, buttons, button_height(skin)) + 2 * skin_px(skin, 4));
}

bool gauge_create(Gauge *gauge, const Skin *skin)
{
    int edge = maxi(skin_px(skin, HINT_PADDING), skin_border(skin) + 2);
    gauge->hint = surface_create(skin_width(skin, hint_lines[1], FACE_MEDIUM, HINT_SIZE) + 2 * edge,
                                 COUNT_OF(hint_lines) * skin_line(skin, HINT_SIZE) + 2 * edge);
    gauge->picture = surface_create(skin_px(skin, WIDEST_GAUGE) + least_width(skin),
                                    skin_px(skin, GAUGE_HEIGHT));
    return gauge->hint.pixels && gauge->picture.pixels;
}

void gauge_free(Gauge *gauge)
{
    surface_free(&gauge->hint);
    surface_free(&gauge->picture);
}

/* The last line is only for a gauge that has a mark. */
static Surface worded_hint(Gauge *gauge, Skin *skin, bool marked)
{
    int line = skin_line(skin, HINT_SIZE);
    int lines = COUNT_OF(hint_lines) - !marked;
    Surface hint = gauge->hint;
    hint.height -= marked ? 0 : line;
    if (!gauge->worded) {
        Rect rows = rect_centred(surface_rect(hint), hint.width, lines * line);
        brush_fill(hint, surface_rect(hint), skin->backing);
        skin_box(skin, hint, surface_rect(hint));
        for (int i = 0; i < lines; i++) {
            skin_text(skin, hint, cut_top(&rows, line), hint_lines[i],
                      i == 0 ? (TextStyle){FACE_BOLD, HINT_SIZE + 1, skin->trim}
                             : (TextStyle){FACE_MEDIUM, HINT_SIZE, skin->text});
        }
        gauge->worded = true;
    }
    return hint;
}

static int level_in(Rect tube, float share)
{
    return tube.y + tube.height - roundi((float)tube.height * clampf(share, 0, 1));
}

static void draw_tube(const Skin *skin, Surface surface, Rect tube, GaugeReading input, Vec2 wanted)
{
    float filled = (float)tube.height * clampf(input.rod, 0, 1);
    int level = tube.y + tube.height - floori(filled);
    int line = skin_px(skin, 1);
    brush_fill(surface, tube, colour_mix(skin->backing, skin->text, 0.14f));
    Colour hot =
        colour_mix(skin->trim, FULL_PULL, skin->style.gauge_reddening * clampf(input.rod, 0, 1));
    brush_fill(surface, (Rect){tube.x, level, tube.width, tube.y + tube.height - level}, hot);
    /* The top row is partly lit, since a frame of the pull may add less than a pixel. */
    brush_fill(surface, (Rect){tube.x, level - 1, tube.width, 1},
               colour_fade(hot, filled - floorf(filled)));
    for (int tick = 1; tick < GAUGE_TICKS; tick++) {
        int width = tick % 5 ? tube.width / 3 : tube.width * 2 / 3;
        brush_fill(surface, (Rect){tube.x, level_in(tube, (float)tick / GAUGE_TICKS), width, line},
                   skin->backing);
    }
    if (wanted.y > 0) {
        int top = level_in(tube, wanted.y);
        Rect band = {tube.x, top, tube.width, maxi(level_in(tube, wanted.x) - top, line)};
        brush_fill(surface, band, colour_fade(WHITE, 0.3f));
        brush_frame(surface, rect_inset(band, -2 * line, -line), 0, line, WHITE);
    }
    if (input.last_strike > 0) {
        Vec2 at = vec((float)(tube.x - 3 * line), (float)level_in(tube, input.last_strike));
        brush_arrow(surface, at, vec(1, 0), (float)skin_px(skin, 5), skin->text);
    }
}

/* The left and right of the waiting ball on the screen. */
static Vec2 ball_edges(const FieldView *view, const FrameInputs *inputs)
{
    const Ball *ball = inputs->state->machine.physics.balls;
    for (int i = 1; i < MAX_BALLS && !ball_is_solid(ball); i++) {
        ball++;
    }
    Vec2 reach = vec(physics_ball_radius(inputs->table), 0);
    return vec(field_point(view, vec_sub(ball->at, reach), 0).x,
               field_point(view, vec_add(ball->at, reach), 0).x);
}

/* Outside the shooter lane if there is room, else inside it, and never over the flippers. */
static Rect place_gauge(const FieldView *view, const FrameInputs *inputs, Rect area, int width)
{
    Vec2 ball = ball_edges(view, inputs);
    int gap = skin_px(view->skin, 10);
    int left = roundi(ball.x) - gap - width;
    int right = roundi(ball.y) + gap;
    bool lane_on_right = left + right > area.width - width;
    bool to_right = lane_on_right ? right + width <= area.x + area.width : left < area.x;
    int outermost = to_right ? area.x + area.width - width : area.x;
    int x = to_right ? right : left;
    /* Out there it clears the cabinet's side wall too, as far as it can. */
    x = to_right == lane_on_right ? clampi(outermost, x - 2 * gap, x + 2 * gap) : x;
    Rect tag = cut_bottom(&area, mini(skin_px(view->skin, GAUGE_HEIGHT), area.height / 2));
    tag = (Rect){clampi(x, tag.x, tag.x + tag.width - width), tag.y, width, tag.height};
    Rect flippers = field_flippers(view);
    if (!rect_empty(rect_overlap(tag, flippers))) {
        tag.y = flippers.y - tag.height;
    }
    return tag;
}

static void lay_on_field(FieldView *view, Surface picture, Rect place)
{
    brush_copy(view->surface, picture, place.x, place.y, skin_radius(view->skin, BOX_CORNER));
    damage_add(&view->overlaid, rect_overlap(place, surface_rect(view->surface)));
}

static void draw_hint(Gauge *gauge, FieldView *view, const FrameInputs *inputs, Rect area, Rect tag)
{
    Skin *skin = view->skin;
    Surface hint = worded_hint(gauge, skin, inputs->table->display->skill_shot.pull.y > 0);
    int x = mini(tag.x + (tag.width - hint.width) / 2, area.x + area.width - hint.width);
    int foot = mini(tag.y + skin_px(skin, 1), field_flippers(view).y);
    Rect place = {maxi(x, 0), foot - hint.height, hint.width, hint.height};
    lay_on_field(view, hint, place);
}

static void draw_reading(Skin *skin, Surface surface, GaugeReading reading, Vec2 wanted)
{
    Rect space = rect_inset(surface_rect(surface), skin_px(skin, 2), skin_px(skin, 4));
    int height = button_height(skin);
    Rect button = rect_centred(cut_bottom(&space, height + skin_px(skin, 4)),
                               buttons_width(skin, reading.buttons, height), height);
    char percent[16];
    text_format(percent, sizeof percent, "%d", roundi(100 * clampf(reading.rod, 0, 1)));
    brush_fill(surface, surface_rect(surface), skin->backing);
    skin_plain_box(skin, surface, surface_rect(surface));
    buttons_draw(skin, surface, reading.buttons, button.x, button.y, height);
    skin_text(skin, surface, cut_top(&space, skin_line(skin, 11)), percent,
              (TextStyle){FACE_BOLD, 11, skin->text});
    Rect tube = rect_centred(space, least_width(skin) * 2 / 5, maxi(space.height - 2, 0));
    draw_tube(skin, surface, tube, reading, wanted);
}

void gauge_draw(Gauge *gauge, FieldView *view, const FrameInputs *inputs)
{
    Skin *skin = view->skin;
    Rect area = rect_inset(surface_rect(view->surface), skin_px(skin, 3), skin_px(skin, 4));
    /* A finger drags, as the card of gestures says, so it needs no button and no hint. */
    bool touch = inputs->state->touch.in_use;
    int buttons = touch ? 0 : inputs->buttons.pull;
    int width = gauge_width(skin, buttons);
    if (width > mini(area.width, gauge->picture.width)) {
        return;
    }
    Rect tag = place_gauge(view, inputs, area, width);
    InputReadout input = input_readout(&inputs->state->machine.input);
    GaugeReading reading = {input.rod, input.last_strike, buttons, width, tag.height};
    Surface picture = surface_part(gauge->picture, (Rect){0, 0, width, tag.height});
    if (keep_if_changed(&gauge->shown, &reading, sizeof reading)) {
        draw_reading(skin, picture, reading, inputs->table->display->skill_shot.pull);
    }
    lay_on_field(view, picture, tag);
    if (inputs->advising && !touch && !inputs->state->shell.in_lesson &&
        inputs->state->machine.game.ball == 1) {
        draw_hint(gauge, view, inputs, area, tag);
    }
}
