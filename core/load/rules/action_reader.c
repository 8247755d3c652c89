/* Parses actions such as "score 5k; say CAR {cars}" into one list with forward jumps. */
#include "load/rules/compiler.h"

#include <string.h>

#include "load/sections.h"
#include "table/display_spec.h"
#include "table/sound_bank.h"

#define KIND(name) (1U << OBJECT_##name)
#define CLOCKS (KIND(TIMER) | KIND(MODE))
#define PROGRESS (KIND(SHOT) | KIND(COUNTER) | KIND(SET) | KIND(SEQUENCE))
#define ASSIGNABLE (KIND(VARIABLE) | KIND(SHOT) | KIND(COUNTER))
#define MAX_IF_NESTING 8

/* What follows a verb. */
typedef enum Takes {
    TAKES_NOTHING,
    TAKES_OBJECTS,
    TAKES_DEVICES,
    TAKES_HOLES,
    TAKES_WHEELS,
    TAKES_CREATURES,
    TAKES_PHRASE,
    TAKES_MOMENT,
    TAKES_NAME,
    TAKES_SHOW,
    TAKES_LAMPS
} Takes;

typedef enum Amount { AMOUNT_NONE, AMOUNT_NUMBER, AMOUNT_TIME } Amount;

typedef struct Grammar {
    const char *word;
    Takes takes;
    Amount amount; /* after that */
    unsigned kinds;
    Command command;
    const NameSpace *names;
} Grammar;

static const Grammar grammar[VERB_COUNT] = {
    [VERB_SCORE] = {"score", .amount = AMOUNT_NUMBER},
    [VERB_START] = {"start", TAKES_OBJECTS, .kinds = CLOCKS},
    [VERB_STOP] = {"stop", TAKES_OBJECTS, .kinds = CLOCKS},
    [VERB_PAUSE] = {"pause", TAKES_OBJECTS, .kinds = CLOCKS},
    [VERB_RESUME] = {"resume", TAKES_OBJECTS, .kinds = CLOCKS},
    [VERB_EXTEND] = {"extend", TAKES_OBJECTS, AMOUNT_TIME, CLOCKS},
    [VERB_RESET] = {"reset", TAKES_OBJECTS, .kinds = PROGRESS | KIND(VARIABLE) | KIND(AWARD)},
    [VERB_ADVANCE] = {"advance", TAKES_OBJECTS, .kinds = PROGRESS},
    [VERB_ROTATE_LEFT] = {"rotate_left", TAKES_OBJECTS, .kinds = KIND(SET) | KIND(SHOT)},
    [VERB_ROTATE_RIGHT] = {"rotate_right", TAKES_OBJECTS, .kinds = KIND(SET) | KIND(SHOT)},
    [VERB_RAISE] = {"raise", TAKES_OBJECTS, .kinds = KIND(EVENT)},
    [VERB_DRAW] = {"draw", TAKES_OBJECTS, .kinds = KIND(AWARD)},
    [VERB_SAY] = {"say", TAKES_PHRASE},
    [VERB_ANNOUNCE] = {"announce", TAKES_PHRASE},
    [VERB_ANIMATE] = {"animate", TAKES_NAME, .names = &animation_names},
    [VERB_SOUND] = {"sound", TAKES_NAME, .names = &sound_names},
    [VERB_SHOW] = {"show", TAKES_SHOW},
    [VERB_PULSE] = {"pulse", TAKES_LAMPS},
    [VERB_ACTIVATE] = {"activate", TAKES_DEVICES, .command = COMMAND_ACTIVATE},
    [VERB_DEACTIVATE] = {"deactivate", TAKES_DEVICES, .command = COMMAND_DEACTIVATE},
    [VERB_FIRE] = {"fire", TAKES_DEVICES, .command = COMMAND_FIRE},
    [VERB_HOLD] = {"hold", TAKES_DEVICES, AMOUNT_TIME, .command = COMMAND_ACTIVATE},
    [VERB_WAIT] = {"wait", .amount = AMOUNT_TIME},
    [VERB_MULTIBALL] = {"multiball", .amount = AMOUNT_NUMBER},
    [VERB_ADD_BALL] = {"add_ball"},
    [VERB_BALL_SAVE] = {"ball_save", .amount = AMOUNT_TIME},
    [VERB_EXTRA_BALL] = {"extra_ball"},
    [VERB_CELEBRATE] = {"celebrate", TAKES_MOMENT},
    [VERB_MOOD] = {"mood", TAKES_NAME, AMOUNT_TIME, .names = &mood_names},
    [VERB_PLAY] = {"play", TAKES_NAME, .names = &toy_names},
    [VERB_MORPH] = {"morph", TAKES_CREATURES},
    [VERB_HEALTH] = {""},
    [VERB_COLLECT] = {"collect", TAKES_OBJECTS, AMOUNT_NUMBER, KIND(COLLECTION)},
    [VERB_END_BALL] = {"end_ball"},
    [VERB_END_GAME] = {"end_game"},
    [VERB_SWALLOW] = {"swallow", TAKES_HOLES},
    [VERB_SPECIAL] = {"special"},
    [VERB_TURN] = {"turn", TAKES_WHEELS, AMOUNT_NUMBER},
};

