/* Bakes the ball at each size and sub-pixel position, with its shadow and its trail's sprite. */
#include "video/composite/ball.h"

#include "video/paint/finish.h"

/* In a flat picture: the sizes for balls on ramps, and the share of the first that each adds. */
#define FLAT_SIZES 7
#define FLAT_SIZE_STEP 0.04f
/* In perspective: the pixels of radius from one size to the next, and the height that the largest
   allows for at the near end. */
#define RADIUS_STEP 0.5f
#define HIGHEST_NEAR_BALL 40.0f
/* Pixels. A table that is hardly larger than its ball gets a ball that is too small. */
#define LARGEST_RADIUS 48.0f
/* In radii from its centre: the furthest and the nearest floor that it mirrors. */
#define FURTHEST_MIRRORED 2.3f
#define NEAREST_MIRRORED 1.15f
/* Radii in pixels. On a dark table a ball turns whiter between these, since its reflections
   would blur to grey. */
#define CLEAR_RADIUS 17.0f
#define SPECK_RADIUS 4.0f
#define SPECK_WHITENESS 0.65f
#define HALO_COLOUR 0x04040cff
#define SMEAR_COLOUR 0xaebcd4ff
#define CONTRAST_COLOUR ((Rgb){255, 255, 255})
#define CONTRAST_RING ((Rgb){255, 232, 0})

typedef struct Reflection {
    Rgb room;
    float mirror; /* the share that reflects the table and not the room */
} Reflection;

float ball_sprites_radius(const BallSprites *sprites, int size)
{
    return sprites->smallest * (1 + sprites->step * (float)size);
}

static float glint(Vec2 normal, Vec2 centre, float radius)
{
    return 1 - smooth_step(0.55f * radius, radius, vec_distance(normal, centre));
}

/* A bright ceiling stands out on a dark table, and the dark horizon and rim on a light one. */
static Reflection steel_reflection(Vec2 normal, float rim, float paleness)
{
    float toward = -vec_dot(normal, SHADOW_DIRECTION);
    float from_zenith = vec_distance(normal, vec_scale(SHADOW_DIRECTION, -0.34f));
    Rgb ceiling =
        rgb_mix((Rgb){146, 162, 190}, (Rgb){228, 235, 248}, smooth_step(-0.35f, 0.5f, toward));
    ceiling = rgb_scale(ceiling,
                        1 - lerpf(0.2f, 0.34f, paleness) * smooth_step(0.36f, 0.8f, from_zenith));
    ceiling = rgb_scale(ceiling, 1 - 0.46f * paleness * smooth_step(0.12f, 0.62f, from_zenith));
    float horizon = smooth_step(0.74f, 0.86f, from_zenith);
    float ground = smooth_step(0.88f, 1.16f, from_zenith);
    Rgb room = rgb_mix(ceiling, (Rgb){30, 34, 50}, horizon * lerpf(0.8f, 1, paleness));
    room = rgb_mix(room, (Rgb){214, 224, 242}, ground * (1 - 0.45f * paleness));
    float lamp = maxf(glint(normal, vec_scale(SHADOW_DIRECTION, -0.44f), 0.3f),
                      0.55f * glint(normal, vec(0.3f, -0.32f), 0.13f));
    room = rgb_mix(room, (Rgb){255, 255, 255}, lamp);
    float mirror = lerpf(0.06f, 0.22f - 0.08f * paleness, horizon) + 0.08f * ground;
    float edge = 0.92f * rim;
    return (Reflection){rgb_mix(room, (Rgb){14, 16, 24}, edge), mirror * (1 - lamp) * (1 - edge)};
}

/* From the player's place: the ceiling above a dark horizon, and the table below it. Only the
   highlights and the edge are white, which tells the ball from rubbers and flippers. */
static Reflection standing_reflection(Vec2 normal, float rim, float paleness, float radius)
{
    float tilt = minf(vec_dot(normal, normal), 1);
    /* How far up the mirrored ray points, for an eye that looks down at about 50 degrees. */
    float facing = sqrtf(1 - tilt);
    float up = 2 * facing * (0.77f * facing - 0.64f * normal.y) - 0.77f;
    /* The ceiling is carried up to the top edge, where a true mirror would leave a dark ring. */
    up += 0.12f + 1.1f * maxf(-normal.y, 0) * tilt;
    Rgb ceiling = rgb_mix((Rgb){84, 100, 132}, (Rgb){196, 208, 230},
                          smooth_step(0.3f, 1.05f, up - 0.25f * normal.x));
    ceiling = rgb_scale(ceiling, 1 - 0.2f * paleness * smooth_step(1, 0.4f, up));
    float horizon = smooth_step(0.42f, 0.2f, up);
    float ground = smooth_step(-0.2f, -0.65f, up);
    Rgb room = rgb_mix(ceiling, (Rgb){12, 14, 24}, horizon);
    room = rgb_mix(room, (Rgb){170, 184, 212}, ground * (1 - 0.45f * paleness));
    float lamp = maxf(glint(normal, vec(-0.3f, -0.42f), 0.26f),
                      0.6f * glint(normal, vec(0.36f, -0.3f), 0.12f));
    room = rgb_mix(room, (Rgb){255, 255, 255}, lamp);
    float mirror = 0.04f + 0.06f * horizon + 0.25f * ground;
    /* On a dark table a bright line runs inside the dark rim, so that one of them always shows. */
    float line = smooth_step(0.52f, 0.74f, tilt) * (1 - paleness);
    room = rgb_mix(room, (Rgb){232, 240, 255}, 0.85f * line);
    float small = smooth_step(CLEAR_RADIUS, SPECK_RADIUS, radius) * (1 - paleness);
    room = rgb_mix(room, (Rgb){255, 255, 255}, SPECK_WHITENESS * small);
    float edge = 0.92f * rim;
    return (Reflection){rgb_mix(room, (Rgb){14, 16, 24}, edge), mirror * (1 - lamp) * (1 - edge)};
}

