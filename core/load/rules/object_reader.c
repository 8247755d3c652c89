/* Gives every declared variable, shot, set, timer and mode its cells and its listeners. */
#include "load/rules/compiler.h"

#include <string.h>

const NameSpace object_names = {"name", true};

static const RuleObject builtin_variables[BUILTIN_VARIABLE_COUNT] = {
    [VARIABLE_BONUS] = {"bonus", .most = INT64_MAX},
    [VARIABLE_MULTIPLIER] = {"multiplier", .start = 1, .most = MOST_MULTIPLIER},
    [VARIABLE_SCORING] = {"scoring", .start = 1, .most = MOST_MULTIPLIER},
    [VARIABLE_POINTS] = {"points"},
    [VARIABLE_SWITCHES] = {"switches"},
};

/* How many cells each kind needs, and for how long it keeps them unless the table says. */
static const struct {
    int size;
    Per per;
} storage[OBJECT_KIND_COUNT] = {
    [OBJECT_VARIABLE] = {1, PER_PLAYER}, [OBJECT_SHOT] = {3, PER_BALL},
    [OBJECT_COUNTER] = {1, PER_PLAYER},  [OBJECT_SET] = {1, PER_BALL},
    [OBJECT_SEQUENCE] = {3, PER_BALL},   [OBJECT_TIMER] = {2, PER_BALL},
    [OBJECT_AWARD] = {2, PER_PLAYER},    [OBJECT_MODE] = {3, PER_BALL},
};

static bool give_cells(Compiler *compiler, RuleObject *object)
{
    Rules *rules = compiler->rules;
    object->restarts = object->mode != NONE && object->per == PER_UNSAID;
    if (object->per == PER_UNSAID) {
        object->per = object->restarts ? rules->objects.items[object->mode]->per
                                       : (int)storage[object->kind].per;
    }
    bool one_switch = object->kind == OBJECT_SHOT && !object->of;
    object->size = one_switch ? 1 : storage[object->kind].size;
    object->cell = rules->cell_count;
    rules->cell_count += object->size * (object->per == PER_PLAYER ? OUTLANE_MAX_PLAYERS : 1);
    return rules->cell_count <= BUILTIN_VARIABLE_COUNT + MAX_TABLE_CELLS ||
           reader_error(compiler->reader, object->place,
                        "expected the rules to remember at most %d numbers; whatever is kept per "
                        "player counts four times",
                        RELEASE_1_VARIABLES + MAX_TABLE_CELLS);
}

static bool declare_object(Compiler *compiler, RuleObject *object, ObjectKind kind, int mode)
{
    Rules *rules = compiler->rules;
    int index = rules->objects.count;
    if (index == BUILTIN_VARIABLE_COUNT + MAX_TABLE_OBJECTS) {
        return reader_error(compiler->reader, object->place,
                            "expected at most %d names in the rules",
                            RELEASE_1_VARIABLES + MAX_TABLE_OBJECTS);
    }
    object->kind = (int)kind;
    object->mode = mode;
    object->steps = roundi(object->seconds * STEPS_PER_SECOND);
    rules->objects.items[rules->objects.count++] = object;
    if (index < BUILTIN_VARIABLE_COUNT) {
        return give_cells(compiler, object);
    }
    int existing = find_object(compiler, object->name);
    if (existing != NONE &&
        (existing < RELEASE_1_VARIABLES || existing >= BUILTIN_VARIABLE_COUNT)) {
        return reader_error(compiler->reader, object->place,
                            "expected a new name: the game keeps \"%s\" itself", object->name);
    }
    if (text_is_digit(*object->name)) {
        return reader_error(compiler->reader, object->place,
                            "expected a name that does not start with a digit");
    }
    return reader_declare(compiler->reader, object->place, &object_names, object->name, index) &&
           give_cells(compiler, object);
}

