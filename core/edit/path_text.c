/* Reads SVG path data with its offsets, and writes back what has changed. */
#include "edit/path_text.h"

#include <string.h>

#define SAME_NUMBER 5e-7
#define COMMANDS "mlhvcsqtaz"

static const int argument_counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

typedef struct PathReader {
    const char *text;
    const Node *string; /* the one that holds `at` */
    bool is_list;
    int at;
} PathReader;

/* The next byte that is part of the path, or 0 at its end. */
static char peek(PathReader *reader)
{
    for (;;) {
        char byte = reader->text[reader->at];
        if (reader->at >= reader->string->span.end - 1) {
            if (!reader->is_list || !reader->string->next) {
                return 0;
            }
            reader->string = reader->string->next;
            reader->at = reader->string->span.start + 1;
        } else if (strchr(" ,\t\\", byte)) {
            reader->at += byte == '\\' ? 2 : 1;
        } else {
            return byte;
        }
    }
}

static bool read_argument(PathReader *reader, Segment *segment, int index)
{
    char first = peek(reader);
    const char *end = reader->text + reader->at;
    if (segment_command(segment) == 'a' && (index == ARC_SWEEP - 1 || index == ARC_SWEEP)) {
        segment->written[index] = first - '0';
        end++;
    } else if (!text_read_number(&end, &segment->written[index])) {
        return false;
    }
    segment->arguments[index] = segment->written[index];
    segment->ranges[index] = (Range){reader->at, (int)(end - reader->text)};
    reader->at = segment->ranges[index].to;
    return first != 0;
}

static bool read_segment(PathReader *reader, char last, Segment *segment)
{
    char next = peek(reader);
    *segment = (Segment){next, reader->at, .implied = !strchr(COMMANDS, text_lower(next))};
    if (segment->implied) {
        segment->letter = (char)(last == 'M' ? 'L' : last == 'm' ? 'l' : last);
    } else {
        reader->at++;
    }
    if (!segment->letter || (segment->implied && segment_command(segment) == 'z')) {
        return false;
    }
    segment->argument_count =
        argument_counts[strcspn(COMMANDS, (char[]){segment_command(segment), 0})];
    for (int i = 0; i < segment->argument_count; i++) {
        if (!read_argument(reader, segment, i)) {
            return false;
        }
    }
    return true;
}

static Exact origin_of(const Segment *segment, Exact pen)
{
    return segment->letter == segment_command(segment) ? pen : (Exact){0, 0};
}

static void find_points(Segment *segment, Exact pen)
{
    char command = segment_command(segment);
    Exact origin = origin_of(segment, pen);
    segment->point_count = command == 'a' ? 1 : (segment->argument_count + 1) / 2;
    if (command == 'h') {
        segment->points[0] = (Exact){origin.x + segment->written[0], pen.y};
    } else if (command == 'v') {
        segment->points[0] = (Exact){pen.x, origin.y + segment->written[0]};
    } else {
        const double *pairs = segment->written + segment->argument_count - 2 * segment->point_count;
        for (int i = 0; i < segment->point_count; i++) {
            segment->points[i] = (Exact){origin.x + pairs[2 * i], origin.y + pairs[2 * i + 1]};
        }
    }
}

typedef struct PenPlace {
    Exact at, start; /* of the contour */
} PenPlace;

static void advance(PenPlace *pen, const Segment *segment)
{
    pen->at = segment->point_count > 0 ? segment->points[segment->point_count - 1] : pen->start;
    pen->start = segment_command(segment) == 'm' ? pen->at : pen->start;
}

/* Returns the count, or NONE for a path that cannot be read. `out` may be NULL. */
static int read_segments(const Document *document, const Node *node, Segment *out)
{
    const Node *first = node->first ? node->first : node;
    PathReader reader = {document->text, first, first != node, first->span.start + 1};
    PenPlace pen = {0};
    Segment segment = {0};
    int count = 0;
    for (; peek(&reader); count++) {
        if (!read_segment(&reader, segment.letter, &segment)) {
            return NONE;
        }
        find_points(&segment, pen.at);
        advance(&pen, &segment);
        if (out) {
            out[count] = segment;
        }
    }
    return count;
}

