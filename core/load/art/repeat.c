/* Repeats: copies of an art item in a line or grid, in a ring, along a path or scattered. */
#include "base/maths.h"
#include "base/random.h"
#include "format/reader.h"
#include "video/art/item.h"

/* A region that fills a fifth of its bounds is missed by fewer than one copy in a thousand. */
#define SCATTER_TRIES 32
/* Nanoseconds, roughly. */
#define COPY_COST 100.0f
#define POINT_COST 5.0f

#define REPEAT(member) offsetof(ArtRepeat, member)

static bool choose_arrangement(Reader *reader, const Node *node, ArtRepeat *repeat)
{
    static const char *const keys[] = {
        [IN_LINE] = "step", [IN_RING] = "around", [ALONG_PATH] = "along", [SCATTERED] = "within"};
    const char *chosen = NULL;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!node_member(node, keys[i])) {
            continue;
        }
        if (chosen) {
            return reader_error(reader, reader_place(node, keys[i]),
                                "expected \"%s\" or \"%s\", not both", chosen, keys[i]);
        }
        chosen = keys[i];
        repeat->arrangement = (Arrangement)i;
    }
    return true;
}

static bool finish_repeat(Reader *reader, const Node *node, void *out)
{
    ArtRepeat *repeat = out;
    if (!choose_arrangement(reader, node, repeat)) {
        return false;
    }
    if (repeat->arrangement == ALONG_PATH) {
        const Contour *contour = &repeat->along.contours[0];
        repeat->length = contour_length(contour);
        if (repeat->count == 0 && repeat->spacing > 0) {
            int gaps = roundi(clampf(repeat->length / repeat->spacing, 1, MAX_COPIES + 1));
            repeat->count = gaps + !contour->closed;
        }
    }
    if (repeat->count == 0) {
        return reader_error(reader, reader_place(node, NULL),
                            "expected a \"count\", or a \"spacing\" along a path");
    }
    if (repeat->count * repeat->rows > MAX_COPIES) {
        return reader_error(reader, reader_place(node, "count"),
                            "expected at most %d copies in all", MAX_COPIES);
    }
    return true;
}

const Record art_repeat_record = {
    "art_repeat",
    "Copies of an art item: in a line (step), a ring (around), along a path, or scattered "
    "(within).",
    sizeof(ArtRepeat),
    (const Field[]){
        {"count", FIELD_INTEGER, REPEAT(count),
         "How many copies, the first included. It is needed unless there is a spacing.",
         .varies = true, .max = MAX_COPIES},
        {"step", FIELD_PAIR, REPEAT(step), "From each copy to the next, in a line."},
        {"rows", FIELD_INTEGER, REPEAT(rows), "Repeats all of the copies, to make a grid.",
         .fallback = 1, .min = 1, .max = MAX_COPIES},
        {"row_step", FIELD_PAIR, REPEAT(row_step), "From each row to the next."},
        {"around", FIELD_PAIR, REPEAT(centre), "The point round which the copies turn, in a ring."},
        {"sweep", FIELD_NUMBER, REPEAT(sweep),
         "Degrees clockwise from a ring's first copy to its last; 360 spreads them all round.",
         .fallback = 360, .min = -3600, .max = 3600},
        {"along", FIELD_CUSTOM, REPEAT(along),
         "A path to space the copies on, from end to end. Each has its x axis along the path.",
         .custom = &art_path_type},
        {"spacing", FIELD_NUMBER, REPEAT(spacing),
         "In place of a count: about how far apart the copies lie along the path.", .varies = true,
         .max = 100000},
        {"within", FIELD_CUSTOM, REPEAT(within), "A region to scatter the copies in.",
         .custom = &art_path_type},
        {"upright", FIELD_FLAG, REPEAT(upright), "Copies do not turn with the ring or the path."},
        {"end_scale", FIELD_NUMBER, REPEAT(end_scale),
         "Copies grow or shrink evenly to this scale.", .fallback = 1, .max = 1000},
        {"end_turn", FIELD_NUMBER, REPEAT(end_turn),
         "Copies turn evenly through this many degrees."},
        {"end_opacity", FIELD_NUMBER, REPEAT(end_opacity), "Copies fade evenly to this opacity.",
         .fallback = 1, .max = 1},
        {"seed", FIELD_INTEGER, REPEAT(seed),
         "Another number gives another scatter and variation."},
        {"jitter", FIELD_NUMBER, REPEAT(jitter),
         "Moves each copy at random, by up to this in x and y.", .max = 100000},
        {"vary_scale", FIELD_NUMBER, REPEAT(vary_scale),
         "Shrinks each copy at random, by up to this share.", .max = 1},
        {"vary_turn", FIELD_NUMBER, REPEAT(vary_turn),
         "Turns each copy at random, by up to this many degrees either way.", .max = 180},
        {"vary_opacity", FIELD_NUMBER, REPEAT(vary_opacity),
         "Fades each copy at random, by up to this share.", .max = 1},
        {"fills", FIELD_CUSTOM, REPEAT(fills), "Fills that the copies take in turn.",
         .shape = FIELD_LIST, .most = 64, .custom = &art_ink_type, .record = &art_paint_record},
        {0}},
    .finish = finish_repeat};

static bool read_repeat(Reader *reader, const Node *node, void *out)
{
    const ArtRepeat *repeat = art_read_apart(reader, node, &art_repeat_record);
    *(const ArtRepeat **)out = repeat;
    return repeat != NULL;
}

const CustomType art_repeat_type = {"art repeat", NULL, sizeof(ArtRepeat *), read_repeat};

int art_copy_count(const ArtItem *item)
{
    return item->repeat ? item->repeat->count * item->repeat->rows : 1;
}

static float path_cost(const Path *path)
{
    int points = 0;
    for (int i = 0; i < path->count; i++) {
        points += path->contours[i].count;
    }
    return POINT_COST * (float)points;
}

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
    if (repeat->arrangement == IN_RING) {
        turn = repeat->sweep * progress(column, repeat->count, fabsf(repeat->sweep) == 360);
        at = vec_add(repeat->centre, vec_turn(vec_sub(at, repeat->centre), turn));
    } else if (repeat->arrangement == ALONG_PATH) {
        const Contour *contour = &repeat->along.contours[0];
        Vec2 direction;
        float distance = repeat->length * progress(column, repeat->count, contour->closed);
        Vec2 point = contour_at(contour, distance, &direction);
        turn = atan2_deg(direction.y, direction.x);
        at = vec_add(point, vec_turn(at, repeat->upright ? 0 : turn));
        copy->cost += POINT_COST * (float)contour->count;
    } else if (repeat->arrangement == SCATTERED) {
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
