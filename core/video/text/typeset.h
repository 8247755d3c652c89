/* Fits text into a box: it wraps, then shrinks, and only then is cut short with three dots. */
#ifndef OUTLANE_VIDEO_TEXT_TYPESET_H
#define OUTLANE_VIDEO_TEXT_TYPESET_H

#include "video/text/glyphs.h"

#define MAX_SET_CHARACTERS 640

typedef struct TextFit {
    Font font; /* the largest to try */
    Align align;
    int lines;   /* the most that it may take; 0 for one */
    bool at_top; /* or else in the middle of the box */
} TextFit;

typedef struct SetCharacter {
    uint32_t code;
    int16_t x, y; /* of the pen */
} SetCharacter;

typedef struct SetText {
    Font font;
    Rect ink; /* round everything that it covers */
    int lines;
    bool cut;
    bool broken; /* a word is too wide even in the smallest font, and runs on to another line */
    int count;
    SetCharacter characters[MAX_SET_CHARACTERS];
} SetText;

/* The nearest font that exists, and is legible: the dot font stands in at the smallest sizes. */
Font typeset_font(const Glyphs *glyphs, Font wanted);
/* The next size down. False at the smallest. */
bool typeset_shrink(Font *font);
/* From one baseline to the next. */
int typeset_leading(Font font);
/* Of one line, in a font from typeset_font. */
int typeset_width(Glyphs *glyphs, Font font, const char *text);
/* No ink falls outside the box. */
void typeset(Glyphs *glyphs, const char *text, TextFit fit, Rect box, SetText *out);

#endif
