/* Blends one pixel at a time: the reference that the SIMD forms must match. */
#include "video/composite/blend.h"

const int16_t light_dither[4][8] = {{124, 60, 92, 28, 124, 60, 92, 28},
                                    {12, 76, 44, 108, 12, 76, 44, 108},
                                    {84, 20, 116, 52, 84, 20, 116, 52},
                                    {36, 100, 4, 68, 36, 100, 4, 68}};

/* Division by a power of two that rounds down, as the SIMD forms' shifts do. */
static int shift_down(int value, int bits) { return ((value + 65536) >> bits) - (65536 >> bits); }

void blend_light_plain(uint16_t *out, int out_pitch, const uint16_t *unlit, int unlit_pitch,
                       const LitPatch *patches, int count)
{
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            int dither = light_dither[y & 3][x & 7];
            int sums[3] = {dither, dither >> 1, dither};
            for (int i = 0; i < count; i++) {
                for (int channel = 0; channel < 3; channel++) {
                    sums[channel] += patches[i].patch->change[y][channel][x] * patches[i].level;
                }
            }
            int pixel = unlit[y * unlit_pitch + x];
            int red = clampi((pixel >> 11) + shift_down(sums[0], 7), 0, 31);
            int green = clampi(((pixel >> 5) & 63) + shift_down(sums[1], 6), 0, 63);
            int blue = clampi((pixel & 31) + shift_down(sums[2], 7), 0, 31);
            out[y * out_pitch + x] = (uint16_t)(red << 11 | green << 5 | blue);
        }
    }
}

static int mix_channel(int under, int over, int weight)
{
    return under + shift_down((over - under) * weight + 128, 8);
}

static uint16_t mix(int under, int over, int alpha)
{
    int weight = alpha + (alpha >> 7);
    return (uint16_t)(mix_channel(under >> 11, over >> 11, weight) << 11 |
                      mix_channel((under >> 5) & 63, (over >> 5) & 63, weight) << 5 |
                      mix_channel(under & 31, over & 31, weight));
}

void blend_over_plain(uint16_t *out, const uint16_t *colours, const uint8_t *alphas, int count)
{
    for (int i = 0; i < count; i++) {
        out[i] = mix(out[i], colours[i], alphas[i]);
    }
}

void blend_tint_plain(uint16_t *out, uint16_t colour, const uint8_t *alphas, int count)
{
    for (int i = 0; i < count; i++) {
        out[i] = mix(out[i], colour, alphas[i]);
    }
}

void blend_blit_plain(const Blit *blit, int first)
{
    for (int y = 0; y < blit->out.height; y++) {
        uint16_t *out = surface_row(blit->out, y);
        for (int x = first; x < blit->out.width; x++) {
            int alpha = (blit->alphas[y * blit->pitch + x] * blit->opacity) >> 8;
            for (int layer = 0; blit->occluded && layer < 2; layer++) {
                int index = y * blit->occluder_pitch + x;
                if (blit->occlusion.heights[layer][index] > blit_height(blit, y)) {
                    alpha = (alpha * (256 - blit->occlusion.opacities[layer][index])) >> 8;
                }
            }
            out[x] =
                mix(out[x], blit->colours ? blit->colours[y * blit->pitch + x] : blit->tint, alpha);
        }
    }
}
