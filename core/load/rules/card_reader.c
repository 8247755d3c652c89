/* Finds the parts and lamps that each entry of the rules card points at. */
#include "load/rules/card_reader.h"

#include <string.h>

#include "base/hash.h"
#include "table/shot_place.h"

/* More than the words that an entry's title and text can hold. */
#define WORD_SLOTS 512

/* One entry's parts and lamps, as they are found. */
typedef struct Pointing {
    Compiler *compiler;
    int parts[MAX_CARD_PARTS], lamps[MAX_LAMPS];
    int part_count, lamp_count;
    /* Each is visited once, which bounds the work however often it is named. */
    bool lit[MAX_LAMPS], seen_shots[MAX_SHOTS], seen_objects[MAX_OBJECTS];
    bool overflowed;
} Pointing;

/* The hashes of an entry's words; 0 marks a free slot. */
typedef struct Words {
    uint64_t slots[WORD_SLOTS];
} Words;

static void add_lamp(Pointing *pointing, int slot)
{
    if (slot != NONE && !pointing->lit[slot]) {
        pointing->lit[slot] = true;
        pointing->lamps[pointing->lamp_count++] = slot;
    }
}

static void add_lamps(Pointing *pointing, Indices slots)
{
    for (int i = 0; i < slots.count; i++) {
        add_lamp(pointing, slots.items[i]);
    }
}

static void add_part(Pointing *pointing, int element)
{
    for (int i = 0; i < pointing->part_count && !pointing->overflowed; i++) {
        if (pointing->parts[i] == element) {
            return;
        }
    }
    if (pointing->part_count == MAX_CARD_PARTS) {
        pointing->overflowed = true;
    } else {
        pointing->parts[pointing->part_count++] = element;
    }
}

static void add_element(Pointing *pointing, int index)
{
    const Element *element = &pointing->compiler->table->elements.items[index];
    if (element->type == ELEMENT_LAMP) {
        add_lamp(pointing, element->slot);
    } else {
        add_part(pointing, index);
    }
}

static void add_shot(Pointing *pointing, int index)
{
    const Table *table = pointing->compiler->table;
    const Rules *rules = pointing->compiler->rules;
    const Shot *shot = &rules->shots.items[index];
    if (pointing->seen_shots[index]) {
        return;
    }
    pointing->seen_shots[index] = true;
    if (shot->lamp != NONE) {
        add_element(pointing, shot->lamp);
    }
    if (shot->lamp != NONE && shot_is_unseen(table, shot)) {
        add_part(pointing, shot->lamp);
        return;
    }
    ShotRoute route = shot_route(table, shot);
    for (int i = 0; i < route.switches.count && route_step(route, i) == 0; i++) {
        add_part(pointing, signal_element(route.switches.items[i].signal));
    }
}

static void add_members(Pointing *pointing, Triggers members)
{
    for (int i = 0; i < members.count; i++) {
        const Trigger *member = &members.items[i];
        if (member->shot != NONE) {
            add_shot(pointing, member->shot);
        } else if (member->signal >= FIRST_ELEMENT_SIGNAL) {
            add_part(pointing, signal_element(member->signal));
        }
    }
}

/* The shots and lamps that the mode's own rules light. */
static void add_mode(Pointing *pointing, int mode)
{
    const Rules *rules = pointing->compiler->rules;
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = rules->rules.items[i];
        if (rule->mode != mode) {
            continue;
        }
        add_lamps(pointing, rule->lamps);
        for (int aim = 0; aim < rule->aims.count; aim++) {
            add_lamp(pointing, rule->aims.items[aim].lamp);
            add_shot(pointing, rule->aims.items[aim].shot);
        }
    }
}

#define POINTABLE                                                                                  \
    (1U << OBJECT_SHOT | 1U << OBJECT_SET | 1U << OBJECT_SEQUENCE | 1U << OBJECT_COUNTER |         \
     1U << OBJECT_MODE)

/* False for a kind of object that has no place on the table. */
static bool add_object(Pointing *pointing, int index)
{
    const RuleObject *object = pointing->compiler->rules->objects.items[index];
    if (!(POINTABLE >> object->kind & 1)) {
        return false;
    }
    if (pointing->seen_objects[index]) {
        return true;
    }
    pointing->seen_objects[index] = true;
    add_lamps(pointing, object->lamps);
    if (object->kind == OBJECT_SHOT) {
        add_shot(pointing, object->shot);
    } else if (object->kind == OBJECT_MODE) {
        add_mode(pointing, index);
    } else {
        add_members(pointing, object->members);
    }
    return true;
}

static bool suits_pointing(const Element *element, const char *suffix)
{
    return *element->name && !*suffix;
}

