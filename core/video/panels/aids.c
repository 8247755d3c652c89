/* What is drawn over the table to help the player. */
#include "table/display_spec.h"
#include "video/panels/field.h"
#include "video/ui/prompts.h"

#define GAUGE_TICKS 20
/* Below this share of a warning, the tilt meter stays out of sight. */
#define TILT_SHOWN_FROM 0.3f
#define DANGER 0xff5040ffU

static Vec2 on_screen(const FieldView *view, Vec2 at)
{
    return vec(at.x * view->scale - (float)view->x, at.y * view->scale - (float)view->y);
}

static Rect clear_area(const FieldView *view)
{
    return rect_inset(surface_rect(view->surface), 0, view->covered);
}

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

bool aids_create(FieldView *view)
{
    float size = marker_size(view->skin);
    return bake_marker(&view->markers[0], size, 1) && bake_marker(&view->markers[1], size, -1);
}

void aids_free(FieldView *view)
{
    for (int i = 0; i < COUNT_OF(view->markers); i++) {
        stencil_free(&view->markers[i].outline);
        stencil_free(&view->markers[i].arrow);
        stencil_free(&view->markers[i].ball);
    }
}

static void draw_marker(FieldView *view, Vec2 at)
{
    const Marker *marker = &view->markers[at.y > 0];
    Rect area = clear_area(view);
    float size = marker_size(view->skin);
    int x = roundi(clampf(at.x, size, (float)area.width - size));
    int y = at.y > 0 ? area.y + area.height : area.y;
    damage_add(&view->overlaid, rect_moved(marker->outline.area, x, y));
    brush_stencil(view->surface, stencil_moved(marker->outline, x, y), BLACK);
    brush_stencil(view->surface, stencil_moved(marker->arrow, x, y), view->skin->trim);
    brush_stencil(view->surface, stencil_moved(marker->ball, x, y), WHITE);
}

static void draw_markers(FieldView *view, const FrameInputs *inputs)
{
    Box field = camera_field(inputs->table, inputs->state->camera.field);
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &inputs->state->machine.physics.balls[i];
        if (ball_is_solid(ball) && box_holds(field, ball->at)) {
            Vec2 at = on_screen(view, ball->at);
            if (at.y < 0 || at.y > (float)view->surface.height) {
                draw_marker(view, at);
            }
        }
    }
}

static void draw_tag(FieldView *view, Rect area)
{
    const Skin *skin = view->skin;
    int line = skin_px(skin, 1.4f);
    damage_add(&view->overlaid, area);
    brush_round(view->surface, area, skin_radius(skin, 6), skin->trim);
    brush_round(view->surface, rect_inset(area, line, line), skin_radius(skin, 5), skin->backing);
}

static int level_in(Rect tube, float share)
{
    return tube.y + tube.height - roundi((float)tube.height * clampf(share, 0, 1));
}

static void draw_tube(const FieldView *view, Rect tube, InputReadout input, Vec2 wanted)
{
    const Skin *skin = view->skin;
    Surface surface = view->surface;
    float filled = (float)tube.height * clampf(input.rod, 0, 1);
    int level = tube.y + tube.height - floori(filled);
    int line = skin_px(skin, 1);
    brush_fill(surface, tube, colour_mix(skin->backing, skin->text, 0.14f));
    Colour hot =
        colour_mix(skin->trim, DANGER, skin->style.gauge_reddening * clampf(input.rod, 0, 1));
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

static Vec2 waiting_ball(const FieldView *view, const PhysicsState *physics)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (ball_is_solid(&physics->balls[i])) {
            return on_screen(view, physics->balls[i].at);
        }
    }
    return vec(0, 0);
}

/* It stands beside the shooter lane, on the side of the playfield. */
static void draw_gauge(FieldView *view, const FrameInputs *inputs)
{
    Skin *skin = view->skin;
    InputReadout input = input_readout(&inputs->state->machine.input);
    Rect area = rect_inset(clear_area(view), skin_px(skin, 4), skin_px(skin, 8));
    Rect tag = cut_bottom(&area, mini(skin_px(skin, 220), area.height * 3 / 5));
    int least_width = maxi(skin_px(skin, 36), 23);
    int button = maxi(skin_px(skin, 22), 11);
    int button_width = buttons_width(skin, inputs->buttons.pull, button);
    int width = maxi(least_width, button_width + 2 * skin_px(skin, 4));
    int clearance = roundi(physics_ball_radius(inputs->table) * view->scale) + skin_px(skin, 10);
    int ball = roundi(waiting_ball(view, &inputs->state->machine.physics).x);
    if (tag.width < width) {
        return;
    }
    tag.x = clampi(ball > area.width / 2 ? ball - clearance - width : ball + clearance, tag.x,
                   tag.x + tag.width - width);
    tag.width = width;
    draw_tag(view, tag);

    Rect space = rect_inset(tag, skin_px(skin, 3), skin_px(skin, 4));
    Rect picture =
        rect_centred(cut_bottom(&space, button + skin_px(skin, 4)), button_width, button);
    buttons_draw(skin, view->surface, inputs->buttons.pull, picture.x, picture.y, button);
    char percent[16];
    text_format(percent, sizeof percent, "%d", roundi(100 * clampf(input.rod, 0, 1)));
    skin_text(skin, view->surface, cut_top(&space, skin_line(skin, 11)), percent,
              (TextStyle){FACE_BOLD, 11, skin->text});
    draw_tube(view, rect_centred(space, least_width * 2 / 5, maxi(space.height - 2, 0)), input,
              inputs->table->display->skill_shot.pull);
}

