/* Paints the walls, rails, boxes and backbox of a smooth surround. */
#include "video/panels/furniture.h"

#include "base/maths.h"
#include "table/display_spec.h"
#include "video/art/art.h"

/* In units. */
#define BACKDROP_TILE 400
#define RAIL 3
#define BACKBOX_CORNER 9
#define BACKBOX_RIM 2.5f
#define BRACKET 4
#define LEAST_SPEAKER 6

static const Stop steel[] = {
    {0, 0x30343cffU}, {0.35f, 0xeef2f8ffU}, {0.6f, 0x8d95a3ffU}, {1, 0x1c1e24ffU}};

/* The flat kinds of surround have no shading. */
static Colour shaded(const Skin *skin, Colour colour, Colour toward, float share)
{
    return skin->style.surround == SURROUND_METAL ? colour_mix(colour, toward, share) : colour;
}

static void draw_box(Canvas canvas, Box box, float radius, Paint paint)
{
    canvas_draw(canvas, TRANSFORM_IDENTITY, shape_box(box, radius), paint);
}

static Paint down(Box box, Colour top, Colour bottom)
{
    return paint_linear(box.min, vec(box.min.x, box.max.y), top, bottom);
}

void furniture_backdrop(Canvas canvas, const Skin *skin, const Table *table)
{
    const ArtList *art = &table->display->backdrop;
    int side = maxi(roundi(BACKDROP_TILE * skin->unit / 2), 1);
    Canvas tile;
    if (art->count == 0 || !canvas_create(&tile, (Rect){0, 0, side, side})) {
        return;
    }
    art_draw(tile, transform_place(vec(0, 0), 0, (float)side / BACKDROP_TILE), art, NULL);
    for (int y = canvas.area.y / side * side; y < canvas.area.y + canvas.area.height; y += side) {
        for (int x = canvas.area.x / side * side; x < canvas.area.x + canvas.area.width;
             x += side) {
            tile.area.x = x;
            tile.area.y = y;
            canvas_composite(canvas, tile, BLEND_ATOP, 1, NULL);
        }
    }
    canvas_free(&tile);
}

void furniture_wall(Canvas canvas, const Skin *skin, int screen_height)
{
    Colour top = shaded(skin, skin->panel, WHITE, 0.06f);
    Colour bottom = shaded(skin, skin->panel, BLACK, 0.4f);
    for (int y = canvas.area.y; y < canvas.area.y + canvas.area.height; y++) {
        Colour colour = colour_mix(top, bottom, (float)y / (float)screen_height);
        canvas_clear(canvas_part(canvas, (Rect){canvas.area.x, y, canvas.area.width, 1}), colour);
    }
}

static void draw_rail(Canvas canvas, const Skin *skin, Rect area, bool upright)
{
    Box box = rect_box(area);
    Vec2 across = upright ? vec(box.max.x, box.min.y) : vec(box.min.x, box.max.y);
    Paint paint = paint_linear(box.min, across, skin->backing, skin->backing);
    bool metal = skin->style.surround == SURROUND_METAL;
    draw_box(canvas, box, 0, metal ? paint_stops(paint, steel, COUNT_OF(steel)) : paint);
}

void furniture_rails(Canvas canvas, const Skin *skin, Rect field)
{
    int width = skin_px(skin, RAIL);
    Rect outer = rect_widened(field, width);
    draw_rail(canvas, skin, cut_top(&outer, width), false);
    draw_rail(canvas, skin, cut_bottom(&outer, width), false);
    draw_rail(canvas, skin, cut_left(&outer, width), true);
    draw_rail(canvas, skin, cut_right(&outer, width), true);
}

void furniture_bezel(Canvas canvas, const Skin *skin, Rect area)
{
    Box box = rect_box(area);
    if (!rect_empty(area)) {
        draw_box(canvas, box, (float)skin_radius(skin, BOX_CORNER),
                 down(box, shaded(skin, skin->trim, WHITE, 0.3f),
                      shaded(skin, skin->trim, BLACK, 0.55f)));
    }
}

