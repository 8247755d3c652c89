/* Keeps the panels' picture, and what each pane showed last. */
#include "video/panels/panels.h"

#include "base/memory.h"
#include "video/display/dots.h"
#include "video/display/reel_window.h"
#include "video/display/score_window.h"
#include "video/panels/inset.h"
#include "video/panels/panes.h"
#include "video/panels/sparse_surface.h"
#include "video/panels/surround.h"

struct Panels {
    const Table *table;
    const FieldView *view;
    const Layout *layout;
    Skin skin;
    SparseSurface surround, picture; /* without the panes' contents, and with them */
    Surface title;
    bool drawn, titled, solo;
    ScoreWindow *score; /* or else... */
    ReelWindow *reels;
    bool exchanged; /* the score and the display have each other's panes */
    void *display;
    Readout readout;
    PaneContent contents[PANE_COUNT];
    const char *inset_label;
};

/* Puts the surround back over an area of the screen. */
static void clear_area(Panels *panels, Rect area)
{
    brush_copy(sparse_surface_part(&panels->picture, area),
               sparse_surface_part(&panels->surround, area), 0, 0, 0);
}

/* In perspective the panels stand in the room, which is part of the table's picture. */
static bool copy_room(Panels *panels, Surface surround)
{
    State *state = memory_zeroed(1, sizeof *state);
    if (!state) {
        return false;
    }
    state_reset(state, panels->table, PHASE_ATTRACT, 0);
    for (int i = 0; i < MAX_COVERS; i++) {
        Rect cover = panels->layout->covers[i];
        if (!rect_empty(cover)) {
            playfield_draw(panels->view->playfield, state, surface_part(surround, cover), cover.x,
                           cover.y);
        }
    }
    memory_free(state);
    return true;
}

static bool bake_title(Panels *panels, Surface surround)
{
    Rect title = panels->layout->title;
    if (rect_empty(title)) {
        return true;
    }
    panels->title = surface_create(title.width, title.height);
    if (!panels->title.pixels) {
        return false;
    }
    brush_copy(panels->title, surface_part(surround, title), 0, 0, 0);
    return title_paint(panels->title, &panels->skin, panels->table);
}

/* Most of the screen shows the table, so only the panels' own areas are kept. */
static bool keep_surround(Panels *panels, Surface surround)
{
    const Layout *layout = panels->layout;
    Rect areas[1 + MAX_COVERS + PANE_COUNT] = {
        rect_overlap(layout->solo_inset, surface_rect(surround))};
    memcpy(areas + 1, layout->covers, sizeof layout->covers);
    memcpy(areas + 1 + MAX_COVERS, layout->panes, sizeof layout->panes);
    return sparse_surface_create(&panels->surround, surround, areas, COUNT_OF(areas)) &&
           sparse_surface_create(&panels->picture, surround, areas, COUNT_OF(areas));
}

static bool bake_surround(Panels *panels, Surface surround)
{
    const Layout *layout = panels->layout;
    return (!layout->projection.perspective || copy_room(panels, surround)) &&
           surround_paint(surround, &panels->skin, panels->table, layout) &&
           bake_title(panels, surround) && keep_surround(panels, surround);
}

static bool create_windows(Panels *panels)
{
    const Layout *layout = panels->layout;
    const DisplaySpec *spec = panels->table->display;
    /* Reels belong in the backbox. */
    panels->exchanged = spec->style == DISPLAY_REELS && !rect_empty(layout->backbox) &&
                        rect_empty(rect_overlap(layout->backbox, layout->score_box));
    Rect score = layout->panes[panels->exchanged ? PANE_DISPLAY : PANE_SCORE];
    Rect display = layout->panes[panels->exchanged ? PANE_SCORE : PANE_DISPLAY];
    if (spec->style == DISPLAY_REELS) {
        panels->reels = reel_window_create(&spec->reels, &panels->skin, score.width, score.height);
    } else {
        panels->score =
            score_window_create(panels->table, &panels->skin, score.width, score.height);
    }
    panels->display = display_driver(panels->table)
                          ->create(panels->table, &panels->skin, display.width, display.height);
    panes_prepare(&panels->skin);
    return (panels->score || panels->reels) && panels->display;
}

Panels *panels_create(const Table *table, const FieldView *view, Surface scratch)
{
    Panels *panels = memory_zeroed(1, sizeof *panels);
    if (!panels) {
        return NULL;
    }
    panels->table = table;
    panels->view = view;
    panels->layout = view->layout;
    panels->skin = *view->skin;
    panels->skin.unit = view->layout->panel_unit;
    if (!bake_surround(panels, scratch) || !create_windows(panels)) {
        panels_free(panels);
        return NULL;
    }
    return panels;
}

void panels_free(Panels *panels)
{
    if (!panels) {
        return;
    }
    display_driver(panels->table)->destroy(panels->display);
    score_window_free(panels->score);
    reel_window_free(panels->reels);
    surface_free(&panels->title);
    sparse_surface_free(&panels->surround);
    sparse_surface_free(&panels->picture);
    memory_free(panels);
}

/* Outside play the reels stand still, and may be asked for another player's score. */
static Reels reels_to_show(const FrameInputs *inputs)
{
    const State *state = inputs->state;
    return state->machine.game.phase == GAME_OVER
               ? reels_at_rest(&inputs->table->display->reels, &state->machine.game,
                               frame_player(inputs))
               : state->reels;
}

/* A picture gives way to a message, unless it is a large one that cannot be shown large. */
static bool shows_picture(const FrameInputs *inputs)
{
    const DisplayText *text = &inputs->display_text;
    if (!inputs->picture || inputs->picture_is_large) {
        return false;
    }
    return inputs->table->display->pictures.items[inputs->picture->picture].large ||
           !(text->headline[0] || text->detail[0] || text->animation != NONE);
}

