/* Puts the rules in order of priority and compiles each. */
#include "load/rules/compiler.h"

typedef struct Aims {
    Aim items[MAX_NAMES];
    int count, orders;
} Aims;

static bool add_aims(Compiler *compiler, Triggers triggers, int object, Aims *aims)
{
    const Rules *rules = compiler->rules;
    const RuleObject *owner = object == NONE ? NULL : rules->objects.items[object];
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *trigger = &triggers.items[i];
        int shot = trigger_shot(compiler, trigger);
        if (shot == NONE) {
            return false;
        }
        if (aims->count == MAX_NAMES) {
            return reader_error(compiler->reader, trigger->place, "expected fewer shots in a rule");
        }
        int arrow = rules->shots.items[shot].lamp;
        int lamp = arrow == NONE ? NONE : compiler->table->elements.items[arrow].slot;
        if (owner && owner->lamps.count && (lamp == NONE || owner->kind == OBJECT_SET)) {
            lamp = owner->lamps.items[trigger->member];
        }
        if (lamp != NONE) {
            compiler->lamp_used[lamp] = true;
        }
        int order = aims->orders + trigger->member;
        aims->items[aims->count++] =
            (Aim){trigger->signal, shot, lamp, order, object, trigger->member};
    }
    aims->orders += owner ? owner->member_count : 1;
    return true;
}

static bool aim_at_name(Compiler *compiler, const ListedName *name, Aims *aims)
{
    const RuleObject *object =
        name->object == NONE ? NULL : compiler->rules->objects.items[name->object];
    if (object && (object->kind == OBJECT_SET || object->kind == OBJECT_SEQUENCE) &&
        !*name->suffix) {
        return add_aims(compiler, object->members, name->object, aims);
    }
    Trigger items[MAX_NAMES];
    Triggers triggers = {items, 0};
    return name_triggers(compiler, name, 0, &triggers) && add_aims(compiler, triggers, NONE, aims);
}

static bool compile_aims(Compiler *compiler, Rule *rule, int index)
{
    Aims aims = {.count = 0};
    if (!names_read(compiler, rule->shoot, suits_event)) {
        return false;
    }
    for (int i = 0; i < compiler->name_count; i++) {
        const ListedName *name = &compiler->names[i];
        aims.orders -= i > 0 && name->joined && name->entry == name[-1].entry;
        if (!aim_at_name(compiler, name, &aims)) {
            return false;
        }
    }
    rule->aims.items = compiler_keep(compiler, aims.items, aims.count, sizeof(Aim));
    rule->aims.count = rule->aims.items ? aims.count : 0;
    rule->aim_orders = aims.orders;
    bool good = rule->aims.items != NULL;
    for (int i = 0; i < aims.count && good && (rule->script.source || rule->block); i++) {
        good = add_listener(compiler, aims.items[i].signal, (Listener){LISTEN_RULE, index, i});
    }
    return good;
}

static bool compile_events(Compiler *compiler, const Rule *rule, int index)
{
    Triggers on;
    bool good = read_triggers(compiler, rule->on, GROUP_BY_ENTRY, false, &on);
    for (int i = 0; good && i < on.count; i++) {
        good = add_listener(compiler, on.items[i].signal, (Listener){LISTEN_RULE, index, NONE});
    }
    return good;
}

/* Leaves indices among the driven devices in out. */
static bool compile_driven(Compiler *compiler, const Node *names, Command command, Indices *out)
{
    if (!names) {
        return true;
    }
    if (!names_read(compiler, names, suits_command(command)) ||
        !names_as_devices(compiler, command, out)) {
        return false;
    }
    Rules *rules = compiler->rules;
    for (int i = 0; i < out->count; i++) {
        const Element *element = &compiler->table->elements.items[out->items[i]];
        int at = 0;
        while (at < rules->driven.count && rules->driven.items[at].element != out->items[i]) {
            at++;
        }
        rules->driven.count = maxi(rules->driven.count, at + 1);
        Driven *driven = &rules->driven.items[at];
        driven->element = out->items[i];
        *(command == COMMAND_ACTIVATE ? &driven->raised : &driven->lowered) = true;
        driven->otherwise = driven->raised && driven->lowered ? element->active : driven->lowered;
        compiler->device_raised[element->slot] = true;
        rules->is_driven[element->slot] = true;
        out->items[i] = at;
    }
    return true;
}

