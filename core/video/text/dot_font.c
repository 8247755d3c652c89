/* Lettering made of dots. */
#include "video/text/dot_font.h"

#include <string.h>

#include "base/text.h"
#include "base/vec.h"

#define FIRST_ACCENTED 0xc0
#define END_ACCENTED 0x180
#define BASELINE_ROW (DOT_ACCENT_ROWS + DOT_CAPITAL)
#define SMALL_LETTER_DROP 2

/* Rows from the top of a capital down, with spaces between them. */
static const char *const shapes[127] = {
    [' '] = "..",
    ['!'] = "# # # # # . #",
    ['"'] = "#.# #.#",
    ['#'] = ".#.#. .#.#. ##### .#.#. ##### .#.#. .#.#.",
    ['$'] = "..#.. .#### #.#.. .###. ..#.# ####. ..#..",
    ['%'] = "##..# ##..# ...#. ..#.. .#... #..## #..##",
    ['&'] = ".##.. #..#. #.#.. .#... #.#.# #..#. .##.#",
    ['\''] = "# #",
    ['('] = ".# #. #. #. #. #. .#",
    [')'] = "#. .# .# .# .# .# #.",
    ['*'] = "..... #.#.# .###. ##### .###. #.#.#",
    ['+'] = "..... ..#.. ..#.. ##### ..#.. ..#..",
    [','] = ".. .. .. .. .. .# .# #.",
    ['-'] = "... ... ... ###",
    ['.'] = ". . . . . . #",
    ['/'] = "..# ..# .#. .#. .#. #.. #..",
    ['0'] = ".###. #...# #...# #...# #...# #...# .###.",
    ['1'] = "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    ['2'] = ".###. #...# ....# ..##. .#... #.... #####",
    ['3'] = "####. ....# ....# .###. ....# ....# ####.",
    ['4'] = "#...# #...# #...# ##### ....# ....# ....#",
    ['5'] = "##### #.... ####. ....# ....# #...# .###.",
    ['6'] = ".###. #.... #.... ####. #...# #...# .###.",
    ['7'] = "##### ....# ...#. ...#. ..#.. ..#.. ..#..",
    ['8'] = ".###. #...# #...# .###. #...# #...# .###.",
    ['9'] = ".###. #...# #...# .#### ....# ....# .###.",
    [':'] = ". . # . . #",
    [';'] = ".. .. .# .. .. .# .# #.",
    ['<'] = "... ..# .#. #.. .#. ..#",
    ['='] = ".... .... #### .... ####",
    ['>'] = "... #.. .#. ..# .#. #..",
    ['?'] = ".##. #..# ...# ..#. .#.. .... .#..",
    ['@'] = ".###. #...# #.### #.#.# #.### #.... .###.",
    ['A'] = ".##. #..# #..# #### #..# #..# #..#",
    ['B'] = "###. #..# #..# ###. #..# #..# ###.",
    ['C'] = ".##. #..# #... #... #... #..# .##.",
    ['D'] = "###. #..# #..# #..# #..# #..# ###.",
    ['E'] = "#### #... #... ###. #... #... ####",
    ['F'] = "#### #... #... ###. #... #... #...",
    ['G'] = ".##. #..# #... #.## #..# #..# .###",
    ['H'] = "#..# #..# #..# #### #..# #..# #..#",
    ['I'] = "### .#. .#. .#. .#. .#. ###",
    ['J'] = "...# ...# ...# ...# ...# #..# .##.",
    ['K'] = "#..# #..# #.#. ##.. #.#. #..# #..#",
    ['L'] = "#... #... #... #... #... #... ####",
    ['M'] = "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    ['N'] = "#...# ##..# ##..# #.#.# #..## #..## #...#",
    ['O'] = ".##. #..# #..# #..# #..# #..# .##.",
    ['P'] = "###. #..# #..# ###. #... #... #...",
    ['Q'] = ".##. #..# #..# #..# #..# #.#. .#.#",
    ['R'] = "###. #..# #..# ###. #.#. #..# #..#",
    ['S'] = ".### #... #... .##. ...# ...# ###.",
    ['T'] = "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
    ['U'] = "#..# #..# #..# #..# #..# #..# .##.",
    ['V'] = "#...# #...# #...# #...# .#.#. .#.#. ..#..",
    ['W'] = "#...# #...# #...# #.#.# #.#.# ##.## #...#",
    ['X'] = "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
    ['Y'] = "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    ['Z'] = "#### ...# ..#. .##. .#.. #... ####",
    ['['] = "## #. #. #. #. #. ##",
    ['\\'] = "#.. #.. .#. .#. .#. ..# ..#",
    [']'] = "## .# .# .# .# .# ##",
    ['^'] = ".#. #.#",
    ['_'] = ".... .... .... .... .... .... ####",
    ['`'] = "#. .#",
    ['a'] = ".... .... .##. ...# .### #..# .###",
    ['b'] = "#... #... ###. #..# #..# #..# ###.",
    ['c'] = "... ... .## #.. #.. #.. .##",
    ['d'] = "...# ...# .### #..# #..# #..# .###",
    ['e'] = ".... .... .##. #..# #### #... .###",
    ['f'] = ".## .#. ### .#. .#. .#. .#.",
    ['g'] = ".... .... .### #..# #..# #..# .### ...# .##.",
    ['h'] = "#... #... ###. #..# #..# #..# #..#",
    ['i'] = "# . # # # # #",
    ['j'] = ".# .. .# .# .# .# .# .# #.",
    ['k'] = "#... #... #..# #.#. ##.. #.#. #..#",
    ['l'] = "#. #. #. #. #. #. .#",
    ['m'] = "..... ..... ####. #.#.# #.#.# #.#.# #.#.#",
    ['n'] = ".... .... ###. #..# #..# #..# #..#",
    ['o'] = ".... .... .##. #..# #..# #..# .##.",
    ['p'] = ".... .... ###. #..# #..# #..# ###. #... #...",
    ['q'] = ".... .... .### #..# #..# #..# .### ...# ...#",
    ['r'] = "... ... #.# ##. #.. #.. #..",
    ['s'] = ".... .... .### #... .##. ...# ###.",
    ['t'] = ".#. .#. ### .#. .#. .#. ..#",
    ['u'] = ".... .... #..# #..# #..# #..# .###",
    ['v'] = "..... ..... #...# #...# .#.#. .#.#. ..#..",
    ['w'] = "..... ..... #...# #.#.# #.#.# #.#.# .#.#.",
    ['x'] = "... ... #.# #.# .#. #.# #.#",
    ['y'] = ".... .... #..# #..# #..# #..# .### ...# .##.",
    ['z'] = ".... .... #### ...# .##. #... ####",
    ['{'] = ".## .#. .#. #.. .#. .#. .##",
    ['|'] = "# # # # # # #",
    ['}'] = "##. .#. .#. ..# .#. .#. ##.",
    ['~'] = "..... ..... .#... #.#.# ...#.",
};

