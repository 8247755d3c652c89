/* Samples a disc's face for each pixel, between its four nearest texels. */
#include "video/composite/turntable.h"

#include "base/maths.h"

#define CHANNELS 0x07e0f81fU
/* In each channel, once it has been multiplied by 32. */
#define HALVES 0x02008010U
/* The bit above red and above blue, and the one above green. */
#define RED_BLUE_CARRY 0x00010020U
#define GREEN_CARRY 0x08000000U
#define ONE_TEXEL 65536
/* In turns a second. */
#define FAST_TURNING 1.0f

bool turntable_turn(Turntable *turntable, float turns, float turns_a_second)
{
    bool fast = fabsf(turns_a_second) > FAST_TURNING;
    if (turns == turntable->turns && fast == turntable->fast) {
        return false;
    }
    turntable->fast = fast;
    turntable->turns = turns;
    turntable->across = vec_turn(vec(1, 0), -360 * turns);
    return true;
}

/* The share is of 32. */
static inline uint32_t mix(uint32_t a, uint32_t b, uint32_t share)
{
    return (a * 32 + (b - a) * share + HALVES) >> 5 & CHANNELS;
}

static inline uint32_t sample(const uint32_t *texels, int side, uint32_t x, uint32_t y)
{
    const uint32_t *texel = texels + (y >> 16) * (uint32_t)side + (x >> 16);
    uint32_t across = x >> 11 & 31;
    return mix(mix(texel[0], texel[1], across), mix(texel[side], texel[side + 1], across),
               y >> 11 & 31);
}

static inline uint32_t nearest(const uint32_t *texels, int side, uint32_t x, uint32_t y)
{
    return texels[((y + ONE_TEXEL / 2) >> 16) * (uint32_t)side + ((x + ONE_TEXEL / 2) >> 16)];
}

static inline uint16_t add_saturating(uint16_t pixel, uint32_t texel)
{
    uint32_t sum = turntable_texel(pixel) + texel;
    uint32_t red_blue = sum & RED_BLUE_CARRY;
    uint32_t green = sum & GREEN_CARRY;
    sum = (sum | (red_blue - (red_blue >> 5)) | (green - (green >> 6))) & CHANNELS;
    return (uint16_t)(sum | sum >> 16);
}

static uint32_t fixed(float texels)
{
    return (uint32_t)(int32_t)(clampf(texels, -INT16_MAX, INT16_MAX) * ONE_TEXEL);
}

static ALWAYS_INLINE void draw_row(uint16_t *out, const Turntable *turntable, int row, int first,
                                   int count, bool fast)
{
    TurntableRow line = turntable->rows[row];
    Vec2 across = turntable->across;
    Vec2 unturned = vec(line.first.x + line.stride * (float)first, line.first.y);
    Vec2 start = vec_along(vec_scale(across, unturned.x), vec_right(across), unturned.y);
    float middle = (float)(turntable->side - 1) / 2;
    uint32_t x = fixed(middle + start.x);
    uint32_t y = fixed(middle + start.y);
    uint32_t step_x = fixed(across.x * line.stride);
    uint32_t step_y = fixed(across.y * line.stride);
    const uint8_t *weights = turntable->weights + row * turntable->area.width + first;
    const uint32_t *texels = turntable->texels;
    int side = turntable->side;
    for (int i = 0; i < count; i++, x += step_x, y += step_y) {
        if (weights[i] != 0) {
            uint32_t texel = fast ? nearest(texels, side, x, y) : sample(texels, side, x, y);
            texel = weights[i] == TURNTABLE_FULL ? texel : mix(0, texel, weights[i]);
            out[i] = out[i] == 0 ? (uint16_t)(texel | texel >> 16) : add_saturating(out[i], texel);
        }
    }
}

void turntable_draw(Surface picture, const Turntable *turntable, Rect area)
{
    Rect part = rect_overlap(turntable->area, area);
    for (int y = part.y; y < part.y + part.height && part.width > 0; y++) {
        uint16_t *out = surface_row(picture, y) + part.x;
        int row = y - turntable->area.y;
        if (turntable->fast) {
            draw_row(out, turntable, row, part.x - turntable->area.x, part.width, true);
        } else {
            draw_row(out, turntable, row, part.x - turntable->area.x, part.width, false);
        }
    }
}
