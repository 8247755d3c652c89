/* Puts stale tiles together again: scenes, lights, toys and parts, in the table's light. */
#include "video/composite/picture.h"

#include "video/composite/dirty_tiles.h"
#include "video/composite/tint.h"

/* What a tint falls on, and what is laid on after it. */
typedef enum Pass { PASS_TINTED = 1, PASS_SPARED = 2, PASS_BOTH = 3 } Pass;

/* Adds a list's patches to a tile. If none of them shows it writes nothing, and returns false. */
static bool add_patches(const Picture *picture, int link, bool of_scenes, uint16_t *out,
                        const uint16_t *under)
{
    int pitch = picture->lit.pitch;
    LitPatch patches[MOST_PATCHES];
    int count = 0;
    for (; link != NONE; link = picture->links[link].next) {
        int owner = picture->links[link].owner;
        int level = of_scenes ? picture->scene_levels[owner] : picture->lights.items[owner].level;
        if (level == 0) {
            continue;
        }
        if (count == MOST_PATCHES) {
            blend_light(out, pitch, under, pitch, patches, count);
            under = out;
            count = 0;
        }
        patches[count++] = (LitPatch){picture->links[link].patch, level};
    }
    if (count > 0) {
        blend_light(out, pitch, under, pitch, patches, count);
    }
    return count > 0;
}

static void copy_tile(uint16_t *out, const uint16_t *from, int pitch)
{
    for (int y = 0; y < TILE_SIDE; y++) {
        memcpy(out + y * pitch, from + y * pitch, TILE_SIDE * sizeof *out);
    }
}

/* They were linked last, and so come first in the list. */
static void lay_turntables(const Picture *picture, const Tile *tile, Rect area)
{
    for (int link = tile->parts; link != NONE; link = picture->links[link].next) {
        const Turntable *turntable = picture->parts.items[picture->links[link].owner].turntable;
        if (turntable == NULL) {
            return;
        }
        turntable_draw(picture->lit, turntable, area);
    }
}

/* The flippers stay bright in any light, since the player needs them. */
static void lay_sprites(const Picture *picture, const Tile *tile, Rect area, Pass pass)
{
    if (pass & PASS_TINTED) {
        lay_turntables(picture, tile, area);
    }
    for (int link = tile->toys; link != NONE; link = picture->links[link].next) {
        const ToySprites *toy = &picture->toys[picture->links[link].owner];
        if (toy->shown.pose != NONE && pass & (toy->spotlit ? PASS_SPARED : PASS_TINTED)) {
            sprite_draw_uncovered(picture->lit, &toy->sprites[toy->shown.pose], area);
        }
    }
    for (int link = tile->parts; link != NONE; link = picture->links[link].next) {
        const MovingPart *part = &picture->parts.items[picture->links[link].owner];
        if (part->turntable == NULL &&
            pass & (part->element->type == ELEMENT_FLIPPER ? PASS_SPARED : PASS_TINTED)) {
            sprite_draw_uncovered(picture->lit, &part->frames[part->frame], area);
        }
    }
}

/* No lamp or part reaches into the room, so the base surface has all that it shows. */
static void restore_room(const Picture *picture, Rect area)
{
    for (int y = area.y; y < area.y + TILE_SIDE; y++) {
        int first = clampi(picture->table_rows[y].first - area.x, 0, TILE_SIDE);
        int end = clampi(picture->table_rows[y].end - area.x, first, TILE_SIDE);
        uint16_t *out = surface_row(picture->lit, y) + area.x;
        const uint16_t *base = surface_row(picture->base, y) + area.x;
        memcpy(out, base, (size_t)first * sizeof *out);
        memcpy(out + end, base + end, (size_t)(TILE_SIDE - end) * sizeof *out);
    }
}

static void refresh_tile(const Picture *picture, Tile *tile, Rect area, bool tinted)
{
    int pitch = picture->lit.pitch;
    int corner = area.y * pitch + area.x;
    uint16_t *base = picture->base.pixels + corner;
    uint16_t *out = picture->lit.pixels + corner;
    if (tile->scenes_stale &&
        !add_patches(picture, tile->scenes, true, base, picture->plain.pixels + corner)) {
        copy_tile(base, picture->plain.pixels + corner, pitch);
    }
    tile->scenes_stale = false;

    bool is_lit = add_patches(picture, tile->lights, false, out, base);
    bool is_bare = !is_lit && tile->parts == NONE && tile->toys == NONE;
    if (tinted && is_bare) {
        tint_tile(out, base, pitch, picture->tint, NULL);
        return;
    }
    TileGlow glow;
    if (!is_lit) {
        copy_tile(out, base, pitch);
    } else if (tinted) {
        tint_measure_glow(&glow, out, base, pitch);
    }
    lay_sprites(picture, tile, area, tinted ? PASS_TINTED : PASS_BOTH);
    if (tinted) {
        tint_tile(out, out, pitch, picture->tint, is_lit ? &glow : NULL);
        lay_sprites(picture, tile, area, PASS_SPARED);
    }
}

void picture_refresh(Picture *picture, Rect area)
{
    Rect tiles = picture_tiles_under(picture, area);
    bool tinted = !tint_is_none(picture->tint);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        bool *start = picture->stale + row * picture->columns;
        bool *stale = start + tiles.x;
        const bool *end = stale + tiles.width;
        while ((stale = memchr(stale, true, (size_t)(end - stale))) != NULL) {
            Rect pixels = {(int)(stale - start) * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
            Tile *tile = &picture->tiles[stale - picture->stale];
            refresh_tile(picture, tile, pixels, tinted && tile->shows_table);
            if (tinted && tile->shows_table && tile->shows_room) {
                restore_room(picture, pixels);
            }
            picture->marks[stale - picture->stale] = TILE_DIFFERS;
            *stale++ = false;
        }
    }
}
