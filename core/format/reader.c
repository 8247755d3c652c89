/* The reader's diagnostics, memory and budget. */
#include <string.h>

#include "format/reader_internal.h"

void *reader_document(Reader *reader) { return reader->document; }
Arena *reader_arena(Reader *reader) { return reader->arena; }
int reader_error_count(const Reader *reader) { return reader->errors; }
Transform reader_transform(const Reader *reader) { return reader->placement.transform; }

Transform reader_swap_transform(Reader *reader, Transform transform)
{
    Transform old = reader->placement.transform;
    reader->placement.transform = transform;
    return old;
}

/* Returns the entry for a new diagnostic, or NULL if it is a duplicate or the list is full. In a
   full list, an error replaces a warning. */
static OutlaneDiagnostic *find_room(OutlaneDiagnostics *list, const OutlaneDiagnostic *fresh)
{
    OutlaneDiagnostic *warning = NULL;
    for (int i = 0; i < list->count; i++) {
        OutlaneDiagnostic *old = &list->items[i];
        if (old->line == fresh->line && old->column == fresh->column &&
            strcmp(old->message, fresh->message) == 0) {
            return NULL;
        }
        warning = old->error ? warning : old;
    }
    if (list->count < OUTLANE_MAX_DIAGNOSTICS) {
        return &list->items[list->count++];
    }
    return fresh->error ? warning : NULL;
}

PRINTF_LIKE(4, 0)
static void report(Reader *reader, bool error, Place place, const char *format, va_list arguments)
{
    /* Repeats can make one mistake many times over, and each costs a search for a suggestion. */
    const int most_errors = 3 * OUTLANE_MAX_DIAGNOSTICS;
    reader->errors += error;
    if (reader->stopped) {
        return;
    }
    OutlaneDiagnostic fresh = {error, maxi(place.line, 1), maxi(place.column, 1), ""};
    text_format_list(fresh.message, sizeof fresh.message, format, arguments);
    /* Blank out control characters, which could send commands to a terminal or split a log line. */
    for (char *c = fresh.message; *c; c++) {
        *c = (char)((unsigned char)*c < ' ' ? ' ' : *c);
    }
    OutlaneDiagnostic *room = find_room(reader->diagnostics, &fresh);
    if (room) {
        *room = fresh;
        reader->diagnostics->errors += error;
    }
    reader->stopped =
        reader->diagnostics->errors >= OUTLANE_MAX_DIAGNOSTICS || reader->errors >= most_errors;
}

bool reader_error(Reader *reader, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reader, true, place, format, arguments);
    va_end(arguments);
    return false;
}

void reader_warn(Reader *reader, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reader, false, place, format, arguments);
    va_end(arguments);
}

bool reader_unknown(Reader *reader, Place place, const char *noun, const Nearest *nearest,
                    const char *advice)
{
    char word[MAX_NAME_LENGTH + 16];
    text_copy(word, sizeof word, nearest->word);
    if (nearest->best) {
        return reader_error(reader, place, "unknown %s \"%s\"; did you mean \"%s\"?", noun, word,
                            nearest->best);
    }
    return reader_error(reader, place, "unknown %s \"%s\"; %s", noun, word, advice);
}

void choices_add(Choices *choices, const char *word)
{
    if (choices->full) {
        return;
    }
    choices->full = strlen(choices->text) + strlen(word) + sizeof ", " > sizeof choices->text;
    /* The dots take the place of as many words as they need. */
    while (choices->full && choices->count > 1 &&
           strlen(choices->text) + sizeof ", ..." > sizeof choices->text) {
        *strrchr(choices->text, ',') = '\0';
        choices->count--;
    }
    text_append(choices->text, sizeof choices->text, "%s %s", choices->count++ > 0 ? "," : "",
                choices->full ? "..." : word);
}

bool reader_expected(Reader *reader, const Node *node, const char *what)
{
    char found[48] = "null";
    char start[32];
    if (node->type == NODE_TEXT) {
        text_copy(start, sizeof start, node->text);
        text_format(found, sizeof found, "\"%s%s\"", start, node->text[strlen(start)] ? "..." : "");
    } else if (node->type == NODE_NUMBER) {
        text_number(found, sizeof found, node->number, 6);
    } else if (node->type == NODE_LIST) {
        text_format(found, sizeof found, "a list of %d", node->count);
    } else if (node->type != NODE_NULL) {
        text_copy(found, sizeof found,
                  node->type == NODE_OBJECT ? "an object"
                  : node->number > 0        ? "true"
                                            : "false");
    }
    if (*node->label) {
        return reader_error(reader, node->place, "expected %s %s \"%.48s\", but found %s", what,
                            node->key ? "for" : "in", node->label, found);
    }
    return reader_error(reader, node->place, "expected %s, but found %s", what, found);
}

Place reader_place(const Node *object, const char *key)
{
    const Node *member = key ? node_member(object, key) : NULL;
    return member ? member->place : object ? object->place : (Place){1, 1};
}

static bool comes_before(const OutlaneDiagnostic *a, const OutlaneDiagnostic *b)
{
    if (a->error != b->error) {
        return a->error;
    }
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

void reader_sort(Reader *reader)
{
    OutlaneDiagnostic *items = reader->diagnostics->items;
    for (int i = 1; i < reader->diagnostics->count; i++) {
        OutlaneDiagnostic moving = items[i];
        int to = i;
        for (; to > 0 && comes_before(&moving, &items[to - 1]); to--) {
            items[to] = items[to - 1];
        }
        items[to] = moving;
    }
}

static void *take(Reader *reader, Arena *arena, size_t count, size_t size)
{
    void *memory = arena_take(arena, count, size);
    if (!memory) {
        reader_error(reader, reader->place, "the table needs more than %d MB of memory",
                     (int)(arena->limit / MEGABYTE));
        reader->stopped = true;
    }
    return memory;
}

void *reader_take(Reader *reader, size_t count, size_t size)
{
    return take(reader, reader->arena, count, size);
}
void *reader_scratch(Reader *reader, size_t count, size_t size)
{
    return take(reader, &reader->scratch, count, size);
}

const char *reader_keep(Reader *reader, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = reader_take(reader, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool reader_keep_node(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    *(const Node **)out = node;
    return true;
}

bool reader_spend(Reader *reader, Place place, size_t work)
{
    reader->place = place;
    if (reader->stopped || work > MAX_WORK - reader->work) {
        reader_error(reader, place, "repeats and groups expand to more than %d values", MAX_WORK);
        reader->stopped = true;
        return false;
    }
    reader->work += work;
    return true;
}
