/* Rehearses a suspected fault, and then leaves out every move that it does not need. */
#include "playtest/reproduce.h"

#include <string.h>

#include "playtest/bench.h"
#include "playtest/leak.h"

/* Long enough for a ball to settle, and then for the ball search to come. */
#define WATCH_FRAMES (30 * FRAMES_PER_SECOND)
/* Long enough for a diverter or a post to finish moving. */
#define STROKE_FRAMES 10
#define SHRINKING_TRIES 300

typedef struct Attempt {
    const OutlaneStudy *study;
    const Ball *ball;
    Finding expected, seen;
} Attempt;

static bool has_event(const Events *events, EventType type, int ball)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type == type && events->items[i].ball == ball) {
            return true;
        }
    }
    return false;
}

/* Follows the placed ball. Returns false if it drains, is locked or goes back to the plunger. */
static bool watch(Rehearsal *rehearsal, int slot, OutlaneMishap expected, Finding *seen)
{
    const Table *table = rehearsal->study->table;
    const PhysicsState *physics = &rehearsal->machine.physics;
    const Ball *ball = &physics->balls[slot];
    Trail trail = {0};
    for (int frame = 0; frame < (expected == OUTLANE_LOOP ? LOOP_FRAMES : WATCH_FRAMES); frame++) {
        *seen = (Finding){OUTLANE_LOOP, ball->at, ball->layer};
        bool held = ball->status != BALL_FREE;
        trail_add(&trail, ball->at);
        rehearsal_step(rehearsal);
        if (has_event(&rehearsal->events, EVENT_LOST, slot)) {
            seen->mishap = OUTLANE_LEAK;
            seen->has_hole = trail_find_hole(&trail, table, &seen->at);
            return true;
        }
        if (has_event(&rehearsal->events, EVENT_BALL_SEARCH, slot)) {
            seen->mishap = expected == OUTLANE_TRAP && !held ? OUTLANE_TRAP : OUTLANE_SEARCH;
            seen->at = held ? seen->at : ball->at;
            return true;
        }
        if (ball->status == BALL_IN_TROUGH || ball->status == BALL_LOCKED ||
            physics_ball_at_plunger(physics, table, slot)) {
            return false;
        }
    }
    return expected == OUTLANE_LOOP;
}

static bool succeeds(Attempt *attempt, const Moves *moves, char *script)
{
    Rehearsal rehearsal;
    const Finding *expected = &attempt->expected;
    const Finding *seen = &attempt->seen;
    if (!rehearsal_begin(&rehearsal, attempt->study, moves->items, moves->count, script)) {
        return false;
    }
    int slot = rehearsal_place(&rehearsal, attempt->ball);
    if (slot == NONE || !watch(&rehearsal, slot, expected->mishap, &attempt->seen)) {
        return false;
    }
    rehearsal_end(&rehearsal);
    if (expected->mishap == OUTLANE_LOOP) {
        /* A loop has no one place, and the ball search takes a small one for a stuck ball. */
        return seen->mishap != OUTLANE_LEAK;
    }
    return seen->mishap == expected->mishap && seen->has_hole == expected->has_hole &&
           is_same_place(attempt->study, seen->mishap, seen->at, expected->at);
}

/* Tries leaving out runs of moves, halving their length each time round. */
static void shrink(Attempt *attempt, Moves *moves)
{
    int tries = SHRINKING_TRIES;
    for (int run = moves->count; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
        for (int end = moves->count; end > 0 && tries > 0; end -= run, tries--) {
            int first = maxi(end - run, 0);
            Moves fewer = *moves;
            fewer.count -= end - first;
            memcpy(&fewer.items[first], &moves->items[end],
                   (size_t)(moves->count - end) * sizeof(Move));
            if (succeeds(attempt, &fewer, NULL)) {
                *moves = fewer;
            }
        }
    }
}

/* The route, then what earlier drops did: the targets that they knocked down, and the time in which
   the movers moved. */
static void plan_moves(const Table *table, Route route, const PhysicsState *moment, int frames,
                       Moves *moves)
{
    moves->count = 0;
    for (int i = 0; i < route.count; i++) {
        moves->items[moves->count++] = route.moves[i];
    }
    int cycle = movers_cycle(table, moment);
    int delay = cycle > 0 ? frames % cycle : 0;
    delay += delay < STROKE_FRAMES ? maxi(cycle, STROKE_FRAMES) : 0;
    moves->items[moves->count++] = (Move){MOVE_WAIT, 0, (int16_t)mini(delay, INT16_MAX)};
    for (int slot = 0; slot < table->devices.count && moves->count < MAX_MOVES; slot++) {
        int index = table->devices.items[slot];
        if (table->elements.items[index].type == ELEMENT_DROP_TARGET &&
            !moment->devices[slot].active) {
            moves->items[moves->count++] = (Move){MOVE_TRIP, EVENT_HIT, (int16_t)index};
        }
    }
}

bool reproduce(OutlaneStudy *study, const Setting *setting, const PhysicsState *moment, int ball,
               int frames, Finding finding, OutlaneIncidents *incidents)
{
    Attempt attempt = {study, &moment->balls[ball], finding};
    for (int i = 0; i < setting->route_count; i++) {
        Moves moves;
        plan_moves(study->table, setting->routes[i], moment, frames, &moves);
        if (!succeeds(&attempt, &moves, NULL)) {
            continue;
        }
        shrink(&attempt, &moves);
        study->script = study->script ? study->script : playtest_take(study, SCRIPT_SIZE, 1);
        if (study->script && succeeds(&attempt, &moves, study->script)) {
            Finding seen = attempt.seen;
            OutlaneIncident incident = {seen.mishap, point_of(seen.at), .script = study->script};
            incident_add(study, incidents, incident, seen.layer);
        }
        return true;
    }
    return false;
}
