/* A table on the screen through one camera. Panes are redrawn only when what they show changes. */
#include "video/screen/table_view.h"

#include <stdlib.h>
#include <string.h>

#include "table/display_spec.h"
#include "video/menus/pages.h"
#include "video/panels/field.h"
#include "video/panels/panes.h"
#include "video/panels/surround.h"
#include "video/panels/ticker.h"

/* Frames. As a game starts every lamp and pane changes, so the hints wait for the lamps to settle.
 */
#define ADVICE_WAIT 10

struct TableView {
    const Table *table;
    Layout layout;
    Skin *skin;
    Skin panel_skin;
    Surface picture;
    Surface surround, panels; /* without the panes' contents, and with them */
    FieldView field;
    Card card;
    Ticker ticker;
    void *display;
    Readout readout;
    PaneContent contents[PANE_COUNT];
    Damage damage;
};

static Rect display_window(const TableView *view)
{
    int bezel = maxi(view->layout.bezel, skin_border(view->skin));
    return rect_inset(view->layout.panes[PANE_DISPLAY], bezel, bezel);
}

static void copy_area(Surface to, Surface from, Rect area)
{
    if (!rect_empty(area)) {
        brush_copy(to, surface_part(from, area), area.x, area.y, 0);
    }
}

static bool bake_title(TableView *view)
{
    int width = skin_px(view->skin, TITLE_BACKGLASS_WIDTH);
    int full_height = width * BACKGLASS_HEIGHT / BACKGLASS_WIDTH;
    int height = (int)((float)full_height * view->skin->style.title_height);
    view->card.backglass = surface_create(width, maxi(height, 1));
    return view->card.backglass.pixels &&
           backglass_paint(view->card.backglass, view->skin, view->table);
}

static bool bake(TableView *view)
{
    const Layout *layout = &view->layout;
    view->field.playfield =
        playfield_bake_view(view->table, &layout->projection, view->field.options);
    view->surround = surface_create(view->picture.width, view->picture.height);
    view->panels = surface_create(view->picture.width, view->picture.height);
    if (!view->field.playfield || !aids_create(&view->field) || !view->surround.pixels ||
        !view->panels.pixels ||
        !surround_paint(view->surround, &view->panel_skin, view->table, layout) ||
        (rect_empty(layout->panes[PANE_BACKGLASS]) && !bake_title(view))) {
        return false;
    }
    Rect strips[LAYOUT_STRIPS];
    layout_strips(layout, surface_rect(view->picture), strips);
    for (int i = 0; i < LAYOUT_STRIPS; i++) {
        copy_area(view->panels, view->surround, strips[i]);
    }
    if (layout->arrangement == ARRANGE_OVERLAY) {
        bool made =
            ticker_create(&view->ticker, view->skin, layout->field.width, (int)layout->scale);
        view->field.covered = ticker_rows(&view->ticker);
        return made;
    }
    Rect window = display_window(view);
    view->display = display_driver(view->table)
                        ->create(view->table, &view->panel_skin, window.width, window.height);
    return view->display != NULL;
}

TableView *table_view_create(const Table *table, const Layout *layout, Skin *skin,
                             const OutlaneViewOptions *options, Surface picture,
                             Surface card_buffer)
{
    TableView *view = calloc(1, sizeof *view);
    if (!view) {
        return NULL;
    }
    view->table = table;
    view->layout = *layout;
    view->skin = skin;
    view->panel_skin = *skin;
    view->panel_skin.unit = layout->panel_unit;
    view->picture = picture;
    view->field = (FieldView){
        NULL, options, &view->layout, skin, surface_part(picture, layout->field), layout->scale};
    view->card = (Card){skin, card_buffer, layout->field};
    if (!bake(view)) {
        table_view_free(view);
        return NULL;
    }
    panes_prepare(&view->panel_skin);
    card_preload(&view->card, table);
    return view;
}

void table_view_free(TableView *view)
{
    if (!view) {
        return;
    }
    playfield_free(view->field.playfield);
    display_driver(view->table)->destroy(view->display);
    aids_free(&view->field);
    ticker_free(&view->ticker);
    surface_free(&view->card.backglass);
    surface_free(&view->surround);
    surface_free(&view->panels);
    free(view);
}

