/* A recursive check of JSON's grammar, with errors worded for someone who typed the file. */
#include "format/scan.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/limits.h"

typedef struct Scanner {
    Reader *reader;
    const char *text;
    char *at;
    Place place;
    Marks *marks;
} Scanner;

static void advance(Scanner *scanner, size_t bytes)
{
    for (; bytes > 0; bytes--, scanner->at++) {
        if (*scanner->at == '\n') {
            scanner->place = (Place){scanner->place.line + 1, 1};
        } else if (((unsigned char)*scanner->at & 0xc0) != 0x80) {
            scanner->place.column++;
        }
    }
}

static int offset(const Scanner *scanner) { return (int)(scanner->at - scanner->text); }

static void blank(Scanner *scanner, size_t bytes)
{
    advance(scanner, bytes);
    memset(scanner->at - bytes, ' ', bytes);
}

static bool is_letter(char c) { return text_lower(c) >= 'a' && text_lower(c) <= 'z'; }

static bool expected(Scanner *scanner, const char *what)
{
    const char *after = scanner->at;
    uint32_t code = text_next(&after);
    char found[80] = "the end of the file";
    if (code == '\'' || (code >= 0x2018 && code <= 0x201e)) {
        text_copy(found, sizeof found, "another kind of quote mark than \"");
    } else if (is_letter(*scanner->at)) {
        int length = 1;
        while (length < MAX_NAME_LENGTH &&
               (is_letter(scanner->at[length]) || text_is_digit(scanner->at[length]) ||
                scanner->at[length] == '_')) {
            length++;
        }
        text_format(found, sizeof found, "the bare word %.*s", length, scanner->at);
    } else if (code >= ' ') {
        text_format(found, sizeof found, "%.*s", (int)(after - scanner->at), scanner->at);
    } else if (code > 0) {
        text_copy(found, sizeof found, "a control character");
    }
    return reader_error(scanner->reader, scanner->place, "expected %s, but found %s", what, found);
}

static bool skip_space(Scanner *scanner)
{
    for (;;) {
        advance(scanner, strspn(scanner->at, " \t\n"));
        const char *at = scanner->at;
        if (at[0] == '\xc2' && at[1] == '\xa0') { /* a no-break space, as pasted from a web page */
            blank(scanner, 2);
        } else if (at[0] == '/' && at[1] == '/') {
            blank(scanner, strcspn(at, "\n"));
        } else if (at[0] == '/' && at[1] == '*') {
            size_t length = 2;
            while (at[length] && !(at[length] == '*' && at[length + 1] == '/')) {
                length++;
            }
            if (!at[length]) {
                return reader_error(scanner->reader, scanner->place,
                                    "expected */ to end this comment");
            }
            blank(scanner, length + 2);
        } else {
            return true;
        }
    }
}

/* The value of a \uXXXX escape, or 0 if that is not what stands there. */
static unsigned long unicode_escape(const char *at)
{
    char digits[5] = "";
    if (at[0] == '\\' && at[1] == 'u') {
        text_copy(digits, sizeof digits, at + 2);
    }
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtoul(digits, NULL, 16) : 0;
}

/* The bytes in a valid escape, or 0. */
static size_t escape_length(const char *at)
{
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        return 2;
    }
    unsigned long code = unicode_escape(at);
    if (code >= 0xd800 && code < 0xe000) {
        unsigned long low = unicode_escape(at + 6);
        return code < 0xdc00 && low >= 0xdc00 && low < 0xe000 ? 12 : 0;
    }
    return code > 0 ? 6 : 0;
}

/* Quickly, since embedded media make megabytes of them. */
static void skip_plain_characters(Scanner *scanner)
{
    char *at = scanner->at;
    while ((signed char)*at > '"' && *at != '\\') {
        at++;
    }
    scanner->place.column += (int)(at - scanner->at);
    scanner->at = at;
}

static bool scan_string(Scanner *scanner)
{
    Place start = scanner->place;
    advance(scanner, 1);
    while (*scanner->at != '"') {
        unsigned char c = (unsigned char)*scanner->at;
        if (c == '\n' || c == 0) {
            return reader_error(scanner->reader, start,
                                "expected \" to end this text on the same line");
        }
        if (c < ' ' && c != '\t') {
            return expected(scanner, "text");
        }
        if (c == '\\' && strncmp(scanner->at, "\\u0000", 6) == 0) {
            return reader_error(scanner->reader, scanner->place, "expected text without \\u0000");
        }
        size_t length = c == '\\' ? escape_length(scanner->at) : 1;
        if (length == 0) {
            return reader_error(
                scanner->reader, scanner->place,
                "expected an escape such as \\n or \\u00e9; write \\\\ for a backslash");
        }
        advance(scanner, length);
        skip_plain_characters(scanner);
    }
    advance(scanner, 1);
    return true;
}

