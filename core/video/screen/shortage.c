/* Lines of the dot font, white on black. */
#include "video/screen/shortage.h"

#include <string.h>

#include "video/text/dot_font.h"

#define LINE_STEP (DOT_ROWS + 2)

/* Each fits across the picture's shorter side. */
static const char *const lines[] = {"NOT ENOUGH MEMORY",   "",
                                    "Any game is paused.", "Choose a smaller",
                                    "Resolution in the",   "core's options."};

/* The point is from the middle of the upright picture. */
static void light_dot(Surface out, int x, int y, int rotation)
{
    int across = rotation == 90 ? -y : rotation == 270 ? y : x;
    int down = rotation == 90 ? x : rotation == 270 ? -x : y;
    surface_row(out, out.height / 2 + down)[out.width / 2 + across] = UINT16_MAX;
}

static DotGlyph glyph_of(char letter)
{
    DotGlyph glyph = {0};
    dot_glyph((uint32_t)letter, false, &glyph);
    return glyph;
}

static void paint_line(Surface out, const char *line, int top, int rotation)
{
    int width = 0;
    for (const char *letter = line; *letter; letter++) {
        width += glyph_of(*letter).width + 1;
    }
    for (int left = -width / 2; *line; line++) {
        DotGlyph glyph = glyph_of(*line);
        for (int y = 0; y < DOT_ROWS; y++) {
            for (int x = 0; x < glyph.width; x++) {
                if (glyph.rows[y] >> x & 1) {
                    light_dot(out, left + x, top + y, rotation);
                }
            }
        }
        left += glyph.width + 1;
    }
}

Surface shortage_paint(uint16_t pixels[SHORTAGE_WIDTH * SHORTAGE_HEIGHT], int rotation)
{
    Surface out = {pixels, SHORTAGE_WIDTH, SHORTAGE_HEIGHT, SHORTAGE_WIDTH};
    memset(pixels, 0, sizeof *pixels * SHORTAGE_WIDTH * SHORTAGE_HEIGHT);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        paint_line(out, lines[i], (2 * i - COUNT_OF(lines)) * LINE_STEP / 2, rotation);
    }
    return out;
}
