/* Finds what to cut round an error's place. */
#include "edit/mend.h"

#include <string.h>

#include "edit/schema_walk.h"
#include "edit/values.h"
#include "playtest/records.h"

/* What the loader reads a value as, such as "names" or "actions"; or "". */
static const char *noun_of(const Document *document, const Node *node)
{
    const Record *own = schema_record_of(document, node);
    const Field *found = own ? record_shorthand(own) : NULL;
    const Record *record = schema_record_of(document, document_holder(document, node));
    for (const Field *field = record && node->key && !own ? record->fields : NULL;
         field && field->key; field++) {
        found = text_same(field->key, node->key) ? field : found;
    }
    return found && found->custom ? found->custom->noun : "";
}

/* Cuts the piece of a string that holds the offset, unless it is the only one or holds a
   condition. */
static bool cut_piece(const char *text, const Node *node, int at, const char *separators,
                      Change *change)
{
    int start = node->span.start + 1;
    int end = node->span.end - 1;
    int from = maxi(at, start);
    int to = from;
    while (from > start && !strchr(separators, text[from - 1])) {
        from--;
    }
    while (to < end && !strchr(separators, text[to])) {
        to++;
    }
    if (at < start || from == to || (from == start && to == end) ||
        memchr(text + from, ':', (size_t)(to - from))) {
        return false;
    }
    if (from == start || text[to] == '|') {
        to += 1 + (int)strspn(text + to + 1, " ");
    } else {
        from--;
    }
    change_replace(change, from, to, "");
    return true;
}

static bool is_dispensable(const Node *member)
{
    static const char *const keys[] = {"lamp",     "lamps",      "parts", "cancel",
                                       "activate", "deactivate", "layer", "exit",
                                       "follows",  "slide",      "shift"};
    for (int i = 0; member->key && i < COUNT_OF(keys); i++) {
        if (text_same(member->key, keys[i])) {
            return true;
        }
    }
    return false;
}

/* An object in a list, or anything that a map declares. */
static bool is_entry(const Document *document, const Node *node, const Node *holder)
{
    return holder->type == NODE_LIST ? node->type == NODE_OBJECT
                                     : !schema_record_of(document, holder);
}

/* Returns the value to remove, or NULL if there is none or a piece of one has been cut. */
static const Node *cut_round(const Document *document, int at, Change *change)
{
    ValuePath path;
    const Node *node = document_node_at(document, at, &path);
    if (!node || path.depth < 2) {
        return NULL;
    }
    const Node *holder = document_holder(document, node);
    bool is_listed = node->text && holder->type == NODE_LIST;
    const char *noun = noun_of(document, is_listed ? holder : node);
    bool is_names = text_same(noun, "names");
    if (node->text && (is_names || text_same(noun, "actions")) &&
        cut_piece(document->text, node, at, is_names ? " ,|" : ";", change)) {
        return NULL;
    }
    if (is_listed && is_names && holder->count > 1) {
        return node;
    }
    bool is_part =
        text_same(path.steps[0].key, "elements") || text_same(path.steps[0].key, "groups");
    for (; holder; node = holder, holder = document_holder(document, node)) {
        if (is_dispensable(node) || (!is_part && is_entry(document, node, holder))) {
            return node;
        }
    }
    return NULL;
}

void edit_mend(const Document *document, Change *change)
{
    if (document->diagnostics.errors == 0) {
        return;
    }
    const OutlaneDiagnostic *error = &document->diagnostics.items[0];
    const Node *node = cut_round(document, document_problem_range(document, error).from, change);
    if (node) {
        values_remove(document, &node, 1, change);
    } else if (change->edits.count == 0) {
        change_refuse(change, "The table needs that: %s.", error->message);
    }
}
