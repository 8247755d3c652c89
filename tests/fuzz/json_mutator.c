/* Mutations that keep a table valid JSON, so that most inputs get past the parser. */
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "base/vec.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct Span {
    size_t start, end;
} Span;

typedef struct Document {
    uint8_t *text;
    size_t size, room;
} Document;

static bool is_one_of(uint8_t c, const char *set) { return c && strchr(set, c); }

/* The next number, also inside a path or an expression. */
static Span number_from(const Document *document, size_t at)
{
    while (at < document->size && !is_one_of(document->text[at], "0123456789")) {
        at++;
    }
    Span span = {at, at};
    while (span.start > 0 && is_one_of(document->text[span.start - 1], "0123456789.-")) {
        span.start--;
    }
    while (span.end < document->size && is_one_of(document->text[span.end], "0123456789.")) {
        span.end++;
    }
    return span;
}

/* From a position to the comma or bracket that ends the value there. */
static Span rest_of_value(const Document *document, size_t at)
{
    Span span = {at, at};
    int depth = 0;
    for (bool quoted = false; span.end < document->size; span.end++) {
        uint8_t c = document->text[span.end];
        quoted ^= c == '"';
        if (!quoted && depth == 0 && is_one_of(c, ",]}")) {
            break;
        }
        depth += quoted ? 0 : is_one_of(c, "[{") - is_one_of(c, "]}");
    }
    return span;
}

static Span value_after(const Document *document, size_t at, const char *separators)
{
    while (at < document->size && !is_one_of(document->text[at++], separators)) {
    }
    return rest_of_value(document, at);
}

static void replace(Document *document, Span span, const void *text, size_t length)
{
    static uint8_t copy[4096];
    size_t size = document->size - (span.end - span.start) + length;
    if (size <= document->room && length <= sizeof copy) {
        memcpy(copy, text, length);
        memmove(document->text + span.start + length, document->text + span.end,
                document->size - span.end);
        memcpy(document->text + span.start, copy, length);
        document->size = size;
    }
}

static void mutate(Document *document, Random *random)
{
    static const char *const edges[] = {"0",   "-1",   "1",     "0.0001", "0.5",     "2",
                                        "8",   "64",   "90",    "255",    "256",     "360",
                                        "512", "4000", "-4000", "100000", "-100000", "9e15"};
    size_t here = (size_t)random_below(random, (int)document->size);
    size_t there = (size_t)random_below(random, (int)document->size);
    char number[16];
    text_format(number, sizeof number, "%d", random_below(random, 900));
    const char *edge = edges[random_below(random, COUNT_OF(edges))];
    Span value = value_after(document, there, ":");
    Span member = value_after(document, there, ",");
    switch (random_below(random, 6)) {
    case 0:
        replace(document, number_from(document, here), number, strlen(number));
        break;
    case 1:
        replace(document, value_after(document, here, ":"), document->text + value.start,
                value.end - value.start);
        break;
    case 2:
        replace(document, (Span){member.start - 1, member.end}, "", 0);
        break;
    case 3:
        replace(document, (Span){member.end, member.end}, document->text + member.start - 1,
                member.end - member.start + 1);
        break;
    default:
        replace(document, number_from(document, here), edge, strlen(edge));
        break;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Random random = random_seeded(seed);
    if (size < 16 || random_below(&random, 4) == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    Document document = {data, size, room};
    mutate(&document, &random);
    return document.size;
}
