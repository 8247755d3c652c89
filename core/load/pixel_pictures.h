/* The records of palettes, pictures and the font. */
#ifndef OUTLANE_LOAD_PIXEL_PICTURES_H
#define OUTLANE_LOAD_PIXEL_PICTURES_H

#include "table/pixel_art.h"

extern const NameSpace palette_names, tile_names, sprite_names;
extern const CustomType pixel_palette_type;
extern const Record pixel_picture_record, pixel_font_record;

/* Reports a palette with too few colours for a picture. */
bool pixel_check_palette(Reader *reader, Place place, const PixelPicture *picture, int palette);

#endif
