/* Compiles goals, medals, records and collections. */
#include "load/rules/compiler.h"

#include <string.h>

#include "base/hash.h"

/* The keys that have been given out in one list. */
typedef struct Keys {
    LastingKey items[MAX_COLLECTIBLES];
    int count;
} Keys;

/* Stored progress depends on the exact value. */
static bool give_key(Compiler *compiler, Keys *keys, const char *name, uint64_t seed, Place place)
{
    LastingKey key = (LastingKey)(hash_any_case(name, seed) & LASTING_KEY_MASK);
    for (int i = 0; i < keys->count; i++) {
        if (keys->items[i] == key) {
            return reader_error(compiler->reader, place,
                                "expected another name: by chance, \"%s\" would be stored as an "
                                "earlier one is",
                                name);
        }
    }
    keys->items[keys->count++] = key;
    return true;
}

static bool list_members(Compiler *compiler, Collection *collection, Keys *keys)
{
    Lasting *lasting = compiler->lasting;
    collection->first = lasting->collectibles.count;
    if (collection->members.count == 0 ||
        collection->first + collection->members.count > MAX_COLLECTIBLES) {
        return reader_error(compiler->reader, collection->object.place,
                            "expected some members, and at most %d in all the collections",
                            MAX_COLLECTIBLES);
    }
    for (int i = 0; i < collection->members.count; i++) {
        Collectible *member = &collection->members.items[i];
        if (!give_key(compiler, keys, member->name, 0, member->place)) {
            return false;
        }
        member->key = keys->items[keys->count - 1];
        lasting->collectibles.items[lasting->collectibles.count++] = member;
    }
    return true;
}

bool prepare_lasting(Compiler *compiler)
{
    Lasting *lasting = compiler->lasting;
    Keys goals = {0};
    Keys records = {0};
    Keys members = {0};
    lasting->collectibles.items =
        reader_take(compiler->reader, MAX_COLLECTIBLES, sizeof(Collectible *));
    bool good = lasting->collectibles.items != NULL;
    for (int i = 0; i < lasting->goals.count && good; i++) {
        Goal *goal = &lasting->goals.items[i];
        good = give_key(compiler, &goals, goal->name, 0, goal->place);
        goal->key = goals.items[i];
    }
    for (int i = 0; i < lasting->records.count && good; i++) {
        const RuleObject *record = &lasting->records.items[i].object;
        bool is_best = record->value.source != NULL;
        good = give_key(compiler, &records, record->name, is_best, record->place);
        lasting->records.items[i].key = records.items[i];
    }
    for (int i = 0; i < lasting->collections.count && good; i++) {
        good = list_members(compiler, &lasting->collections.items[i], &members);
    }
    return good;
}

int find_collectible(const RuleObject *object, const char *word)
{
    int count = object->kind == OBJECT_COLLECTION ? collection_of(object)->members.count : 0;
    for (int i = 0; i < count; i++) {
        if (strcmp(collection_of(object)->members.items[i].name, word) == 0) {
            return i;
        }
    }
    return NONE;
}

/* Returns 0 after an error. */
static int64_t compile_number(Compiler *compiler, Expression *number, int64_t least, int64_t most)
{
    if (!compile_expression(compiler, number)) {
        return 0;
    }
    if (number->term->op == OP_NUMBER && number->term->number >= least &&
        number->term->number <= most) {
        return number->term->number;
    }
    char from[TEXT_SCORE_SIZE];
    char to[TEXT_SCORE_SIZE];
    reader_error(compiler->reader, number->source->place, "expected a plain number from %s to %s",
                 text_score(from, least), text_score(to, most));
    return 0;
}

static bool reads_history(const Rules *rules, const Term *term)
{
    return term &&
           (term->op == OP_FOUND ||
            (term->op == OP_OBJECT && rules->objects.items[term->subject]->kind >= OBJECT_RECORD) ||
            reads_history(rules, term->operands[0]) || reads_history(rules, term->operands[1]) ||
            reads_history(rules, term->operands[2]));
}

static bool hears_history(const Compiler *compiler, int goal)
{
    const Rules *rules = compiler->rules;
    int first = rules->objects.count - compiler->lasting->collections.count;
    for (int signal = object_signal(first, 0); signal < object_signal(rules->objects.count, 0);
         signal++) {
        for (const Listener *listener = rules->listeners[signal]; listener;
             listener = listener->next) {
            if (listener->kind == LISTEN_GOAL && listener->subject == goal) {
                return true;
            }
        }
    }
    return false;
}

