/* The colours and measures of one screen, and lettering and plates in its style. */
#include "video/ui/skin.h"

#include "base/memory.h"
#include "table/display_spec.h"
#include "table/theme.h"
#include "video/pixel/sprite.h"
#include "video/text/dot_font.h"

#define DEFAULT_PANEL 0x1c2547ffU
#define DEFAULT_TRIM 0xffc24affU
#define DEFAULT_TEXT 0xf7f3eaffU
#define AMBER 0xff7a14ffU
#define LARGEST_TEXT 64
#define WIDEST_BORDER 4
#define PLATE_SHADE 0.16f
/* In units. Smaller text is in lists, where bold dots are too wide for some rows and not others. */
#define LEAST_BOLD_DOTS 12
/* Out of 255. These keep any table's text legible on its backing colour. */
#define BACKING_LIGHTNESS 22
#define LEAST_INK_LIGHTNESS 135

static int lightness(Colour c)
{
    return (77 * colour_red(c) + 150 * colour_green(c) + 29 * colour_blue(c)) / 256;
}

static Colour darkened_to(Colour colour, int most)
{
    int light = lightness(colour);
    return light > most ? colour_mix(BLACK, colour, (float)most / (float)light) : colour;
}

static Colour lightened_to(Colour colour, int least)
{
    int light = lightness(colour);
    if (light >= least) {
        return colour;
    }
    return colour_mix(colour, WHITE, (float)(least - light) / (float)(255 - light));
}

static Colour either(Colour wish, Colour fallback) { return (wish ? wish : fallback) | BLACK; }

static void draw_shaded_plate(const Skin *skin, Surface surface, Rect area, Colour colour)
{
    brush_shaded(surface, area, skin_px(skin, 5), colour_mix(colour, WHITE, 0.25f),
                 colour_mix(colour, BLACK, PLATE_SHADE));
}

static void draw_flat_plate(const Skin *skin, Surface surface, Rect area, Colour colour)
{
    brush_fill(surface, area, colour);
    brush_fill(surface, cut_bottom(&area, skin_px(skin, 2)),
               colour_mix(colour, BLACK, PLATE_SHADE));
}

/* clang-format off */
static const SkinStyle smooth_style = {
    .most_radius = INT32_MAX, .surround = SURROUND_METAL, .plate = draw_shaded_plate,
    .body_face = FACE_MEDIUM, .small_bold_face = FACE_BOLD, .bold_face = FACE_BOLD,
    .key_face = FACE_BOLD, .font_growth = {0, 0},
    .title_tint = 0.08f, .title_height = 1,
    .gauge_reddening = 1};

static const SkinStyle pixel_style = {
    .most_radius = 0, .surround = SURROUND_FLAT, .plate = draw_flat_plate,
    .body_face = FACE_DOTS, .small_bold_face = FACE_DOTS, .bold_face = FACE_BOLD_DOTS,
    .key_face = FACE_MEDIUM, .font_growth = {2, 3},
    .title_tint = 0.2f, .title_height = 1,
    .gauge_reddening = 0};
/* clang-format on */

static const PixelArt no_art = {.panel = {.backdrop = NONE, .frame = NONE, .logo = NONE}};

static int art_scale_of(float unit) { return maxi(roundi(2 * unit - 0.25f), 1); }

static bool has_pixel_panel(const Table *table)
{
    return table->display->style == DISPLAY_PIXELS && pixel_art_present(table);
}

static void take_pixel_panel(Skin *skin, const Table *table, float unit)
{
    const PixelPanel *panel = &table->pixel_art->panel;
    skin->art = table->pixel_art;
    skin->style.surround = table->display->backglass.count > 0 ? SURROUND_FLAT : SURROUND_TILED;
    skin->style.title_height = 0.5f;
    skin->art_scale = art_scale_of(unit);
    skin->backing = either(panel->paper, skin->backing);
    skin->text = either(panel->ink, skin->text);
    skin->trim = either(panel->accent, skin->trim);
    skin->glow = either(table->display->glow, skin->text);
}

