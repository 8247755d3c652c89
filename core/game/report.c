/* What the game tells the display, the music, automatic players and authors' tools. */
#include "base/text.h"
#include "game/balls.h"
#include "game/bonus.h"

static void report_message(const GameState *game, const Table *table, DisplayText *out)
{
    const RulesState *state = &game->rules;
    if (game->tilted) {
        text_copy(out->headline, GAME_TEXT_SIZE, game_shows_tilt(game) ? "TILT" : "TIME UP");
        out->age = (int)(game->clock / STEPS_PER_FRAME);
    } else if (game->phase != GAME_OVER && state->message_count > 0 && !match_has_display(game)) {
        formatted_text_write(&state->messages[0].formatted, table->rules, out->headline,
                             out->detail);
        out->animation = state->messages[0].animation;
        out->age = (state->message_lead + state->message_age) / STEPS_PER_FRAME;
    } else if (game->phase == GAME_BONUS || game->phase == GAME_MATCH) {
        bonus_stage_text(game, table, out);
    }
}

void game_display_text(const GameState *game, const Table *table, DisplayText *out)
{
    const Rules *rules = table->rules;
    const Outputs *outputs = &game->rules.outputs;
    *out = (DisplayText){
        .animation = NONE,
        .seconds = NONE,
        .ball_save = balls_save_shown(game, rules) > 0,
        .can_add_player = game_can_add_player(game),
        .extra_balls = game->extra_balls,
        .multiplier = clamp_to_int(game->rules.cells[VARIABLE_MULTIPLIER], 1, MOST_MULTIPLIER),
    };
    report_message(game, table, out);
    formatted_text_write(&outputs->goal, rules, out->goal, NULL);
    if (outputs->mode != NONE) {
        const RuleObject *mode = rules->objects.items[outputs->mode];
        text_copy(out->mode, GAME_TEXT_SIZE, mode->title);
        out->seconds = mode->steps > 0 ? whole_seconds(clock_left(game, mode)) : NONE;
    }
    for (int i = 0; i < rules->meters.count; i++) {
        if (outputs->meters_shown >> i & 1) {
            out->meters[out->meter_count++] =
                (Meter){rules->meters.items[i].label, outputs->meters[i][0], outputs->meters[i][1]};
        }
    }
}

int game_music(const GameState *game, const Table *table)
{
    if (moment_holds_play(&game->moment)) {
        return NONE;
    }
    return game->phase == GAME_OVER ? table->rules->attract_music : game->rules.outputs.music;
}

const char *game_fault(const GameState *game, Place *place)
{
    static const char *const faults[FAULT_COUNT] = {
        [FAULT_SIGNALS] = "one event led to more than 256 others, as when rules set each other off "
                          "without end",
        [FAULT_DRAWS] = "awards drew awards more than 4 deep, as when they do so without end",
        [FAULT_WORK] = "the rules needed more than 100,000 terms and actions in one frame",
        [FAULT_STANDING_WORK] = "the rules that hold have more than 100,000 lamps, shots, devices "
                                "and terms, so those from here on are ignored",
        [FAULT_ANSWERS] = "more than 128 rules answer one event, so those from here on do not",
        [FAULT_DIVISION] = "division by zero",
        [FAULT_WAITS] = "too many waits and holds at once",
    };
    *place = game->rules.fault_place;
    return faults[game->rules.fault];
}

bool game_card(const Table *table, int index, CardEntry *out)
{
    bool exists = index >= 0 && index < table->rules->card.count;
    if (exists) {
        *out = table->rules->card.items[index];
    }
    return exists;
}

int game_shot_count(const Table *table) { return table->rules->shots.count; }

ShotInfo game_shot(const Table *table, int shot)
{
    const Shot *found = &table->rules->shots.items[shot];
    int signal = found->ends.items[found->ends.count / 2].signal;
    int element = signal_element(signal);
    EventType event = (EventType)(signal - element_signal(element, 0));
    return (ShotInfo){found->name, found->major, found->lamp, element, event};
}

int game_shot_urgency(const GameState *game, int shot) { return game->rules.outputs.urgency[shot]; }

uint64_t game_shots_made(const GameState *game) { return game->shots_made; }

int game_mode_count(const Table *table) { return table->rules->mode_objects.count; }

const char *game_mode_name(const Table *table, int mode)
{
    return table->rules->modes.items[mode].object.name;
}

bool game_mode_running(const GameState *game, const Table *table, int mode)
{
    return clock_started(game, table->rules, table->rules->mode_objects.items[mode]);
}

static int object_named(const Rules *rules, const char *name)
{
    for (int i = 0; i < rules->objects.count; i++) {
        if (text_same(rules->objects.items[i]->name, name)) {
            return i;
        }
    }
    return NONE;
}

bool game_start_mode(GameState *game, const Table *table, PhysicsState *physics, const char *name,
                     Events *events)
{
    int mode = object_named(table->rules, name);
    if (mode == NONE || table->rules->objects.items[mode]->kind != OBJECT_MODE ||
        !game_is_live(game)) {
        return false;
    }
    int signals[MAX_SIGNALS];
    Run run = run_begin(game, table, physics, events, signals);
    clock_start(&run, mode);
    run_end(&run);
    return true;
}

bool game_read(const GameState *game, const Table *table, const PhysicsState *physics,
               const char *name, int64_t *value)
{
    int object = object_named(table->rules, name);
    if (object != NONE) {
        EvalContext context = {game, table, physics};
        *value = object_property(&context, table->rules->objects.items[object], PROPERTY_SELF);
    }
    return object != NONE;
}

bool game_write(GameState *game, const Table *table, const char *name, int64_t value)
{
    int index = object_named(table->rules, name);
    const RuleObject *object = index == NONE ? NULL : table->rules->objects.items[index];
    if (!object || (object->kind != OBJECT_VARIABLE && object->kind != OBJECT_COUNTER)) {
        return false;
    }
    object_assign(game, object, value);
    return true;
}

bool game_commands(const Table *table, int element)
{
    const Element *device = &table->elements.items[element];
    return device->slot != NONE && device->type != ELEMENT_LAMP &&
           table->rules->is_switched[device->slot];
}

bool game_traced(const GameState *game, const Table *table, int index, Place *place,
                 const char **mode)
{
    if (index >= game->traced_count) {
        return false;
    }
    const Rule *rule = table->rules->rules.items[game->traced[index]];
    *place = rule->place;
    *mode = rule->mode == NONE ? "" : table->rules->objects.items[rule->mode]->name;
    return true;
}
