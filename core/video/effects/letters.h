/* Shaded letters with a dark edge, which can be read over any part of any table. */
#ifndef OUTLANE_VIDEO_EFFECTS_LETTERS_H
#define OUTLANE_VIDEO_EFFECTS_LETTERS_H

#include "video/composite/sprite.h"
#include "video/text/glyphs.h"

typedef struct Letters Letters;

typedef struct LetterStyle {
    Font font;
    Colour colour; /* of the lower half; the top is paler */
} LetterStyle;

/* A cache, filled as letters are needed. NULL if memory runs out. */
Letters *letters_create(Glyphs *glyphs);
void letters_free(Letters *letters);
/* About the pen on the baseline. Valid until the next call. */
Sprite letters_sprite(Letters *letters, LetterStyle style, uint32_t code);
/* How far a font's edge reaches beyond its letters. */
int letters_edge(Font font);

#endif
