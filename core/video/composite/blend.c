/* Blending eight pixels at a time, where the CPU can. What is left of a row goes the plain way. */
#include "video/composite/blend.h"

#include "video/composite/lanes.h"

#ifdef LANES_NAME

typedef struct Channels {
    Lanes red, green, blue;
} Channels;

static inline Channels split(Lanes pixels)
{
    return (Channels){(Lanes)((UnsignedLanes)pixels >> 11), (pixels >> 5) & 63, pixels & 31};
}

static inline Lanes join(Channels c)
{
    return (Lanes)((UnsignedLanes)c.red << 11) | c.green << 5 | c.blue;
}

static inline Channels add_patch(Channels sum, const int8_t *change, Lanes level)
{
    return (Channels){sum.red + lanes_load_signed_bytes(change) * level,
                      sum.green + lanes_load_signed_bytes(change + TILE_SIDE) * level,
                      sum.blue + lanes_load_signed_bytes(change + 2 * TILE_SIDE) * level};
}

static inline Lanes add_light(Lanes unlit, Channels sum)
{
    Channels c = split(unlit);
    return join((Channels){lanes_clamp(c.red + (sum.red >> 7), 31),
                           lanes_clamp(c.green + (sum.green >> 6), 63),
                           lanes_clamp(c.blue + (sum.blue >> 7), 31)});
}

void blend_light(uint16_t *out, int out_pitch, const uint16_t *unlit, int unlit_pitch,
                 const LitPatch *patches, int count)
{
    Lanes levels[MOST_PATCHES];
    const int8_t *changes[MOST_PATCHES];
    for (int i = 0; i < count; i++) {
        levels[i] = lanes_of(patches[i].level);
        changes[i] = (const int8_t *)patches[i].patch;
    }
    for (int y = 0; y < TILE_SIDE; y++, out += out_pitch, unlit += unlit_pitch) {
        Lanes dither = lanes_load(light_dither[y & 3]);
        Channels left = {dither, dither >> 1, dither};
        Channels right = left;
        for (int i = 0; i < count; i++) {
            const int8_t *row = changes[i] + y * 3 * TILE_SIDE;
            left = add_patch(left, row, levels[i]);
            right = add_patch(right, row + LANE_COUNT, levels[i]);
        }
        lanes_store(out, add_light(lanes_load(unlit), left));
        lanes_store(out + LANE_COUNT, add_light(lanes_load(unlit + LANE_COUNT), right));
    }
}

static inline bool all_clear(const uint8_t *alphas)
{
    uint64_t eight;
    memcpy(&eight, alphas, sizeof eight);
    return eight == 0;
}

static inline void mix(uint16_t *out, Channels over, Lanes alpha)
{
    Lanes weight = alpha + (alpha >> 7);
    Channels c = split(lanes_load(out));
    c.red += ((over.red - c.red) * weight + 128) >> 8;
    c.green += ((over.green - c.green) * weight + 128) >> 8;
    c.blue += ((over.blue - c.blue) * weight + 128) >> 8;
    lanes_store(out, join(c));
}

void blend_over(uint16_t *out, const uint16_t *colours, const uint8_t *alphas, int count)
{
    int i = 0;
    for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
        if (!all_clear(alphas + i)) {
            mix(out + i, split(lanes_load(colours + i)), lanes_load_bytes(alphas + i));
        }
    }
    if (i < count) {
        blend_over_plain(out + i, colours + i, alphas + i, count - i);
    }
}

void blend_tint(uint16_t *out, uint16_t colour, const uint8_t *alphas, int count)
{
    Channels over = split((Lanes)((UnsignedLanes){0} + colour));
    int i = 0;
    for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
        if (!all_clear(alphas + i)) {
            mix(out + i, over, lanes_load_bytes(alphas + i));
        }
    }
    if (i < count) {
        blend_tint_plain(out + i, colour, alphas + i, count - i);
    }
}

static inline Lanes weaken(Lanes alpha, Lanes share)
{
    return (Lanes)(((UnsignedLanes)alpha * (UnsignedLanes)share) >> 8);
}

static inline Lanes let_through(const uint8_t *heights, const uint8_t *hides, Lanes height)
{
    return 256 - (lanes_load_bytes(hides) & (lanes_load_bytes(heights) > height));
}

/* Inlined for each pair of choices, so that neither is made again for each pixel. */
static ALWAYS_INLINE void blit_rows(Blit blit, int width, bool tinted, bool veiled)
{
    Channels tint = split((Lanes)((UnsignedLanes){0} + blit.tint));
    Lanes opacity = lanes_of(blit.opacity);
    Lanes height = lanes_of(blit.height);
    for (int y = 0; y < blit.out.height; y++) {
        uint16_t *out = surface_row(blit.out, y);
        for (int x = 0; x < width; x += LANE_COUNT) {
            int from = y * blit.pitch + x;
            if (all_clear(blit.alphas + from)) {
                continue;
            }
            Lanes alpha = weaken(lanes_load_bytes(blit.alphas + from), opacity);
            if (veiled) {
                Occlusion over = occlusion_from(blit.occlusion, y * blit.occluder_pitch + x);
                alpha = weaken(alpha, let_through(over.heights[0], over.hides[0], height));
                alpha = weaken(alpha, let_through(over.heights[1], over.hides[1], height));
            }
            mix(out + x, tinted ? tint : split(lanes_load(blit.colours + from)), alpha);
        }
    }
}

void blend_blit(const Blit *blit)
{
    int width = blit->out.width - blit->out.width % LANE_COUNT;
    if (blit->colours == NULL && blit->veiled) {
        blit_rows(*blit, width, true, true);
    } else if (blit->colours == NULL) {
        blit_rows(*blit, width, true, false);
    } else if (blit->veiled) {
        blit_rows(*blit, width, false, true);
    } else {
        blit_rows(*blit, width, false, false);
    }
    if (width < blit->out.width) {
        blend_blit_plain(blit, width);
    }
}

const char *blend_instructions(void) { return LANES_NAME; }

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

const char *blend_instructions(void) { return "plain C"; }

#endif
