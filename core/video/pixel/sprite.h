/* Draws pixel art on a surface at a whole scale, cut off at its edges. Nothing here allocates. */
#ifndef OUTLANE_VIDEO_PIXEL_SPRITE_H
#define OUTLANE_VIDEO_PIXEL_SPRITE_H

#include "table/pixel_art.h"
#include "video/canvas/surface.h"

/* Where a picture's top left corner goes, and how it is drawn. */
typedef struct PixelSpot {
    int x, y;
    int scale;
    bool flip;
} PixelSpot;

/* For a picture with its middle at a point, at a scale of 1. Mirror images land on mirror images.
 */
PixelSpot pixel_spot_about(const PixelGrid *grid, Vec2 middle, bool flip);
/* A colour laid over a pixel, as far as its alpha says. */
uint16_t pixel_tinted(uint16_t under, Colour colour);
/* The colours are a PixelPalette's. */
void pixel_grid_draw(Surface out, const PixelGrid *grid, const Colour *colours, PixelSpot spot);

/* The frame that an animation shows at a time, in 60ths of a second. */
const PixelGrid *pixel_frame_at(const PixelPicture *picture, uint32_t time);
/* A sprite or tile in its own colours. Its size is that of any of its frames. */
void pixel_picture_draw(Surface out, const PixelArt *art, const PixelPicture *picture,
                        uint32_t time, PixelSpot spot);
/* Covers the surface with a tile. */
void pixel_picture_fill(Surface out, const PixelArt *art, const PixelPicture *tile, int scale);
/* Covers the surface with a sprite cut in nine: its corners stay, and the rest is repeated. */
void pixel_picture_box(Surface out, const PixelArt *art, const PixelPicture *sprite, int scale);

/* Whether it has every character of the text. One that it lacks is drawn as a space. */
bool pixel_font_covers(const PixelFont *font, const char *text);
/* At a scale of 1. */
int pixel_text_width(const PixelFont *font, const char *text);
/* The colours are those of the letters, their outline and their highlight. */
void pixel_text_draw(Surface out, const PixelFont *font, const char *text, const Colour colours[3],
                     PixelSpot spot);

#endif
