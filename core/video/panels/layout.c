/* Chooses the arrangement that shows the table largest, then shares out what is left. */
#include "video/panels/layout.h"

#include "stage/camera.h"
#include "table/display_spec.h"
#include "table/pixel_art.h"
#include "video/composite/brush.h"
#include "video/projection/player_view.h"

/* In units. A side panel is just wide enough for 96 dots of two pixels. */
#define SIDE_WIDTH 204
#define NARROW_SIDE_WIDTH 108
#define LEAST_PIXEL_SIDE 130
#define LEAST_WINGS 340
#define LEAST_LEFT_WING 148
#define BAR_HEIGHT 76
#define LEAST_BAR 48
#define LEAST_PANEL_UNITS 170
#define SCOREBOARD_HEIGHT 300
#define LEAST_CARD 140
#define ROOM_FOR_HINTS 300
#define MARGIN 4
#define BEZEL 2
/* In pixels: room for a dot-matrix display with dots of one pixel, and the height for two. */
#define LEAST_PANEL_PIXELS 108
#define LEAST_BAR_PIXELS 40
#define TWO_PIXEL_DOTS 72
/* The following camera shows the whole table if that keeps this share of its size. */
#define WORTH_SCROLLING 0.9f
/* A side panel shows more than a bar and leaves no margins, so it wins with a smaller table. */
#define PANEL_PREFERENCE 1.12f

typedef struct Plan {
    const Table *table;
    Layout layout;
    Rect screen;
    float unit;
    int side_backglass, wing_backglass; /* the most of a panel's height that it takes, in percent */
} Plan;

static int px(const Plan *plan, float units) { return maxi(roundi(units * plan->unit), 1); }

float layout_unit(int width, int height)
{
    return minf((float)mini(width, height) / 480, (float)maxi(width, height) / 640);
}

/* The least height at which the smallest lettering still fits. */
static int rows(const Plan *plan, float units, int least) { return maxi(px(plan, units), least); }

static Rect take(Plan *plan, Rect *column, int height)
{
    Rect pane = cut_top(column, height);
    cut_top(column, px(plan, MARGIN));
    return pane;
}

static int display_height(const Plan *plan, int width)
{
    int inside = width - 2 * plan->layout.bezel;
    if (plan->table->display->style != DISPLAY_DOTS) {
        return maxi(mini(inside * 15 / 32, px(plan, 110)), 40) + 2 * plan->layout.bezel;
    }
    int pitch = maxi(inside / STAGE_SAFE_WIDTH, 1);
    return STAGE_HEIGHT * pitch + 2 * plan->layout.bezel + (pitch > 1 ? pitch : 2);
}

static void add_backglass(Plan *plan, Rect *column, int percent)
{
    int most = column->height * percent / 100;
    int height = mini(column->width * BACKGLASS_HEIGHT / BACKGLASS_WIDTH, most);
    plan->layout.panes[PANE_BACKGLASS] = take(plan, column, height);
}

int layout_badge_step(const Table *table)
{
    const PixelArt *art = table->pixel_art;
    int side = 0;
    for (int i = 0; i < art->panel.badges.count; i++) {
        int sprite = art->panel.badges.items[i].sprite;
        if (sprite != NONE) {
            const PixelGrid *grid = &art->sprites.items[sprite].frames.items[0];
            side = maxi(side, maxi(grid->width, grid->height) + 1);
        }
    }
    return side;
}

/* In one row if they can be as large as the lettering, else in two. */
static void add_badges(Plan *plan, Rect *column)
{
    int count = plan->table->pixel_art->panel.badges.count;
    int step = layout_badge_step(plan->table);
    int width = column->width - 2 * plan->layout.bezel;
    for (int lines = 1; lines <= 2 && step > 0; lines++) {
        int scale = mini(width / ((count + lines - 1) / lines * step), maxi(px(plan, 2), 1));
        int height = lines * step * scale + 2 * plan->layout.bezel;
        if (scale > 0 && height <= column->height / 4) {
            plan->layout.panes[PANE_BADGES] = take(plan, column, height);
            plan->layout.badge_scale = scale;
            return;
        }
    }
}

static void add_hints(Plan *plan, Rect *column)
{
    plan->layout.panes[PANE_HINTS] = cut_bottom(column, rows(plan, 22, 13));
    cut_bottom(column, px(plan, MARGIN));
}

