/* Compiled actions: what a rule does. */
#ifndef OUTLANE_TABLE_RULES_ACTION_H
#define OUTLANE_TABLE_RULES_ACTION_H

#include "table/rules/expression.h"

typedef LIST_OF(int) Indices;

typedef enum Verb {
    VERB_END,
    VERB_JUMP,
    VERB_JUMP_UNLESS,
    VERB_SET,
    VERB_ADD,
    VERB_SUBTRACT,
    VERB_SCORE,
    VERB_START,
    VERB_STOP,
    VERB_PAUSE,
    VERB_RESUME,
    VERB_EXTEND,
    VERB_RESET,
    VERB_ADVANCE,
    VERB_ROTATE_LEFT,
    VERB_ROTATE_RIGHT,
    VERB_RAISE,
    VERB_DRAW,
    VERB_SAY,
    VERB_ANNOUNCE,
    VERB_ANIMATE,
    VERB_SOUND,
    VERB_SHOW,
    VERB_PULSE,
    VERB_ACTIVATE,
    VERB_DEACTIVATE,
    VERB_FIRE,
    VERB_HOLD,
    VERB_WAIT,
    VERB_MULTIBALL,
    VERB_ADD_BALL,
    VERB_BALL_SAVE,
    VERB_EXTRA_BALL,
    VERB_CELEBRATE,
    VERB_MOOD,
    VERB_PLAY,
    VERB_COLLECT,
    VERB_END_BALL,
    VERB_END_GAME,
    VERB_SWALLOW,
    VERB_SPECIAL, /* its index is of two phrases: for an extra ball, and for points */
    VERB_MORPH,   /* index is a species */
    VERB_HEALTH,  /* index is VERB_SET, VERB_ADD or VERB_SUBTRACT */
    VERB_TURN,
    VERB_COUNT
} Verb;

/* Whether it only shows or sounds something. */
static inline bool verb_presents(int verb)
{
    return (verb >= VERB_SAY && verb <= VERB_PULSE) ||
           (verb >= VERB_CELEBRATE && verb <= VERB_PLAY);
}

typedef enum MomentSize { MOMENT_NONE, MOMENT_SMALL, MOMENT_MEDIUM, MOMENT_LARGE } MomentSize;

typedef struct Action {
    int verb;         /* Verb */
    int mode;         /* the object whose rules it is in, or NONE */
    int index;        /* of whatever else it names, such as a phrase, or of the action to jump to */
    Indices subjects; /* objects or elements; it is done to each */
    const Term *value; /* a time is in steps */
    Place place;
    int size; /* the MomentSize that it celebrates */
} Action;

typedef struct Script {
    const Node *source;
    int first; /* among the actions; NONE if the file gave none */
} Script;

#endif
