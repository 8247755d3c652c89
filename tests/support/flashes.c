/* Finds where the luminance turns, and how closely the turns come. */
#include "support/flashes.h"

#include "support/check.h"
#include "support/field_rig.h"

float luminance_of(Surface picture, Rect area)
{
    float level = picture_brightness(picture, area) / 255;
    return level * level;
}

float most_flashes_in_a_second(const float *levels, int count)
{
    int *turns = malloc((size_t)count * sizeof *turns);
    require(turns);
    int found = 0;
    float low = levels[0];
    float high = levels[0];
    int direction = 0;
    for (int i = 0; i < count; i++) {
        low = minf(low, levels[i]);
        high = maxf(high, levels[i]);
        int now = levels[i] - low >= 0.1f ? 1 : high - levels[i] >= 0.1f ? -1 : 0;
        if (now != 0 && now != direction) {
            turns[found++] = i;
        }
        if (now != 0) {
            direction = now;
            low = high = levels[i];
        }
    }
    int most = 0;
    for (int first = 0, last = 0; last < found; last++) {
        while (turns[last] - turns[first] >= FRAMES_PER_SECOND) {
            first++;
        }
        most = maxi(most, last - first + 1);
    }
    free(turns);
    return (float)most / 2;
}
