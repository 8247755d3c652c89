/* Bakes each disc's face once, and finds where and how much of it each pixel shows. */
#include "base/memory.h"
#include "video/bake/bake.h"
#include "video/looks/wheels.h"

/* Texels for each pixel at the disc's centre. A few more keep it sharp between texels. */
#define DETAIL 1.25f
#define MOST_TEXEL_RADIUS 250.0f
/* Texels round the face, for its soft edge and for the neighbours that a sample takes. */
#define BORDER 3
/* What is higher than this above its layer covers a disc. */
#define DISC_HEIGHT 2.0f

static uint32_t *bake_face(Picture *picture, BakeContext *bake, const PaintedPart *subject,
                           int side, float scale)
{
    size_t count = (size_t)side * (size_t)side;
    uint32_t *texels = arena_take(&picture->arena, count, sizeof *texels);
    Surface face = {memory_alloc(count * sizeof(uint16_t)), side, side, side};
    Vec2 middle = vec((float)side / 2, (float)side / 2);
    PaintContext context = {
        .bake = bake,
        .transform = {{scale, 0}, {0, scale}, vec_along(middle, subject->element->at, -scale)}};
    if (texels && face.pixels && canvas_create(&context.canvas, surface_rect(face))) {
        paint_disc_face(context, subject);
        canvas_to_565(context.canvas, face);
        for (size_t i = 0; i < count; i++) {
            texels[i] = turntable_texel(face.pixels[i]);
        }
    }
    canvas_free(&context.canvas);
    memory_free(face.pixels);
    return texels;
}

static Rect area_of(const Picture *picture, const Projection *projection, const Element *disc,
                    float height)
{
    Box square = box_around(disc->at, disc->radius);
    Box box = box_around(pixel_held(project(projection, disc->at, height)), 0);
    for (int i = 0; i < 4; i++) {
        Vec2 corner = vec(i & 1 ? square.min.x : square.max.x, i & 2 ? square.min.y : square.max.y);
        box = box_join(box, box_around(pixel_held(project(projection, corner, height)), 1));
    }
    return rect_overlap(rect_covering(box), picture->area);
}

static float visibility_at(const Picture *picture, int x, int y, int height)
{
    Occlusion over = occlusion_from(picture->occlusion, y * picture->base.pitch + x);
    float open = 1;
    for (int layer = 0; layer < 2; layer++) {
        open *= *over.heights[layer] > height ? 1 - (float)*over.opacities[layer] / 255 : 1;
    }
    return open;
}

/* The scale is in texels for each unit. */
static bool place_face(Picture *picture, const Projection *projection, const PaintedPart *subject,
                       Turntable *turntable, float scale)
{
    const Element *disc = subject->element;
    float height = element_base(subject->table, disc);
    Rect area = turntable->area = area_of(picture, projection, disc, height);
    TurntableRow *rows = arena_take(&picture->arena, (size_t)area.height + 1, sizeof *rows);
    uint8_t *weights = arena_take(&picture->arena, (size_t)area.width * (size_t)area.height + 1, 1);
    for (int y = 0; rows && weights && y < area.height; y++) {
        Vec2 pixel = vec((float)area.x + 0.5f, (float)(area.y + y) + 0.5f);
        Vec2 first = unproject(projection, pixel, height);
        rows[y] = (TurntableRow){vec_scale(vec_sub(first, disc->at), scale),
                                 scale / projection_scale(projection, first, height)};
        for (int x = 0; x < area.width; x++) {
            Vec2 at = vec(rows[y].first.x + rows[y].stride * (float)x, rows[y].first.y);
            float cover = clampf(disc->radius * scale + 0.5f - vec_length(at), 0, 1);
            float open = visibility_at(picture, area.x + x, area.y + y,
                                       occluder_height(height + DISC_HEIGHT));
            weights[y * area.width + x] = (uint8_t)roundi(TURNTABLE_FULL * cover * open);
        }
    }
    turntable->rows = rows;
    turntable->weights = weights;
    return rows && weights;
}

static void bake_disc(Picture *picture, BakeContext *bake, const Projection *projection,
                      const PaintedPart *subject)
{
    const Element *disc = subject->element;
    float scale =
        minf(DETAIL * projection_scale(projection, disc->at, 0), MOST_TEXEL_RADIUS / disc->radius);
    MovingPart part = {.element = disc, .reading = device_position, .frame_count = 1, .poses = 1};
    part.frames = arena_take(&picture->arena, 1, sizeof *part.frames);
    part.turntable = arena_take(&picture->arena, 1, sizeof *part.turntable);
    if (!part.frames || !part.turntable) {
        return;
    }
    int side = 2 * (ceili(disc->radius * scale) + BORDER);
    *part.turntable = (Turntable){.side = side, .across = {1, 0}};
    part.turntable->texels = bake_face(picture, bake, subject, side, scale);
    if (part.turntable->texels && place_face(picture, projection, subject, part.turntable, scale)) {
        picture->parts.items[picture->parts.count++] = part;
        picture_place_part(picture);
    }
}

void bake_discs(Picture *picture, BakeContext *bake, const Projection *projection)
{
    const Table *table = bake->table;
    for (int i = 0; i < table->devices.count; i++) {
        if (table->elements.items[table->devices.items[i]].type != ELEMENT_DISC) {
            continue;
        }
        PaintedPart subject = subject_of(table, table->devices.items[i]);
        if (subject.look.style != STYLE_HIDDEN) {
            bake_disc(picture, bake, projection, &subject);
        }
    }
}
