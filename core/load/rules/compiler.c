/* Compiles the rules once the whole section is read, so that any name may be used anywhere. */
#include "load/rules/compiler.h"

#include <string.h>

#include "load/rules/card_reader.h"
#include "load/sections.h"
#include "table/sound_bank.h"

static const char *const builtin_phrases[] = {
    [PHRASE_BALL_SAVED] = "BALL SAVED",   [PHRASE_EXTRA_BALL] = "EXTRA BALL",
    [PHRASE_SHOOT_AGAIN] = "SHOOT AGAIN", [PHRASE_DANGER] = "DANGER",
    [PHRASE_SEARCH] = "BALL SEARCH",
};

void *compiler_keep(Compiler *compiler, const void *items, int count, size_t size)
{
    void *kept = reader_take(compiler->reader, (size_t)maxi(count, 1), size);
    if (kept && count > 0) {
        memcpy(kept, items, (size_t)count * size);
    }
    return kept;
}

bool compiler_exhausted(Compiler *compiler)
{
    if (compiler->effort > MAX_EFFORT && !compiler->gave_up) {
        compiler->gave_up = true;
        reader_error(compiler->reader, compiler->place,
                     "expected fewer wildcards, lists and mistakes in the rules");
    }
    return compiler->gave_up;
}

static bool make_room(Compiler *compiler)
{
    Reader *reader = compiler->reader;
    Rules *rules = compiler->rules;
    size_t signals = (size_t)element_signal(compiler->table->elements.count, 0);
    rules->objects.items = reader_take(reader, MAX_OBJECTS, sizeof(RuleObject *));
    rules->rules.items = reader_take(reader, MAX_RULES, sizeof(Rule *));
    rules->standing.items = reader_take(reader, MAX_RULES, sizeof(int));
    rules->shots.items = reader_take(reader, MAX_SHOTS, sizeof(Shot));
    rules->driven.items = reader_take(reader, MAX_DEVICES, sizeof(Driven));
    rules->banks.items = reader_take(reader, MAX_DEVICES, sizeof(Indices));
    rules->listeners = reader_take(reader, signals, sizeof(Listener *));
    compiler->last_listeners = reader_scratch(reader, signals, sizeof(Listener *));
    for (int i = 0; i < COUNT_OF(builtin_phrases); i++) {
        compiler->phrases[rules->phrases.count++].text = builtin_phrases[i];
    }
    return rules->objects.items && rules->rules.items && rules->standing.items &&
           rules->shots.items && rules->driven.items && rules->banks.items && rules->listeners &&
           compiler->last_listeners;
}

static bool compile_awards(Compiler *compiler)
{
    bool good = true;
    for (int i = 0; i < compiler->rules->objects.count && !compiler_exhausted(compiler); i++) {
        const RuleObject *object = compiler->rules->objects.items[i];
        compiler->mode = object->mode;
        for (int c = 0; c < object->choices.count; c++) {
            good = compile_expression(compiler, &object->choices.items[c].condition) && good;
            good = compile_script(compiler, &object->choices.items[c].script) && good;
        }
    }
    return good;
}

static bool compile_readouts(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    bool good = true;
    for (int i = 0; i < rules->bonus.count; i++) {
        good = compile_expression(compiler, &rules->bonus.items[i].count) && good;
        good = compile_expression(compiler, &rules->bonus.items[i].points) && good;
    }
    for (int i = 0; i < rules->meters.count; i++) {
        good = compile_expression(compiler, &rules->meters.items[i].value) && good;
        good = compile_expression(compiler, &rules->meters.items[i].most) && good;
        good = compile_expression(compiler, &rules->meters.items[i].standing) && good;
    }
    return good;
}

static bool is_clock(const RuleObject *object)
{
    return object->kind == OBJECT_TIMER || object->kind == OBJECT_MODE;
}

/* What some action must do to the object for it to be of use, or NULL. */
static const char *needed_action(const RuleObject *object)
{
    switch (object->kind) {
    case OBJECT_TIMER:
    case OBJECT_MODE:
        return object->auto_start ? NULL : "starts";
    case OBJECT_EVENT:
        return "raises";
    case OBJECT_COUNTER:
        return object->on ? NULL : "advances";
    case OBJECT_RECORD:
        return object->on || object->value.term ? NULL : "adds to";
    case OBJECT_COLLECTION:
        return "collects for";
    default:
        return NULL;
    }
}

