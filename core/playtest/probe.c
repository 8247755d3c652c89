/* Inspects and changes a running engine, so that a replay can set up a situation and trace it. */
#include <string.h>

#include "engine/engine.h"
#include "game/rules/run.h"
#include "physics/layers.h"
#include "physics/trough.h"
#include "playtest/playtest.h"
#include "table/display_spec.h"

#define START_TRIES 8

static const char *const event_names[EVENT_TYPE_COUNT] = {
    [EVENT_HIT] = "hit",
    [EVENT_LEAVE] = "leave",
    [EVENT_REVERSE] = "reverse",
    [EVENT_ENTER] = "enter",
    [EVENT_MADE] = "made",
    [EVENT_ROLLBACK] = "rollback",
    [EVENT_EJECT] = "eject",
    [EVENT_MOVE] = "move",
    [EVENT_FLIP] = "flip",
    [EVENT_RELEASE] = "release",
    [EVENT_SERVE] = "serve",
    [EVENT_LAUNCH] = "launch",
    [EVENT_DRAIN] = "drain",
    [EVENT_DIE] = "die",
    [EVENT_CLEARED] = "cleared",
    [EVENT_IMPACT] = "impact",
    [EVENT_LAND] = "land",
    [EVENT_LOST] = "lost",
    [EVENT_NUDGE] = "nudge",
    [EVENT_TILT_WARNING] = "tilt_warning",
    [EVENT_TILT] = "tilt",
    [EVENT_POINTS] = "points",
    [EVENT_GAME_START] = "game_start",
    [EVENT_PLAYER_ADDED] = "player_added",
    [EVENT_BALL_SAVED] = "ball_saved",
    [EVENT_EXTRA_BALL] = "extra_ball",
    [EVENT_SPECIAL] = "special",
    [EVENT_BALL_TAKEN] = "ball_taken",
    [EVENT_MATCH] = "match",
    [EVENT_GAME_OVER] = "game_over",
    [EVENT_BALL_SEARCH] = "ball_search",
    [EVENT_RULE_FAULT] = "rule_fault",
};

const char *event_name(EventType type) { return event_names[type]; }

static Machine *machine_of(Outlane *outlane) { return &engine_state(outlane)->machine; }

static bool has_ball_in_play(Outlane *outlane)
{
    return engine_table(outlane) && machine_of(outlane)->game.phase == GAME_BALL;
}

bool outlane_probe_start(Outlane *outlane, uint32_t seed)
{
    const Table *table = engine_table(outlane);
    State *state = engine_state(outlane);
    if (!table) {
        return false;
    }
    if (shell_phase(&state->shell) != PHASE_ATTRACT) {
        outlane_reset(outlane);
    }
    for (int i = 0; i < START_TRIES && shell_phase(&state->shell) != PHASE_PLAYING; i++) {
        outlane_step(outlane, &(OutlaneSamples){.pads[0].buttons = i % 2 ? OUTLANE_START : 0});
    }
    Events opening = {0};
    machine_init(&state->machine, table);
    machine_start(&state->machine, table, seed, &opening);
    /* A rule may go wrong before the first frame, and a trace must show that. */
    outlane->events.count = 0;
    for (int i = 0; i < opening.count; i++) {
        if (opening.items[i].type == EVENT_RULE_FAULT) {
            events_add(&outlane->events, opening.items[i]);
        }
    }
    return shell_phase(&state->shell) == PHASE_PLAYING;
}

static void remove_waiting_ball(PhysicsState *physics, const Table *table)
{
    for (int slot = 0; slot < MAX_BALLS && physics_ball_waiting(physics, table); slot++) {
        Ball ball = physics->balls[slot];
        trough_take(&physics->balls[slot]);
        if (physics_ball_waiting(physics, table)) {
            physics->balls[slot] = ball;
        }
    }
}

int machine_place(Machine *machine, const Table *table, Vec2 at, Vec2 velocity, int layer)
{
    PhysicsState *physics = &machine->physics;
    if (!box_holds((Box){.max = table->size}, at)) {
        return NONE;
    }
    if (physics->queued > 0) {
        physics->queued--;
        physics->queued_launches = (uint8_t)mini(physics->queued_launches, physics->queued);
    } else {
        remove_waiting_ball(physics, table);
    }
    return physics_place(physics, table, at, velocity, layer);
}