static Reflection contrast_reflection(Vec2 normal, float rim)
{
    float tilt = vec_length(normal);
    Rgb body = rgb_mix(CONTRAST_COLOUR, CONTRAST_RING, smooth_step(0.4f, 0.6f, tilt));
    return (Reflection){rgb_scale(body, 1 - maxf(rim, smooth_step(0.72f, 0.8f, tilt))), 0};
}

/* For the pixel whose centre is at that offset from the ball's. It averages two points, or takes
   one in perspective, where there are many sizes to bake. */
static Reflection pixel_reflection(const BallSprites *sprites, Vec2 offset, float radius)
{
    Reflection sum = {{0, 0, 0}, 0};
    int points = sprites->projection.perspective ? 1 : 2;
    float share = 1 / (float)points;
    for (int i = 0; i < points; i++) {
        Vec2 at = vec_along(offset, vec(1, 1), points == 1 ? 0 : i == 0 ? 0.22f : -0.22f);
        float rim_width = minf(lerpf(0.07f, 0.11f, sprites->paleness) * radius, 2.4f);
        float rim = smooth_step(radius - rim_width - 0.5f, radius - 0.1f, vec_length(at));
        Vec2 normal = vec_scale(at, 1 / radius);
        Reflection reflection = sprites->high_contrast ? contrast_reflection(normal, rim)
                                : sprites->projection.perspective
                                    ? standing_reflection(normal, rim, sprites->paleness, radius)
                                    : steel_reflection(normal, rim, sprites->paleness);
        sum.room = rgb_add(sum.room, rgb_scale(reflection.room, share));
        sum.mirror += reflection.mirror * share;
    }
    return sum;
}

static Rect area_for(float radius)
{
    int reach = ceili(radius);
    int side = 2 * reach + 1;
    return (Rect){-reach, -reach, (side + SPRITE_STEP - 1) / SPRITE_STEP * SPRITE_STEP, side};
}

static int32_t mirror_offset(const BallSprites *sprites, const Picture *picture, Vec2 offset,
                             float radius)
{
    float out = smooth_step(0.3f, 1, vec_length(offset) / radius);
    Vec2 seen =
        vec_scale(vec_unit(offset), radius * lerpf(FURTHEST_MIRRORED, NEAREST_MIRRORED, out));
    int reach = sprites->mirror_reach;
    return clampi(roundi(seen.y), -reach, reach) * picture->lit.pitch +
           clampi(roundi(seen.x), -reach, reach);
}

static bool bake_image(BallImage *image, const BallSprites *sprites, Picture *picture, float radius,
                       Vec2 centre)
{
    Rect area = area_for(radius);
    size_t pixels = (size_t)area.width * (size_t)area.height;
    image->room.area = area;
    image->room.colours = arena_take(&picture->arena, pixels, sizeof(uint16_t));
    image->room.alphas = arena_take(&picture->arena, pixels, 1);
    image->cover = arena_take(&picture->arena, pixels, 1);
    image->mirror_offsets = arena_take(&picture->arena, pixels, sizeof(int32_t));
    if (!image->room.colours || !image->room.alphas || !image->cover || !image->mirror_offsets) {
        return false;
    }
    int x = area.x - 1;
    int y = area.y;
    for (int i = 0; i < (int)pixels; i++) {
        if (++x == area.x + area.width) {
            x = area.x;
            y++;
        }

        Vec2 offset = vec_sub(vec((float)x + 0.5f, (float)y + 0.5f), centre);
        float cover = clampf(radius + 0.5f - vec_length(offset), 0, 1);
        if (cover > 0) {
            Reflection reflection = pixel_reflection(sprites, offset, radius);
            float dither = (float)light_dither[y & 3][x & 3] / 128;
            Rgb room = rgb_add(reflection.room, (Rgb){8 * dither, 4 * dither, 8 * dither});
            image->room.colours[i] = colour_565(rgb_pixel(room, 255));
            image->room.alphas[i] = (uint8_t)(255 * (1 - reflection.mirror));
            image->cover[i] = (uint8_t)(255 * cover);
            image->mirror_offsets[i] = mirror_offset(sprites, picture, offset, radius);
        }
    }
    return true;
}

/* A disc that is solid to its inner radius and gone at its outer one, and squashed from top to
   bottom to that share. */