/* From U+00C0 on: each letter without its accent, or a space if it has no such form... */
static const char bare_letters[] =
    "AAAAAA CEEEEIIIIDNOOOOOxOUUUUY  aaaaaa ceeeeiiii nooooo ouuuuy y"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHh  IiIiIiIiIi  JjKk LlLlLl "
    " LlNnNnNn   OoOoOo  RrRrRrSsSsSsSsTtTt  UuUuUuUuUuUuWwYyYZzZzZz ";
/* ...and the accent, as in accents below. A comma hangs below, and a slash strikes through. */
static const char letter_accents[] =
    "`'^~:o ,`'^:`'^:/~`'^~: /`'^:'  `'^~:o ,`'^:`'^: ~`'^~: /`'^:' :"
    "--vv,,''^^..vvvv//--vv..,,vv^^vv..,,^^  ~~--vv,,.   ^^,, '',,vv "
    " //'',,vv   --vv::  '',,vv''^^,,vv,,vv  ~~--vvoo::,,^^^^:''..vv ";

static const char *const accents[127] = {
    ['`'] = "#.. .#.", ['\''] = "..# .#.", ['^'] = ".#. #.#", ['~'] = ".## ##.", [':'] = "#.# ...",
    ['o'] = "### #.#", ['v'] = "#.# .#.",  ['-'] = "### ...", ['.'] = ".#. ..."};

static const struct {
    uint32_t code;
    char plain;
} look_alikes[] = {{0xa0, ' '},    {0xb7, '-'},   {0x2013, '-'}, {0x2014, '-'}, {0x2018, '\''},
                   {0x2019, '\''}, {0x201c, '"'}, {0x201d, '"'}, {0x2212, '-'}};

/* The accents that may be written as a mark after their letter. Where two look alike in dots, the
   letters that have the second of them come later in the tables above. */
static const struct {
    uint32_t code;
    char accent;
    bool later;
} marks[] = {{0x300, '`'},       {0x301, '\''}, {0x302, '^'}, {0x303, '~'}, {0x304, '-'},
             {0x306, 'v'},       {0x307, '.'},  {0x308, ':'}, {0x30a, 'o'}, {0x30b, ':', true},
             {0x30c, 'v', true}, {0x326, ','},  {0x327, ','}, {0x328, ','}};

