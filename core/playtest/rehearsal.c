/* Each function here does to a Machine what one command of tools/script.c does to the engine. */
#include "playtest/rehearsal.h"

#include "physics/creatures.h"
#include "playtest/bench.h"

#define TRIPS_IN_A_COMMAND 16
#define LONGEST_BONUS (30 * FRAMES_PER_SECOND)
/* Eighths are exact both as floats and in three decimals. */
#define PLACE_GRAIN 8

static PRINTF_LIKE(2, 3) void write_text(Rehearsal *rehearsal, const char *format, ...)
{
    if (rehearsal->script) {
        char words[2 * LABEL_SIZE];
        va_list values;
        va_start(values, format);
        text_format_list(words, sizeof words, format, values);
        va_end(values);
        text_append(rehearsal->script, SCRIPT_SIZE, "%s", words);
    }
}

void rehearsal_end(Rehearsal *rehearsal)
{
    if (rehearsal->unwritten > 0) {
        write_text(rehearsal, "; wait %d", rehearsal->unwritten);
    }
    rehearsal->unwritten = rehearsal->trips = 0;
}

static void write_verb(Rehearsal *rehearsal, const char *verb)
{
    rehearsal_end(rehearsal);
    write_text(rehearsal, "; %s", verb);
}

static void write_element(Rehearsal *rehearsal, int index)
{
    const char *name = rehearsal->study->table->elements.items[index].name;
    if (name[0]) {
        write_text(rehearsal, " %s", name);
    } else {
        write_text(rehearsal, " @%d", index + 1);
    }
}

static void step_with(Rehearsal *rehearsal, uint16_t buttons)
{
    const OutlaneStudy *study = rehearsal->study;
    rehearsal->events.count = 0;
    machine_step(&rehearsal->machine, study->table, &study->options,
                 (OutlanePad){.buttons = buttons}, (OutlaneSensor){0}, MOTION_ALL,
                 &rehearsal->events);
}

void rehearsal_step(Rehearsal *rehearsal)
{
    step_with(rehearsal, 0);
    rehearsal->unwritten++;
}

static void pass(Rehearsal *rehearsal, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        rehearsal_step(rehearsal);
    }
}

/* Whether a ball cannot hit the part while it is switched off. */
static bool needs_to_be_active(const Element *element)
{
    return element_traits(element)->retracts || element->mount.hides ||
           element->type == ELEMENT_BUMPER || element->type == ELEMENT_SLING ||
           element->type == ELEMENT_KICKBACK || element->type == ELEMENT_SUBWAY ||
           element->type == ELEMENT_MAGNET;
}

static void trip(Rehearsal *rehearsal, int index, EventType type)
{
    const Table *table = rehearsal->study->table;
    const Element *element = &table->elements.items[index];
    Machine *machine = &rehearsal->machine;
    const Device *device = &machine->physics.devices[element->slot];
    if ((needs_to_be_active(element) && !device->active) ||
        (element->type == ELEMENT_CREATURE && !creature_is_alive(device)) ||
        !game_trip(&machine->game, table, &machine->physics, index, type, &rehearsal->events)) {
        return;
    }
    if (rehearsal->trips % TRIPS_IN_A_COMMAND == 0 || rehearsal->unwritten > 0) {
        write_verb(rehearsal, "trip");
    }
    rehearsal->trips++;
    write_element(rehearsal, index);
    if (type != element_usual_event(element)) {
        write_text(rehearsal, ".%s", event_name(type));
    }
}

bool rehearsal_move(Rehearsal *rehearsal, Move move)
{
    Machine *machine = &rehearsal->machine;
    if (move.kind == MOVE_TRIP) {
        trip(rehearsal, move.value, (EventType)move.event);
    } else if (move.kind == MOVE_PRESS) {
        static const char *const verbs[HINT_COUNT] = {"press L", "press R", "press B"};
        static const uint16_t buttons[HINT_COUNT] = {OUTLANE_L, OUTLANE_R, OUTLANE_B};
        write_verb(rehearsal, verbs[move.value]);
        step_with(rehearsal, buttons[move.value]);
        step_with(rehearsal, 0);
    } else if (move.kind == MOVE_SKIP) {
        write_verb(rehearsal, "skip");
        write_text(rehearsal, " %d", move.value);
        game_skip(&machine->game, rehearsal->study->table, &machine->physics, move.value,
                  &rehearsal->events);
    } else {
        pass(rehearsal, move.value);
    }
    for (int frame = 0; frame < LONGEST_BONUS && machine->game.phase == GAME_BONUS; frame++) {
        rehearsal_step(rehearsal);
    }
    return machine->game.phase == GAME_BALL;
}

bool rehearsal_begin(Rehearsal *rehearsal, const OutlaneStudy *study, const Move *moves, int count,
                     char *script)
{
    *rehearsal = (Rehearsal){.study = study, .script = script};
    if (script) {
        text_copy(script, SCRIPT_SIZE, "start");
    }
    machine_init(&rehearsal->machine, study->table);
    machine_start(&rehearsal->machine, study->table, 1, &rehearsal->events);
    pass(rehearsal, OPENING_FRAMES);
    bool going = rehearsal->machine.game.phase == GAME_BALL;
    for (int i = 0; i < count && going; i++) {
        going = rehearsal_move(rehearsal, moves[i]);
    }
    return going;
}

static Vec2 write_rounded(Rehearsal *rehearsal, Vec2 v)
{
    Vec2 rounded = vec((float)roundi(v.x * PLACE_GRAIN) / PLACE_GRAIN,
                       (float)roundi(v.y * PLACE_GRAIN) / PLACE_GRAIN);
    char x[LABEL_SIZE / 3];
    char y[LABEL_SIZE / 3];
    write_text(rehearsal, " %s %s", text_number(x, sizeof x, (double)rounded.x, 3),
               text_number(y, sizeof y, (double)rounded.y, 3));
    return rounded;
}

int rehearsal_place(Rehearsal *rehearsal, const Ball *like)
{
    write_verb(rehearsal, "place");
    Vec2 at = write_rounded(rehearsal, like->at);
    Vec2 velocity = write_rounded(rehearsal, like->velocity);
    if (like->layer != NONE) {
        write_element(rehearsal, like->layer);
    }
    return machine_place(&rehearsal->machine, rehearsal->study->table, at, velocity, like->layer);
}
