/* The play hash counts names, so it cannot tell that a renaming was harmless. This can. */
#include "edit/same_play.h"

#include <string.h>

#include "game/machine.h"
#include "physics/element.h"
#include "table/lamp_spec.h"
#include "table/rules.h"

#define ROUNDS 4
#define FRAMES_BETWEEN_TRIPS 2

static int followed(const Element *element)
{
    return element->lamp_spec ? element->lamp_spec->follows : NONE;
}

static const char *compare_references(const Table *before, const Table *after, Change *change)
{
    const Rules *old = before->rules;
    const Rules *new = after->rules;
    for (int i = 0; i < before->elements.count; i++) {
        const Element *was = &before->elements.items[i];
        const Element *now = &after->elements.items[i];
        if (was->layer != now->layer || was->exit != now->exit || followed(was) != followed(now)) {
            return change_format(change, "the part on line %d would refer to another part",
                                 was->place.line);
        }
    }
    for (int i = 0; i < old->shots.count; i++) {
        if (old->shots.items[i].lamp != new->shots.items[i].lamp) {
            const char *shot = new->shots.items[i].name;
            return change_format(change,
                                 "the shot %s would change its lamp, which is whichever is called "
                                 "%s_arrow or %s_lamp",
                                 shot, shot, shot);
        }
    }
    for (int i = 0; i < old->objects.count; i++) {
        const RuleObject *was = old->objects.items[i];
        const RuleObject *now = new->objects.items[i];
        if (was->member_count != now->member_count || was->lamps.count != now->lamps.count) {
            return change_format(change, "%s would have other members", was->name);
        }
    }
    return NULL;
}

static void trip(Machine *machine, const Table *table, int element)
{
    Events events = {0};
    game_trip(&machine->game, table, &machine->physics, element,
              element_usual_event(&table->elements.items[element]), &events);
    game_skip(&machine->game, table, &machine->physics, FRAMES_BETWEEN_TRIPS, &events);
}

static const char *compare_games(const Table *before, const Table *after, Change *change)
{
    const Table *tables[] = {before, after};
    Machine *machines = change_take(change, 2, sizeof *machines);
    for (int i = 0; machines && i < 2; i++) {
        Events events = {0};
        machine_init(&machines[i], tables[i]);
        machine_start(&machines[i], tables[i], 1, &events);
    }
    for (int i = 0; machines && i < ROUNDS * before->devices.count; i++) {
        int element = before->devices.items[i % before->devices.count];
        if (before->elements.items[element].type == ELEMENT_DRAIN) {
            continue;
        }
        trip(&machines[0], before, element);
        trip(&machines[1], after, element);
        /* Both began as zeros and were written alike, so even their padding is the same. */
        if (memcmp((const char *)&machines[0], (const char *)&machines[1], sizeof *machines) != 0) {
            return change_format(change, "the rules would answer %s differently",
                                 before->elements.items[element].name);
        }
    }
    return NULL;
}

const char *play_difference(const Table *before, const Table *after, Change *change)
{
    const Rules *old = before->rules;
    const Rules *new = after->rules;
    if (before->elements.count != after->elements.count || old->shots.count != new->shots.count ||
        old->objects.count != new->objects.count || old->actions.count != new->actions.count) {
        return "the rules would mean something else";
    }
    const char *difference = compare_references(before, after, change);
    /* A wall or post becomes a device when it is first named, which moves every later slot. */
    if (difference || before->devices.count != after->devices.count) {
        return difference;
    }
    return compare_games(before, after, change);
}
