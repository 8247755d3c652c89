/* Edits of single values, which leave every other byte of the text alone. */
#include "edit/values.h"

#include <string.h>

#include "edit/schema_walk.h"

/* Numbers this close are written the same. */
#define SAME_NUMBER 5e-7

double number_of(const Node *node, double fallback)
{
    double value = 0;
    return node && node_number(node, &value) ? value : fallback;
}

const char *member_text(const Node *object, const char *key)
{
    const Node *member = node_member(object, key);
    return member && member->text ? member->text : "";
}

bool member_is_true(const Node *object, const char *key)
{
    const Node *member = node_member(object, key);
    bool flag = false;
    return member && node_flag(member, &flag) && flag;
}

static int skip_blanks(const char *text, int at) { return at + (int)strspn(text + at, " \t"); }

static int skip_blanks_back(const char *text, int at, const char *blanks)
{
    while (at > 0 && strchr(blanks, text[at - 1])) {
        at--;
    }
    return at;
}

static bool starts_line(const char *text, int at)
{
    at = skip_blanks_back(text, at, " \t");
    return at > 0 && text[at - 1] == '\n';
}

/* A line break, and the indentation of the line that holds the offset. */
static const char *new_line_like(const char *text, int at, Change *change)
{
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return change_format(change, "\n%.*s", skip_blanks(text, at) - at, text + at);
}

/* Of a value that has one. */
static int comma_after(const char *text, const Node *node)
{
    const char *at = text + node->span.end;
    while (*at != ',') {
        at = at[0] != '/' ? at + 1 : at[1] == '/' ? strchr(at, '\n') : strstr(at + 2, "*/") + 2;
    }
    return (int)(at - text);
}

/* The end of a value's line, if only its comma and a comment follow it there; or else NONE. */
static int line_end_after(const char *text, const Node *node)
{
    int at = skip_blanks(text, node->span.has_comma ? comma_after(text, node) + 1 : node->span.end);
    if (text[at] == '/' && text[at + 1] == '/') {
        at += (int)strcspn(text + at, "\n");
    }
    return text[at] == '\n' ? at : NONE;
}

static bool inserts_at(const Change *change, int at)
{
    for (int i = 0; i < change->edits.count; i++) {
        if (change->edits.items[i].from == at && change->edits.items[i].to == at) {
            return true;
        }
    }
    return false;
}

static void insert_entry(Change *change, int at, const char *before, const char *entry,
                         const char *after)
{
    const char *text = change_format(change, "%s%s%s", before, entry, after);
    change_add(change, (TextEdit){at, at, text, (int)strlen(before)});
}

void value_add_after(const Document *document, const Node *sibling, const char *entry,
                     Change *change)
{
    const char *text = document->text;
    int line_end = line_end_after(text, sibling);
    if (line_end == NONE) {
        insert_entry(change, sibling->span.end, ", ", entry, "");
        return;
    }
    if (!sibling->span.has_comma) {
        int comma_at = inserts_at(change, line_end) ? line_end : sibling->span.end;
        change_replace(change, comma_at, comma_at, ",");
    }
    insert_entry(change, line_end, new_line_like(text, sibling->span.key_start, change), entry,
                 sibling->span.has_comma ? "," : "");
}

void value_append(const Document *document, const Node *holder, const char *entry, Change *change)
{
    const Node *last = holder->first;
    while (last && last->next) {
        last = last->next;
    }
    int inside = holder->span.start + 1;
    if (last) {
        value_add_after(document, last, entry, change);
    } else if (inserts_at(change, inside)) {
        insert_entry(change, inside, ", ", entry, "");
    } else if (entry[0] == '{') {
        const char *line = new_line_like(document->text, inside, change);
        insert_entry(change, inside, change_format(change, "%s  ", line), entry,
                     document->text[inside] == '\n' ? "" : line);
    } else {
        insert_entry(change, inside, "", entry, "");
    }
}

static bool is_listed(const Node *const *nodes, int count, const Node *node)
{
    while (count > 0 && nodes[count - 1] != node) {
        count--;
    }
    return count > 0;
}

