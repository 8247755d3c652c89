/* A table on the screen through one camera: the field, then its aids, the panels and the card. */
#include "video/screen/table_view.h"

#include "base/memory.h"
#include "table/display_spec.h"
#include "video/effects/overlay.h"
#include "video/menus/pages.h"
#include "video/panels/action_prompt.h"
#include "video/panels/aids.h"
#include "video/panels/coaching.h"
#include "video/panels/large_picture.h"
#include "video/panels/panels.h"
#include "video/panels/surround.h"
#include "video/screen/rules_view.h"

/* Frames. As a game starts every lamp and pane changes, so the hints wait for the lamps to settle.
 */
#define ADVICE_WAIT 10
#define NARROWEST_SIDE 190 /* units, for a card beside the table */

/* All that the picture under a paused game's card depends on. A frontend may load another state at
   any time, so the page alone does not show that nothing has changed. */
typedef struct Stillness {
    bool known;
    PhysicsState physics;
    GameState game;
    CameraState camera;
    SceneState scene;
    EffectsState effects;
    PracticeState practice;
    int x, y;
} Stillness;

struct TableView {
    const Table *table;
    Layout layout;
    Surface picture;
    FieldView field;
    Overlay *overlay;
    Aids aids;
    ActionPrompt prompt;
    PictureValues values;
    LargePicture large;
    Rect large_place; /* where that was drawn in this frame, or else empty */
    Panels *panels;
    Card card;
    Damage damage;
    Stillness still;
    const TableProgress *progress;
    RulesView rules;
    bool shows_rules;
};

static bool bake_title(TableView *view)
{
    Skin *skin = view->card.skin;
    int width = skin_px(skin, TITLE_BACKGLASS_WIDTH);
    int full_height = width * BACKGLASS_HEIGHT / BACKGLASS_WIDTH;
    int height = (int)((float)full_height * skin->style.title_height);
    view->card.backglass = surface_create(width, maxi(height, 1));
    return view->card.backglass.pixels && backglass_paint(view->card.backglass, skin, view->table);
}

static bool bake(TableView *view, Letters *letters, Surface scratch)
{
    FieldView *field = &view->field;
    field->playfield =
        playfield_bake_for_screen(view->table, &view->layout.projection, field->options,
                                  view->picture.width, view->picture.height);
    view->overlay = overlay_create(view->table, field, letters);
    if (!field->playfield || !view->overlay || !aids_create(&view->aids, field->skin) ||
        !action_prompt_create(&view->prompt, view->table, field)) {
        return false;
    }
    Rect above_prompt = {0, 0, view->picture.width, action_prompt_top(&view->prompt, field)};
    if (!large_picture_create(&view->large, view->table, field, above_prompt)) {
        return false;
    }
    view->panels = panels_create(view->table, field, scratch);
    return view->panels && (!rect_empty(view->layout.title) || bake_title(view));
}

/* Cards leave the backbox in view when they can. */
static Rect card_room(const Layout *layout)
{
    Rect room = layout->field;
    cut_top(&room, layout->backbox.y + layout->backbox.height);
    return room;
}

static Rect card_side(const Layout *layout, const Skin *skin, Rect screen)
{
    Rect left = cut_left(&screen, layout->field.x);
    cut_left(&screen, layout->field.width);
    Rect side = left.width > screen.width + 1 ? left : screen;
    return side.width >= skin_px(skin, NARROWEST_SIDE) ? side : (Rect){0};
}

void table_view_show_progress(TableView *view, const TableProgress *progress)
{
    static const TableProgress none;
    view->progress = progress ? progress : &none;
}

