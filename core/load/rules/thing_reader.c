/* Gives every declared variable, shot, set, timer and mode its cells and its listeners. */
#include "load/rules/compiler.h"

#include <string.h>

const NameSpace thing_names = {"name", true};

static const Thing own_variables[OWN_VARIABLE_COUNT] = {
    [OWN_BONUS] = {"bonus", .most = INT64_MAX},
    [OWN_MULTIPLIER] = {"multiplier", .start = 1, .most = MOST_MULTIPLIER},
    [OWN_SCORING] = {"scoring", .start = 1, .most = MOST_MULTIPLIER},
    [OWN_POINTS] = {"points"},
    [OWN_SWITCHES] = {"switches"},
};

/* How many cells each kind needs, and for how long it keeps them unless the table says. */
static const struct {
    int size;
    Per per;
} storage[THING_KIND_COUNT] = {
    [THING_VARIABLE] = {1, PER_PLAYER}, [THING_SHOT] = {3, PER_BALL},
    [THING_COUNTER] = {1, PER_PLAYER},  [THING_SET] = {1, PER_BALL},
    [THING_SEQUENCE] = {3, PER_BALL},   [THING_TIMER] = {2, PER_BALL},
    [THING_AWARD] = {2, PER_PLAYER},    [THING_MODE] = {3, PER_BALL},
};

static bool give_cells(Compiler *compiler, Thing *thing)
{
    Rules *rules = compiler->rules;
    thing->restarts = thing->mode != NONE && thing->per == PER_UNSAID;
    if (thing->per == PER_UNSAID) {
        thing->per =
            thing->restarts ? rules->things.items[thing->mode]->per : (int)storage[thing->kind].per;
    }
    bool one_switch = thing->kind == THING_SHOT && !thing->of;
    thing->size = one_switch ? 1 : storage[thing->kind].size;
    thing->cell = rules->cell_count;
    rules->cell_count += thing->size * (thing->per == PER_PLAYER ? OUTLANE_MAX_PLAYERS : 1);
    return rules->cell_count <= MAX_CELLS ||
           reader_error(compiler->reader, thing->place,
                        "expected the rules to remember at most %d numbers; whatever is kept per "
                        "player counts four times",
                        MAX_CELLS);
}

static bool declare_thing(Compiler *compiler, Thing *thing, ThingKind kind, int mode)
{
    Rules *rules = compiler->rules;
    int index = rules->things.count;
    if (index == MAX_THINGS) {
        return reader_error(compiler->reader, thing->place,
                            "expected at most %d names in the rules", MAX_THINGS);
    }
    thing->kind = (int)kind;
    thing->mode = mode;
    thing->steps = roundi(thing->seconds * STEPS_PER_SECOND);
    rules->things.items[rules->things.count++] = thing;
    if (index < OWN_VARIABLE_COUNT) {
        return give_cells(compiler, thing);
    }
    if (find_thing(compiler, thing->name) != NONE) {
        return reader_error(compiler->reader, thing->place,
                            "expected a new name: the game keeps \"%s\" itself", thing->name);
    }
    if (text_is_digit(*thing->name)) {
        return reader_error(compiler->reader, thing->place,
                            "expected a name that does not start with a digit");
    }
    return reader_declare(compiler->reader, thing->place, &thing_names, thing->name, index) &&
           give_cells(compiler, thing);
}

static bool declare_scope(Compiler *compiler, Scope *scope, int mode)
{
    for (int kind = 0; kind < THING_MODE; kind++) {
        for (int i = 0; i < scope->things[kind].count; i++) {
            if (!declare_thing(compiler, &scope->things[kind].items[i], (ThingKind)kind, mode)) {
                return false;
            }
        }
    }
    for (int i = 0; i < scope->rules.count; i++) {
        scope->rules.items[i].mode = mode;
    }
    return true;
}

bool declare_things(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    Thing *own = compiler_keep(compiler, own_variables, OWN_VARIABLE_COUNT, sizeof(Thing));
    if (!own) {
        return false;
    }
    for (int i = 0; i < OWN_VARIABLE_COUNT; i++) {
        declare_thing(compiler, &own[i], THING_VARIABLE, NONE);
    }
    bool good = declare_scope(compiler, &rules->scope, NONE);
    for (int i = 0; i < rules->modes.count && good; i++) {
        Mode *mode = &rules->modes.items[i];
        int index = rules->things.count;
        good = declare_thing(compiler, &mode->thing, THING_MODE, NONE) &&
               declare_scope(compiler, &mode->scope, index);
    }
    return good;
}

static bool listen_to_all(Compiler *compiler, Triggers triggers, ListenerKind kind, int subject)
{
    for (int i = 0; i < triggers.count; i++) {
        int member = kind == LISTEN_MEMBER ? triggers.items[i].member : 0;
        Listener listener = {(int)kind, subject, member};
        if (!add_listener(compiler, triggers.items[i].signal, listener)) {
            return false;
        }
    }
    return true;
}

static bool compile_members(Compiler *compiler, Thing *thing, int index)
{
    Grouping grouping = thing->kind == THING_SET ? GROUP_BY_NAME : GROUP_BY_ENTRY;
    bool of_shot = thing->kind == THING_SHOT;
    if (!read_triggers(compiler, thing->of, grouping, of_shot, &thing->members)) {
        return false;
    }
    thing->member_count = thing->members.items[thing->members.count - 1].member + 1;
    if (thing->member_count > MAX_MEMBERS) {
        return reader_error(compiler->reader, thing->of->place, "expected at most %d members",
                            MAX_MEMBERS);
    }
    Triggers cancel = {0};
    if (thing->cancel && !read_triggers(compiler, thing->cancel, grouping, of_shot, &cancel)) {
        return false;
    }
    return listen_to_all(compiler, cancel, LISTEN_CANCEL, index) &&
           listen_to_all(compiler, thing->members, LISTEN_MEMBER, index);
}

