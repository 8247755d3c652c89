/* The parts of the compiler that turns the "rules" section, once it is read, into spec.h's form.
 *
 * A function that returns false, NULL or NONE has reported why, unless it says otherwise.
 */
#ifndef OUTLANE_LOAD_RULES_COMPILER_H
#define OUTLANE_LOAD_RULES_COMPILER_H

#include "api/samples.h"
#include "format/reader.h"
#include "physics/physics.h"
#include "table/lasting.h"

#define WORD_SIZE 96
#define MAX_SHOWS 512
/* Roughly the characters compared in spelling out names; it bounds the time that loading takes. */
#define MAX_EFFORT 40000000

/* One name in a list, after wildcards and lists are spelt out. It may be both an object and an
   element, or, for the game's own events, neither. */
typedef struct ListedName {
    int object, element;
    char word[WORD_SIZE]; /* as it was typed, without the suffix */
    char suffix[16];      /* after a dot */
    Place place;
    int entry;   /* which of the list's entries it came from */
    bool joined; /* that entry has alternatives: a|b */
} ListedName;

typedef struct Compiler {
    Reader *reader;
    const Table *table;
    Rules *rules;
    Lasting *lasting;
    int mode;    /* the object whose rules are being compiled, or NONE */
    Place place; /* of the section */
    int effort;
    bool gave_up;
    bool out_of_turn; /* an object's values are being compiled for an expression that needs them */
    ListedName names[MAX_NAMES];
    int name_count;
    bool caused[MAX_OBJECTS]; /* some action starts, raises or advances it */
    bool lamp_used[MAX_LAMPS];
    bool device_raised[MAX_DEVICES]; /* some rule activates it */
    Listener **last_listeners;       /* by signal */
    Action actions[MAX_ACTIONS];
    Phrase phrases[MAX_PHRASES];
    Show shows[MAX_SHOWS];
} Compiler;

extern const NameSpace object_names, show_names;

/* scanner.c: reads the inside of one string. */

typedef struct Cursor {
    const char *at;
    Place place; /* of at */
} Cursor;

Cursor cursor_of(const Node *text);
void scan_advance(Cursor *cursor, int bytes);
/* These three first skip spaces, and are silent. */
char scan_peek(Cursor *cursor);
bool scan_symbol(Cursor *cursor, const char *symbol);
bool scan_keyword(Cursor *cursor, const char *keyword);
/* Letters, digits, underscores and any of also, in lower case. Silent: false if there are none. */
bool scan_word(Cursor *cursor, const char *also, char out[WORD_SIZE]);
/* Reports that something else should stand here. */
bool scan_expected(Compiler *compiler, Cursor *cursor, const char *what);
/* The first string of a node that is one or a list of them, and the string after that one. */
const Node *first_text(const Node *node);
const Node *next_text(const Node *node, const Node *text);

/* names.c: lists of names. Each fills compiler->names. */

/* Whether a wildcard should take in this element. */
typedef bool Suits(const Element *element, const char *suffix);

/* The names that fit one place. */
typedef struct Wanted {
    unsigned objects; /* a bit for each kind */
    bool elements;
    const char *const *words; /* the game's own; ends with NULL; may be NULL */
    const char *advice;
} Wanted;

const char *object_noun(int kind);
/* Silent. */
int find_object(Compiler *compiler, const char *word);
bool names_scan(Compiler *compiler, Cursor *cursor, Suits *suits, bool only_one);
bool names_read(Compiler *compiler, const Node *node, Suits *suits);
/* Offers the nearest name that would fit, or else the advice. */
bool report_unknown(Compiler *compiler, Place place, const char *word, Wanted wanted);
bool suits_lamp(const Element *element, const char *suffix);
/* An element that keeps a ball while it is active. */
bool suits_hole(const Element *element, const char *suffix);
bool names_are_holes(Compiler *compiler);
/* These turn compiler->names into indices. */
bool names_as_lamps(Compiler *compiler, Indices *slots);
bool names_as_devices(Compiler *compiler, Command command, Indices *elements);
bool names_as_objects(Compiler *compiler, unsigned kinds, const char *verb, Indices *objects);
Suits *suits_command(Command command);

