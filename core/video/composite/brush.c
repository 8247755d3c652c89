/* Small shapes straight on to RGB565, for use within a frame. */
#include "video/composite/brush.h"

#include <string.h>

#include "base/memory.h"
#include "video/composite/blend.h"

/* Pixels that are filled, and tinted, at a time. */
#define RUN 8
#define TINT_RUN 64
/* A longer row is quicker to copy than to fill. */
#define LONG_ROW 64

Rect cut_top(Rect *from, int height)
{
    Rect slice = {from->x, from->y, from->width, clampi(height, 0, from->height)};
    from->y += slice.height;
    from->height -= slice.height;
    return slice;
}

Rect cut_bottom(Rect *from, int height)
{
    height = clampi(height, 0, from->height);
    from->height -= height;
    return (Rect){from->x, from->y + from->height, from->width, height};
}

Rect cut_left(Rect *from, int width)
{
    Rect slice = {from->x, from->y, clampi(width, 0, from->width), from->height};
    from->x += slice.width;
    from->width -= slice.width;
    return slice;
}

Rect cut_right(Rect *from, int width)
{
    width = clampi(width, 0, from->width);
    from->width -= width;
    return (Rect){from->x + from->width, from->y, width, from->height};
}

Surface surface_create(int width, int height)
{
    uint16_t *pixels = memory_zeroed((size_t)maxi(width * height, 1), sizeof *pixels);
    return pixels ? (Surface){pixels, width, height, width} : (Surface){0};
}

void surface_free(Surface *picture)
{
    memory_free(picture->pixels);
    *picture = (Surface){0};
}

static int weight_of(Colour colour, float cover)
{
    return (int)(clampf(cover, 0, 1) * (float)colour_alpha(colour) * (FULL_WEIGHT / 255.0f) + 0.5f);
}

static ALWAYS_INLINE void touch(Surface surface, int x, int y, uint16_t pixel, int weight)
{
    if (weight > 0 && (unsigned)x < (unsigned)surface.width &&
        (unsigned)y < (unsigned)surface.height) {
        surface_row(surface, y)[x] =
            pixel_mixed(surface_row(surface, y)[x], pixel_spread(pixel), (uint32_t)weight);
    }
}

static void fill_row(uint16_t *row, int count, uint16_t pixel)
{
    const uint16_t run[RUN] = {pixel, pixel, pixel, pixel, pixel, pixel, pixel, pixel};
    if (count < RUN) {
        for (int x = 0; x < count; x++) {
            row[x] = pixel;
        }
        return;
    }
    for (int x = 0; x < count - RUN; x += RUN) {
        memcpy(row + x, run, sizeof run);
    }
    memcpy(row + count - RUN, run, sizeof run);
}

void brush_fill(Surface surface, Rect area, Colour colour)
{
    area = rect_overlap(area, surface_rect(surface));
    if (rect_empty(area)) {
        return;
    }
    Surface part = surface_part(surface, area);
    uint16_t pixel = colour_565(colour);
    if (colour_alpha(colour) == 255) {
        fill_row(part.pixels, part.width, pixel);
        for (int y = 1; y < part.height; y++) {
            if (part.width > LONG_ROW) {
                memcpy(surface_row(part, y), part.pixels, part.width * sizeof pixel);
            } else {
                fill_row(surface_row(part, y), part.width, pixel);
            }
        }
        return;
    }
    uint8_t alphas[TINT_RUN];
    memset(alphas, colour_alpha(colour), sizeof alphas);
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x += TINT_RUN) {
            blend_tint(surface_row(part, y) + x, pixel, alphas, mini(part.width - x, TINT_RUN));
        }
    }
}

void brush_surround(Surface surface, Rect area, Colour colour)
{
    Rect rest = surface_rect(surface);
    brush_fill(surface, cut_bottom(&rest, rest.height - area.y - area.height), colour);
    brush_fill(surface, cut_right(&rest, rest.width - area.x - area.width), colour);
    brush_fill(surface, cut_top(&rest, area.y), colour);
    brush_fill(surface, cut_left(&rest, area.x), colour);
}

static int fit_radius(Rect area, int radius)
{
    return clampi(radius, 0, mini(area.width, area.height) / 2);
}

/* How far the centre of a pixel, counted from a corner, lies inside the corner's arc. */
static float depth_in_corner(int radius, int x, int y)
{
    return (float)radius - vec_length(vec((float)(radius - x) - 0.5f, (float)(radius - y) - 0.5f));
}

/* Row y of a rounded area. */
static void round_row(Surface surface, Rect area, int radius, int y, Colour colour)
{
    int from_edge = mini(y, area.height - 1 - y);
    int corner = from_edge < radius ? radius : 0;
    uint16_t pixel = colour_565(colour);
    for (int x = 0; x < corner; x++) {
        float cover = depth_in_corner(radius, x, from_edge) + 0.5f;
        if (cover >= 1) {
            corner = x;
            break;
        }
        touch(surface, area.x + x, area.y + y, pixel, weight_of(colour, cover));
        touch(surface, area.x + area.width - 1 - x, area.y + y, pixel, weight_of(colour, cover));
    }
    brush_fill(surface, (Rect){area.x + corner, area.y + y, area.width - 2 * corner, 1}, colour);
}

void brush_shaded(Surface surface, Rect area, int radius, Colour top, Colour bottom)
{
    radius = fit_radius(area, radius);
    for (int y = 0; y < area.height; y++) {
        round_row(surface, area, radius, y, colour_mix(top, bottom, (float)y / (float)area.height));
    }
}

