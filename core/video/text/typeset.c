/* Fits text into a box. */
#include "video/text/typeset.h"

#include "base/text.h"
#include "video/text/dot_font.h"

/* Below this, smooth lettering is a blur and the dot font is easier to read. */
#define SMALLEST_OUTLINE 9
#define ELLIPSIS_DOTS 3

Font typeset_font(const Glyphs *glyphs, Font wanted)
{
    wanted.size = mini(wanted.size, glyphs_largest_size(glyphs));
    if (wanted.face >= FACE_DOTS) {
        wanted.size = maxi((wanted.size + 2) / DOT_CAPITAL, 1) * DOT_CAPITAL;
        return wanted;
    }
    if (wanted.size >= SMALLEST_OUTLINE) {
        return wanted;
    }
    bool bold = wanted.face == FACE_BOLD && wanted.size >= DOT_CAPITAL;
    return (Font){bold ? FACE_BOLD_DOTS : FACE_DOTS, DOT_CAPITAL};
}

bool typeset_shrink(Font *font)
{
    if (font->face == FACE_DOTS && font->size == DOT_CAPITAL) {
        return false;
    }
    if (font->face == FACE_BOLD_DOTS) {
        font->face = FACE_DOTS;
    } else if (font->face == FACE_DOTS) {
        font->size -= DOT_CAPITAL;
    } else if (font->size > SMALLEST_OUTLINE) {
        font->size -= 1 + font->size / 16;
    } else {
        *font = (Font){font->face == FACE_BOLD ? FACE_BOLD_DOTS : FACE_DOTS, DOT_CAPITAL};
    }
    return true;
}

int typeset_leading(Font font)
{
    if (font.face >= FACE_DOTS) {
        return font.size * 10 / DOT_CAPITAL;
    }
    return font.face == FACE_CONDENSED ? font.size * 11 / 8 : font.size * 8 / 5;
}

static uint32_t peek(const char *text) { return next_letter(&text); }

/* Control characters, and tabs, are spaces. */
static uint32_t printable(uint32_t code) { return code < ' ' ? ' ' : code; }

int typeset_width(Glyphs *glyphs, Font font, const char *text)
{
    float pen = 0;
    int width = 0;
    while (*text) {
        uint32_t code = printable(next_letter(&text));
        Rect area = glyphs_area(glyphs, font, code);
        width = maxi(width, roundi(pen) + area.x + area.width);
        pen += glyphs_advance(glyphs, font, code, peek(text));
    }
    /* A first letter may reach a little behind the pen. */
    return width + (font.face < FACE_DOTS ? 1 + font.size / 8 : 0);
}

/* One attempt at setting a text, in one font. */
typedef struct LineBreaker {
    Glyphs *glyphs;
    SetText *out;
    int width;
    bool split_word;
} LineBreaker;

static Rect ink_of(const LineBreaker *breaker, int first, int end)
{
    Rect ink = {0};
    for (int i = first; i < end; i++) {
        SetCharacter character = breaker->out->characters[i];
        Rect area = glyphs_area(breaker->glyphs, breaker->out->font, character.code);
        if (rect_empty(area)) {
            continue;
        }
        area = rect_moved(area, character.x, character.y);
        ink = rect_empty(ink) ? area : rect_around(ink, area);
    }
    return ink;
}

/* Sets as many whole words as fit, or else as many characters, and returns what is left. */
static const char *set_line(LineBreaker *breaker, const char *text, int baseline, bool by_words)
{
    SetText *out = breaker->out;
    const char *last_break = NULL;
    int count_at_break = 0;
    float pen = (float)-glyphs_area(breaker->glyphs, out->font, printable(peek(text))).x;
    while (*text && *text != '\n') {
        const char *rest = text;
        uint32_t code = printable(next_letter(&rest));
        Rect area = glyphs_area(breaker->glyphs, out->font, code);
        if (code == ' ') {
            last_break = rest;
            count_at_break = out->count;
        }
        bool full = out->count == MAX_SET_CHARACTERS - ELLIPSIS_DOTS;
        if (full || roundi(pen) + area.x + area.width > breaker->width) {
            if (last_break && by_words) {
                out->count = count_at_break;
                return last_break;
            }
            breaker->split_word = true;
            out->broken |= by_words;
            return text;
        }
        out->characters[out->count++] =
            (SetCharacter){code, (int16_t)roundi(pen), (int16_t)baseline};
        pen += glyphs_advance(breaker->glyphs, out->font, code, peek(rest));
        text = rest;
    }
    return *text ? text + 1 : text;
}

