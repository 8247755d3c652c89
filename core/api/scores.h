/* Stored high scores. Save RAM and the score file hold the same block of bytes, the score image. */
#ifndef OUTLANE_API_SCORES_H
#define OUTLANE_API_SCORES_H

#define OUTLANE_SCORES_SIZE 32768

/* The result of reading a score image. */
typedef enum OutlaneScores {
    OUTLANE_SCORES_READ, /* perhaps after a repair */
    OUTLANE_SCORES_BLANK,
    OUTLANE_SCORES_DAMAGED, /* the intact parts have been read */
    OUTLANE_SCORES_NEWER,   /* from a later release: do not overwrite it */
    OUTLANE_SCORES_CROWDED, /* some of its tables did not fit: do not overwrite it */
} OutlaneScores;

#endif
