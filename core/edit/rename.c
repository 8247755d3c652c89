/* Renames a part everywhere. Only the loader knows whether a word is a use of a part, or a message,
 * a sound or a variable that is spelt the same. So this renames the declaration, and then each word
 * that the loader complains of, until it is content. */
#include <string.h>

#include "edit/markers.h"
#include "edit/motion.h"
#include "edit/parts.h"
#include "edit/same_play.h"
#include "edit/values.h"
#include "edit/words.h"
#include "load/table.h"

/* Each load finds at least one more use in every string. */
#define MOST_LOADS 64
#define NO_MATCH "matches no element"

typedef struct NamePair {
    const char *old, *new;
} NamePair;

typedef struct Renaming {
    const Document *document;
    Change *change;
    const char **names; /* each part's new name */
    LIST_OF(NamePair) pairs;
    OutlaneDiagnostics diagnostics;
} Renaming;

static const char *new_name_for(const Renaming *renaming, const char *word)
{
    for (int i = 0; i < renaming->pairs.count; i++) {
        if (text_same(renaming->pairs.items[i].old, word)) {
            return renaming->pairs.items[i].new;
        }
    }
    return NULL;
}

static void add_pair(Renaming *renaming, const char *old, const char *new)
{
    if (*old && !text_same(old, new)) {
        renaming->pairs.items[renaming->pairs.count++] = (NamePair){old, new};
    }
}

static void rename_entry(Renaming *renaming, const Node *entry, const char *name)
{
    Change *change = renaming->change;
    const Node *type = node_member(entry, "type");
    const char *old = member_text(entry, "name");
    if (*old) {
        member_set(renaming->document, entry, "name", change_format(change, "\"%s\"", name),
                   change);
    } else {
        change_replace(change, type->span.end, type->span.end,
                       change_format(change, ", \"name\": \"%s\"", name));
    }
    add_pair(renaming, old, name);
    if (strchr(old, '#')) { /* names without one are paired once they are expanded */
        add_pair(renaming, word_swap_sides(change, old), word_swap_sides(change, name));
    }
}

/* A shot's lamp is found by its name, so it must follow. */
static void rename_lamps(Renaming *renaming, const char *old, const char *name)
{
    const Document *document = renaming->document;
    Change *change = renaming->change;
    for (int i = 0; *old && i < MARKER_ENDING_COUNT; i++) {
        const char *lamp = change_format(change, "%s%s", old, marker_endings[i]);
        for (int part = 0; part < document->layout.part_count; part++) {
            const Node *entry = document_entry(document, part)->node;
            if (document_part(document, part)->type == ELEMENT_LAMP &&
                text_same(member_text(entry, "name"), lamp)) {
                rename_entry(renaming, entry,
                             change_format(change, "%s%s", name, marker_endings[i]));
                break;
            }
        }
    }
}

/* Finds what the written names come to, through repeats and mirrors. */
static bool expand_names(Renaming *renaming)
{
    const Document *document = renaming->document;
    Change *change = renaming->change;
    Layout after;
    document_preview(document, change, &after);
    /* The elements are listed even if one of them now refers to a name that is gone. */
    for (int i = 0; i < document->layout.part_count; i++) {
        const char *name = i < after.table.elements.count ? after.table.elements.items[i].name : "";
        const char *old = document_part(document, i)->name;
        renaming->names[i] = change_format(change, "%s", name);
        add_pair(renaming, old, renaming->names[i]);
        if (*old && !*name) {
            change_refuse(change, "That name will not do: %s.",
                          first_error(change, document_after(document, change)));
        }
    }
    layout_free(&after);
    return !change_is_refused(change);
}

static void rename_shots(Renaming *renaming)
{
    const Node *shots = node_member(node_member(renaming->document->root, "rules"), "shots");
    for (const Node *shot = shots ? shots->first : NULL; shot; shot = shot->next) {
        const char *name = new_name_for(renaming, shot->key);
        int from = shot->span.key_start + 1;
        if (name) {
            change_replace(renaming->change, from, from + (int)strlen(shot->key), name);
        }
    }
}

