/* Warns of gaps so near a ball's width that it may stick in them, or pass only at times. */
#include <stdlib.h>

#include "physics/hulls.h"
#include "physics/layers.h"
#include "playtest/reach.h"
#include "playtest/warning.h"

/* In ball diameters. A real machine's lanes are 1.1 or more. */
#define NARROWEST 0.96f
#define WIDEST 1.05f
/* In ball radii: a gap counts if a ball has been this near, with nothing in between. */
#define APPROACH_RADII 4
/* A ramp's sides are straight pieces, which cut its corners a little. */
#define FACET_MARGIN 0.02f
#define SAME_GAP_RADII 6.0f
#define MAX_GAPS 20
/* The search stops after this many comparisons of two boxes, or their like. */
#define MOST_WORK 80000000
#define DISTANCE_WORK 5

typedef struct Gap {
    Vec2 middle;
    float width;
    const Hull *sides[2];
} Gap;

typedef struct GapSide {
    Hull hull;
    Box bounds;
} GapSide;

typedef struct GapSearch {
    OutlaneStudy *study;
    float radius;
    LIST_OF(GapSide) sides;     /* by layer, and then from left to right */
    int layer_start, layer_end; /* of those on the layer that is being searched */
    int last_obstacle;          /* a side that was in the way, as it is likely to be again */
    int64_t work;
    Reach reach;
    bool explored;
    bool in_doubt; /* a gap was left out that a longer search might have come to */
    Gap gaps[MAX_GAPS];
    int gap_count;
} GapSearch;

static void collect(void *context, const Hull *hull)
{
    GapSearch *search = context;
    if (hull->role != HULL_FIXED && !(hull->role == HULL_SWITCHED && hull->present)) {
        return;
    }
    int type = search->study->table->elements.items[hull->element].type;
    if (type == ELEMENT_GATE || type == ELEMENT_PLUNGER) {
        return;
    }
    GapSide *items =
        playtest_grow(search->study, search->sides.items, search->sides.count, sizeof *items);
    if (items) {
        Box bounds =
            box_join(box_around(hull->a, hull->radius_a), box_around(hull->b, hull->radius_b));
        items[search->sides.count++] = (GapSide){*hull, bounds};
        search->sides.items = items;
    }
}

/* Ties are broken on every member that matters here, so the result does not depend on qsort. */
static int by_layer_and_left_edge(const void *left, const void *right)
{
    const GapSide *first = left;
    const GapSide *second = right;
    const Hull *a = &first->hull;
    const Hull *b = &second->hull;
    const float keys[][2] = {{(float)a->layer, (float)b->layer},
                             {first->bounds.min.x, second->bounds.min.x},
                             {a->a.y, b->a.y},
                             {a->b.y, b->b.y},
                             {a->a.x + a->b.x, b->a.x + b->b.x},
                             {(float)a->element, (float)b->element}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i][0] != keys[i][1]) {
            return keys[i][0] < keys[i][1] ? -1 : 1;
        }
    }
    return 0;
}

static float distance_to(const Hull *hull, Vec2 p)
{
    return vec_distance(p, vec_nearest_on(p, hull->a, hull->b)) - hull->radius_a;
}

/* Two lines that do not cross are nearest at an end of one of them. */
static Gap gap_between(const Hull *first, const Hull *second)
{
    Gap gap = {.width = INFINITY, .sides = {first, second}};
    for (int i = 0; i < 4; i++) {
        const Hull *own = gap.sides[i / 2];
        const Hull *other = gap.sides[1 - i / 2];
        Vec2 end = i % 2 ? own->b : own->a;
        Vec2 across = vec_sub(vec_nearest_on(end, other->a, other->b), end);
        float width = vec_length(across) - own->radius_a - other->radius_a;
        if (width < gap.width) {
            gap.width = width;
            gap.middle = vec_along(end, vec_unit(across), own->radius_a + width / 2);
        }
    }
    return gap;
}

static bool is_in_the_way(GapSearch *search, int index, Vec2 p, float room)
{
    const GapSide *side = &search->sides.items[index];
    bool near = box_holds(box_grow(side->bounds, room), p);
    search->work += near ? DISTANCE_WORK : 1;
    return near && distance_to(&side->hull, p) < room;
}

static bool is_clear(GapSearch *search, Vec2 p, float room)
{
    if (is_in_the_way(search, search->last_obstacle, p, room)) {
        return false;
    }
    for (int i = search->layer_start;
         i < search->layer_end && search->sides.items[i].bounds.min.x < p.x + room; i++) {
        if (is_in_the_way(search, i, p, room)) {
            search->last_obstacle = i;
            return false;
        }
    }
    return true;
}

static bool is_approached(GapSearch *search, const Gap *gap)
{
    if (!search->explored) {
        search->explored = true;
        search->reach = reach_find(search->study);
    }
    int layer = gap->sides[0]->layer;
    for (int i = 0; i < search->reach.balls.count && search->work++ < MOST_WORK; i++) {
        const Ball *ball = &search->reach.balls.items[i];
        bool open = ball->layer == layer &&
                    vec_distance(ball->at, gap->middle) < APPROACH_RADII * search->radius;
        for (int step = 1; step < APPROACH_RADII && open; step++) {
            Vec2 between = vec_lerp(ball->at, gap->middle, (float)step / APPROACH_RADII);
            open = is_clear(search, between, 0.6f * search->radius);
        }
        if (open) {
            return true;
        }
    }
    search->in_doubt |= search->reach.cut_short;
    return false;
}

