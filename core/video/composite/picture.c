/* Makes a picture, and lists what lies on each of its tiles. */
#include "video/composite/picture.h"

#include <string.h>

#include "base/memory.h"

/* Patches and sprites may take this many bytes for each pixel of the picture, and a little more.
   The busiest shipped table takes about a quarter of it. */
#define BYTES_PER_PIXEL 32
#define SPARE_BYTES ((size_t)1 << 20)
/* A toy that covers more than this share of the picture is a large area. */
#define LARGE_TOY_PERCENT 8

static int tiles_for(int pixels) { return (pixels + TILE_SIDE - 1) / TILE_SIDE; }

/* Without scenes the base is the baked picture itself, and is not in the workspace. */
static void use_workspace(Picture *picture, uint16_t *workspace, size_t pixels)
{
    picture->workspace = picture->lit.pixels = workspace;
    picture->workspace_pixels = pixels;
    if (picture->plain.pixels != NULL) {
        picture->base.pixels = workspace != NULL ? workspace + pixels / 2 : NULL;
    }
}

bool picture_create(Picture *picture, int width, int height, const Table *table)
{
    int parts = table->devices.count;
    int lights = parts + table->lamps.count + table->rules->coloured_lamp_count;
    *picture = (Picture){
        .area = {0, 0, width, height}, .columns = tiles_for(width), .rows = tiles_for(height)};
    size_t tiles = (size_t)picture->columns * (size_t)picture->rows;
    size_t pixels = tiles * TILE_PIXELS;
    int pitch = picture->columns * TILE_SIDE;
    picture->plain = picture->base = picture->lit =
        (Surface){NULL, pitch, picture->rows * TILE_SIDE, pitch};
    bool has_scenes = table->effects->scenes.count > 0;
    Surface *baked = has_scenes ? &picture->plain : &picture->base;
    baked->pixels = memory_alloc(pixels * sizeof(uint16_t));
    size_t workspace = has_scenes ? 2 * pixels : pixels;
    use_workspace(picture, memory_alloc(workspace * sizeof(uint16_t)), workspace);
    uint8_t *occlusion = picture->occlusion.heights[0] = memory_zeroed(pixels + 1, 4);
    picture->tiles = memory_alloc(tiles * sizeof(Tile));
    picture->table_rows = memory_alloc((size_t)picture->base.height * sizeof(TableRow));
    picture->stale = memory_alloc(tiles * sizeof(bool));
    picture->marks = memory_zeroed(tiles, 1);
    picture->max_heights = memory_zeroed(tiles, 1);
    picture->lights.items = memory_zeroed((size_t)lights + 1, sizeof(Light));
    picture->parts.items = memory_zeroed((size_t)parts + 1, sizeof(MovingPart));
    picture->arena.limit = pixels * BYTES_PER_PIXEL + SPARE_BYTES;
    if (baked->pixels == NULL || picture->workspace == NULL || occlusion == NULL ||
        picture->tiles == NULL || picture->table_rows == NULL || picture->stale == NULL ||
        picture->marks == NULL || picture->max_heights == NULL || picture->lights.items == NULL ||
        picture->parts.items == NULL) {
        return false;
    }
    picture->occlusion = (Occlusion){{occlusion, occlusion + pixels},
                                     {occlusion + 2 * pixels, occlusion + 3 * pixels}};
    for (size_t i = 0; i < tiles; i++) {
        picture->tiles[i] = (Tile){NONE, NONE, NONE, NONE};
        picture->stale[i] = true;
    }
    for (int y = 0; y < picture->base.height; y++) {
        picture->table_rows[y] = (TableRow){0, pitch};
    }
    return true;
}

void picture_free(Picture *picture)
{
    memory_free(picture->plain.pixels != NULL ? picture->plain.pixels : picture->base.pixels);
    memory_free(picture->workspace);
    memory_free(picture->occlusion.heights[0]);
    memory_free(picture->tiles);
    memory_free(picture->table_rows);
    memory_free(picture->stale);
    memory_free(picture->marks);
    memory_free(picture->max_heights);
    memory_free(picture->links);
    memory_free(picture->lights.items);
    memory_free(picture->parts.items);
    arena_free(&picture->arena);
}

void picture_take_over(Picture *next, Picture *last)
{
    if (last->workspace_pixels > next->workspace_pixels) {
        memory_free(next->workspace);
        use_workspace(next, last->workspace, last->workspace_pixels);
        for (int i = 0; i < next->columns * next->rows; i++) {
            next->stale[i] = true;
            next->tiles[i].scenes_stale = next->plain.pixels != NULL;
        }
        picture_refresh(next, next->area);
    } else {
        memory_free(last->workspace);
    }
    use_workspace(last, NULL, 0);
}

