/* Warns of goals that can be seen, without playing, to be impossible or to need no play. */
#include "load/rules/compiler.h"

#define UNLIMITED INT64_MAX

/* Whether anything in a game can change the term's value. */
static bool can_change(const Compiler *compiler, const Term *term)
{
    if (!term || term->op == OP_NUMBER) {
        return false;
    }
    if (term->op == OP_OBJECT) {
        return term->subject < BUILTIN_VARIABLE_COUNT || compiler->caused[term->subject] ||
               compiler->rules->objects.items[term->subject]->kind != OBJECT_VARIABLE;
    }
    bool has_subject = !term->operands[0] || term->op == OP_MADE || term->op == OP_FOUND;
    return has_subject || can_change(compiler, term->operands[0]) ||
           can_change(compiler, term->operands[1]) || can_change(compiler, term->operands[2]);
}

/* The most that a goal can ever see of an object. One that repeats starts again as it is done. */
static int64_t highest_value(const RuleObject *object)
{
    const Term *to = object->value.term;
    switch (object->kind) {
    case OBJECT_VARIABLE:
        return object->most > 0 ? object->most : UNLIMITED;
    case OBJECT_COUNTER:
        return to && to->op == OP_NUMBER ? to->number - object->repeat : UNLIMITED;
    case OBJECT_SET:
    case OBJECT_SEQUENCE:
        return object->member_count - object->repeat;
    case OBJECT_COLLECTION:
        return collection_of(object)->members.count;
    default:
        return UNLIMITED;
    }
}

static void warn_of_goal(Compiler *compiler, const Goal *goal)
{
    const Term *value = goal->value.term;
    const Term *const tested[] = {goal->condition.term, value};
    for (int i = 0; i < COUNT_OF(tested); i++) {
        if (tested[i] && !can_change(compiler, tested[i])) {
            reader_warn(compiler->reader, goal->place,
                        "nothing changes the \"%s\" of the goal \"%s\"", i ? "value" : "if",
                        goal->name);
            return;
        }
    }
    if (goal->on || !value || value->op != OP_OBJECT || value->property != PROPERTY_SELF) {
        return;
    }
    const RuleObject *object = compiler->rules->objects.items[value->subject];
    if (highest_value(object) < goal->to) {
        reader_warn(compiler->reader, goal->place,
                    "the goal \"%s\" cannot be met: the %s \"%s\" never stays at %d%s", goal->name,
                    object_noun(object->kind), object->name, goal->to,
                    highest_value(object) + object->repeat == goal->to ? "; add its event as \"on\""
                                                                       : "");
    }
}

void warn_of_goals(Compiler *compiler)
{
    for (int i = 0; i < compiler->lasting->goals.count; i++) {
        warn_of_goal(compiler, &compiler->lasting->goals.items[i]);
    }
}