static bool is_known(const GapSearch *search, const Gap *gap)
{
    for (int i = 0; i < search->gap_count; i++) {
        const Gap *known = &search->gaps[i];
        int first = known->sides[0]->element;
        int second = known->sides[1]->element;
        bool same_parts = (first == gap->sides[0]->element && second == gap->sides[1]->element) ||
                          (first == gap->sides[1]->element && second == gap->sides[0]->element);
        float range = (same_parts ? SAME_GAP_RADII : 1) * search->radius;
        if (vec_distance(known->middle, gap->middle) < range) {
            return true;
        }
    }
    return false;
}

/* Both sides can be faces of one block, with the block itself between them. */
static bool is_solid(GapSearch *search, const Gap *gap)
{
    const Element *element = &search->study->table->elements.items[gap->sides[0]->element];
    search->work += path_point_count(&element->path);
    return element->type == ELEMENT_WALL && element->path.contours[0].closed &&
           path_contains(&element->path, gap->middle);
}

static void measure(GapSearch *search, const Hull *first, const Hull *second)
{
    Gap gap = gap_between(first, second);
    search->work += 4 * DISTANCE_WORK;
    float diameters = gap.width / (2 * search->radius);
    /* If a third shape is nearer the middle, this is the side of a recess rather than a gap. */
    if (diameters > NARROWEST && diameters < WIDEST && !is_known(search, &gap) &&
        is_clear(search, gap.middle, 0.499f * gap.width) && !is_solid(search, &gap) &&
        is_approached(search, &gap)) {
        search->gaps[search->gap_count++] = gap;
    }
}

/* A ramp may cross over itself, but the ball meets only the sides of the stretch that it is on. If
   those are far enough apart, no two of its sides need be compared. */
static bool is_wide_track(const GapSearch *search, const Hull *hull)
{
    const Track *track =
        hull->element == hull->layer ? layer_track(search->study->table, hull->layer) : NULL;
    return track && 1 + track->room / search->radius > WIDEST + FACET_MARGIN;
}

static void find_gaps_on_layer(GapSearch *search)
{
    const GapSide *sides = search->sides.items;
    for (int i = search->layer_start; i < search->layer_end; i++) {
        Box range = box_grow(sides[i].bounds, 2 * WIDEST * search->radius);
        int skipped = is_wide_track(search, &sides[i].hull) ? sides[i].hull.element : NONE;
        for (int j = i + 1; j < search->layer_end && sides[j].bounds.min.x <= range.max.x; j++) {
            if (search->gap_count == MAX_GAPS || search->work++ >= MOST_WORK) {
                return;
            }
            if (sides[j].hull.element != skipped && sides[j].bounds.min.y < range.max.y &&
                sides[j].bounds.max.y > range.min.y) {
                measure(search, &sides[i].hull, &sides[j].hull);
            }
        }
    }
}

static void find_gaps(GapSearch *search)
{
    const GapSide *sides = search->sides.items;
    while (search->layer_end < search->sides.count) {
        search->last_obstacle = search->layer_start = search->layer_end;
        while (search->layer_end < search->sides.count &&
               sides[search->layer_end].hull.layer == sides[search->layer_start].hull.layer) {
            search->layer_end++;
        }
        find_gaps_on_layer(search);
    }
}

static void warn(const GapSearch *search, const Gap *gap, OutlaneDiagnostics *diagnostics)
{
    const Table *table = search->study->table;
    int later = maxi(gap->sides[0]->element, gap->sides[1]->element);
    int earlier = mini(gap->sides[0]->element, gap->sides[1]->element);
    char words[5][LABEL_SIZE];
    warning_add(diagnostics, table->elements.items[later].place,
                "the gap at %s between %s and %s is %s wide, barely the ball's %s",
                point_label(words[0], gap->middle), element_label(words[1], table, later),
                element_label(words[2], table, earlier),
                text_number(words[3], LABEL_SIZE, (double)gap->width, 1),
                text_number(words[4], LABEL_SIZE, 2 * (double)search->radius, 1));
}

bool outlane_study_gaps(OutlaneStudy *study, OutlaneDiagnostics *diagnostics)
{
    GapSearch search = {.study = study, .radius = physics_ball_radius(study->table)};
    physics_hulls(study->table, NULL, collect, &search);
    if (search.sides.count > 0) {
        qsort(search.sides.items, (size_t)search.sides.count, sizeof(GapSide),
              by_layer_and_left_edge);
        find_gaps(&search);
    }
    for (int i = 0; i < search.gap_count; i++) {
        warn(&search, &search.gaps[i], diagnostics);
    }
    if (search.work >= MOST_WORK || search.in_doubt || search.gap_count == MAX_GAPS) {
        warning_add(diagnostics, WHOLE_TABLE,
                    "the search for gaps that are barely a ball wide stopped early: the table has "
                    "too many %s",
                    search.gap_count == MAX_GAPS ? "such gaps to list" : "edges close together");
    }
    return !study->out_of_memory;
}
