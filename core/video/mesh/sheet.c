/* Resamples level sheets into the picture a row at a time, and lays prints on faces. */
#include "video/mesh/sheet.h"

#include "base/memory.h"
#include "video/canvas/blend.h"
#include "video/paint/colours.h"

/* A sheet has up to this many pixels across for each of the picture's, to keep its lettering sharp.
   Where it is seen at a low angle, its rows are finer than the picture's anyway, and fewer will do.
 */
#define MOST_OVERSAMPLING 1.24f
#define OVERSAMPLING_PER_SINE 1.7f
/* In the sheet's pixels. They are anti-aliased already, so less than a whole pixel of the picture
   is averaged, down to this. */
#define NARROWEST_FILTER 0.8f
#define FILTER_SHRINK 0.5f
#define MOST_SHEET_SIDE 4096.0f
/* A print is this far in front of its face, in height. */
#define PRINT_LIFT 2.0f

static PaintContext context_on(const MeshContext *mesh, Transform transform, Rect area)
{
    PaintContext context = {
        .bake = mesh->bake, .transform = transform, .base = mesh->base, .top_only = true};
    canvas_create(&context.canvas, context_spend_area(context, area) ? area : (Rect){0});
    return context;
}

PaintContext sheet_at_scale(const MeshContext *mesh, Box box, float scale)
{
    Vec2 size = mesh->bake->table->size;
    scale = minf(scale, MOST_SHEET_SIDE / maxf(size.x, size.y));
    box = box_within(box, (Box){{0, 0}, size});
    Rect area = rect_covering((Box){vec_scale(box.min, scale), vec_scale(box.max, scale)});
    /* Painters work on four pixels at a time, from a multiple of four. */
    area.width += area.x % LANES_32;
    area.x -= area.x % LANES_32;
    mesh->bake->scale = scale;
    return context_on(mesh, (Transform){{scale, 0}, {0, scale}, {0, 0}}, area);
}

PaintContext sheet_begin(const MeshContext *mesh, Box box, float height)
{
    Vec2 nearest = vec(0, clampf(box.max.y, 0, mesh->bake->table->size.y));
    float scale = projection_scale(mesh->projection, nearest, minf(mesh->base + height, 255));
    float sine = projection_stretch(mesh->projection) * mesh->projection->eye.z * scale /
                 mesh->projection->focal;
    return sheet_at_scale(mesh, box,
                          scale * clampf(OVERSAMPLING_PER_SINE * sine, 1, MOST_OVERSAMPLING));
}

/* A sheet on its way into the picture. */
typedef struct Resampler {
    const Projection *projection;
    Canvas sheet;
    float scale, height;
    Rect area;      /* of the picture */
    Pixel *blended; /* one row of the sheet, with clear pixels at each end */
    Pixel *row;     /* of the picture */
} Resampler;

#define ROW_MARGIN 2
/* Rows of the sheet that are blended for one of the picture; any more are skipped. */
#define MOST_ROWS 8

static bool resampler_create(Resampler *resampler, const MeshContext *mesh, PaintContext sheet,
                             float height, Rect window)
{
    Rect from = sheet.canvas.area;
    float scale = context_scale(sheet);
    Box box = {
        vec_scale(vec((float)from.x, (float)from.y), 1 / scale),
        vec_scale(vec((float)(from.x + from.width), (float)(from.y + from.height)), 1 / scale)};
    height = clampf(mesh->base + height, 0, 255);
    Rect area = rect_overlap(mesh_area(mesh->projection, box, height, height), window);
    *resampler = (Resampler){mesh->projection, sheet.canvas, scale, height, area};
    if (rect_empty(from) || rect_empty(area) || !context_spend_area(sheet, from)) {
        return false;
    }
    resampler->row = memory_zeroed(
        (size_t)area.width + (size_t)from.width + 2 * (size_t)ROW_MARGIN + LANES_32, sizeof(Pixel));
    if (resampler->row == NULL) {
        return false;
    }
    resampler->blended = resampler->row + area.width + ROW_MARGIN;
    return true;
}

