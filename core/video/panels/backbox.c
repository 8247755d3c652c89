/* The layout of the player's view: a backbox on the cabinet's far end, and plaques in the corners
 * that perspective leaves free. Where those are too narrow, the backbox holds everything. Where
 * they have room for the display too, there is no backbox and the table has the whole height. */
#include "table/display_spec.h"
#include "video/looks/parts.h"
#include "video/panels/plan.h"
#include "video/projection/player_view.h"

/* In units. */
#define OVERHANG 6
#define LEAST_BRACKET 7
#define RAIL_OVERLAP 6
#define LEAST_PLAQUE 120
#define WIDEST_PLAQUE 210
#define LEAST_PLAYERS_WIDTH 104
#define GOAL_HEIGHT 96
#define TWO_STOREYS 140
#define TALLEST_BACKBOX 290
#define GRILLE 20
#define MOST_COLUMNS 160
#define PATH_SAMPLES 48
/* Moving the cabinet down changes its size and may raise the eye, so it is fitted by trial. */
#define FITTING_ROUNDS 8

typedef struct Cabinet {
    CabinetOutline outline;
    int foot; /* the row at which the backbox ends */
} Cabinet;

/* The highest row that a ball on a ramp or an upper playfield reaches, or else that limit. */
static float highest_ball(const Plan *plan, const Element *element, float limit)
{
    const Contour *line = &element->path.contours[0];
    float radius = physics_ball_radius(plan->table);
    float length = contour_length(line);
    for (int step = 0; step <= PATH_SAMPLES; step++) {
        float share = (float)step / PATH_SAMPLES;
        Vec2 at = contour_at(line, share * length, NULL);
        bool ramp = element->type == ELEMENT_RAMP;
        float floor = ramp ? ramp_height_at(element, share) : element->height;
        at.y += ramp ? 0 : radius;
        limit = minf(limit, project(&plan->layout.projection, at, floor + 2 * radius).y);
    }
    return limit;
}

/* The backbox hides the back panel, but no ball. */
static int backbox_foot(const Plan *plan, const CabinetOutline *outline)
{
    float foot = outline->back_panel.max.y;
    for (int i = 0; i < plan->table->elements.count; i++) {
        const Element *element = &plan->table->elements.items[i];
        bool raised = element->type == ELEMENT_RAMP || element->type == ELEMENT_PLATFORM;
        if (raised && element->path.count > 0) {
            foot = highest_ball(plan, element, foot);
        }
    }
    return floori(clampf(foot, 0, (float)plan->screen.height));
}

/* Makes the cabinet as large as leaves that many rows for the backbox. */
static Cabinet fit_cabinet(Plan *plan, int rows)
{
    Projection *projection = &plan->layout.projection;
    Cabinet cabinet = {0};
    int top = 0;
    for (int round = 0; round < FITTING_ROUNDS && cabinet.foot < rows; round++) {
        top = round == 0 ? 0 : mini(top + rows - cabinet.foot, plan->screen.height / 2);
        *projection =
            player_view_projection(plan->table, plan->screen.width, plan->screen.height - top);
        projection->centre.y += (float)top;
        projection->height = plan->screen.height;
        cabinet.outline = player_view_outline(plan->table, projection);
        cabinet.foot = backbox_foot(plan, &cabinet.outline);
    }
    return cabinet;
}

/* The width of the room on each side of the cabinet, at that row. */
static int free_width(const CabinetOutline *outline, int y)
{
    float share =
        ((float)y - outline->back_left.y) / maxf(outline->front_left.y - outline->back_left.y, 1);
    return floori(lerpf(outline->back_left.x, outline->front_left.x, clampf(share, 0, 1)));
}

/* A plaque in the left corner, as near to the backbox as it may be. It may lie on the side rail. */
static Rect plaque_at(const Plan *plan, const CabinetOutline *outline, int y, int height, int limit)
{
    int right = mini(free_width(outline, y + height) + plan_px(plan, RAIL_OVERLAP),
                     limit - plan_px(plan, LEAST_BRACKET));
    int width = clampi(right - plan_px(plan, PLAN_MARGIN), 0, plan_px(plan, WIDEST_PLAQUE));
    return (Rect){right - width, y, width, height};
}

static Rect mirrored(const Plan *plan, Rect left)
{
    return (Rect){plan->screen.width - left.x - left.width, left.y, left.width, left.height};
}

/* Under the score, or under a backbox that is as wide as the screen. */
static void add_players(Plan *plan, const CabinetOutline *outline, Rect above)
{
    Layout *layout = &plan->layout;
    Rect column = {above.x, above.y + above.height + plan_px(plan, PLAN_MARGIN), above.width,
                   plan->screen.height / 3};
    arrange_players(plan, &column);
    Rect *pane = &layout->panes[PANE_PLAYERS];
    int room = free_width(outline, pane->y + pane->height) - plan_px(plan, PLAN_MARGIN) - pane->x;
    pane->width = mini(mini(pane->width, room), plan_px(plan, WIDEST_PLAQUE));
    if (pane->width < plan_least(plan, LEAST_PLAYERS_WIDTH, 52)) {
        *pane = (Rect){0};
    }
    layout->covers[3] = *pane;
}

/* In the middle of the area, with dots as large as leave room for a loudspeaker on each side. */
static void add_display(Plan *plan, Rect area)
{
    int frame = 2 * plan->layout.bezel;
    int width = area.width - 2 * plan_px(plan, GRILLE) - frame;
    int pitch = maxi(mini(width / STAGE_SAFE_WIDTH, (area.height - frame) / STAGE_HEIGHT), 1);
    int columns = clampi(width / pitch, STAGE_SAFE_WIDTH, MOST_COLUMNS) & ~1;
    Rect framed = rect_centred(area, columns * pitch + frame,
                               mini(arrange_display_height(plan, pitch), area.height));
    arrange_display(plan, rect_overlap(framed, area));
}

