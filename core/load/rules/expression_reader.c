/* Parses expressions such as "cars >= 3 and not multiball" into trees of terms. */
#include "load/rules/compiler.h"

#include <string.h>

#define BIT(n) (1U << (n))
/* With its formulas spelt out. This bounds the time and the stack that evaluating one takes. */
#define MAX_TERMS 200
#define MAX_NESTING 24

typedef struct Parser {
    Compiler *compiler;
    Scanner *scanner;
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
} functions[] = {{"min", OP_MIN, 2},
                 {"max", OP_MAX, 2},
                 {"if", OP_IF, 3},
                 {"random", OP_RANDOM, 1},
                 {"made", OP_MADE, 1}};

static const char *const gauge_words[GAUGE_COUNT + 1] = {
    "score",     "ball",        "player",     "players",     "balls_in_play", "multiball",
    "ball_save", "extra_balls", "at_plunger", "left_button", "right_button",
};

static const char *const property_words[PROPERTY_COUNT] = {
    "", "left", "value", "points", "active", "balls", "position",
};

#define PROGRESS_PROPERTIES (BIT(PROPERTY_SELF) | BIT(PROPERTY_LEFT))
#define ELEMENT_PROPERTIES (BIT(PROPERTY_ACTIVE) | BIT(PROPERTY_BALLS) | BIT(PROPERTY_POSITION))

static const unsigned thing_properties[THING_KIND_COUNT] = {
    [THING_VARIABLE] = BIT(PROPERTY_SELF),
    [THING_FORMULA] = BIT(PROPERTY_SELF),
    [THING_SHOT] = BIT(PROPERTY_SELF),
    [THING_COUNTER] = PROGRESS_PROPERTIES,
    [THING_SET] = PROGRESS_PROPERTIES,
    [THING_SEQUENCE] = PROGRESS_PROPERTIES,
    [THING_TIMER] = PROGRESS_PROPERTIES | BIT(PROPERTY_VALUE),
    [THING_MODE] = PROGRESS_PROPERTIES | BIT(PROPERTY_VALUE) | BIT(PROPERTY_POINTS),
};

static const Term *keep_term(Compiler *compiler, Term term)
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

/* A set's name and a comma. */
static int parse_set(Parser *parser)
{
    Compiler *compiler = parser->compiler;
    scan_peek(parser->scanner);
    Scanner start = *parser->scanner;
    char word[WORD_SIZE];
    int set = scan_word(parser->scanner, "", word) ? find_thing(compiler, word) : NONE;
    if (set == NONE || compiler->rules->things.items[set]->kind != THING_SET ||
        !scan_symbol(parser->scanner, ",")) {
        scan_expected(compiler, &start, "the name of a set and a comma");
        return NONE;
    }
    return set;
}

static const Term *parse_call(Parser *parser, const char *word, Place place)
{
    Compiler *compiler = parser->compiler;
    Nearest nearest = {.word = word};
    int which = 0;
    for (; which < COUNT_OF(functions) && strcmp(functions[which].name, word) != 0; which++) {
        nearest_offer(&nearest, functions[which].name);
    }
    if (which == COUNT_OF(functions)) {
        reader_unknown(compiler->reader, place, "function", &nearest,
                       "there are min, max, if, random and made");
        return NULL;
    }
    if (functions[which].op == OP_RANDOM && !parser->in_action) {
        reader_error(compiler->reader, place, "expected random() only in an action");
        return NULL;
    }
    Term term = {.op = (int)functions[which].op, .place = place};
    if (term.op == OP_MADE && (term.subject = parse_set(parser)) == NONE) {
        return NULL;
    }
    for (int i = 0; i < functions[which].operands; i++) {
        term.operands[i] = parse_level(parser, LEVEL_OR);
        bool last = i + 1 == functions[which].operands;
        if (!term.operands[i]) {
            return NULL;
        }
        if (!scan_symbol(parser->scanner, last ? ")" : ",")) {
            scan_expected(compiler, parser->scanner, last ? "\")\"" : "a comma");
            return NULL;
        }
    }
    return keep_term(compiler, term);
}