void brush_round(Surface surface, Rect area, int radius, Colour colour)
{
    radius = fit_radius(area, radius);
    for (int y = 0; y < radius; y++) {
        round_row(surface, area, radius, y, colour);
        round_row(surface, area, radius, area.height - 1 - y, colour);
    }
    brush_fill(surface, rect_inset(area, 0, radius), colour);
}

void brush_frame(Surface surface, Rect area, int radius, int width, Colour colour)
{
    radius = fit_radius(area, radius);
    int corner = maxi(radius, width);
    int right = area.x + area.width;
    int bottom = area.y + area.height;
    uint16_t pixel = colour_565(colour);
    for (int y = 0; y < corner; y++) {
        for (int x = 0; x < corner; x++) {
            float depth = radius > width ? depth_in_corner(radius, x, y) : 0.5f;
            int weight = weight_of(colour, minf(depth + 0.5f, (float)width - depth + 0.5f));
            touch(surface, area.x + x, area.y + y, pixel, weight);
            touch(surface, right - 1 - x, area.y + y, pixel, weight);
            touch(surface, area.x + x, bottom - 1 - y, pixel, weight);
            touch(surface, right - 1 - x, bottom - 1 - y, pixel, weight);
        }
    }
    Rect across = rect_inset(area, corner, 0);
    Rect down = rect_inset(area, 0, corner);
    brush_fill(surface, cut_top(&across, width), colour);
    brush_fill(surface, cut_bottom(&across, width), colour);
    brush_fill(surface, cut_left(&down, width), colour);
    brush_fill(surface, cut_right(&down, width), colour);
}

static Rect square_round(Surface surface, Vec2 centre, float reach)
{
    int side = ceili(2 * reach) + 2;
    Rect square = {floori(centre.x - reach), floori(centre.y - reach), side, side};
    return rect_overlap(square, surface_rect(surface));
}

static Vec2 from_centre(Vec2 centre, int x, int y)
{
    return vec_sub(vec((float)x + 0.5f, (float)y + 0.5f), centre);
}

void brush_ring(Surface surface, Vec2 centre, float inner, float outer, Colour colour)
{
    Rect area = square_round(surface, centre, outer);
    for (int y = area.y; y < area.y + area.height; y++) {
        /* Only the pixels between these distances to either side are touched. */
        float down = from_centre(centre, 0, y).y;
        float hole = sqrtf(maxf(maxf(inner - 1, 0) * (inner - 1) - down * down, 0));
        float reach = sqrtf(maxf((outer + 1) * (outer + 1) - down * down, 0));
        int end = mini(area.x + area.width, ceili(minf(centre.x + reach, FAR_PIXELS)));
        for (int x = maxi(area.x, floori(maxf(centre.x - reach, 0))); x < end; x++) {
            if (fabsf(from_centre(centre, x, y).x) < hole) {
                x = maxi(x, floori(minf(centre.x + hole, FAR_PIXELS)) - 1);
                continue;
            }
            float distance = vec_length(from_centre(centre, x, y));
            float depth = inner > 0 ? minf(outer - distance, distance - inner) : outer - distance;
            touch(surface, x, y, colour_565(colour), weight_of(colour, depth + 0.5f));
        }
    }
}

void brush_arrow(Surface surface, Vec2 centre, Vec2 direction, float size, Colour colour)
{
    const float diagonal = 0.7071f;
    Rect area = square_round(surface, centre, size);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Vec2 p = from_centre(centre, x, y);
            float along = vec_dot(p, direction) + size / 2;
            float depth = minf(along, (size - along - fabsf(vec_cross(p, direction))) * diagonal);
            touch(surface, x, y, colour_565(colour), weight_of(colour, depth + 0.5f));
        }
    }
}

void brush_stencil(Surface surface, Stencil stencil, Colour colour)
{
    Rect area = rect_overlap(stencil.area, surface_rect(surface));
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        blend_tint(surface_row(surface, y) + area.x, colour_565(colour),
                   stencil_at(stencil, area.x, y), area.width);
    }
}

void brush_dim(Surface surface, Rect area)
{
    const uint64_t kept_bits = 0x7bef7bef7bef7befU;
    area = rect_overlap(area, surface_rect(surface));
    for (int y = 0; y < area.height && area.width > 0; y++) {
        uint16_t *row = surface_row(surface, area.y + y) + area.x;
        int x = 0;
        for (; x + 4 <= area.width; x += 4) {
            uint64_t four;
            memcpy(&four, row + x, sizeof four);
            four = (four >> 1) & kept_bits;
            memcpy(row + x, &four, sizeof four);
        }
        for (; x < area.width; x++) {
            row[x] = (uint16_t)((row[x] >> 1) & kept_bits);
        }
    }
}

void brush_copy(Surface surface, Surface picture, int x, int y, int radius)
{
    radius = fit_radius(surface_rect(picture), radius);
    for (int row = maxi(0, -y); row < mini(picture.height, surface.height - y); row++) {
        const uint16_t *from = surface_row(picture, row);
        int from_edge = mini(row, picture.height - 1 - row);
        int corner = from_edge < radius ? radius : 0;
        for (int i = 0; i < corner; i++) {
            int weight = weight_of(WHITE, depth_in_corner(radius, i, from_edge) + 0.5f);
            if (weight == FULL_WEIGHT) {
                corner = i;
                break;
            }
            int mirrored = picture.width - 1 - i;
            touch(surface, x + i, y + row, from[i], weight);
            touch(surface, x + mirrored, y + row, from[mirrored], weight);
        }
        int first = maxi(corner, -x);
        int end = mini(picture.width - corner, surface.width - x);
        if (end > first) {
            memcpy(surface_row(surface, y + row) + x + first, from + first,
                   (end - first) * sizeof *from);
        }
    }
}
