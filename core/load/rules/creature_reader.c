/* Parses what rules say of creatures: "morph king lich", "king.health = 8" and "alive(bat_*)". */
#include "load/rules/compiler.h"

#include <string.h>

#include "table/species.h"

static bool suits_creature(const Element *element, const char *suffix)
{
    (void)suffix;
    return element->type == ELEMENT_CREATURE;
}

/* One name, wildcard or list. Each must be a creature's, and have that suffix. */
static bool scan_creatures(Compiler *compiler, Cursor *cursor, const char *suffix, Indices *out)
{
    if (!names_scan(compiler, cursor, suits_creature, true)) {
        return false;
    }
    out->items = reader_take(compiler->reader, (size_t)compiler->name_count, sizeof(int));
    out->count = out->items ? compiler->name_count : 0;
    for (int i = 0; i < out->count; i++) {
        const ListedName *name = &compiler->names[i];
        if (name->element == NONE && name->object == NONE) {
            return report_unknown(
                compiler, name->place, name->word,
                (Wanted){.elements = true, .advice = "no creature has that name"});
        }
        if (name->element == NONE ||
            !suits_creature(&compiler->table->elements.items[name->element], "")) {
            return reader_error(compiler->reader, name->place, "expected a creature, not \"%s\"",
                                name->word);
        }
        if (strcmp(name->suffix, suffix) != 0) {
            return reader_error(compiler->reader, name->place, "expected \"%s%s%s\"", name->word,
                                *suffix ? "." : "", suffix);
        }
        out->items[i] = name->element;
    }
    return out->items != NULL;
}

bool scan_morphing_creatures(Compiler *compiler, Cursor *cursor, Action *action)
{
    if (!scan_creatures(compiler, cursor, "", &action->subjects)) {
        return false;
    }
    scan_peek(cursor);
    Place place = cursor->place;
    char word[WORD_SIZE];
    if (!scan_word(cursor, "", word)) {
        return scan_expected(compiler, cursor, "the name of a species");
    }
    action->index = reader_lookup(compiler->reader, place, &species_names, word);
    return action->index != NONE;
}

bool starts_with_health(Cursor cursor)
{
    char word[WORD_SIZE];
    const char *dot = scan_word(&cursor, "*.", word) ? strchr(word, '.') : NULL;
    return dot && strcmp(dot, ".health") == 0;
}

bool scan_health_owners(Compiler *compiler, Cursor *cursor, Indices *creatures)
{
    return scan_creatures(compiler, cursor, "health", creatures);
}

const Term *scan_alive(Compiler *compiler, Cursor *cursor)
{
    const Term *sum = NULL;
    do {
        scan_peek(cursor);
        Place place = cursor->place;
        Indices creatures = {0};
        if (!scan_creatures(compiler, cursor, "", &creatures)) {
            return NULL;
        }
        for (int i = 0; i < creatures.count; i++) {
            const Term *one = keep_term(
                compiler, (Term){OP_ELEMENT, creatures.items[i], PROPERTY_ALIVE, .place = place});
            sum = sum && one
                      ? keep_term(compiler, (Term){OP_ADD, .operands = {sum, one}, .place = place})
                      : one;
            if (!sum) {
                return NULL;
            }
        }
    } while (!scan_symbol(cursor, ")"));
    return sum;
}
