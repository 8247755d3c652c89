/* Chipmunk with its default settings, for the step benchmark. */
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "peer.h"

#define MAX_SHAPES 1024

typedef struct Space {
    cpSpace *space;
    cpBody *balls[PEER_MAX_BALLS];
    cpShape *shapes[MAX_SHAPES];
    int ball_count, shape_count;
} Space;

static cpVect vect(PeerPoint p) { return cpv((cpFloat)p.x, (cpFloat)p.y); }

/* Chipmunk multiplies the elasticities of the two shapes that meet. */
static void add_shape(Space *world, cpShape *shape, float bounce)
{
    if (world->shape_count == MAX_SHAPES) {
        abort();
    }
    cpShapeSetElasticity(shape, (cpFloat)bounce);
    world->shapes[world->shape_count++] = cpSpaceAddShape(world->space, shape);
}

static void *create(int balls)
{
    Space *world = calloc(1, sizeof *world);
    if (!world) {
        abort();
    }
    cpFloat radius = (cpFloat)PEER_BALL_RADIUS;
    world->space = cpSpaceNew();
    world->ball_count = balls;
    cpSpaceSetGravity(world->space, cpv(0, (cpFloat)PEER_GRAVITY));
    for (int i = 0; i < balls; i++) {
        cpBody *body = cpBodyNew(1, cpMomentForCircle(1, 0, radius, cpvzero));
        world->balls[i] = cpSpaceAddBody(world->space, body);
        add_shape(world, cpCircleShapeNew(body, radius, cpvzero), 1);
    }
    return world;
}

static void add_wall(void *opaque, PeerPoint a, PeerPoint b, float radius)
{
    Space *world = opaque;
    cpBody *ground = cpSpaceGetStaticBody(world->space);
    add_shape(world,
              cpveql(vect(a), vect(b))
                  ? cpCircleShapeNew(ground, (cpFloat)radius, vect(a))
                  : cpSegmentShapeNew(ground, vect(a), vect(b), (cpFloat)radius),
              PEER_BOUNCE);
}

static void throw_ball(void *opaque, int ball, PeerPoint at, PeerPoint velocity)
{
    Space *world = opaque;
    cpBodySetPosition(world->balls[ball], vect(at));
    cpBodySetVelocity(world->balls[ball], vect(velocity));
}

static void step(void *opaque, int steps)
{
    for (int i = 0; i < steps; i++) {
        cpSpaceStep(((Space *)opaque)->space, (cpFloat)PEER_STEP);
    }
}

static PeerPoint ball_at(void *opaque, int ball)
{
    cpVect at = cpBodyGetPosition(((Space *)opaque)->balls[ball]);
    return (PeerPoint){(float)at.x, (float)at.y};
}

static void destroy(void *opaque)
{
    Space *world = opaque;
    cpSpaceFree(world->space);
    for (int i = 0; i < world->shape_count; i++) {
        cpShapeFree(world->shapes[i]);
    }
    for (int i = 0; i < world->ball_count; i++) {
        cpBodyFree(world->balls[i]);
    }
    free(world);
}

const Peer chipmunk_peer = {"Chipmunk", create, add_wall, throw_ball, step, ball_at, destroy};
