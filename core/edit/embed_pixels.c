/* Turns a picture into pixel art's own terms: a sprite or tile with its frames, or a floor of
 * tiles. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "edit/embed.h"
#include "edit/palette.h"

#define TILE_SIDE 8
#define TILE_PIXELS (TILE_SIDE * TILE_SIDE)
#define MAX_SHEET_FRAMES 64
#define MAX_FLOOR_PALETTES 32
/* The names made for a floor's tiles and for palettes add a few characters to the picture's. */
#define STEM_LENGTH (MAX_NAME_LENGTH - 12)
/* Bytes of text, at most. */
#define ENTRY_ROOM 640
#define PIXEL_ROOM 6
#define CELL_ROOM 80

static const char map_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'()*+,-/:;<=>?@[]^_{|}~";
#define LEGEND_SIZE ((int)sizeof map_letters - 1)

typedef struct Writer {
    char *text;
    size_t length, capacity;
} Writer;

typedef struct Tile {
    Colour pixels[TILE_PIXELS];
    uint64_t hash;
    int palette;
} Tile;

typedef struct TileMap {
    const char *stem;
    int columns, rows;
    int *cells; /* a tile for each, or NONE where it is clear */
    LIST_OF(Tile) tiles;
    PixelPalette palettes[MAX_FLOOR_PALETTES];
    int palette_count;
} TileMap;

static Writer writer_with_room(Embedder *embedder, size_t capacity)
{
    return (Writer){change_take(embedder->change, capacity, 1), 0, capacity};
}

PRINTF_LIKE(2, 3) static void put(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (writer->text && writer->length < writer->capacity) {
        writer->length += (size_t)vsnprintf(writer->text + writer->length,
                                            writer->capacity - writer->length, format, arguments);
    }
    va_end(arguments);
}

static const char *comma(int index) { return index > 0 ? ", " : ""; }

static void put_palette(Writer *writer, const PixelPalette *palette)
{
    put(writer, "[");
    for (int i = 0; i < palette->count; i++) {
        Colour colour = palette->colours[i];
        bool opaque = colour_alpha(colour) == UINT8_MAX;
        put(writer, "%s\"#%0*" PRIx32 "\"", comma(i), opaque ? 6 : 8,
            opaque ? colour >> 8 : colour);
    }
    put(writer, "]");
}

static void put_rows(Writer *writer, Bitmap frame, int stride, const PixelPalette *palette)
{
    static const char digits[] = ".0123456789abcdefghijklmnopqrstuvwxyz";
    for (int y = 0; y < frame.height; y++) {
        put(writer, y > 0 ? "\", \"" : "[\"");
        for (int x = 0; x < frame.width; x++) {
            put(writer, "%c", digits[palette_find(palette, frame.pixels[y * stride + x]) + 1]);
        }
    }
    put(writer, "\"]");
}

static void reduce(Embedder *embedder, Bitmap bitmap)
{
    palette_reduce(bitmap.pixels, bitmap.width * bitmap.height);
    embed_note(embedder, "Its colours were reduced to %d.", PALETTE_SIZE);
}

/* A long name is cut, and a hash keeps it apart from others. */
static const char *stem_of(Embedder *embedder)
{
    const char *name = embedder->out->name;
    return strlen(name) <= STEM_LENGTH
               ? name
               : change_format(embedder->change, "%.*s%08" PRIx32, STEM_LENGTH - 8, name,
                               (uint32_t)hash_any_case(name, 0));
}

/* Keeps what the author wrote of the old picture's timing. */
static void put_old_member(Writer *writer, const Embedder *embedder, const Node *old,
                           const char *key)
{
    const Node *member = node_member(old, key);
    if (member) {
        put(writer, ", \"%s\": %.*s", key, member->span.end - member->span.start,
            embedder->document->text + member->span.start);
    }
}

static void put_frames(Writer *writer, Bitmap sheet, int columns, int rows,
                       const PixelPalette *palette)
{
    bool still = columns * rows == 1;
    put(writer, still ? ", \"rows\": " : ", \"frames\": [");
    for (int i = 0; i < columns * rows; i++) {
        Bitmap frame = {sheet.pixels, sheet.width / columns, sheet.height / rows};
        frame.pixels += i / columns * frame.height * sheet.width + i % columns * frame.width;
        put(writer, "%s", comma(i));
        put_rows(writer, frame, sheet.width, palette);
    }
    put(writer, still ? "}" : "]}");
}

