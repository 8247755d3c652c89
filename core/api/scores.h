/* Stored scores: one image for save RAM and the score file alike. */
#ifndef OUTLANE_API_SCORES_H
#define OUTLANE_API_SCORES_H

#define OUTLANE_SCORES_SIZE 32768

/* What came of reading an image. */
typedef enum OutlaneScores {
    OUTLANE_SCORES_READ, /* perhaps after a repair */
    OUTLANE_SCORES_BLANK,
    OUTLANE_SCORES_DAMAGED, /* whatever was still sound has been read */
    OUTLANE_SCORES_NEWER,   /* from a later release: leave it untouched */
    OUTLANE_SCORES_CROWDED, /* there was no room for some of its tables: likewise */
} OutlaneScores;

#endif
