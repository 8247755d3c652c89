/* Blends each mark on to the field, and notes where. */
#include "video/effects/sketch.h"

#include "video/composite/blend.h"

#define WIDEST_GLOW 256

float sketch_ball_radius(const Sketch *sketch, Vec2 at, float height)
{
    return physics_ball_radius(sketch->table) *
           projection_scale(&sketch->view->layout->projection, at, height);
}

static float snapped(float place, int scroll, int block)
{
    return (float)(roundi((place + (float)scroll) / (float)block) * block - scroll);
}

Vec2 sketch_snap(const Sketch *sketch, Vec2 pixel)
{
    int block = maxi(sketch->block, 1);
    pixel = pixel_held(pixel);
    return vec(snapped(pixel.x, sketch->view->x, block), snapped(pixel.y, sketch->view->y, block));
}

/* The part of the area that may be drawn in. */
static Rect touch(Sketch *sketch, Rect area)
{
    area = rect_overlap(area, sketch->room);
    if (!rect_empty(area)) {
        sketch->touched = rect_empty(sketch->touched) ? area : rect_around(sketch->touched, area);
    }
    return area;
}

/* Each step along the streak is a bar of whole blocks across it. The widths are at each end. */
static void draw_block_streak(Sketch *sketch, Vec2 head, Vec2 tail, Vec2 widths, Colour colour)
{
    Vec2 line = vec_sub(tail, head);
    float block = (float)sketch->block;
    bool level = fabsf(line.x) > fabsf(line.y);
    float length = maxf(fabsf(level ? line.x : line.y), 1);
    for (int step = 0; (float)step * block < length; step++) {
        float share = (float)step * block / length;
        float width = block * (float)maxi(roundi(lerpf(widths.x, widths.y, share) / block), 1);
        Vec2 size = level ? vec(block, width) : vec(width, block);
        Vec2 corner = sketch_snap(sketch, vec_along(vec_along(head, line, share), size, -0.5f));
        Rect area = {(int)corner.x, (int)corner.y, (int)size.x, (int)size.y};
        brush_fill(sketch->view->surface, touch(sketch, area),
                   colour_fade(colour, ceilf(3 * (1 - share)) / 3));
    }
}

/* Blends the pixels of one row or column between two places, in 256ths of a pixel. The colour is
   spread, and the weight is in 32nds. */
static inline void draw_span(uint16_t *line, int stride, int from, int to, uint32_t colour,
                             int weight)
{
    if (to <= from) {
        return;
    }
    int first = from >> 8;
    int last = (to - 1) >> 8;
    uint16_t *pixel = line + first * stride;
    *pixel = pixel_mixed(*pixel, colour,
                         (uint32_t)(weight * (mini(to, (first + 1) << 8) - from) + 128) >> 8);
    for (int at = first + 1; at < last; at++) {
        pixel += stride;
        *pixel = pixel_mixed(*pixel, colour, (uint32_t)weight);
    }
    if (last > first) {
        pixel += stride;
        *pixel = pixel_mixed(*pixel, colour, (uint32_t)(weight * (to - (last << 8)) + 128) >> 8);
    }
}

typedef struct Ramp {
    int value, step;
} Ramp;

/* In 256ths: what lies that share of the way between two ends, and changes by that much in a row.
 */
static Ramp ramp_of(Vec2 ends, float share, float length)
{
    return (Ramp){roundi(lerpf(ends.x, ends.y, share) * 256),
                  roundi((ends.y - ends.x) / length * 256)};
}

