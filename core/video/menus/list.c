/* The list of tables: a row of machines to choose from. */
#include "video/menus/list.h"

#include "base/hash.h"
#include "base/memory.h"
#include "table/display_spec.h"
#include "video/menus/preview.h"
#include "video/panels/surround.h"
#include "video/ui/prompts.h"

#define MOST_ON_A_PAGE 6
/* A full-size table's height over its width. */
#define PREVIEW_SHAPE 1.68f

typedef struct Entry {
    Surface preview, backglass;
} Entry;

struct TableList {
    Skin *skin;
    Surface background;
    Rect grid, notes, prompts;
    int count, columns, rows;
    int preview_width, preview_height, caption;
    bool drawn;
    uint64_t key;
    Entry entries[];
};

static int gap(const TableList *list) { return skin_px(list->skin, 14); }

static void plan_grid(TableList *list)
{
    int shown = clampi(list->count, 1, MOST_ON_A_PAGE);
    list->caption = skin_line(list->skin, 12) + skin_line(list->skin, 10) + skin_px(list->skin, 8);
    for (int columns = shown; columns >= 1; columns--) {
        int rows = (shown + columns - 1) / columns;
        int height = list->grid.height / rows - list->caption - gap(list) / 2;
        int width =
            mini(list->grid.width / columns - gap(list), roundi((float)height / PREVIEW_SHAPE));
        if (columns == shown || width >= list->preview_width) {
            list->columns = columns;
            list->rows = rows;
            list->preview_width = maxi(width, 1);
            list->preview_height = roundi((float)list->preview_width * PREVIEW_SHAPE);
        }
    }
}

static bool bake_entry(const TableList *list, Entry *entry, const Table *table,
                       const OutlaneViewOptions *options)
{
    int height = maxi(list->notes.height - 2 * skin_px(list->skin, 4), 1);
    Skin skin;
    entry->preview = preview_create(table, options, list->preview_width, list->preview_height);
    entry->backglass = surface_create(height * BACKGLASS_WIDTH / BACKGLASS_HEIGHT, height);
    bool baked = skin_create(&skin, table, list->skin->unit / 2, true) && entry->preview.pixels &&
                 entry->backglass.pixels && backglass_paint(entry->backglass, &skin, table);
    skin_free(&skin);
    return baked;
}

TableList *table_list_create(const ScreenContent *content, Skin *skin,
                             const OutlaneViewOptions *options, int width, int height)
{
    TableList *list = memory_zeroed(1, sizeof *list + content->listing_count * sizeof(Entry));
    if (!list) {
        return NULL;
    }
    list->skin = skin;
    list->count = content->listing_count;
    list->grid = rect_inset((Rect){0, 0, width, height}, skin_px(skin, 8), skin_px(skin, 4));
    Rect banner = cut_top(&list->grid, skin_px(skin, 64));
    list->prompts = cut_bottom(&list->grid, maxi(skin_px(skin, 34), 15));
    list->notes = cut_bottom(&list->grid, maxi(skin_px(skin, 78), 37));
    list->notes =
        rect_centred(list->notes, mini(list->notes.width, skin_px(skin, 720)), list->notes.height);
    plan_grid(list);

    list->background = surface_create(width, height);
    bool baked = list->background.pixels &&
                 menu_background_paint(list->background, skin, banner, list->notes);
    for (int i = 0; i < list->count && baked; i++) {
        baked = bake_entry(list, &list->entries[i], content->listings[i].table, options);
    }
    if (!baked) {
        table_list_free(list);
        return NULL;
    }
    return list;
}

void table_list_free(TableList *list)
{
    if (!list) {
        return;
    }
    for (int i = 0; i < list->count; i++) {
        surface_free(&list->entries[i].preview);
        surface_free(&list->entries[i].backglass);
    }
    surface_free(&list->background);
    memory_free(list);
}

static Rect cell_of(const TableList *list, int place)
{
    int width = mini(list->grid.width / list->columns, list->preview_width + 3 * gap(list));
    int height = list->grid.height / list->rows;
    Rect all = rect_centred(list->grid, width * list->columns, height * list->rows);
    Rect cell = {all.x + place % list->columns * width, all.y + place / list->columns * height,
                 width, height};
    return rect_centred(cell, width, mini(list->preview_height + list->caption, height));
}