bool skin_create(Skin *skin, const Table *table, float unit, bool calm)
{
    *skin =
        (Skin){.panel = DEFAULT_PANEL, .trim = DEFAULT_TRIM, .text = DEFAULT_TEXT, .glow = AMBER};
    bool pixels = table && table->display->style == DISPLAY_PIXELS;
    skin->style = pixels ? pixel_style : smooth_style;
    skin->art = &no_art;
    if (table) {
        const DisplaySpec *spec = table->display;
        skin->panel = either(spec->panel, either(table->theme->cabinet, DEFAULT_PANEL));
        bool light_accent = lightness(table->theme->accent) >= LEAST_INK_LIGHTNESS;
        skin->trim = either(spec->trim, light_accent ? table->theme->accent : DEFAULT_TRIM);
        skin->text = either(spec->text, DEFAULT_TEXT);
        skin->glow = either(spec->glow, AMBER);
    }
    skin->backing = darkened_to(colour_mix(skin->panel, BLACK, 0.4f), BACKING_LIGHTNESS);
    skin->trim = lightened_to(skin->trim, LEAST_INK_LIGHTNESS);
    skin->text = lightened_to(skin->text, LEAST_INK_LIGHTNESS);
    if (table && has_pixel_panel(table)) {
        take_pixel_panel(skin, table, unit);
    }
    skin->faint = colour_mix(skin->backing, skin->text, 0.64f);
    skin->unit = unit;
    skin->calm = calm;
    skin->glyphs = glyphs_create(maxi(skin_px(skin, LARGEST_TEXT), STAGE_HEIGHT));
    skin->audit = memory_zeroed(1, sizeof *skin->audit);
    skin->hotspots = memory_zeroed(1, sizeof *skin->hotspots);
    return skin->glyphs && skin->audit && skin->hotspots;
}

void skin_free(Skin *skin)
{
    glyphs_free(skin->glyphs);
    memory_free(skin->audit);
    memory_free(skin->hotspots);
    skin->glyphs = NULL;
    skin->audit = NULL;
    skin->hotspots = NULL;
}

Font skin_font(const Skin *skin, int face, float size)
{
    Font font = {face, skin_px(skin, size)};
    if (face < FACE_DOTS) {
        int bold = size >= LEAST_BOLD_DOTS ? skin->style.bold_face : skin->style.small_bold_face;
        font.face = face == FACE_BOLD ? bold : skin->style.body_face;
        font.size += skin->style.font_growth[skin->unit >= 1];
    }
    return typeset_font(skin->glyphs, font);
}

int skin_line(const Skin *skin, float size)
{
    return skin_font(skin, FACE_MEDIUM, size).size * DOT_ROWS / DOT_CAPITAL;
}

int skin_width(const Skin *skin, const char *text, int face, float size)
{
    return typeset_width(skin->glyphs, skin_font(skin, face, size), text);
}

void skin_prepare(Skin *skin, Font font, int least_size, const char *letters)
{
    do {
        for (const char *letter = letters; *letter; letter++) {
            glyphs_mask(skin->glyphs, font, (uint32_t)*letter);
        }
    } while (font.size > least_size && typeset_shrink(&font));
}

static bool holds(Rect outer, Rect inner)
{
    Rect shared = rect_overlap(outer, inner);
    return rect_empty(inner) || (shared.width == inner.width && shared.height == inner.height);
}

static void note_fault(Skin *skin, int *count, const char *text)
{
    *count += *count < INT32_MAX;
    text_copy(skin->audit->last_fault, sizeof skin->audit->last_fault, text);
}

void skin_set(Skin *skin, const char *text, TextFit fit, Rect box, SetText *out)
{
    typeset(skin->glyphs, text, fit, box, out);
    skin->audit->drawn += skin->audit->drawn < INT32_MAX;
    if (out->cut || out->broken) {
        note_fault(skin, &skin->audit->cut, text);
    }
    if (!holds(box, out->ink)) {
        note_fault(skin, &skin->audit->spilt, text);
    }
}

