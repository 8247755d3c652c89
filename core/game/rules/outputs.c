/* Works out lamps, wanted shots, goal, music and devices from the rules that hold just now.
 *
 * All of it is computed afresh each time, so a mode that ends cannot leave a lamp or a device on.
 */
#include "game/rules/run.h"

#include <string.h>

#include "physics/creatures.h"
#include "table/sound_bank.h"

typedef enum PartClaim { PART_UNCLAIMED, PART_MUTED, PART_UNMUTED } PartClaim;

/* The higher priority wins a lamp, and between equals the quicker style. */
typedef struct Claims {
    Outputs *outputs;
    int16_t lamps[MAX_LAMPS]; /* the best rank so far; 0 for none */
    int shows, music_priority;
    uint8_t parts[MAX_PART_NAMES]; /* the first rule's PartClaim on each name */
} Claims;

static int rank_of(int priority, int style) { return (priority + 1) * LIGHT_STYLE_COUNT + style; }

static void claim_lamp(Claims *claims, int slot, int priority, int style, int colour)
{
    int rank = rank_of(priority, style) + 1;
    if (slot != NONE && rank > claims->lamps[slot]) {
        claims->lamps[slot] = (int16_t)rank;
        claims->outputs->styles[slot] = (uint8_t)style;
        claims->outputs->colours[slot] = (uint8_t)colour;
    }
}

static void claim_shot(Claims *claims, int shot, int priority, int style)
{
    uint16_t *urgency = &claims->outputs->urgency[shot];
    if (style >= LIGHT_LIT) {
        *urgency = (uint16_t)maxi(*urgency, (priority + 1) * 3 + style - LIGHT_LIT);
    }
}

/* Which of so many the rule picks, or NONE for all. */
static int picked(EvalContext *context, const Rule *rule, int count)
{
    if (!rule->pick.term) {
        return NONE;
    }
    return (int)((evaluate(context, rule->pick.term) % count + count) % count);
}

static bool aim_is_wanted(const EvalContext *context, const Aim *aim, int pick)
{
    return (pick == NONE || pick == aim->order) &&
           (aim->object == NONE ||
            progress_wants(context->game, context->table->rules->objects.items[aim->object],
                           aim->member));
}

bool aim_is_lit(EvalContext *context, const Rule *rule, const Aim *aim)
{
    return aim_is_wanted(context, aim, picked(context, rule, rule->aim_orders));
}

static bool rule_holds(Run *run, const Rule *rule)
{
    return clock_started(run->game, run->rules, rule->mode) && holds(&run->context, rule->standing);
}

/* A creature that is dead or away is nothing to aim at. Its rule still hears the killing blow. */
static bool aim_is_there(const Run *run, const Aim *aim)
{
    if (run->table->world->creatures.count == 0 || aim->signal < FIRST_ELEMENT_SIGNAL) {
        return true;
    }
    const Element *element = &run->table->elements.items[signal_element(aim->signal)];
    return element->type != ELEMENT_CREATURE ||
           creature_is_alive(&run->physics->devices[element->slot]);
}

static void claim_rule_lamps(Run *run, const Rule *rule, Claims *claims)
{
    if (rule->aims.count > 0) {
        int pick = picked(&run->context, rule, rule->aim_orders);
        for (int i = 0; i < rule->aims.count; i++) {
            const Aim *aim = &rule->aims.items[i];
            if (aim_is_wanted(&run->context, aim, pick) && aim_is_there(run, aim)) {
                claim_lamp(claims, aim->lamp, rule->priority, rule->style, rule->lamp_colour);
                claim_shot(claims, aim->shot, rule->priority, rule->style);
            }
        }
    }
    if (rule->lamps.count > 0) {
        int pick = picked(&run->context, rule, rule->lamps.count);
        int count =
            clamp_to_int(evaluate_or(&run->context, rule->count, MAX_NAMES), 0, rule->lamps.count);
        for (int i = 0; i < count; i++) {
            if (pick == NONE || pick == i) {
                claim_lamp(claims, rule->lamps.items[i], rule->priority, rule->style,
                           rule->lamp_colour);
            }
        }
    }
    run->context.work += rule->aims.count + rule->lamps.count;
}

