/* Colours, screws, lettering and readings that many kinds use. */
#include "video/looks/painter.h"

#include "base/maths.h"
#include "video/art/art.h"

/* In steps of the physics clock. */
#define RECOIL_HOLD 40.0f
#define RECOIL_END 112.0f
#define FLASH_HOLD 56.0f
#define FLASH_END 232.0f
/* The middle of a path is looked for on a grid with this many points each way. */
#define LABEL_GRID 12
/* These convert other work to pixels visited, which the bake's budget counts. */
#define NANOSECONDS_PER_VISIT 4
#define VISITS_PER_LETTER 2000

#define LIST_PAINTER(NAME, name) &name##_painter,
const Painter *const painters[ELEMENT_TYPE_COUNT] = {ELEMENT_KINDS(LIST_PAINTER)};

PaintedPart subject_of(const Table *table, int index)
{
    const Element *element = &table->elements.items[index];
    return (PaintedPart){table, element, look_of(table, element), physics_ball_radius(table)};
}

float element_base(const Table *table, const Element *element)
{
    if (element->layer == NONE || element->type == ELEMENT_RAMP ||
        element->type == ELEMENT_PLATFORM) {
        return 0;
    }
    Vec2 at = element->path.count > 0 ? element->path.contours[0].points[0] : element->at;
    return physics_layer_height(table, element->layer, at);
}

Box element_box(const Element *element)
{
    float reach = element->radius + element->length + element->width / 2;
    Box box = element->path.count > 0 ? box_grow(element->path.bounds, element->width / 2)
                                      : box_around(element->at, reach);
    if (element->type == ELEMENT_MOVER && element->path.count > 0) {
        Vec2 far = vec(maxf(box.max.x - element->at.x, element->at.x - box.min.x),
                       maxf(box.max.y - element->at.y, element->at.y - box.min.y));
        box = box_around(element->at, vec_length(far));
    }
    Vec2 shift = element->type == ELEMENT_VARI_TARGET ? element_pose(element, 1).origin
                                                      : element->mount.shift;
    return box_join(box, (Box){vec_add(box.min, shift), vec_add(box.max, shift)});
}

Solid body_of(const PaintedPart *subject, Finish finish, Colour colour)
{
    const Look *look = &subject->look;
    if (look->finish != FINISH_AUTO) {
        finish = (Finish)look->finish;
    } else if (look->colour != 0 && finish_specs[finish].colour != 0 && colour == 0) {
        /* Giving wood or metal a colour, without naming a finish, makes it painted. */
        finish = FINISH_PAINT;
    }
    if (look->colour != 0) {
        colour = look->colour;
    } else if (finish_specs[finish].colour != 0) {
        colour = finish_specs[finish].colour;
    } else if (colour == 0) {
        colour = finish == FINISH_RUBBER ? IVORY : accent_of(subject);
    }
    return (Solid){.finish = finish, .colour = colour};
}

Solid metal(Finish finish, float bevel, float height)
{
    return (Solid){finish, finish_specs[finish].colour, .bevel = bevel, .height = height};
}

Colour trim_of(const PaintedPart *subject, Colour otherwise)
{
    return subject->look.trim != 0 ? subject->look.trim : otherwise;
}

Colour accent_of(const PaintedPart *subject) { return subject->table->theme->accent; }

Colour ink_on(const PaintedPart *subject, Colour ground)
{
    if (subject->look.ink != 0) {
        return subject->look.ink;
    }
    return rgb_brightness(rgb_of(ground)) > 0.5f ? 0x1a1418ff : IVORY;
}

PaintContext context_raised(PaintContext context, float by)
{
    context.transform.origin.y -= context.top_only ? 0 : by * context.bake->scale;
    return context;
}

float readable_heading(float heading)
{
    return cos_deg(heading) < -0.01f ? heading + 180 : heading;
}

void paint_screw(PaintContext context, Vec2 at, float radius, float height)
{
    context_paint(context,
                  shape_circle(vec_along(at, SHADOW_DIRECTION, 0.3f * radius), 1.3f * radius),
                  paint_solid(0x00000068));
    context_fill_shape(context, shape_circle(at, radius), metal(FINISH_CHROME, radius, height));
    if (radius * context.bake->scale > 3) {
        /* The slot's angle varies with the screw's position. */
        Vec2 slot = vec_scale(heading_vector(at.x * 37 + at.y * 11), 0.7f * radius);
        float width = 0.13f * radius;
        context_paint(context, shape_capsule(vec_sub(at, slot), width, vec_add(at, slot), width),
                      paint_solid(0x101018b0));
    }
}

void paint_post_top(PaintContext context, Vec2 at, float radius, Solid body)
{
    body.bevel = 0.6f * radius;
    body.height = maxf(body.height, STANDING_HEIGHT + 1);
    body.translucence = finish_is_metal(body.finish) ? 0 : 0.8f;
    context_paint(context, shape_circle(at, radius + 0.5f), paint_solid(0x00000070));
    context_fill_shape(context_raised(context, 0.12f * radius), shape_circle(at, radius), body);
    paint_screw(context_raised(context, 0.25f * radius), at, 0.48f * radius, body.height);
}