/* Takes the value, its comma and the space that it stood in. Comments stay. */
static void cut_out(const char *text, const Node *node, bool is_followed, Change *change)
{
    int from = node->span.key_start;
    int to = node->span.end;
    if (node->span.has_comma) {
        int comma = comma_after(text, node);
        if (comma == skip_blanks(text, to)) {
            to = comma + 1;
        } else {
            change_replace(change, comma, comma + 1, "");
        }
    }
    bool ends_line = text[skip_blanks(text, to)] == '\n';
    if (ends_line && starts_line(text, from)) {
        from = skip_blanks_back(text, from, " \t") - 1;
    } else if (!starts_line(text, from) && (ends_line || !is_followed)) {
        from = skip_blanks_back(text, from, " \t");
    } else {
        to = skip_blanks(text, to);
    }
    change_replace(change, from, to, "");
}

void values_remove(const Document *document, const Node *const *nodes, int count, Change *change)
{
    for (int i = 0; i < count; i++) {
        const Node *holder = document_holder(document, nodes[i]);
        const Node *last_kept = NULL;
        for (const Node *child = holder ? holder->first : NULL; child; child = child->next) {
            last_kept = is_listed(nodes, count, child) ? last_kept : child;
        }
        bool is_followed = last_kept && last_kept->span.start > nodes[i]->span.start;
        cut_out(document->text, nodes[i], is_followed, change);
        if (last_kept && !nodes[i]->next && !nodes[i]->span.has_comma) {
            int comma = comma_after(document->text, last_kept);
            change_replace(change, comma, comma + 1, "");
        }
    }
}

static const char *member_entry(Change *change, const char *key, const char *json)
{
    for (const char *letter = key; *letter; letter++) {
        if (*letter == '"' || *letter == '\\' || (unsigned char)*letter < ' ') {
            change_refuse(change, "A key cannot hold quotes, backslashes or line breaks.");
        }
    }
    return change_format(change, "\"%s\": %s", key, json);
}

void member_set(const Document *document, const Node *object, const char *key, const char *json,
                Change *change)
{
    const Node *member = node_member(object, key);
    if (member) {
        change_replace(change, member->span.start, member->span.end, json);
    } else {
        value_append(document, object, member_entry(change, key, json), change);
    }
}

void number_set(const Node *node, double value, Change *change)
{
    if (fabs(number_of(node, (double)INFINITY) - value) > SAME_NUMBER) {
        change_replace(change, node->span.start, node->span.end, change_number(change, value));
    }
}

void pair_set(const Node *pair, double x, double y, Change *change)
{
    if (pair->type == NODE_LIST && pair->count == 2) {
        number_set(pair->first, x, change);
        number_set(pair->first->next, y, change);
    }
}

void member_set_number(const Document *document, const Node *object, const char *key, double value,
                       Change *change)
{
    const Node *member = node_member(object, key);
    if (member) {
        number_set(member, value, change);
    } else {
        member_set(document, object, key, change_number(change, value), change);
    }
}

void member_set_pair(const Document *document, const Node *object, const char *key, double x,
                     double y, Change *change)
{
    const Node *member = node_member(object, key);
    if (member) {
        pair_set(member, x, y, change);
    } else {
        member_set(document, object, key, change_pair(change, x, y), change);
    }
}

static bool check_editable(const Document *document, const char *json, Change *change)
{
    Reader reader = {.scratch = {.limit = MAX_SCRATCH_MEGABYTES * MEGABYTE},
                     .diagnostics = change_take(change, 1, sizeof *reader.diagnostics)};
    /* In brackets, so that a comment cannot swallow what follows the value. */
    const char *listed = change_format(change, "[%s,]", json ? json : "0");
    const Node *list = reader.diagnostics ? reader_parse(&reader, listed, strlen(listed)) : NULL;
    bool is_value = list && list->count == 1;
    arena_free(&reader.scratch);
    if (!document->root) {
        return change_refuse(change, "Correct the mistake in the text first.");
    }
    return is_value || change_refuse(change, "That is not a value that a table can hold.");
}

/* The value inside the parents that the path names from that depth on. */
static const char *wrap(const ValuePath *path, int depth, const char *json, Change *change)
{
    for (int i = path->depth - 1; i >= depth; i--) {
        const char *key = path->steps[i].key;
        json = key ? change_format(change, "{%s}", member_entry(change, key, json))
                   : change_format(change, "[%s]", json);
    }
    return json;
}