static bool declare_scope(Compiler *compiler, Scope *scope, int mode)
{
    for (int kind = 0; kind < OBJECT_MODE; kind++) {
        for (int i = 0; i < scope->objects[kind].count; i++) {
            if (!declare_object(compiler, &scope->objects[kind].items[i], (ObjectKind)kind, mode)) {
                return false;
            }
        }
    }
    for (int i = 0; i < scope->rules.count; i++) {
        scope->rules.items[i].mode = mode;
    }
    return true;
}

bool declare_objects(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    RuleObject *builtin =
        compiler_keep(compiler, builtin_variables, BUILTIN_VARIABLE_COUNT, sizeof(RuleObject));
    if (!builtin) {
        return false;
    }
    for (int i = 0; i < BUILTIN_VARIABLE_COUNT; i++) {
        declare_object(compiler, &builtin[i], OBJECT_VARIABLE, NONE);
    }
    bool good = declare_scope(compiler, &rules->scope, NONE);
    for (int i = 0; i < rules->modes.count && good; i++) {
        Mode *mode = &rules->modes.items[i];
        int index = rules->objects.count;
        good = declare_object(compiler, &mode->object, OBJECT_MODE, NONE) &&
               declare_scope(compiler, &mode->scope, index);
    }
    Lasting *lasting = compiler->lasting;
    for (int i = 0; i < lasting->records.count && good; i++) {
        good = declare_object(compiler, &lasting->records.items[i].object, OBJECT_RECORD, NONE);
    }
    for (int i = 0; i < lasting->collections.count && good; i++) {
        RuleObject *collection = &lasting->collections.items[i].object;
        good = declare_object(compiler, collection, OBJECT_COLLECTION, NONE);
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

static bool compile_members(Compiler *compiler, RuleObject *object, int index)
{
    Grouping grouping = object->kind == OBJECT_SET ? GROUP_BY_NAME : GROUP_BY_ENTRY;
    bool of_shot = object->kind == OBJECT_SHOT;
    if (!read_triggers(compiler, object->of, grouping, of_shot, &object->members)) {
        return false;
    }
    object->member_count = object->members.items[object->members.count - 1].member + 1;
    if (object->member_count > MAX_MEMBERS) {
        return reader_error(compiler->reader, object->of->place, "expected at most %d members",
                            MAX_MEMBERS);
    }
    Triggers cancel = {0};
    if (object->cancel && !read_triggers(compiler, object->cancel, grouping, of_shot, &cancel)) {
        return false;
    }
    return listen_to_all(compiler, cancel, LISTEN_CANCEL, index) &&
           listen_to_all(compiler, object->members, LISTEN_MEMBER, index);
}

/* A shot through several switches is a sequence, and is made when that ends. */
static bool compile_route(Compiler *compiler, RuleObject *object, int index, Shot *shot)
{
    if (object->on) {
        return reader_error(compiler->reader, object->on->place,
                            "expected either \"on\" or \"through\", not both");
    }
    if (!compile_members(compiler, object, index)) {
        return false;
    }
    shot->ends = object->members;
    while (shot->ends.items->member < object->member_count - 1) {
        shot->ends.items++;
        shot->ends.count--;
    }
    Trigger made = {object_signal(index, ON_MADE), .shot = object->shot, .place = object->place};
    object->made = (Triggers){compiler_keep(compiler, &made, 1, sizeof made), 1};
    return object->made.items != NULL;
}

static bool find_shot_lamp(Compiler *compiler, const RuleObject *object, Shot *shot)
{
    Indices slots;
    if (!object->lamp_names) {
        shot->lamp = find_arrow(compiler, object->name);
    } else if (names_read(compiler, object->lamp_names, suits_lamp) &&
               names_as_lamps(compiler, &slots)) {
        shot->lamp = compiler->table->lamps.items[slots.items[0]];
        return slots.count == 1 ||
               reader_error(compiler->reader, object->lamp_names->place, "expected one lamp");
    }
    return !object->lamp_names;
}

static bool compile_shot(Compiler *compiler, RuleObject *object, int index)
{
    Shot *shot = &compiler->rules->shots.items[object->shot];
    /* Marks the shot as used, since cameras and playtests use it even if no rule does. */
    find_object(compiler, object->name);
    Node own_name = {NODE_TEXT, .text = object->name, .place = object->place};
    const Node *on = object->on ? object->on : &own_name;
    if (object->of ? !compile_route(compiler, object, index, shot)
                   : !read_triggers(compiler, on, GROUP_BY_ENTRY, true, &object->made)) {
        return false;
    }
    shot->ends = object->of ? shot->ends : object->made;
    return find_shot_lamp(compiler, object, shot) &&
           listen_to_all(compiler, object->made, LISTEN_SHOT, object->shot);
}

static bool compile_progress_lamps(Compiler *compiler, RuleObject *object)
{
    if (!object->lamp_names) {
        return true;
    }
    if (!names_read(compiler, object->lamp_names, suits_lamp) ||
        !names_as_lamps(compiler, &object->lamps)) {
        return false;
    }
    return object->kind == OBJECT_COUNTER || object->lamps.count == object->member_count ||
           reader_error(compiler->reader, object->lamp_names->place,
                        "expected %d lamps, one for each member, not %d", object->member_count,
                        object->lamps.count);
}

static bool compile_counter(Compiler *compiler, RuleObject *object, int index)
{
    Triggers on = {0};
    if (object->on && !read_triggers(compiler, object->on, GROUP_BY_ENTRY, false, &on)) {
        return false;
    }
    for (int i = 0; i < on.count; i++) {
        on.items[i].member = 0;
    }
    return listen_to_all(compiler, on, LISTEN_MEMBER, index);
}

static bool compile_in_turn(Compiler *compiler, RuleObject *object, int index)
{
    (void)index;
    return compile_values(compiler, object);
}

static bool compile_if_shot(Compiler *compiler, RuleObject *object, int index)
{
    return object->kind != OBJECT_SHOT || compile_shot(compiler, object, index);
}

static bool compile_rest(Compiler *compiler, RuleObject *object, int index)
{
    bool good = compile_expression(compiler, &object->condition);
    if (object->kind == OBJECT_COUNTER) {
        good = compile_counter(compiler, object, index) &&
               compile_progress_lamps(compiler, object) && good;
    } else if (object->kind == OBJECT_SET || object->kind == OBJECT_SEQUENCE) {
        good = compile_members(compiler, object, index) &&
               compile_progress_lamps(compiler, object) && good;
    }
    if (object->lamps.count || object->auto_start) {
        find_object(compiler, object->name);
    }
    return good;
}

static bool for_each_object(Compiler *compiler, bool (*compile)(Compiler *, RuleObject *, int))
{
    bool good = true;
    for (int i = 0; i < compiler->rules->objects.count && !compiler_exhausted(compiler); i++) {
        RuleObject *object = compiler->rules->objects.items[i];
        compiler->mode = object->mode;
        good = compile(compiler, object, i) && good;
    }
    return good;
}

static bool number_shot(Compiler *compiler, RuleObject *object, int index)
{
    Rules *rules = compiler->rules;
    if (object->kind != OBJECT_SHOT) {
        return true;
    }
    if (rules->shots.count == MAX_SHOTS) {
        return reader_error(compiler->reader, object->place, "expected at most %d shots",
                            MAX_SHOTS);
    }
    object->shot = rules->shots.count++;
    rules->shots.items[object->shot] = (Shot){object->name, object->major, NONE, index};
    return true;
}

bool compile_objects(Compiler *compiler)
{
    return for_each_object(compiler, number_shot) && for_each_object(compiler, compile_if_shot) &&
           add_default_shots(compiler) && for_each_object(compiler, compile_in_turn) &&
           for_each_object(compiler, compile_rest);
}
