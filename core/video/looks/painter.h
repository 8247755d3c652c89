/* How each kind of element is painted, and the pieces that the kinds share. */
#ifndef OUTLANE_VIDEO_LOOKS_PAINTER_H
#define OUTLANE_VIDEO_LOOKS_PAINTER_H

#include "video/composite/picture.h"
#include "video/paint/paint_context.h"

/* Heights above a layer, for drawing. Moving parts pass over all that stands, and under roofs. */
#define STANDING_HEIGHT 26.0f
#define MOVING_HEIGHT 29.0f
#define ROOF_HEIGHT 33.0f

#define IVORY 0xfaf6ecffU
#define SOOT 0x0c0b10ffU
#define WARM_LIGHT 0xffe2b0ffU

typedef struct PaintedPart {
    const Table *table;
    const Element *element;
    Look look;
    float ball; /* its radius */
} PaintedPart;

/* The light that spreads from the shape that a painter traced last. */
typedef struct Glow {
    Colour colour;
    float reach, strength;
    float height; /* above the layer: what hangs higher than this covers the lit picture */
} Glow;

typedef void PaintFn(PaintContext context, const PaintedPart *subject);

/* Any member may be left out. */
typedef struct Painter {
    /* What never moves: in the floor, standing on it, and overhead. */
    PaintFn *ground, *stand, *roof;
    int rank; /* among things that stand, the higher is painted later */

    /* What moves, for each of that many readings from 0 to 1. */
    void (*move)(PaintContext context, const PaintedPart *subject, float reading);
    Reading *reading;
    int frames;
    int (*count_frames)(const Element *element); /* if that differs between elements */
    bool overhead;                               /* the ball passes under it */
    bool scenery; /* it moves if the rules can take it away, and otherwise stands */

    /* Paints what is lit at full strength, then traces where the light comes from. */
    Glow (*light)(PaintContext context, const PaintedPart *subject);
    Reading *brightness;
} Painter;

#define DECLARE_PAINTER(NAME, name) extern const Painter name##_painter;
ELEMENT_KINDS(DECLARE_PAINTER)
extern const Painter *const painters[ELEMENT_TYPE_COUNT];

static inline int painter_frames(const Element *element)
{
    const Painter *painter = painters[element->type];
    return painter->count_frames ? painter->count_frames(element) : painter->frames;
}

PaintedPart subject_of(const Table *table, int index);
/* The height of the layer that an element stands on. */
float element_base(const Table *table, const Element *element);
/* Holds the element's own shape, however it turns, and wherever a slide takes it. */
Box element_box(const Element *element);

/* A ramp is painted in slices and their shadows, each at its own height among everything else. */
int ramp_slice_count(const Element *ramp);
float ramp_slice_height(const Element *ramp, int slice, int slices);
void ramp_paint_slice(PaintContext context, const PaintedPart *subject, int index, int slices,
                      bool shadow);
/* Walls, plastics and drains can all take this style. */
void apron_paint(PaintContext context, const PaintedPart *subject, float grow, float height);
/* A printed sheet with a clear edge, as on plastics and slings. */
void sheet_paint(PaintContext context, const PaintedPart *subject, float grow, float height);
void floor_paint(PaintContext context);

/* A Solid with the look's finish and colour, or else those given. */
Solid body_of(const PaintedPart *subject, Finish finish, Colour colour);
Solid metal(Finish finish, float bevel, float height);
Colour trim_of(const PaintedPart *subject, Colour otherwise);
Colour accent_of(const PaintedPart *subject);
/* The look's ink, or black or white to suit the ground. */
Colour ink_on(const PaintedPart *subject, Colour ground);
/* Shifts a context up the table, where the player sees the top of something tall. */
PaintContext context_raised(PaintContext context, float by);
/* The heading, or its opposite if that would put words upside down. */
float readable_heading(float heading);
void paint_screw(PaintContext context, Vec2 at, float radius, float height);
/* The body of a post and its screw, inside the rubber. */
void paint_post_top(PaintContext context, Vec2 at, float radius, Solid body);
/* The light that a bulb under a plastic or a cap always spills on the floor. */
void paint_light_pool(PaintContext context, Vec2 at, float radius);
/* Draws text centred on the context's origin, as large as fits the box. */
void print_words(PaintContext decal, const char *text, Vec2 box, Colour ink);
/* The look's label where the element has most room, in a box that is a share of that radius. */
void print_label_on(PaintContext decal, const PaintedPart *subject, Vec2 share, Colour ground);
/* The look's art, in the coordinates that suit the element. */
void print_art(PaintContext decal, const PaintedPart *subject);
/* Points of a star about the origin, the first straight up. */
Shape shape_star(Vec2 *points, int tips, float outer, float inner);
/* The point inside a path with the most room for a label, and that room as a radius. */
Vec2 path_label_point(PaintContext context, const Path *path, float *room);
/* Charges that many passes over a path's points to the budget. False once it is spent. */
bool context_spend_path(PaintContext context, const Path *path, int passes);

/* These are Readings, for a Painter's `reading` and `brightness`. */
float device_position(const Element *element, const PhysicsState *physics);
float device_active(const Element *element, const PhysicsState *physics);
/* 1 when it has just been struck, falling to 0 in a tenth of a second. */
float device_recoil(const Element *element, const PhysicsState *physics);
/* Likewise, but fading like a bulb. */
float device_flash(const Element *element, const PhysicsState *physics);

#endif
