/* Stands in for malloc, calloc and realloc through the linker's --wrap. */
#define _POSIX_C_SOURCE 200809L

#include "support/failing_memory.h"

#include <cJSON.h>
#include <execinfo.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "support/check.h"

/* A failed check, a crash and a sanitizer's report all end a child in some other way. */
#define PASSED 77
#define MOST_CALLERS 32
#define MOST_PLACES 8192

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

static size_t limit = SIZE_MAX;
static bool forking, is_child;
static int allocations, failures, first_bad, callers;
static uint64_t places[MOST_PLACES];

static bool is_new_place(void)
{
    void *stack[MOST_CALLERS];
    uint64_t place = hash_bytes(stack, (size_t)backtrace(stack, callers) * sizeof *stack, 0);
    for (int i = 0; i < failures; i++) {
        if (places[i] == place) {
            return false;
        }
    }
    require(failures < MOST_PLACES);
    places[failures] = place;
    return true;
}

static bool fails(size_t size)
{
    allocations++;
    if (memory_held() + size > limit) {
        return true;
    }
    if (!forking || first_bad || (callers != EVERY_ALLOCATION && !is_new_place())) {
        return false;
    }
    failures++;
    pid_t child = fork();
    if (child == 0) {
        forking = false;
        is_child = true;
        /* Otherwise a failed check would go on to the next test, in the child. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        return true;
    }
    int status = 0;
    bool ended = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    first_bad = ended && WEXITSTATUS(status) == PASSED ? 0 : allocations;
    return false;
}

void *__wrap_malloc(size_t size) { return fails(size) ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size)
{
    return fails(count * size) ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *block, size_t size)
{
    return fails(size) ? NULL : __real_realloc(block, size);
}

void failing_begin(int depth)
{
    require(depth <= MOST_CALLERS);
    callers = depth;
    cJSON_InitHooks(&(cJSON_Hooks){__wrap_malloc, free});
    (void)fflush(NULL);
    allocations = failures = first_bad = 0;
    forking = true;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

bool failing_end(void)
{
    forking = false;
    if (first_bad) {
        check_fail("a fault followed the failure of allocation %d", first_bad);
    }
    require(allocations > 0);
    return is_child;
}

void failing_child_passed(void) { _exit(PASSED); }
void failing_limit(size_t bytes) { limit = bytes; }
int failing_failures(void) { return failures; }
int failing_allocations(void) { return allocations; }
