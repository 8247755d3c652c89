/* Adds colliders and sensors to the World. Before its arrays are allocated, it only counts them. */
#include "physics/builder.h"

#include "physics/step.h"

/* Sines of angles. A corner gentler than GENTLE_TURN counts as a curve, however it was drawn. */
#define GENTLE_TURN 0.14f
#define STEEPEST_GLIDE 0.4f
#define GLIDE_MARGIN 0.01f

static void add_collider(Builder *builder, Vec2 a, Vec2 b, float radius, float glide)
{
    World *world = builder->world;
    if (world->colliders.items) {
        world->colliders.items[world->colliders.count] = (Collider){
            .from = a,
            .direction = vec_unit(vec_sub(b, a)),
            .length = vec_distance(a, b),
            .radius = radius,
            .glide = glide,
            .element = (int16_t)builder->index,
            .layer = (int16_t)builder->layer,
            .kind = (uint8_t)builder->kind,
        };
    }
    world->colliders.count++;
}

void build_edge(Builder *builder, Vec2 a, Vec2 b, float radius)
{
    add_collider(builder, a, b, radius, 0);
}

/* The sine of the turn at a point of a curve; 0 at an end or a real corner. */
static float curve_turn(const Contour *contour, int point)
{
    if (!contour->closed && (point == 0 || point == contour->count - 1)) {
        return 0;
    }
    Vec2 here = contour->points[point];
    Vec2 before = contour->points[(point + contour->count - 1) % contour->count];
    Vec2 in = vec_unit(vec_sub(here, before));
    Vec2 out = vec_unit(vec_sub(contour_edge_end(contour, point), here));
    float turn = fabsf(vec_cross(in, out));
    bool on_curve = turn < GENTLE_TURN || (contour->smooth && contour->smooth[point]);
    return on_curve && vec_dot(in, out) > 0 ? turn : 0;
}

/* Collider.glide at a point. A ball that follows the inside of a curve meets each facet at the
   angle between facets, or at a greater one if a stride takes it past several. */
static float point_glide(const Contour *contour, int point, float ball_radius)
{
    float turn = curve_turn(contour, point);
    if (turn == 0) {
        return 0;
    }
    /* Where a curve joins a straight it turns by only half of what it does between its facets. */
    int previous = (point + contour->count - 1) % contour->count;
    turn = maxf(turn, maxf(curve_turn(contour, previous),
                           curve_turn(contour, (point + 1) % contour->count)));
    Vec2 here = contour->points[point];
    Vec2 before = contour->points[previous];
    float facet =
        minf(vec_distance(before, here), vec_distance(here, contour_edge_end(contour, point)));
    float stride = LONGEST_STRIDE * ball_radius;
    float followed = maxf(facet - ball_radius * turn, stride / 4);
    return minf(turn * (1 + stride / followed) + GLIDE_MARGIN, STEEPEST_GLIDE);
}

static void build_contour(Builder *builder, const Contour *contour, float radius)
{
    if (contour->count == 1) {
        build_edge(builder, contour->points[0], contour->points[0], radius);
        return;
    }
    float ball_radius = builder->table->physics->ball.radius;
    for (int edge = 0; edge < contour_edges(contour); edge++) {
        float glide = maxf(point_glide(contour, edge, ball_radius),
                           point_glide(contour, (edge + 1) % contour->count, ball_radius));
        add_collider(builder, contour->points[edge], contour_edge_end(contour, edge), radius,
                     glide);
    }
}

void build_path(Builder *builder, const Path *path, float radius)
{
    for (int i = 0; i < path->count; i++) {
        build_contour(builder, &path->contours[i], radius);
    }
}

static void add_sensor(Builder *builder, Vec2 a, Vec2 b, float radius)
{
    World *world = builder->world;
    if (world->sensors.items) {
        world->sensors.items[world->sensors.count] = (Sensor){
            .a = a,
            .b = b,
            .radius = radius,
            .element = (int16_t)builder->index,
            .layer = (int16_t)builder->layer,
            .part = (uint8_t)builder->part,
        };
    }
    world->sensors.count++;
}

void build_sensor_line(Builder *builder, Vec2 a, Vec2 b) { add_sensor(builder, a, b, 0); }

void build_sensor_across(Builder *builder, Vec2 at, Vec2 forward, float width)
{
    Vec2 right = vec_right(forward);
    add_sensor(builder, vec_along(at, right, -width / 2), vec_along(at, right, width / 2), 0);
}

void build_sensor_disc(Builder *builder, Vec2 at, float radius)
{
    add_sensor(builder, at, at, radius);
}

void build_own_disc(Builder *builder)
{
    build_sensor_disc(builder, builder->element->at, builder->element->radius);
}
