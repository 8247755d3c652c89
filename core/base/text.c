/* UTF-8, formatting and reading numbers, and spelling suggestions. */
#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/vec.h"

#define REPLACEMENT_CHARACTER 0xfffdU

char text_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

bool text_same(const char *a, const char *b)
{
    while (*a && text_lower(*a) == text_lower(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

static bool is_continuation(char c) { return ((unsigned char)c & 0xc0) == 0x80; }

static size_t sequence_length(char first)
{
    unsigned char byte = (unsigned char)first;
    return byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
}

/* Ends the text at length, or sooner if that would split a character. */
static void cut(char *text, size_t length)
{
    size_t last = length;
    while (last > 0 && is_continuation(text[last - 1])) {
        last--;
    }
    bool split = last > 0 && last - 1 + sequence_length(text[last - 1]) > length;
    text[split ? last - 1 : length] = '\0';
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = 0;
    for (; length + 1 < size && text[length]; length++) {
        out[length] = text[length];
    }
    cut(out, length);
}

void text_format_list(char *out, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(out, size, format, arguments);
    if (length < 0 || (size_t)length >= size) {
        cut(out, length < 0 ? 0 : size - 1);
    }
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out + used, size - used, format, arguments);
    va_end(arguments);
}

const char *text_number(char *out, size_t size, double value, int decimals)
{
    const double largest = 9e18;
    double magnitude = fabs(value) < largest ? fabs(value) : largest;
    unsigned long long unit = 1;
    int digits = 0;
    for (; digits < decimals && magnitude * (double)unit < largest / 10; digits++) {
        unit *= 10;
    }
    unsigned long long scaled = (unsigned long long)(magnitude * (double)unit + 0.5);
    for (; digits > 0 && scaled % 10 == 0; digits--) {
        scaled /= 10;
        unit /= 10;
    }
    text_format(out, size, "%s%llu", value < 0 && scaled > 0 ? "-" : "", scaled / unit);
    if (digits > 0) {
        text_append(out, size, ".%0*llu", digits, scaled % unit);
    }
    return out;
}

const char *text_score(char out[TEXT_SCORE_SIZE], int64_t value)
{
    char reversed[TEXT_SCORE_SIZE];
    int length = 0;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        if (length % 4 == 3) {
            reversed[length++] = ',';
        }
        reversed[length++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0) {
        reversed[length++] = '-';
    }
    for (int i = 0; i < length; i++) {
        out[i] = reversed[length - 1 - i];
    }
    out[length] = '\0';
    return out;
}

/* Moves past an exponent if a whole one is there. */
static int read_exponent(const char **text)
{
    const char *at = *text;
    if (text_lower(*at) != 'e') {
        return 0;
    }
    int sign = at[1] == '-' ? -1 : 1;
    at += at[1] == '-' || at[1] == '+' ? 2 : 1;
    int exponent = 0;
    for (; text_is_digit(*at); *text = ++at) {
        exponent = mini(exponent * 10 + (*at - '0'), 9999);
    }
    return sign * exponent;
}

bool text_read_number(const char **text, double *out)
{
    const char *at = *text;
    bool negative = *at == '-';
    at += negative || *at == '+';
    uint64_t digits = 0;
    int exponent = 0;
    bool any = false;
    bool fraction = false;
    for (; text_is_digit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        any = true;
        if (digits < UINT64_MAX / 100) {
            digits = digits * 10 + (uint64_t)(*at - '0');
            exponent -= fraction;
        } else {
            exponent += !fraction;
        }
    }
    if (!any) {
        return false;
    }
    exponent += read_exponent(&at);
    /* Drop trailing zeros, so that 1.5, 1.50 and 15e-1 give the same double. */
    for (; digits > 0 && digits % 10 == 0; digits /= 10) {
        exponent++;
    }
    double scale = 1;
    for (int i = mini(maxi(exponent, -exponent), 310); i > 0 && digits > 0; i--) {
        scale *= 10;
    }
    double value = exponent < 0 ? (double)digits / scale : (double)digits * scale;
    /* Anything that would be a denormal float is zero. */
    *out = value < 1e-30 ? 0 : negative ? -value : value;
    *text = at;
    return true;
}

uint32_t text_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *at = *text;
    uint32_t code = (unsigned char)*at;
    *text += code != 0;
    if (code < 0x80) {
        return code;
    }
    size_t length = sequence_length(*at);
    if (length == 1 || code > 0xf4) {
        return REPLACEMENT_CHARACTER;
    }
    code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(at[i])) {
            return REPLACEMENT_CHARACTER;
        }
        code = code << 6 | ((unsigned char)at[i] & 0x3fU);
    }
    if (code < smallest[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
        return REPLACEMENT_CHARACTER;
    }
    *text = at + length;
    return code;
}

int text_put(char out[4], uint32_t code)
{
    static const uint8_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    int length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, code >>= 6) {
        out[i] = (char)(0x80 | (code & 0x3f));
    }
    out[0] = (char)(lead[length] | code);
    return length;
}

#define LONGEST_WORD 64

/* Counts insertions, deletions, replacements and swaps of neighbouring letters. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int replace = above[j - 1] + (text_lower(a[i - 1]) != text_lower(b[j - 1]));
            row[j] = mini(replace, 1 + mini(above[j], row[j - 1]));
            if (i > 1 && j > 1 && text_lower(a[i - 1]) == text_lower(b[j - 2]) &&
                text_lower(a[i - 2]) == text_lower(b[j - 1])) {
                row[j] = mini(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

void nearest_offer(Nearest *nearest, const char *candidate)
{
    if (strlen(nearest->word) > LONGEST_WORD || strlen(candidate) > LONGEST_WORD) {
        return;
    }
    int typed = (int)strlen(nearest->word);
    int offered = (int)strlen(candidate);
    /* A candidate that needs more than two edits in five letters is not suggested. */
    int allowed = nearest->best ? nearest->distance - 1 : maxi(1, maxi(typed, offered) * 2 / 5);
    if (maxi(typed - offered, offered - typed) > allowed) {
        return;
    }
    int distance = edit_distance(nearest->word, typed, candidate, offered);
    if (distance <= allowed) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
