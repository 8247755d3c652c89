/* Writes an assembly's elements as JSON, and hands them to the table's reader. */
#include "load/assemblies/element_writer.h"

#include <string.h>

#include "load/elements.h"

#define DECIMALS 3
/* In ball radii. The lane and its wall add up to the three radii that "centre" allows for. */
#define SHOOTER_LANE 2.3f
#define SHOOTER_WALL 0.7f

/* The look's name comes from the table, so replace any character that could end a JSON string. */
static void writer_add_look(ElementWriter *writer)
{
    char name[64];
    text_copy(name, sizeof name, writer->look ? writer->look : "");
    writer->look = NULL;
    for (char *letter = name; *letter; letter++) {
        if (*letter == '"' || *letter == '\\' || (unsigned char)*letter < ' ') {
            *letter = '?';
        }
    }
    if (name[0]) {
        text_append(writer->json, sizeof writer->json, ",\"look\":\"%s\"", name);
    }
}

void writer_add_element(ElementWriter *writer, const char *pattern, const Vec2 *values)
{
    text_append(writer->json, sizeof writer->json, "%s{", writer->json[0] ? "," : "[");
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
        strncat(writer->json, piece, sizeof writer->json - 1 - strlen(writer->json));
    }
    writer_add_look(writer);
    if (writer->piece) {
        text_append(writer->json, sizeof writer->json, ",\"comment\":\"%s\"", writer->piece);
    }
    text_append(writer->json, sizeof writer->json, "}");
}

const Node *writer_elements(Reader *reader, ElementWriter *writer, const Node *assembly)
{
    text_append(writer->json, sizeof writer->json, "]");
    return reader_generated(reader, writer->json, assembly->place);
}

bool writer_read_elements(Reader *reader, ElementWriter *writer, const Node *assembly)
{
    return elements_read(reader, writer_elements(reader, writer, assembly));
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
    Box area = table->assembly_area;
    return minf(table->mirror_x - area.min.x - wall, area.max.x - wall - shooter - table->mirror_x);
}
