/* Finds the colours of pixel art, and reduces those of a picture that has too many. */
#ifndef OUTLANE_EDIT_PALETTE_H
#define OUTLANE_EDIT_PALETTE_H

#include "table/pixel_art.h"

/* NONE if the palette lacks it. */
int palette_find(const PixelPalette *palette, Colour colour);
/* Adds all of the colours that are not clear. If they do not fit, it adds none and returns false.
 */
bool palette_add(PixelPalette *palette, const Colour *pixels, int count);
/* Changes each pixel to the nearest of PALETTE_SIZE colours that suit them all, or to clear. */
void palette_reduce(Colour *pixels, int count);

#endif
