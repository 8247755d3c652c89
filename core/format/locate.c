/* outlane_locate. It has a file to itself so that only the programs that call it link it. */
#include "api/locate.h"

#include "format/encoding.h"
#include "format/reader_internal.h"

static const Node *child_at(const Node *parent, int index)
{
    const Node *child = index >= 0 ? parent->first : NULL;
    for (; child && index > 0; index--) {
        child = child->next;
    }
    return child;
}

bool outlane_locate(const void *bytes, size_t size, const OutlanePathStep *path, int depth,
                    OutlaneLocation *location)
{
    Reader reader = {.scratch = {.limit = MAX_SCRATCH_MEGABYTES * MEGABYTE}};
    reader.diagnostics = arena_take(&reader.scratch, 1, sizeof *reader.diagnostics);
    const Node *node = reader.diagnostics ? reader_parse(&reader, bytes, size) : NULL;
    for (int i = 0; node && i < depth; i++) {
        node = path[i].key ? node_member(node, path[i].key) : child_at(node, path[i].index);
    }
    if (node) {
        const Node *last = child_at(node, node->count - 1);
        bool needs_comma = last && !last->span.has_comma;
        *location = (OutlaneLocation){
            .key_start = encoding_file_offset(bytes, size, node->span.key_start),
            .start = encoding_file_offset(bytes, size, node->span.start),
            .end = encoding_file_offset(bytes, size, node->span.end),
            .missing_comma = needs_comma ? encoding_file_offset(bytes, size, last->span.end) : 0,
        };
    }
    arena_free(&reader.scratch);
    return node != NULL;
}
