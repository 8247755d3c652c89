/* One rule, and the shots that it may light. */
#ifndef OUTLANE_TABLE_RULES_RULE_H
#define OUTLANE_TABLE_RULES_RULE_H

#include "table/rules/object.h"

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

/* The button that a rule tells automatic players to press. */
typedef enum Hint { HINT_LEFT, HINT_RIGHT, HINT_ACTION, HINT_COUNT } Hint;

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

    int picture;
    const char *action; /* what the action button does */
    int press;          /* a Hint, or NONE */
    const Node *near_names;
    Indices near; /* elements */
} Rule;

/* Whether it has something for game/prompts.h. */
static inline bool rule_prompts(const Rule *rule)
{
    return rule->picture != NONE || rule->action[0] || rule->press != NONE;
}

/* A standing rule lights, switches or shows something for as long as its "while" is true. */
static inline bool rule_is_standing(const Rule *rule)
{
    return rule->shoot || rule->lamp_names || rule->activate || rule->deactivate ||
           rule->goal_text || rule->show_name || rule->music != NONE || rule->mood != NONE ||
           rule->scenes.count > 0 || rule->toys.count > 0 || rule->mute.count > 0 ||
           rule->unmute.count > 0 || rule_prompts(rule);
}

typedef struct Shot {
    const char *name;
    bool major;
    int lamp;      /* an element, or NONE */
    int object;    /* NONE if the rules only aim at it */
    Triggers ends; /* the last switches that make it */
} Shot;

#endif
