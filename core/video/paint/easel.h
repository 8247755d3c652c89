/* Paints solid, lit parts and their shadows, lowest first. Sizes are in table units. */
#ifndef OUTLANE_VIDEO_PAINT_EASEL_H
#define OUTLANE_VIDEO_PAINT_EASEL_H

#include "video/composite/veils.h"
#include "video/paint/finish.h"
#include "video/paint/outline.h"
#include "video/text/font.h"

/* All that one bake shares. The planes have a byte for each pixel of the picture, and a Quad more.
 */
typedef struct Studio {
    const Table *table;
    float scale;
    Canvas picture;
    Veils veils;
    uint8_t *shade;        /* how much shadow has fallen there, so that shadows do not add up */
    uint8_t *translucence; /* how brightly a bulb under it makes it shine */
    Outline outline;       /* of the shape last traced */
    int64_t allowance;     /* pixels that may still be visited; past that, parts are left out */
    Finishes finishes;
    float row[2 * CANVAS_MAX_SIDE]; /* room for one row of a shadow */
} Studio;

typedef struct Easel {
    Studio *studio;
    Canvas canvas;       /* the picture, or a clear patch for a moving or lit part */
    bool is_picture;     /* only the picture remembers what hangs over it */
    Transform transform; /* to pixels */
    float base;          /* the height of the layer that parts stand on */
    Rect *touched;       /* grows to hold all that is painted; may be NULL */
} Easel;

/* One material laid on the traced shape. Members may be left zero. */
typedef struct Solid {
    Finish finish;
    Colour colour;       /* its alpha is the part's opacity */
    const Canvas *print; /* gives the colour pixel by pixel instead */
    float grow;          /* moves the edge out from the shape's */
    float band;          /* keeps only a strip this wide, centred on that edge */
    float bevel;         /* the width of the rounded edge; a band is always round */
    float flatten;       /* 0 for an edge that turns right down, 1 for none, 2 for a hollow */
    float
        face; /* the depth of the side that shows toward the player; a band follows the top of it */
    float height;       /* of its top, above the base */
    float translucence; /* 0 to 1 */
    bool glows;         /* it shows its colour in full, whatever the light */
    bool floats;        /* its shadow lies apart from it */
    float slope;        /* the height that it gains for each unit along the shape */
} Solid;

typedef struct Shadow {
    float grow, band; /* as a Solid's */
    Vec2 offset;
    float softness; /* how far the edge spreads to each side */
    float strength; /* 1 for the theme's full darkness */
    float ceiling;  /* it falls only on what is lower than this, above the base */
    bool standing;  /* it reaches all the way back to the shape, and darkens the floor all round */
} Shadow;

/* The reach that shadows need when tracing. */
#define SHADOW_REACH 7.0f

/* Measures a shape for what follows, as far as reach to each side of its edge. */
void easel_trace(Easel easel, Shape shape, float reach);
/* Cuts the trace off square at two distances along the shape. */
void easel_trim(Easel easel, float from, float to);
void easel_fill(Easel easel, Solid solid);
void easel_shade(Easel easel, Shadow shadow);
Shadow shadow_of(Solid solid);
/* Traces the shape, casts the solid's shadow and fills it. More can then be laid on the trace. */
void easel_stand(Easel easel, Shape shape, Solid solid);
/* The same without a shadow, for details. */
void easel_lay(Easel easel, Shape shape, Solid solid);
/* Flat paint that is not lit and hides no ball. */
void easel_paint(Easel easel, Shape shape, Paint paint);

/* An easel whose origin is at a point, with its -y axis along a heading. */
Easel easel_at(Easel easel, Vec2 at, float heading);
Easel easel_moved(Easel easel, Transform transform);
/* The width itself, or as much more as is needed for a line to be seen clearly. */
float easel_visible(Easel easel, float width);
/* An easel on a new clear canvas that holds the shape and a margin, for a Solid's print. Free its
   canvas with canvas_free. */
Easel easel_sheet(Easel easel, Shape shape, float margin);
/* Takes the pixels of an area from the allowance. False if they cannot be spared. */
bool easel_afford(Easel easel, Rect area);
/* Likewise for other work that costs as much as visiting that many. */
bool easel_spend(Easel easel, int64_t pixels);

/* Notes that an area has been painted. */
void easel_touch(Easel easel, Rect area);

/* Pixels for each unit. */
static inline float easel_scale(Easel easel) { return vec_length(easel.transform.x); }

static inline int studio_index(const Studio *studio, int x, int y)
{
    return y * studio->picture.area.width + x;
}

#endif