static void add_ellipsis(LineBreaker *breaker, int first, int baseline)
{
    SetText *out = breaker->out;
    int step = ceili(glyphs_advance(breaker->glyphs, out->font, '.', 0));
    int end = 0;
    for (; out->count > first; out->count--) {
        Rect ink = ink_of(breaker, first, out->count);
        end = ink.x + ink.width + 1;
        if (end + ELLIPSIS_DOTS * step <= breaker->width &&
            out->count <= MAX_SET_CHARACTERS - ELLIPSIS_DOTS) {
            break;
        }
        end = 0;
    }
    for (int i = 0; i < ELLIPSIS_DOTS && end + step <= breaker->width; i++, end += step) {
        if (out->count < MAX_SET_CHARACTERS) {
            out->characters[out->count++] = (SetCharacter){'.', (int16_t)end, (int16_t)baseline};
        }
    }
}

static void move_characters(SetText *out, int first, int x, int y)
{
    for (int i = first; i < out->count; i++) {
        out->characters[i].x = (int16_t)(out->characters[i].x + x);
        out->characters[i].y = (int16_t)(out->characters[i].y + y);
    }
}

static void align_line(const LineBreaker *breaker, int first, Align align)
{
    Rect ink = ink_of(breaker, first, breaker->out->count);
    int spare = breaker->width - ink.width;
    int left = align == ALIGN_LEFT ? 0 : spare;
    move_characters(breaker->out, first, (align == ALIGN_CENTRE ? left / 2 : left) - ink.x, 0);
}

/* Sets the text with the top of its first capitals at 0. True if all of it fits. */
static bool set_lines(LineBreaker *breaker, const char *text, TextFit fit, int most_lines,
                      int height)
{
    SetText *out = breaker->out;
    out->count = 0;
    out->broken = breaker->split_word = false;
    for (out->lines = 0; *text && out->lines < most_lines; out->lines++) {
        int first = out->count;
        int baseline = out->font.size + out->lines * typeset_leading(out->font);
        bool last = out->lines == most_lines - 1;
        text = set_line(breaker, text, baseline, !last);
        while (*text == ' ') {
            text++;
        }
        if (last && *text) {
            add_ellipsis(breaker, first, baseline);
        }
        align_line(breaker, first, fit.align);
    }
    out->cut = *text != 0;
    out->ink = ink_of(breaker, 0, out->count);
    return !out->cut && !breaker->split_word && out->ink.height <= height &&
           out->ink.width <= breaker->width;
}

static int lines_within(Font font, TextFit fit, int height)
{
    int lines = height < font.size ? 0 : 1 + (height - font.size) / typeset_leading(font);
    return mini(lines, maxi(fit.lines, 1));
}

/* Capitals are placed alike whatever the text, unless an accent or a tail needs the room. */
static void place_in_box(SetText *out, TextFit fit, Rect box)
{
    int block = out->font.size + (out->lines - 1) * typeset_leading(out->font);
    int top = fit.at_top ? 0 : (box.height - block) / 2;
    top = clampi(top, -out->ink.y, box.height - out->ink.y - out->ink.height);
    move_characters(out, 0, box.x, box.y + top);
    out->ink.x += box.x;
    out->ink.y += box.y + top;
}

/* Narrows centred text as far as possible without adding a line, so that its lines are even. */
static void balance(LineBreaker *breaker, const char *text, TextFit fit, Rect *box)
{
    int lines = breaker->out->lines;
    int too_narrow = box->width / 2;
    int enough = box->width;
    while (enough - too_narrow > breaker->out->font.size) {
        breaker->width = (too_narrow + enough) / 2;
        bool fits = set_lines(breaker, text, fit, lines, box->height);
        *(fits ? &enough : &too_narrow) = breaker->width;
    }
    breaker->width = enough;
    set_lines(breaker, text, fit, lines, box->height);
    box->x += (box->width - enough) / 2;
}

void typeset(Glyphs *glyphs, const char *text, TextFit fit, Rect box, SetText *out)
{
    LineBreaker breaker = {glyphs, out, box.width};
    out->font = typeset_font(glyphs, fit.font);
    int lines = 0;
    bool fits = false;
    do {
        lines = lines_within(out->font, fit, box.height);
        fits = set_lines(&breaker, text, fit, lines, box.height);
    } while (!fits && typeset_shrink(&out->font));
    if (fits && out->lines > 1 && fit.align == ALIGN_CENTRE) {
        balance(&breaker, text, fit, &box);
    }
    while (lines > 0 && (out->ink.height > box.height || out->ink.width > box.width)) {
        set_lines(&breaker, text, fit, --lines, box.height);
    }
    place_in_box(out, fit, box);
}
