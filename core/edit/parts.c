/* Copies, removes and mirrors entries. */
#include "edit/parts.h"

#include <string.h>

#include "edit/motion.h"
#include "edit/outline.h"
#include "edit/schema_walk.h"
#include "edit/values.h"
#include "edit/words.h"

#define MOST_NUMBER 9999

typedef struct NameSearch {
    const char *name, *mirrored;
    bool taken;
} NameSearch;

static void compare_name(void *context, const char *name, const char *space, const Element *element)
{
    (void)space;
    (void)element;
    NameSearch *search = context;
    search->taken |= word_matches(search->name, name) || word_matches(search->mirrored, name);
}

static bool is_taken(const Document *document, const char *name, Change *change)
{
    NameSearch search = {name, word_swap_sides(change, name)};
    const char *quoted = change_format(change, "\"%s\"", name);
    for (int i = 0; i < change->edits.count; i++) {
        search.taken |= strstr(change->edits.items[i].text, quoted) != NULL;
    }
    document_names(document, compare_name, &search);
    return search.taken;
}

const char *fresh_name(const Document *document, const char *like, bool apart, Change *change)
{
    int length = (int)strlen(like);
    int stem = length;
    while (stem > 0 && text_is_digit(like[stem - 1])) {
        stem--;
    }
    stem = stem > 1 && stem < length && like[stem - 1] == '_' ? stem - 1 : length;
    const char *name = like;
    for (int number = stem < length ? 1 : 2; number < MOST_NUMBER; number++) {
        name = apart ? change_format(change, "new%d_%s", number, like)
                     : change_format(change, "%.*s_%d", stem, like, number);
        if (!is_taken(document, name, change)) {
            break;
        }
    }
    return name;
}

const char *new_error(const Document *document, Change *change)
{
    const char *error =
        document->table ? first_error(change, document_after(document, change)) : "";
    return *error ? error : NULL;
}

static void set_text(const Node *node, const char *text, Change *change)
{
    change_replace(change, node->span.start, node->span.end, change_format(change, "\"%s\"", text));
}

/* Copies that stand on or lead to each other go on doing so. */
static void name_copies(const Document *document, Entries entries, bool apart, Change *change)
{
    static const char *const references[] = {"layer", "exit", "follows"};
    for (int i = 0; i < entries.count; i++) {
        const char *old = member_text(entries.items[i]->node, "name");
        if (!*old) {
            continue;
        }
        const char *name = fresh_name(document, old, apart, change);
        set_text(node_member(entries.items[i]->node, "name"), name, change);
        for (int other = 0; other < entries.count * COUNT_OF(references); other++) {
            const Node *reference = node_member(entries.items[other / COUNT_OF(references)]->node,
                                                references[other % COUNT_OF(references)]);
            if (reference && text_same(reference->text, old)) {
                set_text(reference, name, change);
            }
        }
    }
}

static void add_copies(const Document *document, Entries entries, Vec2 by, bool apart,
                       Change *change)
{
    Change copies = {0};
    name_copies(document, entries, apart, &copies);
    for (int i = 0; i < entries.count; i++) {
        entry_move(document, entries.items[i], by, &copies);
    }
    for (int i = 0; i < entries.count; i++) {
        const Node *node = entries.items[i]->node;
        const char *copy = change_apply(&copies, document->text, node->span.start, node->span.end);
        value_add_after(document, node, change_format(change, "%s", copy), change);
    }
    if (change_is_refused(&copies)) {
        change_refuse(change, "%s", copies.refusal);
    }
    change_free(&copies);
}

/* Refuses if none is left. */
static Entries without_assemblies(const Document *document, Entries entries, Change *change)
{
    Entries kept = {entries.items};
    for (int i = 0; i < entries.count; i++) {
        if (!entry_is_assembly(document, entries.items[i])) {
            kept.items[kept.count++] = entries.items[i];
        } else if (i == entries.count - 1 && kept.count == 0) {
            refuse_generated(entries.items[i], change);
        }
    }
    return kept;
}