/* Whether a wildcard, put in place of that word, matches a part that can be used there. */
static bool finds_a_part(Renaming *renaming, Range word, const char *wildcard)
{
    Change trial = {0};
    change_replace(&trial, word.from, word.to, wildcard);
    const char *text = document_after(renaming->document, &trial);
    table_free(table_load(text, strlen(text), &renaming->diagnostics));
    change_free(&trial);
    for (int i = 0; i < renaming->diagnostics.errors; i++) {
        if (strstr(renaming->diagnostics.items[i].message, NO_MATCH)) {
            return false;
        }
    }
    return true;
}

/* One wildcard in the text, and what is known of the types of part that it can stand for. */
typedef struct Wildcard {
    Range range;
    const char *pattern;
    bool asked[ELEMENT_TYPE_COUNT], suits[ELEMENT_TYPE_COUNT];
} Wildcard;

static bool suits(Renaming *renaming, Wildcard *wildcard, const Element *part)
{
    if (!wildcard->asked[part->type] && *part->name) {
        wildcard->asked[part->type] = true;
        wildcard->suits[part->type] =
            finds_a_part(renaming, wildcard->range,
                         change_format(renaming->change, "%c*%s", part->name[0], part->name + 1));
    }
    return wildcard->suits[part->type] || !*part->name;
}

/* Whether, after the renaming, a pattern would stand for the parts that the wildcard does now. */
static bool means_the_same(Renaming *renaming, Wildcard *wildcard, const char *pattern)
{
    for (int i = 0; i < renaming->document->layout.part_count; i++) {
        const Element *part = document_part(renaming->document, i);
        if (word_matches(wildcard->pattern, part->name) !=
                word_matches(pattern, renaming->names[i]) &&
            suits(renaming, wildcard, part)) {
            return false;
        }
    }
    return true;
}

/* In a sequence a wildcard is one step, as names joined by | are. */
static const char *separator_at(const Document *document, int offset)
{
    ValuePath path;
    document_node_at(document, offset, &path);
    bool is_step = false;
    for (int i = 0; i < path.depth; i++) {
        const char *key = path.steps[i].key ? path.steps[i].key : "";
        is_step = text_same(key, "sequences") || text_same(key, "through") ||
                  (is_step && !text_same(key, "lamps"));
    }
    return is_step ? "|" : " ";
}

/* Names every part that the wildcard stands for. Each takes its event, such as ".made". */
static void spell_out(Renaming *renaming, Wildcard *wildcard)
{
    const Document *document = renaming->document;
    const char *after = document->text + wildcard->range.to;
    int event_length = *after == '.' ? 1 + word_length(after + 1) : 0;
    const char *separator = separator_at(document, wildcard->range.from);
    const char *list = "";
    for (int i = 0; i < document->layout.part_count; i++) {
        const Element *part = document_part(document, i);
        if (word_matches(wildcard->pattern, part->name) && suits(renaming, wildcard, part)) {
            list = *list ? change_format(renaming->change, "%s%.*s%s%s", list, event_length, after,
                                         separator, renaming->names[i])
                         : renaming->names[i];
        }
    }
    change_replace(renaming->change, wildcard->range.from, wildcard->range.to, list);
}

static void keep_meaning(Renaming *renaming, Range range)
{
    Change *change = renaming->change;
    const char *pattern =
        word_copy(change, renaming->document->text + range.from, range.to - range.from);
    Wildcard wildcard = {range, pattern};
    /* A star in a sum or a message is no wildcard, and then nonsense there is not reported so. */
    if (means_the_same(renaming, &wildcard, pattern) || finds_a_part(renaming, range, "q_*_q")) {
        return;
    }
    char *starred = change_take(change, strlen(renaming->pairs.items[0].new) + 1, 1);
    for (int i = 0; starred && renaming->pairs.items[0].new[i]; i++) {
        char letter = renaming->pairs.items[0].new[i];
        starred[i] = (char)(letter == '#' ? '*' : letter);
    }
    if (starred && means_the_same(renaming, &wildcard, starred)) {
        change_replace(change, range.from, range.to, starred);
    } else {
        spell_out(renaming, &wildcard);
    }
}

