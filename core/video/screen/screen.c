/* The whole picture: drawn upright, by a table's view, the list or the error screen, then turned.
 */
#include "video/screen/screen.h"

#include "base/memory.h"
#include "video/menus/error_screen.h"
#include "video/menus/list.h"
#include "video/projection/player_view.h"
#include "video/screen/table_view.h"
#include "video/screen/turn.h"

#define MOST_VIEWS 3
/* Views are kept so that X is quick the second time round, but only while they are this small. */
#define MOST_KEPT_BYTES ((size_t)96 << 20)

struct Screen {
    OutlaneViewOptions options;
    Skin skin;
    Surface upright, turned, card_buffer;
    Letters *letters; /* of banners and rising points, in every view */
    TableList *list;
    Damage damage; /* of the list or the error screen */
    /* One for each camera that differs, in the order that X goes round them from the option's. */
    Layout layouts[MOST_VIEWS];
    TableView *views[MOST_VIEWS]; /* each is baked when it is first shown */
    size_t bytes[MOST_VIEWS];     /* that each holds */
    bool refused[MOST_VIEWS];     /* memory ran out, so it is not tried again */
    bool newly_refused;
    int view_count;
    int shown; /* the view that drew last; NONE before the first picture */
};

static void drop_view(Screen *screen, int view)
{
    table_view_free(screen->views[view]);
    screen->views[view] = NULL;
    screen->bytes[view] = 0;
}

static bool create_view(Screen *screen, const Table *table, int view)
{
    size_t held = memory_held();
    memory_begin_job();
    screen->views[view] =
        table_view_create(table, &screen->layouts[view], &screen->skin, &screen->options,
                          screen->upright, screen->card_buffer, screen->letters);
    screen->bytes[view] = memory_held() - held;
    if (!memory_end_job()) {
        drop_view(screen, view);
    }
    return screen->views[view] != NULL;
}

static void add_camera(Screen *screen, const Table *table, int camera)
{
    Layout layout = layout_plan(table, screen->upright.width, screen->upright.height, camera);
    for (int view = 0; view < screen->view_count; view++) {
        const Projection *other = &screen->layouts[view].projection;
        if (other->perspective == layout.projection.perspective &&
            other->focal == layout.projection.focal) {
            return;
        }
    }
    screen->layouts[screen->view_count++] = layout;
}

static bool open_table(Screen *screen, const Table *table)
{
    for (int step = 0; step < MOST_VIEWS; step++) {
        int camera = (clampi(screen->options.camera, 0, MOST_VIEWS - 1) + step) % MOST_VIEWS;
        bool follows = camera == OUTLANE_CAMERA_PLAYER && !player_view_suits(table);
        add_camera(screen, table, follows ? OUTLANE_CAMERA_FOLLOW : camera);
    }
    screen->card_buffer = surface_create(screen->upright.width, screen->upright.height);
    screen->letters = letters_create(screen->skin.glyphs);
    return screen->card_buffer.pixels && screen->letters && create_view(screen, table, 0);
}

static bool open_content(Screen *screen, const ScreenContent *content)
{
    if (content->table) {
        return open_table(screen, content->table);
    }
    if (!content->list) {
        return error_screen_paint(screen->upright, &screen->skin, content->file,
                                  content->diagnostics);
    }
    screen->list = table_list_create(&screen->skin, screen->upright.width, screen->upright.height);
    return screen->list != NULL;
}

Screen *screen_create(const ScreenContent *content, const OutlaneViewOptions *options)
{
    Screen *screen = memory_zeroed(1, sizeof *screen);
    if (!screen) {
        return NULL;
    }
    bool turns = options->rotation == 90 || options->rotation == 270;
    int width = turns ? options->height : options->width;
    int height = turns ? options->width : options->height;
    screen->options = *options;
    screen->shown = NONE;
    screen->upright = surface_create(width, height);
    screen->turned = turns ? surface_create(options->width, options->height) : (Surface){0};
    bool made = screen->upright.pixels && (!turns || screen->turned.pixels) &&
                skin_create(&screen->skin, content->table, layout_unit(width, height),
                            options->reduce_flashing);
    screen->skin.keys = options->key_prompts;
    if (!made || !open_content(screen, content)) {
        screen_free(screen);
        return NULL;
    }
    return screen;
}

void screen_free(Screen *screen)
{
    if (!screen) {
        return;
    }
    for (int view = 0; view < MOST_VIEWS; view++) {
        table_view_free(screen->views[view]);
    }
    table_list_free(screen->list);
    letters_free(screen->letters);
    skin_free(&screen->skin);
    surface_free(&screen->card_buffer);
    surface_free(&screen->turned);
    surface_free(&screen->upright);
    memory_free(screen);
}

/* The view that is shown stays, to fall back on. False if there was no other. */
static bool drop_hidden_views(Screen *screen, int shown)
{
    bool dropped = false;
    for (int view = 0; view < MOST_VIEWS; view++) {
        if (view != shown && screen->views[view]) {
            drop_view(screen, view);
            dropped = true;
        }
    }
    return dropped;
}

static int choose_view(Screen *screen, const State *state, const Table *table)
{
    int view = state->shell.camera_steps % screen->view_count;
    int shown = maxi(screen->shown, 0);
    if (screen->views[view] || screen->refused[view]) {
        return screen->views[view] ? view : shown;
    }
    size_t kept = 0;
    for (int other = 0; other < MOST_VIEWS; other++) {
        kept += screen->bytes[other];
    }
    if (kept > MOST_KEPT_BYTES) {
        drop_hidden_views(screen, shown);
    }
    if (create_view(screen, table, view) ||
        (drop_hidden_views(screen, shown) && create_view(screen, table, view))) {
        return view;
    }
    screen->refused[view] = screen->newly_refused = true;
    return shown;
}

bool screen_take_refusal(Screen *screen)
{
    bool refused = screen->newly_refused;
    screen->newly_refused = false;
    return refused;
}

static const Damage *draw_upright(Screen *screen, const State *state, const ScreenContent *content)
{
    int before = screen->shown;
    screen->skin.options = content->options;
    if (screen->view_count > 0) {
        screen->shown = choose_view(screen, state, content->table);
        if (screen->shown != maxi(before, 0)) {
            table_view_take_over(screen->views[screen->shown], screen->views[maxi(before, 0)]);
        }
        bool afresh = screen->shown != before || screen->newly_refused;
        table_view_show_progress(screen->views[screen->shown], content->progress);
        return table_view_draw(screen->views[screen->shown], state, afresh);
    }
    screen->shown = 0;
    screen->skin.touch = state->touch.in_use;
    bool drawn = screen->list ? table_list_draw(screen->list, content->list, state->shell.choice,
                                                screen->upright)
                              : before == NONE;
    screen->damage.count = 0;
    damage_add(&screen->damage, drawn ? surface_rect(screen->upright) : (Rect){0});
    return &screen->damage;
}

Surface screen_draw(Screen *screen, const State *state, const ScreenContent *content)
{
    const Damage *damage = draw_upright(screen, state, content);
    if (!screen->turned.pixels) {
        return screen->upright;
    }
    for (int i = 0; i < damage->count; i++) {
        turn_area(screen->turned, screen->upright, damage->areas[i], screen->options.rotation);
    }
    return screen->turned;
}

TextAudit screen_audit(const Screen *screen) { return *screen->skin.audit; }

const Hotspots *screen_hotspots(const Screen *screen) { return screen->skin.hotspots; }
