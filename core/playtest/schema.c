/* Writes the JSON Schema of the table format from the loader's own declarations. */
#include <stdlib.h>
#include <string.h>

#include <cJSON.h>

#include "api/study.h"
#include "base/text.h"
#include "playtest/records.h"

#define COLOUR_PATTERN                                                                             \
    "^(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|[A-Za-z0-9_]+)(/[0-9.]+)?$"

/* A record, linked to the record that it is a variant of. */
typedef struct VariantChain VariantChain;
struct VariantChain {
    const Record *record;
    const VariantChain *owner;
};

/* cJSON accepts NULL everywhere, so running out of memory only leaves parts of the schema out. */
static cJSON *typed(const char *type)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "type", type);
    return schema;
}

static cJSON *holding(const char *key, cJSON *value)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, key, value);
    return object;
}

static cJSON *either(cJSON *first, cJSON *second)
{
    cJSON *choices = cJSON_CreateArray();
    cJSON_AddItemToArray(choices, first);
    cJSON_AddItemToArray(choices, second);
    return holding("anyOf", choices);
}

static cJSON *list_of(cJSON *item)
{
    cJSON *schema = typed("array");
    cJSON_AddItemToObject(schema, "items", item);
    return schema;
}

static void append_to(cJSON *schema, const char *key, cJSON *item)
{
    cJSON *list = cJSON_GetObjectItemCaseSensitive(schema, key);
    cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(schema, key), item);
}

/* A limit that was written as a float goes back to its decimal spelling. */
static cJSON *number(double value)
{
    char digits[48];
    return cJSON_CreateRaw(text_number(digits, sizeof digits, value, 6));
}

static cJSON *reference_to(const Record *record)
{
    char pointer[128];
    text_format(pointer, sizeof pointer, "#/$defs/%s", record->name);
    return holding("$ref", cJSON_CreateString(pointer));
}

static cJSON *number_schema(const Field *field)
{
    bool whole = field->type == FIELD_INTEGER || field->type == FIELD_SCORE;
    cJSON *schema = typed(whole ? "integer" : "number");
    if (field_has_range(field) || field->type == FIELD_SCORE) {
        cJSON_AddItemToObject(schema, "minimum", number(field->min));
    }
    if (field_has_range(field)) {
        cJSON_AddItemToObject(schema, "maximum", number(field->max));
    }
    return schema;
}

static cJSON *pair_schema(const Field *field)
{
    cJSON *schema = list_of(number_schema(field));
    cJSON_AddNumberToObject(schema, "minItems", 2);
    cJSON_AddNumberToObject(schema, "maxItems", 2);
    return schema;
}

static cJSON *keyword_schema(const Field *field)
{
    cJSON *schema = cJSON_CreateObject();
    for (int i = 0; field->keywords[i]; i++) {
        append_to(schema, "enum", cJSON_CreateString(field->keywords[i]));
    }
    return schema;
}

static cJSON *custom_schema(const Field *field)
{
    if (field->custom->schema) {
        return cJSON_Parse(field->custom->schema);
    }
    return either(list_of(reference_to(field->record)), reference_to(field->record));
}

static cJSON *value_schema(const Field *field)
{
    switch (field->type) {
    case FIELD_FLAG:
        return typed("boolean");
    case FIELD_TEXT:
        return cJSON_Parse("{\"type\": [\"string\", \"number\"]}");
    case FIELD_REFERENCE:
        return typed("string");
    case FIELD_KEYWORD:
        return keyword_schema(field);
    case FIELD_COLOUR:
        return cJSON_Parse("{\"type\": \"string\", \"pattern\": \"" COLOUR_PATTERN "\"}");
    case FIELD_PAIR:
    case FIELD_POINT:
        return pair_schema(field);
    case FIELD_PATH:
        return cJSON_Parse(
            "{\"type\": [\"string\", \"array\"], \"items\": {\"type\": \"string\"}}");
    case FIELD_RECORD:
        return reference_to(field->record);
    case FIELD_CUSTOM:
        return custom_schema(field);
    default:
        return number_schema(field);
    }
}

static cJSON *shaped_schema(const Field *field)
{
    if (field->shape == FIELD_ONE) {
        return value_schema(field);
    }
    if (field->shape == FIELD_MAP) {
        cJSON *map = typed("object");
        cJSON_AddItemToObject(map, "properties", holding("comment", cJSON_CreateTrue()));
        cJSON_AddItemToObject(map, "additionalProperties", value_schema(field));
        return map;
    }
    cJSON *list = list_of(value_schema(field));
    if (field->most > 0) {
        cJSON_AddNumberToObject(list, "maxItems", field->most);
    }
    return either(list, value_schema(field));
}

