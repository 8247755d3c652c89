/* What the dot display can do beyond any other: show a picture that follows the rules. */
#ifndef OUTLANE_VIDEO_DISPLAY_DOTS_H
#define OUTLANE_VIDEO_DISPLAY_DOTS_H

#include "video/display/display.h"
#include "video/display/dot_matrix.h"

/* As dot_display.create, but it plays none of the table's animations. */
void *dots_create_for_pictures(const Table *table, Skin *skin, int width, int height);
/* In place of dot_display.draw. False, with nothing drawn, if the window shows that already. */
bool dots_draw_picture(void *made, const PictureValues *values, Surface window);

#endif
