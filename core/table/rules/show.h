/* Light shows. */
#ifndef OUTLANE_TABLE_RULES_SHOW_H
#define OUTLANE_TABLE_RULES_SHOW_H

#include "table/table.h"

typedef enum Pattern {
    PATTERN_FLASH,
    PATTERN_CHASE,
    PATTERN_SWEEP,
    PATTERN_BURST,
    PATTERN_CLOSE,
    PATTERN_SPIN,
    PATTERN_TWINKLE,
} Pattern;

#define SHOW_TURN 256

/* A lamp that comes on a fraction of the way, in 256ths, through each turn of a show. */
typedef struct LampCue {
    uint16_t slot;
    uint8_t phase;
} LampCue;

typedef struct Show {
    const char *name;
    const Node *lamp_names, *frames;
    int pattern; /* Pattern */
    Vec2 at;
    float heading, seconds, width;
    int times;
    bool solo;

    LIST_OF(LampCue) cues;
    int steps; /* in one turn */
    int span;  /* for which each lamp is on, in 256ths of a turn */
} Show;

/* The built-in ones come first. */
enum {
    SHOW_UP,
    SHOW_DOWN,
    SHOW_BURST,
    SHOW_CLOSE,
    SHOW_SPIN,
    SHOW_TWINKLE,
    SHOW_FLASH,
    BUILTIN_SHOW_COUNT
};

#endif
