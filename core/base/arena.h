/* Memory that is handed out piece by piece, up to a limit, and freed all at once. */
#ifndef OUTLANE_BASE_ARENA_H
#define OUTLANE_BASE_ARENA_H

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

/* Start one as (Arena){.limit = bytes}. */
typedef struct Arena {
    ArenaBlock *blocks;
    size_t used, limit;
} Arena;

/* Zeroed and aligned to 16 bytes. NULL past the limit or when the system has no more. */
void *arena_take(Arena *arena, size_t count, size_t size);
/* A terminated copy of the first length bytes, or NULL. */
char *arena_text(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);

#endif
