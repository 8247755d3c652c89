/* Parses texts such as "CAR {cars} | {points}" into phrases. */
#include "load/rules/compiler.h"

/* Takes a colon and the name of a collection, and turns the value into that member of it. */
static bool scan_collection_mark(Compiler *compiler, Cursor *cursor, const Term **value)
{
    Cursor ahead = *cursor;
    char word[WORD_SIZE];
    int object = *value && scan_symbol(&ahead, ":") && scan_word(&ahead, "", word)
                     ? find_object(compiler, word)
                     : NONE;
    if (object == NONE || compiler->rules->objects.items[object]->kind != OBJECT_COLLECTION) {
        return false;
    }
    Term term = {OP_COLLECTIBLE, object, .cost = (*value)->cost + 1, .operands = {*value}};
    *value = compiler_keep(compiler, &term, 1, sizeof term);
    *cursor = ahead;
    return true;
}

/* After "{": an expression, perhaps ":s" or ":album", and "}". Returns the mark that stands for it,
 * or 0. */
static char scan_phrase_value(Compiler *compiler, Cursor *cursor, Phrase *phrase)
{
    if (phrase->value_count == MAX_TEXT_VALUES) {
        reader_error(compiler->reader, cursor->place, "expected at most %d values in one text",
                     MAX_TEXT_VALUES);
        return 0;
    }
    const Term *value = scan_expression(compiler, cursor, false);
    int mark = scan_collection_mark(compiler, cursor, &value) ? MARK_COLLECTIBLE
               : scan_symbol(cursor, ":s")                    ? MARK_SMALL_PLURAL
               : scan_symbol(cursor, ":S")                    ? MARK_CAPITAL_PLURAL
                                                              : MARK_NUMBER;
    phrase->values[phrase->value_count++] = value;
    if (!value || !(scan_symbol(cursor, "}") || scan_expected(compiler, cursor, "\"}\""))) {
        return 0;
    }
    return (char)mark;
}

static int trimmed_length(const char *text, int length)
{
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return length;
}

static int report_too_much_text(Compiler *compiler, Place place)
{
    reader_error(compiler->reader, place, "expected at most %d texts of %d bytes each", MAX_PHRASES,
                 MAX_PHRASE_BYTES);
    return NONE;
}

int add_phrase(Compiler *compiler, Place place, Phrase phrase)
{
    if (compiler->rules->phrases.count == MAX_PHRASES) {
        return report_too_much_text(compiler, place);
    }
    phrase.text = reader_keep(compiler->reader, phrase.text);
    compiler->phrases[compiler->rules->phrases.count] = phrase;
    return phrase.text ? compiler->rules->phrases.count++ : NONE;
}

int scan_phrase(Compiler *compiler, Cursor *cursor, bool message)
{
    char text[MAX_PHRASE_BYTES + 1];
    Phrase phrase = {text};
    int length = 0;
    scan_peek(cursor);
    while (*cursor->at && !(message && *cursor->at == ';')) {
        if (length == MAX_PHRASE_BYTES) {
            return report_too_much_text(compiler, cursor->place);
        }
        char c = *cursor->at;
        scan_advance(cursor, 1);
        if (c == '{') {
            c = scan_phrase_value(compiler, cursor, &phrase);
        } else if (c == '|' && message) {
            c = MARK_DETAIL;
            length = trimmed_length(text, length);
            scan_peek(cursor);
        } else if ((uint8_t)c < ' ') {
            c = ' ';
        }
        if (!c) {
            return NONE;
        }
        text[length++] = c;
    }
    if (length == 0) {
        scan_expected(compiler, cursor, "some text");
        return NONE;
    }
    text[trimmed_length(text, length)] = '\0';
    return add_phrase(compiler, cursor->place, phrase);
}
