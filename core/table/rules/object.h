/* Rule objects: whatever the rules declare by name. */
#ifndef OUTLANE_TABLE_RULES_OBJECT_H
#define OUTLANE_TABLE_RULES_OBJECT_H

#include "table/rules/action.h"

typedef enum ObjectKind {
    OBJECT_VARIABLE,
    OBJECT_FORMULA,
    OBJECT_LIST,
    OBJECT_EVENT,
    OBJECT_SHOT,
    OBJECT_COUNTER,
    OBJECT_SET,
    OBJECT_SEQUENCE,
    OBJECT_TIMER,
    OBJECT_AWARD,
    OBJECT_MODE,
    OBJECT_RECORD,     /* a KeptValue, in table/lasting.h */
    OBJECT_COLLECTION, /* a Collection */
    OBJECT_KIND_COUNT
} ObjectKind;

/* The built-in variables are the first objects, and have the first cells. */
enum {
    VARIABLE_BONUS,
    VARIABLE_MULTIPLIER,
    VARIABLE_SCORING,
    VARIABLE_POINTS,
    VARIABLE_SWITCHES,
    BUILTIN_VARIABLE_COUNT
};

/* How many there were in release 1. A table may use the name of any later one for its own. */
#define RELEASE_1_VARIABLES 5

typedef enum Per { PER_BALL, PER_PLAYER, PER_GAME, PER_UNSAID } Per;

/* A cell is one 64-bit number in State. These say what each of an object's cells holds. */
enum { CELL_VALUE }; /* a variable, a count, a set's bits, a shot's state or a ClockState */
enum { CELL_STEP = 1, CELL_STEP_AT }; /* a sequence, or a shot through several switches */
enum { CELL_LEFT = 1, CELL_POINTS };  /* a timer or mode */
enum { CELL_LAST_DRAWN = 1 };         /* an award; its value has a bit for each choice used */

typedef enum ClockState { CLOCK_STOPPED, CLOCK_RUNNING, CLOCK_PAUSED } ClockState;

/* One of the signals that makes a member of a set, a step of a sequence or a shot. */
typedef struct Trigger {
    int signal;
    int member;
    int shot; /* that it was named by, or NONE */
    Place place;
} Trigger;

typedef LIST_OF(Trigger) Triggers;

typedef struct Choice {
    Expression condition;
    Script script;
    int weight;
} Choice;

typedef struct RuleObject {
    const char *name;
    Place place;
    int kind;       /* ObjectKind */
    int mode;       /* the object that it is declared in, or NONE */
    int per;        /* Per */
    bool restarts;  /* its mode resets it on starting */
    int cell, size; /* its first cell, and how many it has for each player */

    const Node *on, *of, *cancel, *lamp_names;
    Expression condition;
    Expression value;      /* a formula's, a counter's goal, or where a hurry-up starts */
    Expression last_value; /* where a hurry-up ends */
    int64_t start, most;
    float seconds;
    int steps; /* the same time */
    bool repeat, pauses, auto_start, lane_change, major;

    int shot; /* its index among the shots */
    Triggers made, members;
    int member_count;
    Indices lamps; /* slots */
    Indices states;
    LIST_OF(Choice) choices;

    const char *title;
    int priority, music, balls;
    float ball_save;
    const Node *hole_names;
    Indices holes; /* the elements in which a mode holds the ball */
} RuleObject;

#endif
