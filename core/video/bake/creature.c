/* Bakes each species' frames once, for all the creatures that share them. */
#include "video/bake/bake.h"

#include "video/composite/creatures.h"

/* A species that has no frames to walk with has one pose of its art alone. */
static Figure figure_of(const Species *species, int pose)
{
    for (int kind = 0; kind < CYCLE_COUNT; kind++) {
        const Cycle *cycle = &species->cycles[kind];
        int frame = pose - cycle->first_pose;
        if (frame >= 0 && frame < cycle->frames.count) {
            return (Figure){
                {kind == CYCLE_DEATH ? NULL : &species->art, &cycle->frames.items[frame]}};
        }
    }
    return (Figure){{&species->art}};
}

static Transform facing_transform(const Species *species, int facing)
{
    if (species->facing == FACING_TURN) {
        return transform_place(vec(0, 0), 360.0f * (float)facing / TURNED_FACINGS, 1);
    }
    return (Transform){{facing == 0 ? 1 : -1, 0}, {0, 1}, {0, 0}};
}

/* It is not sheared, since it passes both sides of the table. */
static Transform placement_at(const Projection *projection, float y, float height, bool upright)
{
    return bake_figure_placement(projection, vec(projection->eye.x, y), height, upright);
}

/* Its shadow, and then each pose in each facing. */
static void bake_size(Picture *picture, const Species *species, const Projection *projection,
                      float y, Sprite *sprites)
{
    *sprites = bake_moving_figure(picture, (Figure){{&species->shadow_art}},
                                  placement_at(projection, y, 0, false));
    sprites++->colours = NULL;
    Transform placement = placement_at(projection, y, creature_middle_height(species, projection),
                                       species->facing != FACING_TURN);
    for (int facing = 0; facing < species->facings; facing++) {
        Transform turned = transform_nest(placement, facing_transform(species, facing));
        for (int pose = 0; pose < species->poses; pose++) {
            *sprites++ = bake_moving_figure(picture, figure_of(species, pose), turned);
        }
    }
}

static SpeciesSprites bake_species(Picture *picture, const Species *species,
                                   const Projection *projection)
{
    SpeciesSprites baked = {.sizes = projection->perspective ? species->sizes : 1,
                            .per_size = 1 + species->facings * species->poses};
    Sprite *sprites =
        arena_take(&picture->arena, (size_t)baked.sizes * baked.per_size, sizeof *sprites);
    for (int size = 0; sprites && size < baked.sizes; size++) {
        float nearness = ((float)size + 0.5f) / (float)baked.sizes;
        bake_size(picture, species, projection,
                  lerpf(species->range.min.y, species->range.max.y, nearness),
                  sprites + size * baked.per_size);
    }
    for (int i = 0; sprites && i < baked.sizes * baked.per_size; i++) {
        Rect area = sprites[i].area;
        baked.reach = maxi(baked.reach, maxi(maxi(-area.x, area.x + area.width),
                                             maxi(-area.y, area.y + area.height)));
    }
    baked.sprites = sprites;
    return baked;
}

void bake_creatures(Picture *picture, const Table *table, const Projection *projection)
{
    if (table->world->creatures.count == 0) {
        return;
    }
    SpeciesSprites *all = arena_take(&picture->arena, (size_t)table->species.count, sizeof *all);
    for (int i = 0; all && i < table->species.count; i++) {
        if (table->species.items[i].poses > 0) {
            all[i] = bake_species(picture, &table->species.items[i], projection);
        }
    }
    picture->species = all;
}