/* By its name, or as "@N". */
static int find_element(const Table *table, const char *name)
{
    const char *digits = name + 1;
    double number;
    if (name[0] == '@' && text_read_number(&digits, &number) && !*digits) {
        return number >= 1 && number <= table->elements.count ? (int)number - 1 : NONE;
    }
    return table_find(table, name);
}

bool outlane_probe_place(Outlane *outlane, OutlanePoint at, OutlanePoint velocity,
                         const char *layer_name)
{
    if (!has_ball_in_play(outlane)) {
        return false;
    }
    const Table *table = engine_table(outlane);
    int layer = layer_name ? find_element(table, layer_name) : NONE;
    if (layer_name && (layer == NONE || !element_is_layer(&table->elements.items[layer]))) {
        return false;
    }
    return machine_place(machine_of(outlane), table, vec_of(at), vec_of(velocity), layer) != NONE;
}

/* Sparks, moods and toys start from events, which the next frame will have forgotten. */
static bool show_events(Outlane *outlane, const Events *events)
{
    effects_step(&outlane->state->effects, engine_table(outlane), machine_of(outlane), events);
    return true;
}

bool outlane_probe_trip(Outlane *outlane, const char *event)
{
    const Table *table = engine_table(outlane);
    const char *dot = strchr(event, '.');
    char name[LABEL_SIZE];
    text_format(name, sizeof name, "%.*s", (int)strcspn(event, "."), event);
    int element = table ? find_element(table, name) : NONE;
    if (element == NONE) {
        return false;
    }
    EventType type = dot ? EVENT_TYPE_COUNT : element_usual_event(&table->elements.items[element]);
    for (int i = 0; dot && i < ELEMENT_SIGNAL_COUNT; i++) {
        type = text_same(event_names[i], dot + 1) ? (EventType)i : type;
    }
    Machine *machine = machine_of(outlane);
    return game_trip(&machine->game, table, &machine->physics, element, type, &outlane->events) &&
           show_events(outlane, &outlane->events);
}

void outlane_probe_skip(Outlane *outlane, int ticks)
{
    Machine *machine = machine_of(outlane);
    Events ignored = {0};
    if (has_ball_in_play(outlane)) {
        game_skip(&machine->game, engine_table(outlane), &machine->physics, ticks, &ignored);
    }
}

bool outlane_probe_mode(Outlane *outlane, const char *mode)
{
    Machine *machine = machine_of(outlane);
    Events events = {0};
    return has_ball_in_play(outlane) &&
           game_start_mode(&machine->game, engine_table(outlane), &machine->physics, mode,
                           &events) &&
           show_events(outlane, &events);
}

bool outlane_probe_animate(Outlane *outlane, const char *name)
{
    const DisplaySpec *display = has_ball_in_play(outlane) ? engine_table(outlane)->display : NULL;
    for (int i = 0; display && i < display->animations.count; i++) {
        if (text_same(display->animations.items[i].name, name)) {
            message_post_builtin(&machine_of(outlane)->game.rules, NONE, i);
            return true;
        }
    }
    return false;
}

bool outlane_probe_write(Outlane *outlane, const char *name, int64_t value)
{
    return has_ball_in_play(outlane) &&
           game_write(&machine_of(outlane)->game, engine_table(outlane), name, value);
}

bool outlane_probe_read(Outlane *outlane, const char *name, int64_t *value)
{
    return engine_table(outlane) &&
           machine_read(machine_of(outlane), engine_table(outlane), name, value);
}

bool outlane_probe_command(Outlane *outlane, const char *command, const char *element)
{
    static const char *const commands[] = {[COMMAND_ACTIVATE] = "activate",
                                           [COMMAND_DEACTIVATE] = "deactivate",
                                           [COMMAND_FIRE] = "fire"};
    const Table *table = engine_table(outlane);
    int index = table ? table_find(table, element) : NONE;
    for (int i = 0; i < COUNT_OF(commands) && index != NONE; i++) {
        if (strcmp(commands[i], command) == 0 &&
            (element_commands(&table->elements.items[index]) >> i & 1)) {
            Events ignored = {0};
            physics_command(&machine_of(outlane)->physics, table, index, (Command)i, &ignored);
            return true;
        }
    }
    return false;
}

