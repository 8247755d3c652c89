/* Times each ball of a game, and records where it drained and what it last hit. */
#include "playtest/drains.h"

#include <stdlib.h>

#include "physics/layers.h"
#include "playtest/feeds.h"
#include "table/rooms.h"

/* In ball radii a second: a lighter touch only guides the ball. */
#define TURNING_IMPACT 15.0f
/* In bat lengths from a pair of flippers. Walls and posts this near are not blamed for a drain. */
#define LOWER_PLAYFIELD 3.6f

void samples_add(OutlaneStudy *study, Samples *samples, double value)
{
    double *items = playtest_grow(study, samples->items, samples->count, sizeof *items);
    if (items) {
        items[samples->count++] = value;
        samples->items = items;
    }
}

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double samples_percentile(Samples sorted, int percent)
{
    int position = (sorted.count - 1) * percent;
    double below = sorted.items[position / 100];
    double above = sorted.items[(position + 99) / 100];
    return below + (above - below) * (position % 100) / 100;
}

OutlaneSpread samples_spread(Samples samples)
{
    if (samples.count == 0) {
        return (OutlaneSpread){0};
    }
    qsort(samples.items, (size_t)samples.count, sizeof *samples.items, by_value);
    double sum = 0;
    for (int i = 0; i < samples.count; i++) {
        sum += samples.items[i];
    }
    return (OutlaneSpread){samples_percentile(samples, 0),   samples_percentile(samples, 10),
                           samples_percentile(samples, 50),  samples_percentile(samples, 90),
                           samples_percentile(samples, 100), sum / samples.count};
}

void drains_reset(DrainWatch *watch)
{
    *watch = (DrainWatch){0};
    for (int i = 0; i < MAX_BALLS; i++) {
        watch->histories[i].sent_by = NONE;
    }
}

static int nearest_bat(const Bats *bats, int level, int side, Vec2 p)
{
    int nearest = NONE;
    for (int i = 0; i < bats->count; i++) {
        if (bats->items[i].side == side && bats->items[i].level == level &&
            (nearest == NONE ||
             vec_distance(bats->items[i].pivot, p) < vec_distance(bats->items[nearest].pivot, p))) {
            nearest = i;
        }
    }
    return nearest;
}

/* Whether a ball that drains there has passed its level's flippers: all of them, or a pair just
 * above. */
static bool is_below_flippers(const Bats *bats, int level, Vec2 p)
{
    bool below_all = bats->count > 0;
    for (const Bat *bat = bats->items; bat < bats->items + bats->count; bat++) {
        if (bat->level != level) {
            continue;
        }
        float below = (p.y - bat->pivot.y) / bat->length;
        if (below >= 0 && below < LOWER_PLAYFIELD && bat_is_paired(bats, bat)) {
            return true;
        }
        below_all &= below >= 0;
    }
    return below_all;
}

/* NULL if the ball did not come down past the flippers. */
static const char *lane_of(const Table *table, const Bats *bats, const BallHistory *history)
{
    int level = maxi(level_at(table, history->last_at), 0);
    int left = nearest_bat(bats, level, SIDE_LEFT, history->last_at);
    int right = nearest_bat(bats, level, SIDE_RIGHT, history->last_at);
    bool passed_left = left != NONE && history->crossed[left];
    bool passed_right = right != NONE && history->crossed[right];
    if (!is_below_flippers(bats, level, history->last_at) || !(passed_left || passed_right)) {
        return NULL;
    }
    if (passed_left && history->crossed_x[left] < bats->items[left].pivot.x) {
        return "left outlane";
    }
    if (passed_right && history->crossed_x[right] > bats->items[right].pivot.x) {
        return "right outlane";
    }
    return "middle";
}

static void note_drain(OutlaneStudy *study, const BallHistory *history, int drain,
                       OutlaneGamesReport *report)
{
    char drain_label[LABEL_SIZE];
    const char *route = lane_of(study->table, &study->bats, history);
    route = route ? route : element_label(drain_label, study->table, drain);
    tally_add(study, &report->routes, route, 1);
    char label[LABEL_SIZE] = "nothing";
    if (history->sent_by != NONE) {
        element_label(label, study->table, history->sent_by);
    }
    char cause[3 * LABEL_SIZE];
    text_format(cause, sizeof cause, "%s, from %s", route, label);
    tally_add(study, &report->causes, cause, 1);
}

static void note_taken(OutlaneStudy *study, int hole, OutlaneGamesReport *report)
{
    char label[LABEL_SIZE] = "ended by a rule";
    if (hole != NONE) {
        element_label(label, study->table, hole);
    }
    tally_add(study, &report->routes, label, 1);
    tally_add(study, &report->causes, label, 1);
}

/* A ball may roll over a lowered flipper too gently to raise an impact. */
static bool rolls_on_a_bat(const Bats *bats, const Ball *ball)
{
    for (int i = 0; i < bats->count; i++) {
        const Bat *bat = &bats->items[i];
        float along = bat_along(bat, ball->at);
        float height = vec_dot(vec_sub(ball->at, bat->pivot), bat->face);
        if (ball->layer == bat->layer && along > 0 && along < 1 && height > 0 &&
            height < bat->clearance) {
            return true;
        }
    }
    return false;
}

