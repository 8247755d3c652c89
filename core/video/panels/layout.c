/* Shows the table as large as the camera and the screen's shape allow. The panels get the rest. */
#include "video/panels/layout.h"

#include "stage/camera.h"
#include "video/panels/plan.h"
#include "video/ui/skin.h"

/* In units. A side panel is just wide enough for 96 dots of two pixels. */
#define SIDE_WIDTH 204
#define NARROW_SIDE_WIDTH 108
#define PIXEL_SIDE_WIDTH 150
#define LEAST_WINGS 340
#define LEAST_RIGHT_WING 148
#define LEAST_BAR 48
#define BEZEL 2
/* In pixels: the height of a bar for dots of two pixels, and the width of a goal. */
#define TWO_PIXEL_DOTS 72
#define LEAST_RIGHT_WING_PIXELS 74
/* The following camera shows the whole table if that keeps this share of its size. */
#define WORTH_SCROLLING 0.9f
/* A side panel shows more than a bar and leaves no margins, so it wins with a smaller table. */
#define PANEL_PREFERENCE 1.12f
/* Pixel art takes a whole-number scale if that keeps this share of the size that would fit. */
#define WORTH_WHOLE_PIXELS 0.8f

float layout_unit(int width, int height)
{
    return minf((float)mini(width, height) / 480, (float)maxi(width, height) / 640);
}

/* Places a field of that size, with the panels beside it. */
static void beside(Plan *plan, int width, int height)
{
    Rect rest = plan->screen;
    int spare = rest.width - width;
    int side = maxi(plan_px(plan, SIDE_WIDTH), arrange_least_width(plan));
    int least_right = plan_least(plan, LEAST_RIGHT_WING, LEAST_RIGHT_WING_PIXELS);
    bool wings = spare >= maxi(plan_px(plan, LEAST_WINGS), arrange_least_width(plan) + least_right);
    /* The left wing holds the display, so it may need more than half. */
    int left = wings ? maxi(spare / 2, mini(side, spare - least_right)) : 0;
    Rect left_panel = cut_left(&rest, left);
    Rect right_panel = cut_right(&rest, spare - left);
    plan->layout.field = rect_centred(rest, width, height);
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
    int tallest = plan_least(plan, 1.25f * BAR_HEIGHT, LEAST_BAR_PIXELS);
    arrange_bar(plan, cut_top(&rest, mini(rest.height - height, tallest)));
    plan->layout.field = rect_centred(rest, width, height);
}

/* How a span of the table takes up most of the screen: beside a panel, or under a bar. */
typedef struct Fit {
    float scale;
    int bar; /* 0 with a panel beside it */
} Fit;

/* A whole number where that is nearly as large, else a half, which still has an even pattern. */
static float pixel_scale(float most)
{
    if (most < 1) {
        return most;
    }
    float whole = floorf(most);
    return whole >= WORTH_WHOLE_PIXELS * most ? whole : floorf(2 * most) / 2;
}

static int side_width(const Plan *plan)
{
    float wide = table_model(plan->table)->whole_pixels ? PIXEL_SIDE_WIDTH : SIDE_WIDTH;
    bool tall = plan->screen.height > plan->screen.width;
    return plan_least(plan, tall ? NARROW_SIDE_WIDTH : wide, arrange_least_width(plan));
}

static Fit best_fit(const Plan *plan, Vec2 size, float span)
{
    float width = (float)plan->screen.width;
    float height = (float)plan->screen.height;
    bool tall = height > width;
    int bar = plan_least(plan, BAR_HEIGHT, LEAST_BAR_PIXELS);
    if (tall && span * width / size.x > height - (float)bar &&
        plan_px(plan, LEAST_BAR) >= TWO_PIXEL_DOTS) {
        bar = plan_px(plan, LEAST_BAR);
    }
    float with_side = minf((width - (float)side_width(plan)) / size.x, height / span);
    float with_bar = minf(width / size.x, (height - (float)bar + 0.5f) / span);
    if (table_model(plan->table)->whole_pixels) {
        with_side = pixel_scale(with_side);
        with_bar = pixel_scale(with_bar);
    }
    float side_area = with_side * minf(with_side * size.y, height);
    float bar_area = with_bar * minf(with_bar * size.y, height - (float)bar);
    bool panel = with_side > 0 && side_area * (tall ? 1 : PANEL_PREFERENCE) >= bar_area;
    Fit fit = panel ? (Fit){with_side, 0} : (Fit){with_bar, bar};
    fit.scale = maxf(fit.scale, 1 / maxf(size.x, size.y));
    return fit;
}

