/* Splits a table's text into small pieces as it streams past, in fixed memory.
 *
 * A piece is a member of the top-level object, or an item of such a member's list, without comments
 * or layout. reader_parse takes it from there: this checks little more than the brackets.
 */
#ifndef OUTLANE_FORMAT_SKIM_H
#define OUTLANE_FORMAT_SKIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A longer piece is left out. */
#define SKIM_PIECE_SIZE 8192
#define SKIM_KEY_SIZE 24

typedef enum SkimChoice {
    SKIM_KEEP,
    SKIM_DROP,
    SKIM_SPLIT, /* only at the top level: each item of its list is a piece */
} SkimChoice;

/* Decides on a member, given the top-level key that it is in. Depth 1 is the top level itself. */
typedef SkimChoice SkimChooser(const char *section, const char *key, int depth);

typedef struct Skim {
    SkimChooser *choose;
    bool ended;  /* the top-level object has closed */
    bool failed; /* the text is not an object, or a string runs past its line */
    /* After skim_feed has stopped at one: an object with one member, or else an item. */
    bool has_piece, is_item;
    int length;
    char piece[SKIM_PIECE_SIZE];

    /* The rest is skim.c's own. */
    uint8_t mode, first_byte;
    bool wide, big_endian; /* UTF-16 */
    size_t offset;
    int depth, dropped_depth;
    bool splitting, overflowed;
    int key_start, key_length;
    char key[SKIM_KEY_SIZE], section[SKIM_KEY_SIZE];
} Skim;

void skim_begin(Skim *skim, SkimChooser *choose);
/* Takes bytes until a piece is whole or the text is over, and returns how many. The first call
   needs two bytes to tell the encoding. */
size_t skim_feed(Skim *skim, const uint8_t *bytes, size_t size);

#endif