static bool add_link(Picture *picture, int *list, TileLink link)
{
    if (picture->link_count == picture->link_capacity) {
        int capacity = picture->link_capacity + picture->link_capacity / 8 + 256;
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

static bool link_patch(Picture *picture, int *list, int owner, int tile, const Patch *patch)
{
    Patch *kept = arena_take(&picture->arena, 1, sizeof *kept);
    if (kept != NULL) {
        *kept = *patch;
    }
    return kept != NULL && add_link(picture, list, (TileLink){kept, owner, tile});
}

bool picture_add_patch(Picture *picture, int column, int row, const Patch *patch)
{
    int tile = row * picture->columns + column;
    int owner = picture->lights.count - 1;
    bool added = link_patch(picture, &picture->tiles[tile].lights, owner, tile, patch);
    picture->lights.items[owner].end_link = picture->link_count;
    return added;
}

bool picture_add_scene_patch(Picture *picture, int scene, int column, int row, const Patch *patch)
{
    int tile = row * picture->columns + column;
    return link_patch(picture, &picture->tiles[tile].scenes, scene, tile, patch);
}

/* Puts a part or a toy on the lists of the tiles that one of its frames touches. */
static void link_frame(Picture *picture, Rect area, int owner, bool is_toy)
{
    Rect tiles = picture_tiles_under(picture, area);
    for (int i = 0; i < tiles.width * tiles.height; i++) {
        int tile = (tiles.y + i / tiles.width) * picture->columns + tiles.x + i % tiles.width;
        int *list = is_toy ? &picture->tiles[tile].toys : &picture->tiles[tile].parts;
        if (*list == NONE || picture->links[*list].owner != owner) {
            add_link(picture, list, (TileLink){NULL, owner, tile});
        }
    }
}

void picture_place_part(Picture *picture)
{
    int owner = picture->parts.count - 1;
    const MovingPart *part = &picture->parts.items[owner];
    if (part->turntable != NULL) {
        link_frame(picture, part->turntable->area, owner, false);
    }
    for (int frame = 0; frame < part->frame_count && !part->depth_sorted; frame++) {
        link_frame(picture, part->frames[frame].area, owner, false);
    }
}

void picture_add_toy(Picture *picture, ToySprites toy)
{
    int pixels = picture->area.width * picture->area.height;
    for (int i = 0; i < toy.sizes * toy.toy->poses; i++) {
        Rect area = toy.sprites[i].area;
        toy.large |= area.width * area.height > pixels / 100 * LARGE_TOY_PERCENT;
    }
    toy.shown.pose = NONE;
    picture->toys[picture->toy_count++] = toy;
}

/* What is linked last is drawn first. */
static void place_toys(Picture *picture)
{
    for (int i = picture->toy_count - 1; i >= 0; i--) {
        const ToySprites *toy = &picture->toys[i];
        for (int pose = 0; pose < toy->toy->poses && !toy_travels(toy->toy); pose++) {
            link_frame(picture, toy->sprites[pose].area, i, true);
        }
    }
}

void picture_finish(Picture *picture)
{
    place_toys(picture);
    const uint8_t *heights = picture->occlusion.heights[0];
    for (int y = 0; y < picture->base.height; y++) {
        uint8_t *max_heights = picture->max_heights + y / TILE_SIDE * picture->columns;
        for (int column = 0; column < picture->columns; column++, heights += TILE_SIDE) {
            uint8_t highest = max_heights[column];
            for (int x = 0; x < TILE_SIDE; x++) {
                highest = heights[x] > highest ? heights[x] : highest;
            }
            max_heights[column] = highest;
            Tile *tile = &picture->tiles[y / TILE_SIDE * picture->columns + column];
            TableRow row = picture->table_rows[y];
            tile->shows_table |=
                row.first < (column + 1) * TILE_SIDE && row.end > column * TILE_SIDE;
            tile->shows_room |=
                row.first > column * TILE_SIDE || row.end < (column + 1) * TILE_SIDE;
        }
    }
    if (picture->plain.pixels != NULL) {
        memcpy(picture->plain.pixels, picture->base.pixels,
               (size_t)picture->base.pitch * picture->base.height * sizeof(uint16_t));
    }
    picture_refresh(picture, picture->area);
}
