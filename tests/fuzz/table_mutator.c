/* Mutations that follow the table format, so that most inputs get past the loader and are played.
 */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/vec.h"
#include "fuzz/values.h"
#include "load/table.h"

#define MAX_SITES 4096

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t room, unsigned seed);

/* A value in the table. The records are those of an object that the format declares, or NULL. */
typedef struct Site {
    cJSON *parent, *value;
    const Record *record, *variant;
} Site;

typedef struct Survey {
    Maker maker;
    Site sites[MAX_SITES];
    int count;
} Survey;

static const Record *variant_of(const Record *record, const cJSON *object)
{
    const char *tag =
        record->tag_key ? cJSON_GetStringValue(cJSON_GetObjectItem(object, record->tag_key)) : NULL;
    for (int i = 0; record->variants && record->variants[i]; i++) {
        const char *name = record->variants[i]->name;
        if (tag ? strcmp(tag, name) == 0 : cJSON_HasObjectItem(object, name)) {
            return record->variants[i];
        }
    }
    return NULL;
}

static const Field *field_of(const Record *record, const char *key)
{
    for (const Field *field = record ? record->fields : NULL; field && field->key; field++) {
        if (strcmp(field->key, key) == 0) {
            return field;
        }
    }
    return NULL;
}

static void note_name(Maker *maker, const char *name, const Record *record)
{
    if (name && record && maker->name_count < MAX_KNOWN_NAMES) {
        maker->names[maker->name_count++] = (KnownName){name, record};
    }
}

static void survey_value(Survey *survey, Site site, bool is_map);

static void survey_member(Survey *survey, const Site *owner, cJSON *member)
{
    const Field *field = field_of(owner->record, member->string);
    field = field ? field : field_of(owner->variant, member->string);
    if (field && strcmp(field->key, "name") == 0 && owner->variant) {
        bool is_lamp = strcmp(owner->variant->name, "lamp") == 0;
        note_name(&survey->maker, member->valuestring, is_lamp ? owner->variant : owner->record);
    }
    survey_value(survey, (Site){owner->value, member, field ? field_record(field) : NULL},
                 field && field->shape == FIELD_MAP);
}

static void survey_value(Survey *survey, Site site, bool is_map)
{
    const Record *record = site.record;
    bool is_record = record && cJSON_IsObject(site.value) && !is_map;
    if (is_record && record->sibling && variant_of(record->sibling, site.value)) {
        record = record->sibling;
    }
    site.record = is_record ? record : NULL;
    site.variant = is_record ? variant_of(record, site.value) : NULL;
    if (survey->count < MAX_SITES) {
        survey->sites[survey->count++] = site;
    }
    for (cJSON *child = site.value->child; child; child = child->next) {
        if (is_record) {
            survey_member(survey, &site, child);
        } else {
            note_name(&survey->maker, is_map ? child->string : NULL, record);
            survey_value(survey, (Site){site.value, child, record}, false);
        }
    }
}

/* Lists the table's values and names. They last until it is changed. */
static void survey_table(Survey *survey, cJSON *root, unsigned seed)
{
    const char *model = cJSON_GetStringValue(cJSON_GetObjectItem(root, "model"));
    survey->count = survey->maker.name_count = 0;
    survey->maker.random = random_seeded(seed);
    survey->maker.size = model && strcmp(model, "mask") == 0 ? 160 : 500;
    survey_value(survey, (Site){NULL, root, &table_record}, false);
}

static const Site *any_site(Survey *survey, bool record_only)
{
    const Site *site = survey->sites;
    for (int tries = 0; tries < 50 && (tries == 0 || (record_only && !site->record)); tries++) {
        site = &survey->sites[random_below(&survey->maker.random, survey->count)];
    }
    return site;
}

/* Changes a number in a path, an expression or a tune, or else its bytes as libFuzzer sees fit. */
static void mutate_text(Maker *maker, cJSON *value)
{
    char text[MADE_TEXT_SIZE];
    const char *old = value->valuestring;
    const char *digit = strpbrk(old + random_below(&maker->random, (int)strlen(old)), "0123456789");
    if (digit && one_in(maker, 2)) {
        char number[32];
        text_number(number, sizeof number, make_number(maker, 0, (double)maker->size), 2);
        text_format(text, sizeof text, "%.*s%s%s", (int)(digit - old), old, number,
                    digit + strspn(digit, "0123456789."));
    } else {
        text_copy(text, sizeof text, old);
        text[LLVMFuzzerMutate((uint8_t *)text, strlen(text), sizeof text - 1)] = '\0';
    }
    cJSON_SetValuestring(value, text);
}

static void mutate_value(Maker *maker, const Site *site)
{
    cJSON *value = site->value;
    if (site->parent && one_in(maker, 3)) {
        cJSON_Delete(cJSON_DetachItemViaPointer(site->parent, value));
    } else if (cJSON_IsNumber(value)) {
        cJSON_SetNumberHelper(value, make_number(maker, 0, 2 * value->valuedouble + 2));
    } else if (cJSON_IsString(value)) {
        mutate_text(maker, value);
    } else if (cJSON_IsArray(site->parent)) {
        cJSON_AddItemToArray(site->parent, cJSON_Duplicate(value, true));
    }
}

/* NULL unless it is JSON, which may have comments. */
static cJSON *read_table(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    if (!text) {
        return NULL;
    }
    memcpy(text, data, size);
    cJSON_Minify(text);
    cJSON *root = cJSON_Parse(text);
    free(text);
    return root;
}

/* Writes the table, and frees it. Returns 0 if it does not fit. */
static size_t write_table(cJSON *root, uint8_t *out, size_t room)
{
    char *text = cJSON_PrintUnformatted(root);
    size_t size = text && strlen(text) < room ? strlen(text) : 0;
    if (size > 0) {
        memcpy(out, text, size + 1);
    }
    cJSON_free(text);
    cJSON_Delete(root);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static Survey survey;
    cJSON *root = seed % 16 ? read_table(data, size) : NULL;
    if (!root) {
        return LLVMFuzzerMutate(data, size, room);
    }
    survey_table(&survey, root, seed);
    const Site *site = any_site(&survey, true);
    const Field *field = any_field(&survey.maker, site->record, site->variant);
    if (field && one_in(&survey.maker, 2)) {
        make_member(&survey.maker, site->value, field);
    } else {
        mutate_value(&survey.maker, any_site(&survey, false));
    }
    size_t written = write_table(root, data, room);
    return written > 0 ? written : size;
}

/* Gives the first table one of the second's sections, or one more entry of a list such as its
   elements. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t room, unsigned seed)
{
    Random random = random_seeded(seed);
    cJSON *root = read_table(first, first_size);
    cJSON *donor = read_table(second, second_size);
    cJSON *section = cJSON_GetArrayItem(donor, random_below(&random, cJSON_GetArraySize(donor)));
    if (cJSON_IsObject(root) && section && section->string) {
        cJSON *own = cJSON_GetObjectItemCaseSensitive(root, section->string);
        if (cJSON_IsArray(own) && section->child) {
            int index = random_below(&random, cJSON_GetArraySize(section));
            cJSON_AddItemToArray(own, cJSON_DetachItemFromArray(section, index));
        } else {
            cJSON_DeleteItemFromObjectCaseSensitive(root, section->string);
            cJSON_AddItemToObject(root, section->string, cJSON_Duplicate(section, true));
        }
    }
    cJSON_Delete(donor);
    return write_table(root, out, room);
}
