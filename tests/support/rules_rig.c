/* A game whose switches a test closes by hand. */
#include "support/rules_rig.h"

#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/tables.h"
#include "table/rooms.h"
#include "table/rules.h"

#define PATIENCE (60 * FRAMES_PER_SECOND)

char *rules_bench_text(const char *rules)
{
    size_t size;
    char *bench = file_read("tests/tables/rules-bench.pinball", &size);
    *strrchr(bench, '}') = '\0';
    size += strlen(rules) + 20;
    char *text = malloc(size);
    require(text);
    snprintf(text, size, "%s,\"rules\":\n%s}", bench, rules);
    for (char *tick = strchr(text, '`'); tick; tick = strchr(tick, '`')) {
        *tick = '"';
    }
    free(bench);
    return text;
}

char *rules_example_text(const char *name)
{
    size_t size;
    char *page = file_read("docs/rules.md", &size);
    char fence[64];
    snprintf(fence, sizeof fence, "```json %s\n", name);
    char *start = strstr(page, fence);
    require(start);
    start += strlen(fence);
    *strstr(start, "```") = '\0';
    memmove(page, start, strlen(start) + 1);
    return page;
}

static void count_events(RulesRig *rig)
{
    for (int i = 0; i < rig->events.count; i++) {
        rig->seen[rig->events.items[i].type]++;
    }
}

RulesRig *rules_rig_on(Table *table, Vec2 hover)
{
    RulesRig *rig = calloc(1, sizeof *rig);
    require(rig);
    rig->table = table;
    rig->hover = hover;
    rig->dropped = NONE;
    rig->controls.steps = STEPS_PER_FRAME;
    game_start(&rig->game, table, &rig->physics, (GameSetup){.seed = 1}, &rig->events);
    count_events(rig);
    return rig;
}

RulesRig *rules_rig(const char *rules)
{
    char *text = rules_bench_text(rules);
    Table *table = table_from_text(text);
    free(text);
    return rules_rig_on(table, vec(140, 470));
}

RulesRig *rules_rig_playing(const char *rules)
{
    RulesRig *rig = rules_rig(rules);
    rig_launch(rig);
    return rig;
}

RulesRig *rules_rig_example(const char *name)
{
    char *rules = rules_example_text(name);
    RulesRig *rig = rules_rig_playing(rules);
    free(rules);
    return rig;
}

void rules_rig_free(RulesRig *rig)
{
    table_free(rig->table);
    free(rig);
}

static bool is_hovering(const RulesRig *rig, const Ball *ball)
{
    float right = room_box(rig->table, 0).max.x;
    bool in_shooter_lane = ball->at.x > right - 40 && ball->at.x <= right;
    return ball->status == BALL_FREE && (!in_shooter_lane || ball->velocity.y < -500);
}

/* They hop to and fro, or the ball search would come for them. */
static void hover_balls(RulesRig *rig)
{
    bool hopped = !rig->stuck && rig->game.clock / STEPS_PER_SECOND % 2;
    for (int i = 0; i < MAX_BALLS; i++) {
        Ball *ball = &rig->physics.balls[i];
        if (i != rig->dropped && is_hovering(rig, ball)) {
            ball->at = vec_add(rig->hover, vec(30 * (float)i, hopped ? 50 : 0));
            ball->velocity = vec(0, 0);
        }
    }
}

static void step(RulesRig *rig, const Event *added)
{
    rig->events.count = 0;
    hover_balls(rig);
    physics_step(&rig->physics, rig->table, &rig->controls, &rig->events);
    if (added) {
        events_add(&rig->events, *added);
    }
    game_step(&rig->game, rig->table, &rig->physics, &rig->controls, &rig->events);
    count_events(rig);
}

void rig_wait(RulesRig *rig, float seconds)
{
    for (int frame = roundi(seconds * FRAMES_PER_SECOND); frame > 0; frame--) {
        step(rig, NULL);
    }
}

