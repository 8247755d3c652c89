/* Headings, times, paragraphs and controls, for the cards and the panels. */
#ifndef OUTLANE_VIDEO_UI_BLOCKS_H
#define OUTLANE_VIDEO_UI_BLOCKS_H

#include "input/pad.h"
#include "video/ui/skin.h"

#define BLOCK_HEADING_SIZE 9

/* A small heading, cut from the top of the area. */
void block_heading(Skin *skin, Surface surface, Rect *area, const char *text);
/* "2:41", or "1:02:41". */
void block_time_text(char out[TEXT_SCORE_SIZE], int64_t seconds);
int block_paragraph_height(const Skin *skin, const char *text, int face, float size, int width);
/* Left-aligned, and cut from the top of the area. */
void block_paragraph(Skin *skin, Surface surface, Rect *area, const char *text, TextStyle style);
void block_controls(Skin *skin, Surface surface, Rect area, ButtonMap buttons, bool action);

#endif
