/* The events that names stand for, and the lists of who listens to each. */
#include "load/rules/compiler.h"

#include <string.h>

#define BIT(n) (1U << (n))
#define CLOCK_SIGNALS (BIT(ON_START) | BIT(ON_STOP) | BIT(ON_TIMEOUT) | BIT(ON_TICK))
#define PROGRESS_SIGNALS (BIT(ON_DONE) | BIT(ON_STEP))

static const char *const builtin_signal_words[BUILTIN_SIGNAL_COUNT + 1] = {
    "game_start", "ball_start",      "launch",        "switch",        "ball_saved",
    "ball_end",   "multiball_start", "multiball_end", "left_button",   "right_button",
    "nudge",      "tilt_warning",    "tilt",          "action_button", "special",
    "match_won",  "match_lost",      "beat",
};

static const char *const object_words[OBJECT_SIGNAL_COUNT] = {
    "done", "step", "made", "start", "stop", "timeout", "tick",
};

static const char *const element_words[ELEMENT_SIGNAL_COUNT] = {
    [EVENT_HIT] = "hit",         [EVENT_LEAVE] = "leave", [EVENT_REVERSE] = "reverse",
    [EVENT_ENTER] = "enter",     [EVENT_MADE] = "made",   [EVENT_ROLLBACK] = "rollback",
    [EVENT_EJECT] = "eject",     [EVENT_MOVE] = "move",   [EVENT_FLIP] = "flip",
    [EVENT_RELEASE] = "release", [EVENT_SERVE] = "serve", [EVENT_LAUNCH] = "launch",
    [EVENT_DRAIN] = "drain",     [EVENT_DIE] = "die",     [EVENT_CLEARED] = "cleared",
};

static const struct {
    unsigned raised;
    ObjectSignal usual;
} object_signals[OBJECT_KIND_COUNT] = {
    [OBJECT_EVENT] = {BIT(ON_DONE), ON_DONE},
    [OBJECT_SHOT] = {BIT(ON_MADE) | BIT(ON_DONE), ON_MADE},
    [OBJECT_COUNTER] = {PROGRESS_SIGNALS, ON_DONE},
    [OBJECT_SET] = {PROGRESS_SIGNALS, ON_DONE},
    [OBJECT_SEQUENCE] = {PROGRESS_SIGNALS, ON_DONE},
    [OBJECT_TIMER] = {CLOCK_SIGNALS, ON_TIMEOUT},
    [OBJECT_MODE] = {CLOCK_SIGNALS, ON_START},
    [OBJECT_COLLECTION] = {PROGRESS_SIGNALS, ON_DONE},
};

/* Which of the words that a mask allows this is, or NONE. */
static int find_word(const char *const *words, int count, unsigned allowed, const char *word)
{
    for (int i = 0; i < count; i++) {
        if ((allowed & BIT(i)) && words[i] && strcmp(words[i], word) == 0) {
            return i;
        }
    }
    return NONE;
}

static int element_event(const Element *element, const char *suffix)
{
    if (*suffix) {
        return find_word(element_words, ELEMENT_SIGNAL_COUNT, element_events(element), suffix);
    }
    EventType usual = element_usual_event(element);
    return usual == EVENT_TYPE_COUNT ? NONE : (int)usual;
}

bool suits_event(const Element *element, const char *suffix)
{
    return element_event(element, suffix) != NONE;
}

static int object_event(const RuleObject *object, const char *suffix)
{
    unsigned raised = object_signals[object->kind].raised;
    if (*suffix) {
        return find_word(object_words, OBJECT_SIGNAL_COUNT, raised, suffix);
    }
    return raised ? (int)object_signals[object->kind].usual : NONE;
}

static void list_words(char *out, size_t size, const char *const *words, int count, unsigned mask)
{
    for (int i = 0; i < count; i++) {
        if ((mask & BIT(i)) && words[i]) {
            text_append(out, size, "%s%s", *out ? ", " : "", words[i]);
        }
    }
}

static bool report_no_event(Compiler *compiler, const ListedName *name)
{
    char events[120] = "";
    if (name->object != NONE) {
        unsigned raised = object_signals[compiler->rules->objects.items[name->object]->kind].raised;
        list_words(events, sizeof events, object_words, OBJECT_SIGNAL_COUNT, raised);
    }
    if (name->element != NONE) {
        unsigned raised = element_events(&compiler->table->elements.items[name->element]);
        list_words(events, sizeof events, element_words, ELEMENT_SIGNAL_COUNT, raised);
    }
    if (!*events) {
        return reader_error(compiler->reader, name->place, "\"%s\" raises no events", name->word);
    }
    return reader_error(compiler->reader, name->place, "\"%s\" has no event \"%s\"; expected %s",
                        name->word, name->suffix, events);
}

static bool add_trigger(Compiler *compiler, Triggers *out, Trigger trigger)
{
    if (out->count == MAX_NAMES) {
        return reader_error(compiler->reader, trigger.place, "expected at most %d events in a list",
                            MAX_NAMES);
    }
    compiler->effort++;
    out->items[out->count++] = trigger;
    return true;
}

static bool object_triggers(Compiler *compiler, int index, int event, Trigger trigger,
                            Triggers *out)
{
    const RuleObject *object = compiler->rules->objects.items[index];
    if (event != ON_MADE) {
        trigger.signal = object_signal(index, (ObjectSignal)event);
        return add_trigger(compiler, out, trigger);
    }
    trigger.shot = object->shot;
    for (int i = 0; i < object->made.count; i++) {
        trigger.signal = object->made.items[i].signal;
        if (!add_trigger(compiler, out, trigger)) {
            return false;
        }
    }
    return true;
}

