/* Two strips of lettering that lie over a pixel-art table when it fills the screen. */
#ifndef OUTLANE_VIDEO_PANELS_TICKER_H
#define OUTLANE_VIDEO_PANELS_TICKER_H

#include "video/display/display.h"
#include "video/ui/frame_inputs.h"

/* All that it shows, with zero padding. */
typedef struct TickerContent {
    int64_t score; /* NONE before the first game */
    char aside[2 * GAME_TEXT_SIZE], line[2 * GAME_TEXT_SIZE + 8];
    bool message;
} TickerContent;

typedef struct Ticker {
    Surface strips; /* the top one above the other; black lets the table show through */
    int scale;      /* of the table's own font, or 0 if it has none */
    TickerContent shown;
    Rect inks[3]; /* round the score, the aside and the line */
} Ticker;

/* False if memory runs out. */
bool ticker_create(Ticker *ticker, const Skin *skin, int width, int scale);
void ticker_free(Ticker *ticker);
/* The height of each strip. */
static inline int ticker_rows(const Ticker *ticker) { return ticker->strips.height / 2; }
void ticker_draw(Ticker *ticker, Skin *skin, const FrameInputs *inputs, Surface field);

#endif
