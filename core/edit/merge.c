/* Walks a fragment and a document together, and inserts what the document lacks. */
#include "edit/merge.h"

#include <string.h>

#include "edit/parts.h"
#include "edit/values.h"

const Node *fragment_parse(Reader *reader, const char *json, Change *change)
{
    *reader = (Reader){.scratch = {.limit = MAX_SCRATCH_MEGABYTES * MEGABYTE},
                       .diagnostics = change_take(change, 1, sizeof *reader->diagnostics)};
    const Node *root = reader->diagnostics ? reader_parse(reader, json, strlen(json)) : NULL;
    if (!root && reader->diagnostics) {
        change_refuse(change, "That cannot be added: %s.", reader->diagnostics->items[0].message);
    }
    return root;
}

const char *fragment_text(const char *json, int from, const Node *node, Change *change)
{
    return change_format(change, "%.*s", node->span.end - from, json + from);
}

/* One bare value stands for a list of one. */
static void lengthen_bare(const Node *bare, const char *fragment, const Node *list, Change *change)
{
    change_replace(change, bare->span.start, bare->span.start, "[");
    change_replace(change, bare->span.end, bare->span.end, ",");
    change_replace(change, bare->span.end, bare->span.end,
                   fragment_text(fragment, list->span.start + 1, list, change));
}

static void merge(const Document *document, const Node *holder, const char *fragment,
                  const Node *addition, Change *change)
{
    for (const Node *child = addition->first; child; child = child->next) {
        const Node *present = child->key ? node_member(holder, child->key) : NULL;
        if (child->type == NODE_LIST && child->count == 0) {
            continue;
        }
        if (!present) {
            value_append(document, holder,
                         fragment_text(fragment, child->span.key_start, child, change), change);
        } else if (child->type == NODE_LIST && present->type != NODE_LIST) {
            lengthen_bare(present, fragment, child, change);
        } else if (child->first && child->type == present->type) {
            merge(document, present, fragment, child, change);
        } else {
            change_replace(change, present->span.start, present->span.end,
                           fragment_text(fragment, child->span.start, child, change));
        }
    }
}

void edit_merge(const Document *document, const char *fragment, Change *change)
{
    if (!document->table) {
        change_refuse(change, "Correct the mistake in the text first.");
        return;
    }
    Reader reader;
    const Node *root = fragment_parse(&reader, fragment, change);
    if (root) {
        merge(document, document->root, fragment, root, change);
    }
    arena_free(&reader.scratch);
    const char *error = new_error(document, change);
    if (error) {
        change_refuse(change, "That cannot be added: %s.", error);
    }
}
