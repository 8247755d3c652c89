/* Fails each allocation in turn, cJSON's included. mk/memory.mk lists the programs that use this.
 *
 * At each allocation the process forks. In the child it fails, and the child goes on to check what
 * follows. In the parent it succeeds, so the work before it is done only once.
 */
#ifndef OUTLANE_TESTS_FAILING_MEMORY_H
#define OUTLANE_TESTS_FAILING_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define EVERY_ALLOCATION 0

/* With any other depth, allocations whose innermost stack frames agree that deep are alike, and
   only the first of them fails. */
void failing_begin(int depth);
/* Returns true in a child, which must end with failing_child_passed. In the parent, fails the test
   unless there were children and all of them passed. */
bool failing_end(void);
_Noreturn void failing_child_passed(void);
int failing_failures(void);
/* Those that have been asked for since failing_begin, also after failing_end. */
int failing_allocations(void);

/* Without any fork, fails whatever would take memory_held past that. SIZE_MAX lifts the limit. */
void failing_limit(size_t bytes);

#endif
