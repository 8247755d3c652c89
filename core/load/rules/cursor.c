/* Reads the inside of one of the rules' strings, keeping track of the column. */
#include "load/rules/compiler.h"

#include <string.h>

Cursor cursor_of(const Node *text)
{
    return (Cursor){text->text, {text->place.line, text->place.column + 1}};
}

void scan_advance(Cursor *cursor, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        bool continues_a_character = ((uint8_t)*cursor->at & 0xc0) == 0x80;
        cursor->place.column += !continues_a_character;
        cursor->at++;
    }
}

char scan_peek(Cursor *cursor)
{
    while (*cursor->at && strchr(" \t\r\n", *cursor->at)) {
        scan_advance(cursor, 1);
    }
    return *cursor->at;
}

bool scan_symbol(Cursor *cursor, const char *symbol)
{
    scan_peek(cursor);
    size_t length = strlen(symbol);
    if (strncmp(cursor->at, symbol, length) != 0) {
        return false;
    }
    scan_advance(cursor, (int)length);
    return true;
}

static bool in_word(char c, const char *also)
{
    char lower = text_lower(c);
    bool alphanumeric = (lower >= 'a' && lower <= 'z') || text_is_digit(c);
    return alphanumeric || c == '_' || (c && strchr(also, c));
}

bool scan_word(Cursor *cursor, const char *also, char out[WORD_SIZE])
{
    scan_peek(cursor);
    int length = 0;
    for (; in_word(*cursor->at, also); scan_advance(cursor, 1)) {
        if (length < WORD_SIZE - 1) {
            out[length++] = text_lower(*cursor->at);
        }
    }
    out[length] = '\0';
    return length > 0;
}

bool scan_keyword(Cursor *cursor, const char *keyword)
{
    scan_peek(cursor);
    Cursor ahead = *cursor;
    char word[WORD_SIZE];
    if (!scan_word(&ahead, "", word) || strcmp(word, keyword) != 0) {
        return false;
    }
    *cursor = ahead;
    return true;
}

bool scan_expected(Compiler *compiler, Cursor *cursor, const char *what)
{
    if (!scan_peek(cursor)) {
        return reader_error(compiler->reader, cursor->place, "expected %s before the end", what);
    }
    char found[20];
    text_copy(found, sizeof found, cursor->at);
    return reader_error(compiler->reader, cursor->place, "expected %s, not \"%s\"", what, found);
}

const Node *first_text(const Node *node)
{
    return node && node->type == NODE_LIST ? node->first : node;
}

const Node *next_text(const Node *node, const Node *text)
{
    return node == text ? NULL : text->next;
}
