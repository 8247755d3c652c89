/* The colours and measures of one screen, and lettering and plates in its style. */
#ifndef OUTLANE_VIDEO_UI_SKIN_H
#define OUTLANE_VIDEO_UI_SKIN_H

#include "base/text.h"
#include "table/table.h"
#include "video/composite/brush.h"
#include "video/text/typeset.h"
#include "video/ui/hotspots.h"
#include "video/ui/local_options.h"

/* Counts of the texts that have been drawn, for tests. */
typedef struct TextAudit {
    int drawn;
    int cut;   /* ended in three dots, or had a word broken */
    int spilt; /* had ink outside its box, or a box outside the picture */
    char last_fault[48];
} TextAudit;

/* For skin_prepare. */
#define SCORE_LETTERS "0123456789,"
#define COMMON_LETTERS "ABCDEFGHIJKLMNOPRSTUVWXY:!" SCORE_LETTERS
/* In units. */
#define BOX_CORNER 5

typedef struct Skin Skin;

/* The kinds of background round the playfield; video/panels/surround.c paints each. */
typedef enum SurroundKind { SURROUND_METAL, SURROUND_FLAT, SURROUND_TILED } SurroundKind;

/* What differs between the smooth user interface and the one for the "pixels" display style.
   Lengths are in units unless they say otherwise, and colours are mixed by shares from 0 to 1. */
typedef struct SkinStyle {
    int most_radius;                           /* of any corner, in pixels */
    int body_face, small_bold_face, bold_face; /* used in place of the outline faces */
    int font_growth[2];                        /* added pixels, for a unit below 1 and above */
    int key_face;                              /* for the names of buttons */
    float title_tint;                          /* at the bottom of a card's title bar */
    float title_height;                        /* as a share of the backglass's */
    float gauge_reddening;                     /* at the plunger's full pull */
    SurroundKind surround;
    void (*plate)(const Skin *skin, Surface surface, Rect area, Colour colour);
} SkinStyle;

/* A copy shares the glyphs, the audit and the hotspots, and may have a smaller unit. */
struct Skin {
    Colour panel, backing; /* the surround, and the dark boxes behind all text */
    Colour trim, text, faint, glow;
    float unit; /* pixels for each unit, which is one pixel of a 640 by 480 screen */
    SkinStyle style;
    bool calm;           /* nothing blinks */
    bool keys;           /* prompts name keys, not buttons */
    bool touch;          /* prompts are plates to tap */
    const PixelArt *art; /* empty unless the panels are made of the table's pixel art */
    int art_scale;
    LocalOptions options; /* the screen keeps them up to date */
    Glyphs *glyphs;
    TextAudit *audit;
    Hotspots *hotspots; /* of the menu that was drawn last */
};

typedef struct TextStyle {
    int face;
    float size; /* in units */
    Colour colour;
    Align align;
    int lines; /* as in TextFit */
    bool at_top;
} TextStyle;

/* The table is NULL for the list and error screens. False if memory runs out. */
bool skin_create(Skin *skin, const Table *table, float unit, bool calm);
void skin_free(Skin *skin);

/* Units as pixels: at least 1. */
static inline int skin_px(const Skin *skin, float units)
{
    return maxi(roundi(units * skin->unit), 1);
}

static inline int skin_radius(const Skin *skin, float units)
{
    return mini(skin_px(skin, units), skin->style.most_radius);
}

/* The font that a style comes to, before any shrinking. */
Font skin_font(const Skin *skin, int face, float size);
/* The height of a box for one line of that size, with room for accents and tails. */
int skin_line(const Skin *skin, float size);
int skin_width(const Skin *skin, const char *text, int face, float size);
/* Returns the pixels that it covered. */
Rect skin_text(Skin *skin, Surface surface, Rect box, const char *text, TextStyle style);
/* The same in a font of the caller's own choice. */
Rect skin_write(Skin *skin, Surface surface, Rect box, const char *text, TextFit fit,
                Colour colour);
/* As skin_text. A score too wide even in the smallest font is shortened with K, M, B, T or Q. */
Rect skin_score(Skin *skin, Surface surface, Rect box, int64_t score, TextStyle style);
/* Caches the masks of ASCII letters, in a font and its smaller sizes down to least_size
   pixels, so that the first frame to need them is no slower than others. */
void skin_prepare(Skin *skin, Font font, int least_size, const char *letters);
/* Sets text as skin_text does, for those who draw it themselves. */
void skin_set(Skin *skin, const char *text, TextFit fit, Rect box, SetText *out);
void skin_score_text(const Skin *skin, char out[TEXT_SCORE_SIZE], int64_t score, int width);
/* Fills an area, which must lie within the surface, with the pixel art's own box. False, with
   nothing drawn, if it has none. */
bool skin_pixel_box(const Skin *skin, Surface surface, Rect area);
/* The width of that box's edge, or 0. */
int skin_border(const Skin *skin);
/* The same for the skin that a table will have. */
int skin_border_of(const Table *table, float unit);
/* A dark box with a thin frame, for lettering. */
void skin_plain_box(const Skin *skin, Surface surface, Rect area);
/* The pixel art's own box, or else a plain one. */
void skin_box(const Skin *skin, Surface surface, Rect area);
/* A raised plate, such as the chosen line of a menu. */
void skin_plate(const Skin *skin, Surface surface, Rect area, Colour colour);
/* A recessed bar, filled from the left to that share. */
void skin_bar(const Skin *skin, Surface surface, Rect area, float share, Colour colour);

#endif
