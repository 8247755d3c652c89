/* Feeds both forms of each blending loop the same random rows, at every length and alignment. */
#include "support/blend_trials.h"

#include <string.h>

#include "base/random.h"
#include "video/composite/blend.h"

#define LONGEST_ROW 40
#define ROOM (LONGEST_ROW + 8)
#define BLIT_ROWS 3
#define PITCH (TILE_SIDE + 3)

/* Half are 0 or 255, and some rows are mostly 0, since the loops treat those apart. */
static void scramble(Random *random, void *memory, size_t size)
{
    uint8_t *bytes = memory;
    bool sparse = random_below(random, 4) == 0;
    for (size_t i = 0; i < size; i++) {
        int kind = random_below(random, sparse ? 16 : 4);
        bytes[i] = (uint8_t)(kind == 0 ? 255 : kind < 3 ? random_next(random) : 0);
    }
}

static bool rows_agree(Random *random)
{
    uint16_t wide[ROOM];
    uint16_t plain[ROOM];
    uint16_t colours[ROOM];
    uint8_t alphas[2][ROOM];
    scramble(random, wide, sizeof wide);
    scramble(random, colours, sizeof colours);
    scramble(random, alphas, sizeof alphas);
    memcpy(plain, wide, sizeof plain);
    int start = random_below(random, 8);
    int count = random_below(random, LONGEST_ROW + 1);
    blend_over(wide + start, colours, alphas[0], count);
    blend_over_plain(plain + start, colours, alphas[0], count);
    bool agree = memcmp(wide, plain, sizeof wide) == 0;
    blend_tint(wide + start, colours[0], alphas[1], count);
    blend_tint_plain(plain + start, colours[0], alphas[1], count);
    return agree && memcmp(wide, plain, sizeof wide) == 0;
}

static bool blits_agree(Random *random)
{
    uint16_t wide[BLIT_ROWS * ROOM];
    uint16_t plain[BLIT_ROWS * ROOM];
    uint16_t colours[BLIT_ROWS * ROOM];
    uint8_t planes[5][BLIT_ROWS * ROOM];
    scramble(random, wide, sizeof wide);
    scramble(random, colours, sizeof colours);
    scramble(random, planes, sizeof planes);
    memcpy(plain, wide, sizeof plain);
    int start = random_below(random, 8);
    Blit blit = {.out = {wide + start, random_below(random, LONGEST_ROW + 1), BLIT_ROWS, ROOM},
                 .alphas = planes[0],
                 .pitch = ROOM - 1,
                 .tint = colours[0],
                 .occlusion = {{planes[1], planes[2]}, {planes[3], planes[4]}},
                 .occluder_pitch = ROOM - 2};
    blit.colours = random_below(random, 2) ? colours : NULL;
    blit.opacity = random_below(random, 2) ? 256 : random_below(random, 256);
    blit.occluded = random_below(random, 2);
    blit.height = random_below(random, 256 * 256);
    blit.fall = random_below(random, 3 * 256);
    blend_blit(&blit);
    blit.out.pixels = plain + start;
    blend_blit_plain(&blit, 0);
    return memcmp(wide, plain, sizeof wide) == 0;
}

static bool tiles_agree(Random *random)
{
    uint16_t unlit[TILE_SIDE * PITCH];
    uint16_t wide[TILE_SIDE * PITCH] = {0};
    uint16_t plain[TILE_SIDE * PITCH] = {0};
    Patch patches[MOST_PATCHES];
    LitPatch lit[MOST_PATCHES];
    scramble(random, unlit, sizeof unlit);
    scramble(random, patches, sizeof patches);
    /* The greatest sums that there can be, either way. */
    int extreme = random_below(random, 8);
    if (extreme < 2) {
        memset(patches, extreme == 0 ? INT8_MAX : -INT8_MAX, sizeof patches);
    }
    for (int i = 0; i < MOST_PATCHES; i++) {
        lit[i] = (LitPatch){&patches[i],
                            extreme < 2 ? FULL_LEVEL : 1 + random_below(random, FULL_LEVEL)};
    }
    int count = random_below(random, MOST_PATCHES + 1);
    blend_light(wide, PITCH, unlit, PITCH, lit, count);
    blend_light_plain(plain, PITCH, unlit, PITCH, lit, count);
    return memcmp(wide, plain, sizeof wide) == 0;
}

int blend_disagreements(int trials)
{
    Random random = random_seeded(7);
    int disagreements = 0;
    for (int trial = 0; trial < trials; trial++) {
        bool rows = rows_agree(&random);
        bool tiles = tiles_agree(&random);
        bool blits = blits_agree(&random);
        disagreements += !rows || !blits || !tiles;
    }
    return disagreements;
}