static void draw_caption(const TableList *list, Surface out, Rect area, const Listing *listing,
                         bool chosen)
{
    Skin *skin = list->skin;
    cut_top(&area, skin_px(skin, 8));
    area = rect_inset(area, 1, 0);
    skin_text(skin, out, cut_top(&area, skin_line(skin, 12)), listing->table->name,
              (TextStyle){FACE_BOLD, 12, chosen ? skin->trim : skin->text});
    TextStyle style = {FACE_MEDIUM, 10, chosen ? skin->text : skin->faint};
    if (listing->best == 0) {
        skin_text(skin, out, area, "No score yet", style);
        return;
    }
    char points[TEXT_SCORE_SIZE];
    char best[TEXT_SCORE_SIZE + 8];
    text_format(best, sizeof best, "%s  ", listing->initials);
    skin_score_text(skin, points, listing->best,
                    area.width - skin_width(skin, "WWW  ", FACE_DOTS, 0));
    text_append(best, sizeof best, "%s", points);
    skin_text(skin, out, area, best, style);
}

static void draw_preview(const TableList *list, Surface out, Rect cell, Surface preview,
                         bool chosen)
{
    const Skin *skin = list->skin;
    Rect at = rect_centred(cell, preview.width, preview.height);
    int corner = skin_px(skin, 6);
    int line = skin_px(skin, 3);
    for (int ring = 3 * line; chosen && ring > line; ring--) {
        brush_round(out, rect_inset(at, -ring, -ring), corner + ring,
                    colour_fade(skin->trim, 0.3f / (float)line));
    }
    int edge = chosen ? line : skin_px(skin, 1);
    brush_round(out, rect_inset(at, -edge, -edge), corner + edge,
                chosen ? skin->trim : skin->backing);
    brush_copy(out, preview, at.x, at.y, corner);
    if (!chosen) {
        brush_round(out, at, corner, colour_fade(skin->backing, 0.24f));
    }
}

static void draw_notes(const TableList *list, Surface out, const Entry *entry, const Table *table)
{
    Skin *skin = list->skin;
    Rect space = rect_inset(list->notes, skin_px(skin, 4), skin_px(skin, 4));
    const char *text = "No tables are built in. Load a table file.";
    if (table) {
        Rect glass = cut_left(&space, entry->backglass.width);
        brush_copy(out, entry->backglass, glass.x, glass.y, skin_px(skin, 3));
        text = table->description[0] ? table->description : table->name;
    }
    skin_text(skin, out, rect_inset(space, skin_px(skin, 10), 0), text,
              (TextStyle){FACE_MEDIUM, 14, skin->text, .lines = 4});
}

static uint64_t key_of(const ScreenContent *content, int chosen)
{
    uint64_t key = (uint64_t)chosen;
    for (int i = 0; i < content->listing_count; i++) {
        const Listing *listing = &content->listings[i];
        key = hash_bytes(listing->initials, INITIALS_LENGTH, key + (uint64_t)listing->best);
    }
    return key;
}

bool table_list_draw(TableList *list, const ScreenContent *content, int chosen, Surface out)
{
    uint64_t key = key_of(content, chosen);
    if (list->drawn && key == list->key) {
        return false;
    }
    list->drawn = true;
    list->key = key;
    brush_copy(out, list->background, 0, 0, 0);
    Hotspots *hotspots = list->skin->hotspots;
    *hotspots = (Hotspots){0};
    int count = mini(list->count, content->listing_count);
    int first = chosen - chosen % MOST_ON_A_PAGE;
    for (int i = first; i < mini(count, first + MOST_ON_A_PAGE); i++) {
        Rect cell = cell_of(list, i - first);
        hotspots_add(hotspots, cell, TAP_CHOICE, i);
        draw_preview(list, out, cut_top(&cell, list->preview_height), list->entries[i].preview,
                     i == chosen);
        draw_caption(list, out, cell, &content->listings[i], i == chosen);
    }
    bool any = chosen < count;
    draw_notes(list, out, any ? &list->entries[chosen] : NULL,
               any ? content->listings[chosen].table : NULL);
    char choose[32] = "Choose";
    if (count > MOST_ON_A_PAGE) {
        text_append(choose, sizeof choose, " (%d of %d)", chosen + 1, count);
    }
    const Prompt prompts[] = {{DPAD_ACROSS, choose}, {OUTLANE_B, "Open"}};
    prompts_draw(list->skin, out, list->prompts, prompts, count > 0 ? COUNT_OF(prompts) : 0);
    return true;
}