/* Averages the sheet between two of its y. */
static void blend_rows(const Resampler *resampler, float top, float bottom)
{
    Rect area = resampler->sheet.area;
    float middle = (top + bottom) / 2;
    float half = clampf(bottom - top - FILTER_SHRINK, NARROWEST_FILTER, MOST_ROWS - 1) / 2;
    top = middle - half;
    bottom = middle + half;
    float per_row = 128 / half;
    int first = (int)clampf(top, (float)area.y, (float)(area.y + area.height));
    U16x8 weights[MOST_ROWS];
    int count = 0;
    for (int y = first; y < area.y + area.height && (float)y < bottom && count < MOST_ROWS; y++) {
        weights[count++] = (U16x8)i16x8_of(roundi((minf((float)(y + 1), bottom) - top) * per_row) -
                                           roundi((maxf((float)y, top) - top) * per_row));
    }
    const Pixel *from = canvas_at(resampler->sheet, area.x, count > 0 ? first : area.y);
    for (int x = 0; x < area.width; x += LANES_32) {
        U16x8 low = {0};
        U16x8 high = {0};
        for (int row = 0; row < count; row++) {
            U16x8 four =
                (U16x8)pixels_load(from + row * resampler->sheet.pitch + x, area.width - x);
            low += (four & 255) * weights[row];
            high += (four >> 8) * weights[row];
        }
        pixels_store(resampler->blended + x, (U32x4)(low >> 8 | (high & 0xff00)), LANES_32);
    }
}

/* Interpolates a row at four places, in 65536ths of a pixel. The change from one pixel to the next
   is steepened, to match NARROWEST_FILTER. */
static inline U32x4 sample_four(const Pixel *row, U32x4 places)
{
    U32x4 index = places >> 16;
    const Pixel *a = row + index[0];
    const Pixel *b = row + index[1];
    const Pixel *c = row + index[2];
    const Pixel *d = row + index[3];
    U16x8 left = (U16x8)(U32x4){a[0], b[0], c[0], d[0]};
    U16x8 right = (U16x8)(U32x4){a[1], b[1], c[1], d[1]};
    F32x4 fraction = f32x4_from_i32((I32x4)(places & 0xffff));
    U32x4 share = (U32x4)f32x4_to_i32(
        f32x4_clamp((fraction - 32768) * (1 / (256 * NARROWEST_FILTER)) + 128, 0, 256));
    U16x8 weight = (U16x8)(share | share << 16);
    U16x8 low = (left & 255) * (256 - weight) + (right & 255) * weight + 128;
    U16x8 high = (left >> 8) * (256 - weight) + (right >> 8) * weight + 128;
    return (U32x4)(low >> 8 | (high & 0xff00));
}

/* Fills resampler->row for one row of the picture. */
static void resample_row(const Resampler *resampler, int y)
{
    const Projection *projection = resampler->projection;
    Rect area = resampler->area;
    Rect from = resampler->sheet.area;
    float scale = resampler->scale;
    float height = resampler->height;
    float top = unproject(projection, vec(0, (float)y), height).y * scale;
    float bottom = unproject(projection, vec(0, (float)(y + 1)), height).y * scale;
    blend_rows(resampler, maxf(top, -FAR_PIXELS), maxf(bottom, -FAR_PIXELS));

    Vec2 first = unproject(projection, vec((float)area.x + 0.5f, (float)y + 0.5f), height);
    float step = scale / projection_scale(projection, first, height);
    float start = first.x * scale - (float)from.x - 0.5f + ROW_MARGIN;
    int skipped = (int)clampf(1 - start / step, 0, (float)area.width);
    uint32_t at = (uint32_t)(clampf(start + step * (float)skipped, 0, 2 * MOST_SHEET_SIDE) * 65536);
    uint32_t stride = (uint32_t)(minf(step, MOST_SHEET_SIDE) * 65536);
    uint32_t end = (uint32_t)(from.width + 2 * ROW_MARGIN - 1) << 16;
    const Pixel *blended = resampler->blended - ROW_MARGIN;
    Pixel *row = memset(resampler->row, 0, (size_t)area.width * sizeof *row);
    int count = at < end ? mini((int)((end - at - 1) / (stride + 1)) + 1, area.width - skipped) : 0;
    U32x4 places = at + (U32x4){0, 1, 2, 3} * stride;
    for (int x = 0; x < count; x += LANES_32, places += LANES_32 * stride) {
        /* Lanes past the end take the first pixel, which is clear. */
        U32x4 held = places & (U32x4)(places < end);
        pixels_store(row + skipped + x, sample_four(blended, held), area.width - skipped - x);
    }
}