static void claim_parts(Run *run, const Rule *rule, Indices names, PartClaim claim, Claims *claims)
{
    if (names.count == 0) {
        return;
    }
    int pick = picked(&run->context, rule, names.count);
    int count = clamp_to_int(evaluate_or(&run->context, rule->count, MAX_NAMES), 0, names.count);
    for (int i = 0; i < count; i++) {
        if ((pick == NONE || pick == i) && claims->parts[names.items[i]] == PART_UNCLAIMED) {
            claims->parts[names.items[i]] = (uint8_t)claim;
        }
    }
    run->context.work += names.count;
}

static uint8_t muted_parts(const Piece *tune, const Claims *claims)
{
    unsigned bits = 0;
    for (int i = 0; i < tune->parts.count; i++) {
        const Part *part = &tune->parts.items[i];
        int claim = part->name_index == NONE ? PART_UNCLAIMED : claims->parts[part->name_index];
        bool muted = claim == PART_UNCLAIMED ? part->muted : claim == PART_MUTED;
        bits |= (unsigned)muted << i;
    }
    return (uint8_t)bits;
}

static uint16_t bits_of(Indices indices)
{
    unsigned bits = 0;
    for (int i = 0; i < indices.count; i++) {
        bits |= 1U << indices.items[i];
    }
    return (uint16_t)bits;
}

static void claim_rule(Run *run, const Rule *rule, Claims *claims)
{
    Outputs *outputs = claims->outputs;
    claim_rule_lamps(run, rule, claims);
    outputs->scenes |= bits_of(rule->scenes);
    outputs->toys |= bits_of(rule->toys);
    if (outputs->mood == NONE) {
        outputs->mood = (int16_t)rule->mood;
    }
    if (rule->goal != NONE && outputs->goal.phrase == NONE) {
        outputs->goal = format_phrase(&run->context, rule->goal);
    }
    if (rule->show != NONE && claims->shows < MAX_LOOPING_SHOWS) {
        outputs->shows[claims->shows++] = (int16_t)rule->show;
    }
    if (rule->music != NONE && rule->priority > claims->music_priority) {
        claims->music_priority = rule->priority;
        outputs->music = (int16_t)tune_or_none(rule->music);
    }
    claim_parts(run, rule, rule->mute, PART_MUTED, claims);
    claim_parts(run, rule, rule->unmute, PART_UNMUTED, claims);
}

/* An object's own lamps give way to any rule's. */
static void claim_object(const Run *run, const RuleObject *object, Claims *claims)
{
    const GameState *game = run->game;
    int64_t value = *object_reading(game, object);
    if (object->kind == OBJECT_SHOT) {
        int style = object->states.items[clamp_to_int(value, 0, object->states.count - 1)];
        int lamp = run->rules->shots.items[object->shot].lamp;
        claim_lamp(claims, lamp == NONE ? NONE : run->table->elements.items[lamp].slot, -1, style,
                   0);
        if (style > LIGHT_LIT) {
            claim_shot(claims, object->shot, -1, style);
        }
        return;
    }
    int64_t count = object->kind == OBJECT_SEQUENCE ? sequence_step(game, object) : value;
    for (int i = 0; i < object->lamps.count; i++) {
        if (object->kind == OBJECT_SET ? !progress_wants(game, object, i) : i < count) {
            claim_lamp(claims, object->lamps.items[i], -1, LIGHT_LIT, 0);
        }
    }
}