static bool add_named(Pointing *pointing, const Node *names)
{
    Compiler *compiler = pointing->compiler;
    if (!names_read(compiler, names, suits_pointing)) {
        return false;
    }
    for (int i = 0; i < compiler->name_count; i++) {
        const ListedName *name = &compiler->names[i];
        if (name->object != NONE && add_object(pointing, name->object)) {
            continue;
        }
        if (name->element == NONE) {
            Wanted wanted = {POINTABLE, true, NULL,
                             "name an element, a shot, a set, a sequence, a counter or a mode"};
            return report_unknown(compiler, name->place, name->word, wanted);
        }
        add_element(pointing, name->element);
    }
    return !pointing->overflowed ||
           reader_error(compiler->reader, names->place,
                        "expected at most %d parts, not counting lamps", MAX_CARD_PARTS);
}

/* Reads the next run of two or more letters, in lower case and without a plural's "s". */
static bool next_word(const char **text, char word[WORD_SIZE])
{
    for (int length = 0;; ++*text) {
        char letter = (char)(**text | 0x20);
        if (letter >= 'a' && letter <= 'z') {
            word[length] = letter;
            length = mini(length + 1, WORD_SIZE - 1);
        } else if (length > 1) {
            word[length - (word[length - 1] == 's')] = '\0';
            return true;
        } else if (!**text) {
            return false;
        } else {
            length = 0;
        }
    }
}

/* The slot that holds the word, or the free one where it belongs. */
static uint64_t *find_slot(Words *words, const char *word, uint64_t *hash)
{
    *hash = hash_bytes(word, strlen(word), 0) | (uint64_t)1 << 63;
    unsigned slot = (unsigned)*hash % WORD_SLOTS;
    while (words->slots[slot] && words->slots[slot] != *hash) {
        slot = (slot + 1) % WORD_SLOTS;
    }
    return &words->slots[slot];
}

static void note_words(Words *words, const char *text)
{
    char word[WORD_SIZE];
    while (next_word(&text, word)) {
        uint64_t hash = 0;
        uint64_t *slot = find_slot(words, word, &hash);
        *slot = hash;
    }
}

static bool is_qualifier(const char *word)
{
    static const char *const qualifiers[] = {"left", "right", "lamp", "arrow"};
    for (int i = 0; i < COUNT_OF(qualifiers); i++) {
        if (strcmp(word, qualifiers[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether every word of the name is there, so that "ramps" mentions left_ramp. */
static bool mentions(Words *words, const char *name)
{
    bool any = false;
    char word[WORD_SIZE];
    while (next_word(&name, word)) {
        uint64_t hash = 0;
        if (!is_qualifier(word) && !*find_slot(words, word, &hash)) {
            return false;
        }
        any |= !is_qualifier(word);
    }
    return any;
}

static void add_mentioned(Pointing *pointing, const CardEntry *entry)
{
    const Table *table = pointing->compiler->table;
    const Rules *rules = pointing->compiler->rules;
    Words words = {0};
    note_words(&words, entry->title);
    note_words(&words, entry->text);
    for (int i = 0; i < rules->objects.count; i++) {
        const RuleObject *object = rules->objects.items[i];
        if (object->kind == OBJECT_SET && mentions(&words, object->name)) {
            add_object(pointing, i);
        }
    }
    for (int i = 0; i < rules->shots.count; i++) {
        if (mentions(&words, rules->shots.items[i].name)) {
            add_shot(pointing, i);
        }
    }
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        bool seen = element->type == ELEMENT_LAMP ||
                    (element_traits(element)->worth > 0 && element->type != ELEMENT_SENSOR);
        if (seen && mentions(&words, element->name)) {
            add_element(pointing, i);
        }
    }
}

static void add_defaults_of(Pointing *pointing, const CardEntry *entry)
{
    const Rules *rules = pointing->compiler->rules;
    add_mentioned(pointing, entry);
    bool found = pointing->part_count + pointing->lamp_count > 0;
    for (int i = 0; i < rules->shots.count && !found; i++) {
        if (rules->shots.items[i].major) {
            add_shot(pointing, i);
        }
    }
}

static bool compile_entry(Compiler *compiler, CardEntry *entry)
{
    Pointing pointing = {compiler};
    if (entry->part_names) {
        if (!add_named(&pointing, entry->part_names)) {
            return false;
        }
    } else {
        add_defaults_of(&pointing, entry);
    }
    entry->parts =
        (Indices){compiler_keep(compiler, pointing.parts, pointing.part_count, sizeof(int)),
                  pointing.part_count};
    entry->lamps =
        (Indices){compiler_keep(compiler, pointing.lamps, pointing.lamp_count, sizeof(int)),
                  pointing.lamp_count};
    return entry->parts.items && entry->lamps.items;
}

bool compile_card(Compiler *compiler)
{
    bool good = true;
    compiler->mode = NONE;
    for (int i = 0; i < compiler->rules->card.count; i++) {
        good = compile_entry(compiler, &compiler->rules->card.items[i]) && good;
    }
    return good;
}