/* The middle of the rollovers in the top third of the main field, unless the table names a place.
 */
static bool skill_shot_place(const Table *table, Vec2 *place)
{
    const SkillShot *skill_shot = &table->display->skill_shot;
    Box main = camera_field(table, 0);
    main.max.y = lerpf(main.min.y, main.max.y, 1.0f / 3);
    Vec2 sum = {0, 0};
    int count = 0;
    for (int i = 0; i < table->devices.count; i++) {
        const Element *element = &table->elements.items[table->devices.items[i]];
        if (element->type == ELEMENT_ROLLOVER && box_holds(main, element->at)) {
            sum = vec_add(sum, element->at);
            count++;
        }
    }
    *place = skill_shot->has_view ? skill_shot->view : vec_scale(sum, 1 / (float)maxi(count, 1));
    return skill_shot->has_view || count > 0;
}

static void draw_inset(FieldView *view, const FrameInputs *inputs)
{
    Skin *skin = view->skin;
    Vec2 place;
    Rect area = rect_inset(clear_area(view), 0, skin_px(skin, 6));
    if (!skill_shot_place(inputs->table, &place) ||
        on_screen(view, place).y >
            (float)area.y + 2 * physics_ball_radius(inputs->table) * view->scale) {
        return;
    }
    Rect tag = cut_top(&area, area.height * 3 / 10);
    tag = rect_centred(tag, tag.width * 5 / 8, tag.height);
    draw_tag(view, tag);
    Rect window = rect_inset(tag, skin_px(skin, 4), skin_px(skin, 4));
    skin_text(skin, view->surface, cut_bottom(&window, skin_line(skin, 9)),
              inputs->table->display->skill_shot.has_view ? "SKILL SHOT" : "TOP LANES",
              (TextStyle){FACE_BOLD, 9, skin->trim});
    if (rect_empty(window)) {
        return;
    }
    Box main = camera_field(inputs->table, 0);
    int x =
        clampi(roundi(place.x * view->scale) - window.width / 2, roundi(main.min.x * view->scale),
               roundi(main.max.x * view->scale) - window.width);
    int y =
        clampi(roundi(place.y * view->scale) - window.height / 2, roundi(main.min.y * view->scale),
               roundi(main.max.y * view->scale) - window.height);
    playfield_draw(view->playfield, inputs->state, surface_part(view->surface, window), x, y);
}

static void draw_tilt_meter(FieldView *view, const FrameInputs *inputs)
{
    Skin *skin = view->skin;
    InputReadout input = input_readout(&inputs->state->machine.input);
    if (input.tilted || (input.tilt < TILT_SHOWN_FROM && input.warnings == 0)) {
        return;
    }
    Rect area = rect_inset(clear_area(view), skin_px(skin, 6), skin_px(skin, 6));
    Rect tag = cut_bottom(&area, skin_line(skin, 9) + maxi(skin_px(skin, 14), 10));
    tag = cut_left(&tag, skin_width(skin, "DANGER !!", FACE_BOLD, 9) + skin_px(skin, 18));
    draw_tag(view, tag);
    Rect space = rect_inset(tag, skin_px(skin, 6), skin_px(skin, 3));
    char label[16];
    text_format(label, sizeof label, "%s %.*s", input.warnings ? "DANGER" : "CAREFUL",
                clampi(input.warnings, 0, 2), "!!");
    skin_text(skin, view->surface, cut_top(&space, skin_line(skin, 9)), label,
              (TextStyle){FACE_BOLD, 9, input.warnings ? DANGER : skin->text});
    skin_bar(skin, view->surface, rect_inset(space, 0, skin_px(skin, 1)), input.tilt, DANGER);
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
        Vec2 at = on_screen(view, ball->at);
        float radius = physics_ball_radius(inputs->table) * view->scale * (1.5f + 1.5f * left);
        float line = (float)skin_px(skin, 2);
        brush_ring(view->surface, at, radius - line, radius + 2 * line, colour_fade(BLACK, 0.6f));
        brush_ring(view->surface, at, radius, radius + line, WHITE);
        if (box_holds(middle, at)) {
            tag.y = clear_area(view).y + skin_px(skin, 8);
        }
    }
    char number[] = {(char)('0' + COUNTDOWN_BEATS - age / COUNTDOWN_BEAT_FRAMES), 0};
    int radius = mini(side / 2, skin->style.most_radius);
    brush_round(view->surface, tag, radius, colour_fade(skin->backing, 0.9f));
    brush_frame(view->surface, tag, radius, skin_px(skin, 3), skin->trim);
    skin_text(skin, view->surface, rect_inset(tag, side / 6, side / 6), number,
              (TextStyle){FACE_BOLD, 42, skin->text});
}

void aids_draw(FieldView *view, const FrameInputs *inputs)
{
    Page page = (Page)inputs->state->shell.page;
    draw_markers(view, inputs);
    if (page == PAGE_COUNTDOWN) {
        draw_countdown(view, inputs);
    }
    if (inputs->advising) {
        draw_inset(view, inputs);
    }
    if (inputs->plunging) {
        draw_gauge(view, inputs);
    }
    if (page == PAGE_PLAYING) {
        draw_tilt_meter(view, inputs);
    }
}
