/* Puts the list of tables together, and redraws only the rows and the pane that have changed. */
#include "video/menus/list.h"

#include "base/memory.h"
#include "video/composite/damage.h"
#include "video/menus/list_parts.h"
#include "video/panels/surround.h"
#include "video/ui/prompts.h"

/* The scroll bar takes a tap in this many places. */
#define SCROLL_STOPS 11
#define FEWEST_PLACES 6

struct TableList {
    Skin *skin;
    ListLayout layout;
    Surface background;
    /* What is on the screen. */
    bool drawn, touch;
    int chosen;
    ListPage page;
};

PreviewSizes table_list_preview_sizes(const OutlaneViewOptions *options)
{
    bool turns = options->rotation == 90 || options->rotation == 270;
    int width = turns ? options->height : options->width;
    int height = turns ? options->width : options->height;
    ListLayout layout = list_layout(width, height);
    return (PreviewSizes){layout.preview, layout.backglass};
}

/* Otherwise the frame that first shows a page would have to make most of its letters. */
static void prepare_letters(Skin *skin)
{
    char letters['~' - ' ' + 1] = "";
    for (int i = 0; i + 1 < (int)sizeof letters; i++) {
        letters[i] = (char)('!' + i);
    }
    int least = skin_px(skin, LIST_SMALL_TEXT - 2);
    skin_prepare(skin, skin_font(skin, FACE_BOLD, LIST_NAME_TEXT), least, letters);
    skin_prepare(skin, skin_font(skin, FACE_MEDIUM, LIST_BODY_TEXT), least, letters);
}

TableList *table_list_create(Skin *skin, int width, int height)
{
    TableList *list = memory_zeroed(1, sizeof *list);
    if (!list) {
        return NULL;
    }
    list->skin = skin;
    list->layout = list_layout(width, height);
    list->background = surface_create(width, height);
    if (!list->background.pixels ||
        !menu_background_paint(list->background, skin, list->layout.logo, list->layout.pane)) {
        table_list_free(list);
        return NULL;
    }
    prepare_letters(skin);
    return list;
}

void table_list_free(TableList *list)
{
    if (list) {
        surface_free(&list->background);
        memory_free(list);
    }
}

static void clear(const TableList *list, Surface out, Rect area)
{
    brush_copy(out, surface_part(list->background, area), area.x, area.y, 0);
}

/* A short list has taller rows. */
static Rect row_area(const TableList *list, int row)
{
    Rect rows = list->layout.rows;
    int places = clampi(list->page.count, FEWEST_PLACES, LIST_PAGE_ROWS);
    int top = rows.height * row / places;
    return (Rect){rows.x, rows.y + top, rows.width, rows.height * (row + 1) / places - top};
}

static int page_count(const ListPage *page)
{
    return (page->count + LIST_PAGE_ROWS - 1) / LIST_PAGE_ROWS;
}

static void draw_scroll_bar(const TableList *list, Surface out, const ListPage *page)
{
    const Skin *skin = list->skin;
    Rect track = list->layout.scroll_bar;
    track = rect_centred(track, skin_px(skin, 6), track.height - skin_px(skin, 4));
    int pages = page_count(page);
    Rect thumb = track;
    thumb.height = mini(maxi(track.height / pages, skin_px(skin, 24)), track.height);
    thumb.y += (track.height - thumb.height) * (page->first / LIST_PAGE_ROWS) / (pages - 1);
    brush_round(out, track, skin_radius(skin, 3), skin->backing);
    brush_round(out, thumb, skin_radius(skin, 3), skin->trim);
}

/* A tap on a row chooses it, and a second tap, or one on the pane, opens it. */
static void add_hotspots(const TableList *list, const ListPage *page, int chosen)
{
    Hotspots *hotspots = list->skin->hotspots;
    for (int row = 0; row < mini(LIST_PAGE_ROWS, page->count - page->first); row++) {
        int index = page->first + row;
        hotspots_add(hotspots, row_area(list, row), index == chosen ? TAP_CHOICE : TAP_MOVE,
                     index == chosen ? index : index - chosen);
    }
    hotspots_add(hotspots, list->layout.pane, TAP_CHOICE, chosen);
    Rect bar = list->layout.scroll_bar;
    for (int stop = 0; stop < SCROLL_STOPS && page_count(page) > 1; stop++) {
        int index = (page->count - 1) * stop / (SCROLL_STOPS - 1);
        hotspots_add(hotspots, cut_top(&bar, bar.height / (SCROLL_STOPS - stop)), TAP_MOVE,
                     index - chosen);
    }
}

static void draw_prompts(const TableList *list, Surface out, const ListPage *page, int chosen)
{
    char place[48];
    text_format(place, sizeof place, page->hides_library ? "%d of %d in netplay" : "%d of %d",
                chosen + 1, page->count);
    const Prompt prompts[] = {{DPAD_UP_DOWN, place, true},
                              {OUTLANE_B, "Open"},
                              {OUTLANE_X, "Page up"},
                              {OUTLANE_Y, "Page down"}};
    clear(list, out, list->layout.prompts);
    prompts_draw(list->skin, out, list->layout.prompts, prompts,
                 page_count(page) > 1 ? COUNT_OF(prompts) : 2);
}

static bool draw_rows(TableList *list, const ListPage *page, int chosen, bool afresh, Surface out)
{
    bool drawn = false;
    for (int row = 0; row < mini(LIST_PAGE_ROWS, page->count - page->first); row++) {
        const Listing *listing = &page->rows[row];
        bool is_chosen = page->first + row == chosen;
        bool was_chosen = page->first + row == list->chosen;
        if (!keep_if_changed(&list->page.rows[row], listing, sizeof *listing) && !afresh &&
            is_chosen == was_chosen) {
            continue;
        }
        drawn = true;
        clear(list, out, row_area(list, row));
        list_draw_row(list->skin, out, row_area(list, row), listing, is_chosen);
        if (is_chosen) {
            clear(list, out, list->layout.pane);
            list_draw_pane(list->skin, out, &list->layout, listing);
        }
    }
    return drawn;
}

bool table_list_draw(TableList *list, const ListPage *page, int chosen, Surface out)
{
    Skin *skin = list->skin;
    ListPage *shown = &list->page;
    bool afresh = !list->drawn || list->touch != skin->touch || shown->first != page->first ||
                  shown->count != page->count || shown->rank.stars != page->rank.stars ||
                  shown->hides_library != page->hides_library;
    if (afresh) {
        *shown = *page;
        clear(list, out, surface_rect(out));
        list_draw_rank(skin, out, list->layout.rank, page->rank);
    }
    if (afresh && page_count(page) > 1) {
        draw_scroll_bar(list, out, page);
    }
    if (afresh && page->count == 0) {
        skin_text(skin, out, rect_inset(list->layout.pane, skin_px(skin, 8), 0),
                  "No tables are built in. Load a table file.",
                  (TextStyle){FACE_MEDIUM, LIST_NAME_TEXT, skin->text, .lines = 4});
    }
    bool drawn = draw_rows(list, page, chosen, afresh, out);
    if (page->count > 0 && (afresh || chosen != list->chosen)) {
        *skin->hotspots = (Hotspots){0};
        draw_prompts(list, out, page, chosen);
        add_hotspots(list, page, chosen);
    }
    list->drawn = true;
    list->touch = skin->touch;
    list->chosen = chosen;
    return drawn || afresh;
}
