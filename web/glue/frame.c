/* Converts only the pixels that differ from the last picture's, which in most frames are few. */
#include "glue/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/vec.h"

/* Pixels are compared in runs of this many. */
#define RUN 32

void frame_free(Frame *frame)
{
    free(frame->rgba);
    free(frame->last);
    *frame = (Frame){0};
}

static bool resize(Frame *frame, int width, int height)
{
    frame_free(frame);
    size_t count = (size_t)width * (size_t)height;
    frame->rgba = malloc(count * sizeof *frame->rgba);
    frame->last = malloc(count * sizeof *frame->last);
    if (!frame->rgba || !frame->last) {
        frame_free(frame);
        return false;
    }
    frame->width = width;
    frame->height = height;
    return true;
}

/* With no branch in it and a fixed count, this compiles to vector instructions. memcmp does not. */
static bool run_differs(const uint16_t *a, const uint16_t *b)
{
    uint16_t difference = 0;
    for (int i = 0; i < RUN; i++) {
        difference |= a[i] ^ b[i];
    }
    return difference != 0;
}

static void convert(const uint16_t *restrict pixels, uint16_t *restrict last,
                    uint32_t *restrict rgba, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t pixel = last[i] = pixels[i];
        uint32_t red_blue = (pixel >> 8 & 0xf8) | (pixel << 19 & 0xf80000);
        uint32_t green = pixel << 5 & 0xfc00;
        /* Each channel's top bits fill its low ones, so that white stays white. */
        rgba[i] = 0xff000000 | red_blue | (red_blue >> 5 & 0x070007) | green | (green >> 6 & 0x300);
    }
}

static FrameArea update_band(Frame *frame, OutlanePicture picture, int top, int bottom, bool whole)
{
    int left = frame->width;
    int right = 0;
    for (int y = top; y < bottom; y++) {
        const uint16_t *pixels = picture.pixels + y * picture.pitch;
        uint16_t *last = frame->last + y * frame->width;
        for (int x = 0; x < frame->width; x += RUN) {
            int count = mini(RUN, frame->width - x);
            if (whole || (count == RUN ? run_differs(pixels + x, last + x)
                                       : memcmp(pixels + x, last + x, count * sizeof *last) != 0)) {
                convert(pixels + x, last + x, frame->rgba + y * frame->width + x, count);
                left = mini(left, x);
                right = maxi(right, x + count);
            }
        }
    }
    return (FrameArea){left, top, right - left, bottom - top};
}

void frame_update(Frame *frame, OutlanePicture picture)
{
    bool resized = picture.width != frame->width || picture.height != frame->height;
    frame->change_count = 0;
    if (resized && !resize(frame, picture.width, picture.height)) {
        return;
    }
    for (int band = 0; band < FRAME_BANDS; band++) {
        int top = band * frame->height / FRAME_BANDS;
        int bottom = (band + 1) * frame->height / FRAME_BANDS;
        FrameArea area = update_band(frame, picture, top, bottom, resized);
        if (area.width > 0) {
            frame->changes[frame->change_count++] = area;
        }
    }
}
