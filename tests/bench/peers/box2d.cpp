/* Box2D with its default settings and recommended iterations, for the step benchmark. */
#include <box2d/box2d.h>

#include "peer.h"

namespace
{

/* Box2D is tuned for things of 0.1 to 10 units. */
const float scale = 0.02f;

struct World {
    b2World world{b2Vec2(0, PEER_GRAVITY *scale)};
    b2Body *ground = nullptr;
    b2Body *balls[PEER_MAX_BALLS] = {};
};

b2Vec2 scaled(PeerPoint p) { return b2Vec2(p.x * scale, p.y * scale); }

void attach(b2Body *body, const b2Shape &shape)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = PEER_BOUNCE;
    body->CreateFixture(&fixture);
}

void *create(int balls)
{
    World *made = new World;
    b2BodyDef body;
    made->ground = made->world.CreateBody(&body);
    body.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = PEER_BALL_RADIUS * scale;
    for (int i = 0; i < balls; i++) {
        made->balls[i] = made->world.CreateBody(&body);
        attach(made->balls[i], circle);
    }
    return made;
}

void add_wall(void *world, PeerPoint a, PeerPoint b, float radius)
{
    b2CircleShape post;
    post.m_p = scaled(a);
    post.m_radius = radius * scale;
    b2EdgeShape edge;
    edge.SetTwoSided(scaled(a), scaled(b));
    bool is_post = a.x == b.x && a.y == b.y;
    attach(static_cast<World *>(world)->ground, is_post ? static_cast<b2Shape &>(post) : edge);
}

void throw_ball(void *world, int ball, PeerPoint at, PeerPoint velocity)
{
    b2Body *body = static_cast<World *>(world)->balls[ball];
    body->SetTransform(scaled(at), 0);
    body->SetLinearVelocity(scaled(velocity));
}

void step(void *world, int steps)
{
    for (int i = 0; i < steps; i++) {
        static_cast<World *>(world)->world.Step(PEER_STEP, 8, 3);
    }
}

PeerPoint ball_at(void *world, int ball)
{
    b2Vec2 at = static_cast<World *>(world)->balls[ball]->GetPosition();
    return PeerPoint{at.x / scale, at.y / scale};
}

void destroy(void *world) { delete static_cast<World *>(world); }

} // namespace

const Peer box2d_peer = {"Box2D", create, add_wall, throw_ball, step, ball_at, destroy};