static void rename_wildcards(Renaming *renaming, const Node *node)
{
    const char *text = renaming->document->text;
    for (int at = node->span.start; node->text && at < node->span.end; at++) {
        int length = word_length(text + at);
        if (length > 1 && memchr(text + at, '*', (size_t)length)) {
            keep_meaning(renaming, (Range){at, at + length});
        }
        at += length;
    }
    for (const Node *child = node->first; child; child = child->next) {
        rename_wildcards(renaming, child);
    }
}

/* Renames the first old name from that offset to the end of its line. */
static void rename_use(Renaming *renaming, const char *text, int at, Change *uses)
{
    while (text[at] && text[at] != '\n') {
        int length = word_length(text + at);
        const char *name = new_name_for(renaming, word_copy(uses, text + at, length));
        if (name) {
            for (int i = 0; i < uses->edits.count; i++) {
                name = uses->edits.items[i].from == at ? NULL : name;
            }
            if (name) {
                change_replace(uses, at, at + length, name);
            }
            return;
        }
        at += maxi(length, 1);
    }
}

/* Returns the text that loads, or NULL. Its table goes in *table. */
static const char *rename_uses(Renaming *renaming, const char *text, Table **table)
{
    OutlaneDiagnostics *diagnostics = &renaming->diagnostics;
    for (int load = 0; load < MOST_LOADS; load++) {
        *table = table_load(text, strlen(text), diagnostics);
        if (*table) {
            return text;
        }
        Change uses = {0};
        for (int i = 0; i < diagnostics->errors; i++) {
            const OutlaneDiagnostic *error = &diagnostics->items[i];
            rename_use(renaming, text, text_offset(text, error->line, error->column), &uses);
        }
        int count = uses.edits.count;
        text =
            change_format(renaming->change, "%s", change_apply(&uses, text, 0, (int)strlen(text)));
        change_free(&uses);
        if (count == 0) {
            break;
        }
    }
    change_refuse(renaming->change, "It cannot have that name, because of line %d: %s.",
                  diagnostics->items[0].line, diagnostics->items[0].message);
    return NULL;
}

static bool check_request(const Document *document, int part, const char *name, Change *change)
{
    if (!document_check(document, (Selection){&part, 1}, change)) {
        return false;
    }
    if (!document->table) {
        return change_refuse(change, "Correct the table's errors first, so that every use of the "
                                     "name can be found.");
    }
    if (entry_is_assembly(document, document_entry(document, part))) {
        return refuse_generated(document_entry(document, part), change);
    }
    return (*name && !name[word_length(name)] && !strchr(name, '*')) ||
           change_refuse(change, "A name can hold only letters, digits and underscores.");
}

void edit_rename(const Document *document, int part, const char *name, Change *change)
{
    const int written_pairs = 6; /* the part and two lamps, each with its mirror image */
    int count = document->layout.part_count;
    Renaming *renaming = change_take(change, 1, sizeof *renaming);
    const char **names = change_take(change, (size_t)count, sizeof *names);
    NamePair *pairs = change_take(change, (size_t)count + written_pairs, sizeof *pairs);
    if (!renaming || !names || !pairs || !check_request(document, part, name, change)) {
        return;
    }
    *renaming = (Renaming){document, change, names, {pairs}};
    const Node *entry = document_entry(document, part)->node;
    name = word_copy(change, name, (int)strlen(name));
    pairs[0].new = name;
    rename_entry(renaming, entry, name);
    rename_lamps(renaming, member_text(entry, "name"), name);
    if (!expand_names(renaming)) {
        return;
    }
    rename_shots(renaming);
    rename_wildcards(renaming, document->root);
    Table *table = NULL;
    const char *text = rename_uses(renaming, document_after(document, change), &table);
    const char *difference = text ? play_difference(document->table, table, change) : NULL;
    if (difference) {
        change_refuse(change, "With that name, %s.", difference);
    } else if (text) {
        change_from_difference(change, document->text, text);
    }
    table_free(table);
}
