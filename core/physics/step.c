/* Small services for solvers and devices: events, timers, scatter and putting a ball down. */
#include "physics/step.h"

#include "base/maths.h"
#include "physics/layers.h"

/* Steps. A real switch is debounced for about this long. */
#define DEBOUNCE 48

void step_report(const Step *step, EventType type, int element, const Ball *ball, float strength)
{
    Event event = {.type = type, .subject = element, .ball = NONE, .strength = strength};
    if (ball) {
        event.ball = (int)(ball - step->physics->balls);
        event.at = ball->at;
    } else {
        event.at = step_element(step, element)->at;
    }
    events_add(step->events, event);
}

void step_trip(const Step *step, EventType type, int element, const Ball *ball, float strength)
{
    uint32_t clock = step->physics->clock;
    step_device(step, element)->struck_at = clock ? clock : 1;
    step_report(step, type, element, ball, strength);
}

bool step_settled(const Step *step, int element)
{
    uint32_t struck_at = step_device(step, element)->struck_at;
    return struck_at == 0 || step->physics->clock - struck_at >= DEBOUNCE;
}

Vec2 step_aim(const Step *step, Vec2 direction, float scatter)
{
    return vec_turn(direction, random_between(&step->physics->random, -scatter, scatter));
}

bool step_count_down(const Step *step, uint16_t *timer)
{
    if (*timer == 0) {
        return false;
    }
    *timer = (uint16_t)maxi(*timer - step->controls->steps, 0);
    return *timer == 0;
}

void ball_put(const Step *step, Ball *ball, Vec2 at, Vec2 velocity, int layer)
{
    *ball = (Ball){.at = at,
                   .velocity = velocity,
                   .height = ANY_HEIGHT,
                   .status = BALL_FREE,
                   .holder = NONE,
                   .ignored_hole = NONE};
    layer_enter(step->table, ball, layer);
}

void ball_cap_speed(Ball *ball, float cap)
{
    float squared = vec_dot(ball->velocity, ball->velocity);
    if (squared > cap * cap) {
        ball->velocity = vec_scale(ball->velocity, cap / sqrtf(squared));
    }
}
