/* Points and directions in the table's space: x and y as on the floor, and z up from it. */
#ifndef OUTLANE_VIDEO_MESH_VEC3_H
#define OUTLANE_VIDEO_MESH_VEC3_H

#include "base/vec.h"

static inline Vec3 vec3_at(Vec2 at, float height) { return (Vec3){at.x, at.y, height}; }
static inline Vec2 vec3_plan(Vec3 a) { return vec(a.x, a.y); }
static inline Vec3 vec3_scale(Vec3 a, float s) { return (Vec3){a.x * s, a.y * s, a.z * s}; }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline float vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/* a + b * s */
static inline Vec3 vec3_along(Vec3 a, Vec3 b, float s)
{
    return (Vec3){a.x + b.x * s, a.y + b.y * s, a.z + b.z * s};
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* The zero vector stays zero. */
static inline Vec3 vec3_unit(Vec3 a)
{
    float length = sqrtf(vec3_dot(a, a));
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

#endif
