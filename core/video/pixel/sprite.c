/* Draws grids of palette indices: sprites, tiles and letters. */
#include "video/pixel/sprite.h"

#include <string.h>

#include "base/text.h"
#include "video/composite/brush.h"
#include "video/text/dot_font.h"

PixelSpot pixel_spot_about(const PixelGrid *grid, Vec2 middle, bool flip)
{
    float left = clampf(middle.x - (float)grid->width / 2, -FAR_PIXELS, FAR_PIXELS);
    float top = clampf(middle.y - (float)grid->height / 2, -FAR_PIXELS, FAR_PIXELS);
    return (PixelSpot){flip ? -roundi(-left) : roundi(left), roundi(top), 1, flip};
}

uint16_t pixel_tinted(uint16_t under, Colour colour)
{
    return pixel_mixed(under, pixel_spread(colour_565(colour)),
                       (uint32_t)(colour_alpha(colour) + 4) / 8);
}

static inline void put(uint16_t *pixel, Colour colour)
{
    if (colour_alpha(colour) == 255) {
        *pixel = colour_565(colour);
    } else if (colour_alpha(colour) > 0) {
        *pixel = pixel_tinted(*pixel, colour);
    }
}

/* Draws one rectangle of a grid. */
static void draw_part(Surface out, const PixelGrid *grid, Rect part, const Colour *colours,
                      PixelSpot spot)
{
    Rect area = rect_overlap(surface_rect(out), (Rect){spot.x, spot.y, part.width * spot.scale,
                                                       part.height * spot.scale});
    if (rect_empty(area)) {
        return;
    }
    int column = (area.x - spot.x) / spot.scale;
    int first_run = spot.x + (column + 1) * spot.scale - area.x;
    int step = spot.flip ? -1 : 1;
    const uint8_t *start = grid->indices + part.y * grid->width + part.x +
                           (spot.flip ? part.width - 1 - column : column);
    for (int y = area.y; y < area.y + area.height; y++) {
        uint16_t *row = surface_row(out, y) + area.x;
        if (spot.scale == 1) {
            const uint8_t *index = start + (y - spot.y) * grid->width;
            for (int x = 0; x < area.width; x++) {
                put(&row[x], colours[index[x * step]]);
            }
            continue;
        }
        const uint8_t *index = start + (y - spot.y) / spot.scale * grid->width;
        for (int x = 0, end = first_run, at = 0; x < area.width; end += spot.scale, at += step) {
            Colour colour = colours[index[at]];
            for (; x < mini(end, area.width); x++) {
                put(&row[x], colour);
            }
        }
    }
}

void pixel_grid_draw(Surface out, const PixelGrid *grid, const Colour *colours, PixelSpot spot)
{
    draw_part(out, grid, (Rect){0, 0, grid->width, grid->height}, colours, spot);
}

const PixelGrid *pixel_frame_at(const PixelPicture *picture, uint32_t time)
{
    return &picture->frames.items[time / (uint32_t)picture->time % (uint32_t)picture->frames.count];
}

void pixel_picture_draw(Surface out, const PixelArt *art, const PixelPicture *picture,
                        uint32_t time, PixelSpot spot)
{
    pixel_grid_draw(out, pixel_frame_at(picture, time),
                    art->palettes.items[picture->palette].colours, spot);
}

static bool is_opaque(const PixelGrid *grid, Rect part, const Colour *colours)
{
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            if (colour_alpha(colours[grid->indices[y * grid->width + x]]) < 255) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the surface with copies of the cell at its top left corner. */
static void repeat_corner(Surface out, int width, int height)
{
    for (int y = 0; y < out.height; y++) {
        uint16_t *row = surface_row(out, y);
        if (y >= height) {
            memcpy(row, surface_row(out, y - height), out.width * sizeof *row);
            continue;
        }
        for (int done = width; done < out.width; done *= 2) {
            memcpy(row + done, row, mini(done, out.width - done) * sizeof *row);
        }
    }
}

static void repeat_part(Surface out, const PixelArt *art, const PixelPicture *picture, Rect part,
                        int scale)
{
    const Colour *colours = art->palettes.items[picture->palette].colours;
    const PixelGrid *grid = picture->frames.items;
    if (rect_empty(part)) {
        return;
    }
    if (is_opaque(grid, part, colours)) {
        draw_part(out, grid, part, colours, (PixelSpot){0, 0, scale});
        repeat_corner(out, part.width * scale, part.height * scale);
        return;
    }
    for (int y = 0; y < out.height; y += part.height * scale) {
        for (int x = 0; x < out.width; x += part.width * scale) {
            draw_part(out, grid, part, colours, (PixelSpot){x, y, scale});
        }
    }
}

void pixel_picture_fill(Surface out, const PixelArt *art, const PixelPicture *tile, int scale)
{
    const PixelGrid *grid = tile->frames.items;
    repeat_part(out, art, tile, (Rect){0, 0, grid->width, grid->height}, scale);
}

void pixel_picture_box(Surface out, const PixelArt *art, const PixelPicture *sprite, int scale)
{
    const PixelGrid *grid = sprite->frames.items;
    int side = grid->width / 3;
    int cap = grid->height / 3;
    int from_x[] = {0, side, grid->width - side, grid->width};
    int from_y[] = {0, cap, grid->height - cap, grid->height};
    int to_x[] = {0, side * scale, out.width - side * scale, out.width};
    int to_y[] = {0, cap * scale, out.height - cap * scale, out.height};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Rect part = {from_x[x], from_y[y], from_x[x + 1] - from_x[x],
                         from_y[y + 1] - from_y[y]};
            Rect area =
                rect_overlap(surface_rect(out), (Rect){to_x[x], to_y[y], to_x[x + 1] - to_x[x],
                                                       to_y[y + 1] - to_y[y]});
            if (!rect_empty(area)) {
                repeat_part(surface_part(out, area), art, sprite, part, scale);
            }
        }
    }
}

static const PixelGrid *find_glyph(const PixelFont *font, uint32_t code)
{
    int low = 0;
    int high = font->glyphs.count;
    while (low < high) {
        int middle = (low + high) / 2;
        const PixelGlyph *glyph = &font->glyphs.items[middle];
        if (glyph->code == code) {
            return &glyph->grid;
        }
        if (glyph->code < code) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return code >= 'a' && code <= 'z' ? find_glyph(font, code - 'a' + 'A') : NULL;
}

bool pixel_font_covers(const PixelFont *font, const char *text)
{
    for (uint32_t code = next_letter(&text); code != 0; code = next_letter(&text)) {
        if (code != ' ' && !find_glyph(font, code)) {
            return false;
        }
    }
    return true;
}

static int advance(const PixelFont *font, const PixelGrid *glyph)
{
    return maxi(1, (glyph ? glyph->width : font->space) + font->spacing);
}

int pixel_text_width(const PixelFont *font, const char *text)
{
    int width = 0;
    for (uint32_t code = next_letter(&text); code != 0; code = next_letter(&text)) {
        width += advance(font, find_glyph(font, code));
    }
    return width > 0 ? width - font->spacing : 0;
}

void pixel_text_draw(Surface out, const PixelFont *font, const char *text, const Colour colours[3],
                     PixelSpot spot)
{
    const Colour palette[PALETTE_SIZE + 1] = {colours[0], colours[1], colours[2]};
    for (uint32_t code = next_letter(&text); code != 0; code = next_letter(&text)) {
        const PixelGrid *glyph = find_glyph(font, code);
        if (glyph) {
            pixel_grid_draw(out, glyph, palette, spot);
        }
        spot.x += advance(font, glyph) * spot.scale;
    }
}
