/* Draws or measures one shape, text or image in its inks. */
#include "base/maths.h"
#include "video/art/pass.h"
#include "video/canvas/blend.h"

#define MAX_TILE_SIDE 1024
/* Nanoseconds, roughly. */
#define POINT_COST 40.0f
#define EDGE_PIXEL_COST 20.0f
#define DASH_COST 600.0f
#define GRADIENT_COST 2.5f
#define ROUND_POINTS 24 /* in a circle of usual size */
#define MOST_DASHES 4096

static Box limited(Box box)
{
    return (Box){
        {clampf(box.min.x, -FAR_PIXELS, FAR_PIXELS), clampf(box.min.y, -FAR_PIXELS, FAR_PIXELS)},
        {clampf(box.max.x, -FAR_PIXELS, FAR_PIXELS), clampf(box.max.y, -FAR_PIXELS, FAR_PIXELS)}};
}

/* Charges for following the outline, and returns about how many pixels lie inside it. */
static float charge_outline(const ArtPass *pass, const Shape *shape, Box reach)
{
    float stretch = transform_stretch(pass->transform);
    float longest = (float)(pass->canvas.area.width + pass->canvas.area.height);
    Vec2 size = vec_sub(reach.max, reach.min);
    float length = 2 * minf(size.x + size.y, longest);
    float units = 2 * (size.x + size.y) / stretch;
    float points = ROUND_POINTS;
    float contours = 1;
    if (shape->kind == SHAPE_PATH) {
        length = units = points = 0;
        contours = (float)shape->path->count;
        for (int i = 0; i < shape->path->count; i++) {
            const Contour *contour = &shape->path->contours[i];
            float own = contour_length(contour);
            units += own;
            length += minf(own * stretch, longest * (float)contour->count);
            points += (float)contour->count;
        }
    }
    float pixels = pass_pixels(pass, reach);
    float cost = POINT_COST * points + EDGE_PIXEL_COST * length;
    if (shape->width > 0) {
        float width = minf(shape->width * stretch, longest);
        float period = shape->dash + shape->gap;
        float dashes = period > 0 ? minf(units / period, MOST_DASHES * contours) : 0;
        /* A corner or an end may add an arc as long as the stroke is wide. */
        cost = 2 * cost + DASH_COST * dashes + EDGE_PIXEL_COST * width * (3 * dashes + points / 2);
        pixels = minf(pixels, (length + width * contours) * (width + 1));
    }
    pass_spend(pass, SHAPE_COST + cost);
    return pixels;
}

static Paint gradient(const ArtPaint *paint, Box box)
{
    const float *numbers = paint->geometry.items;
    int count = paint->geometry.count;
    Vec2 middle = vec_lerp(box.min, box.max, 0.5f);
    Vec2 half = vec_sub(box.max, middle);
    Paint made = paint_radial(middle, 0, 0, 0);
    if (paint->kind == ART_LINEAR && count == 1) {
        Vec2 along = heading_vector(numbers[0]);
        float reach = fabsf(along.x) * half.x + fabsf(along.y) * half.y;
        made =
            paint_linear(vec_along(middle, along, -reach), vec_along(middle, along, reach), 0, 0);
    } else if (paint->kind == ART_LINEAR) {
        made = paint_linear(vec(numbers[0], numbers[1]), vec(numbers[2], numbers[3]), 0, 0);
    } else if (count == 1) {
        made.radii = vec_scale(half, numbers[0]);
    } else {
        made.from = vec(numbers[0], numbers[1]);
        made.radii = vec(numbers[2], numbers[count - 1]);
    }
    return paint_stops(made, paint->stops, paint->colours.count);
}

/* Takes a picture's pixels to a tile of that size, turned. */
static Transform tile_placement(Rect area, Vec2 size, float turn)
{
    Transform scaled = {{size.x / (float)area.width, 0}, {0, size.y / (float)area.height}};
    return transform_nest(transform_place(vec(0, 0), turn, 1), scaled);
}

/* Draws a pattern's tile at the size at which it will show, with what its neighbours spill in. */
static Paint pattern(const ArtPass *pass, const ArtPaint *paint, Canvas *tile)
{
    Vec2 wanted = vec_scale(paint->size, transform_stretch(pass->transform));
    Rect area = {0, 0, ceili(clampf(wanted.x, 1, MAX_TILE_SIDE)),
                 ceili(clampf(wanted.y, 1, MAX_TILE_SIDE))};
    Vec2 side = vec((float)area.width, (float)area.height);
    Transform to_tile = {{side.x / paint->size.x, 0}, {0, side.y / paint->size.y}};
    Box content = NO_BOUNDS;
    Box ignored = content;
    ArtPass inner = pass_on_canvas(pass, (Canvas){.area = area}, to_tile);
    inner.bounds = &content;
    pass_items(inner, paint->tile);
    inner.bounds = pass->bounds ? &ignored : NULL;
    if (pass_spend(pass, side.x * side.y * LAYER_COST) && !pass->bounds) {
        canvas_create(tile, area);
        inner.canvas = *tile;
    }
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            Vec2 shift = vec((float)x * side.x, (float)y * side.y);
            inner.transform.origin = shift;
            if (content.max.x + shift.x > 0 && content.min.x + shift.x < side.x &&
                content.max.y + shift.y > 0 && content.min.y + shift.y < side.y) {
                pass_items(inner, paint->tile);
            }
        }
    }
    return paint_pattern(tile, tile_placement(area, paint->size, paint->turn));
}

