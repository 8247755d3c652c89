/* The engine's only source of memory. It counts what is held, and remembers a failure.
 *
 * Work that must be whole, such as loading a table or baking a picture, is a job: it runs between
 * memory_begin_job and memory_end_job, and its result is thrown away if any allocation failed. So
 * code inside a job need only not use a NULL block. It does not have to report the failure.
 */
#ifndef OUTLANE_BASE_MEMORY_H
#define OUTLANE_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* As malloc, calloc, realloc and free, but the two families cannot be mixed. Once one allocation in
   a job has failed, so do all the rest, which ends the job quickly. */
void *memory_alloc(size_t size);
void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t size);
void memory_free(void *block);

/* Jobs may be nested. The outer one goes on if an inner one fails. */
void memory_begin_job(void);
/* False if memory ran out. */
bool memory_end_job(void);
/* Fails the job, if there is one: after an inner job has, or a library with its own allocator. */
void memory_fail_job(void);

/* Bytes that this thread has allocated and not freed. */
size_t memory_held(void);
/* The most that memory_held has been since the last call of this function. */
size_t memory_take_peak(void);

#endif