bool outlane_probe_ball(Outlane *outlane, int slot, OutlaneBall *out)
{
    static const char *const statuses[] = {[BALL_FREE] = "free",
                                           [BALL_HELD] = "held",
                                           [BALL_HIDDEN] = "hidden",
                                           [BALL_LOCKED] = "locked"};
    const Table *table = engine_table(outlane);
    if (!table || slot < 0 || slot >= MAX_BALLS) {
        return false;
    }
    const Ball *ball = &machine_of(outlane)->physics.balls[slot];
    if (ball->status == BALL_IN_TROUGH) {
        return false;
    }
    *out = (OutlaneBall){point_of(ball->at), point_of(ball->velocity), ball->height,
                         statuses[ball->status],
                         ball->layer == NONE ? "" : table->elements.items[ball->layer].name};
    return true;
}

int64_t outlane_probe_score(Outlane *outlane)
{
    const GameState *game = &machine_of(outlane)->game;
    return game->scores[game->player];
}

bool outlane_probe_playing(Outlane *outlane)
{
    return has_ball_in_play(outlane) || machine_of(outlane)->game.phase == GAME_BONUS;
}

void outlane_probe_display(Outlane *outlane, char *out, size_t size)
{
    out[0] = '\0';
    if (engine_table(outlane)) {
        const Machine *machine = machine_of(outlane);
        DisplayText text;
        game_display_text(&machine->game, engine_table(outlane), &text);
        text_format(out, size, "%s | %s | %s | %s", text.headline, text.detail, text.mode,
                    text.goal);
    }
}

static void describe_event(char *out, size_t size, Outlane *outlane, const Event *event)
{
    const Table *table = engine_table(outlane);
    char word[LABEL_SIZE];
    out[0] = '\0';
    if (event->type == EVENT_POINTS) {
        text_number(out, size, (double)event->strength, 0);
    } else if (event->type == EVENT_RULE_FAULT) {
        Place place = {0};
        const char *fault = game_fault(&machine_of(outlane)->game, &place);
        text_format(out, size, "line %d: %s", place.line, fault ? fault : "");
    } else if (event->type <= EVENT_LOST) {
        if (event->subject != NONE) {
            text_format(out, size, "%s", element_label(word, table, event->subject));
        }
        if (event->ball != NONE) {
            text_append(out, size, "%sball %d at %s", out[0] ? ", " : "", event->ball + 1,
                        point_label(word, event->at));
            text_append(out, size, ", speed %s",
                        text_number(word, sizeof word, (double)event->strength, 0));
        }
    }
}

static void trace_rules(Outlane *outlane, OutlaneListener *listener, void *context)
{
    const Table *table = engine_table(outlane);
    const Machine *machine = machine_of(outlane);
    uint64_t made = game_shots_made(&machine->game);
    for (int shot = 0; made; shot++, made >>= 1) {
        if (made & 1) {
            listener(context, "shot", game_shot(table, shot).name);
        }
    }
    Place place;
    const char *mode;
    for (int i = 0; game_traced(&machine->game, table, i, &place, &mode); i++) {
        char detail[2 * LABEL_SIZE];
        text_format(detail, sizeof detail, "line %d%s%s", place.line, mode[0] ? ", in " : "", mode);
        listener(context, "rule", detail);
    }
}

void outlane_probe_trace(Outlane *outlane, int what, OutlaneListener *listener, void *context)
{
    if (!engine_table(outlane)) {
        return;
    }
    const Events *events = engine_events(outlane);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        int kind = event->type == EVENT_IMPACT ? OUTLANE_TRACE_IMPACTS : OUTLANE_TRACE_EVENTS;
        if (event->type == EVENT_POINTS || event->type == EVENT_RULE_FAULT) {
            kind |= OUTLANE_TRACE_RULES;
        }
        if ((what & kind) && event_names[event->type]) {
            char detail[3 * LABEL_SIZE];
            describe_event(detail, sizeof detail, outlane, event);
            listener(context, event_names[event->type], detail);
        }
    }
    if (what & OUTLANE_TRACE_RULES) {
        trace_rules(outlane, listener, context);
    }
}
