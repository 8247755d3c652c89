/* Transcendental functions that give the same bits on every CPU, unlike libm's. */
#ifndef OUTLANE_BASE_MATHS_H
#define OUTLANE_BASE_MATHS_H

#include "base/vec.h"

#define PI 3.14159265358979f
#define RADIANS_PER_DEGREE (PI / 180)

/* Within 2e-7, and exact at multiples of 90. Angles must lie within ±1e7 degrees. */
float sin_deg(float degrees);
float cos_deg(float degrees);
/* -180 to 180, within 1e-4 degrees; 0 for the origin. */
float atan2_deg(float y, float x);
/* 2 to the power x, within 3e-7 of its size; 0 below -120. */
float power_of_two(float x);
/* For x > 0. */
float log_base_two(float x);

/* A heading is a compass bearing in degrees: 0 is up the table and 90 is to the right. */
Vec2 heading_vector(float heading);
float vector_heading(Vec2 v);

/* Turns clockwise on screen. */
Vec2 vec_turn(Vec2 v, float degrees);
/* Scales, then turns clockwise, then moves to origin. */
Transform transform_place(Vec2 origin, float degrees, float scale);

/* 0 at or below low, 1 at or above high, and an S between. */
static inline float smooth_step(float low, float high, float x)
{
    float t = clampf((x - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

#endif
