/* Compiles the rules once the whole section is read, so that any name may be used anywhere. */
#include "load/rules/compiler.h"

#include <string.h>

#include "load/sections.h"
#include "table/sound_bank.h"

static const char *const own_phrases[] = {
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
    rules->things.items = reader_take(reader, MAX_THINGS, sizeof(Thing *));
    rules->rules.items = reader_take(reader, MAX_RULES, sizeof(Rule *));
    rules->standing.items = reader_take(reader, MAX_RULES, sizeof(int));
    rules->shots.items = reader_take(reader, MAX_SHOTS, sizeof(Shot));
    rules->driven.items = reader_take(reader, MAX_DEVICES, sizeof(Driven));
    rules->banks.items = reader_take(reader, MAX_DEVICES, sizeof(Indices));
    rules->listeners = reader_take(reader, signals, sizeof(Listener *));
    compiler->last_listeners = reader_scratch(reader, signals, sizeof(Listener *));
    for (int i = 0; i < COUNT_OF(own_phrases); i++) {
        compiler->phrases[rules->phrases.count++].text = own_phrases[i];
    }
    return rules->things.items && rules->rules.items && rules->standing.items &&
           rules->shots.items && rules->driven.items && rules->banks.items && rules->listeners &&
           compiler->last_listeners;
}

static bool compile_awards(Compiler *compiler)
{
    bool good = true;
    for (int i = 0; i < compiler->rules->things.count && !compiler_exhausted(compiler); i++) {
        const Thing *thing = compiler->rules->things.items[i];
        compiler->mode = thing->mode;
        for (int c = 0; c < thing->choices.count; c++) {
            good = compile_expression(compiler, &thing->choices.items[c].condition) && good;
            good = compile_script(compiler, &thing->choices.items[c].script) && good;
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

static bool is_clock(const Thing *thing)
{
    return thing->kind == THING_TIMER || thing->kind == THING_MODE;
}

static void warn_of_silent_things(Compiler *compiler)
{
    for (int i = 0; i < compiler->rules->things.count; i++) {
        const Thing *thing = compiler->rules->things.items[i];
        const char *lack = is_clock(thing) && !thing->auto_start        ? "starts"
                           : thing->kind == THING_EVENT                 ? "raises"
                           : thing->kind == THING_COUNTER && !thing->on ? "advances"
                                                                        : NULL;
        if (lack && !compiler->caused[i]) {
            find_thing(compiler, thing->name); /* One warning is enough. */
            reader_warn(compiler->reader, thing->place, "nothing %s the %s \"%s\"", lack,
                        thing_noun(thing->kind), thing->name);
        }
    }
}

static bool is_mode(const Thing *thing) { return thing->kind == THING_MODE; }
static bool is_lanes(const Thing *thing) { return thing->lane_change; }
static bool is_lit(const Thing *thing) { return thing->lamps.count || thing->states.count; }

static bool list_things(Compiler *compiler, bool (*belongs)(const Thing *), Indices *out)
{
    int found[MAX_THINGS];
    for (int i = 0; i < compiler->rules->things.count; i++) {
        if (belongs(compiler->rules->things.items[i])) {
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
           list_things(compiler, is_clock, &rules->clocks) &&
           list_things(compiler, is_mode, &rules->mode_things) &&
           list_things(compiler, is_lanes, &rules->lane_sets) &&
           list_things(compiler, is_lit, &rules->lit_things);
}

bool rules_compile(Reader *reader, const Node *node, void *out)
{
    /* Names, wildcards and counts of lamps all mislead while some elements are missing. */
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
    compiler->place = reader_place(node, "always");
    if (!make_room(compiler) || !declare_things(compiler) || !compile_things(compiler) ||
        !compile_shows(compiler)) {
        return false;
    }
    bool good = compile_rules(compiler);
    good = compile_awards(compiler) && good;
    good = compile_readouts(compiler) && good;
    if (!good || compiler_exhausted(compiler)) {
        return false;
    }
    warn_of_silent_things(compiler);
    if (compiler->rules->music == NONE) {
        compiler->rules->music = reader_find(reader, &tune_names, "main");
    }
    return add_defaults(compiler) && keep_results(compiler);
}
