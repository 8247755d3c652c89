/* Joins areas that overlap, so that each pixel is stored once. */
#include "video/panels/sparse_surface.h"

#include <assert.h>

#include "video/composite/brush.h"

/* The first stored area that overlaps this one, or the count if there is none. */
static int find_overlap(const SparseSurface *sparse, Rect area)
{
    int i = 0;
    while (i < sparse->count && rect_empty(rect_overlap(sparse->areas[i], area))) {
        i++;
    }
    return i;
}

static void add_area(SparseSurface *sparse, Rect area)
{
    for (int i = find_overlap(sparse, area); i < sparse->count; i = find_overlap(sparse, area)) {
        area = rect_around(area, sparse->areas[i]);
        sparse->areas[i] = sparse->areas[--sparse->count];
    }
    sparse->areas[sparse->count++] = area;
}

bool sparse_surface_create(SparseSurface *sparse, Surface whole, const Rect *areas, int count)
{
    assert(count <= MAX_SPARSE_AREAS);
    *sparse = (SparseSurface){0};
    for (int i = 0; i < count; i++) {
        if (!rect_empty(areas[i])) {
            add_area(sparse, areas[i]);
        }
    }
    for (int i = 0; i < sparse->count; i++) {
        sparse->pieces[i] = surface_create(sparse->areas[i].width, sparse->areas[i].height);
        if (!sparse->pieces[i].pixels) {
            return false;
        }
        brush_copy(sparse->pieces[i], surface_part(whole, sparse->areas[i]), 0, 0, 0);
    }
    return true;
}

void sparse_surface_free(SparseSurface *sparse)
{
    for (int i = 0; i < sparse->count; i++) {
        surface_free(&sparse->pieces[i]);
    }
}

Surface sparse_surface_part(const SparseSurface *sparse, Rect area)
{
    int i = find_overlap(sparse, area);
    if (i == sparse->count) {
        return (Surface){0};
    }
    Rect stored = sparse->areas[i];
    return surface_part(sparse->pieces[i], rect_moved(area, -stored.x, -stored.y));
}