PathText path_text_read(const Document *document, const Node *node, Change *change)
{
    int count = node ? read_segments(document, node, NULL) : 0;
    if (count == NONE) {
        change_refuse(change, "The path on line %d can be changed only as text.", node->place.line);
    }
    Segment *items = count > 0 ? change_take(change, (size_t)count, sizeof *items) : NULL;
    return (PathText){items, items ? read_segments(document, node, items) : 0};
}

static bool differ(double a, double b) { return fabs(a - b) > SAME_NUMBER; }

/* Numbers may be written with nothing between them, as in "1-2" or ".5.5". */
static void write_number(const Document *document, Range range, double value, Change *change)
{
    char before = document->text[range.from - 1];
    char after = document->text[range.to];
    bool joins_last = (text_is_digit(before) || before == '.') && value > -SAME_NUMBER;
    change_replace(change, range.from, range.to,
                   change_format(change, "%s%s%s", joins_last ? " " : "",
                                 change_number(change, value), after == '.' ? " " : ""));
}

static const char *line_to(char letter, Exact step, Change *change)
{
    return change_format(change, "%c%s %s", letter, change_number(change, step.x),
                         change_number(change, step.y));
}

/* Returns whether its letter was changed. */
static bool write_segment(const Document *document, Segment *segment, Exact pen, Change *change)
{
    char command = segment_command(segment);
    Exact origin = origin_of(segment, pen);
    Exact first = {segment->points[0].x - origin.x, segment->points[0].y - origin.y};
    if ((command == 'h' && differ(segment->points[0].y, pen.y)) ||
        (command == 'v' && differ(segment->points[0].x, pen.x))) {
        if (!segment->implied) {
            change_replace(change, segment->start, segment->ranges[0].from, "");
        }
        change_replace(change, segment->ranges[0].from, segment->ranges[0].to,
                       line_to(segment->letter == command ? 'l' : 'L', first, change));
        return true;
    }
    if (command == 'h' || command == 'v') {
        segment->arguments[0] = command == 'h' ? first.x : first.y;
    } else {
        double *pairs = segment->arguments + segment->argument_count - 2 * segment->point_count;
        for (int i = 0; i < segment->point_count; i++) {
            pairs[2 * i] = segment->points[i].x - origin.x;
            pairs[2 * i + 1] = segment->points[i].y - origin.y;
        }
    }
    for (int i = 0; i < segment->argument_count; i++) {
        if (differ(segment->arguments[i], segment->written[i])) {
            write_number(document, segment->ranges[i], segment->arguments[i], change);
        }
    }
    return false;
}

/* Piece by piece, since a segment may run from one string of a list into the next. */
static void remove_segment(const Document *document, const Segment *segment, Change *change)
{
    for (int i = segment->implied ? 0 : -1; i < segment->argument_count; i++) {
        Range range = i < 0 ? (Range){segment->start, segment->start + 1} : segment->ranges[i];
        while (strchr(" ,", document->text[range.from - 1])) {
            range.from--;
        }
        change_replace(change, range.from, range.to, "");
    }
}

static void spell_letter(const Segment *segment, Change *change)
{
    if (segment->implied) {
        change_replace(change, segment->start, segment->start,
                       change_format(change, "%c", segment->letter));
    }
}

void path_text_write(const Document *document, PathText path, Change *change)
{
    PenPlace pen = {0};
    bool letter_lost = false;
    for (Segment *segment = path.items; segment && segment < path.items + path.count; segment++) {
        if (segment->removed) {
            remove_segment(document, segment, change);
            letter_lost = true;
            continue;
        }
        bool is_line = write_segment(document, segment, pen.at, change);
        if (letter_lost && !is_line) {
            spell_letter(segment, change);
        }
        letter_lost = is_line;
        advance(&pen, segment);
    }
}

