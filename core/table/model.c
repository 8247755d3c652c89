/* The traits of each physics model. */
#include "table/model.h"

#include <stddef.h>

#define FULL_SIZE_TRAITS                                                                           \
    {                                                                                              \
        .size = {514, 860}, .hard_speed = 2500, .in_millimetres = true, .camera = {                \
            .headroom = 0.2f,                                                                      \
            .edge_margin = 2                                                                       \
        }                                                                                          \
    }

const char *const model_names[] = {"classic", "modern", "mask", NULL};

const ModelTraits model_traits[] = {
    [MODEL_CLASSIC] = FULL_SIZE_TRAITS,
    [MODEL_MODERN] = FULL_SIZE_TRAITS,
    [MODEL_MASK] =
        {
            .size = {160, 288},
            .thinnest_wall = 5,
            .shooter_lane = 10.0f,
            .hard_speed = 400,
            .whole_pixels = true,
            .loose_contact = true,
            .coarse_impacts = true,
            /* The table is more than two windows high, so the player needs to see further ahead.
               The margin keeps the ball clear of the score, which may lie over the edge. */
            .camera = {.span = FEWEST_PIXEL_ROWS,
                       .headroom = 0.36f,
                       .edge_margin = 3,
                       .pans_across = true},
        },
};
