/* Keeps each pixel's fragments in order of height. */
#include "video/mesh/fragments.h"

#include <string.h>

#include "base/memory.h"

/* These bound the time and memory that a table of countless clear sheets can take. */
#define DEEPEST_LIST 12
#define MOST_PER_PIXEL 5
#define SPARE_FRAGMENTS 200000
#define FIRST_CAPACITY 4096

bool fragments_create(Fragments *fragments, Rect area)
{
    *fragments = (Fragments){.area = area, .count = 1, .capacity = FIRST_CAPACITY};
    fragments->heads = memory_zeroed((size_t)area.width * (size_t)area.height + 1, sizeof(int32_t));
    fragments->items = memory_alloc(FIRST_CAPACITY * sizeof(Fragment));
    return fragments->heads != NULL && fragments->items != NULL;
}

void fragments_free(Fragments *fragments)
{
    memory_free(fragments->heads);
    memory_free(fragments->items);
    *fragments = (Fragments){0};
}

void fragments_clear(Fragments *fragments)
{
    Rect area = fragments->touched;
    for (int y = area.y; y < area.y + area.height; y++) {
        memset(fragments_head(fragments, area.x, y), 0, (size_t)area.width * sizeof(int32_t));
    }
    fragments->touched = (Rect){0};
    fragments->count = 1;
}

void fragments_touch(Fragments *fragments, Rect area)
{
    if (!rect_empty(area)) {
        fragments->touched =
            rect_empty(fragments->touched) ? area : rect_around(fragments->touched, area);
    }
}

static bool grow(Fragments *fragments)
{
    int most = MOST_PER_PIXEL * fragments->area.width * fragments->area.height + SPARE_FRAGMENTS;
    if (fragments->failed || fragments->capacity >= most) {
        return false;
    }
    int capacity = fragments->capacity + fragments->capacity / 2;
    Fragment *items = memory_resize(fragments->items, (size_t)capacity * sizeof *items);
    fragments->failed = items == NULL;
    if (items != NULL) {
        fragments->items = items;
        fragments->capacity = capacity;
    }
    return items != NULL;
}

/* Where the two overlap, the lower gives way. */
static void merge(Fragment *fragment, Pixel colour, int height)
{
    Pixel upper = height >= fragment->height ? colour : fragment->colour;
    Pixel lower = height >= fragment->height ? fragment->colour : colour;
    uint32_t room = 255 - (upper & 255);
    uint32_t alpha = lower & 255;
    fragment->colour = upper + (alpha > room ? pixel_scaled(lower, room * 256 / alpha) : lower);
}

void fragments_add(Fragments *fragments, int32_t *head, Pixel colour, int height)
{
    if (fragments->count == fragments->capacity && !grow(fragments)) {
        return;
    }
    bool opaque = colour_alpha(colour) >= OPAQUE_ALPHA;
    int lowest = opaque ? height + 1 : height - fragments->merge_gap;
    int32_t *link = head;
    int depth = 0;
    for (int32_t at = *head; at != 0 && fragments->items[at].height >= lowest; depth++) {
        Fragment *other = &fragments->items[at];
        bool hides = colour_alpha(other->colour) >= OPAQUE_ALPHA;
        if (!opaque && !hides && other->solid == fragments->solid &&
            other->height <= height + fragments->merge_gap) {
            merge(other, colour, height);
            return;
        }
        if (depth == DEEPEST_LIST || (hides && other->height > height)) {
            return;
        }
        link = other->height > height ? &other->next : link;
        at = other->next;
    }
    fragments->items[fragments->count] = (Fragment){colour, opaque ? 0 : *link, (int16_t)height,
                                                    fragments->solid, fragments->translucence};
    *link = fragments->count++;
}

int fragments_visibility(const Fragments *fragments, int32_t first, int height)
{
    int open = 256;
    for (int32_t at = first; at != 0 && open > 0 && fragments->items[at].height > height;
         at = fragments->items[at].next) {
        int alpha = colour_alpha(fragments->items[at].colour);
        open = alpha >= OPAQUE_ALPHA ? 0 : open * (256 - alpha) >> 8;
    }
    return open;
}
