/* Compiles what rules show and ask for: pictures' expressions, prompts and hints; and holds. */
#include "load/rules/compiler.h"

#include "table/display_spec.h"

/* Each is tested in every frame. */
#define MAX_PROMPTS 64
#define MAX_NEAR 8

static bool compile_layer(Compiler *compiler, PictureLayer *layer)
{
    Expression *const expressions[] = {&layer->x, &layer->y, &layer->frame, &layer->count,
                                       &layer->standing};
    bool good = true;
    for (int i = 0; i < COUNT_OF(expressions); i++) {
        good = compile_expression(compiler, expressions[i]) && good;
    }
    if (layer->text) {
        Cursor cursor = cursor_of(layer->text);
        layer->phrase = scan_phrase(compiler, &cursor, false);
    }
    return good && layer->phrase != NONE;
}

static bool compile_pictures(Compiler *compiler)
{
    const DisplaySpec *display = compiler->table->display;
    bool good = true;
    for (int i = 0; i < display->pictures.count; i++) {
        const DotPicture *picture = &display->pictures.items[i];
        for (int layer = 0; layer < picture->layers.count; layer++) {
            good = compile_layer(compiler, &picture->layers.items[layer]) && good;
        }
    }
    return good;
}

static bool has_a_place(const Element *element, const char *suffix)
{
    return !*suffix && (element->path.count == 0 || element->at.x != 0 || element->at.y != 0);
}

static bool compile_near(Compiler *compiler, Rule *rule)
{
    int elements[MAX_NEAR];
    if (!names_read(compiler, rule->near_names, has_a_place)) {
        return false;
    }
    for (int i = 0; i < compiler->name_count; i++) {
        const ListedName *name = &compiler->names[i];
        if (name->element == NONE) {
            return report_unknown(compiler, name->place, name->word,
                                  (Wanted){.elements = true, .advice = "expected an element"});
        }
        if (i == MAX_NEAR ||
            !has_a_place(&compiler->table->elements.items[name->element], name->suffix)) {
            return reader_error(compiler->reader, name->place,
                                "expected at most %d elements, each with an \"at\"", MAX_NEAR);
        }
        elements[i] = name->element;
    }
    rule->near.items = compiler_keep(compiler, elements, compiler->name_count, sizeof(int));
    rule->near.count = rule->near.items ? compiler->name_count : 0;
    return rule->near.items != NULL;
}

static bool list_prompts(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    int found[MAX_PROMPTS];
    int count = 0;
    bool good = true;
    for (int i = 0; i < rules->rules.count; i++) {
        Rule *rule = rules->rules.items[i];
        if (!rule_prompts(rule)) {
            continue;
        }
        if (count == MAX_PROMPTS) {
            return reader_error(compiler->reader, rule->place,
                                "expected at most %d rules with a picture, an action or a press",
                                MAX_PROMPTS);
        }
        found[count++] = i;
        good = (!rule->near_names || compile_near(compiler, rule)) && good;
        if ((rule->action[0] || rule->press == HINT_ACTION) && !rules->uses.action_button) {
            reader_warn(compiler->reader, rule->place, "no rule hears or tests action_button");
        }
    }
    rules->prompts = (Indices){compiler_keep(compiler, found, count, sizeof(int)), count};
    return good && rules->prompts.items;
}

/* The mode's time and its timers' go on while it holds the ball. */
static bool compile_hold(Compiler *compiler, Mode *mode)
{
    RuleObject *object = &mode->object;
    if (object->seconds <= 0 || object->seconds > MAX_HOLD_SECONDS) {
        return reader_error(compiler->reader, object->hole_names->place,
                            "expected a mode that holds the ball to have \"seconds\", %d at most",
                            MAX_HOLD_SECONDS);
    }
    if (!names_read(compiler, object->hole_names, suits_hole) || !names_are_holes(compiler) ||
        !names_as_devices(compiler, COMMAND_ACTIVATE, &object->holes)) {
        return false;
    }
    object->pauses = false;
    for (int i = 0; i < mode->scope.objects[OBJECT_TIMER].count; i++) {
        mode->scope.objects[OBJECT_TIMER].items[i].pauses = false;
    }
    compiler->rules->uses.holds = true;
    return true;
}

bool compile_prompts(Compiler *compiler)
{
    Rules *rules = compiler->rules;
    bool good = compile_pictures(compiler);
    for (int i = 0; i < rules->modes.count; i++) {
        Mode *mode = &rules->modes.items[i];
        good = (!mode->object.hole_names || compile_hold(compiler, mode)) && good;
    }
    rules->uses.action_button |= rules->listeners[SIGNAL_ACTION_BUTTON] != NULL;
    rules->uses.beat |= rules->listeners[SIGNAL_BEAT] != NULL;
    return list_prompts(compiler) && good;
}