static Exact between(Exact from, Exact to, double share)
{
    return (Exact){round_fine(from.x + (to.x - from.x) * share),
                   round_fine(from.y + (to.y - from.y) * share)};
}

static const char *point_text(Exact point, Change *change)
{
    return change_format(change, "%s %s", change_number(change, point.x),
                         change_number(change, point.y));
}

static double distance_between(Exact a, Exact b)
{
    return (double)vec_distance(exact_to_vec(a), exact_to_vec(b));
}

/* A curve is split by de Casteljau's construction, and its halves then meet at the point. S and T
   have a control point that is not written, so they give lines. */
static const char *split_segment(const Segment *segment, Exact pen, Exact point, Change *change)
{
    const Exact *points = segment->points;
    Exact end = points[segment->point_count - 1];
    double way = distance_between(pen, point);
    double share = way / (way + distance_between(point, end) + SAME_NUMBER);
    const char *middle = point_text(point, change);
    const char *last = point_text(end, change);
    char command = segment_command(segment);
    if (command == 'a') {
        const double *written = segment->written;
        const char *arc = change_format(
            change, "A%s %s 0 %d", point_text((Exact){written[0], written[1]}, change),
            change_number(change, written[ARC_TILT]), (int)written[ARC_SWEEP]);
        return change_format(change, "%s %s %s %s", arc, middle, arc, last);
    }
    if (command != 'q' && command != 'c') {
        return change_format(change, "L%s L%s", middle, last);
    }
    Exact leaving = between(pen, points[0], share);
    Exact arriving = between(points[segment->point_count - 2], end, share);
    if (command == 'q') {
        return change_format(change, "Q%s %s Q%s %s", point_text(leaving, change), middle,
                             point_text(arriving, change), last);
    }
    Exact inner = between(points[0], points[1], share);
    return change_format(change, "C%s %s %s C%s %s %s", point_text(leaving, change),
                         point_text(between(leaving, inner, share), change), middle,
                         point_text(between(inner, arriving, share), change),
                         point_text(arriving, change), last);
}

/* Writes other commands in a segment's place. They must end where it did. */
static void replace_segment(const Document *document, PathText path, int index, const char *text,
                            Change *change)
{
    int end = path.items[index].ranges[path.items[index].argument_count - 1].to;
    bool is_first = document->text[path.items[index].start - 1] == '"';
    remove_segment(document, &path.items[index], change);
    change_replace(change, end, end, change_format(change, "%s%s", is_first ? "" : " ", text));
    if (index + 1 < path.count) {
        spell_letter(&path.items[index + 1], change);
    }
}

void path_text_insert(const Document *document, PathText path, int index, Exact point,
                      Change *change)
{
    const Segment *segment = &path.items[index];
    PenPlace pen = {0};
    for (int i = 0; i < index; i++) {
        advance(&pen, &path.items[i]);
    }
    if (segment_command(segment) == 'z') {
        change_replace(change, segment->start, segment->start,
                       change_format(change, "%s ", line_to('L', point, change)));
    } else {
        replace_segment(document, path, index, split_segment(segment, pen.at, point, change),
                        change);
    }
}

void path_text_remove(const Document *document, PathText path, int index, Change *change)
{
    Segment *segment = &path.items[index];
    Segment *next = segment + 1;
    if (segment_command(segment) != 'm') {
        segment->removed = true;
    } else if (index + 1 < path.count && next->point_count > 0) {
        /* The contour then starts at its second point. */
        segment->points[0] = next->points[next->point_count - 1];
        next->removed = true;
    } else {
        change_refuse(change, "The part needs that point.");
    }
    path_text_write(document, path, change);
}
