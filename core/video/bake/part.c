/* Bakes the frames of one moving part as sprites, each with its shadow. */
#include "video/bake/bake.h"

#include <string.h>

/* Room for a shadow, a plunger's spring or a kickback's rod beyond an element's own size. */
#define PART_MARGIN 60.0f
/* A turning mover gets fewer frames if they would come to more pixels than this share of the
   picture. */
#define MOVER_SHARE 1.5f
#define FEWEST_TURNING_FRAMES 9

/* The part of an area that has any paint on it. */
static Rect painted_area(Canvas canvas, Rect within)
{
    int left = within.x + within.width;
    int right = within.x;
    int top = within.y + within.height;
    int bottom = within.y;
    for (int y = within.y; y < within.y + within.height; y++) {
        const Pixel *row = canvas_at(canvas, within.x, y);
        for (int i = 0; i < within.width; i++) {
            if (colour_alpha(row[i]) > 2) {
                left = mini(left, within.x + i);
                right = maxi(right, within.x + i + 1);
                top = mini(top, y);
                bottom = y + 1;
            }
        }
    }
    return right > left ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

static uint16_t sprite_colour(Pixel pixel, int x, int y)
{
    float dither = (float)light_dither[y & 3][x & 3] / 128;
    Rgb colour = rgb_scale(rgb_of(pixel), 255 / (float)colour_alpha(pixel));
    return colour_565(rgb_pixel(rgb_add(colour, (Rgb){8 * dither, 4 * dither, 8 * dither}), 255));
}

/* A part that stays in the picture has the veils over it taken into its alphas now. */
static Sprite cut_sprite(Picture *picture, const MovingPart *part, Canvas canvas, Rect painted)
{
    Rect area = painted;
    area.x -= area.x % SPRITE_STEP;
    area.width = (painted.x + painted.width - area.x + SPRITE_STEP - 1) / SPRITE_STEP * SPRITE_STEP;
    size_t pixels = (size_t)area.width * (size_t)area.height;
    Sprite sprite = {area, arena_take(&picture->arena, pixels, sizeof(uint16_t))};
    sprite.alphas = arena_take(&picture->arena, pixels, 1);
    if (pixels == 0 || sprite.colours == NULL || sprite.alphas == NULL) {
        return (Sprite){0};
    }
    for (int y = painted.y; y < painted.y + painted.height; y++) {
        for (int x = painted.x; x < painted.x + painted.width; x++) {
            Pixel pixel = *canvas_at(canvas, x, y);
            if (colour_alpha(pixel) == 0) {
                continue;
            }
            size_t under = (size_t)y * (size_t)picture->plain.pitch + (size_t)x;
            float open = part->loose ? 1 : veils_let_through(picture->veils, under, part->height);
            int index = (y - area.y) * area.width + (x - area.x);
            sprite.colours[index] = sprite_colour(pixel, x, y);
            sprite.alphas[index] = (uint8_t)((float)colour_alpha(pixel) * open + 0.5f);
        }
    }
    return sprite;
}

static int frames_for(const Picture *picture, const Element *element, const Painter *painter,
                      float scale)
{
    if (element->type != ELEMENT_MOVER) {
        return painter->frames;
    }
    if (element->motion.turn == 0) {
        return 1;
    }
    Vec2 size = vec_sub(element->path.bounds.max, element->path.bounds.min);
    float side = (maxf(vec_length(size), 2 * element->radius) + 2 * SHADOW_REACH) * scale;
    float affordable =
        MOVER_SHARE * (float)(picture->area.width * picture->area.height) / (side * side);
    return (int)clampf(affordable, FEWEST_TURNING_FRAMES, (float)painter->frames);
}

void bake_part(Picture *picture, Easel easel, const Subject *subject, const Painter *painter)
{
    const Element *element = subject->element;
    bool slides = element->type == ELEMENT_MOVER;
    if (painter->scenery && element->slot == NONE) {
        return;
    }
    MovingPart part = {.element = element,
                       .reading = painter->reading,
                       .frame_count = frames_for(picture, element, painter, easel.studio->scale),
                       .height = veil_height(easel.base + MOVING_HEIGHT),
                       .loose = painter->overhead || slides,
                       .slides = slides};
    part.frames = arena_take(&picture->arena, (size_t)part.frame_count, sizeof(Sprite));
    if (part.frames == NULL) {
        return;
    }
    Rect touched;
    Easel sheet = bake_patch_easel(easel, element, PART_MARGIN);
    sheet.touched = &touched;
    for (int frame = 0; frame < part.frame_count; frame++) {
        touched = (Rect){0};
        painter->move(sheet, subject, (float)frame / (float)maxi(part.frame_count - 1, 1));
        touched = rect_overlap(touched, sheet.canvas.area);
        if (!rect_empty(touched)) {
            Rect painted = painted_area(sheet.canvas, touched);
            part.frames[frame] = cut_sprite(picture, &part, sheet.canvas, painted);
            canvas_clear(canvas_part(sheet.canvas, touched), 0);
        }
    }
    canvas_free(&sheet.canvas);
    picture->parts.items[picture->parts.count++] = part;
    picture_place_part(picture);
}
