/* Draws one ball in perspective, behind whatever is in front of it.
 *
 * Along a line of sight the higher is the nearer. So the ball is drawn as a disc that faces the
 * eye, each of whose rows has a height, and what is higher at the same pixel hides it.
 */
#include "video/composite/ball.h"

#include <string.h>

#include "base/maths.h"
#include "video/composite/shadow.h"

/* The disc stands this far in front of the ball's centre, in radii, to clear what it rests on. */
#define DISC_LIFT 0.3f
/* What lies on a surface shows on what stands this much above it, and no higher. */
#define SURFACE_CLIMB 4.0f
#define REFLECTION_OPACITY 62.0f
/* A ball shows through if it is hidden now and was, or will be, this many seconds away. */
#define MOMENT 0.07f
/* The shares of it that are hidden when it starts to show through, and when it does so fully. */
#define GHOST_START 0.5f
#define GHOST_FULL 0.7f
#define GHOST_OPACITY 186.0f
/* In radii: what passes over a ball further from its middle leaves it in one piece. */
#define OVERHEAD_REACH 0.7f
/* Of the dark ring that sets the smallest ball off from what is behind it, on a dark table. */
#define HALO_OPACITY 170.0f

/* A sprite's place in space: the height of its first row, and how much lower each next one is. */
typedef struct Stance {
    float height, fall;
} Stance;

/* The ball as the eye sees it. */
typedef struct Disc {
    Vec2 pixel;
    float radius; /* in pixels */
    float height; /* of its middle */
    float fall;   /* for each row */
    int size;
} Disc;

static Disc disc_of(const BallSprites *sprites, Vec2 at, float underside)
{
    const Projection *projection = &sprites->projection;
    float centre = clampf(underside + sprites->radius, -255, 255);
    float scale = projection_scale(projection, at, centre);
    Vec2 sight = vec_unit(vec(projection->eye.y - at.y, projection->eye.z - centre));
    float steps = (sprites->radius * scale / sprites->smallest - 1) / sprites->step;
    int size = (int)clampf(steps + 0.5f, 0, (float)sprites->size_count - 1);
    float fall = clampf(sight.x / (scale * projection_stretch(projection)), 0, 255);
    return (Disc){pixel_held(project(projection, at, centre)), ball_sprites_radius(sprites, size),
                  centre + DISC_LIFT * sprites->radius * sight.y, fall, size};
}

static Stance stance_on(Disc disc, Sprite sprite)
{
    return (Stance){disc.height + (disc.pixel.y - (float)sprite.area.y - 0.5f) * disc.fall,
                    disc.fall};
}

static Sprite centred(Sprite sprite, Vec2 pixel)
{
    return sprite_moved(sprite, floori(pixel.x), floori(pixel.y));
}

/* Weakens a sprite's alphas where a moving part is in front of it. */
static void hide_behind(Sprite sprite, Stance stance, const Sprite *part, Rect shared)
{
    for (int y = shared.y; y < shared.y + shared.height; y++) {
        int row = y - sprite.area.y;
        int height = (int)(stance.height - stance.fall * (float)row);
        int from = (y - part->area.y) * part->area.width + (shared.x - part->area.x);
        const uint8_t *heights = part->heights + from;
        const uint8_t *covers = part->alphas + from;
        uint8_t *alphas = sprite.alphas + row * sprite.area.width + (shared.x - sprite.area.x);
        for (int x = 0; x < shared.width; x++) {
            if (heights[x] > height) {
                alphas[x] = (uint8_t)(alphas[x] * (255 - covers[x]) >> 8);
            }
        }
    }
}

/* The frames of the moving parts that are near one ball. */
#define MOST_NEAR_PARTS 16
typedef struct NearParts {
    const Sprite *frames[MOST_NEAR_PARTS];
    int count;
} NearParts;

static void find_parts(NearParts *near, const Picture *picture, Rect area)
{
    near->count = 0;
    for (int i = 0; i < picture->parts.count && near->count < MOST_NEAR_PARTS; i++) {
        const MovingPart *part = &picture->parts.items[i];
        const Sprite *frame = &part->frames[part->frame];
        if (frame->area.y < area.y + area.height && frame->area.x < area.x + area.width &&
            frame->area.y + frame->area.height > area.y &&
            frame->area.x + frame->area.width > area.x) {
            near->frames[near->count++] = frame;
        }
    }
}

