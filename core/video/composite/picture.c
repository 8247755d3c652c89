/* Tracks which tiles are stale, and recomposes those that are about to be seen. */
#include "video/composite/picture.h"

#include <string.h>

#include "base/memory.h"
#include "video/composite/dirty_tiles.h"

/* Patches and sprites may take this many bytes for each pixel of the picture, and a little more.
   The busiest shipped table takes about a quarter of it. */
#define BYTES_PER_PIXEL 32
#define SPARE_BYTES ((size_t)1 << 20)
/* A part's own flash is this much weaker for players who ask for less flashing. */
#define CALM_SHARE 0.35f

static int tiles_for(int pixels) { return (pixels + TILE_SIDE - 1) / TILE_SIDE; }

bool picture_create(Picture *picture, int width, int height, int lights, int parts)
{
    *picture = (Picture){
        .area = {0, 0, width, height}, .columns = tiles_for(width), .rows = tiles_for(height)};
    size_t tiles = (size_t)picture->columns * (size_t)picture->rows;
    size_t pixels = tiles * TILE_PIXELS;
    int pitch = picture->columns * TILE_SIDE;
    picture->base = picture->lit = (Surface){NULL, pitch, picture->rows * TILE_SIDE, pitch};
    picture->base.pixels = memory_alloc(pixels * sizeof(uint16_t));
    picture->lit.pixels = memory_alloc(pixels * sizeof(uint16_t));
    uint8_t *occlusion = picture->occlusion.heights[0] = memory_zeroed(pixels + 1, 4);
    picture->tiles = memory_alloc(tiles * sizeof(Tile));
    picture->stale = memory_alloc(tiles * sizeof(bool));
    picture->marks = memory_zeroed(tiles, 1);
    picture->max_heights = memory_zeroed(tiles, 1);
    picture->lights.items = memory_zeroed((size_t)lights + 1, sizeof(Light));
    picture->parts.items = memory_zeroed((size_t)parts + 1, sizeof(MovingPart));
    picture->arena.limit = pixels * BYTES_PER_PIXEL + SPARE_BYTES;
    if (picture->base.pixels == NULL || picture->lit.pixels == NULL || occlusion == NULL ||
        picture->tiles == NULL || picture->stale == NULL || picture->marks == NULL ||
        picture->max_heights == NULL || picture->lights.items == NULL ||
        picture->parts.items == NULL) {
        return false;
    }
    picture->occlusion = (Occlusion){{occlusion, occlusion + pixels},
                                     {occlusion + 2 * pixels, occlusion + 3 * pixels}};
    for (size_t i = 0; i < tiles; i++) {
        picture->tiles[i] = (Tile){NONE, NONE};
        picture->stale[i] = true;
    }
    return true;
}

void picture_free(Picture *picture)
{
    memory_free(picture->base.pixels);
    memory_free(picture->lit.pixels);
    memory_free(picture->occlusion.heights[0]);
    memory_free(picture->tiles);
    memory_free(picture->stale);
    memory_free(picture->marks);
    memory_free(picture->max_heights);
    memory_free(picture->links);
    memory_free(picture->lights.items);
    memory_free(picture->parts.items);
    arena_free(&picture->arena);
}

static bool add_link(Picture *picture, int *list, TileLink link)
{
    if (picture->link_count == picture->link_capacity) {
        int capacity = 2 * picture->link_capacity + 1024;
        TileLink *links = memory_resize(picture->links, (size_t)capacity * sizeof *links);
        if (links == NULL) {
            return false;
        }
        picture->links = links;
        picture->link_capacity = capacity;
    }
    link.next = *list;
    *list = picture->link_count;
    picture->links[picture->link_count++] = link;
    return true;
}

bool picture_add_patch(Picture *picture, int column, int row, const Patch *patch)
{
    Patch *kept = arena_take(&picture->arena, 1, sizeof *kept);
    int tile = row * picture->columns + column;
    int owner = picture->lights.count - 1;
    if (kept == NULL ||
        !add_link(picture, &picture->tiles[tile].lights, (TileLink){kept, owner, tile})) {
        return false;
    }
    *kept = *patch;
    picture->lights.items[owner].end_link = picture->link_count;
    return true;
}

static Rect tiles_under(const Picture *picture, Rect area)
{
    return tiles_touched(rect_overlap(area, surface_rect(picture->lit)));
}

