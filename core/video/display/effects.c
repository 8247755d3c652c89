/* The built-in animations of a dot-matrix display. They stay dim enough to read a message on. */
#include "video/display/effects.h"

#include "base/maths.h"
#include "base/random.h"

#define BACKGROUND 96
#define CALM_SLOWING 4

void polar_fill(Polar *polar)
{
    for (int y = 0; y < POLAR_HEIGHT / 2; y++) {
        for (int x = 0; x < POLAR_WIDTH / 2; x++) {
            Vec2 offset = vec((float)x + 0.5f, (float)y + 0.5f);
            int bearing = (int)(atan2_deg(offset.y, offset.x) * (256.0f / 360));
            const int bearings[4] = {bearing, 127 - bearing, 255 - bearing, 128 + bearing};
            for (int quarter = 0; quarter < 4; quarter++) {
                int column = POLAR_WIDTH / 2 + (quarter & 1 ? -1 - x : x);
                int row = POLAR_HEIGHT / 2 + (quarter & 2 ? -1 - y : y);
                polar->bearing[row][column] = (uint8_t)bearings[quarter];
                polar->distance[row][column] = (uint8_t)vec_length(offset);
            }
        }
    }
}

static void light(const EffectPlay *play, int x, int y, int level)
{
    Rect area = play->dots.area;
    if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) {
        uint8_t *dot = stencil_at(play->dots, x, y);
        *dot = (uint8_t)maxi(*dot, clampi(level, 0, 255) * play->brightness / 256);
    }
}

static Random random_for(int item, int round)
{
    return random_seeded((uint32_t)(item * 7919 + round));
}

/* Lights each dot by a pattern of 256 levels, indexed by its bearing or its distance. */
static void draw_polar(const EffectPlay *play, const uint8_t coordinate[][POLAR_WIDTH],
                       uint8_t pattern[256])
{
    for (int i = 0; i < 256; i++) {
        pattern[i] = (uint8_t)(pattern[i] * play->brightness / 256);
    }
    Rect area = play->dots.area;
    int column = clampi(area.x - play->x + POLAR_WIDTH / 2, 0, POLAR_WIDTH - area.width);
    int row = clampi(area.y - play->y + POLAR_HEIGHT / 2, 0, POLAR_HEIGHT - area.height);
    for (int y = 0; y < area.height; y++) {
        uint8_t *dots = stencil_at(play->dots, area.x, area.y + y);
        const uint8_t *from = &coordinate[row + y][column];
        for (int x = 0; x < area.width; x++) {
            dots[x] = (uint8_t)maxi(dots[x], pattern[from[x]]);
        }
    }
}

/* 0 at each multiple of the period, and 255 halfway between. */
static int zigzag(int at, int period)
{
    int rising = (at % period + period) % period * 510 / period;
    return mini(rising, 510 - rising);
}

static void draw_burst(const EffectPlay *play)
{
    uint8_t pattern[256];
    for (int i = 0; i < 256; i++) {
        int ray = clampi((zigzag(2 * i - play->frame, 32) - 100) * 4, 0, 255);
        pattern[i] = (uint8_t)(ray * BACKGROUND / 255);
    }
    draw_polar(play, play->polar->bearing, pattern);
}

static void draw_rings(const EffectPlay *play)
{
    uint8_t pattern[256];
    for (int i = 0; i < 256; i++) {
        int behind = play->frame - i;
        int level = behind < 0 ? 0 : maxi(255 - behind % 18 * 28, 0);
        pattern[i] = (uint8_t)(level * (BACKGROUND + 40) / 255);
    }
    draw_polar(play, play->polar->distance, pattern);
}

static void draw_sparkle(const EffectPlay *play)
{
    const int life = 44;
    Rect area = play->dots.area;
    for (int star = 0; star < area.width / 5; star++) {
        int clock = play->frame + star * 17;
        Random random = random_for(star, clock / life);
        int x = area.x + random_below(&random, area.width);
        int y = area.y + random_below(&random, area.height);
        int level = zigzag(clock, life);
        int reach = star % 3 + 1;
        for (int i = 0; i <= reach; i++) {
            int arm = level - i * 200 / (reach + 1);
            light(play, x - i, y, arm);
            light(play, x + i, y, arm);
            light(play, x, y - i, arm);
            light(play, x, y + i, arm);
        }
    }
}

