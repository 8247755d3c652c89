/* Timers and modes. A mode is a timer that has rules, and perhaps no end. */
#include "game/rules/run.h"

#include "game/balls.h"

int clock_left(const GameState *game, const RuleObject *object)
{
    return clamp_to_int(object_reading(game, object)[CELL_LEFT], 0, MAX_STEPS);
}

int clock_elapsed(const GameState *game, const RuleObject *object)
{
    return maxi(object->steps - clock_left(game, object), 0);
}

bool clocks_hold_ball(const GameState *game, const Rules *rules, const Ball *ball)
{
    if (!rules->uses.holds || ball->holder == NONE || !hold_is_on(game, ball->holder)) {
        return false;
    }
    for (int i = 0; i < rules->mode_objects.count; i++) {
        int index = rules->mode_objects.items[i];
        Indices holes = rules->objects.items[index]->holes;
        for (int hole = 0; hole < holes.count; hole++) {
            if (holes.items[hole] == ball->holder && clock_started(game, rules, index)) {
                return true;
            }
        }
    }
    return false;
}

/* What a mode declares follows it directly among the objects. */
static int end_of_mode(const Rules *rules, int mode)
{
    int end = mode + 1;
    while (end < rules->objects.count && rules->objects.items[end]->mode == mode) {
        end++;
    }
    return end;
}

static void start_mode(Run *run, int index)
{
    const RuleObject *mode = run->rules->objects.items[index];
    object_cells(run->game, mode)[CELL_POINTS] = 0;
    earnings_note_mode(&run->game->earnings, run->rules, mode);
    int end = end_of_mode(run->rules, index);
    for (int i = index + 1; i < end; i++) {
        if (run->rules->objects.items[i]->restarts) {
            object_reset(run->game, run->rules->objects.items[i]);
        }
    }
    run->context.work += end - index + run->rules->clocks.count;
    clocks_auto_start(run, index);
    for (int i = 0; i < mode->holes.count && game_is_live(run->game) && !run_overworked(run); i++) {
        hold_begin(run, mode->holes.items[i], MAX_HOLD_SECONDS * STEPS_PER_SECOND);
    }
    if (mode->balls > 0) {
        balls_multiball(run, mode->balls);
    }
    balls_save(run, roundi(mode->ball_save * STEPS_PER_SECOND));
}

void clock_start(Run *run, int object)
{
    const RuleObject *clock = run->rules->objects.items[object];
    int64_t *cells = object_cells(run->game, clock);
    if (clock->balls > 0 && run->game->multiball_grace > 0) {
        /* This is a new multiball, and must not prolong the one that is ending. */
        balls_end_multiball(run);
    }
    if (clock->kind == OBJECT_MODE && *cells != CLOCK_STOPPED) {
        return;
    }
    run->changed = true;
    cells[CELL_VALUE] = CLOCK_RUNNING;
    cells[CELL_LEFT] = clock->steps;
    run_raise(run, object_signal(object, ON_START));
    if (clock->kind == OBJECT_MODE) {
        start_mode(run, object);
    }
}

void clock_stop(Run *run, int object)
{
    if (!clock_started(run->game, run->rules, object)) {
        return;
    }
    run->changed = true;
    *object_cells(run->game, run->rules->objects.items[object]) = CLOCK_STOPPED;
    run_raise(run, object_signal(object, ON_STOP));
    Indices holes = run->rules->objects.items[object]->holes;
    for (int i = 0; i < holes.count && !run_overworked(run); i++) {
        hold_end(run->game, holes.items[i]);
    }
    int end = end_of_mode(run->rules, object);
    run->context.work += end - object;
    for (int i = object + 1; i < end; i++) {
        if (run->rules->objects.items[i]->kind == OBJECT_TIMER) {
            clock_stop(run, i);
        }
    }
}

void clock_pause(Run *run, int object, bool paused)
{
    if (clock_started(run->game, run->rules, object)) {
        *object_cells(run->game, run->rules->objects.items[object]) =
            paused ? CLOCK_PAUSED : CLOCK_RUNNING;
    }
}

void clock_extend(Run *run, int object, int64_t steps)
{
    const RuleObject *clock = run->rules->objects.items[object];
    if (clock->steps > 0 && clock_started(run->game, run->rules, object)) {
        int64_t left = saturating_add(clock_left(run->game, clock), steps);
        object_cells(run->game, clock)[CELL_LEFT] = clamp_wide(left, 0, MAX_STEPS);
    }
}

static void count_down(Run *run, int index, int steps)
{
    const RuleObject *clock = run->rules->objects.items[index];
    int64_t *cells = object_cells(run->game, clock);
    int before = clock_left(run->game, clock);
    int left = before - steps;
    run->doing = clock->place;
    if (left > 0) {
        cells[CELL_LEFT] = left;
        if (whole_seconds(left) != whole_seconds(before)) {
            run->changed = true;
            run_signal(run, object_signal(index, ON_TICK));
        }
        return;
    }
    cells[CELL_LEFT] = clock->repeat ? maxi(1, clock->steps + left) : 0;
    run_raise(run, object_signal(index, ON_TIMEOUT));
    if (!clock->repeat) {
        clock_stop(run, index);
    }
    run_settle(run);
}

void clocks_step(Run *run, int steps, int steps_played)
{
    for (int i = 0; i < run->rules->clocks.count; i++) {
        int index = run->rules->clocks.items[i];
        const RuleObject *clock = run->rules->objects.items[index];
        int passed = clock->pauses ? steps_played : steps;
        if (*object_reading(run->game, clock) == CLOCK_RUNNING && clock->steps > 0 && passed > 0) {
            count_down(run, index, passed);
        }
    }
}

void clocks_auto_start(Run *run, int mode)
{
    for (int i = 0; i < run->rules->clocks.count; i++) {
        int index = run->rules->clocks.items[i];
        const RuleObject *clock = run->rules->objects.items[index];
        if (clock->auto_start && clock->mode == mode &&
            !clock_started(run->game, run->rules, index)) {
            clock_start(run, index);
        }
    }
}

static void stop_clocks(Run *run, bool multiballs_only)
{
    for (int i = 0; i < run->rules->clocks.count; i++) {
        int index = run->rules->clocks.items[i];
        const RuleObject *clock = run->rules->objects.items[index];
        if (clock->balls > 0 || (!multiballs_only && clock->per == PER_BALL)) {
            clock_stop(run, index);
        }
    }
}

void clocks_end_ball(Run *run)
{
    stop_clocks(run, false);
    run_settle(run);
}

void clocks_stop_multiballs(Run *run) { stop_clocks(run, true); }

bool clocks_run_multiball(const Run *run)
{
    for (int i = 0; i < run->rules->mode_objects.count; i++) {
        int index = run->rules->mode_objects.items[i];
        if (run->rules->objects.items[index]->balls > 0 &&
            clock_started(run->game, run->rules, index)) {
            return true;
        }
    }
    return false;
}
