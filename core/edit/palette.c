/* Colours are reduced by k-means, starting from colours that lie far apart. */
#include "edit/palette.h"

#include <limits.h>

#define ROUNDS 8
#define MOST_SAMPLES 20000
#define CHANNELS 4

int palette_find(const PixelPalette *palette, Colour colour)
{
    for (int i = 0; i < palette->count; i++) {
        if (palette->colours[i] == colour) {
            return i;
        }
    }
    return NONE;
}

bool palette_add(PixelPalette *palette, const Colour *pixels, int count)
{
    int before = palette->count;
    for (int i = 0; i < count; i++) {
        if (colour_alpha(pixels[i]) == 0 || palette_find(palette, pixels[i]) != NONE) {
            continue;
        }
        if (palette->count == PALETTE_SIZE) {
            palette->count = before;
            return false;
        }
        palette->colours[palette->count++] = pixels[i];
    }
    return true;
}

static int channel_of(Colour colour, int channel)
{
    return (int)(colour >> (24 - 8 * channel) & 255);
}

/* Of the nearest colour, whose distance it gives too. The eye is keenest for green. */
static int nearest(const PixelPalette *palette, Colour colour, int *least)
{
    static const int weights[CHANNELS] = {3, 4, 2, 6};
    int best = 0;
    *least = INT_MAX;
    for (int i = 0; i < palette->count; i++) {
        int distance = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int difference = channel_of(colour, channel) - channel_of(palette->colours[i], channel);
            distance += weights[channel] * difference * difference;
        }
        best = distance < *least ? i : best;
        *least = mini(distance, *least);
    }
    return best;
}

static void add_farthest(PixelPalette *palette, const Colour *pixels, int count, int stride)
{
    Colour farthest = 255;
    int greatest = -1;
    for (int i = 0; i < count; i += stride) {
        int distance = 0;
        nearest(palette, pixels[i], &distance);
        if (colour_alpha(pixels[i]) > 0 && distance > greatest) {
            farthest = pixels[i];
            greatest = distance;
        }
    }
    palette->colours[palette->count++] = farthest;
}

static void move_to_means(PixelPalette *palette, const Colour *pixels, int count, int stride)
{
    int sums[PALETTE_SIZE][CHANNELS] = {{0}};
    int members[PALETTE_SIZE] = {0};
    for (int i = 0; i < count; i += stride) {
        if (colour_alpha(pixels[i]) > 0) {
            int index = nearest(palette, pixels[i], &(int){0});
            members[index]++;
            for (int channel = 0; channel < CHANNELS; channel++) {
                sums[index][channel] += channel_of(pixels[i], channel);
            }
        }
    }
    for (int i = 0; i < palette->count; i++) {
        for (int channel = 0; members[i] > 0 && channel < CHANNELS; channel++) {
            int mean = (sums[i][channel] + members[i] / 2) / members[i];
            palette->colours[i] = palette->colours[i] << 8 | (Colour)mean;
        }
    }
}

void palette_reduce(Colour *pixels, int count)
{
    PixelPalette palette = {0};
    /* Odd, so that it does not keep to a few columns. */
    int stride = count / MOST_SAMPLES | 1;
    while (palette.count < PALETTE_SIZE) {
        add_farthest(&palette, pixels, count, stride);
    }
    for (int round = 0; round < ROUNDS; round++) {
        move_to_means(&palette, pixels, count, stride);
    }
    for (int i = 0; i < count; i++) {
        pixels[i] = colour_alpha(pixels[i]) > 0
                        ? palette.colours[nearest(&palette, pixels[i], &(int){0})]
                        : 0;
    }
}
