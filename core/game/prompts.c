/* Finds the rules that ask for a picture, a prompt or a press, and evaluates a picture's layers. */
#include "game/prompts.h"

#include <string.h>

#include "game/rules/run.h"

/* A picture's age goes round before a layer's default end. */
#define LONGEST_AGE (590 * STEPS_PER_SECOND)

static bool has_picture(const Rule *rule) { return rule->picture != NONE; }
static bool has_action(const Rule *rule) { return rule->action[0] != '\0'; }
static bool has_press(const Rule *rule) { return rule->press != NONE; }

static const Rule *next_rule(const Machine *machine, const Table *table,
                             bool (*suits)(const Rule *), int *next)
{
    const Rules *rules = table->rules;
    EvalContext context = {&machine->game, table, &machine->physics};
    while (*next < rules->prompts.count && game_is_live(&machine->game)) {
        const Rule *rule = rules->rules.items[rules->prompts.items[(*next)++]];
        if (suits(rule) && clock_started(&machine->game, rules, rule->mode) &&
            holds(&context, rule->standing)) {
            return rule;
        }
    }
    return NULL;
}

static int16_t offset_from(EvalContext *context, Expression place, float usual)
{
    int64_t wanted = evaluate_or(context, place, roundi(usual));
    return (int16_t)(clamp_to_int(wanted, -FAR_OFF_STAGE, FAR_OFF_STAGE) - roundi(usual));
}

static void evaluate_layer(EvalContext *context, const PictureLayer *layer, LayerValues *out)
{
    int frames = maxi(layer->look.frames.count, 1);
    int64_t frame = (evaluate_or(context, layer->frame, 0) % frames + frames) % frames;
    int count = clamp_to_int(evaluate_or(context, layer->count, 0), 0, STAGE_WIDTH);
    out->shown = true;
    out->x = offset_from(context, layer->x, layer->look.at.x);
    out->y = offset_from(context, layer->y, layer->look.at.y);
    out->frame = (int16_t)(layer->frame.term ? frame : NONE);
    out->count = (int16_t)(layer->count.term ? count : NONE);
    if (layer->look.kind == SHOWS_TEXT) {
        FormattedText text = format_phrase(context, layer->phrase);
        formatted_text_write(&text, context->table->rules, out->text, NULL);
    }
}

/* From the start of the rule's mode, if that has a time. */
static int age_in_frames(const GameState *game, const Rules *rules, const Rule *rule)
{
    const RuleObject *mode = rule->mode == NONE ? NULL : rules->objects.items[rule->mode];
    uint32_t steps = mode && mode->steps > 0 ? (uint32_t)clock_elapsed(game, mode) : game->clock;
    return (int)(steps % LONGEST_AGE) / STEPS_PER_FRAME;
}

bool prompts_picture(const Machine *machine, const Table *table, PictureValues *out)
{
    const Rule *rule = next_rule(machine, table, has_picture, &(int){0});
    if (!rule) {
        return false;
    }
    const DotPicture *picture = &table->display->pictures.items[rule->picture];
    EvalContext context = {&machine->game, table, &machine->physics};
    memset(out, 0, sizeof *out);
    out->picture = rule->picture;
    out->age = picture->moves ? age_in_frames(&machine->game, table->rules, rule) : 0;
    for (int i = 0; i < picture->layers.count; i++) {
        if (holds(&context, picture->layers.items[i].standing)) {
            evaluate_layer(&context, &picture->layers.items[i], &out->layers[i]);
        }
    }
    return true;
}

const char *prompts_action(const Machine *machine, const Table *table)
{
    const Rule *rule = next_rule(machine, table, has_action, &(int){0});
    return rule && game_offers_action(&machine->game, table, &machine->physics) ? rule->action
                                                                                : NULL;
}

const Rule *prompts_next_press(const Machine *machine, const Table *table, int *next)
{
    return next_rule(machine, table, has_press, next);
}
