/* Reading one plain value of each FieldType. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/path.h"
#include "format/reader_internal.h"

/* An arc of 14 bytes can come to 48 points. */
#define ARC_BYTE_WORK 3
#define DEFAULT_REACH 100000
#define DEFAULT_TEXT_BYTES 200
/* A double holds every whole number up to here. */
#define LARGEST_SCORE 9e15

const NameSpace colour_names = {"colour", true};

typedef struct Range {
    double min, max;
} Range;

static Range range_of(const Field *field)
{
    if (field->min != 0 || field->max != 0) {
        return (Range){field->min, field->max};
    }
    return field->type == FIELD_SCORE ? (Range){0, LARGEST_SCORE}
                                      : (Range){-DEFAULT_REACH, DEFAULT_REACH};
}

static bool read_double(Reader *reader, const Node *node, const Field *field, double *out)
{
    *out = field->fallback;
    double value = 0;
    if (!node) {
        return true;
    }
    Range range = range_of(field);
    bool whole = field->type == FIELD_INTEGER || field->type == FIELD_SCORE;
    bool numeric = node_number(node, &value);
    /* A limit written as a float is rounded, so allow slack for a value equal to it. */
    double slack = whole ? 0 : 1e-7 * fabs(value);
    if (numeric && fabs(value) < 1e19 && value + slack >= range.min && value - slack <= range.max &&
        (!whole || floor(value) == value)) {
        *out = value;
        return true;
    }
    char least[32];
    char most[32];
    char what[128];
    bool comma = !numeric && node->type == NODE_TEXT && strchr(node->text, ',');
    text_format(what, sizeof what, "a %snumber from %s to %s%s", whole ? "whole " : "",
                text_number(least, sizeof least, range.min, 6),
                text_number(most, sizeof most, range.max, 6), comma ? ", without commas," : "");
    return reader_expected(reader, node, what);
}

static bool read_number(Reader *reader, const Node *node, const Field *field, void *out)
{
    double value = 0;
    bool read = read_double(reader, node, field, &value);
    if (!read && field->inherits) {
        return false;
    }
    if (field->type == FIELD_SCORE) {
        *(int64_t *)out = value < 9.2e18 ? (int64_t)value : INT64_MAX;
    } else if (field->type == FIELD_INTEGER) {
        *(int *)out = (int)value;
    } else {
        *(float *)out = (float)value;
    }
    return read;
}

static bool read_flag(Reader *reader, const Node *node, const Field *field, void *out)
{
    *(bool *)out = field->fallback != 0;
    return !node || node_flag(node, out) || reader_expected(reader, node, "true or false");
}

static bool read_text(Reader *reader, const Node *node, const Field *field, void *out)
{
    *(const char **)out = "";
    if (!node) {
        return true;
    }
    char digits[32];
    const char *text = node->type == NODE_NUMBER
                           ? text_number(digits, sizeof digits, node->number, 6)
                           : node->text;
    if (!text) {
        return reader_expected(reader, node, "text in quotes");
    }
    int most = field->max > 0 ? (int)field->max : DEFAULT_TEXT_BYTES;
    if (strlen(text) > (size_t)most) {
        char what[48];
        text_format(what, sizeof what, "text of at most %d bytes", most);
        return reader_expected(reader, node, what);
    }
    char *kept = reader_take(reader, strlen(text) + 1, 1);
    /* Blank out control characters, which could send commands to a terminal. */
    for (size_t i = 0; kept && text[i]; i++) {
        kept[i] = (char)((unsigned char)text[i] < ' ' && text[i] != '\n' ? ' ' : text[i]);
    }
    *(const char **)out = kept ? kept : "";
    return kept;
}

static bool read_keyword(Reader *reader, const Node *node, const Field *field, void *out)
{
    *(int *)out = (int)field->fallback;
    if (!node) {
        return true;
    }
    for (int i = 0; field->keywords[i]; i++) {
        if (node->text && text_same(node->text, field->keywords[i])) {
            *(int *)out = i;
            return true;
        }
    }
    Nearest nearest = {.word = node->text ? node->text : ""};
    char choices[150] = "one of";
    for (int i = 0; field->keywords[i]; i++) {
        nearest_offer(&nearest, field->keywords[i]);
        text_append(choices, sizeof choices, "%s %s", i > 0 ? "," : "", field->keywords[i]);
    }
    if (nearest.best) {
        return reader_unknown(reader, node->place, field->key ? field->key : "word", &nearest,
                              choices);
    }
    return reader_expected(reader, node, choices);
}

