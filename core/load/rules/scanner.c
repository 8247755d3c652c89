/* Reads the inside of one of the rules' strings, keeping track of the column. */
#include "load/rules/compiler.h"

#include <string.h>

Scanner scanner_of(const Node *text)
{
    return (Scanner){text->text, {text->place.line, text->place.column + 1}};
}

void scan_advance(Scanner *scanner, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        bool continues_a_character = ((uint8_t)*scanner->at & 0xc0) == 0x80;
        scanner->place.column += !continues_a_character;
        scanner->at++;
    }
}

char scan_peek(Scanner *scanner)
{
    while (*scanner->at && strchr(" \t\r\n", *scanner->at)) {
        scan_advance(scanner, 1);
    }
    return *scanner->at;
}

bool scan_symbol(Scanner *scanner, const char *symbol)
{
    scan_peek(scanner);
    size_t length = strlen(symbol);
    if (strncmp(scanner->at, symbol, length) != 0) {
        return false;
    }
    scan_advance(scanner, (int)length);
    return true;
}

static bool in_word(char c, const char *also)
{
    char lower = text_lower(c);
    bool alphanumeric = (lower >= 'a' && lower <= 'z') || text_is_digit(c);
    return alphanumeric || c == '_' || (c && strchr(also, c));
}

bool scan_word(Scanner *scanner, const char *also, char out[WORD_SIZE])
{
    scan_peek(scanner);
    int length = 0;
    for (; in_word(*scanner->at, also); scan_advance(scanner, 1)) {
        if (length < WORD_SIZE - 1) {
            out[length++] = text_lower(*scanner->at);
        }
    }
    out[length] = '\0';
    return length > 0;
}

bool scan_keyword(Scanner *scanner, const char *keyword)
{
    scan_peek(scanner);
    Scanner ahead = *scanner;
    char word[WORD_SIZE];
    if (!scan_word(&ahead, "", word) || strcmp(word, keyword) != 0) {
        return false;
    }
    *scanner = ahead;
    return true;
}

bool scan_expected(Compiler *compiler, Scanner *scanner, const char *what)
{
    if (!scan_peek(scanner)) {
        return reader_error(compiler->reader, scanner->place, "expected %s before the end", what);
    }
    char found[20];
    text_copy(found, sizeof found, scanner->at);
    return reader_error(compiler->reader, scanner->place, "expected %s, not \"%s\"", what, found);
}

const Node *first_text(const Node *node)
{
    return node && node->type == NODE_LIST ? node->first : node;
}

const Node *next_text(const Node *node, const Node *text)
{
    return node == text ? NULL : text->next;
}
