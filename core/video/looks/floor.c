/* The floor: the table's own art or a pattern in its place, under the light of the room. */
#include "video/looks/painter.h"

#include "base/maths.h"
#include "video/art/art.h"
#include "video/paint/colours.h"

#define RAY_COUNT 18
/* The corners are this much darker than the middle. */
#define VIGNETTE 0.14f

/* A sunburst with the table's name on it, quieter than any part. */
static void paint_pattern_floor(PaintContext context, const Table *table)
{
    Colour floor = table->theme->floor;
    Colour accent = table->theme->accent;
    bool pale = floor_paleness(table) > 0.5f;
    Vec2 size = table->size;
    Vec2 sun = vec(table->mirror_x, 0.6f * size.y);
    const Stop sky[] = {{0, colour_lighter(floor, 0.16f)},
                        {0.4f, floor},
                        {1, colour_darker(colour_mix(floor, accent, 0.14f), pale ? 0.2f : 0.5f)}};
    context_paint(context, shape_box(box_grow((Box){{0, 0}, size}, 50), 0),
                  paint_stops(paint_radial(sun, 0.72f * size.y, 0, 0), sky, COUNT_OF(sky)));

    Colour line = pale ? colour_darker(floor, 0.55f) : colour_lighter(floor, 0.7f);
    Vec2 rays[3 * RAY_COUNT];
    for (int i = 0; i < RAY_COUNT; i++) {
        float heading = 360.0f * ((float)i - 0.25f) / RAY_COUNT;
        rays[3 * i] = sun;
        rays[3 * i + 1] = vec_along(sun, heading_vector(heading), 0.7f * size.y);
        rays[3 * i + 2] =
            vec_along(sun, heading_vector(heading + 180.0f / RAY_COUNT), 0.7f * size.y);
    }
    context_paint(
        context, shape_points(rays, COUNT_OF(rays), true),
        paint_radial(sun, 0.66f * size.y, colour_fade(line, 0.17f), colour_fade(line, 0)));

    float radius = 0.19f * size.x;
    Shape disc = shape_circle(sun, radius);
    context_paint(context, disc,
                  paint_linear(vec(sun.x, sun.y - radius), vec(sun.x, sun.y + radius),
                               colour_darker(floor, pale ? 0.06f : 0.35f),
                               colour_mix(floor, accent, 0.3f)));
    context_paint(context, shape_stroked(disc, 0.035f * radius),
                  paint_solid(colour_fade(line, 0.5f)));
    Shape dots = shape_stroked(shape_circle(sun, 1.1f * radius), 0.04f * radius);
    dots.dash = 0.01f;
    dots.gap = 2 * PI * 1.1f * radius / 60 - dots.dash;
    context_paint(context, dots, paint_solid(colour_fade(line, 0.45f)));
    print_words(context_at(context, sun, 0), table->name, vec(1.7f * radius, 0.26f * radius),
                colour_fade(line, 0.6f));
}

static void light_floor(PaintContext context, const Table *table)
{
    Rect area = context.canvas.area;
    Vec2 half = vec_scale(table->size, context.bake->scale / 2);
    for (int y = area.y; y < area.y + area.height; y++) {
        Pixel *row = canvas_at(context.canvas, area.x, y);
        float down = minf(fabsf((float)y / half.y - 1), 1);
        for (int x = 0; x < area.width; x += LANES_32) {
            float across = minf(fabsf((float)(area.x + x) / half.x - 1), 1);
            float light =
                table->theme->ambient * (1 - VIGNETTE / 2 * (across * across + down * down));
            Rgba4 floor = rgba4_unpack(pixels_load(row + x, area.width - x));
            floor =
                (Rgba4){floor.red * light, floor.green * light, floor.blue * light, f32x4_of(255)};
            pixels_store(row + x, rgba4_pack(floor), area.width - x);
        }
    }
}

void floor_paint(PaintContext context)
{
    const Table *table = context.bake->table;
    canvas_clear(context.canvas, table->theme->floor | 255);
    if (table->art->floor.count > 0) {
        art_draw(context.canvas, context.transform, &table->art->floor, NULL);
    } else {
        paint_pattern_floor(context, table);
    }
    light_floor(context, table);
}
