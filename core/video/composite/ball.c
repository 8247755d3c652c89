/* Draws one ball from its baked sprites. */
#include "video/composite/ball.h"

#include "base/maths.h"
#include "video/composite/shadow.h"

/* The ball is drawn one size larger for each this much height. */
#define HEIGHT_PER_SIZE 16.0f
/* The ball's height for occlusion, in radii above its underside. */
#define CROWN 1.6f
/* Its shadow shows on what stands this much above the surface under it, and no higher. */
#define SHADOW_CLIMB 7.0f
/* In radii a frame: where the trail starts to show, and where it is at its strongest. */
#define TRAIL_START 0.7f
#define TRAIL_FULL 2.2f
#define TRAIL_OPACITY 120.0f
#define TRAIL_SPACING 0.65f
#define SCUFF_COLOUR 0x39e8
#define SCUFF_OPACITY 120.0f

static Vec2 to_pixels(const BallSprites *sprites, Vec2 at)
{
    return pixel_held(project(&sprites->projection, at, 0));
}

static void draw_soft_disc(const DrawTarget *view, const BallSprites *sprites, Sprite disc, Vec2 at,
                           int height, int opacity)
{
    Vec2 pixel = to_pixels(sprites, at);
    sprite_draw(view, sprite_moved(disc, floori(pixel.x), floori(pixel.y)), height, opacity);
}

static void draw_shadow(const DrawTarget *view, const BallSprites *sprites, BallPlacement placement)
{
    float air = clampf(placement.height - placement.ground, 0, 100);
    Vec2 at =
        vec_along(placement.at, SHADOW_DIRECTION, (1.1f * sprites->radius + air) * SHADOW_LENGTH);
    draw_soft_disc(view, sprites, sprites->sizes[0].shadow, at,
                   occluder_height(placement.ground + SHADOW_CLIMB), 256 - (int)(air * 1.5f));
}

int ball_trail(const BallSprites *sprites, const BallScene *scene, Smear smears[MOST_SMEARS])
{
    if (scene == NULL || scene->trail_length < TRAIL_FRAMES) {
        return 0;
    }
    float stride = vec_distance(scene->trail[0], scene->trail[1]) / sprites->radius;
    float strength = smooth_step(TRAIL_START, TRAIL_FULL, stride);
    int count = strength > 0 ? (int)minf(1.5f * stride / TRAIL_SPACING, MOST_SMEARS) : 0;
    float length = minf(1.5f, 1.3f * MOST_SMEARS * TRAIL_SPACING / maxf(stride, 1));
    for (int i = count; i > 0; i--) {
        float share = (float)i / (float)count;
        float back = length * share;
        Vec2 at = back <= 1 ? vec_lerp(scene->trail[0], scene->trail[1], back)
                            : vec_lerp(scene->trail[1], scene->trail[2], back - 1);
        smears[count - i] = (Smear){at, (int)(TRAIL_OPACITY * strength * (1.15f - share))};
    }
    return count;
}

/* A small dull patch at a point of the ball, if that point is on top. */
static void scuff(BallSprites *sprites, Rect area, Vec2 centre, float radius, Vec3 point)
{
    float side = point.z < 0 ? -1 : 1;
    float opacity = SCUFF_OPACITY * smooth_step(0.3f, 0.7f, point.z * side);
    Vec2 at = vec_along(centre, vec(point.x, point.y), radius * side);
    float size = 0.11f * radius + 0.5f;
    int left = floori(at.x - size);
    int top = floori(at.y - size);
    int across = (int)(2 * size) + 2;
    Rect spot = rect_overlap((Rect){left, top, across, across}, area);
    for (int y = spot.y; y < spot.y + spot.height; y++) {
        for (int x = spot.x; x < spot.x + spot.width; x++) {
            float distance = vec_distance(vec((float)x + 0.5f, (float)y + 0.5f), at);
            uint8_t alpha = (uint8_t)(opacity * maxf(1 - distance / size, 0));
            blend_tint_plain(&sprites->colours[(y - area.y) * area.width + (x - area.x)],
                             SCUFF_COLOUR, &alpha, 1);
        }
    }
}

/* Fills sprites->colours with the ball's image, reflecting the picture round that pixel. */
static void reflect_table(BallSprites *sprites, const BallImage *image, Picture *picture, int x,
                          int y)
{
    int reach = sprites->mirror_reach;
    x = clampi(x, reach, picture->lit.width - 1 - reach);
    y = clampi(y, reach, picture->lit.height - 1 - reach);
    picture_refresh(picture, (Rect){x - reach, y - reach, 2 * reach + 1, 2 * reach + 1});
    const uint16_t *under = surface_row(picture->lit, y) + x;
    int count = image->room.area.width * image->room.area.height;
    uint16_t *colours = sprites->colours;
    const int32_t *mirror_offsets = image->mirror_offsets;
    for (int i = 0; i < count; i += 4) {
        colours[i] = under[mirror_offsets[i]];
        colours[i + 1] = under[mirror_offsets[i + 1]];
        colours[i + 2] = under[mirror_offsets[i + 2]];
        colours[i + 3] = under[mirror_offsets[i + 3]];
    }
    blend_over(colours, image->room.colours, image->room.alphas, count);
}

Sprite ball_compose(const DrawTarget *view, BallSprites *sprites, Picture *picture, Vec2 pixel,
                    int size, const BallScene *scene)
{
    int x = floori(pixel.x);
    int y = floori(pixel.y);
    Vec2 within = vec(pixel.x - (float)x, pixel.y - (float)y);
    int phase = mini((int)(within.y * BALL_PHASES), BALL_PHASES - 1) * BALL_PHASES +
                mini((int)(within.x * BALL_PHASES), BALL_PHASES - 1);
    const BallImage *image = &sprites->sizes[size].images[phase];
    Sprite sprite = sprite_moved((Sprite){image->room.area, sprites->colours, image->cover}, x, y);
    if (rect_empty(rect_overlap(sprite.area, view->seen))) {
        return (Sprite){0};
    }
    reflect_table(sprites, image, picture, x, y);
    if (scene != NULL && !sprites->high_contrast) {
        Vec3 a = scene->pole;
        Vec3 b = scene->meridian;
        Vec3 c = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
        Vec3 points[] = {a, b, c};
        for (int i = 0; i < COUNT_OF(points); i++) {
            scuff(sprites, image->room.area, within, ball_sprites_radius(sprites, size), points[i]);
        }
    }
    return sprite;
}

void ball_draw(const DrawTarget *view, BallSprites *sprites, Picture *picture,
               BallPlacement placement)
{
    int height = occluder_height(placement.height + CROWN * sprites->radius);
    draw_shadow(view, sprites, placement);
    Smear smears[MOST_SMEARS];
    int count = ball_trail(sprites, placement.scene, smears);
    for (int i = 0; i < count; i++) {
        draw_soft_disc(view, sprites, sprites->sizes[0].smear, smears[i].at, height,
                       smears[i].opacity);
    }
    int size =
        (int)clampf(placement.height / HEIGHT_PER_SIZE + 0.5f, 0, (float)sprites->size_count - 1);
    Vec2 pixel = to_pixels(sprites, placement.at);
    sprite_draw(view, ball_compose(view, sprites, picture, pixel, size, placement.scene), height,
                256);
}