static void find_readers_of_history(Compiler *compiler)
{
    const Rules *rules = compiler->rules;
    Lasting *lasting = compiler->lasting;
    for (int i = 0; i < lasting->goals.count; i++) {
        const Goal *goal = &lasting->goals.items[i];
        bool reads = reads_history(rules, goal->value.term) ||
                     reads_history(rules, goal->condition.term) || hears_history(compiler, i);
        lasting->goals_of_history |= (uint32_t)reads << i;
    }
    for (int i = 0; i < lasting->records.count; i++) {
        const Term *best = lasting->records.items[i].object.value.term;
        lasting->records_of_history |= (uint32_t)reads_history(rules, best) << i;
    }
}

static bool watch_events(Compiler *compiler, const Node *on, Listener listener)
{
    Triggers triggers = {0};
    bool good = !on || read_triggers(compiler, on, GROUP_BY_ENTRY, false, &triggers);
    for (int i = 0; good && i < triggers.count; i++) {
        good = add_listener(compiler, triggers.items[i].signal, listener);
    }
    return good;
}

static bool compile_goal(Compiler *compiler, Goal *goal, int index)
{
    bool good = compile_expression(compiler, &goal->condition);
    good = compile_expression(compiler, &goal->value) && good;
    good = watch_events(compiler, goal->on, (Listener){LISTEN_GOAL, index}) && good;
    int most = goal->value.source ? MOST_GOAL_VALUE : MOST_GOAL_COUNT;
    goal->to = goal->target.source ? (int)compile_number(compiler, &goal->target, 1, most) : 1;

    char title[MAX_TITLE_BYTES + 1];
    char text[MAX_PHRASE_BYTES + 1];
    title_in_capitals(title, goal->title);
    text_format(text, sizeof text, "GOAL MET%c%s", MARK_DETAIL, title);
    goal->phrase = add_phrase(compiler, goal->place, (Phrase){text});
    return good && goal->to > 0 && goal->phrase != NONE;
}

static bool compile_medals(Compiler *compiler)
{
    static const char *const texts[MEDAL_COUNT] = {"", "BRONZE MEDAL", "SILVER MEDAL",
                                                   "GOLD MEDAL"};
    const int64_t most = 1000000000000000000;
    Lasting *lasting = compiler->lasting;
    for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT && lasting->medal_scores[medal].source;
         medal++) {
        Expression *score = &lasting->medal_scores[medal];
        lasting->medals[medal] =
            compile_number(compiler, score, lasting->medals[medal - 1] + 1, most);
        lasting->medal_phrases[medal] =
            add_phrase(compiler, score->source->place, (Phrase){texts[medal]});
        if (lasting->medals[medal] == 0 || lasting->medal_phrases[medal] == NONE) {
            return false;
        }
    }
    return true;
}

/* Players see what has a title, so it is in use even if no rule reads it. */
static void mark_if_shown(Compiler *compiler, const RuleObject *object)
{
    if (*object->title) {
        find_object(compiler, object->name);
    }
}

bool compile_lasting(Compiler *compiler)
{
    Lasting *lasting = compiler->lasting;
    compiler->mode = NONE;
    bool good = compile_medals(compiler);
    for (int i = 0; i < lasting->goals.count && !compiler_exhausted(compiler); i++) {
        good = compile_goal(compiler, &lasting->goals.items[i], i) && good;
    }
    for (int i = 0; i < lasting->records.count && !compiler_exhausted(compiler); i++) {
        const RuleObject *record = &lasting->records.items[i].object;
        mark_if_shown(compiler, record);
        good = watch_events(compiler, record->on, (Listener){LISTEN_TOTAL, i}) && good;
    }
    for (int i = 0; i < lasting->collections.count && !compiler_exhausted(compiler); i++) {
        Collection *collection = &lasting->collections.items[i];
        mark_if_shown(compiler, &collection->object);
        for (int member = 0; member < collection->members.count; member++) {
            good =
                compile_expression(compiler, &collection->members.items[member].condition) && good;
        }
    }
    find_readers_of_history(compiler);
    return good;
}
