/* Reads palettes, tiles, sprites and the font. */
#include "load/pixel_pictures.h"

#include <stdlib.h>
#include <string.h>

#include "format/reader.h"
#include "video/text/dot_font.h"

#define MAX_SIDE 1024
#define MAX_FRAMES 64
#define MAX_GLYPHS 512
#define GLYPH_COLOURS 3
#define ROWS_SCHEMA "{\"type\": \"array\", \"items\": {\"type\": \"string\"}}"

#define PICTURE(member) offsetof(PixelPicture, member)

const NameSpace palette_names = {"palette", true};
const NameSpace tile_names = {"tile", true};
const NameSpace sprite_names = {"sprite", true};

static bool read_palette(Reader *reader, const Node *node, void *out)
{
    static const Field field = {"palette", FIELD_COLOUR, .shape = FIELD_LIST, .most = PALETTE_SIZE};
    PixelPalette *palette = out;
    Colours colours = {0};
    bool read = reader_field(reader, node, &field, &colours);
    for (; palette->count < colours.count; palette->count++) {
        palette->colours[palette->count] = colours.items[palette->count];
    }
    return read;
}

const CustomType pixel_palette_type = {"list of colours", ROWS_SCHEMA, sizeof(PixelPalette),
                                       read_palette};

static bool read_row(Reader *reader, const Node *row, PixelGrid *grid, uint8_t *out)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    if (!row->text || strlen(row->text) != (size_t)grid->width) {
        return reader_error(reader, row->place, "expected a row of %d pixels, like the first",
                            grid->width);
    }
    for (int x = 0; x < grid->width; x++) {
        const char *digit = strchr(digits, text_lower(row->text[x]));
        if (!digit && row->text[x] != '.' && row->text[x] != ' ') {
            return reader_error(reader, (Place){row->place.line, row->place.column + 1 + x},
                                "expected a colour's number, 0 to 9 or a to z, or a dot for none");
        }
        out[x] = digit ? (uint8_t)(digit - digits) : PIXEL_CLEAR;
        grid->colours = maxi(grid->colours, digit ? out[x] + 1 : 0);
    }
    return true;
}

static bool read_grid(Reader *reader, const Node *node, void *out)
{
    const Node *row = node->type == NODE_LIST ? node->first : NULL;
    size_t width = row && row->text ? strlen(row->text) : 0;
    if (width == 0 || width > MAX_SIDE || node->count > MAX_SIDE) {
        return reader_error(
            reader, node->place,
            "expected a list of rows of pixels, at most %d by %d, such as [\".1.\", \"101\"]",
            MAX_SIDE, MAX_SIDE);
    }
    uint8_t *indices = reader_take(reader, width, node->count);
    PixelGrid grid = {indices, (int)width, node->count};
    for (int y = 0; indices && row; y++, row = row->next) {
        if (!read_row(reader, row, &grid, indices + y * width)) {
            return false;
        }
    }
    *(PixelGrid *)out = grid;
    return indices != NULL;
}

static const CustomType grid_type = {"rows of pixels", ROWS_SCHEMA, sizeof(PixelGrid), read_grid};

static bool add_right_half(Reader *reader, PixelGrid *grid)
{
    int half = grid->width;
    uint8_t *indices = reader_take(reader, 2 * (size_t)half, grid->height);
    for (int y = 0; indices && y < grid->height; y++) {
        uint8_t *row = indices + 2 * half * y;
        for (int x = 0; x < half; x++) {
            row[x] = row[2 * half - 1 - x] = grid->indices[y * half + x];
        }
    }
    grid->indices = indices;
    grid->width = 2 * half;
    return indices != NULL;
}

static bool put_in_order(Reader *reader, Place place, PixelPicture *picture)
{
    PixelGrid *frames = reader_take(reader, picture->order.count, sizeof *frames);
    for (int i = 0; frames && i < picture->order.count; i++) {
        if (picture->order.items[i] >= picture->frames.count) {
            return reader_error(reader, place, "expected frame numbers from 0 to %d",
                                picture->frames.count - 1);
        }
        frames[i] = picture->frames.items[picture->order.items[i]];
    }
    picture->frames.items = frames;
    picture->frames.count = frames ? picture->order.count : 0;
    return frames != NULL;
}

bool pixel_check_palette(Reader *reader, Place place, const PixelPicture *picture, int palette)
{
    for (int i = 0; palette != NONE && i < picture->frames.count; i++) {
        const PixelPalette *colours = &reader_table(reader)->pixel_art->palettes.items[palette];
        if (picture->frames.items[i].colours > colours->count) {
            return reader_error(
                reader, place, "\"%s\" needs %d colours, but the palette \"%s\" has %d",
                picture->name, picture->frames.items[i].colours, colours->name, colours->count);
        }
    }
    return true;
}

