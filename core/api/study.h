/* For authors' tools: checking, playtesting and probing a table. The libretro core needs none of
 * it. */
#ifndef OUTLANE_API_STUDY_H
#define OUTLANE_API_STUDY_H

typedef struct Outlane Outlane;

#endif