/* Returns its index. */
static int emit(Compiler *compiler, Action action)
{
    if (compiler->rules->actions.count == MAX_ACTIONS) {
        reader_error(compiler->reader, action.place, "expected at most %d actions", MAX_ACTIONS);
        return NONE;
    }
    action.mode = compiler->mode;
    compiler->actions[compiler->rules->actions.count] = action;
    return compiler->rules->actions.count++;
}

static bool at_end_of_action(Cursor *cursor) { return !scan_peek(cursor) || *cursor->at == ';'; }

static bool scan_objects(Compiler *compiler, Cursor *cursor, Action *action)
{
    const Grammar *verb = &grammar[action->verb];
    if (action->verb == VERB_STOP && compiler->mode != NONE && at_end_of_action(cursor)) {
        action->subjects = (Indices){compiler_keep(compiler, &compiler->mode, 1, sizeof(int)), 1};
        return action->subjects.items != NULL;
    }
    if (!names_scan(compiler, cursor, NULL, verb->amount != AMOUNT_NONE) ||
        !names_as_objects(compiler, verb->kinds, verb->word, &action->subjects)) {
        return false;
    }
    bool causes = action->verb == VERB_START || action->verb == VERB_RAISE ||
                  action->verb == VERB_ADVANCE || action->verb == VERB_COLLECT;
    for (int i = 0; i < action->subjects.count && causes; i++) {
        compiler->caused[action->subjects.items[i]] = true;
    }
    return true;
}

static bool suits_wheel(const Element *element, const char *suffix)
{
    return element_turns(element) && !*suffix;
}

static bool scan_wheels(Compiler *compiler, Cursor *cursor, Action *action)
{
    if (!names_scan(compiler, cursor, suits_wheel, true)) {
        return false;
    }
    for (const ListedName *name = compiler->names; name < compiler->names + compiler->name_count;
         name++) {
        if (name->element != NONE &&
            !element_turns(&compiler->table->elements.items[name->element])) {
            return reader_error(compiler->reader, name->place,
                                "expected a roto_target or a disc, not \"%s\"", name->word);
        }
    }
    return names_as_devices(compiler, COMMAND_FIRE, &action->subjects);
}

static bool scan_moment(Compiler *compiler, Cursor *cursor, Action *action)
{
    action->size = scan_keyword(cursor, "small")    ? MOMENT_SMALL
                   : scan_keyword(cursor, "medium") ? MOMENT_MEDIUM
                   : scan_keyword(cursor, "large")  ? MOMENT_LARGE
                                                    : MOMENT_NONE;
    if (action->size == MOMENT_NONE) {
        return scan_expected(compiler, cursor, "small, medium or large");
    }
    action->index = scan_phrase(compiler, cursor, true);
    return action->index != NONE;
}