static bool scan_word(Scanner *scanner)
{
    static const char *const words[] = {"true", "false", "null"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        char typed[8];
        size_t length = strlen(words[i]);
        text_copy(typed, length + 1, scanner->at);
        if (text_same(typed, words[i])) {
            memcpy(scanner->at, words[i], length);
            advance(scanner, length);
            return true;
        }
    }
    return expected(scanner, "a value: a number, \"text\", true, false, [a list] or {an object}");
}

static bool scan_scalar(Scanner *scanner, Mark *mark)
{
    const char *end = scanner->at;
    if (*end == '"') {
        return scan_string(scanner);
    }
    if (!text_read_number(&end, &mark->number)) {
        return scan_word(scanner);
    }
    if (fabs(mark->number) > 1e300) {
        return reader_error(scanner->reader, mark->place, "this number is too large");
    }
    blank(scanner, (size_t)(end - scanner->at));
    scanner->at[-1] = '0';
    return true;
}

static Mark *add_mark(Scanner *scanner, Place key_place, int key_start)
{
    Marks *marks = scanner->marks;
    if (marks->count == MAX_VALUES) {
        reader_error(scanner->reader, scanner->place, "the file has more than %d values",
                     MAX_VALUES);
        return NULL;
    }
    if (marks->count == marks->capacity) {
        int capacity = clampi(marks->capacity * 2, 256, MAX_VALUES);
        Mark *items = memory_resize(marks->items, (size_t)capacity * sizeof *items);
        if (!items) {
            reader_error(scanner->reader, scanner->place, "there is not enough memory");
            return NULL;
        }
        *marks = (Marks){items, marks->count, capacity};
    }
    marks->items[marks->count] = (Mark){scanner->place, key_place, {key_start, offset(scanner)}};
    return &marks->items[marks->count++];
}

static bool scan_key(Scanner *scanner)
{
    if (*scanner->at != '"') {
        bool digit = *scanner->at >= '0' && *scanner->at <= '9';
        return expected(scanner, digit ? "a \"key\" (decimals take a point, not a comma)"
                                       : "a \"key\" in double quotes, or }");
    }
    if (!scan_string(scanner) || !skip_space(scanner)) {
        return false;
    }
    if (*scanner->at != ':') {
        return expected(scanner, ": after the key");
    }
    advance(scanner, 1);
    return true;
}

static bool scan_value(Scanner *scanner, Place key_place, int key_start, int depth);

static bool scan_children(Scanner *scanner, char closer, int depth)
{
    if (depth == MAX_DEPTH) {
        return reader_error(scanner->reader, scanner->place,
                            "lists and objects nest more than %d deep", MAX_DEPTH);
    }
    char separator[48];
    text_format(separator, sizeof separator, ", or the %c for line %d", closer,
                scanner->place.line);
    advance(scanner, 1);
    char *comma = NULL;
    while (skip_space(scanner)) {
        if (*scanner->at == closer) {
            if (comma) {
                *comma = ' ';
            }
            advance(scanner, 1);
            return true;
        }
        Place key_place = scanner->place;
        int key_start = offset(scanner);
        int child = scanner->marks->count;
        if ((closer == '}' && !scan_key(scanner)) || !skip_space(scanner) ||
            !scan_value(scanner, key_place, key_start, depth + 1) || !skip_space(scanner)) {
            return false;
        }
        comma = *scanner->at == ',' ? scanner->at : NULL;
        if (!comma && *scanner->at != closer) {
            return expected(scanner, separator);
        }
        scanner->marks->items[child].span.has_comma = comma != NULL;
        advance(scanner, comma ? 1 : 0);
    }
    return false;
}

static bool scan_value(Scanner *scanner, Place key_place, int key_start, int depth)
{
    int index = scanner->marks->count;
    Mark *mark = add_mark(scanner, key_place, key_start);
    if (!mark) {
        return false;
    }
    char opener = *scanner->at;
    bool scanned = opener == '{' || opener == '['
                       ? scan_children(scanner, opener == '{' ? '}' : ']', depth)
                       : scan_scalar(scanner, mark);
    /* Adding the children's marks may have moved the array, so `mark` is no longer valid. */
    scanner->marks->items[index].span.end = offset(scanner);
    return scanned;
}

bool scan_json(Reader *reader, char *text, Marks *marks)
{
    Scanner scanner = {reader, text, text, {1, 1}, marks};
    if (!skip_space(&scanner) || !scan_value(&scanner, (Place){1, 1}, offset(&scanner), 0) ||
        !skip_space(&scanner)) {
        return false;
    }
    return !*scanner.at || expected(&scanner, "the end of the file");
}
