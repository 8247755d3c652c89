/* The hostile files, and how they are spelt out. */
#include "support/hostile.h"

#include <string.h>

#include "base/text.h"
#include "base/vec.h"
#include "support/check.h"

#define HEAD "{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`},"
#define CIRCLES "a900 900 0 1 1 0 1a900 900 0 1 1 0-1a900 900 0 1 1 0 1a900 900 0 1 1 0-1"

const Hostile hostile_tables[] = {
    {HEAD, "        ", 2100000, "]}", "larger than 16 MB"},
    {HEAD, "[", 100000, "", "more than 48 deep"},
    {HEAD, "0,", 160000, "]}", "more than 160000 values"},
    {"{`format`: 1,", "`key_@`: `value`,", 159000, "`elements`: []}", "unknown key"},
    {HEAD "], `colours`: {", "`colour_@`: `colour_x@`,", 100000, "}}", "unknown colour"},
    {HEAD, "{`type`: `post`, `at`: [9, 9], `repeat`: {`count`: 500}},", 17, "]}",
     "more than 8192 elements"},
    {HEAD, "{`type`: `lamp`, `at`: [9, 9], `repeat`: {`count`: 257}},", 2, "]}",
     "more than 512 lamps"},
    {HEAD, "{`type`: `bumper`, `at`: [99, 99]},", 256, "]}", "more than 256 switches"},
    {HEAD "{`type`: `wall`, `path`: `M 9 9", "h1v1h-1v-1", 17000, "`}]}", "65,536 points"},
    {HEAD "{`type`: `plastic`, `repeat`: {`count`: 512}, `path`: `M 9 9", CIRCLES, 45, "`}]}",
     "memory"},
    {HEAD, "{`type`: `group`, `repeat`: {`count`: 500}, `elements`: [", 4, "]}]}]}]}]}",
     "expand to more than"},
    {HEAD "], `art`: {`floor`: ", "{`repeat`: {`count`: 4000}, `group`: ", 4, "{`circle`: 9}}}}}}}",
     "draw"},
};

const int hostile_count = COUNT_OF(hostile_tables);

char *hostile_text(const Hostile *hostile)
{
    const size_t number_room = 16;
    size_t size = strlen(hostile->head) +
                  (size_t)hostile->count * (strlen(hostile->piece) + number_room) +
                  strlen(hostile->tail) + 1;
    char *text = malloc(size);
    require(text);
    text_copy(text, size, hostile->head);
    char *end = text + strlen(text);
    for (int i = 0; i < hostile->count; i++) {
        for (const char *c = hostile->piece; *c; c++) {
            if (*c == '@') {
                text_format(end, number_room, "%d", i);
                end += strlen(end);
            } else {
                *end++ = *c;
            }
        }
    }
    text_copy(end, size, hostile->tail);
    return text;
}
