/* A table's rules, compiled. docs/rules.md describes the language. */
#ifndef OUTLANE_TABLE_RULES_H
#define OUTLANE_TABLE_RULES_H

#include "base/events.h"
#include "table/table.h"

#define MAX_TABLE_OBJECTS 507
#define MAX_OBJECTS (MAX_TABLE_OBJECTS + MAX_BUILTIN_VARIABLES)
/* The built-in variables have cells of their own, so that adding one costs no table its room. */
#define MAX_TABLE_CELLS 395
#define MAX_BUILTIN_VARIABLES 32
#define MAX_CELLS (MAX_TABLE_CELLS + MAX_BUILTIN_VARIABLES)
#define MAX_BALLS_PER_GAME 9
#define MAX_SHOTS 64
#define MAX_METERS 6
#define MAX_TEXT_VALUES 4
#define MAX_RULES 1024
#define MAX_ACTIONS 8192
/* Terms, actions, listeners and lamps in one frame: far more than real rules need, and quick to
   spend. The rules that hold may spend as many again. */
#define MAX_FRAME_WORK 100000
#define MAX_PHRASES 2048
#define MAX_PHRASE_BYTES 160
#define GAME_TEXT_SIZE 64 /* of a line on the score display */
#define MAX_MEMBERS 32
#define MAX_NAMES 1024
#define MAX_BONUS_ITEMS 16
#define MOST_MULTIPLIER 99
#define MAX_LAMP_COLOURS 15
/* Pairs of a lamp and a colour that a rule gives it. Each is baked. */
#define MAX_COLOURED_LAMPS 255
#define MAX_PRIORITY 1000
#define MAX_SECONDS 3600
#define MAX_STEPS (MAX_SECONDS * STEPS_PER_SECOND)

typedef LIST_OF(int) Indices;

/* Expressions. */

typedef enum Operator {
    OP_NUMBER,
    OP_OBJECT,     /* subject's property */
    OP_ELEMENT,    /* likewise */
    OP_GAME_VALUE, /* subject is a GameValue */
    OP_MADE,       /* whether the set that is its subject has a member */
    OP_RANDOM,
    OP_NOT,
    OP_AND,
    OP_OR,
    OP_IF,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    /* The subject of these is a collection. */
    OP_FOUND,       /* whether it has a member */
    OP_CHOOSE,      /* one of its members, by chance */
    OP_COLLECTIBLE, /* a member's place among all the table's collectibles */
} Operator;

typedef enum Property {
    PROPERTY_SELF,
    PROPERTY_LEFT,
    PROPERTY_VALUE,
    PROPERTY_POINTS,
    PROPERTY_ACTIVE,
    PROPERTY_BALLS,
    PROPERTY_POSITION,
    PROPERTY_COUNT
} Property;

/* What the game itself can tell an expression. */
typedef enum GameValue {
    GAME_VALUE_SCORE,
    GAME_VALUE_BALL,
    GAME_VALUE_PLAYER,
    GAME_VALUE_PLAYERS,
    GAME_VALUE_BALLS_IN_PLAY,
    GAME_VALUE_MULTIBALL,
    GAME_VALUE_BALL_SAVE,
    GAME_VALUE_EXTRA_BALLS,
    GAME_VALUE_AT_PLUNGER,
    GAME_VALUE_LEFT_BUTTON,
    GAME_VALUE_RIGHT_BUTTON,
    GAME_VALUE_COUNT
} GameValue;

typedef struct Term Term;
struct Term {
    int op; /* Operator */
    int subject, property;
    int cost; /* the terms in it, itself included */
    int64_t number;
    const Term *operands[3];
    Place place;
};

/* Here and below, a Node is what the file said. It lasts only until the rules are compiled. */
typedef struct Expression {
    const Node *source;
    const Term *term; /* NULL if the file gave none */
} Expression;

/* In a phrase's text, these stand for its next value. */
enum { MARK_NUMBER = 1, MARK_SMALL_PLURAL, MARK_CAPITAL_PLURAL, MARK_DETAIL, MARK_COLLECTIBLE };

typedef struct Phrase {
    const char *text;
    int value_count;
    const Term *values[MAX_TEXT_VALUES];
} Phrase;

/* The built-in ones come first. */
enum {
    PHRASE_BALL_SAVED,
    PHRASE_EXTRA_BALL,
    PHRASE_SHOOT_AGAIN,
    PHRASE_DANGER,
    PHRASE_SEARCH,
    BUILTIN_PHRASE_COUNT
};

/* Actions. */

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
    VERB_COUNT
} Verb;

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

/* Rule objects: whatever the rules declare by name. */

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
} RuleObject;

