/* A cache of glyph masks. When it is full it is emptied, which changes no pixel that is drawn. */
#include "video/text/glyphs.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "video/text/dot_font.h"
#include "video/text/faces.h"

/* Printable ASCII has a page for each font, which keeps a text's glyphs close together in memory.
 * Other characters go in a hash table. */
#define FIRST_PLAIN ' '
#define PLAIN 95
#define PAGES 64
#define SLOTS 1024
#define MOST_USED (SLOTS * 3 / 4)
/* Masks are padded to a multiple of this many pixels, which the blending loops take at once. */
#define RUN 8
/* Room for this many capitals of the largest size. Most text is a quarter of that height. */
#define POOL_CAPITALS 96

typedef struct Glyph {
    uint64_t key; /* 0 until it is measured */
    Rect area;
    int inset, ink_width; /* of a digit's own shape within that */
    float advance;
    uint8_t *cover; /* NULL until it is first drawn */
} Glyph;

/* What is slow to read from a face, and the same at every size. */
typedef struct Metrics {
    Box bounds[PLAIN];
    int16_t kerning[PLAIN][PLAIN];
    float units[PLAIN];
} Metrics;

struct Glyphs {
    Faces faces;
    Metrics metrics[FACE_COUNT];
    Font fonts[PAGES];
    int page_count, recent_page;
    Glyph pages[PAGES][PLAIN];
    Glyph slots[SLOTS];
    int used, largest_size;
    size_t pool_used, pool_size;
    uint8_t pool[];
};

/* Few of the pairs are ever used, so each is looked up when it first is. */
#define UNKNOWN_KERNING INT16_MIN

static bool is_plain(uint32_t code) { return code - FIRST_PLAIN < PLAIN; }

static void read_metrics(Faces *faces, Face face, Metrics *metrics)
{
    for (int i = 0; i < PLAIN; i++) {
        Character character = faces_find(faces, face, FIRST_PLAIN + (uint32_t)i);
        metrics->bounds[i] = character_bounds(character);
        metrics->units[i] = character.face->unit;
        for (int next = 0; next < PLAIN; next++) {
            metrics->kerning[i][next] = UNKNOWN_KERNING;
        }
    }
}

Glyphs *glyphs_create(int largest_size)
{
    size_t pool_size = (size_t)POOL_CAPITALS * largest_size * largest_size;
    Glyphs *glyphs = memory_zeroed(1, sizeof *glyphs + pool_size);
    if (!glyphs) {
        return NULL;
    }
    glyphs->largest_size = largest_size;
    glyphs->pool_size = pool_size;
    for (int face = 0; face < FACE_COUNT; face++) {
        read_metrics(&glyphs->faces, (Face)face, &glyphs->metrics[face]);
    }
    return glyphs;
}

void glyphs_free(Glyphs *glyphs) { memory_free(glyphs); }

int glyphs_largest_size(const Glyphs *glyphs) { return glyphs->largest_size; }

static void forget_all(Glyphs *glyphs)
{
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->page_count = glyphs->recent_page = glyphs->used = 0;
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
    Box bounds = is_plain(code) ? glyphs->metrics[face].bounds[code - FIRST_PLAIN]
                                : character_bounds(character);
    return character_area(character, bounds, size);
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

static uint64_t key_of(Font font, uint32_t code)
{
    return (uint64_t)(font.face + 1) << 56 | (uint64_t)font.size << 32 | code;
}

static Glyph *slot_of(Glyphs *glyphs, uint64_t key)
{
    if (glyphs->used == MOST_USED) {
        forget_all(glyphs);
    }
    uint32_t slot = random_scramble((uint32_t)(key >> 32) * 0x9e3779b9U + (uint32_t)key) % SLOTS;
    while (glyphs->slots[slot].key && glyphs->slots[slot].key != key) {
        slot = (slot + 1) % SLOTS;
    }
    glyphs->used += glyphs->slots[slot].key == 0;
    return &glyphs->slots[slot];
}

static bool holds_font(const Glyphs *glyphs, int page, Font font)
{
    return page < glyphs->page_count && glyphs->fonts[page].face == font.face &&
           glyphs->fonts[page].size == font.size;
}

static int page_of(Glyphs *glyphs, Font font)
{
    for (int page = 0; page < glyphs->page_count; page++) {
        if (holds_font(glyphs, page, font)) {
            return page;
        }
    }
    if (glyphs->page_count == PAGES) {
        forget_all(glyphs);
    }
    glyphs->fonts[glyphs->page_count] = font;
    memset(glyphs->pages[glyphs->page_count], 0, sizeof glyphs->pages[0]);
    return glyphs->page_count++;
}

static void measure(Glyphs *glyphs, Glyph *glyph, Font font, uint32_t code)
{
    DotGlyph dots;
    glyph->key = key_of(font, code);
    if (dotted_form(font, code, &dots)) {
        measure_dots(glyph, &dots, font.size / DOT_CAPITAL);
    } else {
        measure_outline(glyphs, glyph, outline_face(font), (float)font.size, code);
    }
}

static inline Glyph *find(Glyphs *glyphs, Font font, uint32_t code)
{
    if (is_plain(code) && !holds_font(glyphs, glyphs->recent_page, font)) {
        glyphs->recent_page = page_of(glyphs, font);
    }
    Glyph *glyph = is_plain(code) ? &glyphs->pages[glyphs->recent_page][code - FIRST_PLAIN]
                                  : slot_of(glyphs, key_of(font, code));
    if (!glyph->key) {
        measure(glyphs, glyph, font, code);
    }
    return glyph;
}

/* In capitals' heights. */
static float kerning(Glyphs *glyphs, Face face, uint32_t code, uint32_t next)
{
    if (is_plain(code) && is_plain(next)) {
        Metrics *metrics = &glyphs->metrics[face];
        int16_t *known = &metrics->kerning[code - FIRST_PLAIN][next - FIRST_PLAIN];
        if (*known == UNKNOWN_KERNING) {
            *known = (int16_t)character_kerning(faces_find(&glyphs->faces, face, code),
                                                faces_find(&glyphs->faces, face, next));
        }
        return (float)*known * metrics->units[code - FIRST_PLAIN];
    }
    Character character = faces_find(&glyphs->faces, face, code);
    return (float)character_kerning(character, faces_find(&glyphs->faces, face, next)) *
           character.face->unit;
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
    return advance + kerning(glyphs, (Face)font.face, code, next) * (float)font.size;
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
