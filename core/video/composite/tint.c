/* Tints eight pixels at a time, in the compiler's portable vectors. */
#include "video/composite/tint.h"

#include "base/simd.h"

/* A pixel is spared in full once lamps have changed it by about an eighth of its range. The least
   changes are only dither. */
#define GLOW_FROM 2
#define GLOW_STEEPNESS 6

/* A Tint for the channels of RGB565, in 128ths. */
typedef struct Factors {
    I16x8 gain[3], lift[3];
} Factors;

static const int greatest[3] = {31, 63, 31};

static inline I16x8 red_of(I16x8 pixels) { return (I16x8)((U16x8)pixels >> 11); }
static inline I16x8 green_of(I16x8 pixels) { return (pixels >> 5) & 63; }
static inline I16x8 blue_of(I16x8 pixels) { return pixels & 31; }

static inline I16x8 distance(I16x8 a, I16x8 b) { return i16x8_max(a - b, b - a); }

void tint_measure_glow(TileGlow *glow, const uint16_t *lit, const uint16_t *unlit, int pitch)
{
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x += LANES_16) {
            I16x8 a = i16x8_load(lit + y * pitch + x);
            I16x8 b = i16x8_load(unlit + y * pitch + x);
            I16x8 change = distance(red_of(a), red_of(b)) + distance(blue_of(a), blue_of(b));
            change += change + distance(green_of(a), green_of(b));
            I16x8 level = i16x8_clamp((change - GLOW_FROM) * GLOW_STEEPNESS, FULL_GAIN);
            i16x8_store(&glow->levels[y][x], level);
        }
    }
}

static ALWAYS_INLINE Factors factors_of(Tint tint)
{
    Factors factors;
    for (int i = 0; i < 3; i++) {
        factors.gain[i] = i16x8_of(tint_gain(tint, i));
        factors.lift[i] = i16x8_of(tint.lift[i] * greatest[i] / 2);
    }
    return factors;
}

static inline I16x8 tinted(I16x8 channel, I16x8 gain, I16x8 lift, int most)
{
    return i16x8_min((channel * gain + lift) >> 7, i16x8_of(most));
}

static ALWAYS_INLINE I16x8 tint_eight(I16x8 pixels, Factors factors, I16x8 dither)
{
    I16x8 red = tinted(red_of(pixels), factors.gain[0], factors.lift[0] + dither, 31);
    I16x8 green = tinted(green_of(pixels), factors.gain[1], factors.lift[1] + dither, 63);
    I16x8 blue = tinted(blue_of(pixels), factors.gain[2], factors.lift[2] + dither, 31);
    return (I16x8)((U16x8)red << 11) | green << 5 | blue;
}

static ALWAYS_INLINE Factors spared(Factors factors, const int16_t *levels, int x)
{
    if (levels) {
        I16x8 level = i16x8_load(levels + x);
        factors.gain[0] += ((FULL_GAIN - factors.gain[0]) * level) >> 7;
        factors.gain[1] += ((FULL_GAIN - factors.gain[1]) * level) >> 7;
        factors.gain[2] += ((FULL_GAIN - factors.gain[2]) * level) >> 7;
    }
    return factors;
}

static ALWAYS_INLINE void tint_rows(uint16_t *out, const uint16_t *from, int pitch, Factors factors,
                                    const TileGlow *glow)
{
    for (int y = 0; y < TILE_SIDE; y++, out += pitch, from += pitch) {
        /* Two rows on, so that it does not add up with the light's own dither. */
        I16x8 dither = i16x8_load(light_dither[(y + 2) & 3]);
        const int16_t *levels = glow ? glow->levels[y] : NULL;
        i16x8_store(out, tint_eight(i16x8_load(from), spared(factors, levels, 0), dither));
        i16x8_store(out + LANES_16, tint_eight(i16x8_load(from + LANES_16),
                                               spared(factors, levels, LANES_16), dither));
    }
}

void tint_tile(uint16_t *out, const uint16_t *from, int pitch, Tint tint, const TileGlow *glow)
{
    if (glow) {
        tint_rows(out, from, pitch, factors_of(tint), glow);
    } else {
        tint_rows(out, from, pitch, factors_of(tint), NULL);
    }
}

void tint_row(uint16_t *row, int count, Tint tint)
{
    Factors factors = factors_of(tint);
    I16x8 rounding = i16x8_of(FULL_GAIN / 2);
    int x = 0;
    for (; x + LANES_16 <= count; x += LANES_16) {
        i16x8_store(row + x, tint_eight(i16x8_load(row + x), factors, rounding));
    }
    I16x8 rest = {0};
    memcpy(&rest, row + x, (size_t)(count - x) * sizeof *row);
    rest = tint_eight(rest, factors, rounding);
    memcpy(row + x, &rest, (size_t)(count - x) * sizeof *row);
}

Colour tint_colour(Colour colour, Tint tint)
{
    return colour_of(
        mini(colour_red(colour) * tint_gain(tint, 0) / FULL_GAIN + tint.lift[0], 255),
        mini(colour_green(colour) * tint_gain(tint, 1) / FULL_GAIN + tint.lift[1], 255),
        mini(colour_blue(colour) * tint_gain(tint, 2) / FULL_GAIN + tint.lift[2], 255),
        colour_alpha(colour));
}

void channels_take_hue(int channels[3], Colour hue)
{
    int least = mini(mini(channels[0], channels[1]), channels[2]);
    int range = maxi(maxi(channels[0], channels[1]), channels[2]) - least;
    channels[0] = least + (range * colour_red(hue) >> 8);
    channels[1] = least + (range * colour_green(hue) >> 8);
    channels[2] = least + (range * colour_blue(hue) >> 8);
}
