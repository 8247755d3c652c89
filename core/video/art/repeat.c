/* Places each copy of a repeated art item. */
#include "base/maths.h"
#include "base/random.h"
#include "video/art/item.h"

/* A region that fills a fifth of its bounds is missed by fewer than one copy in a thousand. */
#define SCATTER_TRIES 32
/* Nanoseconds, roughly. */
#define COPY_COST 100.0f
#define POINT_COST 5.0f

int art_copy_count(const ArtItem *item)
{
    return item->repeat ? item->repeat->count * item->repeat->rows : 1;
}

static float path_cost(const Path *path) { return POINT_COST * (float)path_point_count(path); }

/* A copy that finds no place is left out. */
static Vec2 scatter(const Path *region, Random *random, ArtCopy *copy)
{
    Vec2 point = {0};
    for (int tries = 0; tries < SCATTER_TRIES; tries++) {
        point.x = random_between(random, region->bounds.min.x, region->bounds.max.x);
        point.y = random_between(random, region->bounds.min.y, region->bounds.max.y);
        copy->cost += path_cost(region);
        if (path_contains(region, point)) {
            return point;
        }
    }
    copy->opacity = 0;
    return point;
}

/* How far through its row a copy is. In a loop the last stops short of the first. */
static float progress(int column, int count, bool loops)
{
    return (float)column / (float)maxi(1, loops ? count : count - 1);
}

/* Moves and turns the item's origin to where this copy's goes. */
static Transform arrange(const ArtItem *item, int column, Random *random, ArtCopy *copy)
{
    const ArtRepeat *repeat = item->repeat;
    Vec2 at = vec_along(item->at, repeat->step, (float)column);
    float turn = 0;
    if (repeat->kind == IN_RING) {
        turn = repeat->sweep * progress(column, repeat->count, fabsf(repeat->sweep) == 360);
        at = vec_add(repeat->centre, vec_turn(vec_sub(at, repeat->centre), turn));
    } else if (repeat->kind == ALONG_PATH) {
        const Contour *contour = &repeat->along.contours[0];
        Vec2 direction;
        float distance = repeat->length * progress(column, repeat->count, contour->closed);
        Vec2 point = contour_at(contour, distance, &direction);
        turn = atan2_deg(direction.y, direction.x);
        at = vec_add(point, vec_turn(at, repeat->upright ? 0 : turn));
        copy->cost += POINT_COST * (float)contour->count;
    } else if (repeat->kind == SCATTERED) {
        at = vec_add(at, scatter(&repeat->within, random, copy));
    }
    return transform_place(at, repeat->upright ? 0 : turn, 1);
}

ArtCopy art_copy(const ArtItem *item, int index)
{
    const ArtRepeat *repeat = item->repeat;
    Transform scaled = {{item->scale.x, 0}, {0, item->scale.y}};
    ArtCopy copy = {.opacity = 1, .cost = COPY_COST};
    if (!repeat) {
        copy.placement = transform_nest(transform_place(item->at, item->turn, 1), scaled);
        return copy;
    }
    int column = index % repeat->count;
    int row = index / repeat->count;
    Random random = random_seeded((uint32_t)repeat->seed * MAX_COPIES + (uint32_t)index);
    Transform place = arrange(item, column, &random, &copy);
    place.origin = vec_along(place.origin, repeat->row_step, (float)row);
    place.origin.x += random_between(&random, -repeat->jitter, repeat->jitter);
    place.origin.y += random_between(&random, -repeat->jitter, repeat->jitter);
    float t = progress(column, repeat->count, false);
    float scale =
        lerpf(1, repeat->end_scale, t) * random_between(&random, 1 - repeat->vary_scale, 1);
    float turn =
        repeat->end_turn * t + random_between(&random, -repeat->vary_turn, repeat->vary_turn);
    copy.opacity *=
        lerpf(1, repeat->end_opacity, t) * random_between(&random, 1 - repeat->vary_opacity, 1);
    copy.placement = transform_nest(
        place, transform_nest(transform_place(vec(0, 0), item->turn + turn, scale), scaled));
    if (repeat->fills.count > 0) {
        copy.fill = &repeat->fills.items[(column + row) % repeat->fills.count];
    }
    return copy;
}
