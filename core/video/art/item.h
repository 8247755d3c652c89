/* What art is made of, once it has been read. */
#ifndef OUTLANE_VIDEO_ART_ITEM_H
#define OUTLANE_VIDEO_ART_ITEM_H

#include "video/art/art.h"
#include "video/text/font.h"

#define MAX_ART_DEPTH 16
#define MAX_COPIES 4096
/* A tile of noise, in pixels and in blotches. */
#define NOISE_SIDE 128
#define NOISE_CELLS 8

typedef LIST_OF(ArtItem) ArtItems;
typedef LIST_OF(float) Numbers;

/* In the order of the record's variants. */
typedef enum ArtPaintKind { ART_LINEAR, ART_RADIAL, ART_NOISE, ART_PATTERN } ArtPaintKind;

struct ArtPaint {
    const char *name;
    int kind; /* ArtPaintKind */
    Numbers geometry;
    LIST_OF(Colour) colours;
    Numbers positions;
    Stop *stops; /* one for each colour */
    ArtItems tile;
    Vec2 size; /* of the tile */
    float turn;
    int seed, detail;
    Canvas noise;
};

/* A fill or a stroke: a paint of its own, a named one, or else a colour, which is 0 for none. */
typedef struct Ink {
    bool given;
    Colour colour;
    const ArtPaint *paint;
    int named; /* counted from 1, so that a zeroed Ink has none */
} Ink;

static inline bool ink_blank(const Ink *ink)
{
    return ink->colour == 0 && !ink->paint && ink->named == 0;
}

struct ArtImage {
    const char *name;
    Canvas picture;
    int file_size; /* in bytes */
};

struct ArtSymbol {
    const char *name;
    ArtItems items;
};

typedef enum RepeatKind { IN_LINE, IN_RING, ALONG_PATH, SCATTERED } RepeatKind;

typedef struct ArtRepeat {
    RepeatKind kind;
    int count, rows;
    Vec2 step, row_step;
    Vec2 centre;
    float sweep;
    Path along, within;
    float length, spacing; /* along the path */
    bool upright;
    float end_scale, end_turn, end_opacity;
    int seed;
    float jitter, vary_scale, vary_turn, vary_opacity;
    LIST_OF(Ink) fills;
} ArtRepeat;

/* A glow or a shadow. */
typedef struct Halo {
    Colour colour;
    float blur;
    Vec2 offset;
    int strength;
} Halo;

typedef struct ArtClip {
    Path path;
    ArtItems items;
} ArtClip;

typedef struct ArtMirror {
    bool on;
    float x;
} ArtMirror;

/* In the order of the record's variants. */
typedef enum ArtKind {
    ART_GROUP,
    ART_SYMBOL,
    ART_TEXT,
    ART_IMAGE,
    ART_STAR,
    ART_CIRCLE,
    ART_RECT,
    ART_PATH
} ArtKind;

typedef enum FillRule { FILL_NON_ZERO, FILL_EVEN_ODD } FillRule;

struct ArtItem {
    int kind; /* ArtKind */
    ArtItems items;
    int symbol, image;
    const char *text;
    Lettering lettering;
    int face, align;
    Path guide;
    Numbers rect;
    int points;
    float corner;
    Vec2 size; /* an image's, or a circle's or star's radii */
    Path path;
    int fill_rule;      /* FillRule */
    Path mirrored_text; /* along the guide's mirror image in x = 0 */

    Vec2 at, scale;
    float turn;
    ArtMirror mirror;
    const ArtRepeat *repeat;

    Ink fill, stroke, outline;
    float width;
    int cap;
    Vec2 dash;
    float opacity;
    int blend;
    float blur;
    const Halo *glow, *shadow;
    const ArtClip *clip;
};

/* One of a repeat's copies. */
typedef struct ArtCopy {
    Transform placement; /* of the item's own units in its parent's */
    float opacity;
    const Ink *fill; /* NULL to keep the item's */
    float cost;      /* of working this out */
} ArtCopy;

int art_copy_count(const ArtItem *item);
ArtCopy art_copy(const ArtItem *item, int index);

typedef struct ArtEstimate {
    Box bounds;
    float cost; /* more than was allowed if it stopped early */
    bool too_deep;
} ArtEstimate;

/* Estimates a list's bounds and drawing cost at a scale, on a square canvas of that side. */
ArtEstimate art_estimate(const ArtList *list, float scale, float side, float allowed);

#endif