/* One of the game's own events, or "start" and the like inside a mode; or else NONE. */
static int builtin_signal(const Compiler *compiler, const ListedName *name)
{
    if (*name->suffix) {
        return NONE;
    }
    int event = find_word(object_words, OBJECT_SIGNAL_COUNT, CLOCK_SIGNALS, name->word);
    if (event != NONE && compiler->mode != NONE) {
        return object_signal(compiler->mode, (ObjectSignal)event);
    }
    return find_word(builtin_signal_words, BUILTIN_SIGNAL_COUNT, ~0U, name->word);
}

bool name_triggers(Compiler *compiler, const ListedName *name, int member, Triggers *out)
{
    Trigger trigger = {.member = member, .shot = NONE, .place = name->place};
    if (name->object != NONE) {
        int event = object_event(compiler->rules->objects.items[name->object], name->suffix);
        if (event != NONE) {
            return object_triggers(compiler, name->object, event, trigger, out);
        }
    }
    if (name->element != NONE) {
        int event = element_event(&compiler->table->elements.items[name->element], name->suffix);
        if (event != NONE) {
            trigger.signal = element_signal(name->element, (EventType)event);
            return add_trigger(compiler, out, trigger);
        }
    }
    trigger.signal = builtin_signal(compiler, name);
    if (trigger.signal != NONE) {
        return add_trigger(compiler, out, trigger);
    }
    if (name->object == NONE && name->element == NONE) {
        Wanted wanted = {~0U, true, builtin_signal_words,
                         "give an element that \"name\", or declare it under \"events\""};
        return report_unknown(compiler, name->place, name->word, wanted);
    }
    return report_no_event(compiler, name);
}

bool read_triggers(Compiler *compiler, const Node *node, Grouping grouping, bool switches_only,
                   Triggers *out)
{
    if (!names_read(compiler, node, suits_event)) {
        return false;
    }
    Trigger items[MAX_NAMES];
    Triggers found = {items, 0};
    int member = -1;
    for (int i = 0; i < compiler->name_count; i++) {
        ListedName *name = &compiler->names[i];
        bool same_entry = i > 0 && name->entry == name[-1].entry;
        member += !(same_entry && (grouping == GROUP_BY_ENTRY || name->joined));
        if (switches_only && name->element == NONE) {
            return reader_lookup(compiler->reader, name->place, &element_names, name->word) != NONE;
        }
        name->object = switches_only ? NONE : name->object;
        if (!name_triggers(compiler, name, member, &found)) {
            return false;
        }
    }
    out->items = compiler_keep(compiler, items, found.count, sizeof *items);
    out->count = out->items ? found.count : 0;
    return out->items != NULL;
}

bool add_listener(Compiler *compiler, int signal, Listener listener)
{
    Listener *last = compiler->last_listeners[signal];
    bool repeated = last && last->kind == listener.kind && last->subject == listener.subject &&
                    last->detail == listener.detail;
    if (repeated) {
        return true;
    }
    Listener *added = compiler_keep(compiler, &listener, 1, sizeof listener);
    if (!added) {
        return false;
    }
    *(last ? &last->next : &compiler->rules->listeners[signal]) = added;
    compiler->last_listeners[signal] = added;
    return true;
}

static int add_shot(Compiler *compiler, const Trigger *trigger)
{
    Rules *rules = compiler->rules;
    if (rules->shots.count == MAX_SHOTS) {
        reader_error(compiler->reader, trigger->place, "expected at most %d shots", MAX_SHOTS);
        return NONE;
    }
    int element = signal_element(trigger->signal);
    int index = rules->shots.count++;
    Shot *shot = &rules->shots.items[index];
    *shot = (Shot){.name = compiler->table->elements.items[element].name, .object = NONE};
    shot->lamp = find_arrow(compiler, shot->name);
    shot->ends = (Triggers){compiler_keep(compiler, trigger, 1, sizeof *trigger), 1};
    Listener listener = {LISTEN_SHOT, index};
    return shot->ends.items && add_listener(compiler, trigger->signal, listener) ? index : NONE;
}

int trigger_shot(Compiler *compiler, const Trigger *trigger)
{
    if (trigger->shot != NONE) {
        return trigger->shot;
    }
    const Listener *listener = compiler->rules->listeners[trigger->signal];
    for (; listener; listener = listener->next) {
        compiler->effort++;
        if (listener->kind == LISTEN_SHOT) {
            return listener->subject;
        }
    }
    if (trigger->signal < FIRST_ELEMENT_SIGNAL) {
        reader_error(compiler->reader, trigger->place,
                     "expected a shot or an element, which a player can aim at");
        return NONE;
    }
    return add_shot(compiler, trigger);
}

int find_arrow(Compiler *compiler, const char *name)
{
    static const char *const endings[] = {"_arrow", "_lamp"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char word[2 * WORD_SIZE];
        text_format(word, sizeof word, "%s%s", name, endings[i]);
        int element = reader_find(compiler->reader, &element_names, word);
        if (element != NONE && suits_lamp(&compiler->table->elements.items[element], "")) {
            return element;
        }
    }
    return NONE;
}