void embed_pixel_picture(Embedder *embedder, Bitmap sheet)
{
    int columns = maxi(embedder->media->columns, 1);
    int rows = maxi(embedder->media->rows, 1);
    int count = sheet.width * sheet.height;
    if (!sheet.pixels || sheet.width % columns != 0 || sheet.height % rows != 0 ||
        columns > MAX_SHEET_FRAMES / rows) {
        embed_refuse(
            embedder,
            change_format(embedder->change,
                          "expected at most %d frames that divide its %d by %d pixels evenly",
                          MAX_SHEET_FRAMES, sheet.width, sheet.height));
        return;
    }
    PixelPalette palette = {0};
    if (!palette_add(&palette, sheet.pixels, count)) {
        reduce(embedder, sheet);
        palette_add(&palette, sheet.pixels, count);
    }
    bool is_tile = embedder->out->use == OUTLANE_AS_TILE;
    KeyPath path = KEYS("pixel_art", is_tile ? "tiles" : "sprites", embedder->out->name);
    const Node *old = embed_find(embedder, path);
    const char *palette_name =
        change_format(embedder->change, "%s_%s", stem_of(embedder), is_tile ? "tile" : "sprite");
    Writer colours = writer_with_room(embedder, ENTRY_ROOM);
    Writer picture = writer_with_room(embedder, ENTRY_ROOM + (size_t)PIXEL_ROOM * count +
                                                    (old ? old->span.end - old->span.start : 0));
    put_palette(&colours, &palette);
    put(&picture, "{\"palette\": \"%s\"", palette_name);
    put_old_member(&picture, embedder, old, "time");
    put_old_member(&picture, embedder, old, "order");
    put_frames(&picture, sheet, columns, rows, &palette);
    draft_set(&embedder->draft, KEYS("pixel_art", "palettes", palette_name), colours.text);
    draft_set(&embedder->draft, path, picture.text);
    embedder->out->replaced = old != NULL;
}

/* False if it is wholly clear. */
static bool cut_tile(Bitmap floor, int column, int row, Tile *tile)
{
    bool shows = false;
    for (int i = 0; i < TILE_PIXELS; i++) {
        int x = column * TILE_SIDE + i % TILE_SIDE;
        int y = row * TILE_SIDE + i / TILE_SIDE;
        Colour colour = x < floor.width && y < floor.height ? floor.pixels[y * floor.width + x] : 0;
        tile->pixels[i] = colour_alpha(colour) > 0 ? colour : 0;
        shows |= tile->pixels[i] != 0;
    }
    tile->hash = hash_bytes(tile->pixels, sizeof tile->pixels, 0);
    return shows;
}

/* Takes the first palette that has room for its colours. False if none has. */
static bool choose_palette(TileMap *map, Tile *tile)
{
    for (tile->palette = 0; tile->palette < MAX_FLOOR_PALETTES; tile->palette++) {
        if (palette_add(&map->palettes[tile->palette], tile->pixels, TILE_PIXELS)) {
            map->palette_count = maxi(map->palette_count, tile->palette + 1);
            return true;
        }
    }
    return false;
}

/* Equal cells share a tile. False if the floor has too many colours. */
static bool cut_tiles(TileMap *map, Bitmap floor)
{
    memset(map->palettes, 0, sizeof map->palettes);
    map->tiles.count = map->palette_count = 0;
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        Tile *tile = &map->tiles.items[map->tiles.count];
        int index = cut_tile(floor, cell % map->columns, cell / map->columns, tile) ? 0 : NONE;
        while (index != NONE &&
               (map->tiles.items[index].hash != tile->hash ||
                memcmp(map->tiles.items[index].pixels, tile->pixels, sizeof tile->pixels) != 0)) {
            index++;
        }
        map->cells[cell] = index;
        if (index == map->tiles.count &&
            !choose_palette(map, &map->tiles.items[map->tiles.count++])) {
            return false;
        }
    }
    return true;
}

/* One layer, from that cell on until its legend is full. Returns the first cell that it leaves. */
static int put_map_layer(Writer *writer, const TileMap *map, int first)
{
    int legend[LEGEND_SIZE];
    int letters = 0;
    int cell = first - first % map->columns;
    put(writer, "{\"at\": [0, %d], \"map\": [\"", first / map->columns * TILE_SIDE);
    for (; cell < map->columns * map->rows; cell++) {
        int tile = cell < first ? NONE : map->cells[cell];
        int letter = 0;
        while (letter < letters && legend[letter] != tile) {
            letter++;
        }
        if (tile != NONE && letter == LEGEND_SIZE) {
            break;
        }
        if (tile != NONE && letter == letters) {
            legend[letters++] = tile;
        }
        put(writer, "%s%c", cell > first && cell % map->columns == 0 ? "\", \"" : "",
            tile == NONE ? '.' : map_letters[letter]);
    }
    put(writer, "\"], \"legend\": {");
    for (int i = 0; i < letters; i++) {
        put(writer, "%s\"%c\": \"%s_tile_%d\"", comma(i), map_letters[i], map->stem, legend[i]);
    }
    put(writer, "}}");
    return cell;
}