static void follow_ball(BallHistory *history, const Bats *bats, Vec2 at)
{
    for (int i = 0; i < bats->count; i++) {
        const Bat *bat = &bats->items[i];
        if (at.y < bat->pivot.y) {
            history->crossed[i] = false;
        } else if (history->last_at.y < bat->pivot.y) {
            history->crossed[i] = true;
            history->crossed_x[i] = at.x;
        }
    }
    history->last_at = at;
}

static bool is_in_lower_playfield(const Bats *bats, Vec2 p)
{
    for (int i = 0; i < bats->count; i++) {
        const Bat *bat = &bats->items[i];
        float above = (bat->pivot.y - p.y) / bat->length;
        if (bat->level == 0 && fabsf(above) < LOWER_PLAYFIELD && bat_is_paired(bats, bat)) {
            return true;
        }
    }
    return false;
}

static void note_contact(DrainWatch *watch, const OutlaneStudy *study, const Event *event)
{
    int type = study->table->elements.items[event->subject].type;
    watch->touching |= type == ELEMENT_FLIPPER;
    watch->touched |= watch->touching;
    bool light = event->type == EVENT_IMPACT &&
                 event->strength < TURNING_IMPACT * physics_ball_radius(study->table);
    bool passive = type == ELEMENT_WALL || type == ELEMENT_POST;
    if (!light && !(passive && is_in_lower_playfield(&study->bats, event->at))) {
        watch->histories[event->ball].sent_by = event->subject;
    }
}

/* Whether the element has set the ball's course. A ball that only rolls over a switch keeps its
   own. */
static bool may_turn_ball(const Table *table, const Event *event)
{
    const Element *element = &table->elements.items[event->subject];
    bool lets_go = element_traits(element)->holds_balls || element_is_layer(element);
    return event->type == EVENT_IMPACT || event->type == EVENT_EJECT ||
           event->type == EVENT_LAUNCH || (lets_go && event->type <= EVENT_ROLLBACK);
}

/* Whether any ball is live: not waiting at the plunger, and not cradled. */
static bool is_live(const PhysicsState *physics, const Table *table, int on_table)
{
    int idle = physics_ball_waiting(physics, table);
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        idle +=
            physics->balls[slot].status == BALL_FREE && physics_ball_cradled(physics, table, slot);
    }
    return on_table > idle;
}

/* Called once a second. Every level is listed, in the table's order, even if no ball gets there. */
static void tally_levels(OutlaneStudy *study, const PhysicsState *physics,
                         OutlaneGamesReport *report)
{
    const Table *table = study->table;
    for (int level = 0; level < table->levels.count; level++) {
        int balls = 0;
        for (const Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
            balls += ball->status == BALL_FREE && level_at(table, ball->at) == level;
        }
        tally_add(study, &report->levels, table->levels.items[level].name, balls);
    }
}

static void end_ball(DrainWatch *watch, OutlaneStudy *study, OutlaneGamesReport *report,
                     Samples *ball_seconds)
{
    samples_add(study, ball_seconds, (double)watch->frames / FRAMES_PER_SECOND);
    report->balls++;
    report->untouched += !watch->touched;
    drains_reset(watch);
}

void drains_watch(DrainWatch *watch, OutlaneStudy *study, const Machine *machine,
                  const Events *events, OutlaneGamesReport *report, Samples *ball_seconds)
{
    watch->touching = false;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type == EVENT_BALL_TAKEN && --watch->on_table == 0) {
            note_taken(study, event->subject, report);
            end_ball(watch, study, report, ball_seconds);
        }
        if (event->type > EVENT_LOST || event->ball == NONE || event->subject == NONE) {
            continue;
        }
        BallHistory *history = &watch->histories[event->ball];
        if (event->type == EVENT_SERVE) {
            *history = (BallHistory){.last_at = event->at, .sent_by = NONE};
        } else if (may_turn_ball(study->table, event)) {
            note_contact(watch, study, event);
        }
        /* Saved or not, the last ball's drain ends its time. */
        if (event->type == EVENT_DRAIN && --watch->on_table == 0) {
            follow_ball(history, &study->bats, event->at);
            note_drain(study, history, event->subject, report);
            end_ball(watch, study, report, ball_seconds);
        }
    }
    watch->on_table = 0;
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        const Ball *ball = &machine->physics.balls[slot];
        if (ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED) {
            watch->on_table++;
            watch->touching |= rolls_on_a_bat(&study->bats, ball);
            watch->touched |= watch->touching;
            follow_ball(&watch->histories[slot], &study->bats, ball->at);
        }
    }
    bool live = machine->game.phase == GAME_BALL && !machine->game.plunged &&
                !game_awaits_buttons(&machine->game, study->table, &machine->physics) &&
                is_live(&machine->physics, study->table, watch->on_table);
    watch->frames += live;
    if (live && watch->frames % FRAMES_PER_SECOND == 0 && study->table->levels.count > 1) {
        tally_levels(study, &machine->physics, report);
    }
}
