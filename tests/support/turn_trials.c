/* Compares the fast turn of a picture with the plain one. */
#include "support/turn_trials.h"

#include <string.h>

#include "base/random.h"
#include "video/screen/turn.h"

#define SIDE 80

static int trial_disagrees(Random *random)
{
    static uint16_t upright[SIDE * SIDE];
    static uint16_t fast[SIDE * SIDE];
    static uint16_t plain[SIDE * SIDE];
    int width = 1 + random_below(random, SIDE);
    int height = 1 + random_below(random, SIDE);
    int rotation = random_below(random, 2) ? 90 : 270;
    Surface from = {upright, width, height, SIDE};
    Surface fast_turned = {fast, height, width, SIDE};
    Surface plain_turned = {plain, height, width, SIDE};
    for (int i = 0; i < SIDE * SIDE; i++) {
        upright[i] = (uint16_t)random_next(random);
    }
    turn_area_plain(plain_turned, from, surface_rect(from), rotation);
    memcpy(fast, plain, sizeof fast);

    Rect area;
    area.x = random_below(random, width);
    area.y = random_below(random, height);
    area.width = 1 + random_below(random, width - area.x);
    area.height = 1 + random_below(random, height - area.y);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            surface_row(from, y)[x] = (uint16_t)random_next(random);
        }
    }
    turn_area(fast_turned, from, area, rotation);
    turn_area_plain(plain_turned, from, area, rotation);
    return memcmp(fast, plain, sizeof fast) != 0;
}

int turn_disagreements(int trials)
{
    Random random = random_seeded(1);
    int disagreements = 0;
    for (int i = 0; i < trials; i++) {
        disagreements += trial_disagrees(&random);
    }
    return disagreements;
}
