/* Turns the upright picture on its side, in blocks of 8 by 8 pixels. */
#include "video/screen/turn.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#define BLOCK 8
/* Rows turned together: a cache line of each output row, from 32 lines of the input. */
#define BAND 32
/* Output rows are too far apart for a CPU to fetch them by itself, so it is told this many early.
 */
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

#if defined(__SSE2__)

typedef __m128i Row;

static inline Row load_row(const uint16_t *from) { return _mm_loadu_si128((const Row *)from); }
static inline void store_row(uint16_t *to, Row row) { _mm_storeu_si128((Row *)to, row); }

static inline void interleave(Row *low, Row *high, Row a, Row b)
{
    *low = _mm_unpacklo_epi16(a, b);
    *high = _mm_unpackhi_epi16(a, b);
}

#elif defined(__ARM_NEON)

typedef uint16x8_t Row;

static inline Row load_row(const uint16_t *from) { return vld1q_u16(from); }
static inline void store_row(uint16_t *to, Row row) { vst1q_u16(to, row); }

static inline void interleave(Row *low, Row *high, Row a, Row b)
{
    uint16x8x2_t both = vzipq_u16(a, b);
    *low = both.val[0];
    *high = both.val[1];
}

#endif

#if defined(__SSE2__) || defined(__ARM_NEON)

static inline void shuffle(Row out[BLOCK], const Row in[BLOCK])
{
    interleave(&out[0], &out[1], in[0], in[4]);
    interleave(&out[2], &out[3], in[1], in[5]);
    interleave(&out[4], &out[5], in[2], in[6]);
    interleave(&out[6], &out[7], in[3], in[7]);
}

/* Three perfect shuffles transpose eight rows. */
static inline void transpose(uint16_t *to, ptrdiff_t to_pitch, const uint16_t *from,
                             ptrdiff_t from_pitch)
{
    Row rows[BLOCK];
    Row shuffled[BLOCK];
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++) {
        rows[i] = load_row(from + i * from_pitch);
    }
    shuffle(shuffled, rows);
    shuffle(rows, shuffled);
    shuffle(shuffled, rows);
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++) {
        store_row(to + i * to_pitch, shuffled[i]);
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
