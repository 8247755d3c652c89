/* Shares a bar, a side panel or a pair of wings among the panes. */
#include "table/display_spec.h"
#include "table/pixel_art.h"
#include "video/panels/plan.h"

/* In units. */
#define LEAST_PANEL_UNITS 150
#define WIDEST_COLUMN 264
#define STATUS_ROW 18
#define GOAL_HEIGHT 108
#define PLAYERS_HEIGHT 58
#define LEAST_INSET 80
#define LEAST_LOGO 180
/* In pixels. */
#define LEAST_SCORE 22
#define LEAST_STATUS_ROW 11
#define LEAST_GOAL 66
#define LEAST_PLAYERS 35
#define LEAST_LETTERED_PANEL 80
#define NARROW_BAR_SIDES 160

static int frame_of(const Plan *plan) { return 2 * plan->layout.bezel; }

static bool is_lettered(const Plan *plan) { return plan->table->display->style == DISPLAY_PIXELS; }

int arrange_least_width(const Plan *plan)
{
    int dots = STAGE_SAFE_WIDTH + frame_of(plan) + 2 * plan_px(plan, PLAN_MARGIN);
    return is_lettered(plan) ? LEAST_LETTERED_PANEL : dots;
}

int arrange_display_height(const Plan *plan, int pitch)
{
    return STAGE_HEIGHT * pitch + frame_of(plan) + 2;
}

void arrange_display(Plan *plan, Rect framed)
{
    plan->layout.panes[PANE_DISPLAY] = rect_inset(framed, plan->layout.bezel, plan->layout.bezel);
}

static int status_row(const Plan *plan) { return plan_least(plan, STATUS_ROW, LEAST_STATUS_ROW); }

int arrange_score_height(const Plan *plan, int width)
{
    return clampi(width / 4, plan_least(plan, 34, LEAST_SCORE), plan_least(plan, 56, LEAST_SCORE)) +
           2 * status_row(plan) + frame_of(plan) + plan_px(plan, 2);
}

void arrange_score(Plan *plan, Rect box)
{
    Layout *layout = &plan->layout;
    Rect inside = rect_inset(box, layout->bezel, layout->bezel);
    int row = status_row(plan);
    int rows = inside.height >= 7 * row / 2 ? 2 : 1;
    layout->score_box = box;
    layout->panes[PANE_STATUS] = cut_bottom(&inside, rows * row + (rows - 1) * plan_px(plan, 2));
    layout->panes[PANE_SCORE] = inside;
}

static Rect take(const Plan *plan, Rect *column, int height)
{
    Rect pane = cut_top(column, height);
    cut_top(column, plan_px(plan, PLAN_MARGIN));
    return pane;
}

static int players_height(const Plan *plan)
{
    return plan_least(plan, PLAYERS_HEIGHT, LEAST_PLAYERS) + frame_of(plan);
}

void arrange_players(Plan *plan, Rect *column)
{
    int height = players_height(plan);
    if (column->height >= height) {
        plan->layout.panes[PANE_PLAYERS] = take(plan, column, height);
    }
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
    int width = column->width - frame_of(plan);
    for (int lines = 1; lines <= 2 && step > 0; lines++) {
        int scale = mini(width / ((count + lines - 1) / lines * step), plan_px(plan, 2));
        int height = lines * step * scale + frame_of(plan);
        if (scale > 0 && height <= column->height / 3) {
            plan->layout.panes[PANE_BADGES] = take(plan, column, height);
            plan->layout.badge_scale = scale;
            return;
        }
    }
}

static void add_score(Plan *plan, Rect *column)
{
    arrange_score(plan, take(plan, column, arrange_score_height(plan, column->width)));
}

static void add_display(Plan *plan, Rect *column)
{
    int pitch = maxi((column->width - frame_of(plan)) / STAGE_SAFE_WIDTH, 1);
    bool dots = plan->table->display->style == DISPLAY_DOTS;
    int height =
        dots ? arrange_display_height(plan, pitch)
             : plan_least(plan, is_lettered(plan) ? 66 : 56, STAGE_HEIGHT + 1) + frame_of(plan);
    arrange_display(plan, take(plan, column, height));
}

static void add_goal(Plan *plan, Rect *column)
{
    plan->layout.panes[PANE_GOAL] = take(plan, column, plan_least(plan, GOAL_HEIGHT, LEAST_GOAL));
}

static void add_inset(Plan *plan, Rect column)
{
    if (plan->layout.scrolls && column.height >= plan_px(plan, LEAST_INSET)) {
        plan->layout.panes[PANE_INSET] = cut_top(&column, column.width * 5 / 4);
    }
    plan->layout.solo_inset = plan->layout.panes[PANE_INSET];
}

static void add_title(Plan *plan, Rect column)
{
    int height = column.width * BACKGLASS_HEIGHT / BACKGLASS_WIDTH;
    /* A pixel logo that is too wide drops to half its size, and does better on a card. */
    int least = plan_least(plan, is_lettered(plan) ? LEAST_LOGO : 0, LEAST_TITLE_WIDTH);
    if (column.width >= least && column.height >= height) {
        plan->layout.title = cut_top(&column, height);
    }
}

static Rect column_in(const Plan *plan, Rect panel)
{
    return rect_inset(panel, plan_px(plan, PLAN_MARGIN), plan_px(plan, PLAN_MARGIN));
}

void arrange_side(Plan *plan, Rect panel)
{
    Rect column = column_in(plan, cut_left(&panel, plan_px(plan, WIDEST_COLUMN)));
    plan->unit = minf(plan->unit, (float)column.width / LEAST_PANEL_UNITS);
    add_score(plan, &column);
    add_display(plan, &column);
    add_goal(plan, &column);
    add_badges(plan, &column);
    add_title(plan, column);
    add_inset(plan, column);
    Rect solo = plan->layout.solo_inset;
    /* The waiting players can take turns on the display, so they give way to the inset. */
    if (rect_empty(solo) ||
        column.height >= players_height(plan) + plan_px(plan, PLAN_MARGIN + LEAST_INSET)) {
        arrange_players(plan, &column);
        add_inset(plan, column);
    }
    plan->layout.solo_inset = solo;
}

void arrange_wings(Plan *plan, Rect left, Rect right)
{
    Rect column = column_in(plan, cut_right(&left, plan_px(plan, WIDEST_COLUMN)));
    add_score(plan, &column);
    add_display(plan, &column);
    add_title(plan, column);
    arrange_players(plan, &column);
    column = column_in(plan, cut_left(&right, plan_px(plan, WIDEST_COLUMN)));
    add_goal(plan, &column);
    add_badges(plan, &column);
    add_inset(plan, column);
}

void arrange_bar(Plan *plan, Rect bar)
{
    int margin = mini(plan_px(plan, PLAN_MARGIN), maxi(bar.height / 32, 1));
    Rect row = rect_inset(bar, margin, margin);
    int frame = frame_of(plan);
    int pitch =
        maxi(mini((row.height - frame) / STAGE_HEIGHT, row.width / 2 / STAGE_SAFE_WIDTH), 1);
    int width = maxi(row.width * 3 / 8, STAGE_SAFE_WIDTH * pitch + frame);
    int sides = row.width - width - 2 * margin;
    /* Where there is little room, the goal's words need more of it than the score's digits. */
    arrange_score(plan, cut_left(&row, sides < NARROW_BAR_SIDES ? sides * 9 / 20 : sides / 2));
    cut_left(&row, margin);
    arrange_display(plan, cut_left(&row, width));
    cut_left(&row, margin);
    plan->layout.panes[PANE_GOAL] = row;
}
