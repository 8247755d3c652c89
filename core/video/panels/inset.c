/* Chooses what the inset shows, and draws it. */
#include "video/panels/inset.h"

#include "base/maths.h"
#include "table/display_spec.h"

#define FAR_END "FAR END"
#define LABEL_SIZE 9
/* In a flipper's lengths: how near another must be to count as its pair, and a ball to be coming.
 */
#define PAIR_REACH 3.0f
#define COMING_REACH 3.0f
/* How far down a level its shots usually lie, as a share of its height. */
#define LEVEL_SHOTS 0.3f

static bool is_above_view(const FieldView *view, const Table *table, Vec2 at)
{
    return field_point(view, at, 0).y < 2 * physics_ball_radius(table) * view->layout->scale;
}

/* The middle of the rollovers in the main room's top third, unless the table names a place. */
static Vec2 plunge_aim(const Table *table)
{
    const SkillShot *skill_shot = &table->display->skill_shot;
    if (skill_shot->has_view) {
        return skill_shot->view;
    }
    Box main = room_box(table, 0);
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
    return count ? vec_scale(sum, 1 / (float)count)
                 : vec((main.min.x + main.max.x) / 2, main.min.y);
}

/* Above what the screen shows while the camera is down at its level's flippers. */
static bool is_upstairs(const FieldView *view, const FrameInputs *inputs, Vec2 at)
{
    CameraState resting = inputs->state->camera;
    resting.top = resting.rig.rest;
    resting.anchor = resting.rig.flippers;
    float top =
        camera_view_top(&resting, inputs->table, (float)view->surface.height / view->layout->scale,
                        view->layout->can_flip && view->options->flip_screens);
    return at.y < top && box_holds(room_box(inputs->table, 0), at);
}

/* A little above the flipper and any pair that it has, since balls come from there. */
static Vec2 flipper_scene(const Table *table, const Element *flipper)
{
    Vec2 sum = {0, 0};
    int count = 0;
    for (int i = 0; i < table->devices.count; i++) {
        const Element *other = &table->elements.items[table->devices.items[i]];
        if (other->type == ELEMENT_FLIPPER && other->layer == flipper->layer &&
            vec_distance(other->at, flipper->at) <= PAIR_REACH * flipper->length) {
            sum = vec_add(sum,
                          vec_along(other->at, heading_vector(other->heading), other->length / 2));
            count++;
        }
    }
    return vec_add(vec_scale(sum, 1 / (float)maxi(count, 1)), vec(0, -flipper->length * 0.6f));
}

/* Of the flippers that are out of view, or nearly, the one that has a ball nearest. */
static Inset upper_flipper(const FieldView *view, const FrameInputs *inputs)
{
    const Table *table = inputs->table;
    const Ball *balls = inputs->state->machine.physics.balls;
    const Element *nearest = NULL;
    float least = 0;
    for (int i = 0; i < table->devices.count; i++) {
        const Element *flipper = &table->elements.items[table->devices.items[i]];
        if (flipper->type != ELEMENT_FLIPPER ||
            !is_upstairs(view, inputs, vec_sub(flipper->at, vec(0, flipper->length)))) {
            continue;
        }
        for (const Ball *ball = balls; ball < balls + MAX_BALLS; ball++) {
            float distance = vec_distance(ball->at, flipper->at);
            if (ball_is_solid(ball) && (!nearest || distance < least)) {
                nearest = flipper;
                least = distance;
            }
        }
    }
    if (!nearest) {
        return (Inset){0};
    }
    Vec2 place = flipper_scene(table, nearest);
    return (Inset){"UPPER FLIPPER", place,
                   least < COMING_REACH * nearest->length && is_above_view(view, table, place)};
}

static Inset lit_shot(const FieldView *view, const FrameInputs *inputs)
{
    const GameState *game = &inputs->state->machine.game;
    int best = NONE;
    for (int shot = 0; shot < game_shot_count(inputs->table); shot++) {
        if (game_shot_urgency(game, shot) > (best == NONE ? 0 : game_shot_urgency(game, best))) {
            best = shot;
        }
    }
    if (best == NONE) {
        return (Inset){0};
    }
    const Element *target = &inputs->table->elements.items[game_shot(inputs->table, best).element];
    Box bounds = target->path.bounds;
    Vec2 place = target->path.count > 0 ? vec_lerp(bounds.min, bounds.max, 0.5f) : target->at;
    return (Inset){is_upstairs(view, inputs, place) ? "SHOOT HERE" : NULL, place};
}

/* Where the ball would climb to, or from the top level where it would fall. */
static Inset next_level(const Table *table, int level)
{
    bool top = level + 1 == table->rooms.items[0].levels.count;
    Box box = table->levels.items[top ? level - 1 : level + 1].box;
    return (Inset){top ? "LEVEL BELOW" : "LEVEL ABOVE",
                   vec(room_centre(table, 0), lerpf(box.min.y, box.max.y, LEVEL_SHOTS))};
}

Inset inset_choose(const FieldView *view, const FrameInputs *inputs)
{
    const Machine *machine = &inputs->state->machine;
    if (!view->layout->scrolls || machine->game.phase == GAME_OVER ||
        inputs->state->camera.room != 0) {
        return (Inset){0};
    }
    Vec2 far_end = plunge_aim(inputs->table);
    if (inputs->plunging) {
        bool marked = inputs->table->display->skill_shot.has_view;
        return (Inset){marked ? "SKILL SHOT" : FAR_END, far_end,
                       inputs->advising && is_above_view(view, inputs->table, far_end)};
    }
    Inset inset = {0};
    if (physics_balls_in_play(&machine->physics) > 1) {
        inset = upper_flipper(view, inputs);
    }
    if (!inset.label &&
        (table_model(inputs->table)->camera.shows_targets || table_has_levels(inputs->table))) {
        inset = lit_shot(view, inputs);
    }
    if (!inset.label && inputs->table->rooms.items[0].levels.count > 1) {
        inset = next_level(inputs->table, inputs->state->camera.level);
    }
    return inset.label ? inset : (Inset){FAR_END, far_end};
}

static Rect inside_frame(const Skin *skin, Surface surface)
{
    int edge = maxi(skin_px(skin, 3), skin_border(skin));
    return rect_inset(surface_rect(surface), edge, edge);
}

void inset_draw_frame(const Inset *inset, Skin *skin, Surface surface)
{
    Rect inside = inside_frame(skin, surface);
    skin_box(skin, surface, surface_rect(surface));
    skin_text(skin, surface, cut_bottom(&inside, skin_line(skin, LABEL_SIZE)), inset->label,
              (TextStyle){FACE_BOLD, LABEL_SIZE, skin->trim});
}

Rect inset_draw_window(const Inset *inset, const FieldView *view, const FrameInputs *inputs,
                       const Skin *skin, Surface surface)
{
    Rect window = inside_frame(skin, surface);
    cut_bottom(&window, skin_line(skin, LABEL_SIZE));
    if (rect_empty(window)) {
        return window;
    }
    float scale = view->layout->scale;
    Box main = room_box(inputs->table, 0);
    int x = clampi(roundi(inset->place.x * scale) - window.width / 2, roundi(main.min.x * scale),
                   roundi(main.max.x * scale) - window.width);
    int y = clampi(roundi(inset->place.y * scale) - window.height / 2, roundi(main.min.y * scale),
                   roundi(main.max.y * scale) - window.height);
    playfield_draw(view->playfield, inputs->state, surface_part(surface, window), x, y);
    return window;
}