void rig_launch(RulesRig *rig)
{
    int launches = rig->seen[EVENT_LAUNCH];
    for (int frame = 0; rig->seen[EVENT_LAUNCH] == launches; frame++) {
        require(frame < PATIENCE);
        rig->controls.strike = physics_ball_waiting(&rig->physics, rig->table);
        step(rig, NULL);
    }
    rig->controls.strike = 0;
    step(rig, NULL);
}

void rig_raise(RulesRig *rig, const char *name, EventType type)
{
    step(rig, &(Event){type, name ? table_element(rig->table, name) : NONE, NONE, 1});
}

void rig_hit(RulesRig *rig, const char *names)
{
    while (*names) {
        char name[64];
        int length = (int)strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", length, names);
        names += length + (names[length] == ' ');
        int index = table_element(rig->table, name);
        const Element *element = &rig->table->elements.items[index];
        if (element->type == ELEMENT_DROP_TARGET) {
            physics_command(&rig->physics, rig->table, index, COMMAND_DEACTIVATE, &rig->events);
            rig->physics.devices[element->slot].struck_at = rig->physics.clock;
        }
        rig_raise(rig, name, element_usual_event(element));
    }
}

void rig_press(RulesRig *rig, Side side)
{
    rig->controls.flipper[side] = 1;
    step(rig, NULL);
    rig->controls.flipper[side] = 0;
    step(rig, NULL);
}

static int hovering_ball(const RulesRig *rig)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (is_hovering(rig, &rig->physics.balls[i])) {
            return i;
        }
    }
    return NONE;
}

static void drop_into(RulesRig *rig, const Element *element)
{
    rig->dropped = hovering_ball(rig);
    require(rig->dropped != NONE);
    Ball *ball = &rig->physics.balls[rig->dropped];
    bool is_drain = element->type == ELEMENT_DRAIN;
    float top = is_drain ? element->path.bounds.min.y : element->at.y;
    ball->at = vec(is_drain ? rig->table->mirror_x : element->at.x, top - 2);
    ball->velocity = vec(0, 300);
    step(rig, NULL);
    rig->dropped = NONE;
}

void rig_drop(RulesRig *rig, const char *name)
{
    drop_into(rig, &rig->table->elements.items[table_element(rig->table, name)]);
}

void rig_end_ball(RulesRig *rig)
{
    uint32_t serial = rig->game.serial;
    for (int frame = 0; rig->game.serial == serial && rig->game.phase != GAME_OVER; frame++) {
        require(frame < PATIENCE);
        rig->game.save_left = 0;
        rig->controls.strike = physics_ball_waiting(&rig->physics, rig->table);
        if (hovering_ball(rig) != NONE) {
            rig_drop(rig, "drain");
        } else {
            step(rig, NULL);
        }
    }
    rig->controls.strike = 0;
}

int64_t rig_score(const RulesRig *rig) { return rig->game.scores[rig->game.player]; }

int64_t rig_value(const RulesRig *rig, const char *name)
{
    int64_t value;
    require(game_read(&rig->game, rig->table, &rig->physics, name, &value));
    return value;
}

static int slot_of(const RulesRig *rig, const char *name)
{
    return rig->table->elements.items[table_element(rig->table, name)].slot;
}

LightStyle rig_lamp(const RulesRig *rig, const char *name)
{
    return (LightStyle)rig->game.rules.outputs.styles[slot_of(rig, name)];
}

uint8_t rig_drive(const RulesRig *rig, const char *lamp, bool calm)
{
    uint8_t drive[MAX_LAMPS];
    game_lamps(&rig->game, rig->table, calm, drive);
    return drive[slot_of(rig, lamp)];
}

bool rig_active(const RulesRig *rig, const char *name)
{
    return rig->physics.devices[slot_of(rig, name)].active;
}

int rig_urgency(const RulesRig *rig, const char *shot)
{
    for (int i = 0; i < game_shot_count(rig->table); i++) {
        if (strcmp(game_shot(rig->table, i).name, shot) == 0) {
            return game_shot_urgency(&rig->game, i);
        }
    }
    check_fail("no shot is called %s", shot);
}

const DisplayText *rig_display_text(const RulesRig *rig)
{
    static DisplayText display_text;
    game_display_text(&rig->game, rig->table, &display_text);
    return &display_text;
}
