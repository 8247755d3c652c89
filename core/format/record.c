/* Reading objects, lists and maps as their Records and Fields describe them. */
#include <string.h>

#include "format/reader_internal.h"

/* A record, the variant that it chose, that one's variant, and so on. */
#define MAX_CHAIN 4

typedef struct Chain {
    const Record *links[MAX_CHAIN];
    int count;
} Chain;

typedef LIST_OF(char) AnyList;

static size_t item_size(const Field *field)
{
    if (field->type == FIELD_CUSTOM) {
        return field->custom->size;
    }
    return field->type == FIELD_RECORD ? field->record->size : value_size(field->type);
}

/* A record's shorthand is charged when the field that it stands for is read. */
static size_t work_of(const Node *node, const Field *field)
{
    bool exempt =
        field->type == FIELD_RECORD || (field->type == FIELD_CUSTOM && field->custom->is_media);
    return 1 + (node->text && !exempt ? strlen(node->text) / 16 : 0);
}

static bool read_item(Reader *reader, const Node *node, const Field *field, void *out)
{
    if (node && !reader_spend(reader, node->place, work_of(node, field))) {
        return false;
    }
    if (field->type == FIELD_RECORD) {
        return reader_record(reader, node, field->record, out);
    }
    if (field->type == FIELD_CUSTOM) {
        return !node || field->custom->read(reader, node, out);
    }
    return value_read(reader, node, field, out);
}

static bool start_list(Reader *reader, const Node *node, const Field *field, int count,
                       AnyList *list)
{
    if (field->most > 0 && count > field->most) {
        return reader_error(reader, node->place,
                            "expected at most %d entries in \"%.48s\", but found %d", field->most,
                            node->label, count);
    }
    list->items = reader_take(reader, (size_t)count, item_size(field));
    list->count = list->items ? count : 0;
    return list->items;
}

/* Whether the node is one value standing for a list of one. */
static bool is_bare(const Node *node, const Field *field)
{
    bool pairs = field->type == FIELD_PAIR || field->type == FIELD_POINT;
    return node->type != NODE_LIST || (pairs && node->first && node->first->type != NODE_LIST);
}

static bool read_list(Reader *reader, const Node *node, const Field *field, void *out)
{
    AnyList list = {0};
    bool bare = is_bare(node, field);
    bool read = start_list(reader, node, field, bare ? 1 : node->count, &list);
    memcpy(out, &list, sizeof list);
    const Node *item = bare ? node : node->first;
    for (int i = 0; i < list.count; i++, item = item->next) {
        read &= read_item(reader, item, field, list.items + (size_t)i * item_size(field));
    }
    return read;
}

static const Node *skip_remarks(const Node *member)
{
    while (member && node_is_remark(member)) {
        member = member->next;
    }
    return member;
}

/* Marks as incomplete every name space that a field, or a record inside it, would have filled. */
static void mark_names_incomplete(Reader *reader, const Field *field)
{
    if (field->shape == FIELD_MAP && field->names) {
        names_lose(reader, field->names);
    } else if (field->shape == FIELD_ONE && field->type == FIELD_RECORD) {
        for (const Field *inner = field->record->fields; inner && inner->key; inner++) {
            mark_names_incomplete(reader, inner);
        }
    }
}

static bool read_map(Reader *reader, const Node *node, const Field *field, void *out)
{
    if (node->type != NODE_OBJECT) {
        mark_names_incomplete(reader, field);
        return reader_expected(reader, node, "an object of named entries");
    }
    int count = 0;
    for (const Node *entry = skip_remarks(node->first); entry; entry = skip_remarks(entry->next)) {
        count++;
    }
    AnyList list = {0};
    bool read = start_list(reader, node, field, count, &list);
    memcpy(out, &list, sizeof list);
    const Node *entry = skip_remarks(node->first);
    for (int i = 0; entry && i < list.count; i++, entry = skip_remarks(entry->next)) {
        const char *name =
            field->names ? reader_declare(reader, entry->key_place, field->names, entry->key, i)
                         : reader_keep(reader, entry->key);
        read &= name != NULL;
        name = name ? name : "";
        memcpy(list.items + (size_t)i * item_size(field), &name, sizeof name);
    }
    entry = skip_remarks(node->first);
    for (int i = 0; entry && i < list.count; i++, entry = skip_remarks(entry->next)) {
        read &= read_item(reader, entry, field, list.items + (size_t)i * item_size(field));
    }
    return read;
}

