/* Lists of names, with their wildcards and named lists spelt out. */
#include "load/rules/compiler.h"

#include <string.h>

#define MAX_LIST_DEPTH 4

typedef struct Spelling {
    Suits *suits;
    int entry, depth;
    const char *suffix; /* that followed the name of the list being expanded */
} Spelling;

const char *object_noun(int kind)
{
    static const char *const nouns[OBJECT_KIND_COUNT] = {
        "variable", "formula", "list",  "event", "shot",   "counter",    "set",
        "sequence", "timer",   "award", "mode",  "record", "collection",
    };
    return nouns[kind];
}

int find_object(Compiler *compiler, const char *word)
{
    int found = reader_find(compiler->reader, &object_names, word);
    for (int i = 0; i < BUILTIN_VARIABLE_COUNT && found == NONE; i++) {
        found = strcmp(compiler->rules->objects.items[i]->name, word) == 0 ? i : NONE;
    }
    return found;
}

bool report_unknown(Compiler *compiler, Place place, const char *word, Wanted wanted)
{
    if (compiler_exhausted(compiler)) {
        return false;
    }
    Nearest nearest = {.word = word};
    for (int i = 0; i < compiler->rules->objects.count; i++) {
        const RuleObject *object = compiler->rules->objects.items[i];
        if (wanted.objects & 1U << object->kind) {
            nearest_offer(&nearest, object->name);
        }
    }
    for (const char *const *own = wanted.words; own && *own; own++) {
        nearest_offer(&nearest, *own);
    }
    if (wanted.elements) {
        reader_suggest(compiler->reader, &element_names, &nearest);
    }
    int offered = compiler->rules->objects.count + compiler->table->elements.count;
    compiler->effort = mini(compiler->effort + offered * WORD_SIZE, 2 * MAX_EFFORT);
    return reader_unknown(compiler->reader, place, "name", &nearest, wanted.advice);
}

