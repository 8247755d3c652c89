/* Bakes each pose of a toy as a sprite. A toy is small enough for perspective to be even over it.
 */
#include "video/bake/bake.h"

#include "base/maths.h"
#include "video/art/art.h"
#include "video/paint/colours.h"

/* A toy that travels has a size for each time that its scale grows by this share. */
#define SIZE_STEP 0.06f
#define MOST_SIDE 2048.0f

/* From the toy's units to pixels. One that travels is not sheared, since it passes both sides. */
static Transform placement_of(const Toy *toy, const Projection *projection, Vec2 at)
{
    Vec2 origin = project(projection, at, toy->height);
    float scale = projection_scale(projection, at, toy->height);
    Vec2 down = vec_sub(project(projection, vec(at.x, at.y + 1), toy->height), origin);
    down = toy->upright ? vec(0, scale * projection_stretch(projection))
                        : vec(toy_travels(toy) ? 0 : down.x, down.y);
    return (Transform){{scale, 0}, down, pixel_held(origin)};
}

static void draw_pose(Canvas canvas, Transform placement, const Toy *toy, int pose)
{
    /* A loop's last pose leads back to its first. */
    float share =
        (float)pose / (float)(toy->loop || toy->cycles > 1 ? toy->poses : maxi(toy->poses - 1, 1));
    Transform own = transform_place(vec(0, 0), toy->turn * share, lerpf(1, toy->grow, share));
    Transform whole = transform_nest(placement, own);
    if (toy->art.count > 0) {
        art_draw(canvas, whole, &toy->art, NULL);
    }
    if (toy->frames.count > 0) {
        art_draw(canvas, whole, &toy->frames.items[pose * toy->frames.count / toy->poses], NULL);
    }
}

/* A toy that stays in one place is cut once by what stands in front of it. */
static void cut_by_occluders(const Picture *picture, Sprite sprite, ToyStance stance)
{
    for (int y = 0; y < sprite.area.height; y++) {
        int height = occluder_height(stance.height - stance.fall * (float)y);
        for (int x = 0; x < sprite.area.width; x += LANES_32) {
            int index = (sprite.area.y + y) * picture->base.pitch + sprite.area.x + x;
            F32x4 open = occlusion_visibility(occlusion_from(picture->occlusion, index), height);
            uint8_t *alphas = sprite.alphas + y * sprite.area.width + x;
            f32x4_store_u8(alphas, f32x4_load_u8(alphas) * open + 0.5f);
        }
    }
}

static void bake_poses(Picture *picture, const Toy *toy, const Projection *projection, Vec2 at,
                       Sprite *sprites)
{
    Transform placement = placement_of(toy, projection, at);
    Vec2 origin = placement.origin;
    placement.origin = vec(0, 0);
    Box box = box_within(box_transformed(toy->bounds, placement), box_around(vec(0, 0), MOST_SIDE));
    /* A sprite's area may not be negative while it is baked. */
    placement.origin =
        toy_travels(toy) ? vec((float)ceili(-box.min.x), (float)ceili(-box.min.y)) : origin;
    Rect area = rect_covering(
        (Box){vec_add(box.min, placement.origin), vec_add(box.max, placement.origin)});
    area = toy_travels(toy) ? area : rect_overlap(area, picture->area);
    Canvas canvas = {0};
    bool has_canvas = !rect_empty(area) && canvas_create(&canvas, bake_sprite_area(area));
    for (int pose = 0; pose < toy->poses && has_canvas; pose++) {
        canvas_clear(canvas, 0);
        draw_pose(canvas, placement, toy, pose);
        Sprite sprite = bake_sprite(picture, canvas, area, NONE);
        if (toy_travels(toy)) {
            sprite = sprite_moved(sprite, -roundi(placement.origin.x), -roundi(placement.origin.y));
        } else {
            cut_by_occluders(picture, sprite, toy_stance(toy, projection, at, sprite));
        }
        sprites[pose] = sprite;
    }
    canvas_free(&canvas);
}

void bake_toys(Picture *picture, const Table *table, const Projection *projection)
{
    for (int i = 0; i < table->effects->toys.count; i++) {
        const Toy *toy = &table->effects->toys.items[i];
        Box line = toy_travels(toy) ? toy->path.bounds : box_around(toy->at, 0);
        float growth = projection_scale(projection, line.max, toy->height) /
                       projection_scale(projection, line.min, toy->height);
        int sizes = 1 + (int)clampf((growth - 1) / SIZE_STEP, 0, MAX_TOY_SIZES - 1);
        Sprite *sprites = arena_take(&picture->arena, (size_t)sizes * toy->poses, sizeof(Sprite));
        if (sprites == NULL) {
            return;
        }
        for (int size = 0; size < sizes; size++) {
            Vec2 at = vec_lerp(line.min, line.max, ((float)size + 0.5f) / (float)sizes);
            bake_poses(picture, toy, projection, at, sprites + size * toy->poses);
        }
        picture_add_toy(picture, (ToySprites){toy, sprites, sizes});
    }
}