/* The score on the left; the display and the goal on the right. False if they do not fit. */
static bool use_wings(Plan *plan, const CabinetOutline *outline, int pitch)
{
    Layout *layout = &plan->layout;
    int margin = plan_px(plan, PLAN_MARGIN);
    int limit = floori(outline->back_left.x);
    int goal_height = plan_least(plan, GOAL_HEIGHT, 70);
    Rect display = plaque_at(plan, outline, margin, arrange_display_height(plan, pitch), limit);
    Rect goal = plaque_at(plan, outline, display.height + 2 * margin, goal_height, limit);
    Rect score = plaque_at(plan, outline, margin, goal_height, limit);
    /* Their outer edges are in line. */
    cut_left(&goal, maxi(display.x - goal.x, 0));
    cut_left(&score, maxi(display.x - score.x, 0));
    if (display.width < STAGE_SAFE_WIDTH * pitch + 2 * layout->bezel ||
        goal.width < plan_least(plan, LEAST_PLAQUE, 60)) {
        return false;
    }
    layout->covers[0] = mirrored(plan, display);
    arrange_display(plan, layout->covers[0]);
    layout->covers[1] = layout->panes[PANE_GOAL] = mirrored(plan, goal);
    layout->covers[2] = score;
    arrange_score(plan, score);
    add_players(plan, outline, score);
    layout->title = score.width >= LEAST_TITLE_WIDTH ? score : (Rect){0};
    return true;
}

/* False if the corners are too narrow. */
static bool use_corners(Plan *plan, const Cabinet *cabinet)
{
    const CabinetOutline *outline = &cabinet->outline;
    Layout *layout = &plan->layout;
    int margin = plan_px(plan, PLAN_MARGIN);
    int left = floori(outline->back_left.x) - plan_px(plan, OVERHANG);
    int goal_height = plan_least(plan, GOAL_HEIGHT, 70);
    Rect plaque = plaque_at(plan, outline, margin, goal_height, left);
    Rect backbox = {left, 0, plan->screen.width - 2 * left, cabinet->foot};
    if (plaque.width < plan_least(plan, LEAST_PLAQUE, 60) ||
        backbox.width < arrange_least_width(plan) || backbox.height > goal_height) {
        return false;
    }
    layout->backbox = layout->covers[0] = backbox;
    add_display(plan, backbox);
    Rect goal = mirrored(plan, plaque);
    layout->panes[PANE_GOAL] = goal;
    Rect rest = plaque;
    /* Beside reels this plaque holds the messages, which need all of it. */
    int height =
        plan->table->display->style == DISPLAY_REELS ? goal_height : plan_px(plan, GOAL_HEIGHT);
    arrange_score(plan, cut_top(&rest, maxi(arrange_score_height(plan, plaque.width), height)));
    add_players(plan, outline, layout->score_box);
    layout->title = plaque.width >= LEAST_TITLE_WIDTH ? plaque : (Rect){0};
    /* These hold the brackets between the backbox and the plaques. */
    int gap = left - plaque.x - plaque.width;
    layout->covers[1] = (Rect){left - gap, 0, gap, backbox.height};
    layout->covers[2] = (Rect){left + backbox.width, 0, gap, backbox.height};
    layout->covers[4] = plaque;
    layout->covers[5] = goal;
    return true;
}

/* The score and the goal side by side, over a large display. */
static void use_two_storeys(Plan *plan, Rect inside)
{
    int margin = plan_px(plan, PLAN_MARGIN);
    Rect upper = cut_top(&inside, inside.height / 2);
    cut_top(&inside, margin);
    arrange_score(plan, cut_left(&upper, (upper.width - margin) / 2));
    cut_left(&upper, margin);
    plan->layout.panes[PANE_GOAL] = upper;
    plan->layout.title = plan->layout.score_box;
    add_display(plan, inside);
}

static void use_full_width(Plan *plan, const Cabinet *cabinet)
{
    /* The back panel is left in view if the backbox still has room. */
    int head = mini(floori(cabinet->outline.back_left.y), cabinet->foot);
    int foot = head >= plan_least(plan, BAR_HEIGHT, LEAST_BAR_PIXELS) ? head : cabinet->foot;
    Rect above = {0, 0, plan->screen.width, foot};
    Rect backbox = cut_bottom(&above, plan_px(plan, TALLEST_BACKBOX));
    plan->layout.backbox = plan->layout.covers[0] = backbox;
    if (backbox.height >= plan_px(plan, TWO_STOREYS)) {
        int margin = plan_px(plan, 2 * PLAN_MARGIN);
        use_two_storeys(plan, rect_inset(backbox, margin, margin));
    } else {
        arrange_bar(plan, backbox);
    }
    add_players(plan, &cabinet->outline,
                rect_inset(plan->layout.backbox, plan_px(plan, PLAN_MARGIN), 0));
}

void plan_backbox(Plan *plan)
{
    Layout *layout = &plan->layout;
    int pitch = maxi(floori(2 * plan->unit + 0.05f), 1);
    Cabinet cabinet = fit_cabinet(plan, 1);
    if (!use_wings(plan, &cabinet.outline, pitch)) {
        cabinet = fit_cabinet(plan, arrange_display_height(plan, pitch));
        if (!use_corners(plan, &cabinet)) {
            cabinet = fit_cabinet(plan, plan_least(plan, BAR_HEIGHT, LEAST_BAR_PIXELS));
            use_full_width(plan, &cabinet);
        }
    }
    layout->field = plan->screen;
    layout->scale = layout->steps_per_unit = projection_scale(&layout->projection, vec(0, 0), 0);
}
