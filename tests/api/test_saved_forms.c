/* Each shipped table, rewritten as editors and people save it, must play like the clean file. */
#define _POSIX_C_SOURCE 200809L
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "engine/inspect.h"
#include "support/check.h"
#include "support/tables.h"

typedef struct Output {
    char bytes[1 << 21];
    size_t size;
} Output;

static Output output;

static void put(const char *text, size_t length)
{
    require(output.size + length < sizeof output.bytes);
    memcpy(output.bytes + output.size, text, length);
    output.size += length;
    output.bytes[output.size] = '\0';
}

static void put_text(const char *text) { put(text, strlen(text)); }

static size_t token_length(const char *at)
{
    size_t length = strspn(at, "0123456789.-");
    if (*at == '"') {
        for (length = 1; at[length] != '"'; length += at[length] == '\\' ? 2 : 1) {
        }
        length++;
    }
    return length > 0 ? length : 1;
}

static void as_windows_saves(const char *text)
{
    put_text("\xef\xbb\xbf");
    for (; *text; text++) {
        put(*text == '\n' ? "\r\n" : text, *text == '\n' ? 2 : 1);
    }
}

static void as_utf16(const char *text, int high_byte)
{
    for (uint32_t code = 0xfeff; code; code = text_next(&text)) {
        char unit[2];
        unit[high_byte] = (char)(code >> 8);
        unit[1 - high_byte] = (char)code;
        put(unit, 2);
    }
}

static void as_utf16_little(const char *text) { as_utf16(text, 1); }
static void as_utf16_big(const char *text) { as_utf16(text, 0); }

static void with_comments_and_trailing_commas(const char *text)
{
    char previous = 0;
    for (size_t length = 0; *text; text += length) {
        length = token_length(text);
        bool closes = (*text == '}' || *text == ']') && previous != '{' && previous != '[';
        put_text(closes ? ", /* \"] */" : *text == '\n' ? " // it's {" : "");
        put(text, length);
        previous = (char)(*text == ' ' || *text == '\n' ? previous : *text);
    }
}

static void with_numbers_in_quotes(const char *text)
{
    for (size_t length = 0; *text; text += length) {
        length = token_length(text);
        const char *quote = strchr("0123456789-", *text) ? "\"" : "";
        put_text(quote);
        put(text, length);
        put_text(quote);
    }
}

/* Keys of one letter are left alone: in a palette, their case tells colours apart. */
static void with_keys_and_keywords_in_capitals(const char *text)
{
    static const char *const keyword_keys[] = {
        "\"type\": ",  "\"model\": ",    "\"side\": ", "\"style\": ",
        "\"shape\": ", "\"material\": ", "\"font\": "};
    const char *keyword = NULL;
    for (size_t length = 0; *text; text += length) {
        length = token_length(text);
        put(text, length);
        bool capitals = text == keyword || (*text == '"' && text[length] == ':' && length > 3);
        for (char *c = output.bytes + output.size - length; capitals && *c; c++) {
            *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
        }
        for (int i = 0; i < COUNT_OF(keyword_keys); i++) {
            size_t key_length = strlen(keyword_keys[i]);
            keyword = strncmp(text, keyword_keys[i], key_length) == 0 ? text + key_length : keyword;
        }
    }
}

static uint64_t play(const void *bytes, size_t size)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(NULL, 0, &options);
    if (!outlane_open(outlane, (OutlaneFile){"form", bytes, size})) {
        check_fail("%s", outlane_next_notice(outlane));
    }
    for (int frame = 0; frame < 900; frame++) {
        int buttons = frame == 5          ? OUTLANE_START
                      : frame % 100 == 90 ? OUTLANE_A
                      : frame % 40 < 12   ? OUTLANE_L | OUTLANE_R
                                          : 0;
        outlane_step(outlane, &(OutlaneSamples){.pads = {{.buttons = (uint16_t)buttons}}});
    }
    assert_true(engine_state(outlane)->machine.game.scores[0] > 0);
    uint64_t hash = outlane_state_hash(outlane);
    outlane_destroy(outlane);
    return hash;
}

static uint64_t play_form(int table, void (*form)(const char *))
{
    char *text = strndup(embedded_tables[table].bytes, embedded_tables[table].size);
    require(text);
    output.size = 0;
    form(text);
    free(text);
    return play(output.bytes, output.size);
}

TEST(every_form_plays_like_the_clean_file)
{
    void (*const forms[])(const char *) = {
        as_windows_saves,       as_utf16_little,
        as_utf16_big,           with_comments_and_trailing_commas,
        with_numbers_in_quotes, with_keys_and_keywords_in_capitals};
    assert_true(embedded_tables_count > 0);
    for (int table = 0; table < embedded_tables_count; table++) {
        uint64_t clean = play_form(table, put_text);
        for (int form = 0; form < COUNT_OF(forms); form++) {
            if (play_form(table, forms[form]) != clean) {
                check_fail("form %d of %s plays differently", form, embedded_tables[table].name);
            }
        }
    }
}

TEST(a_decimal_comma_in_the_hosts_locale_changes_nothing)
{
    /* The Makefile compiles this locale. */
    setenv("LOCPATH", "build/locale", 1);
    for (int table = 0; table < embedded_tables_count; table++) {
        uint64_t clean = play_form(table, put_text);
        require(setlocale(LC_NUMERIC, "de_DE"));
        assert_string_equal(localeconv()->decimal_point, ",");
        uint64_t german = play_form(table, put_text);
        setlocale(LC_NUMERIC, "C");
        assert_true(german == clean);
    }
}

TEST(an_accented_name_survives_every_encoding)
{
    const char *const names[] = {"Caf\xc3\xa9 \xe2\x82\xac", "Caf\xe9 \x80", "Caf\\u00e9 \\u20AC"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char json[200];
        text_format(json, sizeof json,
                    "{`format`: 1, `name`: `%s`, `elements`: [{`type`: `cabinet`}, {`type`: "
                    "`lower_playfield`}]}",
                    names[i]);
        Table *table = table_from_text(json);
        assert_string_equal(table->name, names[0]);
        table_free(table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_plays_like_the_clean_file),
        cmocka_unit_test(a_decimal_comma_in_the_hosts_locale_changes_nothing),
        cmocka_unit_test(an_accented_name_survives_every_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
