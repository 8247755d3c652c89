/* Four pixels at once, as an F32x4 for each channel, from 0 to 255 and premultiplied. */
#ifndef OUTLANE_VIDEO_PAINT_COLOURS_H
#define OUTLANE_VIDEO_PAINT_COLOURS_H

#include "base/simd.h"
#include "video/canvas/canvas.h"
#include "video/composite/occlusion.h"

typedef struct Rgba4 {
    F32x4 red, green, blue, alpha;
} Rgba4;

/* Up to four of a row's remaining pixels. Those past its end are clear. */
static inline U32x4 pixels_load(const Pixel *from, int remaining)
{
    U32x4 pixels = {0};
    if (remaining >= LANES_32) {
        memcpy(&pixels, from, sizeof pixels);
        return pixels;
    }
    return (U32x4){from[0], remaining > 1 ? from[1] : 0, remaining > 2 ? from[2] : 0, 0};
}

static inline void pixels_store(Pixel *to, U32x4 pixels, int remaining)
{
    if (remaining >= LANES_32) {
        memcpy(to, &pixels, sizeof pixels);
        return;
    }
    for (int i = 0; i < remaining; i++) {
        to[i] = pixels[i];
    }
}

static inline Rgba4 rgba4_unpack(U32x4 pixels)
{
    return (Rgba4){f32x4_from_i32((I32x4)(pixels >> 24)),
                   f32x4_from_i32((I32x4)(pixels >> 16) & 255),
                   f32x4_from_i32((I32x4)(pixels >> 8) & 255), f32x4_from_i32((I32x4)pixels & 255)};
}

static inline U32x4 channel_bits(F32x4 channel, F32x4 most)
{
    return (U32x4)f32x4_to_i32(f32x4_min(channel, most) + 0.5f);
}

/* No channel may be negative. Each is held to the alpha, unless the pixels are of a bare floor. */
static inline U32x4 rgba4_pack_on(Rgba4 c, bool bare_floor)
{
    F32x4 most = bare_floor ? f32x4_of(255) : f32x4_min(c.alpha, f32x4_of(255));
    return channel_bits(c.red, most) << 24 | channel_bits(c.green, most) << 16 |
           channel_bits(c.blue, most) << 8 | channel_bits(c.alpha, most);
}

static inline U32x4 rgba4_pack(Rgba4 c) { return rgba4_pack_on(c, false); }

/* How visible, from 0 to 1, something at a height is under the occluders of four pixels. */
static inline F32x4 occlusion_visibility(Occlusion occlusion, int height)
{
    F32x4 open = f32x4_of(1);
    for (int layer = 0; layer < 2; layer++) {
        I32x4 above = f32x4_load_u8(occlusion.heights[layer]) > (float)height;
        open *=
            1 - f32x4_select(above, f32x4_load_u8(occlusion.opacities[layer]) / 255, f32x4_of(0));
    }
    return open;
}

#endif
