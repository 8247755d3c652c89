/* Table files that go past the loader's limits, or as near to them as a refused file can. */
#ifndef OUTLANE_TESTS_HOSTILE_H
#define OUTLANE_TESTS_HOSTILE_H

/* The file is the head, then the piece that many times, then the tail. Backticks stand for
   quotes, and an @ in the piece for its number. */
typedef struct Hostile {
    const char *head, *piece;
    int count;
    const char *tail;
    const char *message; /* part of its first error */
} Hostile;

extern const Hostile hostile_tables[];
extern const int hostile_count;

/* For the caller to free. */
char *hostile_text(const Hostile *hostile);

#endif