static void add_scoring(Plan *plan, Rect *column, bool roomy)
{
    Rect *panes = plan->layout.panes;
    panes[PANE_DISPLAY] = take(plan, column, display_height(plan, column->width));
    panes[PANE_STATUS] = take(plan, column, rows(plan, roomy ? 30 : 24, 13));
    panes[PANE_GOAL] = take(plan, column, rows(plan, roomy ? 112 : 100, 58));
    panes[PANE_SCOREBOARD] = *column;
}

static Rect column_in(const Plan *plan, Rect panel)
{
    return rect_inset(panel, px(plan, MARGIN), px(plan, MARGIN));
}

static void arrange_side(Plan *plan, Rect panel)
{
    Rect column = column_in(plan, panel);
    plan->unit = minf(plan->unit, (float)panel.width / LEAST_PANEL_UNITS);
    add_backglass(plan, &column, plan->side_backglass);
    add_badges(plan, &column);
    if (column.height >= px(plan, ROOM_FOR_HINTS) && plan->unit > 0.5f) {
        add_hints(plan, &column);
    }
    add_scoring(plan, &column, false);
    if (column.height >= px(plan, SCOREBOARD_HEIGHT + LEAST_CARD)) {
        plan->layout.panes[PANE_SCOREBOARD] = take(plan, &column, px(plan, SCOREBOARD_HEIGHT));
        plan->layout.panes[PANE_CARD] = column;
    }
}

static void arrange_wings(Plan *plan, Rect left, Rect right)
{
    Rect *panes = plan->layout.panes;
    Rect column = column_in(plan, left);
    add_backglass(plan, &column, plan->wing_backglass);
    add_badges(plan, &column);

    panes[PANE_CARD] = column;
    column = column_in(plan, right);
    add_hints(plan, &column);
    add_scoring(plan, &column, true);
}

static void arrange_bar(Plan *plan, Rect bar)
{
    Rect *panes = plan->layout.panes;
    int margin = mini(px(plan, MARGIN), maxi(bar.height / 32, 1));
    Rect row = rect_inset(bar, margin, margin);
    int frame = 2 * plan->layout.bezel;
    int pitch = maxi((row.height - frame) / STAGE_HEIGHT, 1);
    int width = maxi(row.width * 2 / 5, STAGE_SAFE_WIDTH * pitch + frame + pitch);
    int side = (row.width - width) / 2 - margin;
    if (side >= rows(plan, 120, 100)) {
        panes[PANE_SCOREBOARD] = cut_left(&row, side);
        cut_left(&row, margin);
    }
    panes[PANE_DISPLAY] = cut_left(&row, width);
    cut_left(&row, margin);
    panes[PANE_GOAL] = row;
}

/* Places a field of that size, with the panels beside it. */
static void beside(Plan *plan, int width, int height)
{
    Rect rest = plan->screen;
    int spare = rest.width - width;
    bool wings = spare >= px(plan, LEAST_WINGS);
    int right = wings
                    ? maxi(spare / 2, mini(px(plan, SIDE_WIDTH), spare - px(plan, LEAST_LEFT_WING)))
                    : spare;

    Rect right_panel = cut_right(&rest, right);
    Rect left_panel = cut_left(&rest, spare - right);
    plan->layout.field = rect_centred(rest, width, height);
    plan->layout.arrangement = wings ? ARRANGE_WINGS : ARRANGE_SIDE;
    if (wings) {
        arrange_wings(plan, left_panel, right_panel);
    } else {
        arrange_side(plan, right_panel);
    }
}

/* Places a field of that size, with a bar above it. */
static void below_bar(Plan *plan, int width, int height)
{
    Rect rest = plan->screen;
    arrange_bar(plan, cut_top(&rest, mini(rest.height - height, px(plan, 1.5f * BAR_HEIGHT))));
    plan->layout.field = rect_centred(rest, width, height);
    plan->layout.arrangement = ARRANGE_BAR;
}

/* How a span of the table takes up most of the screen: beside a panel, or under a bar. */
typedef struct Fit {
    float scale;
    int bar; /* 0 with a panel beside it */
} Fit;

