/* Reads, matches and mirrors names. */
#include "edit/words.h"

#include <string.h>

int word_length(const char *text)
{
    return (int)strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_#*");
}

const char *word_copy(Change *change, const char *text, int length)
{
    char *copy = change_take(change, (size_t)length + 1, 1);
    for (int i = 0; copy && i < length; i++) {
        copy[i] = text_lower(text[i]);
    }
    return copy ? copy : "";
}

bool word_matches(const char *pattern, const char *name)
{
    const char *after_star = NULL;
    int skipped = 0;
    for (int i = 0; name[i];) {
        if (*pattern == '*' || *pattern == '#') {
            after_star = ++pattern;
            skipped = i;
        } else if (text_lower(*pattern) == text_lower(name[i])) {
            pattern++;
            i++;
        } else if (!after_star) {
            return false;
        } else {
            pattern = after_star;
            i = ++skipped;
        }
    }
    return pattern[strspn(pattern, "*#")] == '\0';
}

const char *word_swap_sides(Change *change, const char *word)
{
    const char *swapped = "";
    while (*word) {
        int length = *word == '_' ? 1 : (int)strcspn(word, "_");
        const char *piece = word_copy(change, word, length);
        piece = strcmp(piece, "left") == 0 ? "right" : strcmp(piece, "right") == 0 ? "left" : piece;
        swapped = change_format(change, "%s%s", swapped, piece);
        word += length;
    }
    return swapped;
}
