/* The JSON Schema and the format reference keep in step with the loader. */
#include <string.h>

#include <cJSON.h>

#include "study/records.h"
#include "support/check.h"
#include "support/tables.h"

static void assert_current(const char *path, char *generated)
{
    size_t size;
    char *kept = file_read(path, &size);
    require(generated);
    bool same = strcmp(kept, generated) == 0;
    free(kept);
    free(generated);
    if (!same) {
        check_fail("%s is out of date: run `make format-reference`", path);
    }
}

TEST(the_schema_and_the_reference_are_what_the_loader_declares)
{
    assert_current("tables/outlane.schema.json", outlane_format_schema());
    assert_current("docs/format.md", outlane_format_reference());
}

static void assert_sound(const cJSON *node, const cJSON *definitions)
{
    static const char prefix[] = "#/$defs/";
    if (node->string && strcmp(node->string, "$ref") == 0) {
        require(strncmp(node->valuestring, prefix, strlen(prefix)) == 0);
        if (!cJSON_GetObjectItemCaseSensitive(definitions, node->valuestring + strlen(prefix))) {
            check_fail("%s refers to nothing", node->valuestring);
        }
    }
    for (const cJSON *child = node->child; child; child = child->next) {
        if (child->string && cJSON_GetObjectItemCaseSensitive(node, child->string) != child) {
            check_fail("\"%s\" stands twice in \"%s\"", child->string, node->string);
        }
        assert_sound(child, definitions);
    }
}

TEST(the_schema_has_no_dangling_reference_or_doubled_name)
{
    char *text = outlane_format_schema();
    cJSON *schema = cJSON_Parse(text);
    require(schema);
    assert_sound(schema, cJSON_GetObjectItemCaseSensitive(schema, "$defs"));
    cJSON_Delete(schema);
    free(text);
}

static void assert_described(const Record *record)
{
    require(record->help && record->help[0]);
    require(!record->shorthand || record_shorthand(record));
    for (const Field *field = record->fields; field && field->key; field++) {
        cJSON *own = field->custom ? cJSON_Parse(field->custom->schema) : NULL;
        bool shaped =
            !field->custom || (field->custom->schema ? own != NULL : field->record != NULL);
        cJSON_Delete(own);
        if (!field->help || !field->help[0] || !shaped) {
            check_fail("\"%s\" in %s lacks its help or its schema", field->key, record->name);
        }
    }
    for (int i = 0; record->variants && record->variants[i]; i++) {
        assert_described(record->variants[i]);
    }
}

TEST(every_key_has_help_and_a_schema)
{
    Records records;
    records_gather(&records);
    assert_true(records.count > 20);
    for (int i = 0; i < records.count; i++) {
        assert_described(records.items[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_and_the_reference_are_what_the_loader_declares),
        cmocka_unit_test(the_schema_has_no_dangling_reference_or_doubled_name),
        cmocka_unit_test(every_key_has_help_and_a_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
