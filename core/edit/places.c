/* Goes between offsets in a document's text, its values, and their paths. */
#include <string.h>

#include "edit/document.h"
#include "edit/words.h"

const Node *document_node_at(const Document *document, int offset, ValuePath *path)
{
    ValuePath unwanted;
    path = path ? path : &unwanted;
    path->depth = 0;
    const Node *node = document->root;
    if (!node || offset < node->span.start || offset >= node->span.end) {
        return NULL;
    }
    for (;;) {
        const Node *child = node->first;
        int index = 0;
        for (; child && child->span.end <= offset; child = child->next) {
            index++;
        }
        if (!child || child->span.key_start > offset) {
            return node;
        }
        path->steps[path->depth++] = (OutlanePathStep){child->key, index};
        node = child;
    }
}

const Node *node_step(const Node *parent, OutlanePathStep step)
{
    if (step.key) {
        /* One-letter keys may differ only by case. */
        for (const Node *member = parent->first; member && member->key; member = member->next) {
            if (strcmp(member->key, step.key) == 0) {
                return member;
            }
        }
        return strlen(step.key) > 1 ? node_member(parent, step.key) : NULL;
    }
    const Node *item = parent->type == NODE_LIST && step.index >= 0 ? parent->first : NULL;
    for (int i = 0; item && i < step.index; i++) {
        item = item->next;
    }
    return item;
}

const Node *document_find(const Document *document, const ValuePath *path)
{
    const Node *node = document->root;
    for (int i = 0; node && i < path->depth; i++) {
        node = node_step(node, path->steps[i]);
    }
    return node;
}

const Node *document_holder(const Document *document, const Node *node)
{
    ValuePath path;
    document_node_at(document, node->span.start, &path);
    return path.depth-- > 0 ? document_find(document, &path) : NULL;
}

int text_offset(const char *text, int line, int column)
{
    const char *at = text;
    for (; line > 1 && *at; line--) {
        at += strcspn(at, "\n");
        at += *at != '\0';
    }
    for (; column > 1 && *at && *at != '\n'; column--) {
        text_next(&at);
    }
    return (int)(at - text);
}

Range document_problem_range(const Document *document, const OutlaneDiagnostic *diagnostic)
{
    int from = text_offset(document->text, diagnostic->line, diagnostic->column);
    const char *at = document->text + from;
    int rest_of_line = (int)strcspn(at, "\n");
    const Node *node = document_node_at(document, from, NULL);
    if (node && node->span.start == from) {
        return (Range){from, mini(node->span.end, from + rest_of_line)};
    }
    if (node && node->span.key_start == from) {
        return (Range){from, from + 2 + (int)strcspn(at + 1, "\"")};
    }
    const char *end = at + word_length(at);
    if (end == at && rest_of_line > 0) {
        text_next(&end);
    }
    return (Range){from, from + (int)(end - at)};
}
