/* Parses expressions such as "cars >= 3 and not multiball" into trees of terms. */
#include "load/rules/compiler.h"

#include <string.h>

#define BIT(n) (1U << (n))
/* The most terms in an expression, counting those of its formulas. It bounds the time and stack of
 * evaluating one. */
#define MAX_TERMS 200
#define MAX_NESTING 24

typedef struct Parser {
    Compiler *compiler;
    Cursor *cursor;
    bool in_action;
    int nesting;
} Parser;

typedef enum Level {
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARE,
    LEVEL_SUM,
    LEVEL_PRODUCT
} Level;

/* A longer symbol comes before any that it starts with. */
static const struct {
    const char *symbol;
    Level level;
    Operator op;
} infixes[] = {
    {"or", LEVEL_OR, OP_OR},
    {"and", LEVEL_AND, OP_AND},
    {"==", LEVEL_COMPARE, OP_EQUAL},
    {"!=", LEVEL_COMPARE, OP_UNEQUAL},
    {"<=", LEVEL_COMPARE, OP_AT_MOST},
    {">=", LEVEL_COMPARE, OP_AT_LEAST},
    {"<", LEVEL_COMPARE, OP_LESS},
    {">", LEVEL_COMPARE, OP_MORE},
    {"+", LEVEL_SUM, OP_ADD},
    {"-", LEVEL_SUM, OP_SUBTRACT},
    {"*", LEVEL_PRODUCT, OP_MULTIPLY},
    {"/", LEVEL_PRODUCT, OP_DIVIDE},
    {"%", LEVEL_PRODUCT, OP_REMAINDER},
};

static const struct {
    const char *name;
    Operator op;
    int operands;
} functions[] = {{"min", OP_MIN, 2},       {"max", OP_MAX, 2},   {"if", OP_IF, 3},
                 {"random", OP_RANDOM, 1}, {"made", OP_MADE, 1}, {"choose", OP_CHOOSE, 0}};

static const char *const gauge_words[GAME_VALUE_COUNT + 1] = {
    "score",     "ball",        "player",     "players",     "balls_in_play", "multiball",
    "ball_save", "extra_balls", "at_plunger", "left_button", "right_button",  "action_button",
    "specials",  "beat",        "beat_phase", "off_beat",    "on_beat",
};

static const char *const property_words[PROPERTY_COUNT] = {
    "", "left", "value", "points", "active", "balls", "position", "elapsed", "health", "alive",
};

#define PROGRESS_PROPERTIES (BIT(PROPERTY_SELF) | BIT(PROPERTY_LEFT))
#define CLOCK_PROPERTIES (PROGRESS_PROPERTIES | BIT(PROPERTY_VALUE) | BIT(PROPERTY_ELAPSED))
#define ELEMENT_PROPERTIES (BIT(PROPERTY_ACTIVE) | BIT(PROPERTY_BALLS) | BIT(PROPERTY_POSITION))

#define CREATURE_PROPERTIES (BIT(PROPERTY_HEALTH) | BIT(PROPERTY_ALIVE))

static const unsigned object_properties[OBJECT_KIND_COUNT] = {
    [OBJECT_VARIABLE] = BIT(PROPERTY_SELF), [OBJECT_FORMULA] = BIT(PROPERTY_SELF),
    [OBJECT_SHOT] = BIT(PROPERTY_SELF),     [OBJECT_COUNTER] = PROGRESS_PROPERTIES,
    [OBJECT_SET] = PROGRESS_PROPERTIES,     [OBJECT_SEQUENCE] = PROGRESS_PROPERTIES,
    [OBJECT_TIMER] = CLOCK_PROPERTIES,      [OBJECT_MODE] = CLOCK_PROPERTIES | BIT(PROPERTY_POINTS),
    [OBJECT_RECORD] = BIT(PROPERTY_SELF),   [OBJECT_COLLECTION] = PROGRESS_PROPERTIES,
};

