/* Bakes the frames of one moving part as sprites, each with its shadow. */
#include "video/bake/bake.h"

#include "video/paint/colours.h"

/* Room beyond an element's own size: for a shadow or a mover's art, and for a rod. */
#define PART_MARGIN 26.0f
#define ROD_MARGIN 60.0f
#define FAINTEST_ALPHA 2
/* A turning mover gets fewer frames if they would come to more pixels than this share of the
   picture. */
#define MOVER_SHARE 1.5f
#define FEWEST_TURNING_FRAMES 9
/* A part on a slide has all its poses again for each this many pixels, up to so many frames. */
#define PIXELS_PER_STAGE 4.0f
#define MOST_SLIDING_FRAMES 52

/* The part of an area that has any paint on it. */
static Rect painted_area(Canvas canvas, Rect within)
{
    int left = within.x + within.width;
    int right = within.x;
    int top = within.y + within.height;
    int bottom = within.y;
    for (int y = within.y; y < within.y + within.height; y++) {
        const Pixel *row = canvas_at(canvas, within.x, y);
        int first = 0;
        int end = within.width;
        while (first < end && colour_alpha(row[first]) <= FAINTEST_ALPHA) {
            first++;
        }
        while (first < end && colour_alpha(row[end - 1]) <= FAINTEST_ALPHA) {
            end--;
        }
        if (first < end) {
            left = mini(left, within.x + first);
            right = maxi(right, within.x + end);
            top = mini(top, y);
            bottom = y + 1;
        }
    }
    return right > left ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

/* Un-premultiplies and dithers four pixels, whose x must start at a multiple of four. */
static void store_colours(uint16_t *out, Rgba4 colours, int y)
{
    const int16_t *thresholds = light_dither[y & 3];
    F32x4 dither =
        (F32x4){thresholds[0], thresholds[1], thresholds[2], thresholds[3]} * (1.0f / 128);
    F32x4 share = 1 / f32x4_max(colours.alpha, f32x4_of(1));
    I32x4 packed = f32x4_to_i32(f32x4_min(colours.red * share * 31 + dither, f32x4_of(31))) << 11 |
                   f32x4_to_i32(f32x4_min(colours.green * share * 63 + dither, f32x4_of(63))) << 5 |
                   f32x4_to_i32(f32x4_min(colours.blue * share * 31 + dither, f32x4_of(31)));
    for (int i = 0; i < LANES_32; i++) {
        out[i] = (uint16_t)packed[i];
    }
}

Sprite bake_sprite(Picture *picture, Canvas canvas, Rect within, int height)
{
    Rect painted = painted_area(canvas, within);
    int right = painted.x + painted.width;
    Rect area = bake_sprite_area(painted);
    size_t pixels = (size_t)area.width * (size_t)area.height;
    Sprite sprite = {area, arena_take(&picture->arena, pixels, sizeof(uint16_t))};
    sprite.alphas = arena_take(&picture->arena, pixels, 1);
    if (pixels == 0 || sprite.colours == NULL || sprite.alphas == NULL) {
        return (Sprite){0};
    }
    for (int y = painted.y; y < painted.y + painted.height; y++) {
        for (int x = painted.x - painted.x % LANES_32; x < right; x += LANES_32) {
            Rgba4 colours = rgba4_unpack(pixels_load(canvas_at(canvas, x, y), right - x));
            if (!i32x4_any(colours.alpha > 0)) {
                continue;
            }
            Occlusion occlusion = occlusion_from(picture->occlusion, y * picture->base.pitch + x);
            F32x4 open = height == NONE ? f32x4_of(1) : occlusion_visibility(occlusion, height);
            int index = (y - area.y) * area.width + (x - area.x);
            store_colours(sprite.colours + index, colours, y);
            f32x4_store_u8(sprite.alphas + index, colours.alpha * open + 0.5f);
        }
    }
    return sprite;
}

bool bake_take_frames(Picture *picture, MovingPart *part, int poses, float scale)
{
    const Element *element = part->element;
    int most = maxi(MOST_SLIDING_FRAMES / poses, 2);
    float wanted = 1 + vec_length(element->mount.shift) * scale / PIXELS_PER_STAGE;
    part->poses = poses;
    part->stages = ceili(minf(wanted, (float)most));
    part->frame_count = poses * part->stages + element->mount.hides;
    part->frames = arena_take(&picture->arena, (size_t)part->frame_count, sizeof(Sprite));
    return part->frames != NULL;
}

Element bake_frame_element(const MovingPart *part, int frame, float *reading)
{
    Element element = *part->element;
    int stage = frame / part->poses;
    element.at =
        vec_along(element.at, element.mount.shift, (float)stage / (float)maxi(part->stages - 1, 1));
    *reading = (float)(frame % part->poses) / (float)maxi(part->poses - 1, 1);
    return element;
}

static int frames_for(const Picture *picture, const Element *element, const Painter *painter,
                      float scale)
{
    if (element->type != ELEMENT_MOVER) {
        return painter_frames(element);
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

void bake_part(Picture *picture, PaintContext context, const PaintedPart *subject,
               const Painter *painter)
{
    const Element *element = subject->element;
    bool slides = element->type == ELEMENT_MOVER;
    if ((painter->scenery && element->slot == NONE) || element->type == ELEMENT_DISC) {
        return;
    }
    MovingPart part = {.element = element,
                       .reading = painter->reading,
                       .height = occluder_height(context.base + MOVING_HEIGHT),
                       .depth_sorted = painter->overhead || slides,
                       .slides = slides};
    float scale = context.bake->scale;
    if (!bake_take_frames(picture, &part, frames_for(picture, element, painter, scale), scale)) {
        return;
    }
    Rect touched;
    bool has_rod = element->type == ELEMENT_PLUNGER || element->type == ELEMENT_KICKBACK;
    PaintContext decal = bake_patch_context(context, element, has_rod ? ROD_MARGIN : PART_MARGIN);
    decal.touched = &touched;
    for (int frame = 0; frame < part.poses * part.stages; frame++) {
        float reading;
        Element shown = bake_frame_element(&part, frame, &reading);
        PaintedPart moved = *subject;
        moved.element = &shown;
        touched = (Rect){0};
        painter->move(decal, &moved, reading);
        touched = rect_overlap(touched, decal.canvas.area);
        if (!rect_empty(touched)) {
            part.frames[frame] =
                bake_sprite(picture, decal.canvas, touched, part.depth_sorted ? NONE : part.height);
            canvas_clear(canvas_part(decal.canvas, touched), 0);
        }
    }
    canvas_free(&decal.canvas);
    picture->parts.items[picture->parts.count++] = part;
    picture_place_part(picture);
}
