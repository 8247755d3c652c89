/* How a figure, which is the sprite of a toy or a creature, stands among the picture's solids. */
#ifndef OUTLANE_VIDEO_COMPOSITE_FIGURE_H
#define OUTLANE_VIDEO_COMPOSITE_FIGURE_H

#include "video/composite/sprite.h"
#include "video/projection/projection.h"

/* Whatever lies in the floor at its foot is behind it. */
#define FIGURE_LIFT 2.0f
#define FIGURE_MOST_FALL 16.0f

/* As sprite_draw_upright takes them. */
typedef struct FigureStance {
    float height, fall;
} FigureStance;

/* Of a sprite whose origin is where the picture shows that place and height. */
static inline FigureStance figure_stance(const Projection *projection, Vec2 at, float height,
                                         bool upright, Sprite sprite)
{
    if (!upright || !projection->perspective) {
        return (FigureStance){height + FIGURE_LIFT, 0};
    }
    float foot = project(projection, at, height).y;
    float fall = 1 / maxf(foot - project(projection, at, height + 1).y, 1 / FIGURE_MOST_FALL);
    float rows = clampf(foot - (float)sprite.area.y, 0, (float)sprite.area.height);
    return (FigureStance){height + FIGURE_LIFT + rows * fall, fall};
}

/* Which of the sizes that were baked over that range suits a place: 0 is the furthest. */
static inline int figure_size(Box range, Vec2 at, int sizes)
{
    float nearness = (at.y - range.min.y) / maxf(range.max.y - range.min.y, 1);
    return (int)clampf(nearness * (float)sizes, 0, (float)sizes - 1);
}

#endif
