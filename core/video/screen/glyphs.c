/* A cache of characters' masks. When it is full it starts again, which changes no pixel. */
#include "video/screen/glyphs.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "video/display/dot_font.h"
#include "video/faces.h"

#define SLOTS 2048
#define MOST_USED (SLOTS * 3 / 4)
#define PAIR_SLOTS 2048
#define ASCII 128
/* Masks are padded to a multiple of this many pixels, which the blending loops take at once. */
#define RUN 8
/* Room for this many capitals of the largest size. Most text is a quarter of that height. */
#define POOL_CAPITALS 96

typedef struct Glyph {
    uint64_t key; /* 0 while the slot is free */
    Rect area;
    int inset, ink_width; /* of a digit's own shape within that */
    float advance;
    uint8_t *cover; /* NULL until it is first drawn */
} Glyph;

typedef struct Pair {
    uint64_t key;
    float kerning; /* as a share of the size */
} Pair;

struct Glyphs {
    Faces faces;
    Box bounds[FACE_COUNT][ASCII]; /* character_bounds, which is slow and the same at every size */
    Glyph slots[SLOTS];
    Pair pairs[PAIR_SLOTS];
    Font recent_font;
    Glyph *recent[ASCII]; /* of that font, to save looking them up */
    int used, largest_size;
    size_t pool_used, pool_size;
    uint8_t pool[];
};

Glyphs *glyphs_create(int largest_size)
{
    size_t pool_size = (size_t)POOL_CAPITALS * largest_size * largest_size;
    Glyphs *glyphs = calloc(1, sizeof *glyphs + pool_size);
    if (!glyphs) {
        return NULL;
    }
    glyphs->largest_size = largest_size;
    glyphs->pool_size = pool_size;
    for (int face = 0; face < FACE_COUNT; face++) {
        for (uint32_t code = 0; code < ASCII; code++) {
            glyphs->bounds[face][code] =
                character_bounds(faces_find(&glyphs->faces, (Face)face, code));
        }
    }
    return glyphs;
}

void glyphs_free(Glyphs *glyphs) { free(glyphs); }

int glyphs_largest_size(const Glyphs *glyphs) { return glyphs->largest_size; }

static void forget_all(Glyphs *glyphs)
{
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    memset((void *)glyphs->recent, 0, sizeof glyphs->recent);
    glyphs->used = 0;
    glyphs->pool_used = 0;
}

static bool dotted_form(Font font, uint32_t code, DotGlyph *dots)
{
    return font.face >= FACE_DOTS && dot_glyph(code, font.face == FACE_BOLD_DOTS, dots);
}

/* What the dot font lacks comes from an outline face. */
static Face outline_face(Font font) { return font.face >= FACE_DOTS ? FACE_BOLD : (Face)font.face; }

static void measure_dots(Glyph *glyph, const DotGlyph *dots, int scale)
{
    int first = 0;
    int end = DOT_ROWS;
    while (first < end && !dots->rows[first]) {
        first++;
    }
    while (first < end && !dots->rows[end - 1]) {
        end--;
    }
    glyph->area = (Rect){0, (first - DOT_ACCENT_ROWS - DOT_CAPITAL) * scale, dots->width * scale,
                         (end - first) * scale};
    glyph->advance = (float)((dots->width + 1) * scale);
}

static bool is_digit(uint32_t code) { return code >= '0' && code <= '9'; }

static Rect outline_area(Glyphs *glyphs, Face face, float size, uint32_t code)
{
    Character character = faces_find(&glyphs->faces, face, code);
    return character_area(
        character, code < ASCII ? glyphs->bounds[face][code] : character_bounds(character), size);
}

/* Every digit is as wide as a zero, so that a running number never changes how its text is set. */
static void measure_outline(Glyphs *glyphs, Glyph *glyph, Face face, float size, uint32_t code)
{
    glyph->area = outline_area(glyphs, face, size, code);
    glyph->advance = faces_advance(&glyphs->faces, face, is_digit(code) ? '0' : code, 0) * size;
    glyph->ink_width = glyph->area.width;
    if (is_digit(code)) {
        Rect zero = outline_area(glyphs, face, size, '0');
        glyph->area.width = maxi(zero.width, glyph->ink_width);
        glyph->area.x = zero.x - (glyph->area.width - zero.width) / 2;
        glyph->inset = (glyph->area.width - glyph->ink_width) / 2;
    }
}