const Term *keep_term(Compiler *compiler, Term term)
{
    term.cost++;
    for (int i = 0; i < COUNT_OF(term.operands) && term.operands[i]; i++) {
        term.cost += term.operands[i]->cost;
    }
    if (term.cost > MAX_TERMS) {
        reader_error(compiler->reader, term.place,
                     "expected at most %d terms in an expression and its formulas", MAX_TERMS);
        return NULL;
    }
    return compiler_keep(compiler, &term, 1, sizeof term);
}

const Term *term_of_number(Compiler *compiler, int64_t number)
{
    return keep_term(compiler, (Term){.op = OP_NUMBER, .number = number});
}

static const Term *combine(Compiler *compiler, Operator op, Place place, const Term *a,
                           const Term *b)
{
    if (!a || !b) {
        return NULL;
    }
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && b->op == OP_NUMBER && b->number == 0) {
        reader_error(compiler->reader, place, "expected no division by zero");
        return NULL;
    }
    return keep_term(compiler, (Term){.op = (int)op, .operands = {a, b}, .place = place});
}

/* Digits with any underscores and one point, then perhaps k, m or b. Silent. */
static bool parse_number(const char *word, int64_t scale, bool exact, int64_t *out)
{
    int64_t digits = 0;
    int decimals = 0;
    bool pointed = false;
    for (; text_is_digit(*word) || *word == '_' || (*word == '.' && !pointed); word++) {
        pointed |= *word == '.';
        if (text_is_digit(*word)) {
            decimals += pointed;
            if (__builtin_mul_overflow(digits, 10, &digits) ||
                __builtin_add_overflow(digits, *word - '0', &digits)) {
                return false;
            }
        }
    }
    int64_t unit = *word == 'k' ? 1000 : *word == 'm' ? 1000000 : *word == 'b' ? 1000000000 : 1;
    if (word[unit > 1] || __builtin_mul_overflow(digits, unit * scale, out)) {
        return false;
    }
    for (; decimals > 0; decimals--) {
        if (exact && *out % 10 != 0) {
            return false;
        }
        *out /= 10;
    }
    return true;
}

static const Term *parse_level(Parser *parser, int level);

/* What made() and choose() start with: the name of a set or collection, and the sign after it. */
static bool parse_subject(Parser *parser, Term *term)
{
    Compiler *compiler = parser->compiler;
    scan_peek(parser->cursor);
    Cursor start = *parser->cursor;
    char word[WORD_SIZE];
    term->subject = scan_word(parser->cursor, "", word) ? find_object(compiler, word) : NONE;
    int kind = term->subject == NONE ? NONE : compiler->rules->objects.items[term->subject]->kind;
    if (term->op == OP_CHOOSE) {
        return (kind == OBJECT_COLLECTION && scan_symbol(parser->cursor, ")")) ||
               scan_expected(compiler, &start, "the name of a collection and \")\"");
    }
    term->op = kind == OBJECT_COLLECTION ? OP_FOUND : OP_MADE;
    return ((kind == OBJECT_SET || kind == OBJECT_COLLECTION) &&
            scan_symbol(parser->cursor, ",")) ||
           scan_expected(compiler, &start, "the name of a set and a comma");
}

static const Term *parse_call(Parser *parser, const char *word, Place place)
{
    Compiler *compiler = parser->compiler;
    if (strcmp(word, "alive") == 0) {
        return scan_alive(compiler, parser->cursor);
    }
    Nearest nearest = {.word = word};
    int which = 0;
    for (; which < COUNT_OF(functions) && strcmp(functions[which].name, word) != 0; which++) {
        nearest_offer(&nearest, functions[which].name);
    }
    if (which == COUNT_OF(functions)) {
        reader_unknown(compiler->reader, place, "function", &nearest,
                       "there are min, max, if, random, made, choose and alive");
        return NULL;
    }
    Term term = {.op = (int)functions[which].op, .place = place};
    if ((term.op == OP_RANDOM || term.op == OP_CHOOSE) && !parser->in_action) {
        reader_error(compiler->reader, place, "expected %s() only in an action", word);
        return NULL;
    }
    if ((term.op == OP_MADE || term.op == OP_CHOOSE) && !parse_subject(parser, &term)) {
        return NULL;
    }
    for (int i = 0; i < functions[which].operands; i++) {
        term.operands[i] = parse_level(parser, LEVEL_OR);
        bool last = i + 1 == functions[which].operands;
        if (!term.operands[i]) {
            return NULL;
        }
        if (!scan_symbol(parser->cursor, last ? ")" : ",")) {
            scan_expected(compiler, parser->cursor, last ? "\")\"" : "a comma");
            return NULL;
        }
    }
    return keep_term(compiler, term);
}

