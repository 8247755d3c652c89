/* Anti-aliased drawing for baking: shapes on to colour pictures and coverage stencils.
 *
 * Canvases and stencils each cover an area of one shared plane of pixels, so a patch and the whole
 * picture take the same Transform, and combine where their areas overlap. Pixel (x, y) is the
 * square from there to (x + 1, y + 1). Drawing may allocate, so it is not for use in a frame; if
 * memory runs out, the shape is left out. Any coordinates are safe, even infinite ones.
 */
#ifndef OUTLANE_VIDEO_CANVAS_CANVAS_H
#define OUTLANE_VIDEO_CANVAS_CANVAS_H

#include "base/colour.h"
#include "base/path.h"
#include "video/canvas/surface.h"

#define CANVAS_MAX_SIDE 8192

/* 0xRRGGBBAA like a Colour, but premultiplied by its alpha. */
typedef uint32_t Pixel;

typedef struct Canvas {
    Pixel *pixels;
    Rect area;
    int pitch; /* in pixels */
} Canvas;

/* How much of each pixel is covered, 0 to 255. Outside its area, nothing is. */
typedef struct Stencil {
    uint8_t *cover;
    Rect area;
    int pitch;
} Stencil;

typedef enum ShapeKind { SHAPE_PATH, SHAPE_POINTS, SHAPE_CAPSULE, SHAPE_BOX } ShapeKind;
typedef enum Cap { CAP_ROUND, CAP_BUTT, CAP_SQUARE } Cap;

/* Make one with the shape_ functions. It is filled, by the non-zero rule, unless it has a width. */
typedef struct Shape {
    ShapeKind kind;
    const Path *path;
    Contour points;
    Vec2 from, to; /* a capsule's centres, or a box's least and greatest corners */
    float radius, to_radius;
    float width;     /* of the stroke along its outline; joins are round */
    Cap cap;         /* of open ends and dashes */
    float dash, gap; /* both above 0 for a dashed stroke */
    bool even_odd;   /* its fill follows that rule instead */
} Shape;

typedef struct Stop {
    float at; /* 0 to 1, rising */
    Colour colour;
} Stop;

typedef enum PaintKind { PAINT_SOLID, PAINT_LINEAR, PAINT_RADIAL, PAINT_PATTERN } PaintKind;

typedef enum Blend {
    BLEND_OVER,
    BLEND_ADD,      /* light */
    BLEND_MULTIPLY, /* shade or tint; keeps the canvas's alpha */
    BLEND_ATOP,     /* only on what is there already; keeps the canvas's alpha */
    BLEND_ERASE,
} Blend;

/* Make one with the paint_ functions, then set opacity, blend and clip as needed. Its geometry is
   in the same units as the shape's. What it points to must outlast it. */
typedef struct Paint {
    PaintKind kind;
    Colour colour, end_colour; /* a gradient without stops runs from one to the other */
    const Stop *stops;
    int stop_count;
    Vec2 from, to; /* a linear gradient's ends; from is also a radial one's centre */
    Vec2 radii;
    const Canvas *picture;
    Transform placement; /* from the picture's pixels, counted from its corner, to shape units */
    bool tiled;          /* or else its edge pixels go on for ever */
    float opacity;
    Blend blend;
    const Stencil *clip;
} Paint;

Shape shape_path(const Path *path);
Shape shape_points(const Vec2 *points, int count, bool closed);
Shape shape_circle(Vec2 centre, float radius);
/* Two circles and what lies between them: a thick line, or a flipper. */
Shape shape_capsule(Vec2 from, float from_radius, Vec2 to, float to_radius);
Shape shape_box(Box box, float corner_radius);
Shape shape_stroked(Shape shape, float width);
/* Stroke included. */
Box shape_box_around(Shape shape);
/* The pixels that it may touch, and a margin round them. */
Rect shape_area(Shape shape, Transform transform, int margin);

