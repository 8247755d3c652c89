/* Makes a sprite from a glyph's mask. When the cache is full it is emptied, which changes no pixel.
 */
#include "video/effects/letters.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "video/composite/brush.h"
#include "video/text/dot_font.h"

#define SLOTS 256
#define MOST_USED (SLOTS * 3 / 4)
/* Room for this many squares of the largest size. A letter and its scratch space take about six. */
#define POOL_SQUARES 120
#define RUN 16

typedef uint8_t U8x16 __attribute__((vector_size(RUN)));

typedef struct Letter {
    LetterStyle style;
    uint32_t code; /* 0 for a free slot */
    Sprite sprite;
} Letter;

struct Letters {
    Glyphs *glyphs;
    Letter slots[SLOTS];
    int used;
    size_t pool_used, pool_size;
    max_align_t pool[];
};

Letters *letters_create(Glyphs *glyphs)
{
    size_t side = (size_t)glyphs_largest_size(glyphs);
    Letters *letters = memory_zeroed(1, sizeof *letters + POOL_SQUARES * side * side);
    if (letters) {
        letters->glyphs = glyphs;
        letters->pool_size = POOL_SQUARES * side * side;
    }
    return letters;
}

void letters_free(Letters *letters) { memory_free(letters); }

int letters_edge(Font font)
{
    return font.face >= FACE_DOTS ? (font.size / DOT_CAPITAL + 1) / 2 : (font.size + 16) / 17;
}

/* Each byte becomes the greater of itself and the one that many further on. */
static void spread(uint8_t *cover, int count, int offset)
{
    for (int i = 0; i < count; i += RUN) {
        U8x16 own;
        U8x16 other;
        memcpy(&own, cover + i, RUN);
        memcpy(&other, cover + i + offset, RUN);
        own ^= (own ^ other) & (U8x16)(other > own);
        memcpy(cover + i, &own, RUN);
    }
}

static Colour shade_at(LetterStyle style, int y)
{
    int band = style.font.face >= FACE_DOTS ? style.font.size / DOT_CAPITAL : 1;
    int row = (y + 2 * style.font.size) / band * band - style.font.size;
    float down = clampf((float)row / (float)style.font.size, 0, 1);
    Colour pale = colour_mix(style.colour, WHITE, 0.88f);
    Colour deep = colour_mix(style.colour, BLACK, 0.14f);
    return down < 0.62f ? colour_mix(pale, style.colour, down / 0.62f)
                        : colour_mix(style.colour, deep, (down - 0.62f) / 0.38f);
}

static void copy_mask(uint8_t *to, int pitch, Stencil mask, int width)
{
    for (int y = 0; y < mask.area.height; y++) {
        memcpy(to + y * pitch, mask.cover + y * mask.pitch, (size_t)width);
    }
}

/* The edge is the mask spread in every direction, and further downward as a shadow. The face is
   blended over that. Spreading moves toward lower addresses, so the mask starts in the far corner.
 */
static void paint_letter(Sprite sprite, LetterStyle style, Stencil mask, Rect ink, int drop)
{
    int edge = letters_edge(style.font);
    int pitch = sprite.area.width;
    int count = pitch * sprite.area.height;
    copy_mask(sprite.alphas + (2 * edge + drop) * pitch + 2 * edge, pitch, mask, ink.width);
    for (int i = 0; i < 2 * edge; i++) {
        spread(sprite.alphas, count, 1);
    }
    for (int i = 0; i < 2 * edge + drop; i++) {
        spread(sprite.alphas, count, pitch);
    }
    Surface colours = {sprite.colours, pitch, sprite.area.height, pitch};
    brush_fill(colours, surface_rect(colours), colour_mix(style.colour, BLACK, 0.9f));
    for (int y = 0; y < ink.height; y++) {
        blend_tint(surface_row(colours, y + edge) + edge, colour_565(shade_at(style, ink.y + y)),
                   mask.cover + y * mask.pitch, ink.width);
    }
}

static Letter *slot_of(Letters *letters, LetterStyle style, uint32_t code)
{
    uint32_t slot =
        random_scramble(code + (uint32_t)style.font.size * 0x10000 + style.colour) % SLOTS;
    for (;; slot = (slot + 1) % SLOTS) {
        Letter *letter = &letters->slots[slot];
        if (letter->code == 0 ||
            (letter->code == code && memcmp(&letter->style, &style, sizeof style) == 0)) {
            return letter;
        }
    }
}

Sprite letters_sprite(Letters *letters, LetterStyle style, uint32_t code)
{
    Letter *letter = slot_of(letters, style, code);
    if (letter->code != 0) {
        return letter->sprite;
    }
    int edge = letters_edge(style.font);
    int drop = style.font.face >= FACE_DOTS ? edge : style.font.size / 12;
    Rect ink = glyphs_area(letters->glyphs, style.font, code);
    Rect area = rect_widened(ink, edge);
    area.width = (area.width + SPRITE_STEP - 1) / SPRITE_STEP * SPRITE_STEP;
    area.height += drop;
    /* Spreading reads a row and a run past the alphas' end. */
    size_t pixels = (size_t)area.width * (size_t)area.height;
    size_t size = 3 * pixels + (size_t)area.width + 2 * (size_t)RUN;
    Stencil mask = glyphs_mask(letters->glyphs, style.font, code);
    if (mask.cover == NULL || size > letters->pool_size) {
        return (Sprite){0};
    }
    if (letters->used == MOST_USED || letters->pool_used + size > letters->pool_size) {
        memset(letters->slots, 0, sizeof letters->slots);
        letters->pool_used = 0;
        letters->used = 0;
        letter = slot_of(letters, style, code);
    }
    void *room = memset((uint8_t *)letters->pool + letters->pool_used, 0, size);
    letters->pool_used += size;
    letters->used++;
    *letter = (Letter){style, code, {area, room, (uint8_t *)room + 2 * pixels}};
    paint_letter(letter->sprite, style, mask, ink, drop);
    return letter->sprite;
}