static bool is_waiting(Expression expression) { return expression.source && !expression.term; }

bool compile_values(Compiler *compiler, RuleObject *object)
{
    return (!is_waiting(object->value) || compile_expression(compiler, &object->value)) &&
           (!is_waiting(object->last_value) || compile_expression(compiler, &object->last_value));
}

/* A formula, goal or hurry-up value must have been compiled already. Formulas are compiled first
   wherever the file has them, so a goal or a value that one needs is compiled out of its turn. */
static bool is_ready(Compiler *compiler, RuleObject *object, Place place)
{
    if (object->kind != OBJECT_FORMULA && !compiler->out_of_turn) {
        compiler->out_of_turn = true;
        bool compiled = compile_values(compiler, object);
        compiler->out_of_turn = false;
        return compiled;
    }
    return (!is_waiting(object->value) && !is_waiting(object->last_value)) ||
           reader_error(compiler->reader, place,
                        "expected \"%s\" to be declared before it is used here", object->name);
}

static const Term *object_term(Compiler *compiler, int index, int property, Place place)
{
    RuleObject *object = compiler->rules->objects.items[index];
    Term term = {.op = OP_OBJECT, .subject = index, .property = property, .place = place};
    bool needs_value = object->kind == OBJECT_FORMULA || property == PROPERTY_VALUE ||
                       (object->kind == OBJECT_COUNTER && property == PROPERTY_LEFT);
    if (needs_value) {
        if (!is_ready(compiler, object, place)) {
            return NULL;
        }
        if (object->kind == OBJECT_FORMULA) {
            return object->value.term;
        }
        term.cost = (object->value.term ? object->value.term->cost : 0) +
                    (object->last_value.term ? object->last_value.term->cost : 0);
    }
    return keep_term(compiler, term);
}

static void report_no_property(Compiler *compiler, Place place, const char *word, unsigned allowed)
{
    char choices[200] = "";
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        if (allowed & BIT(i)) {
            text_append(choices, sizeof choices, "%s%s%s%s", *choices ? " or " : "", word,
                        i ? "." : "", property_words[i]);
        }
    }
    if (allowed) {
        reader_error(compiler->reader, place, "expected %s", choices);
    } else {
        reader_error(compiler->reader, place, "\"%s\" has no value", word);
    }
}

/* Every device has all three properties, but rules may read only those that mean something for its
 * kind. */
static unsigned useful_properties(const Element *element)
{
    unsigned commands = element->slot == NONE ? 0 : element_commands(element);
    bool holds_balls =
        element->type == ELEMENT_ZONE ||
        ((commands & BIT(COMMAND_FIRE)) && (element_events(element) & BIT(EVENT_EJECT)));
    if (element->type == ELEMENT_CREATURE) {
        return BIT(PROPERTY_ACTIVE) | CREATURE_PROPERTIES;
    }
    bool travels = element_traits(element)->travels;
    return (commands & BIT(COMMAND_ACTIVATE) ? BIT(PROPERTY_ACTIVE) : 0) |
           (element_has_value(element) ? BIT(PROPERTY_VALUE) : 0) |
           (holds_balls ? BIT(PROPERTY_BALLS) : 0) | (travels ? BIT(PROPERTY_POSITION) : 0);
}

