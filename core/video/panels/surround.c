/* Paints the fixed picture of each area that the panels cover. */
#include "video/panels/surround.h"

#include "video/panels/furniture.h"

/* In units: how far the table's light spreads over the wall beside it. */
#define LIGHT_REACH 260

/* The wall is lit by the table, and falls into shadow away from it. */
static void shade_wall(Canvas canvas, const Skin *skin, Rect field)
{
    Box box = rect_box(field);
    float reach = (float)skin_px(skin, LIGHT_REACH);
    const Stop shade[] = {{0, colour_fade(BLACK, 0.72f)},
                          {reach / (2 * reach + (float)field.width), colour_fade(BLACK, 0.1f)},
                          {1 - reach / (2 * reach + (float)field.width), colour_fade(BLACK, 0.1f)},
                          {1, colour_fade(BLACK, 0.72f)}};
    Paint paint = paint_linear(vec(box.min.x - reach, 0), vec(box.max.x + reach, 0), 0, 0);
    canvas_draw(canvas, TRANSFORM_IDENTITY, shape_box(rect_box(canvas.area), 0),
                paint_stops(paint, shade, COUNT_OF(shade)));
}

static void draw_boxes(Canvas canvas, const Skin *skin, const Layout *layout)
{
    furniture_box(canvas, skin, layout->score_box);
    furniture_box(canvas, skin, layout->panes[PANE_GOAL]);
    furniture_box(canvas, skin, layout->panes[PANE_BADGES]);
    furniture_bezel(canvas, skin, rect_widened(layout->panes[PANE_DISPLAY], layout->bezel));
}

/* Lays the canvas over the same area of the surface, which shows through where it is clear. */
static bool lay_over(Surface out, Canvas canvas)
{
    Rect area = canvas.area;
    Surface over_black = surface_create(area.width, area.height);
    if (!over_black.pixels) {
        return false;
    }
    canvas_to_565(canvas, over_black);
    for (int y = 0; y < area.height; y++) {
        const Pixel *pixels = canvas_at(canvas, area.x, area.y + y);
        const uint16_t *above = surface_row(over_black, y);
        uint16_t *row = surface_row(out, area.y + y) + area.x;
        for (int x = 0; x < area.width; x++) {
            int through = 255 - (int)(pixels[x] & 255);
            int red = mini((above[x] >> 11) + (row[x] >> 11) * through / 255, 31);
            int green = mini((above[x] >> 5 & 63) + (row[x] >> 5 & 63) * through / 255, 63);
            int blue = mini((above[x] & 31) + (row[x] & 31) * through / 255, 31);
            row[x] = (uint16_t)(red << 11 | green << 5 | blue);
        }
    }
    surface_free(&over_black);
    return true;
}

static bool paint_cover(Surface out, Rect cover, const Skin *skin, const Table *table,
                        const Layout *layout)
{
    Canvas canvas;
    if (!canvas_create(&canvas, cover)) {
        return false;
    }
    bool painted = true;
    if (layout->projection.perspective) {
        furniture_backbox(canvas, skin, table, layout);
        draw_boxes(canvas, skin, layout);
        painted = lay_over(out, canvas);
    } else {
        furniture_wall(canvas, skin, out.height);
        furniture_backdrop(canvas, skin, table);
        shade_wall(canvas, skin, layout->field);
        furniture_rails(canvas, skin, layout->field);
        draw_boxes(canvas, skin, layout);
        canvas_to_565(canvas, surface_part(out, cover));
    }
    canvas_free(&canvas);
    return painted;
}

bool surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout)
{
    if (skin->style.surround == SURROUND_TILED) {
        pixel_surround_paint(out, skin, layout);
        return true;
    }
    for (int i = 0; i < MAX_COVERS; i++) {
        if (!rect_empty(layout->covers[i]) &&
            !paint_cover(out, layout->covers[i], skin, table, layout)) {
            return false;
        }
    }
    return true;
}