/* A formula, goal or hurry-up value, which must have been compiled already. */
static bool is_ready(Compiler *compiler, const Thing *thing, Place place)
{
    bool waiting = (thing->value.source && !thing->value.term) ||
                   (thing->last_value.source && !thing->last_value.term);
    return !waiting ||
           reader_error(compiler->reader, place,
                        "expected \"%s\" to be declared before it is used here", thing->name);
}

static const Term *thing_term(Compiler *compiler, int index, int property, Place place)
{
    const Thing *thing = compiler->rules->things.items[index];
    Term term = {.op = OP_THING, .subject = index, .property = property, .place = place};
    bool needs_value = thing->kind == THING_FORMULA || property == PROPERTY_VALUE ||
                       (thing->kind == THING_COUNTER && property == PROPERTY_LEFT);
    if (needs_value) {
        if (!is_ready(compiler, thing, place)) {
            return NULL;
        }
        if (thing->kind == THING_FORMULA) {
            return thing->value.term;
        }
        term.cost = (thing->value.term ? thing->value.term->cost : 0) +
                    (thing->last_value.term ? thing->last_value.term->cost : 0);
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

/* Any device has all three properties, but only these tell an author anything. */
static unsigned telling_properties(const Element *element)
{
    unsigned commands = element->slot == NONE ? 0 : element_commands(element);
    bool holds_balls =
        (commands & BIT(COMMAND_FIRE)) && (element_events(element) & BIT(EVENT_EJECT));
    bool travels = element_traits(element)->travels;
    return (commands & BIT(COMMAND_ACTIVATE) ? BIT(PROPERTY_ACTIVE) : 0) |
           (holds_balls ? BIT(PROPERTY_BALLS) : 0) | (travels ? BIT(PROPERTY_POSITION) : 0);
}

static void report_no_element_value(Compiler *compiler, Place place, const Element *element)
{
    if (telling_properties(element)) {
        report_no_property(compiler, place, element->name, telling_properties(element));
        return;
    }
    reader_error(compiler->reader, place, "the %s \"%s\" has no value; %s",
                 element_type_name(element->type), element->name,
                 element->type == ELEMENT_LAMP ? "test the condition that lights it"
                 : element_events(element)
                     ? "hear it with \"on\", and remember it in a variable or a set"
                     : "it never changes");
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
    int thing = find_thing(compiler, word);
    unsigned of_thing =
        thing == NONE ? 0 : thing_properties[compiler->rules->things.items[thing]->kind];
    if (of_thing & BIT(property)) {
        return thing_term(compiler, thing, property, place);
    }
    int element = reader_find(compiler->reader, &element_names, word);
    bool is_device = element != NONE && compiler->table->elements.items[element].slot != NONE &&
                     compiler->table->elements.items[element].type != ELEMENT_LAMP;
    unsigned of_element = is_device ? ELEMENT_PROPERTIES : 0;
    if (of_element & BIT(property)) {
        return keep_term(compiler,
                         (Term){.op = OP_ELEMENT, .subject = element, .property = property});
    }
    for (int gauge = 0; gauge < GAUGE_COUNT && !dot; gauge++) {
        if (strcmp(gauge_words[gauge], word) == 0) {
            return keep_term(compiler, (Term){.op = OP_GAUGE, .subject = gauge});
        }
    }
    if (thing == NONE && element == NONE) {
        report_unknown(compiler, place, word,
                       (Wanted){~0U, true, gauge_words, "declare it under \"variables\""});
    } else if (thing == NONE) {
        report_no_element_value(compiler, place, &compiler->table->elements.items[element]);
    } else {
        report_no_property(compiler, place, word, of_thing | of_element);
    }
    return NULL;
}

static const Term *parse_word(Parser *parser)
{
    Compiler *compiler = parser->compiler;
    Scanner start = *parser->scanner;
    char word[WORD_SIZE];
    if (!scan_word(parser->scanner, ".", word)) {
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
    if (scan_symbol(parser->scanner, "(")) {
        return parse_call(parser, word, start.place);
    }
    return parse_name(compiler, word, start.place);
}

static const Term *parse_operand(Parser *parser)
{
    Compiler *compiler = parser->compiler;
    if (scan_symbol(parser->scanner, "-")) {
        Place place = parser->scanner->place;
        const Term *negated = parse_level(parser, LEVEL_PRODUCT + 1);
        return combine(compiler, OP_SUBTRACT, place, term_of_number(compiler, 0), negated);
    }
    if (!scan_symbol(parser->scanner, "(")) {
        return parse_word(parser);
    }
    const Term *inner = parse_level(parser, LEVEL_OR);
    if (inner && !scan_symbol(parser->scanner, ")")) {
        scan_expected(compiler, parser->scanner, "\")\"");
        return NULL;
    }
    return inner;
}

/* Takes an operator of this level or a tighter one, and returns its index; or else NONE. */
static int take_infix(Scanner *scanner, int level)
{
    for (int i = 0; i < COUNT_OF(infixes); i++) {
        bool is_word = infixes[i].level <= LEVEL_AND;
        if ((int)infixes[i].level >= level &&
            (is_word ? scan_keyword : scan_symbol)(scanner, infixes[i].symbol)) {
            return i;
        }
    }
    return NONE;
}

static const Term *parse_negation(Parser *parser)
{
    Term term = {.op = OP_NOT, .place = parser->scanner->place};
    term.operands[0] = parse_level(parser, LEVEL_NOT);
    return term.operands[0] ? keep_term(parser->compiler, term) : NULL;
}

static const Term *parse_level(Parser *parser, int level)
{
    if (++parser->nesting > MAX_NESTING) {
        scan_expected(parser->compiler, parser->scanner, "fewer brackets");
        return NULL;
    }
    bool negated = scan_keyword(parser->scanner, "not");
    const Term *left = negated ? parse_negation(parser) : parse_operand(parser);
    while (left) {
        scan_peek(parser->scanner);
        Place place = parser->scanner->place;
        int infix = take_infix(parser->scanner, level);
        if (infix == NONE) {
            break;
        }
        const Term *right = parse_level(parser, (int)infixes[infix].level + 1);
        left = combine(parser->compiler, infixes[infix].op, place, left, right);
    }
    parser->nesting--;
    return left;
}

const Term *scan_expression(Compiler *compiler, Scanner *scanner, bool in_action)
{
    const Term *term = parse_level(&(Parser){compiler, scanner, in_action}, LEVEL_OR);
    if (term && scan_peek(scanner) && strchr("=&", *scanner->at)) {
        scan_expected(compiler, scanner, *scanner->at == '=' ? "\"==\"" : "\"and\"");
        return NULL;
    }
    return term;
}

const Term *scan_time(Compiler *compiler, Scanner *scanner)
{
    Scanner ahead = *scanner;
    char word[WORD_SIZE];
    int64_t steps;
    bool is_number = scan_word(&ahead, ".", word) && text_is_digit(*word) &&
                     parse_number(word, STEPS_PER_SECOND, false, &steps);
    if (is_number && (!scan_peek(&ahead) || *ahead.at == ';')) {
        *scanner = ahead;
        return term_of_number(compiler, steps);
    }
    if (!is_number && (text_is_digit(*word) || *word == '.')) {
        scan_expected(compiler, scanner, "seconds without a unit, such as 2 or 0.5");
        return NULL;
    }
    const Term *seconds = scan_expression(compiler, scanner, true);
    return combine(compiler, OP_MULTIPLY, scanner->place, seconds,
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
    Scanner scanner = scanner_of(source);
    expression->term = scan_expression(compiler, &scanner, false);
    return expression->term &&
           (!scan_peek(&scanner) || scan_expected(compiler, &scanner, "an operator"));
}
