/* Lettering made of dots, with capitals 7 high: for displays, pixel art and the smallest text. */
#ifndef OUTLANE_VIDEO_TEXT_DOT_FONT_H
#define OUTLANE_VIDEO_TEXT_DOT_FONT_H

#include <stdbool.h>
#include <stdint.h>

#define DOT_CAPITAL 7
/* Rows above the capitals, for accents, and in all, with the descenders. */
#define DOT_ACCENT_ROWS 2
#define DOT_ROWS 11

typedef struct DotGlyph {
    uint8_t rows[DOT_ROWS]; /* bit 0 is the leftmost dot */
    int width;
} DotGlyph;

/* The next character to draw, moving *text past it; 0 at the end. No font places a combining
   accent, so one that follows its letter chooses the accented letter instead. */
uint32_t next_letter(const char **text);
/* False if the font lacks the character. It has ASCII and the accented Latin letters. */
bool dot_glyph(uint32_t code, bool bold, DotGlyph *out);
/* The nearest ASCII capital, digit or sign, or '?'. */
char plain_capital(uint32_t code);

#endif
