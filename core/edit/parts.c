/* Copies, removes and mirrors entries. */
#include "edit/parts.h"

#include <string.h>

#include "edit/aim.h"
#include "edit/markers.h"
#include "edit/motion.h"
#include "edit/outline.h"
#include "edit/schema_walk.h"
#include "edit/values.h"
#include "edit/words.h"
#include "table/rooms.h"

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

/* A marker that is copied with its part marks the copy. */
static const char *copy_name(const Document *document, Entries entries, const char *const *names,
                             int index, bool apart, Change *change)
{
    const char *old = member_text(entries.items[index]->node, "name");
    for (int i = 0; i < index * MARKER_ENDING_COUNT; i++) {
        const char *part = member_text(entries.items[i / MARKER_ENDING_COUNT]->node, "name");
        const char *ending = marker_endings[i % MARKER_ENDING_COUNT];
        if (*part && text_same(old, change_format(change, "%s%s", part, ending))) {
            const char *name =
                change_format(change, "%s%s", names[i / MARKER_ENDING_COUNT], ending);
            return is_taken(document, name, change) ? fresh_name(document, name, apart, change)
                                                    : name;
        }
    }
    return fresh_name(document, old, apart, change);
}

/* Copies that stand on or lead to each other go on doing so. */
static void name_copies(const Document *document, Entries entries, bool apart, Change *change)
{
    static const char *const references[] = {"layer", "exit", "follows"};
    const char **names = change_take(change, (size_t)entries.count, sizeof *names);
    for (int i = 0; names && i < entries.count; i++) {
        const char *old = member_text(entries.items[i]->node, "name");
        if (!*old) {
            continue;
        }
        const char *name = names[i] = copy_name(document, entries, names, i, apart, change);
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

/* Leaves out assemblies, and refuses if nothing is left. */
static Entries written_entries(const Document *document, Selection selection, Change *change)
{
    Entries entries = selection_entries(document, selection, false, change);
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
    Entries entries = written_entries(document, selection, change);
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
    selection = with_markers(document, selection, change);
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

/* Those entries' mirror images, or else the parts of the ones that have none. */
static Selection by_mirror(const Document *document, Entries entries, bool mirrored, Change *change)
{
    int *parts = change_take(change, (size_t)document->layout.part_count, sizeof *parts);
    int count = 0;
    for (int part = 0; parts && part < document->layout.part_count; part++) {
        const Instance *entry = document_entry(document, part);
        for (int i = 0; i < entries.count; i++) {
            bool is_wanted = mirrored ? entry->mirrored : !member_is_true(entry->node, "mirror");
            if (entries.items[i]->node == entry->node && is_wanted) {
                parts[count++] = part;
            }
        }
    }
    return (Selection){parts, count};
}

/* "mirror" reflects in the table's centre line, which does not cross a room beside the main one. */
static bool is_in_a_side_room(const Document *document, Selection selection)
{
    const Table *table = &document->layout.table;
    for (int i = 0; i < selection.count; i++) {
        Vec2 at = part_mouth(document_part(document, selection.parts[i]));
        if (room_centre(table, room_of_place(document, at)) != table->mirror_x) {
            return true;
        }
    }
    return false;
}

void edit_mirror(const Document *document, Selection selection, Change *change)
{
    Entries entries = written_entries(document, selection, change);
    Selection single = by_mirror(document, entries, false, change);
    if (single.count == 0) {
        edit_remove(document, by_mirror(document, entries, true, change), change);
        return;
    }
    if (is_in_a_side_room(document, single)) {
        change_refuse(change,
                      "A mirror image would lie outside this room. Copy it, and flip the copy.");
        return;
    }
    add_mirrors(document, written_entries(document, with_markers(document, single, change), change),
                change);
    const char *error = new_error(document, change);
    if (error) {
        change_refuse(change, "It cannot have a mirror image: %s.", error);
    }
}
