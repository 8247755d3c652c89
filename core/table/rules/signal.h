/* Signals: everything that a rule can listen to has a number. */
#ifndef OUTLANE_TABLE_RULES_SIGNAL_H
#define OUTLANE_TABLE_RULES_SIGNAL_H

#include "table/rules/limits.h"

typedef enum BuiltinSignal {
    SIGNAL_GAME_START,
    SIGNAL_BALL_START,
    SIGNAL_LAUNCH,
    SIGNAL_SWITCH,
    SIGNAL_BALL_SAVED,
    SIGNAL_BALL_END,
    SIGNAL_MULTIBALL_START,
    SIGNAL_MULTIBALL_END,
    SIGNAL_LEFT_BUTTON,
    SIGNAL_RIGHT_BUTTON,
    SIGNAL_NUDGE,
    SIGNAL_TILT_WARNING,
    SIGNAL_TILT,
    SIGNAL_ACTION_BUTTON,
    SIGNAL_SPECIAL,
    SIGNAL_MATCH_WON,
    SIGNAL_MATCH_LOST,
    SIGNAL_BEAT,
    BUILTIN_SIGNAL_COUNT
} BuiltinSignal;

typedef enum ObjectSignal {
    ON_DONE,
    ON_STEP,
    ON_MADE,
    ON_START,
    ON_STOP,
    ON_TIMEOUT,
    ON_TICK,
    OBJECT_SIGNAL_COUNT
} ObjectSignal;

/* Rules can listen to every EventType that is listed before EVENT_IMPACT. */
#define ELEMENT_SIGNAL_COUNT ((int)EVENT_IMPACT)
#define FIRST_ELEMENT_SIGNAL (BUILTIN_SIGNAL_COUNT + MAX_OBJECTS * OBJECT_SIGNAL_COUNT)

static inline int object_signal(int object, ObjectSignal which)
{
    return BUILTIN_SIGNAL_COUNT + object * OBJECT_SIGNAL_COUNT + (int)which;
}

static inline int element_signal(int element, EventType type)
{
    return FIRST_ELEMENT_SIGNAL + element * ELEMENT_SIGNAL_COUNT + (int)type;
}

static inline int signal_element(int signal)
{
    return (signal - FIRST_ELEMENT_SIGNAL) / ELEMENT_SIGNAL_COUNT;
}

typedef enum ListenerKind {
    LISTEN_SHOT,   /* subject is a shot */
    LISTEN_MEMBER, /* subject is an object, and detail its member */
    LISTEN_CANCEL, /* subject is an object */
    LISTEN_RULE,   /* subject is a rule, and detail its aim or NONE */
    /* These only watch: no rule blocks them, and they cannot change how others answer. */
    LISTEN_GOAL,  /* subject is a goal */
    LISTEN_TOTAL, /* subject is a record */
} ListenerKind;

typedef struct Listener Listener;
struct Listener {
    int kind; /* ListenerKind */
    int subject, detail;
    const Listener *next;
};

static inline bool listener_only_watches(const Listener *listener)
{
    return listener->kind >= LISTEN_GOAL;
}

#endif
