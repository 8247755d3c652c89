/* Makes up values from the Records that declare the table format. */
#include "fuzz/values.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "base/vec.h"
#include "load/table.h"
#include "playtest/records.h"

#define DEEPEST 4

static const Record *record_named(const char *name)
{
    static Records records;
    if (records.count == 0) {
        records_gather(&records);
    }
    for (int i = 0; i < records.count; i++) {
        if (strcmp(records.items[i]->name, name) == 0) {
            return records.items[i];
        }
    }
    return NULL;
}

const Record *field_record(const Field *field)
{
    bool elements = field->custom && strcmp(field->custom->noun, "list of elements") == 0;
    return elements ? record_named("element") : field->record;
}

static int field_count(const Record *record)
{
    int count = 0;
    while (record && record->fields && record->fields[count].key) {
        count++;
    }
    return count;
}

const Field *any_field(Maker *maker, const Record *record, const Record *variant)
{
    int own = field_count(record);
    int count = own + field_count(variant);
    int index = random_below(&maker->random, count);
    return count == 0 ? NULL : index < own ? &record->fields[index] : &variant->fields[index - own];
}

double make_number(Maker *maker, double low, double high)
{
    const double edges[] = {low, high, low, high, 0, 1, -1, 0.0001, 255, 256, 360, 1e5, -1e5, 9e15};
    if (one_in(maker, 5)) {
        return edges[random_below(&maker->random, COUNT_OF(edges))];
    }
    /* Small values are the more likely, since most ranges are far wider than any table needs. */
    double share = (double)random_between(&maker->random, 0, 1);
    share = one_in(maker, 2) ? share : share * share * share * share;
    return round((low + (high - low) * share) * 100) / 100;
}

const char *known_name(Maker *maker, const char *kind)
{
    int first = random_below(&maker->random, maker->name_count);
    for (int i = 0; i < maker->name_count; i++) {
        const KnownName *known = &maker->names[(first + i) % maker->name_count];
        if (strstr(known->record->name, kind)) {
            return known->name;
        }
    }
    return maker->name_count > 0 ? maker->names[first].name : "bonus";
}

static cJSON *make_text(Maker *maker, const char *pattern)
{
    char text[MADE_TEXT_SIZE] = "";
    expand_pattern(maker, text, pattern);
    return cJSON_CreateString(text);
}

static cJSON *make_numbers(Maker *maker, int count, double low, double high)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateNumber(make_number(maker, low, high)));
    }
    return list;
}

static const Record *any_variant(Maker *maker, const Record *record)
{
    int count = 0;
    while (record->variants && record->variants[count]) {
        count++;
    }
    return count > 0 ? record->variants[random_below(&maker->random, count)] : NULL;
}

/* The required fields, the one that chooses an untagged variant, and a few others. */
static void fill_record(Maker *maker, cJSON *object, const Record *record)
{
    int count = field_count(record);
    for (int i = 0; record && i < count; i++) {
        const Field *field = &record->fields[i];
        bool expected = field->required || strcmp(field->key, record->name) == 0 ||
                        strcmp(field->key, "name") == 0;
        if (expected || (maker->depth < DEEPEST && one_in(maker, count + 1))) {
            make_member(maker, object, field);
        }
    }
}

static cJSON *make_record(Maker *maker, const Record *record)
{
    cJSON *object = cJSON_CreateObject();
    if (!record || maker->depth > DEEPEST) {
        return object;
    }
    record = record->sibling && one_in(maker, 8) ? record->sibling : record;
    const Record *variant = any_variant(maker, record);
    if (variant && record->tag_key) {
        cJSON_AddStringToObject(object, record->tag_key, variant->name);
    }
    maker->depth++;
    fill_record(maker, object, record);
    fill_record(maker, object, variant);
    maker->depth--;
    if (strcmp(record->name, "rule") == 0 && !cJSON_HasObjectItem(object, "do")) {
        cJSON_AddItemToObject(object, "do", make_text(maker, "$a"));
    }
    if (strcmp(record->name, "rule") == 0 && !cJSON_HasObjectItem(object, "on")) {
        cJSON_AddItemToObject(object, "on", make_text(maker, "$l"));
    }
    return object;
}

/* A custom type says what it takes only in words, so this goes by those. */
static cJSON *make_custom(Maker *maker, const Field *field)
{
    static const struct {
        const char *word, *pattern;
    } texts[] = {{"expression", "$e"}, {"actions", "$a"}, {"names", "$l"}, {"path", "$p"},
                 {"colour", "$c"},     {"rows", "$r"},    {"text", "$w"},  {"word", "$?"}};
    const char *noun = field->custom ? field->custom->noun : "";
    if (field_record(field) && !one_in(maker, 4)) {
        return make_record(maker, field_record(field));
    }
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (strstr(noun, texts[i].word)) {
            return make_text(maker, texts[i].pattern);
        }
    }
    return make_numbers(maker, strstr(noun, "width") ? 4 : 2, 0, (double)maker->size);
}

static cJSON *make_keyword(Maker *maker, const Field *field)
{
    int count = 0;
    while (field->keywords[count]) {
        count++;
    }
    return cJSON_CreateString(field->keywords[random_below(&maker->random, count)]);
}

cJSON *make_entry(Maker *maker, const Field *field)
{
    double low = field_has_range(field) ? field->min : 0;
    double high = field_has_range(field) ? field->max : (double)maker->size;
    switch (field->type) {
    case FIELD_NUMBER:
        return cJSON_CreateNumber(make_number(maker, low, high));
    case FIELD_INTEGER:
    case FIELD_SCORE:
        return cJSON_CreateNumber(floor(make_number(maker, low, high)));
    case FIELD_HEADING:
        return cJSON_CreateNumber(random_below(&maker->random, 360));
    case FIELD_FLAG:
        return cJSON_CreateBool(one_in(maker, 2));
    case FIELD_TEXT:
        return make_text(maker, strcmp(field->key, "name") == 0 ? "part_$n$n" : "$w");
    case FIELD_KEYWORD:
        return make_keyword(maker, field);
    case FIELD_COLOUR:
        return make_text(maker, "$c");
    case FIELD_PAIR:
    case FIELD_POINT:
        return make_numbers(maker, 2, low, high);
    case FIELD_PATH:
        return make_text(maker, "$p");
    case FIELD_REFERENCE:
        return cJSON_CreateString(known_name(maker, field->names ? field->names->noun : ""));
    case FIELD_RECORD:
        return make_record(maker, field->record);
    default:
        return make_custom(maker, field);
    }
}

void make_member(Maker *maker, cJSON *object, const Field *field)
{
    bool is_list =
        field->shape == FIELD_LIST || (field->custom && strstr(field->custom->noun, "list of") &&
                                       field_record(field) && !strstr(field->custom->noun, ","));
    cJSON *entry = make_entry(maker, field);
    cJSON *member = cJSON_GetObjectItemCaseSensitive(object, field->key);
    if (field->shape == FIELD_MAP) {
        char name[MADE_TEXT_SIZE] = "";
        expand_pattern(maker, name, "name_$n$n");
        member = member ? member : cJSON_AddObjectToObject(object, field->key);
        cJSON_AddItemToObject(member, name, entry);
    } else if (is_list) {
        member = member ? member : cJSON_AddArrayToObject(object, field->key);
        cJSON_AddItemToArray(member, entry);
    } else {
        cJSON_DeleteItemFromObjectCaseSensitive(object, field->key);
        cJSON_AddItemToObject(object, field->key, entry);
    }
}
