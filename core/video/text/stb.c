/* The one copy of the stb libraries' code: glyph outlines, and PNG decoding from memory. */
#include "video/text/stb.h"

#include <stdint.h>

#include "base/memory.h"

/* Enough for the largest image that a table may hold, at 16 bits a channel, but not for one whose
   data go on inflating. */
#define MAX_IMAGE_BLOCK ((size_t)36 << 20)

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

static void *image_resize(void *block, size_t size)
{
    return size <= MAX_IMAGE_BLOCK ? memory_resize(block, size > 0 ? size : 1) : NULL;
}

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_malloc(size, scratch) glyph_take(size, scratch)
#define STBTT_free(block, scratch) glyph_release(block, scratch)
#include <stb_truetype.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_MALLOC(size) image_resize(NULL, size)
#define STBI_REALLOC(block, size) image_resize(block, size)
#define STBI_FREE(block) memory_free(block)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_THREAD_LOCALS
#define STBI_NO_FAILURE_STRINGS
#include <stb_image.h>