void picture_place_part(Picture *picture)
{
    int owner = picture->parts.count - 1;
    const MovingPart *part = &picture->parts.items[owner];
    for (int frame = 0; frame < part->frame_count && !part->depth_sorted; frame++) {
        Rect tiles = tiles_under(picture, part->frames[frame].area);
        for (int i = 0; i < tiles.width * tiles.height; i++) {
            int tile = (tiles.y + i / tiles.width) * picture->columns + tiles.x + i % tiles.width;
            int *list = &picture->tiles[tile].parts;
            if (*list == NONE || picture->links[*list].owner != owner) {
                add_link(picture, list, (TileLink){NULL, owner, tile});
            }
        }
    }
}

void picture_finish(Picture *picture)
{
    const uint8_t *heights = picture->occlusion.heights[0];
    for (int y = 0; y < picture->base.height; y++) {
        uint8_t *max_heights = picture->max_heights + y / TILE_SIDE * picture->columns;
        for (int column = 0; column < picture->columns; column++, heights += TILE_SIDE) {
            uint8_t highest = max_heights[column];
            for (int x = 0; x < TILE_SIDE; x++) {
                highest = heights[x] > highest ? heights[x] : highest;
            }
            max_heights[column] = highest;
        }
    }
    picture_refresh(picture, picture->area);
}

static void mark_stale(Picture *picture, Rect area)
{
    Rect tiles = tiles_under(picture, area);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        memset(picture->stale + row * picture->columns + tiles.x, true, (size_t)tiles.width);
    }
}

/* A label that inverts has the colour of its lens part of the way through a fade, so the fade jumps
   over those levels. */
static int legible_level(int level)
{
    return level < FULL_LEVEL * 2 / 5 ? level * 2 / 5 : (level + FULL_LEVEL + 1) / 2;
}

static int level_of(const Light *light, const PhysicsState *physics, const uint8_t *glows,
                    bool calm)
{
    if (light->reading != NULL) {
        float reading = clampf(light->reading(light->element, physics), 0, 1);
        return (int)(reading * (calm ? CALM_SHARE : 1) * FULL_LEVEL);
    }
    int level = (glows[light->element->slot] + 4) / 8;
    level = light->inverts ? legible_level(level) : level;
    return light->baked_on ? FULL_LEVEL - level : level;
}

void picture_track_state(Picture *picture, const PhysicsState *physics, const uint8_t *glows,
                         bool calm)
{
    for (int i = 0; i < picture->lights.count; i++) {
        Light *light = &picture->lights.items[i];
        int level = level_of(light, physics, glows, calm);
        if (level != light->level) {
            light->level = level;
            picture->changed = true;
            for (int link = light->first_link; link < light->end_link; link++) {
                picture->stale[picture->links[link].tile] = true;
            }
        }
    }
    for (int i = 0; i < picture->parts.count; i++) {
        MovingPart *part = &picture->parts.items[i];
        float reading = clampf(part->reading(part->element, physics), 0, 1);
        int frame = (int)(reading * (float)(part->frame_count - 1) + 0.5f);
        if (frame != part->frame && !part->depth_sorted) {
            mark_stale(picture, part->frames[part->frame].area);
            mark_stale(picture, part->frames[frame].area);
        }
        picture->changed |= frame != part->frame;
        part->frame = frame;
    }
}

static void light_tile(const Picture *picture, int link, Rect area)
{
    int pitch = picture->lit.pitch;
    uint16_t *out = surface_row(picture->lit, area.y) + area.x;
    const uint16_t *under = surface_row(picture->base, area.y) + area.x;
    LitPatch patches[MOST_PATCHES];
    int count = 0;
    for (; link != NONE; link = picture->links[link].next) {
        int level = picture->lights.items[picture->links[link].owner].level;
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
        return;
    }
    for (int y = 0; y < TILE_SIDE; y++) {
        memcpy(out + y * pitch, under + y * pitch, TILE_SIDE * sizeof *out);
    }
}

static void lay_parts(const Picture *picture, int link, Rect area)
{
    for (; link != NONE; link = picture->links[link].next) {
        const MovingPart *part = &picture->parts.items[picture->links[link].owner];
        sprite_draw_uncovered(picture->lit, &part->frames[part->frame], area);
    }
}

void picture_refresh(Picture *picture, Rect area)
{
    Rect tiles = tiles_under(picture, area);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        bool *start = picture->stale + row * picture->columns;
        bool *stale = start + tiles.x;
        const bool *end = stale + tiles.width;
        while ((stale = memchr(stale, true, (size_t)(end - stale))) != NULL) {
            const Tile *tile = &picture->tiles[stale - picture->stale];
            Rect pixels = {(int)(stale - start) * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
            light_tile(picture, tile->lights, pixels);
            lay_parts(picture, tile->parts, pixels);
            picture->marks[stale - picture->stale] = TILE_DIFFERS;
            *stale++ = false;
        }
    }
}
