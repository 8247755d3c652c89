/* Follows a plunged ball until it leaves the shooter lane or rolls back.
 *
 * A table does not say where its lane ends, and a lane may curve. So the ball has left once it has
 * done something that a ball in the lane cannot do.
 */
#include "game/plunge.h"

#include "base/maths.h"
#include "physics/world.h"

/* In ball radii from the plunger's line: what is within the first is in the lane, and what is
   beyond the second is clear of its walls. */
#define IN_LANE 1.5f
#define CLEAR_OF_LANE 4.0f

static const Element *served_plunger(const Table *table)
{
    return &table->elements.items[table->world->plunger];
}

static float distance_from_lane(const Table *table, Vec2 at)
{
    const Element *plunger = served_plunger(table);
    return fabsf(vec_cross(heading_vector(plunger->heading), vec_sub(at, plunger->at)));
}

/* True for a one-way gate, and for any scoring switch that a ball in the lane does not roll over.
 */
static bool shows_ball_is_out(const Run *run, const Event *event)
{
    if ((int)event->type >= ELEMENT_SIGNAL_COUNT || event->subject == NONE) {
        return false;
    }
    const Element *element = &run->table->elements.items[event->subject];
    if (element->type == ELEMENT_GATE) {
        return event->type == EVENT_HIT && run->physics->devices[element->slot].active;
    }
    bool rolled_over = element->type == ELEMENT_ROLLOVER || element->type == ELEMENT_SPINNER;
    bool in_lane =
        distance_from_lane(run->table, element->at) < IN_LANE * physics_ball_radius(run->table);
    return is_scoring_switch(element, event->type) && !(rolled_over && in_lane);
}

/* Whether it is across the middle of the table, or has come half way down beside the lane. */
static bool is_far_from_lane(const Table *table, const Ball *ball)
{
    float aside = distance_from_lane(table, ball->at);
    bool low = ball->at.y > served_plunger(table)->at.y / 2;
    return aside > table->size.x / 2 || (low && aside > CLEAR_OF_LANE * physics_ball_radius(table));
}

/* Returns how many balls are free, and the last of them. */
static int find_free_balls(const PhysicsState *physics, const Ball **last)
{
    int count = 0;
    for (const Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        if (ball->status == BALL_FREE) {
            *last = ball;
            count++;
        }
    }
    return count;
}

/* Notes a new plunge. Returns true if some event shows that a ball is out on the table. */
static bool read_events(Run *run, bool only_ball)
{
    bool out = false;
    for (int i = 0; i < run->events->count; i++) {
        const Event *event = &run->events->items[i];
        if (event->type != EVENT_LAUNCH) {
            out |= shows_ball_is_out(run, event);
        } else if (only_ball && event->subject == run->table->world->plunger) {
            run->game->plunged = true;
            run->game->lane_steps = 0;
        } else {
            out = true;
        }
    }
    return out;
}

PlayTime plunge_step(Run *run, int steps)
{
    GameState *game = run->game;
    const Ball *ball = NULL;
    int free = find_free_balls(run->physics, &ball);
    bool was_plunged = game->plunged;
    bool out = read_events(run, free == 1);
    bool waiting = free == 1 && physics_ball_waiting(run->physics, run->table);
    bool rolling = free > 0 && !waiting && (game->ball_launched || was_plunged);
    PlayTime played = {rolling ? steps : 0, out};
    if (!game->plunged) {
        return played;
    }
    int in_lane = game->lane_steps + played.steps;
    if (out || free != 1 || in_lane > LONGEST_PLUNGE || is_far_from_lane(run->table, ball)) {
        played = (PlayTime){played.steps, true, game->lane_steps};
    } else {
        played.steps = 0;
    }
    game->plunged = !played.left_lane && !waiting;
    game->lane_steps = (uint16_t)(game->plunged ? in_lane : 0);
    return played;
}
