/* Outlines collision shapes, a pixel wide and straight on to the view. */
#include "video/composite/hulls.h"

#include "base/maths.h"
#include "physics/hulls.h"
#include "video/composite/brush.h"

#define CIRCLE_SIDES 24
/* Pixels in a frame, however many shapes a table has. */
#define MOST_STEPS 2000000
#define DASH 3
#define BALL_COLOUR 0xffff
#define RAISED_COLOUR 0xfd20

/* RGB565: green, yellow, magenta and cyan. */
static const uint16_t role_colours[] = {[HULL_FIXED] = 0x47e8,
                                        [HULL_SWITCHED] = 0xffe0,
                                        [HULL_MOVING] = 0xfa9f,
                                        [HULL_SENSOR] = 0x07ff};

typedef struct Tracer {
    const DrawTarget *view;
    const Table *table;
    const Projection *projection;
    int layer; /* that the shape stands on */
    uint16_t colour;
    bool dashed;
    int steps_left;
} Tracer;

static Vec2 pixel_of_point(const Tracer *tracer, Vec2 at)
{
    bool raised = tracer->projection->perspective && tracer->layer != NONE;
    return project(tracer->projection, at,
                   raised ? physics_layer_height(tracer->table, tracer->layer, at) : 0);
}

static void trace_line(Tracer *tracer, Vec2 from, Vec2 to)
{
    const DrawTarget *view = tracer->view;
    Box seen = {{0, 0}, {(float)view->out.width - 0.5f, (float)view->out.height - 0.5f}};
    Vec2 corner = vec((float)view->x, (float)view->y);
    from = pixel_of_point(tracer, from);
    to = pixel_of_point(tracer, to);
    int steps = 1 + (int)minf(vec_distance(from, to), MOST_STEPS);
    for (int step = 0; step < steps && tracer->steps_left > 0; step++) {
        Vec2 at = vec_sub(vec_lerp(from, to, (float)step / (float)steps), corner);
        tracer->steps_left--;
        if (box_holds(seen, at) && !(tracer->dashed && tracer->steps_left / DASH % 2 == 0)) {
            surface_row(view->out, (int)at.y)[(int)at.x] = tracer->colour;
        }
    }
}

static void trace_circle(Tracer *tracer, Vec2 centre, float radius)
{
    Vec2 last = vec_along(centre, heading_vector(0), radius);
    for (int side = 1; side <= CIRCLE_SIDES && radius > 0 && tracer->steps_left > 0; side++) {
        Vec2 next = vec_along(centre, heading_vector(360.0f * (float)side / CIRCLE_SIDES), radius);
        trace_line(tracer, last, next);
        last = next;
    }
}

static void trace_hull(void *context, const Hull *hull)
{
    Tracer *tracer = context;
    bool raised = hull->layer != NONE && hull->role == HULL_FIXED;
    tracer->colour = raised ? RAISED_COLOUR : role_colours[hull->role];
    tracer->dashed = !hull->present;
    tracer->layer = hull->layer;
    Vec2 side = vec_right(vec_unit(vec_sub(hull->b, hull->a)));
    float length = vec_distance(hull->a, hull->b);
    for (int hand = -1; hand <= 1; hand += 2) {
        trace_line(tracer, vec_along(hull->a, side, (float)hand * hull->radius_a),
                   vec_along(hull->b, side, (float)hand * hull->radius_b));
    }
    /* A thick curve has many short pieces, and circles at all their ends would hide it. */
    if (length == 0 || length > 4 * hull->radius_a) {
        trace_circle(tracer, hull->a, hull->radius_a);
        trace_circle(tracer, hull->b, hull->radius_b);
    }
}

void hulls_draw(const DrawTarget *view, const Table *table, const PhysicsState *physics,
                const Projection *projection)
{
    brush_dim(view->out, surface_rect(view->out));
    Tracer tracer = {view, table, projection, .steps_left = MOST_STEPS};
    physics_hulls(table, physics, trace_hull, &tracer);
    tracer.colour = BALL_COLOUR;
    tracer.dashed = false;
    for (int i = 0; i < MAX_BALLS; i++) {
        if (physics->balls[i].status != BALL_IN_TROUGH) {
            tracer.layer = physics->balls[i].layer;
            trace_circle(&tracer, physics->balls[i].at, physics_ball_radius(table));
        }
    }
}
