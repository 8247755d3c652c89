/* A card: a small picture that lies over the table, and is redrawn only when it changes. */
#ifndef OUTLANE_VIDEO_MENUS_CARD_H
#define OUTLANE_VIDEO_MENUS_CARD_H

#include "video/ui/frame_inputs.h"
#include "video/ui/prompts.h"

typedef struct Card {
    Skin *skin;
    Surface buffer;    /* as large as the screen */
    Rect field;        /* where the table is */
    Rect side;         /* beside it, if there is room for a card; else empty */
    Rect flippers;     /* where they may be */
    Surface backglass; /* for the title, where no panel shows it; else empty */
    Surface surface;   /* the part of the buffer that is in use */
    Rect place;        /* on the screen; empty while there is no card */
    bool modal;        /* it belongs to the whole screen, and dims the rest */
    uint64_t key;
    TableProgress progress; /* that it was drawn with */
} Card;

/* Redraws the card for this page if need be, and returns whether it did. */
bool card_update(Card *card, const FrameInputs *inputs, bool force);
/* Draws the cards that appear without input, to cache their glyphs. It allocates. */
void card_preload(Card *card, const Table *table);
void card_draw(const Card *card, Surface screen);

/* For the pages. Sizes are in units, and shrink to what there is room for. */
typedef enum CardSpot {
    SPOT_SCREEN,
    SPOT_FIELD,
    SPOT_FIELD_FOOT,
    SPOT_OVER_FLIPPERS, /* just above them, and away from the plunger */
} CardSpot;

/* Paints a blank card, and returns the space inside it, below any title. */
Rect card_open(Card *card, CardSpot spot, float width, float height, const char *title);
/* The pixels across the inside of a card of that many units. */
int card_inner_width(const Card *card, CardSpot spot, float width);
/* As card_open, round a space of that many pixels. */
Rect card_open_round(Card *card, CardSpot spot, int width, int height, const char *title);
/* The same in card_aside_room, at most that many units wide. */
Rect card_open_aside(Card *card, float width, int height);
/* The same at a place on the screen, in pixels. It is not modal. */
Rect card_open_at(Card *card, Rect place, const char *title);
/* The space inside a card of that size with no title. */
Rect card_inside(const Card *card, Rect place);
/* Where a card can leave most of the table in view: the side, or else a column of the screen at
   whose foot it should lie. */
Rect card_aside_room(const Card *card);
/* A line of a list, which takes a tap as that choice. Returns the space for its words. */
Rect card_row(Card *card, Rect row, int choice, bool chosen);
int card_prompts_height(const Card *card);
/* Cuts a row of prompts from the foot of the space. */
void card_prompts(Card *card, Rect *space, const Prompt *prompts, int count);

#endif