static bool bake_soft_disc(Sprite *disc, Arena *arena, Vec2 radii, float squash, Colour colour)
{
    Rect area = area_for(radii.y);
    area.y = -ceili(radii.y * squash);
    area.height = 1 - 2 * area.y;
    *disc = (Sprite){.area = area, .tint = colour_565(colour)};
    disc->alphas = arena_take(arena, (size_t)area.width * (size_t)area.height, 1);
    uint8_t *alpha = disc->alphas;
    for (int y = area.y; alpha != NULL && y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            float fall =
                smooth_step(radii.x, radii.y, vec_length(vec((float)x, (float)y / squash)));
            *alpha++ = (uint8_t)((1 - fall) * (float)colour_alpha(colour));
        }
    }
    return disc->alphas != NULL;
}

static bool has_heights(const Table *table)
{
    for (int i = 0; i < table->elements.count; i++) {
        int type = table->elements.items[i].type;
        if (type == ELEMENT_RAMP || type == ELEMENT_PLATFORM) {
            return true;
        }
    }
    return false;
}

static void plan_sizes(BallSprites *sprites, const Table *table)
{
    const Projection *projection = &sprites->projection;
    float far = sprites->radius * projection_scale(projection, vec(0, 0), sprites->radius);
    sprites->smallest = clampf(far, 1, LARGEST_RADIUS);
    sprites->step = FLAT_SIZE_STEP;
    sprites->size_count = has_heights(table) ? FLAT_SIZES : 1;
    if (projection->perspective) {
        float near = sprites->radius * projection_scale(projection, table->size, HIGHEST_NEAR_BALL);
        float range = clampf(near, 1, LARGEST_RADIUS) - sprites->smallest;
        sprites->size_count = clampi(1 + ceili(range / RADIUS_STEP), 2, MOST_BALL_SIZES);
        sprites->step =
            maxf(range, RADIUS_STEP) / sprites->smallest / (float)(sprites->size_count - 1);
    }
}

static bool bake_discs(BallSprites *sprites, Arena *arena, const Table *table, int size)
{
    const Projection *projection = &sprites->projection;
    float radius = ball_sprites_radius(sprites, size);
    /* The floor is foreshortened by the sine of the angle that it is seen at. */
    float sine = projection_stretch(projection) * projection->eye.z * radius /
                 (sprites->radius * projection->focal);
    float squash = projection->perspective ? clampf(sine, 0.3f, 1) : 1;
    Colour shade = colour_fade(0x000008ff, minf(table->theme->shadows * 1.2f, 1));
    Colour smear = sprites->high_contrast ? rgb_pixel(CONTRAST_RING, 255)
                                          : colour_darker(SMEAR_COLOUR, 0.55f * sprites->paleness);
    BallSize *baked = &sprites->sizes[size];
    if (projection->perspective &&
        !bake_soft_disc(&baked->halo, arena, vec(radius, 1.38f * radius), 1, HALO_COLOUR)) {
        return false;
    }
    return bake_soft_disc(&baked->shadow, arena, vec(0.75f * radius, 1.38f * radius), squash,
                          shade) &&
           bake_soft_disc(&baked->smear, arena, vec(0.5f * radius, 0.95f * radius), 1, smear);
}

static bool bake_size(BallSprites *sprites, Picture *picture, const Table *table, int size)
{
    for (int phase = 0; phase < BALL_PHASES * BALL_PHASES; phase++) {
        int column = phase % BALL_PHASES;
        int row = phase / BALL_PHASES;
        Vec2 centre = vec_scale(vec((float)column + 0.5f, (float)row + 0.5f), 1.0f / BALL_PHASES);
        if (!bake_image(&sprites->sizes[size].images[phase], sprites, picture,
                        ball_sprites_radius(sprites, size), centre)) {
            return false;
        }
    }
    return (size > 0 && !sprites->projection.perspective) ||
           bake_discs(sprites, &picture->arena, table, size);
}

bool ball_sprites_bake(BallSprites *sprites, Picture *picture, const Table *table,
                       const Projection *projection, bool high_contrast)
{
    *sprites = (BallSprites){.projection = *projection,
                             .radius = physics_ball_radius(table),
                             .high_contrast = high_contrast,
                             .paleness = floor_paleness(table)};
    plan_sizes(sprites, table);
    float largest = ball_sprites_radius(sprites, sprites->size_count - 1);
    float mirroring = projection->perspective ? largest : sprites->smallest;
    int room = (mini(picture->lit.width, picture->lit.height) - 1) / 2;
    sprites->mirror_reach = mini(ceili(mirroring * FURTHEST_MIRRORED), room);
    for (int size = 0; size < sprites->size_count; size++) {
        if (!bake_size(sprites, picture, table, size)) {
            return false;
        }
    }
    Rect area = area_for(1.38f * largest);
    size_t pixels = (size_t)area.width * (size_t)area.height;
    sprites->colours = arena_take(&picture->arena, pixels, sizeof(uint16_t));
    sprites->alphas = arena_take(&picture->arena, pixels, 1);
    return sprites->colours != NULL && sprites->alphas != NULL;
}