static void report_no_element_value(Compiler *compiler, Place place, const Element *element)
{
    if (useful_properties(element)) {
        report_no_property(compiler, place, element->name, useful_properties(element));
        return;
    }
    reader_error(compiler->reader, place, "the %s \"%s\" has no value; %s",
                 element_type_name(element->type), element->name,
                 element->type == ELEMENT_LAMP ? "test the condition that lights it"
                 : element_events(element)
                     ? "hear it with \"on\", and remember it in a variable or a set"
                     : "it never changes");
}

static const Term *game_value_term(Compiler *compiler, int which)
{
    RuleUses *uses = &compiler->rules->uses;
    uses->action_button |= which == GAME_VALUE_ACTION_BUTTON;
    uses->beat |= which >= GAME_VALUE_BEAT && which <= GAME_VALUE_ON_BEAT;
    return keep_term(compiler, (Term){.op = OP_GAME_VALUE, .subject = which});
}

static const Term *parse_name(Compiler *compiler, char *word, Place place)
{
    char *dot = strchr(word, '.');
    int property = dot ? PROPERTY_LEFT : PROPERTY_SELF;
    if (dot) {
        *dot = '\0';
        while (property < PROPERTY_COUNT && strcmp(property_words[property], dot + 1) != 0) {
            property++;
        }
    }
    int object = find_object(compiler, word);
    unsigned of_object =
        object == NONE ? 0 : object_properties[compiler->rules->objects.items[object]->kind];
    int member = dot && object != NONE
                     ? find_collectible(compiler->rules->objects.items[object], dot + 1)
                     : NONE;
    if (member != NONE) {
        return term_of_number(compiler, member);
    }
    if (of_object & BIT(property)) {
        return object_term(compiler, object, property, place);
    }
    int element = reader_find(compiler->reader, &element_names, word);
    bool is_device = element != NONE && compiler->table->elements.items[element].slot != NONE &&
                     compiler->table->elements.items[element].type != ELEMENT_LAMP;
    unsigned of_element =
        is_device
            ? ELEMENT_PROPERTIES | useful_properties(&compiler->table->elements.items[element])
            : 0;
    if (of_element & BIT(property)) {
        return keep_term(compiler,
                         (Term){.op = OP_ELEMENT, .subject = element, .property = property});
    }
    for (int gauge = 0; gauge < GAME_VALUE_COUNT && !dot; gauge++) {
        if (strcmp(gauge_words[gauge], word) == 0) {
            return game_value_term(compiler, gauge);
        }
    }
    if (object == NONE && element == NONE) {
        report_unknown(compiler, place, word,
                       (Wanted){~0U, true, gauge_words, "declare it under \"variables\""});
    } else if (object == NONE) {
        report_no_element_value(compiler, place, &compiler->table->elements.items[element]);
    } else if (dot && compiler->rules->objects.items[object]->kind == OBJECT_COLLECTION) {
        reader_error(compiler->reader, place, "the collection \"%s\" has no member \"%s\"", word,
                     dot + 1);
    } else {
        report_no_property(compiler, place, word, of_object | of_element);
    }
    return NULL;
}

static const Term *parse_word(Parser *parser)
{
    Compiler *compiler = parser->compiler;
    Cursor start = *parser->cursor;
    char word[WORD_SIZE];
    if (!scan_word(parser->cursor, ".", word)) {
        scan_expected(compiler, &start, "a number or a name");
        return NULL;
    }
    if (text_is_digit(*word) || *word == '.') {
        int64_t number;
        if (*word == '.' || !parse_number(word, 1, true, &number)) {
            scan_expected(compiler, &start, "a whole number such as 500, 25k or 1.5M");
            return NULL;
        }
        return term_of_number(compiler, number);
    }
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0) {
        return term_of_number(compiler, *word == 't');
    }
    if (scan_symbol(parser->cursor, "(")) {
        return parse_call(parser, word, start.place);
    }
    return parse_name(compiler, word, start.place);
}

