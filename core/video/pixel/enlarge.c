/* Repeats each pixel across, then copies the row down. */
#include "video/pixel/enlarge.h"

#include <string.h>

#include "base/simd.h"

/* Writes count pixels of an enlarged row, from its pixel `first`. */
static void enlarge_row(uint16_t *out, const uint16_t *row, int first, int count, int scale)
{
    int done = 0;
    for (; done < count && (first + done) % scale != 0; done++) {
        out[done] = row[first / scale];
    }
    /* A vector store may run past the pixel's own width; the next pixel overwrites the excess. */
    const uint16_t *from = row + (first + done) / scale;
    if (scale <= LANES_16) {
#pragma GCC unroll 4
        for (int stores = (count - LANES_16 - done) / scale; stores > 0; stores--, done += scale) {
            U16x8 copies = (U16x8){0} + *from++;
            memcpy(out + done, &copies, sizeof copies);
        }
    }
    for (; done + scale + LANES_16 <= count; done += scale) {
        U16x8 copies = (U16x8){0} + *from++;
        for (int i = 0; i < scale; i += LANES_16) {
            memcpy(out + done + i, &copies, sizeof copies);
        }
    }
    for (; done < count; from++) {
        for (int end = mini(done + scale, count); done < end; done++) {
            out[done] = *from;
        }
    }
}

void enlarge(Surface picture, int scale, Surface out, int x, int y)
{
    for (int row = 0; row < out.height; row++) {
        if (row > 0 && (y + row) % scale != 0) {
            memcpy(surface_row(out, row), surface_row(out, row - 1), out.width * sizeof(uint16_t));
        } else {
            enlarge_row(surface_row(out, row), surface_row(picture, (y + row) / scale), x,
                        out.width, scale);
        }
    }
}