static void cover_round_field(Plan *plan)
{
    Rect field = plan->layout.field;
    Rect rest = plan->screen;
    Rect *covers = plan->layout.covers;
    covers[0] = cut_top(&rest, field.y);
    covers[1] = cut_bottom(&rest, rest.height - field.height);
    covers[2] = cut_left(&rest, field.x);
    covers[3] = cut_right(&rest, rest.width - field.width);
}

static void plan_flat(Plan *plan, int camera)
{
    Layout *layout = &plan->layout;
    bool pixels = table_model(plan->table)->whole_pixels;
    Box main = room_box(plan->table, 0);
    Vec2 size = vec_sub(main.max, main.min);
    float span = camera == OUTLANE_CAMERA_FOLLOW ? camera_rig(plan->table).span : size.y;
    Fit fit = best_fit(plan, size, span);
    Fit whole = best_fit(plan, size, size.y);
    fit = whole.scale >= WORTH_SCROLLING * fit.scale ? whole : fit;
    int width = clampi(roundi(size.x * fit.scale), 1, plan->screen.width);
    int height = maxi(mini(roundi(size.y * fit.scale), plan->screen.height - fit.bar), 1);
    layout->scale = fit.scale;
    layout->steps_per_unit = pixels ? 1 : fit.scale;
    layout->can_flip = pixels;
    layout->clips_to_room = pixels || plan->table->rooms.count > 1;
    layout->projection = projection_flat(fit.scale);
    layout->scrolls = height < roundi(size.y * fit.scale);
    if (fit.bar == 0) {
        beside(plan, width, height);
    } else {
        below_bar(plan, width, height);
    }
    cover_round_field(plan);
}

/* They are highest on the screen while the camera is at the foot of the table. */
static Rect find_flippers(const Plan *plan)
{
    const Layout *layout = &plan->layout;
    Box main = room_box(plan->table, 0);
    Box reach = camera_main_flippers(plan->table);
    Vec2 origin = vec((float)layout->field.x, (float)layout->field.y);
    if (!layout->projection.perspective) {
        origin = vec_add(origin, vec(-main.min.x * layout->scale,
                                     (float)layout->field.height - main.max.y * layout->scale));
    }
    Vec2 top = vec_add(origin, project(&layout->projection, reach.min, 0));
    Vec2 left = vec_add(origin, project(&layout->projection, vec(reach.min.x, reach.max.y), 0));
    Vec2 right = vec_add(origin, project(&layout->projection, reach.max, 0));
    Box box = {{minf(top.x, left.x), top.y}, {right.x, (float)plan->screen.height}};
    return rect_overlap(rect_covering(box), layout->field);
}

/* Even on a screen that is too small for them, the panels stay within it. */
static void keep_on_screen(Plan *plan)
{
    Layout *layout = &plan->layout;
    Rect *singles[] = {&layout->score_box, &layout->backbox, &layout->title, &layout->solo_inset};
    for (int i = 0; i < COUNT_OF(singles); i++) {
        *singles[i] = rect_overlap(*singles[i], plan->screen);
    }
    for (int i = 0; i < PANE_COUNT; i++) {
        layout->panes[i] = rect_overlap(layout->panes[i], plan->screen);
    }
    for (int i = 0; i < MAX_COVERS; i++) {
        layout->covers[i] = rect_overlap(layout->covers[i], plan->screen);
    }
}

Layout layout_plan(const Table *table, int width, int height, int camera)
{
    Plan plan = {table, .screen = {0, 0, width, height}, .unit = layout_unit(width, height)};
    plan.layout.bezel = maxi(plan_px(&plan, BEZEL), skin_border_of(table, plan.unit));
    if (camera == OUTLANE_CAMERA_PLAYER) {
        plan_backbox(&plan);
    } else {
        plan_flat(&plan, camera);
    }
    keep_on_screen(&plan);
    plan.layout.flippers = find_flippers(&plan);
    plan.layout.panel_unit = plan.unit;
    return plan.layout;
}