TableView *table_view_create(const Table *table, const Layout *layout, Skin *skin,
                             const OutlaneViewOptions *options, Surface picture,
                             Surface card_buffer, Letters *letters)
{
    TableView *view = memory_zeroed(1, sizeof *view);
    if (!view) {
        return NULL;
    }
    view->table = table;
    view->layout = *layout;
    table_view_show_progress(view, NULL);
    view->picture = picture;
    view->field =
        (FieldView){NULL, options, &view->layout, skin, surface_part(picture, layout->field)};
    view->card = (Card){skin, card_buffer, card_room(layout),
                        card_side(layout, skin, surface_rect(picture)), layout->flippers};
    if (!bake(view, letters, card_buffer)) {
        table_view_free(view);
        return NULL;
    }
    card_preload(&view->card, table);
    return view;
}

void table_view_free(TableView *view)
{
    if (!view) {
        return;
    }
    panels_free(view->panels);
    playfield_free(view->field.playfield);
    overlay_free(view->overlay);
    aids_free(&view->aids);
    action_prompt_free(&view->prompt);
    large_picture_free(&view->large);
    surface_free(&view->card.backglass);
    memory_free(view);
}

void table_view_take_over(TableView *next, TableView *last)
{
    playfield_take_over(next->field.playfield, last->field.playfield);
}

/* The damage is in the field's own pixel coordinates. */
static void add_field_damage(TableView *view, const Damage *damage)
{
    Rect field = view->layout.field;
    for (int i = 0; i < damage->count; i++) {
        damage_add(&view->damage,
                   rect_overlap(field, rect_moved(damage->areas[i], field.x, field.y)));
    }
}

static bool covers_all(const Damage *damage, Surface surface)
{
    return damage->count > 0 && damage->areas[0].width == surface.width &&
           damage->areas[0].height == surface.height;
}

static void draw_field(TableView *view, const FrameInputs *inputs, bool afresh)
{
    FieldView *field = &view->field;
    Damage *overlaid = &field->overlaid;
    Rect card = rect_moved(view->card.place, -view->layout.field.x, -view->layout.field.y);
    if (afresh) {
        damage_all(overlaid, field->surface);
    }
    field_draw(field, inputs);
    add_field_damage(view, overlaid);
    bool all_redrawn = covers_all(overlaid, field->surface);

    overlaid->count = 0;
    overlay_draw(view->overlay, field, inputs);
    aids_draw(&view->aids, field, inputs);
    action_prompt_draw(&view->prompt, field, inputs);
    damage_add(overlaid, card);
    damage_add(overlaid, rect_overlap(rect_moved(view->large_place, -view->layout.field.x,
                                                 -view->layout.field.y),
                                      surface_rect(field->surface)));
    if (view->card.modal) {
        brush_dim(view->picture, view->layout.field);
        damage_all(overlaid, field->surface);
    }
    if (!all_redrawn) {
        add_field_damage(view, overlaid);
    }
}

/* Wherever anything has been drawn or has changed, the panels go back on top. */
static void show_panels(TableView *view)
{
    for (int i = 0; i < MAX_COVERS; i++) {
        Rect cover = view->layout.covers[i];
        for (int n = 0; n < view->damage.count && !rect_empty(cover); n++) {
            Rect area = rect_overlap(cover, view->damage.areas[n]);
            if (rect_empty(area)) {
                continue;
            }
            panels_show(view->panels, view->picture, area);
            if (view->card.modal) {
                brush_dim(view->picture, area);
            }
        }
    }
}

static void add_covered_damage(TableView *view, Rect area)
{
    for (int i = 0; i < MAX_COVERS; i++) {
        damage_add(&view->damage, rect_overlap(view->layout.covers[i], area));
    }
}

static void describe_frame(FrameInputs *inputs)
{
    const State *state = inputs->state;
    const Machine *machine = &state->machine;
    game_display_text(&machine->game, inputs->table, &inputs->display_text);
    if (practice_is_on(&state->practice, machine)) {
        coaching_describe(inputs);
    }
    inputs->plunging = state->shell.page == PAGE_PLAYING && machine->game.phase == GAME_BALL &&
                       !machine->game.tilted && physics_balls_in_play(&machine->physics) == 1 &&
                       !machine->physics.launch_due &&
                       physics_ball_waiting(&machine->physics, inputs->table);
    inputs->advising = inputs->plunging && state->shell.age >= ADVICE_WAIT;
}