bool reader_field(Reader *reader, const Node *node, const Field *field, void *out)
{
    if (field->shape == FIELD_ONE) {
        return read_item(reader, node, field, out);
    }
    if (!node) {
        memset(out, 0, sizeof(AnyList));
        return true;
    }
    return field->shape == FIELD_LIST ? read_list(reader, node, field, out)
                                      : read_map(reader, node, field, out);
}

static void offer_variants(const Record *record, Nearest *nearest)
{
    for (; record; record = record->sibling) {
        for (int i = 0; record->variants && record->variants[i]; i++) {
            nearest_offer(nearest, record->variants[i]->name);
        }
    }
}

static void report_no_variant(Reader *reader, const Node *node, const Record *record)
{
    const Node *tag = record->tag_key ? node_member(node, record->tag_key) : node->first;
    Nearest nearest = {.word = !tag               ? ""
                               : !record->tag_key ? tag->key
                               : tag->text        ? tag->text
                                                  : ""};
    offer_variants(record, &nearest);
    if (tag && *nearest.word && (nearest.best || record->tag_key)) {
        char advice[80];
        text_format(advice, sizeof advice, "docs/format.md lists each kind of %s", record->name);
        reader_unknown(reader, record->tag_key ? tag->place : tag->key_place,
                       record->tag_key ? record->tag_key : record->name, &nearest, advice);
    } else if (record->tag_key) {
        reader_error(reader, reader_place(node, record->tag_key),
                     "expected a \"%s\" for this %s, such as \"%s\"", record->tag_key, record->name,
                     record->variants[0]->name);
    } else {
        Choices keys = {""};
        text_format(keys.text, sizeof keys.text, "expected this %s to have one of the keys",
                    record->name);
        for (int i = 0; record->variants[i]; i++) {
            choices_add(&keys, record->variants[i]->name);
        }
        reader_error(reader, node->place, "%s", keys.text);
    }
}

int record_variant(const Node *node, const Record *record)
{
    const Node *tag = record->tag_key ? node_member(node, record->tag_key) : NULL;
    for (int i = 0; record->variants[i]; i++) {
        const char *name = record->variants[i]->name;
        if (record->tag_key ? tag && tag->text && text_same(tag->text, name)
                            : node_member(node, name) != NULL) {
            return i;
        }
    }
    return NONE;
}

static bool choose_variants(Reader *reader, const Node *node, Chain *chain, char *out)
{
    const Record *record = chain->links[0];
    while (node && record->variants && chain->count < MAX_CHAIN) {
        int index = record_variant(node, record);
        if (index == NONE) {
            report_no_variant(reader, node, record);
            return false;
        }
        if (record->tag_offset != TAG_NOT_STORED) {
            memcpy(out + record->tag_offset, &index, sizeof index);
        }
        record = chain->links[chain->count++] = record->variants[index];
    }
    return true;
}

static bool knows_key(const Chain *chain, const char *key)
{
    for (int i = 0; i < chain->count; i++) {
        const Record *record = chain->links[i];
        if (record->tag_key && text_same(key, record->tag_key)) {
            return true;
        }
        for (const Field *field = record->fields; field && field->key; field++) {
            if (text_same(key, field->key)) {
                return true;
            }
        }
    }
    return false;
}

/* If exactly one nested record accepts the key, returns that record's own key; otherwise NULL. */
static const char *nested_owner_of(const Chain *chain, const char *key)
{
    const char *owner = NULL;
    int owners = 0;
    for (int i = 0; i < chain->count; i++) {
        for (const Field *field = chain->links[i]->fields; field && field->key; field++) {
            if (field->record && field->shape == FIELD_ONE &&
                knows_key(&(Chain){{field->record}, 1}, key)) {
                owner = field->key;
                owners++;
            }
        }
    }
    return owners == 1 ? owner : NULL;
}

