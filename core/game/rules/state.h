/* What a table's rules remember between frames. */
#ifndef OUTLANE_GAME_RULES_STATE_H
#define OUTLANE_GAME_RULES_STATE_H

#include "table/rules.h"

#define MAX_WAITS 16
#define MAX_PLAYING_SHOWS 8
#define MAX_LOOPING_SHOWS 4
#define MAX_MESSAGES 4

/* One of the rules' phrases, with the values of its expressions at the time that it was posted. */
typedef struct FormattedText {
    int16_t phrase; /* NONE for nothing */
    int64_t values[MAX_TEXT_VALUES];
} FormattedText;

typedef struct Message {
    FormattedText formatted;
    int16_t animation;
    bool important;
} Message;

/* Either actions that follow a "wait", or a device that a "hold" will let go. */
typedef struct Wait {
    int32_t left; /* 0 for a free slot */
    int16_t action, element;
} Wait;

typedef struct PlayingShow {
    int16_t show; /* NONE for a free slot */
    int32_t age;
} PlayingShow;

typedef enum Fault {
    FAULT_NONE,
    FAULT_SIGNALS,
    FAULT_DRAWS,
    FAULT_WORK,
    FAULT_STANDING_WORK,
    FAULT_ANSWERS,
    FAULT_DIVISION,
    FAULT_WAITS,
    FAULT_COUNT
} Fault;

/* What the standing rules come to. It is worked out afresh whenever anything changes. */
typedef struct Outputs {
    uint8_t styles[MAX_LAMPS]; /* LightStyle, by slot */
    uint16_t urgency[MAX_SHOTS];
    int16_t shows[MAX_LOOPING_SHOWS];
    int16_t music;
    uint8_t muted_parts; /* a bit for each of that tune's */
    int16_t mode;        /* the object whose title is shown, or NONE */
    FormattedText goal;
    uint8_t meters_shown; /* a bit for each */
    int64_t meters[MAX_METERS][2];
    uint8_t colours[MAX_LAMPS]; /* among the rules' lamp_colours; 0 for a lamp's own */
    int16_t mood;
    uint16_t scenes, toys; /* a bit for each */
} Outputs;

typedef struct RulesState {
    /* The values of variables, timers, sets and the rest. Every value is safe in every cell. */
    int64_t cells[MAX_CELLS];
    Wait waits[MAX_WAITS];
    PlayingShow shows[MAX_PLAYING_SHOWS];
    uint8_t message_count;
    Message messages[MAX_MESSAGES]; /* the first is on the display */
    int32_t message_age;            /* since it appeared, or was last renewed */
    int32_t message_lead;           /* for which it had been on show before that */
    uint8_t fault;                  /* Fault; it and its place only inform, and are not saved */
    Place fault_place;
    Outputs outputs;
} RulesState;

#endif