static bool parse_hex_colour(const char *digits, Colour *out)
{
    size_t count = strlen(digits);
    if (strspn(digits, "0123456789abcdefABCDEF") != count || count < 3 || count == 5 ||
        count == 7 || count > 8) {
        return false;
    }
    char full[9] = "ffffffff";
    for (size_t i = 0; i < (count < 6 ? 2 * count : count); i++) {
        full[i] = digits[count < 6 ? i / 2 : i];
    }
    *out = (Colour)strtoul(full, NULL, 16);
    return true;
}

static bool find_colour(Reader *reader, Place place, const char *name, Colour *out)
{
    static const NamedColour built_in[] = {
        {"none", 0}, {"black", 0x000000ff}, {"white", 0xffffffff}};
    for (int i = 0; i < COUNT_OF(built_in); i++) {
        if (text_same(name, built_in[i].name) && reader_find(reader, &colour_names, name) == NONE) {
            *out = built_in[i].colour;
            return true;
        }
    }
    int index = reader_find(reader, &colour_names, name);
    if (index == NONE && reader_excuse(reader, &colour_names)) {
        return false;
    }
    if (index == NONE) {
        Nearest nearest = {.word = name};
        reader_suggest(reader, &colour_names, &nearest);
        return reader_unknown(reader, place, "colour", &nearest,
                              "write it as \"#rrggbb\", or name it under \"colours\"");
    }
    const NamedColour *named = &reader->colours->items[index];
    *out = named->colour;
    return named->defined ||
           reader_error(reader, place, "the colour \"%s\" must be given before it is used", name);
}

static bool read_colour(Reader *reader, const Node *node, const Field *field, void *out)
{
    const char *what = "a colour such as \"#c83\", \"#cc8833\", \"name\" or \"name/50\"";
    *(Colour *)out = (Colour)field->fallback;
    if (!node) {
        return true;
    }
    char text[MAX_NAME_LENGTH + 16];
    text_copy(text, sizeof text, node->text ? node->text : "");
    char *slash = strchr(text, '/');
    double percent = 100;
    if (slash) {
        const char *rest = slash + 1;
        *slash = '\0';
        if (!text_read_number(&rest, &percent) || *rest || percent < 0 || percent > 100) {
            return reader_expected(reader, node, what);
        }
    }
    Colour colour = 0;
    if (!text[0] || (text[0] == '#' && !parse_hex_colour(text + 1, &colour))) {
        return reader_expected(reader, node, what);
    }
    if (text[0] != '#' && !find_colour(reader, node->place, text, &colour)) {
        return false;
    }
    *(Colour *)out = colour_fade(colour, (float)percent / 100);
    return true;
}

static bool read_pair(Reader *reader, const Node *node, const Field *field, void *out)
{
    if (node && (node->type != NODE_LIST || node->count != 2)) {
        return reader_expected(reader, node, "two numbers, as [x, y],");
    }
    double x = 0;
    double y = 0;
    bool read = read_double(reader, node ? node->first : NULL, field, &x);
    read &= read_double(reader, node ? node->first->next : NULL, field, &y);
    if (!read && field->inherits) {
        return false;
    }
    Vec2 pair = vec((float)x, (float)y);
    *(Vec2 *)out =
        field->type == FIELD_POINT ? transform_point(reader->placement.transform, pair) : pair;
    return read;
}

static bool read_heading(Reader *reader, const Node *node, const Field *field, void *out)
{
    double written = 0;
    bool read = read_double(reader, node, field, &written);
    Transform transform = reader->placement.transform;
    float turn = vector_heading(vec_scale(transform.y, -1));
    *(float *)out = turn + (float)(transform_mirrors(transform) ? -written : written);
    return read;
}