/* signals.c: the events that names stand for, and who listens to them. */

typedef enum Grouping {
    GROUP_BY_NAME,  /* each name that a wildcard or list gives is a member */
    GROUP_BY_ENTRY, /* they are alternatives */
} Grouping;

bool suits_event(const Element *element, const char *suffix);
/* Adds the signals of one name to a list that has room for MAX_NAMES. */
bool name_triggers(Compiler *compiler, const ListedName *name, int member, Triggers *out);
/* With switches_only, a name must be an element's even if an object shares it. */
bool read_triggers(Compiler *compiler, const Node *node, Grouping grouping, bool switches_only,
                   Triggers *out);
bool add_listener(Compiler *compiler, int signal, Listener listener);
/* The shot that a trigger makes, which is added if no declared one ends with it. */
int trigger_shot(Compiler *compiler, const Trigger *trigger);
/* Silent: the lamp called NAME_arrow or NAME_lamp, or NONE. */
int find_arrow(Compiler *compiler, const char *name);

/* expression_reader.c */

const Term *keep_term(Compiler *compiler, Term term);
const Term *term_of_number(Compiler *compiler, int64_t number);
/* Only actions may draw random numbers. */
const Term *scan_expression(Compiler *compiler, Cursor *cursor, bool in_action);
/* A number of seconds, perhaps with decimals, or an expression; either way it gives steps. */
const Term *scan_time(Compiler *compiler, Cursor *cursor);
bool compile_expression(Compiler *compiler, Expression *expression);
/* A formula, a counter's goal or a hurry-up's values, unless they have been compiled already. */
bool compile_values(Compiler *compiler, RuleObject *object);

/* creature_reader.c */

/* What follows "morph". */
bool scan_morphing_creatures(Compiler *compiler, Cursor *cursor, Action *action);
/* Silent: whether the next word ends in ".health". */
bool starts_with_health(Cursor cursor);
bool scan_health_owners(Compiler *compiler, Cursor *cursor, Indices *creatures);
/* What follows "alive(". */
const Term *scan_alive(Compiler *compiler, Cursor *cursor);

/* phrase_reader.c */

/* A message stops at a semicolon and may have a detail; a goal does neither. */
int scan_phrase(Compiler *compiler, Cursor *cursor, bool message);
/* Returns the index of a phrase that is complete, whose text is copied. */
int add_phrase(Compiler *compiler, Place place, Phrase phrase);

/* action_reader.c */

bool compile_script(Compiler *compiler, Script *script);

/* show_reader.c */

bool compile_shows(Compiler *compiler);
int find_show(Compiler *compiler, Place place, const char *word);
/* A show that flashes these lamps once. */
int add_pulse(Compiler *compiler, Place place, Indices slots);

/* object_reader.c */

bool declare_objects(Compiler *compiler);
bool compile_objects(Compiler *compiler);

/* rule_reader.c */

bool compile_rules(Compiler *compiler);

/* prompt_reader.c */

/* Call after everything else that has an expression or listens. */
bool compile_prompts(Compiler *compiler);

/* lasting_reader.c: goals, medals, records and collections. */

/* Numbers the collectibles and gives everything its key. */
bool prepare_lasting(Compiler *compiler);
/* Call after the rules are compiled. */
bool compile_lasting(Compiler *compiler);
/* Silent: the member of that name, if the object is a collection; or else NONE. */
int find_collectible(const RuleObject *object, const char *word);

/* goal_warnings.c */

void warn_of_goals(Compiler *compiler);

/* defaults.c: what a table gets without asking. */

bool add_default_shots(Compiler *compiler);
bool add_defaults(Compiler *compiler);

/* compiler.c */

bool rules_compile(Reader *reader, const Node *node, void *out);
/* Whether the effort has passed its limit, which is an error. */
bool compiler_exhausted(Compiler *compiler);
/* A copy that lasts as long as the table. */
void *compiler_keep(Compiler *compiler, const void *items, int count, size_t size);

#endif