static bool wildcard_matches(const char *pattern, const char *name, int *effort)
{
    const char *star = NULL;
    const char *retry = NULL;
    for (; *name; ++*effort) {
        if (*pattern == '*') {
            star = ++pattern;
            retry = name;
        } else if (*pattern == *name) {
            pattern++;
            name++;
        } else if (star) {
            pattern = star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

static bool add_name(Compiler *compiler, const ListedName *name)
{
    if (compiler->name_count == MAX_NAMES) {
        return reader_error(compiler->reader, name->place, "expected at most %d names in a list",
                            MAX_NAMES);
    }
    compiler->effort += WORD_SIZE;
    compiler->names[compiler->name_count++] = *name;
    return true;
}

static bool spell_wildcard(Compiler *compiler, ListedName name, const Spelling *spelling)
{
    int before = compiler->name_count;
    compiler->effort += compiler->table->elements.count;
    for (int i = 0; i < compiler->table->elements.count && spelling->suits; i++) {
        const Element *element = &compiler->table->elements.items[i];
        name.element = i;
        if (wildcard_matches(name.word, element->name, &compiler->effort) &&
            spelling->suits(element, name.suffix) && !add_name(compiler, &name)) {
            return false;
        }
    }
    return compiler->name_count > before ||
           reader_error(compiler->reader, name.place,
                        "\"%s\" matches no element that can be used here", name.word);
}

static bool spell_text(Compiler *compiler, Cursor *cursor, Spelling *spelling, bool only_one);

static bool spell_node(Compiler *compiler, const Node *node, Spelling *spelling)
{
    for (const Node *text = first_text(node); text; text = next_text(node, text)) {
        Cursor cursor = cursor_of(text);
        if (!spell_text(compiler, &cursor, spelling, false)) {
            return false;
        }
        if (scan_peek(&cursor)) {
            return scan_expected(compiler, &cursor, "a name");
        }
    }
    return true;
}

static bool spell_list(Compiler *compiler, const ListedName *name, Spelling spelling)
{
    if (++spelling.depth > MAX_LIST_DEPTH) {
        return reader_error(compiler->reader, name->place,
                            "expected lists to nest at most %d deep, and none inside itself",
                            MAX_LIST_DEPTH);
    }
    spelling.suffix = name->suffix;
    return spell_node(compiler, compiler->rules->objects.items[name->object]->of, &spelling);
}

static bool spell_word(Compiler *compiler, Cursor *cursor, const Spelling *spelling)
{
    scan_peek(cursor);
    ListedName name = {
        .object = NONE, .element = NONE, .place = cursor->place, .entry = spelling->entry};
    if (!scan_word(cursor, "*.", name.word)) {
        return scan_expected(compiler, cursor, "a name");
    }
    compiler->effort += WORD_SIZE;
    if (compiler_exhausted(compiler)) {
        return false;
    }
    char *dot = strchr(name.word, '.');
    text_copy(name.suffix, sizeof name.suffix, dot ? dot + 1 : spelling->suffix);
    if (dot) {
        *dot = '\0';
    }
    if (strchr(name.word, '*')) {
        return spell_wildcard(compiler, name, spelling);
    }
    name.object = find_object(compiler, name.word);
    if (name.object != NONE && compiler->rules->objects.items[name.object]->kind == OBJECT_LIST) {
        return spell_list(compiler, &name, *spelling);
    }
    name.element = reader_find(compiler->reader, &element_names, name.word);
    return add_name(compiler, &name);
}

static bool spell_text(Compiler *compiler, Cursor *cursor, Spelling *spelling, bool only_one)
{
    do {
        int first = compiler->name_count;
        int words = 0;
        do {
            words++;
            if (!spell_word(compiler, cursor, spelling)) {
                return false;
            }
        } while (scan_symbol(cursor, "|"));
        for (int i = first; i < compiler->name_count && words > 1 && !spelling->depth; i++) {
            compiler->names[i].joined = true;
        }
        spelling->entry += !spelling->depth;
        scan_symbol(cursor, ",");
    } while (!only_one && scan_peek(cursor) && *cursor->at != ';');
    return true;
}

bool names_scan(Compiler *compiler, Cursor *cursor, Suits *suits, bool only_one)
{
    compiler->name_count = 0;
    return spell_text(compiler, cursor, &(Spelling){.suits = suits, .suffix = ""}, only_one);
}

bool names_read(Compiler *compiler, const Node *node, Suits *suits)
{
    compiler->name_count = 0;
    return spell_node(compiler, node, &(Spelling){.suits = suits, .suffix = ""});
}

bool suits_lamp(const Element *element, const char *suffix)
{
    return element->type == ELEMENT_LAMP && !*suffix;
}

static bool takes(const Element *element, Command command)
{
    return element->slot != NONE && (element_commands(element) & 1U << command);
}

bool suits_hole(const Element *element, const char *suffix)
{
    return takes(element, COMMAND_FIRE) && takes(element, COMMAND_ACTIVATE) && !*suffix &&
           (element_events(element) & 1U << EVENT_EJECT) && element->type != ELEMENT_LOCK;
}

bool names_are_holes(Compiler *compiler)
{
    for (const ListedName *name = compiler->names; name < compiler->names + compiler->name_count;
         name++) {
        if (name->element != NONE &&
            !suits_hole(&compiler->table->elements.items[name->element], name->suffix)) {
            return reader_error(compiler->reader, name->place,
                                "expected a saucer, scoop, upkicker or magnet, not \"%s\"",
                                name->word);
        }
    }
    return true;
}

static bool suits_switching(const Element *element, const char *suffix)
{
    return takes(element, COMMAND_ACTIVATE) && !*suffix;
}

static bool suits_firing(const Element *element, const char *suffix)
{
    return takes(element, COMMAND_FIRE) && !*suffix;
}

Suits *suits_command(Command command)
{
    return command == COMMAND_FIRE ? suits_firing : suits_switching;
}

/* Makes room for an index for each name, all of which must be known and bare. */
static bool begin_indices(Compiler *compiler, Wanted wanted, Indices *out)
{
    wanted.objects |= 1U << OBJECT_LIST;
    for (int i = 0; i < compiler->name_count; i++) {
        const ListedName *name = &compiler->names[i];
        if (name->object == NONE && name->element == NONE) {
            return report_unknown(compiler, name->place, name->word, wanted);
        }
        if (*name->suffix) {
            return reader_error(compiler->reader, name->place, "expected \"%s\" without \".%s\"",
                                name->word, name->suffix);
        }
    }
    out->items = reader_take(compiler->reader, (size_t)compiler->name_count, sizeof(int));
    out->count = out->items ? compiler->name_count : 0;
    return out->items != NULL;
}

/* A shot stands for its arrow. */
static int name_lamp(const Compiler *compiler, const ListedName *name)
{
    if (name->element != NONE && suits_lamp(&compiler->table->elements.items[name->element], "")) {
        return name->element;
    }
    const RuleObject *object =
        name->object == NONE ? NULL : compiler->rules->objects.items[name->object];
    bool is_shot = object && object->kind == OBJECT_SHOT;
    return is_shot ? compiler->rules->shots.items[object->shot].lamp : NONE;
}

bool names_as_lamps(Compiler *compiler, Indices *slots)
{
    Wanted wanted = {1U << OBJECT_SHOT, true, .advice = "no lamp has that \"name\""};
    if (!begin_indices(compiler, wanted, slots)) {
        return false;
    }
    for (int i = 0; i < slots->count; i++) {
        const ListedName *name = &compiler->names[i];
        int lamp = name_lamp(compiler, name);
        if (lamp == NONE) {
            return reader_error(compiler->reader, name->place,
                                "expected a lamp or a shot that has one, not \"%s\"", name->word);
        }
        slots->items[i] = compiler->table->elements.items[lamp].slot;
        compiler->lamp_used[slots->items[i]] |= strcmp(name->word, "*") != 0;
    }
    return true;
}

bool names_as_devices(Compiler *compiler, Command command, Indices *elements)
{
    static const char *const verbs[] = {"activated", "deactivated", "fired"};
    Wanted wanted = {.elements = true, .advice = "no element has that \"name\""};
    if (!begin_indices(compiler, wanted, elements)) {
        return false;
    }
    for (int i = 0; i < elements->count; i++) {
        const ListedName *name = &compiler->names[i];
        if (name->element == NONE ||
            !takes(&compiler->table->elements.items[name->element], command)) {
            return reader_error(compiler->reader, name->place,
                                "expected an element that can be %s, not \"%s\"", verbs[command],
                                name->word);
        }
        elements->items[i] = name->element;
        int slot = compiler->table->elements.items[name->element].slot;
        compiler->rules->is_switched[slot] |= command != COMMAND_FIRE;
        compiler->device_raised[slot] |= command == COMMAND_ACTIVATE;
    }
    return true;
}

/* As "timer or mode", with each noun between before and after. */
static void append_kinds(char *out, size_t size, unsigned kinds, const char *before,
                         const char *after)
{
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        if (kinds & 1U << kind) {
            bool first = (kinds & ((1U << kind) - 1)) == 0;
            const char *joint = first ? "" : kinds >> (kind + 1) ? ", " : " or ";
            text_append(out, size, "%s%s%s%s", joint, before, object_noun(kind), after);
        }
    }
}

static bool report_wrong_kind(Compiler *compiler, const ListedName *name, unsigned kinds,
                              const char *verb)
{
    char wanted[100] = "";
    append_kinds(wanted, sizeof wanted, kinds, "", "");
    const char *found = name->object == NONE
                            ? "element"
                            : object_noun(compiler->rules->objects.items[name->object]->kind);
    return reader_error(compiler->reader, name->place,
                        "expected \"%s\" to be given %s %s, not the %s \"%s\"", verb,
                        strchr("ae", *wanted) ? "an" : "a", wanted, found, name->word);
}

bool names_as_objects(Compiler *compiler, unsigned kinds, const char *verb, Indices *objects)
{
    char advice[120] = "declare it under ";
    append_kinds(advice, sizeof advice, kinds, "\"", "s\"");
    if (!begin_indices(compiler, (Wanted){kinds, .advice = advice}, objects)) {
        return false;
    }
    for (int i = 0; i < objects->count; i++) {
        const ListedName *name = &compiler->names[i];
        if (name->object == NONE ||
            !(kinds & 1U << compiler->rules->objects.items[name->object]->kind)) {
            return report_wrong_kind(compiler, name, kinds, verb);
        }
        objects->items[i] = name->object;
    }
    return true;
}