/* Returns the first of the two. */
static int add_special_phrases(Compiler *compiler, Place place)
{
    int first = scan_phrase(compiler, &(Cursor){"SPECIAL | EXTRA BALL", place}, true);
    int second = scan_phrase(compiler, &(Cursor){"SPECIAL | {points}", place}, true);
    compiler->rules->uses.specials = true;
    return second == NONE ? NONE : first;
}

static bool scan_object(Compiler *compiler, Cursor *cursor, Action *action)
{
    const Grammar *verb = &grammar[action->verb];
    scan_peek(cursor);
    Place place = cursor->place;
    char word[WORD_SIZE];
    Indices lamps;
    switch (verb->takes) {
    case TAKES_NOTHING:
        if (action->verb != VERB_SPECIAL) {
            return true;
        }
        action->index = add_special_phrases(compiler, place);
        break;
    case TAKES_HOLES:
        return names_scan(compiler, cursor, suits_hole, false) && names_are_holes(compiler) &&
               names_as_devices(compiler, COMMAND_FIRE, &action->subjects);
    case TAKES_WHEELS:
        return scan_wheels(compiler, cursor, action);
    case TAKES_OBJECTS:
        return scan_objects(compiler, cursor, action);
    case TAKES_DEVICES:
        return names_scan(compiler, cursor, suits_command(verb->command),
                          verb->amount != AMOUNT_NONE) &&
               names_as_devices(compiler, verb->command, &action->subjects);
    case TAKES_CREATURES:
        return scan_morphing_creatures(compiler, cursor, action);
    case TAKES_PHRASE:
        action->index = scan_phrase(compiler, cursor, true);
        break;
    case TAKES_MOMENT:
        return scan_moment(compiler, cursor, action);
    case TAKES_NAME:
    case TAKES_SHOW:
        if (!scan_word(cursor, "", word)) {
            return scan_expected(compiler, cursor, "a name");
        }
        action->index = verb->names ? reader_lookup(compiler->reader, place, verb->names, word)
                                    : find_show(compiler, place, word);
        break;
    case TAKES_LAMPS:
        if (names_scan(compiler, cursor, suits_lamp, false) && names_as_lamps(compiler, &lamps)) {
            action->index = add_pulse(compiler, place, lamps);
        }
        break;
    }
    return action->index != NONE;
}

/* The verb of "cars += 1" and the like, or else NONE. It leaves the scanner after the sign. */
static int scan_assignment_sign(Cursor *cursor)
{
    return scan_symbol(cursor, "+=")   ? VERB_ADD
           : scan_symbol(cursor, "-=") ? VERB_SUBTRACT
           : scan_symbol(cursor, "=")  ? VERB_SET
                                       : NONE;
}

static bool is_record_name(const Compiler *compiler, const ListedName *name)
{
    return name->object != NONE &&
           compiler->rules->objects.items[name->object]->kind == OBJECT_RECORD;
}

/* What lasts only grows, so that two devices' progress can be merged. */
static bool check_records(Compiler *compiler, const Action *action)
{
    for (const ListedName *name = compiler->names; name < compiler->names + compiler->name_count;
         name++) {
        if (is_record_name(compiler, name) &&
            (action->verb != VERB_ADD ||
             compiler->rules->objects.items[name->object]->value.source)) {
            return reader_error(
                compiler->reader, name->place,
                "expected a record to be changed only by +=, and only if it has no \"best\"");
        }
    }
    return true;
}

