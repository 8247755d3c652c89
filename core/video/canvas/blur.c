/* Blur as repeated box filters, each a running sum. Sixteen lines of bytes are filtered side by
 * side: columns as they lie, and rows after turning them. */
#include <string.h>

#include "base/memory.h"
#include "video/canvas/canvas.h"

#define LINES 16
#define PASSES 3
/* Sums of up to 255 bytes fit sixteen bits. */
#define MAX_RADIUS 126
#define MAX_REACH (PASSES * MAX_RADIUS)

/* One byte from each line. */
typedef struct Slice {
    uint8_t bytes[LINES];
} Slice;

typedef struct Bytes {
    uint8_t *first;
    int width, height; /* in pixels */
    int depth;         /* bytes in a pixel */
    ptrdiff_t pitch;
} Bytes;

int blur_margin(float reach) { return ceili(clampf(reach, 0, MAX_REACH)); }

/* The input has radius + 1 clear slices on either side. */
static void box_filter(const Slice *restrict in, Slice *restrict out, int count, int radius)
{
    int taps = 2 * radius + 1;
    uint16_t share = (uint16_t)(65536 / taps + 1);
    uint16_t sums[LINES] = {0};
    for (int i = 0; i < radius; i++) {
        for (int line = 0; line < LINES; line++) {
            sums[line] += in[i].bytes[line];
        }
    }
    /* Starting each sum half a division up makes it round. */
    for (int line = 0; line < LINES; line++) {
        sums[line] += (uint16_t)radius;
    }
    for (int i = 0; i < count; i++) {
        const uint8_t *entering = in[i + radius].bytes;
        const uint8_t *leaving = in[i - radius - 1].bytes;
        for (int line = 0; line < LINES; line++) {
            sums[line] = (uint16_t)(sums[line] + entering[line] - leaving[line]);
            uint16_t mean = (uint16_t)(((uint32_t)sums[line] * share) >> 16);
            out[i].bytes[line] = (uint8_t)((int16_t)mean > 255 ? 255 : mean);
        }
    }
}

/* Filters from one buffer to the other and back, and returns the one that holds the result. */
static Slice *filter(Slice *from, Slice *to, int count, int reach)
{
    for (int pass = 0; pass < PASSES; pass++) {
        int radius = (reach + pass) / PASSES;
        if (radius > 0) {
            memset(from + count, 0, (radius + 1) * sizeof(Slice));
            box_filter(from, to, count, radius);
            Slice *filtered = to;
            to = from;
            from = filtered;
        }
    }
    return from;
}

static inline void copy_slice(void *to, const void *from, int lines)
{
    if (lines == LINES) {
        memcpy(to, from, LINES);
    } else {
        memcpy(to, from, lines);
    }
}

static void blur_columns(Bytes bytes, Slice *buffer, Slice *spare, int reach)
{
    int columns = bytes.width * bytes.depth;
    for (int x = 0; x < columns; x += LINES) {
        int lines = mini(LINES, columns - x);
        for (int y = 0; y < bytes.height; y++) {
            copy_slice(&buffer[y], bytes.first + y * bytes.pitch + x, lines);
        }
        const Slice *result = filter(buffer, spare, bytes.height, reach);
        for (int y = 0; y < bytes.height; y++) {
            copy_slice(bytes.first + y * bytes.pitch + x, &result[y], lines);
        }
    }
}

/* Inlined for each depth, so that a pixel moves in one instruction. */
static ALWAYS_INLINE void blur_rows(Bytes bytes, Slice *buffer, Slice *spare, int reach, int depth)
{
    for (int top = 0; top < bytes.height; top += LINES / depth) {
        int rows = mini(LINES / depth, bytes.height - top);
        for (int y = 0; y < rows; y++) {
            const uint8_t *row = bytes.first + (top + y) * bytes.pitch;
            for (int x = 0; x < bytes.width; x++) {
                memcpy(buffer[x].bytes + y * depth, row + x * depth, depth);
            }
        }
        const Slice *result = filter(buffer, spare, bytes.width, reach);
        for (int y = 0; y < rows; y++) {
            uint8_t *row = bytes.first + (top + y) * bytes.pitch;
            for (int x = 0; x < bytes.width; x++) {
                memcpy(row + x * depth, result[x].bytes + y * depth, depth);
            }
        }
    }
}

static void blur(Bytes bytes, float reach)
{
    int whole = roundi(clampf(reach, 0, MAX_REACH));
    if (whole == 0 || bytes.width <= 0 || bytes.height <= 0) {
        return;
    }
    int padding = whole / PASSES + 2;
    int length = maxi(bytes.width, bytes.height) + 2 * padding;
    Slice *memory = memory_zeroed(2 * (size_t)length, sizeof(Slice));
    if (!memory) {
        return;
    }
    Slice *buffer = memory + padding;
    blur_columns(bytes, buffer, buffer + length, whole);
    if (bytes.depth == 1) {
        blur_rows(bytes, buffer, buffer + length, whole, 1);
    } else {
        blur_rows(bytes, buffer, buffer + length, whole, sizeof(Pixel));
    }
    memory_free(memory);
}

void canvas_blur(Canvas canvas, float reach)
{
    blur((Bytes){(uint8_t *)canvas.pixels, canvas.area.width, canvas.area.height, sizeof(Pixel),
                 canvas.pitch * (ptrdiff_t)sizeof(Pixel)},
         reach);
}

void stencil_blur(Stencil stencil, float reach)
{
    blur((Bytes){stencil.cover, stencil.area.width, stencil.area.height, 1, stencil.pitch}, reach);
}
