/* What a table gets without asking: shots, points for every switch, drop banks that rise again. */
#include "load/rules/compiler.h"

#include "table/lamp_spec.h"

/* Half the limit, which leaves room for those that rules aim at. */
#define MAX_DEFAULT_SHOTS (MAX_SHOTS / 2)

bool add_default_shots(Compiler *compiler)
{
    const Table *table = compiler->table;
    Rules *rules = compiler->rules;
    if (rules->shots.count > 0) {
        return true;
    }
    for (int i = 0; i < table->elements.count && rules->shots.count < MAX_DEFAULT_SHOTS; i++) {
        const Element *element = &table->elements.items[i];
        DefaultShot rank = element_traits(element)->shot;
        EventType event = element_usual_event(element);
        if (!*element->name || rank == SHOT_NONE || event == EVENT_TYPE_COUNT) {
            continue;
        }
        Trigger trigger = {element_signal(i, event), .shot = NONE, .place = element->place};
        int shot = trigger_shot(compiler, &trigger);
        if (shot == NONE) {
            return false;
        }
        rules->shots.items[shot].major = rank == SHOT_MAJOR;
    }
    return true;
}

static bool has_own_rule(const Rules *rules, int signal)
{
    for (const Listener *listener = rules->listeners[signal]; listener; listener = listener->next) {
        const Rule *rule =
            listener->kind == LISTEN_RULE ? rules->rules.items[listener->subject] : NULL;
        if (rule && rule->mode == NONE && rule->on && !rule->condition.term &&
            !rule->standing.term) {
            return true;
        }
    }
    return false;
}

static bool add_default_points(Compiler *compiler)
{
    const Table *table = compiler->table;
    Rules *rules = compiler->rules;
    rules->default_points = reader_take(compiler->reader, (size_t)table->elements.count + 1, 1);
    for (int i = 0; i < table->elements.count && rules->default_points; i++) {
        const Element *element = &table->elements.items[i];
        EventType event = element_usual_event(element);
        if (event != EVENT_TYPE_COUNT && !has_own_rule(rules, element_signal(i, event))) {
            rules->default_points[i] = element_traits(element)->worth;
        }
    }
    return rules->default_points != NULL;
}

/* Moves a drop target into the bank, unless a rule or an earlier bank raises it. */
static void claim_target(Compiler *compiler, int element, Indices *bank)
{
    const Element *target = &compiler->table->elements.items[element];
    if (target->type == ELEMENT_DROP_TARGET && target->active &&
        !compiler->device_raised[target->slot]) {
        compiler->device_raised[target->slot] = true;
        bank->items[bank->count++] = element;
    }
}

static bool add_bank(Compiler *compiler, Indices bank)
{
    if (bank.count == 0) {
        return true;
    }
    bank.items = compiler_keep(compiler, bank.items, bank.count, sizeof(int));
    compiler->rules->banks.items[compiler->rules->banks.count++] = bank;
    return bank.items != NULL;
}

/* The targets of each set are one bank, and all that remain are another. */
static bool add_banks(Compiler *compiler)
{
    const Rules *rules = compiler->rules;
    int targets[MAX_DEVICES];
    for (int i = 0; i < rules->objects.count; i++) {
        const RuleObject *object = rules->objects.items[i];
        Indices bank = {targets, 0};
        for (int m = 0; m < object->members.count && object->kind == OBJECT_SET; m++) {
            int signal = object->members.items[m].signal;
            if (signal >= FIRST_ELEMENT_SIGNAL) {
                claim_target(compiler, signal_element(signal), &bank);
            }
        }
        if (!add_bank(compiler, bank)) {
            return false;
        }
    }
    Indices rest = {targets, 0};
    for (int i = 0; i < compiler->table->devices.count; i++) {
        claim_target(compiler, compiler->table->devices.items[i], &rest);
    }
    return add_bank(compiler, rest);
}

/* A lamp that the rules never mention stays lit, as general illumination. */
static void light_spare_lamps(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    for (int i = 0; i < rules->shots.count; i++) {
        const Shot *shot = &rules->shots.items[i];
        if (shot->lamp != NONE && shot->object != NONE) {
            compiler->lamp_used[compiler->table->elements.items[shot->lamp].slot] = true;
        }
    }
    for (int slot = 0; slot < compiler->table->lamps.count; slot++) {
        const Element *lamp = &compiler->table->elements.items[compiler->table->lamps.items[slot]];
        bool has_a_job = compiler->lamp_used[slot] || lamp->lamp_spec->follows != NONE;
        rules->resting_styles[slot] = has_a_job ? LIGHT_OFF : LIGHT_LIT;
    }
}

bool add_defaults(Compiler *compiler)
{
    light_spare_lamps(compiler);
    return add_default_points(compiler) && add_banks(compiler);
}
