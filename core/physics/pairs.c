/* Collides balls with each other. They have equal masses and, being polished steel, no friction. */
#include "physics/pairs.h"

#include <string.h>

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

static void collide(const Step *step, Ball *a, Ball *b, Vec2 *shove_a, Vec2 *shove_b)
{
    const BallSpec *spec = &step->spec->ball;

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

void neighbours_find(const Step *step, Neighbours *neighbours, Ball *const *balls, int count)
{
    /* Two radii, plus half a radius for push-outs, which move a ball without giving it speed. */
    float touching = 2.5f * step->spec->ball.radius;
    neighbours->count = 0;
    for (int i = 0; i < count; i++) {
        neighbours->speeds[i] = vec_length(balls[i]->velocity) + NEIGHBOUR_MARGIN;
        for (int j = 0; j < i; j++) {
            Vec2 apart = vec_sub(balls[i]->at, balls[j]->at);
            float reach =
                touching + (neighbours->speeds[i] + neighbours->speeds[j]) / FRAMES_PER_SECOND;
            uint8_t *pair = neighbours->pairs[neighbours->count];
            pair[0] = (uint8_t)i;
            pair[1] = (uint8_t)j;
            neighbours->count += vec_dot(apart, apart) < reach * reach;
        }
    }
}

unsigned neighbours_collide(const Step *step, const Neighbours *neighbours, Ball *const *balls,
                            Vec2 shoves[MAX_BALLS])
{
    float radius = step->spec->ball.radius;
    unsigned met = 0;
    for (int i = 0; i < neighbours->count; i++) {
        const uint8_t *pair = neighbours->pairs[i];
        Ball *a = balls[pair[0]];
        Ball *b = balls[pair[1]];
        Vec2 apart = vec_sub(a->at, b->at);
        if (vec_dot(apart, apart) >= 4 * radius * radius ||
            fabsf(a->height - b->height) >= radius || !ball_is_solid(a) || !ball_is_solid(b)) {
            continue;
        }
        if (!met) {
            memset(shoves, 0, MAX_BALLS * sizeof *shoves);
        }
        met |= 1U << pair[0] | 1U << pair[1];
        collide(step, a, b, &shoves[pair[0]], &shoves[pair[1]]);
    }
    return met;
}
