/* Lamps and plastics: the elements that are only seen. */
#ifndef OUTLANE_TABLE_LAMP_SPEC_H
#define OUTLANE_TABLE_LAMP_SPEC_H

#include "table/theme.h"

typedef enum LampShape {
    LAMP_ROUND,
    LAMP_ARROW,
    LAMP_TRIANGLE,
    LAMP_BAR,
    LAMP_STAR,
    LAMP_DIAMOND,
    LAMP_CHEVRON,
} LampShape;

typedef enum LampStyle { LAMP_INSERT, LAMP_BULB, LAMP_FLASHER, LAMP_GENERAL } LampStyle;

/* A lamp's at, heading, width and length are always filled in, even when it is given as a path. */
struct LampSpec {
    int shape; /* LampShape */
    int style; /* LampStyle */
    Colour colour;
    const char *label; /* never NULL */
    float reach;       /* of a lamp's glow beyond its edge */
    bool steady;       /* lit whatever the rules say */
    bool scenery;      /* it only chooses a picture */
    int follows;       /* the element whose hits flash it, or NONE */
    ArtList art;
    Transform placement; /* of the art */
    LIST_OF(Vec2) screws;
    bool own_screws; /* or else they go in its corners */
};

#endif