static void claim_modes(const Run *run, Claims *claims)
{
    int title_priority = -1;
    for (int i = 0; i < run->rules->mode_objects.count; i++) {
        int index = run->rules->mode_objects.items[i];
        const RuleObject *mode = run->rules->objects.items[index];
        if (!clock_started(run->game, run->rules, index)) {
            continue;
        }
        if (*mode->title && mode->priority > title_priority) {
            title_priority = mode->priority;
            claims->outputs->mode = (int16_t)index;
        }
        if (mode->music != NONE && mode->priority > claims->music_priority) {
            claims->music_priority = mode->priority;
            claims->outputs->music = (int16_t)tune_or_none(mode->music);
        }
    }
}

static void read_meters(Run *run, Outputs *outputs)
{
    for (int i = 0; i < run->rules->meters.count; i++) {
        const MeterSpec *meter = &run->rules->meters.items[i];
        if (holds(&run->context, meter->standing)) {
            outputs->meters_shown |= (uint8_t)(1U << i);
            outputs->meters[i][0] = evaluate_or(&run->context, meter->value, 0);
            outputs->meters[i][1] = evaluate_or(&run->context, meter->most, 0);
        }
    }
}

void outputs_clear(Outputs *outputs, const Rules *rules)
{
    memset(outputs, 0, sizeof *outputs);
    memcpy(outputs->styles, rules->resting_styles, sizeof outputs->styles);
    for (int i = 0; i < MAX_LOOPING_SHOWS; i++) {
        outputs->shows[i] = NONE;
    }
    outputs->music = outputs->mood = outputs->mode = outputs->goal.phrase = NONE;
}

static void claim_devices(Run *run, Indices driven, bool active, int8_t *wanted)
{
    for (int i = 0; i < driven.count; i++) {
        if (wanted[driven.items[i]] == NONE) {
            wanted[driven.items[i]] = (int8_t)active;
        }
    }
    run->context.work += driven.count;
}

static void drive_devices(Run *run, const int8_t *wanted)
{
    for (int i = 0; i < run->rules->driven.count; i++) {
        const Driven *driven = &run->rules->driven.items[i];
        bool active = wanted[i] == NONE ? driven->otherwise : wanted[i];
        int slot = run->table->elements.items[driven->element].slot;
        if (run->physics->devices[slot].active != active) {
            physics_command(run->physics, run->table, driven->element,
                            active ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE, run->events);
        }
    }
}

/* Leaves in wanted, for each driven device, whether it should be active; or NONE. */
static void work_out(Run *run, int8_t wanted[MAX_DEVICES])
{
    const Rules *rules = run->rules;
    Claims claims = {&run->game->rules.outputs, .music_priority = -1};
    memset(wanted, NONE, MAX_DEVICES);
    outputs_clear(claims.outputs, rules);
    run->context.work = 0;
    if (game_is_live(run->game)) {
        claims.outputs->music = (int16_t)rules->music;
        for (int i = 0; i < rules->standing.count; i++) {
            const Rule *rule = rules->rules.items[rules->standing.items[i]];
            if (++run->context.work > MAX_FRAME_WORK) {
                run_fault(run, FAULT_STANDING_WORK, rule->place);
                break;
            }
            if (rule_holds(run, rule)) {
                claim_rule(run, rule, &claims);
                claim_devices(run, rule->switch_on, true, wanted);
                claim_devices(run, rule->switch_off, false, wanted);
            }
        }
        for (int i = 0; i < rules->lit_objects.count; i++) {
            const RuleObject *object = rules->objects.items[rules->lit_objects.items[i]];
            if (clock_started(run->game, rules, object->mode)) {
                claim_object(run, object, &claims);
            }
        }
        claim_modes(run, &claims);
    }
    if (claims.outputs->music != NONE) {
        const Piece *tune = &run->table->sound->tunes.items[claims.outputs->music];
        claims.outputs->muted_parts = muted_parts(tune, &claims);
    }
    read_meters(run, claims.outputs);
}

void outputs_refresh(Run *run)
{
    int8_t wanted[MAX_DEVICES];
    work_out(run, wanted);
    drive_devices(run, wanted);
}

void outputs_rebuild(Run *run)
{
    int8_t wanted[MAX_DEVICES];
    work_out(run, wanted);
}
