/* outlane_locate finds every value of a generated text at the bytes where it was written. */
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"
#include "outlane.h"
#include "support/check.h"

#define DEEPEST 4
#define MOST_ENTRIES 3
#define MOST_VALUES 128 /* more than a full tree of that depth has */

typedef enum Encoding {
    UTF_8,
    UTF_8_BOM,
    UTF_16_LITTLE,
    UTF_16_BIG,
    WINDOWS_1252,
    ENCODINGS
} Encoding;

typedef struct Written {
    OutlanePathStep path[DEEPEST];
    int depth;
    OutlaneLocation location;
} Written;

typedef struct Writer {
    Random random;
    Encoding encoding;
    const char *newline;
    char bytes[1 << 16];
    size_t size;
    OutlanePathStep path[DEEPEST];
    Written values[MOST_VALUES];
    int count;
} Writer;

static int pick(Writer *writer, int count) { return random_below(&writer->random, count); }

static void write_unit(Writer *writer, uint32_t unit)
{
    bool big = writer->encoding == UTF_16_BIG;
    writer->bytes[writer->size++] = (char)(big ? unit >> 8 : unit);
    writer->bytes[writer->size++] = (char)(big ? unit : unit >> 8);
}

static void write_character(Writer *writer, uint32_t code)
{
    require(writer->size + 4 < sizeof writer->bytes);
    if (writer->encoding == UTF_8 || writer->encoding == UTF_8_BOM) {
        writer->size += (size_t)text_put(writer->bytes + writer->size, code);
    } else if (writer->encoding == WINDOWS_1252) {
        writer->bytes[writer->size++] = (char)(code == 0x20ac ? 0x80 : code > 0xff ? '?' : code);
    } else if (code > 0xffff) {
        write_unit(writer, 0xd800 + ((code - 0x10000) >> 10));
        write_unit(writer, 0xdc00 + (code & 0x3ff));
    } else {
        write_unit(writer, code);
    }
}

static void write_text(Writer *writer, const char *text)
{
    while (*text) {
        uint32_t code = text_next(&text);
        for (const char *c = writer->newline; code == '\n' && *c; c++) {
            write_character(writer, (uint32_t)*c);
        }
        if (code != '\n') {
            write_character(writer, code);
        }
    }
}

static void write_gap(Writer *writer)
{
    static const char *const gaps[] = {
        " ", "\t", "\n", "\u00a0", "// ] \" \u00e9 ,\n", "/* }, \u20ac\n\U0001f3b1 // */", "/**/"};
    for (int left = pick(writer, 3); left > 0; left--) {
        write_text(writer, gaps[pick(writer, COUNT_OF(gaps))]);
    }
}

static size_t write_value(Writer *writer, size_t key_start, int depth);

/* Returns the offset at which appending would need a comma, or 0. */
static size_t write_entries(Writer *writer, bool object, int depth)
{
    /* Each key as it is written, and as it is asked for. */
    static const char *const keys[MOST_ENTRIES][2] = {
        {"\"ART\"", "art"}, {"\"\\u0061t\"", "At"}, {"\"caf\u00e9\"", "caf\u00e9"}};
    size_t missing_comma = 0;
    for (int i = 0, count = pick(writer, MOST_ENTRIES + 1); i < count; i++) {
        write_gap(writer);
        size_t key_start = writer->size;
        if (object) {
            write_text(writer, keys[i][0]);
            write_gap(writer);
            write_text(writer, ":");
            write_gap(writer);
        }
        bool by_key = object && pick(writer, 2);
        writer->path[depth] = by_key ? (OutlanePathStep){keys[i][1]} : (OutlanePathStep){NULL, i};
        missing_comma = write_value(writer, key_start, depth + 1);
        write_gap(writer);
        if (i < count - 1 || pick(writer, 2)) {
            write_text(writer, ",");
            missing_comma = 0;
        }
    }
    write_gap(writer);
    return missing_comma;
}

/* Records where the value stands, and returns its end. */
static size_t write_value(Writer *writer, size_t key_start, int depth)
{
    static const char *const scalars[] = {"0",
                                          "-12.5e2",
                                          "TRUE",
                                          "null",
                                          "\"\"",
                                          "\"\\\\\"",
                                          "\"\\\"], // \\u00e9\\ud83c\\udfb1\"",
                                          "\"\u00e9 \u20ac \U0001f3b1\""};
    Written *value = &writer->values[writer->count++];
    *value = (Written){.depth = depth, .location = {key_start, writer->size}};
    memcpy(value->path, writer->path, sizeof value->path);
    if (pick(writer, DEEPEST) < depth) {
        write_text(writer, scalars[pick(writer, COUNT_OF(scalars))]);
    } else {
        bool object = pick(writer, 2);
        write_text(writer, object ? "{" : "[");
        value->location.missing_comma = write_entries(writer, object, depth);
        write_text(writer, object ? "}" : "]");
    }
    value->location.end = writer->size;
    return writer->size;
}

TEST(every_value_is_found_where_it_was_written_in_any_encoding)
{
    static const char *const newlines[] = {"\n", "\r\n", "\r"};
    static Writer writer;
    for (int seed = 0; seed < 300; seed++) {
        writer =
            (Writer){random_seeded(seed), seed % ENCODINGS, newlines[seed % COUNT_OF(newlines)]};
        if (writer.encoding != UTF_8 && writer.encoding != WINDOWS_1252) {
            write_character(&writer, 0xfeff);
        }
        write_gap(&writer);
        write_value(&writer, writer.size, 0);
        write_gap(&writer);
        for (int i = 0; i < writer.count; i++) {
            const Written *value = &writer.values[i];
            OutlaneLocation found;
            if (!outlane_locate(writer.bytes, writer.size, value->path, value->depth, &found) ||
                memcmp(&found, &value->location, sizeof found) != 0) {
                check_fail("seed %d: the value at byte %zu is misplaced", seed,
                           value->location.start);
            }
        }
    }
}

static bool locates(const char *text, OutlanePathStep first, OutlanePathStep second)
{
    OutlaneLocation found;
    return outlane_locate(text, strlen(text), (OutlanePathStep[]){first, second}, 2, &found);
}

TEST(a_missing_value_or_a_broken_text_is_not_found)
{
    const OutlanePathStep at = {"at"};
    assert_true(locates("{\"at\": [1, 2]}", at, (OutlanePathStep){NULL, 1}));
    assert_false(locates("{\"at\": [1, 2]}", at, (OutlanePathStep){NULL, 2}));
    assert_false(locates("{\"at\": [1, 2]}", at, (OutlanePathStep){NULL, -1}));
    assert_false(locates("{\"at\": [1, 2]}", at, at));
    assert_false(locates("{\"at\": 1}", at, (OutlanePathStep){NULL, 0}));
    assert_false(locates("{\"to\": [1, 2]}", at, (OutlanePathStep){NULL, 0}));
    assert_false(locates("{\"at\": [1, 2]", at, (OutlanePathStep){NULL, 0}));
    assert_false(locates("", at, at));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_is_found_where_it_was_written_in_any_encoding),
        cmocka_unit_test(a_missing_value_or_a_broken_text_is_not_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
