/* Parses SVG path data, and draws it with a Pen. */
#include <string.h>

#include "base/pen.h"
#include "base/text.h"

#define MOST_ARGUMENTS 7

/* Each command's arguments: x and y are coordinates, n a plain number and f an arc's flag. */
static const struct {
    char letter;
    const char *arguments;
} commands[] = {
    {'m', "xy"},   {'l', "xy"},   {'h', "x"},  {'v', "y"},       {'c', "xyxyxy"},
    {'s', "xyxy"}, {'q', "xyxy"}, {'t', "xy"}, {'a', "nnnffxy"}, {'z', ""},
};

typedef struct Parser {
    const char *at;
    Pen pen;
    char previous; /* the last command, in lower case */
    Vec2 control;  /* its last control point, which S and T reflect */
} Parser;

static const char *arguments_of(char letter)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].letter == text_lower(letter)) {
            return commands[i].arguments;
        }
    }
    return NULL;
}

static void skip_separators(Parser *parser) { parser->at += strspn(parser->at, " ,\t\r\n"); }

static void read_argument(Parser *parser, char kind, bool relative, float *out)
{
    skip_separators(parser);
    double value = 0;
    if (kind == 'f') {
        if (*parser->at != '0' && *parser->at != '1') {
            parser->pen.fault = "an arc's flag, 0 or 1";
            return;
        }
        value = *parser->at++ - '0';
    } else if (!text_read_number(&parser->at, &value)) {
        parser->pen.fault = "a number";
    } else if (fabs(value) > PEN_REACH) {
        parser->pen.fault = "numbers within 100,000";
        return;
    }
    Vec2 origin = relative ? parser->pen.at : vec(0, 0);
    *out = (float)value + (kind == 'x' ? origin.x : kind == 'y' ? origin.y : 0);
}

static Vec2 reflected_control(const Parser *parser, char curve, char smooth_curve)
{
    bool follows = parser->previous == curve || parser->previous == smooth_curve;
    return follows ? vec_lerp(parser->control, parser->pen.at, 2) : parser->pen.at;
}

static void draw_cubic(Parser *parser, Vec2 first, Vec2 second, Vec2 to)
{
    pen_cubic(&parser->pen, first, second, to);
    parser->control = second;
}

static void draw_quadratic(Parser *parser, Vec2 control, Vec2 to)
{
    pen_cubic(&parser->pen, vec_lerp(parser->pen.at, control, 2.0f / 3),
              vec_lerp(to, control, 2.0f / 3), to);
    parser->control = control;
}

static void draw(Parser *parser, char command, const float *v)
{
    Pen *pen = &parser->pen;
    Vec2 first = vec(v[0], v[1]);
    Vec2 second = vec(v[2], v[3]);
    switch (command) {
    case 'm':
        pen_move(pen, first);
        break;
    case 'l':
        pen_line(pen, first);
        break;
    case 'h':
        pen_line(pen, vec(v[0], pen->at.y));
        break;
    case 'v':
        pen_line(pen, vec(pen->at.x, v[0]));
        break;
    case 'c':
        draw_cubic(parser, first, second, vec(v[4], v[5]));
        break;
    case 's':
        draw_cubic(parser, reflected_control(parser, 'c', 's'), first, second);
        break;
    case 'q':
        draw_quadratic(parser, first, second);
        break;
    case 't':
        draw_quadratic(parser, reflected_control(parser, 'q', 't'), first);
        break;
    case 'a':
        pen_arc(pen, first, v[2], v[3] > 0, v[4] > 0, vec(v[5], v[6]));
        break;
    default:
        pen_close(pen);
        break;
    }
    parser->previous = command;
}

/* The next command's letter, whether written or implied by the last; 0 if there is none. */
static char read_command(Parser *parser, char last)
{
    if (!last && text_lower(*parser->at) != 'm') {
        parser->pen.fault = "M, which starts a path";
        return 0;
    }
    if (arguments_of(*parser->at)) {
        return *parser->at++;
    }
    if (text_lower(last) == 'z' || !strchr("0123456789+-.", *parser->at)) {
        parser->pen.fault = "a command: M, L, H, V, C, S, Q, T, A or Z";
        return 0;
    }
    return (char)(last == 'M' ? 'L' : last == 'm' ? 'l' : last);
}

bool path_parse(const char *text, Transform transform, Arena *arena, Path *out, PathError *error)
{
    Parser parser = {.at = text, .pen = {.transform = transform}};
    char letter = 0;
    for (skip_separators(&parser); *parser.at; skip_separators(&parser)) {
        letter = read_command(&parser, letter);
        const char *kinds = arguments_of(letter);
        float values[MOST_ARGUMENTS] = {0};
        for (int i = 0; kinds && kinds[i] && !parser.pen.fault; i++) {
            read_argument(&parser, kinds[i], letter == text_lower(letter), &values[i]);
        }
        if (parser.pen.fault) {
            break;
        }
        draw(&parser, text_lower(letter), values);
    }
    bool done = pen_finish(&parser.pen, arena, out);
    if (!done && error) {
        *error = (PathError){(int)(parser.at - text), parser.pen.fault};
    }
    return done;
}
