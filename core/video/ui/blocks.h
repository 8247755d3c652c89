/* Headings, score lists, paragraphs and controls, for the cards and the panels. */
#ifndef OUTLANE_VIDEO_UI_BLOCKS_H
#define OUTLANE_VIDEO_UI_BLOCKS_H

#include "game/scores.h"
#include "input/pad.h"
#include "video/ui/skin.h"

#define BLOCK_HEADING_SIZE 9

typedef struct ScoreRows {
    int count;
    float size;
    int picked; /* bit 1 << rank picks a row out */
} ScoreRows;

/* A small heading, cut from the top of the area. */
void block_heading(Skin *skin, Surface surface, Rect *area, const char *text);
void block_scores(Skin *skin, Surface surface, Rect area, const ScoreList *scores, ScoreRows rows);
/* What the marks on a list mean; empty if it has none. */
const char *block_score_key(const ScoreList *scores);
int block_paragraph_height(const Skin *skin, const char *text, int face, float size, int width);
/* Left-aligned, and cut from the top of the area. */
void block_paragraph(Skin *skin, Surface surface, Rect *area, const char *text, TextStyle style);
void block_controls(Skin *skin, Surface surface, Rect area, ButtonMap buttons);

#endif
