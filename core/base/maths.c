/* Series for the functions in maths.h, in plain IEEE arithmetic. */
#include "base/maths.h"

#include "base/bytes.h"

/* Taylor series, good to float precision within ±45°. */
static float sine_series(float x)
{
    float s = x * x;
    return x + x * s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880))));
}

static float cosine_series(float x)
{
    float s = x * x;
    return 1 + s * (-0.5f + s * (1.0f / 24 + s * (-1.0f / 720 + s * (1.0f / 40320))));
}

static float sine_ahead(float degrees, int quarters_ahead)
{
    int quarters = roundi(clampf(degrees, -1e7f, 1e7f) / 90);
    float rest = clampf(degrees - (float)quarters * 90, -46, 46) * RADIANS_PER_DEGREE;
    unsigned quarter = (unsigned)(quarters + quarters_ahead);
    float size = quarter & 1 ? cosine_series(rest) : sine_series(rest);
    return quarter & 2 ? 0 - size : size;
}

float sin_deg(float degrees) { return sine_ahead(degrees, 0); }
float cos_deg(float degrees) { return sine_ahead(degrees, 1); }

/* For a slope of 0 to 1. Steep slopes are measured from 45°, so the series converges faster. */
static float arctangent(float slope)
{
    const float tangent_of_22_5 = 0.41421356f;
    bool steep = slope > tangent_of_22_5;
    float x = steep ? (slope - 1) / (slope + 1) : slope;
    float s = x * x;
    float tail = -1.0f / 7 + s * (1.0f / 9 + s * (-1.0f / 11 + s * (1.0f / 13)));
    float radians = x + x * s * (-1.0f / 3 + s * (1.0f / 5 + s * tail));
    return (steep ? 45.0f : 0.0f) + radians / RADIANS_PER_DEGREE;
}

float atan2_deg(float y, float x)
{
    float across = fabsf(x);
    float up = fabsf(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    float angle = up <= across ? arctangent(up / across) : 90 - arctangent(across / up);
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
}

#define LN_2 0.69314718056f
#define EXPONENT_BIAS 127
#define MANTISSA_BITS 23

float power_of_two(float x)
{
    if (!(x >= -120)) {
        return 0;
    }
    x = minf(x, 127);
    int whole = roundi(x);
    float t = (x - (float)whole) * LN_2;
    float tail = 1.0f / 24 + t * (1.0f / 120 + t * (1.0f / 720 + t * (1.0f / 5040)));
    float fraction = 1 + t * (1 + t * (0.5f + t * (1.0f / 6 + t * tail)));
    return fraction * bits_float((uint32_t)(whole + EXPONENT_BIAS) << MANTISSA_BITS);
}

float log_base_two(float x)
{
    uint32_t bits = float_bits(x);
    int whole = (int)((bits >> MANTISSA_BITS) & 255) - EXPONENT_BIAS;
    bits = (bits & ((1U << MANTISSA_BITS) - 1)) | (uint32_t)EXPONENT_BIAS << MANTISSA_BITS;
    float mantissa = bits_float(bits);
    if (mantissa > 1.41421356f) {
        mantissa /= 2;
        whole++;
    }
    float t = (mantissa - 1) / (mantissa + 1);
    float s = t * t;
    float half_log = t + t * s * (1.0f / 3 + s * (1.0f / 5 + s * (1.0f / 7 + s * (1.0f / 9))));
    return (float)whole + 2 * half_log / LN_2;
}

Vec2 heading_vector(float heading) { return vec(sin_deg(heading), 0 - cos_deg(heading)); }
float vector_heading(Vec2 v) { return atan2_deg(v.x, -v.y); }

Vec2 vec_turn(Vec2 v, float degrees)
{
    return vec_along(vec_scale(v, cos_deg(degrees)), vec_right(v), sin_deg(degrees));
}

Transform transform_place(Vec2 origin, float degrees, float scale)
{
    Vec2 x = vec(cos_deg(degrees) * scale, sin_deg(degrees) * scale);
    return (Transform){x, vec_right(x), origin};
}