/* The box that encloses a moved one. */
Box box_transformed(Box box, Transform transform);
/* How much it lengthens the axis that it lengthens most. */
float transform_stretch(Transform transform);

Paint paint_solid(Colour colour);
Paint paint_linear(Vec2 from, Vec2 to, Colour first, Colour last);
Paint paint_radial(Vec2 centre, float radius, Colour inner, Colour outer);
/* The same gradient with other colours. */
Paint paint_stops(Paint gradient, const Stop *stops, int count);
/* Tiled, and smoothly interpolated. */
Paint paint_pattern(const Canvas *picture, Transform placement);
Paint paint_blended(Paint paint, Blend blend, float opacity);
Paint paint_clipped(Paint paint, const Stencil *clip);

/* Transparent. False, with an empty canvas that is safe to draw on and free, if memory runs out or
   a side is over CANVAS_MAX_SIDE. An empty area is no failure. */
bool canvas_create(Canvas *canvas, Rect area);
void canvas_free(Canvas *canvas);
/* A view of the same pixels, cut down to an area. Do not free it. */
Canvas canvas_part(Canvas canvas, Rect area);
void canvas_clear(Canvas canvas, Colour colour);
/* The transform takes the shape's and the paint's units to pixels. */
void canvas_draw(Canvas canvas, Transform transform, Shape shape, Paint paint);
/* Paints through a stencil. The transform serves only the paint. */
void canvas_stamp(Canvas canvas, Transform transform, Stencil stencil, Paint paint);
/* Lays one canvas on another. The clip may be NULL. */
void canvas_composite(Canvas canvas, Canvas above, Blend blend, float opacity, const Stencil *clip);
/* Nearly Gaussian, at a cost that does not grow with the reach: the pixels over which an edge
   spreads to each side. Leave that much margin; beyond the area everything counts as clear. */
void canvas_blur(Canvas canvas, float reach);
/* The whole pixels that a blur spreads over, which are never more than 378. */
int blur_margin(float reach);
/* Writes the canvas, as if over black, to a surface of its size. The ordered dither is fixed to the
   plane, so that a patch matches the picture round it. */
void canvas_to_565(Canvas canvas, Surface out);

/* These mirror the canvas's functions. */
bool stencil_create(Stencil *stencil, Rect area);
void stencil_free(Stencil *stencil);
Stencil stencil_part(Stencil stencil, Rect area);
void stencil_clear(Stencil stencil, uint8_t cover);
/* Adds the shape to what is covered. */
void stencil_draw(Stencil stencil, Transform transform, Shape shape);
void stencil_blur(Stencil stencil, float reach);
/* Keeps only what the other covers too. */
void stencil_intersect(Stencil stencil, Stencil other);
/* A new stencil that holds the shape, as far as it matters to an area, blurred if reach > 0: a
   clip, a shadow or a glow. */
bool stencil_of_shape(Stencil *stencil, Rect within, Transform transform, Shape shape, float reach);
/* A new stencil that holds the canvas's alpha. */
bool stencil_of_canvas(Stencil *stencil, Canvas canvas);

Pixel pixel_of(Colour colour);

static inline Rect rect_widened(Rect r, int by)
{
    return (Rect){r.x - by, r.y - by, r.width + 2 * by, r.height + 2 * by};
}

/* The same pixels somewhere else on the plane. */
static inline Stencil stencil_moved(Stencil stencil, int x, int y)
{
    stencil.area = rect_moved(stencil.area, x, y);
    return stencil;
}

/* The point of the plane must lie within the area. */
static inline Pixel *canvas_at(Canvas canvas, int x, int y)
{
    return canvas.pixels + (ptrdiff_t)(y - canvas.area.y) * canvas.pitch + (x - canvas.area.x);
}

static inline uint8_t *stencil_at(Stencil stencil, int x, int y)
{
    return stencil.cover + (ptrdiff_t)(y - stencil.area.y) * stencil.pitch + (x - stencil.area.x);
}

#endif
