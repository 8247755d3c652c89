/* The shaders: the light that a surface reflects for each direction of its normal. */
#include "video/paint/finish.h"

#include "base/random.h"

const FinishSpec finish_specs[FINISH_COUNT] = {
    [FINISH_AUTO] = {SHADER_GLOSS},
    [FINISH_CHROME] = {SHADER_MIRROR, 0xdce6f4ff, 0, 0.6f},
    [FINISH_STEEL] = {SHADER_SATIN, 0xb4bcc8ff, 0.035f, 0.4f},
    [FINISH_BRASS] = {SHADER_SATIN, 0xe6b040ff, 0.025f, 0.4f},
    [FINISH_COPPER] = {SHADER_SATIN, 0xdc7c48ff, 0.025f, 0.4f},
    [FINISH_IRON] = {SHADER_SATIN, 0x50545eff, 0.06f, 0.15f},
    [FINISH_PAINT] = {SHADER_GLOSS, 0, 0.012f, 0.09f},
    [FINISH_PLASTIC] = {SHADER_GLOSS, 0, 0, 0.26f},
    [FINISH_RUBBER] = {SHADER_MATT, 0, 0, 0},
    [FINISH_WOOD] = {SHADER_GLOSS, 0x8c4c24ff, 0.24f, 0.16f},
    [FINISH_GLASS] = {SHADER_GLASS, 0, 0, 0.2f},
};

/* How a surface faces. */
typedef struct Facing {
    float tilt;    /* 0 when flat, 1 on a silhouette */
    float toward;  /* the part of that which is toward the light, -1 to 1 */
    float diffuse; /* 1 when flat */
    float glare;   /* the squared distance of its normal from the one that mirrors the light */
    float bounce;  /* likewise for a weak second light, from the player's side */
} Facing;

static float squared_distance(Vec2 a, Vec2 b) { return vec_dot(vec_sub(a, b), vec_sub(a, b)); }

static Facing facing_of(Vec2 normal)
{
    float tilt = minf(vec_length(normal), 1);
    float toward = -vec_dot(normal, SHADOW_DIRECTION);
    return (Facing){tilt, toward, maxf(sqrtf(1 - tilt * tilt) + 0.75f * toward, 0),
                    squared_distance(normal, vec_scale(SHADOW_DIRECTION, -0.45f)),
                    squared_distance(normal, vec_scale(SHADOW_DIRECTION, 0.85f))};
}

/* A soft spot of that radius, given the squared distance from its centre. */
static float spot(float squared, float radius)
{
    float inside = maxf(1 - squared / (radius * radius), 0);
    return inside * inside;
}

/* A bright ceiling, a dark horizon, and the floor again at the very edge. */
static Shading mirror(Facing f)
{
    float horizon = smooth_step(0.3f, 0.62f, f.tilt - 0.38f * f.toward);
    float ground = smooth_step(0.68f, 0.9f, f.tilt);
    float body = lerpf(0.96f + 0.3f * f.toward, 0.2f, horizon) + 0.25f * ground * horizon;
    return (Shading){body + 0.45f * spot(f.bounce, 0.4f), spot(f.glare, 0.5f)};
}

static Shading satin(Facing f)
{
    float horizon = smooth_step(0.15f, 0.85f, f.tilt - 0.35f * f.toward);
    float body = lerpf(0.88f + 0.5f * f.toward, 0.3f, horizon);
    return (Shading){body + 0.25f * spot(f.bounce, 0.45f), 0.6f * spot(f.glare, 0.48f)};
}

static Shading gloss(Facing f)
{
    return (Shading){0.36f + 0.64f * f.diffuse + 0.12f * spot(f.bounce, 0.4f),
                     0.75f * spot(f.glare, 0.3f) + 0.18f * spot(f.glare, 0.56f)};
}

static Shading matt(Facing f)
{
    return (Shading){0.44f + 0.58f * f.diffuse, 0.13f * spot(f.glare, 0.55f)};
}

/* Light gathers in the edge that is turned away from the lamp. */
static Shading glass(Facing f)
{
    float gathered = spot(f.bounce, 0.6f);
    return (Shading){0.95f - 0.4f * f.tilt * f.tilt + 0.7f * gathered,
                     0.85f * spot(f.glare, 0.28f) + 0.2f * spot(f.glare, 0.58f) + 0.16f * gathered};
}

static Shading shading_of(Shader shader, Vec2 normal)
{
    static Shading (*const shaders[SHADER_COUNT])(Facing) = {mirror, satin, gloss, matt, glass};
    return shaders[shader](facing_of(normal));
}

static float random_at(int cell)
{
    return (float)(random_scramble((uint32_t)cell) >> 24) / 128 - 1;
}

float noise_at(float x)
{
    int cell = floori(x);
    return lerpf(random_at(cell), random_at(cell + 1), smooth_step(0, 1, x - (float)cell));
}

void finishes_prepare(Finishes *finishes)
{
    const float half = SHADING_MAP_SIDE / 2.0f;
    for (int shader = 0; shader < SHADER_COUNT; shader++) {
        for (int y = 0; y < SHADING_MAP_SIDE; y++) {
            for (int x = 0; x < SHADING_MAP_SIDE; x++) {
                Vec2 normal = vec(((float)x + 0.5f) / half - 1, ((float)y + 0.5f) / half - 1);
                finishes->maps[shader].at[y][x] = shading_of((Shader)shader, normal);
            }
        }
    }
    /* A flat face's normal wavers a little, as a real sheet's does, which gives bands of light. */
    for (int finish = 0; finish < FINISH_COUNT; finish++) {
        const FinishSpec *spec = &finish_specs[finish];
        for (int i = 0; i < WAVE_STEPS; i++) {
            float wave = smooth_step(0, 1, 2 * fabsf((float)i / WAVE_STEPS - 0.5f));
            Vec2 lean = vec_scale(SHADOW_DIRECTION, spec->waviness * (0.45f - wave));
            finishes->waves[finish][i] = shading_of(spec->shader, lean);
        }
    }
    for (int i = 0; i < GRAIN_STEPS; i++) {
        finishes->grain[i] =
            0.55f * noise_at((float)i * 0.04f) + 0.45f * noise_at((float)i * 0.19f);
    }
}
