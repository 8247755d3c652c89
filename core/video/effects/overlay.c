/* The pixels round each ball are kept before anything is drawn, and blended back afterwards. So the
 * ball shows through a hole in any banner, whichever renderer drew it. */
#include "video/effects/overlay.h"

#include "base/memory.h"
#include "physics/mask/mask.h"
#include "table/pixel_art.h"
#include "video/composite/blend.h"
#include "video/effects/banner.h"
#include "video/effects/sparks.h"

/* In ball radii: where a hole has faded away. It is wholly clear over the ball itself. */
#define HOLE_IN_SPARKS 1.35f
#define HOLE_IN_BANNER 1.9f
#define CLEAR_SHARE 0.8f
/* The highest that a ball is expected to be. Any higher, its hole only loses some of its rim. */
#define HIGHEST_BALL 120.0f

typedef struct Hole {
    Rect area; /* empty if there is no ball */
    Vec2 centre;
    float radius;
    Surface kept;
} Hole;

struct Overlay {
    Letters *letters;
    Banner banner;
    Hole holes[MAX_BALLS];
    int hole_side;
    uint8_t *alphas; /* one row of a hole */
};

Overlay *overlay_create(const Table *table, const FieldView *view, Letters *letters)
{
    Overlay *overlay = memory_zeroed(1, sizeof *overlay);
    if (!overlay) {
        return NULL;
    }
    float radius = HOLE_IN_BANNER * physics_ball_radius(table) *
                   projection_scale(&view->layout->projection, table->size, HIGHEST_BALL);
    int side = (int)minf(2 * radius + 4, (float)mini(view->surface.width, view->surface.height));
    overlay->hole_side = side;
    overlay->letters = letters;
    overlay->alphas = memory_alloc((size_t)side + 1);
    bool made = overlay->alphas != NULL;
    for (int i = 0; i < MAX_BALLS && made; i++) {
        overlay->holes[i].kept = surface_create(side, side);
        made = overlay->holes[i].kept.pixels != NULL;
    }
    if (!made) {
        overlay_free(overlay);
        return NULL;
    }
    rising_points_prepare(overlay->letters, view->skin, table);
    return overlay;
}

void overlay_free(Overlay *overlay)
{
    if (overlay) {
        for (int i = 0; i < MAX_BALLS; i++) {
            surface_free(&overlay->holes[i].kept);
        }
        memory_free(overlay->alphas);
        memory_free(overlay);
    }
}

static bool has_anything(const State *state)
{
    const Hits *hits = &state->effects.hits;
    bool any = state->machine.game.moment.size != MOMENT_NONE;
    for (int i = 0; i < MAX_BURSTS; i++) {
        any |= hits->bursts[i].left > 0;
    }
    for (int i = 0; i < MAX_RISING_POINTS; i++) {
        any |= hits->points[i].left > 0;
    }
    return any;
}

static void keep_hole(Hole *hole, const Sketch *sketch, const Ball *ball, int most_side)
{
    const State *state = sketch->state;
    hole->area = (Rect){0};
    if (!ball_in_sight(ball)) {
        return;
    }
    float height = ball->height + physics_ball_radius(sketch->table);
    Vec2 at = sketch->block > 0 ? mask_ball_shown(sketch->table, &state->machine.physics, ball)
                                : ball->at;
    bool has_banner = state->machine.game.moment.size != MOMENT_NONE;
    hole->centre = pixel_held(field_point(sketch->view, at, height));
    hole->radius = minf(
        sketch_ball_radius(sketch, at, height) * (has_banner ? HOLE_IN_BANNER : HOLE_IN_SPARKS) + 1,
        (float)most_side / 2 - 1);
    hole->area = rect_overlap(rect_covering(box_around(hole->centre, hole->radius)), sketch->room);
    for (int y = 0; y < hole->area.height && hole->area.width > 0; y++) {
        memcpy(surface_row(hole->kept, y),
               surface_row(sketch->view->surface, hole->area.y + y) + hole->area.x,
               (size_t)hole->area.width * sizeof(uint16_t));
    }
}

static bool is_drawn_over(const Damage *damage, Rect area)
{
    for (int i = 0; i < damage->count; i++) {
        if (!rect_empty(rect_overlap(damage->areas[i], area))) {
            return true;
        }
    }
    return false;
}

/* The blend is even in the square of the distance, which needs no root. */
static void open_hole(const Hole *hole, Surface surface, uint8_t *alphas)
{
    Rect area = hole->area;
    float square = hole->radius * hole->radius;
    float steepness = 255 / (square * (1 - CLEAR_SHARE * CLEAR_SHARE));
    for (int y = 0; y < area.height; y++) {
        float down = (float)(area.y + y) + 0.5f - hole->centre.y;
        float across = (float)area.x + 0.5f - hole->centre.x;
        int alpha = (int)((square - down * down - across * across) * steepness * 256);
        int slope = (int)(-(2 * across + 1) * steepness * 256);
        int curve = (int)(-2 * steepness * 256);
        for (int x = 0; x < area.width; x++, alpha += slope, slope += curve) {
            alphas[x] = (uint8_t)clampi(alpha / 256, 0, 255);
        }
        blend_over(surface_row(surface, area.y + y) + area.x, surface_row(hole->kept, y), alphas,
                   area.width);
    }
}

static Sketch sketch_of(FieldView *view, const FrameInputs *inputs)
{
    const Layout *layout = view->layout;
    Rect room = surface_rect(view->surface);
    cut_top(&room, layout->backbox.y + layout->backbox.height - layout->field.y);
    return (Sketch){view,
                    inputs->table,
                    inputs->state,
                    room,
                    pixel_art_present(inputs->table) ? maxi((int)layout->scale, 1) : 0,
                    view->skin->unit,
                    view->skin->calm};
}

void overlay_draw(Overlay *overlay, FieldView *view, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    bool playing = state->shell.page == PAGE_PLAYING || state->shell.page == PAGE_DEMO;
    if (!playing || !has_anything(state) || overlay->hole_side < 4) {
        return;
    }
    Sketch sketch = sketch_of(view, inputs);
    for (int i = 0; i < MAX_BALLS; i++) {
        keep_hole(&overlay->holes[i], &sketch, &state->machine.physics.balls[i],
                  overlay->hole_side);
    }
    bursts_draw(&sketch);
    Rect words = banner_draw(&overlay->banner, &sketch, overlay->letters);
    rising_points_draw(&sketch, overlay->letters, words);
    for (const Hole *hole = overlay->holes; hole < overlay->holes + MAX_BALLS; hole++) {
        if (!rect_empty(hole->area) && is_drawn_over(&view->overlaid, hole->area)) {
            open_hole(hole, view->surface, overlay->alphas);
        }
    }
    banner_ring_balls(&sketch, words);
}
