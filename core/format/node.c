/* Parses text into Nodes, by pairing cJSON's values with the scanner's marks, and queries them. */
#include "format/node.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "format/encoding.h"
#include "format/limits.h"
#include "format/reader_internal.h"
#include "format/scan.h"

typedef struct Pairing {
    Reader *reader;
    const Marks *marks;
    Node *nodes;
    int used;
} Pairing;

const Node *node_member(const Node *object, const char *key)
{
    const Node *member = object && object->type == NODE_OBJECT ? object->first : NULL;
    while (member && !text_same(member->key, key)) {
        member = member->next;
    }
    return member;
}

bool node_is_remark(const Node *member)
{
    return member->key &&
           (strcmp(member->key, "comment") == 0 || strcmp(member->key, "$schema") == 0);
}

bool node_number(const Node *node, double *out)
{
    if (node->type != NODE_TEXT) {
        *out = node->number;
        return node->type == NODE_NUMBER;
    }
    const char *at = node->text + strspn(node->text, " ");
    return text_read_number(&at, out) && at[strspn(at, " ")] == '\0';
}

bool node_flag(const Node *node, bool *out)
{
    if (node->type != NODE_TEXT) {
        *out = node->number > 0;
        return node->type == NODE_FLAG;
    }
    *out = text_same(node->text, "true");
    return *out || text_same(node->text, "false");
}

/* Path data is hashed with its case kept, since case tells relative commands from absolute ones. */
static bool is_path_data(const char *text)
{
    return strpbrk(text, " ,") && !text[strspn(text, "MmLlHhVvCcSsQqTtAaZzEe0123456789+-., ")];
}

uint64_t node_fingerprint(const Node *node, uint64_t hash)
{
    double number = 0;
    bool flag = false;
    char digits[48];
    hash = hash_any_case(node->key ? node->key : ",", hash);
    if (node_number(node, &number)) {
        return hash_any_case(text_number(digits, sizeof digits, number, 6), hash);
    }
    if (node_flag(node, &flag)) {
        return hash_any_case(flag ? "true" : "false", hash);
    }
    if (node->text && is_path_data(node->text)) {
        return hash_bytes(node->text, strlen(node->text), hash);
    }
    for (const Node *child = node->first; child; child = child->next) {
        hash = node_is_remark(child) ? hash : node_fingerprint(child, hash);
    }
    return hash_any_case(node->text ? node->text : "]", hash);
}

typedef struct Member {
    const Node *node;
} Member;

static int compare_members(const void *left, const void *right)
{
    const Node *a = ((const Member *)left)->node;
    const Node *b = ((const Member *)right)->node;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : a < b ? -1 : 1;
}

static void report_duplicates(Reader *reader, const Node *object)
{
    Member *members = memory_alloc((size_t)object->count * sizeof *members);
    if (!members) {
        reader_error(reader, object->place, "there is not enough memory");
        return;
    }
    size_t count = 0;
    for (const Node *child = object->first; child; child = child->next) {
        members[count++].node = child;
    }
    qsort(members, count, sizeof *members, compare_members);
    for (size_t i = 1; i < count; i++) {
        const Node *earlier = members[i - 1].node;
        const Node *later = members[i].node;
        if (strcmp(earlier->key, later->key) == 0 && !node_is_remark(later)) {
            reader_error(reader, later->key_place,
                         "duplicate key \"%.60s\": it is already on line %d", later->key,
                         earlier->key_place.line);
        }
    }
    memory_free(members);
}

static char *copy_text(Reader *reader, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = reader_scratch(reader, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

static NodeType type_of(const cJSON *json)
{
    if (cJSON_IsObject(json) || cJSON_IsArray(json)) {
        return cJSON_IsObject(json) ? NODE_OBJECT : NODE_LIST;
    }
    if (cJSON_IsString(json) || cJSON_IsNumber(json)) {
        return cJSON_IsString(json) ? NODE_TEXT : NODE_NUMBER;
    }
    return cJSON_IsBool(json) ? NODE_FLAG : NODE_NULL;
}

static Node *pair(Pairing *pairing, const cJSON *json, const char *label)
{
    const Mark *mark = &pairing->marks->items[pairing->used];
    Node *node = &pairing->nodes[pairing->used++];
    *node = (Node){.type = type_of(json),
                   .label = label,
                   .number = cJSON_IsTrue(json) ? 1 : mark->number,
                   .place = mark->place,
                   .key_place = mark->key_place,
                   .span = mark->span};
    if (json->string) {
        char *key = copy_text(pairing->reader, json->string);
        if (!key) {
            return NULL;
        }
        for (char *c = key; *c && key[1]; c++) {
            *c = text_lower(*c);
        }
        node->key = node->label = key;
    }
    if (node->type == NODE_TEXT) {
        node->text = copy_text(pairing->reader, json->valuestring);
        return node->text ? node : NULL;
    }
    const Node **link = &node->first;
    for (const cJSON *item = json->child; item; item = item->next, node->count++) {
        Node *child = pair(pairing, item, node->label);
        if (!child) {
            return NULL;
        }
        *link = child;
        link = &child->next;
    }
    if (node->type == NODE_OBJECT && node->count > 1) {
        report_duplicates(pairing->reader, node);
    }
    return node;
}

/* If place is not NULL, every node gets it as its position. */
static const Node *parse(Reader *reader, const void *bytes, size_t size, const Place *place)
{
    const size_t most = MAX_FILE_MEGABYTES * MEGABYTE;
    size_t length = 0;
    /* UTF-16 takes up to twice the room. */
    char *text = size <= 2 * most ? encoding_to_utf8(bytes, size, &length) : NULL;
    if (!text || length > most) {
        memory_free(text);
        reader_error(reader, (Place){1, 1}, "the file is larger than %d MB", MAX_FILE_MEGABYTES);
        return NULL;
    }
    Marks marks = {0};
    bool scanned = scan_json(reader, text, &marks);
    cJSON *json = scanned ? cJSON_Parse(text) : NULL;
    memory_free(text);
    if (scanned && !json) {
        memory_fail_job();
        reader_error(reader, (Place){1, 1}, "there is not enough memory");
    }
    for (int i = 0; place && i < marks.count; i++) {
        marks.items[i].place = marks.items[i].key_place = *place;
    }
    Pairing pairing = {reader, &marks,
                       json ? reader_scratch(reader, (size_t)marks.count, sizeof(Node)) : NULL, 0};
    const Node *root = pairing.nodes ? pair(&pairing, json, "") : NULL;
    cJSON_Delete(json);
    memory_free(marks.items);
    return root;
}

const Node *reader_parse(Reader *reader, const void *bytes, size_t size)
{
    static const struct {
        char signature[5];
        const char *kind;
    } others[] = {{"PK\3\4", "a zip archive: unzip it first"}, {"\x89PNG", "a PNG picture"}};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (size >= 4 && memcmp(bytes, others[i].signature, 4) == 0) {
            reader_error(reader, (Place){1, 1}, "expected an Outlane table, but found %s",
                         others[i].kind);
            return NULL;
        }
    }
    return parse(reader, bytes, size, NULL);
}

const Node *reader_generated(Reader *reader, const char *json, Place place)
{
    size_t size = strlen(json);
    return reader_spend(reader, place, size / 8) ? parse(reader, json, size, &place) : NULL;
}