/* A card has the middle of the screen to itself. */
static void describe_picture(TableView *view, FrameInputs *inputs)
{
    if (prompts_picture(&inputs->state->machine, view->table, &view->values)) {
        inputs->picture = &view->values;
        inputs->picture_is_large = !view->card.modal && large_picture_is_due(&view->large, inputs);
    }
    view->large_place = inputs->picture_is_large ? view->large.place : (Rect){0};
}

/* Whether the game is paused, and is just as it was in the last frame. */
static bool stands_still(TableView *view, const State *state)
{
    Stillness *still = &view->still;
    bool same = still->known;
    still->known = shell_motion(&state->shell, view->table) == MOTION_NONE;
    if (!still->known) {
        return false;
    }
    same &= !keep_if_changed(&still->physics, &state->machine.physics, sizeof still->physics);
    same &= !keep_if_changed(&still->game, &state->machine.game, sizeof still->game);
    same &= !keep_if_changed(&still->camera, &state->camera, sizeof still->camera);
    same &= !keep_if_changed(&still->scene, &state->scene, sizeof still->scene);
    same &= !keep_if_changed(&still->effects, &state->effects, sizeof still->effects);
    same &= !keep_if_changed(&still->practice, &state->practice, sizeof still->practice);
    same &= !keep_if_changed(&still->x, &view->field.x, sizeof still->x);
    same &= !keep_if_changed(&still->y, &view->field.y, sizeof still->y);
    return same;
}

/* In perspective the panels would hide the table as it moves up, so they are left out. */
static void draw_rules(TableView *view, FrameInputs *inputs, bool new_card)
{
    if (!rules_view_aim(&view->rules, &view->field, inputs, view->card.place) && !new_card) {
        return;
    }
    rules_view_draw(&view->rules, &view->field, inputs);
    if (!view->layout.projection.perspective) {
        describe_frame(inputs);
        panels_update(view->panels, inputs, &view->damage);
        damage_all(&view->damage, view->picture);
        show_panels(view);
    }
    damage_all(&view->damage, view->picture);
    card_draw(&view->card, view->picture);
}

const Damage *table_view_draw(TableView *view, const State *state, bool afresh)
{
    FrameInputs inputs = {state, view->table, .buttons = pad_buttons(&state->options),
                          .progress = view->progress};
    Rect old_card = view->card.place;
    bool was_modal = view->card.modal;
    bool new_card = card_update(&view->card, &inputs, afresh);
    bool showed_rules = view->shows_rules;
    view->shows_rules = rules_view_is_shown(&state->shell, view->table);
    view->damage.count = 0;
    if (view->shows_rules) {
        draw_rules(view, &inputs, new_card);
        return &view->damage;
    }
    afresh |= showed_rules;
    field_aim(&view->field, &inputs);
    if (stands_still(view, state) && !new_card) {
        return &view->damage;
    }
    Rect old_large = view->large_place;
    describe_frame(&inputs);
    describe_picture(view, &inputs);
    draw_field(view, &inputs, afresh);
    panels_update(view->panels, &inputs, &view->damage);
    /* A card may overhang the field, and its corners are blended with what lies under them. */
    bool everywhere = afresh || was_modal != view->card.modal;
    add_covered_damage(view, everywhere ? surface_rect(view->picture) : old_card);
    add_covered_damage(view, view->card.place);
    add_covered_damage(view, old_large);
    add_covered_damage(view, view->large_place);
    show_panels(view);
    if (inputs.picture_is_large) {
        large_picture_draw(&view->large, &inputs, view->picture);
    }
    card_draw(&view->card, view->picture);
    return &view->damage;
}
