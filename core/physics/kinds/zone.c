/* Zones: unseen areas that know which balls are in them. A device's timer has a bit for each. */
#include "physics/kinds/common.h"

#define MAX_ZONES 64
#define MAX_ZONE_POINTS 256
/* A ball this near the outline stays as it was, so that rounding cannot make it come and go. */
#define ON_EDGE 0.02f

static bool finish_zone(Reader *reader, const Node *node, void *out)
{
    const Path *path = &((const Element *)out)->path;
    bool closed = true;
    for (int i = 0; i < path->count; i++) {
        closed = closed && path->contours[i].closed;
    }
    if (!closed || path_point_count(path) > MAX_ZONE_POINTS) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected an outline that is closed with Z, of at most %d points",
                            MAX_ZONE_POINTS);
    }
    return finish_outlined_part(reader, node, out);
}

/* Each edge is turned so that a ball crosses it forward into the zone. */
static void build_zone(Builder *builder)
{
    const Path *path = &builder->element->path;
    for (const Contour *contour = path->contours; contour < path->contours + path->count;
         contour++) {
        for (int edge = 0; edge < contour_edges(contour); edge++) {
            Vec2 a = contour->points[edge];
            Vec2 b = contour_edge_end(contour, edge);
            Vec2 left =
                vec_along(vec_lerp(a, b, 0.5f), vec_right(vec_unit(vec_sub(a, b))), ON_EDGE);
            bool inward = path_contains(path, left);
            build_sensor_line(builder, inward ? a : b, inward ? b : a);
        }
    }
}

static bool was_in(const Step *step, int element, const Ball *ball)
{
    return step_device(step, element)->timer >> (ball - step->physics->balls) & 1;
}

static void cross(const Step *step, int element, const Ball *ball)
{
    EventType type = was_in(step, element, ball) ? EVENT_LEAVE : EVENT_ENTER;
    step_device(step, element)->timer ^= (uint16_t)BIT(ball - step->physics->balls);
    step_trip(step, type, element, ball, vec_length(ball->velocity));
}

static void update(const Step *step, int element, const Ball *ball)
{
    const Element *zone = step_element(step, element);
    bool present = ball_is_solid(ball) && ball->layer == zone->layer;
    bool inside =
        present && box_holds(zone->path.bounds, ball->at) && path_contains(&zone->path, ball->at);
    if (inside != was_in(step, element, ball) &&
        (!present || path_distance(&zone->path, ball->at) > ON_EDGE)) {
        cross(step, element, ball);
    }
}

/* A ball that has cut a corner enters and leaves at once. */
static void cross_edge(const Step *step, Ball *ball, Passage passage)
{
    int element = passage.sensor->element;
    if (passage.forward && !was_in(step, element, ball)) {
        cross(step, element, ball);
    }
    update(step, element, ball);
}

/* For balls that crossed no edge: they fell in, drained, or were carried in or out. */
static void tick_zone(const Step *step, int element)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        update(step, element, &step->physics->balls[i]);
    }
}

static const Field zone_fields[] = {
    PATH_FIELD("Its outline. A ball is in it while the ball's centre is."),
    {NULL},
};

const Record zone_record = {"zone", "An unseen area that reports balls as they come and go.",
                            sizeof(Element), zone_fields, .finish = finish_zone};

const Kind zone_kind = {
    .events = BIT(EVENT_ENTER) | BIT(EVENT_LEAVE),
    .most = MAX_ZONES,
    .build = build_zone,
    .tick = tick_zone,
    .sensed = cross_edge,
};
