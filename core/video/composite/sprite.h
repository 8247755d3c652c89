/* Small baked pictures with soft edges, and how they are laid on the view. */
#ifndef OUTLANE_VIDEO_COMPOSITE_SPRITE_H
#define OUTLANE_VIDEO_COMPOSITE_SPRITE_H

#include "video/composite/blend.h"

/* Rows are a multiple of this wide, so that blending seldom has pixels left over. */
#define SPRITE_STEP 8

typedef struct Sprite {
    Rect area;         /* in the whole table's picture */
    uint16_t *colours; /* not premultiplied; NULL for a sprite that is all its tint */
    uint8_t *alphas;
    uint16_t tint;
    uint8_t *heights; /* of each pixel of a moving part in perspective; otherwise NULL */
} Sprite;

/* Where a frame is being drawn. */
typedef struct DrawTarget {
    Surface out;
    int x, y;  /* the pixel of the picture that is at the top left of out */
    Rect seen; /* the part of the picture that out shows */
    Occlusion occlusion;
    int occluder_pitch;
    const uint8_t *max_heights; /* the highest occluder on each tile */
    uint8_t *marks; /* the picture's, if out is the copy that is kept up to date; or else NULL */
} DrawTarget;

static inline Sprite sprite_moved(Sprite sprite, int x, int y)
{
    sprite.area = rect_moved(sprite.area, x, y);
    return sprite;
}

/* For a part of the sprite's area, and a surface of that size. */
Blit sprite_blit(const Sprite *sprite, Rect part, Surface out);
/* Draws the part of a sprite that lies in an area of the picture, with nothing over it. */
void sprite_draw_uncovered(Surface picture, const Sprite *sprite, Rect area);
/* Draws a sprite under whatever hangs above that height. Opacity is up to 256. */
void sprite_draw(const DrawTarget *view, Sprite sprite, int height, int opacity);
/* The same for a sprite that stands up: the height is that of its first row, and falls by that much
   from each row to the next. */
void sprite_draw_upright(const DrawTarget *view, Sprite sprite, float height, float fall,
                         int opacity);

#endif
