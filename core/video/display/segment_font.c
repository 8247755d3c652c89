/* The shapes of a segment display's characters. */
#include "video/display/segment_font.h"

#include <string.h>

#define LEAN 0.09f
#define LEAST_THICKNESS 1.5f
/* Of the cell's width, between the middles of the side segments. */
#define BODY 0.56f

/* Each character is strokes, separated by spaces, through points that are numbered like a
   telephone's keys. V and Y differ from a real display's, which are hard to read. */
static const char *const strokes['_' + 1] = {['!'] = "25",
                                             ['"'] = "14 25",
                                             ['#'] = "258 369 46 79",
                                             ['$'] = "314697 258",
                                             ['%'] = "753 14 69",
                                             ['&'] = "9512 25478",
                                             ['\''] = "25",
                                             ['('] = "359",
                                             [')'] = "157",
                                             ['*'] = "159 357 258",
                                             ['+'] = "258 46",
                                             ['-'] = "46",
                                             ['/'] = "753",
                                             ['0'] = "1369741",
                                             ['1'] = "369",
                                             ['2'] = "136479",
                                             ['3'] = "13697 46",
                                             ['4'] = "146 369",
                                             ['5'] = "314697",
                                             ['6'] = "3147964",
                                             ['7'] = "1369",
                                             ['8'] = "1369741 46",
                                             ['9'] = "6413697",
                                             ['<'] = "359",
                                             ['='] = "46 79",
                                             ['>'] = "157",
                                             ['?'] = "13658",
                                             ['@'] = "1369741 46 258 159 357",
                                             ['A'] = "741369 46",
                                             ['B'] = "13697 258 56",
                                             ['C'] = "31479",
                                             ['D'] = "13697 258",
                                             ['E'] = "31479 45",
                                             ['F'] = "3147 45",
                                             ['G'] = "3147965",
                                             ['H'] = "147 369 46",
                                             ['I'] = "13 258 79",
                                             ['J'] = "36974",
                                             ['K'] = "147 45 359",
                                             ['L'] = "1479",
                                             ['M'] = "7415369",
                                             ['N'] = "7415963",
                                             ['O'] = "1369741",
                                             ['P'] = "741364",
                                             ['Q'] = "1369741 59",
                                             ['R'] = "741364 59",
                                             ['S'] = "314697",
                                             ['T'] = "13 258",
                                             ['U'] = "147963",
                                             ['V'] = "14863",
                                             ['W'] = "1475963",
                                             ['X'] = "159 357",
                                             ['Y'] = "153 58",
                                             ['Z'] = "13579",
                                             ['['] = "21478",
                                             ['\\'] = "159",
                                             [']'] = "23698",
                                             ['^'] = "759",
                                             ['_'] = "79"};

/* A cell, with its origin at point 1. */
typedef struct SegmentGrid {
    Stencil stencil;
    Transform place;
    Vec2 step;
    float thickness;
} SegmentGrid;

static Vec2 point_of(const SegmentGrid *grid, char key)
{
    int column = (key - '1') % 3;
    int row = (key - '1') / 3;
    return vec((float)column * grid->step.x, (float)row * grid->step.y);
}

/* Mitred at both ends, and short of them by enough to show a hairline where two meet. */
static void draw_bar(const SegmentGrid *grid, Vec2 from, Vec2 to)
{
    Vec2 along = vec_scale(vec_unit(vec_sub(to, from)), grid->thickness / 2);
    Vec2 across = vec_right(along);
    float gap = grid->thickness > 3 ? 0.3f : -0.4f;
    from = vec_along(from, along, gap);
    to = vec_along(to, along, -gap);
    Vec2 start = vec_add(from, along);
    Vec2 end = vec_sub(to, along);
    Vec2 points[] = {from, vec_add(start, across), vec_add(end, across),
                     to,   vec_sub(end, across),   vec_sub(start, across)};
    stencil_draw(grid->stencil, grid->place, shape_points(points, COUNT_OF(points), true));
}

static void draw_spot(const SegmentGrid *grid, Vec2 at, float tail)
{
    float size = grid->thickness;
    Vec2 end = vec_along(at, vec(-0.5f, 1.2f), tail * size);
    stencil_draw(grid->stencil, grid->place,
                 shape_capsule(at, 0.58f * size, end, (0.58f - 0.35f * tail) * size));
}

void segment_draw(Stencil stencil, char letter, Vec2 cell, float thickness)
{
    SegmentGrid grid = {stencil, .thickness = maxf(cell.x * thickness, LEAST_THICKNESS)};
    grid.step = vec(BODY * cell.x / 2, (cell.y - grid.thickness) / 2);
    Vec2 origin = vec((1 - BODY) * cell.x / 2 + LEAN * grid.step.y, grid.thickness / 2);
    grid.place = (Transform){{1, 0}, {-LEAN, 1}, origin};
    for (const char *key = strokes[(unsigned char)letter]; key && key[1]; key++) {
        if (key[0] != ' ' && key[1] != ' ') {
            draw_bar(&grid, point_of(&grid, key[0]), point_of(&grid, key[1]));
        }
    }
    Vec2 foot = point_of(&grid, '8');
    if (letter == ',' || letter == '.') {
        draw_spot(&grid, vec(foot.x + cell.x / 2, foot.y), letter == ',' ? 1 : 0);
    } else if (strchr("!:;", letter)) {
        draw_spot(&grid, vec(foot.x, foot.y * (letter == ':' ? 0.75f : 1)), letter == ';' ? 1 : 0);
    }
    if (letter == ':' || letter == ';') {
        draw_spot(&grid, vec(foot.x, foot.y / 4), 0);
    }
}
