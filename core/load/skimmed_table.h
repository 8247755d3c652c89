/* Reads a table's heading, and if wanted its parts, a little at a time.
 *
 * A whole load takes many frames' time on a handheld, and cannot stop halfway. This can, because it
 * leaves out the art, sounds and rules. The result is only for drawing a sketch, and is never
 * played.
 */
#ifndef OUTLANE_LOAD_SKIMMED_TABLE_H
#define OUTLANE_LOAD_SKIMMED_TABLE_H

#include "table/heading.h"

typedef struct SkimmedTable SkimmedTable;

typedef enum SkimPhase {
    SKIM_READING,  /* it wants more of the text */
    SKIM_BUILDING, /* it wants calls of skimmed_build */
    SKIM_DONE,
    SKIM_BROKEN, /* the text is certainly no table. The heading holds what came before the fault */
} SkimPhase;

/* NULL if memory runs out. */
SkimmedTable *skimmed_create(bool with_parts);
void skimmed_free(SkimmedTable *skimmed);
SkimPhase skimmed_phase(const SkimmedTable *skimmed);

/* Work is charged to an allowance of instructions, as estimated for ARMv7. Each of these stops once
   that is below zero, so it overspends by one piece at most. */

/* Returns the bytes that it took. No bytes mean the end of the file. */
size_t skimmed_feed(SkimmedTable *skimmed, const uint8_t *bytes, size_t size, int *allowance);
void skimmed_build(SkimmedTable *skimmed, int *allowance);

/* As far as it has been read. */
const Heading *skimmed_heading(const SkimmedTable *skimmed);
/* Once it is done: the size, theme and elements, or NULL if they have errors or cost too much. */
const Table *skimmed_parts(const SkimmedTable *skimmed);

#endif
