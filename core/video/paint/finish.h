/* How each finish reflects the single light, which is up the table, to the left and high. */
#ifndef OUTLANE_VIDEO_PAINT_FINISH_H
#define OUTLANE_VIDEO_PAINT_FINISH_H

#include "base/maths.h"
#include "video/canvas/canvas.h"
#include "video/composite/shadow.h"
#include "video/paint/look.h"

#define SHADING_MAP_SIDE 64
#define WAVE_STEPS 256
#define GRAIN_STEPS 2048

/* 0 to 255, though light may take them higher until they are stored. */
typedef struct Rgb {
    float red, green, blue;
} Rgb;

/* A surface shows its own colour times body, mixed with white by the specular share. */
typedef struct Shading {
    float body, specular;
} Shading;

typedef enum Shader {
    SHADER_MIRROR,
    SHADER_SATIN,
    SHADER_GLOSS,
    SHADER_MATT,
    SHADER_GLASS,
    SHADER_COUNT
} Shader;

/* A lookup table of shading, indexed by the x and y of the surface's normal. */
typedef struct ShadingMap {
    Shading at[SHADING_MAP_SIDE][SHADING_MAP_SIDE];
} ShadingMap;

typedef struct FinishSpec {
    Shader shader;
    Colour colour;  /* 0 if it takes whatever colour the part usually has */
    float grain;    /* the depth of its streaks */
    float waviness; /* of flat faces, which makes bands of reflection cross them */
} FinishSpec;

extern const FinishSpec finish_specs[FINISH_COUNT];

/* Worked out once for each bake. Waves and grain repeat. */
typedef struct Finishes {
    ShadingMap maps[SHADER_COUNT];
    Shading waves[FINISH_COUNT][WAVE_STEPS]; /* what a flat face shows, across one band */
    float grain[GRAIN_STEPS];                /* streaks, from -1 to 1 */
} Finishes;

void finishes_prepare(Finishes *finishes);
/* Smooth, from -1 to 1, with a new value at each whole number. */
float noise_at(float x);

static inline bool finish_is_metal(Finish finish)
{
    return finish_specs[finish].shader <= SHADER_SATIN;
}

static inline Rgb rgb_of(Colour colour)
{
    return (Rgb){(float)colour_red(colour), (float)colour_green(colour),
                 (float)colour_blue(colour)};
}

static inline Rgb rgb_scale(Rgb c, float by)
{
    return (Rgb){c.red * by, c.green * by, c.blue * by};
}

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return (Rgb){a.red + b.red, a.green + b.green, a.blue + b.blue};
}

static inline Rgb rgb_mix(Rgb a, Rgb b, float t)
{
    return rgb_add(rgb_scale(a, 1 - t), rgb_scale(b, t));
}

/* 0 to 1. */
static inline float rgb_brightness(Rgb c)
{
    return (0.3f * c.red + 0.59f * c.green + 0.11f * c.blue) * (1.0f / 255);
}

static inline Pixel rgb_pixel(Rgb c, float alpha)
{
    float most = clampf(alpha, 0, 255);
    return colour_of((int)(clampf(c.red, 0, most) + 0.5f), (int)(clampf(c.green, 0, most) + 0.5f),
                     (int)(clampf(c.blue, 0, most) + 0.5f), (int)(most + 0.5f));
}

/* The colour scaled until its greatest channel is 255. */
static inline Colour colour_vivid(Colour colour)
{
    Rgb rgb = rgb_of(colour);
    return rgb_pixel(rgb_scale(rgb, 255 / maxf(maxf(rgb.red, rgb.green), maxf(rgb.blue, 1))), 255);
}

/* 0 for a dark floor and 1 for a pale one, where lamps and the ball need other contrast. */
static inline float floor_paleness(const Table *table)
{
    return smooth_step(0.35f, 0.75f, rgb_brightness(rgb_of(table->theme->floor)));
}

/* Parts are nearer the room's light than the floor is, and lose only a share of its dimming. */
static inline float part_light(const Table *table)
{
    return 1 - (1 - table->theme->ambient) * 0.3f;
}

static inline Colour colour_lighter(Colour c, float by) { return colour_mix(c, c | ~255U, by); }
static inline Colour colour_darker(Colour c, float by) { return colour_mix(c, c & 255, by); }

#endif
