/* Walks through art items: mirrors, repeats, groups, clips, and effects that need a layer. */
#include "video/art/pass.h"

#define DEFAULT_WIDTH 2.0f
#define WHITE 0xffffffffU
/* Drawing has its own budget, since it may use a larger scale than the estimate at load did. */
#define DRAWING_BUDGET 2e8f
#define BUDGET_PER_PIXEL 1500.0f

bool pass_spend(const ArtPass *pass, float cost)
{
    Budget *budget = pass->budget;
    budget->spent += cost;
    return budget->spent <= budget->allowed && !budget->too_deep;
}

float pass_pixels(const ArtPass *pass, Box box)
{
    return clampf(box.max.x - box.min.x, 0, (float)pass->canvas.area.width) *
           clampf(box.max.y - box.min.y, 0, (float)pass->canvas.area.height);
}

ArtPass pass_on_canvas(const ArtPass *pass, Canvas canvas, Transform transform)
{
    return (ArtPass){pass->art,
                     pass->budget,
                     pass->depth + 1,
                     canvas,
                     pass->bounds,
                     .transform = transform,
                     .mirrored = pass->mirrored,
                     .fill = {.colour = WHITE},
                     .width = DEFAULT_WIDTH,
                     .opacity = 1};
}

static bool box_empty(Box box) { return !(box.min.x < box.max.x && box.min.y < box.max.y); }

static Box box_shared(Box a, Box b)
{
    Box shared = {{maxf(a.min.x, b.min.x), maxf(a.min.y, b.min.y)},
                  {minf(a.max.x, b.max.x), minf(a.max.y, b.max.y)}};
    return box_empty(shared) ? NO_BOUNDS : shared;
}

static Rect pixels_of(Box box, int margin)
{
    return box_empty(box) ? (Rect){0} : shape_area(shape_box(box, 0), TRANSFORM_IDENTITY, margin);
}

static void pass_content(ArtPass pass, const ArtItem *item)
{
    /* An unknown name is reported only when its section ends, after the floor is estimated. */
    if (item->symbol == NONE || item->image == NONE) {
        return;
    }
    if (item->kind == ART_GROUP) {
        pass_items(pass, item->items);
    } else if (item->kind == ART_SYMBOL) {
        pass_items(pass, pass.art->symbols.items[item->symbol].items);
    } else {
        pass_figure(pass, item);
    }
}

/* A halo's measures in pixels. */
typedef struct HaloSize {
    float blur;
    int x, y;
    int margin;
} HaloSize;

static HaloSize halo_size(const Halo *halo, float stretch)
{
    const float furthest = 512;
    if (!halo) {
        return (HaloSize){0};
    }
    int x = roundi(clampf(halo->offset.x * stretch, -furthest, furthest));
    int y = roundi(clampf(halo->offset.y * stretch, -furthest, furthest));
    float blur = halo->blur * stretch;
    return (HaloSize){blur, x, y, blur_margin(blur) + maxi(maxi(x, -x), maxi(y, -y))};
}

static void draw_halo(const ArtPass *pass, Canvas layer, const Halo *halo, HaloSize spread,
                      Blend blend)
{
    Stencil shape;
    if (!halo || !stencil_of_canvas(&shape, layer)) {
        return;
    }
    stencil_blur(shape, spread.blur);
    Paint paint =
        paint_clipped(paint_blended(paint_solid(halo->colour), blend, pass->opacity), pass->clip);
    for (int i = 0; i < halo->strength; i++) {
        canvas_stamp(pass->canvas, TRANSFORM_IDENTITY, stencil_moved(shape, spread.x, spread.y),
                     paint);
    }
    stencil_free(&shape);
}

static float layer_pixel_cost(const ArtItem *item)
{
    float cost = LAYER_COST + (item->blur > 0 ? 2 * BLUR_COST : 0);
    cost += item->glow ? BLUR_COST + (float)(1 + item->glow->strength) * PIXEL_COST : 0;
    return cost + (item->shadow ? BLUR_COST + (float)(1 + item->shadow->strength) * PIXEL_COST : 0);
}

/* Draws the item on a separate layer, then composites that with its shadow and glow. */
static void pass_layer(ArtPass pass, const ArtItem *item)
{
    float stretch = transform_stretch(pass.transform);
    float blur = item->blur * stretch;
    HaloSize shadow = halo_size(item->shadow, stretch);
    HaloSize glow = halo_size(item->glow, stretch);
    int margin = blur_margin(blur) + maxi(shadow.margin, glow.margin);
    Box content = NO_BOUNDS;
    ArtPass inner = pass;
    inner.canvas.area = rect_widened(pass.canvas.area, margin);
    inner.clip = NULL;
    inner.opacity = 1;
    inner.blend = BLEND_OVER;
    inner.bounds = &content;
    pass_content(inner, item);
    Box reach = box_grow(content, (float)margin);
    if (box_empty(content) ||
        !pass_spend(&pass, SHAPE_COST + pass_pixels(&inner, reach) * layer_pixel_cost(item))) {
        return;
    }
    if (pass.bounds) {
        *pass.bounds = box_join(*pass.bounds, reach);
        return;
    }
    Canvas layer;
    canvas_create(&layer, rect_overlap(pixels_of(reach, 0), inner.canvas.area));
    if (!rect_empty(layer.area)) {
        inner.canvas = layer;
        inner.bounds = NULL;
        pass_content(inner, item);
        canvas_blur(layer, blur);
        draw_halo(&pass, layer, item->shadow, shadow, BLEND_OVER);
        draw_halo(&pass, layer, item->glow, glow, BLEND_ADD);
        canvas_composite(pass.canvas, layer, pass.blend, pass.opacity, pass.clip);
    }
    canvas_free(&layer);
}

