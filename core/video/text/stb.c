/* The one copy of stb_truetype's code. */
#include "video/text/stb.h"

#include <stdint.h>

#include "base/memory.h"

static void *glyph_take(size_t size, GlyphScratch *scratch)
{
    size_t rounded = (size + 15) & ~(size_t)15;
    if (!scratch || rounded > sizeof scratch->bytes - scratch->used) {
        return memory_alloc(size);
    }
    scratch->used += rounded;
    return scratch->bytes + scratch->used - rounded;
}

static void glyph_release(void *block, const GlyphScratch *scratch)
{
    if (!scratch || (uintptr_t)block - (uintptr_t)scratch->bytes > sizeof scratch->bytes) {
        memory_free(block);
    }
}

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_malloc(size, scratch) glyph_take(size, scratch)
#define STBTT_free(block, scratch) glyph_release(block, scratch)
#include <stb_truetype.h>
