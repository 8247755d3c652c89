/* Writes an assembly's elements as JSON, and hands them to the table's reader. */
#include "load/assemblies/draft.h"

#include <string.h>

#include "load/elements.h"

#define DECIMALS 3
/* In ball radii. With the wall beside it, the lane takes the three that "centre" allows for. */
#define SHOOTER_LANE 2.3f
#define SHOOTER_WALL 0.7f

/* The name is the table's own text, so whatever could end a JSON string is replaced. */
static void draft_look(ElementDraft *draft)
{
    char name[64];
    text_copy(name, sizeof name, draft->look ? draft->look : "");
    draft->look = NULL;
    for (char *letter = name; *letter; letter++) {
        if (*letter == '"' || *letter == '\\' || (unsigned char)*letter < ' ') {
            *letter = '?';
        }
    }
    if (name[0]) {
        text_append(draft->json, sizeof draft->json, ",\"look\":\"%s\"", name);
    }
}

void draft_element(ElementDraft *draft, const char *pattern, const Vec2 *values)
{
    text_append(draft->json, sizeof draft->json, "%s{", draft->json[0] ? "," : "[");
    for (; *pattern; pattern++) {
        char piece[64] = {(char)(*pattern == '\'' ? '"' : *pattern)};
        char number[32];
        if (*pattern == '@' || *pattern == '$') {
            text_number(piece, sizeof number, (double)values->x, DECIMALS);
            if (*pattern == '@') {
                text_append(piece, sizeof piece, ",%s",
                            text_number(number, sizeof number, (double)values->y, DECIMALS));
            }
            values++;
        }
        strncat(draft->json, piece, sizeof draft->json - 1 - strlen(draft->json));
    }
    draft_look(draft);
    text_append(draft->json, sizeof draft->json, "}");
}

bool draft_read(Reader *reader, ElementDraft *draft, const Node *assembly)
{
    text_append(draft->json, sizeof draft->json, "]");
    return elements_read(reader, reader_generated(reader, draft->json, assembly->place));
}

float shooter_lane_width(const Table *table)
{
    float fixed = table_model(table)->shooter_lane;
    return fixed > 0 ? fixed : SHOOTER_LANE * table->physics->ball.radius;
}

float playfield_half_width(const Table *table)
{
    float wall = CABINET_WALL * table->physics->size_scale;
    float shooter = shooter_lane_width(table) + maxf(SHOOTER_WALL * table->physics->ball.radius,
                                                     table_model(table)->thinnest_wall);
    return minf(table->mirror_x - wall, table->size.x - wall - shooter - table->mirror_x);
}