Rect skin_write(Skin *skin, Surface surface, Rect box, const char *text, TextFit fit, Colour colour)
{
    if (!*text) {
        return (Rect){box.x, box.y, 0, 0};
    }
    SetText set;
    skin_set(skin, text, fit, box, &set);
    if (!holds(surface_rect(surface), box)) {
        note_fault(skin, &skin->audit->spilt, text);
    }
    for (int i = 0; i < set.count; i++) {
        SetCharacter character = set.characters[i];
        Stencil mask = glyphs_mask(skin->glyphs, set.font, character.code);
        brush_stencil(surface, stencil_moved(mask, character.x, character.y), colour);
    }
    return set.ink;
}

Rect skin_text(Skin *skin, Surface surface, Rect box, const char *text, TextStyle style)
{
    TextFit fit = {skin_font(skin, style.face, style.size), style.align, style.lines, style.at_top};
    return skin_write(skin, surface, box, text, fit, style.colour);
}

void skin_score_text(const Skin *skin, char out[TEXT_SCORE_SIZE], int64_t score, int width)
{
    static const char *const suffixes[] = {"K", "M", "B", "T", "Q"};
    const Font smallest = {FACE_DOTS, DOT_CAPITAL};
    text_score(out, score);
    for (int i = 0; i < COUNT_OF(suffixes) && score / 1000 != 0; i++) {
        if (typeset_width(skin->glyphs, smallest, out) <= width) {
            return;
        }
        score /= 1000;
        text_score(out, score);
        text_append(out, TEXT_SCORE_SIZE, "%s", suffixes[i]);
    }
}

Rect skin_score(Skin *skin, Surface surface, Rect box, int64_t score, TextStyle style)
{
    char text[TEXT_SCORE_SIZE];
    skin_score_text(skin, text, score, box.width);
    return skin_text(skin, surface, box, text, style);
}

static const PixelPicture *pixel_frame(const Skin *skin)
{
    int frame = skin->art->panel.frame;
    return frame != NONE ? &skin->art->sprites.items[frame] : NULL;
}

bool skin_pixel_box(const Skin *skin, Surface surface, Rect area)
{
    const PixelPicture *frame = pixel_frame(skin);
    if (frame && !rect_empty(area)) {
        int border = skin_border(skin);
        brush_fill(surface, rect_inset(area, border / 2, border / 2), skin->backing);
        pixel_picture_box(surface_part(surface, area), skin->art, frame, skin->art_scale);
    }
    return frame != NULL;
}

static int border_of(const PixelArt *art, int scale)
{
    if (art->panel.frame == NONE) {
        return 0;
    }
    const PixelPicture *frame = &art->sprites.items[art->panel.frame];
    return mini(frame->frames.items[0].width / 3, WIDEST_BORDER) * scale;
}

int skin_border(const Skin *skin) { return border_of(skin->art, skin->art_scale); }

int skin_border_of(const Table *table, float unit)
{
    return has_pixel_panel(table) ? border_of(table->pixel_art, art_scale_of(unit)) : 0;
}

void skin_plain_box(const Skin *skin, Surface surface, Rect area)
{
    int radius = skin_radius(skin, BOX_CORNER);
    brush_round(surface, area, radius, skin->backing);
    brush_frame(surface, area, radius, skin_px(skin, 1),
                colour_mix(skin->backing, skin->trim, 0.6f));
}

void skin_box(const Skin *skin, Surface surface, Rect area)
{
    if (!skin_pixel_box(skin, surface, area)) {
        skin_plain_box(skin, surface, area);
    }
}

void skin_plate(const Skin *skin, Surface surface, Rect area, Colour colour)
{
    skin->style.plate(skin, surface, area, colour);
}

void skin_bar(const Skin *skin, Surface surface, Rect area, float share, Colour colour)
{
    int radius = skin_radius(skin, 2);
    brush_round(surface, area, radius, colour_mix(skin->backing, skin->text, 0.16f));
    area.width = roundi((float)area.width * clampf(share, 0, 1));
    brush_round(surface, area, radius, colour);
}
