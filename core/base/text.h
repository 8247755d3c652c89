/* Text helpers that ignore the host's locale. All text is UTF-8. */
#ifndef OUTLANE_BASE_TEXT_H
#define OUTLANE_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(format_at, first) __attribute__((format(gnu_printf, format_at, first)))
#else
#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#endif

/* Holds 9,223,372,036,854,775,807 with a sign and the terminator. */
#define TEXT_SCORE_SIZE 28

char text_lower(char c);
static inline bool text_is_digit(char c) { return c >= '0' && c <= '9'; }
/* Equal but for the case of ASCII letters. */
bool text_same(const char *a, const char *b);
/* Copies what fits, never part of a character, and terminates. */
void text_copy(char *out, size_t size, const char *text);
/* As snprintf, but never leaves part of a character. Do not give it floats: see text_number. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_format_list(char *out, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
/* As text_format, after what is already there. */
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
/* With at most that many decimals (0 to 6), a decimal point and no trailing zeros. Returns out. */
const char *text_number(char *out, size_t size, double value, int decimals);
/* With commas between thousands. Returns out. */
const char *text_score(char out[TEXT_SCORE_SIZE], int64_t value);
/* Reads a decimal number with optional sign and exponent, and moves *text past it. */
bool text_read_number(const char **text, double *out);
/* The next code point, moving *text past it: 0 at the end, U+FFFD for a malformed byte. */
uint32_t text_next(const char **text);
/* Writes a code point as UTF-8, and returns its length of 1 to 4 bytes. */
int text_put(char out[4], uint32_t code);

/* Finds the likeliest meaning of a mistyped word. Start as (Nearest){.word = typed}. */
typedef struct Nearest {
    const char *word;
    const char *best; /* NULL while nothing offered is close */
    int distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);

#endif
