/* Reads the "mask" section. */
#include "table/mask_spec.h"

#include <string.h>

#include "format/reader.h"
#include "load/rooms.h"
#include "load/sections.h"
#include "physics/mask/world.h"

#define MAX_BLOCKS 256
#define MAX_TILES 96
#define CLEAR_PIXELS ". "
#define PIXELS_PER_WORK 16

static bool finish_tile(Reader *reader, const Node *node, void *out)
{
    const MaskTile *tile = out;
    bool square = tile->rows.count == MASK_TILE_SIDE;
    for (int y = 0; square && y < MASK_TILE_SIDE; y++) {
        square = strlen(tile->rows.items[y]) == MASK_TILE_SIDE;
    }
    return square || reader_error(reader, node->place, "expected 8 rows of 8 pixels");
}

static const Record tile_record = {
    "mask_tile",
    "Eight rows of eight pixels.",
    sizeof(MaskTile),
    (const Field[]){{"rows", FIELD_TEXT, offsetof(MaskTile, rows),
                     "# for a solid pixel, and a dot or a space for a clear one.", .required = true,
                     .shape = FIELD_LIST},
                    {0}},
    .shorthand = "rows",
    .finish = finish_tile};

static const MaskTile *find_tile(const MaskBlock *block, char letter)
{
    for (int i = 0; i < block->tiles.count; i++) {
        const char *name = block->tiles.items[i].name;
        if (name[0] == letter && name[1] == '\0') {
            return &block->tiles.items[i];
        }
    }
    return NULL;
}

/* Fills the square of pixels that one letter of the rows stands for. */
static bool expand_letter(const MaskBlock *block, char letter, int side, uint8_t *corner)
{
    const MaskTile *tile = find_tile(block, letter);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            corner[y * block->width + x] =
                !strchr(CLEAR_PIXELS, tile ? tile->rows.items[y][x] : letter);
        }
    }
    return tile || strchr("#" CLEAR_PIXELS, letter);
}

static bool finish_block(Reader *reader, const Node *node, void *out)
{
    MaskBlock *block = out;
    int side = block->tiles.count > 0 ? MASK_TILE_SIDE : 1;
    block->place = node->place;
    block->height = block->rows.count * side;
    for (int y = 0; y < block->rows.count; y++) {
        block->width = maxi(block->width, (int)strlen(block->rows.items[y]) * side);
    }
    if (block->width > MASK_MAX_SIDE || block->height > MASK_MAX_SIDE) {
        return reader_error(reader, node->place, "expected at most %d pixels a side",
                            MASK_MAX_SIDE);
    }
    size_t pixels = (size_t)block->width * block->height;
    uint8_t *solid = reader_spend(reader, node->place, pixels / PIXELS_PER_WORK)
                         ? reader_take(reader, pixels, 1)
                         : NULL;
    for (int y = 0; solid && y < block->rows.count; y++) {
        const char *row = block->rows.items[y];
        for (int x = 0; row[x]; x++) {
            if (!expand_letter(block, row[x], side, solid + (y * block->width + x) * side)) {
                return reader_error(
                    reader, reader_place(node, "rows"),
                    "expected #, a dot, a space or a tile's letter at column %d of row %d", x + 1,
                    y + 1);
            }
        }
    }
    block->solid = solid;
    return solid != NULL;
}

static const Record block_record = {
    "mask_block", "Solid pixels, written out.", sizeof(MaskBlock),
    (const Field[]){
        {"at", FIELD_PAIR, offsetof(MaskBlock, at), "Its top left corner.", .max = MASK_MAX_SIDE},
        {"tiles", FIELD_RECORD, offsetof(MaskBlock, tiles),
         "Tiles, each named by one letter. With these, every letter of the rows is 8 by 8 pixels.",
         .shape = FIELD_MAP, .most = MAX_TILES, .record = &tile_record},
        {"rows", FIELD_TEXT, offsetof(MaskBlock, rows),
         "From the top down: # is solid, and a dot or a space is clear.", .required = true,
         .max = MASK_MAX_SIDE, .shape = FIELD_LIST, .most = MASK_MAX_SIDE},
        {"element", FIELD_REFERENCE, offsetof(MaskBlock, element),
         "Makes the pixels part of this element: they score, kick, move and switch with it.",
         .names = &element_names},
        {0}},
    .finish = finish_block};

static bool finish_mask(Reader *reader, const Node *node, void *out)
{
    MaskSpec *spec = out;
    const Table *table = reader_table(reader);
    if (node && table->model != MODEL_MASK) {
        return reader_error(reader, node->place,
                            "expected \"model\": \"mask\" in a table with a \"mask\" section");
    }
    spec->world = reader_take(reader, 1, sizeof *spec->world);
    return spec->world != NULL;
}

const Record mask_record = {
    "mask", "What only the mask model has.", sizeof(MaskSpec),
    (const Field[]){
        {"fields", FIELD_RECORD, 0, "The older name of the table's `rooms`.", .elsewhere = true,
         .shape = FIELD_MAP, .most = MAX_ROOMS, .record = &room_record},
        {"walls", FIELD_RECORD, offsetof(MaskSpec, blocks), "Walls as rows of pixels or of tiles.",
         .shape = FIELD_LIST, .most = MAX_BLOCKS, .record = &block_record},
        {"gravity", FIELD_INTEGER, offsetof(MaskSpec, gravity),
         "What each frame adds to the ball's speed, in 256ths of a pixel a frame.", .fallback = 11,
         .min = 1, .max = 64},
        {"fall_frames", FIELD_INTEGER, offsetof(MaskSpec, fall_frames),
         "The frames that a flipper takes to come down. Slower flippers reward timing "
         "over mashing.",
         .fallback = MASK_RISE_FRAMES, .min = 3, .max = 15},
        {0}},
    .finish = finish_mask};