/* A shot through several switches is a sequence, and is made when that ends. */
static bool compile_route(Compiler *compiler, Thing *thing, int index, Shot *shot)
{
    if (thing->on) {
        return reader_error(compiler->reader, thing->on->place,
                            "expected either \"on\" or \"through\", not both");
    }
    if (!compile_members(compiler, thing, index)) {
        return false;
    }
    shot->ends = thing->members;
    while (shot->ends.items->member < thing->member_count - 1) {
        shot->ends.items++;
        shot->ends.count--;
    }
    Trigger made = {thing_signal(index, ON_MADE), .shot = thing->shot, .place = thing->place};
    thing->made = (Triggers){compiler_keep(compiler, &made, 1, sizeof made), 1};
    return thing->made.items != NULL;
}

static bool find_shot_lamp(Compiler *compiler, const Thing *thing, Shot *shot)
{
    Indices slots;
    if (!thing->lamp_names) {
        shot->lamp = find_arrow(compiler, thing->name);
    } else if (names_read(compiler, thing->lamp_names, suits_lamp) &&
               names_as_lamps(compiler, &slots)) {
        shot->lamp = compiler->table->lamps.items[slots.items[0]];
        return slots.count == 1 ||
               reader_error(compiler->reader, thing->lamp_names->place, "expected one lamp");
    }
    return !thing->lamp_names;
}

static bool compile_shot(Compiler *compiler, Thing *thing, int index)
{
    Shot *shot = &compiler->rules->shots.items[thing->shot];
    /* Declaring a shot is use enough: cameras and playtests look at it. */
    find_thing(compiler, thing->name);
    Node namesake = {NODE_TEXT, .text = thing->name, .place = thing->place};
    const Node *on = thing->on ? thing->on : &namesake;
    if (thing->of ? !compile_route(compiler, thing, index, shot)
                  : !read_triggers(compiler, on, GROUP_BY_ENTRY, true, &thing->made)) {
        return false;
    }
    shot->ends = thing->of ? shot->ends : thing->made;
    return find_shot_lamp(compiler, thing, shot) &&
           listen_to_all(compiler, thing->made, LISTEN_SHOT, thing->shot);
}

static bool compile_progress_lamps(Compiler *compiler, Thing *thing)
{
    if (!thing->lamp_names) {
        return true;
    }
    if (!names_read(compiler, thing->lamp_names, suits_lamp) ||
        !names_as_lamps(compiler, &thing->lamps)) {
        return false;
    }
    return thing->kind == THING_COUNTER || thing->lamps.count == thing->member_count ||
           reader_error(compiler->reader, thing->lamp_names->place,
                        "expected %d lamps, one for each member, not %d", thing->member_count,
                        thing->lamps.count);
}

static bool compile_counter(Compiler *compiler, Thing *thing, int index)
{
    Triggers on = {0};
    if (thing->on && !read_triggers(compiler, thing->on, GROUP_BY_ENTRY, false, &on)) {
        return false;
    }
    for (int i = 0; i < on.count; i++) {
        on.items[i].member = 0;
    }
    return listen_to_all(compiler, on, LISTEN_MEMBER, index);
}

static bool compile_values(Compiler *compiler, Thing *thing, int index)
{
    (void)index;
    return compile_expression(compiler, &thing->value) &&
           compile_expression(compiler, &thing->last_value);
}

static bool compile_if_shot(Compiler *compiler, Thing *thing, int index)
{
    return thing->kind != THING_SHOT || compile_shot(compiler, thing, index);
}

static bool compile_rest(Compiler *compiler, Thing *thing, int index)
{
    bool good = compile_expression(compiler, &thing->condition);
    if (thing->kind == THING_COUNTER) {
        good = compile_counter(compiler, thing, index) && compile_progress_lamps(compiler, thing) &&
               good;
    } else if (thing->kind == THING_SET || thing->kind == THING_SEQUENCE) {
        good = compile_members(compiler, thing, index) && compile_progress_lamps(compiler, thing) &&
               good;
    }
    if (thing->lamps.count || thing->auto_start) {
        find_thing(compiler, thing->name);
    }
    return good;
}

static bool for_each_thing(Compiler *compiler, bool (*compile)(Compiler *, Thing *, int))
{
    bool good = true;
    for (int i = 0; i < compiler->rules->things.count && !compiler_exhausted(compiler); i++) {
        Thing *thing = compiler->rules->things.items[i];
        compiler->mode = thing->mode;
        good = compile(compiler, thing, i) && good;
    }
    return good;
}

static bool number_shot(Compiler *compiler, Thing *thing, int index)
{
    Rules *rules = compiler->rules;
    if (thing->kind != THING_SHOT) {
        return true;
    }
    if (rules->shots.count == MAX_SHOTS) {
        return reader_error(compiler->reader, thing->place, "expected at most %d shots", MAX_SHOTS);
    }
    thing->shot = rules->shots.count++;
    rules->shots.items[thing->shot] = (Shot){thing->name, thing->major, NONE, index};
    return true;
}

bool compile_things(Compiler *compiler)
{
    return for_each_thing(compiler, number_shot) && for_each_thing(compiler, compile_if_shot) &&
           add_default_shots(compiler) && for_each_thing(compiler, compile_values) &&
           for_each_thing(compiler, compile_rest);
}
