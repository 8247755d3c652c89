/* Turns the upright picture on its side, in blocks of 8 by 8 pixels. */
#include "video/screen/turn.h"

#include "base/simd.h"

#define BLOCK 8
/* Rows turned together: a cache line of each output row, from 32 lines of the input. */
#define BAND 32
/* Output rows are too far apart for the CPU's prefetcher, so they are fetched this many ahead. */
#define AHEAD 24

void turn_area_plain(Surface turned, Surface upright, Rect area, int rotation)
{
    for (int x = area.x; x < area.x + area.width && area.height > 0; x++) {
        uint16_t *row = surface_row(turned, rotation == 90 ? x : upright.width - 1 - x);
        for (int y = area.y; y < area.y + area.height; y++) {
            row[rotation == 90 ? upright.height - 1 - y : y] = surface_row(upright, y)[x];
        }
    }
}

#if HAS_SIMD

static inline void shuffle(I16x8 out[BLOCK], const I16x8 in[BLOCK])
{
    i16x8_interleave(out, in[0], in[4]);
    i16x8_interleave(out + 2, in[1], in[5]);
    i16x8_interleave(out + 4, in[2], in[6]);
    i16x8_interleave(out + 6, in[3], in[7]);
}

/* Three perfect shuffles transpose eight rows. */
static inline void transpose(uint16_t *to, ptrdiff_t to_pitch, const uint16_t *from,
                             ptrdiff_t from_pitch)
{
    I16x8 rows[BLOCK];
    I16x8 shuffled[BLOCK];
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++) {
        rows[i] = i16x8_load(from + i * from_pitch);
    }
    shuffle(shuffled, rows);
    shuffle(rows, shuffled);
    shuffle(shuffled, rows);
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++) {
        i16x8_store(to + i * to_pitch, shuffled[i]);
    }
}

#else

static inline void transpose(uint16_t *to, ptrdiff_t to_pitch, const uint16_t *from,
                             ptrdiff_t from_pitch)
{
    for (int y = 0; y < BLOCK; y++) {
        for (int x = 0; x < BLOCK; x++) {
            to[x * to_pitch + y] = from[y * from_pitch + x];
        }
    }
}

#endif

/* A quarter turn is a transposition with the rows of one side taken in reverse. */
static void turn_band(Surface turned, Surface upright, Rect band, int rotation)
{
    bool clockwise = rotation == 90;
    ptrdiff_t from_pitch = clockwise ? -upright.pitch : upright.pitch;
    ptrdiff_t to_pitch = clockwise ? turned.pitch : -turned.pitch;
    int first_row = clockwise ? band.y + band.height - 1 : band.y;
    const uint16_t *from = surface_row(upright, first_row) + band.x;
    uint16_t *to = surface_row(turned, clockwise ? band.x : upright.width - 1 - band.x) +
                   (clockwise ? upright.height - 1 - first_row : first_row);
    for (int x = 0; x < band.width; x += BLOCK) {
        for (int row = x + AHEAD; row < mini(x + AHEAD + BLOCK, band.width); row++) {
            __builtin_prefetch(to + row * to_pitch, 1);
            __builtin_prefetch(to + row * to_pitch + band.height - 1, 1);
        }
        for (int y = 0; y < band.height; y += BLOCK) {
            transpose(to + x * to_pitch + y, to_pitch, from + y * from_pitch + x, from_pitch);
        }
    }
}

static int block_start(int at) { return at - at % BLOCK; }

void turn_area(Surface turned, Surface upright, Rect area, int rotation)
{
    if (rect_empty(area)) {
        return;
    }
    int right = area.x + area.width;
    int bottom = area.y + area.height;
    int blocks_right = block_start(mini(right + BLOCK - 1, upright.width));
    int blocks_bottom = block_start(mini(bottom + BLOCK - 1, upright.height));
    int left = block_start(area.x);
    for (int y = block_start(area.y); y < blocks_bottom; y += BAND) {
        Rect band = {left, y, blocks_right - left, mini(BAND, blocks_bottom - y)};
        turn_band(turned, upright, band, rotation);
    }
    turn_area_plain(turned, upright,
                    (Rect){blocks_right, area.y, right - blocks_right, area.height}, rotation);
    turn_area_plain(turned, upright,
                    (Rect){area.x, blocks_bottom, area.width, bottom - blocks_bottom}, rotation);
}