/* These two bring a pane up to date, and return the area that they drew in. */
static Rect update_display(TableView *view, const FrameInputs *inputs, bool afresh)
{
    const DisplayDriver *driver = display_driver(view->table);
    Readout readout;
    readout_fill(&readout, inputs->state, view->table, &inputs->display_text);
    driver->round_age(view->display, &readout);
    if (!keep_if_changed(&view->readout, &readout, sizeof readout) && !afresh) {
        return (Rect){0};
    }
    driver->draw(view->display, &readout, surface_part(view->panels, display_window(view)));
    return display_window(view);
}

static Rect update_pane(TableView *view, Pane pane, const FrameInputs *inputs, bool afresh)
{
    Rect area = view->layout.panes[pane];
    Skin *skin = &view->panel_skin;
    PaneContent before;
    PaneContent *now = &view->contents[pane];
    memcpy(&before, now, sizeof before);
    pane_gather(now, pane, &view->layout, skin, inputs);
    Rect changed = afresh ? (Rect){0, 0, area.width, area.height}
                          : pane_changes(&before, now, pane, skin, area);
    if (rect_empty(changed)) {
        return changed;
    }
    Surface surface = surface_part(view->panels, area);
    copy_area(surface, surface_part(view->surround, area), changed);
    if (pane == PANE_BADGES) {
        Rect inside = rect_inset(area, view->layout.bezel, view->layout.bezel);
        pane_draw_badges(inputs, view->layout.badge_scale, surface_part(view->panels, inside));
    } else {
        pane_draw(now, pane, skin, view->table, surface, changed);
    }
    return rect_moved(changed, area.x, area.y);
}

/* The area lies outside the field. */
static void show_panels(TableView *view, Rect area)
{
    if (rect_empty(area)) {
        return;
    }
    copy_area(view->picture, view->panels, area);
    if (view->card.modal) {
        brush_dim(view->picture, area);
    }
    damage_add(&view->damage, area);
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
    if (afresh) {
        damage_all(overlaid, field->surface);
    }
    field_draw(field, inputs);
    add_field_damage(view, overlaid);
    bool all_redrawn = covers_all(overlaid, field->surface);

    overlaid->count = 0;
    if (view->layout.arrangement == ARRANGE_OVERLAY) {
        ticker_draw(&view->ticker, view->skin, inputs, field->surface);
    }
    aids_draw(field, inputs);
    damage_add(overlaid,
               rect_moved(view->card.place, -view->layout.field.x, -view->layout.field.y));
    if (view->card.modal) {
        brush_dim(view->picture, view->layout.field);
    }
    if (view->card.modal || view->layout.arrangement == ARRANGE_OVERLAY) {
        damage_all(overlaid, field->surface);
    }
    if (!all_redrawn) {
        add_field_damage(view, overlaid);
    }
}

static FrameInputs frame_inputs_of(const State *state, const Table *table)
{
    const Machine *machine = &state->machine;
    FrameInputs inputs = {state, table, .buttons = pad_buttons(&state->options)};
    game_display_text(&machine->game, table, &inputs.display_text);
    inputs.plunging = state->shell.page == PAGE_PLAYING && machine->game.phase == GAME_BALL &&
                      !machine->game.tilted && physics_balls_in_play(&machine->physics) == 1 &&
                      !machine->physics.launch_due &&
                      physics_ball_waiting(&machine->physics, table);
    inputs.advising = inputs.plunging && state->shell.age >= ADVICE_WAIT;
    return inputs;
}

const Damage *table_view_draw(TableView *view, const State *state, bool afresh)
{
    FrameInputs inputs = frame_inputs_of(state, view->table);

    Rect covered = view->card.place;
    bool was_modal = view->card.modal;
    card_update(&view->card, &inputs, afresh);
    bool everywhere = afresh || was_modal != view->card.modal;
    Rect strips[LAYOUT_STRIPS];
    layout_strips(&view->layout, surface_rect(view->picture), strips);
    view->damage.count = 0;

    for (int pane = PANE_DISPLAY; pane < PANE_COUNT; pane++) {
        if (!rect_empty(view->layout.panes[pane])) {
            show_panels(view, pane == PANE_DISPLAY
                                  ? update_display(view, &inputs, afresh)
                                  : update_pane(view, (Pane)pane, &inputs, afresh));
        }
    }
    /* A card may overhang the field, and its corners are blended with what lies under them. */
    for (int i = 0; i < LAYOUT_STRIPS; i++) {
        show_panels(view, everywhere ? strips[i] : rect_overlap(strips[i], covered));
        show_panels(view, rect_overlap(strips[i], view->card.place));
    }
    draw_field(view, &inputs, afresh);
    card_draw(&view->card, view->picture);
    return &view->damage;
}
