/* What is drawn over a pixel-art table's floor in each frame: actors, mask sprites and balls. */
#ifndef OUTLANE_VIDEO_PIXEL_ACTORS_H
#define OUTLANE_VIDEO_PIXEL_ACTORS_H

#include "physics/mask/world.h"
#include "stage/state.h"
#include "video/pixel/sprite.h"

/* A view of the table, in which its point (0, 0) falls at (x, y). */
typedef struct PixelView {
    Surface out;
    int x, y;
    const Table *table;
    const State *state;
    bool calm;        /* the player asked for less flashing */
    const Tint *tint; /* NULL for the usual light */
} PixelView;

typedef struct MaskSpritePose {
    PixelGrid grid;
    int x, y;
} MaskSpritePose;

/* A moving or switched part that has no actor, drawn from its mask. */
typedef struct MaskSprite {
    const Element *element;
    MaskSpritePose poses[MASK_POSES];
    int count;
} MaskSprite;

typedef struct MaskSprites {
    MaskSprite *items;
    int count;
    Colour colours[PALETTE_SIZE + 1];
} MaskSprites;

/* The time of animations, in 60ths of a second. It stands still while the game is paused. */
static inline uint32_t pixel_time(const State *state)
{
    return state->machine.physics.clock / STEPS_PER_FRAME;
}

/* has_actor has a flag for each element. False if memory runs out. */
bool mask_sprites_bake(MaskSprites *parts, const Table *table, const bool *has_actor, Arena *arena);
void mask_sprites_draw(const PixelView *view, const MaskSprites *parts);

/* With its middle at a point of the table. */
void pixel_draw_about(const PixelView *view, const PixelGrid *grid, const Colour *colours, Vec2 at,
                      bool flip, int scale);
/* Whether an element, which may be NULL, is lit, standing or active. */
bool pixel_is_on(const PixelView *view, const Element *element);
/* A palette as the light leaves it, in `lit` if that changes it. Lit lamps and flippers are spared,
   and a lamp takes the colour that the rules give it. The element may be NULL. */
const Colour *pixel_palette_lit(const PixelView *view, const Element *element,
                                const Colour *colours, Colour lit[PALETTE_SIZE + 1]);
/* Those that are above the balls, or else the others. */
void pixel_actors_draw(const PixelView *view, bool above);
void pixel_scenes_draw(const PixelView *view);
/* Those that have a height, or else those that lie on the floor. */
void pixel_toys_draw(const PixelView *view, bool raised);
void pixel_balls_draw(const PixelView *view, bool high_contrast);
/* Changes whenever the picture of any of the panel's badges does. */
uint64_t pixel_badges_key(const Table *table, const State *state);
/* Draws one of the panel's badges as it is now, with its middle at (x, y). */
void pixel_badge_draw(Surface out, const Table *table, const State *state, int index, int x, int y,
                      int scale);

/* How far a part has travelled or slid, in whole pixels. */
Vec2 pixel_travel(const PixelView *view, const Element *element);

#endif
