/* Finds, measures and rasterises characters through stb_truetype. */
#include "video/text/faces.h"

#include "api/file.h"
#include "video/text/stb.h"

#define LARGEST_SIZE 1024

extern const OutlaneFile embedded_fonts[];

static const OpenFace *open_face(Faces *faces, Face face)
{
    OpenFace *open = &faces->open[face];
    if (open->unit == 0) {
        int top = 1;
        int unused = 0;
        stbtt_InitFont(&open->info, embedded_fonts[face].bytes, 0);
        stbtt_GetCodepointBox(&open->info, 'E', &unused, &unused, &unused, &top);
        open->unit = 1 / (float)top;
    }
    return open;
}

Character faces_find(Faces *faces, Face face, uint32_t code)
{
    const OpenFace *open = open_face(faces, face);
    int index = stbtt_FindGlyphIndex(&open->info, (int)code);
    if (index == 0) {
        open = open_face(faces, FACE_BOLD);
        index = stbtt_FindGlyphIndex(&open->info, (int)code);
    }
    return (Character){open, index != 0 ? index : stbtt_FindGlyphIndex(&open->info, '?')};
}

float faces_advance(Faces *faces, Face face, uint32_t code, uint32_t next)
{
    KeptAdvance *kept = &faces->advances[(code * 7 + next) % KEPT_ADVANCES];
    if (code != 0 && kept->code == code && kept->next == next && kept->face == face) {
        return kept->advance;
    }
    Character character = faces_find(faces, face, code);
    int width = 0;
    stbtt_GetGlyphHMetrics(&character.face->info, character.index, &width, NULL);
    width += next != 0 ? character_kerning(character, faces_find(faces, face, next)) : 0;
    *kept = (KeptAdvance){code, next, face, (float)width * character.face->unit};
    return kept->advance;
}

int character_kerning(Character character, Character next)
{
    return next.face == character.face
               ? stbtt_GetGlyphKernAdvance(&character.face->info, character.index, next.index)
               : 0;
}

Box character_bounds(Character character)
{
    int left = 0;
    int low = 0;
    int right = 0;
    int high = 0;
    stbtt_GetGlyphBox(&character.face->info, character.index, &left, &low, &right, &high);
    return (Box){{(float)left, (float)-high}, {(float)right, (float)-low}};
}

static float scale_of(Character character, float size)
{
    return character.face->unit * clampf(size, 0, LARGEST_SIZE);
}

Rect character_area(Character character, Box bounds, float size)
{
    float scale = scale_of(character, size);
    return rect_covering((Box){vec_scale(bounds.min, scale), vec_scale(bounds.max, scale)});
}

void character_draw(Character character, float size, Stencil stencil)
{
    float scale = scale_of(character, size);
    GlyphScratch scratch;
    scratch.used = 0;
    stbtt_fontinfo info = character.face->info;
    info.userdata = &scratch;
    stencil_clear(stencil, 0);
    if (scale > 0) {
        stbtt_MakeGlyphBitmap(&info, stencil.cover, stencil.area.width, stencil.area.height,
                              stencil.pitch, scale, scale, character.index);
    }
}
