/* The arena allocator, as a linked list of zeroed blocks. */
#include "base/arena.h"

#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

#define ALIGNMENT 16
#define BLOCK_SIZE ((size_t)64 * 1024)

struct ArenaBlock {
    ArenaBlock *next;
    unsigned char *free;
    size_t left;
};

static ArenaBlock *block_create(Arena *arena, size_t size)
{
    size_t total = sizeof(ArenaBlock) + ALIGNMENT + size;
    ArenaBlock *block = total <= arena->limit - arena->used ? memory_zeroed(1, total) : NULL;
    if (block) {
        arena->used += total;
        unsigned char *start = (unsigned char *)(block + 1);
        block->free = start + (ALIGNMENT - (size_t)start % ALIGNMENT);
        block->left = size;
    }
    return block;
}

void *arena_take(Arena *arena, size_t count, size_t size)
{
    if (size > 0 && count > arena->limit / size) {
        return NULL;
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    ArenaBlock *block = arena->blocks;
    if (!block || block->left < bytes) {
        /* A large piece gets a block to itself, behind the one that is being filled. */
        bool large = bytes > BLOCK_SIZE / 8;
        ArenaBlock **link = large && block ? &block->next : &arena->blocks;
        block = block_create(arena, large ? bytes : BLOCK_SIZE);
        if (!block) {
            return NULL;
        }
        block->next = *link;
        *link = block;
    }
    void *piece = block->free;
    block->free += bytes;
    block->left -= bytes;
    return piece;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_take(arena, length + 1, 1);
    if (copy) {
        memcpy(copy, text, length);
    }
    return copy;
}

void arena_free(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        memory_free(arena->blocks);
        arena->blocks = next;
    }
    arena->used = 0;
}
