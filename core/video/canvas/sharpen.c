#include "video/canvas/sharpen.h"

#include <string.h>

#include "base/memory.h"

/* The weight is in 1024ths of the difference from the sum of the neighbours. */
static Pixel sharpened(Pixel pixel, const Pixel neighbours[4], int weight)
{
    Pixel result = pixel & 255;
    for (int shift = 8; shift < 32; shift += 8) {
        int own = (int)(pixel >> shift & 255);
        int difference = 4 * own;
        for (int i = 0; i < 4; i++) {
            difference -= (int)(neighbours[i] >> shift & 255);
        }
        result |= (Pixel)clampi(own + difference * weight / 1024, 0, 255) << shift;
    }
    return result;
}

void canvas_sharpen(Canvas canvas, float amount)
{
    Rect area = canvas.area;
    size_t row_size = (size_t)area.width * sizeof(Pixel);
    /* The row above, as it was before it was sharpened. */
    Pixel *above = amount > 0 && !rect_empty(area) ? memory_alloc(row_size) : NULL;
    if (above == NULL) {
        return;
    }
    memcpy(above, canvas.pixels, row_size);
    int weight = roundi(256 * amount);
    for (int y = area.y + 1; y < area.y + area.height - 1; y++) {
        Pixel *row = canvas_at(canvas, area.x, y);
        Pixel left = row[0];
        for (int x = 1; x < area.width - 1; x++) {
            const Pixel neighbours[] = {left, row[x + 1], above[x], row[x + canvas.pitch]};
            left = above[x] = row[x];
            row[x] = sharpened(row[x], neighbours, weight);
        }
    }
    memory_free(above);
}