static bool is_numbered(const char *name, const char *prefix)
{
    size_t length = strlen(prefix);
    return name && strncmp(name, prefix, length) == 0 && name[length] &&
           !name[length + strspn(name + length, "0123456789")];
}

/* The entries that an earlier embedding of this floor made: members by their keys, and layers by
   their legends. */
static EntryRun earlier_entries(Embedder *embedder, const char *key, const char *stem,
                                const char *noun)
{
    const char *prefix = change_format(embedder->change, "%s_%s_", stem, noun);
    const Node *holder = embed_find(embedder, KEYS("pixel_art", key));
    EntryRun run = {0};
    int index = 0;
    for (const Node *entry = holder ? holder->first : NULL; entry; entry = entry->next, index++) {
        const Node *legend = node_member(entry, "legend");
        bool ours = is_numbered(legend && legend->first ? legend->first->text : entry->key, prefix);
        run.first = ours && run.count == 0 ? index : run.first;
        run.count += ours && index == run.first + run.count;
    }
    return run;
}

static void write_floor(Embedder *embedder, TileMap *map)
{
    int cells = map->columns * map->rows;
    Writer palettes = writer_with_room(embedder, (size_t)MAX_FLOOR_PALETTES * ENTRY_ROOM);
    Writer tiles = writer_with_room(embedder, (size_t)map->tiles.count * ENTRY_ROOM);
    Writer layers = writer_with_room(embedder, ENTRY_ROOM + (size_t)cells * CELL_ROOM);
    for (int i = 0; i < map->palette_count; i++) {
        put(&palettes, "%s\"%s_floor_%d\": ", comma(i), map->stem, i);
        put_palette(&palettes, &map->palettes[i]);
    }
    for (int i = 0; i < map->tiles.count; i++) {
        Tile *tile = &map->tiles.items[i];
        put(&tiles, "%s\"%s_tile_%d\": {\"palette\": \"%s_floor_%d\", \"rows\": ", comma(i),
            map->stem, i, map->stem, tile->palette);
        put_rows(&tiles, (Bitmap){tile->pixels, TILE_SIDE, TILE_SIDE}, TILE_SIDE,
                 &map->palettes[tile->palette]);
        put(&tiles, "}");
    }
    for (int cell = 0; cell < cells;) {
        put(&layers, "%s", comma(cell));
        cell = put_map_layer(&layers, map, cell);
    }
    EntryRun old_tiles = earlier_entries(embedder, "tiles", map->stem, "tile");
    EntryRun old_layers = earlier_entries(embedder, "floor", map->stem, "tile");
    Draft *draft = &embedder->draft;
    draft_put_members(draft, KEYS("pixel_art", "palettes"),
                      earlier_entries(embedder, "palettes", map->stem, "floor"), palettes.text);
    draft_put_items(draft, KEYS("pixel_art", "floor"), old_layers, layers.text);
    draft_put_members(draft, KEYS("pixel_art", "tiles"), old_tiles, tiles.text);
    embedder->out->replaced = old_tiles.count > 0;
    embedder->out->laid = old_layers.count == 0;
}

void embed_pixel_floor(Embedder *embedder, Bitmap floor)
{
    TileMap map = {stem_of(embedder), (floor.width + TILE_SIDE - 1) / TILE_SIDE,
                   (floor.height + TILE_SIDE - 1) / TILE_SIDE};
    size_t cells = (size_t)map.columns * map.rows;
    map.cells = change_take(embedder->change, cells, sizeof *map.cells);
    map.tiles.items = change_take(embedder->change, cells, sizeof(Tile));
    if (!floor.pixels || !map.cells || !map.tiles.items) {
        return;
    }
    if (!cut_tiles(&map, floor)) {
        reduce(embedder, floor);
        cut_tiles(&map, floor);
    }
    if (map.tiles.count == 0) {
        embed_refuse(embedder, "it is wholly clear");
        return;
    }
    embed_note(embedder, "It makes %d tile%s.", map.tiles.count, map.tiles.count == 1 ? "" : "s");
    write_floor(embedder, &map);
}
