/* Creates, crops, combines and converts canvases and stencils. */
#include <string.h>

#include "base/memory.h"
#include "base/simd.h"
#include "video/canvas/blend.h"
#include "video/canvas/raster.h"

/* Zeroed memory for an area, which becomes empty if there is none. Returns false on failure. */
static bool allocate(void **memory, Rect *area, size_t pixel_size)
{
    bool empty = rect_empty(*area);
    bool fits = area->width <= CANVAS_MAX_SIDE && area->height <= CANVAS_MAX_SIDE;
    *memory = !empty && fits ? memory_zeroed((size_t)area->width * area->height, pixel_size) : NULL;
    if (!*memory) {
        area->width = area->height = 0;
    }
    return *memory || empty;
}

bool canvas_create(Canvas *canvas, Rect area)
{
    void *memory = NULL;
    bool made = allocate(&memory, &area, sizeof(Pixel));
    *canvas = (Canvas){memory, area, area.width};
    return made;
}

bool stencil_create(Stencil *stencil, Rect area)
{
    void *memory = NULL;
    bool made = allocate(&memory, &area, 1);
    *stencil = (Stencil){memory, area, area.width};
    return made;
}

void canvas_free(Canvas *canvas)
{
    memory_free(canvas->pixels);
    *canvas = (Canvas){0};
}

void stencil_free(Stencil *stencil)
{
    memory_free(stencil->cover);
    *stencil = (Stencil){0};
}

Canvas canvas_part(Canvas canvas, Rect area)
{
    area = rect_overlap(canvas.area, area);
    return rect_empty(area) ? (Canvas){0}
                            : (Canvas){canvas_at(canvas, area.x, area.y), area, canvas.pitch};
}

Stencil stencil_part(Stencil stencil, Rect area)
{
    area = rect_overlap(stencil.area, area);
    return rect_empty(area) ? (Stencil){0}
                            : (Stencil){stencil_at(stencil, area.x, area.y), area, stencil.pitch};
}

static Pixel *canvas_row(Canvas canvas, int row)
{
    return canvas.pixels + (ptrdiff_t)row * canvas.pitch;
}

static uint8_t *stencil_row(Stencil stencil, int row)
{
    return stencil.cover + (ptrdiff_t)row * stencil.pitch;
}

void canvas_clear(Canvas canvas, Colour colour)
{
    Pixel pixel = pixel_of(colour);
    for (int x = 0; x < canvas.area.width; x++) {
        canvas.pixels[x] = pixel;
    }
    for (int y = 1; y < canvas.area.height; y++) {
        memcpy(canvas_row(canvas, y), canvas.pixels, canvas.area.width * sizeof(Pixel));
    }
}

void stencil_clear(Stencil stencil, uint8_t cover)
{
    for (int y = 0; y < stencil.area.height; y++) {
        memset(stencil_row(stencil, y), cover, stencil.area.width);
    }
}

static void add_span(void *context, int x, int y, int count, const uint8_t *cover)
{
    uint8_t *row = stencil_at(*(const Stencil *)context, x, y);
    if (!cover) {
        memset(row, 255, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        row[i] += cover_times(255 - row[i], cover[i]);
    }
}

void stencil_draw(Stencil stencil, Transform transform, Shape shape)
{
    shape_scan(shape, transform, stencil.area, add_span, &stencil);
}

void stencil_intersect(Stencil stencil, Stencil other)
{
    Rect shared = rect_overlap(stencil.area, other.area);
    for (int y = stencil.area.y; y < stencil.area.y + stencil.area.height; y++) {
        uint8_t *row = stencil_at(stencil, stencil.area.x, y);
        if (rect_empty(shared) || y < shared.y || y >= shared.y + shared.height) {
            memset(row, 0, stencil.area.width);
            continue;
        }
        int before = shared.x - stencil.area.x;
        const uint8_t *keep = stencil_at(other, shared.x, y);
        memset(row, 0, before);
        for (int x = 0; x < shared.width; x++) {
            row[before + x] = cover_times(row[before + x], keep[x]);
        }
        memset(row + before + shared.width, 0, stencil.area.width - before - shared.width);
    }
}

bool stencil_of_shape(Stencil *stencil, Rect within, Transform transform, Shape shape, float reach)
{
    /* What lies just outside still blurs inward. */
    int margin = blur_margin(reach);
    Rect wanted = rect_widened(within, margin);
    if (!stencil_create(stencil, rect_overlap(wanted, shape_area(shape, transform, margin)))) {
        return false;
    }
    stencil_draw(*stencil, transform, shape);
    stencil_blur(*stencil, reach);
    return true;
}

bool stencil_of_canvas(Stencil *stencil, Canvas canvas)
{
    bool made = stencil_create(stencil, canvas.area);
    for (int y = 0; y < stencil->area.height; y++) {
        const Pixel *pixels = canvas_row(canvas, y);
        uint8_t *row = stencil_row(*stencil, y);
        for (int x = 0; x < stencil->area.width; x++) {
            row[x] = (uint8_t)colour_alpha(pixels[x]);
        }
    }
    return made;
}

/* The threshold, 0 to 255, says how much of a level must be left over for it to round up. */
static inline U32x4 dithered(U32x4 values, uint32_t most, U32x4 thresholds)
{
    U32x4 scaled = (values & 255) * most;
    return (scaled + (scaled >> 8) + thresholds) >> 8;
}

static ALWAYS_INLINE void store_565(uint16_t *out, const Pixel *from, U32x4 thresholds, int count)
{
    typedef uint16_t U16x4 __attribute__((vector_size(8)));
    U32x4 pixels = {0};
    memcpy(&pixels, from, count * sizeof *from);
    U32x4 packed = dithered(pixels >> 24, 31, thresholds) << 11 |
                   dithered(pixels >> 16, 63, thresholds) << 5 |
                   dithered(pixels >> 8, 31, thresholds);
    U16x4 narrow = __builtin_convertvector(packed, U16x4);
    memcpy(out, &narrow, count * sizeof *out);
}

void canvas_to_565(Canvas canvas, Surface out)
{
    static const uint8_t bayer[4][4] = {
        {8, 136, 40, 168}, {200, 72, 232, 104}, {56, 184, 24, 152}, {248, 120, 216, 88}};
    int width = mini(canvas.area.width, out.width);
    for (int y = 0; y < mini(canvas.area.height, out.height); y++) {
        const Pixel *pixels = canvas_row(canvas, y);
        uint16_t *row = surface_row(out, y);
        U32x4 thresholds = {0};
        for (int i = 0; i < LANES_32; i++) {
            thresholds[i] =
                bayer[(unsigned)(canvas.area.y + y) % 4][(unsigned)(canvas.area.x + i) % 4];
        }
        int x = 0;
        for (; x + LANES_32 <= width; x += LANES_32) {
            store_565(row + x, pixels + x, thresholds, LANES_32);
        }
        if (x < width) {
            store_565(row + x, pixels + x, thresholds, width - x);
        }
    }
}
