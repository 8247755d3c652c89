/* The list of tables: a row of machines to choose from. */
#include "video/menus/list.h"

#include <stdlib.h>

#include "base/hash.h"
#include "table/display_spec.h"
#include "video/menus/preview.h"
#include "video/panels/surround.h"
#include "video/ui/prompts.h"

#define MOST_ON_A_PAGE 6
/* A full-size table's height over its width. */
#define TILE_SHAPE 1.68f

typedef struct Tile {
    Surface preview, backglass;
} Tile;

struct TableList {
    Skin *skin;
    Surface ground;
    Rect shelf, notes, prompts;
    int count, columns, rows;
    int tile_width, tile_height, caption;
    bool drawn;
    uint64_t key;
    Tile tiles[];
};

static int gap(const TableList *list) { return skin_px(list->skin, 14); }

static void plan_shelf(TableList *list)
{
    int shown = clampi(list->count, 1, MOST_ON_A_PAGE);
    list->caption = skin_line(list->skin, 12) + skin_line(list->skin, 10) + skin_px(list->skin, 8);
    for (int columns = shown; columns >= 1; columns--) {
        int rows = (shown + columns - 1) / columns;
        int height = list->shelf.height / rows - list->caption - gap(list) / 2;
        int width =
            mini(list->shelf.width / columns - gap(list), roundi((float)height / TILE_SHAPE));
        if (columns == shown || width >= list->tile_width) {
            list->columns = columns;
            list->rows = rows;
            list->tile_width = maxi(width, 1);
            list->tile_height = roundi((float)list->tile_width * TILE_SHAPE);
        }
    }
}

static bool bake_tile(const TableList *list, Tile *tile, const Table *table,
                      const OutlaneViewOptions *options)
{
    int height = maxi(list->notes.height - 2 * skin_px(list->skin, 4), 1);
    Skin skin;
    tile->preview = preview_create(table, options, list->tile_width, list->tile_height);
    tile->backglass = surface_create(height * BACKGLASS_WIDTH / BACKGLASS_HEIGHT, height);
    bool baked = skin_create(&skin, table, list->skin->unit / 2, true) && tile->preview.pixels &&
                 tile->backglass.pixels && backglass_paint(tile->backglass, &skin, table);
    skin_free(&skin);
    return baked;
}

TableList *table_list_create(const ScreenContent *content, Skin *skin,
                             const OutlaneViewOptions *options, int width, int height)
{
    TableList *list = calloc(1, sizeof *list + content->listing_count * sizeof(Tile));
    if (!list) {
        return NULL;
    }
    list->skin = skin;
    list->count = content->listing_count;
    list->shelf = rect_inset((Rect){0, 0, width, height}, skin_px(skin, 8), skin_px(skin, 4));
    Rect banner = cut_top(&list->shelf, skin_px(skin, 64));
    list->prompts = cut_bottom(&list->shelf, maxi(skin_px(skin, 34), 15));
    list->notes = cut_bottom(&list->shelf, maxi(skin_px(skin, 78), 37));
    list->notes =
        rect_centred(list->notes, mini(list->notes.width, skin_px(skin, 720)), list->notes.height);
    plan_shelf(list);

    list->ground = surface_create(width, height);
    bool baked =
        list->ground.pixels && menu_background_paint(list->ground, skin, banner, list->notes);
    for (int i = 0; i < list->count && baked; i++) {
        baked = bake_tile(list, &list->tiles[i], content->listings[i].table, options);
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
        surface_free(&list->tiles[i].preview);
        surface_free(&list->tiles[i].backglass);
    }
    surface_free(&list->ground);
    free(list);
}

static Rect cell_of(const TableList *list, int place)
{
    int width = mini(list->shelf.width / list->columns, list->tile_width + 3 * gap(list));
    int height = list->shelf.height / list->rows;
    Rect all = rect_centred(list->shelf, width * list->columns, height * list->rows);
    Rect cell = {all.x + place % list->columns * width, all.y + place / list->columns * height,
                 width, height};
    return rect_centred(cell, width, mini(list->tile_height + list->caption, height));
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

static void draw_tile(const TableList *list, Surface out, Rect cell, Surface preview, bool chosen)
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
    brush_round(out, rect_inset(at, -edge, -edge), corner + edge, chosen ? skin->trim : skin->well);
    brush_lay(out, preview, at.x, at.y, corner);
    if (!chosen) {
        brush_round(out, at, corner, colour_fade(skin->well, 0.24f));
    }
}

static void draw_notes(const TableList *list, Surface out, const Tile *tile, const Table *table)
{
    Skin *skin = list->skin;
    Rect space = rect_inset(list->notes, skin_px(skin, 4), skin_px(skin, 4));
    const char *text = "No tables are built in. Load a table file.";
    if (table) {
        Rect glass = cut_left(&space, tile->backglass.width);
        brush_lay(out, tile->backglass, glass.x, glass.y, skin_px(skin, 3));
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
    brush_lay(out, list->ground, 0, 0, 0);
    int count = mini(list->count, content->listing_count);
    int first = chosen - chosen % MOST_ON_A_PAGE;
    for (int i = first; i < mini(count, first + MOST_ON_A_PAGE); i++) {
        Rect cell = cell_of(list, i - first);
        draw_tile(list, out, cut_top(&cell, list->tile_height), list->tiles[i].preview,
                  i == chosen);
        draw_caption(list, out, cell, &content->listings[i], i == chosen);
    }
    bool any = chosen < count;
    draw_notes(list, out, any ? &list->tiles[chosen] : NULL,
               any ? content->listings[chosen].table : NULL);
    char choose[32] = "Choose";
    if (count > MOST_ON_A_PAGE) {
        text_append(choose, sizeof choose, " (%d of %d)", chosen + 1, count);
    }
    const Prompt prompts[] = {{DPAD_ACROSS, choose}, {OUTLANE_B, "Open"}};
    prompts_draw(list->skin, out, list->prompts, prompts, count > 0 ? COUNT_OF(prompts) : 0);
    return true;
}