static bool compile_display(Compiler *compiler, Rule *rule)
{
    if (rule->goal_text) {
        Cursor cursor = cursor_of(rule->goal_text);
        rule->goal = scan_phrase(compiler, &cursor, false);
    }
    if (rule->show_name) {
        rule->show = find_show(compiler, rule->show_name->place, rule->show_name->text);
    }
    return (!rule->goal_text || rule->goal != NONE) && (!rule->show_name || rule->show != NONE);
}

static void allow_colour(Rules *rules, int slot, int colour)
{
    if (slot != NONE && !(rules->colours_of_lamps[slot] >> colour & 1)) {
        rules->colours_of_lamps[slot] |= (uint16_t)(1U << colour);
        rules->coloured_lamp_count++;
    }
}

/* Notes which lamps need baking in the rule's colour. */
static bool compile_colour(Compiler *compiler, Rule *rule)
{
    Rules *rules = compiler->rules;
    int index = 1;
    while (index <= MAX_LAMP_COLOURS && rules->lamp_colours[index] &&
           rules->lamp_colours[index] != rule->colour) {
        index++;
    }
    if (index > MAX_LAMP_COLOURS) {
        return reader_error(compiler->reader, rule->place,
                            "expected at most %d different colours in all rules", MAX_LAMP_COLOURS);
    }
    rules->lamp_colours[index] = rule->colour;
    rule->lamp_colour = index;
    for (int i = 0; i < rule->aims.count; i++) {
        allow_colour(rules, rule->aims.items[i].lamp, index);
    }
    for (int i = 0; i < rule->lamps.count; i++) {
        allow_colour(rules, rule->lamps.items[i], index);
    }
    return rules->coloured_lamp_count <= MAX_COLOURED_LAMPS ||
           reader_error(compiler->reader, rule->place,
                        "expected at most %d pairs of a lamp and a colour in all rules",
                        MAX_COLOURED_LAMPS);
}

static bool compile_rule(Compiler *compiler, Rule *rule, int index)
{
    compiler->mode = rule->mode;
    bool good = compile_expression(compiler, &rule->condition);
    good = compile_expression(compiler, &rule->standing) && good;
    good = compile_expression(compiler, &rule->pick) && good;
    good = compile_expression(compiler, &rule->count) && good;
    good = (!rule->on || compile_events(compiler, rule, index)) && good;
    good = (!rule->shoot || compile_aims(compiler, rule, index)) && good;
    good = (!rule->lamp_names || (names_read(compiler, rule->lamp_names, suits_lamp) &&
                                  names_as_lamps(compiler, &rule->lamps))) &&
           good;
    good = compile_driven(compiler, rule->activate, COMMAND_ACTIVATE, &rule->switch_on) && good;
    good =
        compile_driven(compiler, rule->deactivate, COMMAND_DEACTIVATE, &rule->switch_off) && good;
    good = compile_display(compiler, rule) && good;
    good = good && (!rule->colour || compile_colour(compiler, rule));
    good = compile_script(compiler, &rule->script) && good;
    return compile_script(compiler, &rule->otherwise) && good;
}

/* Inserts each after those of its own priority, so that ties keep the order of the file. */
static bool gather_rules(Compiler *compiler, Scope *scope, int priority)
{
    Rules *rules = compiler->rules;
    for (int i = 0; i < scope->rules.count; i++) {
        Rule *rule = &scope->rules.items[i];
        if (rules->rules.count == MAX_RULES) {
            return reader_error(compiler->reader, rule->place, "expected at most %d rules",
                                MAX_RULES);
        }
        rule->priority = rule->priority == NONE ? priority : rule->priority;
        int at = rules->rules.count++;
        for (; at > 0 && rules->rules.items[at - 1]->priority < rule->priority; at--) {
            rules->rules.items[at] = rules->rules.items[at - 1];
        }
        rules->rules.items[at] = rule;
    }
    return true;
}

bool compile_rules(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    bool good = gather_rules(compiler, &rules->scope, 0);
    for (int i = 0; i < rules->modes.count && good; i++) {
        Mode *mode = &rules->modes.items[i];
        good = gather_rules(compiler, &mode->scope, mode->object.priority);
    }
    for (int i = 0; i < rules->rules.count && !compiler_exhausted(compiler); i++) {
        Rule *rule = rules->rules.items[i];
        good = compile_rule(compiler, rule, i) && good;
        if (rule_is_standing(rule)) {
            rules->standing.items[rules->standing.count++] = i;
        }
    }
    return good;
}