static cJSON *default_of(const Field *field)
{
    if (field->type == FIELD_KEYWORD) {
        return cJSON_CreateString(field->keywords[(int)field->fallback]);
    }
    return field->type == FIELD_FLAG ? cJSON_CreateBool(field->fallback != 0)
                                     : number(field->fallback);
}

static void add_fields(cJSON *schema, cJSON *properties, const Record *record)
{
    for (const Field *field = record->fields; field && field->key; field++) {
        cJSON *property = shaped_schema(field);
        cJSON_AddStringToObject(property, "description", field->help);
        if (field_has_default(field)) {
            cJSON_AddItemToObject(property, "default", default_of(field));
        }
        cJSON_AddItemToObject(properties, field->key, property);
        if (field->required) {
            append_to(schema, "required", cJSON_CreateString(field->key));
        }
    }
}

static void add_key(cJSON *names, const char *key)
{
    const cJSON *known;
    cJSON_ArrayForEach(known, cJSON_GetObjectItemCaseSensitive(names, "enum"))
    {
        if (strcmp(known->valuestring, key) == 0) {
            return;
        }
    }
    append_to(names, "enum", cJSON_CreateString(key));
}

static cJSON *known_keys(const VariantChain *chain)
{
    cJSON *names = cJSON_CreateObject();
    for (; chain; chain = chain->owner) {
        if (chain->record->tag_key) {
            add_key(names, chain->record->tag_key);
        }
        for (const Field *field = chain->record->fields; field && field->key; field++) {
            add_key(names, field->key);
        }
    }
    add_key(names, "comment");
    add_key(names, "$schema");
    return names;
}

static cJSON *object_schema(const VariantChain *chain);

static void add_variant(cJSON *schema, cJSON *tag, const VariantChain *chain)
{
    const char *tag_key = chain->owner->record->tag_key;
    const char *name = chain->record->name;
    cJSON *variant = object_schema(chain);
    if (!tag_key) {
        cJSON *choice = cJSON_CreateObject();
        append_to(choice, "required", cJSON_CreateString(name));
        append_to(choice, "allOf", variant);
        append_to(schema, "anyOf", choice);
        return;
    }
    cJSON *word = holding("const", cJSON_CreateString(name));
    cJSON *rule =
        holding("if", holding("properties", holding(tag_key, cJSON_Duplicate(word, true))));
    cJSON_AddItemToObject(rule, "then", variant);
    append_to(schema, "allOf", rule);
    cJSON_AddStringToObject(word, "description", chain->record->help);
    append_to(tag, "anyOf", word);
}

static cJSON *object_schema(const VariantChain *chain)
{
    const Record *record = chain->record;
    cJSON *schema = typed("object");
    cJSON_AddStringToObject(schema, "description", record->help);
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    cJSON *tag = NULL;
    if (record->tag_key) {
        tag = cJSON_AddObjectToObject(properties, record->tag_key);
        append_to(schema, "required", cJSON_CreateString(record->tag_key));
    }
    add_fields(schema, properties, record);
    for (int i = 0; record->variants && record->variants[i]; i++) {
        add_variant(schema, tag, &(VariantChain){record->variants[i], chain});
    }
    if (!record->variants) {
        cJSON_AddItemToObject(schema, "propertyNames", known_keys(chain));
    }
    return schema;
}

static cJSON *record_schema(const Record *record)
{
    cJSON *schema = object_schema(&(VariantChain){record, NULL});
    const Field *shorthand = record_shorthand(record);
    if (shorthand) {
        /* An object is never taken for the shorthand. */
        cJSON *bare = holding("not", typed("object"));
        append_to(bare, "allOf", shaped_schema(shorthand));
        schema = either(schema, bare);
    }
    return record->sibling ? either(schema, reference_to(record->sibling)) : schema;
}

char *outlane_format_schema(void)
{
    Records records;
    records_gather(&records);
    cJSON *root = holding("$schema", cJSON_CreateString("http://json-schema.org/draft-07/schema#"));
    cJSON_AddStringToObject(root, "title", "Outlane table");
    cJSON_AddStringToObject(root, "$comment", "Written by `make format-reference`. Do not edit.");
    append_to(root, "allOf", reference_to(&table_record));
    cJSON *definitions = cJSON_AddObjectToObject(root, "$defs");
    for (int i = 0; i < records.count; i++) {
        cJSON_AddItemToObject(definitions, records.items[i]->name, record_schema(records.items[i]));
    }
    char *printed = cJSON_Print(root);
    cJSON_Delete(root);

    size_t size = printed ? strlen(printed) + 2 : 0;
    char *text = printed ? malloc(size) : NULL;
    if (text) {
        text_format(text, size, "%s\n", printed);
    }
    cJSON_free(printed);
    return text;
}