static const Term *parse_operand(Parser *parser)
{
    Compiler *compiler = parser->compiler;
    if (scan_symbol(parser->cursor, "-")) {
        Place place = parser->cursor->place;
        const Term *negated = parse_level(parser, LEVEL_PRODUCT + 1);
        return combine(compiler, OP_SUBTRACT, place, term_of_number(compiler, 0), negated);
    }
    if (!scan_symbol(parser->cursor, "(")) {
        return parse_word(parser);
    }
    const Term *inner = parse_level(parser, LEVEL_OR);
    if (inner && !scan_symbol(parser->cursor, ")")) {
        scan_expected(compiler, parser->cursor, "\")\"");
        return NULL;
    }
    return inner;
}

/* Takes an operator of this level or a tighter one, and returns its index; or else NONE. */
static int take_infix(Cursor *cursor, int level)
{
    for (int i = 0; i < COUNT_OF(infixes); i++) {
        bool is_word = infixes[i].level <= LEVEL_AND;
        if ((int)infixes[i].level >= level &&
            (is_word ? scan_keyword : scan_symbol)(cursor, infixes[i].symbol)) {
            return i;
        }
    }
    return NONE;
}

static const Term *parse_negation(Parser *parser)
{
    Term term = {.op = OP_NOT, .place = parser->cursor->place};
    term.operands[0] = parse_level(parser, LEVEL_NOT);
    return term.operands[0] ? keep_term(parser->compiler, term) : NULL;
}

static const Term *parse_level(Parser *parser, int level)
{
    if (++parser->nesting > MAX_NESTING) {
        scan_expected(parser->compiler, parser->cursor, "fewer brackets");
        return NULL;
    }
    bool negated = scan_keyword(parser->cursor, "not");
    const Term *left = negated ? parse_negation(parser) : parse_operand(parser);
    while (left) {
        scan_peek(parser->cursor);
        Place place = parser->cursor->place;
        int infix = take_infix(parser->cursor, level);
        if (infix == NONE) {
            break;
        }
        const Term *right = parse_level(parser, (int)infixes[infix].level + 1);
        left = combine(parser->compiler, infixes[infix].op, place, left, right);
    }
    parser->nesting--;
    return left;
}

const Term *scan_expression(Compiler *compiler, Cursor *cursor, bool in_action)
{
    const Term *term = parse_level(&(Parser){compiler, cursor, in_action}, LEVEL_OR);
    if (term && scan_peek(cursor) && strchr("=&", *cursor->at)) {
        scan_expected(compiler, cursor, *cursor->at == '=' ? "\"==\"" : "\"and\"");
        return NULL;
    }
    return term;
}

const Term *scan_time(Compiler *compiler, Cursor *cursor)
{
    Cursor ahead = *cursor;
    char word[WORD_SIZE];
    int64_t steps;
    bool is_number = scan_word(&ahead, ".", word) && text_is_digit(*word) &&
                     parse_number(word, STEPS_PER_SECOND, false, &steps);
    if (is_number && (!scan_peek(&ahead) || *ahead.at == ';')) {
        *cursor = ahead;
        return term_of_number(compiler, steps);
    }
    if (!is_number && (text_is_digit(*word) || *word == '.')) {
        scan_expected(compiler, cursor, "seconds without a unit, such as 2 or 0.5");
        return NULL;
    }
    const Term *seconds = scan_expression(compiler, cursor, true);
    return combine(compiler, OP_MULTIPLY, cursor->place, seconds,
                   term_of_number(compiler, STEPS_PER_SECOND));
}

bool compile_expression(Compiler *compiler, Expression *expression)
{
    const Node *source = expression->source;
    if (!source) {
        return true;
    }
    if (source->type != NODE_TEXT) {
        expression->term = term_of_number(compiler, (int64_t)source->number);
        return expression->term != NULL;
    }
    Cursor cursor = cursor_of(source);
    expression->term = scan_expression(compiler, &cursor, false);
    return expression->term &&
           (!scan_peek(&cursor) || scan_expected(compiler, &cursor, "an operator"));
}
