/* Stored high scores and progress. Save RAM and the score file hold the same block of bytes, the
 * score image. Progress has a file of its own. */
#ifndef OUTLANE_API_SCORES_H
#define OUTLANE_API_SCORES_H

#include <stddef.h>
#include <stdint.h>

typedef struct Outlane Outlane;

/* An image is made of pages, of 127 tables each. Those that it does not use are all zero, and may
   be left off its end. Release 1's images are a single page. */
#define OUTLANE_SCORE_PAGE_SIZE 32768
#define OUTLANE_SCORE_PAGES 8
#define OUTLANE_SCORES_SIZE 262144

/* The result of reading a score image or a progress file. */
typedef enum OutlaneScores {
    OUTLANE_SCORES_READ, /* perhaps after a repair */
    OUTLANE_SCORES_BLANK,
    OUTLANE_SCORES_DAMAGED, /* the intact parts have been read */
    OUTLANE_SCORES_NEWER,   /* from a later release: do not overwrite it */
    OUTLANE_SCORES_CROWDED, /* some of its tables did not fit: do not overwrite it */
} OutlaneScores;

#define OUTLANE_PROGRESS_MOST_SIZE (16 << 20)

/* Merges a progress file into the stored progress. Nothing is lost or counted twice, whatever files
   are read, in any order and however often. CROWDED also means that memory ran out. */
OutlaneScores outlane_read_progress(Outlane *outlane, const void *file, size_t size);
/* Returns the file's size, which is 0 while there is no progress. Writes it only if there is that
   much room. Call outlane_settle_scores first to include a game that is being played. */
size_t outlane_write_progress(const Outlane *outlane, void *file, size_t room);
/* Changes when there is something worth writing the file for at once: a goal, a medal, a find or
   the end of a game. Counts and records also change in between, so write it on quitting too. */
uint32_t outlane_progress_revision(const Outlane *outlane);

#endif