typedef struct BallDrawing {
    const DrawTarget *view;
    BallSprites *sprites;
    NearParts near;
} BallDrawing;

static void draw_behind(const BallDrawing *drawing, Sprite sprite, Stance stance, int opacity)
{
    uint8_t *scratch = drawing->sprites->alphas;
    for (int i = 0; i < drawing->near.count; i++) {
        Rect shared = rect_overlap(sprite.area, drawing->near.frames[i]->area);
        if (rect_empty(shared)) {
            continue;
        }
        if (sprite.alphas != scratch) {
            sprite.alphas = memcpy(scratch, sprite.alphas,
                                   (size_t)sprite.area.width * (size_t)sprite.area.height);
        }
        hide_behind(sprite, stance, drawing->near.frames[i], shared);
    }
    sprite_draw_upright(drawing->view, sprite, stance.height, stance.fall, opacity);
}

/* Its shadow, and its reflection in the gloss of what it rolls on. */
static void draw_on_ground(const BallDrawing *drawing, BallPlacement ball, const BallSize *size)
{
    const Projection *projection = &drawing->sprites->projection;
    float radius = drawing->sprites->radius;
    float air = clampf(ball.height - ball.ground, 0, 100);
    float ground = clampf(ball.ground, 0, 255);
    Stance lying = {ground + SURFACE_CLIMB, 0};
    Vec2 shadow =
        vec_along(ball.at, SHADOW_DIRECTION, (0.6f * radius + air) * RAISED_SHADOW_LENGTH);
    int opacity = 256 - (int)(air * 1.5f);
    if (!ball.on_ramp) {
        draw_behind(drawing, centred(size->shadow, pixel_held(project(projection, shadow, ground))),
                    lying, opacity);
        Vec2 mirrored = pixel_held(project(projection, ball.at, ground - air - radius));
        draw_behind(drawing, centred(size->smear, mirrored), lying,
                    (int)(REFLECTION_OPACITY * (1 - air / 100)));
        return;
    }
    /* Most ramps are wires or clear plastic, so the shadow falls through to the floor. */
    shadow = vec_along(shadow, SHADOW_DIRECTION, ground * RAISED_SHADOW_LENGTH);
    draw_behind(drawing, centred(size->shadow, pixel_held(project(projection, shadow, 0))),
                (Stance){SURFACE_CLIMB, 0}, opacity - (int)minf(2 * ground, 100));
}

/* It fades as the ball comes nearer, and is gone by the flippers. */
static void draw_halo(const BallDrawing *drawing, Disc disc)
{
    const BallSprites *sprites = drawing->sprites;
    float distance = smooth_step(0.7f, 0.3f, (float)disc.size / (float)sprites->size_count);
    int opacity = (int)(HALO_OPACITY * distance * (1 - sprites->paleness));
    if (opacity > 0) {
        Sprite halo = centred(sprites->sizes[disc.size].halo, disc.pixel);
        draw_behind(drawing, halo, stance_on(disc, halo), opacity);
    }
}

/* How much shows, of 255, of what is at a height in one pixel of the picture. */
static int visibility_at(const BallDrawing *drawing, int x, int y, int height)
{
    const DrawTarget *view = drawing->view;
    int index = y * view->occluder_pitch + x;
    int open = 255;
    for (int layer = 0; layer < 2; layer++) {
        if (view->occlusion.heights[layer][index] > height) {
            open = open * (255 - view->occlusion.opacities[layer][index]) >> 8;
        }
    }
    for (int i = 0; i < drawing->near.count && open > 0; i++) {
        const Sprite *part = drawing->near.frames[i];
        Rect area = part->area;
        if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) {
            index = (y - area.y) * area.width + (x - area.x);
            open = part->heights[index] > height ? open * (255 - part->alphas[index]) >> 8 : open;
        }
    }
    return open;
}