/* A list of strings as one, or NULL. The caller frees it. */
static char *join_lines(Reader *reader, const Node *list)
{
    size_t size = 1;
    for (const Node *line = list->first; line; line = line->next) {
        if (!line->text) {
            reader_expected(reader, line, "part of a path, in quotes");
            return NULL;
        }
        size += strlen(line->text) + 1;
    }
    char *joined = reader_spend(reader, list->place, (size_t)list->count + size / 16)
                       ? memory_zeroed(size, 1)
                       : NULL;
    char *end = joined;
    for (const Node *line = list->first; line && joined; line = line->next) {
        size_t length = strlen(line->text);
        memcpy(end, line->text, length);
        end[length] = ' ';
        end += length + 1;
    }
    return joined;
}

/* Where an offset into a path's text, or into its joined lines, stands in the file. */
static Place path_place(const Node *node, int offset)
{
    const Node *line = node->first ? node->first : node;
    for (; line != node && line->next && offset > (int)strlen(line->text); line = line->next) {
        offset -= (int)strlen(line->text) + 1;
    }
    return (Place){line->place.line, line->place.column + 1 + offset};
}

/* Before a path is parsed: enough to refuse one whose text could hold many arcs. */
static bool afford_arcs(Reader *reader, const Node *node, const char *text)
{
    size_t work = reader->prices_paths && strpbrk(text, "Aa") ? strlen(text) * ARC_BYTE_WORK : 0;
    if (work > 0 && !reader_spend(reader, node->place, work)) {
        return false;
    }
    reader->work -= work;
    return true;
}

static bool read_path(Reader *reader, const Node *node, const Field *field, void *out)
{
    (void)field;
    if (!node) {
        *(Path *)out = (Path){0};
        return true;
    }
    if (node->type != NODE_TEXT && node->type != NODE_LIST) {
        return reader_expected(reader, node, "an SVG path such as \"M 0 0 L 10 10\"");
    }
    char *joined = node->text ? NULL : join_lines(reader, node);
    const char *text = node->text ? node->text : joined;
    text = text && afford_arcs(reader, node, text) ? text : NULL;
    PathError error = {0, "a path"};
    bool read =
        text && path_parse(text, reader->placement.transform, reader_arena(reader), out, &error);
    memory_free(joined);
    if (text && !read) {
        reader_error(reader, path_place(node, error.offset), "expected %s", error.expected);
        /* Charge for a failed path, which may have been as slow to parse as the largest. */
        reader_spend(reader, node->place, MAX_WORK / (2 * OUTLANE_MAX_DIAGNOSTICS));
    }
    return read && (!reader->prices_paths ||
                    reader_spend(reader, node->place, (size_t)path_point_count(out)));
}

static bool read_reference(Reader *reader, const Node *node, const Field *field, void *out)
{
    *(int *)out = NONE;
    if (node && !node->text) {
        return reader_expected(reader, node, "a name in quotes");
    }
    if (node) {
        reader_refer(reader, node->place, field->names, node->text, out);
    }
    return true;
}

static const struct {
    size_t size;
    bool (*read)(Reader *reader, const Node *node, const Field *field, void *out);
} types[] = {
    [FIELD_NUMBER] = {sizeof(float), read_number},
    [FIELD_INTEGER] = {sizeof(int), read_number},
    [FIELD_SCORE] = {sizeof(int64_t), read_number},
    [FIELD_FLAG] = {sizeof(bool), read_flag},
    [FIELD_TEXT] = {sizeof(const char *), read_text},
    [FIELD_KEYWORD] = {sizeof(int), read_keyword},
    [FIELD_COLOUR] = {sizeof(Colour), read_colour},
    [FIELD_PAIR] = {sizeof(Vec2), read_pair},
    [FIELD_POINT] = {sizeof(Vec2), read_pair},
    [FIELD_HEADING] = {sizeof(float), read_heading},
    [FIELD_PATH] = {sizeof(Path), read_path},
    [FIELD_REFERENCE] = {sizeof(int), read_reference},
};

size_t value_size(FieldType type) { return types[type].size; }

bool value_read(Reader *reader, const Node *node, const Field *field, void *out)
{
    return types[field->type].read(reader, node, field, out);
}