static int ink_count(const ArtPass *pass)
{
    const Ink *inks[] = {&pass->fill, &pass->stroke, &pass->outline};
    int count = 0;
    for (int i = 0; i < COUNT_OF(inks); i++) {
        count += !ink_blank(inks[i]);
    }
    return count;
}

static void pass_copy(ArtPass pass, const ArtItem *item, const ArtCopy *copy)
{
    if (item->fill.given || item->stroke.given || item->outline.given) {
        pass.fill = item->fill;
        pass.stroke = item->stroke;
        pass.outline = item->outline;
    }
    pass.fill = copy->fill ? *copy->fill : pass.fill;
    pass.width = item->width > 0 ? item->width : pass.width;
    pass.transform = transform_nest(pass.transform, copy->placement);
    pass.opacity *= item->opacity * copy->opacity;
    pass.blend = (Blend)item->blend;
    bool compound = item->kind == ART_GROUP || item->kind == ART_SYMBOL || ink_count(&pass) > 1;
    bool as_one = pass.opacity < 1 || pass.blend != BLEND_OVER || item->blur > 0;
    if (item->glow || item->shadow || (compound && as_one) ||
        (item->kind == ART_IMAGE && item->blur > 0)) {
        pass_layer(pass, item);
    } else {
        pass.blur = item->blur * transform_stretch(pass.transform);
        pass_content(pass, item);
    }
}

static void pass_copies(ArtPass pass, const ArtItem *item)
{
    for (int i = 0; i < art_copy_count(item); i++) {
        ArtCopy copy = art_copy(item, i);
        if (!pass_spend(&pass, copy.cost)) {
            return;
        }
        if (copy.opacity > 0) {
            pass_copy(pass, item, &copy);
        }
    }
}

static void pass_clip_shape(ArtPass pass, const ArtClip *clip)
{
    if (clip->path.count > 0) {
        pass_figure(pass, &(ArtItem){.kind = ART_PATH, .path = clip->path});
    } else {
        pass_items(pass, clip->items);
    }
}

static void make_clip(const ArtPass *pass, const ArtClip *clip, Rect area, Stencil *out)
{
    if (clip->path.count > 0) {
        stencil_of_shape(out, area, pass->transform, shape_path(&clip->path), 0);
    } else {
        Canvas layer;
        canvas_create(&layer, area);
        pass_items(pass_on_canvas(pass, layer, pass->transform), clip->items);
        stencil_of_canvas(out, layer);
        canvas_free(&layer);
    }
    if (pass->clip) {
        stencil_intersect(*out, *pass->clip);
    }
}

static void pass_clipped(ArtPass pass, const ArtItem *item)
{
    Box window = NO_BOUNDS;
    ArtPass measuring = pass_on_canvas(&pass, pass.canvas, pass.transform);
    measuring.bounds = &window;
    pass_clip_shape(measuring, item->clip);
    if (!pass_spend(&pass, pass_pixels(&pass, window) * LAYER_COST)) {
        return;
    }
    if (pass.bounds) {
        Box content = NO_BOUNDS;
        Box *bounds = pass.bounds;
        pass.bounds = &content;
        pass_copies(pass, item);
        *bounds = box_join(*bounds, box_shared(content, window));
        return;
    }
    Stencil clip;
    make_clip(&pass, item->clip, rect_overlap(pixels_of(window, 0), pass.canvas.area), &clip);
    pass.clip = &clip;
    pass.canvas = canvas_part(pass.canvas, clip.area);
    if (!rect_empty(clip.area)) {
        pass_copies(pass, item);
    }
    stencil_free(&clip);
}

void pass_items(ArtPass pass, ArtItems items)
{
    pass.depth++;
    pass.budget->too_deep |= pass.depth > MAX_ART_DEPTH;
    for (int i = 0; i < items.count && pass_spend(&pass, 0); i++) {
        const ArtItem *item = &items.items[i];
        (item->clip ? pass_clipped : pass_copies)(pass, item);
        if (item->mirror.on) {
            ArtPass image = pass;
            image.transform = transform_nest(pass.transform, transform_mirror_in(item->mirror.x));
            image.mirrored = !pass.mirrored;
            (item->clip ? pass_clipped : pass_copies)(image, item);
        }
    }
}

void art_draw(Canvas canvas, Transform transform, const ArtList *list, const Stencil *clip)
{
    float pixels = (float)canvas.area.width * (float)canvas.area.height;
    Budget budget = {.allowed = DRAWING_BUDGET + BUDGET_PER_PIXEL * pixels};
    ArtPass pass = {list->art, &budget, -1, .mirrored = transform_mirrors(transform)};
    pass = pass_on_canvas(&pass, clip ? canvas_part(canvas, clip->area) : canvas, transform);
    pass.clip = clip;
    pass_items(pass, (ArtItems){list->items, list->count});
}

ArtEstimate art_estimate(const ArtList *list, float scale, float side, float allowed)
{
    Budget budget = {.allowed = allowed};
    Box bounds = NO_BOUNDS;
    Canvas plane = {.area = {0, 0, (int)side, (int)side}};
    ArtPass pass = {list->art, &budget, -1, .bounds = &bounds};
    pass_items(pass_on_canvas(&pass, plane, (Transform){{scale, 0}, {0, scale}}),
               (ArtItems){list->items, list->count});
    Box in_units = {vec_scale(bounds.min, 1 / scale), vec_scale(bounds.max, 1 / scale)};
    return (ArtEstimate){box_empty(bounds) ? box_around(vec(0, 0), 0) : in_units, budget.spent,
                         budget.too_deep};
}