static void cast_sheet(ShadowMap *map, const Resampler *resampler)
{
    Rect from = resampler->sheet.area;
    float step = resampler->scale / map->scale;
    Vec2 corner = vec_scale(vec((float)from.x, (float)from.y), 1 / resampler->scale);
    Vec2 start = shadow_map_texel(map, vec3_at(corner, resampler->height));
    Vec2 end = vec_along(start, vec((float)from.width, (float)from.height), 1 / step);
    Rect area = rect_overlap(rect_covering((Box){start, end}), map->planes[0].area);
    shadow_map_touch(map, area);
    int height = fragment_height(resampler->height);
    int stride = (int)(minf(step, MOST_SHEET_SIDE) * 256);
    for (int y = area.y; y < area.y + area.height; y++) {
        int row = clampi((int)(((float)y + 0.5f - start.y) * step), 0, from.height - 1);
        const Pixel *pixels = canvas_at(resampler->sheet, from.x, from.y + row);
        int at = (int)(((float)area.x + 0.5f - start.x) * (float)stride);
        for (int x = area.x; x < area.x + area.width; x++, at += stride) {
            int column = clampi(at / 256, 0, from.width - 1);
            if (pixels[column] != 0) {
                shadow_map_add(map, x, y, height, colour_alpha(pixels[column]));
            }
        }
    }
}

void sheet_finish(const MeshContext *mesh, PaintContext sheet, float height, float translucence)
{
    sheet_finish_within(mesh, sheet, height, translucence, mesh->fragments->area);
}

void sheet_finish_within(const MeshContext *mesh, PaintContext sheet, float height,
                         float translucence, Rect window)
{
    Fragments *fragments = mesh->fragments;
    Resampler resampler;
    if (resampler_create(&resampler, mesh, sheet, height, rect_overlap(window, fragments->area))) {
        Rect area = resampler.area;
        int steps = fragment_height(resampler.height);
        fragments_touch(fragments, area);
        fragments->translucence = cover_of(translucence);
        for (int y = area.y; y < area.y + area.height; y++) {
            resample_row(&resampler, y);
            int32_t *heads = fragments_head(fragments, area.x, y);
            for (int x = 0; x < area.width; x++) {
                if (resampler.row[x] != 0) {
                    fragments_add(fragments, heads + x, resampler.row[x], steps);
                }
            }
        }
        if (mesh->shadows != NULL) {
            cast_sheet(mesh->shadows, &resampler);
        }
    }
    memory_free(resampler.row);
    canvas_free(&sheet.canvas);
}

void sheet_finish_on(const MeshContext *mesh, PaintContext sheet, float height, Canvas out)
{
    Resampler resampler;
    if (resampler_create(&resampler, mesh, sheet, height, out.area)) {
        Rect area = resampler.area;
        for (int y = area.y; y < area.y + area.height; y++) {
            resample_row(&resampler, y);
            memcpy(canvas_at(out, area.x, y), resampler.row, (size_t)area.width * sizeof(Pixel));
        }
    }
    memory_free(resampler.row);
    canvas_free(&sheet.canvas);
}

/* From the face's units to pixels. A face is small enough for perspective to be even over it. */
static Transform facet_transform(const MeshContext *mesh, Facet facet)
{
    Vec3 points[] = {facet.origin, vec3_along(facet.origin, facet.right, 1),
                     vec3_along(facet.origin, facet.down, 1)};
    Vec2 pixels[3];
    for (int i = 0; i < 3; i++) {
        pixels[i] = project(mesh->projection, vec3_plan(points[i]), mesh->base + points[i].z);
    }
    return (Transform){vec_sub(pixels[1], pixels[0]), vec_sub(pixels[2], pixels[0]), pixels[0]};
}

bool facet_shows(const MeshContext *mesh, Facet facet)
{
    Transform transform = facet_transform(mesh, facet);
    return vec_cross(transform.x, transform.y) > 1e-3f;
}

PaintContext print_begin(const MeshContext *mesh, Facet facet, Box box)
{
    Transform transform = facet_transform(mesh, facet);
    Rect area = rect_overlap(shape_area(shape_box(box, 0), transform, 1), mesh->fragments->area);
    return context_on(mesh, transform, facet_shows(mesh, facet) ? area : (Rect){0});
}

void print_finish(const MeshContext *mesh, PaintContext print, Facet facet)
{
    Rect area = print.canvas.area;
    Transform to_pixels = print.transform;
    float stretch = vec_cross(to_pixels.x, to_pixels.y);
    mesh_next_solid(mesh, vec3_plan(facet.origin));
    fragments_touch(mesh->fragments, area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Pixel pixel = *canvas_at(print.canvas, x, y);
            if (pixel == 0) {
                continue;
            }
            Vec2 offset = vec_sub(vec((float)x + 0.5f, (float)y + 0.5f), to_pixels.origin);
            float rise = (vec_cross(offset, to_pixels.y) * facet.right.z +
                          vec_cross(to_pixels.x, offset) * facet.down.z) /
                         stretch;
            fragments_add(mesh->fragments, fragments_head(mesh->fragments, x, y), pixel,
                          fragment_height(mesh->base + facet.origin.z + rise + PRINT_LIFT));
        }
    }
    canvas_free(&print.canvas);
}