static bool scan_assignment(Compiler *compiler, Cursor *name, Cursor *value, Action *action)
{
    if (scan_keyword(&(Cursor){name->at}, "score")) {
        return reader_error(compiler->reader, name->place, "expected \"score 500\", with no sign");
    }
    if (!names_scan(compiler, name, NULL, true) || !check_records(compiler, action)) {
        return false;
    }
    bool is_record = is_record_name(compiler, &compiler->names[0]);
    if (!names_as_objects(compiler, is_record ? KIND(RECORD) : ASSIGNABLE, "=",
                          &action->subjects)) {
        return false;
    }
    for (int i = 0; i < action->subjects.count; i++) {
        compiler->caused[action->subjects.items[i]] = true;
    }
    action->value = scan_expression(compiler, value, true);
    return action->value != NULL;
}

/* What authors try as actions, and the key of a standing rule that does it. */
static const struct {
    const char *word, *key;
} standing_words[] = {{"light", "light"}, {"unlight", "light"}, {"lamp", "light"},
                      {"blink", "light"}, {"flash", "light"},   {"shoot", "shoot"},
                      {"goal", "goal"},   {"music", "music"},   {"scene", "scene"}};

static void report_no_verb(Compiler *compiler, const char *word, Place place)
{
    for (int i = 0; i < COUNT_OF(standing_words); i++) {
        if (strcmp(standing_words[i].word, word) == 0) {
            reader_error(compiler->reader, place,
                         "\"%s\" is not an action; set a variable here, and add a rule {\"while\": "
                         "\"VARIABLE\", \"%s\": ...}",
                         word, standing_words[i].key);
            return;
        }
    }
    int object = find_object(compiler, word);
    if (object != NONE && (ASSIGNABLE & 1U << compiler->rules->objects.items[object]->kind)) {
        reader_error(compiler->reader, place, "expected =, += or -= after \"%s\"", word);
        return;
    }
    Nearest nearest = {.word = word};
    for (int verb = VERB_SCORE; verb < VERB_COUNT; verb++) {
        nearest_offer(&nearest, grammar[verb].word);
    }
    reader_unknown(compiler->reader, place, "action", &nearest, "docs/rules.md lists the actions");
}

static int find_verb(Compiler *compiler, const char *word, Place place)
{
    for (int verb = VERB_SCORE; verb < VERB_COUNT; verb++) {
        if (strcmp(grammar[verb].word, word) == 0) {
            return verb;
        }
    }
    report_no_verb(compiler, word, place);
    return NONE;
}

/* The name of one of the collection's members, or an expression for its number. */
static const Term *scan_member(Compiler *compiler, Cursor *cursor, int collection)
{
    Cursor ahead = *cursor;
    char word[WORD_SIZE];
    int member = scan_word(&ahead, "", word) && at_end_of_action(&ahead)
                     ? find_collectible(compiler->rules->objects.items[collection], word)
                     : NONE;
    if (member == NONE) {
        return scan_expression(compiler, cursor, true);
    }
    *cursor = ahead;
    return term_of_number(compiler, member);
}

static bool scan_health(Compiler *compiler, Cursor *cursor)
{
    Action action = {.verb = VERB_HEALTH, .place = cursor->place};
    if (!scan_health_owners(compiler, cursor, &action.subjects)) {
        return false;
    }
    action.index = scan_assignment_sign(cursor);
    if (action.index == NONE) {
        return scan_expected(compiler, cursor, "=, += or -=");
    }
    action.value = scan_expression(compiler, cursor, true);
    return action.value && emit(compiler, action) != NONE;
}

static bool scan_action(Compiler *compiler, Cursor *cursor)
{
    if (starts_with_health(*cursor)) {
        return scan_health(compiler, cursor);
    }
    Cursor start = *cursor;
    char word[WORD_SIZE];
    if (!scan_word(cursor, "", word)) {
        return scan_expected(compiler, cursor, "an action");
    }
    Action action = {.verb = scan_assignment_sign(cursor), .index = NONE, .place = start.place};
    if (action.verb != NONE) {
        return scan_assignment(compiler, &start, cursor, &action) && emit(compiler, action) != NONE;
    }
    action.verb = find_verb(compiler, word, start.place);
    if (action.verb == NONE || !scan_object(compiler, cursor, &action)) {
        return false;
    }
    compiler->rules->uses.endings |= action.verb >= VERB_END_BALL && action.verb <= VERB_SWALLOW;
    Amount amount = grammar[action.verb].amount;
    if (action.verb == VERB_COLLECT) {
        action.value = scan_member(compiler, cursor, compiler->names[0].object);
    } else if (amount != AMOUNT_NONE) {
        action.value = amount == AMOUNT_TIME ? scan_time(compiler, cursor)
                                             : scan_expression(compiler, cursor, true);
    }
    return (amount == AMOUNT_NONE || action.value) && emit(compiler, action) != NONE;
}