void furniture_box(Canvas canvas, const Skin *skin, Rect area)
{
    int edge = skin_px(skin, 1.5f);
    Box inside = rect_box(rect_inset(area, edge, edge));
    if (!rect_empty(area)) {
        furniture_bezel(canvas, skin, area);
        draw_box(canvas, inside, (float)maxi(skin_radius(skin, BOX_CORNER) - edge, 0),
                 down(inside, shaded(skin, skin->backing, skin->panel, 0.45f), skin->backing));
    }
}

static void draw_cone(Canvas canvas, const Skin *skin, Vec2 at, float radius)
{
    static const Stop cone[] = {{0, 0x6a707cffU},    {0.26f, 0x2a2d34ffU}, {0.32f, 0x060608ffU},
                                {0.8f, 0x282b32ffU}, {0.9f, 0x060608ffU},  {1, 0x16181cffU}};
    Box box = box_around(at, radius);
    canvas_draw(
        canvas, TRANSFORM_IDENTITY, shape_circle(at, radius),
        down(box, shaded(skin, skin->trim, WHITE, 0.3f), colour_mix(skin->trim, BLACK, 0.6f)));
    canvas_draw(canvas, TRANSFORM_IDENTITY, shape_circle(at, radius * 0.87f),
                paint_stops(paint_radial(at, radius * 0.87f, 0, 0), cone, COUNT_OF(cone)));
}

/* One cone in the area, or two above each other if it is tall. */
static void draw_speakers(Canvas canvas, const Skin *skin, Rect area)
{
    int count = area.height > 2 * area.width ? 2 : 1;
    float radius = 0.42f * (float)mini(area.width, area.height / count);
    int height = area.height / count;
    for (int i = 0; i < count && radius >= LEAST_SPEAKER * skin->unit; i++) {
        draw_cone(canvas, skin, rect_middle(cut_top(&area, height)), radius);
    }
}

static void draw_brackets(Canvas canvas, const Skin *skin, const Layout *layout)
{
    Rect backbox = layout->backbox;
    Rect goal = layout->panes[PANE_GOAL];
    int left = layout->score_box.x + layout->score_box.width;
    for (int i = 1; i <= 2 && left < backbox.x; i++) {
        int y = backbox.y + backbox.height * (2 * i - 1) / 4;
        draw_rail(canvas, skin, (Rect){left, y, goal.x - left, skin_px(skin, BRACKET)}, false);
    }
}

void furniture_backbox(Canvas canvas, const Skin *skin, const Table *table, const Layout *layout)
{
    Rect area = layout->backbox;
    int rim = skin_px(skin, BACKBOX_RIM);
    float corner = (float)skin_radius(skin, BACKBOX_CORNER);
    /* Its lower corners are square, since they lie beyond the part of the canvas that it gets. */
    Box outer = rect_box((Rect){area.x, area.y, area.width, 2 * area.height});
    Canvas part = canvas_part(canvas, area);
    draw_brackets(canvas, skin, layout);
    if (rect_empty(part.area)) {
        return;
    }
    draw_box(part, box_grow(outer, (float)-rim / 2), corner,
             down(rect_box(area), shaded(skin, skin->panel, WHITE, 0.12f),
                  shaded(skin, skin->panel, BLACK, 0.35f)));
    furniture_backdrop(canvas_part(part, rect_inset(area, rim, rim)), skin, table);
    canvas_draw(part, TRANSFORM_IDENTITY,
                shape_stroked(shape_box(box_grow(outer, (float)-rim / 2), corner), (float)rim),
                down(rect_box(area), shaded(skin, skin->trim, WHITE, 0.35f),
                     shaded(skin, skin->trim, BLACK, 0.5f)));
    Rect display = rect_widened(layout->panes[PANE_DISPLAY], layout->bezel);
    Rect row = {area.x + rim, display.y, area.width - 2 * rim, display.height};
    if (rect_empty(rect_overlap(row, layout->score_box))) {
        draw_speakers(part, skin, cut_left(&row, display.x - row.x));
        cut_left(&row, display.width);
        draw_speakers(part, skin, row);
    }
}
