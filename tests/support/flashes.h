/* Counts flashes as the web's accessibility guidelines do: a rise and a fall of a tenth of full
 * luminance. */
#ifndef OUTLANE_TESTS_FLASHES_H
#define OUTLANE_TESTS_FLASHES_H

#include "video/canvas/surface.h"

/* From 0 to 1, taken as the square of the area's mean brightness. */
float luminance_of(Surface picture, Rect area);
/* There is a level for each frame. */
float most_flashes_in_a_second(const float *levels, int count);

#endif
