/* Blends eight pixels at a time if the CPU has SIMD. blend_plain.c does the rest of each row. */
#include "video/composite/blend.h"

#include "base/simd.h"

#if HAS_SIMD

typedef struct Channels {
    I16x8 red, green, blue;
} Channels;

static inline Channels split(I16x8 pixels)
{
    return (Channels){(I16x8)((U16x8)pixels >> 11), (pixels >> 5) & 63, pixels & 31};
}

static inline I16x8 join(Channels c) { return (I16x8)((U16x8)c.red << 11) | c.green << 5 | c.blue; }

static inline Channels add_patch(Channels sum, const int8_t *change, I16x8 level)
{
    return (Channels){sum.red + i16x8_load_i8(change) * level,
                      sum.green + i16x8_load_i8(change + TILE_SIDE) * level,
                      sum.blue + i16x8_load_i8(change + 2 * TILE_SIDE) * level};
}

static inline I16x8 add_light(I16x8 unlit, Channels sum)
{
    Channels c = split(unlit);
    return join((Channels){i16x8_clamp(c.red + (sum.red >> 7), 31),
                           i16x8_clamp(c.green + (sum.green >> 6), 63),
                           i16x8_clamp(c.blue + (sum.blue >> 7), 31)});
}

void blend_light(uint16_t *out, int out_pitch, const uint16_t *unlit, int unlit_pitch,
                 const LitPatch *patches, int count)
{
    I16x8 levels[MOST_PATCHES];
    const int8_t *changes[MOST_PATCHES];
    for (int i = 0; i < count; i++) {
        levels[i] = i16x8_of(patches[i].level);
        changes[i] = (const int8_t *)patches[i].patch;
    }
    for (int y = 0; y < TILE_SIDE; y++, out += out_pitch, unlit += unlit_pitch) {
        I16x8 dither = i16x8_load(light_dither[y & 3]);
        Channels left = {dither, dither >> 1, dither};
        Channels right = left;
        for (int i = 0; i < count; i++) {
            const int8_t *row = changes[i] + y * 3 * TILE_SIDE;
            left = add_patch(left, row, levels[i]);
            right = add_patch(right, row + LANES_16, levels[i]);
        }
        i16x8_store(out, add_light(i16x8_load(unlit), left));
        i16x8_store(out + LANES_16, add_light(i16x8_load(unlit + LANES_16), right));
    }
}

static inline bool all_clear(const uint8_t *alphas)
{
    uint64_t eight;
    memcpy(&eight, alphas, sizeof eight);
    return eight == 0;
}

static inline void mix(uint16_t *out, Channels over, I16x8 alpha)
{
    I16x8 weight = alpha + (alpha >> 7);
    Channels c = split(i16x8_load(out));
    c.red += ((over.red - c.red) * weight + 128) >> 8;
    c.green += ((over.green - c.green) * weight + 128) >> 8;
    c.blue += ((over.blue - c.blue) * weight + 128) >> 8;
    i16x8_store(out, join(c));
}

void blend_over(uint16_t *out, const uint16_t *colours, const uint8_t *alphas, int count)
{
    int i = 0;
    for (; i + LANES_16 <= count; i += LANES_16) {
        if (!all_clear(alphas + i)) {
            mix(out + i, split(i16x8_load(colours + i)), i16x8_load_u8(alphas + i));
        }
    }
    if (i < count) {
        blend_over_plain(out + i, colours + i, alphas + i, count - i);
    }
}

void blend_tint(uint16_t *out, uint16_t colour, const uint8_t *alphas, int count)
{
    Channels over = split((I16x8)((U16x8){0} + colour));
    int i = 0;
    for (; i + LANES_16 <= count; i += LANES_16) {
        if (!all_clear(alphas + i)) {
            mix(out + i, over, i16x8_load_u8(alphas + i));
        }
    }
    if (i < count) {
        blend_tint_plain(out + i, colour, alphas + i, count - i);
    }
}

static inline I16x8 weaken(I16x8 alpha, I16x8 share)
{
    return (I16x8)(((U16x8)alpha * (U16x8)share) >> 8);
}

static inline I16x8 let_through(const uint8_t *heights, const uint8_t *opacities, I16x8 height)
{
    return 256 - (i16x8_load_u8(opacities) & (i16x8_load_u8(heights) > height));
}

/* Inlined for each pair of choices, so that neither is made again for each pixel. */
static ALWAYS_INLINE void blit_rows(Blit blit, int width, bool tinted, bool occluded)
{
    Channels tint = split((I16x8)((U16x8){0} + blit.tint));
    I16x8 opacity = i16x8_of(blit.opacity);
    for (int y = 0; y < blit.out.height; y++) {
        uint16_t *out = surface_row(blit.out, y);
        I16x8 height = i16x8_of(blit_height(&blit, y));
        for (int x = 0; x < width; x += LANES_16) {
            int from = y * blit.pitch + x;
            if (all_clear(blit.alphas + from)) {
                continue;
            }
            I16x8 alpha = weaken(i16x8_load_u8(blit.alphas + from), opacity);
            if (occluded) {
                Occlusion over = occlusion_from(blit.occlusion, y * blit.occluder_pitch + x);
                alpha = weaken(alpha, let_through(over.heights[0], over.opacities[0], height));
                alpha = weaken(alpha, let_through(over.heights[1], over.opacities[1], height));
            }
            mix(out + x, tinted ? tint : split(i16x8_load(blit.colours + from)), alpha);
        }
    }
}

void blend_blit(const Blit *blit)
{
    int width = blit->out.width - blit->out.width % LANES_16;
    if (blit->colours == NULL && blit->occluded) {
        blit_rows(*blit, width, true, true);
    } else if (blit->colours == NULL) {
        blit_rows(*blit, width, true, false);
    } else if (blit->occluded) {
        blit_rows(*blit, width, false, true);
    } else {
        blit_rows(*blit, width, false, false);
    }
    if (width < blit->out.width) {
        blend_blit_plain(blit, width);
    }
}

#else

void blend_light(uint16_t *out, int out_pitch, const uint16_t *unlit, int unlit_pitch,
                 const LitPatch *patches, int count)
{
    blend_light_plain(out, out_pitch, unlit, unlit_pitch, patches, count);
}

void blend_over(uint16_t *out, const uint16_t *colours, const uint8_t *alphas, int count)
{
    blend_over_plain(out, colours, alphas, count);
}

void blend_tint(uint16_t *out, uint16_t colour, const uint8_t *alphas, int count)
{
    blend_tint_plain(out, colour, alphas, count);
}

void blend_blit(const Blit *blit) { blend_blit_plain(blit, 0); }

#endif
