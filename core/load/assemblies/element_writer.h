/* What the assemblies share: the cabinet's measurements, and a way to write elements as JSON. */
#ifndef OUTLANE_LOAD_ASSEMBLIES_ELEMENT_WRITER_H
#define OUTLANE_LOAD_ASSEMBLIES_ELEMENT_WRITER_H

#include "format/reader.h"
#include "table/physics_spec.h"

/* Sizes of a full-size table, to be multiplied by size_scale. */
#define CABINET_WALL 8.0f
/* Up from the bottom: to the waiting ball's centre, which leaves room to see the rod, and to the
   flippers' pivots. */
#define ROD_ROOM 62.0f
#define BELOW_FLIPPERS 108.0f

#define LOOK_FIELD(Plan, key, help)                                                                \
    {                                                                                              \
#key, FIELD_TEXT, offsetof(Plan, key), help, .max = 48                                     \
    }

typedef struct ElementWriter {
    char json[4096];
    const char *look;  /* a look's name, for the next element only; may be NULL or empty */
    const char *piece; /* the name of the next elements for pieces_read; may be NULL */
} ElementWriter;

/* Adds an element. In the pattern ' stands for a double quote, @ for the next of the values as
   "x,y", and $ for the x of the next. */
void writer_add_element(ElementWriter *writer, const char *pattern, const Vec2 *values);
#define WRITE_ELEMENT(writer, pattern, ...)                                                        \
    writer_add_element(writer, pattern, (const Vec2[]){__VA_ARGS__})
/* Parses the JSON written so far as a list; NULL if that fails. */
const Node *writer_elements(Reader *reader, ElementWriter *writer, const Node *assembly);
/* Likewise, and adds its elements to the table. */
bool writer_read_elements(Reader *reader, ElementWriter *writer, const Node *assembly);

float shooter_lane_width(const Table *table);
/* From the table's centre to the nearer of the left wall and the shooter lane's wall. */
float playfield_half_width(const Table *table);

#endif