/* The fonts' letter that has that mark on it, or 0. */
static uint32_t marked_letter(uint32_t letter, int mark)
{
    uint32_t found = 0;
    for (int i = 0; i < END_ACCENTED - FIRST_ACCENTED && (found == 0 || marks[mark].later); i++) {
        if ((uint32_t)bare_letters[i] == letter && letter_accents[i] == marks[mark].accent) {
            found = (uint32_t)(FIRST_ACCENTED + i);
        }
    }
    return found;
}

uint32_t next_letter(const char **text)
{
    uint32_t letter = text_next(text);
    const char *after = *text;
    uint32_t following = letter != 0 ? text_next(&after) : 0;
    for (int mark = 0; mark < COUNT_OF(marks) && marks[mark].code <= following; mark++) {
        uint32_t marked = marks[mark].code == following ? marked_letter(letter, mark) : 0;
        if (marked != 0) {
            *text = after;
            return marked;
        }
    }
    return letter;
}

/* The ASCII character under any accent, or 0. */
static char bare_form(uint32_t code)
{
    if (code >= ' ' && code <= '~') {
        return (char)code;
    }
    if (code >= FIRST_ACCENTED && code < END_ACCENTED &&
        bare_letters[code - FIRST_ACCENTED] != ' ') {
        return bare_letters[code - FIRST_ACCENTED];
    }
    for (int i = 0; i < COUNT_OF(look_alikes); i++) {
        if (look_alikes[i].code == code) {
            return look_alikes[i].plain;
        }
    }
    return 0;
}

char plain_capital(uint32_t code)
{
    int bare = (unsigned char)bare_form(code);
    if (bare >= 'a' && bare <= 'z') {
        bare += 'A' - 'a';
    }
    return (char)(bare ? bare : '?');
}

static void add_shape(DotGlyph *glyph, const char *shape, int left, int row)
{
    for (int x = left; *shape; shape++) {
        if (*shape == ' ') {
            x = left;
            row++;
            continue;
        }
        glyph->rows[row] |= (uint8_t)((*shape == '#') << x);
        glyph->width = maxi(glyph->width, ++x);
    }
}

static void add_accent(DotGlyph *glyph, char letter, char accent)
{
    int left = maxi(glyph->width - 3, 0) / 2;
    if (accent == ',') {
        add_shape(glyph, "..# .#.", left, BASELINE_ROW);
    } else if (accent == '/') {
        add_shape(glyph, "..# .#. #..", left, BASELINE_ROW - 4);
    } else if (accent != ' ') {
        bool low = letter >= 'a' && !strchr("bdfhklt", letter);
        if (letter == 'i') {
            *glyph = (DotGlyph){0};
            add_shape(glyph, "# # # # #", 1, DOT_ACCENT_ROWS + SMALL_LETTER_DROP);
        }
        add_shape(glyph, accents[(unsigned char)accent], left, low ? SMALL_LETTER_DROP - 1 : 0);
    }
}

/* Doubles the outer columns, which thickens the stems and leaves the gaps between them open. */
static void embolden(DotGlyph *glyph)
{
    for (int y = 0; y < DOT_ROWS; y++) {
        int row = glyph->rows[y];
        int last = (row >> (glyph->width - 1)) & 1;
        glyph->rows[y] = (uint8_t)((row & 1) | row << 1 | last << (glyph->width + 1));
    }
    glyph->width += 2;
}

/* Doubles each dot to the right, which suits all but letters with three stems or a narrow gap. */
static void smear(DotGlyph *glyph)
{
    for (int y = 0; y < DOT_ROWS; y++) {
        glyph->rows[y] |= (uint8_t)(glyph->rows[y] << 1);
    }
    glyph->width++;
}

bool dot_glyph(uint32_t code, bool bold, DotGlyph *out)
{
    char bare = bare_form(code);
    *out = (DotGlyph){0};
    if (!bare) {
        return false;
    }
    add_shape(out, shapes[(unsigned char)bare], 0, DOT_ACCENT_ROWS);
    if (code >= FIRST_ACCENTED && code < END_ACCENTED) {
        add_accent(out, bare, letter_accents[code - FIRST_ACCENTED]);
    }
    if (bold && strchr("MWNmw#*@", bare)) {
        embolden(out);
    } else if (bold) {
        smear(out);
    }
    return true;
}