static void draw_shell(const EffectPlay *play, Vec2 centre, float size, float share)
{
    const int sparks = 14;
    const int trail = 4;
    for (int spark = 0; spark < sparks; spark++) {
        Vec2 way = heading_vector(360.0f * (float)spark / (float)sparks);
        for (int i = 0; i < trail; i++) {
            float time = maxf(share - 0.05f * (float)i, 0);
            Vec2 at = vec_along(centre, way, size * time * (2 - time));
            int level = roundi(400 * (1 - share)) * (trail - i) / trail;
            light(play, roundi(at.x), roundi(at.y + 6 * time * time), level);
        }
    }
}

static void draw_fireworks(const EffectPlay *play)
{
    const int shells = 5;
    const int life = 50;
    Rect area = play->dots.area;
    for (int shell = 0; shell < shells; shell++) {
        int clock = play->frame + shell * 2 % shells * life / shells;
        Random random = random_for(shell, clock / life);
        float across = ((float)shell + random_between(&random, 0, 1)) / (float)shells;
        float y = random_between(&random, 7, 19);
        float size = random_between(&random, 11, 18);
        draw_shell(play, vec((float)area.x + across * (float)area.width, y), size,
                   (float)(clock % life) / (float)life);
    }
}

static void draw_chase(const EffectPlay *play)
{
    Rect area = play->dots.area;
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    for (int i = 0; i < area.width + area.height; i++) {
        int level = (i + 12 - play->frame / 2 % 12) % 12 * 22;
        int across = mini(i, area.width - 1);
        int down = maxi(i - area.width, 0);
        light(play, area.x + across, area.y + down, level);
        light(play, right - across, bottom - down, level);
    }
}

static void draw_stripes(const EffectPlay *play)
{
    enum { PERIOD = 16 };
    Rect area = play->dots.area;
    uint8_t pattern[PERIOD];
    for (int phase = 0; phase < PERIOD; phase++) {
        int level = phase < PERIOD / 2 ? BACKGROUND * (phase + 3) / 10 : 0;
        pattern[phase] = (uint8_t)(level * play->brightness / 256);
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *dots = stencil_at(play->dots, area.x, y);
        int shift = maxi(y - play->y, play->y - 1 - y) - play->frame / 2;
        int left = area.x - play->x;
        for (int x = 0; x < area.width; x++) {
            int phase = (maxi(left + x, -1 - left - x) + shift) & (PERIOD - 1);
            dots[x] = (uint8_t)maxi(dots[x], pattern[phase]);
        }
    }
}

static void draw_ball(const EffectPlay *play, int centre_x, int centre_y)
{
    const int radius = 5;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            int from_shine = (x + 2) * (x + 2) + (y + 2) * (y + 2);
            if (x * x + y * y <= radius * radius + 2) {
                light(play, centre_x + x, centre_y + y,
                      from_shine < 3 ? 255 : 150 - 2 * from_shine);
            }
        }
    }
}

static void draw_balls(const EffectPlay *play)
{
    Rect area = play->dots.area;
    for (int ball = 0; ball < 4; ball++) {
        int across = zigzag(play->frame + ball * 67, 230 + ball * 40);
        int fall = 255 - zigzag(play->frame + ball * 13, 44 + ball * 7);
        draw_ball(play, area.x + 5 + across * (area.width - 11) / 255,
                  area.y + 5 + fall * fall * (area.height - 11) / (255 * 255));
    }
}

static void draw_flash(const EffectPlay *play)
{
    const int period = 20;
    uint8_t pattern[256];
    int fading = 255 - play->frame % period * 255 / period;
    int level = play->calm ? zigzag(play->frame, period) / 2 : fading;
    for (int i = 0; i < 256; i++) {
        pattern[i] = (uint8_t)(level * maxi(200 - i, 0) / 255);
    }
    draw_polar(play, play->polar->distance, pattern);
}

void effect_draw(DisplayEffect effect, EffectPlay play)
{
    static void (*const effects[])(const EffectPlay *) = {draw_burst,     draw_rings, draw_sparkle,
                                                          draw_fireworks, draw_chase, draw_stripes,
                                                          draw_balls,     draw_flash};
    _Static_assert(COUNT_OF(effects) == DISPLAY_EFFECT_END - DISPLAY_BURST, "one for each effect");
    if (play.calm) {
        play.frame /= CALM_SLOWING;
    }
    effects[effect - DISPLAY_BURST](&play);
}
