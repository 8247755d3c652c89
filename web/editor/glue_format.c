/* The format's declarations, for engine/edit-format.ts. The JSON Schema is written from the same
 * ones, but cannot say what a name refers to. */
#include <string.h>

#include "base/memory.h"
#include "editor/glue_json.h"
#include "format/encoding.h"
#include "load/art/records.h"
#include "load/elements.h"
#include "load/sections.h"
#include "playtest/records.h"

static const char *const field_types[] = {
    [FIELD_NUMBER] = "number",  [FIELD_INTEGER] = "number", [FIELD_SCORE] = "number",
    [FIELD_FLAG] = "flag",      [FIELD_TEXT] = "text",      [FIELD_KEYWORD] = "keyword",
    [FIELD_COLOUR] = "colour",  [FIELD_PAIR] = "pair",      [FIELD_POINT] = "pair",
    [FIELD_HEADING] = "number", [FIELD_PATH] = "path",      [FIELD_REFERENCE] = "reference",
    [FIELD_RECORD] = "record",  [FIELD_CUSTOM] = "text",
};

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* NULL if it holds no objects. A group's elements and a lamp's art are read by code of their own,
   so their fields name no record. */
static const Record *record_of(const Field *field)
{
    const char *noun = field->custom ? field->custom->noun : "";
    return field->record                         ? field->record
           : text_same(noun, "list of elements") ? &element_record
           : text_same(noun, art_list_type.noun) ? &art_item_record
                                                 : NULL;
}

/* A field with a reader of its own is shown as the nearest plain type. */
static const char *add_custom(cJSON *item, const Field *field)
{
    cJSON *schema = cJSON_Parse(field->custom->schema);
    const char *json_type = cJSON_GetStringValue(cJSON_GetObjectItem(schema, "type"));
    cJSON *keywords = cJSON_DetachItemFromObject(schema, "enum");
    const char *noun = field->custom->noun;
    const char *type =
        begins(noun, "colour")                                                           ? "colour"
        : record_of(field)                                                               ? "record"
        : keywords                                                                       ? "keyword"
        : json_type && begins(json_type, "number")                                       ? "number"
        : json_type && begins(json_type, "boolean")                                      ? "flag"
        : begins(noun, "names") || begins(noun, "actions") || begins(noun, "expression") ? "rule"
                                                                                         : "text";
    cJSON_AddItemToObject(item, "keywords", keywords);
    cJSON_Delete(schema);
    return type;
}

static void add_default(cJSON *item, const Field *field)
{
    char text[NUMBER_SIZE];
    if (field->type == FIELD_COLOUR && field->fallback > 0) {
        text_format(text, sizeof text, "#%06x", (unsigned)((Colour)field->fallback >> 8));
        cJSON_AddStringToObject(item, "usual", text);
    } else if (!field_has_default(field)) {
        return;
    } else if (field->type == FIELD_KEYWORD) {
        cJSON_AddStringToObject(item, "usual", field->keywords[(int)field->fallback]);
    } else if (field->type == FIELD_FLAG) {
        cJSON_AddBoolToObject(item, "usual", field->fallback != 0);
    } else {
        cJSON_AddRawToObject(item, "usual", text_number(text, sizeof text, field->fallback, 3));
    }
}

static void add_field(cJSON *list, const Field *field)
{
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "record", record_of(field) ? record_of(field)->name : NULL);
    bool is_list = field->shape == FIELD_LIST ||
                   (field->custom && record_of(field) && begins(field->custom->noun, "list of"));
    cJSON_AddStringToObject(item, "key", field->key);
    cJSON_AddStringToObject(item, "help", field->help);
    cJSON_AddStringToObject(item, "type",
                            field->custom ? add_custom(item, field) : field_types[field->type]);
    cJSON_AddStringToObject(item, "shape",
                            field->shape == FIELD_MAP ? "map"
                            : is_list                 ? "list"
                                                      : "one");
    cJSON_AddBoolToObject(item, "required", field->required);
    add_default(item, field);
    if (field->type == FIELD_KEYWORD) {
        cJSON *keywords = cJSON_AddArrayToObject(item, "keywords");
        for (int i = 0; field->keywords[i]; i++) {
            cJSON_AddItemToArray(keywords, cJSON_CreateString(field->keywords[i]));
        }
    }
    if (field->names) {
        cJSON_AddStringToObject(item, "space", field->names->noun);
    }
}

static void add_record(cJSON *list, const Record *record)
{
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "name", record->name);
    cJSON_AddStringToObject(item, "help", record->help);
    cJSON_AddStringToObject(item, "shorthand", record->shorthand);
    cJSON_AddStringToObject(item, "tag", record->tag_key);
    cJSON_AddStringToObject(item, "sibling", record->sibling ? record->sibling->name : NULL);
    cJSON *fields = cJSON_AddArrayToObject(item, "fields");
    for (const Field *field = record->fields; field && field->key; field++) {
        add_field(fields, field);
    }
    cJSON *variants = cJSON_AddArrayToObject(item, "variants");
    for (int i = 0; record->variants && record->variants[i]; i++) {
        add_record(variants, record->variants[i]);
    }
}

/* The table's own comes first. */
EXPORT(const char *, format_records, void)
{
    Records records;
    records_gather(&records);
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < records.count; i++) {
        add_record(list, records.items[i]);
    }
    return glue_reply(list);
}

/* The palette's shelves. A kind that none lists goes on the last. */
static const struct {
    const char *title, *types;
} shelves[] = {
    {"The basics", " ramp bumper target drop_target lock lamp "},
    {"Walls", " wall post sling gate diverter popup "},
    {"Holes and kickers", " scoop saucer subway upkicker kickback magnet "},
    {"Lanes and toys", " rollover spinner captive mover creature disc roto_target vari_target "},
    {"More", " flipper platform plastic sensor zone slide "},
};

static int shelf_of(const char *word)
{
    int shelf = 0;
    while (shelf < COUNT_OF(shelves) - 1 && !strstr(shelves[shelf].types, word)) {
        shelf++;
    }
    return shelf;
}

EXPORT(const char *, format_kinds, void)
{
    const int shelf_room = 1000;
    cJSON *list = cJSON_CreateArray();
    for (int type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        char word[NUMBER_SIZE];
        text_format(word, sizeof word, " %s ", element_type_name(type));
        int shelf = shelf_of(word);
        const char *place = strstr(shelves[shelf].types, word);
        cJSON *kind = json_add_item(list);
        cJSON_AddStringToObject(kind, "type", element_type_name(type));
        cJSON_AddStringToObject(kind, "help", element_record.variants[type]->help);
        cJSON_AddStringToObject(kind, "shelf", shelves[shelf].title);
        cJSON_AddNumberToObject(kind, "order",
                                shelf * shelf_room +
                                    (place ? (int)(place - shelves[shelf].types) : shelf_room));
    }
    return glue_reply(list);
}

/* A file's text as the loader reads it. It lasts until the next call. */
EXPORT(const char *, format_decode, const void *bytes, size_t size)
{
    static char *text;
    size_t length = 0;
    memory_free(text);
    text = encoding_to_utf8(bytes, size, &length);
    return text;
}
