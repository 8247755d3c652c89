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

static uint32_t peek(const char *text) { return text_next(&text); }

/* Control characters, and tabs, are spaces. */
static uint32_t printable(uint32_t code) { return code < ' ' ? ' ' : code; }

int typeset_width(Glyphs *glyphs, Font font, const char *text)
{
    float pen = 0;
    int width = 0;
    while (*text) {
        uint32_t code = printable(text_next(&text));
        Rect area = glyphs_area(glyphs, font, code);
        width = maxi(width, roundi(pen) + area.x + area.width);
        pen += glyphs_advance(glyphs, font, code, peek(text));
    }
    /* A first letter may reach a little behind the pen. */
    return width + (font.face < FACE_DOTS ? 1 + font.size / 8 : 0);
}

/* One attempt at setting a text, in one font. */
typedef struct Compositor {
    Glyphs *glyphs;
    SetText *out;
    int width;
    bool split_word;
} Compositor;

static Rect ink_of(const Compositor *compositor, int first, int end)
{
    Rect ink = {0};
    for (int i = first; i < end; i++) {
        SetCharacter character = compositor->out->characters[i];
        Rect area = glyphs_area(compositor->glyphs, compositor->out->font, character.code);
        if (rect_empty(area)) {
            continue;
        }
        area = rect_moved(area, character.x, character.y);
        ink = rect_empty(ink) ? area : rect_around(ink, area);
    }
    return ink;
}

/* Sets as many whole words as fit, or else as many characters, and returns what is left. */
static const char *set_line(Compositor *compositor, const char *text, int baseline, bool by_words)
{
    SetText *out = compositor->out;
    const char *last_break = NULL;
    int count_at_break = 0;
    float pen = (float)-glyphs_area(compositor->glyphs, out->font, printable(peek(text))).x;
    while (*text && *text != '\n') {
        const char *rest = text;
        uint32_t code = printable(text_next(&rest));
        Rect area = glyphs_area(compositor->glyphs, out->font, code);
        if (code == ' ') {
            last_break = rest;
            count_at_break = out->count;
        }
        bool full = out->count == MAX_SET_CHARACTERS - ELLIPSIS_DOTS;
        if (full || roundi(pen) + area.x + area.width > compositor->width) {
            if (last_break && by_words) {
                out->count = count_at_break;
                return last_break;
            }
            compositor->split_word = true;
            return text;
        }
        out->characters[out->count++] =
            (SetCharacter){code, (int16_t)roundi(pen), (int16_t)baseline};
        pen += glyphs_advance(compositor->glyphs, out->font, code, peek(rest));
        text = rest;
    }
    return *text ? text + 1 : text;
}

static void add_ellipsis(Compositor *compositor, int first, int baseline)
{
    SetText *out = compositor->out;
    int step = ceili(glyphs_advance(compositor->glyphs, out->font, '.', 0));
    int end = 0;
    for (; out->count > first; out->count--) {
        Rect ink = ink_of(compositor, first, out->count);
        end = ink.x + ink.width + 1;
        if (end + ELLIPSIS_DOTS * step <= compositor->width &&
            out->count <= MAX_SET_CHARACTERS - ELLIPSIS_DOTS) {
            break;
        }
        end = 0;
    }
    for (int i = 0; i < ELLIPSIS_DOTS && end + step <= compositor->width; i++, end += step) {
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

static void align_line(const Compositor *compositor, int first, Align align)
{
    Rect ink = ink_of(compositor, first, compositor->out->count);
    int spare = compositor->width - ink.width;
    int left = align == ALIGN_LEFT ? 0 : spare;
    move_characters(compositor->out, first, (align == ALIGN_CENTRE ? left / 2 : left) - ink.x, 0);
}

/* Sets the text with the top of its first capitals at 0. True if all of it fits. */
static bool set_lines(Compositor *compositor, const char *text, TextFit setting, int most_lines,
                      int height)
{
    SetText *out = compositor->out;
    out->count = 0;
    compositor->split_word = false;
    for (out->lines = 0; *text && out->lines < most_lines; out->lines++) {
        int first = out->count;
        int baseline = out->font.size + out->lines * typeset_leading(out->font);
        bool last = out->lines == most_lines - 1;
        text = set_line(compositor, text, baseline, !last);
        while (*text == ' ') {
            text++;
        }
        if (last && *text) {
            add_ellipsis(compositor, first, baseline);
        }
        align_line(compositor, first, setting.align);
    }
    out->cut = *text != 0;
    out->ink = ink_of(compositor, 0, out->count);
    return !out->cut && !compositor->split_word && out->ink.height <= height &&
           out->ink.width <= compositor->width;
}

static int lines_within(Font font, TextFit setting, int height)
{
    int lines = height < font.size ? 0 : 1 + (height - font.size) / typeset_leading(font);
    return mini(lines, maxi(setting.lines, 1));
}

/* Capitals are placed alike whatever the text, unless an accent or a tail needs the room. */
static void place_in_box(SetText *out, TextFit setting, Rect box)
{
    int block = out->font.size + (out->lines - 1) * typeset_leading(out->font);
    int top = setting.at_top ? 0 : (box.height - block) / 2;
    top = clampi(top, -out->ink.y, box.height - out->ink.y - out->ink.height);
    move_characters(out, 0, box.x, box.y + top);
    out->ink.x += box.x;
    out->ink.y += box.y + top;
}

/* Narrows centred text as far as takes no more lines, so that no word is left on its own. */
static void balance(Compositor *compositor, const char *text, TextFit setting, Rect *box)
{
    int lines = compositor->out->lines;
    int too_narrow = box->width / 2;
    int enough = box->width;
    while (enough - too_narrow > compositor->out->font.size) {
        compositor->width = (too_narrow + enough) / 2;
        bool fits = set_lines(compositor, text, setting, lines, box->height);
        *(fits ? &enough : &too_narrow) = compositor->width;
    }
    compositor->width = enough;
    set_lines(compositor, text, setting, lines, box->height);
    box->x += (box->width - enough) / 2;
}

void typeset(Glyphs *glyphs, const char *text, TextFit setting, Rect box, SetText *out)
{
    Compositor compositor = {glyphs, out, box.width};
    out->font = typeset_font(glyphs, setting.font);
    int lines = 0;
    bool fits = false;
    do {
        lines = lines_within(out->font, setting, box.height);
        fits = set_lines(&compositor, text, setting, lines, box.height);
    } while (!fits && typeset_shrink(&out->font));
    if (fits && out->lines > 1 && setting.align == ALIGN_CENTRE) {
        balance(&compositor, text, setting, &box);
    }
    while (lines > 0 && (out->ink.height > box.height || out->ink.width > box.width)) {
        set_lines(&compositor, text, setting, --lines, box.height);
    }
    place_in_box(out, setting, box);
}