static Fit best_fit(const Plan *plan, float span)
{
    Vec2 size = plan->table->size;
    float width = (float)plan->screen.width;
    float height = (float)plan->screen.height;
    bool tall = height > width;
    int side = tall ? rows(plan, NARROW_SIDE_WIDTH, LEAST_PANEL_PIXELS) : px(plan, SIDE_WIDTH);
    int bar = rows(plan, BAR_HEIGHT, LEAST_BAR_PIXELS);
    if (tall && span * width / size.x > height - (float)bar &&
        px(plan, LEAST_BAR) >= TWO_PIXEL_DOTS) {
        bar = px(plan, LEAST_BAR);
    }
    float with_side = minf((width - (float)side) / size.x, height / span);
    float with_bar = minf(width / size.x, (height - (float)bar + 0.5f) / span);
    float side_area = with_side * minf(with_side * size.y, height);
    float bar_area = with_bar * minf(with_bar * size.y, height - (float)bar);
    bool panel = with_side > 0 && side_area * (tall ? 1 : PANEL_PREFERENCE) >= bar_area;
    Fit fit = panel ? (Fit){with_side, 0} : (Fit){with_bar, bar};
    fit.scale = maxf(fit.scale, 1 / maxf(size.x, size.y));
    return fit;
}

static void plan_smooth(Plan *plan, float span)
{
    Vec2 size = plan->table->size;
    Fit fit = best_fit(plan, span);
    Fit whole = best_fit(plan, size.y);
    fit = whole.scale >= WORTH_SCROLLING * fit.scale ? whole : fit;
    int width = maxi(roundi(size.x * fit.scale), 1);
    int height = maxi(mini(roundi(size.y * fit.scale), plan->screen.height - fit.bar), 1);
    plan->layout.scale = plan->layout.steps_per_unit = fit.scale;
    if (fit.bar == 0) {
        beside(plan, width, height);
    } else {
        below_bar(plan, width, height);
    }
}

static void plan_pixels(Plan *plan, float span)
{
    Box main = camera_field(plan->table, 0);
    int columns = maxi(roundi(main.max.x - main.min.x), 1);
    int all_rows = maxi(roundi(main.max.y - main.min.y), 1);
    int least_rows = clampi(roundi(span), 1, all_rows);
    Rect screen = plan->screen;
    int scale = maxi(mini(screen.width / columns, screen.height / least_rows), 1);
    int width = mini(columns * scale, screen.width);
    int height = mini(all_rows * scale, screen.height);
    int room_for_bar = screen.height - least_rows * scale;
    plan->layout.scale = (float)scale;
    plan->layout.steps_per_unit = 1;
    plan->layout.can_flip = plan->layout.clips_to_field = true;
    if (screen.width - width >= rows(plan, LEAST_PIXEL_SIDE, LEAST_PANEL_PIXELS)) {
        beside(plan, width, height);
    } else if (room_for_bar >= rows(plan, LEAST_BAR, LEAST_BAR_PIXELS)) {
        int bar = mini(rows(plan, BAR_HEIGHT, LEAST_BAR_PIXELS), room_for_bar);
        below_bar(plan, width, mini(height, screen.height - bar));
    } else {
        plan->layout.field = rect_centred(screen, width, height);
        plan->layout.arrangement = ARRANGE_OVERLAY;
    }
}

Layout layout_plan(const Table *table, int width, int height, int camera)
{
    Plan plan = {table, .screen = {0, 0, width, height}, .unit = layout_unit(width, height)};
    plan.layout.bezel = px(&plan, BEZEL);
    bool has_logo = pixel_art_present(table); /* which needs less height than a backglass */
    plan.side_backglass = has_logo ? 15 : 30;
    plan.wing_backglass = has_logo ? 22 : 40;
    float span = camera == OUTLANE_CAMERA_FOLLOW ? camera_rig(table).span : table->size.y;
    if (table_model(table)->whole_pixels) {
        plan_pixels(&plan, span);
    } else {
        plan_smooth(&plan, span);
    }
    Rect field = plan.layout.field;
    plan.layout.projection = camera == OUTLANE_CAMERA_PLAYER
                                 ? player_view_projection(table, field.width, field.height)
                                 : projection_flat(plan.layout.scale);
    plan.layout.panel_unit = plan.unit;
    return plan.layout;
}

void layout_strips(const Layout *layout, Rect screen, Rect strips[LAYOUT_STRIPS])
{
    Rect field = layout->field;
    strips[0] = cut_top(&screen, field.y);
    strips[1] = cut_bottom(&screen, screen.height - field.height);
    strips[2] = cut_left(&screen, field.x);
    strips[3] = cut_right(&screen, screen.width - field.width);
}
