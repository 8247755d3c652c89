/* Stored high scores. Save RAM and the score file hold the same block of bytes, the score image. */
#ifndef OUTLANE_API_SCORES_H
#define OUTLANE_API_SCORES_H

/* An image is made of pages, of 127 tables each. Those that it does not use are all zero, and may
   be left off its end. Release 1's images are a single page. */
#define OUTLANE_SCORE_PAGE_SIZE 32768
#define OUTLANE_SCORE_PAGES 8
#define OUTLANE_SCORES_SIZE 262144

/* The result of reading a score image. */
typedef enum OutlaneScores {
    OUTLANE_SCORES_READ, /* perhaps after a repair */
    OUTLANE_SCORES_BLANK,
    OUTLANE_SCORES_DAMAGED, /* the intact parts have been read */
    OUTLANE_SCORES_NEWER,   /* from a later release: do not overwrite it */
    OUTLANE_SCORES_CROWDED, /* some of its tables did not fit: do not overwrite it */
} OutlaneScores;

#endif
