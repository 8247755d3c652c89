/* The colours and measures of one screen, and lettering and plates in its style. */
#ifndef OUTLANE_VIDEO_UI_SKIN_H
#define OUTLANE_VIDEO_UI_SKIN_H

#include "base/text.h"
#include "table/table.h"
#include "video/composite/brush.h"
#include "video/text/typeset.h"

/* How the lettering drawn so far has fared. */
typedef struct TextAudit {
    int drawn;
    int cut;   /* ended in three dots */
    int spilt; /* had ink outside its box, or a box outside the picture */
    char last_fault[48];
} TextAudit;

/* A copy shares the glyphs and the audit, and may have a smaller unit. */
typedef struct Skin {
    Colour panel, well; /* the cabinet, and the dark recesses that all lettering stands on */
    Colour trim, text, faint, glow;
    float unit;          /* pixels for each of the 640 by 480 screen's */
    bool pixel;          /* square corners, flat colours and the dot font */
    bool calm;           /* nothing blinks */
    bool keys;           /* prompts name keys, not buttons */
    const PixelArt *art; /* NULL unless the panels are made of the table's pixel art */
    int art_scale;
    Glyphs *glyphs;
    TextAudit *audit;
} Skin;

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
    return skin->pixel ? 0 : skin_px(skin, units);
}

/* The font that a style comes to, before any shrinking. */
Font skin_font(const Skin *skin, int face, float size);
/* The height of a box for one line of that size, with room for accents and tails. */
int skin_line(const Skin *skin, float size);
int skin_width(const Skin *skin, const char *text, int face, float size);
/* Returns the pixels that it covered. */
Rect skin_text(Skin *skin, Surface surface, Rect box, const char *text, TextStyle style);
/* As skin_text. Where even the smallest lettering is too wide, thousands give way to K, M, B or T.
 */
Rect skin_score(Skin *skin, Surface surface, Rect box, int64_t score, TextStyle style);
/* Draws the masks of capitals and digits beforehand, in a font and those that it shrinks to as far
   as a size in pixels, so that the first frame to need them is no slower than others. */
void skin_prepare(Skin *skin, Font font, int least_size);
/* Sets text as skin_text does, for those who draw it themselves. */
void skin_set(Skin *skin, const char *text, TextFit setting, Rect box, SetText *out);
void skin_score_text(const Skin *skin, char out[TEXT_SCORE_SIZE], int64_t score, int width);
/* Fills an area, which must lie within the surface, with the pixel art's own box. False, with
   nothing drawn, if it has none. */
bool skin_pixel_box(const Skin *skin, Surface surface, Rect area);
/* The width of that box's edge, or 0. */
int skin_border(const Skin *skin);
/* A raised plate, such as the chosen line of a menu. */
void skin_plate(const Skin *skin, Surface surface, Rect area, Colour colour);
/* A recessed bar, filled from the left to that share. */
void skin_bar(const Skin *skin, Surface surface, Rect area, float share, Colour colour);

#endif
