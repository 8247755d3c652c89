/* A list of the parts of a picture that have been drawn in. They may overlap. */
#ifndef OUTLANE_VIDEO_COMPOSITE_DAMAGE_H
#define OUTLANE_VIDEO_COMPOSITE_DAMAGE_H

#include <string.h>

#include "video/canvas/surface.h"

#define MAX_DAMAGE 128

typedef struct Damage {
    int count;
    Rect areas[MAX_DAMAGE];
} Damage;

/* Once the list is full, its last area grows to take in the rest. */
static inline void damage_add(Damage *damage, Rect area)
{
    if (rect_empty(area)) {
        return;
    }
    if (damage->count < MAX_DAMAGE) {
        damage->areas[damage->count++] = area;
    } else {
        damage->areas[MAX_DAMAGE - 1] = rect_around(damage->areas[MAX_DAMAGE - 1], area);
    }
}

/* For when a whole surface has been drawn in. */
static inline void damage_all(Damage *damage, Surface surface)
{
    damage->count = 0;
    damage_add(damage, surface_rect(surface));
}

/* Copies the fresh bytes over the kept ones, and returns whether they differed. */
static inline bool keep_if_changed(void *kept, const void *fresh, size_t size)
{
    if (memcmp(kept, fresh, size) == 0) {
        return false;
    }
    memcpy(kept, fresh, size);
    return true;
}

#endif