/* The share of a ball that is hidden, judged from a few points. */
static float hidden_share(const BallDrawing *drawing, const Picture *picture, Disc disc)
{
    static const Vec2 points[] = {{0, 0},          {0, -0.75f},     {-0.65f, -0.38f},
                                  {0.65f, -0.38f}, {-0.65f, 0.38f}, {0.65f, 0.38f},
                                  {0, 0.75f},      {0, -0.38f}};
    int open = 0;
    for (int i = 0; i < COUNT_OF(points); i++) {
        Vec2 pixel = vec_along(disc.pixel, points[i], disc.radius);
        open += visibility_at(drawing, clampi((int)pixel.x, 0, picture->area.width - 1),
                              clampi((int)pixel.y, 0, picture->area.height - 1),
                              (int)(disc.height - points[i].y * disc.radius * disc.fall));
    }
    return 1 - (float)open / (255.0f * COUNT_OF(points));
}

/* Wires overhead hide little of a ball but cut it into pieces, so one pixel's width of them counts
   as hiding it all. They are thin, so every pixel of a cross through the ball is tried. */
static float obscured_share(const BallDrawing *drawing, const Picture *picture, Disc disc)
{
    int top = (int)(disc.height + drawing->sprites->radius);
    int reach = (int)(OVERHEAD_REACH * disc.radius);
    int x = clampi((int)disc.pixel.x, 0, picture->area.width - 1);
    int y = clampi((int)disc.pixel.y, 0, picture->area.height - 1);
    int cover = 0;
    for (int i = -reach; i <= reach && cover < 255; i++) {
        cover += 255 - visibility_at(drawing, clampi(x + i, 0, picture->area.width - 1), y, top);
        cover += 255 - visibility_at(drawing, x, clampi(y + i, 0, picture->area.height - 1), top);
    }
    return cover >= 255 ? 1 : maxf((float)cover / 255, hidden_share(drawing, picture, disc));
}

static int ghost_opacity(const BallDrawing *drawing, const Picture *picture, BallPlacement ball,
                         Disc disc)
{
    float now = obscured_share(drawing, picture, disc);
    if (now <= GHOST_START || !ball.in_play) {
        return 0;
    }
    float longer = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        Vec2 at = vec_along(ball.at, ball.velocity, MOMENT * (float)sign);
        Disc then = disc_of(drawing->sprites, at, ball.height);
        longer = maxf(longer, obscured_share(drawing, picture, then));
    }
    return (int)(GHOST_OPACITY * smooth_step(GHOST_START, GHOST_FULL, minf(now, longer)));
}

void ball_draw_raised(const DrawTarget *view, BallSprites *sprites, Picture *picture,
                      BallPlacement placement)
{
    Disc disc = disc_of(sprites, placement.at, placement.height);
    const BallSize *size = &sprites->sizes[disc.size];
    Smear smears[MOST_SMEARS];
    int count = ball_trail(sprites, placement.scene, smears);
    float reach = disc.radius * (count > 0 || placement.height > 0 ? 7.0f : 3.0f);
    BallDrawing drawing = {view, sprites};
    find_parts(&drawing.near, picture, rect_covering(box_around(disc.pixel, reach)));

    draw_on_ground(&drawing, placement, size);
    for (int i = 0; i < count; i++) {
        Disc behind = disc_of(sprites, smears[i].at, placement.height);
        Sprite smear = centred(sprites->sizes[behind.size].smear, behind.pixel);
        draw_behind(&drawing, smear, stance_on(behind, smear), smears[i].opacity);
    }
    Sprite ball = ball_compose(view, sprites, picture, disc.pixel, disc.size, placement.scene);
    if (rect_empty(ball.area)) {
        return;
    }
    draw_halo(&drawing, disc);
    int ghost = ghost_opacity(&drawing, picture, placement, disc);
    if (ghost > 0) {
        sprite_draw(view, centred(size->halo, disc.pixel), 255, ghost);
        sprite_draw(view, ball, 255, ghost);
    }
    draw_behind(&drawing, ball, stance_on(disc, ball), 256);
}
