/* Turns a table into a Picture: the fixed parts, each light's patches and each part's frames. */
#ifndef OUTLANE_VIDEO_BAKE_BAKE_H
#define OUTLANE_VIDEO_BAKE_BAKE_H

#include "video/looks/painter.h"
#include "video/mesh/mesh.h"

/* Fills a picture that was made at the projection's size. False if memory runs out. */
bool bake_picture(Picture *picture, const Table *table, const Projection *projection);

/* What is round the cabinet in the player's view. */
static inline Colour room_colour(const Table *table)
{
    return colour_darker(table->theme->cabinet, 0.6f) | 255;
}

typedef struct PaintJob {
    float level; /* the lowest is painted first */
    int order;   /* then the earliest */
    int element;
    PaintFn *paint; /* NULL for a slice of a ramp */
    int slice, slices;
    bool shadow; /* of the slice, and not the slice itself */
} PaintJob;

typedef LIST_OF(PaintJob) PaintJobs;

/* The fixed parts of a flat picture, in the order of painting. Free the items, which are NULL if
   memory runs out. */
PaintJobs bake_plan_fixed(const Table *table);
void bake_run_job(PaintContext context, const PaintJob *job);

/* Steps of a flat picture, which run after the fixed parts have been painted. */
void bake_light(Picture *picture, PaintContext context, const PaintedPart *subject,
                const Painter *painter);
void bake_part(Picture *picture, PaintContext context, const PaintedPart *subject,
               const Painter *painter);
/* A context on a new clear canvas that is large enough for all that an element's painter draws. */
PaintContext bake_patch_context(PaintContext context, const Element *element, float margin);

/* A picture in perspective, and its steps. */
bool bake_perspective(Picture *picture, BakeContext *bake, const Projection *projection);
void bake_raised_light(Picture *picture, const MeshContext *mesh, const PaintedPart *subject);
void bake_raised_parts(Picture *picture, const MeshContext *fixed);

/* The rest serve both. */

/* Gives a part with that many poses its frames, all empty. False if memory runs out. */
bool bake_take_frames(Picture *picture, MovingPart *part, int poses, float scale);
/* The element as one frame shows it, and its reading there. */
Element bake_frame_element(const MovingPart *part, int frame, float *reading);
/* After the other parts, so that a disc is drawn under them. */
void bake_discs(Picture *picture, BakeContext *bake, const Projection *projection);

/* On a table with scenes, the floor is made bare as soon as its art is painted, and a copy is kept
   before anything stands on it. The scenes follow once all the fixed parts are in the picture. */
void bake_bare_floor(PaintContext *context);
void bake_keep_floor(BakeContext *bake);
void bake_scenes(Picture *picture, BakeContext *bake, const Projection *projection);
/* These three come last, once the base surface is filled. */
void bake_toys(Picture *picture, const Table *table, const Projection *projection);
void bake_creatures(Picture *picture, const Table *table, const Projection *projection);
void bake_lamp_colours(Picture *picture, const Table *table);

/* A pose of a toy or a creature: art, and more art over it. Either may be NULL. */
typedef struct Figure {
    const ArtList *layers[2];
} Figure;

/* From a figure's units to pixels, when it lies flat at a place or stands up there. */
Transform bake_figure_placement(const Projection *projection, Vec2 at, float height, bool upright);
Sprite bake_fixed_figure(Picture *picture, Figure figure, Transform placement);
/* Its sprite lies about the origin, whatever the placement's is. */
Sprite bake_moving_figure(Picture *picture, Figure figure, Transform placement);

/* The room that an element's glow needs round it. */
float bake_light_margin(const Element *element);
/* Adds a light to the picture. The glow's height is above the floor. The outline gives each pixel's
   distance from the light, and how far it reaches; the face, of what shines, has the same area. */
void bake_light_patches(Picture *picture, const BakeContext *bake, const Element *element,
                        Glow glow, Canvas face, const Outline *outline);
/* Copies what is painted in an area of a canvas to a sprite, behind what is above that height in
   the picture; NONE leaves all of it. The canvas must start at a multiple of four pixels. */
Sprite bake_sprite(Picture *picture, Canvas canvas, Rect within, int height);

/* The area, widened to start and end at multiples of a sprite's step. */
static inline Rect bake_sprite_area(Rect area)
{
    int left = area.x - area.x % SPRITE_STEP;
    int width = (area.x + area.width - left + SPRITE_STEP - 1) / SPRITE_STEP * SPRITE_STEP;
    return (Rect){left, area.y, width, area.height};
}

#endif
