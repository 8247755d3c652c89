/* What variables, shots, counters, sets, sequences and awards do. */
#include "game/rules/run.h"

#include <string.h>

void object_reset(GameState *game, const RuleObject *object)
{
    if (object->size > 0) {
        int64_t *cells = object_cells(game, object);
        memset(cells, 0, (size_t)object->size * sizeof *cells);
        cells[CELL_VALUE] = object->start;
    }
}

void object_assign(GameState *game, const RuleObject *object, int64_t value)
{
    if (object->most > 0) {
        value = clamp_wide(value, 0, object->most);
    } else if (object->states.count > 0) {
        value = clamp_wide(value, 0, object->states.count - 1);
    }
    object_cells(game, object)[CELL_VALUE] = value;
}

static uint32_t all_members(const RuleObject *set)
{
    return UINT32_MAX >> (32 - set->member_count);
}

uint32_t set_members(const GameState *game, const RuleObject *set)
{
    return (uint32_t)object_reading(game, set)[CELL_VALUE] & all_members(set);
}

int sequence_step(const GameState *game, const RuleObject *sequence)
{
    const int64_t *cells = object_reading(game, sequence);
    int step = clamp_to_int(cells[CELL_STEP], 0, sequence->member_count);
    uint32_t age = game->clock - (uint32_t)cells[CELL_STEP_AT];
    bool lapsed = sequence->steps > 0 && age > (uint32_t)sequence->steps;
    return lapsed && step < sequence->member_count ? 0 : step;
}

bool progress_wants(const GameState *game, const RuleObject *object, int member)
{
    return object->kind == OBJECT_COUNTER ||
           (object->kind == OBJECT_SET ? !(set_members(game, object) >> member & 1)
                                       : sequence_step(game, object) == member);
}

static void finish_step(Run *run, int index, bool done)
{
    const RuleObject *object = run->rules->objects.items[index];
    run_raise(run, object_signal(index, ON_STEP));
    if (done) {
        run_raise(run, object_signal(index, object->kind == OBJECT_SHOT ? ON_MADE : ON_DONE));
    }
    if (done && (object->repeat || object->kind == OBJECT_SHOT)) {
        progress_cancel(run->game, object);
    }
}

void progress_cancel(GameState *game, const RuleObject *object)
{
    bool in_order = object->kind == OBJECT_SEQUENCE || object->kind == OBJECT_SHOT;
    object_cells(game, object)[in_order ? CELL_STEP : CELL_VALUE] = 0;
}

void progress_take(Run *run, int object, int member)
{
    const RuleObject *target = run->rules->objects.items[object];
    int64_t *cells = object_cells(run->game, target);
    if (target->kind == OBJECT_COUNTER) {
        int64_t goal = evaluate_or(&run->context, target->value, 1);
        if (target->repeat || *cells < goal) {
            *cells = saturating_add(*cells, 1);
            finish_step(run, object, *cells >= goal);
        }
    } else if (target->kind == OBJECT_SET) {
        *cells = set_members(run->game, target) | 1U << member;
        finish_step(run, object, *cells == all_members(target));
    } else if (sequence_step(run->game, target) < target->member_count) {
        cells[CELL_STEP] = member + 1;
        cells[CELL_STEP_AT] = run->game->clock;
        finish_step(run, object, member + 1 == target->member_count);
    }
}

static void shot_advance(Run *run, int index)
{
    const RuleObject *shot = run->rules->objects.items[index];
    int64_t *state = object_cells(run->game, shot);
    if (shot->states.count == 0) {
        *state = saturating_add(*state, 1);
    } else if (*state < shot->states.count - 1 && ++*state == shot->states.count - 1) {
        run_raise(run, object_signal(index, ON_DONE));
    }
}

void shot_made(Run *run, int shot)
{
    run->game->shots_made |= (uint64_t)1 << shot;
    if (run->rules->shots.items[shot].object != NONE) {
        shot_advance(run, run->rules->shots.items[shot].object);
    }
}

void progress_advance(Run *run, int object)
{
    const RuleObject *target = run->rules->objects.items[object];
    if (target->kind == OBJECT_SHOT) {
        shot_advance(run, object);
        return;
    }
    for (int member = 0; member < maxi(target->member_count, 1); member++) {
        if (progress_wants(run->game, target, member)) {
            progress_take(run, object, member);
            return;
        }
    }
}

static void rotate_set(GameState *game, const RuleObject *set, bool leftward)
{
    uint32_t members = set_members(game, set);
    int last = set->member_count - 1;
    uint32_t turned = leftward ? members >> 1 | members << last : members << 1 | members >> last;
    *object_cells(game, set) = turned & all_members(set);
}

void progress_rotate(Run *run, Indices objects, bool leftward)
{
    int64_t *cells = run->game->rules.cells;
    int first = NONE;
    for (int i = 0; i < objects.count; i++) {
        const RuleObject *object =
            run->rules->objects.items[objects.items[leftward ? objects.count - 1 - i : i]];
        int cell = object_cell(run->game, object);
        if (object->kind == OBJECT_SET) {
            rotate_set(run->game, object, leftward);
        } else if (first == NONE) {
            first = cell;
        } else {
            /* The first shot carries each state on to the next, and keeps the last one's. */
            int64_t carried = cells[first];
            cells[first] = cells[cell];
            cells[cell] = carried;
        }
    }
}

static int choice_by_weight(Run *run, const RuleObject *award, uint32_t open)
{
    int total = 0;
    for (int i = 0; i < award->choices.count; i++) {
        total += (open >> i & 1) ? award->choices.items[i].weight : 0;
    }
    int drawn = random_below(&run->game->random, total);
    int chosen = -1;
    while (drawn >= 0) {
        chosen++;
        drawn -= (open >> chosen & 1) ? award->choices.items[chosen].weight : 0;
    }
    return chosen;
}

const Choice *award_draw(Run *run, const RuleObject *award)
{
    int64_t *cells = object_cells(run->game, award);
    uint32_t possible = 0;
    for (int i = 0; i < award->choices.count; i++) {
        possible |= (uint32_t)holds(&run->context, award->choices.items[i].condition) << i;
    }
    if (!possible) {
        return NULL;
    }
    uint32_t used = (uint32_t)cells[CELL_VALUE];
    uint32_t open = possible & ~used;
    if (!open) {
        /* Every choice has been used, so a new round begins. It avoids repeating the last one
         * drawn. */
        used &= ~possible;
        open = possible & ~(uint32_t)cells[CELL_LAST_DRAWN];
    }
    int chosen = choice_by_weight(run, award, open ? open : possible);
    cells[CELL_LAST_DRAWN] = 1U << chosen;
    cells[CELL_VALUE] = used | 1U << chosen;
    return &award->choices.items[chosen];
}
