/* Warns of gaps so near a ball's width that it may stick in them, or pass only at times. */
#include <stdlib.h>
#include <string.h>

#include "physics/hulls.h"
#include "playtest/explore.h"

/* In ball diameters. A real machine's lanes are 1.1 or more. */
#define NARROWEST 0.96f
#define WIDEST 1.05f
/* Enough to get near most gaps, and few enough to leave a check quick. */
#define DROPS 500
/* In ball radii: a gap counts if a ball has been this near, with nothing in between. */
#define APPROACH_RADII 4
#define SAME_GAP_RADII 6.0f
#define MAX_GAPS 20

typedef struct Gap {
    Vec2 middle;
    float width;
    const Hull *sides[2];
} Gap;

typedef struct GapSearch {
    OutlaneStudy *study;
    float radius;
    LIST_OF(Hull) hulls;
    Explorer explorer;
    bool explored;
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
    Hull *items =
        playtest_grow(search->study, search->hulls.items, search->hulls.count, sizeof *items);
    if (items) {
        items[search->hulls.count++] = *hull;
        search->hulls.items = items;
    }
}

static Box bounds_of(const Hull *hull)
{
    return box_join(box_around(hull->a, hull->radius_a), box_around(hull->b, hull->radius_b));
}

/* Ties are broken on every member that matters here, so the result does not depend on qsort. */
static int by_left_edge(const void *left, const void *right)
{
    const Hull *a = left;
    const Hull *b = right;
    const float keys[][2] = {{bounds_of(a).min.x, bounds_of(b).min.x},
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

static bool is_clear(const GapSearch *search, Vec2 p, int layer, float room)
{
    for (int i = 0; i < search->hulls.count; i++) {
        const Hull *hull = &search->hulls.items[i];
        if (hull->layer == layer && distance_to(hull, p) < room) {
            return false;
        }
    }
    return true;
}

static bool is_approached(GapSearch *search, const Gap *gap)
{
    if (!search->explored) {
        search->explored = true;
        search->study->out_of_memory |=
            !explorer_run(&search->explorer, search->study, SETUP_START, DROPS, 1, NULL);
    }
    int layer = gap->sides[0]->layer;
    for (int i = 0; i < search->explorer.count; i++) {
        const DropPoint *drop_point = &search->explorer.drop_points[i];
        const Ball *ball = &drop_point->physics.balls[drop_point->ball];
        bool open = ball->layer == layer &&
                    vec_distance(ball->at, gap->middle) < APPROACH_RADII * search->radius;
        for (int step = 1; step < APPROACH_RADII && open; step++) {
            Vec2 between = vec_lerp(ball->at, gap->middle, (float)step / APPROACH_RADII);
            open = is_clear(search, between, layer, 0.6f * search->radius);
        }
        if (open) {
            return true;
        }
    }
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
static bool is_solid(const GapSearch *search, const Gap *gap)
{
    const Element *element = &search->study->table->elements.items[gap->sides[0]->element];
    return element->type == ELEMENT_WALL && element->path.contours[0].closed &&
           path_contains(&element->path, gap->middle);
}

static void measure(GapSearch *search, const Hull *first, const Hull *second)
{
    Gap gap = gap_between(first, second);
    float diameters = gap.width / (2 * search->radius);
    /* If a third shape is nearer the middle, this is the side of a recess rather than a gap. */
    if (diameters > NARROWEST && diameters < WIDEST && !is_known(search, &gap) &&
        is_clear(search, gap.middle, first->layer, 0.499f * gap.width) && !is_solid(search, &gap) &&
        is_approached(search, &gap)) {
        search->gaps[search->gap_count++] = gap;
    }
}

static void find_gaps(GapSearch *search)
{
    const Hull *hulls = search->hulls.items;
    for (int i = 0; i < search->hulls.count; i++) {
        Box range = box_grow(bounds_of(&hulls[i]), 2 * WIDEST * search->radius);
        for (int j = i + 1; j < search->hulls.count && search->gap_count < MAX_GAPS; j++) {
            Box other = bounds_of(&hulls[j]);
            if (other.min.x > range.max.x) {
                break;
            }
            if (hulls[i].layer == hulls[j].layer && other.min.y < range.max.y &&
                other.max.y > range.min.y) {
                measure(search, &hulls[i], &hulls[j]);
            }
        }
    }
}

static void warn(const GapSearch *search, const Gap *gap, OutlaneDiagnostics *diagnostics)
{
    const Table *table = search->study->table;
    int later = maxi(gap->sides[0]->element, gap->sides[1]->element);
    int earlier = mini(gap->sides[0]->element, gap->sides[1]->element);
    Place place = table->elements.items[later].place;
    OutlaneDiagnostic warning = {.line = place.line, .column = place.column};
    char words[5][LABEL_SIZE];
    text_format(warning.message, sizeof warning.message,
                "the gap at %s between %s and %s is %s wide, barely the ball's %s",
                point_label(words[0], gap->middle), element_label(words[1], table, later),
                element_label(words[2], table, earlier),
                text_number(words[3], LABEL_SIZE, (double)gap->width, 1),
                text_number(words[4], LABEL_SIZE, 2 * (double)search->radius, 1));

    int to = diagnostics->count++;
    for (; to > diagnostics->errors && diagnostics->items[to - 1].line > warning.line; to--) {
        diagnostics->items[to] = diagnostics->items[to - 1];
    }
    diagnostics->items[to] = warning;
}

bool outlane_study_gaps(OutlaneStudy *study, OutlaneDiagnostics *diagnostics)
{
    GapSearch search = {.study = study, .radius = physics_ball_radius(study->table)};
    physics_hulls(study->table, NULL, collect, &search);
    if (search.hulls.count > 0) {
        qsort(search.hulls.items, (size_t)search.hulls.count, sizeof(Hull), by_left_edge);
        find_gaps(&search);
    }
    for (int i = 0; i < search.gap_count && diagnostics->count < OUTLANE_MAX_DIAGNOSTICS; i++) {
        warn(&search, &search.gaps[i], diagnostics);
    }
    explorer_free(&search.explorer);
    return !study->out_of_memory;
}