static uint64_t key_of(int face, uint32_t first, uint32_t second)
{
    return (uint64_t)(face + 1) << 56 | (uint64_t)first << 32 | second;
}

static uint32_t scatter(uint64_t key)
{
    return random_scramble((uint32_t)(key >> 32) * 0x9e3779b9U + (uint32_t)key);
}

static Glyph *look_up(Glyphs *glyphs, Font font, uint32_t code)
{
    if (glyphs->used == MOST_USED) {
        forget_all(glyphs);
    }
    uint64_t key = key_of(font.face, (uint32_t)font.size, code);
    uint32_t slot = scatter(key) % SLOTS;
    while (glyphs->slots[slot].key && glyphs->slots[slot].key != key) {
        slot = (slot + 1) % SLOTS;
    }
    Glyph *glyph = &glyphs->slots[slot];
    if (glyph->key) {
        return glyph;
    }
    glyph->key = key;
    glyphs->used++;
    DotGlyph dots;
    if (dotted_form(font, code, &dots)) {
        measure_dots(glyph, &dots, font.size / DOT_CAPITAL);
    } else {
        measure_outline(glyphs, glyph, outline_face(font), (float)font.size, code);
    }
    return glyph;
}

static inline Glyph *find(Glyphs *glyphs, Font font, uint32_t code)
{
    if (code >= ASCII) {
        return look_up(glyphs, font, code);
    }
    if (font.face != glyphs->recent_font.face || font.size != glyphs->recent_font.size) {
        memset((void *)glyphs->recent, 0, sizeof glyphs->recent);
        glyphs->recent_font = font;
    }
    if (!glyphs->recent[code]) {
        Glyph *glyph = look_up(glyphs, font, code);
        glyphs->recent[code] = glyph;
    }
    return glyphs->recent[code];
}

Rect glyphs_area(Glyphs *glyphs, Font font, uint32_t code)
{
    return find(glyphs, font, code)->area;
}

float glyphs_advance(Glyphs *glyphs, Font font, uint32_t code, uint32_t next)
{
    float advance = find(glyphs, font, code)->advance;
    if (font.face >= FACE_DOTS || !next || is_digit(code) || is_digit(next)) {
        return advance;
    }
    uint64_t key = key_of(font.face, code, next);
    Pair *pair = &glyphs->pairs[scatter(key) % PAIR_SLOTS];
    if (pair->key != key) {
        float kerned = faces_advance(&glyphs->faces, (Face)font.face, code, next);
        float alone = faces_advance(&glyphs->faces, (Face)font.face, code, 0);
        *pair = (Pair){key, kerned - alone};
    }
    return advance + pair->kerning * (float)font.size;
}

static void draw_dots(Stencil mask, const DotGlyph *dots, int scale)
{
    int first = mask.area.y / scale + DOT_ACCENT_ROWS + DOT_CAPITAL;
    for (int y = 0; y < mask.area.height; y++) {
        for (int x = 0; x < mask.area.width; x++) {
            bool lit = (dots->rows[first + y / scale] >> (x / scale)) & 1;
            mask.cover[y * mask.pitch + x] = lit ? 255 : 0;
        }
    }
}

Stencil glyphs_mask(Glyphs *glyphs, Font font, uint32_t code)
{
    Glyph *glyph = find(glyphs, font, code);
    Rect area = glyph->area;
    int pitch = (area.width + RUN - 1) / RUN * RUN;
    Stencil mask = {glyph->cover, {area.x, area.y, pitch, area.height}, pitch};
    size_t size = (size_t)pitch * area.height;
    if (size == 0 || size > glyphs->pool_size) {
        return (Stencil){0};
    }
    if (mask.cover) {
        return mask;
    }
    if (glyphs->pool_used + size > glyphs->pool_size) {
        forget_all(glyphs);
        glyph = find(glyphs, font, code);
    }
    mask.cover = glyph->cover = glyphs->pool + glyphs->pool_used;
    glyphs->pool_used += size;
    stencil_clear(mask, 0);
    DotGlyph dots;
    if (dotted_form(font, code, &dots)) {
        draw_dots(stencil_part(mask, area), &dots, font.size / DOT_CAPITAL);
    } else {
        Rect ink = {area.x + glyph->inset, area.y, glyph->ink_width, area.height};
        character_draw(faces_find(&glyphs->faces, outline_face(font), code), (float)font.size,
                       stencil_part(mask, ink));
    }
    return mask;
}