/* Each of these brings a pane up to date, and returns the part of it that changed. */
static Rect update_score(Panels *panels, const FrameInputs *inputs, Surface surface)
{
    if (panels->reels) {
        Reels reels = reels_to_show(inputs);
        return reel_window_draw(panels->reels, &reels, surface);
    }
    int64_t score = inputs->state->machine.game.scores[frame_player(inputs)];
    return score_window_draw(panels->score, score, surface) ? surface_rect(surface) : (Rect){0};
}

static Rect update_display(Panels *panels, const FrameInputs *inputs, Surface surface)
{
    if (shows_picture(inputs)) {
        panels->readout.age = NONE;
        return dots_draw_picture(panels->display, inputs->picture, surface) ? surface_rect(surface)
                                                                            : (Rect){0};
    }
    const DisplayDriver *driver = display_driver(panels->table);
    Readout readout;
    readout_fill(&readout, inputs, driver->meter_room(panels->display),
                 rect_empty(panels->layout->panes[PANE_PLAYERS]));
    driver->round_age(panels->display, &readout);
    if (!keep_if_changed(&panels->readout, &readout, sizeof readout) && panels->drawn) {
        return (Rect){0};
    }
    driver->draw(panels->display, &readout, surface);
    return surface_rect(surface);
}

static Rect pane_area(const Panels *panels, Pane pane)
{
    return pane == PANE_INSET && panels->solo ? panels->layout->solo_inset
                                              : panels->layout->panes[pane];
}

static Rect update_inset(Panels *panels, const FrameInputs *inputs, Surface surface)
{
    Inset inset = inset_choose(panels->view, inputs);
    bool reframed = inset.label != panels->inset_label;
    panels->inset_label = inset.label;
    if (reframed) {
        clear_area(panels, pane_area(panels, PANE_INSET));
    }
    if (reframed && inset.label) {
        inset_draw_frame(&inset, &panels->skin, surface);
    }
    Rect window = inset.label
                      ? inset_draw_window(&inset, panels->view, inputs, &panels->skin, surface)
                      : (Rect){0};
    return reframed ? surface_rect(surface) : window;
}

static Rect update_content(Panels *panels, Pane pane, const FrameInputs *inputs, Surface surface)
{
    const Layout *layout = panels->layout;
    PaneContent before;
    PaneContent *now = &panels->contents[pane];
    memcpy(&before, now, sizeof before);
    pane_gather(now, pane, inputs);
    Rect all = surface_rect(surface);
    Rect changed = panels->drawn ? pane_changes(&before, now, pane, &panels->skin, all) : all;
    if (rect_empty(changed)) {
        return changed;
    }
    clear_area(panels, rect_moved(rect_overlap(changed, all), layout->panes[pane].x,
                                  layout->panes[pane].y));
    if (pane == PANE_BADGES) {
        Rect inside = rect_inset(all, layout->bezel, layout->bezel);
        pane_draw_badges(inputs, layout->badge_scale, surface_part(surface, inside));
    } else {
        pane_draw(now, pane, &panels->skin, panels->table, surface, changed);
    }
    return changed;
}

static Rect update_pane(Panels *panels, Pane pane, const FrameInputs *inputs)
{
    Surface surface = sparse_surface_part(&panels->picture, pane_area(panels, pane));
    switch (pane) {
    case PANE_SCORE:
        return (panels->exchanged ? update_display : update_score)(panels, inputs, surface);
    case PANE_DISPLAY:
        return (panels->exchanged ? update_score : update_display)(panels, inputs, surface);
    case PANE_INSET:
        return update_inset(panels, inputs, surface);
    default:
        return update_content(panels, pane, inputs, surface);
    }
}

/* The inset changes its size when the waiting players' pane comes or goes, so both are cleared. */
static void set_solo(Panels *panels, bool solo, Damage *changed)
{
    const Rect areas[] = {panels->layout->panes[PANE_PLAYERS], pane_area(panels, PANE_INSET)};
    for (int i = 0; i < COUNT_OF(areas) && solo != panels->solo; i++) {
        clear_area(panels, areas[i]);
        damage_add(changed, areas[i]);
        memset(&panels->contents[PANE_PLAYERS], 0, sizeof(PaneContent));
        panels->inset_label = NULL;
    }
    panels->solo = solo;
}

void panels_update(Panels *panels, const FrameInputs *inputs, Damage *changed)
{
    const GameState *game = &inputs->state->machine.game;
    set_solo(panels, game->players <= 1 || game->phase == GAME_OVER, changed);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
        Rect area = pane_area(panels, (Pane)pane);
        if (!rect_empty(area)) {
            damage_add(changed,
                       rect_moved(update_pane(panels, (Pane)pane, inputs), area.x, area.y));
        }
    }
    int page = inputs->state->shell.page;
    bool titled = game->phase == GAME_OVER && page != PAGE_INITIALS && page != PAGE_RESULTS;
    if (titled != panels->titled) {
        damage_add(changed, panels->layout->title);
    }
    panels->titled = titled;
    panels->drawn = true;
}

void panels_show(const Panels *panels, Surface screen, Rect area)
{
    Rect title = panels->layout->title;
    Rect shared = rect_overlap(area, title);
    brush_copy(screen, sparse_surface_part(&panels->picture, area), area.x, area.y, 0);
    if (panels->titled && !rect_empty(shared)) {
        brush_copy(screen, surface_part(panels->title, rect_moved(shared, -title.x, -title.y)),
                   shared.x, shared.y, 0);
    }
}
