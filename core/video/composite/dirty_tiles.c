/* Copies and reports the marked tiles, a horizontal run at a time. */
#include "video/composite/dirty_tiles.h"

#include <string.h>

#include "video/composite/blend.h"

static uint8_t *marks_of_row(const DrawTarget *view, int row)
{
    return view->marks + row * (view->occluder_pitch / TILE_SIDE);
}

static void set_marks(const DrawTarget *view, Rect area, uint8_t mark)
{
    Rect tiles = tiles_touched(rect_overlap(area, view->seen));
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        memset(marks_of_row(view, row) + tiles.x, mark, (size_t)tiles.width);
    }
}

void dirty_tiles_mark(const DrawTarget *view, Rect area) { set_marks(view, area, TILE_DIFFERS); }

static void copy_area(const DrawTarget *view, Surface picture, Rect area)
{
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        memcpy(surface_row(view->out, y - view->y) + area.x - view->x,
               surface_row(picture, y) + area.x, (size_t)area.width * sizeof *picture.pixels);
    }
}

void dirty_tiles_copy_all(const DrawTarget *view, Surface picture)
{
    copy_area(view, picture, view->seen);
    if (view->marks) {
        set_marks(view, view->seen, 0);
    }
}

static uint32_t four_marks(const uint8_t *marks)
{
    uint32_t four;
    memcpy(&four, marks, sizeof four);
    return four;
}

/* The pixels in view of the next run of marked tiles, from a column that it moves on. */
static Rect next_run(const DrawTarget *view, int row, int *column, int end)
{
    const uint8_t *marks = marks_of_row(view, row);
    int first = *column;
    while (first + 4 <= end && four_marks(marks + first) == 0) {
        first += 4;
    }
    while (first < end && !marks[first]) {
        first++;
    }
    int after = first;
    while (after < end && marks[after]) {
        after++;
    }
    *column = after;
    if (first == after) {
        return (Rect){0};
    }
    return rect_overlap(view->seen, (Rect){first * TILE_SIDE, row * TILE_SIDE,
                                           (after - first) * TILE_SIDE, TILE_SIDE});
}

void dirty_tiles_copy_changes(const DrawTarget *view, Surface picture)
{
    Rect tiles = tiles_touched(view->seen);
    int end = tiles.x + tiles.width;
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int column = tiles.x; column < end;) {
            Rect run = next_run(view, row, &column, end);
            copy_area(view, picture, run);
            set_marks(view, run, TILE_COPIED);
        }
    }
}

void dirty_tiles_report(const DrawTarget *view, Damage *damage)
{
    Rect tiles = tiles_touched(view->seen);
    int end = tiles.x + tiles.width;
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        uint8_t *marks = marks_of_row(view, row);
        for (int column = tiles.x; column < end;) {
            Rect run = next_run(view, row, &column, end);
            damage_add(damage, rect_moved(run, -view->x, -view->y));
            for (int i = column - tiles_touched(run).width; i < column; i++) {
                marks[i] &= TILE_DIFFERS;
            }
        }
    }
}