static bool finish_picture(Reader *reader, const Node *node, void *out)
{
    PixelPicture *picture = out;
    if ((picture->frames.count > 0) == (picture->still.width > 0)) {
        return reader_error(reader, node->place, "expected either \"rows\" or \"frames\"");
    }
    if (picture->frames.count == 0) {
        picture->frames.items = &picture->still;
        picture->frames.count = 1;
    }
    PixelGrid first = picture->frames.items[0];
    for (int i = 0; i < picture->frames.count; i++) {
        PixelGrid *frame = &picture->frames.items[i];
        if (frame->width != first.width || frame->height != first.height) {
            return reader_error(reader, reader_place(node, "frames"),
                                "expected frame %d to be %d by %d, like the first", i, first.width,
                                first.height);
        }
        if (picture->symmetric && !add_right_half(reader, frame)) {
            return false;
        }
    }
    return (picture->order.count == 0 ||
            put_in_order(reader, reader_place(node, "order"), picture)) &&
           pixel_check_palette(reader, reader_place(node, "palette"), picture, picture->palette);
}

const Record pixel_picture_record = {
    "pixel_picture", "A tile or a sprite, still or animated.", sizeof(PixelPicture),
    (const Field[]){
        {"palette", FIELD_REFERENCE, PICTURE(palette), "Its colours.", .required = true,
         .names = &palette_names},
        {"rows", FIELD_CUSTOM, PICTURE(still),
         "Its pixels: each is a colour's number, 0 to 9 then a to z, or a dot for none.",
         .custom = &grid_type},
        {"frames", FIELD_CUSTOM, PICTURE(frames), "In place of rows: the rows of each frame.",
         .shape = FIELD_LIST, .most = MAX_FRAMES, .custom = &grid_type},
        {"order", FIELD_INTEGER, PICTURE(order),
         "The frames to show, numbered from 0, if not each once in turn.", .max = MAX_FRAMES - 1,
         .shape = FIELD_LIST, .most = MAX_FRAMES},
        {"time", FIELD_INTEGER, PICTURE(time),
         "How long an actor shows each frame, in 60ths of a second.", .fallback = 10, .min = 1,
         .max = 600},
        {"symmetric", FIELD_FLAG, PICTURE(symmetric),
         "The rows give its left half, and the right mirrors that."},
        {0}},
    .finish = finish_picture};

static int compare_glyphs(const void *a, const void *b)
{
    return (int)((const PixelGlyph *)a)->code - (int)((const PixelGlyph *)b)->code;
}

static bool read_glyph(Reader *reader, const Node *entry, PixelGlyph *glyph)
{
    const char *key = entry->key;
    glyph->code = next_letter(&key);
    if (glyph->code == 0 || *key) {
        return reader_error(reader, entry->key_place, "expected one character as a glyph's name");
    }
    if (!read_grid(reader, entry, &glyph->grid)) {
        return false;
    }
    if (maxi(glyph->grid.width, glyph->grid.height) > MAX_GLYPH_SIDE ||
        glyph->grid.colours > GLYPH_COLOURS) {
        return reader_error(reader, entry->place,
                            "expected a glyph of at most %d pixels a side, in colours 0, 1 and 2",
                            MAX_GLYPH_SIDE);
    }
    return true;
}

static bool read_glyphs(Reader *reader, const Node *node, void *out)
{
    PixelFont *font = out;
    if (node->type != NODE_OBJECT || node->count > MAX_GLYPHS) {
        return reader_error(reader, node->place, "expected an object of at most %d glyphs",
                            MAX_GLYPHS);
    }
    PixelGlyph *glyphs = font->glyphs.items = reader_take(reader, node->count, sizeof *glyphs);
    if (!glyphs) {
        return false;
    }
    for (const Node *entry = node->first; entry; entry = entry->next) {
        if (node_is_remark(entry)) {
            continue;
        }
        if (!read_glyph(reader, entry, &glyphs[font->glyphs.count])) {
            return false;
        }
        font->height = maxi(font->height, glyphs[font->glyphs.count++].grid.height);
    }
    qsort(glyphs, font->glyphs.count, sizeof *glyphs, compare_glyphs);
    return true;
}

static const CustomType glyphs_type = {"rows of pixels for each character",
                                       "{\"type\": \"object\"}", sizeof(PixelFont), read_glyphs};

const Record pixel_font_record = {
    "pixel_font", "Letters for the floor and the panels.", sizeof(PixelFont),
    (const Field[]){{"glyphs", FIELD_CUSTOM, 0,
                     "By character. Pixel 0 is the letter, 1 its outline and 2 its highlight. A "
                     "capital stands in for a missing small letter.",
                     .required = true, .custom = &glyphs_type},
                    {"spacing", FIELD_INTEGER, offsetof(PixelFont, spacing),
                     "Pixels between letters.", .fallback = 1, .min = -4, .max = 16},
                    {"space", FIELD_INTEGER, offsetof(PixelFont, space), "The width of a space.",
                     .fallback = 3, .min = 1, .max = 32},
                    {0}}};