/* Signals: everything that a rule can listen to has a number. */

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

/* Rules. */

/* How a lamp is lit. A quicker one outranks a slower one of the same priority. */
typedef enum LightStyle {
    LIGHT_OFF,
    LIGHT_DIM,
    LIGHT_LIT,
    LIGHT_BLINK,
    LIGHT_FLASH,
    LIGHT_STYLE_COUNT
} LightStyle;

/* One of the shots that a rule lights. */
typedef struct Aim {
    int signal, shot;
    int lamp;           /* a slot, or NONE */
    int order;          /* among the rule's shots, for "pick" */
    int object, member; /* it is lit only while this set or sequence wants that member */
} Aim;

typedef struct Rule {
    Place place;
    int mode; /* an object, or NONE */
    int priority;
    const Node *on, *shoot, *lamp_names, *activate, *deactivate, *goal_text, *show_name;
    Expression condition, standing, pick, count;
    Script script, otherwise;
    bool block;

    LIST_OF(Aim) aims;
    int aim_orders;
    Indices lamps;                 /* slots */
    Indices switch_on, switch_off; /* among the driven devices */
    int style;                     /* LightStyle */
    int goal, show, music;

    int mood;
    Indices scenes, toys;
    Colour colour;   /* of its lamps; 0 for their own */
    int lamp_colour; /* the same, among the rules' lamp_colours from 1 */

    Indices mute, unmute; /* among the names of tunes' parts */
} Rule;

/* A standing rule lights, switches or shows something for as long as its "while" is true. */
static inline bool rule_is_standing(const Rule *rule)
{
    return rule->shoot || rule->lamp_names || rule->activate || rule->deactivate ||
           rule->goal_text || rule->show_name || rule->music != NONE || rule->mood != NONE ||
           rule->scenes.count > 0 || rule->toys.count > 0 || rule->mute.count > 0 ||
           rule->unmute.count > 0;
}

typedef struct Shot {
    const char *name;
    bool major;
    int lamp;      /* an element, or NONE */
    int object;    /* NONE if the rules only aim at it */
    Triggers ends; /* the last switches that make it */
} Shot;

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

typedef struct BonusItem {
    const char *label;
    Expression count, points;
} BonusItem;

typedef struct MeterSpec {
    const char *label;
    Expression value, most, standing;
} MeterSpec;

#define MAX_CARD_PARTS 64

/* A page of the rules card. */
typedef struct CardEntry {
    const char *title, *text;
    const Node *part_names;
    Indices parts; /* the elements that it points at */
    Indices lamps; /* the slots that it lights */
} CardEntry;

/* An element that standing rules switch. */
typedef struct Driven {
    int element;
    bool otherwise;       /* whether it is active when none of them holds */
    bool raised, lowered; /* some rule does that to it */
} Driven;

/* What the whole table, or one mode, declares. */
typedef struct Scope {
    LIST_OF(RuleObject) objects[OBJECT_MODE];
    LIST_OF(Rule) rules;
} Scope;

typedef struct Mode {
    RuleObject object;
    Scope scope;
} Mode;

struct Rules {
    int balls;
    float ball_save, grace;
    bool match;
    int switch_points;
    int music, attract_music;
    const Node *attract_names;
    Scope scope;
    LIST_OF(Mode) modes;
    LIST_OF(Show) declared_shows;
    LIST_OF(BonusItem) bonus;
    LIST_OF(MeterSpec) meters;
    LIST_OF(CardEntry) card;

    LIST_OF(RuleObject *) objects;
    Indices clocks; /* the objects that are timers or modes */
    Indices mode_objects, lane_sets;
    Indices lit_objects;   /* sets, counters and shots that light lamps by themselves */
    LIST_OF(Rule *) rules; /* highest priority first */
    Indices standing;
    LIST_OF(Action) actions;
    LIST_OF(Phrase) phrases;
    LIST_OF(Show) shows;
    Indices attract_shows;
    LIST_OF(Shot) shots;
    LIST_OF(Driven) driven;
    bool is_driven[MAX_DEVICES], is_switched[MAX_DEVICES]; /* by a standing rule; by any */
    LIST_OF(Indices) banks; /* drop targets that rise by themselves once all are down */
    int cell_count;
    const Listener **listeners; /* by signal */
    uint8_t *default_points;    /* by element, in units of switch_points */
    uint8_t resting_styles[MAX_LAMPS];
    Colour lamp_colours[MAX_LAMP_COLOURS + 1];
    uint16_t colours_of_lamps[MAX_LAMPS]; /* by slot: a bit for each of those that it may show */
    int coloured_lamp_count;              /* the bits in all of them */
};

#endif