/* Steps along y, in a picture that is turned on its side if the streak is more level than steep. */
void sketch_streak(Sketch *sketch, Vec2 head, Vec2 tail, float head_width, float tail_width,
                   Colour colour)
{
    head = pixel_held(head);
    tail = pixel_held(tail);
    Box box = box_join(box_around(head, head_width + 1), box_around(tail, tail_width + 1));
    Rect area = touch(sketch, rect_covering(box));
    if (rect_empty(area)) {
        return;
    }
    if (sketch->block > 0) {
        draw_block_streak(sketch, head, tail, vec(head_width, tail_width), colour);
        return;
    }
    Surface surface = sketch->view->surface;
    bool level = fabsf(tail.x - head.x) > fabsf(tail.y - head.y);
    if (level) {
        head = vec(head.y, head.x);
        tail = vec(tail.y, tail.x);
        area = (Rect){area.y, area.x, area.height, area.width};
    }
    float length = tail.y - head.y;
    length = fabsf(length) < 1 ? 1 : length;
    float slant = maxf(vec_distance(head, tail) / fabsf(length), 1) / 2;
    int first = maxi(roundi(minf(head.y, head.y + length)), area.y);
    int end = mini(roundi(maxf(head.y, head.y + length)), area.y + area.height);
    /* Each of these changes evenly from row to row. */
    float share = ((float)first + 0.5f - head.y) / length;
    Vec2 sides[] = {vec(head.x - head_width * slant, tail.x - tail_width * slant),
                    vec(head.x + head_width * slant, tail.x + tail_width * slant)};
    Ramp left = ramp_of(sides[0], share, length);
    Ramp right = ramp_of(sides[1], share, length);
    Ramp weight = ramp_of(vec((float)colour_alpha(colour) / 8, 0), share, length);
    uint32_t spread = pixel_spread(colour_565(colour));
    for (int y = first; y < end; y++) {
        draw_span(level ? surface.pixels + y : surface_row(surface, y), level ? surface.pitch : 1,
                  maxi(left.value, area.x << 8), mini(right.value, (area.x + area.width) << 8),
                  spread, clampi((weight.value + 128) / 256, 0, FULL_WEIGHT));
        left.value += left.step;
        right.value += right.step;
        weight.value += weight.step;
    }
}

static void draw_star(Sketch *sketch, Vec2 centre, float radius, Colour colour)
{
    static const Vec2 arms[] = {{1, 0},       {-1, 0},       {0, 1},        {0, -1},
                                {0.5f, 0.5f}, {-0.5f, 0.5f}, {0.5f, -0.5f}, {-0.5f, -0.5f}};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        draw_block_streak(sketch, vec_along(centre, arms[i], radius * 0.3f),
                          vec_along(centre, arms[i], radius), vec(0, 0), colour);
    }
}

void sketch_glow(Sketch *sketch, Vec2 centre, float radius, Colour colour)
{
    radius = clampf(radius, 1, 0.5f * WIDEST_GLOW);
    if (sketch->block > 0) {
        draw_star(sketch, centre, radius, colour);
        return;
    }
    centre = sketch_snap(sketch, centre);
    int reach = (int)radius;
    int left = (int)centre.x - reach;
    int top = (int)centre.y - reach;
    Rect area = touch(sketch, (Rect){left, top, 2 * reach, 2 * reach});
    /* A bell along each axis: their product is round. */
    uint8_t bell[WIDEST_GLOW];
    for (int i = 0; i < 2 * reach; i++) {
        float away = ((float)(i - reach) + 0.5f) / (float)reach;
        bell[i] = (uint8_t)(255 * (1 - away * away) * (1 - away * away));
    }
    Blit blit = {.alphas = bell + (rect_empty(area) ? 0 : area.x - left),
                 .tint = colour_565(colour)};
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        blit.out = surface_part(sketch->view->surface, (Rect){area.x, y, area.width, 1});
        blit.opacity = bell[y - top] * colour_alpha(colour) >> 8;
        blend_blit(&blit);
    }
}

void sketch_plate(Sketch *sketch, Rect area, int radius, Colour colour)
{
    brush_round(sketch->view->surface, touch(sketch, area), sketch->block > 0 ? 0 : radius, colour);
}

void sketch_sprite(Sketch *sketch, Sprite sprite, int opacity)
{
    Rect area = touch(sketch, sprite.area);
    if (!rect_empty(area)) {
        Blit blit = sprite_blit(&sprite, area, surface_part(sketch->view->surface, area));
        blit.opacity = opacity;
        blend_blit(&blit);
    }
}

void sketch_report(Sketch *sketch)
{
    damage_add(&sketch->view->overlaid, sketch->touched);
    sketch->touched = (Rect){0};
}
