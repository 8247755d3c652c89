/* Small vectors and rigid or scaled transforms. On screen x is right and y is down. */
#ifndef OUTLANE_BASE_VEC_H
#define OUTLANE_BASE_VEC_H

#include <math.h>
#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
/* For the inside of a hot loop, where a call would spill its registers or hide a constant. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef struct Vec3 {
    float x, y, z;
} Vec3;

typedef struct Box {
    Vec2 min, max;
} Box;

/* Maps p to origin + p.x * x + p.y * y. */
typedef struct Transform {
    Vec2 x, y, origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){{1, 0}, {0, 1}, {0, 0}})

static inline float minf(float a, float b) { return a < b ? a : b; }
static inline float maxf(float a, float b) { return a > b ? a : b; }
static inline float clampf(float v, float low, float high) { return minf(maxf(v, low), high); }
static inline float lerpf(float a, float b, float t) { return a + (b - a) * t; }
static inline int mini(int a, int b) { return a < b ? a : b; }
static inline int maxi(int a, int b) { return a > b ? a : b; }
static inline int clampi(int v, int low, int high) { return mini(maxi(v, low), high); }

/* Rounding without a call into libm, for values that fit an int. */
static inline int floori(float v) { return (int)v - (v < (float)(int)v); }
static inline int ceili(float v) { return -floori(-v); }
static inline int roundi(float v) { return floori(v + 0.5f); }

static inline Vec2 vec(float x, float y) { return (Vec2){x, y}; }
static inline Vec2 vec_add(Vec2 a, Vec2 b) { return vec(a.x + b.x, a.y + b.y); }
static inline Vec2 vec_sub(Vec2 a, Vec2 b) { return vec(a.x - b.x, a.y - b.y); }
static inline Vec2 vec_scale(Vec2 a, float s) { return vec(a.x * s, a.y * s); }
/* a + b * s */
static inline Vec2 vec_along(Vec2 a, Vec2 b, float s) { return vec_add(a, vec_scale(b, s)); }
static inline Vec2 vec_lerp(Vec2 a, Vec2 b, float t) { return vec_along(a, vec_sub(b, a), t); }
static inline float vec_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/* Positive when b is clockwise of a on screen. */
static inline float vec_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/* A quarter turn clockwise on screen. */
static inline Vec2 vec_right(Vec2 a) { return vec(-a.y, a.x); }
static inline float vec_length(Vec2 a) { return sqrtf(vec_dot(a, a)); }
static inline float vec_distance(Vec2 a, Vec2 b) { return vec_length(vec_sub(a, b)); }

/* The zero vector stays zero. */
static inline Vec2 vec_unit(Vec2 a)
{
    float length = vec_length(a);
    return length > 0 ? vec_scale(a, 1 / length) : a;
}

/* The point of the segment from a to b that is nearest to p. */
static inline Vec2 vec_nearest_on(Vec2 p, Vec2 a, Vec2 b)
{
    Vec2 span = vec_sub(b, a);
    float squared = vec_dot(span, span);
    float t = squared > 0 ? vec_dot(vec_sub(p, a), span) / squared : 0;
    return vec_along(a, span, clampf(t, 0, 1));
}

static inline Box box_around(Vec2 p, float reach)
{
    return (Box){{p.x - reach, p.y - reach}, {p.x + reach, p.y + reach}};
}

static inline Box box_join(Box a, Box b)
{
    return (Box){{minf(a.min.x, b.min.x), minf(a.min.y, b.min.y)},
                 {maxf(a.max.x, b.max.x), maxf(a.max.y, b.max.y)}};
}

static inline Box box_grow(Box a, float by)
{
    return (Box){{a.min.x - by, a.min.y - by}, {a.max.x + by, a.max.y + by}};
}

/* Each corner moved to the nearest point of the bounds. */
static inline Box box_within(Box a, Box bounds)
{
    return (Box){
        {clampf(a.min.x, bounds.min.x, bounds.max.x), clampf(a.min.y, bounds.min.y, bounds.max.y)},
        {clampf(a.max.x, bounds.min.x, bounds.max.x), clampf(a.max.y, bounds.min.y, bounds.max.y)}};
}

static inline bool box_holds(Box a, Vec2 p)
{
    return p.x >= a.min.x && p.x <= a.max.x && p.y >= a.min.y && p.y <= a.max.y;
}

static inline Vec2 transform_vector(Transform t, Vec2 v)
{
    return vec_along(vec_scale(t.x, v.x), t.y, v.y);
}

static inline Vec2 transform_point(Transform t, Vec2 p)
{
    return vec_add(t.origin, transform_vector(t, p));
}

/* Applies inner first, then outer. */
static inline Transform transform_nest(Transform outer, Transform inner)
{
    return (Transform){transform_vector(outer, inner.x), transform_vector(outer, inner.y),
                       transform_point(outer, inner.origin)};
}

static inline bool transform_mirrors(Transform t) { return vec_cross(t.x, t.y) < 0; }

#endif