/* The tile is the caller's to free. */
static Paint resolve(const ArtPass *pass, const Ink *ink, Box box, Canvas *tile)
{
    const ArtPaint *paint = ink->named > 0 ? &pass->art->paints.items[ink->named - 1] : ink->paint;
    if (!paint) {
        return paint_solid(ink->colour);
    }
    if (paint->kind == ART_NOISE) {
        Vec2 size = vec_scale(paint->size, NOISE_CELLS);
        return paint_pattern(&paint->noise, tile_placement(paint->noise.area, size, paint->turn));
    }
    return paint->kind == ART_PATTERN ? pattern(pass, paint, tile) : gradient(paint, box);
}

static void apply(const ArtPass *pass, Shape shape, Paint paint)
{
    static const float pixel_costs[] = {[PAINT_SOLID] = PIXEL_COST,
                                        [PAINT_LINEAR] = GRADIENT_COST,
                                        [PAINT_RADIAL] = GRADIENT_COST,
                                        [PAINT_PATTERN] = TEXEL_COST};
    int margin = blur_margin(pass->blur);
    Box reach =
        box_grow(limited(box_transformed(shape_box_around(shape), pass->transform)), (float)margin);
    float pixels = charge_outline(pass, &shape, reach);
    if (margin > 0) {
        ArtPass wider = {.canvas.area = rect_widened(pass->canvas.area, margin)};
        pixels = pass_pixels(&wider, reach);
    }
    if (!pass_spend(pass, pixels * (pixel_costs[paint.kind] + (margin > 0 ? BLUR_COST : 0)))) {
        return;
    }
    paint = paint_clipped(paint_blended(paint, pass->blend, pass->opacity), pass->clip);
    if (pass->bounds) {
        *pass->bounds = box_join(*pass->bounds, reach);
    } else if (margin > 0) {
        Stencil blurred;
        stencil_of_shape(&blurred, pass->canvas.area, pass->transform, shape, pass->blur);
        canvas_stamp(pass->canvas, pass->transform, blurred, paint);
        stencil_free(&blurred);
    } else {
        canvas_draw(pass->canvas, pass->transform, shape, paint);
    }
}

static void apply_ink(const ArtPass *pass, Shape shape, const Ink *ink)
{
    if (ink_blank(ink)) {
        return;
    }
    Canvas tile = {0};
    apply(pass, shape, resolve(pass, ink, shape_box_around(shape), &tile));
    canvas_free(&tile);
}

/* Each pixel of the result is the mean of four. */
static Canvas halved(Canvas picture)
{
    Canvas half;
    int width = picture.area.width;
    int height = picture.area.height;
    canvas_create(&half, (Rect){0, 0, (width + 1) / 2, (height + 1) / 2});
    for (int y = 0; y < half.area.height; y++) {
        const Pixel *upper = canvas_at(picture, 0, 2 * y);
        const Pixel *lower = canvas_at(picture, 0, mini(2 * y + 1, height - 1));
        for (int x = 0; x < half.area.width; x++) {
            int right = mini(2 * x + 1, width - 1);
            *canvas_at(half, x, y) =
                pixel_between(pixel_between(upper[2 * x], upper[right], 128),
                              pixel_between(lower[2 * x], lower[right], 128), 128);
        }
    }
    return half;
}

static void apply_image(const ArtPass *pass, const ArtItem *item)
{
    /* Interpolating between four pixels skips some unless each spans most of one on the canvas. */
    const float finest = 0.7f;
    Canvas picture = pass->art->images.items[item->image].picture;
    Vec2 own = vec((float)picture.area.width, (float)picture.area.height);
    Vec2 size = item->size.x > 0 && item->size.y > 0 ? item->size : own;
    Canvas reduced = {0};
    float texel =
        transform_stretch(transform_nest(pass->transform, tile_placement(picture.area, size, 0)));
    if (texel < finest && !pass_spend(pass, own.x * own.y * LAYER_COST)) {
        return;
    }
    while (!pass->bounds && texel < finest && picture.area.width > 1 && picture.area.height > 1) {
        picture = halved(picture);
        canvas_free(&reduced);
        reduced = picture;
        texel *= 2;
    }
    Paint paint = paint_pattern(&picture, tile_placement(picture.area, size, 0));
    paint.tiled = false;
    apply(pass, shape_box((Box){{0, 0}, size}, 0), paint);
    canvas_free(&reduced);
}

static Shape shape_of(const ArtItem *item)
{
    if (item->kind == ART_RECT) {
        const float *rect = item->rect.items;
        return shape_box((Box){{rect[0], rect[1]}, {rect[0] + rect[2], rect[1] + rect[3]}},
                         item->corner);
    }
    if (item->kind == ART_CIRCLE && item->path.count == 0) {
        return shape_circle(vec(0, 0), item->size.x);
    }
    Shape shape = shape_path(&item->path);
    shape.even_odd = item->fill_rule == FILL_EVEN_ODD;
    return shape;
}

void pass_figure(ArtPass pass, const ArtItem *item)
{
    if (item->kind == ART_IMAGE) {
        apply_image(&pass, item);
        return;
    }
    Shape shape = shape_of(item);
    if (item->kind == ART_TEXT && pass.mirrored) {
        bool guided = item->guide.count > 0;
        float middle = (item->path.bounds.min.x + item->path.bounds.max.x) / 2;
        pass.transform = transform_nest(pass.transform, transform_mirror_in(guided ? 0 : middle));
        shape = guided ? shape_path(&item->mirrored_text) : shape;
    }
    Shape line = shape_stroked(shape, pass.width);
    line.cap = (Cap)item->cap;
    line.dash = item->dash.x;
    line.gap = item->dash.y;
    apply_ink(&pass, shape_stroked(shape, (ink_blank(&pass.stroke) ? 2.0f : 3.0f) * pass.width),
              &pass.outline);
    apply_ink(&pass, shape, &pass.fill);
    apply_ink(&pass, line, &pass.stroke);
}