/* After "if": the condition and a colon. Returns the jump that skips what follows. */
static int scan_condition(Compiler *compiler, Cursor *cursor)
{
    Action jump = {.verb = VERB_JUMP_UNLESS, .place = cursor->place};
    jump.value = scan_expression(compiler, cursor, true);
    if (!jump.value || !(scan_symbol(cursor, ":") || scan_expected(compiler, cursor, "\":\""))) {
        return NONE;
    }
    return emit(compiler, jump);
}

static void land_here(Compiler *compiler, int jump)
{
    compiler->actions[jump].index = compiler->rules->actions.count;
}

/* Actions between semicolons. An "if" among them governs the rest of the line. */
static bool scan_line(Compiler *compiler, Cursor *cursor, int nesting)
{
    while (scan_peek(cursor)) {
        if (nesting < MAX_IF_NESTING && scan_keyword(cursor, "if")) {
            int jump = scan_condition(compiler, cursor);
            if (jump == NONE || !scan_line(compiler, cursor, nesting + 1)) {
                return false;
            }
            land_here(compiler, jump);
        } else if (scan_keyword(cursor, "else")) {
            return reader_error(compiler->reader, cursor->place,
                                "expected \"else\" to start a string, after one that starts with "
                                "\"if\" or \"else if\"");
        } else if (!scan_action(compiler, cursor)) {
            return false;
        } else if (scan_peek(cursor) && !scan_symbol(cursor, ";")) {
            return scan_expected(compiler, cursor, "\";\"");
        }
    }
    return true;
}

static bool starts_with(const Node *text, const char *keyword)
{
    return text && scan_keyword(&(Cursor){text->text}, keyword);
}

/* One line, or an "if" line with its "else" lines. Moves *text on to the line after them. */
static bool compile_branches(Compiler *compiler, const Node *source, const Node **text)
{
    int exits = NONE; /* the jumps out of each branch, chained through their indices */
    bool more = true;
    for (bool first = true; more; first = false) {
        Cursor cursor = cursor_of(*text);
        *text = next_text(source, *text);
        if (!first) {
            scan_keyword(&cursor, "else");
            scan_symbol(&cursor, ":");
        }
        bool conditional = scan_keyword(&cursor, "if");
        int skip = conditional ? scan_condition(compiler, &cursor) : NONE;
        if ((conditional && skip == NONE) || !scan_line(compiler, &cursor, 0)) {
            return false;
        }
        more = conditional && starts_with(*text, "else");
        if (more) {
            exits = emit(compiler, (Action){VERB_JUMP, .index = exits, .place = cursor.place});
            if (exits == NONE) {
                return false;
            }
        }
        if (conditional) {
            land_here(compiler, skip);
        }
    }
    while (exits != NONE) {
        int earlier = compiler->actions[exits].index;
        land_here(compiler, exits);
        exits = earlier;
    }
    return true;
}

bool compile_script(Compiler *compiler, Script *script)
{
    script->first = script->source ? compiler->rules->actions.count : NONE;
    if (!script->source) {
        return true;
    }
    for (const Node *text = first_text(script->source); text;) {
        if (!compile_branches(compiler, script->source, &text)) {
            return false;
        }
    }
    return emit(compiler, (Action){VERB_END, .place = script->source->place}) != NONE;
}