/* A look's one word is a colour, a finish, a style or else another look's name. */
static const char *key_for_look(const Record *look, const char *word)
{
    for (const Field *field = look->fields; field->key; field++) {
        for (int i = 0; field->keywords && field->keywords[i]; i++) {
            if (text_same(field->keywords[i], word)) {
                return field->key;
            }
        }
    }
    return *word == '#' ? "colour" : "like";
}

/* Turns a value that stands for an object, such as a set's list of names, into that object. */
static void expand_shorthand(const Document *document, const Node *node, const char *key,
                             const char *json, Change *change)
{
    const Record *record = schema_record_of(document, node);
    const char *meaning = record ? record->shorthand : NULL;
    if (record && node->text && text_same(record->name, "look")) {
        meaning = key_for_look(record, node->text);
    }
    if (!meaning) {
        change_refuse(change, "\"%s\" is not an object, so it cannot hold \"%s\".", node->label,
                      key);
    } else if (record->shorthand && text_same(meaning, key)) {
        change_replace(change, node->span.start, node->span.end, json);
    } else if (text_same(meaning, key)) {
        change_replace(change, node->span.start, node->span.end,
                       change_format(change, "{%s}", member_entry(change, key, json)));
    } else {
        change_replace(change, node->span.start, node->span.start,
                       change_format(change, "{\"%s\": ", meaning));
        change_replace(change, node->span.end, node->span.end,
                       change_format(change, ", %s}", member_entry(change, key, json)));
    }
}

static void replace_value(const Document *document, const Node *node, const char *json,
                          Change *change)
{
    size_t length = (size_t)(node->span.end - node->span.start);
    if (strlen(json) != length || memcmp(document->text + node->span.start, json, length) != 0) {
        change_replace(change, node->span.start, node->span.end, json);
    }
}

void edit_set(const Document *document, const ValuePath *path, const char *json, Change *change)
{
    if (!check_editable(document, json, change)) {
        return;
    }
    const Node *node = document->root;
    int depth = 0;
    for (; depth < path->depth && node_step(node, path->steps[depth]); depth++) {
        node = node_step(node, path->steps[depth]);
    }
    if (!json) {
        values_remove(document, &node, depth == path->depth && depth > 0 ? 1 : 0, change);
        return;
    }
    if (depth == path->depth) {
        replace_value(document, node, json, change);
        return;
    }
    OutlanePathStep step = path->steps[depth];
    json = wrap(path, depth + 1, json, change);
    if (step.key && node->type == NODE_OBJECT) {
        value_append(document, node, member_entry(change, step.key, json), change);
    } else if (step.key) {
        expand_shorthand(document, node, step.key, json, change);
    } else if (node->type == NODE_LIST && step.index == node->count) {
        value_append(document, node, json, change);
    } else {
        change_refuse(change, "\"%s\" has no entry %d.", node->label, step.index + 1);
    }
}

void edit_insert(const Document *document, const ValuePath *list, int index, const char *json,
                 Change *change)
{
    if (!check_editable(document, json, change)) {
        return;
    }
    const Node *node = document_find(document, list);
    if (!node) {
        edit_set(document, list, change_format(change, "[%s]", json), change);
    } else if (node->type != NODE_LIST) { /* one bare value stands for a list of one */
        int start = node->span.start;
        int end = node->span.end;
        insert_entry(change, index == 0 ? start : end, index == 0 ? "[" : ", ", json,
                     index == 0 ? ", " : "]");
        change_replace(change, index == 0 ? end : start, index == 0 ? end : start,
                       index == 0 ? "]" : "[");
    } else if (index < 0 || index >= node->count) {
        value_append(document, node, json, change);
    } else if (index > 0) {
        value_add_after(document, node_step(node, (OutlanePathStep){NULL, index - 1}), json,
                        change);
    } else {
        int start = node->first->span.start;
        const char *gap =
            starts_line(document->text, start) ? new_line_like(document->text, start, change) : " ";
        insert_entry(change, start, "", json, change_format(change, ",%s", gap));
    }
}
