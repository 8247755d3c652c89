/* Paints solid, lit parts and their shadows, lowest first. Sizes are in table units. */
#ifndef OUTLANE_VIDEO_PAINT_PAINT_CONTEXT_H
#define OUTLANE_VIDEO_PAINT_PAINT_CONTEXT_H

#include "video/composite/occlusion.h"
#include "video/paint/finish.h"
#include "video/paint/outline.h"
#include "video/text/font.h"

/* All that one bake shares. The byte planes have four spare bytes, so that a vector load at the
 * last pixel is safe.
 */
typedef struct BakeContext {
    const Table *table;
    float scale;
    Canvas picture;
    Canvas floor; /* without the parts, while scenes wait to be baked */
    Occlusion occlusion;
    uint8_t *shade;        /* how much shadow has fallen there, so that shadows do not add up */
    uint8_t *translucence; /* how brightly a bulb under it makes it shine */
    Outline outline;       /* of the shape last traced */
    int64_t budget;        /* pixels that may still be visited; past that, parts are left out */
    Finishes finishes;
    float row[2 * CANVAS_MAX_SIDE]; /* room for one row of a shadow */
} BakeContext;

typedef struct PaintContext {
    BakeContext *bake;
    Canvas canvas;       /* the picture, or a clear patch for a moving or lit part */
    bool is_picture;     /* only the picture records occlusion, shade and translucence */
    bool bare_floor;     /* the canvas is opaque, whatever its alpha: see bake/scene.c */
    bool top_only;       /* for perspective, in which sides and cast shadows are not painted on */
    bool traces_only;    /* nothing is painted: only the outline is wanted */
    Transform transform; /* to pixels */
    float base;          /* the height of the layer that parts stand on */
    Rect *touched;       /* grows to hold all that is painted; may be NULL */
} PaintContext;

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

/* Measures a shape's distance field, to reach on each side of its edge, for the calls below. */
void context_trace(PaintContext context, Shape shape, float reach);
/* Cuts the trace off square at two distances along the shape. */
void context_trim(PaintContext context, float from, float to);
void context_fill(PaintContext context, Solid solid);
void context_shade(PaintContext context, Shadow shadow);
Shadow shadow_of(Solid solid);
/* Traces the shape, casts the solid's shadow and fills it. More can then be laid on the trace. */
void context_fill_with_shadow(PaintContext context, Shape shape, Solid solid);
/* The same without a shadow, for details. */
void context_fill_shape(PaintContext context, Shape shape, Solid solid);
/* Flat paint that is not lit and hides no ball. */
void context_paint(PaintContext context, Shape shape, Paint paint);

/* A context whose origin is at a point, with its -y axis along a heading. */
PaintContext context_at(PaintContext context, Vec2 at, float heading);
PaintContext context_moved(PaintContext context, Transform transform);
/* The width itself, or as much more as is needed for a line to be seen clearly. */
float context_visible(PaintContext context, float width);
/* A context on a new clear canvas that holds the shape and a margin, for a Solid's print. Free its
   canvas with canvas_free. */
PaintContext context_for_print(PaintContext context, Shape shape, float margin);
/* Charges the pixels of an area to the budget. False once that is spent. */
bool context_spend_area(PaintContext context, Rect area);
/* Likewise for other work that costs as much as visiting that many. */
bool context_spend(PaintContext context, int64_t pixels);

/* Notes that an area has been painted. */
void context_touch(PaintContext context, Rect area);

/* The reach that a shadow needs in this context. */
static inline float context_shadow_reach(PaintContext context)
{
    return context.top_only ? 0 : SHADOW_REACH;
}

/* Pixels for each unit. */
static inline float context_scale(PaintContext context) { return vec_length(context.transform.x); }

static inline int bake_pixel_index(const BakeContext *bake, int x, int y)
{
    return y * bake->picture.area.width + x;
}

#endif
