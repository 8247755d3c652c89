/* A table's rules, compiled. docs/rules.md describes the language. */
#ifndef OUTLANE_TABLE_RULES_H
#define OUTLANE_TABLE_RULES_H

#include "table/rules/rule.h"
#include "table/rules/show.h"
#include "table/rules/signal.h"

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

typedef struct SpecialSpec {
    int extra_balls; /* a player's first so many give one */
    int64_t points;  /* what the rest give */
} SpecialSpec;

/* What only the tables that use it pay for, in time or in the size of a state. */
typedef struct RuleUses {
    bool action_button, beat;
    bool holds;   /* some mode holds the ball */
    bool endings; /* end_ball, end_game or swallow */
    bool specials;
} RuleUses;

struct Rules {
    int balls;
    float ball_save, grace;
    bool match;
    int match_digits;
    SpecialSpec special;
    float beat_window;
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
    Indices prompts; /* the rules for which rule_prompts is true */
    RuleUses uses;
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
