/* Divides the screen for the list: the rows are beside the pane, or above it on a tall screen. */
#include "video/menus/list_parts.h"

#include "table/display_spec.h"
#include "video/panels/layout.h"
#include "video/text/dot_font.h"

/* In units. */
#define WIDEST 840
#define TALLEST 860
#define GAP 8
/* A full-size table's height over its width. */
#define PREVIEW_SHAPE 1.68f

static int pixels(float unit, float units) { return maxi(roundi(units * unit), 1); }

static void plan_pane(ListLayout *layout, float unit)
{
    int gap = pixels(unit, GAP);
    Rect space = rect_inset(layout->pane, gap, gap);
    bool wide = space.width > space.height * 5 / 4;
    int words = maxi(pixels(unit, 62), 3 * DOT_ROWS);
    if (!wide) {
        layout->description = cut_bottom(&space, words);
        cut_bottom(&space, gap / 2);
    }
    int width = mini(roundi((float)space.height / PREVIEW_SHAPE), space.width * 13 / 25);
    layout->preview = cut_left(&space, maxi(width, 1));
    cut_left(&space, gap + gap / 2);
    if (wide) {
        layout->description = cut_bottom(&space, maxi(words, 4 * DOT_ROWS));
    }
    int glass = mini(space.width * BACKGLASS_HEIGHT / BACKGLASS_WIDTH, space.height / 3);
    Rect top = cut_top(&space, glass);
    layout->backglass = rect_centred(top, glass * BACKGLASS_WIDTH / BACKGLASS_HEIGHT, glass);
    cut_top(&space, gap / 2);
    layout->facts = space;
}

ListLayout list_layout(int width, int height)
{
    float unit = layout_unit(width, height);
    int gap = pixels(unit, GAP);
    ListLayout layout = {0};
    Rect space = rect_centred((Rect){0, 0, width, height}, mini(width, pixels(unit, WIDEST)),
                              mini(height, pixels(unit, TALLEST)));
    space = rect_inset(space, gap, gap / 2);
    bool tall = height > width;
    Rect banner = cut_top(&space, pixels(unit, 56));
    layout.prompts = cut_bottom(&space, maxi(pixels(unit, 34), 15));
    layout.pane =
        tall ? cut_bottom(&space, space.height * 9 / 20) : cut_right(&space, space.width * 11 / 20);
    if (tall) {
        cut_bottom(&space, gap);
    }
    layout.rank =
        rect_inset(cut_right(&banner, tall ? banner.width / 2 : layout.pane.width), 0, gap * 3 / 4);
    /* The ball after the name stands outside this. */
    cut_right(&banner, 2 * gap);
    layout.logo = banner;
    layout.scroll_bar = cut_right(&space, 2 * gap);
    layout.rows = space;
    plan_pane(&layout, unit);
    return layout;
}
