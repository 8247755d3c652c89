/* The traits of each physics model. */
#include "table/model.h"

#include <stddef.h>

/* With a shorter window, a ball from the bumpers would reach the flippers before the camera. */
#define FULL_SIZE_TRAITS                                                                           \
    {                                                                                              \
        .size = {514, 860}, .hard_speed = 2500, .in_millimetres = true, .camera = {                \
            .span = 1.06f,                                                                         \
            .headroom = 0.2f,                                                                      \
            .edge_margin = 2,                                                                      \
            .below_flippers = 3                                                                    \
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
            /* The ball is quick for the table's size, so the player needs to see further ahead. */
            .camera = {.span = 1,
                       .headroom = 0.3f,
                       .edge_margin = 2,
                       .below_flippers = 2.2f,
                       .shows_targets = true},
        },
};
