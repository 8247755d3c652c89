/* The system's allocator, with each block's size kept in front of it. */
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

/* A multiple of any system's alignment, so that a block is aligned as malloc's would be. */
#define HEADER_SIZE 16

typedef struct Account {
    size_t held, peak;
    int open_jobs;
    int failed_job; /* its depth, from 1 for the outermost; 0 if none has failed */
} Account;

/* The engine's one global. Each thread has its own, so that engines on two do not interfere. */
static _Thread_local Account account;

static size_t *header_of(void *block) { return (size_t *)block - HEADER_SIZE / sizeof(size_t); }

static bool may_allocate(size_t size)
{
    return account.failed_job == 0 && size <= (size_t)PTRDIFF_MAX - HEADER_SIZE;
}

/* Records what the system returned for a block that had old_size bytes before. */
static void *record(size_t *header, size_t size, size_t old_size)
{
    if (!header) {
        memory_fail_job();
        return NULL;
    }
    *header = size;
    account.held += size - old_size;
    account.peak = account.held > account.peak ? account.held : account.peak;
    return header + HEADER_SIZE / sizeof(size_t);
}

void *memory_alloc(size_t size)
{
    return record(may_allocate(size) ? malloc(HEADER_SIZE + size) : NULL, size, 0);
}

void *memory_zeroed(size_t count, size_t size)
{
    size_t bytes = size > 0 && count > SIZE_MAX / size ? SIZE_MAX : count * size;
    return record(may_allocate(bytes) ? calloc(1, HEADER_SIZE + bytes) : NULL, bytes, 0);
}

void *memory_resize(void *block, size_t size)
{
    if (!block) {
        return memory_alloc(size);
    }
    size_t *header = header_of(block);
    size_t old_size = *header;
    return record(may_allocate(size) ? realloc(header, HEADER_SIZE + size) : NULL, size, old_size);
}

void memory_free(void *block)
{
    if (block) {
        account.held -= *header_of(block);
        free(header_of(block));
    }
}

void memory_begin_job(void) { account.open_jobs++; }

bool memory_end_job(void)
{
    bool whole = account.failed_job == 0;
    if (account.failed_job == account.open_jobs) {
        account.failed_job = 0;
    }
    account.open_jobs--;
    return whole;
}

void memory_fail_job(void)
{
    if (account.failed_job == 0) {
        account.failed_job = account.open_jobs;
    }
}

size_t memory_held(void) { return account.held; }

size_t memory_take_peak(void)
{
    size_t peak = account.peak;
    account.peak = account.held;
    return peak;
}
