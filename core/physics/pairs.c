/* Ball on ball: equal masses, polished steel and so no friction. */
#include "physics/pairs.h"

#include "physics/contact.h"

/* The share of a push that ball a takes. */
static float share_of(const Step *step, const Ball *a, const Ball *b, float approach)
{
    if (a->status != b->status) {
        return a->status == BALL_FREE ? 1 : 0;
    }
    if (approach < LEANING * step->spec->ball.rest_speed && (a->resting || b->resting)) {
        bool a_yields = a->resting == b->resting ? a->at.y < b->at.y : b->resting;
        return a_yields ? 1 : 0;
    }
    return 0.5f;
}

void pair_collide(const Step *step, Ball *a, Ball *b, Vec2 *shove_a, Vec2 *shove_b)
{
    const BallSpec *spec = &step->spec->ball;
    if (fabsf(a->height - b->height) >= spec->radius) {
        return;
    }
    Contact contact = contact_at_offset(vec_sub(a->at, b->at), 2 * spec->radius);
    float approach = vec_dot(vec_sub(b->velocity, a->velocity), contact.normal);
    float share = share_of(step, a, b, approach);
    *shove_a = vec_along(*shove_a, contact.normal, contact.depth * share);
    *shove_b = vec_along(*shove_b, contact.normal, contact.depth * (share - 1));
    if (approach <= 0) {
        return;
    }
    bool leans = approach < LEANING * spec->rest_speed;
    float change = (leans ? 1 : 1 + spec->bounce) * approach;
    a->velocity = vec_along(a->velocity, contact.normal, change * share);
    b->velocity = vec_along(b->velocity, contact.normal, change * (share - 1));
    if (!leans) {
        step_report(step, EVENT_IMPACT, NONE, a, approach);
    }
}