void paint_light_pool(PaintContext context, Vec2 at, float radius)
{
    static const Stop stops[] = {{0.2f, 0xffb860ff}, {0.6f, 0xffa04848}, {1, 0xff903000}};
    Paint pool = paint_stops(paint_radial(at, radius, 0, 0), stops, COUNT_OF(stops));
    const Theme *theme = context.bake->table->theme;
    float strength = lerpf(0.42f, 0.1f, floor_paleness(context.bake->table)) * theme->bloom;
    context_paint(context, shape_circle(at, radius), paint_blended(pool, BLEND_ADD, strength));
}

void print_words(PaintContext decal, const char *text, Vec2 box, Colour ink)
{
    int lines = 1;
    int letters = 0;
    for (; text[letters] != '\0'; letters++) {
        lines += text[letters] == '\n';
    }
    if (letters == 0 || decal.traces_only || box.x <= 0 || box.y <= 0 ||
        !context_spend(decal, letters * VISITS_PER_LETTER) ||
        !context_spend_area(decal, decal.canvas.area)) {
        return;
    }
    Lettering lettering = {FACE_BOLD, box.y / (1.25f * (float)lines - 0.25f), .spacing = 0.04f,
                           .leading = 1.25f};
    if (font_width(text, lettering) > 1.25f * box.x) {
        lettering.face = FACE_CONDENSED;
        lettering.spacing = 0.07f;
    }
    lettering.fit = box.x;
    font_draw(decal.canvas, decal.transform, text, lettering, vec(0, 0), paint_solid(ink));
}

void print_label_on(PaintContext decal, const PaintedPart *subject, Vec2 share, Colour ground)
{
    const Element *element = subject->element;
    if (subject->look.label[0] != '\0') {
        float room = element->radius;
        Vec2 at =
            element->path.count > 0 ? path_label_point(decal, &element->path, &room) : element->at;
        print_words(context_at(decal, at, 0), subject->look.label, vec_scale(share, room),
                    ink_on(subject, ground));
    }
}

void print_art(PaintContext decal, const PaintedPart *subject)
{
    const Element *element = subject->element;
    const ArtList *art = &subject->look.art;
    Transform placement = subject->look.placement;
    if (element->path.count == 0) {
        placement = transform_place(element->at, 0, 1);
    }
    /* Many elements may share one look, so its art is paid for each time. */
    if (art->count > 0 && !decal.traces_only &&
        context_spend(decal, (int64_t)(art->cost / NANOSECONDS_PER_VISIT)) &&
        context_spend_area(decal, decal.canvas.area)) {
        art_draw(decal.canvas, transform_nest(decal.transform, placement), art, NULL);
    }
}

Shape shape_star(Vec2 *points, int tips, float outer, float inner)
{
    for (int i = 0; i < 2 * tips; i++) {
        points[i] =
            vec_scale(heading_vector(180.0f * (float)i / (float)tips), i & 1 ? inner : outer);
    }
    return shape_points(points, 2 * tips, true);
}

bool context_spend_path(PaintContext context, const Path *path, int passes)
{
    return context_spend(context, (int64_t)path_point_count(path) * passes);
}

Vec2 path_label_point(PaintContext context, const Path *path, float *room)
{
    Box box = path->bounds;
    Vec2 middle = vec_lerp(box.min, box.max, 0.5f);
    Vec2 best = middle;
    float best_merit = 0;
    *room = 0;
    if (!context_spend_path(context, path, 2 * LABEL_GRID * LABEL_GRID)) {
        return middle;
    }
    for (int row = 1; row < LABEL_GRID; row++) {
        for (int column = 1; column < LABEL_GRID; column++) {
            Vec2 at = vec(lerpf(box.min.x, box.max.x, (float)column / LABEL_GRID),
                          lerpf(box.min.y, box.max.y, (float)row / LABEL_GRID));
            float clear = path_contains(path, at) ? path_distance(path, at) : 0;
            float merit = clear - 0.02f * vec_distance(at, middle);
            if (merit > best_merit) {
                best = at;
                best_merit = merit;
                *room = clear;
            }
        }
    }
    return best;
}

float device_position(const Element *element, const PhysicsState *physics)
{
    return element->slot != NONE ? physics->devices[element->slot].position : 0;
}

float device_active(const Element *element, const PhysicsState *physics)
{
    bool active = element->slot != NONE ? physics->devices[element->slot].active : element->active;
    return active ? 1.0f : 0.0f;
}

static float since_struck(const Element *element, const PhysicsState *physics, float hold,
                          float end)
{
    uint32_t struck = element->slot != NONE ? physics->devices[element->slot].struck_at : 0;
    return struck == 0 ? 0 : clampf((end - (float)(physics->clock - struck)) / (end - hold), 0, 1);
}

float device_recoil(const Element *element, const PhysicsState *physics)
{
    return since_struck(element, physics, RECOIL_HOLD, RECOIL_END);
}

float device_flash(const Element *element, const PhysicsState *physics)
{
    float left = since_struck(element, physics, FLASH_HOLD, FLASH_END);
    return left * left;
}
