/* Hashes the compiled rules, without their texts, sounds, shows, lamps, meters, goals and records.
 *
 * Objects and modes are summed, so the order in which a table declares them does not count. That
 * order only breaks ties, and a saved game goes on correctly either way.
 */
#include "load/play_hash.h"

#include "base/maths.h"
#include "table/lasting.h"
#include "table/sound_bank.h"
#include "table/species.h"

typedef struct RuleHasher {
    const Table *table;
    const Rules *rules;
    uint64_t *triggers; /* by rule: the signals that it listens to */
    int *play_actions;  /* by action: how many, from there to the last, affect play */
    NamedIndices *waits;
} RuleHasher;

static uint64_t hash_all(const uint64_t *values, int count)
{
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        hash = hash_add(hash, values[i]);
    }
    return hash;
}

#define HASH_OF(...)                                                                               \
    hash_all((const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

uint64_t object_identity(const Rules *rules, int object)
{
    return object == NONE
               ? 0
               : hash_any_case(rules->objects.items[object]->name, object < BUILTIN_VARIABLE_COUNT);
}

uint64_t signal_identity(const Table *table, int signal)
{
    if (signal >= FIRST_ELEMENT_SIGNAL) {
        int element = signal_element(signal);
        return hash_add(element_identity(table, element), signal - element_signal(element, 0));
    }
    if (signal >= BUILTIN_SIGNAL_COUNT) {
        int object = (signal - BUILTIN_SIGNAL_COUNT) / OBJECT_SIGNAL_COUNT;
        return hash_add(object_identity(table->rules, object), signal - object_signal(object, 0));
    }
    return hash_add(0, signal);
}

static uint64_t hash_term(const RuleHasher *hasher, const Term *term)
{
    if (!term) {
        return 0;
    }
    bool of_object = term->op == OP_OBJECT || term->op == OP_MADE || term->op == OP_FOUND ||
                     term->op == OP_CHOOSE;
    uint64_t subject = of_object                ? object_identity(hasher->rules, term->subject)
                       : term->op == OP_ELEMENT ? element_identity(hasher->table, term->subject)
                                                : (uint64_t)term->subject;
    uint64_t hash = HASH_OF(term->op, subject, term->property, term->number);
    for (int i = 0; i < COUNT_OF(term->operands); i++) {
        hash = hash_add(hash, hash_term(hasher, term->operands[i]));
    }
    return hash;
}

static bool draws_random(const Term *term)
{
    return term &&
           (term->op == OP_RANDOM || term->op == OP_CHOOSE || draws_random(term->operands[0]) ||
            draws_random(term->operands[1]) || draws_random(term->operands[2]));
}

static bool is_jump(const Action *action)
{
    return action->verb == VERB_JUMP || action->verb == VERB_JUMP_UNLESS;
}

/* Jumps lead forward, so counting from the last action shows which jump over any that matter. */
static void count_play_actions(RuleHasher *hasher)
{
    int *counts = hasher->play_actions;
    for (int i = hasher->rules->actions.count - 1; i >= 0; i--) {
        const Action *action = &hasher->rules->actions.items[i];
        bool affects_play = is_jump(action)
                                ? counts[i + 1] > counts[action->index]
                                : !verb_presents(action->verb) && action->verb != VERB_END;
        counts[i] = counts[i + 1] + (affects_play || draws_random(action->value));
    }
}

static uint64_t hash_action(const RuleHasher *hasher, int index)
{
    const Action *action = &hasher->rules->actions.items[index];
    bool on_devices = (action->verb >= VERB_ACTIVATE && action->verb <= VERB_HOLD) ||
                      action->verb == VERB_TURN || action->verb == VERB_SWALLOW ||
                      action->verb == VERB_MORPH || action->verb == VERB_HEALTH;
    bool in_order = action->verb == VERB_ROTATE_LEFT || action->verb == VERB_ROTATE_RIGHT;
    uint64_t subjects = action->verb == VERB_HEALTH ? (uint64_t)action->index : 0;
    if (action->verb == VERB_MORPH) {
        subjects = hash_any_case(hasher->table->species.items[action->index].name, 0);
    }
    for (int i = 0; i < action->subjects.count; i++) {
        int subject = action->subjects.items[i];
        subjects +=
            hash_add(in_order ? i : 0, on_devices ? element_identity(hasher->table, subject)
                                                  : object_identity(hasher->rules, subject));
    }
    int skipped =
        is_jump(action) ? hasher->play_actions[index] - hasher->play_actions[action->index] : 0;
    return HASH_OF(action->verb, subjects, skipped, hash_term(hasher, action->value));
}

/* 0 if nothing in it affects play. Its waits get keys from where the script stands in the rules,
   not from what it does, so that they survive a change to their actions. */
static uint64_t hash_script(const RuleHasher *hasher, Script script, uint64_t place)
{
    const Action *actions = hasher->rules->actions.items;
    uint64_t hash = 0;
    for (int i = script.first; i != NONE && actions[i].verb != VERB_END; i++) {
        if (hasher->play_actions[i] > hasher->play_actions[i + 1]) {
            hash = hash_add(hash, hash_action(hasher, i));
        }
        if (actions[i].verb == VERB_WAIT) {
            place = hash_add(place, 0);
            hasher->waits->items[hasher->waits->count++] =
                (NamedIndex){(int16_t)(i + 1), (Key)(place & KEY_MASK)};
        }
    }
    return hash;
}

static uint64_t hash_aim(const RuleHasher *hasher, const Listener *listener)
{
    if (listener->detail == NONE) {
        return 0;
    }
    const Aim *aim = &hasher->rules->rules.items[listener->subject]->aims.items[listener->detail];
    return HASH_OF(aim->order, object_identity(hasher->rules, aim->object), aim->member);
}

/* Returns the hash of what objects listen to, and leaves that of each rule in the hasher. */
static uint64_t hash_listeners(RuleHasher *hasher)
{
    const Rules *rules = hasher->rules;
    uint64_t sum = 0;
    for (int signal = 0; signal < element_signal(hasher->table->elements.count, 0); signal++) {
        for (const Listener *listener = rules->listeners[signal]; listener;
             listener = listener->next) {
            if (listener_only_watches(listener)) {
                continue;
            }
            uint64_t heard = signal_identity(hasher->table, signal);
            if (listener->kind == LISTEN_RULE) {
                hasher->triggers[listener->subject] += hash_add(heard, hash_aim(hasher, listener));
                continue;
            }
            int object = listener->kind == LISTEN_SHOT
                             ? rules->shots.items[listener->subject].object
                             : listener->subject;
            sum += object == NONE ? 0
                                  : HASH_OF(heard, listener->kind, object_identity(rules, object),
                                            listener->detail);
        }
    }
    return sum;
}

static uint64_t hash_driven(const RuleHasher *hasher, Indices driven)
{
    uint64_t sum = 0;
    for (int i = 0; i < driven.count; i++) {
        sum +=
            element_identity(hasher->table, hasher->rules->driven.items[driven.items[i]].element);
    }
    return sum;
}

/* 0 for a rule that only lights, says or plays something. */
static uint64_t hash_rule(const RuleHasher *hasher, int index)
{
    const Rule *rule = hasher->rules->rules.items[index];
    uint64_t place =
        HASH_OF(object_identity(hasher->rules, rule->mode), hasher->triggers[index],
                hash_term(hasher, rule->condition.term), hash_term(hasher, rule->standing.term));
    uint64_t script = hash_script(hasher, rule->script, place);
    uint64_t otherwise = hash_script(hasher, rule->otherwise, ~place);
    if (!script && !otherwise && !rule->block &&
        rule->switch_on.count + rule->switch_off.count == 0) {
        return 0;
    }
    return HASH_OF(place, script, otherwise, rule->priority, rule->block,
                   hash_term(hasher, rule->pick.term), hash_driven(hasher, rule->switch_on),
                   hash_driven(hasher, rule->switch_off));
}

/* The rules of one mode are a list, so their order counts. */
static uint64_t hash_rules_by_mode(const RuleHasher *hasher)
{
    uint64_t by_mode[MAX_OBJECTS + 1] = {0};
    for (int i = 0; i < hasher->rules->rules.count; i++) {
        uint64_t *list = &by_mode[hasher->rules->rules.items[i]->mode + 1];
        uint64_t rule = hash_rule(hasher, i);
        *list = rule ? hash_add(*list, rule) : *list;
    }
    uint64_t sum = 0;
    for (int i = 0; i < COUNT_OF(by_mode); i++) {
        sum += by_mode[i];
    }
    return sum;
}

static uint64_t hash_object(const RuleHasher *hasher, int index)
{
    const RuleObject *object = hasher->rules->objects.items[index];
    uint64_t name = object_identity(hasher->rules, index);
    uint64_t hash =
        HASH_OF(name, object->kind, object_identity(hasher->rules, object->mode), object->per,
                object->restarts, object->start, object->most, object->steps, object->repeat,
                object->pauses, object->auto_start, object->lane_change, object->states.count,
                object->balls, roundi(object->ball_save * STEPS_PER_SECOND),
                hash_term(hasher, object->condition.term), hash_term(hasher, object->value.term),
                hash_term(hasher, object->last_value.term));
    for (int i = 0; i < object->holes.count; i++) {
        hash += element_identity(hasher->table, object->holes.items[i]);
    }
    for (int i = 0; i < object->choices.count; i++) {
        const Choice *choice = &object->choices.items[i];
        uint64_t script = hash_script(hasher, choice->script, hash_add(name, i));
        hash = HASH_OF(hash, script, choice->weight, hash_term(hasher, choice->condition.term));
    }
    return hash;
}

/* The order of the members counts, since rules know them by their numbers. */
static uint64_t hash_collections(const RuleHasher *hasher)
{
    const Lasting *lasting = rules_lasting(hasher->rules);
    uint64_t hash = 0;
    for (int i = 0; i < lasting->collectibles.count; i++) {
        const Collectible *member = lasting->collectibles.items[i];
        hash =
            HASH_OF(hash, member->key, member->rarity, hash_term(hasher, member->condition.term));
    }
    return hash;
}

/* What the game does for a table without being asked: points for switches, and raising banks. */
static uint64_t hash_defaults(const RuleHasher *hasher)
{
    const Rules *rules = hasher->rules;
    uint64_t sum = 0;
    for (int i = 0; i < hasher->table->elements.count; i++) {
        sum += rules->default_points[i] * element_identity(hasher->table, i);
    }
    for (int i = 0; i < rules->banks.count; i++) {
        uint64_t bank = 0;
        for (int target = 0; target < rules->banks.items[i].count; target++) {
            bank += element_identity(hasher->table, rules->banks.items[i].items[target]);
        }
        sum += hash_add(0, bank);
    }
    return HASH_OF(sum, rules->switch_points, rules->rules.count == 0);
}

/* Where rules use the beat, whatever chooses the tune also chooses the tempo. */
static uint64_t hash_tempos(const RuleHasher *hasher)
{
    const Rules *rules = hasher->rules;
    const SoundBank *bank = hasher->table->sound;
    uint64_t hash = HASH_OF(tune_tempo(bank, rules->music), roundi(rules->beat_window * 1000));
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = rules->rules.items[i];
        if (rule->music != NONE) {
            hash =
                HASH_OF(hash, tune_tempo(bank, rule->music), rule->priority,
                        object_identity(rules, rule->mode), hash_term(hasher, rule->standing.term));
        }
    }
    for (int i = 0; i < rules->mode_objects.count; i++) {
        const RuleObject *mode = rules->objects.items[rules->mode_objects.items[i]];
        if (mode->music != NONE) {
            hash += HASH_OF(tune_tempo(bank, mode->music), mode->priority,
                            object_identity(rules, rules->mode_objects.items[i]));
        }
    }
    return hash;
}

/* 0 for a table that uses nothing that release 1 lacked. */
static uint64_t hash_options(const RuleHasher *hasher)
{
    const Rules *rules = hasher->rules;
    return (rules->uses.beat ? hash_tempos(hasher) : 0) + rules->uses.action_button +
           2 * (rules->match_digits == 1) +
           (rules->uses.specials ? HASH_OF(rules->special.extra_balls, rules->special.points) : 0);
}

uint64_t hash_rules(Reader *reader, NamedIndices *waits)
{
    const Table *table = reader_table(reader);
    const Rules *rules = table->rules;
    size_t wait_count = 0;
    for (int i = 0; i < rules->actions.count; i++) {
        wait_count += rules->actions.items[i].verb == VERB_WAIT;
    }
    waits->items = reader_take(reader, wait_count + 1, sizeof *waits->items);
    RuleHasher hasher = {
        table, rules, reader_scratch(reader, (size_t)rules->rules.count + 1, sizeof(uint64_t)),
        reader_scratch(reader, (size_t)rules->actions.count + 1, sizeof(int)), waits};
    if (!waits->items || !hasher.triggers || !hasher.play_actions) {
        return 0;
    }
    count_play_actions(&hasher);
    uint64_t sum = hash_listeners(&hasher);
    sum += hash_rules_by_mode(&hasher);
    for (int i = BUILTIN_VARIABLE_COUNT; i < rules->objects.count; i++) {
        int kind = rules->objects.items[i]->kind;
        sum += kind == OBJECT_LIST || kind > OBJECT_MODE ? 0 : hash_object(&hasher, i);
    }
    sum += hash_collections(&hasher);
    sum += hash_options(&hasher);
    for (int i = 0; i < rules->bonus.count; i++) {
        const BonusItem *item = &rules->bonus.items[i];
        sum = HASH_OF(sum, hash_term(&hasher, item->count.term),
                      hash_term(&hasher, item->points.term));
    }
    return HASH_OF(sum, hash_defaults(&hasher), rules->balls, rules->match,
                   roundi(rules->ball_save * STEPS_PER_SECOND),
                   roundi(rules->grace * STEPS_PER_SECOND));
}
