/* The JSON Schema and the format reference keep in step with the loader. */
#include <string.h>

#include <cJSON.h>

#include "base/maths.h"
#include "base/text.h"
#include "load/elements.h"
#include "playtest/records.h"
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

static double value_read_for(const Field *field, const void *owner)
{
    const void *at = (const char *)owner + field->offset;
    switch (field->type) {
    case FIELD_FLAG:
        return *(const bool *)at;
    case FIELD_SCORE:
        return (double)*(const int64_t *)at;
    case FIELD_INTEGER:
    case FIELD_KEYWORD:
        return *(const int *)at;
    default:
        return (double)*(const float *)at;
    }
}

static void assert_defaults(const Record *record, const void *owner, const char *written)
{
    for (const Field *field = record->fields; field && field->key; field++) {
        char key[64];
        text_format(key, sizeof key, "`%s`:", field->key);
        if (field_has_default(field) && !field->elsewhere && !strstr(written, key) &&
            fabs(value_read_for(field, owner) - field->fallback) > 0.01) {
            check_fail("\"%s\" in %s is %g when left out, not %g", field->key, record->name,
                       value_read_for(field, owner), field->fallback);
        }
    }
}

static void assert_section_defaults(const Table *table)
{
    for (const Field *field = table_record.fields; field->key; field++) {
        if (field->record && field->shape == FIELD_ONE) {
            const void *section;
            memcpy(&section, (const char *)table + field->offset, sizeof section);
            assert_defaults(field->record, section, "");
        }
    }
}

TEST(a_stated_default_is_what_a_table_gets)
{
    static const char *const models[] = {"modern", "classic"};
    static const char *const parts[] = {
        "`wall`, `path`: `M99 99 H150`",
        "`wall`, `path`: `M99 99 H150 V150 Z`",
        "`flipper`, `at`: [99, 99], `side`: `right`",
        "`sling`, `path`: `M60 140 L99 220 L60 200 Z`",
        "`ramp`, `path`: `M99 350 V150`, `heights`: [0, 40]",
        "`platform`, `path`: `M99 99 H200 V200 Z`",
        "`plastic`, `path`: `M99 99 H200 V200 Z`",
        "`post`",
        "`bumper`",
        "`gate`",
        "`rollover`",
        "`sensor`",
        "`target`",
        "`drop_target`",
        "`spinner`",
        "`saucer`",
        "`captive`",
        "`scoop`",
        "`lock`",
        "`kickback`",
        "`diverter`",
        "`magnet`",
        "`popup`",
        "`lamp`",
    };
    for (int i = 0; i < COUNT_OF(models) * COUNT_OF(parts); i++) {
        const char *part = parts[i / COUNT_OF(models)];
        char json[400];
        text_format(json, sizeof json,
                    "{`format`: 1, `model`: `%s`, `elements`: [{`type`: %s%s}, {`type`: "
                    "`cabinet`}, {`type`: `lower_playfield`}]}",
                    models[i % COUNT_OF(models)], part,
                    strchr(part, ',') ? "" : ", `at`: [200, 300]");
        Table *table = table_from_text(json);
        const Element *element = &table->elements.items[0];
        assert_defaults(element_record.variants[element->type], element, part);
        assert_section_defaults(table);
        table_free(table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_and_the_reference_are_what_the_loader_declares),
        cmocka_unit_test(the_schema_has_no_dangling_reference_or_doubled_name),
        cmocka_unit_test(every_key_has_help_and_a_schema),
        cmocka_unit_test(a_stated_default_is_what_a_table_gets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
