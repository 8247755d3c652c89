/* Words on a backglass of the 1960s, each lit from behind by a bulb of its own. */
#ifndef OUTLANE_VIDEO_DISPLAY_LIT_GLASS_H
#define OUTLANE_VIDEO_DISPLAY_LIT_GLASS_H

#include "video/ui/skin.h"

/* In place of a lamp's colour: the words are only just seen. */
#define LAMP_OFF 0U

void lit_glass_fill(const Skin *skin, Surface surface, Rect area);
/* The light spreads over the glass, but not beyond the box. */
void lit_glass_write(Skin *skin, Surface surface, Rect box, const char *text, TextFit fit,
                     Colour lamp);
/* The numbers from `first` in a row, with only `lit` lit. False, with nothing drawn, if they do not
   fit. */
bool lit_glass_numbers(Skin *skin, Surface surface, Rect row, int first, int count, int lit);

#endif