void edit_copy(const Document *document, Selection selection, Vec2 by, Change *change)
{
    Entries entries = selection_entries(document, selection, false, change);
    entries = without_assemblies(document, entries, change);
    add_copies(document, entries, by, false, change);
    /* A copy may have joined a wildcard's set, which then has too few lamps. */
    if (new_error(document, change)) {
        change->edits.count = 0;
        add_copies(document, entries, by, true, change);
    }
}

static bool only_image_is_selected(const Document *document, Selection selection, const Node *node)
{
    for (int i = 0; i < selection.count; i++) {
        const Instance *entry = document_entry(document, selection.parts[i]);
        if (entry->node == node && !entry->mirrored) {
            return false;
        }
    }
    return true;
}

void edit_remove(const Document *document, Selection selection, Change *change)
{
    Entries entries = selection_entries(document, selection, false, change);
    const Node **nodes = change_take(change, (size_t)entries.count, sizeof(void *));
    for (int i = 0; nodes && i < entries.count; i++) {
        const Node *node = entries.items[i]->node;
        nodes[i] =
            only_image_is_selected(document, selection, node) ? node_member(node, "mirror") : node;
    }
    values_remove(document, nodes, nodes ? entries.count : 0, change);
}

/* Takes over the other change's refusal, or else opens the text that it leads to. Frees it. */
static Document *advance(const Document *document, Change *step, Change *change)
{
    const char *text = document_after(document, step);
    Document *next = change_is_refused(step) ? NULL : document_open(text, strlen(text));
    if (!next) {
        change_refuse(change, "%s",
                      change_is_refused(step) ? step->refusal : "There is not enough memory.");
    }
    change_free(step);
    return next;
}

/* A mirror image is named by exchanging left and right, so each name needs one of them. Returns the
   renamed document, or NULL if no name needed it. */
static Document *give_sides(const Document *document, Entries entries, Change *change)
{
    Document *latest = NULL;
    for (int i = 0; i < entries.count && !change_is_refused(change); i++) {
        int part = entries.items[i]->first;
        const Document *current = latest ? latest : document;
        const char *name = member_text(document_entry(current, part)->node, "name");
        if (!*name || !text_same(name, word_swap_sides(change, name))) {
            continue;
        }
        Box bounds = part_bounds(document_part(document, part));
        bool is_left = bounds.min.x + bounds.max.x <= 2 * document->layout.table.mirror_x;
        Change step = {0};
        edit_rename(current, part, change_format(change, "%s_%s", is_left ? "left" : "right", name),
                    &step);
        Document *next = advance(current, &step, change);
        document_close(latest);
        latest = next;
    }
    return latest;
}

static void add_mirrors(const Document *document, Entries entries, Change *change)
{
    Document *renamed = give_sides(document, entries, change);
    const Document *current = renamed ? renamed : document;
    Change step = {0};
    for (int i = 0; i < entries.count; i++) {
        const Node *node = document_entry(current, entries.items[i]->first)->node;
        const Node *mirror = node_member(node, "mirror");
        const Node *last = node_step(node, (OutlanePathStep){"type"});
        while (last->next) {
            last = last->next;
        }
        /* On the last member's line, since the two texts are compared line by line. */
        change_replace(&step, mirror ? mirror->span.start : last->span.end,
                       mirror ? mirror->span.end : last->span.end,
                       mirror ? "true" : ", \"mirror\": true");
    }
    change_from_difference(change, document->text, document_after(current, &step));
    change_free(&step);
    document_close(renamed);
}

void edit_mirror(const Document *document, Selection selection, Change *change)
{
    Entries entries = selection_entries(document, selection, false, change);
    entries = without_assemblies(document, entries, change);
    const Node **mirrors = change_take(change, (size_t)entries.count, sizeof(void *));
    int count = 0;
    for (int i = 0; mirrors && i < entries.count; i++) {
        if (member_is_true(entries.items[i]->node, "mirror")) {
            mirrors[count++] = node_member(entries.items[i]->node, "mirror");
        }
    }
    if (count == entries.count) {
        values_remove(document, mirrors, count, change);
        return;
    }
    add_mirrors(document, entries, change);
    const char *error = new_error(document, change);
    if (error) {
        change_refuse(change, "It cannot have a mirror image: %s.", error);
    }
}
