/* The "theme" section and elements' looks: what parts are made of, and the light on them. */
#ifndef OUTLANE_TABLE_THEME_H
#define OUTLANE_TABLE_THEME_H

#include "table/art.h"
#include "table/table.h"

typedef enum Finish {
    FINISH_AUTO,
    FINISH_CHROME,
    FINISH_STEEL,
    FINISH_BRASS,
    FINISH_COPPER,
    FINISH_IRON,
    FINISH_PAINT,
    FINISH_PLASTIC,
    FINISH_RUBBER,
    FINISH_WOOD,
    FINISH_GLASS,
    FINISH_COUNT
} Finish;

/* Other ways to build a kind of part. A kind ignores those that are not its own. */
typedef enum PartStyle {
    STYLE_AUTO,
    STYLE_HIDDEN,
    STYLE_PLAIN,
    STYLE_BAND,
    STYLE_WIRE,
    STYLE_RAILWAY,
    STYLE_APRON,
    STYLE_STAR,
    STYLE_ROUND,
} PartStyle;

/* A member that is zero or empty leaves the choice to the next look in line: see look_of. */
struct Look {
    const char *name;
    int like;   /* in Theme.looks, or NONE */
    int style;  /* PartStyle */
    int finish; /* Finish */
    Colour colour, trim, ink;
    const char *label;
    ArtList art;
    float opacity;
    Transform placement; /* what groups, mirrors and repeats did to the element */
};

/* The look that each kind of element starts from; NULL where the table gives none. */
typedef struct KindLooks {
    const Look *of[ELEMENT_TYPE_COUNT];
    const Look *rail, *guide, *band; /* for open and closed metal walls, and rubber ones */
} KindLooks;

/* Where the player's view is seen from, in table units. 0 leaves it to the table's length. */
typedef struct Eye {
    float behind; /* the table's near edge */
    float above;  /* its floor */
} Eye;

struct Theme {
    Colour floor, cabinet, accent;
    float ambient, shadows, bloom;
    Eye eye;
    LIST_OF(Look) looks;
    KindLooks kinds;
};

#endif
