/* Compiled expressions, and the texts that show their values. */
#ifndef OUTLANE_TABLE_RULES_EXPRESSION_H
#define OUTLANE_TABLE_RULES_EXPRESSION_H

#include "table/rules/limits.h"
#include "table/table.h"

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
    PROPERTY_ELAPSED,
    PROPERTY_HEALTH,
    PROPERTY_ALIVE,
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
    GAME_VALUE_ACTION_BUTTON,
    GAME_VALUE_SPECIALS,
    GAME_VALUE_BEAT,
    GAME_VALUE_BEAT_PHASE,
    GAME_VALUE_OFF_BEAT,
    GAME_VALUE_ON_BEAT,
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

#endif