static void warn_of_silent_objects(Compiler *compiler)
{
    for (int i = 0; i < compiler->rules->objects.count; i++) {
        const RuleObject *object = compiler->rules->objects.items[i];
        const char *lack = needed_action(object);
        if (lack && !compiler->caused[i]) {
            find_object(compiler, object->name); /* Marks it as used, to avoid a second warning. */
            reader_warn(compiler->reader, object->place, "nothing %s the %s \"%s\"", lack,
                        object_noun(object->kind), object->name);
        }
    }
}

static int expression_cost(Expression expression)
{
    return expression.term ? expression.term->cost : 0;
}

/* Adds up what outputs.c would count if every standing rule held. */
static void warn_of_standing_work(Compiler *compiler)
{
    const Rules *rules = compiler->rules;
    int work = 0;
    for (int i = 0; i < rules->standing.count; i++) {
        const Rule *rule = rules->rules.items[rules->standing.items[i]];
        if (++work > MAX_FRAME_WORK) {
            reader_warn(compiler->reader, rule->place,
                        "this rule is ignored if all those before it hold at once: they have more "
                        "than %d lamps, shots, devices and terms",
                        MAX_FRAME_WORK);
            return;
        }
        work += expression_cost(rule->standing) + expression_cost(rule->pick) +
                expression_cost(rule->count) + rule->aims.count + rule->lamps.count +
                rule->switch_on.count + rule->switch_off.count;
    }
}

static bool is_mode(const RuleObject *object) { return object->kind == OBJECT_MODE; }
static bool is_lanes(const RuleObject *object) { return object->lane_change; }
static bool is_lit(const RuleObject *object) { return object->lamps.count || object->states.count; }

static bool list_objects(Compiler *compiler, bool (*belongs)(const RuleObject *), Indices *out)
{
    int found[MAX_OBJECTS];
    for (int i = 0; i < compiler->rules->objects.count; i++) {
        if (belongs(compiler->rules->objects.items[i])) {
            found[out->count++] = i;
        }
    }
    out->items = compiler_keep(compiler, found, out->count, sizeof(int));
    return out->items != NULL;
}

static bool keep_results(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    rules->actions.items =
        compiler_keep(compiler, compiler->actions, rules->actions.count, sizeof(Action));
    rules->phrases.items =
        compiler_keep(compiler, compiler->phrases, rules->phrases.count, sizeof(Phrase));
    rules->shows.items = compiler_keep(compiler, compiler->shows, rules->shows.count, sizeof(Show));
    return rules->actions.items && rules->phrases.items && rules->shows.items &&
           list_objects(compiler, is_clock, &rules->clocks) &&
           list_objects(compiler, is_mode, &rules->mode_objects) &&
           list_objects(compiler, is_lanes, &rules->lane_sets) &&
           list_objects(compiler, is_lit, &rules->lit_objects);
}

bool rules_compile(Reader *reader, const Node *node, void *out)
{
    /* If earlier errors lost some elements, errors about names, wildcards and lamps would be
     * misleading. */
    if (reader_excuse(reader, &element_names)) {
        return false;
    }
    Compiler *compiler = reader_scratch(reader, 1, sizeof *compiler);
    if (!compiler) {
        return false;
    }
    compiler->reader = reader;
    compiler->table = reader_table(reader);
    compiler->rules = out;
    compiler->lasting = &((RulesSection *)out)->lasting;
    compiler->place = reader_place(node, "always");
    if (!make_room(compiler) || !prepare_lasting(compiler) || !declare_objects(compiler) ||
        !compile_objects(compiler) || !compile_shows(compiler)) {
        return false;
    }
    bool good = compile_rules(compiler);
    good = compile_awards(compiler) && good;
    good = compile_readouts(compiler) && good;
    good = compile_lasting(compiler) && good;
    good = compile_prompts(compiler) && good;
    good = good && compile_card(compiler);
    if (!good || compiler_exhausted(compiler)) {
        return false;
    }
    warn_of_silent_objects(compiler);
    warn_of_standing_work(compiler);
    warn_of_goals(compiler);
    if (compiler->rules->music == NONE) {
        compiler->rules->music = reader_find(reader, &tune_names, "main");
    }
    compiler->rules->music = tune_or_none(compiler->rules->music);
    compiler->rules->attract_music = tune_or_none(compiler->rules->attract_music);
    return add_defaults(compiler) && keep_results(compiler);
}