/* Returns the field that the key was probably meant to be, or NULL. */
static const char *report_unknown_key(Reader *reader, const Chain *chain, const Node *member)
{
    const char *owner = nested_owner_of(chain, member->key);
    if (owner) {
        reader_error(reader, member->key_place, "unknown key \"%s\"; does it belong inside \"%s\"?",
                     member->key, owner);
        return NULL;
    }
    Nearest nearest = {.word = member->key};
    Choices keys = {""};
    text_format(keys.text, sizeof keys.text, "unknown key \"%.48s\"; this %s takes", member->key,
                chain->links[chain->count - 1]->name);
    for (int i = chain->count - 1; i >= 0; i--) {
        for (const Field *field = chain->links[i]->fields; field && field->key; field++) {
            nearest_offer(&nearest, field->key);
            choices_add(&keys, field->key);
        }
    }
    if (nearest.best) {
        reader_unknown(reader, member->key_place, "key", &nearest, "");
    } else {
        reader_error(reader, member->key_place, "%s", keys.text);
    }
    return nearest.best;
}

/* A missing key that has been reported as a misspelling is not reported again. */
static void read_fields(Reader *reader, const Node *node, const Chain *chain, const Record *record,
                        const char *misspelt, char *out)
{
    for (const Field *field = record->fields; field && field->key; field++) {
        const Node *member = node_member(node, field->key);
        if (!member && field->key == misspelt) {
            mark_names_incomplete(reader, field);
        }
        if (!member && node && field->required && field->key != misspelt) {
            reader_error(reader, node->place, "expected \"%s\" in this %s", field->key,
                         chain->links[chain->count - 1]->name);
        }
        if (!field->elsewhere && (member || !field->inherits)) {
            reader_field(reader, member, field, out + field->offset);
        }
    }
}

static bool read_object(Reader *reader, const Node *node, const Record *record, char *out)
{
    int errors = reader->errors;
    Chain chain = {{record}, 1};
    if (!choose_variants(reader, node, &chain, out)) {
        return false;
    }
    const char *misspelt = NULL;
    for (const Node *member = node ? node->first : NULL; member && !reader->stopped;
         member = member->next) {
        if (!node_is_remark(member) && !knows_key(&chain, member->key)) {
            misspelt = report_unknown_key(reader, &chain, member);
        } else if (strlen(member->key) == 1 && node_member(node, member->key) != member) {
            /* The parser lets one-letter keys differ only by case, for the sake of palettes. */
            reader_error(reader, member->key_place, "duplicate key \"%s\"", member->key);
        }
    }
    for (int i = 0; i < chain.count; i++) {
        if (chain.links[i]->begin) {
            chain.links[i]->begin(reader, node, out);
        }
    }
    for (int i = 0; i < chain.count; i++) {
        read_fields(reader, node, &chain, chain.links[i], misspelt, out);
    }
    bool read = reader->errors == errors && !reader->stopped;
    for (int i = chain.count - 1; i >= 0; i--) {
        const Record *link = chain.links[i];
        if (link->finish && (read || (link->always_finish && !reader->stopped))) {
            read &= link->finish(reader, node, out);
        }
    }
    read &= reader->errors == errors;
    for (int i = 0; read && node && reader->review && i < chain.count; i++) {
        reader->review(reader, chain.links[i], node, out);
    }
    return read;
}

bool reader_record(Reader *reader, const Node *node, const Record *record, void *out)
{
    if (!node || node->type == NODE_OBJECT) {
        return (!node || reader_spend(reader, node->place, (size_t)node->count)) &&
               read_object(reader, node, record, out);
    }
    if (!record->shorthand) {
        return reader_expected(reader, node, "an object in { }");
    }
    /* Custom readers may keep these until loading ends, like any other nodes. */
    Node *object = reader_scratch(reader, 2, sizeof *object);
    if (!object) {
        return false;
    }
    Node *member = object + 1;
    *member = *node;
    member->key = record->shorthand;
    member->next = NULL;
    *object = (Node){.type = NODE_OBJECT,
                     .count = 1,
                     .first = member,
                     .key = node->key,
                     .label = node->label,
                     .place = node->place,
                     .key_place = node->key_place};
    return read_object(reader, object, record, out);
}
