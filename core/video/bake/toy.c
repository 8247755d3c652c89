/* Bakes each pose of a toy as a sprite. */
#include "video/bake/bake.h"

#include "video/composite/figure.h"
#include "video/paint/colours.h"

/* A toy that travels has a size for each time that its scale grows by this share. */
#define SIZE_STEP 0.06f

static Transform pose_transform(const Toy *toy, int pose)
{
    /* A loop's last pose leads back to its first. */
    float share =
        (float)pose / (float)(toy->loop || toy->cycles > 1 ? toy->poses : maxi(toy->poses - 1, 1));
    return transform_place(vec(0, 0), toy->turn * share, lerpf(1, toy->grow, share));
}

/* A toy that stays in one place is cut once by what stands in front of it. */
static void cut_by_occluders(const Picture *picture, Sprite sprite, FigureStance stance)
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
    Transform placement = bake_figure_placement(projection, at, toy->height, toy->upright);
    /* One that travels is not sheared, since it passes both sides. */
    placement.y.x = toy_travels(toy) ? 0 : placement.y.x;
    for (int pose = 0; pose < toy->poses; pose++) {
        int frames = toy->frames.count;
        Figure figure = {
            {&toy->art, frames > 0 ? &toy->frames.items[pose * frames / toy->poses] : NULL}};
        Transform whole = transform_nest(placement, pose_transform(toy, pose));
        if (toy_travels(toy)) {
            sprites[pose] = bake_moving_figure(picture, figure, whole);
        } else {
            sprites[pose] = bake_fixed_figure(picture, figure, whole);
            cut_by_occluders(
                picture, sprites[pose],
                figure_stance(projection, at, toy->height, toy->upright, sprites[pose]));
        }
    }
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
